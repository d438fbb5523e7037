"""The story so far, from the recaps in the table's log."""
