"""`{width=50% .left}` after an image, and the like after a link, which changes nothing."""

import re

from markdown_it.rules_inline import StateInline

from sheetgen.markdown.attributes import read_braces
from sheetgen.model.patterns import late_pattern

BRACES = late_pattern(r"\{(?!needs|ruling)([^{}\n]{1,1000})\}")
_TAKE_THEM = ("image", "link_close", "code_inline")


def read(state: StateInline, braces: re.Match[str]) -> bool:
    """The library's own plugin knows neither Jekyll's form nor Homebrewery's, nor `50%`."""
    last = state.tokens[-1] if state.tokens and not state.pending.strip() else None
    image = last if last and last.type == "image" else None
    # After a space, mere words in braces are text.
    loosely = bool(image) and (not state.pending or ":" in braces[1])
    if not (braces[1].startswith(":") or (last and last.type in _TAKE_THEM)):
        return False
    if (attributes := read_braces(braces[1], loosely=loosely)) is None:
        return False
    if image:
        image.attrs.update(attributes)
        state.pending = ""
    return True
