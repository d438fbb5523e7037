"""Reads a section of traits from a character's file."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from sheetgen.model import limits
from sheetgen.model.nodes import Items, Node, Pairs, as_pairs, as_text, at_most, given_twice
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.text import (
    Text,
    closest,
    fold,
    quoted,
    refuse_unknown,
    split_subject,
    switch,
    with_subject,
)
from sheetgen.rules.character import Trait
from sheetgen.rules.game import Game
from sheetgen.rules.grant_keys import option_called
from sheetgen.rules.sections.traits.by_level import names_a_level, names_in
from sheetgen.rules.sections.traits.keys import TraitOption

if TYPE_CHECKING:
    from sheetgen.rules.sections.traits import Traits

_KEYS = ("level", "covers", "text", "custom")


def read_traits(game: Game, section: Traits, node: Node, problems: Problems) -> list[Trait]:
    """The traits that the node gives a level or a subject, or invents."""
    example = f"{next(iter(section.options), 'Name')}: {section.ladder.name(1) or 1}"
    at_most(limits.ENTRIES, node, fold(section.name))
    rated: list[tuple[Text, Node]] = []
    for key, value in as_pairs(node, fold(section.name), example).items():
        with problems:
            if names_a_level(section, key, value):
                rated += [(name, key) for name in names_in(section, key, value)]
            else:
                rated.append((key, value))
    at_most(limits.ENTRIES, Items(name for name, _ in rated).at(node.place), fold(section.name))
    traits, seen = [], dict[tuple[str, str], Text]()
    for key, value in rated:
        with problems:
            trait = _read_trait(game, section, key, value, problems)
            first = seen.setdefault((fold(trait.name), fold(trait.subject)), key)
            if first is not key:
                raise input_error(key.place, given_twice(key, first))
            # A starter file lists every trait with nothing after it.
            if value or trait.subject or not trait.option:
                traits.append(trait)
    return traits


def trait_named(game: Game, text: Text) -> Text:
    """The ruleset's spelling of a trait's name. Raises InputError if there is no such trait."""
    return game.spelling(text, game.traits, "there is no trait called")


def _read_trait(game: Game, section: Traits, key: Text, value: Node, problems: Problems) -> Trait:
    parts = _parts_of(key, value)
    option = section.options.find(key)
    name, subject = (str(key), "") if option else split_subject(key)
    option = option or option_called(section.options, name)
    if not option and not (parts.get("custom") and switch(parts["custom"], "custom")):
        with problems:
            _refuse_near_miss(game, section, key, parts.get("level", ""))
    level = parts.get("level")
    # A pool prints as `3d`.
    if level and game.rules.dice.way.LEVEL_IS_DICE and re.fullmatch("[0-9]+d", fold(level)):
        level = Text(fold(level)[:-1], level.place)
    return Trait(
        section=section,
        option=option,
        base=section.default_of(option),
        name=option.name if option else name,
        subject=subject,
        level=section.ladder.level(level) if level else section.default_of(option),
        place=key.place,
        covers=_covered(game, option, subject, parts.get("covers")),
        text=parts.get("text", ""),
        has_level=bool(level),
    )


def _parts_of(key: Text, value: Node) -> dict[str, Text]:
    if not isinstance(value, Pairs):
        return {"level": as_text(value, key)}
    for label in value:
        refuse_unknown(label, _KEYS, f"{key} has no key")
    return {fold(label): as_text(part, label) for label, part in value.items()}


def _refuse_near_miss(game: Game, section: Traits, key: Text, level: str) -> None:
    name = split_subject(key)[0]
    keep = f"To keep this name, type {key}: {{level: {level or 0}, custom: yes}}"
    if elsewhere := game.traits.find(name):
        other, option = elsewhere
        message = f"{option.name} belongs under {fold(other.name)}; move it there. {keep}"
        raise input_error(key.place, message)
    game.refuse_old_name(Text(name, key.place), f". {keep}")
    first, *rest = re.split(r"\s*[-–/(,]\s*|\s+", key, maxsplit=1)
    broad = section.options.find(first)
    if rest and broad and broad.specify == "required":
        meant = with_subject(broad.name, rest[0].strip("-–() "))
    else:
        meant = closest(name, section.options, cutoff=0.75) or ""
    if meant:
        cause = f"{quoted(name)} is not one of the {section.name}"
        raise input_error(key.place, f"{cause}; did you mean {meant}? {keep}")


def _covered(game: Game, option: TraitOption | None, subject: str, typed: Text | None) -> str:
    if not typed:
        return option.covered_by(subject) if option else ""
    if not option or option.covers is None:
        able = [name for name, (_, other) in game.traits.items() if other.covers is not None]
        fix = f"only {' or '.join(able)} can" if able else f"nothing does in {game.name}"
        raise input_error(typed.place, f"this trait cannot cover another; {fix}")
    name = trait_named(game, typed)
    section, target = game.traits[name]
    if target.specify == "required" or option.name not in section.options:
        fix = "name a trait of the same section that takes no subject"
        raise input_error(typed.place, f"{name} cannot be covered; {fix}")
    return name
