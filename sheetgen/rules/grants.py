"""What a choice or a list's option grants to whoever has it."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from sheetgen.model import limits
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.scale import Amount, Scale
from sheetgen.model.text import Names, Text, fold, quoted
from sheetgen.rules.character import Character
from sheetgen.rules.game import Game
from sheetgen.rules.grant_keys import EVERYTHING, Grants, Option
from sheetgen.rules.sections.base import Section


def resolve_option(option: Option, game: Game, problems: Problems) -> None:
    """Binds the formulas of an option, and reads what it gives. Call once sections are resolved."""
    game.formulas.bind([option.needs, *option.conditions], problems)
    for grants in (option, *option.when.values()):
        with problems:
            grants.adds = read_adds(game, grants.adds, problems)
        if grants.gives:
            grants.given = Character(game)
        for name, things in grants.gives.items():
            with problems:
                _section_named(game, name).give(things, grants.given, problems)
        for name, options in grants.allows.items():
            with problems:
                section = _section_named(game, name)
                grants.allowed[section.name] = set(_allowed(game, section, options))


def read_adds(game: Game, adds: Names[Amount], problems: Problems) -> Names[Amount]:
    """An `adds` with its amounts bound, and its names as the ruleset spells them."""
    game.formulas.bind_levels(Scale(), adds.values(), problems)
    found: Names[Amount] = Names()
    for name, amount in adds.items():
        section = None if game.bonus_names.spelling(name) else game.sections.find(name)
        if section and section.FORM in ("levels", "entries"):
            key = "points" if section.FORM == "levels" else "slots"
            fix = f"give it “at start: {{{key}: 0}}”"
            raise input_error(name.place, f"{section.name} has no budget to add to; {fix}")
        cause = "adds takes a value, a track, a trait or a budget, not"
        found[game.spelling(name, game.bonus_names, cause)] = amount
    return found


def check_circles(game: Game, problems: Problems) -> None:
    """Reports options that give one another in a circle, or in too long a chain."""
    gives = {option: list(_options_given(game, option)) for option in game.granting_options}
    depth: dict[Option, int] = {}
    try:
        for option in TopologicalSorter(gives).static_order():
            depth[option] = 1 + max((depth[other] for other in gives.get(option, ())), default=0)
            if depth[option] == limits.GRANT_CHAIN + 1:
                limit = f"the limit of {limits.GRANT_CHAIN}"
                problems.error(
                    option.name.place, f"{option.name} starts a chain of gifts past {limit}"
                )
    except CycleError as error:
        names = [option.name for option in reversed(error.args[1])]
        cause = f"these go round in a circle: {' gives '.join(names)}"
        problems.error(max(names, key=game.layer_of).place, f"{cause}; take one out")


def _options_given(game: Game, option: Option) -> Iterator[Option]:
    all_grants: list[Grants] = [option, *option.when.values()]
    for given in filter(None, (grants.given for grants in all_grants)):
        yield from (entry.option for entry in given.entries if entry.option)
        for name, text in given.typed.items():
            if choice := game.sections[Text(name)].choosable().find(text):
                yield choice


def _section_named(game: Game, name: Text) -> Section:
    return game.sections[game.spelling(name, game.sections, "there is no section")]


def _allowed(game: Game, section: Section, names: tuple[Text, ...]) -> Iterator[str]:
    options = section.choosable()
    for name in names:
        if spelling := options.spelling(name):
            options[spelling].is_reserved = True
            yield spelling
        elif fold(name) == EVERYTHING:
            yield from options
        else:
            fix = game.advice(name, [*options, EVERYTHING])
            raise input_error(name.place, f"{quoted(name)} is not one of the {section.name}; {fix}")
