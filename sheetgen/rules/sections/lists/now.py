"""What is marked now in a list: its entries' boxes, its clocks, and a menu's ticks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sheetgen.model.nodes import Items, Node, Pairs, as_text
from sheetgen.model.problems import input_error
from sheetgen.model.text import Names, Text, quoted, whole_number
from sheetgen.rules.computed import Marked
from sheetgen.rules.sections.lists import styles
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
    """The marks of an entry that has since been lost go with it."""
    counts, ticks = {}, []
    for name, keys in boxes_of(section, state).items():
        if crossed := [key for key in keys if key in given]:
            counts[str(name)] = len(crossed)
            ticks += crossed
    text = ", ".join(f"{name} {count}" for name, count in counts.items())
    return Marked(counts, text and state.game.word("now boxes", boxes=text), tuple(ticks))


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
