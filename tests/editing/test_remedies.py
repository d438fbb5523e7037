"""Buttons that put a slip right, and an entry's bonuses."""

import html
import json
import re

import pytest

from sheetgen.editing.form import Showing, edit
from sheetgen.rules.form import FormChange
from tests.editing.test_form import FUGU, GM, severities_in


def pressed(text, label):
    page = "".join(part.html for part in edit(FUGU, text, None, GM).parts)
    wiring, value = re.search(rf"data-change='([^']*)' value=\"([^\"]*)\">{label}<", page).groups()
    change = FormChange(**json.loads(wiring), value=html.unescape(value))
    edited = edit(FUGU, text, change, GM)
    assert edit(FUGU, edited.text, change, GM).text == edited.text
    assert "error" not in severities_in(edited)
    return edited.text


@pytest.mark.parametrize(
    ("typed", "slip", "right"),
    [
        ("notse: Shy  # hers", "notse", "notes"),
        ("skils:\r\n  Will: Good", "skils", "skills"),
        ("skills: {Wil: Good}", "Wil", "Will"),
        ("skills: {Will: Goood}", "Goood", "Good"),
        ("skills:\r\n  Good: Will, Percepton", "Percepton", "Perception"),
        ("weapons: [Rapier, Daggre]", "Daggre", "Dagger"),
        ("now: {Stamnia: 1}", "Stamnia", "Stamina"),
        ("sessions:\r\n- {earnd: 1}", "earnd", "earned"),
    ],
)
def test_a_misspelt_name_is_changed_and_nothing_else(typed, slip, right):
    text = f"# Mine\r\nname: Ada\r\n{typed}\r\n"
    assert pressed(text, f"Change it to “{right}”") == text.replace(slip, right)


def test_an_empty_line_for_the_right_key_gives_way():
    text = pressed("name: Ada\nnotes:\nnotse: Shy\n", "Change it to “notes”")
    assert text == "name: Ada\nnotes: Shy\n"


def test_an_unknown_key_becomes_a_fact_or_goes():
    text = "name: Ada\nHeight: tall\nextras: {Age: 31}\n"
    assert pressed(text, "Remove") == "name: Ada\nextras: {Age: 31}\n"
    kept = pressed(text, "Print it as an extra fact")
    assert kept == "name: Ada\nextras: {Age: 31, Height: tall}\n"


def test_a_bonus_is_added_changed_and_taken_away():
    def changed(text, **change):
        change = FormChange("Gifts", name="Tough", **change)
        edited = edit(FUGU, text, change, GM, Showing(opened=["Gifts/1"]))
        return edited.text, dict(edited.values)["HP"]

    text, hp = changed("name: Ada\ngifts:\n- Tough: Hard to kill\n", action="bonus", value="HP")
    assert hp == "6" and "Hard to kill" in text
    text, hp = changed(text, action="adds", detail="HP", value="3")
    assert hp == "8"
    text, hp = changed(text, action="adds", detail="HP", value="")
    assert hp == "5" and "adds" not in text
