"""What a `[[reference]]` prints. Links to headings are in links.py."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from sheetgen.markdown.cast import Cast
from sheetgen.markdown.chances import odds, opposed_odds
from sheetgen.markdown.facts import fact
from sheetgen.markdown.scope import Scope, level_text
from sheetgen.markdown.settings import setting
from sheetgen.model.text import Text, fold
from sheetgen.rules.game import Game

#: Names of these kinds are everywhere in a book, and would swamp its index.
_NOT_INDEXED = ("level", "number", "table")
#: A setting inside a formula: `2 * (Hurt: left)`.
_SETTING = re.compile(r"\(([^():]+):([^()]+)\)")


class Phrase(NamedTuple):
    text: str
    #: The index entry that it stands for.
    term: str = ""


def _formula(scope: Scope, typed: str) -> str:
    formula, as_, form = typed.rpartition(" as ")
    if as_ and fold(scope.name(form)) in ("signed", *map(fold, scope.game.rules.scales)):
        return scope.shown_as(scope.number(formula), form.strip())
    return scope.shown_as(scope.number(typed), "")


def _level(scope: Scope, typed: str) -> str:
    return level_text(scope.scale_of(typed), scope.number(typed))


_KEYWORDS: dict[str, Callable[[Scope, str], str]] = {
    "level": _level,
    "odds": odds,
    **{outcome: partial(opposed_odds, outcome) for outcome in ("win", "tie", "loss")},
}


def keyword_of(scope: Scope, typed: str) -> tuple[str, str]:
    """`level: Good` as a pair. With a capital, it is the ruleset's own Level, if it has one."""
    word, colon, rest = typed.partition(":")
    is_name = word != word.lower() and scope.game.terms.spelling(scope.name(word))
    return (fold(word), rest.strip()) if colon and not is_name else ("", typed)


def phrase(scope: Scope, cast: Cast, typed: str, shown: str | None) -> Phrase:
    keyword, rest = keyword_of(scope, typed)
    if keyword == "index":
        if not rest:
            raise scope.input_error("the index needs a term here, like [[index: ambush]]")
        return Phrase(
            rest if shown is None else shown, scope.game.terms.spelling(scope.name(rest)) or rest
        )
    if _is_name(scope, typed):
        return _term(scope, typed, shown)
    if shown is not None:
        raise scope.input_error(
            "only a name, a see: or an index: can be shown as other text; remove the | and that text"
        )
    if not (typed.startswith("@") or fold(typed).startswith("with ")):
        name, *keys = (part.strip() for part in typed.split(":"))
        computed = _computed(scope, typed)
        return Phrase(setting(scope, name, keys) if computed is None else computed)
    who, _, rest = (part.strip() for part in typed.partition(":"))
    example = cast.example(scope, who)
    computed = _computed(replace(scope, build=example.build), rest)
    keys = [key.strip() for key in rest.split(":")] if rest else []
    return Phrase(fact(scope, example, keys) if computed is None else computed)


def _is_name(scope: Scope, typed: str) -> bool:
    return bool(scope.game.terms.spelling(scope.name(typed))) or not (
        ":" in typed or typed.startswith(("@", "="))
    )


def as_typed(scope: Scope, typed: str, shown: str | None) -> str | None:
    """What a reference prints when its target is gone, if it is one that still reads well."""
    keyword, rest = keyword_of(scope, typed)
    if keyword == "see":
        return shown or scope.name(rest)
    return shown or scope.name(typed) if _is_name(scope, typed) else None


def _computed(scope: Scope, typed: str) -> str | None:
    def number(match: re.Match[str]) -> str:
        return f"({setting(scope, match[1].strip(), [key.strip() for key in match[2].split(':')])})"

    typed = _SETTING.sub(number, typed)
    if typed.startswith("="):
        return _formula(scope, typed[1:])
    keyword, rest = keyword_of(scope, typed)
    return _KEYWORDS[keyword](scope, rest) if keyword in _KEYWORDS else None


def _term(scope: Scope, typed: str, shown: str | None) -> Phrase:
    game, current = scope.game, scope.name(typed)
    name = game.terms.spelling(current)
    if name is None or game.terms[name] == "number":
        if name is None and (
            fold(current) in game.removed or game.current_name(current) != current
        ):
            raise scope.unknown("name in the ruleset like", current, game.terms)
        also = next((other for other in _lesser_names(game) if fold(other) == fold(current)), None)
        text = also or game.refer(Text(current, scope.place))
        return Phrase(shown or text)
    if shown is None:
        # A term of the book's own, such as “margin”, may begin a sentence.
        shown = name[0].upper() + name[1:] if typed[0].isupper() and name.islower() else name
    elif current != typed:
        shown, changes = re.subn(re.escape(typed), lambda _: name, shown, flags=re.IGNORECASE)
        shown = shown if changes or not shown else _in_the_same_number(name, typed, shown)
    return Phrase(shown, "" if game.terms[name] in _NOT_INDEXED else name)


def _lesser_names(game: Game) -> Iterator[str]:
    """Names that follow a rename, but are not worth an entry in the index."""
    rules = game.rules
    yield from (name for scale in rules.scales.values() for name in scale.levels)
    yield from (
        name
        for track in rules.tracks.values()
        for name in (*track.kinds, *track.columns, *track.lines)
    )
    yield from (name for section in rules.lists.values() for name in section.columns)
    yield from (option.group for _, option in game.traits.values() if option.group)


def _in_the_same_number(name: str, old: str, shown: str) -> str:
    """Where Gifts was shown as Gift, Talents is shown as Talent."""
    ending = old[len(shown) :] if fold(old).startswith(fold(shown)) else ""
    return name.removesuffix(ending)
