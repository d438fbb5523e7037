"""Which table or chart a fenced block asks for."""

from collections.abc import Callable

from sheetgen.markdown import cast_tables, odds_tables, rule_tables
from sheetgen.markdown.braces import listed
from sheetgen.markdown.cast import Cast
from sheetgen.markdown.numbers import numbers_table
from sheetgen.markdown.references import phrase
from sheetgen.markdown.scope import Scope
from sheetgen.markdown.table import Chart, Request, Table
from sheetgen.model.text import fold
from sheetgen.rules.game import REFERENCE
from sheetgen.rules.sections import Field, List, Track, Traits

_WORKED_OUT: dict[str, Callable[[Request], Table]] = {
    "odds": odds_tables.odds_table,
    "chances": odds_tables.chances_table,
    "opposed": odds_tables.opposed_table,
    "grid": odds_tables.formula_table,
}


def drawn(
    scope: Scope, cast: Cast, kind: str, subject: str, body: str, room: int
) -> Table | Chart | None:
    """None if the game lacks what the block needs."""
    request = Request(scope, body, room)
    (needs, needs_scope), (title, title_scope) = request.get("needs"), request.get("title")
    if not needs_scope.has(needs):
        return None
    if kind == "chart" and fold(subject) != "odds":
        raise scope.unknown("chart", subject, ["odds"])
    figure = odds_tables.odds_chart(request) if kind == "chart" else _table(request, cast, subject)
    request.finish()
    if isinstance(figure, Table) and not figure.rows:
        raise scope.input_error(f"the ruleset lists nothing under {subject}, so there is no table")
    if title:
        filled = REFERENCE.sub(
            lambda match: phrase(title_scope, cast, match[1].strip(), None).text, title
        )
        figure.title = "" if fold(title) == "none" else filled
    return figure


def _table(request: Request, cast: Cast, subject: str) -> Table:
    scope, game, rules = request.scope, request.game, request.game.rules
    typed, _, part = (text.strip() for text in subject.partition(":"))
    if typed.startswith("@"):
        example = cast.example(scope, typed)
        if not part:
            return cast_tables.summary_table(request, example)
        return cast_tables.budget_table(request, example, _traits(scope, part))
    names = [scope.name(name) for name in listed(typed)] or [""]
    if scope.inherited:
        names = [name for name in names if game.terms.spelling(name)] or names
    if fold(part) == "raise cost":
        return rule_tables.raises_table(request, [_traits(scope, name) for name in names])
    if fold(part) == "at start":
        return rule_tables.start_table(request, _traits(scope, typed))
    if part:
        raise scope.unknown("table of", part, ["at start", "raise cost"])
    if rules.scales.spelling(names[0]):
        spellings = [rules.scales.spelling(name) for name in names]
        if None in spellings:
            raise scope.unknown("scale", names[spellings.index(None)], rules.scales)
        return rule_tables.scales_table(
            request, {name: rules.scales[name] for name in spellings if name}
        )
    if name := rules.tables.spelling(scope.name(typed)):
        return rule_tables.steps_table(request, name, rules.tables[name])
    match game.sections.find(scope.name(typed)):
        case Traits() as traits:
            return rule_tables.traits_table(request, traits)
        case List() as entries:
            return rule_tables.options_table(request, entries)
        case Field() as field:
            return rule_tables.choices_table(request, field)
        case Track() as track:
            return rule_tables.track_table(request, track)
    if (kinds := listed(fold(typed))) and set(kinds) <= {"tracks", "values"}:
        return numbers_table(request, kinds)
    if fold(typed) in _WORKED_OUT:
        return _WORKED_OUT[fold(typed)](request)
    choices = (name for name, field in rules.fields.items() if field.choices)
    known = [
        *rules.scales,
        *rules.traits,
        *rules.lists,
        *choices,
        *rules.tracks,
        *rules.tables,
        *_WORKED_OUT,
        "tracks",
        "values",
    ]
    raise scope.unknown("table", typed, known)


def _traits(scope: Scope, typed: str) -> Traits:
    sections = scope.game.rules.traits
    if section := sections.find(scope.name(typed)) or sections.find(typed):
        return section
    raise scope.unknown("section of traits", typed, sections)
