"""`[[Strength]]`, `[[Gifts|Gift]]` and `[[index: ambush]]`: names, and their index entries."""

import re
from typing import NamedTuple

from sheetgen.markdown.scope import Scope
from sheetgen.model.text import Text, fold
from sheetgen.rules.game import Game
from sheetgen.rules.references import referred_to

#: Names of these kinds are everywhere in a book, and would swamp its index.
_NOT_INDEXED = ("level", "table")


class Phrase(NamedTuple):
    text: str
    #: The index entry that it stands for.
    term: str = ""


def index_entry(scope: Scope, typed: str, shown: str | None) -> Phrase:
    """A term of the author's own, for the index."""
    if not typed:
        raise scope.input_error("the index needs a term here, like [[index: ambush]]")
    return Phrase(typed if shown is None else shown, scope.term(typed) or typed)


def term(scope: Scope, typed: str, shown: str | None) -> Phrase:
    """A name as the ruleset now spells it, one of its numbers, or its dice."""
    game, current, name = scope.game.main, scope.name(typed), scope.term(typed)
    # With a capital, it may be a section or a column called Dice.
    if typed in ("dice", "opposed dice") and game.rules.dice.way.dice_name():
        return Phrase(shown or referred_to(game, Text(typed, scope.place)))
    if name is None and (scope.is_removed(typed) or game.current_name(current) != current):
        raise scope.unknown("name in the ruleset like", current, game.terms)
    if name is None or game.terms[name] == "number":
        lesser = (_lesser_name(each, current) for each in (game, *game.kinds.values()))
        text = next(filter(None, lesser), None) or referred_to(game, Text(current, scope.place))
        return Phrase(shown or text)
    if shown is None:
        # A term of the book's own, such as “margin”, may begin a sentence.
        shown = name[0].upper() + name[1:] if typed[0].isupper() and name.islower() else name
    elif shown and current != typed:
        shown = _shown_after_rename(shown, typed, name)
    return Phrase(shown, "" if game.terms[name] in _NOT_INDEXED else name)


def is_of_the_ruleset(scope: Scope, typed: str) -> bool:
    """Whether `[[typed]]` names something that the ruleset has, or once had."""
    if scope.term(typed) or fold(typed) in ("dice", "opposed dice"):
        return True
    is_former = scope.is_removed(typed) or fold(typed) in scope.game.former_names
    return is_former or bool(_lesser_name(scope.game, scope.name(typed)))


def _lesser_name(game: Game, wanted: str) -> str | None:
    """The spelling of a name that follows a rename, but is not worth an entry in the index."""
    rules = game.rules
    names = [
        *(name for scale in rules.scales.values() for name in scale.levels),
        *(name for track in rules.tracks.values() for name in track.steps),
        *(name for section in rules.lists.values() for name in section.columns),
        *(option.group for _, option in game.traits.values() if option.group),
    ]
    return next((name for name in names if fold(name) == fold(wanted)), None)


def _shown_after_rename(shown: str, old: str, new: str) -> str:
    replaced, changes = re.subn(re.escape(old), lambda _: new, shown, flags=re.IGNORECASE)
    # Where Gifts was shown as Gift, Talents is shown as Talent.
    ending = old[len(shown) :] if fold(old).startswith(fold(shown)) else ""
    return replaced if changes else new.removesuffix(ending)
