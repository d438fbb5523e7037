"""For random characters, every word typed lies inside some page's margins and overlaps no other."""

import random
from collections import Counter

import pytest
import yaml

from tests.support import assert_tidy, ok, pdf_pages, run, write

# Our own text has no Cyrillic, so these letters count what was typed, wherever lines broke.
LETTERS = "бвгджзклмнпфцчшщыэюя"


class Typist:
    def __init__(self, seed):
        self.random, self.typed = random.Random(seed), Counter()

    def word(self):
        word = "".join(
            self.random.choices(
                LETTERS, k=self.random.choice([4, 5, 6, 7, 8, 9, 12] * 5 + [40, 150])
            )
        )
        self.typed.update(word)
        return word

    def text(self, most):
        return " ".join(self.word() for _ in range(self.random.randint(1, most)))

    def some(self, make, most):
        return [make() for _ in range(self.random.choice([0, 1, 3, most]))]


def character(typist, game):
    text, some = typist.text, typist.some
    common = {
        "game": game,
        "name": "Name",
        "veteran": "yes",
        "player": text(3),
        "description": text(typist.random.choice([10, 400])),
        "gear": some(lambda: {text(4): text(30)}, 25),
        "gifts": some(lambda: {text(4): text(60)}, 10),
        "extras": dict(some(lambda: (text(2), text(20)), 8)),
        "notes": text(typist.random.choice([5, 300])),
    }
    if game == "cabal":
        return common | {
            "concept": text(25),
            "skills": dict(some(lambda: (f"Info ({text(6)})", "Good"), 40)),
        }
    return common | {
        "class": text(25),
        "role": text(3),
        "scale": typist.random.choice([1, 4, 40]),
        "skills": dict(some(lambda: (text(3), {"level": "Superb", "text": text(12)}), 30)),
        "faults": some(lambda: text(20), 10),
        "weapons": some(
            lambda: {text(4): {"damage": "2 + Strength", "range": text(3), "text": text(15)}}, 25
        ),
    }


def printed_letters(path):
    text = "".join(letter["text"] for page in pdf_pages(path) for letter in page.chars)
    return Counter(letter for letter in text if letter in LETTERS)


@pytest.mark.parametrize("seed", range(6))
def test_random_sheets(seed):
    typist = Typist(seed)
    write(
        "a.yaml",
        yaml.safe_dump(character(typist, ["fugu", "fugu", "cabal"][seed % 3]), allow_unicode=True),
    )
    flags = ["--large-print"] if seed % 6 == 5 else []
    ok("sheet", "a.yaml", "--format", "pdf", "--paper", ["a4", "letter"][seed % 2], *flags)
    sheet = "output/a-large-print.pdf" if flags else "output/a.pdf"
    assert printed_letters(sheet) == typist.typed
    assert_tidy(sheet)


@pytest.mark.parametrize("seed", range(2))
def test_random_stat_blocks_and_secrets(seed):
    typist = Typist(seed)
    write(
        "g/ruleset.yaml",
        "name: G\nfields: {Mood: paragraph}\nlists: {Gear: {}}\ntracks: {Life: 40}",
    )
    for number in range(3):
        npc = {
            "npc": "yes",
            "count": 3,
            "mood": typist.text(300),
            "gear": typist.some(lambda: typist.text(9), 30),
        }
        for kind, keys in (("n", npc), ("p", {})):
            text = yaml.safe_dump(
                {"name": "A", "secret": typist.text(500), **keys}, allow_unicode=True
            )
            write(f"g/characters/{kind}{number}.yaml", text)
    assert run("build", "g", "--format", "pdf", "-j", 1, "--strict").exit_code == 0
    paths = ["output/g/gm/npcs-gm.pdf", "output/g/gm/party-gm.pdf"]
    assert sum(map(printed_letters, paths), Counter()) == typist.typed
    for path in paths:
        assert_tidy(path)
