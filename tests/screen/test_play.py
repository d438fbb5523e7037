"""The HTML sheet's dice and its look, in Chromium."""

import re
import shutil
from pathlib import Path

import pytest

from sheetgen.load.games import Games
from tests.browser_support import DESKTOP, PHONE, expect
from tests.screen.play_support import (
    ADA,
    MINA,
    box,
    built,
    faces,
    field,
    load_dice,
    notes,
    opened,
    press,
    roll,
    state,
    ticks,
)
from tests.support import CASES, ROOT, ok, page_sizes, squeezed, text_of, write

# Rolling


def test_tapping_a_skill_shows_the_faces_the_total_and_its_name(tab):
    page = opened(tab(PHONE), built())
    load_dice(page, [1, 0, -1, 1])
    page.get_by_role("cell", name="Great").tap()
    assert page.locator(".total").text_content() == "+4 Superb"
    assert faces(page) == ["+1", "0", "−1", "+1"]
    assert page.locator(".working").text_content() == "Burglary +3 · 4dF +1"
    expect(page.locator(".total")).to_be_in_viewport()
    assert roll(page, "Dagger", [-1, 0, 0, 0]) == "−1 Poor"
    assert roll(page, "4dF", [1, 1, 0, 0]) == "+2 Good"


def test_a_weapons_name_and_its_skill_each_roll_once(tab):
    page = opened(tab(), built())
    row = page.locator(".entry-table tr", has_text="Dagger")
    row.locator("th").click()
    assert page.locator(".working").text_content().startswith("Dagger")
    row.locator("td[data-roll]").click()
    assert page.locator("#earlier li").count() == 1


def test_totals_have_the_names_that_the_scale_gives_between_and_beyond_its_rungs(tab):
    write(
        "gaps/ruleset.yaml",
        "name: Gaps\ndice: d20\nscales: {Ladder: {High: 14, Low: 4, Middle: 8}}",
    )
    page, ladder = (
        opened(tab(), built("name: Ada", "gaps/characters/ada.yaml")),
        Games().named("gaps").ladder,
    )
    for face in (1, 4, 5, 6, 7, 11, 14, 20):
        assert roll(page, "d20", [face], low=1, sides=20) == f"{face} {ladder.name(face)}"
    assert roll(opened(page, built()), "Burglary", [1, 1, 1, 1]) == "+7 Legendary +2"


def test_advantage_keeps_the_best_and_disadvantage_the_worst_for_one_roll(tab):
    page = opened(tab(), built())
    press(page, "Advantage: one more", 2)
    assert roll(page, "Fight", [-1, 1, 0, 1, -1, 0]) == "+2 Good"
    assert faces(page) == ["−1, not counted", "+1", "0", "+1", "−1, not counted", "0"]
    press(page, "Advantage: one fewer")
    assert page.locator("#advantage span").text_content() == "Disadvantage"
    assert roll(page, "Fight", [-1, 1, 0, 0, -1]) == "−2 Terrible"
    assert roll(page, "Agility", [1, 0, 0, 0]) == "+1 Fair"
    assert len(faces(page)) == 4


def test_grit_ticks_the_boxes_that_pay_for_it_and_cancels_disadvantage(tab):
    page = opened(tab(), built())
    press(page, "Grit: one more", 2)
    press(page, "Advantage: one fewer")
    assert ticks(page) == []
    assert roll(page, "Fight", [-1, 1, 1, 0, 0]) == "+2 Good"
    assert ticks(page) == ["Stamina/1", "Stamina/2"]
    press(page, "Grit: one more", 5)
    assert page.locator("#push0 output").text_content() == "3"
    press(page, "Grit: one fewer", 2)
    assert roll(page, "Fight", [0] * 5) == "−1 Poor"
    page.reload()
    assert state(page, "Stamina") == "Tired · 2 left"


def test_only_a_tracks_worst_penalty_counts_and_it_can_be_switched_off(tab):
    page = opened(tab(), built(MINA))
    for name in ("Hurt/Lethal", "Very Hurt/Subdual", "Incapacitated/Lethal"):
        box(page, f"Wounds/{name}").check()
    assert len(ticks(page)) == 3
    assert state(page, "Wounds") == "Incapacitated"
    assert roll(page, "Detective", [0] * 4) == "−1 Mediocre"
    page.get_by_label("Very Hurt −2").uncheck()
    assert roll(page, "Detective", [0] * 4) == "+1 Good"


def test_the_opposed_roll_uses_its_own_dice_where_the_game_has_them(tab):
    page = opened(tab(), built(MINA))
    page.get_by_label("Opposed, 2dF").check()
    assert roll(page, "Intelligence", [1, 1]) == "+2 Great"
    assert len(faces(page)) == 2
    assert page.locator("#advantage, #push0").count() == 0
    assert opened(page, built()).locator("#opposed").count() == 0


