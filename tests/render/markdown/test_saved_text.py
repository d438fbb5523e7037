"""Markdown as other programs save it, and as deep as people nest it."""

import pytest

from tests.render.markdown.support import body, faults, game, printed
from tests.support import write


@pytest.mark.parametrize("name", ["v.gm - Copy", "v.gm - Kopie", "v.gm 2", "v.gm2", "v.gm_v2", "v.GM-LAPTOP", "v. gm"])
def test_a_copy_of_a_gms_file_is_the_gms(name):
    write(f"game/book/{name}.md", "# Butler")
    write("game/book/2. GM advice.md", "# Advice")
    studio = game("# One")
    assert "Butler" not in body(studio) and "Advice" in body(studio) and "Butler" in body(studio, gm=True)


def test_front_matter_is_skipped_with_a_note():
    studio = game("---\ntitle: Draft\ntags:\n  - rules\n---\n# One\n\nText\n\n---\n\nMore")
    assert "Draft" not in body(studio) and "<hr>" in body(studio) and "More" in body(studio)
    assert faults(studio, notes=True) == ["1: note: the settings between these lines of --- are not printed or used"]


def test_a_comment_among_a_tables_settings_is_dropped():
    text = printed("```table Ladder\ntitle: Levels <!-- the butler -->\n```\n\n```\n<!-- code -->\n```")
    assert "Levels" in text and "butler" not in text and "<!-- code -->" in text


def nested(depth):
    return "# One\n\n" + "".join(f"{'  ' * level}- item{level}\n" for level in range(depth)) + "\nAfter"


def test_lists_nest_up_to_the_limit():
    assert all(word in body(game(nested(30))) for word in ("item29", "After"))


@pytest.mark.parametrize("text", [nested(31), "> " * 120 + "Deep", "::: note\n" * 31 + ":::\n" * 31])
def test_deeper_nesting_is_one_error(text):
    (fault,) = faults(game(text))
    assert "error" in fault and "past the limit of 30" in fault
