import json
import re
import shlex
from pathlib import Path

import pytest

from sheetgen.authoring.starters.new import new_campaign, new_character, new_game
from sheetgen.load.games import bundled_games
from tests.support import ok, problems, run, shown, text_of, write


def follow_hints(result):
    hints = re.findall(r"sheetgen (.*?)(?:   |\)$|$)", result.stdout, re.MULTILINE)
    assert len(hints) >= 2
    for hint in hints:
        words = shlex.split(hint)
        if words[0] in ("sheet", "build"):
            words += ["--format", "html"]
        ok(*words)


@pytest.mark.parametrize("game", bundled_games())
def test_a_character_passes_check_and_prints(game):
    follow_hints(ok("new", "character", game, "Ada Quill"))
    assert "Ada Quill" in Path("output/ada-quill.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", bundled_games())
def test_every_example_in_a_character_can_be_switched_on(game):
    path = new_character(game, "Ada")
    text, examples = re.subn(
        r"(?m)^  # (- |\w+ \(subject\))", r"  \1", path.read_text(encoding="utf-8")
    )
    write(path, text)
    assert examples and not [problem for problem in problems(path) if ": error: " in problem]


def test_a_character_lists_the_choices_and_the_starting_rules():
    fugu, cabal = (
        " ".join(new_character(game, game).read_text("utf-8").replace("#", "").split())
        for game in ("fugu", "cabal")
    )
    for words in (
        "1 at Great, 3 at Good, 5 at Fair",
        "Face (deals with people)",
        "Burglary:",
        "Gifts = Faults",
        "- Sword",
    ):
        assert words in fugu
    for words in (
        "Spend 15 points",
        "Superb 5",
        "At most 1 at Superb",
        "Info (subject)",
        "Take 2.",
        "- Lucky",
    ):
        assert words in cabal


def test_where_empty_is_illegal_the_character_is_filled_in():
    rules = (
        "fields: {Size: number}\n"
        "traits: {Scores: {options: [A, B]}}\n"
        "values: {Pace: 6 / Size}\n"
        "checks: {Big: A >= 2}"
    )
    write("game/ruleset.yaml", f"name: Strict\n{rules}")
    assert problems(new_character("game", "Ada")) == []


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("No", "no"),
        ("007", "007"),
        ("../Ada: #9 \"Q\" 'x'", "ada-9-q-x"),
        ("Inês 東京", "inês-東京"),
        ("Ruleset", "ruleset-character"),
        ("CON", "con-character"),
        ("***", "character"),
        ("{{ 1 }} <<name>> $x", "1-name-x"),
    ],
)
def test_any_name_stays_text(name, file):
    ok("new", "character", "fugu", name)
    assert shown(f"{file}.yaml")[0]["name"] == name


@pytest.mark.parametrize("name", [" ", "a\x07b", "\udcff"])
def test_a_name_that_is_no_text_is_refused(name):
    result = run("new", "character", "fugu", name)
    assert result.exit_code == 1 and "the name" in result.stderr and not list(Path().iterdir())


@pytest.mark.parametrize(
    ("here", "game"),
    [(".", "camp"), ("camp", "."), ("camp/book", "fugu"), ("camp/characters", "..")],
)
def test_a_character_lands_in_the_game_folder(here, game, tmp_path, monkeypatch):
    new_campaign("fugu", "camp")
    monkeypatch.chdir(here)
    path = new_character(game, "Ada")
    assert path.resolve() == tmp_path / "camp/characters/ada.yaml"
    assert shown(path)[0]["game"] == "Camp"


@pytest.mark.parametrize(
    ("command", "existing"),
    [
        (("character", "fugu", "Ada"), "ada.yaml"),
        (("character", "fugu", "Ada"), "Ada.yml"),
        (("campaign", "fugu", "mine"), "mine/Ruleset.yml"),
        (("game", "mine"), "mine/cards/01-rolling.md"),
        (("game", "mine"), "mine"),
    ],
)
def test_nothing_is_overwritten(command, existing):
    write(existing, "mine")
    result = run("new", *command)
    assert result.exit_code == 1 and ": error: " in result.stderr
    assert [path.read_text("utf-8") for path in Path().rglob("*") if path.is_file()] == ["mine"]


def test_a_game_builds_at_once():
    result = ok("new", "game", "my first game")
    assert problems("my first game", notes=True) == []
    follow_hints(result)
    ok("sheet", "my first game/characters/example.yaml")
    assert "Robin Example" in text_of("output/example.pdf")


@pytest.mark.parametrize("game", bundled_games())
def test_a_campaign_passes_check_with_its_examples_on_or_off(game):
    ruleset = new_campaign(game, "night-market")[0]
    assert problems("night-market", notes=True) == []
    text, examples = re.subn(
        r"(?m)^# (?=  |(tracks|traits|rename|theme|paper):)", "", ruleset.read_text("utf-8")
    )
    write(ruleset, text)
    assert examples > 8 and problems("night-market") == []


def test_a_campaign_builds_at_once_and_keeps_its_secret():
    follow_hints(ok("new", "campaign", "fugu", "night-market"))
    pages = {
        side: "".join(
            p.read_text("utf-8") for p in Path("output/night-market", side).rglob("*.html")
        )
        for side in ("players", "gm")
    }
    assert "Night Market" in pages["players"] and "At our table" in pages["players"]
    assert "for the GM alone" in pages["gm"] and "for the GM alone" not in pages["players"]


@pytest.mark.parametrize("folder", ["fugu", "deep/No: #1", "first/inside"])
def test_a_campaign_finds_its_parent_from_any_folder(folder):
    new_campaign("fugu", "first")
    files = new_campaign("fugu" if folder == "fugu" else "first", folder)
    assert (
        shown(new_character(f"./{folder}", "Ada"))[0]["game"].lower() == Path(folder).name.lower()
    )
    assert len(files) == (3 if folder == "fugu" else 2)


def test_a_game_may_start_in_this_folder():
    write("notes.txt", "mine")
    assert new_game(".")[0] == Path("ruleset.yaml")


def test_games_lists_what_is_bundled():
    assert re.search(r"(?m)^cabal +FUDGE Cabal", ok("games").stdout)
    keys = [game["key"] for game in json.loads(ok("games", "--json").stdout)]
    assert keys[0] == "fugu" and sorted(keys) == sorted(bundled_games())