def test_a_d20_game_with_its_own_words_adds_modifiers_advantage_and_each_tracks_penalty(tab):
    ruleset = """
        name: Würfel
        dice: {roll: d20, advantage: add one}
        traits: {Werte: {default: 10, modifier: (level - 10) / 2, options: {Kraft: }}}
        tracks:
          Wunden: {stages: {Wund: {penalty: -2}}}
          Atem: {boxes: 2, states: {Frisch: 2, Matt: {left: 0, penalty: -1}}}
        words: {play roll: "Roll {what} jetzt", play advantage: Vorteil}
    """
    write("w/ruleset.yaml", ruleset)
    page = opened(tab(), built("name: Ada\nwerte: {Kraft: 16}", "w/characters/ada.yaml"))
    assert roll(page, "Kraft +3 jetzt", [20], low=1, sides=20) == "23"
    box(page, "Wunden/Wund/").check()
    box(page, "Atem/1").check()
    press(page, "Vorteil: one more")
    assert roll(page, "Kraft", [7], low=1, sides=20) == "8"
    assert (
        page.locator(".working").text_content()
        == "Kraft +3 · d20 7 · Vorteil +1 · Wund −2 · Matt −1"
    )


def test_a_game_without_dice_has_no_tray_and_ticks_numbered_boxes_one_by_one(tab):
    write("calm/ruleset.yaml", "name: Calm\ntracks: {Stress: {boxes: 3, numbered: yes}}")
    page = opened(tab(), built("name: Ada", "calm/characters/ada.yaml"))
    box(page, "Stress/2").check()
    page.reload()
    assert ticks(page) == ["Stress/2"]
    assert page.locator("#tray").count() == 0


def test_the_modifier_changes_the_roll_on_show_and_not_the_next(tab):
    page = opened(tab(), built())
    press(page, "Modifier: one fewer")
    assert roll(page, "Burglary", [0] * 4) == "+2 Good"
    press(page, "Modifier: one more", 3)
    assert page.locator(".total").text_content() == "+5 Legendary"
    assert page.locator(".working").text_content() == "Burglary +3 · 4dF 0 · Modifier +2"
    assert roll(page, "Fight", [0] * 4) == "0 Mediocre"
    assert page.locator("#earlier li").all_text_contents() == ["Burglary +5 Legendary"]


def test_a_switch_changes_the_roll_on_show_but_a_later_wound_does_not_and_arrives_on(tab):
    page = opened(tab(), built(MINA))
    box(page, "Wounds/Hurt/Lethal").check()
    assert roll(page, "Detective", [0] * 4) == "0 Fair"
    page.get_by_label("Hurt −1").uncheck()
    assert page.locator(".total").text_content() == "+1 Good"
    box(page, "Wounds/Very Hurt/Lethal").check()
    assert page.get_by_label("Very Hurt −2").is_checked()
    press(page, "Modifier: one more")
    assert page.locator(".total").text_content() == "+2 Great"
    assert roll(page, "Detective", [0] * 4) == "−1 Mediocre"


def test_a_double_tap_is_one_roll_and_the_last_few_can_be_seen(tab):
    page = opened(tab(), built())
    press(page, "Grit: one more", 2)
    # However busy the computer is, the second tap counts as soon after the first.
    page.evaluate("() => { Object.defineProperty(Event.prototype, 'timeStamp', {value: 0}) }")
    page.get_by_role("button", name="Roll Fight").dblclick()
    assert (len(faces(page)), ticks(page)) == (6, ["Stamina/1", "Stamina/2"])
    assert page.locator("#earlier li").count() == 0
    for skill in ("Burglary", "Agility", "Strength", "Will"):
        roll(page, skill, [0] * 4)
    earlier = ["Strength +1 Fair", "Agility 0 Mediocre", "Burglary +3 Great"]
    assert page.locator("#earlier li").all_text_contents() == earlier


def test_a_key_reaches_the_tray_from_any_skill_and_escape_returns(tab):
    page = opened(tab(PHONE), built())
    press(page, "Dice options")
    skill = page.get_by_role("button", name="Roll Burglary")
    skill.press("d")
    expect(page.locator("#advantage button").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(skill).to_be_focused()
    notes(page).press("d")
    assert notes(page).input_value() == "d"


def test_on_a_small_phone_the_tray_folds_away_and_still_shows_the_roll(tab):
    page = opened(tab(PHONE | {"viewport": {"width": 320, "height": 480}}), built())
    press(page, "Dice options")
    assert roll(page, "Burglary", [0] * 4) == "+3 Great"
    assert page.locator("#tray").bounding_box()["height"] < 480 * 0.18
    expect(page.locator(".total")).to_be_in_viewport(ratio=1)
    press(page, "Dice options")
    expect(page.locator("#modifier")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 480, "height": 320})
    page.reload()
    assert page.locator("#modifier").is_hidden()


# The page


