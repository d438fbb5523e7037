"""An entry that is lost takes its marks with it."""

import pytest

from tests.support import sheet_of

PACKED = "game: cairn\nname: Wick\ninventory: [Rations, Torch, Torch]\nsessions: "
LOSE = "lose: {Inventory: [Rations, Torch]}"


def inventory_after(*sessions):
    log = ", ".join(f"{{{session}}}" for session in sessions)
    return sheet_of(f"{PACKED}[{log}]").now["Inventory"]


def test_a_new_entry_has_none_of_the_marks_of_a_lost_one():
    used_up = "now: {Inventory: {Rations: 3, Torch: 4}}"
    after = inventory_after(used_up, LOSE, "gain: {Inventory: [Rations]}")
    assert after.ticks == ("Torch/1",)
    # A player's sheet starts afresh only from a new stamp.
    assert after.stamp != inventory_after(used_up).stamp


@pytest.mark.parametrize(
    ("marks", "left"),
    [
        ("[Rations/1, Torch/1, Torch/2, Torch/3]", ()),
        ("[Torch/1, Torch/2, Torch/3]", ()),
        ("[Torch/2, Torch/4, Torch/5, Torch/6]", ("Torch/2",)),
        ("{Rations: 3}", ()),
        ("{Torch: 4}", ("Torch/1",)),
        ("{Torch: 2}", ("Torch/1", "Torch/2")),
    ],
)
def test_marks_and_losses_of_one_evening(marks, left):
    assert inventory_after(f"now: {{Inventory: {marks}}}, {LOSE}").ticks == left
