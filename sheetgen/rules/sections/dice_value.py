"""A value that is dice, such as a hit die."""

from typing import TYPE_CHECKING, ClassVar

from sheetgen.model.keys import keyed
from sheetgen.model.nodes import Node, as_text
from sheetgen.model.problems import Problems
from sheetgen.model.scale import Prose
from sheetgen.model.text import Text, fold
from sheetgen.rules.character import Character
from sheetgen.rules.dice.expression import DiceFormula, DiceInputs, DiceStep
from sheetgen.rules.dice.handfuls import DiceRoll
from sheetgen.rules.game import Game
from sheetgen.rules.sections.base import Area, Placement, Section
from sheetgen.rules.sections.derived import Figure
from sheetgen.rules.sections.view import Item, TextView, View, ViewContext
from sheetgen.rules.state import CharacterState
from sheetgen.rules.tables.lookups import dice_lookup

if TYPE_CHECKING:
    from sheetgen.rules.starter import CharacterDefinitions, SectionSchema


@keyed
class DiceValue(Section):
    HEADING: ClassVar = "values"
    NOUN: ClassVar = "value"
    KEY: ClassVar = "dice"
    FORM: ClassVar = "fact"
    HELP: ClassVar = {"dice": "Dice in the place of a formula, such as d8 + Strength."}

    dice: DiceFormula
    format: Prose | None = None
    hidden: bool = False

    def resolve(self, game: Game, problems: Problems) -> None:
        _bound(self.dice, game)

    def placement(self) -> Placement:
        return Placement(Area.NOWHERE if self.hidden else Area.FACTS)

    def read(self, node: Node, character: Character, problems: Problems) -> None:
        text = as_text(node, fold(self.name))
        character.typed[self.name] = _bound(DiceFormula(text, text.place), character.game)

    def throw(self, state: CharacterState) -> DiceRoll:
        """This character's dice."""
        dice: DiceFormula = state.character.typed.get(self.name, self.dice)
        return dice.throw(DiceInputs(state.number, state))

    def compute(self, state: CharacterState) -> Figure:
        throw, by_hand = self.throw(state), self.name in state.character.typed
        if by_hand:
            state.by_hand.append(self.name)
        text = state.game.format(self.format, throw.text)
        usual = self.dice.throw(DiceInputs(state.number, state))
        working = f"{self.dice.printed} = {usual.text}"
        return Figure(throw.text, text, self.dice.printed, working, by_hand, dice=throw)

    def schema(self, parts: "CharacterDefinitions") -> "SectionSchema":
        return parts.override(parts.text, self.dice)

    def view(self, result: Figure, context: ViewContext) -> View | None:
        if self.hidden and not result.overridden:
            return None
        is_unknown = context.blank and not self.dice.is_fixed
        text, dice = ("", None) if is_unknown else (result.starred, result.dice)
        item = Item(self.name, text, dice=dice, working=result.explanation)
        hint = "" if self.dice.is_fixed else context.game.formulas.with_numbers(result.formula)
        return TextView(value=text, items=[item], hint=hint, ruled=0 if text else 1, summary=text)

    def as_json(self, result: Figure, character: Character) -> object:
        return result.value


def _bound(dice: DiceFormula, game: Game) -> DiceFormula:
    """A value's dice name no other value's, so they cannot go round in a circle."""
    return dice.bind(game.formulas.vocabulary, lambda text: dice_lookup(game, text))


def dice_named(game: Game, text: Text) -> DiceStep | None:
    """The step for a value that is dice, or for a table's cell that is."""
    value = game.sections.find(text)
    if isinstance(value, DiceValue):
        return lambda inputs: value.throw(inputs.state) if inputs.state else DiceRoll("")
    return dice_lookup(game, text)
