import html
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest
from pypdf import PdfReader

from sheetgen.documents.sheet.page import blank_page
from sheetgen.load.games import Games
from sheetgen.pdf.engine import print_page
from sheetgen.render.renderer import Renderer
from tests.support import (
    CASES,
    MM,
    ROOT,
    assert_tidy,
    ok,
    page_sizes,
    pages_of,
    pdf_pages,
    run,
    squeezed,
    text_of,
    write,
)

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
BUNDLED = sorted(path.name for path in (ROOT / "content").glob("*/"))


def boxes_on(path):
    """The outlines of the boxes to tick: (top, width) of each."""
    curves = pdf_pages(path)[0].curves
    shapes = [c for c in curves if abs(c["width"] - c["height"]) < 0.2 and c["width"] > 4 * MM]
    outer = {}
    for shape in shapes:
        middle = (
            round((shape["x0"] + shape["x1"]) / 4),
            round((shape["top"] + shape["bottom"]) / 4),
        )
        outer[middle] = max(outer.get(middle, 0), shape["width"])
    return [(top, width / MM) for (_, top), width in outer.items()]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", BUNDLED)
def test_every_bundled_sheet_is_one_tidy_page(game, paper):
    # Letter is the shorter page, so it gets the GM's copies, which hold more, and every blank.
    more = ["--gm", "--blank", game] if paper == "letter" else []
    ok("sheet", game, *more, "--paper", paper, "--format", "pdf")
    width, height = PAPERS[paper]
    sizes = [(width, height), (height, width), pytest.approx((height / 2, width), abs=0.6)]
    for path in Path("output").glob("*.pdf"):
        (size,) = page_sizes(path)
        assert size in sizes, path
        assert_tidy(path)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("case", ["fugu", "cabal"])
def test_the_model_characters_are_one_page(case, paper):
    result = ok("sheet", CASES / f"{case}.yaml", "--paper", paper)
    assert page_sizes(f"output/{case}.pdf") == [PAPERS[paper]]
    assert {"a4": "A4", "letter": "Letter"}[paper] in result.stdout


def test_exactly_as_many_boxes_as_the_character_has():
    write(
        "a.yaml",
        "game: fugu\nname: A\nveteran: yes\nskills: {Strength: Good, Will: Poor, Business: Great}",
    )
    ok("sheet", "a.yaml")
    boxes = boxes_on("output/a.pdf")
    tops = [top for top, _ in boxes]
    assert [tops.count(top) for top in sorted(set(tops))] == [7, 4, 8]
    assert min(width for _, width in boxes) >= 5
    text = text_of("output/a.pdf")
    assert all(
        part in text
        for part in ("HP 7", "Very Hurt a permanent Fault", "Tired −1 to all skills", "VETERAN")
    )
    assert Path("output/a.html").read_text("utf-8").count('type="checkbox" name="HP/') == 7


def test_the_pdf_is_tagged_titled_and_self_contained():
    ok("sheet", CASES / "fugu.yaml")
    reader = PdfReader("output/fugu.pdf")
    assert (reader.metadata.title, reader.root_object["/Lang"]) == ("Inês Okonkwo · FUGU", "en")
    assert reader.root_object["/MarkInfo"]["/Marked"] and "/StructTreeRoot" in reader.root_object
    fonts = [font.get_object() for font in reader.pages[0]["/Resources"]["/Font"].values()]
    assert fonts and all(
        "/FontFile2" in f["/DescendantFonts"][0].get_object()["/FontDescriptor"] for f in fonts
    )
    assert "brother" not in text_of("output/fugu.pdf") + Path("output/fugu.html").read_text("utf-8")


def test_the_same_bytes_on_every_run_and_for_any_jobs():
    for folder, jobs in (("one", "1"), ("two", "2")):
        arguments = [
            "sheet",
            CASES / "fugu.yaml",
            CASES / "cabal.yaml",
            "--merge",
            "-o",
            folder,
            "--jobs",
            jobs,
        ]
        subprocess.run(
            [sys.executable, "-m", "sheetgen", *arguments], check=True, capture_output=True
        )
    for name in ("fugu.pdf", "cabal.pdf", "cabal.html", "party.pdf"):
        assert Path("one", name).read_bytes() == Path("two", name).read_bytes(), name


def test_values_print_exactly_as_typed():
    ok("sheet", CASES / "typed-values.yaml")
    typed = [
        "No",
        "007",
        "1:30",
        "1923-02-30",
        "1.10",
        "Null",
        'Phrasebook <Pick> & "friends"',
        "{{ 7 * 7 }}",
    ]
    page = Path("output/typed-values.html").read_text("utf-8")
    for text in (text_of("output/typed-values.pdf"), html.unescape(page)):
        assert [value for value in [*typed, "2*rope + 3*hook"] if value not in text] == []
    assert "<Pick>" not in page


def test_other_scripts_get_real_glyphs():
    ok("sheet", CASES / "scripts.yaml")
    assert all(
        part in text_of("output/scripts.pdf") for part in ("Čech-Владимир", "Ωμέγα", "≥", "李雷")
    )


