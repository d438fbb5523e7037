"""Files to start from: a character, a campaign or a game, and the schemas for an editor."""
