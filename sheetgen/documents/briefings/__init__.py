"""Each player's briefing, on a page of its own."""
