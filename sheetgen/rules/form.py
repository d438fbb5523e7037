"""What a kind of section does for the form: it says what to show, and how a change is typed.

A kind sees only plain data. `editing/` finds the smallest edit of the text that gives it.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar

from sheetgen.model.nodes import Data, Node, as_free_text
from sheetgen.model.problems import Place, Severity
from sheetgen.model.text import Text, fold
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.game import Game
from sheetgen.rules.sections.base import Area, Section
from sheetgen.rules.sections.derived import SET_BY_HAND, Derived
from sheetgen.rules.sections.view import Item, View, ViewContext
from sheetgen.rules.state import CharacterState

Kind = TypeVar("Kind", bound=Section, covariant=True)


class FormChange(NamedTuple):
    """One tap, or one text typed. It names things, so it stays right while others wait."""

    #: A section, or another key of a character's file.
    key: str
    #: What is done, such as `level` or `remove`. Each kind has its own.
    action: str = ""
    #: The trait or the entry; how many before it have that name; and its column or the like.
    name: str = ""
    namesakes: int = 0
    detail: str = ""
    value: str = ""


class Remedy(NamedTuple):
    """A button that puts a problem right."""

    label: str
    change: FormChange


class Remark(NamedTuple):
    """A problem in a player's words."""

    severity: Severity
    text: str
    remedies: Sequence[Remedy] = ()


class Offer(NamedTuple):
    """Something to pick."""

    #: As it is typed, and as it reads.
    value: str
    label: str
    about: str = ""
    #: Whether the rules let this character have it. It can be picked all the same.
    is_allowed: bool = True


class MarkInput(NamedTuple):
    """Something that is marked in play."""

    control: Literal["number", "tick", "text"]
    #: As `now` names it. The one number of a section has no name.
    name: str
    label: str
    value: str
    most: int | None = None


@dataclass
class FormContext:
    """What one section's part of the form is made from."""

    #: The character before its first session, which is what its file says.
    start: CharacterState
    #: The character now. It has no sheet if a mistake keeps it from being worked out.
    played: CharacterState
    sheet: ComputedCharacter | None
    #: What the file has under the section's name.
    typed: Node
    #: The names of what the user has unfolded in this section.
    opened: Collection[str]
    #: The section's problems. What no row takes is shown under its heading.
    remarks: list[tuple[Place, Remark]]

    @property
    def game(self) -> Game:
        """The rules of the character's kind of sheet."""
        return self.start.game

    def view_of(self, section: Section) -> View | None:
        """What the sheet prints of a section, if that can be worked out."""
        return ViewContext(self.game, self.sheet).view_of(section) if self.sheet else None

    def take_remarks(self, place: Place, name: str) -> list[Remark]:
        """Takes out the remarks that are about the thing of this name, typed at this place."""
        own = [
            (at, remark)
            for at, remark in self.remarks
            if at.line == place.line and at >= place and fold(name)[:50] in fold(remark.text)
        ]
        self.remarks = [pair for pair in self.remarks if pair not in own]
        return [remark for _, remark in own]


class FigureBody(NamedTuple):
    items: Sequence[Item]
    #: What the file sets it to. None, if no character types it.
    typed: str | None
    #: Whether what is typed overrules a formula.
    is_worked_out: bool


class SectionForm(Generic[Kind]):
    """Suits any kind: it shows what the sheet prints, and takes one text in its place."""

    #: Its template is form/<TEMPLATE>.html, which gets what `body` returns.
    TEMPLATE: ClassVar[str] = "figure"
    #: The word that a run of such sections stands under. With none, each has its own heading.
    GROUP: ClassVar[str] = "form values"

    def __init__(self, section: Kind) -> None:
        self.section = section

    def body(self, context: FormContext) -> object | None:
        """Plain data, whose `repr` covers all that the template shows. None leaves it out."""
        section, view = self.section, context.view_of(self.section)
        is_typed = type(section).read is not Section.read
        is_own = isinstance(section, Derived) and section.own
        # A track of no boxes prints nothing until a character types how many it has.
        is_asked_for = is_own or (is_typed and section.formulas() == ["0"] and not section.needs)
        is_hidden = section.placement().area is Area.NOWHERE
        if not (view or context.typed) and (is_hidden or (context.sheet and not is_asked_for)):
            return None
        items = [item for item in view.items if item.name == section.name] if view else []
        is_worked_out = bool(section.formulas()) or any(item.working for item in items)
        if is_own or (is_asked_for and not view):
            items, is_worked_out = [item._replace(working="") for item in items], False
        # The form says so beside the control, in the game's own words.
        items = [item._replace(working=item.working.removeprefix(SET_BY_HAND)) for item in items]
        return FigureBody(
            items=[item._replace(ticks=(), dice=None) for item in items],
            typed=as_free_text(context.typed) if is_typed else None,
            is_worked_out=is_worked_out,
        )

    def changed(self, game: Game, typed: Node, change: FormChange) -> Data:
        """What is to stand under the section's name. None is nothing, here and further in."""
        return change.value or None

    def joined(self, game: Game, typed: Node, more: Data) -> Data:
        """The same, once what `fill_in` has chosen for it is added."""
        return more

    def marks(self, context: FormContext) -> list[MarkInput]:
        """What may be marked now, for a section that has a `now_form`."""
        form, view = self.section.now_form(), context.view_of(self.section)
        if not form or not view:
            return []
        word, marks = context.game.word, []
        for item in view.items:
            if item.tally:
                marks.append(MarkInput("number", "", word("form now"), str(item.tally.points)))
            elif item.blank:
                marks.append(MarkInput("text", item.blank, item.blank, item.written))
            elif form.shape == "list":
                for tick in item.ticks:
                    name = form.names.get(tick.key, tick.key)
                    marks.append(MarkInput("tick", name, name, "1" if tick.ticked else ""))
            elif item.ticks:
                size, crossed = len(item.ticks), sum(tick.ticked for tick in item.ticks)
                number = crossed if form.shape == "marked" else size - crossed
                marks.append(MarkInput("number", "", word(f"form {form.shape}"), str(number), size))
        return marks

    def now_data(self, marks: dict[str, str]) -> Data:
        """How these values of its `marks` are typed under `now`."""
        if "" in marks:
            return marks[""] or None
        form = self.section.now_form()
        if form and form.shape == "list":
            return [name for name, value in marks.items() if value]
        return {name: value or None for name, value in marks.items()}


def offer_of(option_name: Text, about: str, section: Section, state: CharacterState) -> Offer:
    """One of a section's options, as this character is offered it."""
    is_allowed = state.allows(section.name, section.choosable()[option_name])
    return Offer(option_name, option_name, about, is_allowed)
