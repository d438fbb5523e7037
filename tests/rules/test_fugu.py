import pytest

from sheetgen.load.games import Games
from sheetgen.model.text import Text
from sheetgen.rules.dice.odds import at_least, percent, totals
from tests.support import CASES, problems, sheet_of, shown, write

PYRAMID = """
skills: {Fight: Great, Agility: Good, Shoot: Good, Will: Good,
  Burglary: Fair, Craft: Fair, Lore: Fair, Strength: Fair, Science: Fair}
"""
LEGAL = "game: fugu\nname: A\nrole: Face\nclass: Clerk" + PYRAMID


def npc(text):
    return sheet_of(f"game: fugu\nname: A\nnpc: yes\n{text}")


def weapon(sheet, name):
    (entry,) = [entry for entry in sheet.lists["Weapons"] if entry.name == name]
    return {column: cell.value for column, cell in entry.cells.items()}


def found(text):
    return problems(write("a.yaml", text), notes=True)


def test_the_model_character():
    assert problems(CASES / "fugu.yaml", notes=True) == []
    (ines,) = shown(CASES / "fugu.yaml")
    assert (ines["name"], ines["game"], ines["fields"]["Role"], ines["unspent"]) == (
        "Inês Okonkwo",
        "FUGU",
        "Scout",
        2,
    )
    assert ines["tracks"] == {"HP": 6, "Stamina": 6, "Coin": 6}
    assert ines["values"] == {"Wealth": "Fair", "Move": 7}
    assert ines["traits"]["Skills"]["Burglary"] == 3
    assert ines["traits"]["Skills"]["Science (Art history)"] == 0
    assert [(w["name"], w["Damage"]) for w in ines["lists"]["Weapons"]] == [
        ("Dagger", 2),
        ("Crowbar", 2),
    ]


@pytest.mark.parametrize("level", ["Fair", "fair", "Average", "+1", "1", "Fair (+1)", "FAIR +1"])
def test_hp_follows_strength_however_the_level_is_written(level):
    track = npc(f"skills: {{Strength: {level}}}").tracks["HP"]
    assert (len(track.boxes), track.size.working) == (6, "5 + Strength 1 = 6")


@pytest.mark.parametrize(
    ("business", "wealth"),
    [
        (-2, "Poor"),
        (0, "Poor"),
        (1, "Fair"),
        (2, "Fair"),
        (3, "Great"),
        (4, "Great"),
        (5, "Legendary"),
    ],
)
def test_wealth(business, wealth):
    assert npc(f"skills: {{Business: {business}}}").values["Wealth"].text == wealth


def test_the_gm_may_set_wealth():
    wealth = npc("wealth: Great").values["Wealth"]
    assert (wealth.text, wealth.overridden) == ("Great", True)


def test_combined_skills_as_a_campaigns_values():
    write(
        "ruleset.yaml",
        """
        extends: fugu
        values:
          Hacking: min(Software, up((Software + Burglary) / 2))
          Cracking: min(Burglary, up((Software + Burglary) / 2))
          Either: (Software + Burglary) / 2
        """,
    )
    values = npc("skills: {Software: +4, Burglary: +1}").values
    assert [values[name].value for name in ("Hacking", "Cracking", "Either")] == [3, 1, 2]


@pytest.mark.parametrize(("attack", "chance"), [("Fair", "38.27%"), ("Good", "61.73%")])
def test_chance_to_hit_a_good_block(attack, chance):
    game = Games().named("fugu")
    needed = game.ladder.level(Text("Good")) - game.ladder.level(Text(attack))
    assert percent(at_least(totals(game.rules.dice.roll), needed), 2) == chance


@pytest.mark.parametrize(
    ("name", "strength", "damage", "penalty"),
    [
        ("Dagger", "Fair", 2, 0),
        ("Unarmed", "Mediocre", 1, 2),
        ("Unarmed", "Fair", 1, 1),
        ("Rifle", "Poor", 4, 0),
    ],
)
def test_damage_and_weak_blows(name, strength, damage, penalty):
    cells = weapon(npc(f"skills: {{Strength: {strength}}}\nweapons: [{name}]"), name)
    assert (cells["Damage"], cells["Penalty"]) == (damage, penalty)


def test_scale_multiplies_hp_damage_and_armor():
    sheet = npc(
        "scale: 2\nspeed: 1.5\nskills: {Strength: Good}\nweapons: [Sword]\narmor: [Chain mail]"
    )
    assert (len(sheet.tracks["HP"].boxes), weapon(sheet, "Sword")["Damage"]) == (14, 8)
    assert sheet.lists["Armor"][0].cells["Level"].value == 4
    assert (len(sheet.tracks["Stamina"].boxes), sheet.values["Move"].value) == (5, 7)
    states = {box.left: box.state for box in sheet.tracks["HP"].boxes}
    assert [states[left] for left in (9, 8, 7, 6, 1, 0)] == [
        *("Healthy", "Scratched", "Scratched", "Hurt", "Incapacitated", "Dead")
    ]


def test_scale_comes_after_the_weak_blow_and_gear_may_have_its_own():
    sheet = npc("scale: 3\nweapons:\n- Cannon: {damage: 4, scale: 5}")
    assert (weapon(sheet, "Unarmed")["Damage"], weapon(sheet, "Unarmed")["Penalty"]) == (3, 2)
    assert weapon(sheet, "Cannon")["Damage"] == 20


def test_full_hp_is_always_healthy():
    assert npc("skills: {Strength: Terrible}").tracks["HP"].full.state == "Healthy"


