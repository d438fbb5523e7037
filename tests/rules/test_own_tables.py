"""Tables with text, columns and a die, also from spreadsheets; and dice as values."""

import itertools
import re
from collections import Counter
from pathlib import Path

import openpyxl
import pytest

from sheetgen.load.games import Games
from sheetgen.model.problems import InputError
from sheetgen.model.text import Text
from sheetgen.rules.dice.expression import fixed_throw
from tests.support import ROOT, ok, problems, run, shown, text_of, write

MANUAL = (ROOT / "docs" / "tables.md").read_text(encoding="utf-8")
WOOD = re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]
ADA = "name: Ada\nclass: Wizard\nlevel: 3\nabilities: {Might: 14}\nweapons: [Dagger]\n"


def game(rules, folder="wood"):
    write(f"{folder}/ruleset.yaml", rules)
    return Games().named(folder)


def cells(table):
    return [(row.low, *row.cells) for row in table.ordered]


def falling(sides, *faces):
    return iter((face - 0.5) / sides for face in faces).__next__


def test_formulas_and_dice_look_up_columns():
    game(WOOD)
    (ada,) = shown(write("wood/characters/ada.yaml", ADA))
    assert ada["values"] == {"Hit dice": "d6", "Sneak attack": "2d6"}
    assert ada["tracks"] == {"HP": 18, "Second circle": 2}
    assert "To hit +4, Damage 1d4 + 1" in ok("show", "wood/characters/ada.yaml").stdout


def test_a_drawn_row_has_its_dice_rolled():
    tables = game(WOOD).rules.tables
    assert tables["Omens"].draw(falling(4, 3, 4, 1)) == {"Omens": "5 wolves cross the path"}
    assert tables["Reactions"].draw(falling(6, 6, 6)) == {"Mood": "Helpful", "What it does": ""}
    gear = game("name: G\ntables: {Gear: [Sword (d8) and 3d6 * 10 coins]}", "g").rules.tables
    assert gear["Gear"].draw(falling(6, 1, 1, 2, 3)) == {"Gear": "Sword (d8) and 60 coins"}


@pytest.mark.parametrize(
    ("typed", "printed", "sides", "total"),
    [
        ("4d6kh3", "4d6kh3", [6] * 4, lambda f: sum(f) - min(f)),
        ("2d20kl1 - 1", "2d20kl1 − 1", [20] * 2, lambda f: min(f) - 1),
        ("3d6*10", "3d6 × 10", [6] * 3, lambda f: sum(f) * 10),
        ("(2d6+6) x 5", "(2d6 + 6) × 5", [6] * 2, lambda f: (sum(f) + 6) * 5),
        ("d8 + D8", "d8 + d8", [8] * 2, sum),
        ("2 + d6-d4 + 7/2", "d6 − d4 + 5", [6, 4], lambda f: f[0] - f[1] + 5),
        ("d66", "d66", [6] * 2, lambda f: 10 * f[0] + f[1]),
        ("(1 - 1)d6 + up(3 / 2)d(2 * 2)", "2d4", [4] * 2, sum),
    ],
)
def test_dice_print_roll_and_count_as_brute_force_does(typed, printed, sides, total):
    dice = fixed_throw(Text(typed))
    throws = list(itertools.product(*(range(1, count + 1) for count in sides)))
    assert dice.text == printed
    assert dice.counts() == Counter(map(total, throws))
    for faces in throws:
        fractions = [(face - 0.5) / count for face, count in zip(faces, sides, strict=True)]
        assert dice.roll(iter(fractions).__next__) == total(faces)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("101d6", "limit of 100 dice"),
        ("d1001", "limit of 1,000"),
        ("d6 * d6", "multiplied by dice"),
        ("d8 fire", "words go in another column"),
        ("d6 +", "missing at the end"),
    ],
)
def test_mistakes_in_dice(typed, message):
    with pytest.raises(InputError, match=message):
        fixed_throw(Text(typed))


@pytest.mark.parametrize(
    ("table", "formula", "message"),
    [
        ("{die: d6, rows: {1-2: a, 5-6: b}}", "1", "T has no row for 3 to 4"),
        ("{die: d6, rows: {1-3: a, 3-6: b}}", "1", "the rows 1-3 and 3-6 overlap"),
        ("{die: 2d6, rows: {1-12: a}}", "1", "2d6 gives 2 to 12"),
        ("{die: d4, rows: [a, b, c]}", "1", "T has no row for 4"),
        ("{die: d2, rows: [a, b, c]}", "1", "this is row 3"),
        ("{1: [a, b]}", "1", "more cells than there are columns"),
        ("{Wizard: 1, Figther: 2}", "1", "did you mean Fighter?"),
        ("{Wizard: 1}", "T(3)", "type T(Class, …)"),
        ("{columns: [A, B], rows: {1: [1, x]}}", "T(1)", "name one, like T(…, A)"),
        ("{columns: [A, B], rows: {1: [1, x]}}", "T(1, B)", "“x” is not a whole number"),
        ("{secret: yes, tray: yes, rows: [a, b]}", "1", "no sheet can offer it"),
        ("missing.csv", "1", "there is no file “missing.csv”"),
    ],
)
def test_a_mistake_in_a_table_is_one_error(table, formula, message):
    rules = f"name: G\ntables:\n  T: {table}\nvalues:\n  V: {formula}\n"
    write("g/ruleset.yaml", rules + "fields: {Class: {choices: [Wizard, Fighter]}}")
    (problem,) = problems("g")
    assert message in problem


