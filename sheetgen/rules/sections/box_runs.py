"""The view of boxes in runs, for a track and for the currency."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetgen.model.keys import keyed
from sheetgen.rules.sections.track import TrackBox
from sheetgen.rules.sections.view import View

#: More boxes than this stand in fives.
_FEW_BOXES = 8


class BoxRun(NamedTuple):
    """Boxes that stand together, with the state that holds once one of them is crossed off."""

    label: str
    #: Each with the number that prints inside it.
    boxes: list[tuple[str, TrackBox]]


@keyed
class BoxesView(View):
    template: str = "boxes"
    runs: list[BoxRun]
    full: TrackBox
    #: The states that have an effect, each with it.
    states: Sequence[tuple[str, str]] = ()


def in_fives(label: str, boxes: list[tuple[str, TrackBox]]) -> list[BoxRun]:
    """Splits many boxes into runs of five, and leaves a few as one run."""
    size = 5 if len(boxes) > _FEW_BOXES else _FEW_BOXES
    return [BoxRun(label, boxes[start : start + size]) for start in range(0, len(boxes), size)]
