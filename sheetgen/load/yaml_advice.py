"""Says in a player's words why YAML could not be read, and what to type instead."""

import re

import yaml

from sheetgen.model import limits
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Place, Problem, input_error
from sheetgen.model.text import quoted

CONTROL = late_pattern("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
BACKSLASH = "a backslash has a meaning of its own inside double quotes; use 'single quotes' instead"
TOO_DEEP = f"this is nested past the limit of {limits.NESTING} levels"

#: The dashes and the key with which a line starts.
_BEFORE_VALUE = late_pattern(r"""(- +)*(([^\s:"'\[{][^:]*|"[^"]*"): +)?""")
_SPECIAL_START = late_pattern(r"[*&!@`%|>\[\]{},?]|-( |$)")
_BADLY_QUOTED = late_pattern(r"""(?!"[^"]*"$|'[^']*'$)["']""")
_FENCE = late_pattern("\n(```|~~~)")


def in_quotes(text: str) -> str:
    """The text as YAML, in the kind of quotes that leaves it as it is."""
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def retyped(line: str) -> str:
    """The line with its value in quotes."""
    typed = line.strip()[:300]
    value = _value_of(typed)
    return typed.removesuffix(value) + in_quotes(value)


def needs_dash(line: str) -> str:
    """The message for an entry that starts with a bullet, or with a dash and no space."""
    return f"an entry starts with a plain dash and a space; type - {line.strip()[1:].strip()}"


def refuse_other_formats(text: str, file: str) -> None:
    """Raises InputError for a file that is not plain YAML."""

    def place_of(match: re.Match[str]) -> Place:
        return Place(file, text.count("\n", 0, match.start()) + 1)

    if control := CONTROL.search(text):
        raise input_error(
            place_of(control),
            f"this line holds an invisible control character (U+{ord(control[0]):04X}); "
            "retype the line, and save the file as plain text in UTF-8",
        )
    if text.startswith("{\\rtf"):
        raise input_error(
            Place(file),
            "this file is rich text; save it as plain text (in TextEdit: Make Plain Text)",
        )
    if fence := _FENCE.search(f"\n{text}"):
        raise input_error(
            place_of(fence), "this line is a pasted code fence; delete it, and its twin"
        )


def unreadable(error: yaml.MarkedYAMLError, lines: list[str], start: Place) -> Problem:
    """Turns one of PyYAML's errors into advice, at the line that the user has to change."""

    def advice_at(line: int, column: int, message: str) -> Problem:
        return Problem(Place(start.file, start.line + line, column + 1), "error", message)

    problem, context = error.problem or "", error.context or ""
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    # What was opened and never closed is mended where it opens.
    mark = marks[-1] if re.search("quoted scalar|flow|simple key", context) else marks[0]
    number = min(mark.line, len(lines) - 1)
    for tabbed in (min(marks[0].line, len(lines) - 1), number):
        if re.match(r"[ -]*\t", lines[tabbed]):
            return advice_at(tabbed, 0, "this line is indented with a tab; use spaces instead")
    line = lines[number]
    above = [index for index in range(number) if re.match(r"\s*[^\s#]", lines[index])]
    has_one_key = len(re.findall(": |:$", line)) == 1
    if not ("mapping values" in problem and has_one_key and above):
        return advice_at(number, mark.column, _about_line(line, problem, context))
    if missing := _missing_space(lines[above[-1]]):
        return advice_at(above[-1], 0, missing)
    return advice_at(
        number,
        0,
        f"{quoted(line)} is indented under a line that already has its value; line it up with "
        "its neighbours, or if it continues the text above, put that text in quotes",
    )


def _value_of(line: str) -> str:
    return _BEFORE_VALUE.sub("", line.strip(), count=1)


def _missing_space(line: str) -> str | None:
    if ": " not in line and (match := re.fullmatch(r"\s*([\w ()-]+)[:：](\S.*)", line)):
        return f"a space is missing after the colon; type {match[1]}: {match[2]}"
    return None


def _about_line(line: str, problem: str, context: str) -> str:
    """The first cause that fits, by PyYAML's own words for the problem and for its context."""
    value, fix = _value_of(line), f"type {retyped(line)}"
    is_closed = value.startswith(("[", "{")) and value.endswith(("]", "}")) and "block" in context
    causes = [
        ("nesting" in problem, TOO_DEEP),
        ("mapping values" in problem, f"a second colon on a line is read as a new key; {fix}"),
        (re.match(r"\s*-[^\W\d]|\s*[*–—•] ", line), needs_dash(line)),
        (re.search("escape|hexdecimal", problem), BACKSLASH),
        (
            "quoted scalar" in context,
            f"a quotation mark opens here and never closes; close it, or {fix}",
        ),
        (
            "flow" in context,
            "the bracket that opens here does not close as YAML expects; "
            "close it, and put quotes around any text in it that holds a colon or a bracket",
        ),
        (
            "simple key" in context,
            _missing_space(line)
            or f"{quoted(line)} needs a colon after its key, or a dash before it",
        ),
        (
            _BADLY_QUOTED.match(value),
            f"text that starts with a quotation mark must be in quotes as a whole; {fix}",
        ),
        (
            _SPECIAL_START.match(value) and not is_closed,
            f"text that starts with {value[:1]} needs quotes; {fix}",
        ),
    ]
    cause = f"{quoted(line)} does not line up with the lines above"
    otherwise = f"{cause}; check its indentation and its dash"
    return next((message for fits, message in causes if fits), otherwise)
