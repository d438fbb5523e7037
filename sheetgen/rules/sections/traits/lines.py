"""Works out each trait as a character has it in play."""

from functools import lru_cache

from sheetgen.model.text import format_number, signed
from sheetgen.rules.character import Trait
from sheetgen.rules.sections.traits import creation
from sheetgen.rules.sections.traits.keys import TraitKeys, TraitOption
from sheetgen.rules.sections.traits.view import TraitLine
from sheetgen.rules.state import CharacterState

_LINES_KEPT = 2048


class LineMaker:
    """Makes the lines of one section. The characters of a batch have few lines between them."""

    def __init__(self, section: TraitKeys) -> None:
        self.section = section
        self._plain_line = lru_cache(_LINES_KEPT)(self._new_plain_line)
        has_modifier = section.modifier or any(each.modifier for each in section.options.values())
        self._has_formulas = has_modifier or section.columns or section.style == "dots"

    def line(self, state: CharacterState, trait: Trait) -> TraitLine:
        """Also reports what is doubtful about a cover."""
        if trait.covers and not state.character.npc:
            creation.check_cover(trait, state)
        if trait.name in state.covers and not state.character.npc:
            creation.check_gain(trait, state)
        level, source = in_play(state, trait)
        line = self._plain_line(
            trait.option, trait.name, trait.subject, trait.text, trait.default, level, source
        )
        if self._has_formulas or trait.given_by:
            return _shared(self._with_formulas(line, state, trait))
        return line

    def _new_plain_line(
        self,
        option: TraitOption | None,
        name: str,
        subject: str,
        text: str,
        default: int,
        level: int,
        source: str,
    ) -> TraitLine:
        return TraitLine(
            name=name,
            subject=subject,
            level=level,
            level_name=self.section.ladder.name(level),
            default=default,
            modifier=level,
            group=(option and option.group) or "",
            text=text,
            source=source,
            based_on=(option and option.based_on) or "",
            default_formula=self.section.default_formula(option),
        )

    def _with_formulas(self, line: TraitLine, state: CharacterState, trait: Trait) -> TraitLine:
        section, at_level = self.section, state.knowing(level=line.level)
        return line._replace(
            default=section.default_for(trait.option, state) if trait.given_by else trait.default,
            modifier=section.modifier_of(trait.option, line.level, state),
            given=trait.default if trait.given_by else None,
            dots=section.dots(state),
            cells=tuple(format_number(each.value(at_level)) for each in section.columns.values()),
        )


@lru_cache(_LINES_KEPT)
def _shared(line: TraitLine) -> TraitLine:
    """Returns an equal line that was seen before, so that a large batch keeps only one."""
    return line


def blank_line(line: TraitLine, state: CharacterState) -> TraitLine:
    """The line with all the numbers that it takes to work the level out by pencil."""
    bonuses = (f"{source} {signed(amount)}" for source, amount in state.bonuses(line.name))
    default = state.game.formulas.with_numbers(line.default_formula)
    return line._replace(source=", ".join(bonuses), default_formula=default)


def in_play(state: CharacterState, trait: Trait) -> tuple[int, str]:
    """The level that counts in play, and where it comes from if not from the trait alone."""
    if not trait.option or not (trait.name in state.covers or trait.name in state.granted.bonuses):
        return trait.level, ""
    level, sources = trait.level, []
    cover = state.covers.get(trait.name)
    if cover and cover.level > level:
        level = cover.level
        sources.append(cover.label)
    for label, amount in state.bonuses(trait.name):
        level = trait.section.ladder.above(level, amount)
        sources.append(label)
    return level, ", ".join(sources)
