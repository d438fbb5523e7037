"""Decks with a card for each row, starting from the manual's example."""

import re
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from sheetgen.documents.builder.public_rules import public_draft
from sheetgen.load.games import Games
from tests.card_support import cut_up, fronts_and_backs
from tests.rulesets import fences
from tests.support import MM, ROOT, ok, problems, run, text_of, write

RULES = fences("decks.md", "yaml")[0]
ADA = """
    name: Ada
    secret: She is a changeling.
    powers:
      - Ghost hand: On Sundays.
      - Hum: {rank: 3}
"""


def sky(decks=None):
    rules = RULES if decks is None else f"{RULES.partition('  decks:')[0]}  decks: {decks}\n"
    write("sky/ruleset.yaml", rules)
    write("sky/aliens.csv", "HP,Name,Ways\n7,Void eel,Swims through hulls as if they were water.\n")
    write("sky/characters/ada.yaml", ADA)
    Path("sky/art").mkdir(exist_ok=True)
    Image.new("RGB", (900, 600), "teal").save("sky/art/Void_Eel.png")


def cards_in(path):
    """The words of each card of a web page."""
    articles = re.findall(r"(?s)<article.*?</article>", Path(path).read_text("utf-8"))
    return [" ".join(re.sub(r"<[^>]*>", " ", article).split()) for article in articles]


def deck(name, *arguments):
    ok("cards", *arguments, "--format", "html")
    return cards_in(f"output/{name}.html")


def test_the_packs_get_their_decks_and_the_players_nothing_secret():
    sky()
    assert problems("sky") == []
    ok("build", "sky", "--format", "html")
    players, gm = Path("output/sky/players"), Path("output/sky/gm")
    veil = "First powers Static veil Rank 1 Range Self Cameras see snow where you stand. Deep Sky"
    assert cards_in(players / "sky-first-powers-deck.html") == [veil] * 2
    assert cards_in(players / "sky-salvage-deck.html") == [
        *["Salvage Air filter Worth 20 Good for a week. d2: 1"] * 3,
        "Salvage Black box Worth 500 It is still warm. d2: 2",
    ]
    assert cards_in(players / "sky-character-powers-deck.html") == [
        "Powers Ghost hand Rank 2 Range 10 m Work any switch that you can see. On Sundays. Ada",
        "Powers Hum Rank 3 Ada",
    ]
    published = "".join(page.read_text("utf-8") for page in players.glob("*.html"))
    assert "Deck: Salvage" in published
    assert not re.search("calls its owners|Void eel|Aliens|changeling", published)
    names = sorted(page.name for page in gm.glob("*-deck*"))
    assert names == ["sky-aliens-deck-gm.html", "sky-salvage-deck-gm.html"]
    assert cards_in(gm / names[1])[-1].startswith("Salvage · GM Black box")
    assert "Secret It calls its owners." in cards_in(gm / names[1])[-1]


def test_a_deck_that_becomes_secret_is_withdrawn():
    sky("{Salvage: {}}")
    ok("build", "sky", "--format", "html")
    sky("{Salvage: {secret: yes}}")
    ok("build", "sky", "--format", "html")
    assert list(Path("output/sky/players").glob("*deck*")) == []


def test_on_paper_no_word_is_lost_and_backs_tell_no_card():
    sky()
    words = [f"w{number}x" for number in range(260)]
    write("sky/aliens.csv", f"Name,HP,Ways\nVoid eel,7,{' '.join(words)}\nMite,1,Bites.\n")
    ok("cards", "sky", "--deck", "aliens", "--gm", "--backs", "--format", "pdf")
    path = "output/sky-aliens-deck-gm.pdf"
    pairs = fronts_and_backs(path, 210)
    assert re.findall(r"w\d+x", "".join(front.text for front, _ in pairs)) == words
    assert {back.text for _, back in pairs} == {"DeepSkyAliens"}
    with pdfplumber.open(path) as pdf:
        (picture,) = pdf.pages[0].images
        assert picture["width"] / picture["height"] == pytest.approx(1.5, abs=0.01)


@pytest.mark.parametrize("size", ["poker", "index"])
def test_each_of_cairns_relics_fits_one_card_with_its_picture(size):
    ok("cards", "cairn", "--deck", "Relics", "--size", size, "--format", "pdf")
    path = "output/cairn-relics-deck.pdf"
    cuts = cut_up(path) if size == "poker" else cut_up(path, (76.2, 127))
    assert [cut.has("Recharge") for cut in cuts] == [True] * 8 + [False]
    with pdfplumber.open(path) as pdf:
        drawn = [
            (page.page_number, curve["x0"] / MM, curve["top"] / MM)
            for page in pdf.pages
            for curve in page.curves
        ]
    for cut in cuts[:8]:
        assert any(
            page == cut.page and 10 < x - cut.left < 50 and 15 < y - cut.top < 50
            for page, x, y in drawn
        )


