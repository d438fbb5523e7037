"""Works out the values, tracks and list columns of a build, and keeps the working."""

import math
from collections.abc import Hashable
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar, cast

from sheetgen.model import limits
from sheetgen.model.formula import Formula
from sheetgen.model.problems import NOWHERE, input_error
from sheetgen.model.scale import Prose
from sheetgen.model.text import Number, fold, format_number, parse_number, signed
from sheetgen.rules.character import Entry, Trait
from sheetgen.rules.computed import Box, EntryLine, Figure, StageLine, TrackLine, TraitLine
from sheetgen.rules.game import Game
from sheetgen.rules.sections import Column, Field, Given, List, Track, Value
from sheetgen.rules.state import CharacterState, adds_of

T = TypeVar("T", bound=Hashable)


def _shared(part: T) -> T:
    """Characters have many like parts, and a large batch keeps them all until it is printed."""
    return cast(T, _first_seen(part))


@lru_cache(maxsize=2048, typed=True)
def _first_seen(part: Hashable) -> Hashable:
    return part


def formatted(game: Game, pattern: Prose | None, text: str) -> str:
    return game.fill(pattern).replace("{}", text) if pattern else text


def field_text(build: CharacterState, field: Field) -> str:
    text = build.character.fields.get(field.name) or field.default
    if text and field.is_number:
        number = format_number(build.character.numbers.get(field.name, parse_number(text) or 0))
        # 120.50 keeps its last zero.
        typed = fold(text).replace("-", "−")
        return formatted(
            build.game,
            field.format,
            typed if "." in typed and number == typed.rstrip("0").rstrip(".") else number,
        )
    return formatted(build.game, field.format, text) if text else ""


def trait_line(build: CharacterState, trait: Trait) -> TraitLine:
    section, option = trait.section, trait.option
    level, source = build.effective(trait)
    modifier = section.modifier.value(lambda name: level) if section.modifier else level
    group = (option and option.group) or ""
    name = section.ladder.name(level)
    line = TraitLine(
        trait.name,
        trait.subject,
        level,
        name,
        section.default_of(option),
        modifier,
        group,
        trait.text,
        source,
    )
    return _shared(line)


def _figure(
    build: CharacterState, name: str, formula: Formula, times: Formula | None, text: str
) -> Figure:
    printed, working = formula.printed, formula.working(build.number)
    bonuses = build.bonuses(name)
    for label, amount in bonuses:
        term = f" {'−' if amount < 0 else '+'} {label} {abs(amount)}"
        printed, working = printed + term, working + term
    if times and times.exact(build.number) != 1:
        bracket = "({})" if formula.is_sum or bonuses else "{}"
        factor = "({})" if times.is_sum else "{}"
        printed = f"{bracket.format(printed)} × {factor.format(times.printed)}"
        working = f"{bracket.format(working)} × {factor.format(times.working(build.number))}"
    working += f" = {format_number(build.derived(name, formula, times))}"
    return Figure(
        int(build.number(name)), text, printed, working, name in build.character.overrides
    )


def value_figure(build: CharacterState, value: Value) -> Figure:
    number = int(build.number(value.name))
    text = value.ladder.name(number) or (signed(number) if value.roll else format_number(number))
    return _figure(
        build, value.name, value.formula, value.times, formatted(build.game, value.format, text)
    )


def track_line(build: CharacterState, track: Track) -> TrackLine:
    game = build.game
    if track.stages:
        stages = []
        for name, stage in track.stages.items():
            lookup = build.knowing(level=stage.level or 0)
            cells = (
                ()
                if stage.level is None
                else tuple(f.value(lookup) for f in track.columns.values())
            )
            stages.append(
                StageLine(
                    name, game.fill(stage.effect), stage.penalty, cells, game.fill(stage.instead)
                )
            )
        return TrackLine(stages=tuple(stages))
    if not track.boxes:
        counts = {
            line: line.count.value(build.number) if line.count else 1
            for line in track.lines.values()
        }
        _within_limit(build, track, sum(max(0, count) for count in counts.values()))
        return TrackLine(
            lines=tuple(
                (line.name, line.worth) for line, count in counts.items() for _ in range(count)
            )
        )
    size = _within_limit(build, track, int(build.number(track.name)))
    per = (track.times.exact(build.number) if track.times else 1) or 1
    full = _box(track, size, per)
    if track.full_is_best and track.states:
        full = Box(size, track.best_first[0].name, track.best_first[0].penalty)
    boxes = _shared(tuple(_box(track, left, per) for left in range(size - 1, -1, -1)))
    return TrackLine(_figure(build, track.name, track.boxes, track.times, str(size)), boxes, full)


