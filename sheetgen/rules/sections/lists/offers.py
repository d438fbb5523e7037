"""Makes single entries for pregen: from its tables, from a list's options, or as placeholders."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from sheetgen.model.nodes import Data
from sheetgen.model.problems import InputError
from sheetgen.model.text import Text, fold, with_subject
from sheetgen.rules.pregen.draft import CharacterDraft, Choice, Placeholder
from sheetgen.rules.pregen.filler import Filler
from sheetgen.rules.pregen.tables import PregenTables
from sheetgen.rules.sections.lists import EntryList
from sheetgen.rules.sections.lists.keys import Column

#: YAML takes no very long key, and a shorter one is easier to read.
_LONGEST_KEY = 120


class EntryOffer(NamedTuple):
    """An entry as a table or the list's options have it, perhaps still without its subject."""

    label: str
    text: str = ""


class EntryMaker(Filler[EntryList]):
    """Knows what each table offers. pregen.py chooses among that."""

    def __init__(self, section: EntryList, tables: PregenTables) -> None:
        super().__init__(section, tables)
        start = section.at_start
        amounts = [start.least, start.most, section.times]
        amounts += [option.times for option in section.options.values()]
        self.has_formula = any(amount and amount.formula for amount in amounts)
        self._entry = cache(self._read_entry)
        self.offers = {each: self._read(each.lists.find(section.name) or {}) for each in tables.all}

    def with_subject(self, draft: CharacterDraft, offer: EntryOffer, *spare: str) -> Choice | None:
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

    def _read(self, entries: Mapping[Text, Text]) -> dict[str, EntryOffer]:
        offers, fix = {}, f"change it here, or under the options of {self.section.name}"
        for label, text in entries.items():
            offer = EntryOffer(self.game.fill(label), self.game.fill(text))
            if self.tables.names_what_is_removed(label, text):
                continue
            with self.tables.leaving_out(label, fix):
                self._entry(offer, "subject" if self._needs_subject(offer.label) else "")
                offers[offer.label] = offer
        return offers

    def _read_entry(self, offer: EntryOffer, subject: str) -> Choice:
        label = with_subject(self.section.options.spelling(offer.label) or offer.label, subject)
        entry = self.choice(label, {"text": offer.text} if offer.text else {})
        entry = entry._replace(texts=(offer.label, subject))
        # How often it may be taken is then known only for a whole character.
        return entry if self.has_formula else self.tables.legal(self.section, entry)

    def placeholder(self, number: int) -> Choice:
        """An entry for the GM to replace, with something in each column that needs it."""
        label = self.tables.placeholder(self.section.name, number)
        if self.section.most_words and len(label.split()) > self.section.most_words:
            label = Placeholder(number)
        needed = [c for c in self.section.columns.values() if c.needed and c.fallback is None]
        return self.choice(label, {column.name: self._any_cell(column) for column in needed})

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

    def choice(self, label: str, details: dict[str, Data]) -> Choice:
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
