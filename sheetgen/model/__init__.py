"""The shapes of rulesets and characters, with formulas and problems. Imports no other layer."""
