"""What the HTML sheet saves, in Chromium."""

import json
import shutil
from pathlib import Path

import pytest

from tests.browser_support import FILES, PHONE, expect
from tests.screen.play_support import (
    ADA,
    MINA,
    address,
    beside,
    box,
    built,
    clear_all,
    field,
    notes,
    opened,
    press,
    roll,
    state,
    ticks,
    typed,
)
from tests.support import ok, write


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
    clear_all(page)
    page.reload()
    assert (ticks(page), typed(page)) == ([], {})
    press(page, "Undo", 2)
    assert (len(ticks(page)), notes(page).input_value()[:4]) == (3, "Owes")
    assert page.locator("#undo").is_hidden()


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


def test_a_newer_record_is_left_alone_and_a_damaged_one_does_not_stop_the_sheet(tab):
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
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException() }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
    ids=["forbidden", "full"],
)
def test_without_storage_it_still_plays_and_says_so(tab, fault):
    page = tab(PHONE)
    page.add_init_script(fault)
    box(opened(page, built()), "Stamina/3").check()
    assert roll(page, "Burglary", [0] * 4) == "+2 Good"
    assert "not saving" in page.locator(".warning").text_content()
    page.evaluate("scrollTo(0, 1e6)")
    expect(page.locator(".warning")).to_be_in_viewport(ratio=1)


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


# Tabs and history


@pytest.mark.parametrize("scheme", ["file://", FILES])
def test_after_back_and_forward_the_newest_ticks_and_notes_stand(tab, scheme):
    url = built().replace("file://", scheme)
    page = opened(opened(tab(), built(MINA, "mina.yaml").replace("file://", scheme)), url)
    box(page, "HP/1").check()
    notes(page).fill("old")
    other = beside(page)
    page.go_back()
    box(other, "HP/3").check()
    notes(other).fill("new")
    field(other, "Player").fill("Sam")
    page.go_forward()
    expect(field(page, "Player")).to_have_value("Sam")
    notes(page).press("End")
    notes(page).press("!")
    page.reload()
    assert (len(ticks(page)), typed(page)) == (3, {"Player": "Sam", "Notes": "new!"})


def test_a_tab_that_missed_a_change_keeps_both_texts_of_one_note(tab):
    first = opened(tab(), built())
    asleep = first.context.new_page()
    asleep.add_init_script(
        """for (const name of ["storage", "focus", "visibilitychange"])
             addEventListener(name, event => event.stopImmediatePropagation(), true)"""
    )
    asleep.goto(first.url)
    notes(first).fill("A clue")
    box(first, "HP/1").check()
    asleep.wait_for_function("Object.values(localStorage).join().includes('HP/1')")
    notes(asleep).fill("A debt")
    assert typed(asleep) == {"Notes": "A debt", "Notes · From another tab": "A clue"}
    assert ticks(asleep) == ["HP/1"]


def test_a_change_is_made_again_if_another_tab_saved_at_the_same_instant(tab):
    page = opened(tab(), built())
    other = beside(page)
    # The other tab reads the store as it was, before this one's write has reached it.
    other.evaluate(
        """() => {
          const {getItem, setItem} = Storage.prototype;
          Storage.prototype.getItem = () => null;
          Storage.prototype.setItem = function (...item) {
            Object.assign(Storage.prototype, {getItem, setItem});
            this.setItem(...item);
          };
        }"""
    )
    page.clock.set_fixed_time(0)
    notes(page).fill("A clue")
    box(other, "HP/1").check()
    expect(notes(other)).to_have_value("A clue")
    expect(box(page, "HP/1")).to_be_checked()


