"""Reads a list from a character's file: `name`, `name: text` or `name: {column: value}`."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING

from sheetgen.model import limits
from sheetgen.model.nodes import Items, Node, Pairs, as_items, as_pairs, as_text, at_most
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import InputError, Problems, input_error
from sheetgen.model.scale import Amount
from sheetgen.model.text import (
    Names,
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
from sheetgen.rules.dice.expression import DiceFormula
from sheetgen.rules.game import Game
from sheetgen.rules.grant_keys import option_called
from sheetgen.rules.grants import read_adds
from sheetgen.rules.sections.dice_value import dice_named
from sheetgen.rules.sections.lists.cells import COUNT
from sheetgen.rules.sections.lists.keys import Column, Given
from sheetgen.rules.sections.lists.numbers import read_number
from sheetgen.rules.sections.lists.wording import take_numbers_from_words
from sheetgen.rules.sections.traits.reading import trait_named

if TYPE_CHECKING:
    from sheetgen.rules.sections.lists import EntryList

_KEYS = ("text", "adds", "cost", "custom")
#: How alike two names must be for one to be a likely slip for the other.
_NEARLY = 0.82
#: A range or a choice, like `1-3` or `4/2`, which a formula would work out.
_SEVERAL_NUMBERS = late_pattern(r"\+?[0-9]+(?: ?[-/] ?\+?[0-9]+)+$|[0-9]+-[0-9]+")
#: One that is not in brackets.
_COMMA = late_pattern(r",(?![^()]*\))")
#: `Rope x2` and `2 x Rope`.
_WITH_COUNT = (
    re.compile(r"(?P<name>.+?),? ?[x×*] ?(?P<count>[0-9]+)", re.IGNORECASE),
    re.compile(r"(?P<count>[0-9]+)(?: ?[x×*] | ?[×*]| )(?P<name>.+)", re.IGNORECASE),
)


def read_entries(
    game: Game, section: EntryList, node: Node, problems: Problems, *, bought: bool = False
) -> list[Entry]:
    """The entries under a list's name. Those that are `bought` in a session may have a cost."""
    at_most(limits.ENTRIES, node, fold(section.name))
    items: list[Node] = as_items(node, fold(section.name))
    if isinstance(node, Pairs) and is_mapping(node):
        items = [Pairs({name: value}) for name, value in node.items()]
    entries = []
    for item in items:
        with problems:
            name, details = name_and_details(section, item)
            if value := group_value(section, name, details):
                assert section.group_by
                cell = read_cell(game, section.columns[section.group_by], value)
                for entry in read_entries(
                    game, section, group_members(details), problems, bought=bought
                ):
                    entry.given.setdefault(section.group_by, cell)
                    entries.append(entry)
                continue
            entry = entry_named(section, name)
            is_custom = _read_details(game, entry, details, problems, bought)
            take_numbers_from_words(game, entry)
            _check_count(entry, name, problems)
            if not entry.option and not is_custom:
                _check_invented(game, section, name, problems)
            entries.append(entry)
    return entries


def is_mapping(node: Node) -> bool:
    """Whether a list is typed with a key for each entry."""
    return isinstance(node, Pairs) and node.find("name") is None


def read_cell(game: Game, column: Column, text: Text) -> Given:
    """What a text means in this column."""
    if column.type == "number":
        return read_number(game, column, text)
    if column.type == "dice":
        return DiceFormula(text, text.place).bind(
            game.formulas.vocabulary, partial(dice_named, game)
        )
    if column.type == "level":
        return column.ladder.level(text)
    return trait_named(game, text) if column.type == "trait" else text


def group_value(section: EntryList, name: Text, details: Node) -> Text | None:
    """The value of the group that is meant, if its entries follow: `1st: [Sleep, Shield]`."""
    if isinstance(details, Pairs) or not section.group_by:
        return None
    for label, group in section.groups.items():
        value = group.value or label
        if fold(name) in (fold(label), fold(value)):
            return value
    return None


def group_members(node: Node) -> Node:
    """A text like `Sleep, Shield` as a list."""
    if not isinstance(node, Text):
        return node
    return Items(Text(name.strip(), node.place) for name in _COMMA.split(node))


def name_and_details(section: EntryList, item: Node) -> tuple[Text, Node]:
    """An item's name as it is typed, and all else that it says."""
    if not isinstance(item, Pairs):
        name = as_text(item, f"an entry of {fold(section.name)}")
        lines = name.raw.split("\n")
        if len(lines) > 1 and section.options.find(lines[1]):
            cause = f"{lines[1].strip()} would become part of the line above"
            raise input_error(name.place, f"{cause}; start it with a dash")
        return name, Text()
    if (named := item.find("name")) is not None:
        details = Pairs({key: value for key, value in item.items() if fold(key) != "name"})
        return as_text(named, "name"), details
    (name, value), *others = item.items()
    for key, _ in others:
        if value or not (section.columns.find(key) or fold(key) in _KEYS):
            fix = (
                f"start it with a dash if it is an entry of its own, or type - {name}: {{{key}: …}}"
            )
            raise input_error(key.place, f"{quoted(key)} is lined up with {name}; {fix}")
    return name, Pairs(others) if others else value


