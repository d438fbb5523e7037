import pytest

from tests.markdown.support import faults, game, printed, rules_of
from tests.support import write


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (
            "[[strength]] [[Gifts|Gift]] [[Gift dice]] [[dice]] [[Average]]",
            "Strength Gift 2 4dF Average",
        ),
        (
            "[[HP: formula]]; [[Dagger: Damage]]; [[Sword: Skill]]",
            "5 + Strength; 1 + Strength; Fight",
        ),
        (
            "[[Gifts: cost]] [[Class: most words]] [[Hurt: left]] [[XP: award]] [[Gifts: at most]]",
            "5 20 3 1 4",
        ),
        (
            "[[Skills: slots]]; [[Skills: rest]] of [[Skills: count]]",
            "1 Great, 3 Good and 5 Fair; 7 of 16",
        ),
        ("[[Skills: raise cost: Good]] [[Ladder: highest]] [[dice: roll: count]]", "2 Legendary 4"),
        ("[[= 2 * (Hurt: left)]] [[= Means(Good) as Ladder]] [[= Good as signed]]", "6 Fair +2"),
        ("[[level: Fair + 1]], [[level: Easy + Far]]", "Good (+2), Tricky (+1)"),
        ("[[odds: +1]] [[odds: Fair against Good]] [[odds: Good against Good]]", "38% 38% 62%"),
        ("[[odds: +4 with 2 advantage]] [[odds: 0 with disadvantage]]", "10% 40%"),
        (
            "[[@ines]], [[@ines: Burglary]], [[@ines: HP: working]]",
            "Inês, Great (+3), 5 + Strength 1 = 6",
        ),
        ("[[@ines: XP]] [[@ines after session 1: XP]] [[@ines at start: XP]]", "2 1 0"),
        (
            "[[@ines: Dagger: Damage]] [[@ines: Halberd: Damage]] "
            "[[@ines: odds: Fight against Good]]",
            "2 4 38%",
        ),
        (
            "[[with Scale 2, Strength Good: HP]] [[with Scale 2, Strength Good: Sword: Damage]]",
            "14 8",
        ),
        ("`[[Nothing]]` \\[[Nothing]]", "[[Nothing]] [[Nothing]]"),
        ("| a | b |\n|---|---|\n| [[Gifts|Gift]] | [[Faults\\|Fault]] |", "a b Gift Fault"),
    ],
)
def test_fugu_references(typed, shown):
    assert printed(typed) == shown


def test_cabal_references():
    assert printed("[[win: 0]] [[tie: Fair against Fair]]", "cabal") == "38% 23%"
    assert (
        printed("[[Skills: raise cost: Poor to Superb]] [[Attributes: raise cost: Good]]", "cabal")
        == "16 6"
    )
    assert (
        printed("[[with Healthy: Incapacitated: Rest]] [[@mina: Skills: spent]]", "cabal")
        == "14 15"
    )


@pytest.mark.parametrize(
    ("block", "parent", "part"),
    [
        ("table Ladder, Distance\ncolumns: odds", "fugu", "+2 Good Far 19% +1 Fair 38%"),
        ("table Skills", "fugu", "Social Business Earning"),
        (
            "table Weapons\nonly: Dagger, Bow",
            "fugu",
            "Dagger Fight 1 + Strength Close Bow Shoot 2 Far",
        ),
        ("table Role", "fugu", "Muscle does the fighting"),
        ("table Skills: at start", "fugu", "Fair +1 5 Mediocre 0 7"),
        ("table Means", "fugu", "Fair to Good Fair Great to Superb Great"),
        ("table Stamina", "fugu", "3 or more Fit 1 to 2 Tired −1 to all skills"),
        (
            "table grid\nformula: min(row, up((row + column) / 2))\nrows: 1, 4\ncolumns: 1, 4",
            "fugu",
            "+1 1 1 +4 3 4",
        ),
        ("table odds\nadvantage: 0 to 2\nrows: 4", "fugu", "+4 1% 5% 10%"),
        ("table chances\nrows: Fair\ncolumns: Fair to Good", "fugu", "Fair +1 62% 38%"),
        ("chart odds\nshow: exactly", "fugu", "1% 5% 12% 20% 23%"),
        ("table @ines at start", "fugu", "HP 6 · Stamina 6"),
        (
            "table Wounds\nwith: Healthy\ncolumns: Rest, Treated",
            "cabal",
            "Hurt 7 3 4 2 Very Hurt 14 6 7 2",
        ),
        ("table Skills, Attributes: raise cost", "cabal", "Good +1 2 6"),
        ("table Skills: at start", "cabal", "Superb +3 5 1"),
        ("table opposed\nrows: 0", "cabal", "0 38% 23% 38%"),
        ("table @mina: Skills", "cabal", "Total 15 of 15"),
    ],
)
def test_tables_come_from_the_ruleset(block, parent, part):
    assert part in printed(f"```{block}\n```", parent)


