"""Checks the names in a ruleset's `pregen` block, and works out which tables each role draws on."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sheetgen.model import limits
from sheetgen.model.problems import Problems
from sheetgen.model.text import Text, fold, refuse_unknown, split_subject
from sheetgen.rules.game import Game
from sheetgen.rules.pregen.keys import Archetype, Pregen, RoleTables


class Role(NamedTuple):
    """What one character is drawn from: a role, or one kind of it such as `Scout (runner)`."""

    name: str
    #: The most particular first: the kind's, the role's, those of other choices, everybody's.
    tables: tuple[Archetype, ...]
    #: What the tables favour, the most important first, and what they avoid. All are folded.
    favours: tuple[str, ...]
    avoids: frozenset[str]


def role_with(name: str, *tables: Archetype) -> Role:
    """The role that draws on these tables."""
    favours = dict.fromkeys(fold(each) for table in tables for each in table.favours)
    avoids = frozenset(fold(each) for table in tables for each in table.avoids)
    return Role(name, tables, tuple(favours), avoids)


def check_names(game: Game, pregen: Pregen, problems: Problems) -> None:
    """Adds an error for each unknown name in the tables, and for each impossible count."""
    rules = game.rules
    tables = [pregen, *pregen.roles.values()]
    open_sections = [name for name, section in rules.traits.items() if section.open]
    traits: list[str] = [*game.traits]
    for table in tables:
        for name in open_sections:
            traits += map(game.fill, table.subjects.find(name) or ())
    options = [*traits, *game.entries, *_all_choices(game)]
    owners = [*game.traits, *game.entries, *open_sections]
    coverable = [name for name, (_, option) in game.traits.items() if option.specify == "optional"]
    for table in tables:
        _check([*table.favours, *table.avoids], options, "trait or option", problems)
        _check(table.fields, rules.fields, "field", problems)
        _check(table.subjects, owners, "trait or list option", problems)
        _check([*table.lists, *table.counts], rules.lists, "list", problems)
        _check(table.rolls, [*game.sections, *game.traits], "section or trait", problems)
        _check(table.covers.values(), coverable, "trait without a subject", problems)
        for name, count in table.counts.items():
            if count.least < 0 or max(count.least, count.most or 0) > limits.BOXES:
                message = f"pregen's counts of {name} run from 0 to the limit of {limits.BOXES}"
                problems.error(name.place, message)
    _check(pregen.essentials, traits, "trait", problems)
    texts = [name for name, field in rules.fields.items() if not field.is_number]
    _check(filter(None, [pregen.role_field]), texts, "text field", problems)
    for role in pregen.roles.values():
        if _fits_the_rules(game, role):
            _check(role.depends_on, game.terms, "trait, option or section", problems)


def _check(names: Iterable[Text], known: Collection[str], what: str, problems: Problems) -> None:
    for name in names:
        with problems:
            refuse_unknown(name, known, f"there is no {what}")


def _fits_the_rules(game: Game, role: RoleTables) -> bool:
    """Whether no house rule has renamed or removed what it depends on."""
    for name in role.depends_on:
        is_removed = fold(name) in game.removed and not game.terms.spelling(name)
        if is_removed or game.current_name(name, game.layer_of(name)) != name:
            return False
    return True


def role_field(game: Game, pregen: Pregen) -> Text | None:
    """The field that holds the role: by default, the one whose choices name most of the roles."""
    fields = game.rules.fields
    if pregen.role_field:
        return fields.spelling(pregen.role_field)
    roles = {fold(_role_of(game, name)) for name in pregen.roles}
    if len(roles.intersection(map(fold, _all_choices(game)))) <= len(roles) / 2:
        return None
    return max(fields, key=lambda name: len(roles.intersection(map(fold, fields[name].choices))))


def read_roles(game: Game, pregen: Pregen, problems: Problems) -> dict[str, list[Role]]:
    """Each role's kinds. A game without roles has one, whose name is empty."""
    field = role_field(game, pregen)
    choices = list(game.rules.fields[field].choices) if field else []
    tables = {name: own for name, own in pregen.roles.items() if _fits_the_rules(game, own)}
    role_of = {name: _role_of(game, name) for name in tables}
    if choices:
        others = tables_of_choices(game, pregen)
        roles_only = [role for name, role in role_of.items() if fold(name) not in others]
        _check(roles_only, choices, "role", problems)
    names = {fold(role): role for role in choices or role_of.values() or [Text()]}
    roles: dict[str, list[Role]] = {}
    for folded, role in names.items():
        mine = [name for name in tables if fold(role_of[name]) == folded]
        own = [tables[name] for name in mine if fold(name) == folded]
        kinds = [tables[name] for name in mine if fold(name) != folded]
        particular = [role_with(role, kind, *own, pregen) for kind in kinds]
        roles[role] = particular or [role_with(role, *own, pregen)]
    return roles


def tables_of_choices(game: Game, pregen: Pregen) -> dict[str, Archetype]:
    """By folded name, the tables for choices of other fields than the role's, such as a people."""
    tables: dict[str, Archetype] = {}
    held_in = role_field(game, pregen)
    for name, field in game.rules.fields.items() if held_in else ():
        for choice in field.choices if name != held_in else ():
            if (own := pregen.roles.find(choice)) and _fits_the_rules(game, own):
                tables[fold(choice)] = own
    return tables


def _all_choices(game: Game) -> list[Text]:
    return [choice for field in game.rules.fields.values() for choice in field.choices]


def _role_of(game: Game, name: Text) -> Text:
    """`Face (swindler)` is a kind of Face, unless a field has that very choice."""
    is_choice = any(field.choices.spelling(name) for field in game.rules.fields.values())
    return name if is_choice else Text(split_subject(name)[0], name.place)
