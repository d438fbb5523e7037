"""A list's other styles: a menu, a grid, clocks, numbered slots, or names run into lines."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from sheetgen.model import limits
from sheetgen.model.formula import Formula
from sheetgen.model.keys import keyed
from sheetgen.model.text import fold
from sheetgen.rules.character import Entry
from sheetgen.rules.computed import Allowance
from sheetgen.rules.sections.grid import GridView, Pick
from sheetgen.rules.sections.lists.cells import (
    EntryLine,
    EntryLines,
    LineOf,
    count_in,
    unworked_line,
)
from sheetgen.rules.sections.lists.view import EntryRow, entry_rows, is_bold
from sheetgen.rules.sections.track import check_clock, check_count
from sheetgen.rules.sections.view import Tick, Tile, View, ViewContext
from sheetgen.rules.state import CharacterState

if TYPE_CHECKING:
    from sheetgen.rules.sections.lists import EntryList

_USUAL_SEGMENTS = 4
#: To copy options on to, where the choice that decides them is not made yet.
_LINES_FOR_A_MENU = 5


class Slots(NamedTuple):
    numbers: range
    #: What fills them. None is a free slot.
    row: EntryRow | None = None


@keyed
class SlotsView(View):
    template: str = "slots"
    slots: list[Slots]
    capacity: int


class InlineRow(NamedTuple):
    label: str
    #: Each entry, with whether it is bold.
    entries: list[tuple[EntryRow, bool]]
    track: str = ""
    track_view: View | None = None


@keyed
class InlineView(View):
    template: str = "inline"
    rows: list[InlineRow]


def capacity(section: EntryList, state: CharacterState) -> int:
    """How many numbered slots this character has."""
    if not section.capacity:
        return 0
    count = max(0, section.capacity.value(state.number))
    check_count("capacity", count, limits.BOXES, "slots", section.capacity.place)
    return count


def complete(section: EntryList, lines: EntryLines, state: CharacterState, line_of: LineOf) -> None:
    """Adds what the style needs to the lines. Raises InputError if they pass a limit."""
    if section.style in ("menu", "grid"):
        had, undecided = {line.name for line in lines}, _undecided(section, state)
        lines.awaits_choice = bool(undecided)
        lines.offered = tuple(
            line_of(state, Entry(section, option, name))
            for name, option in section.options.items()
            if name not in had and name not in undecided and state.allows(section.name, option)
        )
    if not (section.boxes or section.capacity):
        return
    place = state.place_of(section.name)
    for line in (*lines, *lines.offered):
        if section.style == "clocks":
            check_clock(line.label, count_in(line, section.boxes), place)
    boxes = sum(count_in(line, section.boxes) for line in (*lines, *lines.offered))
    used = _slots_used(section, lines) if section.capacity else 0
    check_count(section.name, max(boxes, used), limits.BOXES, "boxes or slots in a list", place)
    lines.capacity = capacity(section, state)


def offered_on_blank(
    section: EntryList, lines: EntryLines, state: CharacterState
) -> tuple[EntryLine, ...]:
    """What a blank menu or grid offers, each with any condition that the pencil decides."""
    if section.style not in ("menu", "grid"):
        return ()
    game, usual = state.game, {line.name: line for line in lines.offered}
    left_out = {line.name for line in lines} | _undecided(section, state)
    choices = {name for field in game.rules.fields.values() for name in field.choices}
    offered = []
    for name, option in section.options.items():
        if not option.needs or choices.issuperset(option.needs.names):
            offered += [usual[name]] if name in usual else []
        elif name in usual or (name not in left_out and state.is_offered(section.name, option)):
            line = unworked_line(state, Entry(section, option, name))
            needs = game.word("card needs", needs=game.formulas.with_numbers(option.needs.printed))
            offered.append(line._replace(rule=f"{line.rule} ({needs})".lstrip()))
    return tuple(offered)


def _undecided(section: EntryList, state: CharacterState) -> set[str]:
    """The options that some choice of a field that is still empty would rule out."""
    undecided: set[str] = set()
    for name, field in state.game.rules.fields.items():
        if name in state.character.typed or name in state.granted.typed or field.default:
            continue
        for choice in field.choices.values():
            if section.name in choice.allowed:
                undecided |= set(section.options) - choice.allowed[section.name]
    return undecided


def check_slots(section: EntryList, lines: EntryLines, state: CharacterState) -> None:
    """Reports a PC whose entries need more slots than it has."""
    if not section.capacity:
        return
    used, unit = _slots_used(section, lines), state.game.word("form slots")
    state.count(section.name, Allowance(used, None, lines.capacity, unit=unit))
    if used > lines.capacity and not state.character.npc:
        rule = state.game.word("rule slots", section=section.name, used=used, most=lines.capacity)
        state.breaks(state.character.place_of(section.name), rule, f"free {used - lines.capacity}")


def overflows(section: EntryList, state: CharacterState) -> bool:
    """Whether the entries need more numbered slots than there are."""
    lines = section.lines_of(state)
    return _slots_used(section, lines) > lines.capacity


def _slots_used(section: EntryList, lines: EntryLines) -> int:
    return sum(count_in(line, section.size, 1) for line in lines)


def ticks_of(section: EntryList, lines: EntryLines) -> list[Tick]:
    """Every box that the list prints."""
    if section.style in ("menu", "grid"):
        return [tick for pick in _picks(section, lines) for tick in (*pick.ticks, *pick.uses)]
    rows = entry_rows(section, lines)
    if section.style == "clocks":
        return [tick for clock in _clocks(section, rows) for tick in clock.ticks]
    return [tick for row in rows for tick in row.ticks]


def styled(section: EntryList, lines: EntryLines, plain: View, context: ViewContext) -> View:
    """The list in its style. `plain` has the items, which are the same in every style."""
    if section.style == "list" and not section.capacity:
        return plain
    common: dict[str, Any] = {
        "items": plain.items,
        "unassigned": plain.unassigned,
        "has_figures": plain.has_figures,
    }
    rows = entry_rows(section, lines)
    if section.capacity:
        used = context.game.word(
            "slots used", used=_slots_used(section, lines), most=lines.capacity
        )
        return SlotsView(
            slots=_slots(section, rows, lines.capacity),
            capacity=lines.capacity,
            hint="" if context.blank else used,
            working=used,
            summary=used,
            **common,
        )
    if section.style == "clocks":
        return View(template="tile_row", as_tiles=_clocks(section, rows), **common)
    common["ruled"] = plain.ruled if plain.promised else 0
    if lines.awaits_choice and section.style == "menu":
        common["ruled"] = max(plain.ruled, _LINES_FOR_A_MENU)
    if section.style == "inline":
        view = InlineView(rows=_inline(section, rows, context), **common)
        return view if view.rows else replace(view, ruled=max(1, view.ruled))
    return GridView(
        template=section.style, picks=_picks(section, lines), room=context.room, **common
    )


def _slots(section: EntryList, rows: list[EntryRow], count: int) -> list[Slots]:
    """What takes no slot comes last."""
    filled, weightless, number = [], [], 1
    for row in rows:
        if size := count_in(row.entry, section.size, 1):
            filled.append(Slots(range(number, number + size), row))
            number += size
        else:
            weightless.append(Slots(range(0), row))
    free = [Slots(range(each, each + 1)) for each in range(number, count + 1)]
    return filled + free + weightless


def _clocks(section: EntryList, rows: list[EntryRow]) -> list[Tile]:
    """A blank clock has the segments of the column's default."""
    tiles = []
    for row in rows:
        small = " · ".join(filter(None, [*row.asides, row.entry.text, row.entry.rule]))
        tiles.append(Tile(row.entry.label, small=small.replace("**", ""), ticks=row.ticks))
    default = section.columns[section.boxes].fallback if section.boxes else None
    is_fixed = isinstance(default, Formula) and default.isdecimal()
    segments = min(int(str(default)), limits.SEGMENTS) if is_fixed else 0
    spare = max(section.spare, section.lines - len(rows))
    for clock in range(1, spare + 1):
        ticks = [Tick(f"{clock}/{n + 1}") for n in range(segments or _USUAL_SEGMENTS)]
        tiles.append(Tile("", ticks=ticks))
    return tiles


