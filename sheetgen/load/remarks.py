"""Tells a remark after a value from the end of a text, where YAML takes both for a comment.

`Will: Good # 2 points` and `name: Agent # 9` look alike. Only the game knows that Good is a level.
"""

from collections.abc import Container

from sheetgen.model.nodes import Pairs, texts_in
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Problems
from sheetgen.model.text import Text, fold

_ALWAYS_TEXT = ("name", "player", "notes", "secret", "extras")
_NEVER_TEXT = ("game", "portrait", "npc", "veteran")
_NUMBERS_AND_SIGNS = late_pattern(r"[-+*/×÷().0-9]+")


def check_remarks(root: Pairs, known: Container[str], problems: Problems) -> None:
    """Reports a doubtful # after a character's text. `known` has the game's folded names."""
    for key, value in root.items():
        for text in texts_in(value):
            if text.doubt and _is_text(text, fold(key), known):
                problems.append(text.doubt)


def _is_text(text: Text, key: str, known: Container[str]) -> bool:
    """Whether it is free text, and no level, number, switch or formula."""
    if key in _ALWAYS_TEXT:
        return True
    if key in _NEVER_TEXT or fold(text) in ("yes", "no", "true", "false"):
        return False
    names = (part.strip() for part in _NUMBERS_AND_SIGNS.split(fold(text)))
    return any(name and name not in known for name in names)
