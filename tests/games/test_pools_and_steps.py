"""A game of dots that add up to a pool, and one of step dice with edges that have requirements."""

import html
import re
from pathlib import Path

import pytest

from tests.support import ok, problems, shown, write

POOLS = """
name: Pools
dice:
  roll: d10
  test: count
  hit: 8
  explode: yes
  outcomes: {Botch: {natural: 1, instead of: Failure}, Failure: 0, Success: 1}
fields:
  Clan:
    choices:
      Ash: {allows: {Gifts: [Theft]}}
      Moon: {allows: {Gifts: [Smoke]}}
traits:
  Attributes: {style: dots, highest: 5, group headings: yes, options: {Might: {group: Body}}}
  Skills:
    style: dots
    highest: 5
    modifier: base + level
    at start: {points: 2, lowest: 0, highest: 2}
    options: {Brawl: {based on: Might}, Occult: {}, Craft: {specify: required}}
lists:
  Gifts: {options: {Theft: {needs: Occult >= 2}, Smoke: {}, Luck: {needs: Occult >= 1}}}
"""
STEPS = """
name: Steps
dice: {test: step}
traits:
  Attributes: {at start: {points: 4}, options: [Brawn, Nimble]}
lists:
  Edges: {options: {Dead eye: {text: Reroll a shot., needs: Nimble >= d8}}}
  Gear:
    columns: {Weight: number}
    options: {Anvil: {Weight: 30}, Rope: {Weight: 3}, Tent: {Weight: 5}}
checks:
  Overloaded: "sum(Gear: Weight) <= 2 * Brawn"
pregen:
  favours: [Nimble]
  counts: {Gear: 1}
"""


def words_of(page):
    body = re.sub(r"(?s)<(style|script).*?</\1>", "", Path(page).read_text("utf-8"))
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())


def built(rules, chapter="Text.", **characters):
    write("g/ruleset.yaml", rules)
    write("g/book/1.md", f"# Rules\n\n{chapter}\n")
    for name, text in characters.items():
        write(f"g/characters/{name}.yaml", f"name: {name.title()}\n{text}")
    ok("build", "g", "--format", "html")


@pytest.mark.parametrize(
    ("clan", "occult", "gift", "fault"),
    [
        ("Ash", 2, "Theft", ""),
        ("Ash", 1, "Theft", "it needs Occult ≥ 2"),
        ("Moon", 2, "Theft", "choose from Smoke"),
        ("Moon", 1, "Luck", ""),
    ],
)
def test_an_option_that_a_choice_allows_needs_its_condition_too(clan, occult, gift, fault):
    write("g/ruleset.yaml", POOLS)
    write("g/al.yaml", f"name: Al\nclan: {clan}\nskills: {{Occult: {occult}}}\ngifts: [{gift}]")
    assert [fault in found for found in problems("g/al.yaml")] == ([True] if fault else [])


def test_a_characters_odds_are_those_of_the_whole_pool():
    asked = "[[@al: odds: Brawl against 1]] [[@al: chance: Success at Brawl]]"
    facts = "[[@al: Brawl: number]] [[@al: Brawl: modifier]]"
    built(POOLS, f"{asked} {facts}", al="attributes: {Might: 3}\nskills: {Brawl: 1}")
    assert "76% 76% 1 4d" in words_of("output/g/players/g-rules.html")


def test_the_party_page_marks_the_largest_pool():
    al = "attributes: {Might: 3}\nskills: {Brawl: 1}"
    built(POOLS, al=al, bo="attributes: {Might: 1}\nskills: {Brawl: 2}")
    page = Path("output/g/gm/party-gm.html").read_text("utf-8")
    cells = re.findall(r'<td class="(\w*)">\s*(\d \(\dd\))', page)
    assert cells[:2] == [("best", "1 (4d)"), ("", "2 (3d)")]


def test_the_blank_sheet_has_every_rule_and_dot():
    built(POOLS, "## Might {explains: Attributes}\n\nText.")
    page = Path("output/g/players/g-blank.html")
    assert "each d10 hits on 8+; a top face rolls again" in words_of(page)
    assert "Failure with natural 1 Botch" in words_of(page)
    assert re.search(r"§1\.1 Body", words_of(page))
    assert len(re.findall(r'aria-label="Craft 1 \d"', page.read_text("utf-8"))) == 5


