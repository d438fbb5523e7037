"""Completes a ruleset's `sheet`, so that every section has exactly one place on it."""

from sheetgen.model.game import NOTES, Game
from sheetgen.model.problems import Problems
from sheetgen.model.ruleset import Layout, Row
from sheetgen.model.sections import Field, List, Section, Track, Traits, Value
from sheetgen.model.text import Names, Text, advice, fold, quoted


def complete_layout(game: Game, problems: Problems) -> Layout:
    """A section that is newer than the layout is placed beside its like; an older one must be named."""
    rules, given = game.rules, game.rules.sheet
    currency = [rules.advancement.currency] if rules.advancement else []
    short = Names(dict.fromkeys([*rules.fields, *rules.values, *currency]))
    anything = Names(dict.fromkeys([*game.sections, *currency, *rules.scales, Text(NOTES)]))
    placed: dict[str, Text] = {}

    def place(names: tuple[Text, ...], allowed: Names[None]) -> tuple[Text, ...]:
        found = []
        for name in names:
            spelling = allowed.spelling(name)
            if spelling is None:
                if anything.spelling(name):
                    problems.error(name.place, f"{name} is too large for the heading; name it under rows")
                elif fold(name) not in game.removed:
                    problems.error(name.place, f"there is no section {quoted(name)}; {advice(name, allowed)}")
            elif spelling not in placed:
                placed[spelling] = name
                found.append(spelling)
            elif game.layer_of(name) == game.layer_of(placed[spelling]) and spelling not in currency:
                problems.error(name.place, f"{name} is on the sheet twice; keep one")
            elif spelling in currency:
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
    typed_rows = [name for row in given.rows for name in (*row.across, *row.left, *row.right)]
    missing = [section for name, section in game.sections.items() if name not in placed]
    for section in missing:
        key, typed = ("facts", list(given.facts)) if _is_short(section) else ("rows", typed_rows)
        if typed and game.layer_of(typed[0]) >= game.layer_of(section.name):
            message = f"{section.name} is missing from the sheet, so it would not print; name it under {key}"
            problems.error(typed[0].place, message)
    intro += tuple(section.name for section in missing if _is_paragraph(section))
    facts += tuple(section.name for section in missing if _is_short(section) and not _is_paragraph(section))
    facts += tuple(name for name in currency if name not in placed)
    blocks = [section for section in missing if not _is_short(section)]
    if given.rows:
        for section in blocks:
            _place_beside_like(game, section, rows)
        if NOTES not in placed:
            _add_notes(game, rows)
    else:
        rows = _default_rows(game, blocks)
    rows = [row for row in rows if row.across or row.left or row.right]
    return Layout(subtitle=subtitle[0] if subtitle else None, intro=intro, facts=facts, rows=tuple(rows))


def _is_short(section: Section) -> bool:
    return isinstance(section, Field | Value)


def _is_paragraph(section: Section) -> bool:
    return isinstance(section, Field) and section.type == "paragraph"


def _place_beside_like(game: Game, section: Section, rows: list[Row]) -> None:
    for row in reversed(rows):
        for side in ("right", "left", "across"):
            names = list(getattr(row, side))
            like = [i for i, name in enumerate(names) if type(game.sections.get(name)) is type(section)]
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
    """Tiles on top; traits left of tracks and tables; the other lists in pairs; the ladder last."""
    wide = [s.name for s in blocks if isinstance(s, Traits) and s.style != "list"]
    left = [s.name for s in blocks if isinstance(s, Traits) and s.style == "list"]
    right = [s.name for s in blocks if isinstance(s, Track)]
    (right if left else left).extend(s.name for s in blocks if isinstance(s, List) and s.columns)
    rest = [*(s.name for s in blocks if isinstance(s, List) and not s.columns), Text(NOTES)]
    if bool(left) != bool(right) and len(rest) > 1:
        (right if left else left).append(rest.pop(0))
    pairs = [(left, right), *((rest[i : i + 1], rest[i + 1 : i + 2]) for i in range(0, len(rest), 2))]
    rows = [Row(across=tuple(wide))]
    rows += [Row(left=tuple(a), right=tuple(b)) if a and b else Row(across=(*a, *b)) for a, b in pairs]
    return [*rows, Row(across=tuple(game.rules.scales)[:1])]
