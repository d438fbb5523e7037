"""The sections of a sheet as its templates show them: every label, count and width worked out."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from sheetgen.documents.sheet.entries import entry_row, entry_table
from sheetgen.model import limits
from sheetgen.model.scale import Scale
from sheetgen.model.text import Text, format_number, signed
from sheetgen.render.renderer import Renderer
from sheetgen.rules.computed import Box, ComputedCharacter, TrackLine, TraitLine
from sheetgen.rules.creation import level_label
from sheetgen.rules.game import NOTES
from sheetgen.rules.sections import List, Section, Track, Traits

BAR_STEPS = 12
_BOXES_IN_A_RUN = 5
_FEW_BOXES = 8
_RUNGS_IN_A_ROW = 11
_TILES_IN_A_ROW = 6
_USUAL_LEVEL = 9
_TRAITS_IN_A_COLUMN = 12
#: About how many letters fit across one column of the sheet, and across both.
_ROOM = 58
_ROOM_ACROSS = 120


@dataclass
class Block:
    #: Its template is sheet/<kind>.html.
    kind: str
    name: str
    title: str = ""
    hint: str = ""
    text: Markup = field(default_factory=Markup)
    #: The ruled lines that follow it at the least.
    lines: int = 0
    body: dict[str, object] = field(default_factory=dict)


class TraitRow(NamedTuple):
    line: TraitLine
    #: The level's name, or its number where there is no ladder; and the signed number beside it, if any.
    level: str
    number: str
    #: From 0 to BAR_STEPS.
    bar: int
    #: "best", "high", "low" or nothing.
    rank: str


class Run(NamedTuple):
    """Boxes that stand together, with the state that holds once one of them is crossed off."""

    label: str
    boxes: list[tuple[str, Box]]


def even_slices(count: int, most: int) -> list[slice]:
    """Splits `count` things into as few rows of at most `most` as may be, and evenly."""
    parts = -(-count // most)
    return [
        slice(-(-count * part // parts), -(-count * (part + 1) // parts)) for part in range(parts)
    ]


def modifier_label(line: TraitLine) -> str:
    """After a number, a bare 0 would read as one more digit."""
    return signed(line.modifier) if line.level_name or line.modifier else "+0"


def trait_rows(section: Traits, lines: tuple[TraitLine, ...]) -> list[TraitRow]:
    base = section.default_of(None)
    best = max((line.level for line in lines), default=base)
    reach = max(best - base, 4)
    alone = sum(line.level == best for line in lines) <= 2
    rows = []
    for line in lines:
        above = line.level - base
        rank = (
            "low"
            if line.level <= max(base, line.default)
            else "high"
            if above * 2 >= best - base + 1
            else ""
        )
        rank = "best" if line.level == best and above > 0 and alone else rank
        if line.level_name or section.modifier:
            level, number = line.level_name or format_number(line.level), modifier_label(line)
        else:
            level, number = level_label(section, line.level), ""
        rows.append(TraitRow(line, level, number, round(max(0, above) * BAR_STEPS / reach), rank))
    return rows


def _level_width(rows: list[TraitRow]) -> float:
    """In ems, if some level's name is too long for the usual column."""
    longest = max((len(word) for row in rows for word in row.level.split()), default=0)
    return min(longest, 18) / 2 if longest > _USUAL_LEVEL else 0


