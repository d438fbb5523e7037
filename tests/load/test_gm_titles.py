"""The GM's other titles mark a heading, and are ordinary words anywhere else."""

from pathlib import Path

import pytest

from sheetgen.load.marks import Secrecy, is_secret_column, mark_in_name, mark_in_text
from tests.support import ok, problems, run, write

TITLES = ["Keeper", "Referee", "Judge", "Warden", "Narrator", "Storyteller", "MC"]


@pytest.mark.parametrize("title", TITLES)
def test_a_title_counts_in_a_heading(title):
    for form in ("{} notes", "{} only", "{}'s secrets", "{}’s Notes", "Fate ({} only)"):
        assert is_secret_column(form.format(title), has_words=False), form
    for form in ("## {} only", "**{} notes:** He lies.", "{}'s secrets: He lies."):
        assert mark_in_text(form.format(title)).secrecy == Secrecy.LIKELY, form
    assert mark_in_name(f"09-{title}-notes").secrecy == Secrecy.LIKELY


@pytest.mark.parametrize("title", TITLES)
def test_a_title_alone_or_in_running_text_is_an_ordinary_word(title):
    for form in ("{}", "{} level", "The Old {}'s Secret"):
        assert not is_secret_column(form.format(title)), form
    for form in ("{}: Roll.", "The {} notes: you are late.", "A bow ({} only).", "| {} only |"):
        assert not mark_in_text(form.format(title)).secrecy, form


def test_a_column_of_keeper_notes_is_in_the_gms_book_alone():
    write("game/ruleset.yaml", "name: Fog")
    write("game/book/1.md", "# Clues\n\n| Clue | Keeper notes |\n|---|---|\n| Ash | ZZ planted |")
    ok("book", "game", "--format", "html", "-o", "players")
    ok("book", "game", "--gm", "--format", "html", "-o", "gm")
    players, gm = (next(Path(out).rglob("*.html")).read_text("utf-8") for out in ("players", "gm"))
    assert "ZZ planted" in gm
    assert "ZZ planted" not in players


def test_text_in_a_section_of_keeper_notes_is_an_error():
    write("game/ruleset.yaml", "name: Fog\nfields: [Keeper notes]")
    write("game/characters/ada.yaml", "name: Ada\nkeeper notes: She is a spy.")
    assert any("hides nothing" in found for found in problems("game"))


@pytest.mark.parametrize("words", ["GM notes", "Keeper notes", "Keeper only"])
@pytest.mark.parametrize(
    "form",
    [
        "## {}\n\nZZ lies",
        "### 2.1 {} {{id: plot}}\n\nZZ lies",
        "{}\n---\n\nZZ lies",
        "<h2>{}</h2>\n\nZZ lies",
        "**{}**\n\nZZ lies",
        "::: note {}\nZZ lies\n:::",
        "> [!note] {}\n> ZZ lies",
        "<details><summary>{}</summary>\n\nZZ lies\n\n</details>",
    ],
)
def test_a_part_of_a_chapter_headed_for_the_gm_never_reaches_players(form, words):
    write("game/ruleset.yaml", "name: Fog")
    write("game/book/1.md", f"# Clues\n\n{form.format(words)}")
    run("book", "game", "--format", "html", "-o", "out")
    assert not [
        page for page in Path("out").rglob("*.html") if "ZZ lies" in page.read_text("utf-8")
    ]
    write("game/book/1.md", f"# Clues\n\n::: gm\n{form.format(words)}\n:::")
    ok("book", "game", "--gm", "--format", "html", "-o", "gm")
    assert "ZZ lies" in next(Path("gm").rglob("*.html")).read_text("utf-8")


@pytest.mark.parametrize("title", ["keeper", "Referee"])
def test_a_callout_with_such_a_title_is_in_the_gms_book_alone(title):
    write("game/ruleset.yaml", "name: Fog")
    write("game/book/1.md", f"# Clues\n\nAsh.\n\n> [!{title}]\n> ZZ planted\n")
    ok("book", "game", "--format", "html")
    ok("book", "game", "--format", "html", "--gm")
    assert "ZZ planted" not in Path("output/game-rules.html").read_text("utf-8")
    assert "ZZ planted" in Path("output/game-rules-gm.html").read_text("utf-8")
