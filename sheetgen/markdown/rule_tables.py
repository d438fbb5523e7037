"""Tables of what the ruleset lists: scales, traits, options, costs, steps and tracks."""

from sheetgen.markdown.cast import nameless
from sheetgen.markdown.chances import outcomes
from sheetgen.markdown.settings import formula_at, option_cells
from sheetgen.markdown.table import Cell, Request, Table
from sheetgen.model.scale import Level, Prose, Scale, Steps
from sheetgen.model.text import Text, fold, format_number, parse_number, signed
from sheetgen.rules.character import Character
from sheetgen.rules.creation import level_label
from sheetgen.rules.derive import formatted, track_line
from sheetgen.rules.dice.odds import at_least, percent
from sheetgen.rules.sections import Field, List, Track, Traits
from sheetgen.rules.state import CharacterState

#: The steps of a table of raise costs, where no scale says how many there are.
_STEPS_SHOWN = 6


def scales_table(request: Request, scales: dict[str, Scale]) -> Table:
    word, first = request.game.word, next(iter(scales.values()))
    everything = sorted(
        {rung.level for scale in scales.values() for rung in scale.values()}, reverse=True
    )
    levels, _ = request.levels("rows", everything)
    extras = request.chosen("columns", ("text", "odds"), ["text"] * (len(scales) == 1))
    table = Table("", [word("table level"), *scales], ["number", "name"])
    table.kinds += ["text"] * (len(scales) - 1)
    rungs = [{rung.level: rung for rung in scale.values()} for scale in scales.values()]
    table.rows = [
        [first.numeral(level), *(by[level].name if level in by else "" for by in rungs)]
        for level in levels
    ]
    for extra in extras:
        if extra == "text":
            cells = [(rungs[0][level].text if level in rungs[0] else "") or "" for level in levels]
        elif first and (request.scope.dice().centred or not request.scope.inherited):
            cells = [percent(at_least(outcomes(request.scope), level)) for level in levels]
        else:
            continue  # A house rule's dice no longer roll the levels of this ladder.
        table.head.append(
            word("table meaning")
            if extra == "text"
            else word("table odds", dice=request.scope.dice())
        )
        table.kinds.append("text" if extra == "text" else "number")
        for row, cell in zip(table.rows, cells, strict=True):
            row.append(cell)
    return table.without_empty_columns()


def traits_table(request: Request, section: Traits) -> Table:
    word = request.game.word
    options = [
        option
        for name in request.chosen("only", section.options)
        if (option := section.options.find(name))
    ]
    defaults_differ = len({section.default_of(option) for option in options}) > 1
    columns = request.chosen(
        "columns", ("default", "text"), ["default"] * defaults_differ + ["text"]
    )
    heads = {"default": word("table default"), "text": word("table covers")}
    table = Table(section.name, [word("name"), *(heads[column] for column in columns)], ["name"])
    table.kinds += ["text"] * len(columns)
    groups = dict.fromkeys(
        sorted((option.group for option in options), key=lambda group: not group)
    )
    for group in groups:
        table.rows += [[group or word("other")]] if any(groups) and columns else []
        for option in (option for option in options if option.group == group):
            cells = {
                "default": level_label(section, section.default_of(option)),
                "text": option.text or "",
            }
            table.rows.append(
                [
                    option.name + " (…)" * (option.specify == "required"),
                    *(cells[c] for c in columns),
                ]
            )
    return table.without_empty_columns()


def options_table(request: Request, section: List) -> Table:
    game, plain = (
        request.game,
        [name for name, column in section.columns.items() if not column.aside],
    )
    columns = request.chosen("columns", [*section.columns, "cost", "text"], [*plain, "text"])
    heads = {"cost": game.word("table cost"), "text": game.word("table effect")}
    table = Table(
        section.name,
        [game.word("name"), *(heads.get(column, column) for column in columns)],
        ["name"],
    )
    table.kinds += ["text"] * len(columns)
    chosen = request.chosen("only", section.options)
    for option in (option for name in chosen if (option := section.options.find(name))):
        cost = 0 if option.free else section.cost if option.cost is None else option.cost
        cells = {
            name: formatted(game, section.columns[Text(name)].format, text)
            for name, text in option_cells(game, option).items()
        }
        adds = ", ".join(f"{name} {signed(amount)}" for name, amount in option.adds.items())
        text = Prose(" · ".join(filter(None, [option.text, adds])), option.name.place)
        cells |= {"text": text, "cost": "" if cost is None else format_number(cost)}
        name = option.name + " (…)" * (option.specify == "required")
        table.rows.append([name, *(cells.get(column, "") for column in columns)])
    return table.without_empty_columns()


def choices_table(request: Request, field: Field) -> Table:
    rows: list[list[str | Cell]] = [[name, text] for name, text in field.choices.items()]
    return Table(
        "", [field.name, request.game.word("table meaning")], ["name", "text"], rows
    ).without_empty_columns()


