from fractions import Fraction

import pytest

from sheetgen.rules.dice.odds import exactly
from tests.markdown.support import body, faults, game, words
from tests.rules.dice_support import EXPLODING, GAMES, by_hand, rolling_of
from tests.rulesets import game_of, refusals
from tests.support import assert_tidy, ok, problems, shown, text_of, write

HEISTS = (
    "{roll: d6, test: highest, advantage: add one, "
    "outcomes: {Bad: 1, Partial: 4, Success: 6, Critical: {natural: 6 6}}, "
    "special rolls: {Resistance: {outcomes: {Hurt: 1, Fine: 6, Relief: {natural: 6 6}}}}}"
)
SAVES = "{roll: d20, test: under, outcomes: {Failure: {natural: 20}, Success: {natural: 1}}}"
DEGREES = (
    "{roll: d%, test: under, advantage: bonus die, outcomes: {Success: level, Hard: level / 2}}"
)
HITS = "{roll: d10, test: count, hit: 8, outcomes: {Failure: 0, Success: 1, Great: 3}}"
STEPS = "{test: step, explode: yes, outcomes: {Failure: 1, Success: 4, Raise: 8}}"
MOVES = "{roll: 2d6, outcomes: {Miss: 0, Partial: 7, Hit: 10}}"


@pytest.mark.parametrize("name", GAMES | EXPLODING)
def test_odds_agree_with_brute_force(name):
    keys, levels = (GAMES | EXPLODING)[name]
    rolling = rolling_of(keys)
    for level in levels:
        for advantage in [0] if rolling.advantage == "none" else [-1, 0, 1]:
            results, names = by_hand(rolling, level, advantage)
            counts = rolling.way.results(level, advantage)
            assert {result: exactly(counts, result) for result in counts} == results
            for rank, outcome in enumerate(rolling.usual.ranked):
                assert (
                    rolling.usual.chance(rank, level, advantage, "exactly") == names[outcome.name]
                )


def test_the_largest_pool_has_exact_odds():
    rolling = rolling_of("roll: d10, test: count, hit: 8, explode: yes")
    assert rolling.way.chance(30, 1) == 1 - Fraction(7, 10) ** 30


@pytest.mark.parametrize(
    ("dice", "text", "printed"),
    [
        (MOVES, "[[chance: Partial at 2]] [[chance: exactly Miss at -1]] [[Hit]]", "83% 58% Hit"),
        ("{roll: 2d6, outcomes: {Hit: 10, Miss: 0}}", "[[chance: Hit at 0]]", "17%"),
        (HEISTS, "[[chance: Partial at 2]] [[chance: Partial at 0]]", "75% 25%"),
        (HEISTS, "[[chance: Critical at 0]] [[chance: Critical at 1 with advantage]]", "0% 3%"),
        (HEISTS, "[[chance: Resistance: Fine at 2]] [[chance: Partial or worse at 1]]", "31% 83%"),
        (SAVES, "[[odds: 14]] [[chance: Success at 20]] [[chance: Success at 0]]", "70% 95% 5%"),
        ("{roll: d20, test: under}", "[[odds: 14 against 4]] [[win: 20 against 5]]", "50% 75%"),
        (DEGREES, "[[chance: Hard at 45]] [[chance: Success at 50 with advantage]]", "22% 75%"),
        (HITS, "[[chance: Success at 2]] [[odds: 3 against 3]]", "51% 3%"),
        (STEPS, "[[chance: Success at d8]] [[chance: Raise at 4]] [[dice]]", "63% 6% d4–d20"),
        (
            HEISTS,
            "```table outcomes\nrows: 0, 2\n```",
            "2d, lowest 75% 22% 3% 0% 2d 25% 44% 28% 3%",
        ),
        (STEPS, "```table outcomes\nrows: d4 to d6\nshow: or better\n```", "d4 25% 6% d6 50% 14%"),
        (HEISTS, "```table results\n```", "Critical 6 6 Success 6 Partial 4–5 Bad 1–3"),
        (MOVES, "```table results\n```", "Hit 10+ Partial 7–9 Miss 6 or less"),
        (DEGREES, "```table results\n```", "Hard ≤ level ÷ 2 Success ≤ level Failure > level"),
        (SAVES, "```table odds\nrows: 14\n```", "At most 14 5% 70%"),
        (HITS, "```chart odds\nlevel: 1\n```", "Chance that 1d10 rolls at least"),
        (STEPS, "```table chances\nrows: d6\ncolumns: 4\n```", "4 d6 50%"),
    ],
)
def test_books_follow_the_test(dice, text, printed):
    assert printed in words(body(game(f"# Rules\n\n{text}\n", f"name: Test\ndice: {dice}")))


