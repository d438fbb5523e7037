"""A character at one moment of play: what it has, and the value of every name in a formula."""

from sheetgen.model.formula import Lookup
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import Number, Text
from sheetgen.rules.character import Character, Trait
from sheetgen.rules.computed import Budget


class CharacterState:
    def __init__(self, character: Character) -> None:
        self.character, self.game = character, character.game
        self.traits = list(character.traits)
        self.entries = list(character.entries)
        self.unspent = character.unspent
        self.problems = Problems()
        self.broken: list[str] = []
        self.to_allow: list[str] = []
        self.by_hand: list[str] = []
        self.unassigned: dict[str, str] = {}
        self.budgets: dict[str, Budget] = {}
        #: Whether some section's starting slots are not all filled.
        self.has_open_slots = False
        self.changed()

    def changed(self) -> None:
        """Call after any change to the traits, the entries or what is unspent."""
        self._numbers: dict[str, Number] = {}
        self._bonuses: dict[str, list[tuple[str, int]]] = {}
        #: The listed traits that it has, by name; and the best trait that covers each name.
        self.taken: dict[str, list[Trait]] = {}
        self.covers: dict[str, Trait] = {}
        for trait in self.traits:
            if trait.option:
                self.taken.setdefault(trait.name, []).append(trait)
            if trait.covers and trait.level >= self.covers.get(trait.covers, trait).level:
                self.covers[trait.covers] = trait
        for entry in self.entries:
            for name, amount in entry.bonuses.items():
                self._bonuses.setdefault(name, []).append((entry.label, amount))

    def bonuses(self, name: str) -> list[tuple[str, int]]:
        """The entries that add to this name, each with its amount."""
        return self._bonuses.get(name, [])

    def number(self, name: str) -> Number:
        """The value of a name in a formula."""
        if name not in self._numbers:
            self._numbers[name] = self.game.owners[name].number(self, Text(name))
        return self._numbers[name]

    def knowing(self, **local: Number) -> Lookup:
        """Looks names up as `number` does, except for these."""
        return lambda name: local[name] if name in local else self.number(name)

    def breaks(self, place: Place, rule: str, fix: str, detail: str = "") -> None:
        """Records a broken rule. `rule` goes on the sheet, and the message adds the rest."""
        self.broken.append(rule)
        self.problems.warning(place, f"{rule} ({detail}); {fix}" if detail else f"{rule}; {fix}")

    def leaves_open(self, section: str, what: str, detail: str = "") -> None:
        """Records what is still to assign in a section."""
        self.unassigned[section] = what
        message = f"{section} still to assign: {what}"
        place = self.character.place_of(section)
        self.problems.note(place, f"{message} ({detail})" if detail else message)

    def check_length(self, place: Place, what: str, text: str, most: int | None) -> None:
        """Gives a note if the text has more words than `most`."""
        words = len(text.split())
        if most and words > most:
            rule = f"the rules ask for {most} at most"
            self.problems.note(
                place, f"{what} runs to {words} words, and {rule}; cut {words - most}"
            )
