import re

import pytest

from sheetgen.markdown.cards import read_topics
from tests.markdown.support import body, faults, game, words
from tests.support import write

STAND_INS = {
    "Deception": "Guile",
    "Empathy": "Insight",
    "Persuasion": "Sway",
    "Craft": "Repair",
    "Lore": "Occult",
}


def everything(rules, parent="fugu"):
    """The booklet and the cards under a house rule, which must bring no error or warning."""
    renderer = game(rules=f"extends: {parent}\nname: House\n{rules}")
    topics, problems = read_topics(renderer)
    assert faults(renderer) == [] and all(problem.severity == "note" for problem in problems)
    return words(
        body(renderer) + " ".join(f"{t.title} {t.formula} {t.html} {t.back}" for t in topics)
    )


def test_a_changed_formula_is_changed_everywhere():
    text = everything("tracks: {HP: {boxes: 9 + Strength}}")
    assert "9 + Strength 1 = 10" in text and "5 + Strength" not in text


def test_a_removed_track_is_named_nowhere():
    assert "Coin" in everything("")
    assert "coin" not in everything("tracks: {Coin: remove}").lower()


def test_renames_reach_text_tables_and_examples():
    text = everything(
        "rename: {" + ", ".join(f"{old}: {new}" for old, new in STAND_INS.items()) + "}"
    )
    assert not re.findall("|".join(STAND_INS), text)
    assert "takes Agility, Guile and Perception" in text and "His Sway is Great" in text


def test_a_renamed_list_keeps_its_singular():
    text = everything("rename: {Gifts: Talents, Strength: Brawn}")
    assert (
        "A Talent is anything" in text
        and "Gift" not in text.replace("Gift dice", "")
        and "1 + Brawn" in text
    )


@pytest.mark.parametrize(
    ("parent", "rules"),
    [
        ("fugu", "traits: {Skills: {options: {Burglary: remove, Lore: remove}}}"),
        ("fugu", "tracks: {Stamina: remove, HP: remove}"),
        ("fugu", "dice: {roll: 2d6, advantage: none}"),
        ("fugu", "dice: {roll: d100, advantage: add one}"),
        ("fugu", "lists: {Weapons: remove, Armor: remove}\nadvancement: remove"),
        (
            "fugu",
            "scales: {Ladder: {Great: 3, Good: 2, Fair: 1, Mediocre: 0, Poor: -1}}\n"
            "tables: {Means: {0: 0}}",
        ),
        ("fugu", "traits: {Skills: {at start: {slots: {Great: 2, Good: 2}}}}"),
        ("cabal", "lists: {Gifts: {options: {Ambidextrous: remove, Wealth: remove}}}"),
        ("cabal", "rename: {Healthy: Hale, Hurt: Winded, Medicine: Healing}"),
        ("cabal", "traits: {Skills: {options: {Medicine: remove, Info: remove}}}\ndice: 3d6"),
    ],
)
def test_no_house_rule_breaks_inherited_text(parent, rules):
    assert len(everything(rules, parent)) > 15_000


def test_an_example_that_cannot_be_computed_is_left_out_with_a_note():
    renderer = game(
        rules="extends: fugu\nname: House\ntraits: {Skills: {options: {Burglary: remove}}}"
    )
    assert "director’s safe" not in body(renderer) and "A guard in the way" in body(renderer)
    assert any(
        "note: an example of book/02-doing-things.md" in fault
        for fault in faults(renderer, notes=True)
    )


def test_a_parent_s_own_mistake_is_still_an_error():
    game("# One\n\n[[Nope: cost]]", folder="parent")
    assert faults(game(rules="extends: ../parent\nname: Child"))[0].startswith("3: error: ")


def test_chapters_are_inherited_replaced_and_removed():
    for name in "abc":
        write(f"parent/book/{name}.md", f"# Old {name}")
    game(folder="parent")
    write("game/book/B.md", "# New b")
    write("game/book/c.md", "")
    text = words(body(game("# First", "extends: ../parent\nname: Child")))
    assert "1 First 2 Old a 3 New b Chapter 1" in text


def test_needs_takes_away_sections_boxes_items_and_rows():
    chapter = """
        # One
        ## Gone {needs: Luck}
        ### gone
        ## Kept {explains: HP}
        - gone {needs: Luck}
        - item {needs: not Luck}

        | a |
        |---|
        | gone {needs: Luck} |

        ::: note {needs: advantage}
        gone
        :::
        """
    game(chapter, "name: Parent\ntracks: {HP: 3, Luck: 2}", "parent")
    renderer = game(rules="extends: ../parent\nname: Child\ntracks: {Luck: remove}")
    assert "gone" not in body(renderer).lower() and "item" in body(renderer)
    assert renderer.citations == {"HP": "1.1"}


def test_a_broken_chapter_fails_no_sheet():
    renderer = game(
        "# One\n## Two {explains: HP, Nope}\n::: gm\n## Three {explains: MP}",
        "name: T\ntracks: {HP: 3, MP: 1}",
    )
    assert renderer.citations == {"HP": "1.1"} and len(faults(renderer)) == 2


def test_new_tables_for_pregen_take_nothing_from_the_examples():
    renderer = game(
        rules="extends: fugu\nname: Test\n"
        "pregen: {lists: {Faults: {Late: Always.}, Gifts: [Lucky]}}"
    )
    assert faults(renderer, notes=True) == []
