"""What waits for the log stays with its character, and never replaces an award unseen."""

from pathlib import Path

from sheetgen.editing.splice import data_in
from tests.browser_support import expect
from tests.screen.test_editor import choose, press
from tests.serve_support import serving
from tests.support import shown, write

RULES = "name: Tiny\ndice: 4dF\ntracks: {Luck: 3}\nadvancement: {currency: XP, award: 1}\n"


def test_a_copy_has_no_marks_and_the_log_says_whose_award_differs(tab):
    write("tiny/ruleset.yaml", RULES)
    ada = write("tiny/characters/ada.yaml", "name: Ada\nnow: {Luck: 2}\nearned: 1\nspent: 1\n")
    with serving("tiny") as server:
        page = tab()
        page.goto(server.url)
        expect(page.get_by_label("Name", exact=True)).to_have_value("Ada")
        choose(page, "Copy…")
        page.keyboard.type("Bo\n")
        expect(page.locator("h1")).to_have_text("Bo")
        assert Path("tiny/characters/bo.yaml").read_text("utf-8") == "name: Bo\n"

        page.get_by_role("link", name="Log of play").click()
        press(page, "Log an evening…")
        remark = page.get_by_text("Ada gets 1 XP in place of")
        expect(remark).to_be_hidden()
        page.get_by_label("XP for each who was there").fill("2")
        expect(remark).to_be_visible()
        expect(remark).to_contain_text("the evening’s 2")
        press(page, "Use the evening’s")
        expect(remark).to_be_hidden()
        press(page, "Log the evening")
        expect(page.locator(".evenings h2")).to_have_text("Evening 1")
    assert shown(ada)[0]["unspent"] == 1


def test_changing_an_evening_keeps_what_was_earned_on_a_track(tab):
    write("dusk/ruleset.yaml", "name: Dusk\nextends: forged\n")
    write("dusk/characters/ada.yaml", "name: Ada\n")
    log = write("dusk/sessions.yaml", "- characters: {Ada: {earned: {prowess xp: 2}}}\n")
    with serving("dusk") as server:
        page = tab()
        page.goto(server.url)
        page.get_by_role("link", name="Log of play").click()
        press(page, "Change evening 1")
        expect(page.get_by_label("Prowess XP earned")).to_have_value("2")
        page.get_by_label("Title").fill("Fog")
        page.get_by_label("Insight XP earned").fill("1")
        press(page, "Change the evening")
        expect(page.locator(".evenings h2")).to_have_text("1. Fog")
    earned = data_in(log.read_text("utf-8"))[0][0]["characters"]["Ada"]["earned"]
    assert {key.lower(): n for key, n in earned.items()} == {"prowess xp": "2", "insight xp": "1"}
