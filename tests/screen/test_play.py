"""The HTML sheet, in Chromium."""

import json
import shutil
from pathlib import Path

import pytest

from sheetgen.load.games import Games
from tests.browser_support import DESKTOP, FILES, PHONE, expect
from tests.support import CASES, ROOT, ok, page_sizes, squeezed, text_of, write

ADA = "game: fugu\nname: Ada\nskills: {Burglary: Great, Strength: Fair}\nweapons: [Dagger]\n"
MINA = "game: cabal\nname: Mina\nskills: {Detective: Good}\n"


def built(text=ADA, file="ada.yaml", *flags, output="output"):
    ok("sheet", write(file, text), "--format", "html", "-o", output, *flags)
    return address(f"{output}/{Path(file).stem}.html")


def address(path):
    return Path(path).absolute().as_uri().replace("file://", FILES)


def opened(page, url):
    page.goto(url)
    return page


def box(page, name):
    return page.locator(f'input[name="{name}"]')


def ticks(page):
    return page.eval_on_selector_all(".box :checked", "boxes => boxes.map(box => box.name)")


def state(page, track):
    return page.locator(f'[data-section="{track}"] .state').text_content()


def notes(page):
    return page.get_by_role("textbox", name="Notes", exact=True)


def press(page, name, times=1):
    for _ in range(times):
        page.get_by_role("button", name=name, exact=True).click(force=True)


def load_dice(page, faces, low=-1, sides=3):
    page.evaluate(
        "next => { Math.random = () => next.shift() }",
        [(face - low + 0.5) / sides for face in faces],
    )


def roll(page, what, faces, **die):
    load_dice(page, faces, **die)
    page.get_by_role("button", name=f"Roll {what}").first.click()
    return page.locator(".total").text_content().strip()


def faces(page):
    return page.eval_on_selector_all(".die", "dice => dice.map(die => die.ariaLabel)")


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
    press(page, "Modifier: one more", 2)
    assert roll(page, "Fight", [1, 0, 0, 0]) == "+3 Great"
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


# Saving


def test_ticks_and_notes_survive_a_reload_and_can_be_reset(tab):
    page = opened(tab(), built())
    assert state(page, "HP") == "Healthy"
    box(page, "HP/4").check()
    box(page, "HP/4").uncheck()
    notes(page).fill("Owes <b>Bruno</b>\n40 crowns")
    page.get_by_role("textbox", name="Player").fill("Sam")
    page.reload()
    assert (ticks(page), state(page, "HP")) == (["HP/1", "HP/2", "HP/3"], "Hurt · 3 left")
    assert page.get_by_role("textbox", name="Player").input_value() == "Sam"
    press(page, "Clear ticks")
    assert (ticks(page), notes(page).input_value()) == ([], "Owes <b>Bruno</b>\n40 crowns")
    press(page, "Clear ticks and notes")
    press(page, "Undo")
    assert (len(ticks(page)), notes(page).input_value()[:4]) == (3, "Owes")
    press(page, "Clear ticks and notes")
    page.reload()
    assert (ticks(page), notes(page).input_value(), page.evaluate("localStorage.length")) == (
        [],
        "",
        0,
    )


def test_they_survive_a_track_that_shrinks_and_grows_and_files_that_move(tab):
    page = opened(tab(), built())
    box(page, "HP/5").check()
    page.get_by_role("textbox", name="Player").fill("Sam")
    weaker = ADA.replace("Fair", "Terrible") + "player: Kim\nveteran: yes"
    page.goto(built(weaker, "party/ada.yaml", output="elsewhere"))
    assert state(page, "HP") == "Dead · 0 left"
    assert page.locator(".notes").get_by_role("textbox", name="Player").input_value() == "Sam"
    box(page, "Coin/1").check()
    page.goto(built(ADA.replace("Fair", "Good")))
    assert state(page, "HP") == "Very Hurt · 2 left"


