"""Quick-reference cards, the reference sheet and personal cards."""