def test_a_local_file_waits_for_the_browser_before_it_opens_its_store(tab):
    """Without the wait, one load in some tens gets an empty store that keeps nothing."""
    page = tab()
    page.add_init_script(
        """window.asked = [];
           for (const [owner, name] of [[document, "cookie"], [window, "localStorage"]]) {
             const {get} = Object.getOwnPropertyDescriptor(Document.prototype, name)
               ?? Object.getOwnPropertyDescriptor(window, name);
             Object.defineProperty(owner, name, {get: () => asked.push(name) && get.call(owner)});
           }"""
    )
    assert opened(page, built()).evaluate("asked") == ["cookie", "localStorage"]
    for length in range(1, 16):
        notes(page).fill("x" * length)
        page.reload()
        assert typed(page) == {"Notes": "x" * length}


def test_what_a_full_store_refused_outlives_another_tabs_change_and_is_saved_later(tab):
    page = opened(tab(), built())
    other = beside(page)
    page.evaluate("() => { window.write = Storage.prototype.setItem }")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException() } }")
    notes(page).fill("A clue")
    box(other, "HP/1").check()
    expect(box(page, "HP/1")).to_be_checked()
    assert typed(page) == {"Notes": "A clue"}
    page.evaluate("() => { Storage.prototype.setItem = write }")
    box(page, "Coin/1").check()
    expect(notes(other)).to_have_value("A clue")
    assert page.locator(".warning").is_hidden()


# Undo


def test_undo_restores_only_what_was_cleared(tab):
    page = opened(tab(), built())
    box(page, "HP/2").check()
    press(page, "Clear ticks")
    notes(beside(page)).fill("A clue")
    expect(notes(page)).to_have_value("A clue")
    press(page, "Undo")
    assert (ticks(page), typed(page)) == (["HP/1", "HP/2"], {"Notes": "A clue"})


def test_clearing_notes_asks_first_and_undo_lasts_and_keeps_what_came_since(tab):
    page = opened(tab(), built())
    notes(page).fill("A clue")
    page.once("dialog", lambda question: question.dismiss())
    press(page, "Clear ticks and notes")
    assert typed(page) == {"Notes": "A clue"}
    clear_all(page)
    box(page, "HP/1").check()
    notes(page).fill("A debt")
    page.reload()
    press(page, "Undo")
    assert (ticks(page), typed(page)) == (["HP/1"], {"Notes": "A clue\nA debt"})


def test_undo_outlasts_a_save_by_a_sheet_of_an_earlier_release(tab):
    page = opened(tab(), built())
    notes(page).fill("A clue")
    clear_all(page)
    store(page, {"version": 1, "title": "Ada", "ticks": {"HP": ["HP/1"]}, "notes": {}})
    press(page, "Undo")
    assert (ticks(page), typed(page)) == (["HP/1"], {"Notes": "A clue"})


# Rebuilds


def store(page, record):
    key = json.loads(page.locator("#rules").text_content())["key"]
    text = record if isinstance(record, str) else json.dumps(record)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
    page.reload()


def test_a_consequence_stays_in_its_slot_when_another_slot_appears(tab):
    fate = "game: fate-core\nname: Ada\nveteran: yes\nskills: {Physique: %s}"
    page = opened(tab(), built(fate % "Good"))
    field(page, "Moderate").fill("Cracked ribs")
    page.goto(built(fate % "Superb"))
    assert field(page, "Mild, physical").is_visible()
    assert typed(page) == {"Moderate": "Cracked ribs"}


def test_lines_that_were_saved_by_their_row_find_their_slots(tab):
    lines = "{Severe: 6, Mild: {worth: 2, count: 3}, Moderate: 4}"
    write("harm/ruleset.yaml", f"name: Harm\ntracks: {{Harm: {{lines: {lines}}}}}")
    page = opened(tab(), built("name: Ada", "harm/characters/ada.yaml"))
    saved = {"Mild 2": "first", "Mild 4": "third", "Moderate 2": "moved", "Gone 6": "kept"}
    by_key = {f"Harm/{label}": text for label, text in saved.items()}
    store(page, {"version": 1, "title": "Ada", "ticks": {}, "notes": by_key})
    expected = {"Mild": "first", "Mild 3": "third", "Moderate": "moved", "Harm · Gone 6": "kept"}
    assert typed(page) == expected
    field(page, "Mild 2").fill("second")
    page.reload()
    assert typed(page) == expected | {"Mild 2": "second"}


