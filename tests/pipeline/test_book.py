import itertools
import random
import re
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image
from pypdf import PdfReader

from sheetgen.documents.book.plan import add_to_pack
from sheetgen.documents.pack import Pack
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Plan
from tests.support import MM, assert_tidy, ok, page_sizes, pages_of, run, squeezed, text_of, write

FILLER = "Words that fill a page, and then some more of them. " * 12 + "\n\n"
ROWS = "".join(f"| row{number} | x |\n" for number in range(70))


@pytest.fixture
def small():
    write(
        "small/ruleset.yaml",
        "name: Small\nnotice: Used by leave.\nbook: {credits: By *Ada*.}\ntracks: {HP: 4}",
    )
    write(
        "small/book/1.md",
        f"# Alpha\n\nSee [[see: Far]].[^n]\n\n[^n]: A footnote.\n\n{FILLER * 6}![A map](map.png)",
    )
    write(
        "small/book/2.md",
        f"# Beta\n\n| Header | b |\n|--|--|\n{ROWS}\n## Far\n\nAn [[index: ambush]]. {'long' * 60}",
    )
    write("small/book/3.gm.md", "# Butler")
    Image.new("RGB", (900, 4000)).save("small/map.png")


def test_page_numbers_are_true(small):
    ok("book", "small")
    pages = pages_of("output/small-rules.pdf")
    far = next(number for number, text in enumerate(pages, 1) if "An ambush" in text)
    assert page_sizes("output/small-rules.pdf") == [(148, 210)] * len(pages)
    assert "By Ada." in pages[1] and "Used by leave." in pages[1]
    assert re.search(rf"2\.1Far\.+{far}Index{len(pages)}", squeezed(pages[2]))
    assert f"Far,page{far}" in squeezed(pages[3]) and "A footnote." in pages[3]
    assert f"ambush{far}" in squeezed(pages[-1])
    assert all("Header" in text for text in pages if "row" in text) and "BETA" in squeezed(
        pages[far - 1]
    )
    assert_tidy("output/small-rules.pdf", margin=6.35)
    reader = PdfReader("output/small-rules.pdf")
    titles = [item.title for item in reader.outline if not isinstance(item, list)]
    assert (
        titles == ["Small", "Contents", "1 Alpha", "2 Beta", "Index"]
        and "/StructTreeRoot" in reader.root_object
    )
    assert reader.get_destination_page_number(reader.named_destinations["far"]) == far - 1
    assert "Butler" not in text_of("output/small-rules.pdf") + Path(
        "output/small-rules.html"
    ).read_text("utf-8")


def test_full_size_has_two_columns_and_a_blank_sheet(small):
    ok("book", "small", "--size", "full", "--paper", "letter", "--gm", "--format", "pdf")
    assert set(page_sizes("output/small-rules-gm.pdf")) == {(215.9, 279.4)}
    pages = pages_of("output/small-rules-gm.pdf")
    assert "HP" in pages[-1] and "Butler" in pages[2]
    with pdfplumber.open("output/small-rules-gm.pdf") as pdf:
        middle = pdf.pages[3].width / 2 - 1.5 * MM
        text = [
            word
            for word in pdf.pages[3].extract_words()
            if word["text"] in ("Words", "fill", "more")
        ]
        assert {word["x0"] > middle for word in text} == {True, False}
        assert not any(word["x0"] < middle < word["x1"] for word in text)
    assert_tidy("output/small-rules-gm.pdf", margin=6.35)


def test_a_print_shop_gets_bleed_and_a_safe_margin(small):
    ok("book", "small", "--print-shop", "--paper", "letter", "--format", "pdf")
    first = PdfReader("output/small-rules.pdf").pages[0]
    assert [round(box.width / MM, 2) for box in (first.trimbox, first.mediabox)] == [139.7, 146.05]
    assert_tidy("output/small-rules.pdf", margin=12.7 + 3.175)


