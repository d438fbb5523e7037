"""Keeps from the players what is marked for the GM in a character or a ruleset."""

import os
import re
from functools import lru_cache
from pathlib import Path

from sheetgen.load import marks
from sheetgen.load.marks import SECRET_KEY, Mark, Secrecy, is_secret_key, may_hold_secret_key
from sheetgen.model.nodes import Node, Pairs, parts_of
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import Text, fold, quoted

_SECRET_LINE = late_pattern(
    rf"^[ \t-]*({SECRET_KEY}|(?-i:briefing)|npc(?=[ \t]*:[ \t]*(?:yes|true)\b))[ \t]*:",
    re.IGNORECASE | re.MULTILINE,
)
_NPCS = late_pattern(r"(?<![a-z])npcs?(?![a-z])")

#: A text without any of these has no markup.
_SIGNS = late_pattern(r"[<%|`~{\[]|[:;]{2}|!!!")
#: What a chapter would hide. A text in YAML would print it.
_COMMENT = late_pattern(
    r"""
    <\\?!(?:\\?-\\?-|[–—])                  # an HTML comment, also escaped or autocorrected
    | (?<![\d}])%%                           # Obsidian
    | <\w+\s(?=[^<>]*>)[^<>]*\b(?:hidden|display:\s*none)\b
    """,
    re.IGNORECASE | re.VERBOSE,
)
#: Under `extras`, a longer text than this is not the GM's name.
_WORDS_IN_A_NAME = 3


def is_npc(root: Pairs) -> bool:
    """Whether a character is kept from the players, by its `npc` key or by where it is filed."""
    npc = root.find("npc")
    if isinstance(npc, Text):
        return fold(npc) not in ("no", "false")
    return _filing(root).secrecy == Secrecy.PLAIN


def check_secrets(root: Pairs, problems: Problems) -> None:
    """Reports whatever looks meant for the GM, and would print for the players."""
    _check_npc(root, problems)
    public = not is_npc(root) or root.find("public") is not None
    for key, value in root.items():
        if fold(key) != "secret":
            _search(value, key, public, problems)


def check_section_name(key: Text, value: Node, problems: Problems, *, npc: bool) -> None:
    """Reports text that players would read in a section with a name like `GM notes`."""
    if npc:
        has_words = any(map(str.isalpha, "".join(_public_texts(value))))
        is_the_gms = marks.is_secret_column(key, has_words=has_words)
    else:
        # A PC's `Secrets` are the player's own, and `GM` says who runs the game.
        is_marked = marks.is_secret_column(key, has_words=False)
        is_the_gms = is_marked and fold(key) not in ("secrets", "gm")
    if is_the_gms:
        cause = f"the name {quoted(key)} hides nothing, so players would read this"
        fix = "move it to “secret:”, or rename the section in the ruleset if it is for all to see"
        problems.error(key.place, f"{cause}; {fix}")


def check_public(text: Node, key: Text, problems: Problems) -> None:
    """Reports the same in the value of one key, which all players read."""
    _search(text, key, True, problems)


def check_ruleset(root: Pairs, problems: Problems) -> None:
    """Reports what is marked for the GM in the parts of a ruleset that everyone may read."""
    fix = "move it to a ::: gm in a chapter or a # comment, or reword it if it is for all to see"
    for key, value in root.items():
        # Some of the phrases under `words` are the labels of the GM's own pages.
        for text in _public_texts(value) if fold(key) != "words" else ():
            if mark := _hiding_mark(text, Secrecy.PLAIN):
                cause = f"{quoted(mark)} hides nothing in a ruleset, so players would read it"
                problems.error(_place_of(mark, text), f"{cause}; {fix}")
    if isinstance(theme := root.find("theme"), Pairs):
        _check_theme(theme, problems)


def check_card_text(text: Text, problems: Problems) -> None:
    """Reports the same in a cell that a players' deck prints, which may be a spreadsheet's."""
    if mark := _hiding_mark(text, Secrecy.PLAIN):
        cause = f"{quoted(mark)} hides nothing on a card, so players would read it"
        fix = "move it to a column called Secret, or reword it if it is for all to see"
        problems.error(text.place, f"{cause}; {fix}")


def _public_texts(node: Node) -> list[Text]:
    """Every text at or under a node, but for those of a part that has `secret: yes`."""
    if isinstance(node, Text):
        return [node]
    secret = node.find("secret") if isinstance(node, Pairs) else None
    if isinstance(secret, Text) and fold(secret) in ("yes", "true"):
        return []
    texts = []
    for part in parts_of(node):
        texts += [part] if isinstance(part, Text) else _public_texts(part)
    return texts


def _check_theme(theme: Pairs, problems: Problems) -> None:
    """Only a plain mark counts here: a game called Secrets may have `secrets.png` on its cover."""
    for key in ("cover", "logo"):
        name = theme.find(key)
        if isinstance(name, Text) and marks.mark_on_file(name).secrecy == Secrecy.PLAIN:
            marks.may_show_picture(name, f"choose another {key}", problems)


def _filing(root: Pairs) -> Mark:
    """What the names of a character's file and folders say of it."""
    folder, name = os.path.split(root.place.file)
    found = (_filing_of_file(name), _filing_of_folder(folder, os.getcwd()))  # noqa: PTH109
    return max(found, key=lambda mark: mark.secrecy)


