"""Pregen in games with classes, formulas, dice and random tables, and around what is chosen."""

import json
from pathlib import Path
from statistics import mean

import pytest
import yaml

from sheetgen.authoring.pregen.files import pregenerate
from sheetgen.authoring.pregen.party import fill_in
from sheetgen.load.characters import read_characters
from sheetgen.load.games import Games
from sheetgen.model.problems import InputError
from tests.support import ok, problems, run, shown, write

CLASSES = """
name: Classes
fields:
  Level: {type: number, default: 1, least: 1, most: 20}
  Path: {choices: {Seer: {needs: Mage and Level >= 3}, Knight: {needs: Guard and Level >= 3}}}
  People: {choices: {Tall: {adds: {Str: 1}}, Small: {adds: {Dex: 2}, gives: {Skills: {Hide: 1}}}}}
  Class:
    choices:
      Guard: {allows: {Skills: [Climb, Ride, Hide], Armor: all}, gives: {Features: [Stand fast]}}
      Mage: {allows: {Skills: [Runes, Herbs, Stars, Hide], Armor: [Robe]}, adds: {Skills: 1}}
traits:
  Abilities:
    default: 8
    at start: {points: 27, costs: {8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9}}
    options: [Str, Dex, Con, Int, Wis, Cha]
  Skills:
    at start: {points: 2, lowest: 0, highest: 1}
    options: [Climb, Ride, Hide, Runes, Herbs, Stars]
lists:
  Features: {options: [Stand fast, Never given]}
  Armor: {at start: {slots: 1}, options: {Robe: , Plate: {needs: Str >= 15}}}
  Spells: {needs: Mage, at start: {slots: 1 + Level / 10}, options: [Spark, Fog, Ward]}
  Growth:
    at start: {slots: 2 * down(Level / 4)}
    options:
      Stronger: {adds: {Str: 1}}
      Tougher: {adds: {Con: 1}}
      Cleverer: {adds: {Int: 1}}
      Nimbler: {adds: {Dex: 1}}
checks: {Nothing above 20: highest(Abilities) <= 20}
pregen:
  role field: Class
  rolls: {Abilities: [15, 14, 13, 12, 10, 8]}
  roles:
    Guard: {favours: [Str, Con, Dex, Plate], avoids: [Int]}
    Mage: {favours: [Int, Dex, Con], avoids: [Str]}
    Small: {given names: [Pip, Tup, Nib, Fen, Dob, Wick], family names: [Low]}
kinds:
  Crew:
    fields: {Trade: {choices: {Thieves: {gives: {Assets: [Boat]}}}}}
    lists: {Assets: {at start: {slots: 1}, options: [Boat, Den]}}
"""
ROLLED = """
name: Rolled
tables:
  Hair: [curly, lank]
  Trades: [Cook, Miner]
  Names: [Ash, Birch, Cedar]
  Tools: {columns: [Item, Slots], rows: [[Saw, 1], [Anvil, 9], [Ladder, 2]]}
  Luck: ["-", Tools]
fields: {Age: number, Trade: text, Looks: text}
traits: {Abilities: {default: 10, options: [STR, DEX, WIL]}}
lists: {Pack: {columns: {Slots: {type: number, default: 1}}, options: [Rations]}}
tracks: {HP: 1}
checks: {Ten slots: "sum(Pack: Slots) <= 10"}
pregen:
  given names: "[[Names]]"
  fields: {Looks: ["Has [[Hair]] hair."]}
  rolls: {Abilities: 3d6, HP: d6, Age: 2d20 + 10, Trade: Trades, Pack: [Rations, Tools, Luck]}
"""
PERCENTILE = """
name: Percentile
traits:
  Scores: {default: 50, options: [DEX, EDU]}
  Skills:
    default: 5
    at start: {points: EDU * 2 + 10 * Flaws, highest: 80, refunds: no}
    options: {Dodge: {default: DEX / 2}, Spot: , Drive: , Law: , Swim: , Track: }
lists: {Flaws: {options: [Slow, Vain]}}
pregen: {rolls: {Scores: 3d6 * 5, EDU: (2d6 + 6) * 5}}
"""


def party(rules, number, **options):
    write("game/ruleset.yaml", rules)
    files = pregenerate("game", number, seed=1, **options).files
    assert problems("characters", notes=True) == []
    return [yaml.safe_load(path.read_text("utf-8")) for path in files]


@pytest.mark.parametrize("level", [1, 5, 20])
def test_classes_at_any_level(level):
    for each in party(CLASSES, 12, chosen=[f"level={level}"]):
        is_mage = each["class"] == "Mage"
        best, worst = ("Int", "Str") if is_mage else ("Str", "Int")
        assert sorted(each["abilities"].values()) == [8, 10, 12, 13, 14, 15]
        assert (each["abilities"][best], each["abilities"][worst]) == (15, 8)
        assert ("spells" in each, "path" in each) == (is_mage, level > 2)
        assert each["armor"] == ["Robe" if is_mage else "Plate"] and "features" not in each
        assert each["name"].endswith("Low") == (each["people"] == "Small")
    for sheet in shown("characters") if level == 20 else ():
        assert max(sheet["traits"]["Abilities"].values()) == 20


