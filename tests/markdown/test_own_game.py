"""A publisher's own game: dice for levels, a public bestiary and a back cover."""

import pytest

from tests.markdown.support import body, faults, game, words
from tests.support import ok, problems, run, write

STEPS = """
    name: Brine
    dice: {test: step}
    traits:
      Attributes: {raise cost: level, options: [Brawn]}
    advancement: {currency: Pearls}
"""
BESTIARY = """
    name: Brine
    fields: [GM notes, Secrets, GM, Fate (GM)]
    kinds:
      Beast: {npc: yes, public: yes, uses: [GM notes, Secrets]}
"""


@pytest.mark.parametrize("span", ["d4 to d10", "4 to 10"])
def test_a_raise_over_several_dice_pays_for_each_size_once(span):
    chapter = f"# Growth\n\nIt costs [[Attributes: raise cost: {span}]] in all."
    assert f"costs {6 + 8 + 10} in all" in words(body(game(chapter, STEPS)))


def test_a_table_of_raises_has_no_row_between_two_dice():
    chapter = "# Growth\n\n```table Attributes: raise cost\nrows: 6 to 10\n```"
    assert "d6 6 d8 8 d10 10" in words(body(game(chapter, STEPS)))


@pytest.mark.parametrize(
    "keys",
    ["gm notes: ZZ", "fate (gm): ZZ", "kind: Beast\ngm notes: ZZ", "kind: Beast\nsecrets: ZZ"],
)
def test_a_section_named_for_the_gm_never_reaches_players(keys):
    game("# Beasts\n\n```stats @eel\n```", BESTIARY)
    path = write("game/characters/eel.yaml", f"name: Eel\n{keys}")
    assert any("hides nothing" in found for found in problems("game"))
    run("build", "game", "--format", "html", "-o", "out")
    pages = list(path.parents[2].glob("out/*/players/*.html"))
    assert pages
    assert not [page for page in pages if ">ZZ<" in page.read_text("utf-8").replace(" ", "")]


@pytest.mark.parametrize(
    "keys", ["secrets: Her own\ngm: Sam", "kind: Beast\npublic: no\ngm notes: It bites"]
)
def test_a_players_own_secrets_and_a_hidden_npcs_notes_are_allowed(keys):
    game(rules=BESTIARY)
    write("game/characters/eel.yaml", f"name: Eel\n{keys}")
    assert problems("game") == []


@pytest.mark.parametrize(
    "part",
    [
        "tables: {Finds: {columns: [Find, HEAD], rows: [[Net, It tears], [Hat, It bites]]}}",
        "lists: {Spells: {columns: {HEAD: text}}}",
    ],
)
@pytest.mark.parametrize(("heading", "notes"), [("GM move", 1), ("GM notes", 0), ("Secret", 0)])
def test_a_column_that_only_may_be_the_gms_gets_a_note(part, heading, notes):
    game(rules=f"name: Brine\n{part.replace('HEAD', heading)}")
    found = problems("game", notes=True)
    assert len(found) == notes
    assert all(line.startswith("2: note: players do not see the column") for line in found)


@pytest.mark.parametrize("text", ["Well done :smile:", "Yes :+1:", "- [/] Half done"])
def test_an_emoji_code_or_an_unknown_box_gets_a_warning(text):
    (found,) = faults(game(f"# Title\n\n{text}"))
    assert found.startswith("3: warning: ")


def test_colons_and_brackets_of_plain_text_get_no_warning():
    text = "At 10:30:15, odds are a:b:c.\n\n- [+] Advantage\n- `[/]` and `:smile:`\n- \\[/] Meant"
    assert faults(game(f"# Title\n\n{text}")) == []


def test_a_list_in_a_blurb_keeps_its_lines():
    rules = 'name: Brine\nbook: {blurb: "Dive.\\n\\nInside:\\n- classes\\n- beasts"}'
    page = body(game("# Title", rules))
    assert '<p class="blurb">•\u00a0classes</p><p class="blurb">•\u00a0beasts</p>' in page


def test_the_summary_names_a_books_own_size():
    game("# Title", "name: Brine\nbook: {size: 6 x 9 in}")
    assert "on 6 x 9 in paper" in ok("book", "game", "--format", "html").stdout


@pytest.mark.parametrize("part", ["lists: {Powers: {columns: {Dice: number}}}", "lists: [Dice]"])
def test_the_dice_print_though_something_is_called_dice(part):
    renderer = game("# Title\n\nRoll [[dice]] for [[Dice]].", f"name: Brine\ndice: 2d6\n{part}")
    assert "Roll 2d6 for Dice." in words(body(renderer))
