"""Numbers and room on the sheet that could be wrong or missing without a word."""

import re
import shutil
from pathlib import Path

import pdfplumber
import pytest

from sheetgen.load.games import bundled_games
from sheetgen.model.text import format_with
from tests.support import MM, assert_tidy, ok, problems, run, sheet_of, shown, text_of, write


def ruled_lines(path, below, above=None):
    """How many lines are ruled between two headings, in the column of the first."""
    with pdfplumber.open(path) as pdf:
        (page,) = pdf.pages
        (first,) = page.search(below, x_tolerance=2)
        end = page.search(above, x_tolerance=2)[0]["top"] if above else page.height
        lines = [line for line in page.lines if abs(line["x0"] - first["x0"]) < MM]
        return sum(first["bottom"] < line["top"] < end for line in lines)


def test_a_character_in_a_copied_game_never_keeps_the_bundled_rules():
    shutil.copytree(bundled_games()["fugu"], "mine")
    ruleset = write(
        "mine/ruleset.yaml", (bundled_games()["fugu"] / "ruleset.yaml").read_text("utf-8")
    )
    text = ruleset.read_text("utf-8").replace("boxes: 5 + Strength", "boxes: 9 + Strength")
    write(ruleset, text.replace("name: FUGU", "name: Mine"))
    path = write("mine/characters/ada.yaml", "game: fugu\nname: Ada")
    (found,) = problems(path)
    assert found.startswith("1: error:") and "delete this line to play by Mine" in found
    assert shown(write(path, "name: Ada"))[0]["tracks"]["HP"] == 9
    write(ruleset, text)
    assert shown(write(path, "game: fugu\nname: Ada"))[0]["tracks"]["HP"] == 9


def test_a_folder_above_that_cannot_be_listed_stops_no_loose_character(monkeypatch, tmp_path):
    path, iterdir = write("a/b/ada.yaml", "game: fugu\nname: Ada"), type(tmp_path).iterdir

    def refusing(folder):
        if folder.resolve() == tmp_path / "a":
            raise PermissionError(13, "Access is denied")
        return iterdir(folder)

    monkeypatch.setattr(type(tmp_path), "iterdir", refusing)
    assert problems(path) == []


@pytest.mark.parametrize(
    ("details", "skill"),
    [
        ("{damage: 2}", None),
        ("{text: Heavy}", None),
        ("{damage: 2 + Strength}", "Fight"),
        ("{damage: 2, range: Close}", "Fight"),
        ("{damage: 2, range: Far}", "Shoot"),
        ("{damage: 2, skill: Craft}", "Craft"),
    ],
)
def test_the_skill_of_an_invented_weapon_is_never_guessed(details, skill):
    sheet = sheet_of(f"game: fugu\nname: Ada\nnpc: yes\nweapons: [Club: {details}]")
    assert sheet.lists["Weapons"][0].cells["Skill"].value == skill
    assert any("Club has no Skill" in p.message for p in sheet.problems) == (skill is None)


def test_a_cover_that_the_ruleset_does_not_list_is_left_to_the_gm():
    write("club/ruleset.yaml", "extends: cabal\nname: Club")
    skills = "skills:\n  Profession (Florist): {level: Superb, covers: Guns}"
    path = write("club/characters/flo.yaml", f"name: Flo\n{skills}")
    write("club/characters/doc.yaml", "name: Doc\nskills: {Profession (Doctor): Good}")
    assert shown(path)[0]["traits"]["Skills"]["Guns"] == 3
    (note,) = [found for found in problems("club", notes=True) if "GM allows" in found]
    assert note.startswith("3: note: Profession (Florist) covers Guns")
    ok("build", "club", "--format", "html")
    party = Path("output/club/gm/party-gm.html").read_text("utf-8")
    assert re.findall(r"GM must allow:</b> ([^<]*)", party) == ["Profession (Florist) covers Guns"]


