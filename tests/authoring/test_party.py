"""A party is varied, true to its roles, and the same for the same seed."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from sheetgen.authoring.pregen.files import pregenerate
from tests.support import ok, problems, run, shown, write


def party_of(game, number, seed=7):
    return shown(*pregenerate(game, number, seed=seed, output=f"party-{number}-{seed}").files)


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).glob("*.yaml")}


@pytest.mark.parametrize("seed", range(3))
def test_four_cover_the_roles(seed):
    assert {each["fields"]["Role"] for each in party_of("fugu", 4, seed)} == {
        "Face",
        "Muscle",
        "Scout",
        "Specialist",
    }


@pytest.mark.parametrize(("game", "concept"), [("fugu", "Class"), ("cabal", "Concept")])
def test_forty_seats_share_no_name_or_concept(game, concept):
    party = party_of(game, 40)
    assert len({each["name"].split()[0] for each in party}) == 40
    assert len({each["fields"][concept] for each in party}) == 40


def test_a_kind_shapes_skills_and_gear():
    party = party_of("fugu", 96)
    snipers = [each for each in party if each["fields"]["Class"].startswith("Sniper")]
    assert len(snipers) == 2
    for sniper in snipers:
        assert sniper["fields"]["Role"] == "Muscle"
        assert sniper["traits"]["Skills"]["Shoot"] >= 2
        assert sniper["lists"]["Weapons"][0]["name"] in ("Rifle", "Large handgun")


def test_a_subject_that_the_concept_mentions_is_taken():
    for each in party_of("cabal", 42):
        (profession,) = (name for name in each["traits"]["Skills"] if name.startswith("Profession"))
        assert each["fields"]["Concept"].startswith(profession[len("Profession (") : -1])


def test_a_bundle_is_filled():
    sizes = {
        sum(name.startswith("Info") for name in each["traits"]["Skills"])
        for each in party_of("cabal", 18)
    }
    assert sizes == {0, 2}


def test_names_stay_apart_when_the_tables_run_out():
    write("game/ruleset.yaml", "name: Few\npregen: {given names: [Al, Bo], family names: [Cy]}")
    assert len({each["name"] for each in party_of("game", 20)}) == 20


def test_repeats_and_placeholders_are_told():
    rules = (
        "traits: {Skills: {at start: {slots: {1: 1}}, options: [A, B]}}\n"
        "lists: {Vows: {at start: {slots: 1}}}"
    )
    write("game/ruleset.yaml", f"name: Few\n{rules}")
    said = ok("pregen", "game", "-n", 5).stdout
    assert "3 of the 5 repeat" in said and "Placeholders stand in Vows" in said


def test_a_seed_gives_the_same_files_in_any_process():
    for hash_seed in ("1", "2"):
        command = [
            sys.executable,
            "-m",
            "sheetgen",
            "pregen",
            "cabal",
            "-n",
            "30",
            "--seed",
            "é",
            "-o",
            hash_seed,
        ]
        subprocess.run(
            command,
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            check=True,
            capture_output=True,
        )
    assert contents("1") == contents("2")
    ok("pregen", "cabal", "-n", 30, "--seed", "other", "-o", "3")
    assert contents("3") != contents("1")


def test_a_chosen_seed_is_told_and_more_seats_keep_the_first():
    seed = re.search(r"--seed (\d+)", ok("pregen", "fugu", "-n", 3).stdout)[1]
    before = contents("characters")
    assert "left alone: 3 characters" in ok("pregen", "fugu", "-n", 5, "--seed", seed).stdout
    assert len(contents("characters")) == 5 and before.items() <= contents("characters").items()


def test_an_edited_file_is_never_overwritten():
    (path,) = pregenerate("fugu", 1, seed=1).files
    path.write_text("mine")
    (again,) = pregenerate("fugu", 1, seed=1).written
    assert path.read_text("utf-8") == "mine" and again.stem == f"{path.stem}-2"
    again.write_text(again.read_text("utf-8") + "notes: edited", "utf-8")
    (third,) = pregenerate("fugu", 1, seed=1).written
    assert shown(third)[0]["name"] != shown(again)[0]["name"]


@pytest.mark.parametrize("output", ["characters", "far/away", "my #1 game/characters", "link/deep"])
def test_game_is_found_from_where_the_files_are(output):
    write("my #1 game/ruleset.yaml", "name: Mine")
    write("else/where/.keep", "")
    Path("link").symlink_to("else/where")
    ok("pregen", "my #1 game", "-n", 1, "-o", output)
    assert [each["game"] for each in shown(output)] == ["Mine"]


def test_inside_a_campaign_its_rules_apply(monkeypatch):
    write(
        "camp/ruleset.yaml",
        "extends: fugu\nname: Camp\ntraits: {Skills: {at start: {slots: {Superb: 2}}}}",
    )
    monkeypatch.chdir("camp")
    assert "for Camp" in ok("pregen", "fugu").stdout
    assert problems("characters", notes=True) == []


def test_a_file_in_the_way_of_the_folder():
    write("characters", "")
    result = run("pregen", "fugu")
    assert result.exit_code == 1 and "a file is in the way" in result.stderr
