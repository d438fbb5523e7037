"""Fills one list: from the role's tables, then everybody's, then the list's own options."""

from collections.abc import Iterator
from functools import cached_property
from itertools import count

from sheetgen.authoring.pregen.chance import Chance
from sheetgen.authoring.pregen.entries import Pick, objection, placeholder_pick, read_pick
from sheetgen.authoring.pregen.tables import Kind
from sheetgen.model.problems import input_error
from sheetgen.model.text import fold, with_subject
from sheetgen.rules.character import Character
from sheetgen.rules.game import Game
from sheetgen.rules.sections import EntryList
from sheetgen.rules.state import CharacterState

_MOST_ENTRIES = 1000


class Dealer:
    def __init__(
        self, game: Game, section: EntryList, chance: Chance, wished: tuple[int, int] | None
    ) -> None:
        self.game, self.section, self.chance = game, section, chance
        start = section.at_start
        self.least = max(0, (start.slots or 0) if start.at_least is None else start.at_least)
        most = start.slots if start.at_most is None else start.at_most
        self.most = _MOST_ENTRIES if most is None else min(most, _MOST_ENTRIES)
        if self.least > self.most:
            reason = f"it needs {self.least} entries and may have {self.most} at most; change its “at start”"
            raise input_error(section.name.place, f"pregen cannot finish {section.name}: {reason}")
        self.fewest, self.fullest = (
            min(max(number, self.least), self.most) for number in wished or (1, 2)
        )
        self.placeholders: dict[int, Pick] = {}
        self._with_subjects: dict[tuple[str, str], Pick | None] = {}

    @cached_property
    def options(self) -> dict[str, Pick]:
        picks = {
            name: read_pick(self.game, self.section, name, {}) for name in self.section.options
        }
        return {name: pick for name, pick in picks.items() if not objection(self.game, pick)}

    @cached_property
    def _usual(self) -> dict[str, Pick]:
        ordinary = (
            name
            for name, option in self.section.options.items()
            if not (option.always or option.free)
        )
        return {name: self.options[name] for name in ordinary if name in self.options}

    def deal(self, kind: Kind, avoid: set[str]) -> list[Pick]:
        """`avoid` holds the folded texts that the character has elsewhere."""
        wanted, picks, free = (
            self.chance.between(self.fewest, self.fullest),
            list[Pick](),
            list[Pick](),
        )
        for pick in self._offers(kind, avoid) if wanted else ():
            (free if pick.is_free else picks).append(pick)
            if len(picks) == wanted:
                break
        while len(picks) < self.least:
            picks.append(self._another(kind, picks))
        return picks + free[:1]

    def changed(
        self, kind: Kind, picks: list[Pick], option: str | None, loosely: bool
    ) -> list[Pick]:
        """One entry more, fewer or other. Only `loosely` may it leave what the tables ask for."""
        least, most = (self.least, self.most) if loosely else (self.fewest, self.fullest)
        picks, size, move = (
            list(picks),
            sum(not pick.is_free for pick in picks),
            self.chance.between(0, 2),
        )
        if picks and move != 0:
            size -= not picks.pop(self.chance.between(0, len(picks) - 1) if loosely else -1).is_free
        if size < least or (move != 1 and size < most):
            wished = self.options.get(option or "") if self.chance.fraction() < 0.7 else None
            if wished and wished.lacks_subject:
                wished = self._about(wished, self._subjects(kind, wished, picks)[0])
            if wished and self._may_add(picks, wished):
                picks.append(wished)
                size += not wished.is_free
            if not wished or size < least:
                picks.append(self._another(kind, picks))
        return picks

    def _offers(self, kind: Kind, avoid: set[str], *, every_option: bool = False) -> Iterator[Pick]:
        """The first is from the most particular table, so that the role shows."""
        tables = [
            table.lists[self.section.name]
            for table in kind.tables
            if table.lists.get(self.section.name)
        ]
        if every_option or self.section.name not in kind.tables[-1].lists:
            tables.append(self._usual)
        labels = self.chance.dealt(tables)
        first = next(
            (label for label in labels if label in tables[0] and fold(label) not in avoid), None
        )
        seen = set(avoid)
        for label in labels if first is None or every_option else [first, *labels]:
            listed = next(table[label] for table in tables if label in table)
            pick: Pick | None = listed
            if listed.lacks_subject:
                subjects = self.chance.dealt(kind.subjects(listed.entry.name))
                pick = self._about(listed, subjects[0]) if subjects else None
            if pick and fold(label) not in seen and fold(pick.entry.label) not in seen:
                seen.update((fold(label), fold(pick.entry.label)))
                yield pick

    def _another(self, kind: Kind, picks: list[Pick]) -> Pick:
        """Something new if there is any, and else a placeholder for the GM to fill in."""
        avoid = {fold(pick.entry.label) for pick in picks}
        for every_option in (False, True):
            for pick in self._offers(kind, avoid, every_option=every_option):
                if not pick.is_free:
                    return pick
        for number in count(1):
            if number not in self.placeholders:
                self.placeholders[number] = placeholder_pick(self.game, self.section, number)
            if all(pick is not self.placeholders[number] for pick in picks):
                break
        return self.placeholders[number]

    def _subjects(self, kind: Kind, pick: Pick, picks: list[Pick]) -> list[str]:
        name = self.game.word("pregen subject")
        spare = self.game.word("pregen placeholder", name=name, number=len(picks) + 1)
        return [*self.chance.dealt(kind.subjects(pick.entry.name)), spare]

    def _about(self, pick: Pick, subject: str) -> Pick | None:
        key = (with_subject(pick.entry.name, subject), pick.entry.text)
        if key not in self._with_subjects:
            about = read_pick(self.game, self.section, key[0], pick.details)
            self._with_subjects[key] = None if objection(self.game, about) else about
        return self._with_subjects[key]

    def _may_add(self, picks: list[Pick], pick: Pick) -> bool:
        build = CharacterState(Character(self.game))
        self.section.check_entry(build, pick.entry, [other.entry for other in picks])
        return not build.problems
