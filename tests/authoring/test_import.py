"""`sheetgen import`: a spreadsheet's rows as character files."""

import csv
import datetime
import tempfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetgen import api
from sheetgen.load.characters import read_characters
from sheetgen.load.games import Games
from tests.support import ok, run, write

RULES = """
name: G
scales: {Ladder: {Good: 2, Fair: 1, Poor: 0}}
fields: {Code: text, Born: text}
traits: {Skills: {scale: Ladder, open: yes, options: [Fight, Will, Lore]}}
lists: {Gear: {columns: {Bulk: number}, options: ["Crossbow, light", Rope]}}
"""


@pytest.fixture(autouse=True)
def rules():
    write("g/ruleset.yaml", RULES)


def character(path):
    (reading,) = read_characters(Path(path), Games())
    assert reading.character, reading.problems
    return reading.character


def test_a_form_s_answers_become_files():
    write(
        "form.csv",
        """
        Sign-ups;;;;;

        Zeitstempel;NAME;fight;Skills;code;Skills [Sailing]
        09.01.2027 18:30:00;Ada Quill;good;Fair: Will, Lore;007;1
        ;;;;;
        09.01.2027 19:00:00;Ada Quill;;Will Good;;
        """,
    )
    ok("import", "g", "form.csv", "-o", "party")
    ada = character("party/ada-quill.yaml")
    assert {t.name: t.level for t in ada.traits} == {"Fight": 2, "Will": 1, "Lore": 1, "Sailing": 1}
    assert ada.typed["Code"] == "007"
    assert [trait.name for trait in character("party/ada-quill-2.yaml").traits] == ["Will"]


@pytest.mark.parametrize(
    ("cell", "entries"),
    [
        ("Rope, Crossbow, light, 1,000 nails", ["Rope", "Crossbow, light", "1,000 nails"]),
        ("Map (old, torn), Rope", ["Map (old, torn)", "Rope"]),
        ("Bread, stale; Rope", ["Bread, stale", "Rope"]),
        ("- Bread, stale; hard\n- Rope", ["Bread, stale; hard", "Rope"]),
        ("Axe: dull, old, Rope, Anvil: {bulk: 2}, Pin", ["Axe=dull, old", "Rope", "Anvil", "Pin"]),
    ],
)
def test_a_list_s_cell(cell, entries):
    write("party.csv", f'Name,Gear\nAda,"{cell}"\n')
    (path,) = api.import_characters("g", "party.csv").written
    found = character(path).entries
    assert [f"{entry.label}={entry.text}".rstrip("=") for entry in found] == entries


def test_a_workbook_s_cells_arrive_as_they_show():
    book = openpyxl.Workbook()
    book.active.append(["Name", "Code", "Born", "Fight", "Notes"])
    book.active.append(["Ada", 7, datetime.date(1990, 3, 5), 2.0, "One\nTwo: 2"])
    book.active["B2"].number_format = "000"
    book.save("party.xlsx")
    ada = character(api.import_characters("g", "party.xlsx").written[0])
    assert (ada.typed["Code"], ada.typed["Born"], ada.notes) == ("007", "1990-03-05", "One\nTwo: 2")
    book.active["D2"] = "=1+1"
    book.save("party.xlsx")
    assert "party.xlsx:2:4: error: this formula has no" in run("import", "g", "party.xlsx").stderr


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text(" \n\"',;:#-[]{}\\&*0a", min_size=1, max_size=12).map(lambda text: f"x{text}y"))
def test_any_text_arrives_whole(text):
    with tempfile.TemporaryDirectory(dir=".") as folder:
        with Path(folder, "p.csv").open("w", newline="") as file:
            csv.writer(file).writerows([["Name", "Notes"], ["Ada", text]])
        made = api.import_characters("g", Path(folder, "p.csv"), output=folder)
        assert character(made.written[0]).notes == text


def test_errors_name_their_cell_and_stop_only_their_row():
    write("party.csv", "Name,Notes,Fight\nAda,,Good\nBo,,Godo\nCy,Secret: a spy,\n")
    result = run("import", "g", "party.csv")
    assert result.exit_code == 1
    assert "party.csv:3:3: error: “Godo” is not a level" in result.stderr
    assert "party.csv:4:" in result.stderr
    assert [path.name for path in Path("characters").iterdir()] == ["ada.yaml"]


def test_an_unknown_column_is_named_and_nothing_is_written():
    write("party.csv", "Name,Fihgt\nAda,Good\n")
    assert "1:2: error: the column “Fihgt”" in run("import", "g", "party.csv").stderr
    assert not Path("characters").exists()


def test_no_file_is_overwritten():
    write("party.csv", "Name,Fight\nAda,Good\nBo,Fair\n")
    ok("import", "g", "party.csv")
    write("characters/ada.yaml", "edited")
    again = api.import_characters("g", "party.csv")
    assert (again.written, len(again.kept)) == ([], 2)
    assert [problem.place.line for problem in again.problems] == [2]
    assert Path("characters/ada.yaml").read_text("utf-8") == "edited"


def test_a_spreadsheet_for_the_gm_gives_npcs():
    write("villains.gm.csv", "Name,Fight\nDuke,Good\n")
    assert character(api.import_characters("g", "villains.gm.csv").written[0]).npc