def _within_limit(build: CharacterState, track: Track, size: int) -> int:
    if size > limits.BOXES:
        message = (
            f"{track.name} comes to {size:,}, past the limit of {limits.BOXES} boxes in a track"
        )
        place = build.character.place_of(track.name)
        raise input_error(track.name.place if place == NOWHERE else place, message)
    return size


def _box(track: Track, left: int, per: Number) -> Box:
    state = (
        track.state_at(left if per == 1 else math.ceil(Fraction(left, per)))
        if track.states
        else None
    )
    return Box(left, state.name, state.penalty) if state else Box(left)


def entry_lines(build: CharacterState, section: List) -> tuple[EntryLine, ...]:
    entries = build.entries_of(section)
    lines = [entry_line(build, entry) for entry in entries]
    for option in section.options.values():
        if option.always and all(entry.option is not option for entry in entries):
            lines.append(
                entry_line(build, Entry(section, option, option.name))._replace(implied=True)
            )
    return tuple(lines)


def entry_line(build: CharacterState, entry: Entry) -> EntryLine:
    rule = build.game.fill(entry.option.text) if entry.option else ""
    cells = _Cells(build, entry).figures() if entry.section.columns else {}
    return EntryLine(
        entry.name, entry.subject, entry.text, rule, cells, entry.qualities, adds_of(entry)
    )


class _Cells:
    """In a column's `becomes`, the name of a column stands for that column as the entry gives it."""

    def __init__(self, build: CharacterState, entry: Entry) -> None:
        self.build, self.entry, self.columns = build, entry, entry.section.columns
        self.stated = {**(entry.option.given if entry.option else {}), **entry.given}
        self.given: dict[str, Given | None] = {
            name: column.given_by(self.stated) for name, column in self.columns.items()
        }

    def figures(self) -> dict[str, Figure]:
        return {name: self._figure(column) for name, column in self.columns.items()}

    def _number(self, name: str) -> Number:
        given = self.given.get(name)
        if isinstance(given, Formula):
            return given.exact(self.build.number)
        return given if isinstance(given, int) else self.build.number(name)

    def _figure(self, column: Column) -> Figure:
        given, becomes, game = self.given[column.name], column.becomes, self.build.game
        if given is None and column.needed:
            fix = f"type {self.entry.label}: {{{fold(column.name)}: …}}"
            self.build.problems.note(
                self.entry.place,
                f"{self.entry.label} has no {column.name}, so a blank prints; {fix}",
            )
        if becomes and (given is None or column.name in becomes.names):
            if any(name in self.given and self.given[name] is None for name in becomes.names):
                return Figure(None, "")
            number, working = becomes.value(self._number), becomes.working(self._number)
        elif given is None:
            return Figure(None, "")
        elif isinstance(given, Formula | int):
            number, working = math.floor(self._number(column.name)), ""
        elif column.type == "trait":
            section = game.traits[given][0]
            level = int(self.build.number(given))
            modifier = section.modifier.value(lambda name: level) if section.modifier else level
            return Figure(
                given, formatted(game, column.format, f"{given} {signed(modifier)}"), roll=modifier
            )
        else:
            return Figure(given, formatted(game, column.format, given))
        formula = ""
        if isinstance(given, Formula):
            raw = given.value(self.build.number)
            steps = (
                [f"{given.working(self.build.number)} = {format_number(raw)}"]
                if given.names
                else []
            )
            working = "; ".join(
                steps + ([f"{working} = {format_number(number)}"] if raw != number else [])
            )
            formula = given.printed if given.names and raw == number else ""
        # An aside says what is unusual, so it is silent at zero and at its default.
        silent = column.aside and column.name not in self.stated and (not number or not becomes)
        text = (
            ""
            if silent
            else formatted(game, column.format, column.ladder.name(number) or format_number(number))
        )
        return Figure(number, text, formula, working)
