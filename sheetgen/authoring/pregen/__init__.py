"""Makes random legal characters from a ruleset's starting rules and its `pregen` tables."""
