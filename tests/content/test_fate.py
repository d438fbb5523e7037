"""Fate Core and Fate Accelerated, which are content alone."""

import pdfplumber
import pytest

from sheetgen.load.games import Games
from tests.support import (
    ROOT,
    assert_tidy,
    ok,
    page_sizes,
    problems,
    sheet_of,
    squeezed,
    text_of,
    write,
)

BOTH = pytest.mark.parametrize("game", ["fate-core", "fate-accelerated"])
NOTICE = (
    "This work is based on Fate Core System and Fate Accelerated Edition (found at "
    "http://www.faterpg.com/), products of Evil Hat Productions, LLC, developed, authored, and "
    "edited by Leonard Balsera, Brian Engard, Jeremy Keller, Ryan Macklin, Mike Olson, Clark "
    "Valentine, Amanda Valentine, Fred Hicks, and Rob Donoghue, and licensed for our use under the"
    " Creative Commons Attribution 3.0 Unported license "
    "(http://creativecommons.org/licenses/by/3.0/)."
)
PYRAMID = {"Fight": 4, "Shoot": 3, "Drive": 3, "Lore": 2, "Notice": 2, "Crafts": 2}
PYRAMID |= {"Empathy": 1, "Rapport": 1, "Stealth": 1, "Deceive": 1}
APPROACHES = {"Quick": 3, "Clever": 2, "Flashy": 2, "Careful": 1, "Sneaky": 1, "Forceful": 0}


def character(game, ratings=None, aspects=3, stunts=3, more=""):
    key, usual = ("skills", PYRAMID) if game == "fate-core" else ("approaches", APPROACHES)
    return (
        f"game: {game}\nname: Ada\nhigh concept: Pilot\ntrouble: In debt\ndescription: Tall.\n"
        f"{key}: {usual if ratings is None else ratings}\n"
        f"aspects: {[f'Aspect {n}' for n in range(aspects)]}\n"
        f"stunts: {[f'Stunt {n}' for n in range(stunts)]}\n{more}"
    )


def severities(text):
    return [problem.severity for problem in sheet_of(text).problems]


@BOTH
def test_the_ladder_runs_from_terrible_to_legendary(game):
    ladder = Games().named(game).ladder
    names = "Terrible Poor Mediocre Average Fair Good Great Superb Fantastic Epic Legendary"
    assert [(rung.level, rung.name) for rung in ladder.rungs] == list(enumerate(names.split(), -2))


def test_the_names_of_skills_and_approaches():
    skills = (
        "Athletics Burglary Contacts Crafts Deceive Drive Empathy Fight Investigate Lore Notice "
        "Physique Provoke Rapport Resources Shoot Stealth Will"
    )
    assert " ".join(Games().named("fate-core").traits) == skills
    assert (
        " ".join(Games().named("fate-accelerated").traits)
        == "Careful Clever Flashy Forceful Quick Sneaky"
    )


@BOTH
def test_a_finished_character_has_no_problem_and_keeps_its_fields(game):
    sheet = sheet_of(character(game))
    assert sheet.problems == ()
    assert [sheet.fields[name] for name in ("High concept", "Trouble", "Description")] == [
        "Pilot",
        "In debt",
        "Tall.",
    ]


@pytest.mark.parametrize(
    ("game", "aspects", "expected"),
    [
        ("fate-core", 2, ["note"]),
        ("fate-core", 4, ["warning"]),
        ("fate-accelerated", 0, ["note"]),
        ("fate-accelerated", 1, []),
        ("fate-accelerated", 4, ["warning"]),
    ],
)
def test_the_number_of_aspects(game, aspects, expected):
    assert severities(character(game, aspects=aspects)) == expected


