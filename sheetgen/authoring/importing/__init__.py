"""Turns a spreadsheet, one character a row, into character files."""
