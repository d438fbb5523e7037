from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from sheetgen.model.text import Text
from sheetgen.rules.dice.notation import Dice
from sheetgen.rules.dice.odds import at_least, compared, percent, totals
from tests.rulesets import game_of


def way_of(keys):
    return game_of(f"name: Test\ndice: {keys}").rules.dice.way


def dice(text):
    return Dice.parse(Text(text))


@pytest.mark.parametrize(
    ("roll", "advantage", "counts"),
    [
        ("4dF", 0, [1, 4, 10, 16, 19, 16, 10, 4, 1]),
        ("4dF", 1, [1, 5, 15, 30, 46, 55, 50, 30, 11]),
        ("4dF", -1, [11, 30, 50, 55, 46, 30, 15, 5, 1]),
        ("4dF", 2, [1, 6, 21, 50, 97, 156, 185, 140, 73]),
        ("2dF", 0, [1, 2, 3, 2, 1]),
    ],
)
def test_published_counts(roll, advantage, counts):
    assert list(totals(dice(roll), advantage).values()) == counts


@pytest.mark.parametrize("roll", ["4dF", "1dF", "3d4", "2d6", "d8"])
@pytest.mark.parametrize("advantage", [-3, -1, 0, 1, 2, 3])
def test_totals_agree_with_brute_force(roll, advantage):
    handful = dice(roll)
    throws = product(handful.faces, repeat=handful.number + abs(advantage))
    expected = Counter(
        sum(sorted(throw, reverse=advantage > 0)[: handful.number]) for throw in throws
    )
    assert totals(handful, advantage) == expected


@pytest.mark.parametrize("roll", ["2dF", "4dF", "d6"])
@pytest.mark.parametrize("lead", [-2, 0, 1, 9])
def test_opposed_rolls_agree_with_brute_force(roll, lead):
    handful = dice(roll)
    sums = [sum(throw) for throw in product(handful.faces, repeat=handful.number)]
    gaps = [mine + lead - theirs for mine in sums for theirs in sums]
    counts = (sum(gap > 0 for gap in gaps), gaps.count(0), sum(gap < 0 for gap in gaps))
    assert compared(totals(handful), totals(handful), lead) == tuple(
        Fraction(count, len(gaps)) for count in counts
    )


def test_equal_opposed_levels():
    counts = totals(dice("2dF"))
    assert [chance * 81 for chance in compared(counts, counts)] == [31, 19, 31]


def test_chance_to_reach_each_level():
    chances = [percent(at_least(totals(dice("4dF")), target), 2) for target in range(5, -5, -1)]
    assert chances == [
        "0%",
        "1.23%",
        "6.17%",
        "18.52%",
        "38.27%",
        "61.73%",
        "81.48%",
        "93.83%",
        "98.77%",
        "100%",
    ]


def test_a_flat_advantage_shifts_the_result():
    way = way_of("{roll: 2dF, advantage: add one}")
    assert way.results(0, 2) == {0: 1, 1: 2, 2: 3, 3: 2, 4: 1}


def test_an_uncertain_thing_is_never_0_or_100():
    assert [percent(Fraction(n, 1000)) for n in (1, 5, 999)] == ["<1%", "1%", ">99%"]


@pytest.mark.parametrize("extra", [-30, 30])
def test_the_most_dice_with_the_most_advantage_count_every_throw(extra):
    assert sum(totals(dice("30d20"), extra).values()) == 20**60


def test_a_game_without_dice_still_ranks_and_prints_its_levels():
    way = way_of("")
    assert way.merit(2) > way.merit(1)
    assert (way.rating(2), way.ladder_chance(2)) == ("+2", "")
    assert way.for_browser()["dice"] is None


def test_a_ladder_shows_chances_only_for_dice_that_roll_its_levels():
    assert way_of("4dF").ladder_chance(1) == "38%"
    assert way_of("2d6").ladder_chance(1) == ""
