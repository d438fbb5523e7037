"""Weapons' dice and random tables, rolled in Chromium."""

from tests.rules.test_own_tables import ADA, WOOD
from tests.screen.play_support import address, built, load_dice, opened, press
from tests.support import ok, write

RULES = WOOD.replace("    die: 2d6\n", "    die: 2d6\n    tray: yes\n")
RULES += "sheet: {rows: [Abilities, Weapons, HP, Second circle, Omens]}\n"


def test_the_sheet_rolls_weapons_values_and_tables(tab):
    write("wood/ruleset.yaml", RULES)
    page = opened(tab(), built(ADA, "wood/characters/ada.yaml"))
    for button, sides, faces, total in [
        ("Roll Dagger +4", 20, [11], "15"),
        ("Roll Dagger 1d4 + 1", 4, [3], "4"),
        ("Roll Sneak attack 2d6", 6, [6, 5], "11"),
        ("Roll Omens d4", 4, [3, 4, 2], "3 6 wolves cross the path"),
        ("2d6 Reactions", 6, [1, 4], "5 Wary · It keeps its distance."),
    ]:
        load_dice(page, faces, 1, sides)
        press(page, button)
        assert page.locator(".total").text_content().strip() == total


def test_a_game_without_dice_of_its_own_rolls_in_place(tab):
    write("wood/ruleset.yaml", RULES.replace("dice: d20\n", ""))
    page = opened(tab(), built(ADA, "wood/characters/ada.yaml"))
    load_dice(page, [6, 6], 1, 6)
    press(page, "Roll Reactions 2d6")
    assert page.locator(".offered .rolled").text_content() == "12: Helpful"


def test_the_book_rolls_its_tables(tab):
    write("wood/ruleset.yaml", WOOD.replace("A crow", "A <i>'crow'</i>"))
    write("wood/book/1.md", "# Wood\n\n```table Omens\n```\n")
    ok("book", "wood", "--format", "html")
    page = opened(tab(), address("output/wood-rules.html"))
    load_dice(page, [1], 1, 4)
    press(page, "Roll Omens d4")
    assert page.locator(".rolled").text_content() == "1: A <i>'crow'</i> keeps pace with you"