def entry_named(section: EntryList, typed: Text) -> Entry:
    """The entry that a name means, listed or invented, with no details yet."""
    if not typed:
        raise input_error(typed.place, "this entry needs a name")
    for name, subject in ((typed, ""), split_subject(typed)):
        if option := option_called(section.options, name):
            return Entry(section, option, option.name, subject, typed.place)
    for counted in filter(None, (pattern.fullmatch(typed) for pattern in _WITH_COUNT)):
        if option := section.options.find(counted["name"]):
            return Entry(section, option, option.name, f"×{counted['count']}", typed.place)
    return Entry(section, None, typed, "", typed.place)


def _check_count(entry: Entry, typed: Text, problems: Problems) -> None:
    """Notes a count that may be meant to multiply something, and does not."""
    section = entry.section
    summed = [name for name, column in section.columns.items() if column.is_summed]
    own = [name for name in summed if name in entry.given]
    is_bare = not split_subject(typed)[1]
    if own and is_bare and (counted := _counted(typed)):
        cause = f"the {own[0]} of {quoted(typed)} is taken as that of all {counted['count']}"
        fix = f"if that is right, type {counted['name']} (×{counted['count']})"
        problems.note(typed.place, f"{cause}; {fix}")
    elif entry.option and is_bare and COUNT.fullmatch(entry.subject):
        is_multiplied = summed and not (section.capacity or entry.option.adds)
        if not is_multiplied:
            fix = f"list it once for each if they add up, or else type {entry.label}"
            problems.note(typed.place, f"{quoted(typed)} counts as one {entry.name}; {fix}")


def _counted(typed: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.fullmatch(typed) for pattern in _WITH_COUNT)), None)


def _read_details(
    game: Game, entry: Entry, details: Node, problems: Problems, bought: bool
) -> bool:
    """Returns whether the entry is marked as invented."""
    if isinstance(details, Text):
        entry.text = details
        return False
    is_custom = False
    for key, value in as_pairs(details, entry.label, "text: …").items():
        with problems:
            if fold(key) == "custom":
                is_custom = switch(as_text(value, key), key)
            elif value:
                _read_detail(game, entry, key, value, bought)
    return is_custom


def _check_invented(game: Game, section: EntryList, typed: Text, problems: Problems) -> None:
    keep = f"to keep this name, type {typed}: {{custom: yes}}"
    name = Text(split_subject(typed)[0], typed.place)
    if section.options.find(game.former_names.get(fold(name), "")):
        game.refuse_old_name(name, f", or {keep}")
    counted = _counted(name)
    bare = counted["name"] if counted else name
    if section.options and (listed := closest(bare, section.options, cutoff=_NEARLY)):
        message = f"{quoted(typed)} is taken as invented; did you mean {listed}? If not, {keep}"
        problems.note(typed.place, message)


def refuse_a_slip(section: EntryList, given: Text, problems: Problems) -> None:
    """Reports a name under `gives` that is nearly an option's, since it would lose its rule."""
    name = split_subject(given)[0]
    if option_called(section.options, given) or option_called(section.options, name):
        return
    if listed := closest(name, section.options, cutoff=_NEARLY):
        fix = f"did you mean {listed}? If not, list it under the options, or give it a text"
        problems.error(given.place, f"{quoted(given)} is not one of the {section.name}; {fix}")


def _read_detail(game: Game, entry: Entry, key: Text, value: Node, bought: bool) -> None:
    section = entry.section
    if column := section.columns.find(key):
        text = as_text(value, key)
        if column.type == "number":
            _refuse_a_range(key, text)
        entry.given[column.name] = read_cell(game, column, text)
    elif fold(key) in ("text", "description") and not entry.text:
        entry.text = as_text(value, key)
    elif fold(key) == "adds":
        pairs = as_pairs(value, "adds", "Name: 2").items()
        for name, typed in pairs:
            _refuse_a_range(name, as_text(typed, name))
        amounts = Names({name: Amount(as_text(typed, name), typed.place) for name, typed in pairs})
        problems = Problems()
        entry.adds = read_adds(game, amounts, problems)
        problems.raise_errors()
    elif fold(key) == "cost":
        if not bought:
            fix = "to print a price, put it in text: …"
            raise input_error(key.place, f"cost counts only under buy in a session; {fix}")
        entry.cost = whole_number(as_text(value, key), "cost", least=0)
    elif section.qualities:
        entry.qualities[key] = _read_quality(game, section, key, value)
    else:
        fix = advice(key, [*map(fold, section.columns), "text", "adds"])
        raise input_error(key.place, f"{entry.label} has no key {quoted(key)}; {fix}")


def _refuse_a_range(key: Text, text: Text) -> None:
    if _SEVERAL_NUMBERS.match(fold(text)):
        cause = f"{key} takes one number, and {quoted(text)} may be a range or a fraction"
        fix = f"type one, like 0.5; ({text}) for a whole result; or text: … to print it"
        raise input_error(text.place, f"{cause}; {fix}")


def _read_quality(game: Game, section: EntryList, key: Text, value: Node) -> str:
    scale = game.scale_named(section.qualities)
    try:
        text = as_text(value, key)
        # `seats: 4` is a count, and as a level it would print as a word.
        return text if text.isdecimal() else scale.name(scale.level(text))
    except InputError as error:
        place, _, message = error.problems[0]
        cause = f"{key} is read as a quality; free text goes in text: …"
        raise input_error(place, f"{message} ({cause})") from None
