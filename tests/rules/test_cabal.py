from itertools import product

import pytest

from sheetgen.load.games import Games
from sheetgen.model.text import Text
from sheetgen.rules.character import Character, Trait
from sheetgen.rules.compute import affordable, compute
from sheetgen.rules.dice.odds import at_least, percent, totals
from tests.support import CASES, problems, sheet_of, shown, write


def cabal(text):
    return sheet_of(f"game: cabal\nname: A\n{text}")


def skill(sheet, label):
    (line,) = [line for line in sheet.traits["Skills"] if line.label == label]
    return line


def test_the_model_character():
    assert problems(CASES / "cabal.yaml", notes=True) == []
    (mina,) = shown(CASES / "cabal.yaml")
    assert (mina["traits"]["Skills"]["Athletics"], mina["unspent"]) == (1, 3)
    assert sheet_of((CASES / "cabal.yaml").read_text("utf-8")).budgets["Skills"][:2] == (15, 15)


def test_rolls_move_along_the_ladder():
    game = Games().named("cabal")
    good, outcomes = game.ladder.level(Text("Good")), totals(game.rules.dice.roll)
    assert (game.ladder.name(good + 2), game.ladder.name(good + 5)) == ("Superb", "Legendary +2")
    chances = [
        percent(at_least(outcomes, game.ladder.level(Text(task)) - good), 2)
        for task in ("Mediocre", "Great")
    ]
    assert chances == ["93.83%", "38.27%"]


def test_there_are_146_legal_sets_of_attributes():
    game = Games().named("cabal")
    section, legal = game.rules.traits["Attributes"], 0
    for levels in product(range(-3, 5), repeat=4):
        if abs(sum(levels) - 2) <= 1:
            pairs = zip(section.options.items(), levels, strict=True)
            sheet = compute(
                Character(
                    game, traits=[Trait(section, o, name, "", level) for (name, o), level in pairs]
                )
            )
            legal += not sheet.broken and "Attributes" not in sheet.unassigned
    assert legal == 146


@pytest.mark.parametrize(
    ("skills", "points"),
    [
        ("Info (A): Mediocre, Info (B): Mediocre", 1),
        ("Info (A): Mediocre, Info (B): Mediocre, Info (C): Mediocre", 2),
        ("Info (A): Mediocre, Info (B): Good", 3),
        ("Info (A): Good", 3),
        ("Profession (A): Good, Profession (B): Good", 6),
        ("Guns: Terrible", 0),
        ("", 0),
        ("Guns: Mediocre", 1),
        ("Driving: Terrible", -1),
        ("Profession (Doctor): Good", 3),
    ],
)
def test_starting_costs(skills, points):
    assert cabal(f"skills: {{{skills}}}").budgets["Skills"].spent == points


def test_a_profession_covers_a_skill_at_the_higher_level():
    medicine = skill(cabal("skills: {Profession (Doctor): Good}"), "Medicine")
    assert (medicine.level_name, medicine.source) == ("Good", "Profession (Doctor)")
    named = cabal("skills: {Profession (Surgeon): {level: Good, covers: medicine}}")
    assert skill(named, "Medicine").level_name == "Good"
    bought = skill(cabal("skills: {Profession (Doctor): Good, Medicine: Great}"), "Medicine")
    assert (bought.level_name, bought.source) == ("Great", "")


def test_a_raise_starts_from_the_bought_level():
    sheet = cabal("skills: {Profession (Doctor): Good}\nunspent: 1\nsessions: [{raise: Medicine}]")
    assert (skill(sheet, "Medicine").level_name, sheet.unspent) == ("Good", 0)


@pytest.mark.parametrize(
    ("session", "cost"),
    [
        ("raise: [Driving, Driving, Driving, Driving, Driving]", 16),
        ("raise: [Will]", 6),
        ("raise: [Info (Trains)]", 1),
        ("buy: {gifts: [Lucky]}", 6),
        ("buy: {gifts: [Lucky: {cost: 9}]}", 9),
        ("buy: {gifts: [Code of Honor]}", 0),
        ("spent: 2", 2),
    ],
)
def test_costs_in_play(session, cost):
    sheet = cabal(f"unspent: 20\nsessions: [{{{session}}}]")
    assert (20 - sheet.unspent, sheet.broken) == (cost, ())


