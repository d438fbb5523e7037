"""Resolves every name, level and formula of a merged ruleset, so that no character meets a broken one."""

import dataclasses
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from sheetgen.load.columns import read_adds, read_cell, trait_named
from sheetgen.load.settings import existing, resolve_settings
from sheetgen.model import limits
from sheetgen.model.formula import Formula, Vocabulary
from sheetgen.model.problems import InputError, Problems, input_error
from sheetgen.model.scale import Level, Prose, Scale, Steps
from sheetgen.model.text import Names, Text, advice, fold, parse_number, quoted
from sheetgen.rules.game import CHARACTER_KEYS, Game
from sheetgen.rules.sections import List, Scaled, Track, Traits


def resolve(game: Game, problems: Problems) -> None:
    rules = game.rules
    _check_names(game, problems)
    for name, scale in rules.scales.items():
        scale.former = game.former_names
        _check_scale(name, scale, problems)
    resolve_settings(game, problems)
    for name, table in rules.tables.items():
        _bind_table(game, name, table, problems)
    for section in rules.traits.values():
        with problems:
            _resolve_traits(game, section, problems)
    for entries in rules.lists.values():
        with problems:
            _resolve_list(game, entries, problems)
    for value in rules.values.values():
        _bind(game.vocabulary, [value.formula, value.times], problems)
        with problems:
            _find_scale(game, value)
    for track in rules.tracks.values():
        _resolve_track(game, track, problems)
    for check in rules.checks.values():
        with problems:
            check.rule.bind(game.vocabulary, comparison=True)
    _bind(game.vocabulary, [rules.gm.order], problems)
    _check_cycles(game, problems)
    for prose in _references(rules):
        with problems:
            game.fill(prose)


def _check_names(game: Game, problems: Problems) -> None:
    seen: dict[str, tuple[Text, str]] = {}
    for name, kind in sorted(
        game.named_things(), key=lambda thing: (game.layer_of(thing[0]), thing[0].place)
    ):
        first, first_kind = seen.setdefault(fold(name), (name, kind))
        if first is not name:
            where = f"{first.place.file}:{first.place.line}"
            problems.error(
                name.place, f"{name} is already the name of a {first_kind} ({where}); rename one"
            )
    for name in game.sections:
        if fold(name) in CHARACTER_KEYS:
            problems.error(
                name.place,
                f"every character file already has the key {fold(name)}; pick another name",
            )


def _check_scale(name: Text, scale: Scale, problems: Problems) -> None:
    if not scale or scale.rungs[-1].level - scale.rungs[0].level >= limits.LEVELS:
        problems.error(name.place, f"{name} needs from 1 to {limits.LEVELS} levels, like “Good: 2”")
    for lower, rung in pairwise(scale.rungs):
        if lower.level == rung.level:
            fix = f"change one, or type “{lower.name}: {{level: {rung.level}, also: {rung.name}}}”"
            problems.error(
                rung.name.place, f"{lower.name} and {rung.name} are the same level; {fix}"
            )
    owners = {fold(rung.name): rung for rung in scale.rungs}
    for rung in scale.rungs:
        for other in rung.also:
            if (owner := owners.setdefault(fold(other), rung)) is not rung:
                problems.error(
                    other.place,
                    f"{other} would mean both {owner.name} and {rung.name}; take it from one",
                )


def _levels(table: Steps | None) -> list[Level]:
    return [level for row in (table or {}).items() for level in row]


def _bind_table(game: Game, name: Text, table: Steps, problems: Problems) -> None:
    if not table:
        problems.error(name.place, f"{name} needs at least one row, like “0: 2”")
        table[Level("0")] = Level("0")
    for level in _levels(table):
        owner = next(
            (s for s in game.rules.scales.values() if fold(level) in map(fold, s.levels)),
            game.ladder,
        )
        _bind_levels(Scale() if parse_number(level) is not None else owner, [level], problems)
    _check_rows(game, table, problems)
    # So that the formulas that use a faulty table can still be checked.
    for level in _levels(table):
        level.number = getattr(level, "number", 1)


def _check_rows(game: Game, table: Steps, problems: Problems) -> None:
    seen: dict[int, Level] = {}
    for level in table:
        first = seen.setdefault(level.number, level) if hasattr(level, "number") else level
        # Two rungs at one level are the scale's fault.
        if first is not level and not any(
            s.spelling(level) and s.spelling(first) for s in game.rules.scales.values()
        ):
            problems.error(level.place, f"{level} and {first} are the same level; keep one row")


def _bind_levels(scale: Scale, levels: Iterable[Level | None], problems: Problems) -> None:
    for level in levels:
        if level is not None:
            with problems:
                level.number = scale.level(level)


def _bind(vocabulary: Vocabulary, formulas: Iterable[Formula | None], problems: Problems) -> None:
    for formula in formulas:
        if formula is not None:
            with problems:
                formula.bind(vocabulary)


def _scale_named(game: Game, name: Text) -> Scale:
    if (scale := game.rules.scales.find(name)) is None:
        raise input_error(
            name.place, f"there is no scale {quoted(name)}; {advice(name, game.rules.scales)}"
        )
    return scale


def _find_scale(game: Game, thing: Scaled) -> None:
    if thing.scale:
        thing.ladder = _scale_named(game, thing.scale)
        if not thing.ladder:
            raise InputError  # The empty scale has its own message.


