"""`table tracks, values`: every track and value that the ruleset has, with its formula and hint."""

from sheetgen.markdown.table import Request, Table
from sheetgen.model.formula import Formula
from sheetgen.rules.character import Character
from sheetgen.rules.game import Game
from sheetgen.rules.state import CharacterState


def numbers_table(request: Request, kinds: list[str]) -> Table:
    """`kinds` are `tracks` and `values`, in the order to print."""
    game, rules = request.game, request.game.rules
    formulas: dict[str, str] = {}
    for kind in kinds:
        if kind == "values":
            for name, value in rules.values.items():
                formulas[name] = _product(game, value.formula, value.times)
            continue
        for name, track in rules.tracks.items():
            if track.boxes:
                formulas[name] = _product(game, track.boxes, track.times)
            else:
                formulas[name] = ", ".join(track.stages or track.lines)
    head = request.labels(game.word("name"), game.word("table formula"), game.word("table meaning"))
    table = Table("", head, ["name", "text", "text"])
    for name in request.chosen("only", formulas):
        section = game.sections.find(name)
        table.rows.append([name, formulas[name], (section and section.hint) or ""])
    return table.without_empty_columns()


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
