"""All that reaches the terminal goes through here, so that text from a file cannot control it."""

from collections.abc import Iterable, Sequence

import click

from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Problem

_CONTROL = late_pattern("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}


def harmless(text: str) -> str:
    """Returns the text with its control characters spelt out."""
    if text.isprintable():
        return text
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def say(text: str, *, err: bool = False) -> None:
    """Prints a line."""
    click.echo(harmless(text), err=err)


def print_problems(problems: Iterable[Problem]) -> None:
    """Prints each problem on a line of standard error."""
    for place, severity, message in problems:
        coloured = click.style(severity, fg=_COLOURS[severity], bold=True)
        click.echo(f"{_one_line(str(place))}: {coloured}: {_one_line(message)}", err=True)


def _one_line(text: str) -> str:
    return harmless(text.replace("\n", " "))


def counted(count: int, noun: str) -> str:
    """Returns a number with its noun, such as “2 files”."""
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def listed(names: Sequence[object], most: int = 12) -> str:
    """Returns the first names, and how many more there are."""
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(map(str, names[:most])) + more
