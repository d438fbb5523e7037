"""A game's rules in a player's words.

A key of the ruleset is put into words only if words/house_rules.yaml has a phrase for it. That
leaves out how things are laid out, and whatever is for the GM.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any

from sheetgen.model.formula import Formula
from sheetgen.model.scale import Level, Prose
from sheetgen.model.text import Text, format_number, signed
from sheetgen.rules.game import Game
from sheetgen.rules.ruleset import Advancement, Check
from sheetgen.rules.sections import EntryList, Value
from sheetgen.rules.sections.lists.keys import ListOption
from sheetgen.rules.sections.traits.keys import TraitStart

#: Keys that mean something else in these classes than in the others, each with its own phrase.
_OTHER_MEANINGS: dict[tuple[type, str], str] = {
    (EntryList, "times"): "times taken",
    (ListOption, "times"): "times taken",
    (EntryList, "lines"): "blank lines",
    (Advancement, "boxes"): "blank boxes",
    (TraitStart, "at start slots"): "at start levels",
    (TraitStart, "at start at most"): "at start most levels",
    (Check, "when"): "checked when",
    (Value, "roll"): "is rolled",
}


@dataclass
class Rule:
    """Something with a name, such as a track, a skill or a weapon."""

    name: str
    #: What is said of it, by the key that says it.
    phrases: dict[str, str] = field(default_factory=dict)
    #: Such as a list's options, or a track's states.
    parts: list["Rule"] = field(default_factory=list)
    #: Whether it may be known only to the GM, for all that the ruleset tells.
    may_be_secret: bool = False


def rules_of(game: Game) -> Iterator[Rule]:
    """Yields everything that decides play."""
    rules = game.rules
    yield _rule(game, game.word("house dice"), rules.dice)
    for name, scale in rules.scales.items():
        yield Rule(name, parts=[_rule(game, rung.name, rung) for rung in scale.values()])
    for name, value in (*rules.numbers.items(), *rules.tables.items()):
        rule = _rule(game, name, value)
        rule.may_be_secret = True
        if not getattr(value, "secret", False):
            yield rule
    yield from _own_rules(game)
    for name, variant in game.kinds.items():
        if variant.kind and not variant.kind.npc:
            rule = _rule(game, name, variant.kind)
            rule.parts = [part for part in _own_rules(variant) if part.name not in game.sections]
            yield rule


def _own_rules(game: Game) -> Iterator[Rule]:
    """Those that each kind of sheet has for itself."""
    for name, section in game.sections.items():
        if not getattr(section, "hidden", False):
            yield _rule(game, name, section)
    for name, check in game.rules.checks.items():
        yield _rule(game, game.fill(name), check)
    if advancement := game.rules.advancement:
        yield _rule(game, advancement.currency, advancement)


def _rule(game: Game, name: str, keys: Any) -> Rule:
    rule = Rule(name)
    if is_dataclass(keys):
        _describe(game, rule, keys, "")
    else:
        rule.phrases["value"] = _words(game, keys)
    return rule


def _describe(game: Game, rule: Rule, keys: Any, prefix: str) -> None:
    # What a thing is for is said first.
    for attribute in sorted(fields(keys), key=lambda attribute: attribute.name != "text"):
        value, key = getattr(keys, attribute.name), prefix + attribute.name.replace("_", " ")
        key = _OTHER_MEANINGS.get((type(keys), key), key)
        if value is None or value == attribute.default or value == {}:
            continue
        if key == "penalty" and keys.effect:
            continue
        if key == "at start":
            _describe(game, rule, value, "at start ")
        elif f"house {key}" not in game.default_words:
            continue
        elif key == "rows" or (
            isinstance(value, Mapping) and all(map(is_dataclass, value.values()))
        ):
            for name, part in value.items():
                rule.parts.append(_rule(game, game.word(f"house {key}", value=name), part))
        else:
            words = _words(game, value, has_sign=key in ("adds", "penalty"))
            rule.phrases[key] = game.word(f"house {key}", value=words)


def _words(game: Game, value: Any, *, has_sign: bool = False) -> str:
    if isinstance(value, Mapping):
        pairs = ((name, _words(game, each, has_sign=has_sign)) for name, each in value.items())
        # A table's cells that name no column are keyed #1, #2 and so on.
        parts = (words if name[:1] == "#" else f"{name} {words}" for name, words in pairs)
        return ", ".join(part.strip() for part in parts)
    if type(value) is tuple:
        return ", ".join(_words(game, each) for each in value)
    if isinstance(value, Formula):
        return value.printed
    if isinstance(value, Level) and value.formula:
        return value.formula.printed
    if has_sign:
        return signed(getattr(value, "number", value))
    if isinstance(value, Prose):
        return game.fill(value)
    if isinstance(value, int):
        return format_number(value)
    return value.replace(" - ", " − ") if isinstance(value, Text) else str(value)
