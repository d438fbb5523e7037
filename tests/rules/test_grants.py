"""Choices that grant things, formulas in place of numbers, and other kinds of sheet."""

from pathlib import Path

import pytest

from tests.rulesets import fences
from tests.support import ok, problems, run, shown, text_of, write

CALLINGS = next(example for example in fences("ruleset.md", "yaml") if "Warden" in example)
KINDS = next(example for example in fences("ruleset.md", "yaml") if "Monster" in example)


def character(rules, text):
    write("g/ruleset.yaml", rules)
    return write("g/characters/a.yaml", f"name: A\n{text}")


def test_a_choice_adds_and_gives_for_nothing():
    path = character(
        CALLINGS, "calling: Warden\nlevel: 3\nskills: {Fight: 3, Talk: 4}\ntalents: [Rally]"
    )
    (a,) = shown(path)
    assert problems(path, notes=True) == []
    assert (a["tracks"], a["traits"]["Skills"]) == ({"HP": 12}, {"Fight": 3, "Sneak": 0, "Talk": 4})
    assert [entry["name"] for entry in a["lists"]["Talents"]] == ["Stand fast", "Rally"]
    assert "6 + Warden 6 = 12" in ok("show", path).stdout


def test_typing_what_is_given_changes_nothing():
    typed = shown(character(CALLINGS, "calling: Warden\nskills: {Fight: 2}\ntalents: [Stand fast]"))
    notes = problems("g/characters", notes=True)
    assert typed == shown(character(CALLINGS, "calling: Warden"))
    assert [note.partition(":")[2] for note in notes] == [
        note.partition(":")[2] for note in problems("g/characters", notes=True)
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("calling: Warden\nskills: {Fight: 0}", "Warden gives Fight 2, which cannot be sold back"),
        ("calling: Warden\nskills: {Fight: 3, Talk: 5}", "Skills cost 6 of 5 points"),
        (
            "calling: Drifter\ntalents: [Rally]",
            "Rally is not open to this character (it needs Warden)",
        ),
        ("calling: Warden\ntalents: [Second wind]", "it needs Level ≥ 3"),
        (
            "calling: Warden\nlevel: 4\ntalents: [Rally, Shield wall]",
            "2 are taken, and the most is 1",
        ),
    ],
)
def test_broken_rules(text, message):
    (found,) = problems(character(CALLINGS, text))
    assert "warning" in found and message in found


def test_a_condition_grants_more_once_it_holds():
    assert (
        problems(character(CALLINGS, "calling: Warden\nlevel: 5\ntalents: [Rally, Shield wall]"))
        == []
    )


def test_what_one_choice_allows_shuts_out_the_rest_until_another_allows_it():
    rules = """
        name: G
        fields:
          Folk: {choices: {Elf: {}, Human: {allows: {Knacks: all}}}}
          Job: {choices: {Cook: {allows: {Knacks: [Baking]}}}}
        lists: {Knacks: {options: [Baking, Juggling]}}
        """
    (found,) = problems(character(rules, "folk: Elf\njob: Cook\nknacks: [Juggling]"))
    assert "Juggling is not open to this character; choose from Baking" in found
    assert problems(character(rules, "folk: Human\njob: Cook\nknacks: [Juggling]")) == []


def test_what_is_given_gives_in_its_turn_and_goes_when_its_giver_is_lost():
    rules = """
        name: G
        fields: {Size: {choices: {Small: {adds: {Pace: -1}}, Big: {}}}}
        values: {Pace: 5}
        lists:
          Things:
            options:
              Curse: {gives: {Things: [Hunch]}}
              Hunch: {gives: {Size: Small}}
        """
    path = character(rules, "things: [Curse]\nsessions: [{}, {lose: {things: [Curse]}}]")
    assert [shown(path, "--session", n)[0]["values"]["Pace"] for n in (1, 2)] == [4, 5]
    path = character(rules, "things: [Curse]\nsessions: [{lose: {things: [Hunch]}}]")
    assert shown(path)[0]["lists"] == {"Things": [{"name": "Curse"}]}


