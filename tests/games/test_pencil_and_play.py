"""A roll-under game with weights, callings and skills that start from a formula."""

from pathlib import Path

import pytest

from tests.games.test_pools_and_steps import POOLS, built, words_of
from tests.support import ok, pdf_pages, problems, run, shown, write

FEN = """
name: Fen
dice: {roll: 3d6, test: under}
numbers: {Untrained: 4}
fields:
  Rank: {type: number, default: 1}
  Calling:
    choices:
      Eeler: {text: Lives off the water., adds: {Brawn: 1, Swim: 2}}
      Witch: {adds: {Grit: 2}}
traits:
  Attributes:
    style: tiles
    default: 10
    raise cost: 1
    at start: {points: 2, lowest: 8, highest: 12}
    options: [Brawn, Wits]
  Skills:
    raise cost: 1
    options: {Swim: {default: Brawn - Untrained}, Lore: {default: Wits - Untrained}}
lists:
  Knacks:
    style: menu
    at start: {slots: 1}
    options:
      Mule: {adds: {Grit: 3}}
      Slight: {needs: Brawn <= 11}
      Adept: {text: Doors open., needs: Wits >= 12}
  Gear:
    columns: {Weight: {type: number, format: "{} lb"}}
    options: {Tent: {Weight: 14 lb}, Candle: {Weight: 0.5}, Sack: {Weight: 7 / 2}}
  Spells: {needs: Witch, cost: 1, options: [Mist]}
values:
  Load: "sum(Gear: Weight)"
  Carry: 2 * Brawn
  Helper: {formula: Wits + 1, hidden: yes}
tracks: {Grit: 3, Breath: Brawn}
advancement: {currency: XP}
sheet:
  subtitle: "{Calling}, rank {Rank}"
  facts: [Load, Carry, XP]
"""


def character(text, rules=FEN):
    write("g/ruleset.yaml", rules)
    return write("g/al.yaml", f"name: Al\n{text}\n")


def numbers_of(text):
    (found,) = shown(character(text))
    return found


def notes_on(path):
    return " ".join(problems(path, notes=True))


@pytest.mark.parametrize(("typed", "level"), [("{Lore: 7}", 9), ("{}", 9), ("{Lore: 5}", 5)])
def test_a_skill_keeps_up_with_its_default_unless_it_was_sold_back(typed, level):
    log = "sessions: [{earned: 3, raise: [Wits, Wits, Wits]}]"
    assert numbers_of(f"skills: {typed}\n{log}")["traits"]["Skills"]["Lore"] == level


def test_a_skill_that_was_raised_in_play_keeps_up_too():
    log = "sessions: [{earned: 1, raise: [Lore]}, {earned: 3, raise: [Wits, Wits, Wits]}]"
    assert numbers_of(log)["traits"]["Skills"]["Lore"] == 9


def test_decimals_add_up_exactly_and_a_number_may_have_its_unit():
    found = numbers_of("gear: [Tent, Candle, Candle, Candle, Net: {weight: 1.5 lb}]")
    assert found["values"]["Load"] == 17
    assert [entry["Weight"] for entry in found["lists"]["Gear"]] == [14, 0.5, 0.5, 0.5, 1.5]


def test_a_division_in_a_column_is_still_rounded_down():
    assert numbers_of("gear: [Sack, Sack]")["values"]["Load"] == 6


def test_a_fraction_in_a_rulesets_column_gets_a_note():
    write("g/ruleset.yaml", FEN.replace("0.5", "1/2"))
    assert "1/2 is a formula, and is rounded down" in notes_on("g")


def test_decimals_print_as_typed_on_the_sheet_and_in_the_book():
    built(FEN, "```table Gear\n```\n\nIt weighs [[Candle: Weight]].", al="gear: [Candle]")
    assert "Candle 0.5 lb" in words_of("output/g/players/al.html")
    book = words_of("output/g/players/g-rules.html")
    assert "Candle 0.5 lb" in book
    assert "It weighs 0.5" in book


