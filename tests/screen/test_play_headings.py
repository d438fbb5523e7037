"""A value in a heading rolls when it is tapped."""

from tests.content.test_forged import ODALYS
from tests.screen.play_support import built, opened, roll


def test_an_attribute_rolls_to_resist_and_an_action_to_act(tab):
    page = opened(tab(), built(ODALYS))
    for what, faces, total in [
        ("Prowess", [4, 1], "4 Take 2 stress"),
        ("Prowess", [6, 6], "6 Clear 1 stress"),
        ("Skirmish", [6, 6], "6 Critical"),
        ("Study", [6, 3], "3 Bad"),
        ("Study", [6, 6], "6 Success"),
    ]:
        assert roll(page, what, faces, low=1, sides=6) == total
