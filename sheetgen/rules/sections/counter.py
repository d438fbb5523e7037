"""A counter: points that come and go with no top, such as money."""

from typing import ClassVar

from sheetgen.model.formula import Formula
from sheetgen.model.keys import keyed
from sheetgen.model.nodes import Node, as_text
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.text import format_number, has_sign, whole_number
from sheetgen.rules.character import Character
from sheetgen.rules.computed import Marked
from sheetgen.rules.sections.base import NowForm
from sheetgen.rules.sections.track import CountedTrack, TrackLine
from sheetgen.rules.sections.view import CounterPoints, Item, View, ViewContext
from sheetgen.rules.state import CharacterState


@keyed
class CounterTrack(CountedTrack):
    KEY: ClassVar = "counter"
    JSON_KEY: ClassVar = "counters"
    FORM: ClassVar = "fact"
    HELP: ClassVar = {"counter": "A formula for the points that it starts with, in place of boxes."}

    counter: Formula

    def read(self, node: Node, character: Character, problems: Problems) -> None:
        character.typed[self.name] = whole_number(as_text(node, self.name), self.name, least=0)

    def compute(self, state: CharacterState) -> TrackLine:
        return TrackLine(self.figure(state, format_number(state.number(self.name))))

    def now_form(self) -> NowForm:
        return NowForm("count")

    def read_now(self, node: Node, state: CharacterState) -> int:
        typed = as_text(node, self.name)
        if not has_sign(typed):
            return whole_number(typed, self.name, least=0)
        before = state.now.get(self.name)
        in_hand = int(before.value if before else state.number(self.name))
        points = in_hand + whole_number(typed, self.name)
        if points < 0:
            cause = f"{self.name} cannot change by {typed}, with only {in_hand} in hand"
            raise input_error(typed.place, f"{cause}; type what is left, such as 0")
        return points

    def marked(self, given: int, state: CharacterState) -> Marked:
        return Marked(given, format_number(given))

    def view(self, result: TrackLine, context: ViewContext) -> View:
        start, now = result.size, context.character.now.get(self.name)
        assert start is not None
        if context.blank:
            formula = context.game.formulas.with_numbers(start.formula)
            hint = "" if formula == "0" else context.game.word("starts at", level=formula)
            return View(template="counter", items=[Item(self.name)], hint=hint, summary="")
        count = CounterPoints(now.value, now.stamp) if now else CounterPoints(int(start.value or 0))
        text = now.text if now else start.starred
        # The working is that of the start, and would not add up to what is in hand.
        working = "" if now else start.explanation
        item = Item(self.name, text, working=working, tally=count)
        return View(template="counter", items=[item], summary=text)

    def as_json(self, result: TrackLine, character: Character) -> object:
        return result.size and result.size.value
