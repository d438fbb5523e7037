"""No point of the currency counts twice, or comes back by itself."""

import pytest

from tests.screen.play_support import box, built, opened, press, ticks
from tests.screen.test_play_now import MINA, handed_back, rebuilt, store, totals

ADA = "game: fugu\nname: Ada\nveteran: yes\nunspent: 3\n"


def step(page, name, sign):
    phrase = "one more" if sign == "+" else "one fewer"
    page.get_by_role("button", name=f"{name}: {phrase}").first.click()


@pytest.mark.parametrize(
    ("start", "name", "signs"),
    [(ADA, "XP", "+-"), (ADA, "XP", "--+"), (MINA, "Fudge Points", "+--+")],
)
def test_an_award_that_is_tapped_and_spent_counts_once(tab, start, name, signs):
    page = tab()
    page.clock.install()
    opened(page, built(start))
    for sign in signs:
        step(page, name, sign)
        page.clock.fast_forward(7000)
    total, lines = totals(page, name), handed_back(page)
    assert lines == f"now: {{}}\nearned: {signs.count('+')}\nspent: {signs.count('-')}\n"
    rebuilt(page, start + lines)
    assert (totals(page, name), handed_back(page)) == (total, lines)
    rebuilt(page, start + "sessions:\n- " + lines.replace("\n", "\n  "))
    assert (totals(page, name), handed_back(page)) == (total, "now: {}\n")


def test_a_slip_that_is_taken_back_at_once_or_later_hands_back_nothing(tab):
    page = tab()
    page.clock.install(time=0)
    opened(page, built(ADA))
    page.clock.pause_at(3600)
    for sign in "+--+++--":
        step(page, "XP", sign)
    assert handed_back(page) == "now: {}\n"
    step(page, "XP", "-")
    page.clock.fast_forward(7000)
    step(page, "XP", "+")
    step(page, "XP", "-")
    assert handed_back(page) == "now: {}\nspent: 1\n"
    page.clock.fast_forward(7000)
    step(page, "XP", "+")
    page.get_by_text("Hand back to the GM").click()
    press(page, "That was a slip")
    assert handed_back(page) == "now: {}\n"


def test_the_log_outweighs_a_tick_of_the_last_release(tab):
    page = opened(tab(), built(MINA + "sessions: [{spent: 1}]"))
    store(page, {"version": 1, "ticks": {"Fudge Points": ["Fudge Points/1"]}})
    assert totals(page, "Fudge Points") == {"2 to spend"}
    press(page, "Undo")
    page.reload()
    assert totals(page, "Fudge Points") == {"1 to spend"}


def test_clearing_the_ticks_refunds_nothing(tab):
    page = opened(tab(), built(MINA))
    step(page, "Fudge Points", "-")
    box(page, "Wounds/Hurt/Lethal").click()
    page.locator("#reset-ticks").click()
    assert (totals(page, "Fudge Points"), ticks(page)) == ({"2 to spend"}, ["Fudge Points/1"])


def test_the_lines_open_clear_of_the_tray(tab):
    page = opened(tab(), built(MINA))
    page.set_viewport_size({"width": 390, "height": 800})
    page.get_by_text("Hand back to the GM").click()
    page.wait_for_function(
        """() => document.querySelector("#hand-back pre").getBoundingClientRect().bottom
          < document.querySelector("#tray").getBoundingClientRect().top"""
    )
