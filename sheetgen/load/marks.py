"""How people mark something as not for players: in its name, its front matter or its text.

Characters, rulesets, chapters, cards and pictures are all judged by these.
"""

import os
import re
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Problems
from sheetgen.model.text import Text, fold, quoted


class Secrecy(IntEnum):
    """How surely something is for the GM alone."""

    NONE = 0
    #: Like `GM advice`, which is in many a rulebook.
    POSSIBLE = 1
    #: Like `secrets` or `duke-gm`.
    LIKELY = 2
    #: Like `duke.gm` or `GM only`.
    PLAIN = 3


class Mark(NamedTuple):
    """The words that say so, and how surely they do."""

    secrecy: Secrecy = Secrecy.NONE
    words: str = ""


_GM = r"(?:[gd]m|(?:game|dungeon)[ -]?master)(?:['’]?s)?"
#: The phrases that leave no doubt.
_ONLY = (
    rf"(?:(?:for )?(?:the )?{_GM}[ _-]?(?:eyes[ -])?(?:only|alone|secrets?)"
    rf"|only for (?:the )?{_GM}|not[ -]for[ -](?:the )?players)"
)
_NOTES = rf"{_GM}[ _-]?(?:notes?|info)"
_PRIVATE = r"(?:secrets?|spoilers?|private|hidden)"
#: The GM's other titles are also classes and people in a story, so they count only in a heading.
_TITLE = r"(?:keeper|referee|judge|warden|narrator|storyteller|mc)(?:['’]?s|s['’])?"
_TITLE_ONLY = rf"(?:for (?:the )?)?{_TITLE}[ _-]?(?:(?:eyes[ -])?only|secrets?)"
_TITLE_NOTES = rf"(?:{_TITLE}[ _-]?(?:notes?|info)|notes? (?:to|for) (?:the )?{_TITLE})"
_TITLE_HEADING = rf"(?:{_TITLE_ONLY}|{_TITLE_NOTES})"

# Names

_NAMES = {
    # Also with whatever a copy or a conflict adds to the name: “x.gm - Copy”, “x.gm2”.
    Secrecy.PLAIN: late_pattern(
        rf"\.gm(?![a-z])|\. gm ?($|[.(]|copy)|^[\W\d]*gm\W*$|\b{_ONLY}\b|[(\[]{_GM}[)\]]"
    ),
    Secrecy.LIKELY: late_pattern(
        rf"^[\W\d]*{_PRIVATE}\W*$|[.(\[]{_PRIVATE}\W*$|\b{_NOTES}\b"
        r"|(?<!\bthe)(?<!\ba)(?<!\bto)(?<!\bgood)\W[gd]m$"
        rf"|(?:^[\W\d_]*|[.(\[]|- ){_TITLE_HEADING}[\W\d]*(?:$|[(\[])"
    ),
    Secrecy.POSSIBLE: late_pattern(r"\b[gd]ms?\b"),
}
#: Each of those needs one of these, which most names lack, and so does a `SECRET_KEY`.
_NAME_CUE = late_pattern(
    r"(?<![a-z])[gd]m|(?:game|dungeon).?master|players|secret|spoiler|private|hidden|only"
    r"|.(?:note|info)|notes? (?:to|for)",
    re.IGNORECASE,
)


def mark_in_name(name: str) -> Mark:
    """What a folder's name says, or a file's without its ending."""
    if not _NAME_CUE.search(fold(name)):
        return Mark(Secrecy.NONE, name)
    found = (secrecy for secrecy, pattern in _NAMES.items() if pattern.search(fold(name)))
    return Mark(next(found, Secrecy.NONE), name)


def mark_in_path(folders: Sequence[str], stem: str) -> Mark:
    """The surest mark on a file or its folders. A folder is seldom named for the GM by chance."""
    marks = [mark_in_name(stem)]
    for secrecy, name in map(mark_in_name, folders):
        marks.append(Mark(Secrecy.LIKELY if secrecy == Secrecy.POSSIBLE else secrecy, f"{name}/"))
    return max(marks, key=lambda mark: mark.secrecy)


def without_mark(name: str) -> str:
    """A name as it would be for all to see, folded. Nothing is left of `gm`."""
    unmarked, count = _NAMES[Secrecy.PLAIN].subn("", fold(name))
    return unmarked.strip(" -.()[]") if count else unmarked


def mark_on_file(name: Text) -> Mark:
    """What the path of a picture or a table says, from the file that names it on."""
    beside = Path(os.path.normpath(Path(name.place.file).absolute().parent))
    path = Path(os.path.normpath(beside / name.replace("\\", "/")))
    folders = [folder.name for folder in path.parents if not beside.is_relative_to(folder)]
    return mark_in_path(folders, path.stem)