def test_a_number_set_by_hand_is_starred_wherever_it_prints():
    write("g/ruleset.yaml", "name: G\ntracks: {HP: 5}\nvalues: {Pace: 4}")
    write("g/characters/pc.yaml", "name: Ada\nhp: 3\npace: 9")
    write("g/characters/npc.yaml", "name: Orc\nnpc: yes\nhp: 3\npace: 9")
    ok("build", "g", "--format", "pdf")
    for name in ("players/pc", "players/g-character-cards", "gm/party-gm", "gm/npcs-gm"):
        text = text_of(f"output/g/{name}.pdf")
        assert "3*" in text and "9*" in text, name
    assert "3*" in run("show", "g/characters/pc.yaml").stdout


@pytest.mark.parametrize(
    ("pattern", "text", "printed"),
    [
        ("+{}", "−1", "−1"),
        ("+{}", "+2", "+2"),
        ("+{}", "0", "+0"),
        ("d6+{} fire", "−1", "d6−1 fire"),
        ("d6 + {}", "−1", "d6 − 1"),
        ("-{}", "−1", "+1"),
        ("{} m", "−1", "−1 m"),
    ],
)
def test_a_format_prints_one_sign(pattern, text, printed):
    assert format_with(pattern, text) == printed


def test_a_needed_field_with_a_default_is_not_still_to_fill_in():
    write("g/ruleset.yaml", "name: G\nfields: {Home: {needed: yes, default: Here}}")
    assert problems(write("g/characters/a.yaml", "name: A"), notes=True) == []


@pytest.mark.parametrize(
    "rules",
    [
        "fields: {Max: number}\ntracks: {HP: Max}",
        "fields: {Max: {type: number, default: 1}}\nvalues: {Top: 2 * Max}\ntracks: {HP: Top}",
        "traits: {Stats: {options: [Might]}}\ntracks: {HP: Might}",
    ],
)
def test_the_blank_sheet_has_room_for_a_track_of_any_size(rules):
    write("g/ruleset.yaml", f"name: G\n{rules}")
    ok("sheet", "--blank", "g", "--format", "pdf")
    assert ruled_lines("output/g-blank.pdf", r"\bHP\b", "EXTRAS") >= 1


@pytest.mark.parametrize("columns", ["{Harm: number}", "{Harm: number, Reach: text}"])
def test_what_everyone_has_is_on_the_blank_sheet_without_anyones_numbers(columns):
    options = "{Fists: {Harm: 1 + Might, always: yes}}"
    lists = f"lists: {{Arms: {{columns: {columns}, options: {options}}}}}"
    write("g/ruleset.yaml", f"name: G\ntraits: {{Stats: {{options: [Might]}}}}\n{lists}")
    ok("sheet", "--blank", "g", "--format", "pdf")
    assert re.search(r"Fists (Harm )?1 \+ Might", text_of("output/g-blank.pdf"))


@pytest.mark.parametrize(("keys", "lines"), [("{lines: 10}", 7), ("{spare: 2}", 2)])
def test_a_list_has_the_room_that_it_asks_for(keys, lines):
    layout = "sheet: {rows: [[Gear, Vows], Notes]}"
    write("g/ruleset.yaml", f"name: G\nlists: {{Gear: {keys}, Vows: {{}}}}\n{layout}")
    ok("sheet", write("g/a.yaml", "name: A\ngear: [Rope, Lamp, Map]"), "--format", "pdf")
    assert ruled_lines("output/a.pdf", "GEAR", "VOWS") == lines


def test_more_lines_than_a_page_holds_go_on_to_the_next():
    write("g/ruleset.yaml", "name: G\nlists: {Gear: {lines: 70}}\nsheet: {rows: [Gear, Notes]}")
    ok("sheet", write("g/a.yaml", "name: A"), "--format", "pdf")
    assert_tidy("output/a.pdf")
    with pdfplumber.open("output/a.pdf") as pdf:
        lines = [(line["top"], page.height) for page in pdf.pages for line in page.lines]
    assert len(lines) > 70 and all(top < height - 10 * MM for top, height in lines)