@pytest.mark.parametrize(
    ("gifts", "days"),
    [("[]", [(7, 3), (14, 6), (21, 9)]), ("[Healthy]", [(4, 2), (7, 2), (14, 2)])],
)
def test_days_to_heal(gifts, days):
    assert [
        stage.cells for stage in cabal(f"gifts: {gifts}").tracks["Wounds"].stages if stage.cells
    ] == days


def test_lucky_has_a_box_of_its_own():
    assert [
        len(cabal(f"gifts: [{gift}]").tracks["Luck"].boxes) for gift in ("Lucky", "Healthy")
    ] == [1, 0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "skills: {Profession (Spy): Superb, Guns: Great, Driving: Great, Athletics: Great}",
            (
                "3: warning: Skills cost 17 of 15 points (Profession "
                "5, Athletics 4, Driving 4, Guns 4); drop 2"
            ),
        ),
        ("skills: {Guns: Superb, Driving: Superb}", "Skills: 2 are Superb, and the most is 1"),
        (
            "skills: {Guns: Poor}",
            "Guns cannot start at Poor; leave it at Terrible, or take Mediocre",
        ),
        ("skills: {Guns: Legendary}", "Guns cannot start at Legendary; the highest is Superb"),
        ("skills: {Info: Good}", "Info needs a subject"),
        ("skills: {Will: Good}", "error: Will belongs under attributes"),
        ("attributes: {Will: Terrible}", "Will cannot start at Terrible; the lowest is Poor"),
        ("attributes: {Will: Superb}", "Attributes cost 3 of 2 steps"),
        ("gifts: [Lucky, Wealth, Wealth]", "Gifts: 3 are taken, and the most is 2"),
        ("gifts: [Healthy, Healthy]", "Healthy is taken too often"),
        (
            "unspent: 9\nsessions: [buy: {gifts: [Lucky: {cost: 3}]}]",
            "Lucky is bought for 3, and costs 6 or more",
        ),
    ],
)
def test_broken_rules(text, message):
    (problem,) = problems(write("a.yaml", f"game: cabal\nname: A\n{text}"))
    assert message in problem


def test_a_code_of_honor_is_free_and_wealth_may_be_taken_twice():
    sheet = cabal("gifts: [Wealth, Wealth, Code of Honor]")
    assert (sheet.broken, "Gifts" in sheet.unassigned) == ((), False)


def test_what_can_be_afforded():
    steps = affordable(Character(Games().named("cabal"), unspent=6))
    assert "Guns to Poor" in steps[1] and {"Will to Good", "Gifts: one more"} <= set(steps[6])
    assert affordable(Character(Games().named("cabal"))) == {}


def test_a_subject_makes_a_second_gift_only_where_one_is_asked_for():
    twice, apart = (
        sheet_of(f"game: cabal\nname: A\ngifts: [{gift} (one), {gift} (other)]")
        for gift in ("Healthy", "Contacts")
    )
    assert len(twice.broken) == 1 and "Healthy" in twice.broken[0] and not apart.broken


@pytest.mark.parametrize(
    ("own", "log", "line"),
    [("Fair", "", 5), ("Good", "", 5), ("Fair", "{raise: Medicine}", 7), ("Great", "", None)],
)
def test_paying_for_a_level_that_a_profession_gives_is_noted_where_it_was_paid(own, log, line):
    skills = f"skills:\n  Profession (Doctor): Good\n  Medicine: {own}"
    path = write("a.yaml", f"game: cabal\nname: A\n{skills}\nunspent: 9\nsessions: [{log}]\n")
    said = "no gain, as Profession (Doctor) gives Good"
    lines = [int(each.split(":")[0]) for each in problems(path, notes=True) if said in each]
    assert lines == ([line] if line else [])
