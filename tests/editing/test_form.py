"""What the form's changes do to a text, and what it shows."""

import html
import json
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from sheetgen.documents.builder.in_browser import playable_html
from sheetgen.editing.form import FormSetup, Showing, edit
from sheetgen.load.games import Games
from sheetgen.rules.form import FormChange
from tests.editing.test_splice import SAVED_AS, TEXTS
from tests.support import ROOT, write

GAMES = Games()
FUGU = GAMES.load(ROOT / "content" / "fugu")
GM = FormSetup(gm=True)


def page_of(edited):
    return html.unescape("".join(part.html for part in edited.parts))


def remarks_in(edited):
    return re.findall(r'class="remark \w+">([^<]*)</p>', page_of(edited))


def severities_in(edited):
    """Those of its problems, wherever the form shows them."""
    return set(re.findall(r'class="remark (\w+)">', page_of(edited)))


def changes_offered(edited, chance):
    """One for each control, with a value that the control can send."""
    page = "".join(part.html for part in edited.parts)
    for wiring, rest in re.findall(r"data-change='([^']*)'(.*?)(?=data-change|$)", page, re.S):
        values = re.findall(r'(?:<option|type="radio"[^>]*|^\s*) value="([^"]*)"', rest)
        is_typed = "dir=" in rest.partition(">")[0]
        value = chance.choice([*TEXTS, ""] if is_typed else [*values, "2", ""])
        yield FormChange(**json.loads(wiring), value=html.unescape(value))


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("content/*/characters/*.yaml")), ids=lambda path: path.stem
)
def test_any_run_of_changes_keeps_comments_and_line_ends(path):
    game, setup, chance = GAMES.around(path), FormSetup(path, gm=True), random.Random(path.name)
    opened = [f"{name}/{what}" for name in game.sections for what in ("more", "now", "1")]
    original = path.read_text("utf-8")
    comments = re.findall(r"(?m)(?:^| )(# .*\S)", original)
    saved_as = chance.choice(["Windows", *SAVED_AS])
    showing = Showing(chance.randrange(max(1, len(re.findall("(?m)^name:", original)))), opened)
    edited = edit(game, SAVED_AS[saved_as](original), None, setup, showing)
    start, texts = edited.text, set()
    kept = [comment for comment in comments if comment in start]
    for _ in range(6):
        change = chance.choice(list(changes_offered(edited, chance)))
        edited = edit(game, edited.text, change, setup, showing)
        texts.add(edited.text)
        assert not edited.refusal or re.search("already|shared", edited.refusal), change
        assert [comment for comment in kept if comment not in edited.text] == [], change
        assert set(re.findall("\r\n|\r|\n", edited.text)) == set(re.findall("\r\n|\r|\n", start))
    assert texts != {start}


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("", ("Skills", "level", "Will", 0, "", "Good"), "skills: {Will: Good}"),
        (
            "SKILLS: {will: fair}",
            ("Skills", "level", "Will", 0, "", "Good"),
            "SKILLS: {will: Good}",
        ),
        ("skills:\n  Will: Fair # a", ("Skills", "level", "Will"), "skills:\n  Will: # a"),
        (
            "skills:\n  Good: Will, Lore\n  Fair: Fight",
            ("Skills", "level", "Will", 0, "", "Fair"),
            "skills:\n  Good: Lore\n  Fair: Fight, Will",
        ),
        (
            "skills:\n- Will: Fair\n- Lore: Good",
            ("Skills", "level", "Fight", 0, "", "Great"),
            "skills:\n- Will: Fair\n- Lore: Good\n- Fight: Great",
        ),
        (
            "skills:\n  Lore: Good # a",
            ("Skills", "subject", "Lore", 0, "", "Maps"),
            "skills:\n  Lore (Maps): Good # a",
        ),
        ("gear: Rope", ("Gear", "add", "", 0, "", "Lamp"), "gear:\n  - Rope\n  - Lamp"),
        ("gear: [Rope, Lamp, rope]", ("Gear", "remove", "Rope", 1), "gear: [Rope, Lamp]"),
        (
            "gear:\n  Rope: long # a",
            ("Gear", "rename", "Rope", 0, "", "Cord"),
            "gear:\n  Cord: long # a",
        ),
        (
            "weapons:\n- Name: Axe\n  Damage: 2",
            ("Weapons", "cell", "Axe", 0, "Damage", "3"),
            "weapons:\n- Name: Axe\n  Damage: 3",
        ),
        ("", ("HP", "now", "", 0, "", "3"), "now: {HP: 3}"),
        ("extras: {Age: 9}", ("extras", "", "Age", 0, "", "10"), "extras: {Age: 10}"),
    ],
)
def test_a_change_follows_the_way_that_the_file_is_typed(before, change, after):
    edited = edit(FUGU, f"name: Ada\n{before}".strip() + "\n", FormChange(*change))
    assert (edited.refusal, edited.text) == ("", f"name: Ada\n{after}\n")


def test_only_the_character_that_is_shown_changes():
    text = "name: Ada\n---\nname: Bo\n"
    edited = edit(FUGU, text, FormChange("player", value="Kim"), showing=Showing(document=1))
    assert (edited.name, edited.text) == ("Bo", text + "player: Kim\n")


