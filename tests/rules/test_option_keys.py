"""Other names, hidden columns, a trait's own modifier, a check's fix and a game's own starter."""

from pathlib import Path

import pytest

from tests.support import ok, problems, shown, write

RULES = """
    name: Marsh
    dice: d6
    fields:
      Kin: {choices: {Reed folk: {also: [Reed], adds: {Wade: 1}}}}
    traits:
      Skills: {modifier: 2 * level, options: {Wade: {}, Pole: {modifier: level + 10}}}
    lists:
      Pack:
        columns:
          Bulk: {type: number, hidden: yes}
          Harm: {type: dice}
        options:
          Eel spear: {also: [Gig], Bulk: 7, Harm: "1d(1 + Pole)"}
    checks:
      The boat floats: {rule: "sum(Pack: Bulk) < 7", fix: leave something ashore}
"""


@pytest.fixture
def ada():
    write("marsh/ruleset.yaml", RULES)
    return write("marsh/characters/ada.yaml", "name: Ada\nkin: reed\npack: [Gig]\n")


def test_an_option_is_found_by_another_name(ada):
    (sheet,) = shown(ada)
    assert sheet["fields"]["Kin"] == "Reed folk"
    assert sheet["lists"]["Pack"][0]["name"] == "Eel spear"


def test_a_trait_is_found_by_another_name():
    write("bog/ruleset.yaml", "name: Bog\ntraits: {Skills: {options: {Pole: {also: [Punt]}}}}")
    (sheet,) = shown(write("bog/characters/bo.yaml", "name: Bo\nskills: {punt: 2}"))
    assert sheet["traits"]["Skills"] == {"Pole": 2}


def test_a_trait_may_have_its_own_modifier(ada):
    assert shown(ada)[0]["rolls"] == {"Wade": 2, "Pole": 10}


def test_a_die_that_comes_to_one_side_is_a_number(ada):
    assert shown(ada)[0]["lists"]["Pack"][0]["Harm"] == "1"


def test_a_hidden_column_counts_and_does_not_print(ada):
    assert problems(ada) == ["3: warning: The boat floats; leave something ashore"]
    ada.write_text("name: Ada\nnpc: yes\npack: [Gig]\n")
    assert "Bulk" not in ok("show", ada).stdout


@pytest.mark.parametrize(("rule", "is_kept"), [("paper: a4", True), ("lists: [Pets]", False)])
def test_a_campaign_keeps_a_starter_until_it_changes_the_sections(ada, rule, is_kept):
    write("marsh/starter.txt", "kin:  # Ask the heron.\n")
    write("fen/ruleset.yaml", f"name: Fen\nextends: ../marsh\n{rule}\n")
    ok("new", "character", "fen", "Bo")
    assert ("Ask the heron" in Path("fen/characters/bo.yaml").read_text("utf-8")) == is_kept


def test_a_key_of_another_kind_of_track_is_named():
    write("bog/ruleset.yaml", "name: Bog\ntracks:\n  Luck:\n    counter: 3\n    style: clock")
    (error,) = problems("bog")
    assert error == "5: error: style does nothing for Luck, which has counter; delete it"
