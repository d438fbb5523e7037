"""Characters' numbers for `show`, as text and as JSON."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from sheetgen.load.games import Games
from sheetgen.load.sources import find_sources
from sheetgen.model.problems import Place, Problems, in_order
from sheetgen.model.text import format_number, signed
from sheetgen.pipeline.loading import LoadedCharacter, read_cast
from sheetgen.pipeline.shares import files_in_shares
from sheetgen.rules.compute import affordable
from sheetgen.rules.computed import LedgerRow
from sheetgen.rules.sections import KINDS
from sheetgen.rules.sections.view import Item
from sheetgen.rules.views import views_of

Shown = TypeVar("Shown")

_WIDEST_COLUMN = 40


def show_each(
    paths: Iterable[str | Path],
    session: int | None,
    shown: Callable[[LoadedCharacter], Shown],
    problems: Problems,
) -> list[Shown]:
    """Returns `shown` of each character without errors at these paths, after `session`."""
    paths, games = list(paths), Games()
    files = find_sources(paths, games, problems).characters
    if not files and not problems.has_errors:
        message = "there is nothing to show here: no character file (.yaml)"
        problems.error(Place(str(paths[0])), message)
    named = set(map(Path, paths))

    def is_shown(member: LoadedCharacter) -> bool:
        """Somebody who has yet to join is shown only if their own file is named."""
        if not member.sheet:
            return False
        return member.character.standing_at(session) != "to join" or member.reading.path in named

    def show_share(share: Sequence[Path]) -> tuple[list[Shown], Problems]:
        found = Problems()
        members = filter(is_shown, read_cast(share, games, found, session))
        return list(map(shown, members)), found

    results: list[Shown] = []
    for share, found in files_in_shares(show_share, files):
        results += share
        problems.extend(found)
    problems[:] = in_order(problems)
    return results


def as_json(member: LoadedCharacter) -> dict[str, object]:
    """One character in the format of `show --json`, which docs/commands.md promises."""
    sheet, character = member.sheet, member.character
    assert sheet is not None
    groups: dict[str, dict[str, Any]] = {kind.JSON_KEY or kind.HEADING: {} for kind in KINDS}
    rolls: dict[str, int] = {}
    for name, section in character.game.sections.items():
        if name in sheet.lacks:
            continue
        result = sheet.results[section.HEADING][name]
        rolls |= section.rolls(result)
        if (value := section.as_json(result, character)) is not None:
            groups[section.JSON_KEY or section.HEADING][name] = value
    groups["now"] = {name: marked.value for name, marked in sheet.now.items()}
    kind = {"kind": sheet.kind} if sheet.kind else {}
    head = {"name": sheet.name, "game": sheet.game, **kind}
    return {**head, **groups, "rolls": rolls, "unspent": sheet.unspent}


def as_lines(member: LoadedCharacter, session: int | None) -> Iterator[str]:
    """One character as lines for a terminal."""
    sheet, game = member.sheet, member.character.game
    assert sheet is not None
    marks = {sheet.game: True, "NPC": sheet.npc, "veteran": sheet.veteran}
    standing = member.character.standing_at(session)
    marks[standing] = standing != "playing"
    yield f"{sheet.name} ({', '.join(mark for mark, applies in marks.items() if applies)})"
    # A section that is one item needs no heading of its own.
    typed: list[Item] = []
    derived: list[Item] = []
    longer: list[str] = []
    for section, view in views_of(game, sheet):
        if [item.name for item in view.items] != [section.name]:
            title = f"{section.name}: {view.working}" if view.working else section.name
            items = (item for item in view.items if item.value or section.FORM != "levels")
            longer += _section(title, list(map(_row, items)))
        elif view.items[0].working:
            derived += view.items
        elif not view.items[0].usual and section.name in game.sections:
            typed += view.items
    yield from _table(list(map(_row, typed)))
    yield from longer
    yield from _section("Derived", list(map(_row, derived)))
    yield from _section("Now", [(name, now.text) for name, now in sheet.now.items() if now.text])
    yield from _section("Sessions", list(map(_ledger_row, sheet.ledger)))
    for currency in game.rules.currency:
        yield f"\n{currency}: {format_number(sheet.unspent)} unspent"
        steps = affordable(member.character, session)
        yield from _table([(f"For {cost}", ", ".join(texts)) for cost, texts in steps.items()])


def _row(item: Item) -> tuple[str, ...]:
    remarks = ", ".join(filter(None, [*item.details, item.text]))
    return item.label, item.value, item.rating, "; ".join(filter(None, [remarks, item.working]))


def _ledger_row(row: LedgerRow) -> tuple[str, ...]:
    changes = (f"{text} ({signed(amount)})" if amount else text for text, amount in row.changes)
    title = f"{row.date} {row.title}"
    return str(row.number or "–"), title, "; ".join(changes), f"= {format_number(row.balance)}"


def _section(title: str, rows: Sequence[tuple[str, ...]]) -> list[str]:
    return ["", title, *_table(rows)] if rows else []


def _table(rows: Sequence[tuple[str, ...]]) -> list[str]:
    """Aligned lines, without the columns that are empty."""
    cells = [[" ".join(cell.split()) for cell in row] for row in rows]
    widths = [min(max(map(len, column)), _WIDEST_COLUMN) for column in zip(*cells, strict=True)]
    padded = ([c.ljust(w) for c, w in zip(row, widths, strict=True) if w] for row in cells)
    return [("  " + "  ".join(row)).rstrip() for row in padded]