def test_a_given_level_is_raised_from_where_it_stands():
    rules = CALLINGS.replace("Skills: {at start", "Skills: {raise cost: level, at start")
    path = character(
        f"{rules}advancement: {{currency: XP}}",
        "calling: Warden\nunspent: 9\nsessions: [{raise: [Fight, Fight]}]",
    )
    (a,) = shown(path)
    assert (a["traits"]["Skills"]["Fight"], a["unspent"]) == (4, 2)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("lists: {L: {options: {A: {gives: {L: [B]}}, B: {gives: {L: [A]}}}}}", "in a circle"),
        ("fields: {F: {choices: {A: {gives: {Nope: [B]}}}}}", "there is no section “Nope”"),
        ("fields: {F: {choices: {A: {allows: {F: [Z]}}}}}", "“Z” is not one of the F"),
        ("fields: {F: {choices: {A: {adds: {Z: 1}}}}}", "adds takes"),
        ("fields: {F: {choices: {A: {when: {Z > 1: {}}}}}}", "nothing is called “Z”"),
        ("values: {V: 1}\nfields: {F: {choices: {A: {gives: {V: 2}}}}}", "V cannot be given"),
        ("lists: [Gear]\nvalues: {V: 'sum(Gear: Weight)'}", "no column of numbers called “Weight”"),
        ("values: {V: spent(Nothing)}", "it is written like spent(a section of traits)"),
        ("values: {V: 'if(1, 2)'}", "if takes three parts"),
        ("traits: {T: {options: {A: {default: B}, B: {default: A + 1}}}}", "in a circle"),
        ("kinds: {Ship: {uses: [Hull]}}", "there is no section “Hull” to use"),
        ("kinds: {Ship: {values: {V: Z}}}", "nothing is called “Z”"),
    ],
)
def test_a_mistake_is_one_error_at_its_line(rules, message):
    write("g/ruleset.yaml", f"name: G\n{rules}")
    (found,) = problems("g")
    assert found.startswith(f"{2 + rules.count(chr(10))}: error") and message in found


def test_formulas_stand_for_defaults_budgets_and_limits():
    rules = """
        name: G
        traits:
          Stats: {default: 50, options: [DEX, EDU]}
          Skills:
            at start: {points: EDU / 2, refunds: no, highest: 30 + DEX}
            options: {Dodge: {default: DEX / 2}, Climb: {default: 20}}
        lists: {Friends: {at start: {at most: EDU / 40}}}
        """
    path = character(rules, "stats: {DEX: 61, EDU: 80}\nskills: {Climb: 60}\nfriends: [Al, Bo]")
    assert problems(path, notes=True) == []
    assert shown(path)[0]["traits"]["Skills"] == {"Dodge": 30, "Climb": 60}
    found = problems(character(rules, "skills: {Dodge: 20, Climb: 81}\nfriends: [Al, Bo]"))
    for message in ("starts at 25", "the highest is 80", "56 of 25 points", "the most is 1"):
        assert any(message in problem for problem in found), message


def test_conditions_and_queries():
    rules = """
        name: G
        fields: {Level: number, Job: {choices: [Cook, Thief]}}
        traits:
          Acts:
            modifier: level + Level
            at start: {points: 9}
            options: {Hunt: {group: Wit}, Study: {group: Wit}, Wreck: {group: Brawn}}
        lists:
          Gear:
            columns: {Slots: {type: number, default: 1}}
            options: {Anvil: {Slots: 3, adds: {Wreck: 1}}}
        values:
          Wit: "count(Wit: 1 or more)"
          Zeros: "count(acts: 0)"
          Load: "sum(Gear: Slots) * 100 + highest(gear: slots) * 10 + lowest(Gear: Slots)"
          Spent: spent(Acts) + sum(Acts) * 10
          Wrecking: modifier(Wreck) * 10 + bought(Wreck)
          Pay: if(Cook and not Level < 2 or Thief, 10, 1 / (Level - 2)) + (Level = 2)
        """
    text = "level: 2\njob: Cook\nacts: {Hunt: 2, Wreck: 1}\ngear: [Anvil, Rope, Boat: {slots: 6}]"
    (a,) = shown(character(rules, text))
    values = {"Wit": 1, "Zeros": 1, "Load": 1061, "Spent": 43, "Wrecking": 41, "Pay": 11}
    assert (a["values"], a["rolls"]) == (values, {"Hunt": 4, "Study": 2, "Wreck": 4})


