"""Tables and charts that are worked out: odds, chances, opposed rolls and grids of a formula."""

import math
from fractions import Fraction

from sheetgen.markdown.chances import outcomes
from sheetgen.markdown.table import HEATS, Bar, Cell, Chart, Request, Table
from sheetgen.model.scale import Scale
from sheetgen.model.text import signed
from sheetgen.rules.dice.odds import at_least, opposed, percent

#: The most rows and bars that are shown unasked.
_MOST_TOTALS = 20
_GRID_SIZE = 5


def _chance(chance: Fraction) -> Cell:
    return Cell(percent(chance), round(chance * HEATS))


def _totals(request: Request, most: int) -> list[int]:
    """What the dice can roll, in even steps where that is too many to show."""
    totals = list(outcomes(request.scope))
    return request.levels("rows", totals[:: math.ceil(len(totals) / most)])[0]


def _advantage(request: Request) -> int:
    typed, scope = request.get("advantage")
    return scope.number(typed) if typed else 0


def _total(request: Request, total: int) -> str:
    return signed(total) if request.scope.dice().centred else str(total)


def odds_table(request: Request) -> Table:
    word, scope = request.game.word, request.scope
    extras, _ = request.levels("advantage", [0])
    totals = _totals(request, _MOST_TOTALS)[::-1]
    table = Table(word("chart at least", dice=scope.dice()), [word("table roll")], ["name"])
    if extras == [0]:
        rolls = outcomes(scope)
        table.title = word("table odds of", dice=scope.dice())
        table.head += [word("table exactly"), word("table at least")]
        table.rows = [
            [
                _total(request, n),
                percent(Fraction(rolls.get(n, 0), sum(rolls.values()))),
                _chance(at_least(rolls, n)),
            ]
            for n in totals
        ]
    else:
        table.over = word("table advantage")
        table.head += [signed(extra) for extra in extras]
        table.rows = [
            [_total(request, n), *(_chance(at_least(outcomes(scope, x), n)) for x in extras)]
            for n in totals
        ]
    table.kinds += ["number"] * (len(table.head) - 1)
    return table


def _grid(
    request: Request, title: str, labels: list[str], columns: tuple[list[int], Scale]
) -> Table:
    table = Table(title, [labels[0], *request.column_heads(*columns)], ["name"], over=labels[1])
    table.kinds += ["number"] * len(columns[0])
    return table


def _usual_levels(request: Request) -> list[int]:
    """Some levels upward from just under where traits start."""
    section = next(iter(request.game.rules.traits.values()), None)
    low = section.default_of(None) - 1 if section and not section.modifier else -1
    named = (section.ladder if section else request.game.ladder).levels.values()
    return [level for level in range(low, low + _GRID_SIZE) if level in named or not named] or [0]


def chances_table(request: Request) -> Table:
    word, rolls = request.game.word, outcomes(request.scope, _advantage(request))
    levels, scale = request.levels("rows", _usual_levels(request))
    scale = scale if set(levels) & set(scale.levels.values()) else Scale()
    totals = list(rolls)
    spread = totals[len(totals) // 5 :: math.ceil(len(totals) / _GRID_SIZE)]
    columns = request.levels("columns", levels if request.scope.dice().centred else spread)
    if not set(columns[0]) <= set(columns[1].levels.values()) and not request.scope.dice().centred:
        columns = columns[0], Scale()
    labels = request.labels(word("table level"), word("table difficulty"))
    table = _grid(request, word("table chances"), labels, columns)
    for level in levels:
        table.rows.append(
            [
                request.row_head(level, scale),
                *(_chance(at_least(rolls, n - level)) for n in columns[0]),
            ]
        )
    return table


def opposed_table(request: Request) -> Table:
    word, dice = request.game.word, request.scope.dice(opposed=True)
    head = [word("table lead"), word("table win"), word("table tie"), word("table loss")]
    table = Table(word("table opposed", dice=dice), head, ["name", "number", "number", "number"])
    leads, _ = request.levels("rows", range(3, -4, -1))
    table.rows = [[signed(lead), *map(_chance, opposed(dice, lead))] for lead in leads]
    return table


def formula_table(request: Request) -> Table:
    typed, scope = request.get("formula")
    if not typed:
        raise scope.input_error("a grid needs a line like “formula: min(row, column)”")
    formula, (form, form_scope) = scope.formula(typed, "row", "column"), request.get("as")
    levels, scale = request.levels("rows", _usual_levels(request))
    columns = request.levels("columns", levels)
    table = _grid(request, "", request.labels("", "\u00a0"), columns)

    def result(**local: int) -> int:
        return formula.value(lambda name: local[name] if name in local else scope.lookup(name))

    results = [[result(row=level, column=column) for column in columns[0]] for level in levels]
    low, high = min(map(min, results)), max(map(max, results))
    for level, row in zip(levels, results, strict=True):
        cells = (
            Cell(form_scope.shown_as(n, form), (n - low) * HEATS // max(1, high - low)) for n in row
        )
        table.rows.append([request.row_head(level, scale), *cells])
    return table


def odds_chart(request: Request) -> Chart:
    exactly = request.chosen("show", ("at least", "exactly"), ["at least"]) == ["exactly"]
    rolls = outcomes(request.scope, _advantage(request))
    totals = _totals(request, max(9, min(_MOST_TOTALS, request.room // 5)))
    everything = sum(rolls.values())
    chances = [
        Fraction(rolls.get(n, 0), everything) if exactly else at_least(rolls, n) for n in totals
    ]
    tallest = max(chances) or 1
    bars = [
        Bar(_total(request, n), percent(c), float(c / tallest))
        for n, c in zip(totals, chances, strict=True)
    ]
    return Chart(
        request.game.word(
            "chart exactly" if exactly else "chart at least", dice=request.scope.dice()
        ),
        bars,
    )
