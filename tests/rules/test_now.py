"""What is marked now: how it is read, how long it holds, and where it prints."""

from pathlib import Path

import pypdf
import pytest

from tests.support import ok, problems, shown, text_of, write

RULES = """
name: G
advancement: {currency: XP}
traits: {Skills: {options: [Grit]}}
lists: {Gear: {options: {Plate: {adds: {HP: 2}}}}}
tracks:
  HP: 4
  Stress: {boxes: 3, numbered: yes, fills: yes}
  Wounds: {stages: [Hurt, Dead], kinds: [Light, Grave]}
  Harm: {lines: {Mild: {count: 1 + Gear}, Severe: 6}}
  Silver: {counter: 10}
"""


def ada(text):
    write("g/ruleset.yaml", RULES)
    return write("g/characters/ada.yaml", f"name: Ada\n{text}\n")


def now(text, *flags):
    return shown(ada(text), *flags)[0]["now"]


def test_every_kind_reads_its_own():
    typed = "{hp: 3, stress: [3, 1], wounds: hurt (grave), harm: {mild: Winded}, silver: 0}"
    assert now(f"now: {typed}") == {
        "HP": 3,
        "Stress": [1, 3],
        "Wounds": ["Hurt (Grave)"],
        "Harm": {"Mild": "Winded"},
        "Silver": 0,
    }


def test_it_holds_until_it_is_changed_and_the_file_comes_last():
    text = "now: {HP: 1}\nsessions: [{now: {HP: 3, Stress: 2}}, {}, {now: {Stress: []}}]"
    assert now(text, "--session", "2") == {"HP": 3, "Stress": 2}
    assert now(text, "--session", "3") == {"HP": 3, "Stress": []}
    assert now(text) == {"HP": 1, "Stress": []}


@pytest.mark.parametrize(
    ("gear", "left", "change", "then"),
    [("[]", 3, "gain", 3), ("[]", 4, "gain", 6), ("[Plate]", 5, "lose", 4)],
)
def test_a_track_that_grows_or_shrinks(gear, left, change, then):
    sessions = f"[{{now: {{HP: {left}}}}}, {{{change}: {{gear: [Plate]}}}}]"
    assert now(f"gear: {gear}\nsessions: {sessions}") == {"HP": then}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("now: {HP: 5}", "how many are left, from 0 to 4"),
        ("now: {Stress: [4]}", "from 1 to 3"),
        ("now: {Wounds: [Hrt]}", "Hurt, Dead"),
        ("now: {Wounds: [Hurt]}", "Hurt (Light) or Hurt (Grave)"),
        ("now: {Harm: {Mild: [One, Two]}}", "this character has Mild; Severe"),
        ("now: {Grit: 2}", "choose from HP, Stress"),
        ("now: {XP: 2}", "spent: 1"),
        ("spent: 1", "only 0 to spend"),
    ],
)
def test_errors_say_what_is_allowed(text, message):
    (problem,) = problems(ada(text))
    assert problem.startswith("2: error")
    assert message in problem


def test_a_line_that_has_gone_keeps_its_text():
    log = "[{now: {Harm: {Mild: [One, Sprained wrist]}}}, {lose: {gear: [Plate]}}]"
    ok("sheet", ada(f"gear: [Plate]\nsessions: {log}"), "-o", "out")
    assert "Sprained wrist" in text_of("out/ada.pdf")


def test_a_form_is_ticked_and_filled():
    ok("sheet", ada("now: {HP: 3, Harm: {Severe: 'Łokieć: bad'}}"), "--fillable", "-o", "out")
    fields = pypdf.PdfReader("out/ada.pdf").get_fields().values()
    values = [field["/V"] for field in fields if field.get("/V", "/Off") != "/Off"]
    assert sorted(values) == ["/Yes", "10", "Łokieć: bad"]


@pytest.mark.parametrize(("npc", "boxes"), [("no", 3), ("yes", 6)])
def test_cards_and_the_gms_pages_show_it(npc, boxes):
    ada(f"npc: {npc}\ncount: {boxes // 3}\nnow: {{HP: 1, Harm: {{Severe: Cracked ribs}}}}")
    ok("build", "g", "--format", "html", "-o", "out")
    pages = {path.stem: path.read_text("utf-8") for path in Path("out").rglob("*.html")}
    wanted = ("npcs",) if npc == "yes" else ("party", "cards")
    for word in wanted:
        assert any("Cracked ribs" in page for name, page in pages.items() if word in name)
    marks = [page.count(" checked>") + page.count(' crossed"') for page in pages.values()]
    assert boxes in marks


def test_a_file_that_was_handed_back():
    path = ada("unspent: 2\nspent: 2\nnow: {HP: 1}")
    write("g/characters/ada.now.yaml", "for: Ada\nnow: {Stress: [2]}\nspent: 1")
    (character,) = shown("g")
    assert (character["now"], character["unspent"]) == ({"Stress": [2]}, 1)
    write("g/characters/ada.now (1).yaml", "for: Ada\nnow: {}")
    assert "delete the older" in problems(path)[0]
    write("g/characters/bo.now.yaml", "for: Bo\nnow: {}")
    assert any("put it beside bo.yaml" in problem for problem in problems("g"))