def _resolve_traits(game: Game, section: Traits, problems: Problems) -> None:
    _bind(game.vocabulary.including("level"), [section.raise_cost], problems)
    _bind(
        Vocabulary(["level"], game.vocabulary.tables, game.vocabulary.constants),
        [section.modifier],
        problems,
    )
    _find_scale(game, section)
    start = section.at_start
    levels = [section.default, section.highest, start.lowest, start.highest]
    for option in section.options.values():
        levels += [option.default, *option.skips]
        if option.bundle < 1:
            problems.error(option.name.place, f"the bundle of {option.name} must be 1 or more")
        if option.covers:
            kept = {
                subject: trait
                for subject, trait in option.covers.items()
                if fold(trait) not in game.removed
            }
            with problems:
                option.covers = Names(
                    {subject: trait_named(game, trait) for subject, trait in kept.items()}
                )
    typed = [
        *filter(None, levels),
        *(start.slots or ()),
        *(start.costs or ()),
        *(start.at_most or ()),
    ]
    for name, scale in () if section.scale else game.rules.scales.items():
        if word := next(
            (level for level in typed if scale.spelling(level) and parse_number(level) is None),
            None,
        ):
            raise input_error(
                word.place,
                f"{section.name} are plain numbers; for levels like {word}, add “scale: {name}”",
            )
    _bind_levels(section.ladder, levels, problems)
    for table in (start.slots, start.costs, start.at_most):
        if table:
            _bind_levels(section.ladder, table, problems)
            _bind_levels(Scale(), table.values(), problems)
            _check_rows(game, table, problems)
    for count in (start.slots or {}).values():
        if not 0 <= getattr(count, "number", 0) <= limits.BOXES:
            problems.error(count.place, f"slots run from 0 to the limit of {limits.BOXES}")
    if section.ladder and not section.default and 0 not in section.ladder.levels.values():
        problems.error(
            section.name.place,
            f"{section.name} needs a default level, like “default: {next(iter(section.ladder))}”",
        )
    if start.costs and start.points is None:
        problems.error(
            section.name.place,
            f"{section.name} has costs at the start, so it needs “points: …” too",
        )
    tiers = [getattr(level, "number", 0) for level in (section.default, *(start.slots or ()))]
    if max(tiers) - min(tiers) >= limits.LEVELS and start.slots:
        problems.error(
            section.name.place,
            f"the slots of {section.name} span past the limit of {limits.LEVELS} levels",
        )


def _resolve_list(game: Game, section: List, problems: Problems) -> None:
    if section.qualities:
        with problems:
            _scale_named(game, section.qualities)
    if not 0 <= section.lines <= limits.BOXES:
        problems.error(section.name.place, f"lines runs from 0 to the limit of {limits.BOXES}")
    numeric = [
        name for name, column in section.columns.items() if column.type in ("number", "level")
    ]
    for column in section.columns.values():
        _find_scale(game, column)
        _bind(game.vocabulary.including(*numeric), [column.becomes], problems)
        with problems:
            column.fallback = read_cell(game, column, column.default) if column.default else None
        for other, cases in column.default_by.items():
            for spelling in existing(game, [other], section.columns, problems):
                with problems:
                    column.cases |= {
                        (spelling, fold(c)): read_cell(game, column, t) for c, t in cases.items()
                    }
    for option in section.options.values():
        with problems:
            option.adds = Names(read_adds(game, option.adds))
        for name, text in option.columns.items():
            if found := section.columns.find(name):
                with problems:
                    option.given[found.name] = read_cell(game, found, text)
            elif fold(name) not in game.removed:
                known = [
                    *section.columns,
                    "text",
                    "specify",
                    "free",
                    "always",
                    "times",
                    "cost",
                    "adds",
                ]
                problems.error(
                    name.place,
                    f"{section.name} has no column {quoted(name)}; {advice(name, known)}",
                )


def _resolve_track(game: Game, track: Track, problems: Problems) -> None:
    if sum(map(bool, (track.boxes, track.stages, track.lines))) != 1:
        problems.error(
            track.name.place, f"{track.name} needs exactly one of boxes, stages and lines"
        )
    _bind(
        game.vocabulary,
        [track.boxes, track.times, *(line.count for line in track.lines.values())],
        problems,
    )
    _bind(game.vocabulary.including("level"), track.columns.values(), problems)


def _check_cycles(game: Game, problems: Problems) -> None:
    formulas: dict[str, list[Formula | None]] = {
        n: [v.formula, v.times] for n, v in game.rules.values.items()
    }
    formulas |= {name: [track.boxes, track.times] for name, track in game.rules.tracks.items()}
    needs = {
        name: [
            used
            for formula in parts
            for used in getattr(formula, "names", ())
            if used in formulas and used not in game.traits
        ]
        for name, parts in formulas.items()
        if name not in game.traits
    }
    while cycle := _cycle_in(needs):
        members = [formula for name in cycle for formula in formulas[name] if formula]
        message = f"these formulas go round in a circle: {' needs '.join(cycle)}; take one name out"
        problems.error(max(members, key=game.layer_of).place, message)
        needs[cycle[0]] = []
    depth: dict[str, int] = {}
    for name in TopologicalSorter(needs).static_order():
        depth[name] = 1 + max((depth[used] for used in needs[name]), default=0)
        if depth[name] == limits.FORMULA_CHAIN + 1 and (formula := formulas[name][0]):
            problems.error(
                formula.place,
                f"{name} ends a chain of formulas past the limit of {limits.FORMULA_CHAIN}",
            )


def _cycle_in(needs: dict[str, list[str]]) -> list[str]:
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        return list(reversed(error.args[1]))
    return []


def _references(value: object) -> Iterator[Prose]:
    if isinstance(value, str):
        if isinstance(value, Prose) and "[[" in value:
            yield value
    elif isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _references(item)
    elif dataclasses.is_dataclass(value):
        yield from _references(vars(value))
