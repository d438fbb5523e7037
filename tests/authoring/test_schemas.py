import json
import re
from dataclasses import is_dataclass
from functools import cache
from pathlib import Path
from urllib.parse import unquote

import pytest
import yaml
from jsonschema import Draft7Validator

from sheetgen.authoring.pregen.files import pregenerate
from sheetgen.authoring.starters.character_schema import character_schema
from sheetgen.authoring.starters.new import new_campaign, new_character, new_game
from sheetgen.authoring.starters.ruleset_schema import help_for, ruleset_schema
from sheetgen.load.annotations import expected, keys_of
from sheetgen.load.games import Games, bundled_games
from sheetgen.load.yaml_tree import parse_yaml
from sheetgen.rules.ruleset import Ruleset
from tests.support import CASES, ROOT, ok, run, write

RULESETS = sorted(ROOT.glob("content/*/ruleset.yaml"))


@cache
def validator(game=None):
    schema = character_schema(Games().named(game)) if game else ruleset_schema()
    return Draft7Validator(json.loads(json.dumps(schema)))


class TypedLoader(yaml.SafeLoader):
    """As in sheetgen, an anchor holds for the rest of the file."""

    def compose_document(self):
        anchors = self.anchors
        node = super().compose_document()
        self.anchors = anchors
        return node


def faults(checker, text):
    """Editors read YAML's types in different ways, so both extremes are tried."""
    documents = [
        *yaml.load_all(text, TypedLoader),
        *(document.root for document in parse_yaml(text, "test")),
    ]
    plain = [json.loads(json.dumps(document, default=str)) for document in documents]
    return [
        f"{list(error.path)}: {error.message[:200]}"
        for each in plain
        for error in checker.iter_errors(each)
    ]


def pointed_to(path):
    line = re.match(r"# yaml-language-server: \$schema=(\S+)\n", path.read_text("utf-8"))
    return Draft7Validator(json.loads((path.parent / unquote(line[1])).read_text("utf-8")))


@pytest.mark.parametrize("game", [None, "fugu", "cabal"])
def test_schemas_are_schemas(game):
    Draft7Validator.check_schema(validator(game).schema)


@pytest.mark.parametrize("path", RULESETS, ids=lambda path: path.parent.name)
def test_bundled_content_fits(path):
    game = path.parent.name
    assert faults(validator(), path.read_text("utf-8")) == []
    for file in [
        *path.parent.glob("characters/**/*.yaml"),
        *pregenerate(game, 3, seed=1).files,
        *CASES.glob(path.parent.name + ".yaml"),
    ]:
        assert faults(validator(game), file.read_text("utf-8")) == [], file


@pytest.mark.parametrize(
    "text",
    [
        "extends: fugu\n"
        "tracks: {Coin: remove, HP: {times: remove}, Sanity: 3 + Will}\n"
        "rename: {Lore: Occult}",
        "extends: fugu\ntraits: {Skills: {options: {rename: {Lore: Occult}}}}\nadvancement: remove",
        "Name: X\n"
        "Dice: 2D6\n"
        "Paper: Letter\n"
        "Traits: {S: {At_Start: {Points: +3}, Open: Yes, options: [A, B]}}",
        "name: X\n"
        "fields: [A, {B: paragraph}]\n"
        "sheet: {rows: [A, [B, C], {left: A}]}\n"
        "words: {points: Punkte}",
    ],
)
def test_ruleset_shorthands_fit(text):
    assert faults(validator(), text) == []


@pytest.mark.parametrize(
    "text",
    [
        "dice: 2d6",
        "name: X\ntrakcs: {HP: 3}",
        "name: X\ntracks: {HP: {boxs: 3}}",
        "name: X\ndice: 4 fudge",
        "name: X\npaper: a5",
        "name: X\nfields: {A: paragrph}",
        "name: X\ntraits: {S: {raises per session: many}}",
        "name: X\ntraits: {S: {open: maybe}}",
        "name: X\npregen: {roles: {A: {favors: [B]}}}",
        "name: X\nwords: {pionts: Punkte}",
    ],
)
def test_ruleset_typos_are_rejected(text):
    assert faults(validator(), text)


