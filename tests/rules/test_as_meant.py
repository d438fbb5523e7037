"""What a character's file could mean in two ways gets a message, and its words keep their order."""

import pdfplumber
import pytest

from tests.support import ok, problems, write

RULES = """
    name: G
    lists:
      Gear:
        columns: {Damage: {type: number}}
        options: {Armour: {damage: 7}}
"""


def said(line):
    write("g/ruleset.yaml", RULES)
    return problems(write("g/characters/a.yaml", f"name: A\n{line}"), notes=True)


@pytest.mark.parametrize("typed", ["1-3", "1–3", "1 - 3", "1/2", "4/2", "10/20/40"])
def test_a_range_is_not_worked_out(typed):
    (problem,) = said(f"gear: [Club: {{damage: {typed}}}]")
    assert problem.startswith("2: error") and "range or a fraction" in problem


def test_nor_is_one_in_adds():
    (problem,) = problems(
        write("a.yaml", "game: fugu\nname: A\nnpc: yes\ngear: [Ring: {adds: {HP: 1-3}}]")
    )
    assert "range or a fraction" in problem


@pytest.mark.parametrize("typed", ["-3", "1 + 3", "(4/2)"])
def test_a_formula_still_is(typed):
    assert said(f"gear: [Club: {{damage: {typed}}}]") == []


@pytest.mark.parametrize("typed", ["Armour x2", "2 x Armour", "2x armour", "Armour ×2", "2 Armour"])
def test_an_entry_with_a_count_is_the_listed_one(typed):
    (problem,) = said(f"gear: [{typed}]")
    assert "counts as one Armour" in problem
    shown = ok("show", "g/characters/a.yaml").stdout
    assert "Armour (×2)" in shown and "7" in shown


def test_a_comment_one_space_after_free_text_is_named():
    (problem,) = said("notes: Lives at flat # nine")
    assert problem.startswith("2: note: # nine is taken as a comment")
    assert said("notes: Lives at flat  # nine") == []


def test_bold_keeps_the_order_of_hebrew_words_on_a_sheet():
    write("g/ruleset.yaml", "name: G\nlists: {Gear: {options: {Ring: {text: Ask **ד** ל first.}}}}")
    ok("sheet", write("g/characters/a.yaml", "name: A\ngear: [Ring]"), "--format", "pdf")
    with pdfplumber.open("output/a.pdf") as pdf:
        left = {letter["text"]: letter["x0"] for letter in pdf.pages[0].chars}
    assert left["ל"] < left["ד"]
