"""`table tracks, values`: every track and value that the ruleset has now."""

from sheetgen.markdown.braces import listed
from sheetgen.markdown.tables.drawn import DrawnTable
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.formula import Formula
from sheetgen.model.text import fold
from sheetgen.rules.character import Character
from sheetgen.rules.game import Game
from sheetgen.rules.sections import DiceValue, Section
from sheetgen.rules.sections.base import Area
from sheetgen.rules.sections.derived import Derived
from sheetgen.rules.sections.track import Track
from sheetgen.rules.state import CharacterState


def table(request: TableRequest) -> DrawnTable:
    """A row for each, with its formula and its hint."""
    word, game = request.word, request.game
    kinds = {"tracks": list(game.rules.tracks), "values": list(game.rules.values)}
    names = [name for kind in listed(fold(request.subject)) for name in kinds[kind]]
    shown = [name for name in names if game.sections[name].placement().area is not Area.NOWHERE]
    chosen, left_out = request.chosen("only", names, shown), request.chosen("except", names, [])
    sections = [game.sections[name] for name in chosen if name not in left_out]
    labels = request.labels(word("name"), word("table formula"), word("table meaning"))
    table = DrawnTable.of_names(labels[0], (section.name for section in sections))
    table.add(labels[1], "text", (_definition(game, section) for section in sections))
    table.add(labels[2], "text", (section.hint for section in sections))
    return table


def _definition(game: Game, section: Section) -> str:
    if isinstance(section, DiceValue):
        return section.dice.printed
    if isinstance(section, Derived):
        product = _product(game, section.base_formula(), section.times)
        return f"min({product}, {section.most.printed})" if section.most else product
    return ", ".join(section.steps) if isinstance(section, Track) else ""


def _product(game: Game, formula: Formula, times: Formula | None) -> str:
    if times is None or _seldom_counts(game, times):
        return formula.printed
    factors = [f"({part.printed})" if part.is_sum else part.printed for part in (formula, times)]
    return " × ".join(factors)


def _seldom_counts(game: Game, times: Formula) -> bool:
    """Whether the factor is 1 for everybody who leaves the optional fields empty."""
    fields = [game.rules.fields.find(name) for name in times.names]
    if not all(field and field.optional for field in fields):
        return False
    return times.exact(CharacterState(Character(game)).number) == 1
