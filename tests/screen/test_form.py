"""The form in a browser."""

import pytest
from playwright.sync_api import expect

from sheetgen.load.games import Games
from tests.browser_support import assert_accessible
from tests.editing.form_host import open_form, text_in
from tests.support import ROOT

GAMES = Games()
FUGU = GAMES.load(ROOT / "content" / "fugu")
NARROW = {"viewport": {"width": 320, "height": 640}}


def level(page, trait, name):
    return page.get_by_role("radiogroup", name=trait).get_by_label(name)


def test_taps_wait_their_turn_and_can_be_undone(tab):
    page = open_form(tab(), FUGU, "name: Ada\r\n")
    page.evaluate("() => { gate = new Promise(open => window.release = open); }")
    level(page, "Will", "Great").click()
    level(page, "Lore", "Great").click()
    page.get_by_label("Player", exact=True).press_sequentially("Kim L")
    page.evaluate("release()")
    full = "name: Ada\r\nskills: {Will: Great, Lore: Great}\r\nplayer: Kim L\r\n"
    assert text_in(page) == page.evaluate("texts.at(-1)") == full
    expect(page.get_by_text("Great 2 of 1")).to_be_visible()
    expect(page.get_by_label("Player", exact=True)).to_be_focused()
    page.get_by_role("button", name="Undo").click(click_count=2)
    assert text_in(page) == "name: Ada\r\nskills: {Will: Great}\r\n"
    expect(level(page, "Lore", "Mediocre")).to_be_checked()
    expect(page.get_by_label("Player", exact=True)).to_have_value("")
    page.get_by_role("button", name="Redo").click(click_count=2)
    assert text_in(page) == full


def test_the_keyboard_alone_will_do(tab):
    page = open_form(tab(), FUGU, "name: Ada\n")
    level(page, "Agility", "Mediocre").focus()
    for key in ("ArrowRight", "ArrowRight", "Tab", "ArrowRight"):
        page.keyboard.press(key)
        text_in(page)
    page.get_by_label("Gifts: Add your own").focus()
    page.keyboard.type("Lucky\n")
    text_in(page)
    gift = page.get_by_role("group", name="Lucky")
    gift.get_by_label("Name", exact=True).focus()
    page.keyboard.type("Very ")
    for key in ("Tab", "Tab", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("wins ")
    text_in(page)
    page.keyboard.type("bets")
    skills = "skills: {Agility: Good, Fight: Fair}"
    assert text_in(page) == f"name: Ada\n{skills}\ngifts:\n  - Very Lucky: wins bets\n"


def test_a_tap_that_does_not_get_through_is_kept(tab):
    page = open_form(tab(), FUGU, "name: Ada\n")
    page.evaluate("() => { gate = {then: (_, fail) => fail(new Error('away'))}; }")
    level(page, "Will", "Good").click()
    expect(page.get_by_text("That did not get through")).to_be_visible()
    page.evaluate("gate = null")
    page.get_by_role("button", name="Try again").click()
    assert text_in(page) == "name: Ada\nskills: {Will: Good}\n"


def test_it_can_be_edited_as_text(tab):
    page = open_form(tab(), FUGU, "name: [Ada\r\n")
    page.get_by_role("textbox").fill("name: Bo\n")
    assert text_in(page) == "name: Bo\r\n"
    page.get_by_role("button", name="Back to the form").click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Bo")


@pytest.mark.parametrize("folder", sorted(ROOT.glob("content/*/")), ids=lambda path: path.name)
def test_every_game_fits_a_phone_and_axe_finds_nothing_serious(tab, folder):
    path = max(folder.glob("characters/*.yaml"), key=lambda path: path.stat().st_size)
    page = open_form(tab(NARROW), GAMES.load(folder), path.read_text("utf-8"), path)
    assert_accessible(page)
