"""Handouts: Markdown files that each print by themselves."""
