"""Catches a `secret` or `npc` key that slipped under another key, where it would print or be ignored."""

import re

from sheetgen.model.nodes import Node, Pairs
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import Text, fold

_AT_LINE_START = re.compile(
    r"^[ \t-]*(secrets?[ \t]*:|npc[ \t]*:[ \t]*(yes|true)\b)", re.IGNORECASE | re.MULTILINE
)


def check_secrets(root: Pairs, problems: Problems) -> None:
    for key, value in root.items():
        if fold(key) != "secret":
            _search(value, key, problems)


def _search(node: Node, under: Text, problems: Problems) -> None:
    if isinstance(node, Text):
        if ":" in node and (node.raw or not node.quoted):
            text = node.raw or node
            if match := _AT_LINE_START.search(text):
                line = node.place.line + text.count("\n", 0, match.start(1))
                _report(
                    Place(node.place.file, line),
                    match[1].partition(":")[0].strip(),
                    under,
                    problems,
                )
    elif isinstance(node, Pairs):
        for key, value in node.items():
            is_switch = isinstance(value, Text) and fold(value) in ("yes", "true")
            # Quotes say that the word is meant, unless keys have them anyway, as in JSON.
            meant = key.quoted and not under.quoted
            if not meant and (
                fold(key) in ("secret", "secrets") or (fold(key) == "npc" and is_switch)
            ):
                _report(key.place, key, under, problems)
            else:
                _search(value, under, problems)
    else:
        for item in node:
            _search(item, under, problems)


def _report(place: Place, key: str, under: str, problems: Problems) -> None:
    meant = "npc" if fold(key) == "npc" else "secret"
    problems.error(
        place,
        f"{key} is inside {under}, where every player would read it; "
        f"start its line with “{meant}:” and no indentation, or reword it if it is for all to see",
    )
