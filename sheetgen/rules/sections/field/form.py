"""A field in the form: a text, a number, or a choice with what it grants."""

from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from sheetgen.model.nodes import as_free_text
from sheetgen.model.text import signed
from sheetgen.rules.form import FormContext, Offer, SectionForm, offer_of
from sheetgen.rules.grant_keys import Grants, Option
from sheetgen.rules.sections.base import Area
from sheetgen.rules.sections.field import Field
from sheetgen.rules.state import CharacterState


class FieldBody(NamedTuple):
    type: str
    typed: str
    #: What holds while nothing is typed.
    usual: str
    least: int | None
    most: int | None
    most_words: int | None
    offers: list[Offer]
    #: The choice that holds, if it is a listed one, and what it grants.
    chosen: Offer | None
    grants: list[str]
    #: Whether most characters leave it empty, so that it stays folded while this one does.
    is_rare: bool


class FieldForm(SectionForm[Field]):
    TEMPLATE: ClassVar = "field"
    GROUP: ClassVar = "form who"

    def body(self, context: FormContext) -> FieldBody:
        field, state = self.section, context.start
        typed = as_free_text(context.typed)
        usual = state.granted.typed.get(field.name) or field.default or ""
        if field.usual and field.name not in state.granted.typed:
            usual = str(field.usual.of(state.number))
        offers = {
            name: offer_of(name, state.game.fill(option.text), field, state)
            for name, option in field.choices.items()
        }
        option = field.choices.find(typed or usual)
        return FieldBody(
            type=field.type,
            typed=typed,
            usual=usual,
            least=field.least,
            most=field.most,
            most_words=field.most_words,
            offers=list(offers.values()),
            chosen=offers[option.name] if option else None,
            grants=_granted_by(option, state) if option else [],
            is_rare=field.optional and not field.choices and not field.needs,
        )


def _granted_by(option: Option, state: CharacterState) -> list[str]:
    """What it gives this character, with what it gives on a condition that holds."""
    held = [grants for when, grants in option.conditions.items() if when.holds(state.number)]
    given: dict[str, list[str]] = {}
    for grants in (option, *held):
        for section, thing in _things(grants, state):
            given.setdefault(section, []).append(thing)
    return [
        f"{section}: {', '.join(things)}" if section else ", ".join(things)
        for section, things in given.items()
    ]


def _things(grants: Grants, state: CharacterState) -> Iterator[tuple[str, str]]:
    sections = state.game.sections
    for name, amount in grants.adds.items():
        is_hidden = name in sections and sections[name].placement().area is Area.NOWHERE
        if not is_hidden and (number := amount.of(state.number)):
            yield "", f"{name} {signed(number)}"
    for name, things in grants.gives.items():
        section = sections.find(name)
        if section and section.placement().area is not Area.NOWHERE:
            for thing, level in things.items():
                yield section.name, f"{thing} {level}" if section.FORM == "levels" else thing