@pytest.mark.parametrize("dice", [MOVES, HEISTS, SAVES, DEGREES, HITS, STEPS])
def test_every_table_of_odds_works_without_settings(dice):
    tables = ["table odds", "chart odds", "table chances", "table opposed", "table outcomes"]
    text = "".join(f"```{table}\n```\n\n" for table in tables)
    assert faults(game(f"# Rules\n\n{text}", f"name: Test\ndice: {dice}")) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("chance: Partal at 2", "Partial"),
        ("chance: Partial", "name an outcome and a level"),
        ("chance: Partial at 31", "past the limit of 30 dice"),
        ("odds: 4", "the dice depend on the level"),
    ],
)
def test_mistaken_references(text, message):
    (fault,) = faults(game(f"# Rules\n\n[[{text}]]\n", f"name: Test\ndice: {HEISTS}"))
    assert message in fault


@pytest.mark.parametrize(
    ("dice", "message"),
    [
        ("test: under", "dice needs a roll"),
        ("roll: 3d6, test: highest", "name one die"),
        ("roll: d6, test: count", "like “hit: 6”"),
        ("roll: d6, hit: 5", "hit means nothing with “test: add”"),
        ("roll: d20, test: under, explode: yes", "explode means nothing"),
        ("roll: d20, test: under, advantage: bonus die", "use “roll: d%”"),
        ("roll: d6, test: highest, advantage: keep best", "use add one or none"),
        ("roll: d20, outcomes: {Critical: {natural: 21}}", "d20 cannot show 21"),
        ("roll: d20, outcomes: {Critical: {natural: doubles}}", "cannot show doubles"),
        ("roll: d6, test: highest, outcomes: {Wow: {natural: doubles}}", "like “6 6”"),
        ("roll: d20, outcomes: {Critical: {natural: high}}", "write it like 20"),
        ("roll: 2d6, outcomes: {Miss: 0, Hit: 10, Partial: 7}", "from the worst to the best"),
        ("roll: 2d6, outcomes: [Miss]", "Miss needs a result or a natural"),
        ("roll: 2d6, outcomes: {Miss: 0, Partial: 7-9}", "only the least result"),
        ("roll: 2d6, outcomes: {Wow: {natural: 12, instead of: Hit}}", "no outcome “Hit”"),
        ("roll: 20d6, explode: yes", "past the limit of 60 sides"),
        ("roll: d6, special rolls: {Luck: {used by: Lack, outcomes: {A: 1}}}", "Luck"),
    ],
)
def test_mistakes_in_the_keys(dice, message):
    (refusal,) = refusals(game_of, f"name: Test\ndice: {{{dice}}}")
    assert refusal.startswith("game/ruleset.yaml:2: ") and message in refusal


def test_the_sheet_prints_pools_and_the_outcomes():
    game_of(f"name: Test\ndice: {HEISTS}\ntraits: {{Actions: {{options: [Hunt, Prowl]}}}}")
    ok("sheet", write("game/ada.yaml", "name: Ada\nactions: {Hunt: 2}"), "--format", "pdf")
    text = text_of("output/ada.pdf")
    assert "Hunt 2d Prowl 2d, lowest" in text
    assert "1–3 Bad 4–5 Partial 6 Success 6 6 Critical" in text
    assert_tidy("output/ada.pdf")


def test_a_layout_names_the_outcomes_of_any_roll():
    game_of(f"name: Test\ndice: {HEISTS}\nsheet: {{rows: [Resistance, Notes]}}")
    ok("sheet", write("game/ada.yaml", "name: Ada"), "--format", "pdf")
    assert "1–5 Hurt" in text_of("output/ada.pdf") and "Partial" not in text_of("output/ada.pdf")


