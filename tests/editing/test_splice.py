"""An edit changes only its own bytes."""

import random
import re
import unicodedata

import pytest

from sheetgen.editing.splice import CannotSpliceError, data_in, remove, rename, set_value, value_at
from sheetgen.load.files import plain_text
from sheetgen.load.yaml_tree import parse_yaml
from tests.support import ROOT

FILES = [path.read_text("utf-8") for path in sorted(ROOT.glob("content/*/characters/**/*.yaml"))]
#: A block that other characters share is refused, so here they share none.
BUNDLED = [re.sub(r" &\w+|(?<=: )\*(?=\w)|<<", "", text).replace(" : ", " x: ") for text in FILES]
SAVED_AS = {
    "as it is": lambda text: text,
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "classic Mac": lambda text: text.replace("\n", "\r"),
    "no last line end": lambda text: text.rstrip("\n"),
    "split accents": lambda text: unicodedata.normalize("NFD", text),
    "no-break spaces": lambda text: re.sub(r"(?m)^ +", lambda m: "\u00a0" * len(m[0]), text),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
}
TEXTS = [
    "Good",
    "007",
    "no",
    "a: b",
    "Agent #9",
    "x, y",
    '"Hi," she said',
    "- 1",
    "two\nlines",
    "ë🎲",
]
VALUES = [*TEXTS, *([text, "More"] for text in TEXTS), *({"text": text} for text in TEXTS)]


def paths_in(data, path=()):
    steps = data.items() if isinstance(data, dict) else enumerate(data)
    for step, value in () if isinstance(data, str) else steps:
        yield (*path, step)
        yield from paths_in(value, (*path, step))


def comments_in(text):
    return re.findall(r"(?:^|\s)(# .*\S)", plain_text(text))


def lines_changed(before, after):
    """How many of the old lines lie between the first difference and the last."""
    old, new = before.splitlines(True), after.splitlines(True)
    while old and new and old[0] == new[0]:
        del old[0], new[0]
    while old and new and old[-1] == new[-1]:
        del old[-1], new[-1]
    return len(old)


@pytest.mark.parametrize("saved_as", SAVED_AS)
def test_every_bundled_character_keeps_all_but_what_is_changed(saved_as):
    chance = random.Random(saved_as)
    for original in BUNDLED * 6:
        text = SAVED_AS[saved_as](original)
        root = data_in(text)[0]
        path = chance.choice(list(paths_in(root)))
        old, action = value_at(root, path), chance.choice(["set", "add", "remove"])
        if action == "remove":
            changed = remove(text, path)
        elif isinstance(old, str):
            changed = set_value(text, path, new := chance.choice(VALUES))
            assert value_at(data_in(changed)[0], path) == new
        else:
            path = (*path, len(old) if isinstance(old, list) else "New one")
            changed = set_value(text, path, new := chance.choice(VALUES))
            assert value_at(data_in(changed)[0], path) == new
            assert lines_changed(text, changed) <= 1
        if isinstance(old, str) and len(old) < 40:
            assert lines_changed(text, changed) <= 2
        assert comments_in(changed) == comments_in(text)
        assert set(re.findall(r"\r\n|\r|\n", changed)) == set(re.findall(r"\r\n|\r|\n", text))
        assert changed.startswith("\ufeff") == text.startswith("\ufeff")
        assert not any(each.problems for each in parse_yaml(plain_text(changed), ""))


@pytest.mark.parametrize(
    ("text", "path", "value", "result"),
    [
        ("a: 1   # one\nb: 2\n", ["A"], "x", "a: x   # one\nb: 2\n"),
        ("a:   # none yet\nb: 2", ["a"], "x", "a: x   # none yet\nb: 2"),
        ("a:   # none yet\nb: 2", ["a", 0], "x y", "a:   # none yet\n  - x y\nb: 2"),
        ("a: {x: 1}\n", ["a", "z"], "p, q", 'a: {x: 1, z: "p, q"}\n'),
        ("a: []\n", ["a", 0], "Rope", "a: [Rope]\n"),
        ("a: [Rope: long]\n", ["a", 0, "k"], "v", "a: [{Rope: long, k: v}]\n"),
        ("a:\n- one\n# end\nb: 2\n", ["a", 1], "two", "a:\n- one\n- two\n# end\nb: 2\n"),
        ("a: Sword\n", ["a", 1], "Bow", "a:\n  - Sword\n  - Bow\n"),
        ("a: | # why\n  one\n  two\n\nb: 2\n", ["a"], "x", "a: x # why\n\nb: 2\n"),
        ("a: 1 # one\n", ["a"], "p\nq", "a: | # one\n  p\n  q\n"),
        ("a: 'same'\n", ["a"], "same", "a: 'same'\n"),
        ("a: &x {k: 1}\nb: *x\n", ["b", "k"], "2", "a: &x {k: 1}\nb: {k: 2}\n"),
    ],
)
def test_a_value_is_written_in_the_style_around_it(text, path, value, result):
    assert set_value(text, path, value) == result


def test_removing_and_renaming():
    assert remove("a: [p, q, r]", ["a", 1]) == "a: [p, r]"
    assert remove("a:\n  - p  # mine\n  - q\n", ["a", 0]) == "a:\n  # mine\n  - q\n"
    assert remove("a: 1\nb: 2", ["b"]) == remove("a: 1", ["b"]) == "a: 1"
    assert rename("a: {k: 1} # c", ["a", "K"], "k (x, y)") == 'a: {"k (x, y)": 1} # c'


def test_only_the_chosen_character_of_a_file_changes():
    text = "# cast\n---\nname: A\n---\nname: B\n"
    assert set_value(text, ["name"], "C", document=1) == text.replace("B", "C")


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("a: &x {k: 1}\nb: *x\n", ["a", "k"]),
        ("a: [1\n", ["a"]),
        ("a:\n  - 1 # one\n  - 2\n", ["a"]),
    ],
)
def test_what_cannot_be_changed_safely_is_refused(text, path):
    with pytest.raises(CannotSpliceError):
        set_value(text, path, "2")
