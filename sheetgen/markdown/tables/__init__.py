"""The tables and charts that a fenced block can ask for. Each has a module here."""

from collections.abc import Callable

from sheetgen.markdown.braces import listed
from sheetgen.markdown.references import phrase
from sheetgen.markdown.scope import Scope
from sheetgen.markdown.tables import (
    at_start,
    budget,
    chances,
    character,
    choices,
    grid,
    lines,
    numbers,
    odds,
    opposed,
    options,
    outcomes,
    own,
    raise_cost,
    scales,
    stages,
    states,
    stats,
    traits,
)
from sheetgen.markdown.tables.drawn import DrawnTable, Figure
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.scale import Scale
from sheetgen.model.text import fold
from sheetgen.rules.game import REFERENCE
from sheetgen.rules.sections import BoxTrack, EntryList, Field, LineTrack, StageTrack, Traits
from sheetgen.rules.tables import Table

#: Every table, under what asks for it. A new one is a module here and a line below.
TABLES: dict[type | str, Callable[[TableRequest], DrawnTable]] = {
    # The name of something of this kind in the ruleset. It wins over the words below.
    Scale: scales.table,
    Table: own.table,
    Traits: traits.table,
    EntryList: options.table,
    Field: choices.table,
    BoxTrack: states.table,
    StageTrack: stages.table,
    LineTrack: lines.table,
    # A word.
    "odds": odds.table,
    "chances": chances.table,
    "outcomes": outcomes.chances,
    "results": outcomes.results,
    "opposed": opposed.table,
    "grid": grid.table,
    "tracks": numbers.table,
    "values": numbers.table,
    # What follows a name: `table Skills: at start`.
    ": at start": at_start.table,
    ": raise cost": raise_cost.table,
    # A character, alone or with a section after it.
    "@": character.table,
    "@:": budget.table,
}


def drawn(scope: Scope, kind: str, subject: str, body: str, room: int) -> Figure | None:
    """What a block of a `kind` in FENCES asks for; None if the game lacks what it needs."""
    request = TableRequest(scope, subject, body, room)
    needs = request.get("needs")
    if not needs.scope.has(needs.typed):
        return None
    if kind == "stats":
        blocks = stats.blocks(request)
        request.refuse_unknown_settings()
        return blocks
    title = request.get("title")
    if kind == "chart" and fold(subject) != "odds":
        raise scope.unknown("chart", subject, ["odds"])
    figure = odds.chart(request) if kind == "chart" else TABLES[_key(request)](request)
    request.refuse_unknown_settings()
    if isinstance(figure, DrawnTable) and not figure.rows:
        if request.get("except").typed:
            return None
        raise scope.input_error(f"the ruleset lists nothing under {subject}, so there is no table")
    if title.typed:
        figure.title = REFERENCE.sub(
            lambda match: phrase(title.scope, match[1].strip(), None).text,
            "" if fold(title.typed) == "none" else title.typed,
        )
    return figure


def _key(request: TableRequest) -> type | str:
    """Which of TABLES the block's first line asks for."""
    scope, game, rules = request.scope, request.game, request.game.rules
    words = [key for key in TABLES if isinstance(key, str)]
    if request.subject.startswith("@"):
        return "@:" if request.part else "@"
    if request.part:
        if (key := f": {fold(request.part)}") in TABLES:
            return key
        parts = [word.removeprefix(": ") for word in words if word.startswith(": ")]
        raise scope.unknown("table of", request.part, parts)
    if rules.scales.spelling(request.subjects()[0]):
        return Scale
    name = scope.name(request.subject)
    if (kind := type(game.sections.find(name) or rules.tables.find(name))) in TABLES:
        return kind
    # Words that share a table may be listed together: `table tracks, values`.
    typed = listed(fold(request.subject))
    words = [word for word in words if word.isalpha()]
    if set(typed) <= set(words) and len({TABLES[word] for word in typed}) == 1:
        return typed[0]
    fields = [name for name, field in rules.fields.items() if field.choices]
    names = [*rules.scales, *rules.traits, *rules.lists, *fields, *rules.tracks, *rules.tables]
    raise scope.unknown("table", request.subject, [*names, *words])
