"""A track of named lines to write on, such as consequences."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from sheetgen.model.formula import Formula
from sheetgen.model.keys import keyed
from sheetgen.model.problems import Problems
from sheetgen.model.text import Names, Text, format_number
from sheetgen.rules.game import Game
from sheetgen.rules.sections.base import Area, Placement
from sheetgen.rules.sections.track import Track, TrackLine, WrittenLine
from sheetgen.rules.sections.view import Item, View, ViewContext
from sheetgen.rules.state import CharacterState


@keyed
class NamedLine:
    SHORT: ClassVar = "worth"

    name: Text
    worth: int | None = None
    count: Formula | None = None


@dataclass(kw_only=True)
class LinesView(View):
    template: str = "lines"
    lines: Sequence[WrittenLine]


@keyed
class LineTrack(Track):
    KEY: ClassVar = "lines"
    HELP: ClassVar = {"lines": "Lines to write on, in place of boxes."}

    lines: Names[NamedLine]

    @property
    def steps(self) -> Names[NamedLine]:
        return self.lines

    def resolve(self, game: Game, problems: Problems) -> None:
        game.bind((line.count for line in self.lines.values()), problems)

    def placement(self) -> Placement:
        return Placement(Area.UPPER_RIGHT, 2 + len(self.lines))

    def compute(self, state: CharacterState) -> TrackLine:
        lines: list[WrittenLine] = []
        for line in self.lines.values():
            count = line.count.value(state.number) if line.count else 1
            self.check_size(state, len(lines) + count)
            lines += (WrittenLine(line.name, line.worth) for _ in range(count))
        return TrackLine(lines=tuple(lines))

    def view(self, result: TrackLine, context: ViewContext) -> View | None:
        items, seen = [], Counter[str]()
        for name, worth in result.lines:
            # A line goes by its name and not its row, so its text stays put when another is added.
            seen[name] += 1
            key = name if seen[name] == 1 else f"{name} {seen[name]}"
            items.append(Item(name, "" if worth is None else format_number(worth), blank=key))
        return LinesView(items=items, summary="", lines=result.lines) if items else None
