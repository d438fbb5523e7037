"""Name tents, to fold and stand on the table."""
