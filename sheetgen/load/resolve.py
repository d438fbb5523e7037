"""Resolves every name, level and formula of a merged ruleset, before any character is read."""

import re
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from sheetgen.load.secret_columns import set_apart_secret_columns
from sheetgen.load.themes import theme_names
from sheetgen.model import limits
from sheetgen.model.keys import Reference
from sheetgen.model.problems import Problems
from sheetgen.model.scale import Prose, Scale
from sheetgen.model.text import Names, Text, advice, fold, quoted
from sheetgen.rules.character import Character
from sheetgen.rules.game import CHARACTER_KEYS, PLACEHOLDER, Game
from sheetgen.rules.grants import check_circles, resolve_option
from sheetgen.rules.paying import resolve_paying_tracks
from sheetgen.rules.sections import BoxTrack
from sheetgen.rules.tables.resolving import resolve_table


def resolve(game: Game, problems: Problems) -> None:
    """Completes the game's ruleset in place, and reports whatever is wrong with it."""
    rules = game.rules
    _check_names(game, problems)
    for name, scale in rules.scales.items():
        scale.former = game.former_names
        _check_scale(name, scale, problems)
    _check_settings(game, problems)
    _resolve_chosen_sections(game, problems)
    rules.dice.choose_way(game)
    for table in rules.tables.values():
        with problems:
            resolve_table(table, game, problems)
    rules.dice.resolve(game, problems)
    for section in game.sections.values():
        with problems:
            section.resolve(game, problems)
    set_apart_secret_columns(rules)
    for section in game.sections.values():
        game.formulas.bind([section.needs], problems)
        for option in section.choosable().values():
            resolve_option(option, game, problems)
    check_circles(game, problems)
    if rules.advancement:
        game.formulas.bind_levels(Scale(), [rules.advancement.award], problems)
        resolve_paying_tracks(game, rules.advancement.tracks, problems)
    for check in rules.checks.values():
        with problems:
            check.rule.bind(game.formulas.vocabulary, comparison=True)
    game.formulas.bind([rules.gm.order], problems)
    _check_chains(game, problems)
    for prose in _prose_with_references([rules]):
        with problems:
            game.fill(prose)


def _check_names(game: Game, problems: Problems) -> None:
    seen: dict[str, tuple[Text, str]] = {}
    oldest_first = sorted(game.defined_names(), key=lambda p: (game.layer_of(p[0]), p[0].place))
    for name, noun in oldest_first:
        first, first_noun = seen.setdefault(fold(name), (name, noun))
        if first is not name:
            owner = f"a {first_noun} ({first.place.file}:{first.place.line})"
            problems.error(name.place, f"{name} is already the name of {owner}; rename one")
    for name in game.sections:
        if fold(name) in CHARACTER_KEYS:
            cause = f"every character file already has the key {fold(name)}"
            problems.error(name.place, f"{cause}; pick another name")


def _check_scale(name: Text, scale: Scale, problems: Problems) -> None:
    if not scale or scale.rungs[-1].level - scale.rungs[0].level >= limits.LEVELS:
        problems.error(name.place, f"{name} needs from 1 to {limits.LEVELS} levels, like “Good: 2”")
    for lower, rung in pairwise(scale.rungs):
        if lower.level == rung.level:
            cause = f"{lower.name} and {rung.name} are the same level"
            fix = f"change one, or type “{lower.name}: {{level: {rung.level}, also: {rung.name}}}”"
            problems.error(rung.name.place, f"{cause}; {fix}")
    owners = {fold(rung.name): rung for rung in scale.rungs}
    for rung in scale.rungs:
        for other in rung.also:
            if (owner := owners.setdefault(fold(other), rung)) is not rung:
                cause = f"{other} would mean both {owner.name} and {rung.name}"
                problems.error(other.place, f"{cause}; take it from one")