@pytest.mark.parametrize(
    "saved",
    [
        'd%,Find,Worth\n01-50,"Rope, old",1\n51-00,Gem,9\n',
        "\ufeffLoot, by me;;\r\n\r\nd%;Find;Worth\r\n1–50;Rope, old;1\r\n;;\r\n51 to 100;Gem;9",
        'Find,d%,Worth\n"Rope, old",1-50,1\nGem,51-100,9\n',
        "\td%\tFind\tWorth\n\t50 or less\tRope, old\t1\n\t51+\tGem\t9\n",
    ],
)
def test_a_spreadsheet_reads_the_same_however_it_is_saved(saved):
    write("g/ruleset.yaml", "name: G\ntables: {Loot: loot.csv}")
    Path("g/loot.csv").write_bytes(saved.encode())
    loot = Games().named("g").rules.tables["Loot"]
    assert [row.cells for row in loot.ordered] == [("Rope, old", "1"), ("Gem", "9")]
    assert loot.chances() == [0.5, 0.5]


def test_house_rules_merge_with_a_workbook_and_problems_name_its_row():
    book = openpyxl.Workbook()
    book.active.title = "Arms"
    for row in [("Name", "Damage", "Adds"), ("Club", "d6"), ("Pike", "d10", "Reach: 2")]:
        book.active.append(row)
    omens = book.create_sheet("Omens")
    for text in ["Omens", "Crows", "Bells", "Snow"]:
        omens.append([text])
    rules = "name: G\ntables: {Omens: all.xlsx}\nvalues: {Reach: 1}\n"
    write("g/ruleset.yaml", rules + "lists: {Arms: {columns: {Damage: dice}, options: all.xlsx}}")
    book.save("g/all.xlsx")
    changes = (
        "tables: {Omens: {rows: {2: Frogs, 4: Fog}}}\nlists: {Arms: {options: {Club: remove}}}"
    )
    ours = game(f"extends: ../g\n{changes}", "ours")
    assert cells(ours.rules.tables["Omens"]) == [
        (1, "Crows"),
        (2, "Frogs"),
        (3, "Snow"),
        (4, "Fog"),
    ]
    assert list(ours.entries) == ["Pike"]
    assert (
        shown(write("ours/characters/a.yaml", "name: A\narms: [Pike]"))[0]["values"]["Reach"] == 3
    )
    book["Arms"]["B3"] = "d10 + Mihgt"
    book.save("g/all.xlsx")
    assert "all.xlsx:3:2: error" in run("check", "g").stderr


def test_a_rebuild_notices_a_changed_spreadsheet():
    write("g/ruleset.yaml", "name: G\ntables: {Omens: {rows: omens.csv, tray: yes}}")
    write("g/characters/a.yaml", "name: A")
    for omen in ("Crows", "Frogs"):
        write("g/omens.csv", f"Omens\nBells\n{omen}\n")
        ok("sheet", "g/characters/a.yaml", "--format", "html")
        assert omen in Path("output/a.html").read_text(encoding="utf-8")


def test_a_secret_table_never_reaches_the_players():
    rules = "name: G\ndice: d6\ntables: {Plots: {secret: yes, rows: [Poison, Arson]}}\n"
    write("g/ruleset.yaml", rules)
    write("g/characters/a.yaml", "name: A")
    write("g/book/1.md", "# One\n\nText.\n")
    write("g/book/2.gm.md", "# Two\n\n```table Plots\n```\n")
    ok("build", "g", "--format", "html")
    pages = Path("output").rglob("*.html")
    holders = [page for page in pages if "Poison" in page.read_text(encoding="utf-8")]
    assert holders and not any("players" in page.parts for page in holders)
    write("ours/ruleset.yaml", "extends: ../g\ntables: {Plots: [Theft, Fire]}\n")
    write("ours/book/3.md", "# Three\n\n[[Plots: 1]]\n\n```table Plots\n```\n")
    assert sum("Plots is secret" in problem for problem in problems("ours")) == 2
    write("g/ruleset.yaml", rules + "sheet: {rows: [Plots]}")
    assert "no sheet can show it" in problems("g")[0]


def test_the_book_prints_dice_ranges_and_chances_and_short_rows_in_two_columns():
    game(WOOD.replace("tables:\n", "tables:\n  Hues: [Red, Tan, Blue, Grey, Pink, Gold]\n"))
    blocks = "".join(f"```table {name}\n```\n\n" for name in ("Hues", "Reactions", "Spell slots"))
    write("wood/book/1.md", f"# Wood\n\nWizards have [[Classes: Wizard: Health]].\n\n{blocks}")
    ok("book", "wood", "--format", "pdf")
    text = text_of(next(Path("output").glob("*.pdf")))
    assert "Wizards have 6." in text
    assert "d6 Hues 1 Red 4 Grey 2 Tan 5 Pink 3 Blue 6 Gold" in text
    assert "2–5 Wary It keeps its distance. 28%" in text
    assert "1 2 2 3 3 4 2" in text


def test_a_cell_may_refer_to_a_number_or_to_the_dice():
    rules = "name: W\ndice: 2d6\nnumbers: {Toll: 3}\ntables:\n  Road: ['Pay [[Toll]]', '%s']\n"
    table = game(rules % "Roll [[dice]]").rules.tables["Road"]
    assert cells(table) == [(1, "Pay 3"), (2, "Roll 2d6")]
    with pytest.raises(InputError, match="did you mean Toll"):
        game(rules % "[[Tol]]", "other")
