"""Every named theme, on every kind of document."""

import json
import re
from pathlib import Path

import pdfplumber
import pytest
from jsonschema import Draft7Validator

from sheetgen.authoring.starters.ruleset_schema import ruleset_schema
from sheetgen.editing.form import form_style
from sheetgen.load.themes import defaults_of, theme_names
from sheetgen.render.theme import resolve_theme
from tests.builder.support import ask, builder_in
from tests.rulesets import campaign, game_of
from tests.support import ROOT, assert_tidy, ok, pages_of, problems, squeezed, text_of, write

each_theme = pytest.mark.parametrize("style", theme_names())
RULES = """
name: Lantern
dice: 2d6
traits: {Skills: {options: [Climb, Sneak]}}
book: {blurb: Mind the dark.}
"""
CHAPTER = """
# Into the dark

## Torches

A torch burns for an hour.

::: note Advice {.right}
Count them aloud.
:::

::: example A stair
Ada drops hers.
:::

| Light | Hours |
|---|---|
| Candle | 2 |

```stats @ada
```
"""


def lantern(theme):
    write("game/book/1.md", CHAPTER)
    write("game/cards/1.md", "# Light\n\nA torch burns for an hour.")
    write("game/characters/ada.yaml", "name: Ada Quill\nskills: {Climb: 2}")
    return game_of(f"{RULES}theme: {theme}")


def fonts_in(path):
    with pdfplumber.open(path) as pdf:
        return " ".join({letter["fontname"] for page in pdf.pages for letter in page.chars})


@each_theme
def test_a_book_has_its_type_and_loses_no_word(style):
    lantern(style)
    ok("book", "game", "--format", "pdf", "--print-shop")
    (book,) = Path("output").glob("*.pdf")
    assert_tidy(book, margin=12.7)
    defaults = defaults_of(style)
    for font in (defaults.display, defaults.text, defaults.labels):
        assert font.replace(" ", "-") in fonts_in(book)
    printed = squeezed(text_of(book)).lower()
    for words in ("Into the dark", "Count them aloud", "Ada drops hers", "Candle", "Ada Quill"):
        assert squeezed(words).lower() in printed


@each_theme
def test_large_print_that_saves_ink_stays_large_and_on_white(style):
    lantern(f"{{style: {style}, save ink: yes}}")
    ok("book", "game", "--format", "pdf", "--large-print")
    (book,) = Path("output").glob("*.pdf")
    assert_tidy(book, margin=6.35, smallest=16)
    with pdfplumber.open(book) as pdf:
        colours = {letter["non_stroking_color"] for page in pdf.pages for letter in page.chars}
    assert all(sum(colour) < 1.7 for colour in colours)


@each_theme
def test_cards_stay_whole(style):
    lantern(style)
    ok("cards", "game", "--format", "pdf")
    for path in Path("output").glob("*.pdf"):
        assert_tidy(path, margin=6.35)
        assert defaults_of(style).display.replace(" ", "-") in fonts_in(path)
    assert "A torch burns for an hour." in text_of("output/game-cards.pdf")


@each_theme
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_usual_character_fills_one_page(style, paper):
    campaign(f"theme: {style}")
    text = (ROOT / "content/fugu/characters/augustin-bellerose.yaml").read_text("utf-8")
    ada = write("game/characters/ada.yaml", re.sub(r"(?m)^game:.*", "", text))
    ok("sheet", ada, "--format", "pdf", "--paper", paper)
    assert len(pages_of("output/ada.pdf")) == 1
    assert_tidy("output/ada.pdf")


@each_theme
def test_web_pages_have_their_fonts_and_the_builder_has_the_theme(style):
    game = lantern(style)
    ok("build", "game", "--format", "html")
    players, display = Path("output/game/players"), defaults_of(style).display
    for page in players.glob("*.html"):
        for file in re.findall(r'url\("(fonts/[^"]+)"', page.read_text("utf-8")):
            assert (players / file).is_file()
    licence = players / "fonts" / f"{display.replace(' ', '')}-LICENSE.txt"
    assert "SIL OPEN FONT LICENSE" in licence.read_text("utf-8")
    assert display in form_style(game)
    html = (players / "make-a-character.html").read_text("utf-8")
    assert len(html.encode()) < 2_000_000
    change = {"key": "", "action": "fill", "value": "1"}
    edited = ask(builder_in(html), "edit", text="name: New\n", change=change, sheet=True)
    ok("sheet", write("game/characters/new.yaml", edited["text"]), "--format", "html")
    assert Path("output/new.html").read_text("utf-8").startswith(edited["sheet"])


def test_other_keys_refine_a_theme():
    theme = 'theme: {style: Pulp, accent: "#036", fonts: {text: vollkorn}}'
    look, _ = resolve_theme(campaign(theme))
    assert (look.style, look.accent) == ("pulp", "#003366")
    assert "Vollkorn" in look.text and "Bebas Neue" in look.display


def test_a_campaigns_theme_replaces_its_games_fonts_and_keeps_the_accent():
    look, _ = resolve_theme(campaign("theme: starship", parent="cabal"))
    assert "Gemunu Libre" in look.display and look.accent == "#6b1d2b"
    plain, _ = resolve_theme(campaign("theme: {style: remove}", parent="../game", folder="next"))
    assert "Spectral" in plain.display and not plain.style


def test_a_games_own_rules_win_over_a_theme():
    campaign("theme: pulp")
    write("game/templates/sheet.css", '{% include "default/sheet.css" %}\n.bar h2 { color: #00f; }')
    ok("sheet", "--blank", "game", "--format", "pdf")
    with pdfplumber.open("output/game-blank.pdf") as pdf:
        blue = [each for each in pdf.pages[0].chars if each["non_stroking_color"] == (0, 0, 1)]
    assert "SKILLS" in "".join(each["text"] for each in blue)


def test_a_wrong_name_is_an_error_with_the_choices():
    write("game/ruleset.yaml", "extends: fugu\ntheme: gothic")
    (problem,) = problems("game")
    assert problem.startswith("2: error: ") and problem.endswith("grimoire, pulp, starship")
    schema = Draft7Validator(json.loads(json.dumps(ruleset_schema())))
    assert schema.is_valid({"name": "A", "theme": "pulp"})
    assert not schema.is_valid({"name": "A", "theme": "gothic"})