def test_odds_serve_a_game_of_plain_numbers():
    write("d20/ruleset.yaml", "name: D20\ndice: {roll: d20, advantage: keep best}")
    assert printed("[[odds: 3 against 15]] [[odds: 11 with advantage]]", "../d20") == "45% 75%"
    assert "2 65% 40%" in printed("```table chances\nrows: 2\ncolumns: 10, 15\n```", "../d20")


@pytest.mark.parametrize(
    ("typed", "part"),
    [
        ("[[Strenght]]", "did you mean Strength?"),
        ("[[Gifts: cots]]", "did you mean cost?"),
        ("[[= 5 + Strength]]", "differs between characters"),
        ("[[@nobody: HP]]", "there is no character “nobody”"),
        ("[[see: Nowhere]]", "there is no heading “Nowhere”"),
        ("![A map](map.png)", "there is no file “map.png”"),
        ("A note.[^1]", "there is no footnote"),
        ("```table Wepons\n```", "did you mean Weapons?"),
        ("## Money {needs: Cion}", "did you mean Coin?"),
        ("## Money {explain: Coin}", "did you mean explains?"),
        ("::: exmaple\n:::", "did you mean example?"),
        ("::: example\ntext", "never closed"),
    ],
)
def test_a_mistake_is_an_error_on_its_line(typed, part):
    (fault,) = faults(game(f"# One\n<!-- a\ncomment -->\n\n{typed}\n", rules_of("fugu")))
    assert fault.startswith("5: error: ") and part in fault


def test_a_footnote_is_never_lost():
    found = faults(game("One[^a]\n\n[^a]: x\n\n[^a]: y\n\n[^b]: z\n"))
    assert [fault[:10] for fault in found] == ["5: error: ", "7: warning"]


def test_mistakes_come_all_at_once_on_their_own_lines():
    chapter = (
        "# One\n\nfirst line\n[[Nope]]\n\n| a |\n|---|\n| b | c |\n\n```table HP\ntitel: x\n```\n"
    )
    found = faults(game(chapter, rules_of("fugu")))
    assert [fault.split(":")[0] for fault in found] == ["4", "8", "11"]
    assert "2 cells and its header 1" in found[1]


@pytest.mark.parametrize(
    ("levels", "message"),
    [
        ("Superb to Poor", "Superb to Poor has no step up"),
        ("Good to Good", "Good to Good has no step up"),
        ("0 to 1001", "past the limit of 1,000 steps"),
    ],
)
def test_a_range_that_cannot_be_added_up_is_an_error(levels, message):
    [fault] = faults(game(f"# A\n[[Skills: raise cost: {levels}]]", rules_of("cabal")))
    assert fault.startswith("2: error:") and message in fault


@pytest.mark.parametrize("key", ["HP", "HP: number", "HP: working", "= HP"])
def test_a_value_set_by_hand_is_starred(key):
    write("game/characters/ada.yaml", "name: Ada\nhp: 3")
    assert printed(f"[[@ada: {key}]]") == "3*"
