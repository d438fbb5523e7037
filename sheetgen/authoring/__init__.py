"""Writes YAML for people to edit: random characters, starter files and schemas."""
