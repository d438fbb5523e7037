"""What is marked now in a list: its entries' boxes, its clocks, and a menu's ticks."""

from __future__ import annotations

from collections import Counter
from itertools import chain, compress
from typing import TYPE_CHECKING

from sheetgen.model.nodes import Items, Node, Pairs, as_text
from sheetgen.model.problems import input_error
from sheetgen.model.text import Names, Text, fold, quoted, whole_number
from sheetgen.rules.character import Entry
from sheetgen.rules.computed import Marked
from sheetgen.rules.now import GivenNow
from sheetgen.rules.sections.lists import styles
from sheetgen.rules.sections.lists.view import entry_rows
from sheetgen.rules.state import CharacterState

if TYPE_CHECKING:
    from sheetgen.rules.sections.lists import EntryList


def read_now(section: EntryList, node: Node, state: CharacterState) -> list[str]:
    """The keys of the marked boxes, from `Torch: 2`, `Torch` for one, or a key like `Torch/3`."""
    boxes = boxes_of(section, state)
    single = Names({Text(key): [key] for keys in boxes.values() for key in keys})
    marked: list[str] = []
    for name, count in _counts(section, node):
        keys = boxes.find(name) or single.find(name)
        if not keys:
            cause = f"{section.name} has no boxes for {quoted(name)}"
            raise input_error(name.place, f"{cause}; {state.game.advice(name, boxes)}")
        free = [key for key in keys if key not in marked]
        if count > len(free):
            message = f"{name} takes how many are marked, from 0 to {len(keys)}"
            raise input_error(name.place, message)
        marked += free[:count]
    return marked


def marked(section: EntryList, given: list[str], state: CharacterState) -> Marked:
    """The given marks whose boxes still print."""
    counts, ticks = {}, []
    for name, keys in boxes_of(section, state).items():
        if crossed := [key for key in keys if key in given]:
            counts[str(name)] = len(crossed)
            ticks += crossed
    text = ", ".join(f"{name} {count}" for name, count in counts.items())
    return Marked(counts, text and state.game.word("now boxes", boxes=text), tuple(ticks))


def is_before_losses(
    section: EntryList, node: Node, lost: list[Entry], state: CharacterState
) -> bool:
    """Whether a session's marks are for the list as it stands, before that session's losses.

    They are if they name single boxes, as a sheet hands them back, or need the boxes that go.
    """
    boxes = boxes_of(section, state)
    going = Counter(fold(entry.label) for entry in lost if entry.section is section)
    rows = entry_rows(section, section.lines_of(state))
    for name, count in _counts(section, node):
        named = [row for row in rows if fold(row.entry.label) == fold(name)]
        staying = sum(len(row.ticks) for row in named[going[fold(name)] :])
        if not boxes.find(name) or (going[fold(name)] and count > staying):
            return True
    return False


def drop_marks(section: EntryList, label: str, state: CharacterState) -> None:
    """Call before the first entry of this name is lost, so that its marks go with it."""
    given = state.now.get(section.name)
    if not (given and section.boxes):
        return
    rows = [row for row in entry_rows(section, section.lines_of(state)) if row.entry.label == label]
    keys = [tick.key for row in rows for tick in row.ticks]
    if not set(keys) & set(given.value):
        return
    crossed = [[tick.key in given.value for tick in row.ticks] for row in rows]
    # Of entries that are alike, the most used is the one to go.
    alike = [index for index, row in enumerate(rows) if row.entry == rows[0].entry]
    most_used = max(alike, key=lambda index: sum(crossed[index]))
    crossed[most_used] = crossed[0]
    # The boxes of those that stay are numbered from 1 again.
    kept = compress(keys, chain.from_iterable(crossed[1:]))
    others = [key for key in given.value if key not in keys]
    state.now[section.name] = GivenNow([*others, *kept], f"{given.stamp}|-{label}")


def _counts(section: EntryList, node: Node) -> list[tuple[Text, int]]:
    counts = []
    for item in node if isinstance(node, Items) else [node]:
        if isinstance(item, Pairs):
            for name, value in item.items():
                counts.append((name, whole_number(as_text(value, name), name, least=0)))
        else:
            counts.append((as_text(item, section.name), 1))
    return counts


def boxes_of(section: EntryList, state: CharacterState) -> Names[list[str]]:
    """The keys of the boxes that print, by the name of their entry."""
    boxes: dict[Text, list[str]] = {}
    for tick in styles.ticks_of(section, section.lines_of(state)):
        label = tick.key.rpartition("/")[0] if tick.key[-1].isdigit() else ""
        boxes.setdefault(Text(label or tick.key), []).append(tick.key)
    return Names(boxes)
