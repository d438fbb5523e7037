"""A German game prints no English, in any PDF or web page."""

import json
import re
import shutil
from html.parser import HTMLParser
from pathlib import Path

import pytest
from pypdf import PdfReader
from pyphen import Pyphen

from sheetgen.editing.form import FormSetup, Showing, edit
from sheetgen.editing.splice import data_in
from sheetgen.load.games import Games, default_words
from sheetgen.rules.game import CHARACTER_KEYS, PLACEHOLDER
from sheetgen.rules.ruleset import Ruleset
from tests.rulesets import words_of
from tests.support import run, text_of, write

SOURCE = Path(__file__).parent / "laterne"
MADE_UP = "Zwölf"


def words_in(text):
    return set(re.findall(r"[^\W\d_]{3,}", text.casefold()))


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    folder = tmp_path_factory.mktemp("german")
    ruleset = Path(shutil.copytree(SOURCE, folder / "laterne")) / "ruleset.yaml"
    text = ruleset.read_text(encoding="utf-8")
    for key, phrase in default_words().items():
        if f"\n  {key}:" not in text.partition("\nwords:")[2]:
            blanks = [match[0] for match in PLACEHOLDER.finditer(phrase)]
            text += f'  {key}: " {" ".join([MADE_UP, *blanks])} "\n'
    ruleset.write_text(text, encoding="utf-8")
    # Two jobs, so that every kind of document also makes the trip to a worker process.
    result = run("build", ruleset.parent, "-o", folder / "output", "-j", 2)
    assert result.exit_code == 0, result.stderr
    # One character breaks rules on purpose, so that the footer names them.
    assert all(
        "figuren.yaml" in line for line in result.stderr.splitlines() if ": warning: " in line
    ), result.stderr
    return folder / "output" / "laterne"


ENGLISH = words_in(
    " ".join([*default_words().values(), *default_words(), *CHARACTER_KEYS, *words_of(Ruleset)])
)
# It is as German as it is English.
ENGLISH.discard("die")
GERMAN = (
    words_in(
        " ".join([MADE_UP, *(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.*"))])
    )
    - ENGLISH
)


def strangers(text):
    """The words that are not the game's own. A cut line or title may leave part of one."""
    text = re.sub(r"(?<=\w)‐ ", "", text).replace(MADE_UP, " ")
    return {
        word
        for word in words_in(text)
        if word in ENGLISH or not any(word in known for known in GERMAN)
    }


class Readable(HTMLParser):
    """What a browser shows or reads out, and the phrases that a page's script is given."""

    def __init__(self, path):
        super().__init__()
        self.texts, self.hidden, self.language = [], None, None
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.language = self.language or found.get("lang")
        self.hidden = found.get("type", tag) if tag in ("script", "style") else None
        self.texts += [
            found.get(name) or ""
            for name in ("alt", "title", "aria-label", "placeholder", "data-label")
        ]

    def handle_endtag(self, tag):
        self.hidden = None

    def handle_data(self, data):
        if self.hidden == "application/json":
            self.texts += [
                PLACEHOLDER.sub("", phrase) for phrase in json.loads(data)["words"].values()
            ]
        elif not self.hidden:
            self.texts.append(data)


def bookmarks(outline):
    return " ".join(bookmarks(item) if isinstance(item, list) else item.title for item in outline)


def test_the_search_for_english_finds_it():
    assert strangers("Jörg hat Notizen, Player, level or whatever") == {
        "player",
        "level",
        "whatever",
    }


def test_every_web_page_is_german(output):
    pages = {path.relative_to(output).as_posix(): Readable(path) for path in output.rglob("*.html")}
    assert {
        "players/index.html",
        "gm/index.html",
        "players/laterne-rules.html",
        "players/laterne-cards.html",
    } <= set(pages)
    found = {name: (page.language, strangers(" ".join(page.texts))) for name, page in pages.items()}
    assert found == dict.fromkeys(pages, ("de", set()))


def test_every_form_is_german(output):
    folder = output.parent.parent / "laterne"
    game = Games().load(folder)
    opened = [f"{name}/{what}" for name in game.sections for what in ("more", "now", "1")]
    for path in folder.glob("characters/*.yaml"):
        text = path.read_text("utf-8")
        for index in range(len(data_in(text))):
            form = edit(game, text, None, FormSetup(path, gm=True), Showing(index, opened))
            page = write("form.html", "".join(part.html for part in form.parts))
            assert strangers(" ".join(Readable(page).texts)) == set(), (path.name, index)


def test_every_pdf_is_german(output):
    found = {}
    for path in output.rglob("*.pdf"):
        pdf = PdfReader(path)
        text = f"{text_of(path)} {pdf.metadata.title} {bookmarks(pdf.outline)}"
        found[path.relative_to(output).as_posix()] = (pdf.root_object.get("/Lang"), strangers(text))
    assert {"players/party.pdf", "players/laterne-rules.pdf", "gm/laterne-rules-gm.pdf"} <= set(
        found
    )
    assert found == dict.fromkeys(found, ("de", set()))


def test_the_rulesets_own_wording_is_used(output):
    assert "GESPIELT VON Ute" in text_of(output / "players" / "party.pdf")
    assert "Inhalt" in text_of(output / "players" / "laterne-rules.pdf")


def test_words_are_broken_as_in_german(output):
    breaks = re.findall(r"(\w+)[‐-] (\w+)", text_of(output / "players" / "laterne-rules.pdf"))
    german, english = (
        [len(start) in Pyphen(lang=language).positions(start + end) for start, end in breaks]
        for language in ("de", "en")
    )
    assert all(german) and not all(english)
