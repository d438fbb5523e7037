"""The GM's editor."""

import io
from pathlib import Path

from tests.serve_support import get, serving
from tests.support import ok, text_of, write

INES = Path("harbour/characters/ines.yaml")


def saved(path):
    return path.read_text("utf-8") if path.exists() else ""


def test_from_an_empty_folder_to_a_printed_sheet(window):
    Path("harbour").mkdir()
    with serving("harbour") as server:
        window.open(server.url)
        window.press("FUGU", "radio")
        window.fill("What is it called?", "Harbour Nights")
        window.assert_fits("start")
        window.press("Start the campaign")
        window.press("Make a character")
        window.fill("Name", "Ines\n")
        window.press("Great", "radio", within=window.find("radiogroup", "Fight"))
        window.until(lambda: "Fight: Great" in saved(INES))
        window.press("Undo")
        window.until(lambda: "Fight: Great" not in saved(INES))
        window.fill("Name", "Inês Quill")
        window.until(lambda: "name: Inês Quill" in saved(INES))
        window.press("Fill in the rest")
        window.until(lambda: ": Great" in saved(INES))
        window.shows_picture("#pages img")
        window.assert_fits("character")

        window.press("Log of play", "link")
        window.press("Log an evening…")
        window.fill("Title", "Low tide")
        window.assert_fits("evening")
        window.press("Log the evening")
        window.sees("1. Low tide")

        window.press("Print…")
        window.press("Inês Quill", "checkbox")
        window.assert_fits("print")
        window.press("Make the PDFs")
        window.sees("Ready to print")
        link = window.find("link", "Inês").get_property("href")
        pdf = get(server, link.replace(server.url, "/"))[1]
        assert "Inês Quill" in text_of(io.BytesIO(pdf))
    ok("check", "harbour")


def test_a_chapter_is_edited_beside_its_pages(window):
    write("tiny/ruleset.yaml", "name: Tiny\ndice: 4dF\n")
    chapter = write("tiny/book/1.md", "# Start\n\nFirst words.\n")
    with serving("tiny") as server:
        window.open(f"{server.url}#file=tiny/book/1.md")
        typed = "# Start\n\n" + "Other words, and more of them. " * 4 + "\n\n[[nothing: 1]]"
        window.fill("The text of", typed)
        window.until(lambda: saved(chapter).strip() == typed)
        window.find("button", "Line 5")
        window.assert_fits("chapter")
        window.press("Undo")
        window.until(lambda: saved(chapter).strip() != typed)
        window.press("Redo")
        window.until(lambda: saved(chapter).strip() == typed)
        window.fill("The text of", "# Start\n\nLast words.")
        window.sees("No problems")
        window.shows_picture("#pages img")
