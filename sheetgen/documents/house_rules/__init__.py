"""The page of what differs at this table from the game that it extends."""
