"""`[[Gifts: cost]]`: any setting of the ruleset, by a name and the keys under it."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from sheetgen.markdown.scope import Scope
from sheetgen.model.formula import DecimalNumber, Formula
from sheetgen.model.scale import Amount, Level, Prose, Scale, Steps
from sheetgen.model.text import Names, fold, format_number, parse_number
from sheetgen.rules.character import Character
from sheetgen.rules.dice.expression import DiceFormula, DiceInputs
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.game import Game
from sheetgen.rules.sections import EntryList, Traits
from sheetgen.rules.sections.lists.keys import ListOption
from sheetgen.rules.sections.track import Track
from sheetgen.rules.sections.traits.keys import TraitOption
from sheetgen.rules.state import CharacterState
from sheetgen.rules.tables import Table

#: The ruleset's keys that are no names, but have settings under them.
_TOP = ("advancement", "dice", "gm", "book")
#: Attributes that the loader works out, and that are no keys.
_WORKED_OUT = (
    *("ladder", "stated", "usual", "allowed", "given", "cases", "fallback"),
    *("way", "readings", "places", "secrets"),
)
_MOST_STEPS = 1000


def setting(scope: Scope, typed: str) -> str:
    """The setting as it prints; a Prose still has its own references in it."""
    path, *keys = (part.strip() for part in typed.split(":"))
    if len(keys) > 1 and scope.game.main.kinds.find(scope.name(path)):
        return setting(scope.of_kind(path), ":".join(keys))
    scope = scope.about(path)
    things = _things(scope.game, scope.name(path))
    if not things:
        raise scope.unknown("name in the ruleset like", path, [*scope.game.terms, *_TOP])
    # A name may be a level and a state at once, and the key tells which is meant.
    value = next((thing for thing in things if _part(scope, thing, keys[0]) is not None), things[0])
    section = value if isinstance(value, Traits) else None
    ladder = section.ladder if section else None
    for key in keys:
        if (part := _part(scope, value, key, ladder)) is None:
            raise scope.unknown(f"setting of {path} called", key, _parts(scope, value))
        value, path = part, f"{path}: {key}"
    return _printed(scope, value, section, path)


def _things(game: Game, name: str) -> list[Any]:
    """Everything in the ruleset that has this name."""
    rules, trait, push = game.rules, game.traits.find(name), game.rules.dice.push.find(name)
    homes: list[Names[Any]] = [
        game.sections,
        game.entries,
        rules.kinds,
        rules.scales,
        rules.tables,
        *rules.scales.values(),
        rules.dice.outcomes,
        rules.dice.special_rolls,
        *(track.steps for track in rules.tracks.values()),
        *(field.choices for field in rules.fields.values()),
    ]
    is_currency = rules.advancement and fold(name) == fold(rules.advancement.currency)
    found = [
        trait and trait[1],
        *(home.find(name) for home in homes),
        getattr(rules, fold(name)) if fold(name) in _TOP else None,
        rules.advancement if is_currency else None,
        push and {"track": push},
    ]
    return [thing for thing in found if thing is not None]


def _part(scope: Scope, value: Any, key: str, ladder: Scale | None = None) -> Any:
    """What one key leads to, or None. A step table or a formula takes a level for its key."""
    if isinstance(value, Table):
        return _part_of_table(scope, value, key)
    if isinstance(value, Steps) and fold(key) != "count":
        result = value(scope.number(key))
        return next(level for level in value.values() if level.number == result)
    if isinstance(value, Formula):
        levels = _levels_reached(scope, key, ladder or Scale())
        return sum(scope.value(value, level=level) for level in levels)
    parts = {fold(name): part for name, part in _parts(scope, value).items()}
    return parts.get(fold(key), parts.get(fold(scope.name(key))))


def _part_of_table(scope: Scope, table: Table, key: str) -> Any:
    refuse_secret(scope, table)
    if fold(key) in ("count", "die"):
        return len(table.ordered) if fold(key) == "count" else table.die
    if table.chooser:
        row = next((row for row in table.ordered if fold(row.key) == fold(scope.name(key))), None)
    else:
        row = table.ordered[table.index_at(scope.number(key))]
    if row is None:
        raise scope.unknown(f"row of {table.name} called", key, (r.key for r in table.ordered))
    cells = [cell_text(scope.game, table, cell) for cell in row.cells]
    if len(cells) == 1:
        return cells[0]
    readable = range(len(cells)) if scope.gm else table.public_indexes
    return {table.columns[index]: cells[index] for index in readable}


def refuse_secret(scope: Scope, table: Table) -> None:
    """Raises InputError if players would read a table that is for the GM."""
    if table.secret and not scope.gm:
        fix = "move this into a GM's chapter or box"
        raise scope.input_error(f"{table.name} is secret, and players read this text; {fix}")


def cell_text(game: Game, table: Table, cell: Prose) -> str:
    """A step table's level or number as the game spells it, and any other cell as typed."""
    number = None if table.columns or table.die else parse_number(cell)
    if isinstance(number, int):
        return format_number(number)
    level = game.terms.spelling(cell) if game.terms.find(cell) == "level" else None
    return level or cell


