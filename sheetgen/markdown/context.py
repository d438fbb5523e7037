"""What all the texts of one document share while they are written."""

from collections.abc import Callable
from functools import cached_property

from markupsafe import Markup, escape

from sheetgen.load.games import Games
from sheetgen.markdown.cast import Cast
from sheetgen.markdown.marks import indexed, plain
from sheetgen.markdown.tables.drawn import Chart, DrawnCell, DrawnTable
from sheetgen.model.problems import InputError
from sheetgen.model.scale import Prose
from sheetgen.model.widths import column_groups, column_widths
from sheetgen.render.renderer import Renderer

#: A table of no more lines than this is not split over pages.
_SHORT = 8
#: A row of more lines may be split. WeasyPrint drops the header above one that it must keep whole and cannot fit.
_TALL_ROW = 5


class MarkdownContext:
    """`room` is about how many letters fit across a table. Without `linked`, a reference gives a § and no link."""

    def __init__(self, renderer: Renderer, *, room: int, linked: bool) -> None:
        self.renderer, self.game, self.outline = renderer, renderer.game, renderer.outline
        self.room, self.linked = room, linked
        self.cast = Cast(self.game)
        self._owners: dict[int, MarkdownContext] = {}

    @cached_property
    def _games(self) -> Games:
        return Games()

    def is_valid_in_parent(
        self, layer: int, attempt: Callable[["MarkdownContext"], object]
    ) -> bool:
        """Whether inherited text is sound under its own game's rules, so that only a house rule broke it."""
        try:
            if layer not in self._owners:
                renderer = Renderer(
                    self._games.load(self.game.layers[layer].folder), self.renderer.paper
                )
                self._owners[layer] = MarkdownContext(renderer, room=self.room, linked=self.linked)
        except InputError:
            return True
        try:
            attempt(self._owners[layer])
        except InputError:
            return False
        return True

    def figure(self, figure: DrawnTable | Chart) -> str:
        if isinstance(figure, Chart):
            return self.renderer.fragment("markdown/chart.html", chart=figure)
        groups = column_groups(
            [plain(text) for text in figure.head], self._texts(figure), self.room
        )
        if len(groups) == 1 or any(1 < len(row) < len(figure.head) for row in figure.rows):
            return self._table(figure)
        return "".join(self._table(figure.only(columns)) for columns in groups)

    def _texts(self, figure: DrawnTable) -> list[list[str]]:
        return [[plain(self._cell(cell).text) for cell in row] for row in figure.rows]

    def _table(self, figure: DrawnTable) -> str:
        rows, texts = (
            [[self._cell(cell) for cell in row] for row in figure.rows],
            self._texts(figure),
        )
        widths = column_widths(
            [plain(text) for text in figure.head], texts, self.room, even=bool(figure.over)
        )
        lines = sum(1 + sum(map(len, row)) // (self.room * 0.8) for row in texts)
        tall = any(
            len(text) > _TALL_ROW * self.room * width / 100
            for row in ([plain(text) for text in figure.head], *texts)
            for text, width in zip(row, widths, strict=False)
        )
        if self.linked:
            rows = [
                [self._term(cell, kind) for cell, kind in zip(row, figure.kinds, strict=False)]
                for row in rows
            ]
        context = {
            "title": figure.title,
            "head": figure.head,
            "kinds": figure.kinds,
            "over": figure.over,
            "rows": rows,
        }
        return self.renderer.fragment(
            "markdown/table.html",
            **context,
            widths=widths,
            tall=tall,
            short=lines <= _SHORT and not tall,
        )

    def _term(self, cell: DrawnCell, kind: str) -> DrawnCell:
        """What a table lists goes into the index."""
        name = self.game.terms.spelling(cell.text.removesuffix(" (…)")) if kind == "name" else None
        is_listed = name and self.game.terms[name] in ("trait", "list option", "state", "choice")
        return DrawnCell(Markup(indexed(name, escape(cell.text)))) if name and is_listed else cell

    def _cell(self, cell: str | DrawnCell) -> DrawnCell:
        if isinstance(cell, DrawnCell):
            return cell
        if isinstance(cell, Prose):
            return DrawnCell(self.renderer.rich(cell).strip().replace("\n", Markup("<br>")))
        return DrawnCell(cell if type(cell) is Markup else str(cell))
