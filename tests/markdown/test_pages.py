"""Pictures, sidebars, stat blocks, wide tables, covers and trim sizes, by their geometry."""

import itertools
import random
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from tests.markdown.support import body, faults, game, words
from tests.support import MM, assert_tidy, ok, page_sizes, pages_of, run, text_of, write

TEXT = "The road runs on under the trees, and nobody has walked it since the thaw. " * 3 + "\n\n"
SLOTS = " | ".join(["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"])
CLASS_TABLE = (
    f"| Level | Proficiency Bonus | Features | Cantrips Known | {SLOTS} |\n{'|---' * 13}|\n"
    f"| 12th | +2 | Ability Score Improvement, and a feature of the college | 3 {'| 4 ' * 9}|\n"
)


def book(chapter, *flags, rules="name: Test"):
    game(chapter, rules)
    for name, size in {"tall": (1300, 1900), "flat": (1400, 500)}.items():
        Image.new("RGB", size, "teal").save(f"game/{name}.jpg")
    ok("book", "game", "-o", "out", "--format", "pdf", *flags)
    return max(Path("out").glob("*.pdf"), key=lambda path: len(path.name))


def word_on(page, text):
    return next(word for word in page.extract_words() if word["text"] == text)


def random_chapters(seed):
    """Every kind of block, in any order. Each of its words is new."""
    chance, numbers = random.Random(seed), itertools.count()

    def some(least, most):
        return " ".join(f"w{next(numbers)}x" for _ in range(chance.randint(least, most)))

    def picture(*places, shapes=("tall", "flat")):
        name = chance.choice(shapes)
        return f'![]({name}.jpg "{some(1, 5)}"){chance.choice(places)}'

    def table(columns):
        rows = [[some(1, 1) for _ in range(columns)] for _ in range(chance.randint(1, 9))]
        lines = [["h"] * columns, ["---"] * columns, *rows]
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)

    blocks = [
        *[lambda: some(5, 120)] * 4,
        lambda: f"### {some(1, 3)}\n\n{some(5, 60)}",
        lambda: f"- {some(3, 30)}\n- {some(3, 30)}",
        lambda: f"{some(9, 30)}[^{(note := some(1, 1))}]\n\n[^{note}]: {note}",
        lambda: picture("", "{.wide}", "{width=50%}"),
        lambda: picture("{.left}", "{.right}", "{.right width=55%}"),
        lambda: picture("{.full-page}", shapes=["tall"]),
        lambda: f"::: note {some(1, 2)} {{.left}}\n{some(5, 40)}\n:::",
        lambda: f"::: example {{.right}}\n{some(30, 300)}\n:::",
        lambda: f"::: note {{.wide}}\n{some(30, 200)}\n:::",
        lambda: table(chance.choice([2, 4])),
        lambda: f"::: {{.wide}}\n{table(3)}\n:::",
    ]
    chapters = (
        ["# Chapter", picture("{.opener}", ""), *(chance.choice(blocks)() for _ in range(16))]
        for _ in range(2)
    )
    return "\n\n".join(itertools.chain(*chapters))


def assert_whole_and_apart(text, path):
    typed = re.findall(r"w\d+x", re.sub(r"\[\^\w+\]", "", text))
    assert Counter(re.findall(r"w\d+x", text_of(path))) == Counter(typed)
    assert_tidy(path, margin=6.35)
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages[1:]:
            # A plate lies under its caption, and an opener reaches past where it is cropped.
            pictures = [one for one in page.images if one["top"] > 10 * MM]
            for picture, letter in itertools.product(pictures, page.chars):
                across = picture["x0"] < letter["x1"] - 1 and letter["x0"] + 1 < picture["x1"]
                down = (
                    picture["top"] < letter["bottom"] - 2 and letter["top"] + 2 < picture["bottom"]
                )
                assert not (across and down), (page.page_number, letter["text"])
            assert all(one["bottom"] < page.height - 12 * MM for one in pictures)


@pytest.mark.parametrize(
    ("seed", "flags"),
    [(1, []), (3, ["--size", "full"]), (4, ["--large-print"])],
)
def test_no_word_is_lost_or_overlaps_among_floats_spans_and_plates(seed, flags):
    text = random_chapters(seed)
    assert_whole_and_apart(text, book(text, *flags))


