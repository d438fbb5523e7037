"""A character at one moment of play: its traits and entries, and the value of every name in a formula."""

from collections.abc import Iterator

from sheetgen.model.formula import Formula, Lookup
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import Names, Number, Text, fold, parse_number
from sheetgen.rules.character import Character, Entry, Trait
from sheetgen.rules.sections import List, Traits


class CharacterState:
    def __init__(self, character: Character) -> None:
        self.character, self.game = character, character.game
        self.traits = list(character.traits)
        self.entries = list(character.entries)
        self.unspent = character.unspent
        self.problems = Problems()
        self.broken: list[str] = []
        self.changed()

    def changed(self) -> None:
        """Call after any change to the traits, the entries or what is unspent."""
        self._known: dict[str, Number] = {}
        self._taken: dict[str, list[Trait]] = {}
        self._covers: dict[str, Trait] = {}
        self._bonuses: dict[str, list[tuple[str, int]]] = {}
        for trait in self.traits:
            if trait.option:
                self._taken.setdefault(trait.name, []).append(trait)
            if trait.covers and trait.level >= self._covers.get(trait.covers, trait).level:
                self._covers[trait.covers] = trait
        for entry in self.entries:
            for name, amount in adds_of(entry).items():
                self._bonuses.setdefault(name, []).append((entry.label, amount))

    def breaks(self, place: Place, rule: str, fix: str, detail: str = "") -> None:
        """`rule` goes in the sheet's footer; the message adds the arithmetic and the fix."""
        self.broken.append(rule)
        self.problems.warning(place, f"{rule}{f' ({detail})' if detail else ''}; {fix}")

    def traits_of(self, section: Traits) -> Iterator[Trait]:
        """The bought levels, in the ruleset's order, with untouched traits at their defaults."""
        for name, option in section.options.items():
            if name in self._taken:
                yield from self._taken[name]
            elif option.specify == "optional":
                yield Trait(section, option, name, "", section.default_of(option))
        yield from (trait for trait in self.traits if trait.section is section and not trait.option)

    def entries_of(self, section: List) -> list[Entry]:
        return [entry for entry in self.entries if entry.section is section]

    def effective(self, trait: Trait) -> tuple[int, str]:
        """The level that counts in play, and where it comes from if not from the trait alone."""
        level, sources = trait.level, []
        if not trait.option:
            return level, ""
        if (cover := self._covers.get(trait.name)) and cover.level > level:
            level = cover.level
            sources.append(cover.label)
        for label, amount in self.bonuses(trait.name):
            level += amount
            sources.append(label)
        return level, ", ".join(sources)

    def bonuses(self, name: str) -> list[tuple[str, int]]:
        return self._bonuses.get(name, [])

    def number(self, name: str) -> Number:
        """The value of a name in a formula."""
        if name not in self._known:
            self._known[name] = self._work_out(Text(name))
        return self._known[name]

    def knowing(self, **local: Number) -> Lookup:
        return lambda name: local[name] if name in local else self.number(name)

    def derived(self, name: str, formula: Formula, times: Formula | None) -> int:
        """A value or the size of a track, before any override."""
        base = formula.exact(self.number) + sum(amount for _, amount in self.bonuses(name))
        return (base * times.exact(self.number) if times else base) // 1

    def _work_out(self, name: Text) -> Number:
        rules = self.game.rules
        if name in self.game.traits:
            section, option = self.game.traits[name]
            taken = self._taken.get(name) or [
                Trait(section, option, name, "", section.default_of(option))
            ]
            return max(self.effective(trait)[0] for trait in taken)
        if name in self.character.overrides:
            return self.character.overrides[name]
        if value := rules.values.get(name):
            return self.derived(name, value.formula, value.times)
        if (track := rules.tracks.get(name)) and track.boxes:
            return max(0, self.derived(name, track.boxes, track.times))
        if field := rules.fields.get(name):
            return self.character.numbers.get(name, parse_number(field.default or Text()) or 0)
        if name in rules.lists:
            return len(self.entries_of(rules.lists[name]))
        if name in self.game.entries:
            return sum(
                entry.option is not None and fold(entry.name) == fold(name)
                for entry in self.entries
            )
        return self.unspent


def adds_of(entry: Entry) -> dict[Text, int]:
    return {**(entry.option.adds if entry.option else Names()), **entry.adds}
