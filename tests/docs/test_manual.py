"""The manual stays true: its links lead somewhere, and its examples run."""

import re
import shlex
from pathlib import Path

import pytest

from sheetgen.model.text import slug
from tests.rulesets import fences
from tests.support import ROOT, ok, page_sizes, problems, text_of, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"(?ms)^(`{3,}).*?^\1|`[^`\n]*`", "", page.read_text("utf-8"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            assert anchor in map(slug, re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))), (
                anchor
            )


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_readmes_character():
    ok("sheet", write("ada.yaml", fences("../README.md", "yaml")[0]))
    assert problems("ada.yaml", notes=True) == []
    assert len(page_sizes("output/ada.pdf")) == 1 and "HP 6" in text_of("output/ada.pdf")


def test_the_character_in_the_reference_is_legal():
    assert problems(write("ada.yaml", fences("characters.md", "yaml")[0]), notes=True) == []


def test_the_walk_through_a_campaign(monkeypatch):
    for line in fences("campaign.md", "sh")[0].splitlines():
        program, *arguments = shlex.split(line)
        if program == "cd":
            monkeypatch.chdir(arguments[0])
            write("characters/thug.yaml", fences("campaign.md", "yaml")[0])
        else:
            ok(*arguments, *["--format", "html"] * (arguments[0] == "build"))
    assert "Dock thug ×4" in Path("output/harbour/gm/npcs-gm.html").read_text("utf-8")
