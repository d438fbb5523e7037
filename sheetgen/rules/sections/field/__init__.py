"""A field: one text or number that the player types, such as a class or an age."""

from collections.abc import Iterable
from dataclasses import field
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from sheetgen.model.formula import Formula
from sheetgen.model.keys import DERIVED, keyed
from sheetgen.model.nodes import Node, as_text
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.scale import Amount, Prose, Scale
from sheetgen.model.text import Names, Number, Text, fold, format_number, parse_number, quoted
from sheetgen.rules.character import Character
from sheetgen.rules.game import Game
from sheetgen.rules.grant_keys import Option, option_called
from sheetgen.rules.sections.base import Area, Placement, Section
from sheetgen.rules.sections.view import Item, TextView, View, ViewContext
from sheetgen.rules.state import CharacterState

if TYPE_CHECKING:
    from sheetgen.rules.form import SectionForm
    from sheetgen.rules.pregen.draft import Choice
    from sheetgen.rules.pregen.filler import Filler
    from sheetgen.rules.pregen.tables import PregenTables
    from sheetgen.rules.starter import CharacterDefinitions, SectionSchema, Starter


@keyed
class Field(Section):
    HEADING: ClassVar = "fields"
    NOUN: ClassVar = "field"
    FORM: ClassVar = "fact"
    SHORT: ClassVar = "type"
    HELP: ClassVar = {
        "choices": "The only texts that a new character may have here.",
        "needed": "With yes, leaving it empty gets a note.",
        "optional": "With yes, it prints only when it is filled in.",
        "most words": "The longest that it should be.",
    }

    type: Literal["text", "paragraph", "number", "decimal"] = "text"
    default: Text | None = None
    least: int | None = None
    most: int | None = None
    choices: Names[Option] = field(default_factory=Names)
    open: bool = False
    blank_sheets: bool | None = None
    needed: bool = False
    optional: bool = False
    most_words: int | None = None
    format: Prose | None = None
    #: A number's `default`, bound.
    usual: Annotated[Amount | None, DERIVED] = None

    @property
    def is_number(self) -> bool:
        """Whether formulas may use it."""
        return self.type in ("number", "decimal")

    def resolve(self, game: Game, problems: Problems) -> None:
        if self.is_number and self.default and parse_number(self.default) is None:
            self.usual = Amount(self.default, self.default.place)
            game.formulas.bind_levels(Scale(), [self.usual], problems)

    def choosable(self) -> Names[Option]:
        return self.choices

    def formulas(self) -> list[Formula]:
        return [self.usual.formula] if self.usual and self.usual.formula else []

    def terms(self) -> Iterable[tuple[Text, str]]:
        return [(choice, "choice") for choice in self.choices]

    def formula_names(self) -> Iterable[Text]:
        return [self.name] if self.is_number else []

    def placement(self) -> Placement:
        return Placement(Area.INTRO if self.type == "paragraph" else Area.FACTS)

    def read(self, node: Node, character: Character, problems: Problems) -> None:
        text = as_text(node, fold(self.name))
        if self.is_number:
            self._check_number(text)
        elif choice := option_called(self.choices, text):
            text = Text(choice.name, text.place)
        elif self.choices:
            character.game.refuse_old_name(text)
        character.typed[self.name] = text

    def _check_number(self, text: Text) -> None:
        number = _number_in(text)
        if number is None or (self.type == "number" and number.denominator != 1):
            wanted = (
                "a whole number, like 2" if self.type == "number" else "a number, like 2 or 1.5"
            )
            raise input_error(text.place, f"{self.name} takes {wanted}, not {quoted(text)}")
        if self.least is not None and number < self.least:
            raise input_error(text.place, f"{self.name} must be {self.least} or more, not {text}")
        if self.most is not None and number > self.most:
            raise input_error(text.place, f"{self.name} must be {self.most} or less, not {text}")

    def give(self, things: Names[Prose], character: Character, problems: Problems) -> None:
        for text in things:
            self.read(text, character, problems)

    def _text_of(self, state: CharacterState) -> Text:
        text = state.character.typed.get(self.name) or state.granted.typed.get(self.name)
        if not text and self.usual:
            return Text(str(self.usual.of(state.number)))
        return text or self.default or Text()

    def chosen(self, state: CharacterState) -> Iterable[Option]:
        text = state.character.typed.get(self.name) or self.default or ""
        return filter(None, [self.choices.find(text)])

    def number(self, state: CharacterState, name: Text) -> Number:
        text = self._text_of(state)
        if name != self.name:
            return int(fold(text) == fold(name))
        return _number_in(text) or 0

    def check_start(self, state: CharacterState) -> None:
        text = state.character.typed.get(self.name)
        if not text:
            if self.needed and not self._text_of(state):
                message = f"{self.name} is still to fill in; add “{fold(self.name)}: …”"
                plainly = state.game.word("form to fill in")
                state.note(state.character.place_of(self.name), message, plainly, self.name)
        elif self.choices and not self.open and text not in self.choices:
            rule = state.game.word("rule not listed", name=text, section=self.name)
            state.breaks(text.place, rule, f"choose from {', '.join(self.choices)}")
        elif text in self.choices:
            state.check_allowed(text.place, self.name, self.choices[text])
        else:
            state.check_length(text.place, self.name, text, self.most_words)

    def open_picks(self, state: CharacterState) -> Iterable[list[Option]]:
        is_chosen = self.name in state.character.typed or self.name in state.granted.typed
        return [] if is_chosen else [list(self.choices.values())]

    def has_no_top(self) -> bool:
        return not self.optional

    def compute(self, state: CharacterState) -> str:
        text: str = self._text_of(state)
        if text and self.is_number:
            number = format_number(state.number(self.name))
            typed = fold(text).replace("-", "−")
            # 120.50 keeps its last zero.
            has_last_zeros = "." in typed and number == typed.rstrip("0").rstrip(".")
            text = typed if has_last_zeros else number
        return text and state.game.format(self.format, text)

    def schema(self, parts: "CharacterDefinitions") -> "SectionSchema":
        from sheetgen.rules.sections.field.starter import schema

        return schema(self, parts)

    def starter(self, game: Game, chosen: list["Choice"]) -> "Starter | None":
        from sheetgen.rules.sections.field.starter import starter

        return starter(self, game, chosen)

    def pregen(self, tables: "PregenTables") -> "Filler[Field]":
        from sheetgen.rules.sections.field.pregen import FieldFiller

        return FieldFiller(self, tables)

    def form(self) -> "SectionForm[Field]":
        from sheetgen.rules.sections.field.form import FieldForm

        return FieldForm(self)

    def view(self, result: str, context: ViewContext) -> View | None:
        is_given = self.name in context.character.given
        if self.optional and not is_given:
            return None
        text = "" if context.blank and not is_given else result
        view = TextView(value=text, items=[Item(self.name, text, usual=not is_given)])
        if not text:
            view.ruled = 2 if self.type == "paragraph" else 1
        if self.name in context.game.rules.sheet.facts:
            view.summary = text
        return view

    def as_json(self, result: str, character: Character) -> object:
        text = character.typed.get(self.name)
        number = _number_in(text) if text and self.is_number else None
        if number is None:
            return text
        return number if isinstance(number, int) else float(number)


def _number_in(text: Text) -> Number | None:
    """A factor may be typed as it prints: ×2."""
    return parse_number(Text(text.strip("x×X "), text.place))
