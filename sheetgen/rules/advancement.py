"""Replays the log of play over a starting build, and says what a character can afford next."""

from collections import Counter
from collections.abc import Iterable, Iterator

from sheetgen.model.problems import input_error
from sheetgen.model.text import Text, advice, closest, fold, quoted, split_subject
from sheetgen.rules.character import Entry, Session, Trait
from sheetgen.rules.computed import Change, LedgerRow, Purchase
from sheetgen.rules.creation import check_entry, level_label
from sheetgen.rules.sections import Traits
from sheetgen.rules.state import CharacterState


def top_level(section: Traits) -> int | None:
    if section.highest:
        return section.highest.number
    return section.ladder.rungs[-1].level if section.ladder else None


def raise_cost(build: CharacterState, section: Traits, level: int) -> int | None:
    """What the one step up to `level` costs, or None where the rules allow no such step."""
    top = top_level(section)
    if not section.raise_cost or (top is not None and level > top):
        return None
    return section.raise_cost.value(build.knowing(level=level))


def purchases(build: CharacterState) -> Iterator[Purchase]:
    """Every single step that the rules allow next, affordable or not."""
    word = build.game.word
    for section in build.game.rules.traits.values():
        for trait in build.traits_of(section):
            if (cost := raise_cost(build, section, trait.level + 1)) is not None:
                yield Purchase(
                    word(
                        "next raise", name=trait.label, level=level_label(section, trait.level + 1)
                    ),
                    cost,
                )
    for name, entries in build.game.rules.lists.items():
        if entries.cost is not None:
            yield Purchase(word("next entry", section=name), entries.cost)


def steps_by_cost(steps: Iterable[Purchase]) -> dict[int, list[str]]:
    grouped: dict[int, list[str]] = {}
    for text, cost in steps:
        grouped.setdefault(cost, []).append(text)
    return grouped


