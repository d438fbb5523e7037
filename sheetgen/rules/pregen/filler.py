"""What a kind of section does to fill itself in for a random character."""

from typing import Generic, TypeVar

from sheetgen.model.problems import InputError, input_error
from sheetgen.rules.pregen.draft import CharacterDraft, Choice
from sheetgen.rules.pregen.tables import PregenTables
from sheetgen.rules.sections.base import Section
from sheetgen.rules.state import CharacterState

SectionT = TypeVar("SectionT", bound=Section, covariant=True)


class Filler(Generic[SectionT]):
    """How pregen fills one section. This one only rolls for it, where the tables say so."""

    #: A comment for the section's line in the file.
    remark = ""

    def __init__(self, section: SectionT, tables: PregenTables) -> None:
        self.section, self.tables = section, tables
        self.game, self.chance = tables.game, tables.chance
        #: Whether its rules depend on the other choices. If not, no time goes into following them.
        self.is_conditional = tables.has_grants

    def fill(self, draft: CharacterDraft) -> list[Choice]:
        """Choices that keep the section's starting rules. The draft holds the earlier sections."""
        rolls = self.tables.rolls.of(draft.role, self.section.name)
        if not rolls or self.section.name in draft.base.typed:
            return []
        text = ", ".join(filter(None, (roll.draw(draft).text for roll in rolls)))
        return [self.tables.choice(self.section, text, [text])] if text else []

    def fill_last(self, draft: CharacterDraft) -> list[Choice]:
        """Asked once every section has had its turn, if `fill` chose nothing."""
        return []

    def could_be_better(self, draft: CharacterDraft) -> bool:
        """Whether it has a placeholder that other choices of the character might have spared."""
        return False

    def affects(self, name: str) -> bool:
        """Whether `vary` can change the value of this name in a formula."""
        return False

    def vary(self, draft: CharacterDraft, name: str) -> list[Choice]:
        """The draft's choices with one random change to that name, for the sake of `checks`."""
        return self.fill(draft)

    def breaks_no_check(self, before: CharacterState, after: CharacterState) -> bool:
        """Whether each of the ruleset's checks that held before a change still holds."""
        rules = [check.rule for check in self.game.rules.checks.values()]
        return all(rule.holds(after.number) or not rule.holds(before.number) for rule in rules)

    def cannot_finish(self, reason: str) -> InputError:
        """The error for a section that cannot be filled, for the caller to raise."""
        name = self.section.name
        return input_error(name.place, f"pregen cannot finish {name}: {reason}")
