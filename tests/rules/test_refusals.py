"""What the rules refuse in a ruleset or a character, each with one message."""

import pytest

from tests.rulesets import game_of, refusals
from tests.support import problems, write

BASE = "name: Test\n"
STATS = "traits: {Stats: {options: [Might, Wits]}}\n"
MANY_OUTCOMES = ", ".join(f"O{n}: {n}" for n in range(21))
LONG_CHAIN = ", ".join(f"G{n}: {{gives: {{Gifts: [G{n + 1}]}}}}" for n in range(20))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("dice: {roll: 2d6, special rolls: {Luck: {hint: Pray}}}", "Luck needs outcomes"),
        (f"dice: {{roll: d%, outcomes: {{{MANY_OUTCOMES}}}}}", "outcomes are past the limit"),
        (
            "dice: {roll: 2d6, outcomes: {Miss: 0, Hit: {result: 7, instead of: Miss}}}",
            "Hit has “instead of” but no natural",
        ),
        ("dice: {roll: 2d6, test: step}", "roll is one more die beside it"),
        (
            "dice: {roll: 8d6, outcomes: {Run: {natural: 1 1 2 3 4 5 6}}}",
            "the limit of 6 single faces",
        ),
        (f"values: {{Harm: {{dice: d6{' + 1' * 130}}}}}", "past the limit of 500 characters"),
        (f"values: {{Harm: {{dice: {'(' * 32}d6{')' * 32}}}}}", "brackets are nested past"),
        ("values: {Harm: {dice: 2d6k0}}", "no die is kept"),
        ("values: {Harm: {dice: d6 * (3 / 2)}}", "dice are multiplied by whole numbers"),
        (f"lists: {{Gifts: {{options: {{{LONG_CHAIN}, G20: }}}}}}", "G0 starts a chain of gifts"),
        ("lists: {Gear: {lines: 501}}", "lines runs from 0 to the limit of 500"),
        ("lists: {Gear: {columns: {Use: {roll: yes}}}}", "only a number rolls"),
        ("tracks: {HP: {boxes: 3, blanks: [Temp]}}", "blanks stand beside a number"),
        ("tracks: {HP: {boxes: 3, states: {Hurt: {penalty: -1}}}}", "Hurt needs “left: …”"),
        (
            "tracks: {Harm: {stages: [Cut], style: grid, columns: {Soak: level}}}",
            "a grid has no room for columns",
        ),
        ("traits: {Stats: {blanks: [Temp]}}", "blanks stand beside a number"),
        ("traits: {Stats: {style: dots}}", "dots need a top level"),
        ("traits: {Stats: {options: {Might: {bundle: 0}}}}", "the bundle of Might must be 1"),
        (
            "traits: {Stats: {options: {A: , B: {based on: A}, C: {based on: B}}}}",
            "B is itself based on A; base C on that",
        ),
        ("traits: {Stats: {at start: {slots: {1: 501}}}}", "slots run from 0 to the limit"),
        ("traits: {Stats: {at start: {slots: {100: 1}}}}", "span past the limit of 100 levels"),
        (
            "scales: {Ranks: {Low: 1, High: 2}}\ntraits: {Stats: {scale: Ranks}}",
            "Stats needs a default level, like “default: Low”",
        ),
        ("tables: {Omens: {tray: yes, rows: {1: Rain}}}", "to be rolled, Omens needs a die"),
        ("tables: {Omens: {die: 6, rows: {1: Rain}}}", "“6” is no die"),
        ("tables: {Omens: {die: 3d100, rows: {1: Rain}}}", "3d100 is past a table's limit"),
        ("tables: {Omens: {rows: {3-1: Rain}}}", "3-1 runs backwards; type 1-3"),
        ("tables: {Omens: {rows: {1-2: Rain, 5-6: Sun}}}", "Omens has no row for 3 to 4"),
    ],
)
def test_a_fault_in_a_ruleset_is_one_error(typed, expected):
    (error,) = refusals(game_of, BASE + typed)
    assert expected in error


SKILLS = """
traits:
  Skills:
    options: {Guns: , Lore: {specify: required}, Job: {specify: required, covers: {Cop: Guns}}}
    raise cost: 0
advancement: {currency: XP}
"""
USES = "columns: {Uses: number}, boxes: Uses"


@pytest.mark.parametrize(
    ("rules", "typed", "expected"),
    [
        (STATS, "sessions: [{swap: [Might, Might]}]", "swap takes two different traits"),
        (STATS, "sessions: [{swap: [Might, Wits]}]", "Stats are never swapped"),
        (STATS, "sessions: [{earned: 2}]", "Test has nothing to earn or spend"),
        (SKILLS, "sessions: [{raise: [Lore]}]", "which Lore is meant by “Lore”?"),
        (SKILLS, "skills: {Guns: {covers: Lore}}", "cannot cover another; only Job can"),
        (SKILLS, "skills: {Job (Monk): {covers: Lore}}", "Lore cannot be covered"),
        ("traits: {Stats: {options: [Might], style: dots, highest: 13}}", "", "limit of 12 dots"),
        ("fields: {Age: {type: number, least: 5}}", "age: 4", "Age must be 5 or more, not 4"),
        ("fields: {Age: {type: number, most: 5}}", "age: 6", "Age must be 5 or less, not 6"),
        ("tracks: {Harm: {stages: [Cut]}}", "harm: Cut", "Harm is filled in by pencil"),
        ("tracks: {Harm: {stages: [Cut]}}", "now: {Harm: [Cut, cut]}", "has one box for Cut"),
        ("tracks: {HP: 501}", "", "HP comes to 501, past the limit of 500 boxes in a track"),
        (
            "tracks: {Doom: {boxes: 17, style: clock}}",
            "",
            "Doom comes to 17, past the limit of 16 segments in a clock",
        ),
        (
            "lists: {Gear: {capacity: 501}}",
            "",
            "capacity comes to 501, past the limit of 500 slots",
        ),
        (
            f"lists: {{Gear: {{{USES}}}}}",
            "gear: [Torch: {uses: 501}]",
            "Gear comes to 501, past the limit of 500 boxes or slots in a list",
        ),
        ("lists: {Gear: }", "gear: [{name: , text: Shiny}]", "this entry needs a name"),
        ("lists: {Gear: }", "gear: [Rope: {cost: 2}]", "cost counts only under buy"),
        ("lists: {Gear: }", "gear: [Rope: {txet: Long}]", "has no key “txet”; did you mean text?"),
        (
            "scales: {Ranks: {Low: 1}}\nlists: {Gear: {qualities: Ranks}}",
            "gear: [Car: {Speed: Fast}]",
            "Speed is read as a quality",
        ),
        (
            "lists: {Gifts: {options: {Ally: {specify: required}}}}",
            "gifts: [Ally]",
            "type Ally (its subject)",
        ),
    ],
)
def test_a_fault_in_a_character_is_one_problem(rules, typed, expected):
    write("game/ruleset.yaml", BASE + rules)
    (problem,) = problems(write("game/characters/ada.yaml", f"name: Ada\n{typed}"))
    assert expected in problem
