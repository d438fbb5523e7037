"""Bad rulesets: each fault is reported once, with its line and its fix."""

import random
import re
import shutil
from pathlib import Path

import pytest

from sheetgen.documents.sheet.page import blank_page
from sheetgen.load.games import Games, bundled_games
from sheetgen.model.problems import InputError
from sheetgen.render.renderer import Renderer
from tests.rulesets import campaign, game_of, refusals
from tests.support import problems, run, sheet_of, write

BASE = "name: Test\ntraits: {Stats: {options: [Might, Wits]}}\n"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("values: {Load: 2 * Mihgt}", "nothing is called “Mihgt”; did you mean Might?"),
        (
            "values: {Great load: 2, X: Great lod}",
            "nothing is called “Great lod”; did you mean Great load?",
        ),
        ("values: {A: B + 1, B: A}", "go round in a circle: A needs B needs A; take one name out"),
        ("tracks: {HP: HP + 1}", "HP needs HP"),
        ("values: {A: Might / (2 - 2)}", "division by zero; divide by another number"),
        ("values: {Might: Might + 1}", "Might is already the name of a trait (game"),
        ("lists: {stats: }", "stats is already the name of a section of traits"),
        ("values: {A: 1, a: 2}", "A is given twice"),
        ("fields: {Player: }", "already has the key player; pick another name"),
        (
            "sheet: {rows: [Notes]}",
            "Stats is missing from the sheet, and would not print; name it under rows",
        ),
        ("sheet: {rows: [Stast]}", "there is no section “Stast”; did you mean Stats?"),
        ("sheet: {rows: [{lft: [Stats]}, Notes]}", "has no key “lft”; did you mean left?"),
        ("sheet: {rows: [Stats, Stats]}", "on the sheet twice; keep one"),
        ("sheet: {facts: [Stats], rows: [Notes]}", "too large for the heading; name it under rows"),
        ("dice: 2x6", "write them like 4dF, 2d6 or d20"),
        ("dice: 900d6", "past the limit"),
        ("dice: {roll: d6, push: {Grit: Might}}", "“Might” cannot go here"),
        ("scales: {Ranks: {Low: 1, High: 1}}", "Low and High are the same level"),
        (
            "scales: {Ranks: {Low: 1, High: {level: 2, also: Low}}}",
            "Low would mean both Low and High",
        ),
        ("scales: {Ranks: }", "Ranks needs from 1 to 100 levels"),
        ("tables: {Bonus: }", "needs at least one row"),
        ("tables: {Bonus: {1: 2, +1: 3}}", "are the same level; keep one row"),
        ("values: {Rank: {formula: 1, scale: Ranks}}", "there is no scale “Ranks”"),
        ("values: {Load: }", "Load needs exactly one of formula and dice"),
        ("tracks: {HP: }", "HP needs exactly one of boxes, stages, lines and counter"),
        ("tracks: {remove: HP}", "type “HP: remove”"),
        ("lists: {Gear: {Rope: Long}}", "indent it under “options:”"),
        ("lists: {Gear: {options: {Rope: {Weight: 2}}}}", "Gear has no column “Weight”"),
        (
            "lists: {Gear: {options: {Belt: {adds: {Mite: 1}}}}}",
            "adds takes a value, a track, a trait or a budget",
        ),
        ("lists: {Gear: {hint: '[[Mihgt]]'}}", "did you mean Might?"),
        ("checks: {Strong: Might}", "a check compares two things"),
        ("rename: {Might: Brawn}", "rename needs a game to extend"),
        ("language: Deutsch!", "language takes a code such as en"),
        ("paper: A3", "choose from a4, letter"),
        ("theme: {accent: red}", "accent takes a colour code in quotes"),
        ("words: {plaeyr: Spieler}", "did you mean player?"),
        ("words: {to spend: '{anzahl} frei'}", "{anzahl} is not one of the blanks"),
        ("gm: {hooks: [Stats]}", "“Stats” cannot go here"),
    ],
)
def test_one_fault_is_one_error_with_its_line_and_fix(typed, expected):
    (error,) = refusals(game_of, BASE + typed)
    assert error.startswith("game/ruleset.yaml:3: ") and expected in error