def test_any_list_or_table_needs_no_key():
    omens = deck("cairn-omens-deck", "cairn", "--deck", "omens")
    assert omens[0] == "Omens A hare sits up and bows d12: 1"
    scars = deck("cairn-scars-by-damage-deck", "cairn", "--deck", "Scars by damage")
    assert scars[1].startswith("Scars by damage Shaken Damage 2 What comes of it The world")
    osk = ROOT / "content/cairn/characters/osk-rushlight.yaml"
    own = deck("osk-rushlight-inventory-deck", osk, "--deck", "Inventory")
    assert own[0] == "Inventory Staff Damage d6 Slots 1 Osk Rushlight"


@pytest.mark.parametrize(
    "rules",
    [
        "tables: {Plots: {secret: yes, rows: [The duke did it, Nobody]}}",
        "tables: {Plots: plots.gm.csv}",
        "tables: {Plots: secrets.csv}",
        "lists: {Plots: {options: plots.gm.csv}}",
        "cards: {decks: {Plots: gm/plots.csv}}",
    ],
)
def test_what_is_secret_needs_the_gms_flag(rules):
    write("game/ruleset.yaml", f"name: Game\n{rules}")
    for name in ("plots.gm.csv", "secrets.csv", "gm/plots.csv"):
        write(f"game/{name}", "d2,Name\n1,The duke did it\n2,Nobody\n")
    result = run("cards", "game", "--deck", "Plots")
    assert result.exit_code == 1 and "for the GM alone; add --gm" in result.stderr
    assert list(Path("output").glob("*deck*")) == []
    assert "GM The duke" in deck("game-plots-deck-gm", "game", "--deck", "Plots", "--gm")[0]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ("GM only: it is a mimic,", "hides nothing on a card"),
        ("A chest <!-- a mimic -->,", "hides nothing on a card"),
        ("A chest,art/mimic.gm.png", "is marked for the GM alone"),
        ("A chest,art/none.png", "there is no file"),
        ("A chest,../outside.png", "outside the game's folder"),
    ],
)
def test_a_cell_that_may_not_print_is_an_error_at_its_row(cells, message):
    sky("{Things: {of: things.csv, pictures: Art}}")
    for name in ("sky/art/mimic.gm.png", "outside.png"):
        Image.new("RGB", (9, 9)).save(name)
    write("sky/things.csv", f"Name,Text,Art\nBox,{cells}\n")
    (problem,) = problems("sky")
    assert problem.startswith("2: error") and message in problem


@pytest.mark.parametrize(
    ("decks", "message"),
    [
        ("{Loot: Salvge}", "did you mean Salvage?"),
        ("{Powrs: {}}", "did you mean Powers?"),
        ("{Salvage: {columns: [Wort]}}", "did you mean Worth?"),
        ("{Salvage: {only: [Black bx]}}", "did you mean Black box?"),
        ("{Salvage: {copies: 501}}", "past the limit of 1,000 cards"),
        ("{Salvage: {copies: 0}}", "must be 1 or more"),
        ("{Powers: {copies: Range}}", "takes a whole number"),
        ("{Salvage: {pictures: ..}}", "no folder in the game"),
        ("{Salvage: {personal: yes}}", "Salvage is no list"),
        ("{Powers: {where: {Rank: 9}}}", "no row is left"),
    ],
)
def test_a_mistake_is_named(decks, message):
    sky(decks)
    found = problems("sky")
    assert found and all(message in problem for problem in found)


def test_decks_follow_house_rules():
    sky("{Low: {of: Powers, where: {Rank: 1}}, Salvage: {}}")
    changes = "rename: {Powers: Arts, Rank: Circle}\ntables: {Salvage: remove}"
    write("ours/ruleset.yaml", f"extends: ../sky\nname: Ours\n{changes}")
    assert deck("ours-low-deck", "ours")[0].startswith("Low Static veil Circle 1")
    assert [page.name for page in Path("output").glob("*.html")] == ["ours-low-deck.html"]


def test_text_stays_text():
    sky("{Things: things.csv}")
    write("sky/things.csv", "Name,<i>,Text\n<script>,<u>,{{ 7 * 7 }}\n")
    assert deck("sky-things-deck", "sky") == [
        "Things &lt;script&gt; &lt;i&gt; &lt;u&gt; {{ 7 * 7 }} Deep Sky"
    ]


def test_the_players_form_has_no_secret_column_or_deck():
    sky()
    packed = repr(public_draft(Games().load(Path("sky"))))
    assert "It is still warm" in packed and not re.search("calls its owners|Aliens", packed)


def test_a_games_deck_works_out_what_no_reader_could():
    rules = """
        name: Test
        numbers: {Step: 4}
        traits: {Stats: {options: [Grit]}}
        values: {Knack: {formula: Grit, hidden: yes}}
        lists:
          Gear:
            columns: {Harm: dice, Cost: number, Bulk: {type: number, aside: yes, default: 77}}
            options:
              Torch: {Harm: d6 + Grit, Cost: 23 * Step}
              Club: {Harm: "1d(max(4, Knack))"}
    """
    write("game/ruleset.yaml", rules)
    ok("cards", "game", "--deck", "Gear", "-o", "out")
    text = text_of("out/game-gear-deck.pdf")
    assert all(part in text for part in ("d6 + Grit", "92", "1d4"))
    assert "Knack" not in text and "77" not in text
