"""A table or a chart as templates get it, and the fenced block that asks for one."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sheetgen.markdown.braces import listed
from sheetgen.markdown.scope import Scope
from sheetgen.model import limits
from sheetgen.model.scale import Scale
from sheetgen.model.text import fold, format_number, quoted, signed

Kind = Literal["name", "text", "number", "left", "center", "right"]
#: The darkest tint of a cell. markdown.css has a class for each.
HEATS = 8


class Cell(NamedTuple):
    text: str
    heat: int = 0


@dataclass
class Table:
    title: str
    head: list[str]
    kinds: list[Kind]
    #: The last cell of a short row spans the rest; alone, it heads a group.
    rows: list[list[str | Cell]] = field(default_factory=list)
    #: What the columns after the first have in common.
    over: str = ""

    def without_empty_columns(self) -> "Table":
        full = [row for row in self.rows if len(row) == len(self.head)]
        return self.only(
            [
                index
                for index in range(len(self.head))
                if not index or any(row[index] for row in full)
            ]
        )

    def only(self, kept: list[int]) -> "Table":
        rows = [[row[index] for index in kept] if len(row) > 1 else row for row in self.rows]
        return Table(
            self.title, [self.head[i] for i in kept], [self.kinds[i] for i in kept], rows, self.over
        )


class Bar(NamedTuple):
    label: str
    text: str
    #: From 0 to 1.
    height: float


@dataclass
class Chart:
    title: str
    bars: list[Bar]


class Request:
    """The settings of one fenced block. `finish` refuses those that nothing asked for."""

    def __init__(self, scope: Scope, body: str, room: int) -> None:
        self.scope, self.game, self.room = scope, scope.game, room
        self._settings: dict[str, tuple[str, Scope]] = {}
        self._asked: list[str] = []
        for offset, line in enumerate(body.split("\n"), 1):
            if line.strip():
                key, colon, value = line.partition(":")
                here = scope.at(scope.place._replace(line=scope.place.line + offset, column=1))
                if not colon:
                    raise here.input_error(
                        f"a line here is a setting, like “title: Weapons”, not {quoted(line)}"
                    )
                if fold(key) in self._settings:
                    raise here.input_error(f"{key.strip()} is given twice; keep one")
                self._settings[fold(key)] = value.strip(), here

    def get(self, key: str) -> tuple[str, Scope]:
        self._asked.append(key)
        return self._settings.get(key, ("", self.scope))

    def finish(self) -> None:
        for key, (_, scope) in self._settings.items():
            if key not in self._asked:
                raise scope.unknown("setting of this block called", key, dict.fromkeys(self._asked))

    def chosen(
        self, key: str, known: Iterable[str], default: Iterable[str] | None = None
    ) -> list[str]:
        """Some of `known`, in the typed order. Inherited text does without those that are gone."""
        (typed, scope), spellings = self.get(key), {fold(name): name for name in known}
        if not typed:
            return list(spellings.values() if default is None else default)
        names = [] if fold(typed) == "none" else [scope.name(name) for name in listed(typed)]
        for name in names:
            if fold(name) not in spellings and not scope.inherited:
                raise scope.unknown("such thing here as", name, spellings.values())
        return [spellings[fold(name)] for name in names if fold(name) in spellings]

    def levels(self, key: str, default: Sequence[int]) -> tuple[list[int], Scale]:
        """`Poor to Great`, or a list, with the scale whose names it uses: an empty one for plain numbers."""
        typed, scope = self.get(key)
        if not typed:
            return list(default), self.game.ladder
        ends = (
            [scope.number(end) for end in re.split(r"\s+to\s+", typed, maxsplit=1)]
            if "," not in typed
            else []
        )
        step = -1 if ends and ends[0] > ends[-1] else 1
        levels = (
            range(ends[0], ends[-1] + step, step)
            if ends
            else [scope.number(one) for one in listed(typed)]
        )
        if not 0 < len(levels) <= limits.LEVELS:
            raise scope.input_error(f"{key} takes from 1 to {limits.LEVELS} levels, like “0 to 4”")
        is_named = any(letter.isalpha() for letter in re.sub(r"\bto\b", "", typed))
        return list(levels), scope.scale_of(typed) if is_named else Scale()

    def labels(self, *default: str) -> list[str]:
        typed, scope = self.get("labels")
        own = [scope.renamed(label.replace("[[", "").replace("]]", "")) for label in listed(typed)]
        return [*own, *default[len(own) :]][: len(default)]

    def column_heads(self, levels: list[int], scale: Scale) -> list[str]:
        """Names where they fit across the page, and numbers where they do not."""
        names = [scale.name(level) for level in levels]
        longest = max(len(word) for name in names for word in name.split(" "))
        fits = scale and (longest + 1.5) * len(levels) + 12 <= self.room
        return names if fits else [self.number(level) for level in levels]

    def number(self, level: int) -> str:
        dice = self.game.rules.dice.roll
        return (
            signed(level) if self.game.ladder or (dice and dice.centred) else format_number(level)
        )

    def row_head(self, level: int, scale: Scale) -> str:
        return f"{scale.name(level)}\u00a0{signed(level)}" if scale else self.number(level)
