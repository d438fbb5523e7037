"""The JSON Schema of one game's characters, so that an editor completes traits, levels and list options."""

from sheetgen.authoring.pregen.yaml_text import section_key
from sheetgen.authoring.starters import advice
from sheetgen.authoring.starters.schema_parts import (
    DIALECT,
    EMPTY,
    NUMERAL,
    TEXT,
    WHOLE_NUMBER,
    Definitions,
    Schema,
    any_case,
    descriptions,
    one_of,
    one_or_several,
    switch,
)
from sheetgen.load.sessions import KEYS as SESSION_KEYS
from sheetgen.model.scale import Scale
from sheetgen.model.text import signed
from sheetgen.rules.game import CHARACTER_KEYS, Game
from sheetgen.rules.sections import EntryList, Field, Traits
from sheetgen.rules.sections.lists.keys import Column

_SUBJECT = r"( *\(.*\))?"


def character_schema(game: Game) -> Schema:
    return _Builder(game).schema()


class _Builder:
    def __init__(self, game: Game) -> None:
        self.game, self.rules, self.definitions = game, game.rules, Definitions()
        add = self.definitions.add
        self.text, self.number, self.switch = (
            add("text", TEXT),
            add("number", WHOLE_NUMBER),
            add("switch", switch()),
        )
        self.trait_name = add("trait-name", {"anyOf": [one_of(list(game.traits)), self.text]})
        self.lists = {
            section_key(name): self._list(section) for name, section in self.rules.lists.items()
        }

    def schema(self) -> Schema:
        game, rules = self.game, self.rules
        typed = {
            "npc": self.switch,
            "veteran": self.switch,
            "count": self.number,
            "unspent": self.number,
        }
        typed |= {"sessions": self._sessions(), "extras": {}, "notes": {}, "secret": {}}
        keys = {key: typed.get(key, self.text) for key in CHARACTER_KEYS}
        keys |= {section_key(name): self._field(field) for name, field in rules.fields.items()}
        keys |= {section_key(name): self._traits(section) for name, section in rules.traits.items()}
        keys |= self.lists
        keys |= {
            section_key(name): self._level(value.ladder) for name, value in rules.values.items()
        }
        keys |= {
            section_key(name): self.number
            for name, track in rules.tracks.items()
            if track.formulas()
        }
        helps = {
            section_key(name): advice.about(game, section)
            for name, section in game.sections.items()
        }
        root = self.definitions.keys_of("character", keys, helps | descriptions()["character"])
        unbound = {"propertyNames": {"not": {"pattern": f"^{any_case(['npc', 'veteran'])}$"}}}
        starting = {"if": unbound, "then": {"patternProperties": self._listed_only()}}
        title = f"A character for {game.name}"
        return {
            "$schema": DIALECT,
            "title": title,
            **root,
            **starting,
            "definitions": self.definitions,
        }

    def _listed_only(self) -> Schema:
        """An NPC or a veteran may go beyond the lists of choices and traits; a new PC may not."""
        closed: Schema = {}
        for name, field in self.rules.fields.items():
            if field.choices and not field.is_number:
                closed[f"^{any_case([name])}$"] = {
                    "anyOf": [one_of(field.choices), {"type": ["number", "boolean"]}]
                }
        for name, section in self.rules.traits.items():
            if not section.open:
                listed = {f"^{any_case(section.options)}{_SUBJECT}$": True}
                closed[f"^{any_case([name])}$"] = {
                    "patternProperties": listed,
                    "additionalProperties": False,
                }
        return closed

    def _level(self, ladder: Scale) -> Schema:
        if not ladder:
            return self.number
        rungs = ladder.rungs[::-1]
        names: dict[str, str] = {
            rung.name: f"{signed(rung.level)} {self.game.fill(rung.text)}".strip() for rung in rungs
        }
        names |= {other: f"the same as {rung.name}" for rung in rungs for other in rung.also}
        numbered = {"type": "integer", "minimum": rungs[-1].level, "maximum": rungs[0].level}
        choices = one_of(names, rf"( *\({NUMERAL}\)| {NUMERAL})?|{NUMERAL}")["anyOf"]
        return self.definitions.add("level", {"anyOf": [*choices, numbered]})

    def _field(self, field: Field) -> Schema:
        if field.choices:
            return {
                "anyOf": [
                    one_of({name: self.game.fill(text) for name, text in field.choices.items()}),
                    self.text,
                ]
            }
        if field.is_number:
            decimals = r"(\.[0-9]+)?" * (field.type == "decimal")
            kind = "number" if decimals else "integer"
            return {
                "type": [kind, "string", "null"],
                "pattern": f"^([xX× ]*{NUMERAL}{decimals}[xX× ]*)?$",
            }
        return self.text

    def _traits(self, section: Traits) -> Schema:
        definitions, level = self.definitions, self._level(section.ladder)
        parts = {
            "level": level,
            "covers": self.trait_name,
            "text": self.text,
            "custom": self.switch,
        }
        rating = definitions.add(
            "rating",
            {"anyOf": [level, definitions.keys_of("trait", parts, descriptions()["trait"])]},
        )
        helps: dict[str, str] = {
            name: advice.about_trait(self.game, section, o) for name, o in section.options.items()
        }
        return definitions.mapping(
            "traits", definitions.keys_of("traits", dict.fromkeys(helps, rating), helps, rating)
        )

    def _list(self, section: EntryList) -> Schema:
        definitions = self.definitions
        adds = definitions.mapping("adds", {"type": "object", "additionalProperties": self.number})
        parts = {
            "text": self.text,
            "description": self.text,
            "adds": adds,
            "cost": self.number,
            "custom": self.switch,
        }
        parts |= {section_key(name): self._cell(column) for name, column in section.columns.items()}
        scale = self.rules.scales.find(section.qualities) if section.qualities else None
        details = definitions.keys_of(
            "entry", parts, descriptions()["entry"], self._level(scale) if scale else False
        )
        after_name = definitions.add(
            "after-name", {"anyOf": [self.text, definitions.mapping("details", details)]}
        )
        options: dict[str, str] = {
            name: advice.about_entry(self.game, o) for name, o in section.options.items()
        }
        name = definitions.add("entry-name", {"anyOf": [one_of(options), self.text]})
        keys = {**dict.fromkeys(options, after_name), "name": name}
        named = definitions.keys_of("entry", keys, options, after_name)
        named["patternProperties"][f"^{any_case(['adds'])}$"] = adds
        return definitions.add(
            "list",
            one_or_several(
                definitions.add("entry", {"anyOf": [name, definitions.add("named-entry", named)]})
            ),
        )

    def _cell(self, column: Column) -> Schema:
        if column.type == "level":
            return self._level(column.ladder)
        return one_of(list(self.game.traits)) if column.type == "trait" else self.text

    def _sessions(self) -> Schema:
        definitions = self.definitions
        changes = definitions.mapping("changes", definitions.keys_of("changes", self.lists, {}))
        traits = one_or_several(self.trait_name)
        typed = {"earned": self.number, "spent": self.number, "raise": traits}
        typed |= {"swap": {"anyOf": [{"type": "array", "items": traits}, EMPTY]}}
        typed |= dict.fromkeys(("buy", "gain", "lose"), changes)
        keys = {key: typed.get(key, self.text) for key in SESSION_KEYS}
        session = definitions.mapping(
            "session", definitions.keys_of("session", keys, descriptions()["session"])
        )
        return one_or_several({"anyOf": [session, self.text]})
