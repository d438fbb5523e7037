"""The page on which players make characters, which runs our own Python in their browser."""
