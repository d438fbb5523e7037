"""What a game master types between two evenings, and what the pages make of it."""

from pathlib import Path

import pytest

from tests.support import ROOT, assert_tidy, ok, pages_of, problems, shown, write

RULES = """
extends: fate-core
name: Rust
traits: {Skills: {options: {Lore: remove}}}
tracks: {Scrip: {counter: 10}, Rads: {boxes: 6, fills: yes}}
"""


@pytest.fixture(autouse=True)
def campaign():
    write("t/ruleset.yaml", RULES)
    write("t/characters/fay.yaml", "name: Fay")


def log(*changes):
    write("t/sessions.yaml", "\n".join(f"- characters: {{Fay: {{{one}}}}}" for one in changes))


def errors():
    return "\n".join(problems("t"))


def test_a_signed_number_changes_a_counter():
    log("now: {Scrip: +5}", "now: {Scrip: −2}")
    assert shown("t/characters/fay.yaml")[0]["now"] == {"Scrip": 13}
    assert shown("t/characters/fay.yaml", "--session", "1")[0]["now"] == {"Scrip": 15}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("now: {Scrip: -11}", "only 10 in hand"),
        ("now: {Rads: +1}", "how many are marked"),
        ("Scrip: 3", "goes under now"),
        ("stunts: [Dowser]", "goes under gain"),
    ],
)
def test_a_slip_in_the_log_is_told_its_fix(change, message):
    log(change)
    assert message in errors()


def test_a_secret_inside_a_recap_is_told_where_it_goes():
    write("t/sessions.yaml", "- recap: |\n    We left.\n    secret: So did he.")
    assert "right under the recap" in errors()


@pytest.mark.parametrize("name", ["Fay", "Fay Ng"])
def test_a_file_of_two_stands_for_the_one_whose_name_it_bears(name):
    write("t/characters/fay.yaml", f"name: Rex\n---\nname: {name}")
    log("now: {Scrip: 1}")
    assert [one["now"] for one in shown("t/characters/fay.yaml")] == [{}, {"Scrip": 1}]


def test_two_files_that_answer_to_a_name_are_ambiguous():
    write("t/characters/fay.yaml", "name: Fay Ng")
    write("t/characters/other.yaml", "name: Fay")
    log("now: {Scrip: 1}")
    assert "could be" in errors()


def test_traits_by_level_may_be_a_sentence():
    write("t/characters/fay.yaml", "name: Fay\nskills: {Good: [Will, Fight, Shoot]}")
    listed = shown("t/characters/fay.yaml")[0]["traits"]
    write("t/characters/fay.yaml", "name: Fay\nskills:\n  Good: Will and Fight, and Shoot.")
    assert shown("t/characters/fay.yaml")[0]["traits"] == listed


def test_no_pregen_has_a_stunt_for_a_removed_skill():
    ok("pregen", "t", "-n", "30", "--seed", "1", "-o", "many")
    assert not [path for path in Path("many").iterdir() if "Lore" in path.read_text("utf-8")]


def test_a_form_s_questions_are_headings():
    write("form.csv", "Name: *,Trouble?,Secret\nAl,Thirsty,A spy")
    ok("import", "t", "form.csv", "-o", "t/characters")
    assert "trouble: Thirsty\nsecret: A spy" in Path("t/characters/al.yaml").read_text("utf-8")


def test_a_long_briefing_keeps_to_its_own_page():
    paragraph = "You drove the last convoy out, and know what was in the third truck. " * 8
    write("t/characters/fay.yaml", "name: Fay\nbriefing: |\n" + f"  {paragraph}\n\n" * 5 + "  END")
    write("t/characters/rex.yaml", "name: Rex\nbriefing: Trust nobody.")
    write("t/ruleset.yaml", "name: Rust\ntraits: {Skills: {options: [Haul]}}")
    ok("build", "t", "--format", "pdf")
    (party,) = pages_of("output/t/gm/party-gm.pdf")
    assert "Trust nobody." in party and "Briefings" in party and "END" not in party
    long, _ = pages_of("output/t/gm/briefings-gm.pdf")
    assert "END" in long
    assert_tidy("output/t/gm/briefings-gm.pdf")


def test_a_handout_keeps_short_lines_and_joins_wrapped_ones():
    write("letter.md", f"{'word ' * 14}wrapped\nhere.\n\nYours,\nThe Baron")
    ok("book", "letter.md", "--format", "html")
    page = Path("output/letter.html").read_text("utf-8")
    assert "Yours,<br>The Baron" in page and "wrapped<br>" not in page


def test_the_example_has_a_form_and_a_party():
    example = ROOT / "content/salt-road/one-shot"
    ok("import", example, example / "sign-ups.csv", "-o", "walk-ins")
    assert len(shown("walk-ins")) == 2 and not problems("walk-ins", notes=True)
    party = [path.read_text("utf-8") for path in (example / "characters").glob("*.yaml")]
    assert len(party) == 4 and all("Tie:" in text and "secret:" in text for text in party)
    assert not problems(example, notes=True)
