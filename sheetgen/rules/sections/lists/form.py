"""A list in the form: what is given, what is taken, and what may be picked."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import ClassVar, NamedTuple

from sheetgen.model.nodes import Data, as_free_text
from sheetgen.model.problems import Problems
from sheetgen.model.text import Text, fold
from sheetgen.rules.character import Entry
from sheetgen.rules.form import (
    FormContext,
    MarkInput,
    Offer,
    Remark,
    offer_of,
)
from sheetgen.rules.game import Game
from sheetgen.rules.sections.lists.cells import entry_line
from sheetgen.rules.sections.lists.changing import ListChanges, TypedEntry, typed_entries
from sheetgen.rules.sections.lists.keys import Column, ListOption
from sheetgen.rules.sections.lists.now import boxes_of

#: More options than this stay folded until they are asked for.
_MOST_UNFOLDED = 12


class CellInput(NamedTuple):
    """One column of an entry, or one of its qualities."""

    name: str
    typed: str
    #: What it comes to, typed or not.
    result: str = ""
    offers: Sequence[Offer] = ()
    #: Whether it is seldom typed, and so stays folded.
    is_rare: bool = False
    is_switch: bool = False
    #: What is said of it while it is folded.
    summary: str = ""


class EntryFormRow(NamedTuple):
    name: str
    subject: str
    label: str
    namesakes: int
    is_invented: bool
    needs_subject: bool
    #: What the player typed, and what the ruleset says.
    text: str
    rule: str
    cells: list[CellInput]
    #: What the player has it add to each number, as typed.
    adds: dict[str, str]
    remarks: list[Remark]


class GivenRow(NamedTuple):
    label: str
    about: str
    source: str


class ListBody(NamedTuple):
    given: list[GivenRow]
    rows: list[EntryFormRow]
    offers: list[Offer]
    #: How many more options there are than `offers` has.
    folded: int
    #: The level that a new quality starts at, if entries may have any.
    qualities: str
    #: What an entry may add to, while any is unfolded.
    bonuses: list[Offer]


class ListForm(ListChanges):
    TEMPLATE: ClassVar = "list"
    GROUP: ClassVar = ""

    def marks(self, context: FormContext) -> list[MarkInput]:
        now = context.sheet and context.sheet.now.get(self.section.name)
        counts, marks = now.value if now else {}, []
        for name, keys in boxes_of(self.section, context.played).items():
            count = counts.get(name, 0)
            if len(keys) == 1:
                marks.append(MarkInput("tick", name, name, "1" if count else ""))
            else:
                marks.append(MarkInput("number", name, name, str(count), len(keys)))
        return marks

    def now_data(self, marks: dict[str, str]) -> Data:
        return {name: count for name, count in marks.items() if count not in ("", "0")}

    def body(self, context: FormContext) -> ListBody:
        section, state = self.section, context.start
        read = {(entry.place, entry.label): entry for entry in state.entries}
        rows, seen = [], Counter[str]()
        for typed in typed_entries(section, context.typed):
            entry = read.get((typed.entry.place, typed.entry.label), typed.entry)
            rows.append(self._row(context, typed, entry, seen[fold(entry.label)]))
            seen[fold(entry.label)] += 1
        had = {entry.name for entry in section.entries_of(state)}
        # Unfolded, it offers what is taken too, since one may have two of a thing.
        shown = left = [option for option in section.options.values() if not option.always]
        if "options" not in context.opened:
            left = [each for each in left if each.name not in had or each.specify == "required"]
            shown = [option for option in left if state.allows(section.name, option)]
            is_long = len(shown) + len(rows) > _MOST_UNFOLDED
            shown = [] if is_long or self._is_closed(context) else shown
        rungs = context.game.scale_named(section.qualities).rungs
        return ListBody(
            given=self._given(context),
            rows=rows,
            offers=[self._offer(context, option) for option in shown],
            folded=len(left) - len(shown),
            qualities=rungs[len(rungs) // 2].name if rungs else "",
            bonuses=_offers(context.game.bonus_names if context.opened else ()),
        )

    def _is_closed(self, context: FormContext) -> bool:
        """Whether the rules leave nothing more to pick."""
        counted = context.start.allowances.get(self.section.name, ())
        return any(each.most is not None and each.used >= each.most for each in counted)

    def _given(self, context: FormContext) -> list[GivenRow]:
        section, game = self.section, context.game
        had = section.entries_of(context.start)
        entries = [entry for entry in had if entry.source] + section.implied(had)
        rows = []
        for entry in entries:
            source = game.word("from", source=entry.source)
            about = self._about(context, entry)
            rows.append(GivenRow(entry.label, about, source if entry.source else ""))
        return rows

    def _offer(self, context: FormContext, option: ListOption) -> Offer:
        about = self._about(context, Entry(self.section, option, option.name))
        return offer_of(option.name, about, self.section, context.start)

    def _about(self, context: FormContext, entry: Entry) -> str:
        results = self._results(context, entry).items()
        cells = [_summary(self.section.columns[Text(name)], text) for name, text in results]
        rule = context.game.fill(entry.option.text) if entry.option else ""
        return " · ".join(filter(None, [rule, entry.text, *cells]))

    def _results(self, context: FormContext, entry: Entry) -> dict[str, str]:
        if self.section.columns:
            with Problems():
                cells = entry_line(context.played, entry).cells
                return {name: cell.text for name, cell in cells.items()}
        return {}

    def _row(
        self, context: FormContext, typed: TypedEntry, entry: Entry, namesakes: int
    ) -> EntryFormRow:
        game, option = context.game, entry.option
        results = self._results(context, entry)
        cells = [
            self._cell(game, typed, column, results.get(name, ""))
            for name, column in self.section.columns.items()
        ]
        levels = _offers(game.scale_named(self.section.qualities))
        cells += [CellInput(name, text, offers=levels) for name, text in entry.qualities.items()]
        return EntryFormRow(
            name=entry.name,
            subject=entry.subject,
            label=entry.label,
            namesakes=namesakes,
            is_invented=not option,
            needs_subject=bool(option and option.specify == "required"),
            text=entry.text,
            rule=game.fill(option.text) if option else "",
            cells=cells,
            adds={str(name): as_free_text(amount) for name, amount in typed.adds.items()},
            remarks=context.take_remarks(entry.place, entry.name),
        )

    def _cell(self, game: Game, typed: TypedEntry, column: Column, result: str) -> CellInput:
        offers = _offers(game.traits if column.type == "trait" else column.ladder)
        if column.name == self.section.group_by:
            groups = self.section.groups.items()
            offers = [Offer(group.value or label, label) for label, group in groups]
        return CellInput(
            name=column.name,
            typed=as_free_text(typed.detail(column.name)),
            result=result,
            offers=offers,
            is_rare=bool(typed.entry.option or column.aside or column.hidden),
            is_switch=column.name == self.section.bold and column.type == "text",
            summary=_summary(column, result),
        )


def _summary(column: Column, result: str) -> str:
    if column.hidden or not result:
        return ""
    return result if column.format else f"{column.name} {result}"


def _offers(names: Iterable[str]) -> list[Offer]:
    return [Offer(name, name) for name in names]