@pytest.mark.parametrize(
    ("typed", "load"),
    [
        ("Tent x3", 42),
        ("3 x Candle", 1.5),
        ("Tent (×3)", 42),
        ("Tent (×3): {weight: 40}", 40),
        ("Tent (3)", 14),
        ("Anvil: 20 lb", 20),
        ("Stove (2.5 lb)", 2.5),
        ("Cup: {weight: 1½}", 1.5),
        ("Cup: {weight: '2,5 lb'}", 2.5),
        ("Boat: {weight: '1,200.50'}", 1200.5),
    ],
)
def test_gear_weighs_what_was_meant(typed, load):
    assert numbers_of(f"gear: [{typed}]")["values"]["Load"] == load
    assert "Tent" not in notes_on("g/al.yaml")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("3 Tents", "did you mean Tent"),
        ("Fuel x3: {weight: 2}", "is taken as that of all 3"),
        ("Cup: {weight: 50 g}", "type a number like 1200 lb or 2.5 lb"),
        ("Boat: {weight: '1,200'}", "Weight cannot read “1,200”"),
    ],
)
def test_gear_that_could_be_meant_in_two_ways_gets_a_message(typed, said):
    assert said in notes_on(character(f"gear: [{typed}]"))


def test_losing_a_counted_entry_by_its_bare_name_says_that_all_of_it_goes():
    path = character("gear: [Tent x3]\nsessions: [{lose: {gear: [Tent]}}]")
    assert "to lose “Tent” is to lose all 3; type Tent (×3)" in notes_on(path)
    log = "sessions: [{lose: {gear: [Tent (×3)]}, gain: {gear: [Tent x2]}}]"
    assert numbers_of(f"gear: [Tent x3]\n{log}")["values"]["Load"] == 28
    assert "Tent" not in notes_on("g/al.yaml")


def test_a_sum_of_decimals_stays_exact_until_it_is_divided_or_makes_boxes():
    rules = """
name: G
lists: {Gear: {columns: {Price: {type: number, format: "${}"}}}}
values:
  Cost: {formula: "sum(Gear: Price)", format: "${}"}
  Left: 10 - 2 * Cost - Cost
  Half: Cost / 2
tracks: {Debt: Cost}
checks: {Too dear: Cost <= 2}
"""
    path = character("gear: [Rope: $2.50]", rules)
    (found,) = shown(path)
    assert found["values"] == {"Cost": 2.5, "Left": 2.5, "Half": 1}
    assert found["tracks"] == {"Debt": 2}
    assert "Too dear" in notes_on(path)
    assert run("show", path).stdout.count("$2.50") == 2


def test_a_blank_sheet_has_all_that_a_pencil_needs():
    built(FEN)
    words = words_of("output/g/players/g-eeler-blank.html")
    for expected in (
        "Eeler Rank",
        "Carry 2 × Brawn",
        "Brawn starts at 11 including Eeler +1",
        "Wits starts at 10",
        "Swim from Eeler +2 Brawn − 4",
        "Slight (Needs: Brawn ≤ 11)",
        "Doors open. (Needs: Wits ≥ 12) To assign: 1",
        "3 + Mule 3 Grit",
        "Brawn Breath",
    ):
        assert expected in words
    assert "sum(" not in words


@pytest.mark.parametrize(("sheet", "boxes"), [("g", 8), ("g-witch", 8), ("g-eeler", 6)])
def test_a_blank_sheet_has_boxes_for_the_best_picks_that_are_open(sheet, boxes):
    built(FEN)
    page = Path(f"output/g/players/{sheet}-blank.html").read_text("utf-8")
    assert page.count('type="checkbox" name="Grit') == boxes


def test_tables_show_bonuses_and_named_numbers_and_no_hidden_value():
    built(FEN, "\n\n".join(f"```table {name}\n```" for name in ("Calling", "Skills", "values")))
    book = words_of("output/g/players/g-rules.html")
    assert "Lives off the water. · Brawn +1, Swim +2" in book
    assert "Wits − 4" in book
    assert "Carry" in book
    assert "Helper" not in book