@pytest.mark.parametrize(
    ("game", "ratings", "expected"),
    [
        ("fate-core", PYRAMID | {"Will": 1}, ["warning"]),
        ("fate-core", PYRAMID | {"Will": 5}, ["warning"]),
        ("fate-core", PYRAMID | {"Will": -1}, ["warning"]),
        ("fate-core", PYRAMID | {"Deceive": 0}, ["note"]),
        ("fate-accelerated", APPROACHES | {"Forceful": 1}, ["warning"]),
        ("fate-accelerated", APPROACHES | {"Forceful": 4}, ["warning"]),
        ("fate-accelerated", APPROACHES | {"Quick": 0}, ["note"]),
    ],
)
def test_too_many_ratings_break_a_rule_and_too_few_are_a_note(game, ratings, expected):
    assert severities(character(game, ratings)) == expected


@pytest.mark.parametrize(
    ("level", "boxes"), [(-1, 2), (0, 2), (1, 3), (2, 3), (3, 4), (4, 4), (5, 4)]
)
@pytest.mark.parametrize(
    ("skill", "track", "other"),
    [
        ("Physique", "Physical Stress", "Mental Stress"),
        ("Will", "Mental Stress", "Physical Stress"),
    ],
)
def test_core_stress_follows_its_skill(skill, track, other, level, boxes):
    tracks = sheet_of(character("fate-core", {skill: level})).tracks
    assert (len(tracks[track].boxes), len(tracks[other].boxes)) == (boxes, 2)


def test_accelerated_has_three_stress_boxes():
    assert len(sheet_of(character("fate-accelerated")).tracks["Stress"].boxes) == 3


@pytest.mark.parametrize(
    ("game", "ratings", "worths"),
    [
        ("fate-accelerated", {"Forceful": 5}, [2, 4, 6]),
        ("fate-core", {"Physique": 4, "Will": 4}, [2, 4, 6]),
        ("fate-core", {"Physique": 5}, [2, 2, 4, 6]),
        ("fate-core", {"Will": 5}, [2, 2, 4, 6]),
        ("fate-core", {"Physique": 5, "Will": 6}, [2, 2, 2, 4, 6]),
    ],
)
def test_consequences(game, ratings, worths):
    assert [
        worth for _, worth in sheet_of(character(game, ratings)).tracks["Consequences"].lines
    ] == worths


@BOTH
@pytest.mark.parametrize(
    ("stunts", "refresh", "expected"),
    [(1, 3, ["note"]), (3, 3, []), (4, 2, []), (5, 1, []), (6, 0, ["warning"])],
)
def test_stunts_lower_refresh_but_never_below_one(game, stunts, refresh, expected):
    text = character(game, stunts=stunts)
    assert (sheet_of(text).values["Refresh"].value, severities(text)) == (refresh, expected)


@BOTH
def test_empty_slots_are_filled_in_play(game):
    log = "sessions:\n  - gain: {aspects: [A, B, C], stunts: [D, E, F]}"
    assert severities(character(game, aspects=0, stunts=0, more=log)) == []


@BOTH
def test_a_major_milestone_gives_refresh_and_so_pays_for_a_stunt(game):
    stunt = "sessions:\n  - gain: {stunts: [Sixth]}\n"
    assert severities(character(game, stunts=5, more=stunt)) == ["warning"]
    sheet = sheet_of(
        character(
            game, stunts=5, more=stunt + "  - {earned: 1, gain: {milestones: [Major milestone]}}"
        )
    )
    assert (sheet.values["Refresh"].value, sheet.unspent, sheet.problems) == (1, 1, ())
    assert severities(character(game, more="milestones: [Major milestone]")) == ["warning"]


@pytest.mark.parametrize(
    ("game", "best", "worst"),
    [("fate-core", "Fight", "Will"), ("fate-accelerated", "Quick", "Forceful")],
)
def test_milestones_swap_any_two_ratings_and_a_skill_point_buys_one_step(game, best, worst):
    sheet = sheet_of(
        character(
            game, more=f"sessions:\n  - swap: [{best}, {worst}]\n  - {{earned: 1, raise: {best}}}"
        )
    )
    levels = {line.name: line.level for lines in sheet.traits.values() for line in lines}
    assert (levels[best], levels[worst], sheet.unspent, sheet.problems) == (
        1,
        max(levels.values()),
        0,
        (),
    )
    assert severities(character(game, more=f"sessions:\n  - raise: {worst}")) == ["warning"]


