"""House rules: what a ruleset can change in the game that it extends."""

import re

import pytest

from sheetgen.load.games import Games, bundled_games
from sheetgen.model.problems import InputError
from sheetgen.rules.compute import compute_blank
from tests.rulesets import campaign, fences, game_of, refusals
from tests.support import ROOT, ok, problems, sheet_of, shown, text_of, write


def ada(more=""):
    return sheet_of(f"game: game\nname: Ada\nveteran: yes\n{more}")


def told(more):
    (problem,) = problems(write("game/characters/ada.yaml", f"name: Ada\nveteran: yes\n{more}"))
    return problem


def placed(game):
    return [name for row in game.rules.sheet.rows for name in (*row.across, *row.left, *row.right)]


def test_a_campaign_changes_adds_and_removes_tracks_on_the_sheet_of_a_character_of_its_parent():
    game_of(fences("house-rules.md", "yaml")[0])
    write("game/characters/ada.yaml", "game: fugu\nname: Ada\nskills: {Strength: Good, Will: Fair}")
    assert shown("game/characters")[0]["tracks"] == {"HP": 6, "Stamina": 6, "Sanity": 4}
    ok("sheet", "game/characters", "--format", "pdf")
    text = text_of("output/ada.pdf")
    assert "4 + Strength" in text and "SANITY 4" in text and "Very Hurt" in text
    assert "5 + Strength" not in text and "COIN" not in text


@pytest.mark.parametrize(
    "example", fences("house-rules.md", "yaml"), ids=range(len(fences("house-rules.md", "yaml")))
)
def test_every_example_in_the_docs_checks(example):
    game_of(example)
    assert problems("game") == []


def section_of_docs(heading):
    text = (ROOT / "docs" / "house-rules.md").read_text(encoding="utf-8")
    return re.search(rf"## {heading}\n.*?```yaml\n(.*?)```", text, re.DOTALL)[1]


def test_five_lines_replace_the_stand_in_skills():
    example = section_of_docs("Stand-in skills")
    changes = dict(re.findall(r"^  (\w+): (\w+)$", example, re.MULTILINE))
    assert set(changes) == {"Deception", "Empathy", "Persuasion", "Craft", "Lore"}
    assert list(game_of(example).traits) == [
        changes.get(name, name) for name in Games().named("fugu").traits
    ]


def test_one_line_changes_the_advantage_dice():
    example = section_of_docs("Advantage dice")
    dice = game_of(example).rules.dice
    assert len(example.splitlines()) == 2
    assert list(dice.way.results(0, 1)) == list(range(-3, 6))


def test_options_merge_and_step_tables_replace_whole():
    rules = campaign("""
        traits:
          skills:
            at start: {slots: {Superb: 1}}
            options: {Sailing: {group: Action}, LORE: {text: Old things}, Software: remove}
    """).rules
    skills = rules.traits["Skills"]
    assert skills.at_start.slots.rows == [(4, 1)]
    assert (skills.options["Lore"].text, skills.options["Lore"].group) == (
        "Old things",
        "Intellectual",
    )
    assert (
        "Sailing" in skills.options
        and "Software" not in skills.options
        and skills.swap == "adjacent"
    )


def test_gifts_and_lists_come_and_go():
    game = campaign(
        """
        rename: {Healthy: Hardy}
        lists:
          Gifts: {options: {Tough: {adds: {Luck: 2}}, Night Vision: remove}}
          Gear: remove
          Rituals:
        """,
        "cabal",
    )
    assert (
        "Night Vision" not in game.entries
        and "Gear" not in placed(game)
        and "Rituals" in placed(game)
    )
    sheet = ada("gifts: [Hardy, Tough]\nrituals: [Warding]")
    assert (sheet.tracks["Wounds"].stages[1].cells, len(sheet.tracks["Luck"].boxes)) == ((4, 2), 2)
    assert "Healthy is called Hardy" in told("gifts: [Healthy]")


