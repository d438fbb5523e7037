"""The editor in Chromium, used as a GM uses it."""

import io
from pathlib import Path

import pytest
from PIL import Image

from tests.browser_support import assert_accessible, expect
from tests.serve_support import eventually, get, picture, save, serving, text_at
from tests.support import ok, page_sizes, text_of, write

ADA = Path("tiny/characters/ada.yaml")
NARROW = {"viewport": {"width": 320, "height": 600}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def tiny():
    write("tiny/ruleset.yaml", "name: Tiny\ndice: 4dF\ntracks: {Luck: 3}\n")
    write("tiny/book/1.md", "# Start\n\nFirst words.\n")
    write(ADA, "").write_bytes(b"# Mine\r\nname: Ada\r\n")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def choose(page, entry):
    page.locator("#tools summary").click()
    press(page, entry)


def test_from_an_empty_folder_to_printed_sheets_on_a_narrow_phone(tab):
    Path("harbour").mkdir()
    with serving("harbour") as server:
        page = tab(NARROW)
        page.goto(server.url)
        page.get_by_role("radio", name="Fate Accelerated").check()
        page.get_by_label("What is it called?").fill("Harbour: Nights")
        assert_accessible(page)
        press(page, "Start the campaign")
        press(page, "Make a character")
        page.get_by_role("dialog").get_by_label("Name").fill("Inês")
        page.keyboard.press("Enter")
        press(page, "Fill in the rest")
        expect(page.locator("#saved")).to_contain_text("Saved")
        assert_accessible(page)

        press(page, "Menu")
        assert_accessible(page)
        page.get_by_role("link", name="Log of play").click()
        press(page, "Log an evening…")
        page.get_by_label("Title").fill("Low tide")
        press(page, "+ Gain or loss")
        assert_accessible(page)
        press(page, "Log the evening")
        expect(page.locator(".evenings h2")).to_have_text("1. Low tide")
        press(page, "Change evening 1")
        page.get_by_label("Title").fill("High tide")
        press(page, "Change the evening")
        expect(page.locator(".evenings h2")).to_have_text("1. High tide")

        press(page, "Print…")
        page.get_by_role("checkbox", name="Inês").check()
        page.get_by_label("Paper").select_option("Letter")
        page.get_by_text("More options").click()
        assert_accessible(page)
        press(page, "Make the PDFs")
        address = page.get_by_role("dialog").get_by_role("link", name="Inês").get_attribute("href")
        pdf = get(server, address)[1]
        assert "Inês" in text_of(io.BytesIO(pdf))
        assert page_sizes(io.BytesIO(pdf))[0] == pytest.approx((216, 279), abs=1)
    ok("check", "harbour")


def test_a_character_is_edited_copied_hidden_and_deleted_by_keyboard_and_mouse(tiny, tab):
    with serving("tiny") as server:
        page = tab()
        page.goto(server.url)
        first = picture(page)
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        name = page.get_by_label("Name", exact=True)
        expect(name).to_have_value("Ada")
        for _ in range(8):
            if not name.evaluate("input => input === document.activeElement"):
                page.keyboard.press("Tab")
        page.keyboard.press("End")
        page.keyboard.type(" Quill")
        eventually(lambda: ADA.read_bytes() == b"# Mine\r\nname: Ada Quill\r\n")
        eventually(lambda: picture(page) != first)
        expect(page.locator("h1")).to_have_text("Ada Quill")
        assert_accessible(page)

        choose(page, "Copy…")
        page.keyboard.type("Ogre\n")
        expect(page.locator("h1")).to_have_text("Ogre")
        choose(page, "Make an NPC")
        eventually(lambda: "Ogre" in text_at(server, "tiny/gm/ogre-gm.pdf"))
        expect(page.get_by_alt_text("Ogre (GM), page 1")).to_be_visible()
        choose(page, "Delete")
        expect(page.locator("h1")).to_have_text("Ada Quill")
        page.locator("#toast").get_by_role("button", name="Undo").click()
        expect(page.get_by_role("link", name="Ogre")).to_be_visible()

        save(ADA, "name: [Ada\n")
        page.get_by_label("The text of").fill("name: Ada Mended\n")
        press(page, "Back to the form")
        expect(name).to_have_value("Ada Mended")

        drop = """() => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File(["Name\\nDi\\n"], "sign-ups.csv"));
            dispatchEvent(new DragEvent("drop", {dataTransfer}));
        }"""
        page.evaluate(drop)
        expect(page.locator("h1")).to_have_text("Di")

        press(page, "Print…")
        page.get_by_role("radio", name="Both packs").check()
        press(page, "Make the PDFs")
        expect(page.get_by_role("heading", name="Ready to print")).to_be_visible()
    assert Path("tiny/output/tiny/players/di.pdf").exists()
    assert not list(Path("tiny/output/tiny/players").glob("ogre*"))


def test_a_text_shows_problems_at_their_lines_and_never_overwrites_another_edit(tiny, tab):
    rules = Path("tiny/ruleset.yaml")
    with serving("tiny") as server:
        page = tab()
        page.goto(f"{server.url}#file=tiny/ruleset.yaml")
        area = page.get_by_label("The text of")
        area.fill("name: Tiny\ndice: 4dF\ntraks: {Doom: 3}\n")
        expect(page.locator(".text-problems")).to_contain_text("Line 3")
        expect(page.locator(".lines .error")).to_have_text("traks: {Doom: 3}")
        assert_accessible(page)
        save(rules, "name: Theirs\ndice: 4dF\n")
        expect(area).to_have_value("name: Theirs\ndice: 4dF\n")

        rules.chmod(0o444)
        area.fill("name: Mine\ndice: 4dF\n")
        expect(page.locator("#unsaved")).to_contain_text("read-only")
        save(rules, "name: Theirs again\ndice: 4dF\n")
        expect(page.locator("#name")).to_have_text("Theirs again")
        press(page, "Try again")
        expect(page.locator("#unsaved")).to_contain_text("changed in another window")
        page.get_by_role("link", name="Ada").click()
        expect(page.get_by_label("Name", exact=True)).to_be_visible()
        page.go_back()
        expect(area).to_have_value("name: Mine\ndice: 4dF\n")
        assert "Theirs again" in rules.read_text()
        press(page, "Drop mine, and use the saved one")
        expect(area).to_have_value("name: Theirs again\ndice: 4dF\n")
    area.fill("name: While it was stopped\ndice: 4dF\n")
    expect(page.locator("#saved")).to_have_text("Not saved")
    with serving("tiny", port=server.port):
        expect(page.locator("#saved")).to_contain_text("Saved to")
    assert "stopped" in rules.read_text()


def test_without_pango_it_shows_and_prints_web_pages(tiny, tab):
    write("absent/weasyprint.py", "raise OSError('cannot load library libpango-1.0-0')")
    paths = f"{Path('absent').resolve()}:{Path(__file__).parents[2]}"
    with serving("tiny", PYTHONPATH=paths) as server:
        page = tab()
        page.goto(server.url)
        sheet = page.frame_locator("#pages iframe").locator("h1")
        expect(sheet).to_contain_text("Ada")
        page.get_by_label("Name", exact=True).fill("Bo")
        expect(sheet).to_contain_text("Bo")
        expect(page.locator("#problems summary")).to_have_text("No problems")
        press(page, "Print…")
        expect(page.get_by_role("dialog")).to_contain_text("To get PDFs, ")
        press(page, "Make the pages")
        with page.expect_popup() as opened:
            page.get_by_role("dialog").get_by_role("link", name="Bo").click()
        expect(opened.value.locator("h1")).to_contain_text("Bo")


def test_a_picked_portrait_is_kept_beside_the_character_and_can_be_undone(tiny, tab):
    Image.new("RGB", (90, 120), "teal").save("My Photo.JPG")
    with serving("tiny") as server:
        page = tab()
        page.goto(server.url)
        page.get_by_role("link", name="Ada").first.click()
        page.get_by_label("Portrait").set_input_files("My Photo.JPG")
        expect(page.locator("[data-portrait]")).to_have_js_property("naturalHeight", 120)
        eventually(lambda: ADA.read_bytes().endswith(b"portrait: portraits/ada.jpg\r\n"))
        assert (ADA.parent / "portraits/ada.jpg").read_bytes() == Path("My Photo.JPG").read_bytes()
        press(page, "Undo")
        eventually(lambda: ADA.read_bytes() == b"# Mine\r\nname: Ada\r\n")


def test_a_sign_up_forms_other_columns_are_printed_only_if_ticked(tiny, tab):
    write("form.csv", "Name,Email,Age\nBo,bo@example.org,31\n")
    with serving("tiny") as server:
        page = tab()
        page.goto(server.url)
        press(page, "+ From a file")
        page.get_by_role("dialog").get_by_label("File").set_input_files("form.csv")
        page.get_by_role("checkbox", name="Age", exact=True).check()
        assert_accessible(page)
        press(page, "Add the characters")
        expect(page.locator("#toast")).to_contain_text("Added 1 character")
    assert (ADA.parent / "bo.yaml").read_text() == "game: ..\nname: Bo\nextras: {Age: 31}\n"


def test_a_save_that_is_on_its_way_during_a_restart_is_made_again(tab):
    rules = write("tiny/ruleset.yaml", "name: Tiny\ndice: 4dF\n")
    held = []
    with serving("tiny") as server:
        page = tab()
        page.goto(f"{server.url}#file=tiny/ruleset.yaml")
        page.route("**/do/save", lambda route: held.append(route), times=1)
        with page.expect_request("**/do/save"):
            page.get_by_label("The text of").fill("name: Typed\ndice: 4dF\n")
    write("tiny/characters/new.yaml", "name: Newcomer")
    with serving("tiny", port=server.port):
        expect(page.get_by_role("link", name="Newcomer")).to_be_visible()
        held[0].continue_()
        expect(page.locator("#saved")).to_contain_text("Saved to")
    assert "Typed" in rules.read_text()
