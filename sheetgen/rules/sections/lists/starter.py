"""A list in a starter file and in the schema."""

from sheetgen.model.formula import Formula
from sheetgen.model.json_schema import Schema, any_case, any_of, one_of, one_or_several
from sheetgen.model.nodes import Data
from sheetgen.model.problems import InputError
from sheetgen.model.text import one_line, section_key, with_subject
from sheetgen.rules.character import Character
from sheetgen.rules.game import Game
from sheetgen.rules.pregen.draft import Choice
from sheetgen.rules.sections.lists import EntryList
from sheetgen.rules.sections.lists.keys import Column, ListOption
from sheetgen.rules.starter import (
    CharacterDefinitions,
    SectionSchema,
    Starter,
    StarterLine,
    about_grants,
    granted_to,
    plain,
    sentences,
)
from sheetgen.rules.state import CharacterState

#: The most options that get a line each.
_MOST_LINES = 24
#: What an editor shows for the keys of a character's entry.
_HELP = {
    "text": "What it is or does.",
    "adds": "Bonuses to values, tracks or traits, by name.",
    "cost": "What it costs, when it is bought in a session.",
    "custom": "With yes, a name that is close to a listed one is kept.",
}


def starter(section: EntryList, game: Game, chosen: list[Choice]) -> Starter | None:
    """What is chosen, and then the options as examples. Nothing for a list that starts empty."""
    lines = [StarterLine(choice.data) for choice in chosen]
    options = [option for option in section.options.values() if not option.always]
    for option in options[:_MOST_LINES]:
        label = with_subject(option.name, "subject" if option.specify == "required" else "")
        lines.append(StarterLine([label], _about_option(game, option), is_example=True))
    if more := [option.name for option in options[_MOST_LINES:]]:
        lines.append(StarterLine(None, f"Also: {', '.join(more)}."))
    needed = [name for name, c in section.columns.items() if c.needed and c.type == "number"]
    if needed or not options:
        own: Data = {"Your own": {section_key(name): "1" for name in needed}}
        lines.append(StarterLine([own if needed else _idea(section, game)], is_example=True))
    starts_empty = section.at_start.at_most == "0" and not granted_to(section, game)
    return None if starts_empty else Starter(_about(section, game), lines)


def _idea(section: EntryList, game: Game) -> Data:
    """The first entry that the tables for pregen have for this list."""
    for table in (game.rules.pregen, *game.rules.pregen.roles.values()):
        for label, text in (table.lists.find(section.name) or {}).items():
            name = one_line(game.fill(label))
            return {name: one_line(game.fill(text))} if text else name
    return {"Its name": "What it is or does."}


def schema(section: EntryList, parts: CharacterDefinitions) -> SectionSchema:
    """An entry is `name`, `name: text` or `name: {details}`. Offers the options and the columns."""
    game = parts.game
    adds = parts.mapping("adds", {"type": "object", "additionalProperties": parts.number})
    keys = {
        "text": parts.text,
        "description": parts.text,
        "adds": adds,
        "cost": parts.number,
        "custom": parts.switch,
        **{section_key(name): _cell(column, parts) for name, column in section.columns.items()},
    }
    qualities = section.qualities and game.rules.scales.find(section.qualities)
    details = parts.keys_of("entry", keys, _HELP, parts.level(qualities) if qualities else False)
    after_name = parts.add("after-name", any_of(parts.text, parts.mapping("details", details)))
    helps: dict[str, str] = {name: _about_option(game, o) for name, o in section.options.items()}
    name = parts.add("entry-name", any_of(one_of(helps), parts.text))
    named = parts.keys_of(
        "entry", {**dict.fromkeys(helps, after_name), "name": name}, helps, after_name
    )
    named["patternProperties"][f"^{any_case('adds')}$"] = adds
    entry = parts.add("entry", any_of(name, parts.add("named-entry", named)))
    entries = parts.add("list", one_or_several(entry))
    if section.groups:
        by_group = {"type": "object", "additionalProperties": entries}
        entries = one_or_several(any_of(entry, by_group))
    return SectionSchema(entries, _about(section, game), changes_in_play=True)


def _cell(column: Column, parts: CharacterDefinitions) -> Schema:
    if column.type == "level":
        return parts.level(column.ladder)
    return one_of(list(parts.game.traits)) if column.type == "trait" else parts.text


def _usual_room(capacity: Formula, game: Game) -> str:
    """A number, unless it depends on a trait, which is still to be filled in."""
    if any(name in game.traits for name in capacity.names):
        return capacity.printed
    try:
        return str(capacity.value(CharacterState(Character(game)).number))
    except InputError:
        return capacity.printed


def _about(section: EntryList, game: Game) -> str:
    least, most = (end and end.printed for end in (section.at_start.least, section.at_start.most))
    if most == "0" and not granted_to(section, game):
        return "None at the start."
    bounds = [f"{words} {n}" for words, n in (("at least", least), ("at most", most)) if n]
    return sentences(
        bounds and f"take {least if least == most else ' and '.join(bounds)}",
        *granted_to(section, game),
        section.capacity and f"there is room for {_usual_room(section.capacity, game)} slots",
        plain(game, section.hint),
        section.most_words and f"{section.most_words} words at most for each",
        section.options and "choose from these, or invent your own",
    )


def _about_option(game: Game, option: ListOption) -> str:
    return sentences(
        plain(game, option.text),
        ", ".join(f"{column} {value}" for column, value in option.columns.items()),
        option.specify == "required" and "needs a subject in brackets",
        about_grants(option),
        option.free and "takes no slot",
        option.always and "everyone has it",
    )
