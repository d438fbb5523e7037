"""Unlike dice, of which the highest counts."""

from collections import Counter
from itertools import product

import pytest

from sheetgen.model.problems import InputError
from sheetgen.model.text import Text
from sheetgen.rules.dice.expression import fixed_throw


def test_odds_and_rolls_are_those_of_every_throw():
    dice, sizes = fixed_throw(Text("d8 or d6 or d4 + 1")), (8, 6, 4)
    throws = list(product(*(range(1, sides + 1) for sides in sizes)))
    assert dice.counts() == Counter(max(throw) + 1 for throw in throws)
    for throw in throws:
        draws = ((face - 0.5) / sides for face, sides in zip(throw, sizes, strict=True))
        assert dice.roll(draws.__next__) == max(throw) + 1


@pytest.mark.parametrize("typed", ["d8 or d0", "d8 or d99999"])
def test_each_die_keeps_to_the_limit(typed):
    with pytest.raises(InputError, match="a die has from 1 side"):
        fixed_throw(Text(typed))
