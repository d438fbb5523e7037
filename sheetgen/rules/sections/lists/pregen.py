"""Fills a list: from the role's tables, then everybody's, then the list's own options."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import chain, count
from typing import NamedTuple

from sheetgen.model.nodes import Data
from sheetgen.model.problems import InputError
from sheetgen.model.text import Text, fold, with_subject
from sheetgen.rules.character import Entry
from sheetgen.rules.granted import key_of
from sheetgen.rules.pregen.draft import CharacterDraft, Choice, Placeholder
from sheetgen.rules.pregen.filler import Filler
from sheetgen.rules.pregen.keys import EntryCount
from sheetgen.rules.pregen.tables import PregenTables
from sheetgen.rules.sections.lists import EntryList, styles
from sheetgen.rules.sections.lists.keys import Column
from sheetgen.rules.state import CharacterState

#: YAML takes no very long key, and a shorter one is easier to read.
_LONGEST_KEY = 120
_MOST_ENTRIES = 1000
_REDRAWS = 8


class _Offer(NamedTuple):
    """An entry as a table or the list's options have it, perhaps still without its subject."""

    label: str
    text: str = ""


class EntryListFiller(Filler[EntryList]):
    def __init__(self, section: EntryList, tables: PregenTables) -> None:
        super().__init__(section, tables)
        start = section.at_start
        amounts = [start.least, start.most, section.times]
        amounts += [option.times for option in section.options.values()]
        self._has_formula = any(amount and amount.formula for amount in amounts)
        self._is_all_bonuses = all(option.adds for option in section.options.values())
        self._own = [entry for entry in tables.base.entries if entry.section is section]
        self.is_conditional = self.is_conditional or self._has_formula or bool(self._own)
        #: The numbers of entries that the rules allow, where that is the same for everybody.
        self._legal = None if self.is_conditional else self._sizes(CharacterState(tables.base))
        self._entry = cache(self._read_entry)
        self.offers = {each: self._read(each.lists.find(section.name) or {}) for each in tables.all}
        self.options: dict[str, _Offer] = {
            name: _Offer(name)
            for name, option in section.options.items()
            if not (option.always or option.free)
        }

    def _sizes(self, state: CharacterState) -> range:
        """How many entries the rules allow, besides those that are given or chosen beforehand."""
        start, name = self.section.at_start, self.section.name
        least, most = state.with_bonuses(name, start.least), state.with_bonuses(name, start.most)
        taken = sum(key_of(e) not in state.granted.labels and not _is_free(e) for e in self._own)
        most = _MOST_ENTRIES if most is None else most
        return range(max(0, (least or 0) - taken), 1 + (max(0, most - taken) if taken else most))

    def _legal_sizes(self, draft: CharacterDraft) -> range:
        return self._sizes(draft.state()) if self._legal is None else self._legal

    def _usual_sizes(self, draft: CharacterDraft, legal: range) -> range:
        """Those of the legal numbers of entries that the tables ask for."""
        name, role = self.section.name, draft.role
        stated = filter(None, (table.counts.find(name) for table in role.tables))
        # A role's own count comes first, but a campaign's holds for the roles that it inherits.
        counts = max(stated, key=self._layer_of, default=None)
        if self._own or not (counts or self._is_open_ended(draft)):
            counts = EntryCount()
        counts = counts or EntryCount(least=1, most=2)
        fewest = min(max(counts.least, legal.start), legal.stop - 1)
        return range(fewest, min(max(counts.most or 0, fewest) + 1, legal.stop))

    def _layer_of(self, count: EntryCount) -> int:
        layers = (self.game.layer_of(Text("", place)) for place in count.places.values())
        return max(layers, default=0)

    def _is_open_ended(self, draft: CharacterDraft) -> bool:
        """A list that is rolled for, or that choices give to, gets no more unless asked."""
        if any(self.offers[table] for table in draft.role.tables):
            return True
        is_rolled = self.tables.rolls.of(draft.role, self.section.name)
        return not is_rolled and self.section not in self.tables.lists_given_to

    def fill(self, draft: CharacterDraft) -> list[Choice]:
        legal = self._legal_sizes(draft)
        if not legal or legal.start > _MOST_ENTRIES:
            most = min(legal.stop - 1, _MOST_ENTRIES)
            reason = f"it needs {legal.start} entries and may have {most} at most"
            raise self.cannot_finish(f"{reason}; change its “at start”")
        chosen, free = self._rolled(draft), list[Choice]()
        wanted = self.chance.pick(self._usual_sizes(draft, legal))
        if chosen and not self.section.at_start.least:
            wanted = min(wanted + len(chosen), legal.stop - 1)
        taken = [*draft.all_choices(), *chosen]
        for entry in self._entries(draft, taken) if len(chosen) < wanted else ():
            if self._fits(draft, chosen, entry):
                (free if _is_free(entry.alone.entries[0]) else chosen).append(entry)
                self._repeat_last(draft, chosen, min(wanted, legal.start))
            if len(chosen) == wanted:
                break
        while len(chosen) < legal.start:
            chosen.append(self._another(draft, chosen))
        return chosen + free[:1]

    def _rolled(self, draft: CharacterDraft) -> list[Choice]:
        """One entry from each table under `rolls`. A row that does not fit is drawn again."""
        chosen: list[Choice] = []
        for roll in () if self._own else self.tables.rolls.of(draft.role, self.section.name):
            for _ in range(_REDRAWS):
                label, cells = roll.draw(draft)
                if not label:
                    break
                entry = self._choice(label, self._details(label, cells))
                is_new = all(label != other.label for other in chosen)
                if is_new and self._fits(draft, chosen, entry):
                    chosen.append(entry)
                    break
        return chosen

    def _details(self, label: str, cells: Mapping[str, str]) -> dict[str, Data]:
        """The cells of a drawn row that the list has a place for. An option has its own."""
        if self.section.options.find(label):
            return {}
        keys = {"text", *map(fold, self.section.columns)}
        return {fold(name): cell for name, cell in cells.items() if cell and fold(name) in keys}

    def _repeat_last(self, draft: CharacterDraft, chosen: list[Choice], wanted: int) -> None:
        """A bonus to something favoured is taken as often as the rules allow."""
        adds = self._repeatable_bonuses(chosen[-1]) if chosen else ()
        if adds and not set(draft.role.favours()).isdisjoint(map(fold, adds)):
            while len(chosen) < wanted and self._fits(draft, chosen, chosen[-1]):
                chosen.append(chosen[-1])

    def _repeatable_bonuses(self, choice: Choice) -> list[Text]:
        """What it adds to, if `times` lets it be taken again or the list is nothing but bonuses."""
        option, section = choice.alone.entries[0].option, self.section
        if option and (option.times or section.times or self._is_all_bonuses):
            return list(option.adds)
        return []

    def _fits(self, draft: CharacterDraft, chosen: list[Choice], choice: Choice) -> bool:
        """Whether the character may add the entry, lacks it, has room, and breaks no check."""
        entry, section = choice.alone.entries[0], self.section
        if section.capacity:
            laden = draft.having(section.name, [*chosen, choice]).state()
            if styles.overflows(section, laden):
                return False
        if not self.is_conditional and choice not in chosen:
            return True
        before = draft.having(self.section.name, chosen).state()
        if key_of(entry) in before.granted.labels:
            return False
        earlier = [other for other in before.entries if other.section is self.section]
        self.section.check_entry(before, entry, earlier)
        has_numbers = entry.bonuses or entry.given
        if before.broken or not (has_numbers and self.game.rules.checks):
            return not before.broken
        return self.breaks_no_check(before, draft.having(section.name, [*chosen, choice]).state())

    def affects(self, name: str) -> bool:
        return name == self.section.name or bool(self._options_affecting(name))

    def vary(self, draft: CharacterDraft, name: str) -> list[Choice]:
        """One entry more, one fewer, or one in place of another."""
        before, without = draft.choices[self.section.name], draft.having(self.section.name, [])
        if self.tables.rolls.of(draft.role, self.section.name) and not draft.freedom:
            return self.fill(without)
        chosen = list(before)
        move = self.chance.pick(("add", "drop", "replace"))
        if chosen and move != "add":
            # The first entries are those that show the role.
            chosen.remove(self.chance.pick(chosen if draft.freedom else chosen[-1:]))
        if move != "drop":
            chosen.append(self._affecting(draft, name, chosen) or self._another(draft, chosen))
        size = sum(not _is_free(choice.alone.entries[0]) for choice in chosen)
        legal = self._legal_sizes(without)
        sizes = legal if draft.freedom else self._usual_sizes(draft, legal)
        return chosen if size in sizes else before

    def _options_affecting(self, name: str) -> list[str]:
        return [option.name for option in self.section.options.values() if option.bears_on(name)]

    def _affecting(self, draft: CharacterDraft, name: str, chosen: list[Choice]) -> Choice | None:
        """An option that bears on the name, if one may be added."""
        spare = self.tables.placeholder(self.game.word("pregen subject"), len(chosen) + 1)
        for option in self.chance.shuffled(self._options_affecting(name)):
            entry = self._with_subject(draft, _Offer(option), spare)
            if entry and self._fits(draft, chosen, entry):
                return entry
        return None

    def _another(self, draft: CharacterDraft, chosen: list[Choice]) -> Choice:
        """Something new if there is any, else a bonus again, else a placeholder for the GM."""
        labels = {choice.label for choice in chosen} | {entry.label for entry in self._own}
        new = chain(self._entries(draft, chosen), self._entries(draft, chosen, any_option=True))
        again = [choice for choice in chosen if self._repeatable_bonuses(choice)]
        for choice in chain((each for each in new if each.label not in labels), again):
            if not _is_free(choice.alone.entries[0]) and self._fits(draft, chosen, choice):
                return choice
        return next(each for each in map(self._placeholder, count(1)) if each.label not in labels)

    def _entries(
        self, draft: CharacterDraft, taken: list[Choice], *, any_option: bool = False
    ) -> Iterator[Choice]:
        """Entries unlike those taken. The first is from the role's table, to show the role."""
        name = self.section.name
        sources = [table for table in draft.role.tables if self.offers[table]]
        tables = [self.offers[table] for table in sources]
        if any_option or self.tables.pregen.lists.find(name) is None:
            tables.append(self.options)
        seen = {fold(choice.label) for choice in taken}
        seen.update(fold(entry.label) for entry in draft.base.entries)
        offers = [o for o in self.chance.least_used_first(tables) if fold(o.label) not in seen]
        first = [tables[0][o.label] for o in offers if o.label in tables[0]] if sources else []
        # A role that says how many it has means that many of its own.
        if not (sources and sources[0].counts.find(name)):
            first = first[:1]
        for offer in first + self._best_suited(offers, draft):
            entry = self._with_subject(draft, offer)
            if entry and seen.isdisjoint(labels := (fold(offer.label), fold(entry.label))):
                seen.update(labels)
                yield entry

    def _best_suited(self, offers: list[_Offer], draft: CharacterDraft) -> list[_Offer]:
        """First the options that are favoured or add to what is, and last those avoided."""
        if not self.options or draft.freedom == 1:
            return offers
        favours, avoids = draft.role.favours(), draft.role.avoids()

        def rank(offer: _Offer) -> int:
            option = self.section.options.find(offer.label)
            names = [fold(name) for name in (option.name, *option.adds)] if option else []
            last = len(favours) + (not avoids.isdisjoint(names))
            return min((favours.index(name) for name in names if name in favours), default=last)

        return sorted(offers, key=rank)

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
            if self.tables.names_what_is_removed(label, text):
                continue
            with self.tables.leaving_out(label, fix):
                self._entry(offer, "subject" if self._needs_subject(offer.label) else "")
                offers[offer.label] = offer
        return offers

    def _read_entry(self, offer: _Offer, subject: str) -> Choice:
        label = with_subject(self.section.options.spelling(offer.label) or offer.label, subject)
        entry = self._choice(label, {"text": offer.text} if offer.text else {})
        entry = entry._replace(texts=(offer.label, subject))
        # How often it may be taken is then known only for a whole character.
        return entry if self._has_formula else self.tables.legal(self.section, entry)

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


def _is_free(entry: Entry) -> bool:
    return bool(entry.option and entry.option.free)