class Replay:
    """One session, applied to the build in the order that docs/characters.md gives."""

    def __init__(
        self, build: CharacterState, session: Session, number: int, open_slots: bool
    ) -> None:
        self.build, self.session, self.number, self.word = build, session, number, build.game.word
        self.changes: list[Change] = []
        advancement, before = build.game.rules.advancement, build.unspent
        earned = (
            session.earned
            if session.earned is not None
            else advancement.award
            if advancement
            else 0
        )
        if earned:
            self._record(self.word("ledger earned"), earned)
        if session.spent:
            self._record(self.word("ledger spent"), -session.spent)
        for one, other in session.swaps:
            with build.problems:
                self._swap(self._find(one), self._find(other), one)
        raised: Counter[str] = Counter()
        for name in session.raises:
            with build.problems:
                self._raise(name, raised)
        for entry in session.buy:
            self._add(entry, "ledger bought", self._price(entry))
        for entry in session.gain:
            self._add(entry, "ledger gained", 0)
        for entry in session.lose:
            with build.problems:
                self._lose(entry)
        if session.swaps or session.raises:
            self._check_stacking()
        if advancement:
            self._check_balance(advancement.currency, before, earned)
            if earned and open_slots and advancement.only_when_complete:
                rule = self.word("rule earned early", currency=advancement.currency)
                if rule not in build.broken:
                    build.breaks(
                        session.place,
                        rule,
                        "assign the open levels, or type “earned: 0” in each session",
                    )

    @property
    def row(self) -> LedgerRow:
        return LedgerRow(
            self.number,
            self.session.title,
            self.session.date,
            tuple(self.changes),
            self.build.unspent,
        )

    def _record(self, text: str, amount: int = 0) -> None:
        self.changes.append(Change(text, amount))
        self.build.unspent += amount
        self.build.changed()

    def _check_balance(self, currency: str, before: int, earned: int) -> None:
        costs = [change for change in self.changes if change.amount < 0]
        if costs and self.build.unspent < 0:
            spent = -sum(change.amount for change in costs)
            had = max(0, before + earned)
            rule = self.word(
                "rule overspent", session=self.number, spent=spent, had=had, currency=currency
            )
            working = ", ".join(f"{change.text} {-change.amount}" for change in costs)
            self.build.breaks(
                self.session.place, rule, f"put off {spent - had} to a later session", working
            )

    def _find(self, typed: Text) -> Trait:
        game = self.build.game
        traits = [
            trait
            for section in game.rules.traits.values()
            for trait in self.build.traits_of(section)
        ]
        name, subject = split_subject(typed)
        alike = [trait for trait in traits if fold(trait.name) in (fold(name), fold(typed))]
        exact = [
            trait
            for trait in alike
            if fold(trait.subject) == fold(subject) or fold(trait.label) == fold(typed)
        ]
        if exact or (len(alike) == 1 and not (subject and alike[0].subject)):
            return (exact or alike)[0]
        if listed := game.traits.find(name):
            section, option = listed
            if subject and option.specify == "required" and not self._is_slip(subject, alike):
                return Trait(
                    section, option, option.name, subject, section.default_of(option), typed.place
                )
            known = " or ".join(trait.label for trait in alike) or f"{option.name} (its subject)"
            raise input_error(
                typed.place, f"which {option.name} is meant by {quoted(typed)}? Type {known}"
            )
        current = game.current_name(name)
        fix = (
            f"it is called {current} now"
            if current != name
            else advice(typed, [trait.label for trait in traits])
        )
        raise input_error(typed.place, f"this character has no trait {quoted(typed)}; {fix}")

    @staticmethod
    def _is_slip(subject: str, alike: list[Trait]) -> bool:
        return closest(subject, [trait.subject for trait in alike], cutoff=0.9) is not None

    def _set(self, trait: Trait, level: int) -> None:
        traits = self.build.traits
        covers = trait.covers or (
            trait.option and trait.option.covers and trait.option.covers.find(trait.subject)
        )
        changed = trait._replace(level=level, covers=covers or "")
        if trait in traits:
            traits[traits.index(trait)] = changed
        else:
            traits.append(changed)

    def _swap(self, one: Trait, other: Trait, typed: Text) -> None:
        section = one.section
        if other.section is not section or one == other:
            raise input_error(
                typed.place,
                f"swap takes two different traits of one section, such as {section.name}",
            )
        if section.swap == "no" or (
            section.swap == "adjacent" and abs(one.level - other.level) != 1
        ):
            levels = f"{level_label(section, one.level)} and {level_label(section, other.level)}"
            fix = (
                f"{section.name} are never swapped"
                if section.swap == "no"
                else "they must be one level apart"
            )
            self.build.breaks(
                typed.place, self.word("rule swap", one=one.label, other=other.label), fix, levels
            )
        self._set(one, other.level)
        self._set(other, one.level)
        self._record(self.word("ledger swapped", one=one.label, other=other.label))

    def _raise(self, typed: Text, raised: Counter[str]) -> None:
        trait = self._find(typed)
        section, level = trait.section, trait.level + 1
        cost, label = raise_cost(self.build, section, level), level_label(section, level)
        if cost is None:
            fix = (
                "it is at the top already"
                if section.raise_cost
                else f"{section.name} have no raise cost"
            )
            self.build.breaks(typed.place, self.word("rule no raise", name=trait.label), fix)
            return
        raised[trait.label] += 1
        if raised[trait.label] - 1 == section.raises_per_session:
            rule = self.word(
                "rule raised often",
                name=trait.label,
                session=self.number,
                most=section.raises_per_session,
            )
            self.build.breaks(typed.place, rule, "move this step to a later session")
        self._set(trait, level)
        self._record(self.word("ledger raised", name=trait.label, level=label), -cost)

    def _price(self, entry: Entry) -> int:
        section, option = entry.section, entry.option
        if option and (option.free or option.cost is not None):
            return entry.cost if entry.cost is not None else option.cost or 0
        cost = entry.cost if entry.cost is not None else section.cost or section.least_cost or 0
        if section.least_cost is not None and cost < section.least_cost:
            rule = self.word(
                "rule too cheap", name=entry.label, cost=cost, least=section.least_cost
            )
            self.build.breaks(
                entry.place, rule, f"pay {section.least_cost - cost} more, or list it under gain"
            )
        return cost

    def _add(self, entry: Entry, phrase: str, cost: int) -> None:
        check_entry(self.build, entry, self.build.entries_of(entry.section))
        self.build.entries.append(entry)
        self._record(self.word(phrase, name=entry.label), -cost)

    def _lose(self, lost: Entry) -> None:
        had = self.build.entries_of(lost.section)
        exact = [entry for entry in had if fold(entry.label) == fold(lost.label)]
        alike = [entry for entry in had if fold(split_subject(entry.label)[0]) == fold(lost.label)]
        if not exact and len(alike) != 1:
            known = advice(lost.label, [entry.label for entry in alike or had])
            raise input_error(
                lost.place,
                f"{quoted(lost.label)} is not among the {lost.section.name} by then; {known}",
            )
        entry = (exact or alike)[0]
        self.build.entries.remove(entry)
        self._record(
            self.word("ledger lost", name=entry.label) + (f": {lost.text}" if lost.text else "")
        )

    def _check_stacking(self) -> None:
        for section in self.build.game.rules.traits.values():
            counts = (
                Counter(trait.level for trait in self.build.traits_of(section))
                if section.stacked
                else {}
            )
            for level, count in counts.items():
                if level - 1 > section.default_of(None) and count > (
                    below := counts.get(level - 1, 0)
                ):
                    upper, lower = level_label(section, level), level_label(section, level - 1)
                    rule = self.word(
                        "rule stacking", section=section.name, level=upper, below=lower
                    )
                    fix = f"raise another to {lower} first"
                    self.build.breaks(self.session.place, rule, fix, f"{count} on {below}")
