"""A field in a starter file and in the schema."""

from sheetgen.model.json_schema import NUMERAL, any_of, one_of
from sheetgen.model.text import with_subject
from sheetgen.rules.game import Game
from sheetgen.rules.grant_keys import Option
from sheetgen.rules.pregen.draft import Choice
from sheetgen.rules.sections.field import Field
from sheetgen.rules.starter import (
    CharacterDefinitions,
    SectionSchema,
    Starter,
    about_grants,
    plain,
    sentences,
)


def starter(field: Field, game: Game, chosen: list[Choice]) -> Starter | None:
    """Only a number or a choice that grants is filled in, since no rule depends on a text."""
    has_rules = field.is_number or field in game.sections_with_grants
    value = chosen[0].label if chosen and has_rules else None
    grants = {name: about_grants(choice) for name, choice in field.choices.items()}
    details = [f"{name}: {words}." for name, words in grants.items() if words]
    is_asked_for = value or field.needed or not field.optional
    return Starter(_about(field, game), value=value, details=details) if is_asked_for else None


def schema(field: Field, parts: CharacterDefinitions) -> SectionSchema:
    """Offers the field's choices. A number may be typed as it prints: ×2."""
    value, listed = parts.text, None
    if field.choices:
        helps = {
            name: _about_choice(choice, parts.game)
            for choice in field.choices.values()
            for name in (choice.name, *choice.also)
        }
        choices = one_of(helps)
        value = any_of(choices, parts.text)
        if not (field.is_number or field.open):
            listed = any_of(choices, {"type": ["number", "boolean"]})
    elif field.is_number:
        kind, decimals = ("number", r"(\.[0-9]+)?") if field.type == "decimal" else ("integer", "")
        pattern = f"^([xX× ]*{NUMERAL}{decimals}[xX× ]*)?$"
        value = {"type": [kind, "string", "null"], "pattern": pattern}
    return SectionSchema(value, _about(field, parts.game), listed)


def _about_choice(choice: Option, game: Game) -> str:
    return "; ".join(filter(None, [game.fill(choice.text), about_grants(choice)]))


def _about(field: Field, game: Game) -> str:
    choices = [with_subject(name, plain(game, c.text)) for name, c in field.choices.items()]
    return sentences(
        plain(game, field.hint),
        field.needed and not field.default and "needed",
        choices and f"{'such as' if field.open else 'one of'} {', '.join(choices)}",
        field.is_number and "a number",
        field.default and f"{field.default} unless you say",
        field.most_words and f"{field.most_words} words at most",
    )
