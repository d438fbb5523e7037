"""Whatever the ruleset, pregenerated characters pass `check` with nothing left to choose."""

import json
from collections import Counter
from random import Random

import pytest

from sheetgen.load.games import Games, bundled_games
from tests.support import ok, problems, run, shown, write

LADDER = {"Awful": -2, "Weak": -1, "Plain": 0, "Able": 1, "Fine": 2, "Grand": 3}


def assert_legal(game, number=12, seed=1):
    ok("pregen", game, "-n", number, "--seed", seed, "-o", "party")
    assert [note for note in problems("party", notes=True) if "GM allows" not in note] == []
    party = shown("party")
    assert len({character["name"] for character in party}) == number
    return party


@pytest.mark.parametrize("game", bundled_games())
def test_bundled_games(game):
    party = assert_legal(game, 60)
    # Where choices grant things, they are part of a build.
    parts = ["traits", "fields", "lists"] if Games().named(game).granting_options else ["traits"]
    assert len({json.dumps([character[part] for part in parts]) for character in party}) == 60


def traits_section(random, prefix, witness):
    """Rules drawn around one build, so that they can be met. Adds its levels to `witness`."""
    names = [f"{prefix}{letter}" for letter in "abcdefghijkl"[: random.randint(1, 12)]]
    section = {"options": {name: {} for name in names}}
    if on_ladder := random.random() < 0.6:
        section["scale"] = "Ladder"
    default = section["default"] = random.choice([0, -1] if on_ladder else [0, 1, 8])
    span = range(-2, 4) if on_ladder else range(default - 1, default + 7)
    levels = {name: random.choice([default, *span]) for name in names}
    kind, start = random.choice(["slots", "steps", "costs", "both", "free"]), {}
    taken = Counter(level for level in levels.values() if level != default)
    cost = {level: level - default for level in span}
    if kind in ("slots", "both") and taken:
        start["slots"] = dict(taken)
    if kind == "costs":
        cost = start["costs"] = {
            level: step * (1 + max(0, step) // 2) for level, step in cost.items()
        }
    elif kind != "slots":
        start |= {"lowest": span[0], "highest": span[-1]}
    if kind in ("steps", "costs", "both"):
        start["points"] = sum(cost[level] for level in levels.values())
    if kind != "slots" and random.random() < 0.4:
        start["at most"] = {
            level: list(levels.values()).count(level) for level in random.sample(span, 2)
        }
    for name in names:
        if random.random() < 0.2:
            section["options"][name]["skips"] = [
                random.choice([n for n in span if n not in (levels[name], default)])
            ]
    if random.random() < 0.3:
        section["options"][f"{prefix}lore"] = {
            "specify": "required",
            "bundle": random.randint(1, 3),
        }
    witness.update(levels)
    return {**section, "open": random.random() < 0.2, "at start": start}


def generated_ruleset(random):
    witness = {}
    traits = {
        f"Group {prefix}": traits_section(random, prefix, witness)
        for prefix in "PQ"[: random.randint(0, 2)]
    }
    lists = {}
    for name in ("Boons", "Kit")[: random.randint(0, 2)]:
        size = witness[name] = random.randint(0, 4)
        options = {
            f"{name} item {letter}": random.choice(
                [{}, {}, {"free": True}, {"specify": "required"}, {"times": 1}]
            )
            for letter in "uvwxyz"[: random.randint(0, 6)]
        }
        start = random.choice([{}, {"slots": size}, {"at least": size}, {"at most": size}])
        lists[name] = {"options": options, "at start": start, "most words": random.choice([4, 20])}
        if random.random() < 0.3:
            lists[name]["columns"] = {"Bulk": {"type": "number", "needed": True}}
    witness["Rank"] = random.randint(1, 6)
    fields = {
        "Rank": {"type": "number", "least": 1, "needed": random.random() < 0.5},
        "Idea": {"needed": True, "most words": random.randint(1, 3)},
        "Side": {"choices": ["Sun", "Moon", "No"], "needed": random.random() < 0.5},
    }
    checks, values = {}, {}
    for number in range(random.randint(0, 2)):
        names = random.sample(sorted(witness), min(2, len(witness)))
        values[f"Total {number}"] = " + ".join(names)
        total = sum(witness[name] for name in names)
        rule = f"Total {number} {random.choice(['=', '<=', '>='])} {total}"
        checks[f"Rule {number}"] = {"rule": rule, "when": random.choice(["start", "always"])}
    sections = {
        "fields": fields,
        "traits": traits,
        "lists": lists,
        "values": values,
        "checks": checks,
    }
    return {"name": "Drawn", "scales": {"Ladder": LADDER}, **sections}


@pytest.mark.parametrize("seed", range(60))
def test_generated_rulesets(seed):
    write("game/ruleset.yaml", json.dumps(generated_ruleset(Random(seed)), indent=1))
    assert_legal("game", 5, seed)


@pytest.mark.parametrize(
    "rules",
    [
        "",
        "traits: {Skills: {open: yes, at start: {points: 9, highest: 3}}}",
        "traits: {Skills: {open: yes, at start: {slots: {3: 1, 2: 4, 1: 4}}}}",
        "traits: {Skills: {at start: {points: 11, highest: 3},"
        " options: {Lore: {specify: required, bundle: 2}}}}",
        "traits: {Skills: {at start: {points: 320, highest: 80},"
        " options: [A, B, C, D, E, F, G, H]}}",
        "traits: {Scores: {default: 10, options: [A, B, C, D]}}\n"
        "checks: {Share 55: A + B + C + D = 55}",
        "fields: {Size: number}\nvalues: {Pace: 12 / Size}",
        "lists: {Kit: {options: {Axe: {}, Bow: {}, Cap: {}, Mail: {adds: {Guard: 2}}}}}\n"
        "values: {Guard: 1}\n"
        "checks: {Be safe: Guard >= 3, Be armed: Bow = 1}",
        "fields: {A: {needed: yes, default: Given}}\n"
        "lists: {Kit: {at start: {slots: 3}, most words: 1}}",
    ],
)
def test_unusual_rules(rules):
    write("game/ruleset.yaml", f"name: Odd\n{rules}\n")
    assert_legal("game")


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (
            "traits:\n  Skills: {at start: {slots: {2: 3}}, options: [A, B]}",
            "slots need 3 traits, and it lists 2",
        ),
        (
            "traits:\n  Skills: {at start: {points: 9, highest: 2}, options: [A, B]}",
            "cost exactly 9 points",
        ),
        (
            "traits:\n"
            "  Skills: {at start: {points: 3, costs: {0: 0, 1: 2, 2: 4}}, options: [A, B]}",
            "exactly 3",
        ),
        ("lists:\n  Kit: {at start: {at least: 3, at most: 2}}", "needs 3 entries and may have 2"),
        ("checks:\n  Never: 1 = 2", "keeps “Never”"),
        (
            "checks:\n  Big: A > 3\ntraits: {Skills: {at start: {highest: 3}, options: [A, B]}}",
            "keeps “Big”",
        ),
        ("values:\n  Pace: 1 / (A - A)\ntraits: {Skills: {options: [A]}}", "divides by zero"),
    ],
)
def test_rules_that_nobody_can_meet(rules, message, tmp_path):
    write("game/ruleset.yaml", f"name: Odd\n{rules}\n")
    result = run("pregen", "game")
    assert result.exit_code == 1
    assert "ruleset.yaml:3:" in result.stderr and message in result.stderr
    assert not (tmp_path / "characters").exists()


def test_two_checks_that_must_be_approached_together():
    write("game/ruleset.yaml", "extends: fugu\nname: Heroes\nchecks: {Heroes: Gifts = 4}")
    assert {len(character["lists"]["Faults"]) for character in assert_legal("game", 4)} == {4}
