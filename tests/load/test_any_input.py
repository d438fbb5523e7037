"""Whatever is typed gives a result, or a problem with a position."""

import contextlib

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetgen.documents.sheet.page import sheet_page
from sheetgen.load.characters import read_document
from sheetgen.load.games import Games
from sheetgen.load.yaml_tree import parse_yaml
from sheetgen.model.problems import InputError
from sheetgen.render.renderer import Renderer
from sheetgen.rules.compute import compute
from tests.support import ROOT, problems, write

PIECES = [
    *"-:#&*!|>'\"[]{},?%@`\\\t\n ",
    "\n  ",
    ": ",
    "- ",
    "---\n",
    "...\n",
    "<<: ",
    "&a ",
    "*a",
    "é",
    "😀",
    "9" * 30,
]
WORDS = [
    "Good",
    "-1",
    "yes",
    "secret",
    "raise",
    "swap",
    "level",
    "covers",
    "damage",
    "adds",
    "1/0",
    "(",
    ")",
    "name",
]
pieces = st.lists(st.sampled_from(PIECES + WORDS), max_size=12).map("".join)
CHARACTERS = sorted((ROOT / "content").glob("*/characters/*.yaml"))
GAMES = Games()


def assert_placed(found, text):
    for place, _, message in found:
        assert message and place.column >= 1
        assert place.file != "a.yaml" or 1 <= place.line <= text.count("\n") + 1


@settings(max_examples=1500)
@given(st.one_of(st.lists(pieces, max_size=4).map("\n".join), st.text(max_size=40)))
def test_any_text_parses_or_has_a_placed_problem(text):
    try:
        documents = parse_yaml(text, "a.yaml")
    except InputError as error:
        assert_placed(error.problems, text)
        return
    for document in documents:
        assert document.root is not None or document.problems
        assert_placed(document.problems, text)


@settings(max_examples=600)
@given(st.sampled_from(CHARACTERS), st.floats(0, 1), st.integers(0, 30), pieces)
def test_any_edit_of_a_character_prints_or_has_a_placed_problem(path, where, cut, typed):
    text = path.read_text("utf-8")
    start = int(where * len(text))
    text = text[:start] + typed + text[start + cut :]
    try:
        for document in parse_yaml(text, "a.yaml"):
            reading = read_document(path, document, GAMES)
            assert reading.character or reading.problems.has_errors
            assert_placed(reading.problems, text)
            if reading.character:
                sheet = compute(reading.character)
                assert (
                    "<h1" in sheet_page(Renderer(reading.character.game, "a4"), sheet, False).html
                )
    except InputError as error:
        assert_placed(error.problems, text)


@settings(max_examples=300)
@given(pieces.map(str.strip).filter(bool))
def test_text_that_yaml_itself_writes_comes_back_whole(text):
    (document,) = parse_yaml(yaml.safe_dump({"notes": text}, allow_unicode=True), "a.yaml")
    assert document.root["notes"] == text


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from([*"#&*!|>'\"[]{},?%@`:- ", "one", "two", "9"]), max_size=6).map(
        "".join
    )
)
def test_a_line_is_read_whole_or_refused(typed):
    """Apart from a real comment and the quotes around it, no word of a value is dropped."""
    with contextlib.suppress(InputError):
        (document,) = parse_yaml(f"notes: start{typed}", "a.yaml")
        if not document.problems:
            kept = document.root["notes"]
            assert (
                kept == f"start{typed}".strip()
                or f"start{typed}"[len(kept) :].split()[0].strip("#") == ""
            )


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("extras: " + "[" * 100_000, id="nesting"),
        pytest.param(BOMB, id="aliases"),
        pytest.param("notes: " + "x" * 1_100_000, id="size"),
        pytest.param("weapons: [Axe: {damage: " + "1+" * 400 + "1}]", id="formula"),
        pytest.param("scale: 100000", id="boxes"),
        pytest.param("hp: 99999", id="override"),
        pytest.param("npc: yes\ncount: 5000", id="group"),
        pytest.param("unspent: 99999999999", id="number"),
        pytest.param("sessions: [" + "{}," * 5000 + "]", id="sessions"),
        pytest.param("gear: [" + "a," * 5000 + "]", id="entries"),
    ],
)
def test_input_past_a_limit_is_refused(text):
    (problem,) = problems(write("a.yaml", f"game: fugu\nname: A\nveteran: yes\n{text}"))
    assert "error" in problem and "limit" in problem