def test_an_npc_shows_skills_at_a_worked_out_default_and_no_budget():
    built(FEN, al="npc: yes\nattributes: {Wits: 16}")
    assert "Lore 12" in words_of("output/g/gm/npcs-gm.html")
    assert "at the start" not in ok("show", "g/characters/al.yaml").stdout


@pytest.mark.parametrize(("calling", "is_offered"), [("Witch", True), ("Eeler", False)])
def test_show_offers_only_what_is_in_a_characters_own_sections(calling, is_offered):
    path = character(f"calling: {calling}\nsessions: [{{earned: 1}}]")
    assert ("Spells: one more" in ok("show", path).stdout) is is_offered


def test_raising_a_field_is_explained():
    path = character("sessions: [{earned: 1, raise: [Rank]}]")
    assert "a session cannot change the field Rank" in notes_on(path)


def test_comparing_a_field_with_its_choice_is_explained():
    write("g/ruleset.yaml", FEN.replace("needs: Witch", "needs: Calling = Witch"))
    assert "Calling is no number; type one of its choices alone" in notes_on("g")


@pytest.mark.parametrize(("best", "is_noted"), [("3 to 5", True), ("5 if level > 15", False)])
def test_a_natural_that_never_counts_gets_a_note(best, is_noted):
    outcomes = f"{{Success: {{natural: 5}}, Critical: {{natural: {best}}}}}"
    write("g/ruleset.yaml", f"name: G\ndice: {{roll: 3d6, test: under, outcomes: {outcomes}}}")
    assert ("this never gives Success" in notes_on("g")) is is_noted


def test_a_pool_may_be_typed_as_it_prints():
    (found,) = shown(character("skills: {Brawl: 2d}", POOLS))
    assert found["traits"]["Skills"]["Brawl"] == 2


def test_a_starter_does_not_claim_one_default_for_all():
    write("g/ruleset.yaml", FEN)
    ok("new", "character", "g", "Al", "-o", ".")
    words = " ".join(Path("al.yaml").read_text("utf-8").replace("#", "").split())
    assert "unless its line says otherwise" in words


def test_a_pregen_meets_a_condition_rather_than_leave_a_slot_to_fill_in():
    rules = """
name: G
dice: {roll: d10, test: count, hit: 8}
traits:
  Skills: {at start: {slots: [3, 2, 1]}, options: [Aim, Bluff, Climb, Drive, Fix, Hide]}
lists:
  Tricks:
    at start: {slots: 1}
    options: {Snipe: {needs: Aim >= 2}, Vanish: {needs: Hide >= 2}}
"""
    write("g/ruleset.yaml", rules)
    ok("pregen", "g", "-n", 8, "--seed", 1, "-o", "g/characters")
    tricks = {entry["name"] for one in shown("g/characters") for entry in one["lists"]["Tricks"]}
    assert tricks <= {"Snipe", "Vanish"}


@pytest.mark.parametrize("secret", ["", "It leaks."])
def test_the_party_page_has_hooks_only_if_there_are_any(secret):
    built("name: G\ntracks: {Hull: 6}", al=f"secret: {secret}")
    assert ("Hooks and secrets" in words_of("output/g/gm/party-gm.html")) is bool(secret)


def test_a_menu_fills_the_shorter_column_and_not_the_last_row():
    rules = """
name: G
traits: {Skills: {style: list, options: [Aim, Hide]}}
tracks: {HP: 12, Nerve: 12, Warmth: 12}
lists: {Talents: {style: menu, options: [Swift, Keen]}}
"""
    write("g/ruleset.yaml", rules)
    ok("sheet", "--blank", "g", "--format", "pdf")
    (page,) = pdf_pages("output/g-blank.pdf")
    tops = {word["text"].lower(): word["top"] for word in page.extract_words()}
    assert tops["talents"] < tops["warmth"]


def test_a_line_for_a_subject_has_a_blank_in_each_column():
    skills = "{columns: {Half: level / 2}, options: {Aim: {}, Tongue: {specify: required}}}"
    built(f"name: G\ntraits: {{Skills: {skills}}}")
    assert "blank:Tongue%201%20Half" in Path("output/g/players/g-blank.html").read_text("utf-8")
