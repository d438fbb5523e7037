"""Tables of an example's character: the whole in brief, or what its start cost."""

from sheetgen.markdown.cast import Example
from sheetgen.markdown.table import Request, Table
from sheetgen.model.text import format_number
from sheetgen.rules.computed import EntryLine, TraitLine
from sheetgen.rules.creation import budget, level_label
from sheetgen.rules.sections import Traits
from sheetgen.rules.state import CharacterState


def summary_table(request: Request, example: Example) -> Table:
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
    table = Table(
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
        f"{level_label(section, level)}: {', '.join(line.label for line in shown if line.level == level)}"
        for level in sorted({line.level for line in shown}, reverse=True)
    )


def _entry(line: EntryLine) -> str:
    return f"{line.label} ({', '.join(line.qualities.values())})" if line.qualities else line.label


def budget_table(request: Request, example: Example, section: Traits) -> Table:
    word, character = request.game.word, example.build.character
    if section.at_start.points is None:
        raise request.scope.input_error(
            f"{section.name} cost no points at the start; “only: {section.name}” shows them"
        )
    traits = [
        t
        for t in CharacterState(character).traits_of(section)
        if t.level != section.default_of(t.option)
    ]
    traits.sort(key=lambda trait: -trait.level)
    table = Table(
        "", [section.name, word("table level"), word("table cost")], ["name", "text", "number"]
    )
    # What each adds to those before it, so that the second of a bundle shows as free.
    spent = [budget(section, traits[:count]).spent for count in range(len(traits) + 1)]
    for trait, before, after in zip(traits, spent, spent[1:], strict=False):
        table.rows.append(
            [trait.label, level_label(section, trait.level), format_number(after - before)]
        )
    total = word("table total of", spent=format_number(spent[-1]), allowed=section.at_start.points)
    table.rows.append([word("table total"), "", total])
    return table