def _in_columns(groups: dict[str, list[TraitRow]], count: int) -> list[dict[str, list[TraitRow]]]:
    """A group that runs on to the next column has its heading there too."""
    rows = [(group, row) for group, members in groups.items() for row in members]
    return [
        {
            group: [row for _, row in run]
            for group, run in groupby(rows[share], key=lambda pair: pair[0])
        }
        for share in even_slices(len(rows), max(1, -(-len(rows) // count)))
    ]


def box_runs(track: Track, line: TrackLine) -> list[Run]:
    best = track.best_first[0].name if track.states else ""
    runs = []
    for state, group in groupby(line.boxes, key=lambda box: box.state):
        boxes = [(_box_number(track, line, box), box) for box in group]
        runs += _in_fives("" if state == best else state, boxes)
    return runs


def _in_fives(label: str, boxes: list[tuple[str, Box]]) -> list[Run]:
    size = _BOXES_IN_A_RUN if len(boxes) > _FEW_BOXES else _FEW_BOXES
    return [Run(label, boxes[start : start + size]) for start in range(0, len(boxes), size)]


def _box_number(track: Track, line: TrackLine, box: Box) -> str:
    return (
        str(len(line.boxes) - box.left) if track.numbered else str(box.left) if track.states else ""
    )


class Blocks:
    def __init__(
        self, renderer: Renderer, sheet: ComputedCharacter, *, blank: bool = False
    ) -> None:
        self.renderer, self.game, self.sheet, self.blank = renderer, renderer.game, sheet, blank

    def named(self, name: Text, *, across: bool) -> Block | None:
        """None for a section that has nothing to show for this character."""
        rules, section = self.game.rules, self.game.sections.get(name)
        if isinstance(section, Traits):
            return self._traits(section, across and not self.renderer.large)
        if isinstance(section, List):
            return self._list(
                section, _ROOM_ACROSS if across and not self.renderer.large else _ROOM
            )
        if isinstance(section, Track):
            return self._track(section)
        if section:
            return self._fact(section)
        if name in rules.scales:
            return self._ladder(name, rules.scales[name])
        return self._notes() if name == NOTES else self._currency(name)

    def _block(self, kind: str, section: Section, lead: str = "", /, **body: object) -> Block:
        hint = self._hint(section.name, lead, self.game.fill(section.hint))
        return Block(
            kind, section.name, section.name, hint, self.renderer.rich(section.text), body=body
        )

    def _hint(self, name: str, *parts: str) -> str:
        number = self.renderer.citations.get(name)
        return " · ".join(filter(None, [*parts, number and f"§{number}"]))

    def _fact(self, section: Section) -> Block | None:
        value = self.sheet.values.get(section.name)
        text = "" if self.blank else value.text if value else self.sheet.fields[section.name]
        if value and value.overridden:
            text += "*"
        if not text and getattr(section, "optional", False):
            return None
        block = self._block("text", section, value.formula if value else "", value=text)
        block.lines = 0 if text else 2 if getattr(section, "type", "") == "paragraph" else 1
        return block

    def _traits(self, section: Traits, across: bool) -> Block:
        lines = self.sheet.traits[section.name]
        rows = trait_rows(section, lines)
        other = self.game.word("other") * any(line.group for line in lines)
        groups: dict[str, list[TraitRow]] = {}
        for row in sorted(rows, key=lambda row: not row.line.group):
            groups.setdefault(row.line.group or other, []).append(row)
        block = self._block(
            section.style if section.style != "list" else "traits",
            section,
            columns=_in_columns(groups, 1 + across * min(2, len(rows) // _TRAITS_IN_A_COLUMN)),
            tiles=[rows[share] for share in even_slices(len(rows), _TILES_IN_A_ROW)],
            tiers=self._tiers(section, rows) if section.style == "pyramid" else [],
            default=level_label(section, section.default_of(None)),
            rest=[row for row in rows if row.line.level == section.default_of(None)],
            level_width=_level_width(rows),
            numbered=any(row.number for row in rows),
            unassigned=self.sheet.unassigned.get(section.name, ""),
            subjects=[
                name
                for name, option in section.options.items()
                if option.specify == "required"
                for _ in range(option.bundle)
            ]
            if self.blank
            else [],
        )
        block.lines = 4 if section.open and (self.blank or not rows) else 0
        return block

    def _tiers(self, section: Traits, rows: list[TraitRow]) -> list[dict[str, object]]:
        """A pyramid's levels from the top, each with its traits and then None for each open slot."""
        slots = dict(section.at_start.slots.rows) if section.at_start.slots else {}
        base = section.default_of(None)
        levels = {*slots, *(row.line.level for row in rows)} - {base}
        tiers: list[dict[str, object]] = []
        for level in sorted(
            levels | set(range(base + 1, min(max(levels, default=base), base + limits.LEVELS))),
            reverse=True,
        ):
            cells: list[TraitRow | None] = [row for row in rows if row.line.level == level]
            cells += [None] * (slots.get(level, 0) - len(cells))
            tiers.append(
                {"level": section.ladder.name(level), "number": signed(level), "cells": cells}
            )
        return tiers

    def _list(self, section: List, room: int) -> Block:
        entries = [
            entry
            for entry in self.sheet.lists[section.name]
            if not (self.blank and entry.implied and entry.cells)
        ]
        unassigned = self.sheet.unassigned.get(section.name, "")
        if sum(not column.aside for column in section.columns.values()) > 1:
            block = self._block(
                "table", section, **entry_table(section, entries, room), unassigned=unassigned
            )
        else:
            plain = not (section.options or section.hint or any(entry.text for entry in entries))
            rows = [entry_row(section, entry, len(list(same))) for entry, same in groupby(entries)]
            block = self._block("entries", section, rows=rows, unassigned=unassigned, plain=plain)
        # Lines that nobody is sure to need must not push a sheet on to a second page.
        wanted = section.lines + self.blank if self.blank or unassigned else min(section.lines, 1)
        block.lines = max(0, wanted - len(entries))
        return block

    def _track(self, track: Track) -> Block | None:
        line = self.sheet.tracks[track.name]
        if line.stages:
            title = self.game.fill(track.columns_title)
            kinds = track.kinds or ("",)
            return self._block(
                "stages",
                track,
                stages=line.stages,
                kinds=kinds,
                columns=list(track.columns),
                columns_title=title,
            )
        if not line.size:
            return self._block("lines", track, lines=line.lines) if line.lines else None
        if not line.boxes and not line.size.overridden:
            return None
        states = [
            (name, self.game.fill(state.effect))
            for name, state in track.states.items()
            if state.effect
        ]
        # A formula that is one name or one number explains nothing.
        formula = line.size.formula if any(sign in line.size.formula for sign in "+−×÷") else ""
        runs = box_runs(track, line)
        if track.states and not track.numbered:
            formula = " · ".join(filter(None, [formula, self.game.word("boxes count down")]))
        block = self._block(
            "boxes", track, formula, runs=runs, shape=track.shape, states=states, full=line.full
        )
        if not self.blank and (len(line.boxes) > 1 or line.size.overridden) and not track.numbered:
            block.title += f" {line.size.text}{'*' * line.size.overridden}"
        return block

    def _currency(self, name: Text) -> Block | None:
        advancement = self.game.rules.advancement
        if not advancement:
            return None
        count = max(advancement.boxes, min(self.sheet.unspent, 4 * advancement.boxes))
        boxes = [
            (str(n) if n <= self.sheet.unspent else "", Box(count - n)) for n in range(1, count + 1)
        ]
        runs = _in_fives("", boxes)
        body: dict[str, object] = {"runs": runs, "shape": "round", "states": [], "full": Box(count)}
        title = f"{name} {format_number(self.sheet.unspent)}" if self.sheet.unspent else name
        hint = self._hint(name, self.game.fill(advancement.hint))
        return Block("boxes", name, title, hint, self.renderer.rich(advancement.text), body=body)

    def _notes(self) -> Block:
        sheet = self.sheet
        title = self.game.word("extras and notes" if sheet.extras else "notes")
        return Block(
            "notes", NOTES, title, lines=0 if sheet.extras or sheet.notes or sheet.secret else 1
        )

    def _ladder(self, name: Text, scale: Scale) -> Block:
        dice = self.game.rules.dice.roll
        way = self.game.rules.dice.way
        rungs = [
            (
                scale.numeral(rung.level),
                rung.name,
                way.ladder_chance(rung.level),
            )
            for rung in scale.rungs
        ]
        rows = [
            rungs[share]
            for share in even_slices(len(rungs), 5 if self.renderer.large else _RUNGS_IN_A_ROW)
        ]
        hint = self._hint(name, self.game.word("ladder odds", dice=dice) if way.rolls_levels else "")
        return Block("ladder", name, name, hint, body={"rows": rows})
