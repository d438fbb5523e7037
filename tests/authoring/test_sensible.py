"""Random characters waste no points, lean no way, and take nobody's name."""

from collections import Counter
from pathlib import Path
from statistics import mean

import pytest
import yaml

from sheetgen.authoring.pregen.files import pregenerate
from tests.support import ok, problems, run, shown, write


def typed(files):
    return [yaml.safe_load(path.read_text("utf-8")) for path in files]


def test_a_profession_covers_what_it_should_and_that_is_not_bought():
    files = pregenerate("cabal", 42, seed=5).files
    covers = dict.fromkeys(("Doctor", "Nurse", "Paramedic"), "Medicine")
    covers |= {"Detective": "Detective"}
    for file, sheet in zip(typed(files), shown(*files), strict=True):
        subject = file["concept"].split()[0]
        if covered := covers.pop(subject, None):
            levels = sheet["traits"]["Skills"]
            assert covered not in file["skills"]
            assert levels[covered] == levels[f"Profession ({subject})"] >= 0
    assert covers == {}
    notes = problems("characters", notes=True)
    assert len(notes) == 4 and all(": note: " in note and "GM allows" in note for note in notes)


@pytest.mark.parametrize(
    "start", ["{points: 8, highest: 3}", "{slots: {2: 1, 1: 3}}", "{highest: 3}"]
)
def test_a_covered_trait_is_never_bought_beside_its_cover(start):
    write(
        "game/ruleset.yaml",
        f"""
        name: Covers
        traits:
          Skills:
            at start: {start}
            options: {{A: , B: , C: , D: , Job: {{specify: required, covers: {{Cook: A}}}}}}
        pregen: {{favours: [A], subjects: {{Job: [Cook, Spy, Clerk]}}, covers: {{Spy: B}}}}
        """,
    )
    party = [each["skills"] for each in typed(pregenerate("game", 40, seed=1).files)]
    for job, covered in (("Job (Cook)", "A"), ("Job (Spy)", "B")):
        assert {covered in skills for skills in party if job in skills} == {False}
    assert problems("characters") == []


def levels_in(section):
    write(
        "game/ruleset.yaml",
        "name: Plain\nscales: {Ladder: {Awful: -3, Bad: -2, Weak: -1, Fair: 0, Good: 1, Fine: 2, "
        f"Best: 3}}}}\ntraits: {{Scores: {{options: [A, B, C, D, E, F], {section}}}}}",
    )
    return [each["traits"]["Scores"] for each in shown(*pregenerate("game", 100, seed=1).files)]


@pytest.mark.parametrize(
    ("section", "middle", "low", "high"),
    [
        ("default: 10, at start: {lowest: 3, highest: 18}", 10.3, 5, 16),
        ("default: 10, at start: {lowest: 3}", 10, 5, 15),
        ("default: 10, at start: {highest: 18}", 10, 5, 15),
        ("default: 10", 10, 6, 14),
        ("default: 0, at start: {lowest: -2, highest: 2}", 0, -2, 2),
        ("scale: Ladder, default: Fair", 0, -2, 2),
    ],
)
def test_with_nothing_to_spend_levels_lie_evenly_around_the_default(section, middle, low, high):
    party = levels_in(section)
    levels = [level for each in party for level in each.values()]
    assert mean(levels) == pytest.approx(middle, abs=0.25)
    assert min(levels) <= low and max(levels) >= high
    for name in party[0]:
        assert mean(each[name] for each in party) == pytest.approx(middle, abs=1)


def test_plain_numbers_that_start_at_nothing_do_not_go_below_it():
    counts = Counter(level for each in levels_in("default: 0") for level in each.values())
    assert min(counts) == 0 and counts[1] > counts[3] > 0


@pytest.mark.parametrize(
    ("mine", "output"),
    [
        ("party/mine.yaml", "party"),
        ("game/characters/mine.yml", "game/characters/convention"),
        ("game/characters/npcs/mine.yaml", "game/characters"),
    ],
)
def test_nobody_takes_the_name_of_a_character_who_is_there(mine, output):
    write("game/ruleset.yaml", "name: Few\npregen: {given names: [Al, Bo, Cy, Di]}")
    write(mine, "name: AL\n---\nname: Bo\nmistake: here")
    made = pregenerate("game", 4, seed=1, output=output)
    names = {each["name"] for each in typed(made.files)}
    assert len(names) == 4 and {"Cy", "Di"} <= names and not {"Al", "Bo"} & names
    again = pregenerate("game", 4, seed=1, output=output)
    assert (again.files, again.written) == (made.files, [])


def test_a_second_run_brings_no_namesakes():
    for seed in (1, 2):
        ok("pregen", "fugu", "-n", 60, "--seed", seed)
    assert len({each["name"] for each in typed(Path("characters").glob("*.yaml"))}) == 120


def test_a_needed_trait_column_in_a_game_without_traits():
    kit = "Kit: {at start: {slots: 1}, columns: {Skill: {type: trait, needed: yes}}}"
    write("game/ruleset.yaml", f"name: Odd\nlists:\n  {kit}")
    result = run("pregen", "game")
    assert result.exit_code == 1 and "ruleset.yaml:3:" in result.stderr
    assert "needs a trait under Skill, and the game lists none; add options" in result.stderr


@pytest.mark.parametrize(
    ("covers", "advice"),
    [("Medicin", "did you mean Medicine"), ("Info", "no trait without a subject")],
)
def test_a_cover_that_cannot_be_is_an_error_in_the_ruleset(covers, advice):
    write("camp/ruleset.yaml", f"extends: cabal\npregen: {{covers: {{Vet: {covers}}}}}")
    assert [line for line in problems("camp") if "2: error" in line and advice in line]
