import re
from pathlib import Path

import pdfplumber
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from sheetgen import api
from sheetgen.documents.cards.plan import add_to_pack
from sheetgen.documents.pack import Pack
from sheetgen.model.html_document import PAPERS
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Plan
from tests.card_support import INDEX, LARGE, POKER, cut_up, fronts_and_backs
from tests.support import MM, assert_tidy, ok, page_sizes, pages_of, run, squeezed, text_of, write

DECK, REFERENCE = "output/g-cards.pdf", "output/g-reference.pdf"


def game(*cards, rules="name: Tiny"):
    for old in Path("g/cards").glob("*.md"):
        old.unlink()
    write("g/ruleset.yaml", rules)
    for number, text in enumerate(cards, 1):
        write(f"g/cards/{number:02}.md", text)


def words(count, stem="w"):
    return " ".join(f"{stem}{number}x" for number in range(count))


def test_a_card_of_250_words_continues_in_the_same_type():
    game(f"# Long\n\n{words(250)}", "# Short\n\nBrief.")
    ok("cards", "g")
    first, second, short = cut_up(DECK)
    assert (
        first.has("Tiny · 1 of 2")
        and first.has("Continues on the next card")
        and not first.has("Continued")
    )
    assert second.has("Continued · Long") and not second.has("Continues")
    assert short.has("2 of 2") and not short.has("Continue")
    assert re.findall(r"w\d+x", first.text + second.text) == words(250).split()
    sizes = {
        round(c["size"], 1)
        for card in (first, second, short)
        for c in card.letters
        if c["text"] in "wB"
    }
    assert sizes == {8.5}


@pytest.mark.parametrize(
    ("paper", "flags", "size"),
    [
        ("a4", [], POKER),
        ("letter", [], POKER),
        ("letter", ["--size", "index"], INDEX),
        ("a4", ["--large-print"], LARGE),
    ],
)
def test_each_of_ten_backs_lies_behind_its_own_front(paper, flags, size):
    game(
        *(f"# Card{n}!\n\nFront." + f"\n\n::: back\nOwn{n}!\n:::" * (n % 3 > 0) for n in range(10))
    )
    result = ok("cards", "g", "--paper", paper, "--format", "pdf", *flags)
    assert f"flipping on the {'short' if size == LARGE else 'long'} edge" in result.stdout
    (deck,) = Path("output").glob("g-cards*.pdf")
    pairs = fronts_and_backs(deck, PAPERS[paper][size == LARGE], size)
    assert len(pairs) == 10
    for n, (front, back) in enumerate(pairs):
        assert front.has(f"Card{n}! Front.") and back.has(f"Card{n}!")
        assert back.has(f"Own{n}!") if n % 3 else back.has("Tiny") and not back.has("Own")


def test_backs_stay_behind_their_fronts_when_either_continues():
    game(
        f"# One\n\n{words(250)}\n\n::: back\nFirst back\n:::",
        f"# Two\n\nShort\n\n::: back\n{words(420, 'b')}\n:::",
        "# Three\n\n::: back\nLast back\n:::",
    )
    ok("cards", "g", "--format", "pdf")
    one, more, two, rest, three = fronts_and_backs(DECK, 210)
    assert one[1].has("First back") and more[0].has("Continued · One") and more[1].has("Tiny One")
    assert two[0].has("Short") and rest[0].has("Continued · Two")
    assert (
        re.findall(r"b\d+x", two[1].text + rest[0].text + rest[1].text) == words(420, "b").split()
    )
    assert three[0].has("Three") and three[1].has("Last back")


def test_backs_follow_the_flag_then_the_ruleset():
    game("# One\n\nText", rules="name: Tiny\ncards: {size: index, backs: yes}")
    ok("cards", "g", "--format", "pdf")
    assert len(fronts_and_backs(DECK, 210, INDEX)) == 1
    game("# One\n\nText\n\n::: back\nBehind\n:::")
    assert "own backs are left out" in ok("cards", "g", "--no-backs").stdout
    assert (
        len(pages_of(DECK)) == 1
        and "Behind" not in text_of(DECK)
        and "Behind" in text_of(REFERENCE)
    )


@pytest.mark.parametrize("paper", PAPERS)
def test_cut_marks_frame_nine_cards_where_a_printer_can_reach(paper):
    game(*["# Card"] * 9)
    ok("cards", "g", "--paper", paper, "--format", "pdf")
    assert page_sizes(DECK) == [PAPERS[paper]]
    width, height = PAPERS[paper]
    with pdfplumber.open(DECK) as pdf:
        lines = [
            [line[key] / MM for key in ("x0", "top", "x1", "bottom")] for line in pdf.pages[0].lines
        ]
    assert all(min(x0, top, width - x1, height - bottom) > 6.34 for x0, top, x1, bottom in lines)
    marks = [(x0, top, x1, bottom) for x0, top, x1, bottom in lines if x1 - x0 + bottom - top < 5]
    upright = sorted(x0 for x0, _, x1, _ in marks if x0 == x1)
    level = sorted(top for _, top, _, bottom in marks if top == bottom)
    steps = sorted([-1.5, -0.5, 0.5, 1.5] * 2)
    assert upright == pytest.approx([width / 2 + step * 63.5 for step in steps], abs=0.01)
    assert level == pytest.approx([height / 2 + step * 88.9 for step in steps], abs=0.01)


