"""Completes a ruleset's `sheet`, so that every section has exactly one place on it."""

from sheetgen.load.columns import unknown_name
from sheetgen.model.problems import Problems
from sheetgen.model.scale import Prose
from sheetgen.model.text import Names, Text, closest, fold, quoted
from sheetgen.rules.game import NOTES, Game
from sheetgen.rules.ruleset import Layout, Row
from sheetgen.rules.sections import Field, List, Section, Track, Traits, Value

_TILES = range(3, 9)
#: A list with more columns, or a section of more traits, goes across the page.
_TRAITS_AT_THE_SIDE = 24
_COLUMNS_AT_THE_SIDE = 4


def complete_layout(game: Game, problems: Problems) -> Layout:
    """A section that is newer than the layout is placed beside its like; an older one must be named."""
    rules, given = game.rules, game.rules.sheet
    _settle_styles(game)
    currency = [rules.advancement.currency] if rules.advancement else []
    short = Names(dict.fromkeys([*rules.fields, *rules.values, *currency]))
    anything = Names(dict.fromkeys([*game.sections, *currency, *rules.scales, Text(NOTES)]))
    placed, excused = set[str](), set[str]()
    typed_rows = [name for row in given.rows for name in (*row.across, *row.left, *row.right)]
    # A house rule that names a section moves it from wherever its parent had it.
    everywhere = [*filter(None, [given.subtitle]), *given.intro, *given.facts, *typed_rows]
    last_word = {fold(name): game.layer_of(name) for name in sorted(everywhere, key=game.layer_of)}

    def place(names: tuple[Text, ...], allowed: Names[None]) -> tuple[Text, ...]:
        found = []
        for name in names:
            spelling = allowed.spelling(name)
            if spelling is None:
                if large := anything.spelling(name):
                    problems.error(
                        name.place, f"{name} is too large for the heading; name it under rows"
                    )
                    excused.add(large)
                elif fold(name) not in game.removed:
                    problems.error(
                        name.place,
                        f"there is no section {quoted(name)}; {unknown_name(game, name, allowed)}",
                    )
                    excused.update([game.current_name(name), closest(name, allowed) or ""])
            elif spelling not in currency and game.layer_of(name) < last_word[fold(name)]:
                continue
            elif spelling in placed and spelling not in currency:
                problems.error(name.place, f"{name} is on the sheet twice; keep one")
            else:
                placed.add(spelling)
                found.append(spelling)
        return tuple(found)

    subtitle = place((given.subtitle,) if given.subtitle else (), short)
    intro, facts = place(given.intro, short), place(given.facts, short)
    rows = [
        Row(
            across=place(row.across, anything),
            left=place(row.left, anything),
            right=place(row.right, anything),
        )
        for row in given.rows
    ]
    missing = [section for name, section in game.sections.items() if name not in placed]
    for key, typed in {"intro": given.intro, "facts": given.facts, "rows": typed_rows}.items():
        due = [s.name for s in missing if _home(s) == key and s.name not in excused]
        if due := [
            name for name in due if typed and game.layer_of(typed[0]) >= game.layer_of(name)
        ]:
            verb, them = ("is", "it") if len(due) == 1 else ("are", "them")
            message = f"{', '.join(due)} {verb} missing from the sheet, and would not print; name {them} under {key}"
            problems.error(typed[0].place, message)
    intro += tuple(section.name for section in missing if _home(section) == "intro")
    facts += tuple(section.name for section in missing if _home(section) == "facts")
    facts += tuple(name for name in currency if name not in placed)
    blocks = [section for section in missing if _home(section) == "rows"]
    if given.rows:
        for section in blocks:
            _place_beside_like(game, section, rows)
        if NOTES not in placed:
            _add_notes(game, rows)
    else:
        rows = _default_rows(game, blocks)
    rows = [row for row in rows if row.across or row.left or row.right]
    return Layout(
        subtitle=subtitle[0] if subtitle else None, intro=intro, facts=facts, rows=tuple(rows)
    )


def _settle_styles(game: Game) -> None:
    """Without a layout, a first section of a few plain traits leads the sheet as tiles, and each names the dice."""
    rules = game.rules
    for index, section in enumerate(rules.traits.values()):
        plain = not section.open and all(
            not o.group and o.specify == "optional" for o in section.options.values()
        )
        if section.style == "auto":
            leads = index == 0 and plain and len(section.options) in _TILES and not rules.sheet.rows
            section.style = "tiles" if leads else "list"
        if section.hint is None and rules.dice.roll and not rules.sheet.rows:
            section.hint = Prose(str(rules.dice.roll), section.name.place)


def _home(section: Section) -> str:
    """The key of the layout that such a section usually stands under."""
    if isinstance(section, Field) and section.type == "paragraph":
        return "intro"
    return "facts" if isinstance(section, Field | Value) else "rows"


def _place_beside_like(game: Game, section: Section, rows: list[Row]) -> None:
    for row in reversed(rows):
        for side in ("right", "left", "across"):
            names = list(getattr(row, side))
            like = [
                i for i, name in enumerate(names) if type(game.sections.get(name)) is type(section)
            ]
            if like:
                names.insert(like[-1] + 1, section.name)
                setattr(row, side, tuple(names))
                return
    rows.insert(_before_ladder(game, rows), Row(across=(section.name,)))


def _before_ladder(game: Game, rows: list[Row]) -> int:
    ends_with_ladder = rows and rows[-1].across and rows[-1].across[0] in game.rules.scales
    return len(rows) - bool(ends_with_ladder)


def _add_notes(game: Game, rows: list[Row]) -> None:
    rows.insert(_before_ladder(game, rows), Row(across=(Text(NOTES),)))


def _default_rows(game: Game, blocks: list[Section]) -> list[Row]:
    """Tiles on top; two even columns that start with the traits and the tracks; then room to write; the ladder last."""
    wide = [
        s
        for s in blocks
        if isinstance(s, Traits) and (s.style != "list" or len(s.options) > _TRAITS_AT_THE_SIDE)
    ]
    left: list[Section] = [s for s in blocks if isinstance(s, Traits) and s not in wide]
    # The right column is the wider one, which rows of boxes and tables need.
    right: list[Section] = [s for s in blocks if isinstance(s, Track)]
    tables = [s for s in blocks if isinstance(s, List) and len(s.columns) > _COLUMNS_AT_THE_SIDE]
    right += [s for s in blocks if isinstance(s, List) and s.columns and s not in tables]
    last = [s for s in blocks if isinstance(s, List) and not s.columns][-1:]
    for section in blocks:
        if section not in (*wide, *left, *right, *tables, *last):
            min(left, right, key=lambda column: sum(map(_height, column))).append(section)
    pairs = [
        ([s.name for s in left], [s.name for s in right]),
        ([s.name for s in tables], []),
        ([s.name for s in last], [Text(NOTES)]),
    ]
    rows = [Row(across=tuple(s.name for s in wide))]
    rows += [
        Row(left=tuple(a), right=tuple(b)) if a and b else Row(across=(*a, *b)) for a, b in pairs
    ]
    return [*rows, Row(across=tuple(game.rules.scales)[:1])]


def _height(section: Section) -> int:
    """Roughly, in lines."""
    if isinstance(section, Traits):
        return 2 + len(section.options) + 3 * section.open
    if isinstance(section, Track):
        return 2 + (len(section.stages) + len(section.lines) or 2)
    return 5
