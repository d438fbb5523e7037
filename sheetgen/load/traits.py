"""Reads one section of traits from a character file."""

import re

from sheetgen.load.columns import trait_named
from sheetgen.model import limits
from sheetgen.model.nodes import Node, Pairs, as_pairs, as_text, at_most, given_twice
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.text import (
    Text,
    advice,
    closest,
    fold,
    quoted,
    split_subject,
    switch,
    with_subject,
)
from sheetgen.rules.character import Trait
from sheetgen.rules.game import Game
from sheetgen.rules.sections import TraitOption, Traits

_KEYS = ("level", "covers", "text", "custom")


def read_traits(game: Game, section: Traits, node: Node, problems: Problems) -> list[Trait]:
    example = f"{next(iter(section.options), 'Name')}: {section.ladder.name(1) or 1}"
    at_most(limits.ENTRIES, node, fold(section.name))
    traits, seen = [], dict[tuple[str, str], Text]()
    for key, value in as_pairs(node, fold(section.name), example).items():
        with problems:
            trait = _read_trait(game, section, key, value, problems)
            if (first := seen.setdefault((fold(trait.name), fold(trait.subject)), key)) is not key:
                raise input_error(key.place, given_twice(key, first))
            # A starter file lists every trait with nothing after it.
            if value or trait.subject or not trait.option:
                traits.append(trait)
    return traits


def _read_trait(game: Game, section: Traits, key: Text, value: Node, problems: Problems) -> Trait:
    parts: dict[str, Text] = {}
    if isinstance(value, Pairs):
        for label, part in value.items():
            if fold(label) not in _KEYS:
                raise input_error(
                    label.place, f"{key} has no key {quoted(label)}; {advice(label, _KEYS)}"
                )
            parts[fold(label)] = as_text(part, label)
    else:
        parts["level"] = as_text(value, key)
    option = section.options.find(key)
    name, subject = (str(key), "") if option else split_subject(key)
    option = option or section.options.find(name)
    if not option and not (parts.get("custom") and switch(parts["custom"], "custom")):
        with problems:
            _refuse_near_miss(game, section, key, name, parts.get("level", ""))
    level = (
        section.ladder.level(parts["level"]) if parts.get("level") else section.default_of(option)
    )
    covers = _covered(game, option, subject, parts.get("covers"))
    name = option.name if option else name
    return Trait(section, option, name, subject, level, key.place, covers, parts.get("text", ""))


def _refuse_near_miss(game: Game, section: Traits, key: Text, name: str, level: str) -> None:
    keep = f"To keep this name, type {key}: {{level: {level or 0}, custom: yes}}"
    if elsewhere := game.traits.find(name):
        raise input_error(
            key.place,
            f"{elsewhere[1].name} belongs under {fold(elsewhere[0].name)}; move it there. {keep}",
        )
    if (current := game.current_name(name)) != name:
        raise input_error(
            key.place, f"{name} is called {current} in {game.name}; use the new name. {keep}"
        )
    words = re.split(r"\s*[-–/(,]\s*|\s+", key, maxsplit=1)
    if (
        len(words) == 2
        and (broad := section.options.find(words[0]))
        and broad.specify == "required"
    ):
        meant = with_subject(broad.name, words[1].strip("-–() "))
    else:
        meant = closest(name, section.options, cutoff=0.75) or ""
    if meant:
        raise input_error(
            key.place,
            f"{quoted(name)} is not one of the {section.name}; did you mean {meant}? {keep}",
        )


def _covered(game: Game, option: TraitOption | None, subject: str, typed: Text | None) -> str:
    if not option or option.covers is None:
        if typed:
            able = [name for name, (_, other) in game.traits.items() if other.covers is not None]
            fix = f"only {' or '.join(able)} can" if able else f"nothing does in {game.name}"
            raise input_error(typed.place, f"this trait cannot cover another; {fix}")
        return ""
    if not typed:
        return option.covers.find(subject) or ""
    name = trait_named(game, typed)
    section, target = game.traits[name]
    if target.specify == "required" or option.name not in section.options:
        raise input_error(
            typed.place,
            f"{name} cannot be covered; name a trait of the same section that takes no subject",
        )
    return name
