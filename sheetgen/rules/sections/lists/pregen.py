"""Fills a list: from the role's tables, then everybody's, then the list's own options."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import chain, count
from typing import NamedTuple

from sheetgen.model.nodes import Data
from sheetgen.model.problems import InputError
from sheetgen.model.text import Text, fold, with_subject
from sheetgen.rules.pregen.draft import CharacterDraft, Choice, Placeholder
from sheetgen.rules.pregen.filler import Filler
from sheetgen.rules.pregen.tables import PregenTables
from sheetgen.rules.ruleset import EntryCount
from sheetgen.rules.sections.lists import EntryList
from sheetgen.rules.sections.lists.keys import Column

#: YAML takes no very long key, and a shorter one is easier to read.
_LONGEST_KEY = 120
_MOST_ENTRIES = 1000


class _Offer(NamedTuple):
    """An entry as a table or the list's options have it, perhaps still without its subject."""

    label: str
    text: str = ""


class EntryListFiller(Filler[EntryList]):
    def __init__(self, section: EntryList, tables: PregenTables) -> None:
        super().__init__(section, tables)
        start = section.at_start
        least, most = (end.number if end else None for end in (start.least, start.most))
        #: The numbers of entries that the rules allow, and those of them that the tables ask for.
        self.legal = range(max(0, least or 0), 1 + (_MOST_ENTRIES if most is None else most))
        counts = self.game.rules.pregen.counts.find(section.name) or EntryCount(least=1, most=2)
        fewest = min(max(counts.least, self.legal.start), self.legal.stop - 1)
        self.usual = range(fewest, min(max(counts.most or 0, fewest) + 1, self.legal.stop))
        self._entry = cache(self._read_entry)
        self.offers = {each: self._read(each.lists.find(section.name) or {}) for each in tables.all}
        self.options: dict[str, _Offer] = {
            name: _Offer(name)
            for name, option in section.options.items()
            if not (option.always or option.free)
        }

    def fill(self, draft: CharacterDraft) -> list[Choice]:
        if not self.legal or self.legal.start > _MOST_ENTRIES:
            most = min(self.legal.stop - 1, _MOST_ENTRIES)
            reason = f"it needs {self.legal.start} entries and may have {most} at most"
            raise self.cannot_finish(f"{reason}; change its “at start”")
        wanted = self.chance.pick(self.usual)
        chosen, free = list[Choice](), list[Choice]()
        for entry in self._entries(draft, draft.all_choices()) if wanted else ():
            (free if _is_free(entry) else chosen).append(entry)
            if len(chosen) == wanted:
                break
        while len(chosen) < self.legal.start:
            chosen.append(self._another(draft, chosen))
        return chosen + free[:1]

    def affects(self, name: str) -> bool:
        return name == self.section.name or bool(self._options_affecting(name))

    def vary(self, draft: CharacterDraft, name: str) -> list[Choice]:
        """One entry more, one fewer, or one in place of another."""
        before = draft.choices[self.section.name]
        chosen = list(before)
        move = self.chance.pick(("add", "drop", "replace"))
        if chosen and move != "add":
            # The first entries are those that show the role.
            chosen.remove(self.chance.pick(chosen if draft.freedom else chosen[-1:]))
        if move != "drop":
            chosen.append(self._affecting(draft, name, chosen) or self._another(draft, chosen))
        size = sum(not _is_free(choice) for choice in chosen)
        sizes = self.legal if draft.freedom else self.usual
        return chosen if size in sizes else before

    def _options_affecting(self, name: str) -> list[str]:
        options = self.section.options.values()
        return [option.name for option in options if name == option.name or name in option.adds]

    def _affecting(self, draft: CharacterDraft, name: str, chosen: list[Choice]) -> Choice | None:
        """An option that bears on the name, if one may be added."""
        spare = self.tables.placeholder(self.game.word("pregen subject"), len(chosen) + 1)
        for option in self.chance.shuffled(self._options_affecting(name)):
            with suppress(InputError):
                if entry := self._with_subject(draft, _Offer(option), spare):
                    return self.tables.legal(self.section, entry, chosen)
        return None

    def _another(self, draft: CharacterDraft, chosen: list[Choice]) -> Choice:
        """Something new if there is any, and else a placeholder for the GM to fill in."""
        entries = chain(
            self._entries(draft, chosen),
            self._entries(draft, chosen, any_option=True),
            map(self._placeholder, count(1)),
        )
        labels = {choice.label for choice in chosen}
        return next(each for each in entries if not _is_free(each) and each.label not in labels)

    def _entries(
        self, draft: CharacterDraft, taken: list[Choice], *, any_option: bool = False
    ) -> Iterator[Choice]:
        """Entries unlike those taken. The first is from the role's table, to show the role."""
        tables = [self.offers[table] for table in draft.role.tables if self.offers[table]]
        if any_option or self.game.rules.pregen.lists.find(self.section.name) is None:
            tables.append(self.options)
        seen = {fold(choice.label) for choice in taken}
        offers = [o for o in self.chance.least_used_first(tables) if fold(o.label) not in seen]
        first = [tables[0][offer.label] for offer in offers if offer.label in tables[0]][:1]
        for offer in first + offers:
            entry = self._with_subject(draft, offer)
            if entry and seen.isdisjoint(labels := (fold(offer.label), fold(entry.label))):
                seen.update(labels)
                yield entry

    def _with_subject(self, draft: CharacterDraft, offer: _Offer, *spare: str) -> Choice | None:
        """The entry with a subject if it needs one. None if a new character cannot have it."""
        subjects = [""]
        if self._needs_subject(offer.label):
            subjects = [*self.tables.subjects(draft.role, offer.label), *spare]
        for subject in subjects:
            with suppress(InputError):
                return self._entry(offer, subject)
        return None

    def _needs_subject(self, label: str) -> bool:
        option = self.section.options.find(label)
        return option is not None and option.specify == "required"

    def _read(self, entries: Mapping[Text, Text]) -> dict[str, _Offer]:
        offers, fix = {}, f"change it here, or under the options of {self.section.name}"
        for label, text in entries.items():
            offer = _Offer(self.game.fill(label), self.game.fill(text))
            with self.tables.leaving_out(label, fix):
                self._entry(offer, "subject" if self._needs_subject(offer.label) else "")
                offers[offer.label] = offer
        return offers

    def _read_entry(self, offer: _Offer, subject: str) -> Choice:
        label = with_subject(self.section.options.spelling(offer.label) or offer.label, subject)
        entry = self._choice(label, {"text": offer.text} if offer.text else {})
        return self.tables.legal(self.section, entry._replace(texts=(offer.label, subject)))

    def _placeholder(self, number: int) -> Choice:
        label = self.tables.placeholder(self.section.name, number)
        if self.section.most_words and len(label.split()) > self.section.most_words:
            label = Placeholder(number)
        needed = [c for c in self.section.columns.values() if c.needed and c.fallback is None]
        return self._choice(label, {column.name: self._any_cell(column) for column in needed})

    def _any_cell(self, column: Column) -> str:
        if column.type == "trait" and not self.game.traits:
            cause = f"each entry needs a trait under {column.name}, and the game lists none"
            fix = f"add options under traits, or take “needed” from {column.name}"
            raise self.cannot_finish(f"{cause}; {fix}")
        if column.type == "trait":
            return next(iter(self.game.traits))
        if column.type == "level" and column.ladder:
            return column.ladder.rungs[len(column.ladder) // 2].name
        usual = {"text": self.game.word("pregen undecided"), "dice": "d6"}
        return usual.get(column.type, "1")

    def _choice(self, label: str, details: dict[str, Data]) -> Choice:
        """A name that the reader would take for a slip is marked as meant."""
        forms = [_as_data(label, details), _as_data(label, {**details, "custom": True})]
        return self.tables.choice(self.section, label, forms)


def _as_data(label: str, details: dict[str, Data]) -> Data:
    """The shortest way to type an entry."""
    if not details:
        return [label]
    if fold(label) == "name" or len(label) > _LONGEST_KEY:
        return [{"name": label, **details}]
    return [{label: details["text"] if list(details) == ["text"] else details}]


def _is_free(choice: Choice) -> bool:
    return any(entry.option and entry.option.free for entry in choice.alone.entries)
