import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from sheetgen import api
from tests.support import ok, problems, write

RULES = """
    name: Mill
    scales:
      Ladder: {Poor: -1, Fair: 0, Good: 1, Great: 2}
    traits:
      Skills:
        scale: Ladder
        options: [Will, Lore, Craft, "Hook, line"]
      Stats:
        options: [Fight, Shoot]
    """


def character(text):
    write("mill/ruleset.yaml", RULES)
    return write("mill/characters/a.yaml", f"name: A\n{text}")


@pytest.mark.parametrize(
    ("typed", "usual"),
    [
        ("skills:\n  Good: Will, Lore", "skills: {Will: Good, Lore: Good}"),
        ("skills:\n  good (+1): [Will]\n  Lore: Poor", "skills: {Will: Good, Lore: Poor}"),
        ("skills:\n  Great: Craft (a, b), Will", "skills: {'Craft (a, b)': Great, Will: Great}"),
        ("skills:\n  Great: [Craft (a, b), Will]", "skills: {'Craft (a, b)': Great, Will: Great}"),
        ("skills:\n  Good: Hook, line, Will\n  Poor:", "skills: {'Hook, line': Good, Will: Good}"),
        ("stats:\n  +2: Fight, Shoot", "stats: {Fight: 2, Shoot: 2}"),
    ],
)
def test_a_level_to_a_line_is_the_same_character(typed, usual):
    assert api.show(character(typed)) == api.show(character(usual))
    ok("new", "schema", "mill")
    (schema,) = Path().rglob("character*.json")
    data = yaml.load(character(typed).read_text("utf-8"), yaml.BaseLoader)
    jsonschema.validate(data, json.loads(schema.read_text("utf-8")))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Good: Will\n  Will: Poor", "Will is given twice, on lines 3 and 4"),
        ("Godo: Will, Lore", "did you mean Good?"),
        ("Good: Will, Loer", "did you mean Lore?"),
        ("Good: Craft (a, Will", "has no closing )"),
    ],
)
def test_a_slip_is_named(typed, message):
    (found,) = problems(character(f"skills:\n  {typed}"))
    assert message in found
