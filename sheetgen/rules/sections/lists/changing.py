"""Makes the form's changes to a list, in the manner in which it is typed."""

from typing import Any, NamedTuple

from sheetgen.model.nodes import Data, Items, Node, Pairs, as_data, as_pairs, key_in
from sheetgen.model.problems import Problems
from sheetgen.model.text import Text, fold, section_key, with_subject
from sheetgen.rules.character import Entry
from sheetgen.rules.form import FormChange, SectionForm
from sheetgen.rules.game import Game
from sheetgen.rules.sections.lists import EntryList
from sheetgen.rules.sections.lists.reading import (
    entry_named,
    group_members,
    group_value,
    is_mapping,
    name_and_details,
)


class TypedEntry(NamedTuple):
    #: Its position among the items as they are typed.
    position: int
    #: With no more than its name.
    entry: Entry
    details: Node
    #: Where that item is a group, as in `1st: [Sleep, Shield]`: its position in there.
    member: int | None = None

    def detail(self, key: str) -> Node:
        """What is typed for one of its columns."""
        found = self.details.find(fold(key)) if isinstance(self.details, Pairs) else None
        return found or Text()

    @property
    def adds(self) -> Pairs:
        """What is typed under `adds`, if that can be made out."""
        with Problems():
            return as_pairs(self.detail("adds"), "adds")
        return Pairs()


def typed_entries(section: EntryList, typed: Node) -> list[TypedEntry]:
    """Each item whose name can be made out, whatever is wrong with the rest of it."""
    entries = []
    for position, item in enumerate(_items(typed)):
        with Problems():
            name, details = name_and_details(section, item)
            if group_value(section, name, details):
                for each in typed_entries(section, group_members(details)):
                    entries.append(each._replace(position=position, member=each.position))
                continue
            entries.append(TypedEntry(position, entry_named(section, name), details))
    return entries


class ListChanges(SectionForm[EntryList]):
    """The half of a list's form that writes."""

    def changed(self, game: Game, typed: Node, change: FormChange) -> Data:
        """The list after `add`, `remove`, `rename`, `subject`, or a change of details."""
        if change.action == "add":
            return self.joined(game, typed, [change.value])
        items = list(map(as_data, _items(typed)))
        entries = typed_entries(self.section, typed)
        named = [each for each in entries if fold(each.entry.label) == fold(change.name)]
        # An earlier tap may have removed it.
        for found in named[change.namesakes :][:1]:
            position, member = found.position, found.member
            if member is None:
                _change_item(items, position, found, change)
            else:
                group, details = name_and_details(self.section, _items(typed)[position])
                members = list(map(as_data, _items(group_members(details))))
                _change_item(members, member, found, change)
                items[position] = {str(group): members or ""}
        return _shaped_like(typed, items)

    def joined(self, game: Game, typed: Node, more: Any) -> Data:
        """The list with these entries at its end."""
        return _shaped_like(typed, [*map(as_data, _items(typed)), *more])


def _change_item(items: list[Any], position: int, typed: TypedEntry, change: FormChange) -> None:
    if change.action == "remove":
        del items[position]
    else:
        items[position] = _changed(items[position], typed, change)


def _items(typed: Node) -> list[Node]:
    if isinstance(typed, Pairs) and is_mapping(typed):
        return [Pairs({name: value}) for name, value in typed.items()]
    return list(typed) if isinstance(typed, Items) else [*filter(None, [typed])]


def _shaped_like(typed: Node, items: list[Any]) -> Data:
    if is_mapping(typed):
        return _as_mapping(items)
    # One entry that was typed without a list around it stays so.
    return items[0] if isinstance(typed, Pairs) and len(items) == 1 else items or None


def _as_mapping(items: list[Any]) -> Data:
    """A mapping cannot hold one name twice, nor an entry called name, and so becomes a list."""
    pairs: dict[str, Any] = {}
    for item in items:
        pairs |= item if isinstance(item, dict) else {item: ""}
    names = set(map(fold, pairs))
    return (pairs or None) if len(names) == len(items) and "name" not in names else items


def _changed(item: Any, typed: TypedEntry, change: FormChange) -> Data:
    entry = typed.entry
    if change.action in ("bonus", "adds"):
        # A new bonus is picked by its name, and starts at 1.
        adds: Any = as_data(typed.adds) or {}
        if change.action == "adds":
            adds[key_in(adds, change.detail)] = change.value or None
        elif change.value:
            adds.setdefault(key_in(adds, change.value), "1")
        return _with_detail(item, "adds", adds if any(adds.values()) else "")
    if change.action == "rename":
        return _renamed(item, change.value or entry.label)
    if change.action == "subject":
        return _renamed(item, with_subject(entry.name, change.value))
    if change.action == "quality":
        # The name of a new quality is typed, and it starts at the level in `detail`.
        return _with_detail(item, change.value, change.detail)
    return _with_detail(item, section_key(change.detail or "text"), change.value)


def _renamed(item: Any, label: str) -> Data:
    if not isinstance(item, dict):
        return label
    if (key := key_in(item, "name")) in item:
        return {**item, key: label}
    first, *others = item.items()
    return dict([(label, first[1]), *others])


def _with_detail(item: Any, key: str, text: Data) -> Data:
    pairs = item if isinstance(item, dict) else {item: ""}
    name, details = next(iter(pairs.items()))
    # The details stand beside `name:`, or are lined up with the name.
    if len(pairs) > 1 or (isinstance(item, dict) and fold(name) == "name"):
        return _with(pairs, key, text)
    if isinstance(details, list):
        details = {label: value for pair in details for label, value in dict(pair).items()}
    if isinstance(details, dict):
        return {name: _with(details, key, text)}
    if key != "text":
        details = _with({"text": details or None}, key, text) if text else details
        return {name: details} if details else item
    if fold(name) == "name":
        return {"name": name, "text": text or None}
    return {name: text} if text else name


def _with(details: dict[str, Any], key: str, text: Data) -> Data:
    if key == "text" and key_in(details, "description") in details:
        key = key if key_in(details, key) in details else "description"
    return {**details, key_in(details, key): text or None}
