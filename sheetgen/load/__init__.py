"""Files in, model out: YAML with positions, `extends`, and finding games and characters."""

from sheetgen.model.patterns import import_with_late_patterns

# One of its patterns, which its C parser never uses, takes as long to compile as a game to parse.
import_with_late_patterns("yaml")