@lru_cache(maxsize=8)
def _filing_of_file(name: str) -> Mark:
    stem = name.rpartition(".")[0] or name
    mark = marks.mark_in_name(stem)
    return max(mark, Mark(Secrecy.LIKELY, stem)) if _says_npc(stem) else mark


@lru_cache(maxsize=8)
def _filing_of_folder(folder: str, working_folder: str) -> Mark:
    """Only below characters/ is a guess safe. Further up, `GM stuff` may hold everything."""
    folders = [fold(name) for name in reversed(Path(working_folder, folder).parts)]
    below = folders[: folders.index("characters")] if "characters" in folders else []
    found = [marks.mark_in_path(below, "")]
    found += [Mark(Secrecy.LIKELY, name) for name in below if _says_npc(name)]
    if (parent := marks.mark_in_name(Path(folder).name)).secrecy == Secrecy.PLAIN:
        found.append(parent)
    return max(found, key=lambda mark: mark.secrecy)


def _says_npc(name: str) -> bool:
    return bool(_NPCS.search(fold(name)))


def _check_npc(root: Pairs, problems: Problems) -> None:
    npc = root.find("npc")
    secrecy, words = _filing(root)
    if npc is None:
        if not secrecy and isinstance(name := root.find("name"), Text) and _says_npc(name):
            secrecy, words = Secrecy.LIKELY, name
        if secrecy in (Secrecy.POSSIBLE, Secrecy.LIKELY):
            fix = "add “npc: yes” to keep this character from players, or “npc: no” to print it"
            cause = f"{quoted(words)} may be meant for the GM alone"
            problems.error(root.place, f"{cause}; {fix}")
    elif not npc:
        problems.error(npc.place, "npc takes yes or no; add one of them, or delete the line")
    elif secrecy == Secrecy.PLAIN and not is_npc(root):
        fix = "rename that, or delete this line"
        problems.error(npc.place, f"the name {quoted(words)} keeps this from players; {fix}")


def _search(node: Node, under: Text, public: bool, problems: Problems) -> None:
    if isinstance(node, Text):
        _search_text(node, under, public, problems)
    elif isinstance(node, Pairs):
        for key, value in node.items():
            # Quotes say that the word is meant, unless keys have them anyway, as in JSON.
            meant = key.quoted and not under.quoted
            is_npc_key = fold(key) == "npc" and fold(str(value)) in ("yes", "true")
            is_aside = public and (key == "briefing" or _is_aside(key, value, under))
            if not meant and (is_npc_key or is_aside or is_secret_key(key)):
                problems.error(key.place, _misplaced(key, under))
            else:
                if not is_secret_key(key):
                    _search(key, under, public, problems)
                _search(value, under, public, problems)
    else:
        for item in node:
            _search(item, under, public, problems)


def _is_aside(key: Text, value: Node, under: Text) -> bool:
    """Whether it is like `GM: a spy`. Under `extras`, `GM: Sam` says who runs the game."""
    is_name = isinstance(value, Text) and len(value.split()) <= _WORDS_IN_A_NAME
    return fold(key) in ("gm", "dm") and not (fold(under) == "extras" and is_name)


def _search_text(text: Text, under: Text, public: bool, problems: Problems) -> None:
    # A briefing may well speak of secrets, which are its player's own.
    least = Secrecy.PLAIN if fold(under) == "briefing" else Secrecy.POSSIBLE
    may_hold_keys = ":" in text and (text.raw or not text.quoted)
    if may_hold_keys and (key := _secret_line(text.raw or text)):
        problems.error(_place_of(key[0], text), _misplaced(key[1], under))
    elif public and (mark := _hiding_mark(text, least)):
        fix = "move what they must not read to “secret:”, or reword it if it is for all to see"
        where = "in a recap" if fold(under) == "recap" else "in a character"
        message = f"{quoted(mark)} hides nothing {where}, so players would read it; {fix}"
        problems.error(_place_of(mark, text), message)


def _secret_line(typed: str) -> re.Match[str] | None:
    if may_hold_secret_key(typed) or "briefing" in typed or "npc" in typed.lower():
        return _SECRET_LINE.search(typed)
    return None


@lru_cache(maxsize=4096)
def _hiding_mark(text: str, least: Secrecy) -> str:
    """The markup in a text that is meant to hide some of it, or else a label that is this sure."""
    if ("<" in text or "%%" in text) and (comment := _COMMENT.search(text)):
        return comment[0]
    if _SIGNS.search(text) and (markup := marks.hiding_markup(text)):
        return markup[0]
    if least == Secrecy.PLAIN:
        return marks.plain_label_in(text)
    return marks.mark_in_text(text).words


def _place_of(part: str, text: Text) -> Place:
    lines_before = text.raw.count("\n", 0, max(text.raw.find(part), 0))
    return Place(text.place.file, text.place.line + lines_before)


def _misplaced(key: str, under: str) -> str:
    meant = fold(key) if fold(key) in ("npc", "briefing") else "secret"
    indent = "right under the recap’s key" if fold(under) == "recap" else "and no indentation"
    return (
        f"{key} is inside {under}, where every player would read it; "
        f"start its line with “{meant}:” {indent}, or reword it if it is for all to see"
    )
