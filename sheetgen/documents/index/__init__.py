"""The front page of a pack."""