def test_only_core_needs_each_level_to_rest_on_the_one_below():
    core = write(
        "core.yaml", character("fate-core", more="sessions:\n  - {earned: 1, raise: Empathy}")
    )
    (problem,) = problems(core)
    assert "warning: Skills: more are Fair than Average (4 on 3)" in problem
    assert (
        severities(
            character("fate-core", more="sessions:\n  - {earned: 2, raise: [Will, Empathy]}")
        )
        == []
    )
    assert (
        severities(character("fate-accelerated", more="sessions:\n  - {earned: 1, raise: Careful}"))
        == []
    )


@BOTH
def test_three_legal_characters_and_the_blank_fill_one_page_each_with_the_notice(game, tmp_path):
    folder = ROOT / "content" / game / "characters"
    assert problems(folder, notes=True) == []
    ok("sheet", folder, "--blank", game, "--format", "pdf")
    files = list(tmp_path.glob("output/*.pdf"))
    assert len(files) == 4
    for file in files:
        assert page_sizes(file) == [(210, 297)]
        assert squeezed(NOTICE) in squeezed(text_of(file))
        assert_tidy(file)


def test_core_skills_print_as_a_pyramid_and_stress_boxes_show_their_worth():
    ok(
        "sheet",
        write("ada.yaml", character("fate-core", PYRAMID | {"Fight": 0, "Physique": 4})),
        "--format",
        "pdf",
    )
    with pdfplumber.open("output/ada.pdf") as pdf:
        words = pdf.pages[0].extract_words()
    tops = {word["text"]: round(word["top"]) for word in reversed(words)}
    tiers = [
        ["Physique"],
        ["Shoot", "Drive"],
        ["Lore", "Notice", "Crafts"],
        ["Empathy", "Rapport", "Stealth", "Deceive"],
    ]
    heights = [{tops[name] for name in tier} for tier in tiers]
    assert all(len(height) == 1 for height in heights)
    assert [min(height) for height in heights] == sorted(set().union(*heights))
    assert "1 2 3 4" in text_of("output/ada.pdf")


@BOTH
def test_the_booklet_and_the_cards_teach_play_and_carry_the_notice(game):
    ok("book", game, "--format", "pdf")
    ok("cards", game, "--format", "pdf")
    taught = [
        "4dF",
        "overcome",
        "create an advantage",
        "attack",
        "defend",
        "fail",
        "tie",
        "succeed",
        "with style",
    ]
    taught += [
        "invoke",
        "+2",
        "compel",
        "minor",
        "significant",
        "major",
        "Refresh",
        "Legendary",
        "Severe 6",
    ]
    for kind in ("rules", "cards", "reference"):
        text = squeezed(text_of(f"output/{game}-{kind}.pdf")).replace("‐", "")
        assert squeezed(NOTICE) in text, kind
        assert [word for word in taught if squeezed(word).lower() not in text.lower()] == [], kind
    assert (
        len(page_sizes(f"output/{game}-cards.pdf"))
        == len(page_sizes(f"output/{game}-reference.pdf"))
        == 1
    )


@BOTH
def test_a_house_rule_reaches_the_text_and_pregen_gives_legal_characters(game):
    write(
        "mine/ruleset.yaml",
        f"extends: {game}\nnumbers: {{Invoke bonus: 3}}\nrename: {{Refresh: Reserve}}",
    )
    ok("cards", "mine", "--format", "pdf")
    text = text_of("output/mine-cards.pdf")
    assert "+3 or a reroll" in text and "Reserve" in text and "Refresh" not in text
    ok("pregen", "mine", "-n", 6, "--seed", 1, "-o", "mine/characters")
    assert problems("mine", notes=True) == []
