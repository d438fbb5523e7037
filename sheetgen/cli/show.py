import json
import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import click

from sheetgen.cli.output import print_problems, say
from sheetgen.cli.rendering import session_option
from sheetgen.model.text import format_number, signed

if TYPE_CHECKING:
    from sheetgen.pipeline.cast import LoadedCharacter
    from sheetgen.rules.computed import ComputedCharacter, EntryLine, Figure


@click.command(
    "show",
    epilog="""\b
Examples:
  sheetgen show ada.yaml
  sheetgen show ada.yaml --session 3
  sheetgen show characters/ --json""",
)
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--json", "as_json", is_flag=True, help="Print the numbers as JSON.")
@session_option
def command(paths: tuple[str, ...], as_json: bool, session: int | None) -> None:
    """Show a character's numbers with their working, its ledger and what it can afford."""
    from sheetgen.documents import showing

    members, problems = showing.read_numbers(paths, session)
    print_problems(problems)
    if as_json:
        click.echo(json.dumps([showing.as_json(member) for member in members], indent=2))
    elif members:
        say("\n\n".join("\n".join(_character(member, session)) for member in members))
    sys.exit(any(problem.severity == "error" for problem in problems))


def _character(member: "LoadedCharacter", session: int | None) -> Iterator[str]:
    from sheetgen.rules.advancement import steps_by_cost
    from sheetgen.rules.compute import affordable

    sheet, rules = member.sheet, member.character.game.rules
    assert sheet is not None
    yield f"{sheet.name} ({', '.join([sheet.game, *['NPC'] * sheet.npc, *['veteran'] * sheet.veteran])})"
    yield from _table(
        [
            (name, " ".join(text.split()))
            for name, text in sheet.fields.items()
            if name in sheet.given
        ]
    )
    yield from _traits(sheet)
    figures = {
        **sheet.values,
        **{name: t.size for name, t in sheet.tracks.items() if t.size and t.boxes},
    }
    yield from _section(
        "Derived", [(name, value.text, _working(value)) for name, value in figures.items()]
    )
    for name, track in rules.tracks.items():
        stages = [stage for stage in sheet.tracks[name].stages if stage.cells]
        rows = [
            (s.name, *(f"{c} {n}" for c, n in zip(track.columns, s.cells, strict=True)))
            for s in stages
        ]
        formulas = [f"{column} = {formula.printed}" for column, formula in track.columns.items()]
        yield from _section(
            "; ".join([f"{name}: {track.columns_title or 'stages'}", *formulas]), rows
        )
    for section, entries in sheet.lists.items():
        yield from _section(section, [(entry.label, _details(entry)) for entry in entries])
    ledger = [
        (
            str(row.number),
            " ".join(filter(None, (row.date, row.title))),
            "; ".join(
                f"{text} ({signed(amount)})" if amount else text for text, amount in row.changes
            ),
            f"= {format_number(row.balance)}",
        )
        for row in sheet.ledger
    ]
    yield from _section("Sessions", ledger)
    if rules.advancement:
        yield f"\n{rules.advancement.currency}: {format_number(sheet.unspent)} unspent"
        steps = steps_by_cost(affordable(member.character, session))
        yield from _table([(f"For {cost}", ", ".join(texts)) for cost, texts in steps.items()])


def _traits(sheet: "ComputedCharacter") -> Iterator[str]:
    for name, lines in sheet.traits.items():
        budget = sheet.budgets.get(name)
        spent = (
            f": {budget.spent} of {budget.allowed} at the start ({budget.working or 'none'})"
            if budget
            else ""
        )
        rows = [
            (
                line.label,
                line.level_name or format_number(line.level),
                signed(line.modifier),
                line.source and f"from {line.source}",
            )
            for line in lines
        ]
        yield from _section(name + spent, rows)


def _working(value: "Figure") -> str:
    return f"set by hand; {value.working}" if value.overridden else value.working


def _details(entry: "EntryLine") -> str:
    cells = [
        f"{name}: {c.text}{c.working and f' ({c.working})'}"
        for name, c in entry.cells.items()
        if c.text
    ]
    qualities = [f"{name}: {level}" for name, level in entry.qualities.items()]
    return ", ".join(filter(None, [*cells, *qualities, " ".join(entry.text.split())]))


def _section(title: str, rows: Sequence[tuple[str, ...]]) -> list[str]:
    return ["", title, *_table(rows)] if rows else []


def _table(rows: Sequence[tuple[str, ...]]) -> list[str]:
    widths = [min(max(map(len, column)), 40) for column in zip(*rows, strict=True)]
    return [("  " + "  ".join(map(str.ljust, row, widths))).rstrip() for row in rows]
