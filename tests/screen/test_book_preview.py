"""The preview of a book: changed chapters come first, and it settles as the printed book."""

from pathlib import Path

import pytest
from PIL import Image

from sheetgen.documents.book.plan import plan_book
from sheetgen.pdf.pdfium import page_jpeg
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.stamp import split_stamp
from sheetgen.serve.drafts import BookDraft
from sheetgen.serve.plans import one_book_job, plan_preview
from sheetgen.serve.shown_pages import measure_file
from tests.browser_support import PHONE, assert_accessible, expect
from tests.serve_support import eventually, get, save, serving, states
from tests.support import ok, write

BOOK = "saga/players/saga-rules.pdf"
RULES = "name: Saga\nvalues: {Luck: 3}\n"
NEW_PAGE = '\n\nText.\n\n<div style="page-break-after: always"></div>\n\nMore of [[Luck]].'


def chapter(title, text="Words."):
    note = f"[^{title}]"
    return f"# {title}\n\n{text} See [[see: Last]].{note}\n\n{note}: On [[Luck]].\n\n"


def book_job(**options):
    return plan_book("saga", Options(format="pdf", **options)).documents[0].job([])


def drawn(parts):
    pages = [page for part in parts for page in part.pages]
    return [page_jpeg(page.pdf, page.measured.position, 300) for page in pages]


def redraft(shown, in_view=None, **options):
    """The parts after a save, and the names of those that were laid out."""
    draft, names = BookDraft(book_job(**options), shown), []
    while part := draft.next_part(in_view or [each.name for each in draft.parts]):
        draft.take(part, part.job.run())
        names.append(draft.parts[part.position].name)
    return draft.parts, names


def whole(**options):
    job = book_job(**options)
    return measure_file(job, job.run()).parts


@pytest.mark.parametrize("options", [{}, {"size": "full", "gm": True, "print_shop": True}])
def test_parts_laid_out_alone_look_as_in_the_whole_book(options):
    write("saga/ruleset.yaml", RULES)
    write("saga/templates/custom.css", ".chapter { break-before: right; }")
    write("saga/book/all.md", chapter("First") + chapter("Gone") + chapter("Last"))
    before = whole(**options)
    Image.new("RGB", (1400, 2000), "teal").save("saga/book/sea.png")
    grown = f"![The sea](sea.png){{.full-page}}\n\n::: gm\nHush.\n:::{NEW_PAGE}"
    text = chapter("Added") + chapter("First", grown) + chapter("Last")
    write("saga/book/all.md", text)
    assert drawn(redraft(before, **options)[0]) == drawn(whole(**options))


def test_only_what_has_changed_or_has_moved_in_view_is_laid_out():
    write("saga/ruleset.yaml", RULES)
    for number, title in enumerate(["First", "Second", "Last"]):
        write(f"saga/book/{number}.md", chapter(title))
    parts = whole()
    assert redraft(parts)[1] == []
    write("saga/book/1.md", chapter("Second", "Other words."))
    parts, names = redraft(parts)
    assert names == ["second"]
    write("saga/book/0.md", chapter("First", NEW_PAGE))
    parts, names = redraft(parts, in_view=["last"])
    assert names == ["first", "last"]
    write("saga/ruleset.yaml", RULES + "theme: {accent: '#004488'}")
    assert redraft(parts, in_view=["second"])[1] == ["second"]


@pytest.mark.parametrize("gm", [False, True])
def test_a_draft_starts_from_the_job_of_the_whole_plan(gm):
    write("saga/ruleset.yaml", RULES)
    write("saga/book/all.md", chapter("Last") + "::: gm\nHush.\n:::")
    plan, campaigns = plan_preview(Path("saga"), Options(format="pdf"))
    books = (each for each in plan.documents if each.label.kind == "rules")
    (book,) = (each for each in books if each.label.gm == gm)
    job = one_book_job(book.label, plan.options, campaigns)
    assert job == book.job([]) and ("Hush" in job.page.html) == gm


def test_the_reader_stays_in_place_and_the_preview_settles_as_the_printed_book(tab):
    write("saga/ruleset.yaml", RULES)
    for number, title in enumerate(["First", "Second", "Third", "Fourth", "Last"]):
        write(f"saga/book/{number}.md", chapter(title))
    with serving("saga") as server:
        page = tab()
        page.goto(f"{server.url}#file=saga/book/2.md")
        number = page.get_by_role("textbox", name="Page")

        def expect_to_read(at):
            expect(number).to_have_value(str(at))
            image = page.get_by_alt_text(f"Rules booklet, page {at}", exact=True)
            expect(image).to_be_in_viewport(ratio=0.9)
            eventually(lambda: image.evaluate("image => image.naturalWidth"))

        expect_to_read(5)
        assert page.locator("#pages img").first.get_attribute("src") is None
        news = (state["documents"][BOOK] for state in states(server))
        first = next(book for book in news if not book["waiting"])
        page.get_by_label("The text of").fill(chapter("Renamed", "Typed here."))
        draft = next(book for book in news if book["pages"][4]["part"] == "renamed")
        assert draft["digest"] == first["digest"] and draft["pages"][5] == first["pages"][5]
        expect_to_read(5)

        save("saga/book/0.md", chapter("First", NEW_PAGE))
        expect_to_read(6)
        Path("saga/book/1.md").unlink()
        expect_to_read(5)
        save("saga/ruleset.yaml", RULES + "theme: {accent: '#004488'}")
        save("saga/book/1a.md", chapter("Added", NEW_PAGE))
        expect_to_read(7)

        ok("book", "saga", "--format", "pdf")
        printed, _ = split_stamp(Path("output/saga-rules.pdf").read_bytes())
        eventually(lambda: get(server, f"/pdf/{BOOK}")[1] == printed)
        expect(page.locator("#status")).to_have_text("Up to date")
        expect(page.locator("#pages img")).to_have_count(10)
        for index in range(10):
            shown = get(server, f"/page/{BOOK}?page={index + 1}&width=300")[1]
            assert shown == page_jpeg(printed, index, 300)
        expect_to_read(7)


def test_a_chapter_or_page_is_reached_by_keyboard_and_on_a_phone(tab):
    write("saga/ruleset.yaml", RULES)
    write("saga/book/all.md", "".join(chapter(f"Part{n}") for n in range(5)) + chapter("Last"))
    with serving("saga") as server:
        page = tab(PHONE)
        page.goto(f"{server.url}#{BOOK}")
        chapters = page.get_by_label("Go to a chapter", exact=True)
        number = page.get_by_role("textbox", name="Page")

        def expect_page(at, title):
            image = page.get_by_alt_text(f"Rules booklet, page {at}", exact=True)
            expect(image).to_be_in_viewport(ratio=0.9)
            eventually(lambda: image.evaluate("image => image.naturalWidth"))
            expect(number).to_have_value(str(at))
            expect(chapters.locator(":checked")).to_have_text(title)

        chapters.select_option(label="4 Part3")
        expect_page(6, "4 Part3")
        chapters.press("ArrowUp")
        expect_page(5, "3 Part2")
        page.keyboard.press("Tab")
        page.keyboard.type("999\n")
        expect_page(9, "Index")
        number.fill("2")
        page.get_by_role("button", name="Go").tap()
        expect_page(2, "Contents")
        assert_accessible(page)
