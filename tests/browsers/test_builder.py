"""The players' builder. The test's web host stands in for jsDelivr."""

import shutil
from pathlib import Path

from PIL import Image

from sheetgen.documents.builder.program import PYODIDE_URL
from tests.browsers.window import PHONE
from tests.builder.support import page_of
from tests.screen.play_support import address
from tests.support import ROOT, problems, shown, write

PYODIDE = ROOT / "node_modules" / "pyodide"


def builder(host):
    return write("players/builder.html", page_of("fugu").replace(PYODIDE_URL, f"{host.url}cdn/"))


def level(window, skill, name):
    return window.find("radio", name, within=window.find("radiogroup", skill))


def begin(window):
    window.resize(PHONE)
    window.fill("Name", "Wick Ørsted")
    window.press("Great", "radio", within=window.find("radiogroup", "Fight"))
    window.until(lambda: level(window, "Fight", "Great").is_selected())


def finish(window):
    """Returns the file for the GM, which has what `begin` chose."""
    window.press("Fill in the rest")
    window.press("See the sheet")
    sheet = "return document.querySelector('dialog[open] iframe')?.contentDocument.body?.innerText"
    window.until(lambda: "Wick Ørsted" in (window.run(sheet) or ""))
    window.assert_fits("sheet")
    window.press("Back")
    window.press("Send to the GM")
    window.sees("keeps every rule")
    window.assert_fits("send")
    file = window.download("Save the file")
    assert file.name == "wick-ørsted.yaml" and problems(file) == []
    assert shown(file)[0]["traits"]["Skills"]["Fight"] == 3
    return file


def test_from_a_disk_it_keeps_what_was_tapped_before_the_runtime_came(window, host):
    window.open(address(builder(host)))
    window.sees("could not be loaded")
    window.until(lambda: not window.run("return document.links.length"), "links to no booklet")
    begin(window)
    window.assert_fits("no-runtime")
    window.reload()
    window.sees("could not be loaded")
    assert window.value("Name") == "Wick Ørsted"
    assert level(window, "Fight", "Great").is_selected()

    shutil.copytree(PYODIDE, "cdn")
    window.press("Try again")
    window.sees("Wick Ørsted", "h1")
    finish(window)


def test_from_a_web_host_the_second_visit_has_the_draft_and_needs_no_runtime(window, host):
    page = builder(host)
    shutil.copytree(PYODIDE, "players/pyodide")
    Image.new("RGB", (1000, 2000), "teal").save("me.jpg")
    window.open(host.url + page.as_posix())
    begin(window)
    window.find("field", "Portrait").send_keys(str(Path("me.jpg").absolute()))
    assert window.shows_picture("[data-portrait]") == 350
    window.sees("Wick Ørsted", "h1")
    window.assert_fits("form")

    shutil.rmtree("players/pyodide")
    window.reload()
    assert "data:image/jpeg" in finish(window).read_text("utf-8")
