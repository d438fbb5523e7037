"""The page from which players choose a character."""
