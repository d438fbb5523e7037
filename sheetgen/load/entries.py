"""Reads one list from a character file: `name`, `name: text` or `name: {column: value}`."""

from sheetgen.load.columns import read_adds, read_cell
from sheetgen.model import limits
from sheetgen.model.nodes import Node, Pairs, as_items, as_pairs, as_text, at_most
from sheetgen.model.problems import InputError, Problems, input_error
from sheetgen.model.text import (
    Text,
    advice,
    closest,
    fold,
    quoted,
    split_subject,
    switch,
    whole_number,
)
from sheetgen.rules.character import Entry
from sheetgen.rules.game import Game
from sheetgen.rules.sections import List

_KEYS = ("text", "adds", "cost", "custom")


def read_entries(
    game: Game, section: List, node: Node, problems: Problems, *, bought: bool = False
) -> list[Entry]:
    what = fold(section.name)
    at_most(limits.ENTRIES, node, what)
    items: list[Node] = as_items(node, what)
    if isinstance(node, Pairs) and node.find("name") is None:
        items = [Pairs({name: value}) for name, value in node.items()]
    entries = []
    for item in items:
        with problems:
            entries.append(
                _read_entry(game, section, *_name_and_details(section, item), problems, bought)
            )
    return entries


def _name_and_details(section: List, item: Node) -> tuple[Text, Node]:
    if not isinstance(item, Pairs):
        name = as_text(item, f"an entry of {fold(section.name)}")
        lines = name.raw.split("\n")
        if len(lines) > 1 and section.options.find(lines[1]):
            raise input_error(
                name.place,
                f"{lines[1].strip()} would become part of the line above; start it with a dash",
            )
        return name, Text()
    if (named := item.find("name")) is not None:
        return as_text(named, "name"), Pairs(
            {key: value for key, value in item.items() if fold(key) != "name"}
        )
    (name, details), *others = item.items()
    stray = [
        key for key, _ in others if details or not (section.columns.find(key) or fold(key) in _KEYS)
    ]
    if stray:
        fix = f"start it with a dash if it is an entry of its own, or type - {name}: {{{stray[0]}: …}}"
        raise input_error(stray[0].place, f"{quoted(stray[0])} is lined up with {name}; {fix}")
    return name, Pairs(others) if others else details


def _read_entry(
    game: Game, section: List, typed: Text, details: Node, problems: Problems, bought: bool
) -> Entry:
    if not typed:
        raise input_error(typed.place, "this entry needs a name")
    name, subject = split_subject(typed)
    option = section.options.find(typed)
    if option or not (option := section.options.find(name)):
        name, subject = typed, ""
    entry = Entry(section, option, option.name if option else name, subject, typed.place)
    if isinstance(details, Text):
        entry.text, details = details, Pairs()
    custom = False
    for key, value in as_pairs(details, typed, "text: …").items():
        with problems:
            if fold(key) == "custom":
                custom = switch(as_text(value, key), key)
            elif value:
                _read_detail(game, entry, key, value, bought)
    if not option and not custom:
        keep = f"to keep this name, type {typed}: {{custom: yes}}"
        base = split_subject(typed)[0]
        if section.options.find(current := game.current_name(base)):
            raise input_error(
                typed.place,
                f"{base} is called {current} in {game.name}; use the new name, or {keep}",
            )
        if section.options and (listed := closest(base, section.options, cutoff=0.82)):
            problems.note(
                typed.place,
                f"{quoted(typed)} is taken as invented; did you mean {listed}? If not, {keep}",
            )
    return entry


def _read_detail(game: Game, entry: Entry, key: Text, value: Node, bought: bool) -> None:
    section = entry.section
    if column := section.columns.find(key):
        entry.given[column.name] = read_cell(game, column, as_text(value, key))
    elif fold(key) in ("text", "description") and not entry.text:
        entry.text = as_text(value, key)
    elif fold(key) == "adds":
        amounts = as_pairs(value, "adds", "Name: 2").items()
        entry.adds = read_adds(
            game, {name: whole_number(as_text(n, name), name) for name, n in amounts}
        )
    elif fold(key) == "cost" and bought:
        entry.cost = whole_number(as_text(value, key), "cost", least=0)
    elif fold(key) == "cost":
        raise input_error(
            key.place,
            "cost counts only under buy in a session; to print a price, put it in text: …",
        )
    elif section.qualities and isinstance(value, Text) and value.isdecimal():
        # `seats: 4` is a count, and as a level it would print as a word.
        entry.qualities[key] = value
    elif scale := section.qualities and game.rules.scales.find(section.qualities):
        try:
            entry.qualities[key] = scale.name(scale.level(as_text(value, key)))
        except InputError as error:
            place, _, message = error.problems[0]
            raise input_error(
                place, f"{message} ({key} is read as a quality; free text goes in text: …)"
            ) from None
    else:
        known = [*map(fold, section.columns), "text", "adds"]
        raise input_error(
            key.place, f"{entry.label} has no key {quoted(key)}; {advice(key, known)}"
        )
