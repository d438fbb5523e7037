"""Blocks that a sheet's layout may name besides the ruleset's sections. No character types them."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from sheetgen.model.keys import keyed
from sheetgen.model.scale import Scale
from sheetgen.model.text import Text, format_number
from sheetgen.model.widths import even_slices
from sheetgen.rules.dice import THE_ROLL
from sheetgen.rules.sections.base import Section
from sheetgen.rules.sections.box_runs import BoxesView, in_fives
from sheetgen.rules.sections.track import TrackBox
from sheetgen.rules.sections.view import CounterPoints, Item, View, ViewContext
from sheetgen.rules.state import CharacterState

#: The layout's name for the block that holds `extras` and `notes`.
NOTES = Text("Notes")
_LETTERS_IN_A_RUNG = 10.5
_LETTERS_IN_AN_OUTCOME = 9


@keyed
class Currency(Section):
    """What is earned and spent: a fact in the heading, or boxes among the rows."""

    NOUN: ClassVar = "currency"
    FORM: ClassVar = "fact"

    boxes: int

    def formula_names(self) -> Iterable[Text]:
        return [self.name]

    def number(self, state: CharacterState, name: Text) -> int:
        return state.unspent

    def view(self, result: None, context: ViewContext) -> View | None:
        unspent, advancement = context.character.unspent, context.game.rules.advancement
        if not unspent and advancement and advancement.experience:
            return None
        count = max(self.boxes, min(unspent, 4 * self.boxes))
        boxes = [(str(n) if n <= unspent else "", TrackBox(count - n)) for n in range(1, count + 1)]
        text = context.game.word("to spend", count=format_number(unspent)) if unspent else ""
        points = CounterPoints(unspent, f"{unspent} {context.character.turnover}")
        return BoxesView(
            title=f"{self.name} {format_number(unspent)}" if unspent else "",
            items=[Item(self.name, text, tally=None if context.blank else points)],
            summary=text,
            shape="round",
            runs=in_fives("", boxes),
            full=TrackBox(count),
        )


@keyed
class Notes(Section):
    FORM: ClassVar = "entries"

    def view(self, result: None, context: ViewContext) -> View:
        character = context.character
        title = context.game.word(
            "extras and notes" if character.extras or context.blank else "notes"
        )
        is_empty = not (character.extras or character.notes or character.secret)
        return View(template="notes", title=title, ruled=1 if is_empty else 0)


class LadderRung(NamedTuple):
    number: str
    name: str
    chance: str


@keyed
class LadderView(View):
    template: str = "ladder"
    rows: list[list[LadderRung]]


@keyed
class Ladder(Section):
    """A scale, with the chance of rolling each of its levels."""

    FORM: ClassVar = "levels"

    scale: Scale

    def view(self, result: None, context: ViewContext) -> View:
        game, dice = context.game, context.game.rules.dice
        rungs = [
            LadderRung(
                dice.way.numeral(self.scale, rung.level),
                rung.name,
                dice.way.ladder_chance(rung.level),
            )
            for rung in self.scale.rungs
        ]
        rows = even_slices(len(rungs), int(context.room / _LETTERS_IN_A_RUNG))
        hint = game.word("ladder odds", dice=dice.roll) if rungs[0].chance else ""
        return LadderView(hint=hint, rows=[rungs[row] for row in rows])


@keyed
class OutcomeBlock(Section):
    """The outcomes of a roll, each under what gives it."""

    FORM: ClassVar = "levels"

    def view(self, result: None, context: ViewContext) -> View | None:
        game, outcomes = context.game, context.game.rules.dice.readings[self.name]
        if not outcomes.ranked:
            return None
        rungs = [
            LadderRung(outcomes.rolled_on(rank), each.name, game.fill(each.text).replace("**", ""))
            for rank, each in enumerate(outcomes.ranked)
        ]
        rows = even_slices(len(rungs), int(context.room / _LETTERS_IN_AN_OUTCOME))
        hint = outcomes.way.hint
        if game.rules.dice.explode:
            hint = game.word("test exploding", test=hint)
        return LadderView(
            title=game.word("the roll") if self.name == THE_ROLL else "",
            hint=hint if self.hint is None else "",
            rows=[rungs[row] for row in rows],
        )
