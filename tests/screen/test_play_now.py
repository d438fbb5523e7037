"""The HTML sheet starts from `now`, counts points, and hands its state back."""

import json
import shutil
from pathlib import Path

import pytest

from tests.screen.play_support import box, built, field, notes, opened, press, ticks, typed
from tests.support import shown, write

MINA = "game: cabal\nname: Mina\nunspent: 3\n"
FAY = "game: fate-core\nname: Fay\n"


def totals(page, name):
    return set(page.locator(f'[data-counter="{name}"] output').all_text_contents())


def handed_back(page):
    return page.locator("#hand-back pre").text_content()


def rebuilt(page, text):
    built(text)
    page.reload()


def store(page, record):
    key = json.loads(page.locator("#rules").text_content())["key"]
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(record)])
    page.reload()


def test_a_spent_point_shows_everywhere_and_counts_once(tab):
    page = opened(tab(), built(MINA))
    page.get_by_role("button", name="Fudge Points: one fewer").first.click()
    box(page, "Wounds/Hurt/Lethal").click()
    assert totals(page, "Fudge Points") == {"2 to spend"}
    assert page.locator('[data-section="Fudge Points"] h2').text_content() == "Fudge Points 2"
    lines = handed_back(page)
    assert lines == "now:\n  Wounds: [Hurt (Lethal)]\nspent: 1\n"
    rebuilt(page, MINA + "notes: Something else")
    assert totals(page, "Fudge Points") == {"2 to spend"}
    rebuilt(page, MINA + lines)
    assert totals(page, "Fudge Points") == {"2 to spend"}
    assert (ticks(page), handed_back(page)) == (["Wounds/Hurt/Lethal"], lines)
    rebuilt(page, MINA + "sessions: [{spent: 1, earned: 1}]")
    assert (totals(page, "Fudge Points"), ticks(page)) == ({"3 to spend"}, [])


def test_newer_state_replaces_ticks_and_keeps_what_was_written(tab):
    first = FAY + "now: {Physical Stress: [2], Consequences: {Mild: Winded}}"
    page = opened(tab(), built(first))
    assert (ticks(page), typed(page)) == (["Physical Stress/2"], {"Mild": "Winded"})
    box(page, "Physical Stress/2").click()
    box(page, "Mental Stress/1").click()
    field(page, "Severe").fill("Lost an eye")
    notes(page).fill("Owes Bruno")
    rebuilt(page, first + "\nplayer: Kim")
    assert ticks(page) == ["Mental Stress/1"]
    rebuilt(page, FAY + "now: {Physical Stress: [1], Consequences: {Moderate: Limp}}")
    assert ticks(page) == ["Physical Stress/1", "Mental Stress/1"]
    assert sorted(typed(page).values()) == ["Limp", "Lost an eye", "Owes Bruno"]


def test_the_saved_file_is_read_as_it_is(tab):
    page = opened(tab(), built(FAY))
    text = 'No: "really", #1 {bad} \\ 腕'
    field(page, "Moderate").fill(text)
    press(page, "Fate points: one more", times=2)
    page.get_by_text("Hand back to the GM").click()
    with page.expect_download() as download:
        page.get_by_text("Save as a file").click()
    download.value.save_as(Path(download.value.suggested_filename).absolute())
    assert shown("ada.yaml")[0]["now"] == {"Fate points": 5, "Consequences": {"Moderate": text}}
    rebuilt(page, FAY)
    assert (totals(page, "Fate points"), typed(page)) == ({"5"}, {"Moderate": text})


def test_records_of_the_last_release_open_whole(tab):
    page = opened(tab(), built(FAY))
    store(page, {"version": 1, "notes": {"/Fate points": "1"}})
    assert (totals(page, "Fate points"), typed(page)) == ({"1"}, {})
    page = opened(tab(), built(FAY, "fay.yaml"))
    store(page, {"version": 1, "notes": {"/Fate points": "2, one owed"}})
    assert list(typed(page).values()) == ["2, one owed"]
    page = opened(tab(), built(MINA))
    store(page, {"version": 1, "ticks": {"Fudge Points": ["Fudge Points/1"]}})
    assert (totals(page, "Fudge Points"), ticks(page)) == ({"2 to spend"}, ["Fudge Points/1"])
    rebuilt(page, MINA + "sessions: [{spent: 1}]")
    assert (totals(page, "Fudge Points"), ticks(page)) == ({"2 to spend"}, [])


def test_counts_outlast_a_save_by_the_last_release(tab):
    page = opened(tab(), built(FAY + "now: {Physical Stress: [1]}"))
    press(page, "Fate points: one fewer")
    store(page, {"version": 1, "ticks": {"Physical Stress": ["Physical Stress/2"]}})
    assert (totals(page, "Fate points"), ticks(page)) == ({"2"}, ["Physical Stress/2"])


@pytest.mark.parametrize("game", ["half", "playbook", "d20"])
def test_every_style_hands_back_what_it_shows(tab, game):
    shutil.copytree(Path(__file__).parents[1] / "looks" / game, game)
    source = min(Path(game, "characters").glob("*.yaml"))
    page = opened(tab(), built(source.read_text("utf-8"), source))
    for each in page.locator(".box input").all()[::5]:
        each.dispatch_event("click")
    for each in page.locator("[data-now] textarea").all():
        each.fill("2")
    name = json.loads(page.locator("#rules").text_content())["character"]
    write(source.with_suffix(".now.yaml"), f"for: {json.dumps(name)}\n{handed_back(page)}")
    elsewhere = opened(tab(), built(source.read_text("utf-8"), source))
    assert handed_back(elsewhere) == handed_back(page)
    assert typed(elsewhere) == typed(page)
    assert len(handed_back(page).splitlines()) > 2


def test_a_track_that_grows_is_no_newer_state(tab):
    text = "game: fugu\nname: Ada\nnow: {HP: 4}\n"
    page = opened(tab(), built(text))
    box(page, "HP/3").click()
    rebuilt(page, text + "hp: 7")
    assert len(ticks(page)) == 3
