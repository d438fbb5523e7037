"""The HTML sheet, opened from a disk."""

import json

import pytest

from tests.browsers.drivers import firefox
from tests.browsers.window import PHONE
from tests.screen.play_support import MINA, built
from tests.support import CASES, ROOT, pages_of, shown, squeezed


def ticks(window):
    return window.run("return [...document.querySelectorAll('.box :checked')].map(box => box.name)")


def test_an_evening_is_played_kept_and_handed_back(window):
    other = built(MINA, "mina.yaml")
    window.open(built("game: fate-core\nname: Fay\nskills: {Fight: Great}\n", "fay.yaml"))
    window.resize(PHONE)
    window.press("Physical Stress 2", "checkbox")
    window.fill("Moderate", "Cracked ribs")
    window.fill("Notes", "Owes Bruno\nforty crowns")
    window.press("Fate points: one fewer")
    window.run("window.Math.random = () => 0.99")
    window.press("Roll Fight")
    window.sees("+8 Legendary", ".total")
    window.assert_fits("sheet")

    # A desktop's sheet has a CSS zoom, for which WebKit's driver does not allow when it aims.
    window.resize(PHONE)
    window.reload()
    window.press("Mental Stress 1", "checkbox")
    both = ["Physical Stress/2", "Mental Stress/1"]
    window.until(lambda: ticks(window) == both)
    window.open(other)
    assert ticks(window) == []
    window.driver.back()
    window.until(lambda: ticks(window) == both)
    assert window.value("Notes") == "Owes Bruno\nforty crowns"

    window.press("Hand back to the GM")
    window.download("Save as a file", "link")
    now = shown("fay.yaml")[0]["now"]
    assert (now["Fate points"], now["Consequences"]) == (2, {"Moderate": "Cracked ribs"})


def test_a_record_of_version_1_opens(window):
    saved = json.loads((ROOT / "tests/screen/saved-sheet-v1.json").read_text("utf-8"))
    window.open(built())
    window.store(*saved.popitem())
    window.reload()
    assert ticks(window) == ["HP/1", "HP/2", "HP/3", "Stamina/1"]
    assert window.value("Notes") == "Owes Bruno 40 crowns.\nTrusts nobody."
    assert (window.value("Gear"), window.value("Player")) == ("Rope", "Sam")
    window.assert_fits("sheet")


@pytest.mark.parametrize("window", [firefox], indirect=True)
def test_it_prints_on_one_page_with_its_notes_and_without_its_controls(window):
    window.open(built((CASES / "fugu.yaml").read_text("utf-8"), "ada.yaml", "--paper", "letter"))
    window.fill("Notes", "Owes Bruno")
    window.print_to("printed.pdf")
    (text,) = map(squeezed, pages_of("printed.pdf"))
    assert "OwesBruno" in text and "Legendary" in text and "Clearticks" not in text
