"""`table Omens`: one of the ruleset's own tables."""

from sheetgen.markdown.references.setting import cell_text, refuse_secret
from sheetgen.markdown.tables.drawn import DrawnCell, DrawnTable
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.markdown.tables.spans import span
from sheetgen.model.scale import Scale
from sheetgen.model.text import parse_number
from sheetgen.rules.game import Game
from sheetgen.rules.tables import Table
from sheetgen.rules.tables.printing import printed_table


def table(request: TableRequest) -> DrawnTable:
    """A row for each result of its die, each choice, or each span of levels."""
    game = request.game
    own = game.rules.tables.find(request.scope.name(request.subject))
    assert own
    refuse_secret(request.scope, own)
    names = [*map(str, request.chosen("columns", own.columns))]
    names = request.readable(names, own.secret_columns) or [""]
    indexes = [own.column_index(name, request.scope.place) for name in names]
    if own.throw:
        shown = printed_table(own, indexes, request.room)
        rows: list[list[str | DrawnCell]] = [[*row] for row in shown.rows]
        return DrawnTable(own.name, shown.head, [*shown.kinds], rows, rolled=own)
    first = own.by or own.chooser or game.word("table level")
    labels = request.labels(first, *(name or own.name for name in names))
    keys = [row.key for row in own.ordered] if own.chooser else _spans(game, own)
    drawn = DrawnTable.of_names(labels[0], keys, own.name if own.columns else "")
    for label, index in zip(labels[1:], indexes, strict=True):
        drawn.add(label, "text", (cell_text(game, own, row.cells[index]) for row in own.ordered))
    return drawn


def _spans(game: Game, own: Table) -> list[str]:
    named = next((row.key for row in own.ordered if parse_number(row.key) is None), "")
    scale = next((one for one in own.scales if one.spelling(named)), Scale())
    lows: list[int | None] = [row.low for row in own.ordered]
    highs: list[int | None] = [*(row.low - 1 for row in own.ordered[1:]), own.ordered[-1].high]
    # A step table's first row holds below its level too, and the last above.
    if not own.by or "less" in own.ordered[0].key:
        lows[0] = None
    if not own.by or own.ordered[-1].key.endswith(("+", "more")):
        highs[-1] = None
    return [span(game, scale, low, high) for low, high in zip(lows, highs, strict=True)]
