"""The game 5e, against numbers worked out from the rules."""

import json

import pytest

from sheetgen.load.games import Games
from tests.content.printed import words_in
from tests.support import ROOT, ok, problems, shown, text_of, write

GAME = ROOT / "content/5e"
#: A human has 14, 16, 14, 12, 15 and 13 from these.
SCORES = "{Strength: 13, Dexterity: 15, Constitution: 13, "
SCORES += "Intelligence: 11, Wisdom: 14, Charisma: 12}"
MODIFIERS = {"Str": 2, "Dex": 3, "Con": 2, "Int": 1, "Wis": 2, "Cha": 1}
#: The hit die, the saves and the ability for spells.
CLASSES = {
    "Barbarian": (12, "Str Con", None),
    "Bard": (8, "Dex Cha", "Cha"),
    "Cleric": (8, "Wis Cha", "Wis"),
    "Druid": (8, "Int Wis", "Wis"),
    "Fighter": (10, "Str Con", None),
    "Monk": (8, "Str Dex", None),
    "Paladin": (10, "Wis Cha", "Cha"),
    "Ranger": (10, "Str Dex", "Wis"),
    "Rogue": (8, "Dex Int", None),
    "Sorcerer": (6, "Con Cha", "Cha"),
    "Warlock": (8, "Wis Cha", "Cha"),
    "Wizard": (6, "Int Wis", "Int"),
}
#: For each level, the slots of each spell level as digits.
FULL = (
    "2 3 42 43 432 433 4331 4332 43331 43332 433321 433321 4333211 4333211 43332111 43332111 "
    "433321111 433331111 433332111 433332211"
)
HALF = "0 2 3 3 42 42 43 43 432 432 433 433 4331 4331 4332 4332 43331 43331 43332 43332"
PACT = "1 2 02 02 002 002 0002 0002" + " 00002" * 2 + " 00003" * 6 + " 00004" * 4
SLOTS = dict.fromkeys(["Bard", "Cleric", "Druid", "Sorcerer", "Wizard"], FULL)
SLOTS |= {"Paladin": HALF, "Ranger": HALF, "Warlock": PACT}


def character(job, level=1, **keys):
    keys = {"race": "Human", "background": "Acolyte", "abilities": SCORES} | keys
    lines = ["game: 5e", f"name: {job} {level}", f"class: {job}", f"level: {level}"]
    lines += [f"{key.replace('_', ' ')}: {value}" for key, value in keys.items()]
    return "\n".join([*lines, ""])


def computed(*texts):
    return shown(write("them.yaml", "---\n".join(texts)))


def one(*arguments, **keys):
    return computed(character(*arguments, **keys))[0]


def messages(*arguments, notes=False, **keys):
    return str(problems(write("one.yaml", character(*arguments, **keys)), notes=notes))


