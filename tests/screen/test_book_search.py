"""The HTML booklet's search and links, in a browser that has no network."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser_support import PHONE
from tests.support import ok, write

NARROW = {**PHONE, "viewport": {"width": 320, "height": 568}}
FILLER = "The road goes on, and so do those who walk it.\n\n" * 30
CHAPTER = f"""# Travel

A lantern is of use here.[^1] See [the rules of light](#lanterns).

{FILLER}
## Lanterns

They burn for an hour.

{FILLER}
## Inns

The **Café** Müller’s cellar is dry. Type `<img src=x onerror=boom()>` to enter.

| Dish | Price |
|---|---|
| Eel pie | 3 |

::: gm
The innkeeper is a basilisk.
:::

[^1]: Or a torch.
"""


@pytest.fixture
def book(tab):
    def opened(*flags, chapter=CHAPTER, **device):
        write("game/ruleset.yaml", "name: Game\ndice: d6")
        write("game/book/1.md", chapter)
        write("game/book/2.gm.md", "# Plots\n\nA basilisk rules the town.")
        ok("book", "game", "--format", "html", *flags)
        page = tab(device) if device else tab()
        page.goto(next(Path("output").glob("*.html")).resolve().as_uri())
        return page

    return opened


def titles_for(page, query):
    page.get_by_role("searchbox").fill(query)
    return [title.split()[-1] for title in page.locator(".search li b").all_inner_texts()]


def test_by_keyboard_alone(book):
    page = book()
    page.keyboard.press("/")
    page.keyboard.type("lantern")
    expect(page.get_by_role("status")).to_have_text("Sections found: 2")
    assert titles_for(page, "lantern") == ["Lanterns", "Travel"]
    for key in ("ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#lanterns")).to_be_focused()
    assert page.url.endswith("#lanterns")
    page.keyboard.press("/")
    page.keyboard.type("eel pie 3\n")
    expect(page.locator("tr.found")).to_be_in_viewport()
    page.get_by_role("button", name="Search").press("Enter")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Search")).to_be_focused()


def test_words_are_found_as_people_type_them(book):
    page = book()
    page.keyboard.press("/")
    assert titles_for(page, "MULLER'S cafe") == ["Inns"]
    assert page.locator(".search mark").all_inner_texts() == ["Café", "Müller’s"]
    assert titles_for(page, '"cellar is dry"') == titles_for(page, "dry eel") == ["Inns"]
    assert titles_for(page, '"dry cellar"') == titles_for(page, "(.*[") == []
    assert titles_for(page, "<img") == ["Inns"] and page.locator(".search img").count() == 0


def test_the_players_edition_has_none_of_the_gms_text(book):
    page = book()
    page.keyboard.press("/")
    assert titles_for(page, "basilisk") == [] and "basilisk" not in page.content()
    expect(page.get_by_role("status")).to_have_text("Nothing found")


def test_the_gms_edition_finds_it(book):
    page = book("--gm")
    page.keyboard.press("/")
    assert len(titles_for(page, "basilisk")) == 2


def test_many_results_are_counted(book):
    page = book(chapter="# All\n\n" + "".join(f"## Room {n}\n\nDust.\n\n" for n in range(60)))
    page.keyboard.press("/")
    assert len(titles_for(page, "dust")) == 50
    expect(page.get_by_role("status")).to_have_text("The best 50 of 60 sections")


def small_ones(page, selector, width, height):
    script = """(all, [width, height]) => all.length ? all.filter(one => {
        const box = one.getBoundingClientRect();
        return box.width < width - .1 || box.height < height - .1 || box.right > innerWidth;
    }).map(one => one.outerHTML) : ["there are none"]"""
    return page.locator(selector).evaluate_all(script, [width, height])


def test_a_thumb_can_hit_everything_at_320_pixels(book, tab):
    page = book(**NARROW)
    assert small_ones(page, "main .prose a[href]", 24, 30) == []
    ok("book", "cairn", "--format", "html")
    page.goto(Path("output/cairn-rules.html").resolve().as_uri())
    alone = ".contents a, .index a, .to-contents, .to-search, .own-dice"
    assert small_ones(page, alone, 44, 44) == []
    page.get_by_role("button", name="Search").tap()
    assert titles_for(page, "armor")[0] == "Wounds"
    assert titles_for(page, "drowned bell")[0] == "Relics"
    assert small_ones(page, ".search :is(a, input, button)", 44, 44) == []
    page.locator(".search a").first.tap()
    expect(page.locator(".found")).to_be_in_viewport(ratio=0.9)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
