"""A section of traits in a starter file and in the schema."""

from sheetgen.model.json_schema import NUMERAL, any_case, any_of, one_or_several
from sheetgen.model.scale import Steps
from sheetgen.model.text import with_subject
from sheetgen.rules.character import Trait
from sheetgen.rules.game import Game
from sheetgen.rules.pregen.draft import Choice
from sheetgen.rules.sections.traits import Traits
from sheetgen.rules.sections.traits.creation import level_fix
from sheetgen.rules.sections.traits.keys import TraitOption
from sheetgen.rules.starter import (
    CharacterDefinitions,
    SectionSchema,
    Starter,
    StarterLine,
    about_grants,
    granted_to,
    plain,
    sentences,
)

#: What an editor shows for the keys of a character's trait.
_HELP = {
    "level": "A level's name or its number.",
    "covers": "Another trait that this one stands in for.",
    "text": "A remark to print beside it.",
    "custom": "With yes, a name that is close to a listed one is kept.",
}


def starter(section: Traits, game: Game, chosen: list[Choice]) -> Starter:
    """Lists every trait, with a level for those that are chosen."""
    sample = section.ladder.typed(section.ladder.above(section.default_of(None)))
    lines = []
    for name, option in section.options.items():
        note = _about_trait(section, game, option)
        empty = StarterLine({name: None}, note)
        if option.specify == "required":
            empty = StarterLine({with_subject(name, "subject"): sample}, note, is_example=True)
        own = [choice for choice in chosen if choice.alone.traits[0].option is option]
        lines += [StarterLine(choice.data, note) for choice in own] or [empty]
    lines += [StarterLine(choice.data) for choice in chosen if not choice.alone.traits[0].option]
    if section.open:
        lines.append(StarterLine({"One of your own": sample}, is_example=True))
    return Starter(_about(section, game), lines)


def schema(section: Traits, parts: CharacterDefinitions) -> SectionSchema:
    """Offers the traits and their levels. Only an open section lets a new PC have others."""
    level = parts.level(section.ladder)
    keys = {"level": level, "covers": parts.trait_name, "text": parts.text, "custom": parts.switch}
    rating = parts.add("rating", any_of(level, parts.keys_of("trait", keys, _HELP)))
    helps: dict[str, str] = {
        name: _about_trait(section, parts.game, option) for name, option in section.options.items()
    }
    traits = parts.keys_of("traits", dict.fromkeys(helps, rating), helps, rating)
    rungs = f"{any_case(*section.ladder.levels)}( *\\(?{NUMERAL}\\)?)?|" if section.ladder else ""
    by_level = f"^({rungs}{NUMERAL})$"
    traits["patternProperties"][by_level] = any_of(one_or_several(parts.trait_name), rating)
    pattern = rf"^{any_case(*section.options)}( *\(.*\))?$"
    listed = {"patternProperties": {pattern: True, by_level: True}, "additionalProperties": False}
    return SectionSchema(
        parts.mapping("traits", traits),
        _about(section, parts.game),
        for_new_pcs=None if section.open else listed,
    )


def _about(section: Traits, game: Game) -> str:
    start, name = section.at_start, section.ladder.typed
    counts = _counts(section, start.slots)
    slots = [text for level, text in counts.items() if level != section.default_of(None)]
    costs = [f"{name(level)} {cost}" for level, cost in (start.costs.rows if start.costs else ())]
    default = name(section.default_of(None))
    if section.default and section.default.formula:
        default = section.default.printed
    if any(option.default for option in section.options.values()):
        default += ", unless its line says otherwise"
    has_points = start.points is not None
    refund = ", and each level down gives 1 back" if start.refunds else ""
    return sentences(
        slots and f"choose {', '.join(reversed(slots))}",
        has_points and f"spend {start.points} {plain(game, start.called) or 'points'}",
        has_points and costs and f"costs: {', '.join(costs)}",
        has_points and not costs and f"each level up costs 1{refund}",
        start.anywhere and f"{start.anywhere} of them may go to any trait",
        not (slots or costs) and _starting_levels(section),
        *(f"at most {text}" for text in _counts(section, start.at_most).values()),
        *granted_to(section, game),
        f"what you leave empty is {default}",
        section.open and "you may add your own",
    )


def _counts(section: Traits, steps: Steps | None) -> dict[int, str]:
    """Words like `3 at Good` for each level, from the lowest up."""
    rows = sorted((steps or {}).items(), key=lambda row: row[0].number)
    return {at.number: f"{n.printed} at {section.ladder.typed(at.number)}" for at, n in rows}


def _starting_levels(section: Traits) -> str:
    samples = {rung.name: Trait(section, None, "", "", rung.level) for rung in section.ladder.rungs}
    if legal := [name for name, t in samples.items() if not level_fix(t, *section.starting_range)]:
        return f"levels: {', '.join(legal)}"
    bounds = zip(("from", "up to"), section.starting_range, strict=True)
    return "whole numbers" + "".join(f" {word} {n}" for word, n in bounds if n is not None)


def _about_trait(section: Traits, game: Game, option: TraitOption) -> str:
    default, name = section.default_of(option), section.ladder.typed
    formula = option.default.formula if option.default else None
    parts = [
        plain(game, option.text),
        (formula or default != section.default_of(None))
        and f"{formula.printed if formula else name(default)} unless you take it",
        about_grants(option),
        *(f"cannot start at {name(level.number)}" for level in option.skips),
        option.specify == "required" and "needs a subject, and may be taken again with another",
        option.extra_cost and f"its cost changes by {option.extra_cost:+}",
        option.bundle > 1 and f"{option.bundle} for the price of the dearest",
        *(f"{subject} covers {trait}" for subject, trait in (option.covers or {}).items()),
    ]
    return "; ".join(str(part) for part in parts if part)
