"""The GM's editor: it changes the user's files, and each save starts a rebuild of the pages."""
