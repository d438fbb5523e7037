"""A theme, from the ruleset to the printed page."""

import shutil
from pathlib import Path

import pdfplumber
import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from sheetgen.load import fonts
from sheetgen.render.theme import resolve_theme
from tests.rulesets import campaign
from tests.support import ok, problems, run, text_of, write


def blank(*options):
    ok("sheet", "--blank", "game", *options)
    with pdfplumber.open("output/game-blank.pdf") as pdf:
        page = pdf.pages[0]
        return {"letters": page.chars, "shapes": page.rects + page.curves, "images": page.images}


def code(colour):
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in colour)


def own_font(name, flavour=None):
    """One of ours under another name, as a stand-in for a font that a user downloaded."""
    font = TTFont(fonts.bundled(fonts.SERIF)[0].path)
    for record in font["name"].names:
        record.string = str(record).replace("Spectral", "Homemade")
    font.flavor = flavour
    font.save(write(f"game/{name}", ""))


def test_the_accent_colours_the_headings():
    campaign('theme: {accent: "#036"}')
    colours = {code(letter["non_stroking_color"]) for letter in blank()["letters"]}
    assert "#003366" in colours and "#c2410c" not in colours


def test_a_pale_accent_is_darkened_until_it_reads_and_keeps_its_hue():
    accent = resolve_theme(campaign('theme: {accent: "#ffff00"}'))[0].accent
    assert accent[1:3] == accent[3:5] < "80" and accent[5:] == "00"


def test_an_accent_without_quotes_is_not_lost_as_a_comment():
    write("game/ruleset.yaml", "name: Mine\ntheme:\n  accent: #003366")
    (problem,) = problems("game")
    assert problem.startswith("3: error: ") and '"#003366"' in problem


def test_saving_ink_drops_the_tints():
    def tinted():
        return [s for s in blank()["shapes"] if s["fill"] and code(s["non_stroking_color"]) == tint]

    tint = resolve_theme(campaign(""))[0].tint
    assert tinted()
    campaign("theme: {save ink: yes}")
    assert not tinted()


@pytest.mark.parametrize(("name", "flavour"), [("Home Made.ttf", None), ("homemade.woff", "woff")])
def test_a_games_own_font_is_embedded_and_goes_beside_the_html(name, flavour):
    own_font(f"fonts/{name}", flavour)
    family = resolve_theme(campaign(f"theme: {{fonts: {{display: fonts/{name}}}}}"))[
        0
    ].display.split('"')[1]
    assert any(family.replace(" ", "-") in letter["fontname"] for letter in blank()["letters"])
    assert [path.read_bytes() for path in Path("output/fonts").iterdir()].count(
        Path("game/fonts", name).read_bytes()
    ) == 1


def test_a_campaign_inherits_its_parents_font_and_logo():
    own_font("own.ttf")
    Image.new("RGB", (60, 20), "navy").save("game/logo.png")
    campaign("theme: {logo: logo.png, fonts: {labels: own.ttf}}")
    shutil.move("game", "parent")
    campaign("", "../parent")
    (logo,) = blank()["images"]
    assert logo["width"] / logo["height"] == pytest.approx(3, 0.01)


@pytest.mark.parametrize(
    ("theme", "expected"),
    [
        (
            "fonts: {text: Comic Sans}",
            "is not a font that sheetgen has; name Fira Sans Condensed, Spectral, Bebas Neue",
        ),
        ("fonts: {text: absent.ttf}", "there is no file “absent.ttf”"),
        ("fonts: {text: junk.ttf}", "junk.ttf is not a readable font"),
        ("fonts: {text: cut.ttf}", "cut.ttf is not a readable font"),
        (
            "fonts: {text: {regular: Spectral, bold: own.ttf}}",
            "Spectral comes with its own bold and italic",
        ),
        ("fonts: {text: ../outside.ttf}", "outside the game's folder"),
        ("logo: junk.ttf", "is not an image"),
        ("logo: 'https://example.org/logo.png'", "a build never uses the network"),
    ],
)
def test_a_font_or_logo_that_cannot_be_used_is_an_error_at_its_line(theme, expected):
    data = Path(fonts.bundled(fonts.SERIF)[0].path).read_bytes()
    write("game/junk.ttf", "not a font")
    for name, content in {
        "game/cut.ttf": data[: len(data) // 2],
        "game/own.ttf": data,
        "outside.ttf": data,
    }.items():
        Path(name).write_bytes(content)
    campaign(f"theme: {{{theme}}}")
    (problem,) = problems("game")
    assert problem.startswith("2: error: ") and expected in problem


def test_custom_css_comes_last_and_a_campaigns_after_its_parents():
    write("parent/ruleset.yaml", "extends: fugu")
    write("parent/templates/custom.css", ".bar h2 { color: #111111; text-transform: lowercase }")
    write("game/templates/custom.css", ".bar h2 { color: #008000 }")
    campaign("", "../parent")
    assert "skills" in "".join(
        c["text"] for c in blank()["letters"] if code(c["non_stroking_color"]) == "#008000"
    )


def test_a_mistake_in_custom_css_is_a_warning_at_its_line():
    write("game/templates/custom.css", "h1 { color: navy }\n\nh2 { colour: red }")
    campaign("")
    result = run("sheet", "--blank", "game")
    assert "custom.css:3:6: warning: " in result.stderr and "colour" in result.stderr
    assert "Burglary" in text_of("output/game-blank.pdf")


def test_a_picture_in_custom_css_is_embedded_from_the_game_only():
    write("game/templates/custom.css", "h1 { background: url(../paper.png) }")
    Image.new("RGB", (8, 8), "wheat").save("game/paper.png")
    campaign("")
    ok("sheet", "--blank", "game")
    assert "data:image/png" in Path("output/game-blank.html").read_text(encoding="utf-8")
    shutil.move("game/paper.png", "paper.png")
    write("game/templates/custom.css", "/* Ours */\nh1 { background: url(../../paper.png) }")
    (problem,) = problems("game")
    assert problem.startswith("2: error: ") and "outside the game's folder" in problem


def test_the_cover_picture_and_the_logo_are_on_the_booklets_first_page():
    write("game/book/1.md", "# One\n\nText.")
    write("game/ruleset.yaml", "name: Mine\ntheme: {cover: cover.jpg, logo: logo.png}")
    Image.new("RGB", (800, 1200), "teal").save("game/cover.jpg")
    Image.new("RGB", (60, 20), "navy").save("game/logo.png")
    ok("book", "game", "--format", "pdf")
    with pdfplumber.open("output/game-rules.pdf") as pdf:
        assert {image["srcsize"] for image in pdf.pages[0].images} == {(800, 1200), (60, 20)}
