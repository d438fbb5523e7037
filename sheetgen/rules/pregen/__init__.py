"""What the kinds of section use to fill in a random character. authoring/pregen/ drives them."""
