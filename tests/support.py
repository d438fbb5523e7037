"""What tests share: writing files, running commands, and reading PDFs by content and geometry."""

import io
import json
import re
import textwrap
from functools import lru_cache
from pathlib import Path

import pdfplumber
import pypdfium2
from click.testing import CliRunner

from sheetgen.cli import main
from sheetgen.load.characters import read_characters
from sheetgen.load.games import Games
from sheetgen.rules.compute import compute

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
MM = 72 / 25.4


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def run(*arguments):
    """Runs a command in this process. The result has exit_code, stdout and stderr."""
    return CliRunner().invoke(
        main, [str(argument) for argument in arguments], catch_exceptions=False
    )


def ok(*arguments):
    """Runs a command that must give no error and no warning, WeasyPrint's included."""
    result = run(*arguments)
    assert result.exit_code == 0, result.stderr
    assert ": warning: " not in result.stderr, result.stderr
    return result


def problems(*paths, notes=False):
    """What `check` finds, each as `line: severity: message`."""
    found = json.loads(run("check", "--json", *paths).stdout)
    return [
        f"{p['line']}: {p['severity']}: {p['message']}"
        for p in found
        if notes or p["severity"] != "note"
    ]


def shown(*arguments):
    return json.loads(run("show", "--json", *arguments).stdout)


def sheet_of(text, session=None):
    (reading,) = read_characters(write("character.yaml", text), Games())
    assert reading.character, reading.problems
    return compute(reading.character, session)


def pdf_pages(path):
    """pdfplumber's pages of a file or a stream. Asking again for the same bytes costs nothing."""
    return _parsed(path.getvalue() if isinstance(path, io.BytesIO) else Path(path).read_bytes())


@lru_cache(maxsize=2)
def _parsed(data):
    # pdfplumber would parse every tag to reach the pages, which share a stream with them.
    unpacked = io.BytesIO()
    with pypdfium2.PdfDocument(data) as pdf:
        pdf.save(unpacked)
    return pdfplumber.open(unpacked).pages


def pages_of(path):
    """Each page's text in drawing order, with single spaces."""
    return [
        " ".join(page.extract_text(use_text_flow=True, x_tolerance=1.5).split())
        for page in pdf_pages(path)
    ]


def text_of(path):
    return " ".join(pages_of(path))


def squeezed(text):
    """Without white space, for finding text wherever its lines broke."""
    return re.sub(r"\s", "", text)


def page_sizes(path):
    """In millimetres."""
    return [(round(page.width / MM, 1), round(page.height / MM, 1)) for page in pdf_pages(path)]


def assert_tidy(path, margin=10, smallest=7):
    """Every letter is `margin` millimetres inside its page, large enough, and on no other."""
    for page in pdf_pages(path):
        left, top, right, bottom = page.bbox
        inset = margin * MM - 0.5
        letters = [letter for letter in page.chars if letter["text"].strip()]
        for letter in letters:
            where = (page.page_number, letter["text"], letter["x0"], letter["top"])
            assert left + inset <= letter["x0"] and letter["x1"] <= right - inset, where
            assert top + inset <= letter["top"] and letter["bottom"] <= bottom - inset, where
            assert letter["size"] >= smallest - 0.05, where
        _assert_apart(letters, page.page_number)


def _assert_apart(letters, number):
    """Two letters overlap if their middles lie within a third of a letter of each other."""
    middles = sorted(
        ((c["x0"] + c["x1"]) / 2, (c["top"] + c["bottom"]) / 2, c["width"], c["size"], c["text"])
        for c in letters
    )
    for index, (x, y, width, size, text) in enumerate(middles):
        for other_x, other_y, other_width, other_size, other in (
            middles[i] for i in range(index + 1, len(middles))
        ):
            if other_x - x >= width / 3:
                break
            apart = abs(other_y - y) > 0.6 * min(size, other_size) or other_width < 0.1
            assert apart, f"{text!r} and {other!r} overlap at {x:.0f}, {y:.0f} on page {number}"
