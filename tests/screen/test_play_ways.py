"""The HTML sheet's dice, held against the exact odds."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from sheetgen.rules.dice.odds import exactly
from tests.rules.dice_support import EXPLODING, GAMES, chains, dice_thrown, read
from tests.rulesets import game_of
from tests.screen.play_support import built, faces, load_dice, opened, press, roll

#: Taps a trait once for each list of random numbers, all of which it must use up.
ROLL_EACH = """([name, advantage, throws]) => throws.map(next => {
  const steppers = document.querySelectorAll("#advantage button");
  if (advantage) steppers[advantage > 0 ? 1 : 0].click();
  // As any change of an option does, so that this is no double tap.
  document.querySelector("#tray").dispatchEvent(new Event("step"));
  Math.random = () => next.shift();
  document.querySelector(`[data-label="${name}"] button`).click();
  const [total, outcome] = document.querySelector("#result .total").children;
  return [Number(total.textContent.replace("−", "-")), outcome.textContent || null, next.length];
})"""


def sheet_of(page, keys, levels):
    names = {f"T{index}": level for index, level in enumerate(levels)}
    traits = f"traits: {{Stats: {{options: {list(names)}}}}}"
    rolling = game_of(f"name: Test\ndice: {{{keys}}}\n{traits}").rules.dice
    opened(page, built(f"name: Ada\nstats: {names}", "game/ada.yaml"))
    return rolling, names


@pytest.mark.parametrize("name", GAMES | EXPLODING)
def test_every_throw_reads_as_in_python(tab, name):
    page = tab()
    rolling, levels = sheet_of(page, *(GAMES | EXPLODING)[name])
    advantages = [0] if rolling.advantage == "none" else [-1, 0, 1]
    for (trait, level), advantage in product(levels.items(), advantages):
        sizes = dice_thrown(rolling, level, advantage)
        rolls = 1
        if rolling.explode:
            rolls = 10 if len(sizes) < 3 else 2
        # Runs that are cut short would go on in the browser.
        runs = [
            [run for run in chains(size, rolls) if rolls != 2 or run[-1] < size] for size in sizes
        ]
        throws = list(product(*runs))
        randoms = [
            [(face - 0.5) / size for size, run in zip(sizes, throw, strict=True) for face in run]
            for throw in throws
        ]
        seen = page.evaluate(ROLL_EACH, [trait, advantage, randoms])
        assert seen == [[*read(rolling, level, advantage, list(throw)), 0] for throw in throws]
        if not rolling.explode:
            outcomes = Counter(outcome for _, outcome, _ in seen)
            ranks = rolling.usual.ranks(level, advantage)
            for rank, outcome in enumerate(rolling.usual.ranked):
                assert Fraction(outcomes[outcome.name], len(seen)) == exactly(ranks, rank)


def total(page):
    return page.locator(".total").text_content().strip()


def test_a_modifier_changes_the_pool_on_show_and_keeps_what_has_fallen(tab):
    page = tab()
    sheet_of(page, GAMES["highest"][0], [2])
    assert roll(page, "T0 2d", [2, 4], low=1, sides=4) == "4 Success"
    assert faces(page) == ["2, not counted", "4"]
    load_dice(page, [4], low=1, sides=4)
    press(page, "Modifier: one more")
    assert page.locator(".critical").text_content() == "Critical"
    press(page, "Modifier: one fewer", 2)
    assert (total(page), faces(page)) == ("2 Bad", ["2"])
    press(page, "Modifier: one more", 2)
    assert faces(page) == ["2, not counted", "4", "4"]


def test_a_modifier_moves_the_target_of_a_roll_under(tab):
    page = tab()
    sheet_of(page, "roll: d20, test: under", [14])
    assert roll(page, "T0 14", [14], low=1, sides=20) == "14 Success"
    press(page, "Modifier: one fewer")
    assert total(page) == "14 Failure"


@pytest.mark.parametrize(("user", "second"), [("T0", "3 Partial"), ("Stats", "3 Ouch")])
def test_a_special_roll_has_its_own_outcomes(tab, user, second):
    page = tab()
    special = f"special rolls: {{Resist: {{used by: {user}, outcomes: {{Ouch: 1, Fine: 4}}}}}}"
    sheet_of(page, f"{GAMES['highest'][0]}, {special}", [1, 1])
    assert roll(page, "T0", [3], low=1, sides=4) == "3 Ouch"
    assert roll(page, "T1", [3], low=1, sides=4) == second
