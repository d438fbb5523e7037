"""Decks with a card for each row of a list, a table or a spreadsheet."""
