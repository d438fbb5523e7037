"""Holds docs/ruleset.md and docs/themes.md against the model and the templates."""

import re

import pytest

from sheetgen.load.annotations import keys_of
from sheetgen.render import sandbox
from sheetgen.render.templates import OURS, OVERRIDE_CHARACTERS, Templates
from sheetgen.rules.ruleset import Ruleset
from tests.rulesets import campaign, fences, game_of, words_of
from tests.support import ROOT, ok, problems, text_of, write

REFERENCE, THEMES = (
    (ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("ruleset.md", "themes.md")
)
HEADINGS = {"sheet": "The sheet"}
HEADINGS |= dict.fromkeys(("scales", "tables"), "Scales, numbers and tables")
HEADINGS |= dict.fromkeys(("theme", "book", "cards", "gm"), "Theme, booklet and cards")


def section(heading):
    return REFERENCE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


@pytest.mark.parametrize("name", keys_of(Ruleset))
def test_every_key_and_choice_is_under_its_heading(name):
    text = section(HEADINGS.get(name, name.capitalize())) or section("Top level")
    assert f"`{name}`" in section("Top level")
    words = set(words_of(keys_of(Ruleset)[name].annotation)) - {"hint", "text", "for npcs", "needs"}
    text += section("What a choice grants")
    if name == "kinds":
        text = REFERENCE
    assert {word for word in words if f"`{word}`" not in text} == set()


@pytest.mark.parametrize(
    "example", fences("ruleset.md", "yaml"), ids=lambda example: example.splitlines()[0]
)
def test_the_examples_check(example):
    game_of(example)
    assert problems("game") == []


def test_the_examples_of_css_and_of_a_template_print():
    write("game/templates/custom.css", fences("themes.md", "css")[0])
    write("game/templates/sheet.html", fences("themes.md", "jinja")[0])
    campaign("")
    ok("sheet", write("game/ada.yaml", "name: Ada\nplayer: Bo"), "--format", "pdf")
    assert "THURSDAY CLUB · BO" in text_of("output/ada.pdf")


def test_the_templates_that_are_named_exist():
    names = set(re.findall(r"`(?:templates/)?([\w/]+\.(?:html|css))`", THEMES))
    assert {name for name in names if not (OURS / name).is_file()} == {"custom.css"}


def test_each_template_gets_the_names_that_are_promised(monkeypatch):
    contexts, render = {}, Templates.render

    def recording(self, name, context):
        contexts[name] = context
        return render(self, name, context)

    monkeypatch.setattr(Templates, "render", recording)
    ok("build", "salt-road", "--format", "html")
    ok("cards", ROOT / "tests" / "cases" / "fugu.yaml", "--format", "html")
    ok("cards", "fugu", "--deck", "Weapons", "--format", "html")
    common = re.findall(
        r"^\| `(\w+)` \|",
        THEMES.partition("### In every")[2].partition("### In each")[0],
        re.MULTILINE,
    )
    rows = re.findall(r"^\| `([\w/]+\.html)` \|.*\|(.*)\|$", THEMES, re.MULTILINE)
    assert len(rows) > 10 and len(common) > 5
    for template, names in rows:
        assert {*common, *re.findall(r"`(\w+)`", names)} - set(contexts[template]) == set(), (
            template
        )


def test_the_character_has_the_names_that_are_promised():
    rows = re.findall(r"^\| (`sheet\.(?!html).*?) \| (.*) \|$", THEMES, re.MULTILINE)
    source = ""
    for names, meaning in rows:
        for name in re.findall("`(.*?)`", names):
            item = name + "[0]" * ("each with" in meaning)
            source += "".join(
                f"{{{{ {part} }}}}"
                for part in [name, *(f"{item}.{p}" for p in re.findall("`(.*?)`", meaning))]
            )
    write("game/templates/sheet.html", source)
    campaign("")
    assert source.count("{{") > 30
    ok("sheet", write("game/ada.yaml", "name: Ada"), "--format", "html")


def test_the_limits_are_the_real_ones():
    limits = (
        OVERRIDE_CHARACTERS,
        sandbox.STEPS,
        sandbox.OUTPUT_CHARACTERS,
        sandbox.VALUE_LENGTH,
        sandbox.NUMBER_BITS,
    )
    rows = re.findall(r"override.* \| (.*) \|", (ROOT / "docs" / "limits.md").read_text("utf-8"))
    assert re.findall(r"[0-9][0-9,]*", " ".join(rows)) == [f"{limit:,}" for limit in limits]