def _picks(section: EntryList, lines: EntryLines) -> list[Pick]:
    """In the ruleset's order, with invented entries last."""
    order = {str(name): index for index, name in enumerate(section.options)}
    rows = entry_rows(section, [*lines, *lines.offered])
    offered = {line.name for line in lines.offered}
    picks = []
    for row in sorted(rows, key=lambda row: order.get(row.entry.name, len(order))):
        entry, option = row.entry, section.options.find(row.entry.name)
        is_had = entry.name not in offered
        aside = ", ".join([*row.asides, *([f"×{row.count}"] if row.count > 1 else [])])
        pick = Pick(entry.label, row.ticks, is_had, False, aside, entry.text, entry.rule, row.roll)
        if section.boxes and section.style == "grid":
            pick = pick._replace(chosen=is_had and not (option and option.always))
        elif is_had:
            pick = pick._replace(filled=True, ticks=[], uses=row.ticks)
        else:
            pick = pick._replace(ticks=[Tick(entry.label)], uses=row.ticks)
        picks.append(pick)
    return picks


def _inline(section: EntryList, rows: Sequence[EntryRow], context: ViewContext) -> list[InlineRow]:
    """A value that no group has gets a line of its own. An empty group is left out."""
    lines: dict[str, InlineRow] = {}
    for name, group in section.groups.items():
        line = InlineRow(name, [])
        if track := context.game.sections.find(group.track or ""):
            line = InlineRow(name, [], track.name, context.view_of(track))
        lines[fold(group.value or name)] = line
    for row in rows:
        cell = row.entry.cells[section.group_by] if section.group_by else None
        value, text = ("", "") if not cell or cell.value is None else (str(cell.value), cell.text)
        key = fold(value) if fold(value) in lines else fold(text)
        lines.setdefault(key, InlineRow(text, [])).entries.append(
            (row, is_bold(section, row.entry))
        )
    return [
        line
        for line in lines.values()
        if line.entries or line.track_view or (context.blank and not line.track)
    ]
