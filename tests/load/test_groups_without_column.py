"""A list with groups and no `group by` is told so, whatever is given to it."""

from tests.support import problems, write

RULES = """name: Test
fields: {Class: {choices: {Mage: {gives: {Spells: {First: Sleep}}}}}}
lists: {Spells: {style: inline, groups: {First: 1}}}
"""


def test_a_gift_by_group_leaves_the_one_error():
    (problem,) = problems(write("game/ruleset.yaml", RULES))
    assert "groups need “group by: …”" in problem
