"""What all fillers of one party share: the game, chance, and ways to read the `pregen` tables."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from sheetgen.model.nodes import Data, Items, Node, Pairs
from sheetgen.model.problems import NOWHERE, InputError, Place, Problems, input_error
from sheetgen.model.text import Text, fold, one_line, quoted, split_subject
from sheetgen.rules.character import Character
from sheetgen.rules.game import Game
from sheetgen.rules.grant_keys import Option
from sheetgen.rules.pregen.chance import Chance
from sheetgen.rules.pregen.draft import Choice, Placeholder, character_with
from sheetgen.rules.pregen.keys import Archetype, Pregen
from sheetgen.rules.pregen.roles import (
    Role,
    check_names,
    read_roles,
    role_field,
    role_with,
    tables_of_choices,
)
from sheetgen.rules.pregen.rolls import Rolls
from sheetgen.rules.sections.base import Section
from sheetgen.rules.state import CharacterState

#: Where a choice stands while it has no file yet.
CHOSEN = Place("a random character")


class _Permissive(CharacterState):
    """What a character may pick depends on its other choices, so a table may hold any option."""

    def allows(self, section: str, option: Option) -> bool:
        return True


class PregenTables:
    """Adds whatever is wrong with the tables to `problems`, and so do the fillers made from it."""

    def __init__(self, base: Character, pregen: Pregen, chance: Chance, problems: Problems) -> None:
        game = base.game
        self.game, self.chance, self.problems = game, chance, problems
        #: What every character starts from, and the tables of the party's setting.
        self.base, self.pregen = base, pregen
        check_names(game, pregen, problems)
        self.roles = read_roles(game, pregen, problems)
        self.role_field = role_field(game, pregen)
        self.of_choices = tables_of_choices(game, pregen)
        #: Everybody's tables, and those of each role and kind.
        self.all: list[Archetype] = [pregen, *pregen.roles.values()]
        self.rolls = Rolls(game, self.all, chance, problems)
        self.has_grants = _has_grants(game)
        grants = [each for o in game.granting_options for each in (o, *o.when.values())]
        given = [each.given for each in grants if each.given]
        self.lists_given_to = {entry.section for each in given for entry in each.entries}
        #: The essential traits that nobody in the party so far has above their default, folded.
        self.wanted = set(map(fold, pregen.essentials))
        self._subjects: dict[str, dict[Archetype, dict[str, str]]] = {}
        for table in self.all:
            for owner, texts in table.subjects.items():
                by_table = self._subjects.setdefault(fold(owner), {})
                by_table[table] = self._read_subjects(owner, texts)

    def with_choices(self, role: Role, texts: Iterable[str]) -> Role:
        """The role with the tables of the choices among these texts, before everybody's."""
        found = (self.of_choices.get(fold(text)) for text in texts)
        more = [table for table in found if table and table not in role.tables]
        return role_with(role.name, *role.tables[:-1], *more, self.pregen) if more else role

    def has_subjects(self, owner: str) -> bool:
        """Whether any table has subjects for this."""
        return fold(owner) in self._subjects

    def subjects(self, role: Role, owner: str) -> list[str]:
        """The subjects of a trait or a list option, or an open section's traits: unused first."""
        if by_table := self._subjects.get(fold(owner)):
            tables = [by_table.get(table, {}) for table in role.tables]
            return list(dict.fromkeys(self.chance.least_used_first(tables)))
        return []

    def names_what_is_removed(self, label: Text, text: str) -> bool:
        """Whether an inherited entry's text speaks of something that a house rule has removed."""
        game = self.game
        gone = [re.escape(name) for name in game.removed if not game.terms.spelling(name)]
        if not gone or game.layer_of(label) == len(game.layers) - 1:
            return False
        # In a sentence, `will` is not the skill Will.
        found = re.findall(rf"(?<!\w)(?:{'|'.join(gone)})(?!\w)", text, re.IGNORECASE)
        return any(name[0].isupper() for name in found)

    def placeholder(self, name: str, number: int) -> Placeholder:
        """A text that differs for each number, whatever the ruleset's `words` make of it."""
        text = self.game.word("pregen placeholder", name=name, number=number)
        return Placeholder(text if str(number) in text else number)

    def choice(self, section: Section, label: str, forms: list[Data]) -> Choice:
        """The first of the forms that the reader takes without a remark. Raises InputError."""
        for data in forms:
            alone, problems = Character(self.game), Problems()
            section.read(as_node(data, CHOSEN), alone, problems)
            if not problems:
                return Choice(label, data, alone, (label,))
        raise InputError(*problems)

    def legal(self, section: Section, choice: Choice) -> Choice:
        """The same choice. Raises InputError if it breaks a rule, whatever else is chosen."""
        state = _Permissive(character_with(Character(self.game), [choice]))
        # A formula that fails at the default levels may work at a character's own.
        with suppress(InputError):
            section.check_start(state)
            section.compute(state)
        if own := [problem for problem in state.problems if problem.place == CHOSEN]:
            raise InputError(*own)
        return choice

    @contextmanager
    def leaving_out(self, text: Text, fix: str = "") -> Iterator[None]:
        """Turns an InputError about a table's text into warnings, with `fix` as their advice."""
        try:
            yield
        except InputError as error:
            # An inherited table was written for other rules, so what no longer fits is no mistake.
            is_own = self.game.layer_of(text) == len(self.game.layers) - 1
            for _, _, message in error.problems if is_own else ():
                reason = f"{message.partition(';')[0]}; {fix}" if fix else message
                self.problems.warning(text.place, f"pregen leaves this out: {reason}")

    def _read_subjects(self, owner: str, texts: tuple[Text, ...]) -> dict[str, str]:
        subjects, traits = {}, self.game.traits
        for typed in texts:
            text = one_line(self.game.fill(typed))
            listed = traits.spelling(text) or traits.spelling(split_subject(text)[0])
            with self.leaving_out(typed):
                if listed and self.game.sections.find(owner):
                    reason = f"{listed} is a listed trait already; name it under favours"
                    raise input_error(NOWHERE, reason)
                if split_subject(f"x ({text})")[1] != text:
                    reason = f"the brackets in {quoted(text)} would not read back as one subject"
                    raise input_error(NOWHERE, f"{reason}; take them out")
                subjects[text] = text
        return subjects


def _has_grants(game: Game) -> bool:
    """Whether one choice can bear on what else may be chosen, other than through a formula."""
    choosing = {name for name, section in game.sections.items() if section.choosable()}
    choosing |= {*game.traits, *game.rules.traits, *game.rules.lists}
    for section in game.sections.values():
        options = section.choosable().values()
        if any(o.needs or o.grants_more or choosing.intersection(o.adds) for o in options):
            return True
    return any(section.needs for section in game.sections.values())


def places_in(character: Character) -> set[Place]:
    """Where the texts, traits and entries that it has were typed."""
    texts = [text for text in character.typed.values() if isinstance(text, Text)]
    places = {text.place for text in texts} | {trait.place for trait in character.traits}
    return places | {entry.place for entry in character.entries}


def as_node(data: Data, place: Place) -> Node:
    """What the YAML reader would make of the data."""
    if isinstance(data, dict):
        return Pairs({Text(key, place): as_node(value, place) for key, value in data.items()})
    if isinstance(data, list):
        return Items(as_node(item, place) for item in data)
    return Text("yes" if data is True else data or "", place)