def test_a_rename_carries_through_formulas_tables_prose_and_settings():
    renames = (
        "Strength: Brawn, Will: Nerve, Stamina: Breath, "
        "Fair: Decent, Gifts: Knacks, Hurt: Sore, Fight: Melee"
    )
    game = campaign(f"rename: {{{renames}, Perception: Eye, XP: Karma}}")
    rules, sheet = (
        game.rules,
        ada("skills: {Brawn: Decent, Business: Decent, Eye: 3}\nweapons: [Dagger]"),
    )
    assert (sheet.tracks["HP"].size.formula, sheet.values["Wealth"].text, sheet.order) == (
        "5 + Brawn",
        "Decent",
        3,
    )
    assert [sheet.lists["Weapons"][0].cells[name].value for name in ("Skill", "Damage")] == [
        "Melee",
        2,
    ]
    assert rules.tracks["HP"].states["Incapacitated"].effect == "roll Nerve to act"
    assert {"Sore", "Very Hurt"} <= set(rules.tracks["HP"].states)
    assert (
        rules.dice.push == {"Grit": "Breath"}
        and "Karma" in rules.sheet.facts
        and "Knacks" in placed(game)
    )
    assert [check.rule for check in rules.checks.values()] == ["Knacks = Faults"]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("skills: {Strength: Good}", "Strength is called Brawn"),
        ("skills: {Brawn: Fair}", "Fair is called Decent"),
        ("gifts: [Lucky]", "it is called knacks"),
        ("weapons: [Club: {damage: 1 + Strength}]", "Strength is called Brawn"),
    ],
)
def test_a_character_with_an_old_name_is_told_the_new_one(typed, expected):
    campaign("rename: {Strength: Brawn, Fair: Decent, Gifts: Knacks}")
    assert expected in told(typed)


def test_two_names_can_trade_places():
    campaign("rename: {Strength: Will, Will: Strength}")
    assert ada().tracks["HP"].size.formula == "5 + Will"


def test_renaming_a_column_called_level_leaves_the_level_of_a_raise_alone():
    rules = campaign("rename: {Level: Rating}").rules
    assert rules.traits["Skills"].raise_cost == "max(1, level)"
    assert rules.lists["Armor"].columns["Rating"].becomes == "Rating * Scale"


def test_a_rename_inside_a_scale_keeps_the_other_levels():
    game = campaign("scales: {Ladder: {rename: {Good: Fine}}}")
    assert (len(game.ladder), game.ladder.name(2)) == (10, "Fine")


def test_removing_one_level_keeps_the_others():
    game = campaign("scales: {Ladder: {Horrifying: remove}}")
    assert (game.ladder.rungs[0].name, len(game.ladder)) == ("Catastrophic", 9)


def test_a_new_ladder_takes_over_the_rules_of_the_old_levels():
    game = campaign(
        "scales: {Ladder: {Weak: -1, Plain: 0, Able: 1, "
        "Skilled: 2, Expert: 3, Legendary: 5, Mythic: 6}}"
    )
    assert game.rules.traits["Skills"].at_start.slots.rows == [(1, 5), (2, 3), (3, 1)]
    assert (game.current_name("Great"), "superb" in game.removed) == ("Expert", True)
    assert ada("skills: {Business: Skilled, Lore: Mythic}").values["Wealth"].text == "Able"


def test_old_names_at_new_levels_keep_their_part():
    ladder = (
        "Terrible: -3, Poor: -2, Mediocre: -1, Fair: 0, Good: 1, Great: 2, Superb: 3, Legendary: 4"
    )
    campaign(f"scales: {{Ladder: {{{ladder}}}}}")
    assert len(ada().tracks["HP"].boxes) == 4


def test_new_dice_keep_the_other_rules_for_rolling_and_reach_the_text():
    game = campaign("dice: 2d6")
    assert (game.fill(game.rules.traits["Skills"].hint), game.rules.dice.advantage) == (
        "level + 2d6",
        "keep best",
    )


def test_a_new_currency_takes_the_place_of_the_old():
    game = campaign("advancement: {currency: Karma}", "cabal")
    assert "Karma" in placed(game) and game.current_name("Fudge Points") == "Karma"


def test_a_track_of_another_kind_drops_the_inherited_kind():
    campaign("tracks: {Coin: {stages: [Flush, Broke]}}")
    assert [stage.name for stage in ada().tracks["Coin"].stages] == ["Flush", "Broke"]