def test_set_holds_for_all_and_picks_the_role():
    for each in party(CLASSES, 4, chosen=["runes=1", "Cha=15", "spells=fog", "level=10"]):
        assert (each["class"], each["abilities"]["Cha"], each["spells"][0]) == ("Mage", 15, "Fog")


@pytest.mark.parametrize(
    ("option", "said"),
    [
        ("--set=clas=Mage", "did you mean Class"),
        ("--set=class=Mag", "choose from Guard, Mage"),
        ("--set=level=21", "20 or less"),
        ("--set=level", "like --set"),
        ("--set=Str=18", "the highest is 15"),
        ("--kind=Crow", "did you mean Crew"),
        ("--setting=Mars", "no setting"),
    ],
)
def test_a_wish_that_cannot_be_met_writes_nothing(option, said):
    write("game/ruleset.yaml", CLASSES)
    result = run("pregen", "game", option)
    assert result.exit_code == 1 and said in result.stderr
    assert not Path("characters").exists()


def test_dice_and_tables():
    made = party(ROLLED, 100)
    scores = [level for each in made for level in each["abilities"].values()]
    assert len(scores) == 300 and mean(scores) == pytest.approx(10.5, abs=0.5)
    assert {each["hp"] for each in made} == {1, 2, 3, 4, 5, 6}
    assert mean(each["age"] for each in made) == pytest.approx(31, abs=3)
    assert {each["looks"] for each in made} == {"Has curly hair.", "Has lank hair."}
    assert {each["trade"] for each in made} == {"Cook", "Miner"}
    assert {len(each["pack"]) for each in made} == {2, 3}
    assert made[0]["name"] in ("Ash", "Birch", "Cedar")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [("Tools, Luck]}", "Tols]}", "did you mean Tools"), ("HP: d6", "HP: d6 + Lck", "Lck")],
)
def test_a_mistake_in_rolls_has_its_line(old, new, said):
    write("game/ruleset.yaml", ROLLED.replace(old, new))
    (problem,) = problems("game")
    assert problem.startswith("16: error") and said in problem


def test_budgets_and_defaults_follow_formulas():
    for each in party(PERCENTILE, 20):
        skills, scores = each["skills"], each["scores"]
        defaults = {name: scores["DEX"] // 2 if name == "Dodge" else 5 for name in skills}
        spent = sum(skills.values()) - sum(defaults.values())
        assert spent == scores["EDU"] * 2 + 10 * len(each["flaws"]) and scores["EDU"] >= 40


def test_points_beyond_the_array_go_to_the_favourite():
    for each in party(CLASSES.replace("points: 27", "points: 29"), 4):
        assert sorted(each["abilities"].values())[-2:] == [15, 15] and "level" not in each


def test_a_move_with_a_bonus_is_taken_once():
    rules = """
    name: Moves
    traits: {Stats: {options: [Hard]}}
    lists: {Moves: {at start: {slots: 2}, options: {Charge: {adds: {Hard: 1}}, Oath: }}}
    pregen: {favours: [Hard]}
    """
    assert [each["moves"] for each in party(rules, 2)] == [["Charge", "Oath"]] * 2


def test_another_kind_of_sheet():
    (crew,) = party(CLASSES, 1, kind="crew")
    assert (crew["kind"], crew["assets"]) == ("Crew", ["Den"])
    ok("new", "character", "game", "The Eels", "--kind", "Crew")
    text = Path("game/characters/the-eels.yaml").read_text("utf-8")
    assert "kind: Crew" in text and "Thieves: gives Boat" in text and "abilities" not in text
    assert "assets" in Path("game/.schemas/character-crew.json").read_text("utf-8")


def character(text):
    write("game/ruleset.yaml", CLASSES)
    write("game/characters/a.yaml", f"name: A\n{text}")
    return read_characters(Path("game/characters/a.yaml"), Games())[0].character


def test_fill_in_adds_only_what_is_missing():
    typed = {"class": "Mage", "abilities": {"Str": 11, "Cha": 11}, "skills": {"Herbs": 1}}
    added = fill_in(character(yaml.dump(typed)), "seed")
    assert "Class" not in added and len(added["Skills"]) == 2
    assert not {"Str", "Cha"} & set(added["Abilities"])
    for name, data in added.items():
        typed[name.lower()] = typed[name.lower()] | data if name.lower() in typed else data
    whole = character(yaml.dump(json.loads(json.dumps(typed))))
    assert problems("game/characters/a.yaml", notes=True) == []
    assert fill_in(whole, "other") == {}


def test_fill_in_names_a_rule_that_the_choices_break():
    with pytest.raises(InputError) as caught:
        fill_in(character("class: Guard\nskills: {Runes: 1}"), "seed")
    assert "Runes" in caught.value.problems[0].message
