"""What every kind of section does, from its keys in the ruleset to its view on the page."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from functools import partial
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple

from sheetgen.model.formula import Condition, Formula
from sheetgen.model.formula_parser import Lookup
from sheetgen.model.keys import keyed
from sheetgen.model.nodes import Node
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.scale import Prose
from sheetgen.model.text import Names, Number, Text
from sheetgen.rules.character import Character
from sheetgen.rules.computed import Budget, Marked, Purchase
from sheetgen.rules.game import Game
from sheetgen.rules.grant_keys import Option
from sheetgen.rules.sections.view import Form, View, ViewContext
from sheetgen.rules.state import CharacterState

if TYPE_CHECKING:
    from sheetgen.rules.form import SectionForm
    from sheetgen.rules.pregen.draft import Choice
    from sheetgen.rules.pregen.filler import Filler
    from sheetgen.rules.pregen.tables import PregenTables
    from sheetgen.rules.starter import CharacterDefinitions, SectionSchema, Starter


class Area(Enum):
    """Where a section stands on a sheet whose ruleset does not place it."""

    INTRO = auto()
    FACTS = auto()
    TOP = auto()
    LEFT = auto()
    UPPER_RIGHT = auto()
    RIGHT = auto()
    SHORTER_COLUMN = auto()
    BOTTOM = auto()
    NOWHERE = auto()


class Placement(NamedTuple):
    area: Area
    #: Roughly, in lines.
    height: int = 5
    #: Whether spare room becomes its ruled lines, so that it suits the last row.
    can_grow: bool = True


#: What a query makes of some numbers. Of none, each makes 0.
TOTALS: dict[str, Callable[[list[Any]], Number]] = {
    "sum": sum,
    "highest": partial(max, default=0),
    "lowest": partial(min, default=0),
}


class Query(NamedTuple):
    """What a formula asks of a section, as in `sum(Gear: Weight)`."""

    #: What stands in the brackets, as the ruleset spells it.
    spelling: str
    value: Callable[[CharacterState], Number]


class NowForm(NamedTuple):
    """How a section is typed under `now`, for the schema and for a sheet that hands it back."""

    #: How many boxes are left, or are marked; the marked ones by name; lines; a counter.
    shape: Literal["left", "marked", "list", "texts", "count"]
    #: For a list, what is typed for each `Tick.key` that is not typed as it is.
    names: Mapping[str, str] = MappingProxyType({})


@keyed
class Section:
    """A kind adds its keys as attributes. Of the methods, it needs only `compute` and `view`."""

    #: The top-level key of the ruleset that it stands under, and what a message calls one.
    HEADING: ClassVar[str] = ""
    NOUN: ClassVar[str]
    #: Among kinds that share a heading, the key that tells this one from the others.
    KEY: ClassVar[str] = ""
    #: The key of `show --json` that it stands under, if not its heading.
    JSON_KEY: ClassVar[str] = ""
    FORM: ClassVar[Form]
    #: What an editor shows for the keys that this class adds.
    HELP: ClassVar[dict[str, str]] = {
        "hint": "A few words beside the heading.",
        "text": "A line or two printed with it.",
    }

    name: Text
    hint: Prose | None = None
    text: Prose | None = None
    for_npcs: bool = True
    needs: Condition | None = None

    # The ruleset

    def resolve(self, game: Game, problems: Problems) -> None:
        """Binds its formulas and levels, and reports whatever is wrong with its keys."""

    def defined_names(self) -> Iterable[tuple[Text, str]]:
        """The names that nothing else may have, each with what it names."""
        return [(self.name, self.NOUN)]

    def terms(self) -> Iterable[tuple[Text, str]]:
        """Further names that text may refer to, each with what it names."""
        return ()

    def formula_names(self) -> Iterable[Text]:
        """The names that formulas may use for its `number`."""
        return ()

    def formulas(self) -> list[Formula]:
        """The formulas that its `number` is worked out from."""
        return []

    def query(self, game: Game, function: str, subject: Text, detail: Text) -> Query | None:
        """Answers `function(subject: detail)` in a formula, if that is about this section."""
        return None

    def bonus_names(self) -> Iterable[Text]:
        """The names that an `adds` may use for it."""
        return ()

    def choosable(self) -> Names[Any]:
        """The `Option`s that a character picks from."""
        return Names()

    def placement(self) -> Placement:
        """Where it stands if the layout does not say."""
        return Placement(Area.FACTS if self.FORM == "fact" else Area.SHORTER_COLUMN)

    def fits_tiles(self) -> bool:
        """Whether a row of tiles may hold it."""
        return self.FORM == "fact"

    def subheadings(self) -> Iterable[Text]:
        """The headings that it prints under, if its view has `parts`."""
        return ()

    def inner_tracks(self) -> Iterable[Text]:
        """The tracks that print inside it, and so need no place of their own."""
        return ()

    # A character

    def read(self, node: Node, character: Character, problems: Problems) -> None:
        """Takes what a character's file has under its name, usually into `character.typed`."""
        fix = "what should print goes under notes"
        raise input_error(node.place, f"{self.name} is filled in by pencil; {fix}")

    def is_had(self, lookup: Lookup) -> bool:
        """Whether a character with these numbers meets its `needs`."""
        return not self.needs or self.needs.holds(lookup)

    def give(self, things: Names[Prose], character: Character, problems: Problems) -> None:
        """Takes what a choice `gives` under its name, as `read` takes what a file has."""
        raise input_error(
            next(iter(things), self.name).place, f"{self.name} cannot be given; use adds"
        )

    def chosen(self, state: CharacterState) -> Iterable[Option]:
        """The options that the character has picked, whose grants apply. Entries see to theirs."""
        return ()

    def number(self, state: CharacterState, name: Text) -> Number:
        """The value of one of its `formula_names`."""
        raise NotImplementedError

    def budget(self, state: CharacterState) -> Budget | None:
        """What the starting build spends here, if there are points to spend."""
        return None

    def check_start(self, state: CharacterState) -> None:
        """Reports the rules for a new PC that it breaks, and what is still to choose."""

    def compute(self, state: CharacterState) -> Any:
        """Its result after the log of play. Templates see this, so it is plain data."""
        raise NotImplementedError

    def purchases(self, state: CharacterState) -> Iterable[Purchase]:
        """Every single step that the rules allow next, affordable or not."""
        return ()

    # What is marked now. A kind that is marked in play has all three.

    def now_form(self) -> NowForm | None:
        """How it is typed under `now`. None, if it is not marked in play."""
        return None

    def read_now(self, node: Node, state: CharacterState) -> Any:
        """Reads its value under `now` as plain data, and refuses what it has no room for then."""
        raise NotImplementedError

    def marked(self, given: Any, state: CharacterState) -> Marked:
        """The marks for what `read_now` returned. It may have grown or shrunk since."""
        raise NotImplementedError

    # The blank sheet, which has room for any starting character

    def add_most(self, character: Character) -> None:
        """Gives a character the most that it can start with here."""

    def open_picks(self, state: CharacterState) -> Iterable[list[Option]]:
        """The options that this new character may still pick: one at most from each list."""
        return ()

    def has_no_top(self) -> bool:
        """Whether a player writes in numbers that the rules put no limit on."""
        return False

    def compute_blank(self, usual: CharacterState, most: CharacterState) -> Any:
        """Its result for the blank sheet, from a character with the defaults and one with most."""
        return self.compute(usual)

    # Writing characters. Only `new` and `pregen` need these, so their helpers are imported late.

    def schema(self, parts: "CharacterDefinitions") -> "SectionSchema | None":
        """What an editor accepts and offers under its name. None, if no character types it."""
        return None

    def starter(self, game: Game, chosen: list["Choice"]) -> "Starter | None":
        """Its part of a starter file, if any. `chosen` is empty unless a blank would be illegal."""
        return None

    def pregen(self, tables: "PregenTables") -> "Filler[Section]":
        """What fills it in for each random character."""
        from sheetgen.rules.pregen.filler import Filler

        return Filler(self, tables)

    def form(self) -> "SectionForm[Section]":
        """What shows it in the editor and the builder, and makes their changes to it."""
        from sheetgen.rules.form import SectionForm

        return SectionForm(self)

    # Printing

    def view(self, result: Any, context: ViewContext) -> View | None:
        """What every document prints of the result. None leaves the section out."""
        raise NotImplementedError

    def rolls(self, result: Any) -> dict[str, int]:
        """Each thing in it that can be rolled, with what the dice take."""
        return {}

    def as_json(self, result: Any, character: Character) -> object:
        """What `show --json` has under its name. None leaves it out."""
        return None