def test_a_push_goes_with_its_track():
    game = campaign("tracks: {Stamina: remove}")
    assert not game.rules.dice.push and {"stamina", "grit", "tired"} <= game.removed


def test_a_name_that_is_still_in_use_does_not_count_as_removed():
    game = campaign("lists: {Armor: remove}\ntraits: {Skills: {options: {Craft: remove}}}")
    assert {"armor", "leather", "craft"} <= game.removed and not {
        "scale",
        "technical",
    } & game.removed


def test_naming_a_section_moves_it_from_where_the_parent_had_it():
    sheet = campaign(
        "sheet: {rows: [Wealth, Skills, HP, Stamina, Coin, Weapons, Armor, Gifts, Faults, Gear]}"
    ).rules.sheet
    assert "Wealth" not in sheet.facts
    first = sheet.rows[0]
    assert first.across == ("Wealth",) and not first.left and not first.right


def test_campaigns_extend_campaigns():
    campaign(
        "name: First\nrename: {Strength: Brawn}\ntracks: {Coin: remove, Sanity: 3 + Will}",
        folder="first",
    )
    campaign("name: Second\nrename: {Brawn: Might}\ntracks: {Coin: 2}", "../first", "second")
    game = campaign("tracks: {Sanity: Might}", "../second")
    sheet = ada("skills: {Might: Great}")
    assert {name: len(track.boxes) for name, track in sheet.tracks.items()} == {
        "HP": 8,
        "Stamina": 5,
        "Sanity": 3,
        "Coin": 2,
    }
    assert (game.name, "coin" in game.removed) == ("Second", False)
    assert "Strength is called Might" in told("skills: {Strength: Good}")


def test_the_tables_for_pregen_follow_removals_and_renames():
    game_of(
        """
        name: Base
        fields: {Role: {choices: [Scout, Sage]}, Motto: }
        traits: {Skills: {options: [Run, Read]}}
        lists: {Gear: {options: [Rope, Lamp]}, Pets: }
        pregen:
          role field: Role
          counts: {Gear: 1, Pets: 1}
          fields: {Motto: [Onward]}
          roles:
            Scout:
              favours: [Run, Read]
              subjects: {Read: [Maps]}
              lists: {Gear: [Rope, Lamp], Pets: [Dog]}
            Sage: {favours: [Read]}
        """,
        "base",
    )
    campaign(
        """
        rename: {Run: Dash, Rope: Cord}
        fields: {Role: {choices: {Sage: remove}}, Motto: remove}
        traits: {Skills: {options: {Read: remove}}}
        lists: {Gear: {options: {Lamp: remove}}, Pets: remove}
        """,
        "../base",
    )
    ok("pregen", "game", "-n", 1, "--seed", 1, "-o", "game/characters")
    assert problems("game", notes=True) == []
    (made,) = shown("game/characters")
    assert (made["fields"], made["lists"]) == ({"Role": "Scout"}, {"Gear": [{"name": "Cord"}]})


@pytest.mark.parametrize(
    ("skill", "setting", "replacement"),
    [
        ("Agility", "values: {Move: {formula: 5 + Agility}}", "Lore"),
        ("Shoot", "lists: {Weapons: {columns: {Skill: {default: Shoot}}}}", "Fight"),
        ("Fight", "default by: {Range: {Close: Fight}, Damage: {Strength: Fight}}", "Strength"),
        ("Perception", "gm: {order: Perception}", "Will"),
        ("Strength", "tracks: {HP: {boxes: 5 + Strength}}", "Will"),
    ],
)
def test_removing_a_skill_in_use_is_one_error_whose_lines_mend_it(skill, setting, replacement):
    removal = f"traits:\n  Skills:\n    options: {{{skill}: remove}}\n"
    (error,) = refusals(campaign, removal)
    assert (
        error.startswith(f"game/ruleset.yaml:4: FUGU still uses {skill}; type ")
        and setting in error
    )
    lines = [
        line.replace(skill, replacement)
        for line in re.findall("“(.*?)”", error)
        if "rename" not in line
    ]
    assert skill not in campaign(removal + "\n".join(lines)).traits


