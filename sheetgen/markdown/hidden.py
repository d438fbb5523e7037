"""What other tools hide: front matter, comments, and HTML that a browser does not show.

It is taken out here too. What only looks as if it were meant to hide something is an error, so it
never prints for the players.
"""

import html
import re
from collections import deque
from itertools import islice
from typing import NamedTuple

from sheetgen.load.marks import (
    FRONT_MATTER,
    HOW_TO_PUBLISH,
    Secrecy,
    declared_public,
    hiding_markup,
    mark_in_text,
)
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import quoted

#: Matches an escaped character or a span of code, so that a search can pass over them.
CODE = r"\\.|(?<!`)(`++).+?(?<!`)\1(?!`)"

#: A line that is no setting: it has no key, and is not indented, listed or a comment.
_PROSE = late_pattern(r"^[^\s#\[\]{}?-][^:=\n]*$", re.MULTILINE)
#: What follows the first --- of a block of settings further down, which pandoc would hide.
_LATER_SETTINGS = late_pattern(r"(?:[a-z][\w -]*:.*\n(?:[ \t-].*\n)*?)+(?:---|\.\.\.)\s*$", re.M)

_UNSHOWN_TAGS = "script|style|template|noscript|head|iframe|datalist|dialog|noembed|noframes"
_HIDING_ATTRIBUTE = r"""
    (?:[^<>"'] | "[^"<]*" | '[^'<]*')*? \s hidden [\s=/>]
    | [^<>]*? (?:
        display \s*:\s* none
        | visibility \s*:\s* (?:hidden|collapse)
        | (?:opacity|font-size) \s*:\s* 0 (?![.0]*[1-9])
        | (?:type|class) \s*=\s* ["']? (?:[\w\ -]*\ )? (?:hidden|d-none) (?![\w-])
    )
"""
#: How each kind of comment starts, with how it ends. Word makes a dash of --, and an arrow of -->.
_COMMENTS = {
    "<!--": ("-->", r"(?P<deeper><!--)|--!?>"),
    "<![–—]": ("-->", r"(?P<deeper><![–—])|(?:--|[–—])!?>|→"),
    "%%": ("%%", "%%"),
    r"\{%-?\s*comment\s*-?%\}": ("{% endcomment %}", r"\{%-?\s*endcomment\s*-?%\}"),
    r"\{::comment\}": ("{:/comment}", r"\{:/(?:comment)?\}"),
    r"\{/\*": ("*/}", r"\*/\}"),
    r"\{>>": ("<<}", r"<<\}"),
    r"<\?[a-z]": ("?>", r"\?>"),
    r"<!\[CDATA\[": ("]]>", r"\]\]>"),
}
_OPENING = rf"""
    {"|".join(_COMMENTS)}
    | < (?P<tag> (?:{_UNSHOWN_TAGS})(?=[\s/>]) | [a-z][\w-]*+ (?={_HIDING_ATTRIBUTE}) )
"""
_NEXT_OPENING = late_pattern(rf"{CODE} | (?P<opening>{_OPENING})", re.IGNORECASE | re.VERBOSE)
_STYLE = late_pattern(r"<style\b[^<>]*+>([^<]*)", re.IGNORECASE)
_HIDING_RULE = late_pattern(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_CLASS_OR_ID = late_pattern(r"""\b(?:class|id)\s*=\s*(?:["']([^"']*)|([\w-]+))""", re.IGNORECASE)
_EMPTY_TAGS = ("img", "input", "br", "hr", "meta", "link", "source", "embed")

_ESCAPED_OPENING = late_pattern(_OPENING, re.IGNORECASE | re.VERBOSE)
_HOW_TO_HIDE = "put the text between a line of ::: gm and a line of :::"
#: Most lines have none of these, and need no closer look.
_SUSPECT = late_pattern(r"<|%|&|\\|\{|\[!|!!!|::|;;|```|~~~|\|\||>!|\[/")


class TypedLine(NamedTuple):
    """A line of a file, as it was typed."""

    place: Place
    text: str


def visible_lines(text: str, start: Place, problems: Problems) -> deque[TypedLine]:
    """The lines of a file that follow its front matter, if it has any."""
    typed = enumerate(_styles_applied(text).replace("\0", "\ufffd").split("\n"), start.line)
    lines = deque(TypedLine(Place(start.file, number), line) for number, line in typed)
    if not (front := FRONT_MATTER.match(text)):
        return lines
    if _PROSE.search(front["body"]) or ("#" in front[0] and not re.search("[:=]", front[0])):
        problems.error(
            start,
            "other programs hide what stands between this --- and the next; "
            "type *** for a line across the page, or put the text between <!-- and --> to hide it",
        )
    elif declared_public(text) is None:
        problems.note(start, "the settings between these lines of --- are not printed")
    return deque(islice(lines, front[0].count("\n") + 1, None))


def _styles_applied(text: str) -> str:
    """Marks as `hidden` each element whose class or id the file's own `<style>` hides."""
    names = set()
    for style in _STYLE.findall(text):
        for selectors, _, rules in (rule.rpartition("{") for rule in style.split("}")):
            if _HIDING_RULE.search(rules):
                names.update(re.findall(r"[.#]([\w-]+)\s*(?:,|$)", selectors))

    def marked(tag: re.Match[str]) -> str:
        given = " ".join(map("".join, _CLASS_OR_ID.findall(tag[2])))
        return f"{tag[1]} hidden{tag[2]}" if names.intersection(given.split()) else tag[0]

    return re.sub(r"(<[a-zA-Z][\w-]*+)(\s[^<>]*+>)", marked, text) if names else text


def without_hidden(line: TypedLine, following: deque[TypedLine], problems: Problems) -> str:
    """The line without its comments and hidden HTML. Those that run on use up `following`."""
    if not _may_open(line.text):
        return line.text
    kept, start = [], 0
    # A tag's attributes may run over several lines.
    ahead, position = _with_next_lines(line.text, following), 0
    while (found := _NEXT_OPENING.search(ahead, position)) and found.start() < len(line.text):
        position = found.end()
        if found["opening"]:
            kept.append(line.text[start : found.start()])
            last, start = _end_of(found, line, following, problems)
            if last is not line:
                line, ahead = last, _with_next_lines(last.text, following)
            position = start
    return "".join([*kept, line.text[start:]])


def _may_open(text: str) -> bool:
    """Whether it has the start of any `_OPENING`, which is slow to compile."""
    return "<" in text or "%%" in text or ("{" in text and bool(re.search(r"\{[%:/>]", text)))


def _with_next_lines(text: str, following: deque[TypedLine], count: int = 8) -> str:
    return "\n".join([text, *(line.text for line in islice(following, count))])


def _end_of(
    opening: re.Match[str], line: TypedLine, following: deque[TypedLine], problems: Problems
) -> tuple[TypedLine, int]:
    """The line on which a hidden part ends, and where in it. One may hold another of its kind."""
    place, what = line.place._replace(column=opening.start() + 1), "comment"
    if tag := opening["tag"]:
        what, end, pattern = f"<{tag}>", f"</{tag}>", rf"(?P<deeper><{tag}\b)|</{tag}\s*>"
        pattern = ">" if tag.lower() in _EMPTY_TAGS else pattern
        problems.note(place, f"this {what} is not printed, as a browser would not show it")
    else:
        end, pattern = next(v for k, v in _COMMENTS.items() if re.match(k, opening[0], re.I))
    # The dashes of <!--> both open and close it.
    depth, position, marks = 1, opening.start() + 2, re.compile(pattern, re.IGNORECASE)
    while True:
        for mark in marks.finditer(line.text, position):
            depth += 1 if mark.lastgroup == "deeper" else -1
            if depth == 0:
                return line, mark.end()
        if not following:
            fix = f"end it with {end}, or put it in `backticks` to print it"
            problems.error(place, f"this {what} is never closed; {fix}")
            return line, len(line.text)
        line, position = following.popleft(), 0


def refuse_near_miss(line: TypedLine, following: deque[TypedLine], problems: Problems) -> None:
    """Reports a players' line that was probably meant to be hidden."""
    if line.text.rstrip() == "---" and _LATER_SETTINGS.match(
        _with_next_lines("", following, 50), 1
    ):
        fix = "move them to the top of the file, or put them between <!-- and -->"
        problems.error(line.place, f"these settings would print for all; {fix}")
    if not _SUSPECT.search(line.text):
        return
    text = html.unescape(_without_code(line.text))
    if miss := hiding_markup(text):
        fix = f"{_HOW_TO_HIDE}, with no backslashes"
    elif _may_open(text) and (miss := _ESCAPED_OPENING.search(text)):
        fix = "type the mark with no \\ or &…; to hide the text, or in `backticks` to print it"
    else:
        return
    place = line.place._replace(column=miss.start() + 1)
    problems.error(place, f"this hides nothing as it stands; {fix}")


def report_label(line: TypedLine, is_declared_public: bool, problems: Problems) -> None:
    """Reports a players' line with a label like `GM only:`. A mere `GM:` starts dialogue."""
    if not mark_in_text(line.text).secrecy:
        return
    secrecy, words = mark_in_text(_without_code(line.text))
    message = f"{quoted(words)} hides nothing, so players would read this; {_HOW_TO_HIDE}, or"
    if secrecy == Secrecy.PLAIN:
        problems.error(line.place, f"{message} reword it if it is for all to see")
    elif secrecy == Secrecy.LIKELY and not is_declared_public:
        problems.error(line.place, f"{message}, if all of the file is for them, {HOW_TO_PUBLISH}")


def _without_code(text: str) -> str:
    """Also without backslashes, which an export may have put before each mark."""
    return re.sub(CODE, lambda code: " " if code[1] else code[0][1], text)
