"""Templates that a game overrides: what they can do, and how their mistakes are reported."""

import shutil
import tracemalloc
from pathlib import Path

import pytest
from markupsafe import Markup
from PIL import Image

from sheetgen.documents.sheet.page import blank_page, sheet_settings
from sheetgen.render import sandbox
from sheetgen.render.renderer import Renderer
from sheetgen.render.templates import OURS, Templates
from tests.rulesets import campaign, refusals
from tests.support import ROOT, ok, problems, run, text_of, write


def renderer_with(name, source):
    write(f"game/templates/{name}", source)
    return Renderer(campaign("name: Mine"), "a4")


def sheet_with(name, source):
    return blank_page(renderer_with(name, source), False).html


def test_one_template_is_replaced_and_the_rest_stay_ours():
    renderer_with(
        "sheet/heading.html",
        "<h1>{{ sheet.name|upper }} of {{ game.name }}, {{ sheet.values.Move.text }}</h1>",
    )
    ok("sheet", write("game/ada.yaml", "name: Ada <b>\nsecret: A spy."), "--format", "pdf")
    text = text_of("output/ada.pdf")
    assert "ADA <B> of Mine, 5 m/s" in text and "Burglary" in text and "PLAYER" not in text


def test_an_override_builds_on_ours_and_is_inherited():
    source = '{% extends "default/sheet.html" %}'
    source += "{% block body %}<p>Club copy</p>{{ super() }}{% endblock %}"
    renderer_with("sheet.html", source)
    html = blank_page(Renderer(campaign("", "../game", "later"), "a4"), False).html
    assert "Club copy" in html and "Burglary" in html


def test_a_copy_of_every_template_changes_nothing():
    for name in ("plain", "copied"):
        write(f"{name}/game/ruleset.yaml", "extends: fugu")
        shutil.copy(
            ROOT / "tests" / "cases" / "fugu.yaml", write(f"{name}/game/characters/ines.yaml", "")
        )
    shutil.copytree(
        OURS, "copied/game/templates", ignore=shutil.ignore_patterns("starters", "words")
    )
    for name in ("plain", "copied"):
        ok("build", f"{name}/game", "--format", "html", "-o", f"out/{name}")
    pages = [path.relative_to("out/plain") for path in Path("out/plain").rglob("*.html")]
    assert len(pages) > 3
    # The builder carries a game's own templates along.
    for page in (page for page in pages if page.name != "make-a-character.html"):
        assert Path("out/copied", page).read_bytes() == Path("out/plain", page).read_bytes(), page


def texts_within(thing, seen):
    """Every text that a template could reach from here, through attributes and items."""
    if isinstance(thing, str | Path):
        yield str(thing)
    elif id(thing) not in seen and not callable(thing):
        seen[id(thing)] = thing
        parts = list(getattr(thing, "__dict__", {}).values())
        if isinstance(thing, dict | list | tuple | set):
            parts += thing.items() if isinstance(thing, dict) else thing
        for part in parts:
            yield from texts_within(part, seen)


def test_no_template_is_given_a_path(monkeypatch):
    write("game/ruleset.yaml", "extends: fugu")
    write("game/characters/ada.yaml", "name: Ada\nportrait: face.png")
    write("game/characters/imp.yaml", "name: Imp\nportrait: face.png\nnpc: yes")
    Image.new("RGB", (9, 9)).save("game/characters/face.png")
    given, render = {}, Templates.render

    def recording(templates, name, context):
        given[name] = given.get(name, "") + " ".join(texts_within(context, {}))
        return render(templates, name, context)

    monkeypatch.setattr(Templates, "render", recording)
    ok("build", Path("game").resolve(), "--format", "html")
    assert {"sheet.html", "gm/party.html", "gm/npcs.html"} <= set(given)
    assert "Agility" in given["sheet.html"]
    assert [name for name, text in given.items() if str(Path.cwd()) in text] == []