def test_the_skill_of_a_weapon():
    sheet = npc(
        "weapons:\n- Halberd\n- Bow\n- Pan: {damage: 1, range: close}\n"
        "- Sling: {damage: 1, range: Near}\n- Odd"
    )
    skills = [weapon(sheet, name)["Skill"] for name in ("Halberd", "Bow", "Pan", "Sling")]
    assert skills == ["Fight", "Shoot", "Fight", "Shoot"]
    assert weapon(sheet, "Odd")["Damage"] is None
    assert [(p.severity, p.place.line) for p in sheet.problems] == [("note", 9), ("note", 9)]


def test_without_a_range_a_weapon_that_adds_strength_is_for_fighting():
    sheet = npc(
        "weapons:\n- Knife: {damage: 1 + Strength}\n- Javelin: {damage: 1 + Strength, range: Near}"
    )
    assert [weapon(sheet, name)["Skill"] for name in ("Knife", "Javelin")] == ["Fight", "Shoot"]


def test_a_modifier_shows_in_the_working():
    size = npc("gifts:\n- Tough: {adds: {hp: 2}}").tracks["HP"].size
    assert size.working == "5 + Strength 0 + Tough 2 = 7"


def test_a_raise_costs_the_new_level_once_a_session():
    sheet = sheet_of(LEGAL + "unspent: 5\nsessions: [{earned: 0, raise: [Burglary]}]")
    assert (sheet.unspent, sheet.broken) == (3, ())
    twice = sheet_of(LEGAL + "unspent: 5\nsessions: [{earned: 0, raise: [Burglary, Burglary]}]")
    assert twice.broken == ("Burglary is raised too often in session 1: 1 at most",)


def test_gifts_come_and_go_in_play():
    log = """unspent: 7
sessions:
  - {buy: {gifts: [Quick]}}
  - {buy: {gifts: [Cheap: {cost: 2}]}, gain: {faults: [Limp]}}
  - {lose: {gifts: [quick]}, swap: [Fight, Will]}
"""
    sheet = sheet_of(LEGAL + log)
    assert [row.balance for row in sheet.ledger] == [3, 2, 3]
    assert [[entry.name for entry in sheet.lists[name]] for name in ("Gifts", "Faults")] == [
        ["Cheap"],
        ["Limp"],
    ]
    assert (sheet.problems, len(sheet.tracks["Stamina"].boxes)) == ((), 8)
    earlier = sheet_of(LEGAL + log, session=1)
    assert (
        [entry.name for entry in earlier.lists["Gifts"]],
        len(earlier.tracks["Stamina"].boxes),
    ) == (["Quick"], 7)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            LEGAL.replace("Will: Good", "Will: Great"),
            "warning: Skills: 2 are Great, and the most is 1 (Fight, Will)",
        ),
        (
            LEGAL.replace("Will: Good", "Will: Good, Piloting: Poor"),
            "warning: Piloting cannot start at Poor",
        ),
        (LEGAL.replace("Will: Good,", ""), "note: Skills still to assign: 1 × Good"),
        (
            LEGAL.replace("Will: Good,", "") + "sessions: [{}]",
            "warning: XP earned before every level is assigned",
        ),
        (LEGAL.replace("Will:", "Juggling:"), "warning: Skills: Juggling is not on the list"),
        (
            LEGAL.replace("Will:", "Wil:"),
            "error: “Wil” is not one of the Skills; did you mean Will?",
        ),
        (
            LEGAL.replace("Will: Good", "Wil: {level: Good, custom: yes}"),
            "warning: Skills: Wil is not on the list",
        ),
        (LEGAL.replace("Will: Good", "Will: Good (+3)"), "error: Good is +2, not +3"),
        (LEGAL.replace("Will: Good", "Will: 9"), "error: 9 is not a level"),
        (LEGAL.replace("Lore:", "Science (Maths):"), "warning: Science is taken too often"),
        (
            LEGAL + "gifts: [A]",
            "warning: Take one Fault for each Gift (Gifts 1 = Faults 0 does not hold)",
        ),
        (
            LEGAL + "gifts: [A, B, C, D, E]\nfaults: [A, B, C, D, E]",
            "warning: Gifts: 5 are taken, and the most is 4",
        ),
        (LEGAL + "gear:\n- Tome: " + "word " * 21, "note: “Tome” runs to 21 words"),
        (
            LEGAL + "weapons: [Daggar: {damage: 1}]",
            "note: “Daggar” is taken as invented; did you mean Dagger?",
        ),
        (
            LEGAL + "sessions: [{raise: Fight}]",
            "warning: Session 1 spends 4 of 1 XP (Raised Fight to Superb 4)",
        ),
        (
            LEGAL + "sessions: [{swap: [Fight, Lore]}]",
            "warning: Fight and Lore cannot be swapped (Great and Fair)",
        ),
        (
            LEGAL + "sessions: [{raise: Fihgt}]",
            "error: this character has no trait “Fihgt”; did you mean Fight?",
        ),
        (
            LEGAL + "sessions: [{lose: {gifts: Wings}}]",
            "error: “Wings” is not among the Gifts by then",
        ),
        (
            "game: fugu\nname: A\nveteran: yes\n"
            "skills: {Will: Legendary}\nsessions: [{raise: Will}]",
            "warning: Will cannot be raised",
        ),
    ],
)
def test_rules_of_creation_and_play(text, message):
    assert any(message in problem for problem in found(text)), found(text)


@pytest.mark.parametrize("switch", ["npc", "veteran"])
def test_no_creation_rules_for(switch):
    assert (
        found(
            f"game: fugu\nname: A\n{switch}: yes\n"
            f"skills: {{Will: Superb, Fight: Superb}}\ngifts: [A]"
        )
        == []
    )