def test_text_flows_round_a_picture_and_a_sidebar():
    chapter = f"# One\n\n![](tall.jpg){{.left width=30%}} First {TEXT * 3}"
    chapter += f"::: note Advice {{.right}}\nSay it.\n:::\n\nSecond {TEXT}"
    with pdfplumber.open(book(chapter)) as pdf:
        page = pdf.pages[-1]
        (picture,), first = page.images, word_on(page, "First")
        assert picture["width"] / MM == pytest.approx(0.3 * 117, abs=0.5)
        assert picture["x1"] < first["x0"] and abs(picture["top"] - first["top"]) < 10
        advice, second = word_on(page, "Advice"), word_on(page, "Second")
        assert advice["x0"] > page.width / 2 and abs(advice["top"] - second["top"]) < 15


@pytest.mark.parametrize("after", [TEXT * 14, ""], ids=["text moves up", "picture shrinks"])
def test_a_picture_leaves_no_gap_before_it(after):
    with pdfplumber.open(book(f"# One\n\n{TEXT * 3}![](tall.jpg)\n\n{after}")) as pdf:
        page = pdf.pages[2].crop((0, 0, 147 * MM, 194 * MM))
        assert max(part["bottom"] for part in page.chars + page.images) > 175 * MM
        assert sum(len(page.images) for page in pdf.pages) == 1


def test_a_side_picture_whose_text_has_moved_up_stands_in_the_middle():
    chapter = f"# One\n\n{TEXT * 7}![](tall.jpg){{.left}}\n\nShort.\n\n## Two\n\n| A |\n|--|\n"
    with pdfplumber.open(book(chapter + "| row |\n" * 12 + f"\n## Three\n\n{TEXT}")) as pdf:
        (page,) = [page for page in pdf.pages if page.images]
        assert "Short." not in page.extract_text()
        middle = (page.images[0]["x0"] + page.images[0]["x1"]) / 2
        assert middle == pytest.approx(page.width / 2, abs=5 * MM)


def test_openers_and_plates_reach_the_bleed_and_the_page_count_is_even():
    chapter = f"![](flat.jpg){{.opener}}\n\n# One\n\n{TEXT}![](tall.jpg){{.full-page}}\n\nAfter."
    for more, count in (("", 4), ("\n\n# Two", 6)):
        with pdfplumber.open(book(chapter + more, "--print-shop", "--size", "6x9in")) as pdf:
            assert len(pdf.pages) == count and "After." in pdf.pages[2].extract_text()
            for page in pdf.pages[2:4]:
                (picture,), (left, top, right, _) = page.images, page.bbox
                assert right - left == pytest.approx(6.25 * 72, abs=0.1)
                assert picture["x0"] < left + 0.1 and picture["x1"] > right - 0.1
                assert picture["top"] < top + 0.1


def test_too_few_pixels_and_a_mistyped_place_are_warnings():
    game("# One\n\n![](a.png){width=20mm}\n\n![](b.png){.wide}\n\n![](a.png){.rigth width=9mm}")
    Image.new("RGB", (90, 60)).save("game/a.png")
    Image.new("RGB", (300, 60)).save("game/b.png")
    blurred, mistyped = run("book", "game", "--format", "pdf").stderr.splitlines()
    assert re.search(r"1\.md:5:1: warning: .* 300 pixels wide and prints 117 mm .* 690", blurred)
    assert re.search(r"1\.md:7:\d+: warning: .*did you mean \.right", mistyped)


@pytest.mark.parametrize("size", ["half", "full"])
def test_a_class_table_stays_whole_and_its_prose_gets_the_room(size):
    with pdfplumber.open(book(f"# One\n\n{TEXT}### Bard\n\n{CLASS_TABLE}", "--size", size)) as pdf:
        page = pdf.pages[-1]
        assert page.extract_text().count("12th") == 1
        assert word_on(page, "9th")["x0"] > 0.8 * page.width
        assert word_on(page, "Bonus")["top"] > page.search("Profi")[0]["top"]
        assert word_on(page, "Bard")["x0"] == pytest.approx(word_on(page, "Level")["x0"], abs=1)


def test_no_chapter_ends_on_a_stray_line():
    # With and without margins to close up, and of every length round a full page.
    chapters = [
        "# One\n\n" + between.join(["Line."] * count)
        for between, counts in (("\n\n", range(24, 29)), ("<br>", range(32, 38)))
        for count in counts
    ]
    lines = [page.count("Line.") for page in pages_of(book("\n\n".join(chapters)))[2:]]
    assert min(lines) > 5 and sum(lines) == "".join(chapters).count("Line.")
    assert len(chapters) < len(lines) < 2 * len(chapters)