def start_table(request: Request, section: Traits) -> Table:
    word, start = request.game.word, section.at_start
    title = word("table at start", name=section.name)
    if start.slots:
        counts = {
            level: count
            for level, count in start.slots.rows[::-1]
            if level != section.default_of(None)
        }
        rest = len(section.options) - sum(counts.values())
        rows: list[list[str | Cell]] = [
            [request.row_head(n, section.ladder), str(c)] for n, c in counts.items()
        ]
        rows += [[request.row_head(section.default_of(None), section.ladder), str(rest)]] * (
            rest > 0
        )
        return Table(title, [word("table level"), word("table how many")], ["name", "number"], rows)
    if not start.costs:
        raise request.scope.input_error(
            f"{section.name} has neither slots nor costs under “at start” to show"
        )
    most = dict(start.at_most.rows) if start.at_most else {}
    rows = [
        [request.row_head(level, section.ladder), format_number(cost), str(most.get(level, ""))]
        for level, cost in start.costs.rows
    ]
    head = [word("table level"), word("table cost"), word("table at most")]
    return Table(title, head, ["name", "number", "number"], rows).without_empty_columns()


def raises_table(request: Request, sections: list[Traits]) -> Table:
    game, first = request.game, sections[0]
    low = first.ladder.rungs[0].level if first.ladder else first.default_of(None)
    high = first.ladder.rungs[-1].level if first.ladder else low + _STEPS_SHOWN
    levels, _ = request.levels(
        "rows", range(low + 1, (first.highest.number if first.highest else high) + 1)
    )
    table = Table(
        "",
        [game.word("table raise to")],
        ["name"],
        [[request.row_head(n, first.ladder)] for n in levels],
    )
    for section in sections:
        if not section.raise_cost or not game.rules.advancement:
            raise request.scope.input_error(
                f"{section.name} has no raise cost, or the ruleset no advancement, to show"
            )
        table.title = game.word("table cost in", currency=game.rules.advancement.currency)
        table.head.append(section.name if len(sections) > 1 else game.rules.advancement.currency)
        table.kinds.append("number")
        for row, level in zip(table.rows, levels, strict=True):
            row.append(format_number(formula_at(request.scope, section.raise_cost, level)))
    return table


def steps_table(request: Request, name: str, steps: Steps) -> Table:
    game, starts = request.game, sorted(steps, key=lambda level: level.number)
    named = next((level for level in starts if parse_number(level) is None), None)
    scale = next((s for s in game.rules.scales.values() if named and s.spelling(named)), Scale())

    def shown(level: Level) -> str:
        return game.terms.spelling(level) or format_number(level.number)

    table = Table("", request.labels(game.word("table level"), name), ["name", "text"])
    for index, start in enumerate(starts):
        low = start.number if index else None
        high = starts[index + 1].number - 1 if index + 1 < len(starts) else None
        table.rows.append([_span(request, scale, low, high), shown(steps[start])])
    return table


def _span(request: Request, scale: Scale, low: int | None, high: int | None) -> str:
    """An open end runs as far as the scale does."""
    word = request.game.word
    if scale:
        low = high if low is None and high == scale.rungs[0].level else low
        high = low if high is None and low == scale.rungs[-1].level else high
    first, last = (
        "" if level is None else scale.name(level) or format_number(level) for level in (low, high)
    )
    if first and last:
        return first if first == last else word("from one to another", one=first, another=last)
    return word("or more", level=first) if first else word("or less", level=last) if last else "–"


def track_table(request: Request, track: Track) -> Table:
    word = request.game.word
    if track.stages:
        return _stages_table(request, track)
    if track.lines:
        rows: list[list[str | Cell]] = [
            [name, "" if line.worth is None else format_number(line.worth)]
            for name, line in track.lines.items()
        ]
        return Table(
            "", [track.name, word("table worth")], ["name", "number"], rows
        ).without_empty_columns()
    head = [word("table left", track=track.name), word("table state"), word("table effect")]
    table, high = Table("", head, ["text", "name", "text"]), None
    for state in track.best_first:
        if track.state_at(state.left) is not state:
            continue  # An earlier state starts at the same box, so this one never holds.
        table.rows.append(
            [_span(request, Scale(), state.left, high), state.name, state.effect or ""]
        )
        high = state.left - 1
    return table.without_empty_columns()


def _stages_table(request: Request, track: Track) -> Table:
    game, (typed, scope) = request.game, request.get("with")
    columns = request.chosen("columns", ["effect", *track.columns])
    counted = [column for column in columns if column != "effect"]
    people = {"": Character(game)}
    if typed and counted and not (scope.inherited and fold(scope.name(typed)) in game.removed):
        people[scope.renamed(typed)] = nameless(scope, typed)
    head = [track.name, *[game.word("table effect")] * ("effect" in columns)]
    table = Table(game.fill(track.columns_title) if counted else "", head, ["name"])
    table.kinds += ["text"] * (len(head) - 1)
    table.kinds += ["number"] * (len(people) * len(counted))
    table.head += [f"{column}, {who}" if who else column for who in people for column in counted]
    tracks = [track_line(CharacterState(character), track).stages for character in people.values()]
    for stage, *lines in zip(track.stages.values(), *tracks, strict=True):
        numbers: list[dict[str, int]] = [
            dict(zip(track.columns, line.cells, strict=False)) for line in lines
        ]
        cells = [format_number(own[column]) if own else "" for own in numbers for column in counted]
        if cells and not any(cells) and stage.instead:
            cells = [stage.instead]
        if "effect" in columns or any(cells):
            table.rows.append([stage.name, *[stage.effect or ""] * ("effect" in columns), *cells])
    return table
