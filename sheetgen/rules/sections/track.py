"""What the kinds under `tracks` share. Templates see one shape of result for all of them."""

from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, get_args

from sheetgen.model import limits
from sheetgen.model.keys import keyed
from sheetgen.model.problems import Place, Problems, input_error
from sheetgen.model.text import Names, Number, Text, signed
from sheetgen.rules.sections.base import Section
from sheetgen.rules.sections.derived import Derived, Figure
from sheetgen.rules.sections.view import Form
from sheetgen.rules.state import CharacterState

if TYPE_CHECKING:
    from sheetgen.rules.starter import CharacterDefinitions, SectionSchema


class TrackBox(NamedTuple):
    """`left` remain once this box is crossed off, and `state` then holds."""

    left: int
    state: str = ""
    penalty: int = 0


class StageLine(NamedTuple):
    name: str
    effect: str
    penalty: int
    cells: tuple[int, ...]
    instead: str

    @property
    def meaning(self) -> str:
        """Its effect, or else its penalty, which would otherwise count on screen alone."""
        return self.effect or (signed(self.penalty) if self.penalty else "")


class WrittenLine(NamedTuple):
    name: str
    worth: int | None


class TrackLine(NamedTuple):
    #: None unless it has boxes.
    size: Figure | None = None
    boxes: tuple[TrackBox, ...] = ()
    #: The state with no box crossed off.
    full: TrackBox = TrackBox(0)
    stages: tuple[StageLine, ...] = ()
    lines: tuple[WrittenLine, ...] = ()
    #: On the blank sheet: a character may have any number of boxes.
    open_ended: bool = False


@keyed
class Track(Section):
    """Something that is marked in play."""

    HEADING: ClassVar = "tracks"
    NOUN: ClassVar = "track"
    FORM: ClassVar[Form] = "marks"

    @property
    def steps(self) -> Names[Any]:
        """Its named parts: states, stages or lines."""
        return Names()

    def check_style(self, style: str, problems: Problems) -> None:
        """A track is read with the styles of every kind, so it may have another kind's."""
        styles = get_args(self.__dataclass_fields__["style"].type)
        if style not in styles:
            cause = f"a track of {self.KEY} cannot have the style {style}"
            problems.error(self.name.place, f"{cause}; choose from {', '.join(styles)}")

    def check_size(self, state: CharacterState, size: int) -> None:
        """Refuses more boxes or lines than the limit."""
        check_count(self.name, size, limits.BOXES, "boxes in a track", state.place_of(self.name))


@keyed
class CountedTrack(Track, Derived):
    """A track whose size is a formula's number, and never below 0."""

    def number(self, state: CharacterState, name: Text) -> Number:
        return max(0, super().number(state, name))

    def schema(self, parts: "CharacterDefinitions") -> "SectionSchema":
        return parts.override(parts.number, self.base_formula())


def check_clock(name: str, segments: int, place: Place) -> None:
    """Refuses a clock of more segments than the limit."""
    check_count(name, segments, limits.SEGMENTS, "segments in a clock", place)


def check_count(name: str, count: int, limit: int, unit: str, place: Place) -> None:
    """Refuses a number of things to draw that is past its limit."""
    if count > limit:
        raise input_error(place, f"{name} comes to {count:,}, past the limit of {limit} {unit}")
