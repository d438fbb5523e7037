"""Files in, model out: YAML with positions, `extends`, and finding games and characters."""