def test_a_glyph_that_no_font_has_is_a_warning_with_its_line():
    write("a.yaml", "game: fugu\nname: A\nnpc: yes\ndescription: Sign \U00012000\U0010fffd")
    result = run("sheet", "a.yaml", "--gm", "--strict")
    assert result.exit_code == 1
    assert "a.yaml:4:1: warning: no installed font has" in result.stderr
    assert "U+10FFFD" in result.stderr and "install " in result.stderr


@pytest.mark.parametrize("paper", PAPERS)
def test_a_long_character_flows_on_and_loses_nothing(paper):
    gear = [" ".join(f"g{item}w{word}x" for word in range(30)) for item in range(40)]
    write(
        "a.yaml",
        "game: fugu\nname: Packrat\nveteran: yes\ngear:\n"
        + "".join(f"- {item}\n" for item in gear),
    )
    ok("sheet", "a.yaml", "--paper", paper)
    pages = pages_of("output/a.pdf")
    assert len(pages) > 1 and all("Packrat" in page for page in pages)
    words = " ".join(pages).split()
    assert [word for item in gear for word in item.split() if words.count(word) != 1] == []
    assert_tidy("output/a.pdf")


def test_a_broken_rule_an_override_and_open_levels_are_named():
    write("a.yaml", "game: fugu\nname: A\nwealth: Great\ngifts: [Wings]\nskills: {Will: Great}")
    assert run("sheet", "a.yaml").exit_code == 0
    text = text_of("output/a.pdf")
    for part in (
        "Take one Fault for each Gift",
        "Great*",
        "Set by hand",
        "To assign: 3 × Good, 5 × Fair",
    ):
        assert part in text
    assert run("sheet", "a.yaml", "--strict").exit_code == 1


def test_spare_room_becomes_ruled_lines_inside_the_page():
    counts = []
    for paper in PAPERS:
        ok("sheet", CASES / "fugu.yaml", "--paper", paper)
        with pdfplumber.open("output/fugu.pdf") as pdf:
            page = pdf.pages[0]
            ladder = next(word for word in page.extract_words() if word["text"] == "LADDER")
            lowest = max(line["bottom"] for line in page.lines)
            assert ladder["top"] - 12 * MM < lowest < ladder["top"]
            assert ladder["top"] > page.height - 45 * MM
            counts.append(len(page.lines))
    assert counts[0] > counts[1] > 4


def test_the_party_has_bookmarks_and_with_duplex_new_leaves():
    write(
        "long.yaml",
        "game: fugu\nname: Long\nveteran: yes\ngear:\n"
        + "".join(f"- Thing {n}\n" for n in range(30)),
    )
    for flags, starts in ((["--merge"], [0, 1, 3]), (["--merge", "--duplex"], [0, 2, 4])):
        ok("sheet", CASES / "fugu.yaml", "long.yaml", CASES / "cabal.yaml", *flags)
        reader = PdfReader("output/party.pdf")
        marks = [(item.title, reader.get_destination_page_number(item)) for item in reader.outline]
        assert marks == list(zip(["Inês Okonkwo", "Long", "Dr. Mina Farouk"], starts, strict=True))
        assert "Mina" in pages_of("output/party.pdf")[-1]


@pytest.mark.parametrize("game", BUNDLED)
def test_large_print_is_16_points_and_upright(game):
    character = sorted((ROOT / "content" / game / "characters").glob("*.yaml"))[0]
    ok("sheet", character, "--large-print", "--gm", "--format", "pdf")
    # The blank for anybody stands for those of each class and playbook.
    blank = blank_page(Renderer(Games().named(game), "a4", large=True), screen=False)
    Path("output/blank.pdf").write_bytes(print_page(blank).data)
    for path in Path("output").glob("*.pdf"):
        assert_tidy(path, smallest=16)
        letters = [letter for page in pdf_pages(path) for letter in page.chars]
        assert not any("Italic" in letter["fontname"] for letter in letters)


def test_a_long_name_is_whole_on_the_first_page():
    name = "Wolfeschlegelsteinhausenbergerdorff" * 6
    ok("sheet", write("a.yaml", f"game: cabal\nname: {name}\nplayer: {name}\nveteran: yes"))
    assert squeezed(pages_of("output/a.pdf")[0]).count(name) == 2
    assert_tidy("output/a.pdf")


def test_the_ladder_never_has_a_page_to_itself():
    for count in range(8, 20, 2):
        gear = "".join(f"- Thing {n}\n" for n in range(count))
        write(f"party/{count}.yaml", f"game: fugu\nname: A\nveteran: yes\ngear:\n{gear}")
    ok("sheet", "party", "--paper", "letter", "--format", "pdf", "-j", 1)
    sheets = {path: pages_of(path) for path in Path("output").glob("*.pdf")}
    assert {len(pages) for pages in sheets.values()} == {1, 2}
    for path, pages in sheets.items():
        assert "Thing" in pages[-1]
        assert_tidy(path)
