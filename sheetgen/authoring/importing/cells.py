"""Reads a cell that holds several things: a list's entries, or names with their values."""

import re

from sheetgen.load.yaml_tree import parse_cell
from sheetgen.model import limits
from sheetgen.model.nodes import Items, Node, Pairs, given_twice
from sheetgen.model.problems import input_error
from sheetgen.model.text import Text, fold, parse_number, quoted
from sheetgen.rules.sections import EntryList, Traits

#: Nothing is split inside quotes or brackets, or in a number such as 1,000.
_KEPT_WHOLE = r'"[^"]*"|“[^“”]*”|\([^()]*\)|\[[^][]*\]|\{(?:[^{}]|\{[^{}]*\})*\}|[0-9],[0-9]{3}'
_NAMED = re.compile(r"([^:\"“]+):\s+(.+)", re.DOTALL)


def entries_in(cell: Text, section: EntryList) -> Items:
    """One entry on each line, or between semicolons, or else between commas."""
    pieces: list[str] = []
    found, separator = _pieces(cell)
    for piece in found:
        joined = f"{pieces[-1]}, {piece}" if pieces and separator == "," else ""
        is_new = section.options.find(piece) or _NAMED.fullmatch(piece)
        # A comma may be part of an option's name, or of the text after a colon.
        if section.options.find(joined) or (_is_open_text(joined, piece) and not is_new):
            pieces[-1] = joined
        else:
            pieces.append(piece)
    return Items(_entry(Text(piece, cell.place)) for piece in pieces).at(cell.place)


def pairs_in(cell: Text, what: str) -> Pairs:
    """`Eyes: grey, Age: 31`. What has no colon belongs to the value before it."""
    pieces: list[str] = []
    found, separator = _pieces(cell)
    for piece in found:
        if _NAMED.fullmatch(piece):
            pieces.append(piece)
        elif pieces:
            pieces[-1] += f"{separator} ".replace("\n ", "\n") + piece
        else:
            message = f"{what} takes “name: value” for each thing, not {quoted(piece)}"
            raise input_error(cell.place, message)
    pairs = Pairs().at(cell.place)
    for piece in pieces:
        add_pair(pairs, *_name_and_value(Text(piece, cell.place)))
    return pairs


def traits_in(cell: Text, section: Traits) -> Pairs:
    """`Fight: Good, Will: Fair`, `Fight Good, Will Fair` or `Good: Fight, Will`."""

    def is_level(text: str) -> bool:
        is_named = fold(text) in map(fold, section.ladder.levels)
        return is_named or parse_number(Text(text, cell.place)) is not None

    traits, level = Pairs().at(cell.place), Text()
    for piece in (Text(piece, cell.place) for piece in _pieces(cell, "\n;,", every=True)[0]):
        name, _, last = piece.rpartition(" ")
        if _NAMED.fullmatch(piece):
            key, value = _name_and_value(piece)
            level = key if is_level(key) and not section.options.find(key) else Text()
            add_pair(traits, *((Text(str(value), cell.place), level) if level else (key, value)))
        elif name and is_level(last):
            add_pair(traits, Text(name, cell.place), Text(last, cell.place))
        elif level:
            add_pair(traits, piece, level)
        else:
            raise input_error(cell.place, f"{quoted(piece)} needs a level; type “{piece}: …”")
    return traits


def add_pair(pairs: Pairs, key: Text, value: Node) -> None:
    """Raises InputError if the key is there already."""
    for other in pairs:
        if fold(other) == fold(key):
            raise input_error(value.place, given_twice(key, other))
    pairs[key] = value


def _pieces(cell: Text, separators: str = "\n;,", every: bool = False) -> tuple[list[str], str]:
    """The cell split at the first of the separators that it has, which is returned too."""
    masked = re.sub(_KEPT_WHOLE, lambda whole: "x" * len(whole[0]), cell)
    used = separators if every else next((one for one in separators if one in masked), ",")
    spans = (piece.span() for piece in re.finditer(f"[^{used}]+", masked))
    pieces = (re.sub(r"^[-•*] ", "", cell[start:end].strip()) for start, end in spans)
    found = [piece for piece in pieces if piece]
    if len(found) > limits.ENTRIES:
        raise input_error(cell.place, f"this cell is past the limit of {limits.ENTRIES:,} entries")
    return found, used


def _is_open_text(joined: str, piece: str) -> bool:
    return bool(_NAMED.fullmatch(joined)) and not joined.endswith(f"}}, {piece}")


def _entry(piece: Text) -> Node:
    if re.fullmatch(r'"[^"]+"|“[^”]+”', piece) and "," in piece:
        return Text(piece[1:-1], piece.place)
    if not _NAMED.fullmatch(piece):
        return piece
    return Pairs([_name_and_value(piece)]).at(piece.place)


def _name_and_value(piece: Text) -> tuple[Text, Node]:
    named = _NAMED.fullmatch(piece)
    assert named
    name, value = (Text(part.strip(), piece.place) for part in named.groups())
    return name, parse_cell(value) if value[0] + value[-1] in ("{}", "[]") else value
