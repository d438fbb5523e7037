"""A character at one moment of play: what it has, and the value of every name in a formula."""

from typing import TYPE_CHECKING, cast

from sheetgen.model.formula_parser import Lookup
from sheetgen.model.problems import NOWHERE, InputError, Place, Problems, input_error
from sheetgen.model.scale import Amount
from sheetgen.model.text import Number, Text
from sheetgen.rules.character import Character, Trait
from sheetgen.rules.computed import Allowance, Budget, PlainWords
from sheetgen.rules.grant_keys import Option
from sheetgen.rules.granted import Granted

if TYPE_CHECKING:
    from sheetgen.rules.now import GivenNow


class CharacterState:
    def __init__(self, character: Character) -> None:
        self.character, self.game = character, character.game
        self.traits = list(character.traits)
        self.entries = list(character.entries)
        self.unspent = character.unspent
        self.unlogged = self.unlogged_earned = self.turnover = 0
        self.now: dict[str, GivenNow] = {}
        self.problems = Problems()
        self.broken: list[str] = []
        self.to_allow: list[str] = []
        self.by_hand: list[str] = []
        self.unassigned: dict[str, str] = {}
        self.budgets: dict[str, Budget] = {}
        self.allowances: dict[str, list[Allowance]] = {}
        #: For the problems that the rules find, by their messages.
        self.plain_words: dict[str, PlainWords] = {}
        #: Whether some section's starting slots are not all filled.
        self.has_open_slots = False
        #: Granted entries that were lost in play.
        self.lost: set[tuple[str, str]] = set()
        self.changed()

    def changed(self) -> None:
        """Call after any change to the traits, the entries or what is unspent."""
        self.forget_numbers()
        #: The listed traits that its file names, by name; and the best trait that covers each name.
        self.taken: dict[str, list[Trait]] = {}
        self.covers: dict[str, Trait] = {}
        for trait in self.traits:
            if trait.option:
                self.taken.setdefault(trait.name, []).append(trait)
            if trait.covers and trait.level >= self.covers.get(trait.covers, trait).level:
                self.covers[trait.covers] = trait
        self.granted = Granted()
        self.granted.gather(self)

    def forget_numbers(self) -> None:
        """Call after a change that leaves what is granted as it was."""
        #: None stands for a number that is being worked out.
        self._numbers: dict[str, Number | None] = {}
        #: What `Traits` has worked out from them, by the name of a trait or of its section.
        self.as_had: dict[str, list[Trait]] = {}

    def bonuses(self, name: str) -> list[tuple[str, int]]:
        """The choices and entries that add to this name, each with its amount."""
        if name not in self.granted.bonuses:
            return []
        return [(source, amount.of(self.number)) for source, amount in self.granted.bonuses[name]]

    def with_bonuses(self, name: str, amount: Amount | None) -> int | None:
        """A section's budget, with what is added to it; None if it has no such budget."""
        if amount is None:
            return None
        return amount.of(self.number) + sum(more for _, more in self.bonuses(name))

    def allows(self, section: str, option: Option) -> bool:
        """Whether this character may pick the option."""
        if option.needs and not option.needs.holds(self.number):
            return False
        return self.is_offered(section, option)

    def is_offered(self, section: str, option: Option) -> bool:
        """Whether the character's choices leave it the option, if it meets what that needs."""
        if section not in self.granted.allowed or (option.needs and not option.is_reserved):
            return True
        return option.name in self.granted.allowed[section]

    def check_allowed(self, place: Place, section: str, option: Option) -> None:
        """Reports an option that this character may not pick."""
        if not self.allows(section, option):
            rule = self.game.word("rule not allowed", name=option.name, section=section)
            if option.needs and not option.needs.holds(self.number):
                self.breaks(place, rule, "pick another", f"it needs {option.needs.printed}")
            else:
                self.breaks(
                    place, rule, f"choose from {', '.join(sorted(self.granted.allowed[section]))}"
                )

    def number(self, name: str) -> Number:
        """The value of a name in a formula."""
        if name not in self._numbers:
            self._numbers[name] = None
            try:
                self._numbers[name] = self._work_out(name)
            except InputError:
                del self._numbers[name]
                raise
            except RecursionError:
                message = f"{name} ends too long a chain of formulas; shorten it"
                raise input_error(self.character.place, message) from None
        number = self._numbers[name]
        if number is None:
            pending = [other for other, value in self._numbers.items() if value is None]
            raise self._circle([*pending[pending.index(name) :], name])
        return number

    def _work_out(self, name: str) -> Number:
        if query := self.game.formulas.queries.get(name):
            return query.value(self)
        return self.game.formulas.owners[name].number(self, cast(Text, name))

    def _circle(self, names: list[str]) -> InputError:
        """Only trying shows a circle that runs through a default, a bonus or a query."""
        spelling = self.game.terms.spelling(names[0])
        place = spelling.place if spelling else self.character.place
        cause = f"these formulas go round in a circle: {' needs '.join(names)}"
        return input_error(place, f"{cause}; take one name out")

    def knowing(self, **local: Number) -> Lookup:
        """Looks names up as `number` does, except for these."""
        return lambda name: local[name] if name in local else self.number(name)

    def place_of(self, section: Text) -> Place:
        """Where the file has a section. For a character without a file, where the ruleset has."""
        place = self.character.place_of(section)
        return section.place if place == NOWHERE else place

    def breaks(self, place: Place, rule: str, fix: str, detail: str = "") -> None:
        """Records a broken rule. `rule` goes on the sheet, and the message adds the rest."""
        self.broken.append(rule)
        cause = f"{rule} ({detail})" if detail else rule
        self.problems.warning(place, f"{cause}; {fix}")
        self.put_plainly(cause)

    def note(self, place: Place, message: str, plainly: str, section: str = "") -> None:
        """Records something that breaks no rule, for a file's author and for a form."""
        self.problems.note(place, message)
        self.put_plainly(plainly, section)

    def no_gain(self, trait: Trait, level: int) -> str:
        """Says so, if another trait covers this one at that level or a higher one."""
        cover = self.covers.get(trait.name)
        if not cover or cover.level < level:
            return ""
        given = cover.section.level_label(cover.level)
        return self.game.word("no gain", name=cover.label, level=given)

    def put_plainly(self, text: str, section: str = "") -> None:
        """Gives the latest problem the words that a form shows for it."""
        self.plain_words[self.problems[-1].message] = PlainWords(text, section)

    def count(self, section: str, allowance: Allowance) -> None:
        """Records how much of a section's starting allowance is taken."""
        self.allowances.setdefault(section, []).append(allowance)

    def leaves_open(self, section: str, what: str, detail: str = "") -> None:
        """Records what is still to assign in a section."""
        self.unassigned[section] = what
        message = f"{section} still to assign: {what}"
        message = f"{message} ({detail})" if detail else message
        plainly = self.game.word("form to choose", what=what)
        self.note(self.character.place_of(section), message, plainly, section)

    def check_length(self, place: Place, what: str, text: str, most: int | None) -> None:
        """Gives a note if the text has more words than `most`."""
        if most and (words := len(text.split())) > most:
            rule = f"the rules ask for {most} at most"
            message = f"{what} runs to {words} words, and {rule}; cut {words - most}"
            self.note(place, message, self.game.word("form too long", what=what, most=most))
