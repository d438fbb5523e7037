"""`table @ines`: a character in brief."""

from sheetgen.markdown.tables.drawn import DrawnTable
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.text import format_number
from sheetgen.rules.sections import Traits
from sheetgen.rules.sections.lists.cells import EntryLine
from sheetgen.rules.sections.traits.view import TraitLine


def table(request: TableRequest) -> DrawnTable:
    """A row for each section that has something in it."""
    example = request.cast.example(request.scope, request.subject)
    game, sheet = request.game, example.sheet
    facts = {name: text for name, text in sheet.fields.items() if name in sheet.given}
    facts |= {
        name: _traits(section, sheet.traits[name]) for name, section in game.rules.traits.items()
    }
    facts |= {
        name: "; ".join(_entry(e) for e in lines if not e.implied)
        for name, lines in sheet.lists.items()
    }
    figures = {
        name: line.size.text for name, line in sheet.tracks.items() if line.size and line.size.value
    }
    figures |= {name: value.text for name, value in sheet.values.items()}
    if game.rules.advancement and sheet.unspent:
        figures[game.rules.advancement.currency] = format_number(sheet.unspent)
    currency = [game.rules.advancement.currency] if game.rules.advancement else []
    names = request.chosen("only", [*game.sections, *currency])
    table = DrawnTable(
        sheet.name,
        ["", ""],
        ["name", "text"],
        [[name, facts[name]] for name in names if facts.get(name)],
    )
    if numbers := " · ".join(
        f"{name} {text}".replace(" ", "\u00a0") for name, text in figures.items() if name in names
    ):
        table.rows.append([game.word("table numbers"), numbers])
    return table


def _traits(section: Traits, lines: tuple[TraitLine, ...]) -> str:
    shown = [
        line
        for line in lines
        if line.level != line.default or line.subject or section.style == "tiles"
    ]
    return "; ".join(
        f"{section.level_label(level)}: {', '.join(line.label for line in shown if line.level == level)}"
        for level in sorted({line.level for line in shown}, reverse=True)
    )


def _entry(line: EntryLine) -> str:
    return f"{line.label} ({', '.join(line.qualities.values())})" if line.qualities else line.label
