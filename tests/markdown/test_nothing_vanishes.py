"""Every line of a chapter or a card prints, once and in its place."""

import re
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from sheetgen.markdown.cards import read_topics
from tests.markdown.support import body, faults, game, words
from tests.support import MM, ok, pages_of, write


def book_pdf(chapter):
    game(chapter)
    ok("book", "game", "-o", "out", "--format", "pdf")
    return next(Path("out").glob("*.pdf"))


def test_a_definition_that_no_link_uses_is_text():
    chapter = """
        # One
        [Reward]: 50gp
        [Captain]: **Halt!**
        [r]: https://example.org
        [Captain]: Again
        [r]: Twice

        > [Guard]: Who?

        A [link][r] and `[Reward]`.
        """
    html = body(game(chapter))
    printed = "[Reward]: 50gp [Captain]: Halt! [Captain]: Again [r]: Twice [Guard]: Who? A link"
    assert printed in words(html) and '<a href="https://example.org">link</a>' in html


@pytest.mark.parametrize(
    "text",
    [
        "::: ruling Ties\nAgain.\n\nReason: An [[index: ambush]].\n:::",
        "::: ruling Ties {appendix}\nAn [[index: ambush]].\n:::",
        "Text.[^a] Again.[^a]\n\n[^a]: An [[index: ambush]].",
    ],
)
def test_a_term_is_indexed_wherever_it_prints(text):
    html = body(game(f"# One\n\n{text}\n"))
    (anchor,) = re.findall(r'<p>ambush&ensp;<a href="#([\w-]+)">[A1]</a></p>', html)
    assert html.count(f'<span id="{anchor}">ambush</span>') == 1


def test_a_footnote_cited_twice_is_one_note():
    chapter = "# One\n\nHot.[^a] Cold.[^b] Again.[^a]\n\n[^a]: Fire.\n[^b]: Ice.\n"
    assert "Hot.1 Cold.2 Again.1 Fire. ↑ Ice. ↑" in words(body(game(chapter)))
    page = pages_of(book_pdf(chapter))[-1].replace(" ", "")
    assert "Hot.1Cold.2Again.1" in page and page.count("Fire.") == 1


def test_notes_and_reasons_print_from_any_depth():
    credits = "By us.[^c]\\n\\n::: ruling Art\\nOurs.\\n\\nReason: Drawn.\\n:::\\n\\n[^c]: Both."
    chapter = """
        # One
        ::: ruling Outer {appendix}
        ::: ruling Inner
        Text.

        **Reason**: Deep.[^a]
        :::
        :::

        [^a]: First.[^b]
        [^b]: Second.
        """
    text = words(body(game(chapter, f'name: Test\nbook: {{credits: "{credits}"}}')))
    assert "Reason Deep. (First. (Second.) )" in text
    assert "By us. (Both.)" in text and "Reason Drawn." in text


def test_notes_that_call_each_other_are_an_error():
    found = faults(game("Text.[^a]\n\n[^a]: One.[^b]\n[^b]: Two.[^a]\n"))
    assert found and all("cannot call a footnote itself" in fault for fault in found)


def test_a_card_prints_the_titles_of_its_boxes_and_every_caption():
    text = '# T\n::: formula Rule\nx\n:::\nA ![](a.png "Caption").\n::: back Later\ny\n:::\n'
    write("game/cards/a.md", text)
    Image.new("RGB", (4, 4)).save("game/cards/a.png")
    (topic,), _ = read_topics(game())
    assert words(topic.formula + " " + topic.html + topic.back) == "Rule x A Caption . Later y"


def test_a_ruling_may_be_marked_after_a_rows_last_bar():
    assert "a b c d†" in words(body(game("| a | b |\n|---|---|\n| c | d | {ruling}\n")))


def test_a_link_leads_to_the_chapter_in_the_folder_that_it_names():
    for name in ("mage", "thief"):
        write(f"game/book/{name}/index.md", f"# {name}")
    assert '<a class="xref" href="#thief">x' in body(game("# One\n[x](thief/index.md)"))


def test_text_before_the_first_chapter_is_headed_by_the_games_name():
    pages = pages_of(book_pdf("Foreword text. " * 500 + "\n\n# One\n"))
    first, second = [page for page in pages if "Foreword" in page][:2]
    assert "CONTENTS" not in (first + second).replace(" ", "") and "TEST" in second.replace(" ", "")


def test_long_numbers_of_a_list_stay_inside_a_cards_margin():
    write("game/cards/a.md", "# Loot\n\n99. Ring\n100. Crown\n\nText\n\n1000. Throne\n")
    game()
    ok("cards", "game", "-o", "out", "--format", "pdf", "--print-shop")
    with pdfplumber.open(next(Path("out").glob("*-cards*.pdf"))) as pdf:
        left = {word["text"]: word["x0"] / MM for word in pdf.pages[0].extract_words()}
    assert min(left["100."], left["1000."]) >= left["Text"] - 0.1


@pytest.mark.parametrize(
    ("typed", "left_to_right"),
    [
        ("Ask **א** ב first.", "Askבאfirst."),
        ("**Ask א** ב *ג* first.", "Askגבאfirst."),
        ("א **ב** ג.", ".גבא"),
        ("א **one** two ב 4dF ג", "ג4dFבonetwoא"),
        ("- א *ב* ג", "גבא•"),
    ],
)
def test_right_to_left_words_keep_their_order(typed, left_to_right):
    with pdfplumber.open(book_pdf(f"# One\n\n{typed}\n")) as pdf:
        letters = pdf.pages[-1].chars
    line = next(letter["bottom"] for letter in letters if letter["text"] == "א")
    row = sorted((c["x0"], c["text"]) for c in letters if abs(c["bottom"] - line) < 5)
    assert "".join(text.strip() for _, text in row) == left_to_right


def test_right_to_left_words_keep_their_order_over_lines():
    typed = [f"{first}{second}" for first in "אבגדהוזח" for second in "טיכלמנסע"]
    run = " ".join(f"**{word}**" if index % 3 else word for index, word in enumerate(typed))
    with pdfplumber.open(book_pdf(f"# One\n\nAsk {run} first.\n")) as pdf:
        letters = [c for c in pdf.pages[-1].chars if "א" <= c["text"] <= "ת"]
    lines = pdfplumber.utils.cluster_objects(letters, "bottom", 4)
    read = [c["text"] for line in lines for c in sorted(line, key=lambda c: -c["x0"])]
    assert len(lines) > 1 and "".join(read) == "".join(typed)


def test_only_a_packs_reference_sheet_links_to_the_index():
    write("game/cards/a.md", "# Card\n\nText")
    game()
    ok("build", "game", "-o", "pack", "--format", "html")
    ok("cards", "game", "-o", "loose", "--format", "html")
    packed, loose = (next(Path(out).rglob("*-reference.html")) for out in ("pack", "loose"))
    assert 'href="index.html"' in packed.read_text(encoding="utf-8")
    assert packed.with_name("index.html").exists()
    assert "index.html" not in loose.read_text(encoding="utf-8")
