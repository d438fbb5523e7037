"""A party has the usual skills, ties, secrets and starting points, and keeps to one setting."""

from pathlib import Path

import pytest
import yaml

from sheetgen.authoring.pregen.files import pregenerate
from sheetgen.load.games import Games
from tests.support import ok, problems, shown, text_of, write

SETTINGS = [
    ("fugu", ""),
    ("fugu", "Fantasy"),
    ("cabal", ""),
    ("fate-core", ""),
    ("fate-core", "Starfaring"),
    ("fate-accelerated", ""),
    ("salt-road", ""),
]


def typed(made):
    return [yaml.safe_load(path.read_text("utf-8")) for path in made.files]


@pytest.mark.parametrize(("game", "setting"), SETTINGS)
def test_each_table_is_a_party(game, setting):
    made = pregenerate(game, 20, seed=3, setting=setting, seats=5)
    assert problems("characters") == []
    page = made.starting_points.read_text("utf-8")
    assert page.count("**Where you are.**") == 4 and "{name}" not in page
    everyone = typed(made)
    for first in range(0, 20, 5):
        table = everyone[first : first + 5]
        assert ", ".join(each["name"] for each in table) in page
        assert len({each["briefing"] for each in table}) == 5
        for each in table:
            tied = [other for other in table if other["name"] in each["extras"]["Tie"]]
            assert len(tied) == 1 and tied != [each] and each["secret"]


@pytest.mark.parametrize("game", ["fugu", "fate-core"])
def test_four_have_the_essentials_between_them(game):
    essentials = set(Games().named(game).rules.pregen.essentials)
    everyone = typed(pregenerate(game, 40, seed=1, seats=4))
    for first in range(0, 40, 4):
        skills = {name for each in everyone[first : first + 4] for name in each["skills"]}
        assert essentials <= {name.partition(" (")[0] for name in skills}


@pytest.mark.parametrize(
    ("setting", "own", "other"),
    [("", "Kevlar", ("Sword", "Chain mail")), ("fantasy", "Sword", ("Kevlar", "gun", "Rifle"))],
)
def test_gear_keeps_to_the_setting(setting, own, other):
    gear = str([(e.get("weapons"), e.get("armor")) for e in party("fugu", setting=setting)])
    assert own in gear and not any(word in gear for word in other)


def party(game, **options):
    return typed(pregenerate(game, 60, seed=1, **options))


@pytest.mark.parametrize(
    ("change", "has_hackers"),
    [
        ("", True),
        ("rename: {Software: Sorcery}", False),
        ("traits: {Skills: {options: {Software: remove}}}", False),
        ("pregen: {setting: Fantasy}", False),
    ],
)
def test_a_concept_goes_with_its_skill(change, has_hackers):
    write("camp/ruleset.yaml", f"extends: fugu\nname: Camp\n{change}")
    assert any("Hacker" in each["class"] for each in party("camp")) == has_hackers
    assert problems("camp", "characters") == []


def test_a_mistake_in_a_setting_is_found_by_check():
    write("camp/ruleset.yaml", "extends: fugu\npregen: {settings: {Mars: {essentials: [Shot]}}}")
    assert [line for line in problems("camp") if "2: error" in line and "Shoot" in line]


def test_more_seats_keep_the_first_and_their_starting_points():
    one, two, five = (pregenerate("fugu", number, seed=1) for number in (1, 2, 5))
    assert (len(two.written), len(five.written)) == (1, 3)
    assert one.starting_points is None and two.starting_points == five.starting_points
    assert len(shown("characters")) == 5


def test_only_the_gm_gets_the_secrets():
    write("camp/ruleset.yaml", "extends: fugu\nname: Camp")
    made = pregenerate("camp", 2, seed=1, output="camp/characters")
    ok("build", "camp", "--format", "html")
    gm, players = (
        "".join(path.read_text("utf-8") for path in Path("output/camp", pack).glob("*.html"))
        for pack in ("gm", "players")
    )
    first = typed(made)[0]
    for words in ("about to go wrong", first["secret"][:20], first["briefing"][:20]):
        assert words in gm and words not in players
    assert first["extras"]["Tie"][:20] in players


def test_starting_points_print_without_a_campaign():
    made = pregenerate("cabal", 3, seed=1)
    ok("book", made.starting_points, "--gm", "--format", "pdf")
    (pdf,) = Path("output").glob("*.pdf")
    assert "What you want" in text_of(pdf)
