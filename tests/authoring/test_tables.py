"""The `pregen` block: any text, house rules, and mistakes."""

import json
from pathlib import Path

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sheetgen.authoring.pregen.party import PartyMaker
from sheetgen.authoring.yaml_text import as_yaml
from sheetgen.load.games import Games, bundled_games
from sheetgen.load.yaml_tree import parse_yaml
from sheetgen.model.problems import Problems
from tests.support import ROOT, ok, problems, run, shown, write

AWKWARD = [
    *(
        "No",
        "007",
        "1:30",
        "Room #9",
        "a: b",
        "*star",
        "&co",
        "!bang",
        "- dash",
        "[x]",
        "{y}",
        "~",
        "name",
    ),
    *(
        "secret",
        "secret: none",
        'it\'s "so"',
        "C:\\temp",
        "Łódź 東京",
        "<<",
        "? why",
        "a, b",
        "Lucki",
        "long " * 250 + "x",
    ),
]


@pytest.mark.parametrize("game", bundled_games())
def test_bundled_tables_are_sound(game):
    found = Problems()
    PartyMaker(Games().named(game), "seed", found)
    assert found == []


@settings(max_examples=150)
@given(
    st.text(st.sampled_from("aYn01 \n:#-'\"\\,[]{}&*!|>%@`?.é"), min_size=1)
    .map(str.strip)
    .filter(bool)
)
@example("Q:\nwhy")
def test_any_text_reads_back(text):
    written = as_yaml({"key": text})
    (document,) = parse_yaml(written, "test")
    assert (document.problems, document.root["key"]) == ([], text)
    assert str(yaml.safe_load(written)["key"]).strip() == text


def party_from(tables, number):
    rules = {
        "name": "Odd",
        "fields": {"Idea": "text"},
        "lists": {"Kit": {"options": ["Lucky"]}},
        "pregen": tables,
    }
    write("game/ruleset.yaml", json.dumps(rules, indent=1, ensure_ascii=False))
    ok("pregen", "game", "-n", number, "--seed", 1)
    assert problems("characters", notes=True) == []
    return shown("characters")


def test_names_and_fields_may_hold_any_text():
    texts = [*AWKWARD, "two\nlines", "one\nsecret: two"]
    party = party_from({"given names": AWKWARD, "fields": {"Idea": texts}}, len(texts))
    assert {each["fields"]["Idea"] for each in party} == set(texts)
    assert {each["name"] for each in party} >= set(AWKWARD)


@pytest.mark.parametrize("text", ["", "Plain", "#1: it's so", "two\nlines"])
def test_entries_may_hold_any_text(text):
    entries = {label[:900].strip(): text for label in AWKWARD}
    (character,) = party_from({"counts": {"Kit": len(entries)}, "lists": {"Kit": entries}}, 1)
    assert {entry["name"]: entry.get("text", "") for entry in character["lists"]["Kit"]} == entries


def test_what_a_campaign_removes_or_renames():
    write(
        "camp/ruleset.yaml",
        """
        extends: fugu
        name: Camp
        rename: {Muscle: Guard, Strength: Might, Rifle: Crossbow}
        fields:
          Role: {choices: {Face: remove, Mystic: sees things}}
          Class: {most words: 2}
          Description: remove
        traits: {Skills: {options: {Software: remove, Science: remove}}}
        lists:
          Armor: remove
          Weapons: {options: {Sword: remove}}
        """,
    )
    assert ok("pregen", "camp", "-n", 48, "--seed", 1).stderr == ""
    assert problems("characters", notes=True) == []
    party = shown("characters")
    assert {each["fields"]["Role"] for each in party} == {"Guard", "Scout", "Specialist", "Mystic"}
    bouncers = [each for each in party if each["fields"]["Class"] == "Dockside bouncer"]
    assert bouncers and all(each["traits"]["Skills"]["Might"] > 0 for each in bouncers)
    weapons = {entry["name"] for each in party for entry in each["lists"]["Weapons"]}
    assert "Crossbow" in weapons and not weapons & {"Sword", "Rifle"}


