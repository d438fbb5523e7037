"""`table HP`: the states of a track of boxes."""

from sheetgen.markdown.tables.drawn import DrawnTable
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.markdown.tables.spans import span
from sheetgen.model.scale import Scale
from sheetgen.rules.sections import BoxTrack


def table(request: TableRequest) -> DrawnTable:
    """A row for each state, the best first."""
    word, track = request.word, request.section(BoxTrack)
    # Of two states that start at the same box, only the first ever holds.
    states = [state for state in track.best_first if track.state_at(state.least) is state]
    counted = word("table marked" if track.fills else "table left", track=track.name)
    table = DrawnTable("", [counted, word("table state")], ["text", "name"])
    for state in states:
        high = min((other.least - 1 for other in states if other.least > state.least), default=None)
        table.rows.append([span(request.game, Scale(), state.least, high), state.name])
    table.add(word("table effect"), "text", (state.effect for state in states))
    return table