def test_they_are_apart_for_each_campaign_and_each_character_of_one_name(tab):
    for campaign in ("monday", "friday"):
        write(f"{campaign}/ruleset.yaml", "extends: fugu")
        write(f"{campaign}/characters/ada.yaml", ADA)
    write("monday/characters/other.yaml", ADA)
    write("monday/characters/guests/ada.yaml", ADA)
    write("monday/characters/twins.yaml", f"{ADA}---\n{ADA}")
    ok("sheet", "monday", "friday", "--format", "html")
    page, sheets = tab(), sorted(Path("output").glob("*.html"))
    for sheet in sheets:
        assert ticks(opened(page, address(sheet))) == []
        box(page, "HP/1").check()
    assert page.evaluate("localStorage.length") == len(sheets) == 6


def test_a_renamed_character_is_offered_the_old_ticks(tab):
    page = opened(tab(), built())
    box(page, "HP/1").check()
    assert ticks(opened(page, built(ADA.replace("Ada", "Ada Quill")))) == []
    press(page, "Copy ticks and notes from Ada · FUGU")
    press(page, "Clear ticks and notes")
    press(page, "Undo")
    page.reload()
    assert ticks(page) == ["HP/1"]
    assert page.locator("#offers button").count() == 0


def test_two_tabs_do_not_overwrite_each_other(tab):
    first = opened(tab(), built())
    second = opened(first.context.new_page(), first.url)
    notes(first).fill("A clue")
    expect(notes(second)).to_have_value("A clue")
    box(second, "HP/1").check()
    expect(box(first, "HP/1")).to_be_checked()
    assert notes(first).input_value() == "A clue"


def test_a_record_of_version_1_opens(tab):
    """The fixture is never edited: players' browsers hold records like it."""
    ((key, record),) = json.loads(
        (Path(__file__).parent / "saved-sheet-v1.json").read_text("utf-8")
    ).items()
    page = opened(tab(), built())
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(record)])
    page.reload()
    assert (state(page, "HP"), state(page, "Stamina")) == ("Hurt · 3 left", "Fit · 4 left")
    assert notes(page).input_value() == "Owes Bruno 40 crowns.\nTrusts nobody."
    assert page.get_by_role("textbox", name="Gear").input_value() == "Rope"
    assert page.get_by_role("textbox", name="Player").input_value() == "Sam"


def test_a_newer_record_is_left_alone_and_a_damaged_one_is_ignored(tab):
    page = opened(tab(), built())
    key = json.loads(page.locator("#rules").text_content())["key"]
    for text in (
        "{",
        '{"version": 1, "ticks": {"HP": 3}, "notes": {"Notes": null}}',
        '{"version": 2}',
    ):
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        page.reload()
        box(page, "HP/2").check()
        assert state(page, "HP") == "Scratched · 4 left"
    assert page.evaluate("key => localStorage.getItem(key)", key) == '{"version": 2}'
    assert "newer sheet" in page.locator(".warning").text_content()


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["forbidden", "full"],
)
def test_without_storage_it_still_plays_and_says_so(tab, fault):
    page = tab()
    page.add_init_script(fault)
    box(opened(page, built()), "Stamina/3").check()
    assert roll(page, "Burglary", [0] * 4) == "+2 Good"
    assert "not saving" in page.locator(".warning").text_content()


def test_the_page_holds_no_path_and_does_not_depend_on_the_working_folder(tmp_path, monkeypatch):
    write("camp/ruleset.yaml", "extends: fugu")
    built(ADA, "camp/characters/ada.yaml")
    shutil.copytree("camp", "far/away/camp")
    monkeypatch.chdir("far/away/camp/characters")
    built(ADA, "ada.yaml")
    html = Path("output/ada.html").read_text("utf-8")
    assert html == (tmp_path / "output/ada.html").read_text("utf-8")
    assert tmp_path.name not in html and "ada.yaml" not in html


def test_markup_in_names_stays_text(tab):
    name = '</script><img src=x onerror=fail()> "$&'
    write("odd/ruleset.yaml", f"name: Odd\ndice: 4dF\ntracks: {{'{name}': 2, constructor: 1}}")
    page = opened(tab(), built(f"name: '{name}'", "odd/characters/ada.yaml"))
    for found in page.locator(".box input").all():
        found.check()
    page.reload()
    assert (len(ticks(page)), page.locator("img").count(), page.locator("h1").text_content()) == (
        3,
        0,
        name,
    )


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
