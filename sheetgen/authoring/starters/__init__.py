"""Starter files for a character, a campaign or a game, and the JSON Schemas that help an editor with them."""
