"""Checks the names in a ruleset's `pregen` block, and works out which tables each role draws on."""

from collections.abc import Iterable
from typing import NamedTuple

from sheetgen.model import limits
from sheetgen.model.problems import Problems
from sheetgen.model.text import Text, advice, fold, quoted, split_subject
from sheetgen.rules.game import Game
from sheetgen.rules.ruleset import Archetype


class Role(NamedTuple):
    """What one character is drawn from: a role, or one kind of it such as `Scout (runner)`."""

    name: str
    #: The most particular first: the kind's, the role's, everybody's.
    tables: tuple[Archetype, ...]


def check_names(game: Game, problems: Problems) -> None:
    """Adds an error for each unknown name in the tables, and for each impossible count."""
    rules, pregen = game.rules, game.rules.pregen
    tables = [pregen, *pregen.roles.values()]
    open_sections = [name for name, section in rules.traits.items() if section.open]
    traits: list[str] = [*game.traits]
    for table in tables:
        for name in open_sections:
            traits += map(game.fill, table.subjects.find(name) or ())
    owners = [*game.traits, *game.entries, *open_sections]
    coverable = [name for name, (_, option) in game.traits.items() if option.specify == "optional"]
    for table in tables:
        _check(table.favours, traits, "trait", problems)
        _check(table.fields, rules.fields, "field", problems)
        _check(table.subjects, owners, "trait or list option", problems)
        _check(table.lists, rules.lists, "list", problems)
        _check(table.covers.values(), coverable, "trait without a subject", problems)
    _check(pregen.counts, rules.lists, "list", problems)
    texts = [name for name, field in rules.fields.items() if not field.is_number]
    _check(filter(None, [pregen.role_field]), texts, "text field", problems)
    for name, count in pregen.counts.items():
        if count.least < 0 or max(count.least, count.most or 0) > limits.BOXES:
            message = f"pregen's counts of {name} run from 0 to the limit of {limits.BOXES}"
            problems.error(name.place, message)


def _check(names: Iterable[Text], known: Iterable[str], what: str, problems: Problems) -> None:
    for name in names:
        if fold(name) not in map(fold, known):
            problems.error(name.place, f"there is no {what} {quoted(name)}; {advice(name, known)}")


def role_field(game: Game) -> Text | None:
    """The field that holds the role: by default, the one whose choices name most of the roles."""
    pregen = game.rules.pregen
    if pregen.role_field:
        return game.rules.fields.spelling(pregen.role_field)
    roles = {fold(_role_of(game, name)) for name in pregen.roles}
    for name, field in game.rules.fields.items():
        if len(roles.intersection(map(fold, field.choices))) > len(roles) / 2:
            return name
    return None


def read_roles(game: Game, problems: Problems) -> dict[str, list[Role]]:
    """Each role's kinds. A game without roles has one, whose name is empty."""
    pregen, field = game.rules.pregen, role_field(game)
    choices = list(game.rules.fields[field].choices) if field else []
    role_of = {name: _role_of(game, name) for name in pregen.roles}
    if choices:
        _check(role_of.values(), choices, "role", problems)
    names = {fold(role): role for role in choices or role_of.values() or [Text()]}
    roles: dict[str, list[Role]] = {}
    for folded, role in names.items():
        mine = [name for name in pregen.roles if fold(role_of[name]) == folded]
        own = [pregen.roles[name] for name in mine if fold(name) == folded]
        kinds = [pregen.roles[name] for name in mine if fold(name) != folded]
        particular = [Role(role, (kind, *own, pregen)) for kind in kinds]
        roles[role] = particular or [Role(role, (*own, pregen))]
    return roles


def _role_of(game: Game, name: Text) -> Text:
    """`Face (swindler)` is a kind of Face, unless a field has that very choice."""
    is_choice = any(field.choices.spelling(name) for field in game.rules.fields.values())
    return name if is_choice else Text(split_subject(name)[0], name.place)
