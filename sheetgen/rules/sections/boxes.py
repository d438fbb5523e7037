"""A track of boxes to cross off, with states for how many are left."""

import math
from collections.abc import Callable, Iterable
from dataclasses import field
from fractions import Fraction
from functools import cache, cached_property
from itertools import groupby
from typing import ClassVar, Literal, NamedTuple

from sheetgen.model import limits
from sheetgen.model.formula import Condition, Formula
from sheetgen.model.keys import keyed
from sheetgen.model.nodes import Items, Node, as_text
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.scale import Prose
from sheetgen.model.text import (
    Names,
    Number,
    Text,
    has_sign,
    parse_number,
    quoted,
    signed,
    whole_number,
)
from sheetgen.rules.character import Character
from sheetgen.rules.computed import Marked
from sheetgen.rules.game import Game
from sheetgen.rules.most import with_most
from sheetgen.rules.now import GivenNow
from sheetgen.rules.sections.base import Area, NowForm, Placement
from sheetgen.rules.sections.box_runs import BoxesView, BoxRun, in_fives
from sheetgen.rules.sections.track import CountedTrack, TrackBox, TrackLine, check_clock
from sheetgen.rules.sections.view import (
    Item,
    TextView,
    Tick,
    Tile,
    View,
    ViewContext,
    formula_hint,
    initials,
)
from sheetgen.rules.state import CharacterState


@keyed
class TrackState:
    SHORT: ClassVar = "left"

    name: Text
    #: The count that it holds from. Either key says it: the track's `fills` says what is counted.
    left: int | None = None
    marked: int | None = None
    effect: Prose | None = None
    penalty: int = 0

    @property
    def least(self) -> int:
        """The count that it holds from."""
        return self.marked or self.left or 0


class BoxCount(NamedTuple):
    """A number under `now`, and how many boxes the track had when it was given."""

    number: int
    size: int


