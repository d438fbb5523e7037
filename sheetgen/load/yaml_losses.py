"""Finds text that is valid YAML, but that YAML reads otherwise than it was meant."""

import re
from typing import Any

from sheetgen.load.yaml_advice import BACKSLASH, CONTROL, in_quotes, needs_dash, retyped
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Place, Problem, Problems
from sheetgen.model.text import Text, quoted

#: Not the usual comment, which stands two spaces or more from its value.
_NEAR_COMMENT = late_pattern(r"\s*#[^\s#]| #|\s*\n\s+#")
#: Words that no text ends in.
_UNFINISHED = late_pattern(r"(\b(a|an|the|at|of|and|or|is|[Nn]umber)|\b[Nn]o\.)$")
_TEXT_KEY = late_pattern(r"[ -]*(name|text|title|subtitle|author):", re.IGNORECASE)
_THREE_WORDS = late_pattern(r"[^-+*/=<>() ]+( [^-+*/=<>() ]\S*){2,}")
#: After the comma of `1,000` or of `1,5 kg`.
_REST_OF_NUMBER = late_pattern(r",([0-9]{3}\b|[0-9]+ [^\W\d])[^,\]}]*")
_WINDOWS_PATH = late_pattern(r'"[A-Za-z]:\\[^\\]')


def read_scalar(
    event: Any, place: Place, lines: list[str], in_flow: bool, problems: Problems
) -> Text:
    """The text of one of PyYAML's scalar events, with an error if some of it would be lost."""
    start, end = event.start_mark, event.end_mark
    first, last = lines[start.line], lines[end.line]
    text = Text(event.value.strip(), place)
    if end.line > start.line:
        between = lines[start.line + 1 : end.line]
        text.raw = "\n".join([first[start.column :], *between, last[: end.column]])
    if event.style in ("|", ">"):
        if not text and (lost := re.match(r"[|>][-+]?[0-9]", first[start.column :])):
            problems.error(place, lost_mark(lost[0], first))
        return text
    text.quoted = bool(event.style)
    rest, following = last[end.column :], lines[end.line + 1]
    message = None
    if ("#" in rest or "#" in following) and _NEAR_COMMENT.match(f"{rest}\n{following}"):
        message = _lost_to_comment(text, rest, last, following)
    if text.quoted:
        if event.style == '"' and "\\" in first and _is_mangled(event.value, first):
            message = BACKSLASH
    elif in_flow:
        message = message or _split_at_comma(text, rest)
    elif text.raw or text[:1] in "-–—•":
        _report_merged_entries(text, first, problems)
    if message:
        problems.error(place, message)
    return text


def lost_mark(word: str, line: str) -> str:
    """The message for a word that YAML takes as a tag, an anchor or an alias."""
    sign, typed = word[0], line.strip()
    meant_as_key = re.match(r"(- +)*" + re.escape(word) + r"[^:]*:( |$)", typed)
    fix = retyped(line)
    if meant_as_key or (sign == "*" and typed.startswith(word)):
        bullet = "- " if typed.startswith("* ") else ""
        fix = f"{bullet}{typed.replace(sign, '', 1).strip()}, or put the name in quotes"
    cause = f"{quoted(word)} would be lost, because {sign} has a meaning of its own in YAML"
    return f"{cause}; type {fix}"


def _is_mangled(value: str, line: str) -> bool:
    return bool(CONTROL.search(value) or _WINDOWS_PATH.search(line))


def _lost_to_comment(text: Text, rest: str, line: str, following: str) -> str | None:
    """`rest` follows the text on its line. `# a comment` is one; `#9` was meant as text."""
    if lost := re.match(r"\s*(#[^\s#]+)", rest):
        fix = f"type {retyped(line)}, or put a space after # if it is a comment"
        return f"{lost[1]} would be lost as a comment; {fix}"
    unfinished = not text.quoted and _UNFINISHED.search(text)
    lost = re.match(r"\s+(# ?\S+)" if unfinished else r"\s+(#[0-9]+)", following)
    if lost and not rest.strip():
        fix = "put the whole text in quotes"
        return f"{lost[1]} on the next line would be lost as a comment; {fix}"
    lost = re.match(r" (#+( \S+|$))", rest.rstrip())
    if not lost or text.quoted:
        return None
    fix = f"type {retyped(line)}, or put two spaces before # if it is a comment"
    message = f"{lost[1]} would be lost as a comment; {fix}"
    has_number = re.search("[0-9]", lost[1])
    if unfinished or (has_number and (_THREE_WORDS.fullmatch(text) or _TEXT_KEY.match(line))):
        return message
    # It may be a level or a formula with a remark, which only its game can tell.
    if has_number:
        text.doubt = Problem(text.place, "error", message)
    else:
        text.doubt = Problem(text.place, "note", f"{lost[1]} is taken as a comment; {fix}")
    return None


def _report_merged_entries(text: Text, line: str, problems: Problems) -> None:
    """For unquoted text that was meant as the entries of a list."""
    starts_line = not line[: text.place.column - 1].strip()
    if starts_line and re.match(r"-[^\W\d]|[–—•]", text):
        problems.error(text.place, needs_dash(line))
    elif entry := re.search(r"\n *(-( |[^\W\d]).*)", text.raw):
        number = text.place.line + text.raw.count("\n", 0, entry.start(1))
        fix = "line its dash up with the dash above, or put the whole text in quotes"
        message = f"{quoted(entry[1])} would become part of the line above; {fix}"
        problems.error(text.place._replace(line=number), message)


def _split_at_comma(value: str, rest: str) -> str | None:
    """For unquoted text inside brackets, where every comma starts a new item."""
    if not rest.startswith(","):
        return None
    if "(" in value and value.count("(") > value.count(")"):
        whole = value + rest[: rest.find(")") + 1]
    elif '"' in value and value.count('"') % 2 and re.search(r'(^| )"\w', value):
        whole = value + rest[: rest.find('"') + 1]
    elif value[-1:].isdigit() and (digits := _REST_OF_NUMBER.match(rest)):
        whole = value + digits[0]
    else:
        return None
    return f"the comma would cut {quoted(whole)} in two; type {in_quotes(whole)}, with the quotes"