def _levels_reached(scope: Scope, typed: str, ladder: Scale) -> Sequence[int]:
    """One level, or each that is reached on the way from `Poor to Superb`."""
    low, to, high = typed.partition(" to ")
    if not to:
        return [scope.number(typed)]
    levels = ladder.between(scope.number(low) + 1, scope.number(high))
    if not levels:
        raise scope.input_error(f"{typed} has no step up; name a lower level, then a higher one")
    if len(levels) > _MOST_STEPS:
        raise scope.input_error(f"{typed} is past the limit of {_MOST_STEPS:,} steps")
    return levels


def _parts(scope: Scope, value: Any) -> dict[str, Any]:
    """The keys under a value: those of the ruleset, and a few that save a step."""
    if isinstance(value, Scale) and value:
        ends = {"highest": value.rungs[-1].name, "lowest": value.rungs[0].name}
        return {"count": len(value), **ends, **dict(value.items())}
    if isinstance(value, Dice):
        return {"count": value.number}
    if isinstance(value, dict | list | tuple):
        return {"count": len(value), **(value if isinstance(value, dict) else {})}
    if not dataclasses.is_dataclass(value):
        return {"text": value} if isinstance(value, Prose) else {}
    attributes = [field.name for field in dataclasses.fields(value)]
    own = {name.replace("_", " "): getattr(value, name) for name in attributes}
    options = own.get("options") or own.get("choices") or {}
    parts = {
        **options,
        "count": len(options) or None,
        **_shortcuts(scope, value),
        **_parts(scope, own.get("at start")),
    }
    pairs = [*parts.items(), *(pair for pair in own.items() if pair[0] not in _WORKED_OUT)]
    return {key: part for key, part in pairs if part not in (None, (), {}, [])}


def _shortcuts(scope: Scope, value: Any) -> dict[str, Any]:
    game = scope.game
    if isinstance(value, Traits):
        slots = value.at_start.slots.rows if value.at_start.slots else []
        placed = sum(count for level, count in slots if level != value.default_of(None))
        groups = dict.fromkeys(option.group for option in value.options.values() if option.group)
        return {"rest": len(value.options) - placed, "groups": list(groups)}
    if isinstance(value, TraitOption):
        return {"default": game.traits[value.name][0].default}
    if isinstance(value, Track):
        return {**dict(value.steps.items()), "formula": next(iter(value.formulas()), None)}
    if isinstance(value, ListOption):
        section = next(found for found in game.rules.lists.values() if value.name in found.options)
        return {"cost": section.cost, **option_cells(game, section, value, gm=scope.gm)}
    return {}


def option_cells(game: Game, section: EntryList, option: ListOption, *, gm: bool) -> dict[str, str]:
    """What a listed entry has in each column, before any character's numbers go in."""
    cells: dict[str, str] = {}
    for name, column in section.columns.items():
        if column.secret and not gm:
            continue
        given = column.given_by({**option.stated, **option.secrets})
        if isinstance(given, int):
            cells[name] = column.ladder.name(given) or format_number(given)
        elif isinstance(given, Formula | DiceFormula):
            cells[name] = _for_readers(game, given)
        elif given is not None:
            cells[name] = given
    return cells


def _for_readers(game: Game, formula: Formula | DiceFormula) -> str:
    """One that names nothing on a sheet prints as a new character's result."""
    parts = formula.formulas if isinstance(formula, DiceFormula) else [formula]
    sections = [game.sections.find(name) for part in parts for name in part.names]
    is_plain = all(isinstance(p, DecimalNumber) or parse_number(p) is not None for p in parts)
    is_looked_up = isinstance(formula, DiceFormula) and not (sections or formula.is_fixed)
    if is_plain or is_looked_up or not all(getattr(one, "hidden", False) for one in sections):
        return formula.printed
    state = CharacterState(Character(game))
    if isinstance(formula, DiceFormula):
        return formula.throw(DiceInputs(state.number, state)).text
    return format_number(formula.value(state.number))


def _printed(scope: Scope, value: Any, section: Traits | None, path: str) -> str:
    if isinstance(value, Formula | DiceFormula):
        return value.printed
    if isinstance(value, Level) and (value.formula or isinstance(value, Amount)):
        return value.printed
    if isinstance(value, Level):
        name = scope.game.terms.spelling(value) or value
        return name if parse_number(value) is None else format_number(value.number)
    if isinstance(value, str | Dice):
        return value if isinstance(value, str) else str(value)
    if isinstance(value, Steps) and section:
        rows = sorted(value.rows, key=lambda row: -scope.game.rules.dice.way.merit(row[0]))
        return scope.joined(f"{format_number(n)} {section.level_label(level)}" for level, n in rows)
    if type(value) is int:
        return format_number(value)
    if isinstance(value, Names) and all(isinstance(part, Prose) for part in value.values()):
        return scope.joined(f"{name} {part}".strip() for name, part in value.items())
    if isinstance(value, tuple | list | Names):
        return scope.joined(map(str, value))
    keys = ", ".join(list(_parts(scope, value))[:12])
    fix = f"; add one of its keys: {keys}" if keys else ""
    raise scope.input_error(f"{path} is nothing to print{fix}")