def test_step_dice_are_bought_and_raised_a_size_at_a_time():
    stats = "{options: [Brains, Brawn], at start: {points: 5}, raise cost: 1}"
    game_of(
        f"name: Test\ndice: {STEPS}\ntraits: {{Stats: {stats}}}\nvalues: {{Grit: Brawn / 2}}\n"
        "advancement: {currency: XP}"
    )
    text = (
        "name: Ada\nstats: {Brains: D12, Brawn: 6}\nsessions: [{earned: 2, raise: [Brains, Brawn]}]"
    )
    path = write("game/ada.yaml", text)
    assert problems(path, notes=True) == []
    assert shown(path)[0]["values"] == {"Grit": 4}
    assert "d20" in ok("show", path).stdout
    (problem,) = problems(write("game/bo.yaml", "name: Bo\nstats: {Brains: 7}"))
    assert "is not a die; use one of d4, d6" in problem


@pytest.mark.parametrize("test", ["add", "under", "highest", "count", "step"])
def test_a_new_game_of_each_test_is_whole(test):
    ok("new", "game", "mine", "--like", test)
    assert game_of("extends: ../mine").rules.dice.test == test
    assert problems("mine", notes=True) == []
    ok("pregen", "./mine", "-o", "mine/characters")
    ok("build", "./mine", "--format", "html")


@pytest.mark.parametrize(
    ("keys", "ranked"),
    [
        ("test: under, outcomes: {Success: level, Oops: {natural: 20}}", "Oops Failure Success"),
        (
            "test: under, outcomes: {Wow: {natural: 1}, Oops: {natural: 20}}",
            "Oops Failure Success Wow",
        ),
        ("test: under, outcomes: {Wow: 1, Pass: level, Fail: }", "Fail Pass Wow"),
        ("test: under, outcomes: {Pass: level, Fail: 20}", "Fail Pass"),
        (
            "outcomes: {Wow: {natural: 20}, Miss: 0, Hit: 9, Oops: {natural: 1}}",
            "Oops Miss Hit Wow",
        ),
    ],
)
def test_outcomes_are_ranked_as_they_were_meant(keys, ranked):
    assert list(rolling_of(f"roll: d20, {keys}").usual.rank_of) == ranked.split()


def test_a_mistake_is_on_the_line_of_its_key():
    (refusal,) = refusals(game_of, "name: Test\ndice:\n  roll: d6\n  test: count\n  hit: 7")
    assert refusal.startswith("game/ruleset.yaml:5: ")


def test_a_bonus_is_a_larger_die_up_to_the_largest():
    stats = (
        "traits: {Stats: {options: [Brains, Brawn], raise cost: 1}}\nadvancement: {currency: XP}"
    )
    gifts = "lists: {Gifts: {options: {Big: {adds: {Brains: 1, Brawn: 1}}}}}"
    game_of(f"name: Test\ndice: {STEPS}\n{stats}\n{gifts}")
    text = "name: Ada\nstats: {Brains: d20, Brawn: d8}\ngifts: [Big]\n"
    assert shown(write("game/ada.yaml", text))[0]["rolls"] == {"Brains": 20, "Brawn": 10}
    (problem,) = problems(write("game/ada.yaml", text + "sessions: [{earned: 1, raise: [Brains]}]"))
    assert "at the top already" in problem


def test_a_level_to_roll_under_has_no_sign():
    stats = "traits: {Stats: {options: [Wits, Luck], default: 40, at start: {slots: {60: 1}}}}"
    game_of(f"name: Test\ndice: {DEGREES}\n{stats}")
    printed = ok("show", write("game/ada.yaml", "name: Ada\nstats: {Wits: 60}")).stdout
    assert "60" in printed and "+60" not in printed


def test_a_special_roll_may_belong_to_another_kind_of_sheet():
    special = "special rolls: {Fortune: {used by: [Tier, Hunt], outcomes: {Poor: 1, Rich: 6}}}"
    rules = game_of(
        f"name: Test\ndice: {{roll: d6, test: highest, {special}}}\n"
        "traits: {Actions: {options: [Hunt]}}\n"
        "kinds: {Crew: {traits: {Standing: {options: [Tier]}}}}"
    )
    users = rules.kinds["Crew"].rules.dice.for_browser(rules.kinds["Crew"])["specials"][0]["usedBy"]
    assert users == ["Tier", "Hunt"]
