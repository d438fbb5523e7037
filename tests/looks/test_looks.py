"""The section styles, groups and page sizes, on the three small games beside this file."""

import shutil
from pathlib import Path

import pdfplumber
import pytest
from pypdf import PdfReader

from tests.browser_support import chromium
from tests.screen.play_support import address, box, ticks
from tests.support import (
    assert_tidy,
    ok,
    page_sizes,
    pages_of,
    problems,
    shown,
    squeezed,
    text_of,
    write,
)

CHARACTERS = {"half": "bronwyn", "playbook": "odalys", "d20": "ilsa"}


def character(game):
    """A copy of the game, and its character's file."""
    shutil.copytree(Path(__file__).parent / game, game)
    return Path(game, "characters", f"{CHARACTERS[game]}.yaml")


def printed(path, *flags):
    ok("sheet", path, "--format", "pdf", *flags)
    return Path("output", f"{Path(path).stem}.pdf")


def place_of(pdf, text):
    with pdfplumber.open(pdf) as document:
        return document.pages[0].search(text)[0]


def test_a_half_sheet_has_slots_and_tiles_and_prints_two_to_a_leaf():
    pdf = printed(character("half"), "--merge", "--paper", "letter")
    assert page_sizes(pdf) == [(139.7, 215.9)]
    assert page_sizes("output/party.pdf") == [(279.4, 215.9)]
    assert_tidy(pdf, margin=9)
    for words in ("Gravedigger, 34", "STR 14 MAX 11 NOW", "7 of 10 slots"):
        assert words in text_of(pdf)
    assert place_of(pdf, "Helmet")["top"] - place_of(pdf, "Halberd")["top"] > 25


def test_a_landscape_sheet_has_three_columns_and_a_heading_for_each_group():
    pdf = printed(character("playbook"), "--paper", "letter")
    assert page_sizes(pdf) == [(279.4, 215.9)]
    assert_tidy(pdf, margin=9)
    tops = [place_of(pdf, text) for text in ("INSIGHT 2D", "SPECIAL ABILITIES", "STRESS")]
    assert len({round(each["top"]) for each in tops}) == 1
    assert tops[0]["x0"] < tops[1]["x0"] < tops[2]["x0"]
    assert "STRESS 9" not in text_of(pdf)
    assert "Pack mule" in text_of(pdf)


def test_a_sheet_of_rolls_and_groups_fills_one_page():
    pdf = printed(character("d20"), "--paper", "letter")
    (page,) = pages_of(pdf)
    assert_tidy(pdf)
    for words in ("High elf wizard, level 5", "STRENGTH −1 8", "History Int +7", "save DC 15"):
        assert words in page
    assert "Common, Elvish, Draconic" in page
    assert place_of(pdf, "GEAR")["top"] == place_of(pdf, "NOTES")["top"]


@pytest.mark.parametrize(
    ("game", "lists"),
    [("playbook", ["special abilities", "items", "clocks"]), ("d20", ["gear", "languages"])],
)
def test_long_lists_flow_on_whole(game, lists):
    character(game)
    names = {key: [f"{key} number {n}." for n in range(45)] for key in lists}
    text = "".join(f"{key}: [{', '.join(each)}]\n" for key, each in names.items())
    pdf = printed(write(f"{game}/characters/long.yaml", f"name: Long\n{text}"))
    assert_tidy(pdf, margin=9)
    found = squeezed(text_of(pdf))
    assert [name for each in names.values() for name in each if squeezed(name) not in found] == []


def test_large_print_is_upright_and_large():
    printed(character("playbook"), "--large-print")
    pdf = "output/odalys-large-print.pdf"
    assert set(page_sizes(pdf)) == {(210, 297)}
    assert_tidy(pdf, smallest=16)


def test_the_blank_sheet_has_a_field_for_every_slot_and_comes_in_pairs():
    character("half")
    ok("sheet", "--blank", "half", "--format", "pdf")
    assert text_of("output/half-blank-pair.pdf").count("INVENTORY") == 2
    ok("sheet", "--blank", "half", "--format", "pdf", "--fillable", "-o", "form")
    labels = {field["/TU"] for field in PdfReader("form/half-blank.pdf").get_fields().values()}
    assert {"Inventory 1", "Inventory 10", "STR Max", "STR", "HP", "Deprived"} <= labels


def test_too_many_slots_is_a_broken_rule():
    character("half")
    path = write("half/characters/mule.yaml", "name: Mule\ninventory: [Anvil: {slots: 11}, Chalk]")
    assert problems(path) == [
        "2: warning: Inventory: 11 slots are filled, and the most is 10; free 1"
    ]


