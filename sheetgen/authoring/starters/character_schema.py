"""The JSON Schema of one game's characters, with which an editor completes names and levels."""

from sheetgen.authoring.placing import starter_data
from sheetgen.load.sessions import KEYS as SESSION_KEYS
from sheetgen.load.table_log import OR_LATER
from sheetgen.model.json_schema import EMPTY, Schema, any_case, any_of, one_of, one_or_several
from sheetgen.model.text import section_key
from sheetgen.rules.game import CHARACTER_KEYS, Game
from sheetgen.rules.starter import CharacterDefinitions, SectionSchema


def character_schema(game: Game) -> Schema:
    """The keys that every character has, and what each section says of its own."""
    parts = CharacterDefinitions(game)
    sections = _sections(parts, game)
    keys = {
        **dict.fromkeys(CHARACTER_KEYS, parts.text),
        **dict.fromkeys(("npc", "veteran", "public"), parts.switch),
        **dict.fromkeys(("count", "unspent", "retired", "spent"), parts.number),
        "joined": any_of(parts.number, {"type": "string", "pattern": f"{OR_LATER}$"}),
        "earned": _earned(parts),
        **{key: {} for key in ("extras", "notes", "secret", "briefing")},
        "kind": parts.text,
        "now": _now(parts),
        "sessions": one_or_several(any_of(_session(parts, sections), parts.text)),
        **{key: each.value for key, each in sections.items()},
    }
    helps = {key: each.about for key, each in sections.items()}
    root = parts.keys_of("character", keys, starter_data("descriptions.yaml")["character"] | helps)
    root["if"] = {"propertyNames": {"not": {"pattern": f"^{any_case('npc', 'veteran')}$"}}}
    stricter = {f"^{any_case(key)}$": s.for_new_pcs for key, s in sections.items() if s.for_new_pcs}
    root["then"] = {"patternProperties": stricter}
    if game.kinds:
        # Another kind of sheet has other keys, which `check` knows.
        has_no_kind = {"propertyNames": {"not": {"pattern": f"^{any_case('kind')}$"}}}
        own = {"now", "sessions", "earned", *sections}
        shared = {key: part for key, part in root["properties"].items() if key not in own}
        root = {"properties": shared, "if": has_no_kind, "then": root}
    return parts.whole(f"A character for {game.name}", root)


def log_schema(game: Game) -> Schema:
    """The schema of sessions.yaml, the log of the whole table."""
    parts = CharacterDefinitions(game)
    by_name = {"type": "object", "additionalProperties": _session(parts, _sections(parts, game))}
    keys = {
        **dict.fromkeys(("session", "earned"), parts.number),
        **dict.fromkeys(("title", "date"), parts.text),
        **dict.fromkeys(("present", "absent"), one_or_several(parts.text)),
        **{key: {} for key in ("recap", "secret")},
        "characters": parts.mapping("characters", by_name),
    }
    evening = parts.keys_of("evening", keys, starter_data("descriptions.yaml")["evening"])
    root = one_or_several(any_of(evening, parts.text))
    return parts.whole(f"The log of a table that plays {game.name}", root)


def _sections(parts: CharacterDefinitions, game: Game) -> dict[str, SectionSchema]:
    return {
        section_key(name): schema
        for name, section in game.sections.items()
        if (schema := section.schema(parts))
    }


def _session(parts: CharacterDefinitions, sections: dict[str, SectionSchema]) -> Schema:
    in_play = {key: each.value for key, each in sections.items() if each.changes_in_play}
    changes = parts.mapping("changes", parts.keys_of("changes", in_play, {}))
    traits = one_or_several(parts.trait_name)
    keys = {
        **dict.fromkeys(SESSION_KEYS, parts.text),
        "earned": _earned(parts),
        "spent": parts.number,
        **dict.fromkeys(("buy", "gain", "lose"), changes),
        "now": _now(parts),
        "raise": traits,
        "swap": any_of({"type": "array", "items": traits}, EMPTY),
    }
    session = parts.keys_of("session", keys, starter_data("descriptions.yaml")["session"])
    return parts.mapping("session", session)


def _earned(parts: CharacterDefinitions) -> Schema:
    rules = parts.game.rules
    if not (rules.advancement and rules.advancement.tracks):
        return parts.number
    amounts = {str(name): parts.number for name in (*rules.advancement.tracks, *rules.currency)}
    return any_of(parts.number, parts.keys_of("earned", amounts, {}))


def _now(parts: CharacterDefinitions) -> Schema:
    values: dict[str, Schema] = {}
    for name, section in parts.game.sections.items():
        form = section.now_form()
        if form and form.shape == "texts":
            values[name] = {"type": ["object", "array", "null"]}
            if section.FORM == "levels":
                values |= dict.fromkeys(section.formula_names(), parts.number)
        elif form and section.FORM == "entries":
            values[name] = {"type": ["object", "array", "string", "null"]}
        elif form and form.shape == "list":
            values[name] = one_or_several(any_of(one_of(list(form.names.values())), parts.text))
        elif form:
            values[name] = any_of(parts.number, {"type": "array", "maxItems": 0})
    return parts.mapping("now", parts.keys_of("now", values, {}))
