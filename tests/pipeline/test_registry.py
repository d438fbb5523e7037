"""A kind of document is one function in one list."""

from pathlib import Path

import pytest

from sheetgen.documents import packs
from tests.pipeline.support import campaign
from tests.support import ok, problems, text_of, write


def add_tents(pack):
    def render(screen):
        context = {"title": "Tents", "names": [pc.sheet.name for pc in pack.pcs]}
        return pack.plan.renderer(pack.game).page("index.html", [], context, screen=screen)

    if not pack.gm:
        pack.plan.add_pages(pack.label("tents", "Name tents", "tents"), pack.game, render)


@pytest.fixture(autouse=True)
def tents(empty_folder, monkeypatch):
    campaign()
    monkeypatch.setattr(packs, "DOCUMENT_KINDS", [add_tents])


def template(body):
    write(
        "tiny/templates/index.html",
        '{% extends "default/index.html" %}{% block body %}'
        f"{{% if names is defined %}}{body}{{% else %}}{{{{ super() }}}}{{% endif %}}"
        "{% endblock %}",
    )


def test_a_new_kind_is_built_and_listed():
    template("{{ names | join(' and ') }}")
    ok("build", "tiny", "-j", 1)
    assert text_of("output/tiny/players/tents.pdf") == "Ann and ZZbo"
    index = Path("output/tiny/players/index.html").read_text("utf-8")
    assert "Name tents" in index and 'href="tents.pdf"' in index


def test_a_new_kind_is_checked():
    template("{{ no_such_name }}")
    (problem,) = problems("tiny")
    assert "no_such_name" in problem