@pytest.mark.parametrize("game", ["fugu", "cabal", "fate-core", "fate-accelerated"])
def test_a_sheet_sent_alone_fits_a_phone(tab, game):
    ok(
        "sheet",
        sorted((ROOT / "content" / game / "characters").glob("*.yaml"))[0],
        "--blank",
        game,
        "--format",
        "html",
    )
    shutil.rmtree("output/fonts")
    page, requests = tab(PHONE), []
    page.on("request", lambda request: requests.append(request.url))
    for sheet in Path("output").glob("*.html"):
        page.goto(sheet.absolute().as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
        targets = page.eval_on_selector_all(
            ".box, tr.rolls, .tile, .slot", "all => all.map(one => one.offsetHeight)"
        )
        assert min(targets) >= 44
        page.evaluate("scrollTo(0, 1e6)")
        expect(page.locator("#tray")).to_be_in_viewport(ratio=1)
        saving = page.locator("#saving").bounding_box()
        assert saving["y"] + saving["height"] <= page.locator("#tray").bounding_box()["y"] + 1
    assert all(url.startswith(("file:", "data:")) for url in requests)


def test_on_a_desktop_it_is_a_sheet_of_paper_with_the_tray_beside_it(tab):
    page = opened(tab(DESKTOP), built())
    sheet, tray = page.locator(".sheet").bounding_box(), page.locator("#tray").bounding_box()
    assert sheet["height"] / sheet["width"] == pytest.approx(297 / 210, abs=0.01)
    assert sheet["x"] + sheet["width"] < tray["x"] < DESKTOP["viewport"]["width"] - tray["width"]


@pytest.mark.parametrize(
    ("case", "paper", "width"), [("fugu", "letter", 215.9), ("cabal", "a4", 210)]
)
def test_it_prints_on_one_page_with_its_notes_and_without_its_controls(tab, case, paper, width):
    page = opened(
        tab(), built((CASES / f"{case}.yaml").read_text("utf-8"), "ada.yaml", "--paper", paper)
    )
    notes(page).fill("Owes Bruno\nforty crowns")
    page.pdf(path="printed.pdf", prefer_css_page_size=True)
    assert [size[0] for size in page_sizes("printed.pdf")] == [pytest.approx(width, abs=0.5)]
    text = squeezed(text_of("printed.pdf"))
    assert "OwesBruno" in text and "fortycrowns" in text and "Legendary" in text
    assert "Clearticks" not in text and "Roll4dF" not in text


def test_without_javascript_it_is_complete_and_has_no_dead_controls(tab):
    page = opened(tab(PHONE, java_script_enabled=False), built())
    box(page, "HP/1").tap()
    assert box(page, "HP/1").is_checked()
    shown = page.locator("body").inner_text()
    assert all(
        text in shown
        for text in ("Burglary", "Great", "Dagger", "Very Hurt", "Legendary", "need JavaScript")
    )
    assert page.get_by_role("button").count() == 0


def test_the_keyboard_reaches_every_control_and_each_has_a_name(tab):
    page = opened(tab({"viewport": {"width": 400, "height": 700}}), built())
    load_dice(page, [1, 0, 0, 0])
    page.get_by_role("button", name="Roll Agility").press("Enter")
    box(page, "HP/2").press("Space")
    spoken = page.get_by_role("status").all_text_contents()
    assert "Scratched · 4 left" in spoken and any(text.startswith("+1 Fair") for text in spoken)
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    names = [
        n["name"]["value"]
        for n in nodes
        if n.get("role", {}).get("value") in ("button", "checkbox", "textbox")
    ]
    assert all(names) and len(set(names)) == len(names) > 40
    page.reload()
    reached, uncovered = (
        set(),
        "document.activeElement.getBoundingClientRect().bottom <= tray.offsetTop",
    )
    for _ in names:
        page.keyboard.press("Tab")
        reached.add(page.evaluate("document.activeElement.outerHTML"))
        assert page.evaluate(uncovered) or page.locator("#tray :focus, textarea:focus").count()
    assert len(reached) == len(names)


def test_long_notes_print_whole_and_the_ladder_is_never_alone(tab):
    page = opened(tab(), built((CASES / "fugu.yaml").read_text("utf-8")))
    for count in (8, 10, 12, 14, 16, 90):
        notes(page).fill("\n".join(f"Clue{number}." for number in range(count)))
        page.pdf(path="printed.pdf", prefer_css_page_size=True)
        text = text_of("printed.pdf")
        assert re.findall(r"Clue(\d+)\.", text) == [str(number) for number in range(count)]
        assert "Clue" in text.strip().split("\f")[-1]


def test_long_or_pasted_text_in_a_one_line_blank_shows_and_prints_whole(tab):
    page = opened(tab(), built(ADA.replace("Dagger", "Dagger, Club")))
    text = "Samantha of the Thursday table\nand her brother " + "x" * 60
    field(page, "Player").fill(text)
    assert field(page, "Player").evaluate("field => field.scrollHeight - field.clientHeight") <= 2
    page.pdf(path="printed.pdf", prefer_css_page_size=True)
    printed = text_of("printed.pdf")
    assert all(word in printed for word in text.split()[:-1])
    assert printed.count("x") >= 60