def test_large_print(small):
    ok("book", "small", "--large-print", "--format", "pdf")
    assert_tidy("output/small-rules-large-print.pdf", margin=6.35, smallest=16)


def test_a_booklet_is_imposed_and_explained(small):
    result = ok("book", "small", "--booklet", "--flip", "long")
    pages = len(page_sizes("output/small-rules.pdf"))
    assert page_sizes("output/small-rules-booklet.pdf") == [(297, 210)] * (-(-pages // 4) * 2)
    assert "long edge" in result.stdout + result.stderr
    assert run("book", "small", "--booklet", "--size", "full").exit_code == 2


def test_a_game_without_chapters_or_secrets(small):
    write("bare/ruleset.yaml", "name: Bare")
    result = run("book", "bare")
    assert result.exit_code == 1 and "no chapters" in result.stderr
    plan = Plan(Options(format="pdf"))
    for name, gm in (("bare", False), ("fugu", True), ("small", True)):
        add_to_pack(Pack(plan, plan.games.named(name), "x/", gm))
    assert [document.output for document in plan.documents] == ["x/small-rules-gm.pdf"]


def test_the_fugu_booklet():
    assert ok("book", "fugu", "--format", "pdf").stderr.count(": note: ") == 0
    pages = pages_of("output/fugu-rules.pdf")
    appendix = next(number for number, text in enumerate(pages) if "APPENDIXA" in squeezed(text))
    rulings = squeezed("".join(pages[:appendix])).count("HOUSERULING")
    assert (rulings, squeezed("".join(pages[appendix:])).count("REASON")) == (13, 19)
    assert not re.search(r"\[\[|:::|\{needs", "".join(pages))
    assert not re.search(r"\b(\d+), \1\b", pages[-1])
    assert_tidy("output/fugu-rules.pdf", margin=6.35)


@pytest.mark.parametrize("size", ["half", "full"])
def test_no_word_is_lost_over_pages_and_columns(size):
    chance, numbers = random.Random(3), itertools.count()

    def some(most):
        return " ".join(f"w{next(numbers)}x" for _ in range(chance.randint(1, most)))

    def note():
        label = next(numbers)
        return f"{some(30)}[^{label}] {some(30)}\n\n[^{label}]: {some(60)}"

    blocks = [
        lambda: some(120),
        lambda: f"## {some(4)}",
        lambda: f"::: example\n{some(260)}\n:::",
        lambda: "\n".join(f"- {some(20)}" for _ in range(5)),
        lambda: (
            "| a | b |\n|-|-|\n"
            + "".join(f"| {some(2)} | {some(20)} |\n" for _ in range(chance.randint(1, 14)))
        ),
        note,
    ]
    chapter = "# One\n\n" + "\n\n".join(chance.choice(blocks)() for _ in range(45))
    credits = " ".join(some(20) for _ in range(70))
    write("long/ruleset.yaml", f"name: Long\nbook: {{credits: {credits}}}")
    write("long/book/1.md", chapter)
    ok("book", "long", "--size", size, "--format", "pdf")
    printed = set(re.findall(r"w\d+x", text_of("output/long-rules.pdf")))
    assert set(re.findall(r"w\d+x", chapter + credits)) - printed == set()
    assert_tidy("output/long-rules.pdf", margin=6.35)


@pytest.mark.parametrize("size", ["half", "full"])
def test_a_row_taller_than_a_page_keeps_its_header_and_its_chapter_opening(size):
    write("game/ruleset.yaml", "name: Tall")
    write(
        "game/book/1.md",
        f"# Spells\n\n| Rite | Outcome |\n|---|---|\n| Long | {'lorem ipsum ' * 700} |",
    )
    ok("book", "game", "--size", size, "--format", "pdf")
    pages = [page for page in pages_of("output/game-rules.pdf") if "lorem" in page]
    assert len(pages) > 1 and "CHAPTER1Spells" in squeezed(pages[0])
    assert all("Rite Outcome" in page for page in pages)
    assert " ".join(pages).count("ipsum") == 700


def test_a_wide_table_prints_in_parts_with_its_words_whole():
    head = (
        "| Weapon | Damage | Range | Weight | Cost | Hands | Availability | Properties |\n"
        + "|---" * 8
    )
    row = (
        "|\n| Quarterstaff | bludgeoning | Close | 4 lb | 1,500 "
        "| Two | Uncommon | Versatile, and vaults a ditch |"
    )
    write("game/ruleset.yaml", "name: Wide")
    write("game/book/1.md", f"# Arms\n\n{head}{row}")
    ok("book", "game", "--size", "105x148mm", "--format", "pdf")
    words = text_of("output/game-rules.pdf").split()
    assert set(re.findall(r"\w[\w,]*", head + row)) <= set(words)
    assert words.count("Quarterstaff") == 2


@pytest.mark.parametrize(("size", "words"), [("full", 1), ("half", 900)])
def test_notes_that_cannot_stand_at_the_foot_end_their_chapter(size, words):
    write("game/ruleset.yaml", "name: Notes")
    write(
        "game/book/1.md",
        f"# One\n\nCall.[^a] Call.[^b]\n\n[^a]: First\n[^b]: {'second ' * words}\n\n{FILLER}",
    )
    write("game/book/2.md", "# Two\n\nCall.[^a]\n\n[^a]: Third")
    ok("book", "game", "--size", size, "--format", "pdf")
    *earlier, last = pages_of("output/game-rules.pdf")
    assert "First" in " ".join(earlier) and " ".join(earlier).count("second") == words
    assert "3." in last and "Third" in last and "second" not in last
    assert_tidy("output/game-rules.pdf", margin=6)


def test_a_cover_holds_all_that_it_accepts():
    write("game/book/1.md", "# One")
    write(
        "game/ruleset.yaml",
        f"name: {'Name ' * 20}\nbook: {{subtitle: {'Subtitle ' * 22}, author: {'Author ' * 14}}}",
    )
    ok("book", "game", "--paper", "letter", "--large-print", "--size", "half")
    assert_tidy("output/game-rules-large-print.pdf", margin=6)
    write("game/ruleset.yaml", f"name: Long\nbook:\n  subtitle: {'Subtitle ' * 50}")
    assert (
        "ruleset.yaml:3:13: error: the name, subtitle and author are past the limit"
        in run("check", "game").stderr
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("flags", [[], ["--large-print"]])
def test_a_footnote_stands_under_its_call(paper, flags):
    write("game/ruleset.yaml", "name: Notes")
    write("game/book/1.md", "# One\n\nCall.[^a] After.\n\n[^a]: Choose:\n\n    - sword\n    - bow")
    ok("book", "game", "--paper", paper, "--format", "pdf", *flags)
    (book,) = Path("output").glob("*.pdf")
    assert re.search(r"Call\. ?1 After\..*Choose: • sword • bow", pages_of(book)[-1])


def test_a_book_is_rendered_again_only_when_a_file_of_its_game_has_changed(monkeypatch):
    from sheetgen.documents.book import plan

    rendered, render = [], plan.book_page
    monkeypatch.setattr(plan, "book_page", lambda *given: rendered.append(1) or render(*given))
    write("g/ruleset.yaml", "name: Tides\nfields: {Calling: {}}")
    write("g/characters/ann.yaml", "name: Ann\ncalling: Baker")
    write("g/book/one.md", "# One\n\n[[@ann: Calling]]\n\n![A square](.art/square.png)")
    Path("g/book/.art").mkdir()

    def built(colour):
        Image.new("RGB", (900, 900), colour).save("g/book/.art/square.png")
        rendered.clear()
        ok("book", "g", "--format", "html", "-o", "g/output")
        return Path("g/output/g-rules.html").read_text("utf-8")

    first = built("red")
    assert "Baker" in first
    assert built("red") == first and not rendered
    assert built("blue") != first
    write("g/characters/ann.yaml", "name: Ann\ncalling: Smith")
    assert "Smith" in built("blue")