@pytest.mark.parametrize(
    ("table", "advice"),
    [
        ("favours: [Strenght]", "Strength"),
        ("fields: {Clas: [Cook]}", "Class"),
        ("subjects: {Sciense: [Maths]}", "Science"),
        ("lists: {Gift: [Tall]}", "Gifts"),
        ("counts: {Geer: 2}", "Gear"),
        ("role field: Rol", "Role"),
        ("roles: {Mussle (big): {favours: [Will]}}", "Muscle"),
    ],
)
def test_mistakes_are_errors_with_file_and_line(table, advice):
    write("camp/ruleset.yaml", f"extends: fugu\npregen:\n  {table}\n")
    result = run("pregen", "camp")
    assert result.exit_code == 1 and not Path("characters").exists()
    assert "ruleset.yaml:3:" in result.stderr and advice in result.stderr


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ("lists: {Weapons: [Whip]}", "Whip has no Damage"),
        (f"fields: {{Class: [{'very ' * 20}long]}}", "ask for 20 at most"),
    ],
)
def test_a_text_that_breaks_a_rule_is_left_out_with_a_warning(table, reason):
    write("camp/ruleset.yaml", f"extends: fugu\npregen:\n  {table}\n")
    result = run("pregen", "camp", "-n", 20)
    assert result.exit_code == 0
    assert "ruleset.yaml:3:" in result.stderr and reason in result.stderr
    assert problems("characters", notes=True) == []


def test_an_open_section_takes_its_traits_from_subjects():
    write(
        "game/ruleset.yaml",
        """
        name: Open
        traits: {Knacks: {open: yes, options: [Riding], at start: {slots: {2: 1, 1: 1}}}}
        pregen: {subjects: {Knacks: [Hiding, Baking, Darts]}}
        """,
    )
    ok("pregen", "game", "-n", 10, "--seed", 1)
    assert problems("characters", notes=True) == []
    knacks = {name for each in shown("characters") for name in each["traits"]["Knacks"]}
    assert knacks == {"Riding", "Hiding", "Baking", "Darts"}


def test_the_role_field_is_found_by_its_choices():
    rules = (
        "fields: {Job: {choices: [Cook, Spy]}, Motto: text}\n"
        "pregen: {roles: {Spy: {fields: {Motto: [Hush]}}}}"
    )
    write("game/ruleset.yaml", f"name: Jobs\n{rules}")
    ok("pregen", "game", "-n", 2)
    assert {
        each["fields"]["Job"]: each["fields"].get("Motto", "") for each in shown("characters")
    } == {
        "Cook": "",
        "Spy": "Hush",
    }


def test_a_campaign_may_drop_all_tables():
    write("camp/ruleset.yaml", "extends: fugu\npregen: remove")
    ok("pregen", "camp")
    assert problems("characters", notes=True) == []
    assert all(each["fields"]["Class"].endswith(" expert") for each in shown("characters"))


def test_counts():
    write(
        "camp/ruleset.yaml",
        "extends: fugu\npregen: {counts: {Gear: 5, Armor: {most: 0}, Gifts: 9}}",
    )
    ok("pregen", "camp", "-n", 30, "--seed", 1)
    for each in shown("characters"):
        assert [len(each["lists"][name]) for name in ("Gear", "Armor")] == [5, 0]
        assert len(each["lists"]["Gifts"]) == len(each["lists"]["Faults"])
    write("camp/ruleset.yaml", "extends: fugu\npregen: {counts: {Gear: -1}}")
    assert "counts of Gear run from 0" in run("pregen", "camp").stderr


def test_the_example_in_the_docs():
    page = (ROOT / "docs" / "pregen.md").read_text(encoding="utf-8")
    write("camp/ruleset.yaml", page.split("```yaml\n")[1].split("```")[0])
    assert ok("pregen", "camp", "-n", 16).stderr == ""
    assert problems("camp", "characters", notes=True) == []
    assert {"Noodle courier", "Lantern lighter"} & {
        each["fields"]["Class"] for each in shown("characters")
    }
