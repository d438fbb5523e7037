"""The `{explains: HP; needs: Coin}` that may end a heading, a box's first line or a paragraph."""

import re
from collections.abc import Sequence

from sheetgen.markdown.attributes import FINAL_BRACES
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import advice, closest, fold, quoted

HEADING_KEYS = ("explains", "needs", "id", "see", "unnumbered", "appendix")


def split_braces(
    text: str, keys: Sequence[str], place: Place, problems: Problems
) -> tuple[str, dict[str, str]]:
    """The text without its settings, and the settings. Braces that hold none stay in the text."""
    match = FINAL_BRACES.search(text) if "{" in text else None
    if not match:
        return text, {}
    parts = [
        re.sub(r"^#", "id:", part.strip()).partition(":")
        for part in match[1].split(";")
        if part.strip()
    ]
    first = fold(parts[0][0]) if parts else ""
    if first not in keys and not closest(first, keys, 0.8):
        return text, {}
    settings = {}
    for key, _, value in parts:
        if fold(key) in keys:
            settings[fold(key)] = value.strip()
        else:
            problems.error(place, f"there is no setting {quoted(key)} here; {advice(key, keys)}")
    return text[: match.start()].rstrip(), settings


def listed(text: str) -> list[str]:
    """The parts of a list that is typed with commas."""
    return [part.strip() for part in text.split(",") if part.strip()]
