"""What a `[[reference]]` prints. Each form has a module here; `see:` belongs to the outline."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sheetgen.markdown.cast import example_of
from sheetgen.markdown.references import formula, odds
from sheetgen.markdown.references.fact import fact
from sheetgen.markdown.references.setting import setting
from sheetgen.markdown.references.term import Phrase, index_entry, term
from sheetgen.markdown.scope import Scope
from sheetgen.model.patterns import late_pattern
from sheetgen.model.text import fold

#: The forms that start with a keyword. Each gets what follows it, and may follow `@ines:`.
FORMS: dict[str, Callable[[Scope, str], str]] = {
    "=": formula.result,
    "level": formula.level,
    "odds": odds.success,
    "chance": odds.chance,
    "win": partial(odds.opposed, "win"),
    "tie": partial(odds.opposed, "tie"),
    "loss": partial(odds.opposed, "loss"),
}
#: A setting inside a formula: `2 * (Hurt: left)`.
_SETTING = late_pattern(r"\(([^():]+:[^()]+)\)")


def keyword_of(scope: Scope, typed: str) -> tuple[str, str]:
    """Splits `level: Good`. With a capital, Level is the ruleset's own name, if it has one."""
    if typed.startswith("="):
        return "=", typed[1:]
    word, colon, rest = typed.partition(":")
    if not colon or (word != word.lower() and scope.term(word)):
        return "", typed
    return fold(word), rest.strip()


def phrase(scope: Scope, typed: str, shown: str | None) -> Phrase:
    """Works out `[[typed]]`, or `[[typed|shown]]`."""
    keyword, rest = keyword_of(scope, typed)
    if keyword == "index":
        return index_entry(scope, rest, shown)
    if _is_name(scope, typed):
        return term(scope, typed, shown)
    if shown is not None:
        raise scope.input_error(
            "only a name, a see: or an index: can be shown as other text; "
            "remove the | and that text"
        )
    example = None
    if fold(typed).startswith(("@", "with ")):
        who, _, typed = (part.strip() for part in typed.partition(":"))
        example = example_of(scope, who)
        scope = replace(scope, game=example.state.game, character=example.state)
    with_settings = _SETTING.sub(lambda match: f"({setting(scope, match[1])})", typed)
    keyword, rest = keyword_of(scope, with_settings)
    if keyword in FORMS:
        return Phrase(FORMS[keyword](scope, rest))
    return Phrase(fact(scope, example, typed) if example else setting(scope, typed))


def as_typed(scope: Scope, typed: str, shown: str | None) -> str | None:
    """What a reference prints when its target is gone, if it is one that still reads well."""
    keyword, rest = keyword_of(scope, typed)
    if keyword == "see":
        return shown or scope.name(rest)
    return (shown or scope.name(typed)) if _is_name(scope, typed) else None


def _is_name(scope: Scope, typed: str) -> bool:
    return not (":" in typed or typed.startswith(("@", "="))) or bool(scope.term(typed))
