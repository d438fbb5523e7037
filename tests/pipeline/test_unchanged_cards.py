"""Cards and blank sheets are known to be unchanged by their sources, and must never be stale."""

from pathlib import Path

import pytest

from sheetgen.render.renderer import Renderer
from tests.support import ok, write


@pytest.fixture
def rendered(monkeypatch):
    """Builds the campaign, and returns the templates of the pages that this has rendered."""
    write("camp/ruleset.yaml", "extends: fugu\nname: Camp")
    write("camp/characters/ada.yaml", "name: Ada\nskills: {Great: Craft}")
    templates, page = [], Renderer.page

    def recording(renderer, template, *arguments, **options):
        templates.append(template)
        return page(renderer, template, *arguments, **options)

    def build():
        templates.clear()
        ok("build", "camp", "--format", "html")
        return set(templates)

    monkeypatch.setattr(Renderer, "page", recording)
    return build


def players(name):
    return Path(f"output/camp/players/camp-{name}.html").read_text("utf-8")


def test_an_unchanged_build_renders_only_the_front_pages(rendered):
    rendered()
    assert rendered() == {"index.html"}


def test_inherited_text_is_not_rendered_again_for_a_campaigns_character(rendered):
    rendered()
    write("camp/characters/ada.yaml", "name: Ada\nskills: {Great: Lore}")
    again = rendered()
    assert "sheet.html" in again
    assert again.isdisjoint({"book.html", "reference.html"})


@pytest.mark.parametrize(("folder", "document"), [("cards", "reference"), ("book", "rules")])
def test_a_campaigns_own_text_follows_its_characters(rendered, folder, document):
    write(f"camp/{folder}/99-ada.md", "# Ada\n\nShe excels at [[@ada: Skills: Great]].")
    rendered()
    assert "excels at Craft" in players(document)
    write("camp/characters/ada.yaml", "name: Ada\nskills: {Great: Lore}")
    rendered()
    assert "excels at Lore" in players(document)


def test_cards_and_the_blank_sheet_follow_the_ruleset(rendered):
    rendered()
    write("camp/ruleset.yaml", "extends: fugu\nname: Camp\nrename: {Stamina: Breath}")
    rendered()
    for name in ("cards", "reference", "blank"):
        assert "Breath" in players(name)
