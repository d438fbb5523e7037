"""The keys by which an option says who may take it, and what it grants."""

from dataclasses import field
from typing import Annotated, Any, ClassVar, TypeVar, cast

from sheetgen.model.formula import Condition
from sheetgen.model.keys import DERIVED, WHOLE, Reference, keyed
from sheetgen.model.scale import Amount, Prose
from sheetgen.model.text import Names, Text, fold

#: Under `allows`, this stands for every option of the section.
EVERYTHING = "all"


@keyed
class Grants:
    HELP: ClassVar = {
        "adds": "What it adds to values, tracks, traits, or the budget of a section.",
        "gives": "For each section: entries, starting levels or a field's text, for nothing.",
        "allows": "For each section: the only options that may be picked, or all.",
    }

    adds: Annotated[Names[Amount], WHOLE, Reference] = field(default_factory=Names)
    gives: Annotated[Names[Annotated[Names[Prose], Reference]], Reference] = field(
        default_factory=Names
    )
    allows: Annotated[Names[tuple[Reference, ...]], Reference] = field(default_factory=Names)
    #: `gives` as a Character who has just that, and `allows` in the ruleset's spelling.
    given: Annotated[Any, DERIVED] = None
    allowed: Annotated[dict[str, set[str]], DERIVED] = field(default_factory=dict)


@keyed
class Option(Grants):
    """Something to pick: a field's choice, a trait or a list's entry."""

    SHORT: ClassVar = "text"
    HELP: ClassVar = {
        "also": "Other names that a character may type for it.",
        "needs": "A condition that a character must meet to pick it.",
        "when": "Conditions, each with what it grants besides while that holds.",
    }

    name: Text
    text: Prose | None = None
    also: tuple[Text, ...] = ()
    needs: Condition | None = None
    when: Annotated[Names[Grants], Condition] = field(default_factory=Names)
    #: Whether some `allows` names it, which keeps it from everybody else.
    is_reserved: Annotated[bool, DERIVED] = False

    @property
    def conditions(self) -> dict[Condition, Grants]:
        """`when`, whose keys are read as conditions."""
        return cast(dict[Condition, Grants], self.when)

    def bears_on(self, name: str) -> bool:
        """Whether picking it changes the value of this name in a formula."""
        return name == self.name or name in self.adds

    @property
    def grants_more(self) -> bool:
        """Whether it does more than add."""
        return bool(self.gives or self.allows or self.when)


AnyOption = TypeVar("AnyOption", bound=Option)


def option_called(options: Names[AnyOption], typed: str) -> AnyOption | None:
    """The option that has this as its name, or else under `also`."""
    if found := options.find(typed):
        return found
    aliased = (option for option in options.values() if option.also)
    return next((option for option in aliased if fold(typed) in map(fold, option.also)), None)
