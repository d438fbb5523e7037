"""What a section tells somebody who types a character: in a starter file, and in an editor."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetgen.model.formula import Formula
from sheetgen.model.json_schema import NUMERAL, Definitions, Schema, any_of, one_of
from sheetgen.model.nodes import Data
from sheetgen.model.scale import Prose, Scale
from sheetgen.model.text import one_line, signed
from sheetgen.rules.game import Game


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

    def override(self, value: Schema, formula: Formula) -> SectionSchema:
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


def sentences(*parts: object) -> str:
    """Makes a sentence of each part. Empty and false ones are left out."""
    texts = [str(part) for part in parts if part]
    ended = [text if text[-1] in ".!?…" else f"{text}." for text in texts]
    return " ".join(text[0].upper() + text[1:] for text in ended)
