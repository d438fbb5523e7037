"""Keeps a character that is meant for the GM, or text in one that is, from the players."""

import os
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from sheetgen.load.files import is_for_gm, looks_private, names_the_gm
from sheetgen.model.nodes import Node, Pairs
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import Text, fold, quoted

_SECRET_KEY = re.compile(r"secrets?|[gd]m(?:['’]s)?[ _-](?:only|notes?|secrets?)", re.IGNORECASE)
_SECRET_LINE = re.compile(
    rf"^[ \t-]*({_SECRET_KEY.pattern}|npc(?=[ \t]*:[ \t]*(?:yes|true)\b))[ \t]*:",
    re.IGNORECASE | re.MULTILINE,
)
_NPCS = re.compile(r"\bnpcs?\b")

#: A text without any of these needs no closer look.
_SIGNS = re.compile(r"[:<%|`~{\[]")
#: What hides text in a chapter or in another tool. A character's text would print it.
_HIDING_MARK = re.compile(
    r"""
    <\\?!(?:\\?-\\?-|[–—])                  # an HTML comment, also escaped or autocorrected
    | (?<!\d)%%                              # Obsidian
    | \|\|[^|]+\|\| | >!.{1,500}!<         # Discord and Reddit
    | (?: ::: | ``` | ~~~ | \{\{(?=gm) | \[! | < | \[(?=spoiler) )
      [ {.]* (?:gm|dm|secrets?|spoilers?|hidden)\b     # a box, callout or tag, by its name
    | <\w+\s[^<>]*\b(?:hidden|gm|secret|spoiler|display:\s*none)\b
    """,
    re.IGNORECASE | re.VERBOSE,
)


def is_npc(root: Pairs) -> bool:
    """Whether a character is kept from the players, by its `npc` key or by where it is filed."""
    npc = root.find("npc")
    if isinstance(npc, Text):
        return fold(npc) not in ("no", "false")
    return _filing(root).for_gm is not None


def check_secrets(root: Pairs, problems: Problems) -> None:
    """Reports whatever looks meant for the GM, and would print for the players."""
    _check_npc(root, problems)
    public = not is_npc(root) or root.find("public") is not None
    for key, value in root.items():
        if fold(key) not in ("secret", "briefing"):
            _search(value, key, public, problems)


def check_public(text: Node, key: Text, problems: Problems) -> None:
    """Reports the same in the value of one key, which all players read."""
    _search(text, key, True, problems)


class _Filing(NamedTuple):
    """What the names of a character's file and folders say of it."""

    #: The name that marks it as the GM's.
    for_gm: str | None
    #: A name that may be meant to do that.
    doubtful: str | None


def _filing(root: Pairs) -> _Filing:
    return _filing_of(root.place.file, os.getcwd())  # noqa: PTH109


@lru_cache(maxsize=8)
def _filing_of(file: str, working_folder: str) -> _Filing:
    """Only below characters/ is a guess safe. Further up, `GM stuff` may hold everything."""
    path = Path(working_folder, file)
    folders = [fold(name) for name in reversed(path.parts[:-1])]
    below = folders[: folders.index("characters")] if "characters" in folders else []
    for_gm = next(filter(is_for_gm, [path.stem, Path(file).parent.name, *below]), None)
    if names_the_gm(path.stem):
        return _Filing(for_gm, path.name)
    doubtful = (name for name in below if looks_private(name) or _NPCS.search(name))
    return _Filing(for_gm, next(doubtful, None))


def _check_npc(root: Pairs, problems: Problems) -> None:
    npc = root.find("npc")
    gm_name, doubtful = _filing(root)
    if npc is None:
        if not gm_name and doubtful:
            fix = "add “npc: yes” to keep this character from players, or “npc: no” to print it"
            cause = f"{quoted(doubtful)} may be meant for the GM alone"
            problems.error(root.place, f"{cause}; {fix}")
    elif not npc:
        problems.error(npc.place, "npc takes yes or no; add one of them, or delete the line")
    elif gm_name and not is_npc(root):
        fix = "rename that, or delete this line"
        problems.error(npc.place, f"the name {quoted(gm_name)} keeps this from players; {fix}")


def _search(node: Node, under: Text, public: bool, problems: Problems) -> None:
    if isinstance(node, Text):
        if _SIGNS.search(node):
            _search_text(node, under, public, problems)
    elif isinstance(node, Pairs):
        for key, value in node.items():
            # Quotes say that the word is meant, unless keys have them anyway, as in JSON.
            meant = key.quoted and not under.quoted
            is_npc_key = fold(key) == "npc" and fold(str(value)) in ("yes", "true")
            if not meant and (is_npc_key or _SECRET_KEY.fullmatch(key)):
                problems.error(key.place, _misplaced(key, under))
            else:
                _search(key, under, public, problems)
                _search(value, under, public, problems)
    else:
        for item in node:
            _search(item, under, public, problems)


def _search_text(text: Text, under: Text, public: bool, problems: Problems) -> None:
    if public and (mark := _HIDING_MARK.search(text)):
        fix = "move what they must not read to “secret:”, and take the marks away"
        where = "in a recap" if fold(under) == "recap" else "in a character"
        message = f"{quoted(mark[0])} hides nothing {where}, so players would read it; {fix}"
        problems.error(_place_of(mark[0], text), message)
    if (text.raw or not text.quoted) and (key := _SECRET_LINE.search(text.raw or text)):
        problems.error(_place_of(key[0], text), _misplaced(key[1], under))


def _place_of(part: str, text: Text) -> Place:
    lines_before = text.raw.count("\n", 0, max(text.raw.find(part), 0))
    return Place(text.place.file, text.place.line + lines_before)


def _misplaced(key: str, under: str) -> str:
    meant = "npc" if fold(key) == "npc" else "secret"
    return (
        f"{key} is inside {under}, where every player would read it; "
        f"start its line with “{meant}:” and no indentation, or reword it if it is for all to see"
    )
