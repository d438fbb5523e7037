"""The builder in Chromium. Pyodide takes seconds to start, so each test is a whole visit."""

import shutil
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from sheetgen.documents.builder.program import PYODIDE_FILES, PYODIDE_URL
from tests.browser_support import AXE, FILES, PHONE, assert_accessible, chromium, tabs
from tests.builder.support import page_of
from tests.support import ROOT, ok, problems, shown, write

PYODIDE = ROOT / "node_modules" / "pyodide"
SMALL = PHONE | {"viewport": {"width": 320, "height": 640}}


@pytest.fixture
def page():
    with chromium() as browser, tabs(browser) as open_tab:
        yield open_tab(SMALL)


def from_package(route):
    file = PYODIDE / route.request.url.removeprefix(PYODIDE_URL)
    route.fulfill(path=file, headers={"Access-Control-Allow-Origin": "*"})


def level(page, skill, name):
    return page.get_by_role("radiogroup", name=skill).get_by_role("radio", name=name, exact=True)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def saved(page, button):
    with page.expect_download() as download:
        press(page, button)
    download.value.save_as(download.value.suggested_filename)
    return Path(download.value.suggested_filename)


def test_a_player_makes_a_character_from_a_mail_attachment(page):
    page.goto(write("make-a-character.html", page_of("fugu")).resolve().as_uri())

    # Without a network, the form is there, and says why nothing is counted.
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    page.get_by_label("Name", exact=True).fill("Wick Ørsted")
    level(page, "Fight", "Great").press("Space")
    turned = Image.Exif()
    turned[0x0112], turned[0x010F] = 6, "Telltale camera"
    Image.new("RGB", (2000, 1000), "teal").save("me.jpg", exif=turned)
    page.get_by_label("Portrait").set_input_files("me.jpg")
    page.wait_for_function("() => JSON.stringify(localStorage).includes('data:image/jpeg')")
    assert_accessible(page)
    page.reload()
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Wick Ørsted")
    expect(level(page, "Fight", "Great")).to_be_checked()
    expect(page.get_by_role("link")).to_have_count(0)
    page.wait_for_function("""() => ["sg Fira Sans Condensed", "sg Spectral"].every(name =>
        [...document.fonts].some(f => f.family.includes(name) && f.status === "loaded"))""")

    # A file that is not the pinned one is not run.
    headers = {"Access-Control-Allow-Origin": "*"}
    page.route(f"{PYODIDE_URL}*", lambda route: route.fulfill(body="other", headers=headers))
    with page.expect_console_message(lambda message: "integrity" in message.text):
        press(page, "Try again")
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    assert not page.workers

    page.get_by_label("I have Pyodide").set_input_files(AXE.parent / "locales")
    expect(page.get_by_text("does not hold Pyodide")).to_be_visible()

    page.route(f"{PYODIDE_URL}*", from_package)
    press(page, "Try again")
    level(page, "Shoot", "Great").press("Space")
    expect(page.get_by_text("Great 2 of 1")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("Wick Ørsted")
    press(page, "Send to the GM")
    expect(page.locator("#verdict .warning")).to_contain_text("Great")
    assert_accessible(page)
    assert "warning" in problems(saved(page, "Save the file"))[0]
    page.keyboard.press("Escape")

    press(page, "Undo")
    press(page, "Fill in the rest")
    press(page, "See the sheet")
    sheet = page.frame_locator("#sheet iframe")
    expect(sheet.get_by_role("heading", level=1)).to_have_text("Wick Ørsted")
    expect(sheet.locator(".portrait img")).to_have_js_property("naturalWidth", 350)
    assert_accessible(page)
    page.frames[1].evaluate("void (print = () => document.title = 'printed')")
    press(page, "Print")
    assert page.frames[1].title() == "printed"
    playable = saved(page, "Save to play")
    press(page, "Back")
    press(page, "Send to the GM")
    expect(page.locator("#summary")).to_contain_text("keeps every rule")
    file = saved(page, "Save the file")
    assert file.name == "wick-ørsted.yaml" and problems(file) == []
    ok("sheet", file, "--format", "html")
    assert "data:image/jpeg" in Path("output/wick-ørsted.html").read_text("utf-8")
    assert shown(file)[0]["traits"]["Skills"]["Fight"] == 3

    # The second visit needs no network.
    page.unroute(f"{PYODIDE_URL}*")
    page.reload()
    expect(level(page, "Fight", "Great")).to_be_checked()
    expect(page.locator("#values")).to_contain_text("HP")
    expect(page.locator("[data-portrait]")).to_have_js_property("naturalHeight", 700)

    page.goto(playable.resolve().as_uri())
    page.get_by_role("checkbox").first.check()
    page.reload()
    expect(page.get_by_role("checkbox").first).to_be_checked()


def test_a_host_may_have_its_own_runtime_and_a_player_may_open_a_file(page):
    html = write("players/make-a-character.html", page_of("5e")).resolve()
    Path("players/pyodide").mkdir()
    for name in PYODIDE_FILES:
        shutil.copy(PYODIDE / name, "players/pyodide")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(FILES + html.as_posix())
    Path("old.yaml").write_bytes("name: Zoë\n".encode("cp1252"))
    page.get_by_label("Open…").set_input_files("old.yaml")
    expect(page.get_by_text("not saved as UTF-8")).to_be_visible()

    typed = "\ufeff# Mine\r\ngame: 5e\r\nname: Ilsa\r\nclass: Wizard  # for now\r\nlevel: 5\r\n"
    Path("mine.yaml").write_bytes(typed.encode())
    page.get_by_label("Open…").set_input_files("mine.yaml")
    expect(page.get_by_role("heading", level=1)).to_have_text("Ilsa")
    page.get_by_label("Class", exact=True).select_option("Cleric")
    assert_accessible(page)
    press(page, "Send to the GM")
    assert saved(page, "Save the file").read_bytes() == typed.replace("Wizard", "Cleric").encode()
    assert all(url.startswith((FILES, "blob:", "data:")) for url in requests)


def test_fill_in_the_rest_finds_a_name_in_a_game_that_lists_none(page):
    write("tiny/ruleset.yaml", "name: Tiny\ndice: 4dF\ntracks: {Luck: 3}\n")
    page.route(f"{PYODIDE_URL}*", from_package)
    page.goto(FILES + str(write("builder.html", page_of("tiny")).resolve()))
    press(page, "Fill in the rest")
    expect(page.get_by_label("Name", exact=True)).not_to_have_value("")