@pytest.mark.parametrize("job", CLASSES)
def test_every_level_has_the_right_numbers(job):
    die, saves, casting = CLASSES[job]
    for level, sheet in enumerate(computed(*(character(job, n) for n in range(1, 21))), 1):
        values, rolls, modifiers = sheet["values"], sheet["rolls"], dict(MODIFIERS)
        if (job, level) == ("Barbarian", 20):
            modifiers |= {"Str": 4, "Con": 4}
        bonus = 2 + sum(level >= step for step in (5, 9, 13, 17))
        assert values["Proficiency bonus"] == bonus
        each_level = modifiers["Con"] + (job == "Sorcerer")
        assert values["Max HP"] == die + (level - 1) * (die // 2 + 1) + level * each_level
        bare = {"Barbarian": modifiers["Con"], "Monk": 2, "Sorcerer": 3}
        assert values["Armor class"] == 13 + bare.get(job, 0)
        jack = bonus // 2 if job == "Bard" and level >= 2 else 0
        athlete = (bonus + 1) // 2 if job == "Fighter" and level >= 7 else 0
        assert values["Initiative"] == rolls["Stealth"] == 3 + jack + athlete
        assert values["Passive Perception"] == 12 + jack
        assert rolls["Insight"] == 2 + bonus
        trained = saves.split()
        if job == "Monk" and level >= 14:
            trained = list(modifiers)
        if job == "Rogue" and level >= 15:
            trained.append("Wis")
        aura = 1 if job == "Paladin" and level >= 6 else 0
        for name in sheet["traits"]["Saves"]:
            assert rolls[name] == modifiers[name[:3]] + bonus * (name[:3] in trained) + aura
        slots = "".join(str(sheet["tracks"].get(f"Slots {n}", 0)) for n in range(1, 10))
        assert slots == (SLOTS[job].split()[level - 1] if casting else "").ljust(9, "0")
        if casting and int(slots):
            assert values["Spell save DC"] == 8 + bonus + modifiers[casting]


@pytest.mark.parametrize(
    ("job", "level", "keys", "armor_class", "speed"),
    [
        ("Rogue", 1, {"armor": "[Studded leather armor]"}, 15, 30),
        ("Ranger", 2, {"armor": "[Half plate, Shield]", "fighting_style": "Defense"}, 20, 30),
        ("Fighter", 1, {"armor": "[Shield]", "fighting_style": "Defense"}, 15, 30),
        ("Fighter", 1, {"armor": "[Plate: {bonus: 1}]"}, 19, 20),
        ("Fighter", 1, {"armor": "[Plate]", "race": "Hill dwarf"}, 18, 25),
        ("Barbarian", 5, {"armor": "[Shield]"}, 17, 40),
        ("Barbarian", 5, {"armor": "[Chain mail]"}, 16, 30),
        ("Monk", 6, {}, 15, 45),
        ("Monk", 18, {"race": "Lightfoot"}, 15, 55),
        ("Monk", 6, {"armor": "[Shield]"}, 15, 30),
        ("Sorcerer", 1, {"subclass": "Wild Magic"}, 13, 30),
    ],
)
def test_armor_class_and_speed(job, level, keys, armor_class, speed):
    values = one(job, level, **keys)["values"]
    assert (values["Armor class"], values["Speed"]) == (armor_class, speed)


@pytest.mark.parametrize(
    ("job", "level", "keys", "weapon", "to_hit", "damage"),
    [
        ("Wizard", 1, {}, "Dagger", 5, "1d4 + 3"),
        ("Wizard", 1, {}, "Longsword", 2, "1d8 + 2"),
        ("Wizard", 1, {"race": "High elf"}, "Longsword", 3, "1d8 + 1"),
        ("Wizard", 11, {}, "Fire Bolt", 5, "3d10"),
        ("Wizard", 1, {}, "Unarmed strike", 4, "3"),
        ("Fighter", 1, {"fighting_style": "Archery"}, "Longbow", 7, "1d8 + 3"),
        ("Fighter", 1, {"fighting_style": "Archery"}, "Javelin", 4, "1d6 + 2"),
        ("Fighter", 1, {"fighting_style": "Dueling"}, "Rapier", 5, "1d8 + 5"),
        ("Fighter", 1, {"fighting_style": "Dueling"}, "Maul", 4, "2d6 + 2"),
        ("Monk", 11, {}, "Unarmed strike", 7, "1d8 + 3"),
        ("Monk", 17, {}, "Spear", 9, "1d10 + 3"),
        ("Monk", 17, {"armor": "[Leather]"}, "Spear", 8, "1d6 + 2"),
        ("Warlock", 2, {"invocations": "[Agonizing Blast]"}, "Eldritch Blast", 3, "1d10 + 1"),
    ],
)
def test_attacks(job, level, keys, weapon, to_hit, damage):
    attack = one(job, level, weapons=f"[{weapon}]", **keys)["lists"]["Weapons"][-1]
    assert (attack["To hit"], attack["Damage"]) == (to_hit, damage)


def test_a_hill_dwarf_is_tougher_at_every_level():
    assert one("Wizard", 4, race="Hill dwarf")["values"]["Max HP"] == 8 + 3 * 6 + 4


def test_a_feature_prints_once_and_only_when_it_is_reached():
    young, old = (sheet["lists"]["Features"] for sheet in (one("Fighter", 4), one("Fighter", 20)))
    assert "Extra Attack" not in [feature["name"] for feature in young]
    assert [f["Count"] for f in old if f["name"] == "Extra Attack"] == [4]
    assert [f["name"] for f in old if "Critical" in f["name"]] == ["Superior Critical"]


def scores(*numbers):
    names = ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"]
    return json.dumps(dict(zip(names, numbers, strict=True)))


@pytest.mark.parametrize(
    ("level", "numbers", "problem"),
    [
        (1, (15, 14, 13, 12, 10, 8), ""),
        (1, (15, 15, 15, 8, 8, 8), ""),
        (1, (15, 15, 15, 9, 8, 8), "warning"),
        (1, (16, 14, 13, 12, 10, 8), "warning"),
        (1, (15, 14, 13, 12, 8, 8), "note"),
        (4, (15, 14, 13, 12, 10, 8), "note"),
        (4, (16, 14, 13, 12, 10, 8), "note"),
        (4, (17, 14, 13, 12, 10, 8), ""),
        (4, (15, 14, 13, 12, 10, 10), ""),
        (4, (17, 14, 13, 12, 10, 9), "warning"),
        (4, (17, 16, 10, 10, 10, 8), "warning"),
        (6, (19, 14, 13, 12, 10, 8), ""),
        (8, (20, 15, 13, 12, 10, 8), "warning"),
    ],
)
def test_scores_are_bought_and_improved(level, numbers, problem):
    keys = {"skills": "{Proficient: [Athletics, History]}", "fighting_style": "Defense"}
    keys |= {"abilities": scores(*numbers), "languages": "[Orc, Giant, Goblin]"}
    found = messages("Fighter", level, notes=True, **keys)
    assert next((word for word in ("warning", "note") if word in found), "") == problem


def test_a_half_elf_picks_two_abilities_and_two_skills_of_any_kind():
    keys = {"race": "Half-elf", "abilities": scores(8, 14, 13, 15, 12, 10)}
    keys |= {"first_increase": "Intelligence"}
    two, three = "Arcana, History, Stealth, Survival", "Arcana, Nature, Stealth, Survival"
    good = keys | {"second_increase": "Constitution", "skills": f"{{Proficient: [{two}]}}"}
    assert list(one("Wizard", **good)["traits"]["Abilities"].values()) == [8, 14, 14, 16, 12, 12]
    assert "warning" not in messages("Wizard", **good)
    bad = keys | {"second_increase": "Intelligence", "skills": f"{{Proficient: [{three}]}}"}
    found = messages("Wizard", **bad)
    assert "two different abilities" in found and "skills come from its list" in found


def test_a_character_who_breaks_rules_computes_and_is_told_which():
    keys = {"abilities": scores(8, 13, 13, 15, 12, 10), "armor": "[Chain mail, Shield]"}
    keys |= {"skills": "{Arcana: Proficient, Stealth: Expert}"}
    sheet, found = one("Wizard", 5, **keys), messages("Wizard", 5, **keys)
    assert [sheet["rolls"][name] for name in ("Arcana", "Stealth", "Wisdom save")] == [6, 8, 4]
    assert sheet["values"]["Armor class"] == 18
    for rule in ("Stealth is not open", "are Expert", "Armor needs", "A shield needs"):
        assert rule in found


def test_spells_stand_under_their_levels():
    spells = "{Cantrips: 'Light, Mending', 1st: [Sleep, Shield: {prepared: yes}], 2: Web}"
    found = one("Wizard", 3, spells=spells)["lists"]["Spells"]
    assert [spell["Level"] for spell in found] == [0, 0, 1, 1, 2]
    assert "No spell is past" in messages("Wizard", 2, spells=spells)


def test_the_examples_have_no_problem():
    assert not problems(GAME, notes=True)


def test_a_sheet_carries_the_notice():
    ok("sheet", GAME / "characters/ilsa-thorn.yaml", "--format", "pdf")
    assert "Creative Commons Attribution 4.0" in text_of("output/ilsa-thorn.pdf")


def test_armor_that_the_game_does_not_know_is_reported():
    assert "no numbers" in messages("Fighter", armor="[Mystery coat]")
    own = one("Fighter", armor="[Mystery coat: {base: 13, weight: Medium}]")
    assert own["values"]["Armor class"] == 15


def test_pregens_of_a_high_level_are_legal_and_strong_where_it_counts():
    ok("pregen", "5e", "-n", 12, "--seed", 1, "--set", "level=13", "-o", "party")
    assert not problems("party", notes=True)
    wizard = next(sheet for sheet in shown("party") if sheet["fields"]["Class"] == "Wizard")
    assert wizard["traits"]["Abilities"]["Intelligence"] >= 19
    assert max(spell["Level"] for spell in wizard["lists"]["Spells"]) == 7


def test_no_roll_is_named_after_a_skills_training():
    assert not Games().named("5e").ladder


def test_the_blank_for_any_class_lacks_what_single_classes_pick():
    ok("sheet", "--blank", "5e", "--format", "html")
    general = words_in("output/5e-blank.html").lower()
    assert "cantrips" in general and "metamagic" not in general and "invocations" not in general


def test_a_tiefling_has_no_second_level_spell_before_the_third_level():
    def faults(level):
        bard = character("Bard", level, race="Tiefling", spells="{2nd: Darkness}")
        return str(problems(write("them.yaml", bard)))

    assert "no slot yet" in faults(1)
    assert "no slot yet" not in faults(3)
