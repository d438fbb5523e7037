"""`[[= 2 * Gift dice as signed]]` and `[[level: Fair + 1]]`: the result of a formula."""

from sheetgen.markdown.scope import Scope
from sheetgen.model.text import fold


def result(scope: Scope, typed: str) -> str:
    """A number, or what an `as signed` or `as Ladder` at the end makes of it."""
    formula, has_form, form = typed.rpartition(" as ")
    forms = ("signed", *map(fold, scope.game.rules.scales))
    if not has_form or fold(scope.name(form)) not in forms:
        formula, form = typed, ""
    return scope.shown_as(scope.number(formula), form.strip()) + _star(scope, formula)


def level(scope: Scope, typed: str) -> str:
    """A level with its number: `Good (+2)`."""
    return scope.level_text(scope.scale_of(typed), scope.number(typed)) + _star(scope, typed)


def _star(scope: Scope, formula: str) -> str:
    """Marks a formula that is just the name of something set by hand."""
    section = scope.game.sections.find(scope.name(formula))
    typed = scope.character.character.typed if scope.character else {}
    return "*" if section and section.formulas() and section.name in typed else ""
