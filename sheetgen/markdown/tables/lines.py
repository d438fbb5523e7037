"""`table Consequences`: a track of lines to write on."""

from sheetgen.markdown.tables.drawn import DrawnTable
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.text import format_number
from sheetgen.rules.sections import LineTrack


def table(request: TableRequest) -> DrawnTable:
    """A row for each kind of line, with what it is worth."""
    track = request.section(LineTrack)
    table = DrawnTable.of_names(track.name, track.lines)
    worths = ("" if one.worth is None else format_number(one.worth) for one in track.lines.values())
    table.add(request.word("table worth"), "number", worths)
    table.add(request.word("table effect"), "text", (one.effect for one in track.lines.values()))
    return table