@pytest.mark.parametrize(
    "text",
    [
        "Skills: {strength: GOOD, Will: +2, Lore: Good (+2),"
        " Science (Art): {level: average}, Craft: }",
        "npc: yes\n"
        "role: Ogre\n"
        "skills: {Roaring: Great}\n"
        "scale: x2\n"
        "speed: 1.5\n"
        "hp: 9\n"
        "wealth: Poor",
        "weapons: [Dagger, {Whip: {damage: 1, skill: fight}},"
        " {name: Axe, damage: 2, adds: {HP: 1}}]",
        "gear: {Rope: {quality: Good}}\n"
        "sessions: [One, {raise: [Will], swap: [Lore, Craft], buy: {gifts: [Tall]}}]",
    ],
)
def test_character_shorthands_fit(text):
    assert faults(validator("fugu"), f"name: Ada\n{text}") == []


@pytest.mark.parametrize(
    "text",
    [
        "skills: {Strenght: Good}",
        "skills: {Strength: Fiar}",
        "skills: {Strength: {levl: Good}}",
        "gifst: [Tall]",
        "npc: perhaps",
        "scale: big",
        "weapons: [{Whip: {damge: 1}}]",
        "weapons: [{Whip: {skill: Fihgt}}]",
        "sessions: [{earnd: 1}]",
        "sessions: [{buy: {gfits: [Tall]}}]",
    ],
)
def test_character_typos_are_rejected(text):
    assert faults(validator("fugu"), f"name: Ada\n{text}")


@pytest.mark.parametrize("is_open", [False, True])
def test_only_an_open_field_takes_other_choices(is_open):
    write("game/ruleset.yaml", f"name: X\nfields: {{Job: {{choices: [Cook], open: {is_open}}}}}")
    checker = Draft7Validator(character_schema(Games().named("game")))
    assert checker.is_valid({"job": "cook"}) and checker.is_valid({"job": "Cokk"}) == is_open


def test_an_editor_is_offered_names_with_descriptions():
    definitions = validator("cabal").schema["definitions"].values()
    keys = {key: part for each in definitions for key, part in each.get("properties", {}).items()}
    offers = [
        part["enum"] for each in definitions for part in each.get("anyOf", ()) if "enum" in part
    ]
    assert (
        "firearms" in keys["Guns"]["description"]
        and "bearing" in keys["Absolute Direction"]["description"]
    )
    assert [
        "Legendary",
        "Superb",
        "Great",
        "Good",
        "Fair",
        "Mediocre",
        "Poor",
        "Terrible",
    ] in offers
    assert "15 points" in validator("cabal").schema["properties"]["skills"]["description"]


def test_descriptions_are_of_real_keys():
    shapes = [Ruleset]
    for shape in shapes:
        assert set(help_for(shape)) - {"extends", "rename"} <= set(keys_of(shape)), shape
        for key in keys_of(shape).values():
            inner = expected(key.annotation).shape
            if is_dataclass(inner := expected(inner).member or inner):
                shapes.append(inner)
    assert {"boxes", "stages", "slots", "bundle"} <= {key for s in shapes for key in help_for(s)}


def test_starters_point_to_copies_that_they_fit():
    files = [*new_game("my game"), *new_campaign("cabal", "camp"), new_character("camp", "Ada")]
    files += [
        new_character("my game", "Bo", "apart"),
        *(new_character(game, game) for game in bundled_games()),
    ]
    for path in files:
        if path.suffix == ".yaml":
            assert faults(pointed_to(path), path.read_text("utf-8")) == [], path


def test_new_schema_follows_the_ruleset(monkeypatch):
    new_campaign("fugu", "camp")
    monkeypatch.chdir("camp")
    path, rider = new_character(".", "Ada"), "name: Ada\nskills: {Riding: Good}"
    write("ruleset.yaml", "extends: fugu\ntraits: {Skills: {options: [Riding]}}")
    assert faults(pointed_to(path), rider)
    ok("new", "schema")
    assert faults(pointed_to(path), rider) == []


def test_new_schema_refreshes_a_bundled_games_copy():
    path = new_character("fugu", "Ada")
    write(".schemas/fugu-character.json", "{}")
    ok("new", "schema")
    assert faults(pointed_to(path), "gifst: []")


def test_a_broken_ruleset_still_gets_its_schema():
    write("game/ruleset.yaml", "nmae: X")
    assert run("new", "schema", "game").exit_code == 1
    assert Path("game/.schemas/ruleset.json").is_file()
