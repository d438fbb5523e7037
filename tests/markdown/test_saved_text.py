"""Markdown as other programs save it, and as deep as people nest it."""

import pytest

from tests.markdown.support import body, faults, game, printed, words
from tests.support import write


@pytest.mark.parametrize(
    "name", ["v.gm - Copy", "v.gm - Kopie", "v.gm 2", "v.gm2", "v.gm_v2", "v.GM-LAPTOP", "v. gm"]
)
def test_a_copy_of_a_gms_file_is_the_gms(name):
    write(f"game/book/{name}.md", "# Butler")
    write("game/book/2. GM advice.md", "# Advice")
    renderer = game("# One")
    assert (
        "Butler" not in body(renderer)
        and "Advice" in body(renderer)
        and "Butler" in body(renderer, gm=True)
    )


def test_front_matter_is_skipped_with_a_note():
    renderer = game("---\ntitle: Draft\ntags:\n  - rules\n---\n# One\n\nText\n\n---\n\nMore")
    assert "Draft" not in body(renderer) and "<hr>" in body(renderer) and "More" in body(renderer)
    assert faults(renderer, notes=True) == [
        "1: note: the settings between these lines of --- are not printed"
    ]


def test_a_comment_among_a_tables_settings_is_dropped():
    text = printed(
        "```table Ladder\ntitle: Levels <!-- the butler -->\n```\n\n```\n<!-- code -->\n```"
    )
    assert "Levels" in text and "butler" not in text and "<!-- code -->" in text


def nested(depth):
    return (
        "# One\n\n"
        + "".join(f"{'  ' * level}- item{level}\n" for level in range(depth))
        + "\nAfter"
    )


def test_lists_nest_up_to_the_limit():
    assert all(word in body(game(nested(30))) for word in ("item29", "After"))


@pytest.mark.parametrize(
    "text",
    [
        nested(31),
        "> " * 120 + "Deep",
        "::: note\n" * 31 + ":::\n" * 31,
        "*" * 900 + "a" + "*" * 900,
    ],
)
def test_deeper_nesting_is_one_error(text):
    (fault,) = faults(game(text))
    assert "error" in fault and "past the limit of 30" in fault


def test_a_card_prints_its_notes_and_reasons():
    text = printed("::: ruling Ties\nRoll again.[^a]\n\nReason: It is quick.\n:::\n\n[^a]: Once.")
    assert text.endswith("Roll again.1 Reason: It is quick. 1 Once.")


def test_a_note_in_a_reason_reaches_the_appendix():
    assert "(Page 12.)" in body(
        game("# One\n::: ruling Ties\nAgain.\n\nReason: So it says.[^a]\n:::\n\n[^a]: Page 12.")
    )


def test_a_table_of_options_shows_what_they_add():
    rules = (
        "name: T\nvalues: {AC: 1}\nlists: {Armour: {columns: {Load: {format: '{} lb'}}, options: "
    )
    renderer = game("# One\n```table Armour\n```", rules + "{Shield: {Load: 6, adds: {AC: 1}}}}}")
    assert "Shield 6 lb AC +1" in words(body(renderer))


def test_an_example_whose_character_cannot_be_read_has_that_error_alone():
    write("game/characters/pim.yaml", 'name: Pim\nnotes: "half')
    (fault,) = faults(game("# One\n[[@pim]]"))
    assert "no character" not in fault
