"""`table @mina: Skills`: what each of a character's starting traits cost."""

from itertools import pairwise

from sheetgen.markdown.cast import example_of
from sheetgen.markdown.tables.drawn import DrawnTable
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.text import format_number
from sheetgen.rules.sections.traits.creation import budget
from sheetgen.rules.state import CharacterState


def table(request: TableRequest) -> DrawnTable:
    """A row for each trait that is not at its default, the best first, and the total."""
    word, example = request.word, example_of(request.scope, request.subject)
    request.enter(example.state.game)
    section = request.traits(request.part)
    if section.at_start.points is None:
        message = f"{section.name} cost no points at the start; “only: {section.name}” shows them"
        raise request.scope.input_error(message)
    at_start = section.traits_of(CharacterState(example.state.character))
    traits = [trait for trait in at_start if trait.level != trait.default or trait.given_by]
    traits.sort(key=lambda trait: -request.game.rules.dice.way.merit(trait.level))
    # What each adds to those before it, so that the second of a bundle shows as free.
    spent = [budget(traits[:count], 0).spent for count in range(len(traits) + 1)]
    head = [section.name, word("table level"), word("table cost")]
    table = DrawnTable("", head, ["name", "text", "number"])
    for trait, (before, after) in zip(traits, pairwise(spent), strict=True):
        level = section.level_label(trait.level)
        table.rows.append([trait.label, level, format_number(after - before)])
    total = word(
        "table total of",
        spent=format_number(spent[-1]),
        allowed=example.sheet.budgets[section.name].allowed,
    )
    table.rows.append([word("table total"), "", total])
    return table
