"""What is chosen before pregen starts: by `--set`, or in a character that is half filled in."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from sheetgen.model.nodes import Data
from sheetgen.model.problems import NOWHERE, InputError, Place, Problems, input_error
from sheetgen.model.text import Names, Text, fold
from sheetgen.rules.character import Character
from sheetgen.rules.compute import start
from sheetgen.rules.game import Game
from sheetgen.rules.pregen.draft import Choice, character_with
from sheetgen.rules.pregen.roles import Role, role_with
from sheetgen.rules.pregen.tables import PregenTables, as_node, places_in
from sheetgen.rules.sections.base import Section

#: A wish has no file, so this and the wish itself stand for one.
_OPTION = "--set "


@contextmanager
def naming_wishes() -> Iterator[None]:
    """Has an error about a wish name it as it was typed, without a line and a column."""
    try:
        yield
    except InputError as error:
        problems = list(error.problems)
        for index, each in enumerate(problems):
            if each.place.file.startswith(_OPTION):
                message = f"in {each.place.file}, {each.message}"
                problems[index] = each._replace(place=NOWHERE, message=message)
        raise InputError(*problems) from None


def fixed_choices(game: Game, wishes: Iterable[str]) -> dict[str, list[Choice]]:
    """Reads texts like `class=Wizard`, `Strength=15` and `gear=Rope`. Raises InputError."""
    choices: dict[str, list[Choice]] = {}
    named = set()
    for wish in wishes:
        place = Place(f"{_OPTION}{wish}")
        name, _, text = (part.strip() for part in wish.partition("="))
        if not text:
            raise input_error(place, "type a name, = and a value, like --set level=5")
        section, data = _wished(game, Text(name, place), text)
        if fold(name) in named and section.FORM != "entries":
            raise input_error(place, f"{name} is set twice; keep one")
        named.add(fold(name))
        alone, problems = Character(game), Problems()
        section.read(as_node(data, place), alone, problems)
        problems.raise_errors()
        choices.setdefault(section.name, []).append(Choice(text, data, alone, ()))
    return choices


def _wished(game: Game, name: Text, text: str) -> tuple[Section, Data]:
    """The section that a wish is about, and what a file would have under it."""
    known = Names(dict.fromkeys([*game.sections, *game.traits]))
    name, place = game.spelling(name, known, "there is no section or trait"), name.place
    section = game.sections.get(name)
    if section is None:
        return game.traits[name][0], {name: text}
    if section.FORM == "levels":
        example = f"{next(iter(section.choosable()), 'Name')}={text}"
        raise input_error(place, f"name one of the {section.name}, like --set {example}")
    option = section.choosable().spelling(text) or text
    return section, [option] if section.FORM == "entries" else option


def fitting_roles(tables: PregenTables, base: Character) -> dict[str, list[Role]]:
    """The roles and kinds that go best with what the character has."""
    roles = tables.roles
    if typed := base.typed.get(tables.role_field or ""):
        same = {name: kinds for name, kinds in roles.items() if fold(name) == fold(typed)}
        roles = same or {"": [role_with("", tables.pregen)]}
    fits = {kind: _fit(tables, base, kind) for kinds in roles.values() for kind in kinds}
    best = max(fits.values())
    fitting = {name: [k for k in kinds if fits[k] == best] for name, kinds in roles.items()}
    return {name: kinds for name, kinds in fitting.items() if kinds}


def _fit(tables: PregenTables, base: Character, role: Role) -> tuple[int, int, int]:
    """First it must allow what is chosen, then have its texts, and then favour its best trait."""
    character, broken = character_with(base, ()), 0
    if tables.role_field and role.name:
        character.typed.setdefault(tables.role_field, Text(role.name))
    with suppress(InputError):
        own = places_in(base)
        problems = start(character).problems
        broken = sum(each.place in own and each.severity != "note" for each in problems)
    texts = 0
    for table in role.tables:
        for name, text in base.typed.items():
            texts += fold(str(text)) in map(fold, table.fields.find(name) or ())
    raised = [trait for trait in base.traits if trait.level > trait.default]
    best = [fold(t.name) for t in raised if t.level == max(other.level for other in raised)]
    return -broken, texts, any(name in best for name in role.favours[:1])
