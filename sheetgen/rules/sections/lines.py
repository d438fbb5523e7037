"""A track of named lines to write on, such as consequences."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, repeat
from typing import ClassVar, Literal

from sheetgen.model.formula import Formula
from sheetgen.model.keys import keyed
from sheetgen.model.nodes import Items, Node, as_pairs, as_text
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.scale import Prose
from sheetgen.model.text import Names, Text, format_number, one_line, quoted
from sheetgen.rules.computed import Marked
from sheetgen.rules.game import Game
from sheetgen.rules.sections.base import Area, NowForm, Placement
from sheetgen.rules.sections.track import Track, TrackLine, WrittenLine
from sheetgen.rules.sections.view import Item, View, ViewContext
from sheetgen.rules.state import CharacterState


@keyed
class NamedLine:
    SHORT: ClassVar = "worth"

    name: Text
    worth: int | None = None
    count: Formula | None = None
    effect: Prose | None = None


@keyed
class LinesView(View):
    template: str = "lines"
    lines: Sequence[WrittenLine]

    @property
    def rows(self) -> list[list[Item]]:
        """For a grid: the lines of each name."""
        return [list(same) for _, same in groupby(self.items, key=lambda item: item.name)]


@keyed
class LineTrack(Track):
    KEY: ClassVar = "lines"
    HELP: ClassVar = {"lines": "Lines to write on, in place of boxes."}

    lines: Names[NamedLine]
    style: Literal["table", "grid"] = "table"

    @property
    def steps(self) -> Names[NamedLine]:
        return self.lines

    def resolve(self, game: Game, problems: Problems) -> None:
        game.formulas.bind((line.count for line in self.lines.values()), problems)
        self.check_style(self.style, problems)

    def placement(self) -> Placement:
        return Placement(Area.UPPER_RIGHT, 2 + len(self.lines))

    def compute(self, state: CharacterState) -> TrackLine:
        lines: list[WrittenLine] = []
        for line in self.lines.values():
            count = line.count.value(state.number) if line.count else 1
            self.check_size(state, len(lines) + count)
            lines += repeat(WrittenLine(line.name, line.worth), count)
        return TrackLine(lines=tuple(lines))

    def now_form(self) -> NowForm:
        return NowForm("texts")

    def read_now(self, node: Node, state: CharacterState) -> dict[str, str]:
        keys = Names({Text(key): key for key in _by_key(self.compute(state).lines)})
        texts: dict[str, str] = {}
        for name, value in as_pairs(node, self.name, f"{next(iter(self.lines))}: text").items():
            # A list fills the lines that share a name.
            for number, item in enumerate(value if isinstance(value, Items) else [value], 1):
                text = one_line(as_text(item, name))
                key = keys.find(_key(name, number))
                if key is None or key in texts:
                    cause = f"{self.name} has no free line {quoted(_key(name, number))}"
                    known = "; ".join(keys) or "none"
                    raise input_error(name.place, f"{cause}; this character has {known}")
                if text:
                    texts[str(key)] = text
        return texts

    def marked(self, given: dict[str, str], state: CharacterState) -> Marked:
        text = "; ".join(f"{key}: {written}" for key, written in given.items())
        return Marked(given, text, texts=given)

    def view(self, result: TrackLine, context: ViewContext) -> View | None:
        lines = _by_key(result.lines)
        # A line that the character no longer has stays for as long as something is written on it.
        if now := context.character.now.get(self.name):
            lines |= {key: WrittenLine(key, None) for key in now.texts if key not in lines}
        items = []
        for key, (name, worth) in lines.items():
            value, line = "" if worth is None else format_number(worth), self.lines.get(Text(name))
            effect = [context.game.fill(line.effect)] if line and line.effect else []
            items.append(Item(name, value, details=effect, blank=key))
        view = LinesView(items=items, summary="", lines=list(lines.values()))
        if self.style == "grid":
            view.template = "line_grid"
        return view if items else None


def _by_key(lines: Sequence[WrittenLine]) -> dict[str, WrittenLine]:
    """A line goes by its name and not its row, so its text stays put when another is added."""
    keyed_lines, seen = {}, Counter[str]()
    for line in lines:
        seen[line.name] += 1
        keyed_lines[_key(line.name, seen[line.name])] = line
    return keyed_lines


def _key(name: str, number: int) -> str:
    return name if number == 1 else f"{name} {number}"
