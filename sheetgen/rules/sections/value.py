"""A value: a number that a formula works out."""

from dataclasses import field
from typing import TYPE_CHECKING, Annotated, ClassVar

from sheetgen.model.formula import Formula
from sheetgen.model.keys import DERIVED, keyed
from sheetgen.model.nodes import Node, as_text
from sheetgen.model.problems import Problems
from sheetgen.model.rounding import for_json
from sheetgen.model.scale import Prose, Scale
from sheetgen.model.text import Text, fold, format_number
from sheetgen.rules.character import Character
from sheetgen.rules.game import Game
from sheetgen.rules.sections.base import Area, Placement
from sheetgen.rules.sections.derived import Derived, Figure
from sheetgen.rules.sections.view import Item, TextView, View, ViewContext, formula_hint
from sheetgen.rules.state import CharacterState

if TYPE_CHECKING:
    from sheetgen.rules.starter import CharacterDefinitions, SectionSchema


@keyed
class Value(Derived):
    HEADING: ClassVar = "values"
    NOUN: ClassVar = "value"
    FORM: ClassVar = "fact"
    KEY: ClassVar = "formula"
    SHORT: ClassVar = "formula"
    HELP: ClassVar = {"scale": "The ladder that names its levels; plain numbers without one."}

    formula: Formula
    scale: Text | None = None
    format: Prose | None = None
    roll: bool = False
    hidden: bool = False
    ladder: Annotated[Scale, DERIVED] = field(default_factory=Scale)

    def resolve(self, game: Game, problems: Problems) -> None:
        super().resolve(game, problems)
        self.ladder = game.scale_named(self.scale)

    def placement(self) -> Placement:
        return Placement(Area.NOWHERE if self.hidden else Area.FACTS)

    def read(self, node: Node, character: Character, problems: Problems) -> None:
        character.typed[self.name] = self.ladder.level(as_text(node, fold(self.name)))

    @property
    def is_whole(self) -> bool:
        return self.roll or bool(self.scale)

    def compute(self, state: CharacterState) -> Figure:
        number = state.number(self.name)
        whole = int(number)
        numeral = state.game.rules.dice.way.rating(whole) if self.roll else format_number(number)
        text = state.game.format(self.format, self.ladder.name(whole) or numeral)
        return self.figure(state, text)._replace(roll=whole if self.roll else None)

    def schema(self, parts: "CharacterDefinitions") -> "SectionSchema":
        return parts.override(parts.level(self.ladder), self.formula)

    def view(self, result: Figure, context: ViewContext) -> View | None:
        if self.hidden and not result.overridden:
            return None
        text = "" if context.blank else result.starred
        item = Item(self.name, text, roll=result.roll, working=result.explanation)
        return TextView(
            value=text,
            items=[item],
            hint=formula_hint(context.game, result.formula),
            ruled=0 if text else 1,
            summary=text,
        )

    def rolls(self, result: Figure) -> dict[str, int]:
        return {} if result.roll is None or self.hidden else {self.name: result.roll}

    def as_json(self, result: Figure, character: Character) -> object:
        name = self.ladder.name(result.value) if isinstance(result.value, int) else ""
        return name or for_json(result.value)
