"""Says in a player's words what YAML would swallow or could not read, and what to type instead."""

import re

import yaml

from sheetgen.model import limits
from sheetgen.model.text import quoted

_KEY_AND_VALUE = re.compile(r"(\s*(?:- +)*)((?:[^\s:\"'\[{][^:]*|\"[^\"]*\"): +)?(.*)")
_SPECIAL_START = "*&!@`%|>[]{},?"
#: Words that no text ends in.
_UNFINISHED = re.compile(r"(\b(a|an|the|at|of|and|or|is|[Nn]umber)|\b[Nn]o\.)$")
_TEXT_KEY = re.compile(r"[ -]*(name|text|title|subtitle|author):", re.IGNORECASE)
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


def in_quotes(text: str) -> str:
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def retyped(line: str) -> str:
    """The line with its value in quotes."""
    match = _KEY_AND_VALUE.fullmatch(line.rstrip()[:300])
    assert match is not None
    dash, key, value = match[1].lstrip(), match[2] or "", match[3]
    return f"{dash}{key}{in_quotes(value)}"


def lost_mark(word: str, line: str) -> str:
    """For a word that YAML takes as a tag, an anchor or an alias."""
    meant_as_key = re.match(r"\s*(- +)*" + re.escape(word) + r"[^:]*:( |$)", line)
    if meant_as_key or (word[0] == "*" and line.lstrip().startswith(word)):
        bullet = "- " if line.lstrip().startswith("* ") else ""
        fix = f"type {bullet}{line.replace(word[0], '', 1).strip()}, or put the name in quotes"
    else:
        fix = f"type {retyped(line)}"
    return (
        f"{quoted(word)} would be lost, because {word[0]} has a meaning of its own in YAML; {fix}"
    )


def swallowed_comment(rest: str, next_line: str, line: str) -> str | None:
    """`rest` follows a value on its line. `# a comment` is one; `#9` was meant as text."""
    if lost := re.match(r"\s*(#[^\s#]+)", rest):
        fix = f"type {retyped(line)}, or put a space after # if it is a comment"
        return f"{lost[1]} would be lost as a comment; {fix}"
    if not rest.strip() and (lost := re.match(r"\s+(#[0-9]+)", next_line)):
        return (
            f"{lost[1]} on the next line would be lost as a comment; put the whole text in quotes"
        )
    return None


def doubtful_comment(value: str, rest: str, line: str) -> str:
    """For a # one space after unquoted text, where it reads on as part of the sentence."""
    lost = re.match(r" (#+( \S+|$))", rest.rstrip())
    if lost and (re.search("[0-9]", lost[1]) or _UNFINISHED.search(value)):
        fix = f"type {retyped(line)}, or put two spaces before # if it is a comment"
        return f"{lost[1]} would be lost as a comment; {fix}"
    return ""


def is_sentence(value: str, line: str) -> bool:
    """Whether unquoted text is sure to be no level, number or formula, in any file."""
    words = re.fullmatch(r"[^-+*/=<>() ]+( [^-+*/=<>() ]\S*){2,}", value)
    return bool(words or _UNFINISHED.search(value) or _TEXT_KEY.match(line))


def merged_entries(value: str, lines: list[str], starts_line: bool) -> tuple[int, str] | None:
    """For unquoted text that was meant as list entries: the offset of the line at fault, and why."""
    if starts_line and re.match(r"-[^\W\d]|[–—•]", value):
        entry = lines[0].strip()
        return 0, f"an entry starts with a plain dash and a space; type - {entry[1:].strip()}"
    for offset, line in enumerate(lines[1:], 1):
        if re.match(r"\s*-( |[^\W\d])", line):
            fix = "line its dash up with the dash above, or put the whole text in quotes"
            return offset, f"{quoted(line)} would become part of the line above; {fix}"
    return None


def split_at_comma(value: str, rest: str) -> str | None:
    """For unquoted text inside brackets, where every comma starts a new item."""
    if not rest.startswith(","):
        return None
    if value.count("(") > value.count(")"):
        whole = value + rest[: rest.find(")") + 1]
    elif value[-1:].isdigit() and (digits := re.match(r",[0-9]{3}\b[^,\]}]*", rest)):
        whole = value + digits[0]
    else:
        return None
    return f"the comma would cut {quoted(whole)} in two; type {in_quotes(whole)}, with the quotes"


def unreadable(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, int, str]:
    """The line and column, from 0, that the user has to change, and the message."""
    problem = error.problem or ""
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    unfinished = re.search("quoted scalar|flow|simple key", error.context or "")
    mark = marks[-1] if unfinished else marks[0]
    number = min(mark.line, len(lines) - 1)
    for tabbed in (min(marks[0].line, len(lines) - 1), number):
        if re.match(r"[ -]*\t", lines[tabbed]):
            return tabbed, 0, "this line is indented with a tab; use spaces instead"
    line = lines[number]
    above = next(
        (i for i in range(number - 1, -1, -1) if lines[i].strip()[:1] not in ("", "#")), number
    )
    if (
        "mapping values" in problem
        and line.count(": ") + line.endswith(":") == 1
        and above != number
    ):
        if missing := _missing_space(lines[above]):
            return above, 0, missing
        fix = "line it up with its neighbours, or if it continues the text above, put that text in quotes"
        return (
            number,
            0,
            f"{quoted(line)} is indented under a line that already has its value; {fix}",
        )
    return number, mark.column, _about_line(line, problem, error.context or "")


def _missing_space(line: str) -> str | None:
    if ": " not in line and (match := re.fullmatch(r"\s*([\w ()-]+)[:：](\S.*)", line)):
        return f"a space is missing after the colon; type {match[1]}: {match[2]}"
    return None


def _about_line(line: str, problem: str, context: str) -> str:
    match = _KEY_AND_VALUE.fullmatch(line.rstrip())
    value = match[3] if match else ""
    if "nesting" in problem:
        return f"this is nested past the limit of {limits.NESTING} levels"
    if "mapping values" in problem:
        return f"a second colon on a line is read as a new key; type {retyped(line)}"
    if re.match(r"\s*-[^\W\d]|\s*[*–—•] ", line):
        return f"an entry starts with a plain dash and a space; type - {line.strip()[1:].strip()}"
    if "escape" in problem or "hexdecimal" in problem:
        return (
            "a backslash has a meaning of its own inside double quotes; use 'single quotes' instead"
        )
    if "quoted scalar" in context:
        return f"a quotation mark opens here and never closes; close it, or type {retyped(line)}"
    if "flow" in context:
        fix = "close it, and put quotes around any text in it that holds a colon or a bracket"
        return f"the bracket that opens here does not close as YAML expects; {fix}"
    if "simple key" in context:
        return (
            _missing_space(line)
            or f"{quoted(line)} needs a colon after its key, or a dash before it"
        )
    if value[:1] in ("'", '"') and not (
        len(value) > 1 and value.count(value[0]) == 2 and value[-1] == value[0]
    ):
        return f"text that starts with a quotation mark must be in quotes as a whole; type {retyped(line)}"
    closed = value[:1] in "[{" and value.endswith(("]", "}")) and "block" in context
    if (
        value
        and not closed
        and (value[0] in _SPECIAL_START or value.startswith("- ") or value == "-")
    ):
        return f"text that starts with {value[0]} needs quotes; type {retyped(line)}"
    return (
        f"{quoted(line)} does not line up with the lines above; check its indentation and its dash"
    )