def test_ticks_and_notes_follow_a_rename_and_wait_for_a_track_that_is_gone(tab):
    write("camp/ruleset.yaml", "extends: fugu")
    page = opened(tab(), built(ADA, "camp/characters/ada.yaml"))
    box(page, "HP/2").check()
    box(page, "Coin/1").check()
    field(page, "Gear").fill("Rope")
    write(
        "camp/ruleset.yaml",
        "extends: fugu\nrename: {HP: Health, Gear: Kit}\ntracks: {Coin: remove}",
    )
    page.goto(built(ADA, "camp/characters/ada.yaml"))
    assert (ticks(page), typed(page)) == (["Health/1", "Health/2"], {"Kit": "Rope"})
    box(page, "Health/1").uncheck()
    assert "Coin (1)" in page.locator("#kept").text_content()
    write("camp/ruleset.yaml", "extends: fugu\nrename: {HP: Health, Gear: Kit}")
    assert ticks(opened(page, built(ADA, "camp/characters/ada.yaml"))) == ["Coin/1"]


def test_the_offer_to_a_renamed_character_stays_at_the_top_until_it_is_answered(tab):
    page = opened(tab(PHONE), built())
    box(page, "HP/1").check()
    notes(page).fill("A clue")
    assert ticks(opened(page, built(ADA.replace("Ada", "Ada Quill")))) == []
    box(page, "Coin/1").check()
    notes(page).fill("A debt")
    page.reload()
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator("#offers")).to_be_in_viewport(ratio=1)
    press(page, "Copy ticks and notes from Ada · FUGU")
    page.reload()
    assert (ticks(page), typed(page)) == (["HP/1", "Coin/1"], {"Notes": "A clue\nA debt"})
    assert page.locator("#offers").is_hidden()


def test_a_sheet_that_was_declined_or_renamed_twice_over_can_still_be_copied(tab):
    page = opened(tab(), built())
    notes(page).fill("A clue")
    press(opened(page, built(ADA.replace("Ada", "Bea"))), "No, thanks")
    page.reload()
    assert page.locator("#offers").is_hidden()
    assert page.locator("#others").is_visible()
    page.goto(built(ADA.replace("Ada", "Bea"), "bea.yaml"))
    page.get_by_text("Other sheets saved in this browser").click()
    press(page, "Copy ticks and notes from Ada · FUGU")
    assert typed(page) == {"Notes": "A clue"}


@pytest.mark.parametrize(
    "text", ['{"version": 1, "notes": {"Notes": "A clue', '{"notes": {"Notes": "A clue", "x": 3}}']
)
def test_the_text_in_a_damaged_record_is_kept(tab, text):
    page = opened(tab(), built())
    store(page, text)
    box(page, "HP/1").check()
    page.reload()
    assert "A clue" in "".join(typed(page).values())


# The GM's page


def test_the_page_of_npcs_keeps_each_members_ticks_and_notes_by_name(tab):
    write("g/ruleset.yaml", "name: G\ntracks: {HP: 3, Harm: {lines: {Mild: 2}}}")
    write("g/characters/rats.yaml", "name: Rat\nnpc: yes\ncount: 2")
    ok("build", "g", "--format", "html")
    url = address(next(Path("output").rglob("npcs-gm.html")))
    page = opened(tab(), url)
    box(page, "Rat/2/HP/2").check()
    field(page, "Rat · 1 · Harm · Mild").fill("Limps")
    write("g/characters/ant.yaml", "name: Ant\nnpc: yes")
    write("g/characters/rats.yaml", "name: Rat\nnpc: yes\ncount: 3")
    ok("build", "g", "--format", "html")
    page.reload()
    assert box(page, "Ant/1/HP/1").is_visible()
    assert ticks(page) == ["Rat/2/HP/1", "Rat/2/HP/2"]
    assert typed(page) == {"Rat · 1 · Harm · Mild": "Limps"}
