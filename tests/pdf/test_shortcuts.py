"""The ways in which a page is printed sooner must not change a byte of it."""

from dataclasses import replace

import pytest
import weasyprint

from sheetgen.documents.sheet.plan import plan_sheets
from sheetgen.model.html_document import HtmlDocument, Style
from sheetgen.pdf import engine
from sheetgen.pipeline.options import Options
from tests.support import ROOT


def page_of(body, css=""):
    html = f'<html lang="en"><title>Test</title><body>{body}'
    return HtmlDocument(html, (Style(css, "test.css"),), (), (), ("test",))


def without_shortcuts(page, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(engine, "LeanHtml", lambda page, _: weasyprint.HTML(string=page.html))
        return engine.print_page(page).data


@pytest.mark.parametrize(
    ("body", "css"),
    [
        ("<p>Plain</p>", ""),
        ("<UL><LI>One<ul><li>Two</ul></UL>", "ul { text-transform: uppercase }"),
        (
            "<p>Listed</p>",
            "p { display: list-item; list-style: lower-roman; text-transform: uppercase }",
        ),
        ("<p>Text<span>Below</span></p>", "span { FLOAT : footnote }"),
        ('<p>Text<span style="float:footnote">Below</span></p>', ""),
        ("<p>Text<span>Aside</span></p>", "span { position: note(note) }"),
        ("<p hidden>Unseen</p><p>Seen</p>", ""),
        ('<p dir="rtl">To the right</p>', ""),
        ('<a href="https://example.org">Blue</a>', ""),
    ],
)
def test_a_page_keeps_each_default_style_that_it_needs(body, css, monkeypatch):
    page = page_of(body, css)
    assert engine.print_page(page).data == without_shortcuts(page, monkeypatch)


@pytest.mark.parametrize("game", ["fugu", "5e"])
def test_a_sheet_is_the_same_after_other_sheets(game, monkeypatch):
    files = sorted((ROOT / "content" / game / "characters").glob("*.yaml"))[:2]
    plan = plan_sheets(files, Options(format="pdf"))
    first, second = (replace(each.job([]).page, pictures=()) for each in plan.documents)
    engine.print_page(first, one_of_many=True)
    shared = engine.print_page(second, one_of_many=True)
    assert shared.data == without_shortcuts(second, monkeypatch)


def test_a_style_is_shared_only_under_the_same_parents(monkeypatch):
    css = "body { overflow: hidden; height: 1em } .red { color: red } p { width: 3em }"
    pages = [
        page_of('<div class="red"><p id="one">Some words</p></div>', css),
        page_of('<div><p id="two">Some words</p></div>', css),
        page_of('<div style="font-size: 2em"><p>Some words</p></div>', css),
        page_of('<div style="font-size: 3em"><p>Some words</p></div>', css),
    ]
    for page in pages:
        assert engine.print_page(page, one_of_many=True).data == without_shortcuts(
            page, monkeypatch
        )


def test_a_faulty_style_warns_on_every_page():
    page = page_of("<p>Text</p>", "p { width: calc(1em * 1em) }")
    first, second = (engine.print_page(page, one_of_many=True).problems for _ in range(2))
    assert first
    assert second == first
