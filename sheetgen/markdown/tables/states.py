"""`table HP`: the states of a track of boxes."""

from sheetgen.markdown.tables.drawn import DrawnTable
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.markdown.tables.steps import span
from sheetgen.model.scale import Scale
from sheetgen.rules.sections import BoxTrack


def table(request: TableRequest) -> DrawnTable:
    """A row for each state, the best first."""
    word, track = request.word, request.section(BoxTrack)
    # Of two states that start at the same box, only the first ever holds.
    states = [state for state in track.best_first if track.state_at(state.left) is state]
    head = [word("table left", track=track.name), word("table state")]
    table, high = DrawnTable("", head, ["text", "name"]), None
    for state in states:
        table.rows.append([span(request.game, Scale(), state.left, high), state.name])
        high = state.left - 1
    table.add(word("table effect"), "text", (state.effect for state in states))
    return table