def test_css_that_counts_pages_still_works():
    write("game/templates/custom.css", "h1::after { content: ' of ' counter(pages); }")
    pages = pages_of(book(f"# One\n\n![](tall.jpg){{.full-page}}\n\n{TEXT}"))
    assert len(pages) == 4 and "One of 4" in pages[2]


def test_a_cover_of_art_alone_and_a_back_cover_are_outside_the_folded_copy():
    rules = "name: Test\ntheme: {cover: tall.jpg}\nbook: {cover titles: no, blurb: Buy **it**.}"
    folded = book("# One\n\n# Two\n\n# Three", "--booklet", rules=rules)
    pages = pages_of("out/game-rules.pdf")
    assert len(pages) == 6 and not pages[0] and "Buy it." in pages[-1]
    assert "Buy it." in pages_of(folded)[0]


def test_trim_sizes():
    rules = "name: Test\nbook: {size: 17 × 24 cm}"
    assert set(page_sizes(book("# One", rules=rules))) == {(170, 240)}
    for size, message in (("big", "like “6 x 9 in”, not “big”"), ("2x3in", "past the limits")):
        write("game/ruleset.yaml", f"name: Test\nbook:\n  size: {size}")
        assert re.search(f"ruleset.yaml:3:.*{message}", run("check", "game").stderr)
        assert message in run("book", "fugu", "--size", size).stderr


def test_without_section_numbers_nothing_cites_one():
    game(rules="extends: fugu\nname: Test\nbook: {section numbers: no}")
    ok("build", "game", "-o", "out", "--format", "html")
    pages = [
        path.read_text("utf-8").partition("</style>")[2] for path in Path("out").rglob("*.html")
    ]
    assert len(pages) > 3 and not re.search("§|section-number", "".join(pages))


MONSTERS = """
    name: Test
    traits: {Abilities: {options: [STR, DEX], style: tiles, default: 10}}
    kinds:
      Monster:
        npc: yes
        public: yes
        uses: [Abilities]
        tracks: {HP: {boxes: 3}}
        fields: {Habit: text}
        lists: {Ways: {}}
        sheet: {subtitle: Habit}
    """


def test_stat_blocks_of_any_kind_share_a_row():
    for name in ("Hound", "Widow", "Crow"):
        monster = f"kind: Monster\nname: {name}\nhabit: Waits\nways: [Wants: blood.]\nsecret: Tame"
        write(f"game/characters/{name}.yaml", monster)
    chapter = "# One\n\n```stats @hound\n```\n\n```stats @widow, @crow\n```"
    printed = words(body(game(chapter, MONSTERS)))
    assert "Hound Waits HP STR DEX 3 10 10 Wants blood." in printed and "Tame" not in printed
    with pdfplumber.open(book(chapter, rules=MONSTERS)) as pdf:
        hound, widow, crow = (word_on(pdf.pages[-1], name) for name in ("Hound", "Widow", "Crow"))
    assert hound["top"] == widow["top"] < crow["top"] and hound["x0"] == crow["x0"] < widow["x0"]
    (fault,) = faults(game("# One\n\n```stats @hund\n```", MONSTERS))
    assert fault.startswith("3: error") and "hound" in fault


@pytest.mark.pango
def test_a_long_book_says_how_far_it_has_come():
    game("# One\n\n" * 101)
    # A worker says it, which only a real process's stderr shows.
    command = [sys.executable, "-m", "sheetgen", "book", "game", "--format", "pdf"]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert re.fullmatch(r"Laid out 100 pages.\nWriting 10\d pages.\n", said)


def test_the_gms_plate_prints_in_that_edition_alone_and_a_handout_has_plates_too():
    text = f"# One\n\n::: gm\n![](tall.jpg){{.full-page}}\n\nLair.\n:::\n\n{TEXT}"
    book(text)
    for source, name in (("game", "game-rules"), ("game/book/1.md", "1")):
        for flags, suffix, count in (([], "", 0), (["--gm"], "-gm", 1)):
            ok("book", source, "-o", "out", "--format", "pdf", *flags)
            with pdfplumber.open(f"out/{name}{suffix}.pdf") as pdf:
                assert len(pdf.pages[-1].images) == count


def test_a_frontispiece_needs_no_empty_page_and_an_opener_stays_with_its_title():
    chapter = "![](tall.jpg){.full-page}\n\n# One\n\n![](tall.jpg){.opener}\n\n![](tall.jpg)"
    with pdfplumber.open(book(chapter)) as pdf:
        assert len(pdf.pages[2].images) == 1 and not pdf.pages[2].chars
        assert pdf.pages[3].images and "One" in pdf.pages[3].extract_text()
