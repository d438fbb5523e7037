"""`[[Gifts: cost]]`: any setting of the ruleset, by a name and the keys under it."""

import dataclasses
from typing import Any

from sheetgen.markdown.scope import Scope, joined
from sheetgen.model.formula import Formula
from sheetgen.model.scale import Level, Prose, Scale, Steps
from sheetgen.model.text import Names, fold, format_number, parse_number
from sheetgen.rules.creation import level_label
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.game import Game
from sheetgen.rules.sections import ListOption, Track, TraitOption, Traits

_TOP = ("advancement", "dice", "gm", "book")
_MOST_STEPS = 1000
_WORKED_OUT = ("ladder", "given", "cases", "fallback")


def setting(scope: Scope, name: str, keys: list[str]) -> str:
    """As it prints; a Prose still has its own references in it."""
    things = _things(scope.game, scope.name(name))
    if not things:
        raise scope.unknown("name in the ruleset like", name, [*scope.game.terms, *_TOP])
    # A name may be a level and a state at once, and the key tells which is meant.
    value = next((thing for thing in things if _part(scope, thing, keys[0]) is not None), things[0])
    section, path = value if isinstance(value, Traits) else None, name
    for key in keys:
        if (part := _part(scope, value, key)) is None:
            raise scope.unknown(f"setting of {path} called", key, _parts(scope.game, value))
        value, path = part, f"{path}: {key}"
    return _printed(scope, value, section, path)


def _things(game: Game, name: str) -> list[Any]:
    rules, trait = game.rules, game.traits.find(name)
    homes: list[Names[Any]] = [
        game.sections,
        game.entries,
        rules.scales,
        rules.tables,
        *rules.scales.values(),
    ]
    homes += [
        names
        for track in rules.tracks.values()
        for names in (track.states, track.stages, track.lines)
    ]
    homes += [field.choices for field in rules.fields.values()]
    found = [trait and trait[1], *(home.find(name) for home in homes)]
    if fold(name) in _TOP:
        found.append(getattr(rules, fold(name)))
    if rules.advancement and fold(name) == fold(rules.advancement.currency):
        found.append(rules.advancement)
    if rules.dice.push.find(name):
        found.append({"track": rules.dice.push.find(name)})
    return [thing for thing in found if thing is not None]


def _part(scope: Scope, value: Any, key: str) -> Any:
    if isinstance(value, Steps) and fold(key) != "count":
        return _step(value, scope.number(key))
    if isinstance(value, Formula):
        return sum(formula_at(scope, value, level) for level in _levels_reached(scope, key))
    parts = {fold(name): part for name, part in _parts(scope.game, value).items()}
    return parts.get(fold(key), parts.get(fold(scope.name(key))))


def _levels_reached(scope: Scope, typed: str) -> range:
    """One level, or each that is reached on the way from `Poor to Superb`."""
    low, to, high = typed.partition(" to ")
    if not to:
        return range(scope.number(low), scope.number(low) + 1)
    levels = range(scope.number(low) + 1, scope.number(high) + 1)
    if not levels:
        raise scope.input_error(f"{typed} has no step up; name a lower level, then a higher one")
    if len(levels) > _MOST_STEPS:
        raise scope.input_error(f"{typed} is past the limit of {_MOST_STEPS:,} steps")
    return levels


def _step(table: Steps, level: int) -> Level:
    result = table(level)
    return next(typed for typed in table.values() if typed.number == result)


def formula_at(scope: Scope, formula: Formula, level: int) -> int:
    return formula.value(lambda name: level if name == "level" else scope.lookup(name))


def _parts(game: Game, value: Any) -> dict[str, Any]:
    """The keys under a value: those of the ruleset, and a few that save a step."""
    parts: dict[str, Any] = {}
    if isinstance(value, Scale) and value:
        parts = {"highest": value.rungs[-1].name, "lowest": value.rungs[0].name}
    if isinstance(value, Dice):
        return {"count": value.number}
    if isinstance(value, dict | list | tuple):
        return {"count": len(value), **parts, **(value if isinstance(value, dict) else {})}
    if isinstance(value, Prose):
        return {"text": value}
    if not dataclasses.is_dataclass(value):
        return {}
    own = {
        key.replace("_", " "): part for key, part in vars(value).items() if key not in _WORKED_OUT
    }
    if options := own.get("options") or own.get("choices"):
        parts = {**options, "count": len(options)}
    if isinstance(value, Traits):
        slots = value.at_start.slots.rows if value.at_start.slots else []
        parts["rest"] = len(value.options) - sum(
            count for level, count in slots if level != value.default_of(None)
        )
        parts["groups"] = list(
            dict.fromkeys(option.group for option in value.options.values() if option.group)
        )
    if isinstance(value, TraitOption):
        parts["default"] = game.traits[value.name][0].default
    if isinstance(value, Track):
        parts.update(
            [
                *value.states.items(),
                *value.stages.items(),
                *value.lines.items(),
                ("formula", value.boxes),
            ]
        )
    if isinstance(value, ListOption):
        section = next(found for found in game.rules.lists.values() if value.name in found.options)
        parts |= {"cost": section.cost, **option_cells(game, value)}
    if "at start" in own:
        parts |= _parts(game, own["at start"])
    return {
        key: part for key, part in (*parts.items(), *own.items()) if part not in (None, (), {}, [])
    }


def option_cells(game: Game, option: ListOption) -> dict[str, str]:
    """What a listed entry has in each column, before any character's numbers go in."""
    section = next(found for found in game.rules.lists.values() if option.name in found.options)
    cells: dict[str, str] = {}
    for name, column in section.columns.items():
        given = column.given_by(option.given)
        if isinstance(given, int):
            cells[name] = column.ladder.name(given) or format_number(given)
        elif given is not None:
            cells[name] = given.printed if isinstance(given, Formula) else given
    return cells


def _printed(scope: Scope, value: Any, section: Traits | None, path: str) -> str:
    game = scope.game
    if isinstance(value, Formula):
        return value.printed
    if isinstance(value, Level):
        return (
            format_number(value.number)
            if parse_number(value) is not None
            else game.terms.spelling(value) or value
        )
    if isinstance(value, str):
        return value
    if isinstance(value, Steps) and section:
        return joined(
            game,
            (
                f"{format_number(count)} {level_label(section, level)}"
                for level, count in value.rows[::-1]
            ),
        )
    if isinstance(value, int) and not isinstance(value, bool):
        return format_number(value)
    if type(value) in (tuple, list) or isinstance(value, Names):
        return joined(game, value)
    if isinstance(value, Dice):
        return str(value)
    keys = ", ".join(list(_parts(game, value))[:12])
    raise scope.input_error(
        f"{path} is nothing to print" + (f"; add one of its keys: {keys}" if keys else "")
    )
