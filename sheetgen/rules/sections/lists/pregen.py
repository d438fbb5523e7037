"""Fills a list: from the role's tables, then everybody's, then the list's own options."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import chain, count

from sheetgen.model.nodes import Data
from sheetgen.model.text import Text, fold
from sheetgen.rules.character import Entry
from sheetgen.rules.granted import key_of
from sheetgen.rules.pregen.draft import CharacterDraft, Choice, Placeholder
from sheetgen.rules.pregen.keys import EntryCount
from sheetgen.rules.pregen.roles import Role
from sheetgen.rules.pregen.tables import PregenTables
from sheetgen.rules.sections.lists import EntryList, styles
from sheetgen.rules.sections.lists.offers import EntryMaker, EntryOffer
from sheetgen.rules.state import CharacterState

_MOST_ENTRIES = 1000
_REDRAWS = 8


class EntryListFiller(EntryMaker):
    def __init__(self, section: EntryList, tables: PregenTables) -> None:
        super().__init__(section, tables)
        self._usual_sizes = cache(self._sizes_asked_for)
        self._ranking_for = cache(self._ranking)
        self._is_all_bonuses = all(option.adds for option in section.options.values())
        self._has_needs = any(option.needs for option in section.options.values())
        self._own = [entry for entry in tables.base.entries if entry.section is section]
        self.is_conditional = self.is_conditional or self.has_formula or bool(self._own)
        #: The numbers of entries that the rules allow, where that is the same for everybody.
        self._legal = None if self.is_conditional else self._sizes(CharacterState(tables.base))
        self.options: dict[str, EntryOffer] = {
            name: EntryOffer(name)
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

    def _sizes_asked_for(self, role: Role, legal: range) -> range:
        """Those of the legal numbers of entries that the tables ask for."""
        stated = filter(None, (table.counts.find(self.section.name) for table in role.tables))
        # A role's own count comes first, but a campaign's holds for the roles that it inherits.
        counts = max(stated, key=self._layer_of, default=None)
        if self._own or not (counts or self._is_open_ended(role)):
            counts = EntryCount()
        counts = counts or EntryCount(least=1, most=2)
        fewest = min(max(counts.least, legal.start), legal.stop - 1)
        return range(fewest, min(max(counts.most or 0, fewest) + 1, legal.stop))

    def _layer_of(self, count: EntryCount) -> int:
        layers = (self.game.layer_of(Text("", place)) for place in count.places.values())
        return max(layers, default=0)

    def _is_open_ended(self, role: Role) -> bool:
        """A list that is rolled for, or that choices give to, gets no more unless asked."""
        if any(self.offers[table] for table in role.tables):
            return True
        is_rolled = self.tables.rolls.of(role, self.section.name)
        return not is_rolled and self.section not in self.tables.lists_given_to

    def fill(self, draft: CharacterDraft) -> list[Choice]:
        legal = self._legal_sizes(draft)
        if not legal or legal.start > _MOST_ENTRIES:
            most = min(legal.stop - 1, _MOST_ENTRIES)
            reason = f"it needs {legal.start} entries and may have {most} at most"
            raise self.cannot_finish(f"{reason}; change its “at start”")
        chosen, free = self._rolled(draft), list[Choice]()
        wanted = self.chance.pick(self._usual_sizes(draft.role, legal))
        if chosen and not self.section.at_start.least:
            wanted = min(wanted + len(chosen), legal.stop - 1)
        entries = self._entries(draft, draft.all_choices() + chosen) if len(chosen) < wanted else ()
        for entry in entries:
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
                entry = self.choice(label, self._details(label, cells))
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
        if adds and not set(draft.role.favours).isdisjoint(map(fold, adds)):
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

    def could_be_better(self, draft: CharacterDraft) -> bool:
        labels = (choice.label for choice in draft.choices[self.section.name])
        return self._has_needs and any(isinstance(label, Placeholder) for label in labels)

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
        sizes = legal if draft.freedom else self._usual_sizes(draft.role, legal)
        return chosen if size in sizes else before

    def _options_affecting(self, name: str) -> list[str]:
        return [option.name for option in self.section.options.values() if option.bears_on(name)]

    def _affecting(self, draft: CharacterDraft, name: str, chosen: list[Choice]) -> Choice | None:
        """An option that bears on the name, if one may be added."""
        spare = self.tables.placeholder(self.game.word("pregen subject"), len(chosen) + 1)
        for option in self.chance.shuffled(self._options_affecting(name)):
            entry = self.with_subject(draft, EntryOffer(option), spare)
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
        return next(each for each in map(self.placeholder, count(1)) if each.label not in labels)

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
            entry = self.with_subject(draft, offer)
            if entry and seen.isdisjoint(labels := (fold(offer.label), fold(entry.label))):
                seen.update(labels)
                yield entry

    def _best_suited(self, offers: list[EntryOffer], draft: CharacterDraft) -> list[EntryOffer]:
        """First the options that are favoured or add to what is, and last those avoided."""
        if not self.options or draft.freedom == 1:
            return offers
        return sorted(offers, key=self._ranking_for(draft.role))

    def _ranking(self, role: Role) -> Callable[[EntryOffer], int]:
        @cache
        def rank(offer: EntryOffer) -> int:
            option, favours = self.section.options.find(offer.label), role.favours
            names = [fold(name) for name in (option.name, *option.adds)] if option else []
            last = len(favours) + (not role.avoids.isdisjoint(names))
            return min((favours.index(name) for name in names if name in favours), default=last)

        return rank


def _is_free(entry: Entry) -> bool:
    return bool(entry.option and entry.option.free)
