"""What a section tells somebody who types a character: in a starter file, and in an editor."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetgen.model.formula import Formula
from sheetgen.model.json_schema import NUMERAL, Definitions, Schema, any_of, one_of
from sheetgen.model.nodes import Data
from sheetgen.model.scale import Prose, Scale
from sheetgen.model.text import fold, one_line, signed
from sheetgen.rules.dice.expression import DiceFormula
from sheetgen.rules.game import Game
from sheetgen.rules.grant_keys import Grants, Option
from sheetgen.rules.sections.base import Section


class StarterLine(NamedTuple):
    #: None for a comment alone.
    data: Data
    comment: str = ""
    #: An example stands behind a #, and works once that is taken away.
    is_example: bool = False


class Starter(NamedTuple):
    """A section in a new character's file."""

    #: Its starting rules, in sentences.
    about: str
    #: What stands below its key. With None, it takes one line, with `value` after the key.
    lines: Sequence[StarterLine] | None = None
    value: str | None = None
    #: Comments that follow a section of one line, such as what each choice grants.
    details: Sequence[str] = ()


class SectionSchema(NamedTuple):
    """What a character's file may have under a section's key."""

    value: Schema
    about: str = ""
    #: What must also hold for a new PC, but not for an NPC or a veteran.
    for_new_pcs: Schema | None = None
    #: Whether a session can `buy`, `gain` and `lose` such values.
    changes_in_play: bool = False


class CharacterDefinitions(Definitions):
    """The parts of one game's schema that several kinds of section need."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.trait_name = self.add("trait-name", any_of(one_of(list(game.traits)), self.text))

    def override(self, value: Schema, formula: Formula | DiceFormula) -> SectionSchema:
        """For a number that is worked out, unless a character sets it by hand."""
        return SectionSchema(
            value, f"Worked out as {formula.printed}; a value here overrides that."
        )

    def level(self, ladder: Scale) -> Schema:
        """A level by name, by number or by both. Without a ladder, a whole number."""
        if not ladder:
            return self.number
        rungs = ladder.rungs[::-1]
        names: dict[str, str] = {
            rung.name: f"{signed(rung.level)} {self.game.fill(rung.text)}".strip() for rung in rungs
        }
        names |= {other: f"the same as {rung.name}" for rung in rungs for other in rung.also}
        named = one_of(names, rf"( *\({NUMERAL}\)| {NUMERAL})?|{NUMERAL}")
        numbered = {"type": "integer", "minimum": rungs[-1].level, "maximum": rungs[0].level}
        return self.add("level", any_of(*named["anyOf"], numbered))


def plain(game: Game, prose: Prose | None) -> str:
    """A ruleset's prose on one line, without its marks for bold."""
    return one_line(game.fill(prose).replace("**", ""))


def about_grants(option: Option) -> str:
    """What an option needs and grants, in a few words."""
    parts = [f"needs {option.needs.printed}"] if option.needs else []
    parts += _grants_in_words(option)
    for condition, grants in option.conditions.items():
        parts.append(f"when {condition.printed}, {' and '.join(_grants_in_words(grants))}")
    return "; ".join(parts)


def granted_to(section: Section, game: Game) -> list[str]:
    """What the other choices of a character may do to this section."""
    options = [option for other in game.sections.values() for option in other.choosable().values()]
    grants = [each for option in options for each in (option, *option.when.values())]
    is_given_to = any(each.gives.spelling(section.name) for each in grants)
    remarks = {
        "some choices add to that": any(section.name in each.adds for each in grants),
        "what your choices give is free, and need not be typed": is_given_to,
        "your choices say which are allowed": any(section.name in each.allowed for each in grants),
    }
    needs = [f"only if {section.needs.printed}"] if section.needs else []
    return [remark for remark, applies in remarks.items() if applies] + needs


def _grants_in_words(grants: Grants) -> list[str]:
    given: list[str] = []
    for name, things in grants.gives.items():
        has_levels = any(fold(t.section.name) == fold(name) for t in grants.given.traits)
        given += [f"{thing} {level}" if has_levels else thing for thing, level in things.items()]
    lists = {
        "gives": given,
        "adds": [f"{name} {amount.signed}" for name, amount in grants.adds.items()],
        "allows": [f"{name} ({', '.join(options)})" for name, options in grants.allows.items()],
    }
    return [f"{verb} {', '.join(things)}" for verb, things in lists.items() if things]


def sentences(*parts: object) -> str:
    """Makes a sentence of each part. Empty and false ones are left out."""
    texts = [str(part) for part in parts if part]
    ended = [text if text[-1] in ".!?…" else f"{text}." for text in texts]
    return " ".join(text[0].upper() + text[1:] for text in ended)