def may_show_picture(name: Text, fix: str, problems: Problems) -> bool:
    """Whether players may see a picture. If not, reports it with the `fix` that keeps it hidden."""
    secrecy = mark_on_file(name).secrecy
    ways = f"{fix}, or rename or move the picture if players may see it"
    if secrecy == Secrecy.PLAIN:
        problems.error(name.place, f"{quoted(name)} is marked for the GM alone; {ways}")
    elif secrecy == Secrecy.LIKELY:
        cause = f"{quoted(name)} is left out, as it may be meant for the GM alone"
        problems.warning(name.place, f"{cause}; {ways}")
    return secrecy < Secrecy.LIKELY


# Front matter

FRONT_MATTER = late_pattern(
    r"\s*\\?(?:-{3,}|\+{3})\w*[ \t]*\n(?P<body>(?:.*\n)*?)\\?(?:-{3,}|\+{3}|\.{3})[ \t]*$",
    re.MULTILINE,
)
HOW_TO_PUBLISH = "start the file with the three lines “---”, “publish: yes” and “---”"
_SETTING = late_pattern(r"^[\"']?([\w -]+)[\"']?[ \t]*[:=](.*(?:\n[ \t]*- .*)*)", re.MULTILINE)
_SHOWING_KEY = late_pattern(r"(dg-)?publish(ed)?|public|share|players?|visible")
_HIDING_KEY = late_pattern(rf"{_GM}|{_ONLY}|{_PRIVATE}")
_AUDIENCE_KEY = late_pattern(r"tags?|audience|visibility|access")


def front_setting(text: str, key: str) -> str:
    """What a file's front matter gives for a key on that key's own line, if anything."""
    front = FRONT_MATTER.match(text)
    for typed_key, value in _SETTING.findall(front["body"] if front else ""):
        if fold(typed_key) == key:
            quoted_or_plain = r"""\s*(?:"(.*)"|'(.*)'|([^|>\s].*?))(?:\s+#.*)?\s*"""
            found = re.fullmatch(quoted_or_plain, value.partition("\n")[0][:300])
            return "".join(found.groups("")) if found else ""
    return ""


def declared_public(text: str) -> bool | None:
    """Whether a file's front matter gives it to the players. None if it does not say."""
    front = FRONT_MATTER.match(text)
    answers = []
    for typed_key, typed_value in _SETTING.findall(front["body"] if front else ""):
        key, words = fold(typed_key), re.findall(r"\w[\w-]*", typed_value.lower())
        is_on = words[:1] in (["yes"], ["true"], ["on"], ["1"])
        is_switch = is_on or words[:1] in (["no"], ["false"], ["off"], ["0"])
        is_for_the_gm = _AUDIENCE_KEY.fullmatch(key) and any(map(_HIDING_KEY.fullmatch, words))
        if is_switch and _SHOWING_KEY.fullmatch(key):
            answers.append(is_on)
        elif is_for_the_gm or (is_on and _HIDING_KEY.fullmatch(key)):
            answers.append(False)
    return all(answers) if answers else None


# Text

_KIND = r"(?:gm|dm|secret|spoiler|hidden)s?(?![a-z])"
#: What hides text in some tool, by the name of a box, a callout or a tag.
_MARKUP = rf"""(?imx)
    (?<![:;]) [:;]{{2,}}+ [\s{{.\[(]* {_KIND}                # a box
    | (?:\[!|^\s*!!!\s) (?:[\w-]+[|,\ ]+)? {_KIND}           # a callout
    | \[! (?:keeper|referee) \]
    | \[! [\w-]+ \] [-+]? \W* gm (?:\ only)? \W* $
    | (?<![`~]) (?:`{{3,}}+|~{{3,}}+) [\s{{.]* (?:ad-)? (?:{_KIND}|comment\b)  # a fence
    | \{{\{{ [\#\s]* (?:\w+,)? {_KIND}                       # a block of Homebrewery's
    | \{{ [^{{}}\s]* display:none                            # or one of its styles
    | \{{ \s* {_KIND} (?:\ only)? \s* [;}}]                  # a setting
    | \{{ (?:[^{{}}]*[\s:])? \.{_KIND}                       # a class
    | < [a-z] [^<>]*? class \s*=\s* ["'“]? [\w\ -]*? \b{_KIND}
    | <summary[^<>]*> (?:<\w+>|\W)*? (?:for\ the\ )? {_KIND} (?:\W+(?:only|notes?|info))? \W* </
    | (?:<|\[)/ {_KIND}
    | (?<!\S) \|\|[^|\s][^|]*+(?<!\s)\|\|                    # Discord
    | >! [^!]{{1,500}} !<                                    # Reddit
    """