def test_a_print_shop_gets_single_cards_with_bleed():
    game("# One\n\nText\n\n::: back\nBehind\n:::", "# Two")
    write("g/templates/custom.css", "@page { background: #f00 }")
    ok("cards", "g", "--print-shop", "--format", "pdf")
    texts = pages_of(DECK)
    assert ["Text" in texts[0], "Behind" in texts[1], "2 OF 2" in texts[2], texts[3]] == [
        True,
        True,
        True,
        "Tiny Two",
    ]
    for page in PdfReader(DECK).pages:
        assert [n / MM for n in page.mediabox] == pytest.approx([0, 0, 69.85, 95.25], abs=0.01)
        assert [n / MM for n in page.trimbox] == pytest.approx(
            [3.175, 3.175, 66.675, 92.075], abs=0.01
        )
    with pdfplumber.open(DECK) as pdf:
        assert pdf.pages[0].to_image(72).original.getpixel((1, 1)) == (255, 0, 0)
    assert_tidy(DECK, margin=3.175 + 3.2)


def test_the_deck_has_a_title_a_language_and_the_same_bytes_each_time():
    game("# Um\n\nTexto", rules="name: Pequeno\nlanguage: pt\nwords: {cards: Cartas}")
    ok("cards", "g", "--backs")
    ok("cards", "g", "--backs", "-o", "again")
    assert Path(DECK).read_bytes() == Path("again/g-cards.pdf").read_bytes()
    reader = PdfReader(DECK, strict=True)
    assert (reader.metadata.title, reader.root_object["/Lang"]) == ("Cartas · Pequeno", "pt")
    assert "/StructTreeRoot" in PdfReader(REFERENCE).root_object


def test_gm_text_is_only_in_the_gm_edition():
    game("# Open\n\nKnown. <!-- the cook -->\n\n::: gm\nThe butler\n:::")
    write("g/cards/02-villain.gm.md", "# Villain\n\nThe maid")
    ok("cards", "g", "--backs")
    ok("cards", "g", "--gm")
    for kind in ("cards", "reference"):
        players = text_of(f"output/g-{kind}.pdf") + Path(f"output/g-{kind}.html").read_text("utf-8")
        assert "Known" in players and not re.search(
            "butler|maid|villain|cook|of 2", players, re.IGNORECASE
        )
        gm = text_of(f"output/g-{kind}-gm.pdf")
        assert "butler" in gm and "maid" in gm and "cook" not in gm


def test_a_pack_gets_only_the_decks_that_there_are():
    def outputs(gm=False):
        plan = Plan(Options(format="pdf"))
        add_to_pack(Pack(plan, plan.games.named("g"), "g/x/", gm))
        return [document.output for document in plan.documents]

    game()
    assert outputs() == []
    game("# Open")
    assert (outputs(), outputs(gm=True)) == (["g/x/g-cards.pdf", "g/x/g-reference.pdf"], [])
    game("::: gm\n# Hidden\n:::")
    assert (outputs(), outputs(gm=True)) == ([], ["g/x/g-cards-gm.pdf", "g/x/g-reference-gm.pdf"])


def test_problems_come_together_with_file_and_line():
    cards = ("# One\n\n[[Nothing]]", "# Two\n\n::: gm\n![map](map.png)\n:::")
    game(*cards, rules="name: Tiny\nvalues: {Reach: 2}")
    found = api.check("g").problems
    places = {(Path(problem.place.file).name, problem.place.line) for problem in found}
    assert places == {("01.md", 3), ("02.md", 4)}
    result = run("cards", "g")
    assert result.exit_code == 1 and result.stderr.count("01.md:3:1: error") == 1
    assert not list(Path("output").glob("g-*"))


@pytest.mark.parametrize("argument", ["g", "g/ruleset.yaml", "g/cards", "g/cards/01.md"])
def test_any_part_of_a_game_means_its_topics(argument):
    game("# One")
    ok("cards", argument, "g", "--format", "html")
    assert sorted(path.name for path in Path("output").glob("*.html")) == [
        "g-cards.html",
        "g-reference.html",
    ]


