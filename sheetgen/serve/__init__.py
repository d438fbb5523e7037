"""The live preview: a watcher tells a builder process to rebuild, and a server shows what is on the shelf."""
