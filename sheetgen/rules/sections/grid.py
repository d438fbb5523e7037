"""Short names in columns, each after its boxes: how stages and a list's options may print."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetgen.model.keys import keyed
from sheetgen.rules.sections.view import Tick, View

#: In letters: the width of a box, and the space after a name.
_BOX, _SPACE = 3.6, 1


class Pick(NamedTuple):
    """One thing in a grid or a menu."""

    label: str
    ticks: Sequence[Tick]
    #: Whether the character has it, and whether a filled mark says so.
    chosen: bool = False
    filled: bool = False
    aside: str = ""
    #: What the player typed, and what the ruleset says.
    text: str = ""
    rule: str = ""
    roll: int | None = None
    #: The boxes that stand after its name.
    uses: Sequence[Tick] = ()


@keyed
class GridView(View):
    template: str = "grid"
    picks: Sequence[Pick]
    #: About how many letters fit across it.
    room: int

    @property
    def most_boxes(self) -> int:
        """The most that stand before any one name."""
        return max([1, *(len(pick.ticks) + pick.filled for pick in self.picks)])

    @property
    def columns(self) -> int:
        """As many as keep each name on one line."""
        letters = max(
            (len(each.label) + len(each.aside + each.text + each.rule) / 2 for each in self.picks),
            default=0,
        )
        fitting = int(self.room / (letters + _BOX * self.most_boxes + _SPACE))
        return max(1, min(fitting, len(self.picks)))
