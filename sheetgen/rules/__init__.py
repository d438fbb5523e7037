"""Pure rules: derived values, creation, advancement and odds."""
