"""The body of a sheet: the ruleset's layout, with each section's view under its heading."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from markupsafe import Markup

from sheetgen.documents.sheet.clock import Segment, segments
from sheetgen.documents.sheet.geometry import SheetPage
from sheetgen.model.keys import keyed
from sheetgen.model.text import Text
from sheetgen.model.widths import even_slices
from sheetgen.render.renderer import Renderer
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.layout import SheetGroup, SheetRow, facts_in
from sheetgen.rules.sections.view import Item, Tile, View, ViewContext
from sheetgen.rules.views import items_of, with_facts

#: The least width of a tile or a clock, and of each blank in a tile, in letters.
_TILE, _BLANK = 12, 7
_GAP_TO_FILL = "____"


@dataclass(eq=False, repr=False)
class Block:
    """A section or a group, under its heading."""

    #: Its template is sheet/<kind>.html.
    kind: str
    name: str
    title: str
    hint: str
    text: str
    #: The ruled lines that follow it.
    lines: int
    body: View
    #: A bar, or only a small label because it is in a group.
    heading: Literal["bar", "label"] = "bar"
    #: The track that stands in its heading.
    track: "Block | None" = None
    #: A value in its title that is rolled, which a tap on the title then does.
    rolled: Item | None = None


class BlockColumn(list[Block]):
    #: Its percentage of the row's width, unless that is the usual one.
    width: float = 0


#: A row is a list of columns, and a column a list of blocks.
Rows = list[list[BlockColumn]]


@keyed
class GroupView(View):
    """Several sections under one heading."""

    template: str = "group"
    rows: Rows


class PlacedTile(NamedTuple):
    section: str
    view: View
    #: What prints as its label.
    title: str
    tile: Tile

    @property
    def segments(self) -> Sequence[Segment]:
        return segments(len(self.tile.ticks))


@keyed
class TilesView(View):
    """Tiles in rows, of one section or of several."""

    template: str = "tile_row"
    rows: list[list[PlacedTile]]
    #: Of a track: the states that have an effect, each with it.
    states: Sequence[tuple[str, str]] = ()


def block_rows(renderer: Renderer, character: ComputedCharacter, page: SheetPage) -> Rows:
    """The rows of the sheet, without the sections and columns that have nothing to show."""
    builder = _Builder(renderer, character, page)
    return builder.rows(renderer.game.rules.sheet.rows, page.text_width, None)


class _Builder:
    """Its methods take the `width` that there is, in millimetres, and the group they are in."""

    def __init__(self, renderer: Renderer, character: ComputedCharacter, page: SheetPage) -> None:
        self.renderer, self.character, self.page = renderer, character, page
        self.game, self.layout = renderer.game, renderer.game.rules.sheet

    def rows(self, given: Iterable[SheetRow], width: float, group: SheetGroup | None) -> Rows:
        rows: Rows = []
        for row in given:
            rows.append([BlockColumn(self._tile_row(row.tiles, width, group))])
            rows.append([self._column(row.across, width, group)])
            if self.page.columns > 1:
                rows.append(self._side_by_side(row, width, group))
            else:
                rows += ([self._column(names, width, group)] for names in row.columns)
        return [row for row in rows if any(row)]

    def _side_by_side(
        self, row: SheetRow, width: float, group: SheetGroup | None
    ) -> list[BlockColumn]:
        shares = row.widths[: len(row.columns)] or (1,) * len(row.columns)
        widths = self.page.share(width, shares)
        columns = [
            self._column(names, own, group) for names, own in zip(row.columns, widths, strict=True)
        ]
        kept = [index for index, column in enumerate(columns) if column]
        if row.widths or row.middle or group:
            widths = self.page.share(width, [shares[index] for index in kept])
            for index, own in zip(kept, widths, strict=True):
                columns[index].width = round(100 * own / width, 2)
        return [columns[index] for index in kept]

    def _column(self, names: Iterable[Text], width: float, group: SheetGroup | None) -> BlockColumn:
        column = BlockColumn()
        for name in names:
            if not group and name in self.layout.groups:
                column += self._group(self.layout.groups[name], width)
            else:
                column += self._blocks(name, width)
        for block in column if group and group.heading else ():
            block.heading = "label"
            if block.kind == "tile_row":
                block.title = ""
            elif not self._label(block.name, block.name) or block.kind == "boxes":
                block.title = self._label(block.name, block.name)
        return column

    def _group(self, group: SheetGroup, width: float) -> Iterator[Block]:
        """A section with the group's own name gives it its hint, and needs no label."""
        rows = self.rows(group.rows, width, group)
        if not rows:
            return
        block = self._headed(group.name, GroupView(rows=rows), group.name, [], width)
        if not group.heading:
            block.title, block.heading, block.hint = "", "label", ""
        for member in (member for row in rows for column in row for member in column):
            if group.heading and member.name == group.name:
                block.hint = member.hint
                member.title, member.hint, member.track = "", "", None
        yield block

    def _view(self, name: str, width: float) -> View | None:
        context = ViewContext(self.game, self.character, self.page.letters(width))
        return context.view_of(self.game.blocks[Text(name)])

    def _blocks(self, name: Text, width: float) -> list[Block]:
        """One for a section, or one for each of its parts."""
        section, view = self.game.blocks[name], self._view(name, width)
        if not view:
            return []
        if view.template == "tile_row":
            tiles = self._in_rows(self._tiles(name, view), width)
            states = getattr(view, "states", ())
            view = TilesView(
                rows=tiles,
                states=states,
                now=view.now,
                hint=view.hint,
                unassigned=view.unassigned,
                ruled=view.ruled,
            )
        blocks: list[Block] = []
        for part in view.parts or [view]:
            hints = [] if blocks else [part.hint, self.game.fill(section.hint)]
            heading = part.title if view.parts else name
            blocks.append(self._headed(name, part, heading or name, hints, width))
        blocks[-1].text = self.renderer.rich(section.text)
        return blocks

    def _headed(self, name: str, view: View, heading: str, hints: list[str], width: float) -> Block:
        """The view under that heading, with what the layout's `headings` add to it."""
        block = Block(
            view.template, name, self._title(heading, view.title or name), "", "", view.ruled, view
        )
        given = self.layout.headings.find(heading)
        if given and given.hint:
            hints = [with_facts(self.game, self.character, given.hint, _GAP_TO_FILL), *hints]
        for fact in facts_in(given.title) if given else ():
            items = items_of(self.game, self.character, fact)
            block.rolled = next((item for item in items if item.roll is not None), block.rolled)
        cites = self.renderer.citations
        # Of a section's parts, the first has its hints.
        number = cites.get(heading) or cites.get(name if hints else "")
        block.hint = " · ".join(filter(None, [*hints, number and f"§{number}"]))
        track = self.game.sections.spelling(given.track) if given and given.track else None
        if track and (shown := self._view(track, width)):
            label = "" if track == name else self._label(track, track)
            block.track = Block(shown.template, track, label, "", "", 0, shown)
            if track == name:
                block.kind, block.lines = "", 0
        return block

    def _label(self, name: str, usual: str) -> str:
        """The small title of what has no heading. An empty entry of `headings` gives it none."""
        given = self.layout.headings.find(name)
        is_cleared = given and not (given.title or given.hint or given.track)
        return "" if is_cleared else self._title(name, usual)

    def _title(self, name: str, usual: str) -> str:
        given = self.layout.headings.find(name)
        if given and given.title:
            return with_facts(self.game, self.character, given.title) or usual
        return usual

    def _tile_row(
        self, names: Sequence[Text], width: float, group: SheetGroup | None
    ) -> list[Block]:
        """The tiles of several sections, with their texts under them."""
        placed, texts, hints, unassigned = [], [], [], []
        for name in names:
            if view := self._view(name, width):
                section = self.game.parts[name]
                placed += self._tiles(name, view)
                texts.append(self.renderer.rich(section.text))
                hints += [self.game.fill(section.hint)]
                unassigned.append(view.unassigned)
        if not placed:
            return []
        body = TilesView(
            rows=self._in_rows(placed, width), unassigned=", ".join(filter(None, unassigned))
        )
        name = group.name if group and group.name in names else Text()
        body.now = self.character.now.get(name)
        block = self._headed(name, body, name, hints, width)
        text = Markup(" ").join(filter(None, texts))
        return [replace(block, title="", text=text, heading="label", track=None)]

    def _tiles(self, name: Text, view: View) -> list[PlacedTile]:
        tiles = view.as_tiles
        if self.game.parts[name].FORM == "fact":
            tiles = [
                Tile(i.label, i.value, roll=i.roll, tally=i.tally, dice=i.dice) for i in view.items
            ]
        return [
            PlacedTile(
                name, view, self._title(name, name) if tile.label == name else tile.label, tile
            )
            for tile in tiles
        ]

    def _in_rows(self, tiles: list[PlacedTile], width: float) -> list[list[PlacedTile]]:
        letters = _TILE + _BLANK * max((len(each.tile.blanks) for each in tiles), default=0)
        if all(each.view.template == "counter" for each in tiles):
            letters = _BLANK + 1
        return [
            tiles[part] for part in even_slices(len(tiles), self.page.letters(width) // letters)
        ]
