"""A table of values prints a cap as a cap."""

from tests.markdown.support import body, game, words

RULES = """name: Test
traits: {Stats: {options: [Might]}}
values:
  Guard: {formula: 1 + Might, most: 3}
  Pace: {formula: 4 + Might, times: 2, most: 12}
"""


def test_most_is_no_factor():
    text = words(body(game("# Numbers\n```table values\n```", RULES)))
    assert "Guard min(1 + Might, 3) Pace min((4 + Might) × 2, 12)" in text