def test_a_broken_rule_is_allowed_and_told_in_a_players_words():
    text = "name: Ada\nskills: {Agility: Great}\ngifts: [Lucky]\n"
    edited = edit(FUGU, text, FormChange("Skills", "level", "Strength", value="Great"))
    skills = next(part.html for part in edited.parts if "<h2>Skills" in part.html)
    assert '<span class="over">Great 2 of 1</span>' in skills
    assert ("HP", "8") in edited.values
    assert "2 are Great, and the most is 1 (Agility, Strength)" in remarks_in(edited)
    gifts = next(part.html for part in edited.parts if "<h2>Gifts" in part.html)
    assert "Take one Fault for each Gift</p>" in gifts


def test_only_what_has_changed_is_drawn_again():
    first = edit(FUGU, "name: Ada\n")
    showing = Showing(shown=[part.digest for part in first.parts])
    edited = edit(FUGU, first.text, FormChange("player", value="Kim"), showing=showing)
    (drawn,) = (part.html for part in edited.parts if part.html)
    assert 'value="Kim"' in drawn


def test_a_player_neither_sees_nor_sets_what_is_for_the_gm():
    text = "name: Ada\nsecret: A spy\n"
    setup = FormSetup(sheet_html=playable_html)
    edited = edit(FUGU, text, FormChange("veteran", value="yes"), setup, Showing(sheet=True))
    assert edited.refusal
    assert edited.text == text
    assert "Ada" in edited.sheet
    assert "A spy" not in page_of(edited) + edited.sheet
    assert "A spy" in page_of(edit(FUGU, text, setup=GM))


def test_a_character_with_errors_keeps_its_form_and_can_be_mended_there():
    edited = edit(FUGU, "name: Ada\nskills: {Will: Goood}\nnow: {HP: 99}\n")
    assert "“Goood” is not a level; did you mean Good?" in remarks_in(edited)
    edited = edit(FUGU, edited.text, FormChange("Skills", "level", "Will", value="Good"))
    edited = edit(FUGU, edited.text, FormChange("HP", "now", value="2"))
    assert severities_in(edited) == {"note"}


def test_a_text_that_cannot_be_read_is_offered_as_text():
    edited = edit(FUGU, "name: Ada\ngear: [Rope\n", FormChange("player", value="Kim"))
    assert edited.refusal
    assert "gear: [Rope\n</textarea>" in page_of(edited)


def test_a_mark_of_a_session_can_be_wiped():
    write("inn/ruleset.yaml", "name: Inn\ntracks: {Wounds: {stages: {Hurt: sore}}}")
    game, text = Games().load(Path("inn")), "name: Ada\nsessions: [{now: {Wounds: [Hurt]}}]\n"
    assert " checked" in page_of(edit(game, text))
    assert " checked" not in page_of(edit(game, text, FormChange("Wounds", "now", "Hurt")))


@pytest.mark.parametrize("folder", sorted(ROOT.glob("content/*/")), ids=lambda path: path.name)
def test_fill_in_the_rest_makes_a_legal_character(folder):
    text = "name: Ada # mine\n"
    edited = edit(GAMES.load(folder), text, FormChange("", "fill", value="1"))
    assert edited.text.startswith(text)
    assert edited.text != text
    assert severities_in(edited) <= {"note"}


def test_it_needs_nothing_that_a_browser_lacks():
    script = """
import sys, yaml
del yaml.CBaseLoader
sys.modules.update(dict.fromkeys(["PIL", "resvg_py", "weasyprint", "filelock", "watchfiles"]))
from sheetgen.editing.form import FormChange, Showing, edit
from sheetgen.load.games import Games
game, change = Games().named("fugu"), FormChange("", "fill")
from sheetgen.documents.builder.in_browser import FormSetup, playable_html
setup = FormSetup(sheet_html=playable_html)
print(edit(game, "name: Ada", change, setup, Showing(sheet=True)).sheet)
"""
    command = [sys.executable, "-X", "utf8", "-c", script]
    assert b"Ada" in subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout


def test_a_track_that_each_character_types_is_asked_for():
    write("inn/ruleset.yaml", "name: Inn\ntracks: {Grit: {boxes: 0}}")
    page = page_of(edit(Games().load(Path("inn")), "name: Ada\n"))
    assert """data-change='{"key": "Grit"}'""" in page


def test_fill_in_the_rest_gives_a_name_only_where_there_is_none():
    fill = FormChange("", "fill", value="1")
    assert not remarks_in(edit(FUGU, "game: fugu\n", fill))
    assert "name: Ada\n" in edit(FUGU, "game: fugu\nname: Ada\n", fill).text


def test_a_line_that_the_game_lacks_is_named_in_a_players_words():
    edited = edit(FUGU, "name: Ada\nskils: {Craft: Great}\n", None)
    said = "The file has “skils”, which is not on this sheet; did you mean skills?"
    assert said in remarks_in(edited)


def test_clearing_one_mark_keeps_the_wiping_of_another():
    text = "name: Ada\nsessions: [{now: {HP: 1}}]\nnow: {HP: [], Stamina: 2}\n"
    assert "now: {HP: []}" in edit(FUGU, text, FormChange("Stamina", "now", value="")).text


@pytest.mark.parametrize(("typed", "usual"), [("", "4"), ("class: Sage", "9")])
def test_an_empty_number_shows_what_the_sheet_takes_for_it(typed, usual):
    rules = """
        name: Test
        traits: {Stats: {options: [Luck]}}
        fields:
          Class: {choices: {Sage: {gives: {Age: 9}}}}
          Age: {type: number, default: Luck + 4}
        values: {Years: Age}
    """
    game = Games().load(write("game/ruleset.yaml", rules).parent)
    edited = edit(game, f"name: Ada\n{typed}\n")
    assert ("Years", usual) in edited.values
    assert f'placeholder="{usual}"' in page_of(edited)
