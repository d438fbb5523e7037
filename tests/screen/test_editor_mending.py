"""What the editor says of a problem or a conflict, and the ways out that it offers."""

from pathlib import Path

import pytest

from sheetgen.serve.saved_text import merged
from tests.browser_support import assert_accessible, expect
from tests.screen.test_editor import press
from tests.serve_support import eventually, save, serving
from tests.support import write

ADA, BO = Path("tiny/characters/ada.yaml"), Path("tiny/characters/bo.yaml")
SPELLS = "{" + ", ".join(f"Charm {number}: " for number in range(20)) + "}"
RULES = f"""
    name: Tiny
    dice: 4dF
    tracks: {{Luck: 3}}
    lists: {{Spells: {{options: {SPELLS}}}}}
    advancement: {{currency: XP, award: 1}}
"""


@pytest.fixture(autouse=True)
def tiny():
    write("tiny/ruleset.yaml", RULES)
    write(ADA, "name: Ada\nnow: {Luck: 3}\n")


@pytest.mark.parametrize(
    ("mine", "theirs", "both"),
    [
        ("A\nb\nc", "a\r\nb\r\nC", "A\nb\nC"),
        ("A\nb\nc", "a\nB\nc", "A\nB\nc"),
        ("b\nc", "a\nb\nc\nd", "b\nc\nd"),
        ("A\nb\nc", "A\nb\nC", "A\nb\nC"),
        ("A\nb\nc", "x\nb\nc", None),
        ("a\nb\nc\nd", "a\nb\nc\ne", None),
        ("a", "a\nb\nC", None),
    ],
)
def test_two_versions_are_merged_unless_they_change_the_same_lines(mine, theirs, both):
    assert merged("a\nb\nc", mine, theirs) == both


def test_problems_name_their_character_and_lead_to_a_way_out(tab):
    write(BO, "name: Bo Vane\nnotse: Shy\n")
    write("tiny/characters/ada.now.yaml", "for: Ada Before\nnow: {Luck: 1}\n")
    write("rows.csv", "Name,Luck\nCy,many\n")
    with serving("tiny") as server:
        page = tab()
        page.goto(server.url)
        expect(page.locator(".sent")).to_contain_text("Luck 1")
        expect(page.get_by_label("Luck: Left", exact=True)).to_be_hidden()
        problems = page.locator("#problems ol")
        expect(problems).to_contain_text("Bo Vane The file has “notse”")
        expect(problems).not_to_contain_text("yaml")
        assert_accessible(page)
        press(page, "Take them in")
        expect(page.get_by_role("spinbutton", name="Luck: Left")).to_have_value("1")
        assert not Path("tiny/characters/ada.now.yaml").exists()

        problems.get_by_role("link", name="Bo Vane").click()
        expect(page.locator(".remark:focus")).to_contain_text("notse")
        press(page, "Change it to “notes”")
        expect(page.locator("#problems summary")).to_have_text("No problems")

        press(page, "Choose from the list (20)")
        page.get_by_label("Spells: Find in the list").fill("17 charm")
        page.locator(".offers button:visible").click()
        eventually(lambda: "Charm 17" in BO.read_text())
        expect(page.locator(".entry")).to_have_count(1)
        expect(page.locator(".offers button:visible")).to_have_count(1)

        press(page, "+ From a file")
        page.get_by_role("dialog").get_by_label("File").set_input_files("rows.csv")
        expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text(
            "Cy (row 2) · Luck"
        )


def test_after_a_conflict_both_changes_can_be_kept_or_mine(tab):
    chapter = write("tiny/book/1.md", "# Start\n\nFirst.\n\nLast.\n")
    with serving("tiny") as server:
        page = tab()
        page.goto(f"{server.url}#file=tiny/book/1.md")
        area = page.get_by_label("The text of")

        def clash(mine, theirs):
            chapter.chmod(0o444)
            area.fill(mine)
            expect(page.locator("#unsaved")).to_contain_text("read-only")
            save(chapter, theirs)
            press(page, "Try again")
            press(page, "Keep both changes")

        clash("# Start\n\nMine.\n\nLast.\n", "# Start\n\nFirst.\n\nTheirs.\n")
        expect(area).to_have_value("# Start\n\nMine.\n\nTheirs.\n")
        expect(page.locator("#unsaved")).to_be_empty()
        clash("# Mine\n", "# Theirs\n")
        expect(page.locator("#toast")).to_contain_text("choose one")
        press(page, "Use mine")
        eventually(lambda: chapter.read_text() == "# Mine\n")
    assert Path("tiny/.deleted/1.md").read_text() == "# Theirs\n"


def test_a_new_card_is_written_and_an_evening_mended_by_keyboard_alone(tab):
    write("tiny/cards/luck.md", "# Using [[Luck|luck]]\n\nSpend it.\n")
    write("tiny/sessions.yaml", "- characters: {Ada: {spent: 3}}")
    with serving("tiny") as server:
        page = tab()
        page.goto(server.url)
        expect(page.get_by_label("Name", exact=True)).to_have_value("Ada")

        def enter(control):
            expect(control).to_be_visible()
            for _ in range(80):
                if control.evaluate("control => control === document.activeElement"):
                    return page.keyboard.press("Enter")
                page.keyboard.press("Tab")
            raise AssertionError(f"Tab does not reach {control}")

        enter(page.locator("#problems summary"))
        enter(page.get_by_role("link", name="Ada · Evening 1"))
        expect(page.get_by_label("Otherwise spent")).to_have_value("3")
        page.keyboard.press("Escape")
        enter(page.locator("nav summary", has_text="Cards"))
        expect(page.get_by_role("link", name="Using luck")).to_be_visible()
        enter(page.get_by_role("button", name="+ New card"))
        page.keyboard.type("Tides\n")
        expect(page.get_by_label("The text of")).to_be_focused()
        page.keyboard.type("High at dusk.")
        card = Path("tiny/cards/tides.md")
        eventually(lambda: card.read_text() == "# Tides\n\nHigh at dusk.")