def test_a_roll_builds_on_another_trait():
    rules = """
        name: G
        scales: {Training: {Expert: 2, Trained: 1, Raw: 0}}
        values: {Bonus: {formula: 3, hidden: yes}}
        traits:
          Stats: {default: 10, modifier: (level - 10) / 2, options: [Wits]}
          Skills:
            scale: Training
            modifier: base + level * Bonus
            options: {Lore: {based on: Wits}}
        """
    path = character(rules, "stats: {Wits: 15}\nskills: {Lore: Expert}")
    assert shown(path)[0]["rolls"] == {"Wits": 2, "Lore": 8}
    ok("sheet", path, "--format", "pdf")
    assert "BONUS" not in text_of("output/a.pdf")


def test_a_section_is_only_for_those_who_meet_its_needs():
    rules = "name: G\nfields: {Job: {choices: [Mage, Cook]}}\nlists: {Spells: {needs: Mage}}"
    assert "Spells" in shown(character(rules, "job: Mage"))[0]["lists"]
    assert shown(character(rules, "job: Cook"))[0]["lists"] == {}
    path = character(rules, "job: Cook\nspells: [Light]")
    assert problems(path) == ["3: warning: Spells needs Mage; leave it out"]
    assert shown(path)[0]["lists"] == {"Spells": [{"name": "Light"}]}


def test_grants_follow_renames_and_removals():
    write("g/ruleset.yaml", CALLINGS)
    changes = (
        "rename: {Warden: Guard, Fight: Brawl}\nlists: {Talents: {options: {Stand fast: remove}}}"
    )
    write("h/ruleset.yaml", f"extends: ../g\n{changes}")
    (a,) = shown(path := write("h/characters/a.yaml", "name: A\ncalling: Guard\ntalents: [Rally]"))
    assert problems(path) == []
    assert (a["traits"]["Skills"]["Brawl"], a["lists"]) == (2, {"Talents": [{"name": "Rally"}]})


def test_each_choice_has_a_blank_sheet_with_what_it_gives():
    write("g/ruleset.yaml", CALLINGS)
    ok("sheet", "--blank", "g", "--format", "pdf")
    assert "Stand fast" in text_of("output/g-warden-blank.pdf")
    assert "Stand fast" not in text_of("output/g-drifter-blank.pdf") + text_of("output/g-blank.pdf")


def test_other_kinds_have_their_own_sections_and_sheets():
    character(KINDS, "abilities: {Might: 15}")
    write("g/characters/gull.yaml", "name: Gull\nkind: ship\ncargo: [Tea]")
    write("g/characters/orc.yaml", "name: Orc\nkind: Monster\nabilities: {Might: 20}\nsecret: Shy")
    a, gull, orc = shown("g")
    assert (a["tracks"], gull["tracks"], orc["values"]) == ({}, {"Hull": 12}, {"Harm": 5})
    ok("build", "g", "--format", "html")
    names = {path.name for path in Path("output/g/players").glob("*.html")}
    assert {"gull.html", "g-ship-blank.html"} <= names and not {"orc.html"} & names
    assert "Orc" in Path("output/g/gm/npcs-gm.html").read_text("utf-8")
    forgot = run("check", write("g/characters/gull.yaml", "name: Gull\ncargo: [Tea]"))
    assert "add “kind: Ship”" in forgot.stderr


def test_a_public_monster_may_stand_in_the_players_booklet():
    character(KINDS, "")
    write("g/characters/orc.yaml", "name: Orc\nkind: Monster\nabilities: {Might: 20}\nsecret: Shy")
    write(
        "g/book/1.md",
        "# Beasts\n\nIt deals [[@orc: Harm]].\n\n```table @orc\n```\n\nMind the [[Hull]].",
    )
    ok("book", "g", "--format", "html")
    page = Path("output/g-rules.html").read_text("utf-8")
    assert "It deals 5" in page and "Might 20" in page.replace("\u00a0", " ") and "Shy" not in page
    write("g/characters/orc.yaml", "name: Orc\nkind: Monster\npublic: no")
    assert any("is an NPC" in found for found in problems("g"))


def test_a_section_called_kind_wins_over_the_key():
    (a,) = shown(character("name: G\nfields: [Kind, Public]", "kind: Elf\npublic: Very"))
    assert a["fields"] == {"Kind": "Elf", "Public": "Very"}