def test_now_marks_traits_one_by_one_and_the_boxes_of_entries():
    character("half")
    text = """
        name: Wick
        inventory: [Torch, Torch]
        sessions: [{now: {STR: 7}}]
        now: {DEX: 3, Inventory: {Torch: 4}}
    """
    (wick,) = shown(write("half/characters/wick.yaml", text))
    assert wick["now"] == {"Abilities": {"STR": 7, "DEX": 3}, "Inventory": {"Torch": 4}}
    path = write("half/characters/wick.yaml", text.replace("Torch: 4", "Torch: 7"))
    assert problems(path) == ["4: error: Torch takes how many are marked, from 0 to 6"]


def test_a_track_that_fills_has_states_by_what_is_marked():
    rules = "name: G\ntracks: {Heat: {boxes: 4, fills: yes, states: {Cool: 0, Hot: {marked: 3}}}}"
    write("game/ruleset.yaml", rules)
    ok("sheet", write("game/ada.yaml", "name: Ada"), "--format", "html")
    html = Path("output/ada.html").read_text(encoding="utf-8")
    states = [part.split('"')[0] for part in html.split('data-state="')[1:]]
    assert states == ["Cool", "Cool", "Cool", "Hot", "Hot"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("traits: {Arts: {style: dots, options: [Hunt]}}", "dots need a top level"),
        ("traits: {Arts: {style: dots, highest: 40, options: [Hunt]}}", "limit of 12 dots"),
        ("lists: {Gear: {boxes: Uses, columns: [Uses]}}", "boxes takes a column of numbers"),
        ("lists: {Gear: {style: clocks}}", "clocks need “boxes"),
        ("tracks: {Doom: {boxes: 40, style: clock}}", "limit of 16 segments"),
        ("tracks: {Doom: {boxes: 4, style: grid}}", "cannot have the style grid"),
        ("sheet: {subtitle: '{Rank}'}", "there is no section “Rank”"),
        ("sheet: {headings: {Combat: Fight}}", "the sheet has no heading “Combat”"),
        ("sheet: {groups: {Kit: [Notes]}}", "the group Kit is missing from the sheet"),
        ("sheet: {rows: [{left: [Notes], widths: [1]}]}", "widths takes a number above 0"),
    ],
)
def test_a_mistake_is_an_error_on_its_line(keys, message):
    write("game/ruleset.yaml", f"name: G\n{keys}")
    (found,) = problems("game")
    assert found.startswith("2: error") and message in found


def test_the_gm_has_every_style_in_brief():
    character("playbook")
    ok("cards", "playbook/characters/odalys.yaml", "--format", "pdf")
    (cards,) = Path("output").glob("*.pdf")
    assert "Hold the door" in text_of(cards)
    assert "Pack mule" not in text_of(cards)


def test_a_phone_ticks_saves_and_hands_back_every_kind_of_box():
    path = character("playbook")
    ok("sheet", path, character("half"), "--format", "html")
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 320, "height": 700})
        page.goto(address("output/odalys.html"))
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        for name in ("Prowess XP/2", "Items/Armor/2", "Special abilities/Pack mule"):
            box(page, name).check()
        # A segment's box is as large as its clock, so it is tapped where it shows.
        box(page, "Clocks/Healing/2").check(position={"x": 85, "y": 85})
        page.reload()
        marked = {"Prowess XP/1", "Items/Armor/2", "Clocks/Healing/1", "Clocks/Healing/2"}
        assert marked <= set(ticks(page))
        lines = page.locator("#hand-back pre").text_content()
        page.goto(address("output/bronwyn.html"))
        page.get_by_role("textbox", name="DEX", exact=True).fill("5")
        assert "Abilities: {STR: 11, DEX: 5}" in page.locator("#hand-back pre").text_content()
    write(path, path.read_text(encoding="utf-8").partition("now:")[0] + lines)
    now = shown(path)[0]["now"]
    assert now["Clocks"] == {"Buy back the barge": 3, "Healing": 2}
    assert (now["Prowess XP"], now["Items"]) == (2, {"Blade": 1, "Armor": 1})


def test_a_house_rule_renames_removes_and_moves_what_headings_hold():
    character("playbook")
    rules = """
        extends: ../playbook
        rename: {Insight: Wits}
        tracks: {Prowess XP: remove, Stash: remove}
        sheet: {facts: [Heritage, Crew, Vice, Resolve XP]}
    """
    write("house/ruleset.yaml", rules)
    text = text_of(printed(write("house/ada.yaml", "name: Ada\nactions: {Hunt: 1}")))
    assert "WITS 1D" in text
    assert text.count("XP") == 3


def test_the_styles_need_no_layout():
    path = character("playbook")
    rules = Path("playbook/ruleset.yaml")
    write(rules, rules.read_text(encoding="utf-8").partition("sheet:")[0])
    pdf = printed(path)
    assert_tidy(pdf)
    assert "Buy back the barge" in text_of(pdf)