def test_an_override_does_not_see_a_secret():
    renderer_with("sheet.html", "{{ sheet }} {{ rows }}")
    ok("sheet", write("game/ada.yaml", "name: Ada\nsecret: Spymaster"), "--format", "html")
    html = Path("output/ada.html").read_text(encoding="utf-8")
    assert "Ada" in html and "Spymaster" not in html


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("{% for x in rows %}", "endfor"),
        ("{{ sheet.name }", "unexpected '}'"),
        ("{{ nmae }}", "'nmae' is undefined; docs/themes.md"),
        ("{{ sheet.nmae }}", "no attribute 'nmae'"),
        ("{{ title|shout }}", "No filter named 'shout'"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ word('plaeyr') }}", "did you mean player?"),
        ("{{ image('crest.png') }}", "there is no file “crest.png”"),
        ("{% include 'nowhere.html' %}", "there is no template “nowhere.html”"),
        ("{% include '../../private.txt' %}", "there is no template"),
        ("{{ image('../private.txt') }}", "outside the game's folder"),
        ("{{ word.__globals__ }}", "is unsafe"),
        ("{{ ''.__class__.__mro__ }}", "is unsafe"),
        ("{{ game.name.place }}", "is unsafe"),
        ("{{ game.name|attr('place') }}", "is unsafe"),
        ("{{ [game.name]|map(attribute='place')|join }}", "is unsafe"),
        ("{{ '{0.place}'.format(game.name) }}", "is unsafe"),
        ("{{ look.shade.__func__ }}", "is unsafe"),
        ("{{ [1].clear() }}", "is unsafe"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(source, expected):
    write("private.txt", "not for print")
    (error,) = refusals(sheet_with, "sheet/heading.html", f"<header>\n\n{source}")
    assert error.startswith("game/templates/sheet/heading.html:3: ") and expected in error


def test_an_override_that_leaves_out_what_ours_need_is_named():
    (error,) = refusals(sheet_with, "sheet/box.html", "{% macro box() %}{% endmacro %}")
    assert error.startswith("game/templates/sheet/box.html:1: ")


@pytest.mark.parametrize("name", ["sheet.html", "custom.css"])
def test_a_link_out_of_the_game_is_not_followed(name):
    Path("game/templates").mkdir(parents=True)
    Path("game/templates", name).symlink_to(write("private.txt", "not for print").resolve())
    campaign("")
    assert problems("game") == [
        "1: error: this is a link out of the game's folder; copy the file in"
    ]


def test_a_pdf_embeds_no_file_that_an_override_points_to():
    private = write(
        "private.svg",
        '<svg xmlns="http://www.w3.org/2000/svg"><text y="20">not for print</text></svg>',
    )
    renderer_with("sheet/heading.html", f'<img alt="" src="{private.resolve().as_uri()}">')
    result = run("sheet", "--blank", "game", "--format", "pdf")
    assert "warning: " in result.stderr and "not for print" not in text_of("output/game-blank.pdf")


def test_every_override_is_checked_whichever_document_it_is_for():
    write("game/templates/sheets.html", "<p>")
    write("game/templates/crest.html", "<p>")
    found = renderer_with("index.html", "{% include 'crest.html' %}\n{% if %}").templates.check()
    assert [(Path(p.place.file).name, p.place.line, p.severity) for p in found] == [
        ("index.html", 2, "error"),
        ("sheets.html", 1, "warning"),
    ]
    assert "did you mean sheet.html?" in found[1].message


def doubling(first, step):
    return (
        f"{{% set n = namespace(x={first}) %}}"
        f"{{% for _ in range(99) %}}{{% set n.x = {step} %}}{{% endfor %}}"
    )


LOOPS = "{% for a in range(99999) %}{% for b in range(99999) %}BODY{% endfor %}{% endfor %}"
RUNAWAYS = [
    LOOPS.replace("BODY", ""),
    LOOPS.replace("BODY", "x" * 9000),
    "{% set kept %}" + LOOPS.replace("BODY", "{{ 'x' * 90 }}") + "{% endset %}",
    "{{ range(10 ** 12)|list }}",
    "{{ 9 ** (9 ** 9) }}",
    "{{ 'x' * 10 ** 10 }}",
    "{{ 10 ** 10 * [1] }}",
    doubling("'ab'", "n.x + n.x"),
    doubling("[1]", "n.x + n.x"),
    doubling("3", "n.x * n.x"),
    "{% macro f() %}{{ f() }}{% endmacro %}{{ f() }}",
    "{% include 'sheet.html' %}",
    "{% extends 'sheet.html' %}",
]


@pytest.mark.parametrize("source", RUNAWAYS, ids=lambda source: source[-60:])
def test_a_runaway_is_refused_in_little_memory(source):
    renderer = renderer_with("sheet.html", source)
    renderer.page(
        "base.html", ["sheet.css"], {"title": ""}, screen=False, settings=sheet_settings(renderer)
    )
    tracemalloc.start(1)
    try:
        (error,) = refusals(blank_page, renderer, False)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert error.startswith("game/templates/sheet.html:1: this template cannot be used: ")
    assert any(reason in error for reason in ("past the limit", "without end", "Range too big"))
    assert peak < 100_000_000


def test_a_macro_that_calls_itself_twice_is_stopped(monkeypatch):
    monkeypatch.setattr(sandbox, "STEPS", 1000)
    source = "{% macro f(n) %}{{ f(n - 1) ~ f(n - 1) if n }}{% endmacro %}{{ f(60) }}"
    (error,) = refusals(renderer_with("spin.html", source).fragment, "spin.html")
    assert "runs past the limit of 1,000 steps" in error


def test_each_document_has_its_own_steps():
    renderer = renderer_with("count.html", "{{ range(99999)|length }}")
    assert {renderer.fragment("count.html") for _ in range(20)} == {"99999"}


def test_a_long_book_is_no_runaway():
    source = "{{ chapters|map(attribute='title')|join }}"
    source += "{% for c in chapters|selectattr('title') %}{{ c.html }}{% endfor %}"
    chapters = [{"title": "A", "html": Markup("<p>Words</p>" * 50_000)} for _ in range(6)]
    assert (
        len(renderer_with("long.html", source).fragment("long.html", chapters=chapters))
        == 3_600_006
    )


def test_a_batch_waits_for_a_runaway_only_once():
    renderer, runs = renderer_with("spin.html", "{{ count() }}" + RUNAWAYS[0]), []
    for _ in range(3):
        assert (
            "runs past the limit"
            in refusals(renderer.fragment, "spin.html", count=lambda: runs.append(1))[0]
        )
    assert runs == [1]
