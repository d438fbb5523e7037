"""The GM's view of the party: every trait side by side, the order of action, hooks and secrets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from sheetgen.model.text import Text, fold, format_number, signed
from sheetgen.render.renderer import Renderer
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.game import Game
from sheetgen.rules.sections.view import Item
from sheetgen.rules.views import SectionView, items_of, subtitle_of, views_of

#: In letters: about three lines of the party page, and two.
_LONGEST_BRIEFING, _OPENING = 280, 140


class ComparedValue(NamedTuple):
    text: str
    subject: str = ""
    #: "best", "low" or nothing.
    rank: str = ""


class Comparison(NamedTuple):
    label: str
    #: For each character.
    cells: list[list[ComparedValue]]
    #: Whether nobody is above the default.
    gap: bool = False


#: The rows under each heading.
LevelGroups = dict[str, list[Comparison]]


class Turn(NamedTuple):
    rank: int
    name: str
    number: str


class Dossier(NamedTuple):
    sheet: ComputedCharacter
    subtitle: str
    #: For each section: its name, and each hook's label and text.
    hooks: list[tuple[str, list[tuple[str, str]]]]
    #: On one line, and only its opening if it is long.
    briefing: str

    @property
    def has_text(self) -> bool:
        """Whether it says more than the name."""
        sheet = self.sheet
        remarks = (sheet.secret, sheet.broken, sheet.to_allow, sheet.veteran, sheet.unassigned)
        return any([self.subtitle, self.hooks, self.briefing, *remarks])


def compared_levels(game: Game, party: Sequence[ComputedCharacter]) -> LevelGroups:
    """The traits of the whole party, side by side."""
    groups: LevelGroups = {}
    for name, section in game.sections.items():
        if section.FORM == "levels":
            for group, row in _level_rows(game, name, party):
                groups.setdefault(group, []).append(row)
    return groups


def party_part(
    renderer: Renderer, party: Sequence[ComputedCharacter], levels: LevelGroups, shown: slice
) -> Markup:
    """Renders some of the party. The best and the gaps are those of all of it."""
    game, sheets, order = renderer.game, party[shown], renderer.game.rules.gm.order
    groups = {
        group: [row._replace(cells=row.cells[shown]) for row in rows]
        for group, rows in levels.items()
    }
    return renderer.fragment(
        "gm/party.html",
        sheets=sheets,
        groups=groups,
        numbers=_summary_rows(game, sheets),
        gaps=[row.label for rows in groups.values() for row in rows if row.gap],
        order=_turns(game, party) if order and not shown.start else [],
        order_by=order.printed if order else "",
        dossiers=[_dossier(game, sheet) for sheet in sheets],
    )


def _level_rows(
    game: Game, section: Text, party: Sequence[ComputedCharacter]
) -> Iterator[tuple[str, Comparison]]:
    """A row for each trait that anybody has, with the heading that it stands under."""
    by_trait: dict[str, list[list[Item]]] = {}
    firsts: dict[str, Item] = {}
    for seat, sheet in enumerate(party):
        for item in items_of(game, sheet, section):
            if firsts.setdefault(fold(item.name), item) is item:
                by_trait[fold(item.name)] = [[] for _ in party]
            by_trait[fold(item.name)][seat].append(item)
    other = game.word("other") if any(item.group for item in firsts.values()) else section
    for first in sorted(firsts.values(), key=lambda item: not item.group):
        seats = by_trait[fold(first.name)]
        best = max(item.merit for items in seats for item in items)
        cells = [[_compared(item, best) for item in items if item.value] for items in seats]
        is_gap = best <= 0 and not game.kind
        yield first.group or other, Comparison(first.name, cells, is_gap)


def _compared(item: Item, best: int) -> ComparedValue:
    rank = "low" if item.merit <= 0 else ""
    if item.comparable and item.merit == best > 0:
        rank = "best"
    # After a number, a bare one would read as more digits.
    runs_on = item.value[-1:].isdigit() and item.rating[:1].isdigit()
    rating = f"({item.rating})" if runs_on else item.rating
    return ComparedValue(f"{item.value} {rating}".strip(), item.subject, rank)


def _summary_rows(game: Game, sheets: Sequence[ComputedCharacter]) -> list[Comparison]:
    """The tracks, and then the heading's facts. An empty cell leaves room for a pencil."""
    summaries = [{each.name: _summary(each) for each in views_of(game, sheet)} for sheet in sheets]
    marks = [name for name, section in game.sections.items() if section.FORM == "marks"]
    rows = []
    every = dict.fromkeys([*marks, *game.rules.sheet.facts, *game.parts])
    for name in game.rules.gm.facts or every:
        texts = [summary.get(name) for summary in summaries]
        if any(text is not None for text in texts):
            rows.append(Comparison(name, [[ComparedValue(text)] if text else [] for text in texts]))
    return rows


def _summary(shown: SectionView) -> str | None:
    """What is marked in a track tells its size too, but a list's marks say nothing of its slots."""
    view = shown.view
    if not (view.now and view.now.text):
        return view.summary
    if shown.section.FORM == "entries" and view.summary:
        return f"{view.summary} · {view.now.text}"
    return view.now.text


def _turns(game: Game, party: Sequence[ComputedCharacter]) -> list[Turn]:
    numeral = signed if game.rules.dice.way.LEVEL_IS_BONUS else format_number
    ranked = sorted(party, key=lambda sheet: -(sheet.order or 0))
    orders = [sheet.order for sheet in ranked]
    return [Turn(orders.index(s.order) + 1, s.name, numeral(s.order or 0)) for s in ranked]


def has_long_briefing(sheet: ComputedCharacter) -> bool:
    """Whether the party page has room for no more than the opening of its briefing."""
    return len(sheet.briefing) > _LONGEST_BRIEFING


def _briefing(game: Game, sheet: ComputedCharacter) -> str:
    text = " ".join(sheet.briefing.split())
    if not has_long_briefing(sheet):
        return text
    opening = text.replace("**", "")[:_OPENING].rsplit(" ", 1)[0]
    return game.word("briefing goes on", opening=opening)


def _dossier(game: Game, sheet: ComputedCharacter) -> Dossier:
    dossier = Dossier(sheet, subtitle_of(game, sheet), [], _briefing(game, sheet))
    for name in game.rules.gm.hooks:
        items = items_of(game, sheet, name)
        if game.sections[name].FORM == "fact":
            hooks = [("", item.value) for item in items if item.value]
        else:
            hooks = [(f"{item.label} {item.value}".strip(), _about(item)) for item in items]
        if hooks:
            dossier.hooks.append((name, hooks))
    return dossier


def _about(item: Item) -> str:
    return " · ".join(filter(None, [*item.details, item.text]))
