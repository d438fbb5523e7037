"""Keeps a character that is meant for the GM, or text in one that is, from the players."""

import re
from pathlib import Path

from sheetgen.load.files import is_for_gm, looks_private, names_the_gm
from sheetgen.model.nodes import Node, Pairs
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import Text, fold, quoted

_SECRET_KEY = r"secrets?|[gd]m(?:['’]s)?[ _-](?:only|notes?|secrets?)"
_SECRET_LINE = re.compile(
    rf"^[ \t-]*({_SECRET_KEY}|npc(?=[ \t]*:[ \t]*(?:yes|true)\b))[ \t]*:",
    re.IGNORECASE | re.MULTILINE,
)
_NPCS = re.compile(r"\bnpcs?\b")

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
    return _gm_name(root) is not None


def check_secrets(root: Pairs, problems: Problems) -> None:
    """Reports whatever looks meant for the GM, and would print for the players."""
    _check_npc(root, problems)
    public = not is_npc(root)
    for key, value in root.items():
        if fold(key) != "secret":
            _search(value, key, public, problems)


def _folders_below_characters(path: Path) -> list[str]:
    """Only these are judged by a guess. Further up, `GM stuff` is where a GM keeps everything."""
    names = [fold(name) for name in reversed(path.absolute().parent.parts)]
    return names[: names.index("characters")] if "characters" in names else []


def _gm_name(root: Pairs) -> str | None:
    """The name of the file or folder that marks a character as the GM's."""
    path = Path(root.place.file)
    names = [path.stem, path.parent.name, *_folders_below_characters(path)]
    return next(filter(is_for_gm, names), None)


def _doubtful_name(root: Pairs) -> str | None:
    """The name of a file or folder that may be meant to do that."""
    path = Path(root.place.file)
    if names_the_gm(path.stem):
        return path.name
    for name in _folders_below_characters(path):
        if looks_private(name) or _NPCS.search(name):
            return name
    return None


def _check_npc(root: Pairs, problems: Problems) -> None:
    npc, gm_name = root.find("npc"), _gm_name(root)
    if npc is None:
        if not gm_name and (name := _doubtful_name(root)):
            fix = "add “npc: yes” to keep this character from players, or “npc: no” to print it"
            problems.error(root.place, f"{quoted(name)} may be meant for the GM alone; {fix}")
    elif not npc:
        problems.error(npc.place, "npc takes yes or no; add one of them, or delete the line")
    elif gm_name and not is_npc(root):
        fix = "rename that, or delete this line"
        problems.error(npc.place, f"the name {quoted(gm_name)} keeps this from players; {fix}")


def _search(node: Node, under: Text, public: bool, problems: Problems) -> None:
    if isinstance(node, Text):
        _search_text(node, under, public, problems)
    elif isinstance(node, Pairs):
        for key, value in node.items():
            # Quotes say that the word is meant, unless keys have them anyway, as in JSON.
            meant = key.quoted and not under.quoted
            line = f"{key}: {value}" if isinstance(value, Text) else f"{key}:"
            if not meant and _SECRET_LINE.match(line):
                problems.error(key.place, _misplaced(key, under))
            else:
                _search_text(key, under, public, problems)
                _search(value, under, public, problems)
    else:
        for item in node:
            _search(item, under, public, problems)


def _search_text(text: Text, under: Text, public: bool, problems: Problems) -> None:
    if public and (mark := _HIDING_MARK.search(text)):
        fix = "move what they must not read to “secret:”, and take the marks away"
        message = f"{quoted(mark[0])} hides nothing in a character, so players would read it; {fix}"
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