@pytest.mark.parametrize(
    ("argument", "message"),
    [("g", "Tiny has no cards"), ("fugo", "did you mean fugu?"), ("loose.md", "put it in cards/")],
)
def test_nothing_to_print_is_an_error(argument, message):
    game()
    write("loose.md", "# Loose")
    result = run("cards", argument)
    assert result.exit_code == 1 and message in result.stderr


def test_a_tall_picture_a_logo_and_a_notice_stay_on_the_cards():
    game(
        "# Map\n\n![map](map.png)",
        rules="name: Tiny\nnotice: Used <by> leave\ntheme: {logo: cards/map.png}",
    )
    Image.new("RGB", (300, 2000), "blue").save("g/cards/map.png")
    ok("cards", "g", "--print-shop", "--backs")
    with pdfplumber.open(DECK) as pdf:
        assert [len(page.images) for page in pdf.pages] == [1, 1, 0, 1]
        assert all(image["bottom"] / MM < 88.9 for page in pdf.pages for image in page.images)
    assert "Used <by> leave" in pages_of(DECK)[2] and "Used <by> leave" in text_of(REFERENCE)


def test_a_topic_longer_than_a_page_flows_on_in_the_reference():
    game("# Short\n\nText", f"# Long\n\n{words(1800)}", "# Last\n\nEnd")
    ok("cards", "g", "--format", "pdf")
    assert re.findall(r"w\d+x", text_of(REFERENCE)) == words(1800).split()
    assert "w0x" in pages_of(REFERENCE)[0]
    assert_tidy(REFERENCE)


# Only typed words have these letters, so all of them can be counted.
_word = st.builds(
    str.__mul__, st.text("жЖщЩ", min_size=1, max_size=6), st.sampled_from([1, 1, 1, 3, 15])
)
_line = st.lists(_word, min_size=1, max_size=8).map(" ".join)
_block = st.one_of(
    _line,
    _line.map("## {}".format),
    _line.map("- {0}\n  1. {0}".format),
    _line.map("> `{}`".format),
    _line.map("::: note\n{}\n:::".format),
    _line.map("::: formula\n{}\n:::".format),
    st.lists(_word, min_size=2, max_size=5).map(
        lambda r: "\n".join(map("|".join, (r, ["-"] * len(r), r[::-1])))
    ),
)
_card = st.tuples(_line, st.lists(_block, max_size=5))


@pytest.mark.parametrize("paper", PAPERS)
@settings(max_examples=5, phases=[Phase.generate])
@given(cards=st.lists(_card, min_size=1, max_size=3), size=st.sampled_from(["poker", "index"]))
def test_every_typed_word_is_inside_a_safe_area_and_on_no_other(paper, cards, size):
    texts = ["\n\n".join([f"# {title}", *blocks]) for title, blocks in cards]
    game(*texts)
    ok("cards", "g", "--paper", paper, "--size", size, "--format", "pdf")
    typed = sorted(re.findall("[жЖщЩ]", "".join(texts)))
    # The head of a continued card repeats the title, in the smallest type.
    cuts = cut_up(DECK, POKER if size == "poker" else INDEX)
    heads = [{id(c) for c in cut.letters if c["top"] / MM < cut.top + 8} for cut in cuts]
    printed = "".join(
        c["text"]
        for cut, head in zip(cuts, heads, strict=True)
        for c in cut.letters
        if id(c) not in head
    )
    repeats = len(re.findall("[жЖщЩ]", printed)) - len(typed)
    assert repeats == 0 or (repeats > 0 and any("\n-|-" in text for text in texts))
    assert_tidy(DECK, margin=6.35)
    assert len(re.findall("[жЖщЩ]", squeezed(text_of(REFERENCE)))) >= len(typed)
    assert_tidy(REFERENCE)


def test_a_table_keeps_its_header_on_the_next_card_or_at_least_once():
    rows = "".join(f"\nrow{n}|{n}" for n in range(30))
    game(
        f"# Many\n\nHeader|Count\n-|-{rows}",
        f"# Tall\n\n{words(60, 'h')}|B|C\n-|-|-\n{words(90, 'c')}|y|z",
    )
    ok("cards", "g", "--format", "pdf")
    first, second, *tall = cut_up(DECK)
    assert first.has("Header Count row0") and second.has("Header Count") and second.has("row29")
    assert (
        re.findall(r"[hc]\d+x", "".join(card.text for card in tall))
        == f"{words(60, 'h')} {words(90, 'c')}".split()
    )


def test_a_few_topics_are_spread_over_the_columns():
    game(*(f"# Topic{n}\n\n{words(20)}" for n in range(6)))
    ok("cards", "g", "--format", "pdf")
    with pdfplumber.open(REFERENCE) as pdf:
        titles = [word for word in pdf.pages[0].extract_words() if word["text"].startswith("Topic")]
    assert sorted((word["text"], int(word["x0"] / MM // 65)) for word in titles) == [
        (f"Topic{n}", n // 2) for n in range(6)
    ]
