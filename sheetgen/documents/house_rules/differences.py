"""Compares the rules of a game with those of the game that it extends."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from sheetgen.documents.house_rules.rules import Rule, rules_of
from sheetgen.model.text import fold
from sheetgen.rules.game import Game


class Difference(NamedTuple):
    name: str
    #: What it is a part of, such as a weapon's list.
    within: str = ""
    now: tuple[str, ...] = ()
    was: tuple[str, ...] = ()
    #: Those of something new.
    parts: tuple["Difference", ...] = ()


class Differences(NamedTuple):
    """In the order of the page."""

    changed: list[Difference]
    new: list[Difference]
    renamed: list[Difference]
    gone: list[Difference]


def differences(parent: Game, game: Game) -> Differences:
    """Returns what a player who knows the parent has to learn."""
    comparison = _Comparison(game)
    comparison.compare(rules_of(parent), rules_of(game), "")
    return comparison.found


class _Comparison:
    def __init__(self, game: Game) -> None:
        self.found = Differences([], [], [], [])
        self.renames = game.layers[-1].renames
        longest_first = sorted(self.renames, key=len, reverse=True)
        self.old_names = re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b")
        phrases = (phrase for rule in rules_of(game) for phrase in _all_phrases(rule))
        self.all_that_is_said = fold(" ".join(phrases))

    def compare(self, before: Iterable[Rule], after: Iterable[Rule], within: str) -> None:
        """Records the differences between two sets of rules, and between their parts."""
        after = list(after)
        kept = {fold(rule.name) for rule in after} - set(self.renames)
        # A field and a kind of sheet may share a name.
        old_rules: dict[str, list[Rule]] = {}
        for rule in before:
            name = fold(rule.name) if fold(rule.name) in kept else self._in_new_names(rule.name)
            old_rules.setdefault(name, []).append(rule)
        for rule in after:
            if namesakes := old_rules.get(fold(rule.name)):
                self._compare_one(namesakes.pop(0), rule, within)
            # A new number is the GM's business, unless another rule goes by it.
            elif not rule.may_be_secret or self._is_mentioned(rule.name):
                self.found.new.append(_whole(rule, within))
        gone = (rule for rules in old_rules.values() for rule in rules if not rule.may_be_secret)
        self.found.gone.extend(Difference(rule.name, within) for rule in gone)

    def _compare_one(self, old: Rule, new: Rule, within: str) -> None:
        if fold(old.name) in self.renames:
            self.found.renamed.append(Difference(new.name, within, was=(old.name,)))
        now, was = [], []
        for key in old.phrases | new.phrases:
            before, after = old.phrases.get(key, ""), new.phrases.get(key, "")
            if fold(after) not in (fold(before), self._in_new_names(before)):
                now.append(after)
                was.append(before)
        if now:
            changed = Difference(new.name, within, _filled(now), _filled(was))
            self.found.changed.append(changed)
        self.compare(old.parts, new.parts, new.name)

    def _in_new_names(self, text: str) -> str:
        return self.old_names.sub(lambda old: fold(self.renames.get(old[0], "")), fold(text))

    def _is_mentioned(self, name: str) -> bool:
        return bool(re.search(rf"\b{re.escape(fold(name))}\b", self.all_that_is_said))


def _whole(rule: Rule, within: str = "") -> Difference:
    parts = tuple(map(_whole, rule.parts))
    return Difference(rule.name, within, _filled(rule.phrases.values()), parts=parts)


def _all_phrases(rule: Rule) -> list[str]:
    phrases = [] if rule.may_be_secret else list(rule.phrases.values())
    return phrases + [phrase for part in rule.parts for phrase in _all_phrases(part)]


def _filled(phrases: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, phrases))