def test_a_table_gives_the_cost_of_each_level_where_a_step_costs_one():
    built(POOLS, "```table Skills: at start\n```")
    assert "Level Cost 0d 0 1d 1 2d 2" in words_of("output/g/players/g-rules.html")


def test_requirements_are_printed_and_checked_as_dice():
    built(STEPS, "```table Edges\n```", al="attributes: {Nimble: d8}\nedges: [Dead eye]")
    assert "Dead eye Nimble ≥ d8 Reroll a shot." in words_of("output/g/players/g-rules.html")
    ok("cards", "g", "--deck", "Edges", "--format", "html")
    assert "Needs: Nimble ≥ d8" in words_of("output/g-edges-deck.html")
    write("g/characters/al.yaml", "name: Al\nattributes: {Nimble: d6}\nedges: [Dead eye]")
    (found,) = problems("g")
    assert "it needs Nimble ≥ d8" in found


def test_a_die_is_no_number_outside_a_comparison():
    write("g/ruleset.yaml", STEPS + "values: {Blow: Brawn + d6}")
    (found,) = problems("g")
    assert "d6 is a roll" in found


def test_pregen_changes_the_gear_before_the_levels():
    write("g/ruleset.yaml", STEPS)
    for seed in range(6):
        ok("pregen", "g", "-n", 1, "--seed", seed, "-o", "g/characters")
    for character in shown("g/characters"):
        levels = character["traits"]["Attributes"]
        assert levels["Nimble"] >= levels["Brawn"]


def test_a_characters_table_explains_the_star_on_dice_set_by_hand():
    built(STEPS + "values: {Blow: {dice: d(Brawn)}}", "```table @al\n```", al="blow: 2d6")
    words = words_of("output/g/players/g-rules.html")
    assert re.search(r"Blow 2d6\* \* ?\w", words)


def test_a_lists_own_column_wins_over_ours_of_the_same_name():
    rules = "name: G\nlists: {Spells: {columns: {Needs: text}, options: {Fire: {Needs: a torch}}}}"
    built(rules, "```table Spells\ncolumns: needs\n```\n\n```table Spells\n```")
    assert words_of("output/g/players/g-rules.html").count("Name Needs Fire a torch") == 2


def test_a_hint_has_the_value_of_a_named_number_and_the_working_has_both():
    rules = """
numbers: {Base: 3}
values: {Base pace: 5}
tracks: {Health: {boxes: Base + Brawn}, Breath: {boxes: Base pace + Base}}
"""
    built(STEPS + rules, "[[@al: Health: working]]", al="attributes: {Brawn: d6}")
    blank = words_of("output/g/players/g-blank.html")
    assert "3 + Brawn" in blank
    assert "Base pace + 3" in blank
    assert "Base 3 + Brawn 6 = 9" in words_of("output/g/players/g-rules.html")


@pytest.mark.parametrize(
    ("bought", "raised", "offered"),
    [
        ("d4", "Brawn to d6: d8 with Ogre", "Brawn to d8 (d10 with Ogre)"),
        ("d10", "Brawn to d12: d20 with Ogre", "Brawn to d20 (no gain, as Ogre gives d20)"),
    ],
)
def test_a_raise_says_what_a_bonus_makes_of_it(bought, raised, offered):
    rules = """
name: Steps
dice: {test: step}
fields: {Folk: {choices: {Ogre: {adds: {Brawn: 1}}}}}
traits: {Attributes: {raise cost: 2, options: [Brawn, Nimble]}}
advancement: {currency: XP}
"""
    write("g/ruleset.yaml", rules)
    log = "sessions: [{earned: 4, raise: [Brawn]}]"
    write("g/al.yaml", f"name: Al\nfolk: Ogre\nattributes: {{Brawn: {bought}}}\n{log}")
    lines = ok("show", "g/al.yaml").stdout
    assert f"Raised {raised} (−2)" in lines
    assert f"{offered}, Nimble to d6\n" in lines


def test_an_unknown_reference_in_a_table_is_reported_once_for_all_kinds():
    kinds = "kinds: {Mount: {fields: {Breed: text}}, Ship: {fields: {Rig: text}}}\n"
    write("g/ruleset.yaml", STEPS + kinds + 'tables: {Loot: {rows: ["a [[Nonsense]]", b]}}')
    (found,) = problems("g")
    assert "Nonsense" in found
