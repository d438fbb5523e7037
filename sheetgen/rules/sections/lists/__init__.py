"""Lists: things that a character has, such as gifts and gear."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from sheetgen.model.keys import keyed
from sheetgen.model.nodes import Items, Node, Pairs
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.rounding import for_json
from sheetgen.model.scale import Amount, Prose
from sheetgen.model.text import Names, Number, Text, fold, quoted
from sheetgen.rules.character import Character, Entry
from sheetgen.rules.computed import Allowance, Purchase
from sheetgen.rules.computed import Marked as Marked
from sheetgen.rules.game import Game
from sheetgen.rules.grant_keys import Option
from sheetgen.rules.granted import key_of
from sheetgen.rules.most import with_most
from sheetgen.rules.sections.base import TOTALS, Area, NowForm, Placement, Query
from sheetgen.rules.sections.lists import now, reading, resolving, styles
from sheetgen.rules.sections.lists.cells import (
    EntryLine,
    EntryLines,
    LineOf,
    cell_numbers,
    entry_line,
    unworked_line,
)
from sheetgen.rules.sections.lists.keys import ListKeys, ListOption
from sheetgen.rules.sections.lists.view import list_view
from sheetgen.rules.sections.view import View, ViewContext
from sheetgen.rules.state import CharacterState

if TYPE_CHECKING:
    from sheetgen.rules.form import SectionForm
    from sheetgen.rules.pregen.draft import Choice
    from sheetgen.rules.pregen.filler import Filler
    from sheetgen.rules.pregen.tables import PregenTables
    from sheetgen.rules.starter import CharacterDefinitions, SectionSchema, Starter

#: A list with more columns goes across the page.
_MOST_COLUMNS_AT_THE_SIDE = 4


@keyed
class EntryList(ListKeys):
    HEADING: ClassVar = "lists"
    NOUN: ClassVar = "list"
    FORM: ClassVar = "entries"

    resolve = resolving.resolve

    def defined_names(self) -> Iterable[tuple[Text, str]]:
        return [(self.name, self.NOUN), *((name, "list option") for name in self.options)]

    def formula_names(self) -> Iterable[Text]:
        return [self.name, *self.options]

    def bonus_names(self) -> Iterable[Text]:
        return [self.name] if self.at_start.least or self.at_start.most else []

    def choosable(self) -> Names[ListOption]:
        return self.options

    def placement(self) -> Placement:
        shown = [column for column in self.columns.values() if not column.hidden]
        if len(shown) > _MOST_COLUMNS_AT_THE_SIDE:
            return Placement(Area.BOTTOM)
        if self.style == "menu" and not shown:
            return Placement(Area.SHORTER_COLUMN, len(self.options) + 2, can_grow=False)
        return Placement(Area.RIGHT if shown else Area.SHORTER_COLUMN)

    def fits_tiles(self) -> bool:
        return self.style == "clocks"

    def inner_tracks(self) -> Iterable[Text]:
        return [group.track for group in self.groups.values() if group.track]

    def read(self, node: Node, character: Character, problems: Problems) -> None:
        character.entries += reading.read_entries(character.game, self, node, problems)

    def entries_of(self, state: CharacterState) -> list[Entry]:
        """What is given first, and then the character's own."""
        entries = (*state.granted.entries, *state.entries)
        return [entry for entry in entries if entry.section is self]

    def give(self, things: Names[Prose], character: Character, problems: Problems) -> None:
        game = character.game
        for name in (name for name, text in things.items() if not text):
            reading.refuse_a_slip(self, name, problems)
        texts = {name: Text(game.fill(text), text.place) for name, text in things.items()}
        self.read(Items(Pairs({name: text}) for name, text in texts.items()), character, problems)

    def query(self, game: Game, function: str, subject: Text, detail: Text) -> Query | None:
        if function not in TOTALS or fold(subject) != fold(self.name):
            return None
        column = self.columns.find(detail)
        if not column or column.type not in ("number", "level"):
            numeric = [name for name, c in self.columns.items() if c.type in ("number", "level")]
            if numeric and not detail:
                fix = f"type {function}({self.name}: {numeric[0]})"
                raise input_error(subject.place, f"{function} needs a column of {self.name}; {fix}")
            cause = f"{self.name} has no column of numbers called {quoted(detail)}"
            raise input_error(subject.place, f"{cause}; {game.advice(detail, numeric)}")

        column.is_summed = column.is_summed or function == "sum"

        def total(state: CharacterState) -> Number:
            entries = self.entries_of(state)
            entries = entries + self.implied(entries)
            numbers = cell_numbers(state, entries, column, for_a_sum=function == "sum")
            return TOTALS[function](numbers)

        return Query(f"{self.name}: {column.name}", total)

    def number(self, state: CharacterState, name: Text) -> int:
        entries = self.entries_of(state)
        if name == self.name:
            return len(entries)
        return sum(entry.option is self.options[name] for entry in entries)

    def check_start(self, state: CharacterState) -> None:
        least = state.with_bonuses(self.name, self.at_start.least)
        most = state.with_bonuses(self.name, self.at_start.most)
        entries = [entry for entry in self.entries_of(state) if not entry.source]
        # The first that the file names of what is given is that one, and takes no slot.
        for key in state.granted.labels:
            entries = _without_first(entries, key)
        for index, entry in enumerate(entries):
            self.check_entry(state, entry, entries[:index])
        names = [entry.label for entry in entries if not (entry.option and entry.option.free)]
        if least or most is not None:
            state.count(self.name, Allowance(len(names), least, most))
        if most is not None and len(names) > most:
            rule = state.game.word("rule too many", section=self.name, count=len(names), most=most)
            place = state.character.place_of(self.name)
            state.breaks(place, rule, f"drop {len(names) - most}", ", ".join(names))
        elif least is not None and len(names) < least:
            state.leaves_open(self.name, str(least - len(names)))

    def check_entry(self, state: CharacterState, entry: Entry, earlier: list[Entry]) -> None:
        """Applies the rules for one entry, whether it is taken at the start or in play."""
        option, word = entry.option, state.game.word
        if option and option.specify == "required" and not entry.subject:
            rule = word("rule needs subject", name=entry.name)
            state.breaks(entry.place, rule, f"type {entry.name} (its subject)")
        if option:
            state.check_allowed(entry.place, self.name, option)
        limit = (option and option.times) or self.times
        times = limit.of(state.number) if limit else None
        name = _counted_as(entry)
        if times is not None and sum(fold(_counted_as(e)) == fold(name) for e in earlier) == times:
            state.breaks(entry.place, word("rule too often", name=name, most=times), "drop one")
        if self.most_words:
            text = entry.text or entry.label
            state.check_length(entry.place, quoted(entry.label), text, self.most_words)

    def price(self, state: CharacterState, entry: Entry) -> int:
        """What an entry costs in play. Reports a price below the list's lowest."""
        option, least = entry.option, self.least_cost
        if option and (option.free or option.cost is not None):
            return _price(state, option.cost) if entry.cost is None else entry.cost
        cost = (_price(state, self.cost) or least or 0) if entry.cost is None else entry.cost
        if least is not None and cost < least:
            rule = state.game.word("rule too cheap", name=entry.label, cost=cost, least=least)
            state.breaks(entry.place, rule, f"pay {least - cost} more, or list it under gain")
        return cost

    def purchases(self, state: CharacterState) -> Iterable[Purchase]:
        if self.cost is not None:
            yield Purchase(
                state.game.word("next entry", section=self.name), _price(state, self.cost)
            )

    def compute(self, state: CharacterState) -> EntryLines:
        lines = self.lines_of(state)
        styles.check_slots(self, lines, state)
        return lines

    def lines_of(self, state: CharacterState, line_of: LineOf = entry_line) -> EntryLines:
        """As `compute`, but it reports no lack of slots."""
        entries = self.entries_of(state)
        own = [line_of(state, entry) for entry in entries]
        implied = [line_of(state, entry) for entry in self.implied(entries)]
        lines = EntryLines([*own, *(line._replace(implied=True) for line in implied)])
        styles.complete(self, lines, state, line_of)
        return lines

    def implied(self, entries: list[Entry]) -> list[Entry]:
        """What everyone has, and these entries do not name."""
        named = [entry.option for entry in entries]
        return [entry for entry in self._always if entry.option not in named]

    @cached_property
    def _always(self) -> list[Entry]:
        return [Entry(self, option, name) for name, option in self.options.items() if option.always]

    def now_form(self) -> NowForm | None:
        return NowForm("list") if self.boxes or self.style in ("menu", "grid") else None

    read_now = now.read_now

    marked = now.marked

    def add_most(self, character: Character) -> None:
        """A track that only a listed entry opens is on the blank sheet too."""
        sections = character.game.sections.values()
        used = {name for s in sections for formula in s.formulas() for name in formula.names}
        for name, option in self.options.items():
            if name in used:
                character.entries.append(Entry(self, option, name))

    def open_picks(self, state: CharacterState) -> Iterable[list[Option]]:
        had = [entry.option for entry in self.entries_of(state)]
        adding: list[Option] = [one for one in self.options.values() if one.adds and one not in had]
        room = state.with_bonuses(self.name, self.at_start.most)
        return [[option] for option in adding] if room != 0 else []

    def compute_blank(self, usual: CharacterState, most: CharacterState) -> tuple[EntryLine, ...]:
        lines = self.lines_of(usual, unworked_line)
        lines.offered = styles.offered_on_blank(self, lines, usual)
        if self.capacity and self.capacity.names:
            most = with_most(most, self.slots_of)
        lines.capacity = max(lines.capacity, self.slots_of(most))
        return lines

    slots_of = styles.capacity

    def schema(self, parts: CharacterDefinitions) -> SectionSchema:
        from sheetgen.rules.sections.lists.starter import schema

        return schema(self, parts)

    def starter(self, game: Game, chosen: list[Choice]) -> Starter | None:
        from sheetgen.rules.sections.lists.starter import starter

        return starter(self, game, chosen)

    def pregen(self, tables: PregenTables) -> Filler[EntryList]:
        from sheetgen.rules.sections.lists.pregen import EntryListFiller

        return EntryListFiller(self, tables)

    def form(self) -> SectionForm[EntryList]:
        from sheetgen.rules.sections.lists.form import ListForm

        return ListForm(self)

    def view(self, result: EntryLines, context: ViewContext) -> View:
        return styles.styled(self, result, list_view(self, result, context), context)

    def rolls(self, result: EntryLines) -> dict[str, int]:
        return {line.label: roll for line in result if (roll := line.roll) is not None}

    def as_json(self, result: tuple[EntryLine, ...], character: Character) -> object:
        return [_as_json(line) for line in result if not line.implied]


def _price(state: CharacterState, cost: Amount | None) -> int:
    return cost.of(state.number) if cost else 0


def _without_first(entries: list[Entry], key: tuple[str, str]) -> list[Entry]:
    first = next((entry for entry in entries if key_of(entry) == key), None)
    return [entry for entry in entries if entry is not first]


def _counted_as(entry: Entry) -> str:
    """A subject makes an entry a different one only where the rules ask for a subject."""
    return entry.name if entry.option and entry.option.specify == "optional" else entry.label


def _as_json(line: EntryLine) -> dict[str, object]:
    cells = {name: for_json(cell.value) for name, cell in line.cells.items() if cell.text}
    text = {"text": line.text} if line.text else {}
    return {**line.qualities, **cells, "name": line.label, **text}
