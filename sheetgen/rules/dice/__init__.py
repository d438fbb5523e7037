"""Dice, and the ways in which a game rolls them."""
