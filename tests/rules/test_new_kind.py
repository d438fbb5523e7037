"""A kind of section is one class, its template and one line in the registry."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

import pytest
from jsonschema import Draft7Validator

from sheetgen.editing.form import edit
from sheetgen.load.games import Games
from sheetgen.model.keys import keyed
from sheetgen.model.nodes import as_text
from sheetgen.model.text import whole_number
from sheetgen.rules.form import FormChange
from sheetgen.rules.pregen.filler import Filler
from sheetgen.rules.sections import KINDS, Section
from sheetgen.rules.sections.view import Item, Tick, View
from sheetgen.rules.starter import SectionSchema, Starter
from tests.support import ok, problems, shown, text_of, write


@dataclass(kw_only=True)
class CandlesView(View):
    template: str = "candles"
    lit: int


class CandlesFiller(Filler):
    def fill(self, draft):
        lit = str(self.chance.pick(range(1, self.section.most + 1)))
        return [self.tables.choice(self.section, lit, [lit])]

    def affects(self, name):
        return name == self.section.name


@keyed
class Candles(Section):
    HEADING: ClassVar = "lights"
    NOUN: ClassVar = "light"
    FORM: ClassVar = "marks"
    SHORT: ClassVar = "most"
    HELP: ClassVar = {"most": "How many can burn at once."}

    most: int

    def read(self, node, character, problems):
        text = as_text(node, self.name)
        character.typed[self.name] = whole_number(text, self.name, 0, self.most)

    def formula_names(self):
        return [self.name]

    def number(self, state, name):
        return state.character.typed.get(self.name, self.most)

    def compute(self, state):
        return state.number(self.name)

    def view(self, result, context):
        ticks = [Tick(str(number)) for number in range(result)]
        item = Item(self.name, f"{result} lit", ticks=ticks)
        return CandlesView(lit=result, items=[item], summary=item.value)

    def as_json(self, result, character):
        return result

    def schema(self, parts):
        return SectionSchema(parts.number, "How many are lit.")

    def starter(self, game, chosen):
        return Starter(f"Light up to {self.most}.")

    def pregen(self, tables):
        return CandlesFiller(self, tables)


@pytest.fixture(autouse=True)
def game():
    KINDS.append(Candles)
    write("vigil/templates/sheet/candles.html", "<p>{{ body.lit }} flames burn</p>")
    write("vigil/ruleset.yaml", "name: Vigil\nlights: {Tapers: 7}\nvalues: {Sight: 10 * Tapers}")
    write("vigil/characters/ada.yaml", "name: Ada\ntapers: 3")
    write("vigil/characters/ghoul.yaml", "name: Ghoul\nnpc: yes\ntapers: 5")
    yield
    KINDS.remove(Candles)


def test_it_prints_in_every_document():
    ok("build", "vigil", "--format", "pdf", "--jobs", "1")
    assert "TAPERS 3 flames burn" in text_of("output/vigil/players/ada.pdf")
    assert "7 flames burn" in text_of("output/vigil/players/vigil-blank.pdf")
    assert "tapers 3 lit" in text_of("output/vigil/players/vigil-character-cards.pdf").lower()
    assert "tapers 5 lit" in text_of("output/vigil/gm/npcs-gm.pdf").lower()
    assert "Tapers 3 lit" in text_of("output/vigil/gm/party-gm.pdf")


def test_it_shows_and_counts_in_formulas():
    assert "Tapers  3 lit" in ok("show", "vigil/characters/ada.yaml").stdout
    (ada,) = shown("vigil/characters/ada.yaml")
    assert (ada["lights"], ada["values"]) == ({"Tapers": 3}, {"Sight": 30})


def test_it_is_checked_and_follows_house_rules():
    write("long/ruleset.yaml", "extends: ../vigil\nrename: {Tapers: Lamps}\nlights: {Lamps: 9}")
    assert shown(write("long/characters/bo.yaml", "name: Bo"))[0]["values"] == {"Sight": 90}
    found = problems(write("long/characters/cy.yaml", "name: Cy\nlamps: 10"))
    assert found == ["2: error: Lamps is 10, past the limit of 9"]


def test_it_is_in_the_starter_file_and_in_both_schemas():
    ok("new", "character", "vigil", "Bo")
    assert "tapers: # Light up to 7." in " ".join(
        Path("vigil/characters/bo.yaml").read_text("utf-8").split()
    )
    ok("new", "schema", "vigil")
    character, ruleset = (
        Path(f"vigil/.schemas/{name}.json").read_text("utf-8") for name in ("character", "ruleset")
    )
    assert "How many are lit." in character and "How many can burn at once." in ruleset
    fits = Draft7Validator(json.loads(character)).is_valid
    assert fits({"tapers": 3}) and not fits({"tapers": "many"})
    fits = Draft7Validator(json.loads(ruleset)).is_valid
    assert fits({"name": "A", "lights": {"Lamps": {"most": 2}}})
    assert not fits({"name": "A", "lights": {"Lamps": {"mots": 2}}})


def test_pregen_fills_it_within_the_checks():
    write("dim/ruleset.yaml", "extends: ../vigil\nchecks: {Dim: Sight <= 30}")
    ok("pregen", "dim", "-n", 20, "--seed", 1, "-o", "party")
    assert {each["lights"]["Tapers"] for each in shown("party")} == {1, 2, 3}


def test_it_shows_in_the_form_and_is_changed_there():
    edited = edit(Games().load(Path("vigil")), "name: Ada\n", FormChange("Tapers", value="2"))
    assert edited.text == "name: Ada\ntapers: 2\n"
    assert {("Tapers", "2 lit"), ("Sight", "20")} == set(edited.values)
