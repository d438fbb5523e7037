"""sessions.yaml: one log for the whole table."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from sheetgen import api
from tests.rulesets import fences
from tests.support import ok, problems, run, shown, write

RULES = """
name: Hedge witches
traits:
  Arts: {options: [Brew, Hex], raise cost: level}
lists: {Charms: {cost: 1}}
advancement: {currency: Favour, award: 1}
"""
LOG = """
- title: The fair
  earned: 2
- title: The flood
  present: [ADA, wick]
  characters:
    ada-quill: {raise: [Hex], gain: {charms: [Acorn]}}
- title: The frost
  absent: Ines
  characters:
    Inês Vale: {spent: 1}
"""


@pytest.fixture(autouse=True)
def table():
    write("t/ruleset.yaml", RULES)
    write("t/characters/ada-quill.yaml", "name: Ada Quill")
    write("t/characters/w.yaml", "name: Wick\njoined: 2")
    write("t/characters/ines.yaml", "name: Inês Vale")
    write("t/characters/toad.yaml", "name: Old Toad\nnpc: yes")
    write("t/sessions.yaml", LOG)


def in_hand(*arguments):
    return {one["name"]: one["unspent"] for one in shown(*arguments)}


def ledger(path):
    rows = re.findall(r"^  (\d+|–)  (.*) = ", ok("show", path).stdout, re.MULTILINE)
    return [(number, " ".join(text.split())) for number, text in rows]


def test_those_who_are_present_earn_and_the_absent_still_make_their_changes():
    assert in_hand("t") == {"Ada Quill": 3, "Wick": 2, "Inês Vale": 1, "Old Toad": 0}


def test_it_applies_however_a_character_is_reached(monkeypatch):
    assert api.show(Path("t/characters/w.yaml").resolve())[0]["unspent"] == 2
    assert in_hand("t/sessions.yaml")["Wick"] == 2
    write("t/book/1.md", "# Us\n\nHer Hex is [[@ada: Hex]].")
    ok("book", "t", "--format", "html")
    assert "Her Hex is 1" in re.sub(
        "<[^>]*>|\\+", "", Path("output/t-rules.html").read_text("utf-8")
    )
    monkeypatch.chdir("t/characters")
    assert in_hand("w.yaml") == {"Wick": 2}


def test_evenings_have_the_table_s_numbers_and_the_default_award_is_marked():
    assert ledger("t/characters/w.yaml") == [
        ("2", "The flood Earned by default (+1)"),
        ("3", "The frost Earned by default (+1)"),
    ]
    assert ledger("t/characters/ines.yaml")[0] == ("1", "The fair Earned (+2)")
    assert in_hand("t", "--session", 1) == {"Ada Quill": 2, "Inês Vale": 2, "Old Toad": 0}
    assert in_hand("t", "--session", 2)["Wick"] == 1


def test_an_own_log_counts_from_the_session_in_which_it_joined():
    Path("t/sessions.yaml").unlink()
    write("t/characters/w.yaml", "name: Wick\njoined: 2\nsessions: [earned: 5, earned: 7]")
    assert in_hand("t", "--session", 2)["Wick"] == 5


def test_an_own_log_comes_first_and_keeps_its_numbers_if_the_table_s_goes_on_from_it():
    write("t/characters/w.yaml", "name: Wick\nsessions: [earned: 5]")
    write("t/sessions.yaml", "- earned: 1")
    assert [number for number, _ in ledger("t/characters/w.yaml")] == ["–", "1"]
    write("t/sessions.yaml", "- {session: 2, earned: 1}\n- Next")
    assert [number for number, _ in ledger("t/characters/w.yaml")] == ["1", "2", "3"]
    assert in_hand("t", "--session", 1)["Wick"] == 5


def test_a_retired_character_leaves_the_party_and_keeps_its_ledger():
    write("t/characters/bo.yaml", "name: Bodkin\nretired: 1")
    ok("build", "t", "--format", "html", "--session", 1)
    assert Path("output/t/players/bo.html").exists()
    assert not Path("output/t/players/w.html").exists()
    ok("build", "t", "--format", "html")
    assert not Path("output/t/players/bo.html").exists()
    assert "Bodkin" not in Path("output/t/gm/party-gm.html").read_text("utf-8")
    assert "Bodkin" in Path("output/t/gm/advancement-gm.html").read_text("utf-8")
    assert in_hand("t")["Bodkin"] == 2
    assert "Not in the party: Bodkin" in ok("sheet", "t/characters", "--format", "html").stdout
    ok("sheet", "t/characters/bo.yaml", "--format", "html")
    assert Path("output/bo.html").exists()


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("present: [Wik]", "nobody in characters/ is called “Wik”; did you mean Wick?"),
        ("present: [Ada]", "“Ada” could be Ada Crow (a2.yaml) or Ada Quill (ada-quill.yaml)"),
        ("present: [Ines, ines.yaml]", "Inês Vale is named twice here"),
        ("present: [Wick]", "Wick joined in session 2, and this is session 1"),
        ("raise: [Hex]", "put it under characters, after a name"),
        ("Ines: {spent: 1}", "go, indented, under “characters:”"),
        ("earnd: 2", "did you mean earned?"),
        ("session: 0", "session must be 1 or more"),
        ("characters: {Ines: {raise: [Hx]}}", "for Inês Vale (t/characters/ines.yaml), "),
        ("recap: We won. <!-- Toad lied -->", "hides nothing in a recap"),
        ("recap: {what: We won, secret: Toad lied}", "where every player would read it"),
    ],
)
def test_a_slip_is_one_error_at_its_line(entry, message):
    write("t/characters/a2.yaml", "name: Ada Crow")
    write("t/sessions.yaml", f"- title: One\n  {entry}")
    (found,) = problems("t")
    assert found.startswith("2: error: ") and message in found.replace("\\", "/")


def test_an_error_stops_everybody_whose_numbers_it_may_touch():
    write("t/sessions.yaml", "- characters: {Ines: {spent: some}}")
    assert set(in_hand("t")) == {"Ada Quill", "Wick", "Old Toad"}
    for log in ("- present: [Inez Vail]", "- earned: two", "- title: [", "- {}\n- earned: -1"):
        write("t/sessions.yaml", log)
        assert run("sheet", "t/characters/ada-quill.yaml", "--format", "html").exit_code == 1
        assert not Path("output/ada-quill.html").exists()


def test_a_misnamed_log_is_not_passed_over():
    Path("t/sessions.yaml").rename("t/sessions.yaml.txt")
    assert any("rename this to sessions.yaml" in found for found in problems("t"))


def test_a_change_rebuilds_just_what_it_changes():
    options = api.Options(format="html")
    api.build("t", options=options)
    write("t/sessions.yaml", LOG.replace("Acorn", "Thimble"))
    written = {path.name for path in api.build("t", options=options).written}
    assert "ada-quill.html" in written
    assert not written & {"w.html", "ines.html", "npcs-gm.html", "t-blank.html"}


def test_a_section_wins_over_a_key_of_the_same_name():
    write("g/ruleset.yaml", "name: G\nfields: {Joined: text, Briefing: text}")
    write("g/characters/a.yaml", "name: A\njoined: In spring\nbriefing: Short")
    assert shown("g")[0]["fields"] == {"Joined": "In spring", "Briefing": "Short"}


@pytest.mark.parametrize("game", ["t", "fugu", "fate-accelerated"])
def test_the_starter_works_once_its_comments_are_taken_away(game):
    ok("new", "campaign", game, "c")
    for name in ("Ada", "Wick"):
        write(f"c/characters/{name}.yaml", f"name: {name}\nveteran: yes")
    starter = Path("c/sessions.yaml").read_text("utf-8")
    log = re.sub("(?m)^# ", "", starter[starter.index("# - title") :])
    write("c/sessions.yaml", log)
    assert problems("c") == []
    schema = json.loads(Path("c/.schemas/sessions.json").read_text("utf-8"))
    jsonschema.validate(yaml.safe_load(log), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate([{"characters": {"Ada": {"rise": []}}}], schema)


def test_the_log_in_the_manual_is_legal():
    write("h/ruleset.yaml", "extends: fugu\nname: Harbour")
    write("h/characters/all.yaml", "name: Wick\nveteran: yes\n---\nname: Ada Quill\nveteran: yes")
    write(
        "h/sessions.yaml", next(text for text in fences("campaign.md", "yaml") if "recap" in text)
    )
    assert problems("h") == []
    wick, ada = shown("h")
    assert (wick["unspent"], wick["now"], ada["unspent"]) == (1, {"HP": 3}, 2)


@pytest.mark.parametrize(
    ("text", "errors"),
    [
        ("briefing: |\n  Your secret: you paid for the boat.\n  Keep this secret.", 0),
        ("briefing: |\n  You paid.\n  secret: It sank anyway.", 1),
        ("briefing: You paid. <!-- It sank anyway. -->", 1),
        ("notes: |\n  Tall.\n  briefing: You paid.", 1),
        ("extras:\n  Age: 9\n  briefing: You paid.", 1),
    ],
)
def test_a_briefing_reaches_nobody_else_and_holds_nothing_of_the_gm_s(text, errors):
    write("t/characters/ines.yaml", f"name: Inês Vale\n{text}")
    assert len(problems("t")) == errors


def test_an_inherited_chapter_quotes_the_parent_s_log_and_the_new_table_starts_afresh():
    write("t/book/1.md", "# Us\n\nHer [[Hex]] is [[@ada: Hex]].")
    write("u/ruleset.yaml", "extends: ../t\nname: U\nrename: {Hex: Curse}")
    write("u/characters/ada-quill.yaml", "name: Ada Quill")
    ok("book", "u", "--format", "html")
    assert "Her Curse is 1" in re.sub(
        "<[^>]*>|\\+", "", Path("output/u-rules.html").read_text("utf-8")
    )
    assert in_hand("u") == {"Ada Quill": 0}