@pytest.mark.parametrize(
    ("fault", "typed"),
    [
        ("traits:", "trats:"),
        ("options:", "optoins:"),
        ("[Might, Wits]", "Might, Wits"),
        ("Low: 0", "Low: none"),
        ("scales:", "scale:"),
        ("scale: Ranks", "scale: Rank"),
        ("scale: Ranks\n            default: Low", "default: Low\n            highest: High"),
        ("High: 1", "High: 0"),
        ("boxes:", "boxs:"),
        ("formula:", "fromula:"),
        ("Base: 3", "Base: three"),
        ("High: 4", "Hihg: 4"),
        ("currency:", "curency:"),
        ("type: number", "type: numbr"),
    ],
)
def test_what_uses_a_faulty_thing_is_not_in_error_too(fault, typed):
    sound = """
        name: Test
        scales:
          Ranks: {Low: 0, High: 1}
        numbers: {Base: 3}
        tables: {Bonus: {Low: 1, High: 4}}
        fields: {Age: {type: number}}
        traits:
          Stats:
            scale: Ranks
            default: Low
            options: [Might, Wits]
        values:
          Load: {formula: Base + Might + Age}
        tracks:
          HP: {boxes: Load + Bonus(Wits)}
        checks: {Alive: HP > 0}
        advancement: {currency: Glory}
        sheet:
          facts: [Load, Age, Glory]
          rows: [Stats, HP, Ranks]
    """
    game_of(sound)
    line = sound[: sound.index(fault)].count("\n")
    (error,) = refusals(game_of, sound.replace(fault, typed, 1))
    assert error.startswith(f"game/ruleset.yaml:{line}: ")


def test_all_faults_are_reported_at_once():
    errors = refusals(
        game_of,
        """
        name: Test
        colour: red
        tables: {Bonus: {one: 1}}
        traits: {Stats: {options: [Might, Wits], swap: maybe}}
        values:
          Load:
          Reach: Mihgt
          Pace: 1 / 0
          Hen: Egg
          Egg: Hen
          Echo: Echo
          Wits: 1
        tracks: {HP: 5}
        sheet: {rows: [Stats]}
        """,
    )
    assert [int(error.split(":")[1]) for error in errors] == [2, 3, 4, 6, 7, 8, 9, 11, 12, 14]


def test_a_division_by_a_trait_at_zero_is_found_by_check_and_names_the_character():
    write("game/ruleset.yaml", BASE + "values: {Pace: 12 / Might}")
    assert problems("game") == [
        "3: error: 12 ÷ Might 0 divides by zero; divide by max(1, …) instead"
    ]
    (problem,) = problems(write("ada.yaml", "game: game\nname: Ada"))
    assert problem.startswith("3: error: for Ada (ada.yaml), 12 ÷ Might 0")


def test_games_that_extend_one_another_in_a_circle():
    write("other/ruleset.yaml", "name: Other\nextends: ../game")
    (error,) = refusals(campaign, "", "../other")
    assert error == (
        "other/ruleset.yaml:2: the games go round in a circle: "
        "game extends other extends game; take one extends out"
    )
    assert "game extends game" in refusals(campaign, "", ".")[0]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (
            "extends: fugo",
            (
                "1: “fugo” is neither a bundled game nor a "
                "folder with a ruleset.yaml; did you mean fugu?"
            ),
        ),
        (
            "extend: fugu\ntracks: {HP: 4 + Strength}",
            "1: a ruleset has no key “extend”; did you mean extends?",
        ),
        (
            "extends: fugu\ntracks: {Cion: remove}",
            "2: there is no “Cion” here to remove; did you mean Coin?",
        ),
        (
            "extends: fugu\nrename: {Lroe: Occult}",
            "2: there is no “Lroe” to rename; did you mean Lore?",
        ),
        ("extends: fugu\nrename: {Lore: Will}", "2: Lore and Will would both be called Will"),
        ("extends: fugu\nrename: {Lore: HP}", "2: HP is already the name of a trait"),
        (
            "extends: fugu\nrename: {Lore: Occult}\nvalues: {X: Lore}",
            "3: in the formula “Lore”, Lore is called Occult",
        ),
        (
            "extends: fugu\nvalues: {Move: HP}\ntracks: {HP: Move}",
            "2: these formulas go round in a circle",
        ),
        (
            "extends: fugu\nsheet: {facts: [Role, Move, Scale, Speed]}",
            "2: Wealth is missing from the sheet",
        ),
        (
            "extends: fugu\ntraits:\n  Skills: {at start: {costs: {Good: 1}}}",
            "3: Skills has costs at the start",
        ),
        ("dice: d6", "1: a ruleset needs “name: …”"),
        ("", "1: this ruleset is empty"),
        ("name: A\n---\nname: B", "2: a ruleset is one document"),
    ],
)
def test_faults_of_a_campaign_are_in_its_own_file(typed, expected):
    (error,) = refusals(game_of, typed)
    assert error.startswith(f"game/ruleset.yaml:{expected}")


