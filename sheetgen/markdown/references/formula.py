"""`[[= 2 * Gift dice as signed]]` and `[[level: Fair + 1]]`: the result of a formula."""

from sheetgen.markdown.scope import Scope
from sheetgen.model.text import fold


def result(scope: Scope, typed: str) -> str:
    """A number, or what an `as signed` or `as Ladder` at the end makes of it."""
    formula, has_form, form = typed.rpartition(" as ")
    forms = ("signed", *map(fold, scope.game.rules.scales))
    if not has_form or fold(scope.name(form)) not in forms:
        formula, form = typed, ""
    return scope.shown_as(scope.number(formula), form.strip())


def level(scope: Scope, typed: str) -> str:
    """A level with its number: `Good (+2)`."""
    return scope.level_text(scope.scale_of(typed), scope.number(typed))
