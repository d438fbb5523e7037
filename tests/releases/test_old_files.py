"""Files that were written for 0.1.0 give its numbers, and their sheets find the ticks it saved.

The files are as that release had or wrote them, and the results are what it made of them. Neither
is to be brought up to date.
"""

import html
import json
import re
from pathlib import Path

import pytest

from tests.support import ok, shown

HERE = Path(__file__).parent
CHARACTERS = sorted(path for path in (HERE / "0.1.0").rglob("*.yaml") if path.stem != "ruleset")

pytestmark = pytest.mark.parametrize("file", CHARACTERS, ids=lambda path: path.stem)


def released(file):
    return json.loads((HERE / "0.1.0-results" / f"{file.stem}.json").read_text("utf-8"))


def test_the_numbers_are_the_same(file):
    before = released(file)["shown"]
    (now,) = shown(file)
    assert {key: now[key] for key in before} == before


def test_the_sheet_saves_under_the_same_key_and_names(file):
    ok("sheet", file, "--format", "html")
    page = Path(f"output/{file.stem}.html").read_text("utf-8")
    rules = json.loads(re.search(r'id="rules">(.*?)</script>', page, re.DOTALL)[1])
    names = re.findall(r'<(?:input|textarea)[^>]* name="([^"]*)"', page)
    assert rules["key"] == released(file)["key"]
    assert set(released(file)["saved"]) <= set(map(html.unescape, names))