def test_a_command_prints_the_problem_and_writes_nothing():
    write("game/ruleset.yaml", BASE + "values: {Load: Mihgt}")
    result = run("sheet", "--blank", "game")
    assert result.exit_code == 1 and "ruleset.yaml:3:16: error: " in result.stderr
    assert not list(Path().glob("output/*blank*"))


def test_a_column_may_be_called_as_one_of_an_options_own_keys():
    game_of("name: Test\nlists: {Gear: {options: {Rope: {Cost: 5 gp}}, columns: [Cost]}}", "base")
    campaign("lists: {Gear: {options: {Lamp: {Cost: 2}}}}", "../base")
    gear = sheet_of("game: game\nname: Ada\ngear: [Rope, Lamp]").lists["Gear"]
    assert [entry.cells["Cost"].text for entry in gear] == ["5 gp", "2"]


ODD = (
    "",
    "remove",
    "0",
    "-1",
    "999999999",
    "1.5",
    "yes",
    "[]",
    "{}",
    "[a, [b]]",
    "{a: {b: c}}",
    "level",
    "1 / 0",
)
ODD += ("Notes", "min", "'[[x]]'", '""', "rename", "max(1, 2)", "{rename: {a: b}}")
WORD = re.compile(r"[\w+-]+(?: \w+)?")
ROUNDS = 15


def mutated(text, chance):
    lines = text.splitlines()
    index = chance.choice([index for index, line in enumerate(lines) if WORD.search(line)])
    line, word = lines[index], chance.choice(list(WORD.finditer(lines[index])))
    other = chance.choice([chance.choice(ODD), chance.choice(WORD.findall(text))])
    swapped = line[: word.start()] + other + line[word.end() :]
    revalued = f"{line.partition(':')[0]}: {other}"
    lines[index] = chance.choice(
        [swapped, swapped, swapped, revalued, revalued, "", line[2:], chance.choice(lines)]
    )
    return "\n".join(lines)


@pytest.mark.parametrize("name", bundled_games())
@pytest.mark.parametrize("extending", [False, True])
def test_any_edit_of_a_bundled_ruleset_gives_a_game_or_problems(name, extending):
    source = (bundled_games()[name] / "ruleset.yaml").read_text(encoding="utf-8")
    # The long tables for pregen would take most of the edits.
    text = "\n".join(source.splitlines()[: source.partition("\npregen:")[0].count("\n") + 12])
    text = f"extends: {name}\n" * (extending and "extends:" not in text) + text
    chance, loaded = random.Random(f"{name} {extending}"), 0
    # A ruleset may name spreadsheets and pictures beside it.
    shutil.copytree(bundled_games()[name], "game")
    for _ in range(ROUNDS):
        folder = write("game/ruleset.yaml", mutated(text, chance)).parent
        try:
            game = Games().load(folder)
            loaded += 1
            assert blank_page(Renderer(game, "a4"), loaded % 2 == 0).html
        except InputError as error:
            assert error.problems and all(
                Path(problem.place.file).is_file() for problem in error.problems
            )
    assert 0 < loaded < ROUNDS


@pytest.mark.parametrize(
    "rules",
    [
        "dice: 30d100",
        "values: {" + ", ".join(f"V{number}: 1" for number in range(1001)) + "}",
        "tracks: {Scars: {lines: {Scar: {count: 501}}}}",
    ],
    ids=["sides", "values", "lines"],
)
def test_past_a_limit(rules):
    write("game/ruleset.yaml", f"name: Big\n{rules}")
    (problem,) = problems("game")
    assert problem.startswith("2: error: ") and "past the limit" in problem