@keyed
class BoxTrack(CountedTrack):
    KEY: ClassVar = "boxes"
    SHORT: ClassVar = "boxes"
    HELP: ClassVar = {
        "boxes": "A formula for the number of boxes.",
        "states": "Names for how many boxes are left.",
    }

    boxes: Formula
    style: Literal["boxes", "max and now", "clock"] = "boxes"
    blanks: tuple[Prose, ...] = ()
    shape: Literal["square", "round"] = "square"
    numbered: bool = False
    fills: bool = False
    empty_when: Condition | None = None
    states: Names[TrackState] = field(default_factory=Names)
    full_is_best: bool = False
    blank_hint: Prose | None = None

    @property
    def steps(self) -> Names[TrackState]:
        return self.states

    @cached_property
    def best_first(self) -> list[TrackState]:
        """Its states, from the best to the worst."""
        return sorted(self.states.values(), key=lambda state: state.least, reverse=not self.fills)

    def resolve(self, game: Game, problems: Problems) -> None:
        super().resolve(game, problems)
        game.formulas.bind([self.empty_when], problems)
        self.check_style(self.style, problems)
        if self.blanks and self.style != "max and now":
            message = "blanks stand beside a number; add “style: max and now”"
            problems.error(self.blanks[0].place, message)
        for name, state in self.states.items():
            if state.left is None and (state.marked is None or not self.fills):
                key = "marked" if self.fills else "left"
                problems.error(name.place, f"{name} needs “{key}: …”")

    def terms(self) -> Iterable[tuple[Text, str]]:
        return [(name, "state") for name in self.states]

    def placement(self) -> Placement:
        return Placement(Area.UPPER_RIGHT, 4)

    def fits_tiles(self) -> bool:
        return self.style != "boxes"

    def read(self, node: Node, character: Character, problems: Problems) -> None:
        text = as_text(node, self.name)
        character.typed[self.name] = whole_number(text, self.name, 0, limits.BOXES)

    def compute(self, state: CharacterState) -> TrackLine:
        size = int(state.number(self.name))
        self.check_size(state, size)
        if self.style == "clock":
            check_clock(self.name, size, self.name.place)
        if self.empty_when and self.empty_when.holds(state.number):
            state.now[self.name] = GivenNow(BoxCount(0, size), "forced")
        boxes, full = self._boxes_for(size, self.factor(state) or 1)
        return TrackLine(self.figure(state, str(size)), boxes, full)

    @cached_property
    def _boxes_for(self) -> Callable[[int, Number], tuple[tuple[TrackBox, ...], TrackBox]]:
        """The characters of a batch have few sizes between them."""
        return cache(self._boxes)

    def _boxes(self, size: int, factor: Number) -> tuple[tuple[TrackBox, ...], TrackBox]:
        """The boxes, and the state in which none is crossed off."""
        full = self._box(size, size, factor)
        if self.full_is_best and self.states:
            full = TrackBox(size, self.best_first[0].name, self.best_first[0].penalty)
        return tuple(self._box(left, size, factor) for left in reversed(range(size))), full

    def state_at(self, count: int) -> TrackState:
        """The state with that many boxes left, or marked in a track that fills."""
        falling = self.best_first[::-1] if self.fills else self.best_first
        return next((state for state in falling if state.least <= count), falling[-1])

    def _box(self, left: int, size: int, factor: Number) -> TrackBox:
        if not self.states:
            return TrackBox(left)
        count = size - left if self.fills else left
        state = self.state_at(count if factor == 1 else math.ceil(Fraction(count, factor)))
        return TrackBox(left, state.name, state.penalty)

    def compute_blank(self, usual: CharacterState, most: CharacterState) -> TrackLine:
        # A track that only some choices open is left to their own blank sheets.
        if self.style != "max and now" and most.number(self.name):
            most = with_most(most, lambda state: state.number(self.name))
        longest = max(self.compute(usual), self.compute(most), key=lambda line: len(line.boxes))
        sources = usual.game.formulas.sources_of(self)
        return longest._replace(open_ended=any(source.has_no_top() for source in sources))

    def now_form(self) -> NowForm:
        if self.numbered:
            return NowForm("list")
        return NowForm("marked" if self.fills else "left")

    def read_now(self, node: Node, state: CharacterState) -> BoxCount | list[int]:
        size = int(state.number(self.name))
        if self.numbered and isinstance(node, Items):
            return sorted({self._up_to(size, item, 1, "a box’s number") for item in node})
        if not node:
            return BoxCount(0 if self.fills else size, size)
        meaning = "how many are marked" if self.fills else "how many are left"
        return BoxCount(self._up_to(size, node, 0, meaning), size)

    def _up_to(self, size: int, node: Node, least: int, meaning: str) -> int:
        number = parse_number(node) if isinstance(node, Text) and not has_sign(node) else None
        if isinstance(number, int) and least <= number <= size:
            return number
        found = f", not {quoted(node)}" if isinstance(node, Text) else ""
        allowed = f"takes {meaning}, from {least} to {size}{found}"
        message = allowed if size else "has no boxes for this character; delete it from now"
        raise input_error(node.place, f"{self.name} {message}")

    def marked(self, given: BoxCount | list[int], state: CharacterState) -> Marked:
        size, word = int(state.number(self.name)), state.game.word
        if isinstance(given, list):
            numbers = [number for number in given if number <= size]
            keys = tuple(map(str, numbers))
            listed = ", ".join(f"#{key}" for key in keys)
            return Marked(numbers, word("now boxes", boxes=listed) if keys else "", keys)
        # The number holds as far as there is room, and an untouched track stays untouched.
        is_untouched = not self.fills and given.number == given.size
        number = size if is_untouched else min(given.number, size)
        crossed = number if self.fills else size - number
        text = word("now marked" if self.fills else "now left", count=number, size=size)
        return Marked(number, text if crossed else "", tuple(map(str, range(1, crossed + 1))))

    def view(self, result: TrackLine, context: ViewContext) -> View | None:
        game, size = context.game, result.size
        assert size is not None
        # One number explains nothing, and one name only where the boxes are still to be counted.
        formula = formula_hint(game, size.formula)
        is_telling = context.blank and formula in game.traits
        hints = [formula] if is_telling or any(sign in formula for sign in "+−×÷") else []
        has_blank = result.open_ended and self.style == "max and now"
        if not (result.boxes or size.overridden or has_blank):
            return TextView(value="", hint="".join(hints), ruled=2) if result.open_ended else None
        counts_down = self.style == "boxes" and not (self.numbered or self.fills)
        if self.states and counts_down:
            hints.append(game.word("boxes count down"))
        if context.blank and self.blank_hint:
            hints.append(game.fill(self.blank_hint))
        shows_size = (len(result.boxes) > 1 or size.overridden) and counts_down
        runs = self._runs(result)
        letters = initials(list(dict.fromkeys(run.label for run in runs if run.label)))
        ticks = [
            Tick(
                str(len(result.boxes) - box.left),
                # Beside the track's size, numbers that count down would read as other sizes.
                number if self.numbered else letters.get(run.label, ""),
                run.label,
                penalty=box.penalty,
            )
            for run in runs
            for number, box in run.boxes
        ]
        view = BoxesView(
            title=f"{self.name} {size.starred}" if shows_size and not context.blank else "",
            hint=" · ".join(hints),
            ruled=1 if result.open_ended else 0,
            items=[Item(self.name, size.starred, working=size.explanation, ticks=ticks)],
            summary="" if self.fills else size.starred,
            legend=[] if self.numbered else [(letter, state) for state, letter in letters.items()],
            shape=self.shape,
            runs=runs,
            full=result.full,
            states=[
                (name, game.fill(state.effect) or signed(state.penalty))
                for name, state in self.states.items()
                if state.effect or state.penalty
            ],
        )
        if self.style != "boxes":
            view.template, view.ruled = "tile_row", 0
            view.hint = view.hint if context.blank else ""
            view.as_tiles = [self._tile(view.items[0], context)]
        return view

    def _tile(self, item: Item, context: ViewContext) -> Tile:
        if self.style == "clock":
            return Tile(self.name, ticks=item.ticks)
        blanks = [context.game.word("tile now"), *map(context.game.fill, self.blanks)]
        now = context.character.now.get(self.name)
        written = {str(self.name): str(now.value)} if now else {}
        return Tile(self.name, "" if context.blank else item.value, blanks=blanks, now=written)

    def _runs(self, line: TrackLine) -> list[BoxRun]:
        best = self.best_first[0].name if self.states else ""
        runs = []
        for state, group in groupby(line.boxes, key=lambda box: box.state):
            boxes = [(self._box_number(line, box), box) for box in group]
            runs += in_fives("" if state == best else state, boxes)
        return runs

    def _box_number(self, line: TrackLine, box: TrackBox) -> str:
        if self.numbered:
            return str(len(line.boxes) - box.left)
        return str(box.left) if self.states and not self.fills else ""

    def as_json(self, result: TrackLine, character: Character) -> object:
        return len(result.boxes) or None