def _check_settings(game: Game, problems: Problems) -> None:
    rules = game.rules
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", rules.language):
        problems.error(rules.language.place, "language takes a code such as en, de or pt-BR")
    style, accent = rules.theme.style, rules.theme.accent
    if accent is not None and not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", accent):
        problems.error(accent.place, 'accent takes a colour code in quotes, like "#1f4e79"')
    if style and fold(style) not in theme_names():
        choices = ", ".join(theme_names())
        problems.error(style.place, f"there is no theme {quoted(style)}; choose from {choices}")
    for key, phrase in rules.words.items():
        if (default := game.default_words.get(fold(key))) is None:
            fix = advice(key, game.default_words)
            problems.error(key.place, f"sheetgen prints no phrase {quoted(key)}; {fix}")
        elif unknown := set(PLACEHOLDER.findall(phrase)) - set(PLACEHOLDER.findall(default)):
            message = f"{{{min(unknown)}}} is not one of the blanks in “{default}”"
            problems.error(phrase.place, message)
    if rules.advancement and not 0 <= rules.advancement.boxes <= limits.BOXES:
        message = f"boxes runs from 0 to the limit of {limits.BOXES}"
        problems.error(rules.advancement.currency.place, message)


def _resolve_chosen_sections(game: Game, problems: Problems) -> None:
    """For the settings that pick some of the sections."""

    def chosen(names: Iterable[Text], allowed: list[Text]) -> tuple[Reference, ...]:
        choices, found = Names(dict.fromkeys(allowed)), []
        for name in names:
            if spelling := choices.spelling(name):
                found.append(Reference(spelling, spelling.place))
            # A parent's name that has moved to another kind of section is as good as removed.
            elif game.layer_of(name) >= game.layer_of(game.terms.spelling(name) or name):
                fix = game.advice(name, choices)
                problems.error(name.place, f"{quoted(name)} cannot go here; {fix}")
        return tuple(found)

    rules, sections = game.rules, game.sections.items()
    boxes = [name for name, section in sections if isinstance(section, BoxTrack)]
    lists = [name for name, section in sections if section.FORM == "entries"]
    facts = [name for name, section in sections if section.FORM == "fact"]
    marks = [name for name, section in sections if section.FORM == "marks"]
    pushes = rules.dice.push.items()
    rules.dice.push = Names({push: t for push, track in pushes for t in chosen([track], boxes)})
    rules.gm.hooks = chosen(rules.gm.hooks, lists + facts)
    # None stays None, which stands for the usual ones.
    rules.cards.lists = rules.cards.lists and chosen(rules.cards.lists, lists)
    rules.cards.facts = rules.cards.facts and chosen(rules.cards.facts, facts)
    rules.gm.facts = rules.gm.facts and chosen(rules.gm.facts, facts + marks)


def _check_chains(game: Game, problems: Problems) -> None:
    """Reports formulas that need one another in a circle, or in too long a chain."""
    formulas = {
        name: part.formulas() for name, part in game.formulas.owners.items() if name == part.name
    }
    needs = {
        name: [
            used for formula in own for used in getattr(formula, "names", ()) if formulas.get(used)
        ]
        for name, own in formulas.items()
        if own
    }
    while circle := _circle_in(needs):
        newest = max((f for name in circle for f in formulas[name]), key=game.layer_of)
        cause = f"these formulas go round in a circle: {' needs '.join(circle)}"
        problems.error(newest.place, f"{cause}; take one name out")
        needs[circle[0]] = []
    depth: dict[str, int] = {}
    for name in TopologicalSorter(needs).static_order():
        depth[name] = 1 + max((depth[used] for used in needs[name]), default=0)
        if depth[name] == limits.FORMULA_CHAIN + 1:
            message = f"{name} ends a chain of formulas past the limit of {limits.FORMULA_CHAIN}"
            problems.error(formulas[name][0].place, message)


def _circle_in(needs: dict[str, list[str]]) -> list[str]:
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


def _prose_with_references(values: Iterable[object]) -> Iterator[Prose]:
    for value in values:
        if isinstance(value, str):
            if "[[" in value and isinstance(value, Prose):
                yield value
        elif isinstance(value, dict):
            yield from _prose_with_references(value.values())
        elif isinstance(value, tuple):
            yield from _prose_with_references(value)
        elif hasattr(value, "__dataclass_fields__") and not isinstance(value, Character):
            yield from _prose_with_references(vars(value).values())
