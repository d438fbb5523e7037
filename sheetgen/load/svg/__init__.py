"""An SVG as an editor saves it in; the same picture out, without anything that does not show."""
