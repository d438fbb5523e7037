"""Changes a character by editing its text. The editor and the builder both run this."""