#: A label starts a line, a sentence, a cell or an aside, and so is no part of a sentence.
_LABEL = (
    r"(?:^[\W\d_]{0,20}?|[(\[{>|]\W{0,3}?|[.!?:,;–—-] [*_]{0,3})(?P<words>%s)"
    r"(?:[*_]{0,3} ?(?:[:)\]}|<–—!]|- |$)|\.[*_])"
)
_LABELS = {
    Secrecy.PLAIN: _LABEL % _ONLY,
    Secrecy.LIKELY: (
        _LABEL % rf"(?:{_NOTES}|spoilers?|note (?:to|for) (?:the )?{_GM})(?=[*_]*:)"
        rf"|(?<=[^\[][(\[]){_GM}(?=:| [-–—] )|(?<=^[(\[]){_GM}(?=:| [-–—] )"
    ),
    Secrecy.POSSIBLE: _LABEL % rf"(?<!\[\[){_GM}(?=[*_]*:)",
}
#: Most texts have none of these, which spares the milliseconds that compiling the others takes.
_MARKUP_CUE = late_pattern(r"(?<![a-z])(?:[gd]m|secret|spoiler|hidden|comment|display)|\|\||[>\[]!")
#: A word in the middle of a sentence is markup only in a callout or a tag.
_NOT_PROSE = late_pattern(r"[!<]|\|\||display|(?<![a-z] )(?:[gd]m|secret|spoiler|hidden|comment)")
#: Every label has one of these, where a sentence about the GM seldom has.
_LABEL_END = late_pattern(
    r"only|alone|secret|note|nfo|spo|players"
    r"|(?:(?<!\[\[)[gd]m|master)['’]?s?(?:[*_]*:| [-–—] )"
)
_LABEL_CUE = late_pattern(r"(?<![a-z])(?:[gd]m|(?:game|dungeon).?master|not.for|spoiler)")
_ONLY_CUE = late_pattern("only|alone|secret|players")
_HEADING_CUE = late_pattern(rf"(?<![a-z])(?:{_TITLE}|{_GM})")
#: A heading, a line in bold, or a label that opens a paragraph.
_HEADING = (
    r"^[ >]*+(?:#+ [\d. ]*|\*\*|(?=.*:))"
    rf"[*_]*(?P<words>{_TITLE_HEADING}|{_NOTES}|{_ONLY})[*_]*(?::| *+(?:#*$|\{{)|\.[*_])"
)
#: A key under which a character might keep what only `secret` hides.
SECRET_KEY = rf"secrets?|{_ONLY}|{_NOTES}|{_TITLE_HEADING}"


def may_hold_secret_key(text: str) -> bool:
    """Whether it is worth compiling a pattern with `SECRET_KEY` in it for this text."""
    return bool(_NAME_CUE.search(text))


@lru_cache(maxsize=4096)
def is_secret_key(name: str) -> bool:
    """Whether a name is like `Secret`, `GM only` or `Keeper's notes`."""
    return may_hold_secret_key(name) and bool(re.fullmatch(SECRET_KEY, name, re.IGNORECASE))


def is_secret_column(name: str, *, has_words: bool = True) -> bool:
    """Whether a heading is like `Secret`, `GM` or `GM notes`. Over numbers, `DM` is a modifier."""
    least = Secrecy.POSSIBLE if has_words else Secrecy.PLAIN
    if "(" in name and re.search(rf"\({_TITLE_HEADING}\)", fold(name)):
        return True
    return is_secret_key(name) or mark_in_name(name).secrecy >= least


def hiding_markup(text: str) -> re.Match[str] | None:
    """The first markup with which some tool would hide a part of the text."""
    folded = text.casefold()
    return _MARKUP_CUE.search(folded) and _NOT_PROSE.search(folded) and re.search(_MARKUP, text)


def plain_label_in(text: str) -> str:
    """The words of a label like `GM only:` in a text, or nothing. It looks for no lesser mark."""
    folded = text.casefold()
    if not (_ONLY_CUE.search(folded) and _LABEL_CUE.search(folded)):
        return ""
    label = re.search(_LABELS[Secrecy.PLAIN], text, re.IGNORECASE | re.MULTILINE)
    return label["words"] if label else ""


def mark_in_text(text: str) -> Mark:
    """The surest label in a text: `GM only:` is plain, `(GM: …)` likely and `GM:` possible."""
    folded = text.casefold()
    if not _LABEL_END.search(folded):
        return Mark()
    labels = list(_LABELS.items()) if _LABEL_CUE.search(folded) else []
    if _HEADING_CUE.search(folded):
        labels.append((Secrecy.LIKELY, _HEADING))
    for secrecy, pattern in sorted(labels, key=lambda label: -label[0]):
        if label := re.search(pattern, text, re.IGNORECASE | re.MULTILINE):
            return Mark(secrecy, label["words"])
    return Mark()
