"""YAML loses no typed word without an error, with either of PyYAML's parsers."""

import difflib
import random

import pytest
import yaml

from sheetgen.load import yaml_tree
from sheetgen.model.text import closest
from tests.support import ROOT, problems, write


def character(lines):
    return write("a.yaml", f"game: fugu\nname: A\nveteran: yes\n{lines}\n")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("notes: Lives at # 9 Dock Street", 'type notes: "Lives at # 9 Dock Street"'),
        ("notes: Press the # key twice", "# key would be lost"),
        ("notes: Rents garret number # nine", "# nine would be lost"),
        ("notes: # 9 Dock Street", "# 9 would be lost"),
        ("notes: Lives at\n  # 9 Dock Street", "on the next line would be lost"),
        ("class: Agent # 9", "# 9 would be lost"),
        ("class: Fair Street # 9", "# 9 would be lost"),
        ("gear:\n  - Key # B12", 'type - "Key # B12"'),
        ("extras:\n  Phone: 555-1234 # 12", "# 12 would be lost"),
        ("extras:\n  Age: >9", 'type Age: ">9"'),
        ("gear: [Rope 1,5 m]", 'type "Rope 1,5 m"'),
        ('gear: [The "big, bad" axe]', "the comma would cut"),
    ],
)
def test_the_end_of_a_text_is_not_dropped(lines, cause):
    (problem,) = problems(character(lines))
    assert "error" in problem and cause in problem


@pytest.mark.parametrize(
    "lines",
    [
        "skills:\n  Will: Good # 2 points",
        "skills:\n  Will: Good (+2) # 2 points\n  Lore: -1 # 1 back",
        "skills: # 9 of them\n  Will: Good",
        "wealth: Poor # 2 debts\nunspent: 2 # 1 each\ngifts: # 2 to choose",
        "weapons:\n  - Pendulum:\n      damage: 1 + Strength # 2 hands",
        "class: Retired army cook # a real comment",
        "class: Agent  # 9 is taken",
        'class: "Agent" # 9 is taken',
        "gear:\n  - Rope\n  # 2 more to come\n  - '6\" nail'",
        'gear: [6" nail, 9" nail]',
    ],
)
def test_a_remark_stays_a_comment(lines):
    assert problems(character(lines)) == []


def test_a_ruleset_too():
    write("g/ruleset.yaml", "name: Squad # 9\ndice: 2d6 # 2 dice")
    (problem,) = problems("g")
    assert problem.startswith("1: error: # 9 would be lost")


def read(text):
    return [(one.root, one.problems) for one in yaml_tree.parse_yaml(text, "a.yaml")]


@pytest.mark.parametrize(
    "text",
    [
        "name:\tAda",
        "name\t: Ada\tQuill\t\nclass: 'A\tB'\t# why\nskills:\t\n  Will:\t\tGood",
        '{\n\t"name":\t"Ada",\n\t"gear": [a,\tb]\n}',
        "notes: |\n  a\tb\n  \tc\n",
        "gear: [Who?, What?]",
        "skills:\n\tWill: Good",
        "gear:\n-\tRope",
        "name: A: B",
        'name: "Ada',
        "gear: [a, b",
        "name: @ada",
        'name: "a\\qb"',
        (ROOT / "content/fugu/characters/tobiah-wren.yaml").read_text("utf-8"),
    ],
    ids=lambda text: text[:20],
)
def test_both_parsers_give_the_same(text, monkeypatch):
    monkeypatch.setattr(yaml_tree, "Loader", yaml.CBaseLoader)
    expected = read(text)
    monkeypatch.setattr(yaml_tree, "Loader", yaml_tree.PureLoader)
    assert read(text) == expected


def test_a_misspelt_name_is_compared_closely_with_few_of_many(monkeypatch):
    chance = random.Random(1)
    names = ["Lore of " + "".join(chance.choices("abcdefghijklmnop", k=8)) for _ in range(1000)]
    compared, ratio = [], difflib.SequenceMatcher.ratio
    monkeypatch.setattr(difflib.SequenceMatcher, "ratio", lambda m: compared.append(m) or ratio(m))
    for name in names[:50]:
        assert closest(name[:10] + name[11:], names) == name
    assert len(compared) < 50 * 50
