"""The live preview: each save starts a rebuild, and a server shows the last good pages."""
