"""What is wrong with a file, and where."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


class Place(NamedTuple):
    """A position in a file, counted from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


NOWHERE = Place("sheetgen")


class Problem(NamedTuple):
    """One message about a file."""

    place: Place
    severity: Severity
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.severity}: {self.message}"


class InputError(Exception):
    """The user's files cannot be used; `problems` says why."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def input_error(place: Place, message: str) -> InputError:
    """An InputError with one problem, ready to raise."""
    return InputError(Problem(place, "error", message))


class Problems(list[Problem]):
    """Collects problems. `with problems:` records an InputError and carries on after the block."""

    def error(self, place: Place, message: str) -> None:
        """Adds a problem that stops its document."""
        self.append(Problem(place, "error", message))

    def warning(self, place: Place, message: str) -> None:
        """Adds a problem that lets its document print, and fails `check`."""
        self.append(Problem(place, "warning", message))

    def note(self, place: Place, message: str) -> None:
        """Adds a problem that stops nothing."""
        self.append(Problem(place, "note", message))

    @property
    def has_errors(self) -> bool:
        """Whether any problem is an error."""
        return any(problem.severity == "error" for problem in self)

    def raise_errors(self) -> None:
        """Raises all the problems as one InputError, if any is an error."""
        if self.has_errors:
            raise InputError(*self)

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, InputError):
            self.extend(error.problems)
        return isinstance(error, InputError)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each problem once, by file and line."""
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.place)
