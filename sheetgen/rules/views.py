"""The views of a computed character, as documents ask for them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sheetgen.model.text import Text
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.game import Game
from sheetgen.rules.layout import FACT, facts_in
from sheetgen.rules.sections import Section
from sheetgen.rules.sections.view import Form, Item, View, ViewContext


class SectionView(NamedTuple):
    section: Section
    view: View

    @property
    def name(self) -> str:
        """Its section's name."""
        return self.section.name

    @property
    def telling(self) -> list[Item]:
        """The items that say something about this character, the best first."""
        if self.view.whole:
            return list(self.view.items)
        items = (item for item in self.view.items if not item.usual)
        return sorted(items, key=lambda item: -item.merit)


def views_of(
    game: Game, character: ComputedCharacter, form: Form | None = None
) -> Iterator[SectionView]:
    """The view of each section of that form, or of any, that has something to show in brief."""
    context = ViewContext(game, character)
    for section in game.parts.values():
        is_wanted = form in (None, section.FORM) and _concerns(section, character)
        if is_wanted and (view := context.view_of(section)):
            yield SectionView(section, view)


def items_of(game: Game, character: ComputedCharacter, name: str | None) -> Iterable[Item]:
    """The items of the section with this name, if there is one and it has a view."""
    section = game.parts.find(name or "")
    view = section and ViewContext(game, character).view_of(section)
    return view.items if view else ()


def subtitle_of(game: Game, character: ComputedCharacter) -> str:
    """What stands under a character's name."""
    subtitle = game.rules.sheet.subtitle
    if subtitle and facts_in(subtitle):
        return with_facts(game, character, subtitle)
    return "".join(item.value for item in items_of(game, character, subtitle))


def with_facts(game: Game, character: ComputedCharacter, wording: Text, gap: str = "") -> str:
    """The wording with each `{Name}` filled in, or with `gap` where there is nothing yet.

    A phrase between commas or dots is left out if all of its facts are missing.
    """

    def value(name: str) -> str:
        text = "".join(item.value or gap for item in items_of(game, character, name))
        is_lowered = name.islower() and name != game.parts.spelling(name)
        return text.lower() if is_lowered else text

    phrases = [
        FACT.sub(lambda match: value(match[1]), phrase)
        for phrase in re.split("(?=, | · )", game.fill(wording))
        if not FACT.search(phrase) or any(map(value, FACT.findall(phrase)))
    ]
    return " ".join("".join(phrases).split()).lstrip(",· ")


def _concerns(section: Section, character: ComputedCharacter) -> bool:
    """What is not for NPCs is shown of one whose file gives it, or something that decides it."""
    if section.for_npcs or not character.npc or section.name in character.now:
        return True
    names = (name for formula in section.formulas() for name in formula.names)
    return not {section.name, *names}.isdisjoint(character.given)
