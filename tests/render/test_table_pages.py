"""The story so far, the house rules, and the pages for a convention."""

import html
import re
from pathlib import Path

import pdfplumber
import pytest

from sheetgen.documents.packs import plan_build
from sheetgen.documents.table_pages import paragraphs
from sheetgen.pipeline.options import Options
from tests.support import MM, assert_tidy, ok, pages_of, write

RULES = """
name: Hedge witches
dice: 2d6
numbers: {Spell range: 3}
tables:
  Price: {0: 1, 3: 2}
fields: {Calling: text}
traits:
  Arts: {options: [Brew, Hex, Fly], raise cost: level, open: yes}
lists:
  Charms: {columns: {Uses: number}, options: {Acorn: {Uses: 1}, Bell: {Uses: 2}}}
values: {Reach: Hex + Spell range}
tracks: {Breath: 3 + Fly}
advancement: {currency: Favour, award: 1}
sheet: {subtitle: Calling}
"""


@pytest.fixture(autouse=True)
def table():
    write("base/ruleset.yaml", RULES)
    write("t/ruleset.yaml", "extends: ../base\nname: Fen")
    write("t/characters/ada.yaml", "name: Ada <b>\nbriefing: BRIEF one\nsecret: HIDDEN")
    write("t/characters/wick.yaml", "name: Wick\narts: {Hex: 2}\nbriefing: BRIEF two")
    write("t/characters/toad.yaml", "name: Old Toad\nnpc: yes")


def built(name):
    body = Path("output/t", name).read_text("utf-8").split("<body>")[1]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", body)).split())


def everything_for_players():
    return "".join(path.read_text("utf-8") for path in Path("output/t/players").glob("*.html"))


def printed(game, **options):
    """Lays out only the documents of this module."""
    plan, paths = plan_build([game], Options(format="pdf", convention=True, **options)), {}
    for document in (each for each in plan.documents if each.output.startswith(f"{game}/")):
        if (kind := document.label.kind) in (
            "story",
            "house rules",
            "tents",
            "chooser",
            "briefings",
        ):
            result = document.job([]).run()
            assert not result.problems
            paths[kind] = Path(f"{kind}.pdf")
            paths[kind].write_bytes(result.data)
    return paths


def test_players_get_the_recaps_and_the_gm_the_secrets_too():
    write(
        "t/sessions.yaml",
        """
        - {title: Old Toad strikes, present: [Wick, toad], recap: We ran., secret: HIDDEN plot}
        - {title: HIDDEN title, secret: HIDDEN again}
        - {title: Thaw, recap: We **rested** <i>.}
        """,
    )
    result = ok("build", "t", "--format", "html", "--convention")
    assert "players will not see this title" in result.stderr
    assert "1 Session 1 With Wick We ran. 3 Thaw" in built("players/story.html")
    assert "We rested <i>." in built("players/story.html")
    assert not re.search("HIDDEN|BRIEF|Toad", everything_for_players())
    for text in ("Old Toad strikes", "HIDDEN plot", "HIDDEN again"):
        assert text in built("gm/story-gm.html")
    ok("build", "t", "--format", "html", "--session", 2)
    assert "Thaw" not in built("players/story.html")


def test_a_wrapped_line_is_no_new_paragraph():
    wrapped = "We left on the dawn wind with forty barrels and one customs\nstamp too few."
    assert paragraphs(f"{wrapped}\nLoot:\n- A key") == [
        wrapped.replace("\n", " "),
        "Loot:",
        "- A key",
    ]


def test_house_rules_say_what_differs_and_nothing_else():
    write(
        "t/ruleset.yaml",
        """
        extends: ../base
        name: Fen
        dice: 3d6
        rename: {Fly: Glide}
        numbers: {Spell range: 5, Toad lair depth: 9, Base nerve: 2}
        tables:
          Price: {0: 1, 3: 4}
          Toad moods: {die: d2, secret: yes, rows: {1: Sly, 2: Cross}}
        traits:
          Arts: {open: no, at start: {points: 4}, options: {Brew: remove}}
        lists:
          Charms: {options: {Bell: {Uses: 3}, Knot: {text: Holds a wind, adds: {Breath: 1}}}}
        values: {Toad interest: {formula: Hex, hidden: yes}}
        tracks: {Nerve: Base nerve + Hex}
        advancement: {award: 2}
        """,
    )
    ok("build", "t", "--format", "html")
    page = built("players/house-rules.html")
    for text in (
        "We play Hedge witches",
        "Dice Roll 3d6 Was: Roll 2d6",
        "Spell range 5 Was: 3",
        "For 3 Price 4 Was: 2",
        "4 points to start with Was: You may invent your own",
        "Bell Charms Uses 3 Was: Uses 2",
        "Favour 2 for each session Was: 1 for each session",
        "Base nerve 2",
        "Knot Charms Holds a wind · Breath +1",
        "Nerve Base nerve + Hex boxes",
        "Fly is called Glide",
        "What is left out Brew Arts",
    ):
        assert text in page
    assert not re.search("Toad|Acorn|Reach|3 \\+ Glide", page)


def test_a_table_without_house_rules_or_a_convention_gets_no_such_pages():
    ok("build", "t", "--format", "html")
    names = {path.stem for path in Path("output/t").rglob("*.html")}
    assert not names & {"house-rules", "story", "name-tents", "briefings-gm", "choose-a-character"}


def test_a_convention_s_pages_last_while_they_are_up_to_date():
    ok("build", "t", "--format", "html", "--convention")
    ok("build", "t", "--format", "html")
    assert "Ada <b>" in built("players/name-tents.html")
    write("t/characters/wick.yaml", "name: Wick\nnpc: yes")
    ok("build", "t", "--format", "html")
    assert "Wick" not in everything_for_players()


def test_each_briefing_has_a_page_without_the_gm_s_secret():
    first, second = pages_of(printed("t")["briefings"])
    assert "Ada <b>" in first and "BRIEF one" in first and "HIDDEN" not in first
    assert "BRIEF two" in second and "Ada" not in second


@pytest.mark.parametrize("options", [{"paper": "letter"}, {"large_print": True}])
def test_the_example_s_pages_are_tidy(options):
    paths = printed("salt-road", **options)
    assert len(paths) == 5
    for kind in paths.keys() - {"tents"}:
        assert_tidy(paths[kind], smallest=16 if "large_print" in options else 7)
    if "paper" in options:
        assert len(pages_of(paths["chooser"])) == len(pages_of(paths["house rules"])) == 1


@pytest.mark.parametrize("name", ["Al", "WWWWWWWWWWWWWW", "Wilhelmina Woolworth-Montmorency " * 5])
def test_a_tent_has_the_name_both_ways_up_and_clear_of_the_fold(name):
    Path("t/characters/ada.yaml").unlink()
    write("t/characters/wick.yaml", f"name: {name}\ncalling: {'Keeper of bees and secrets ' * 9}")
    with pdfplumber.open(printed("t", paper="letter")["tents"]) as pdf:
        (page,) = pdf.pages
        fold = page.height / 4
        letters = [letter for letter in page.chars if letter["size"] > 10]
        for letter in letters:
            is_upside_down = letter["matrix"][0] < 0
            low, high = (7 * MM, fold) if is_upside_down else (fold, 2 * fold - 18 * MM)
            assert low < letter["top"] and letter["bottom"] < high
            assert letter["x0"] > 10 * MM and letter["x1"] < page.width - 10 * MM
        assert "".join(letter["text"] for letter in letters).count(name[:2]) >= 2