def test_removing_what_a_check_counts_names_the_check():
    (error,) = refusals(campaign, "lists: {Faults: remove}")
    assert (
        error.startswith("game/ruleset.yaml:2:")
        and "“checks: {Take one Fault for each Gift: Gifts = Faults}”" in error
    )
    assert not campaign(
        "lists: {Faults: remove}\nchecks: {Take one Fault for each Gift: remove}"
    ).rules.checks


def test_a_ladder_of_one_new_level_is_told_that_it_replaces_the_whole():
    (error,) = refusals(campaign, "scales:\n  Ladder: {Mythic: 6}")
    assert (
        error.startswith("game/ruleset.yaml:3: this replaces FUGU’s Ladder whole")
        and "list them here too" in error
    )


def test_an_error_in_the_middle_of_a_chain_stays_in_that_file():
    write("first/ruleset.yaml", "extends: fugu\ntraits: {Skills: {options: {Agility: remove}}}")
    (error,) = refusals(campaign, "name: Second", "../first")
    assert error.startswith("first/ruleset.yaml:2: FUGU still uses Agility")


def names_to_remove(rules):
    for kind in ("scales", "numbers", "tables", "fields", "traits", "lists", "values", "tracks"):
        for name, thing in getattr(rules, kind).items():
            yield f"{kind}: {{{name}: remove}}"
            options = list(getattr(thing, "options", ()))
            for option in options[:: max(3, len(options) // 10)]:
                yield f"{kind}: {{{name}: {{options: {{{option}: remove}}}}}}"


@pytest.mark.parametrize("parent", bundled_games())
def test_any_removal_works_or_is_an_error_in_the_campaigns_own_file(parent):
    removals = list(names_to_remove(Games().named(parent).rules))
    # Each try loads the whole game, so a large one gets an even sample.
    for removal in removals[:: 1 + len(removals) // 40]:
        try:
            campaign(removal, parent)
        except InputError as error:
            assert [(p.place.line, "still uses" in p.message) for p in error.problems] == [
                (2, True)
            ], removal


@pytest.mark.parametrize("parent", bundled_games())
def test_everything_can_be_renamed_at_once(parent):
    before = Games().named(parent)
    renames = {str(name): f"Neu{index}" for index, (name, _) in enumerate(before.defined_names())}
    renames |= {
        str(name): f"Stufe{index}"
        for index, name in enumerate(before.ladder)
        if name not in renames
    }
    after = campaign(f"rename: {renames}", parent)
    assert list(after.sections) == [renames[name] for name in before.sections]
    assert placed(after) == [renames.get(name, name) for name in placed(before)]
    assert [len(t.boxes) for t in compute_blank(after).tracks.values()] == [
        len(t.boxes) for t in compute_blank(before).tracks.values()
    ]


def test_chapters_and_cards_are_inherited_replaced_and_added_under_the_new_names():
    game_of(
        "name: Base\ntraits: {Stats: {options: [Might]}}\ntracks: {HP: 5 + Might, Coin: 3}", "base"
    )
    write(
        "base/book/1-harm.md",
        "# Harm\n\n[[HP]] is [[HP: formula]].\n\n## Money {needs: Coin}\n\nSpend it.",
    )
    write("base/book/2-magic.md", "# Magic\n\nThere is none.")
    write("base/cards/1-harm.md", "# Harm\n\nRoll [[Might]].")
    write("game/book/2-magic.md", "# Magic\n\nThere is plenty.")
    write("game/cards/2-boats.md", "# Boats\n\nRow with [[Brawn]].")
    campaign("rename: {Might: Brawn, HP: Life}\ntracks: {Coin: remove}", "../base")
    ok("book", "game", "--format", "pdf")
    ok("cards", "game", "--format", "pdf")
    book, cards = text_of("output/game-rules.pdf"), text_of("output/game-cards.pdf")
    assert (
        "Life is 5 + Brawn" in book
        and "There is plenty" in book
        and "Roll Brawn" in cards
        and "Boats" in cards
    )
    assert not re.search("Might|Money|There is none", book + cards)
