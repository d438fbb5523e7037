"""Changes one value in a YAML text, and leaves every other byte as it was saved.

A path is the keys and the positions in lists that lead to a value. Each change is read back and
compared with what was meant, so a text that cannot be changed safely is refused, never spoiled.
"""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

import yaml

from sheetgen.authoring.yaml_text import as_yaml
from sheetgen.editing.spans import Span, document_spans
from sheetgen.editing.text_edits import TextEdits
from sheetgen.load.files import plain_text
from sheetgen.load.yaml_tree import parse_yaml
from sheetgen.model.nodes import Data, as_data, key_in
from sheetgen.model.problems import InputError
from sheetgen.model.text import fold

Path = Sequence[str | int]


class CannotSpliceError(Exception):
    """This change must be made in the text by hand. The message says why, in a user's words."""


@lru_cache(maxsize=8)
def data_in(text: str, *, empty_lists: bool = False) -> list[Any]:
    """Each document as plain texts, lists and dictionaries, which the caller must not change.

    With `empty_lists`, `[]` is told from an empty text: under `now`, only the first wipes marks.
    """
    try:
        documents = parse_yaml(plain_text(text), "")
    except InputError as error:
        raise CannotSpliceError(error.problems[0].message) from None
    for document in documents:
        if document.root is None:
            raise CannotSpliceError(document.problems[0].message)
    return [as_data(each.root, empty_lists=empty_lists) for each in documents if each.root]


def set_value(text: str, path: Path, data: Data, document: int = 0) -> str:
    """Sets the value at a path. A new key goes last, as does an item just past a list's end."""
    value = data_in(as_yaml({"value": data}), empty_lists=True)[0]["value"]
    return _spliced(text, document, path, _with(data_in(text)[document], path, value))


def remove(text: str, path: Path, document: int = 0) -> str:
    """Takes out the key or the item at a path, if it is there. Its comment stays."""
    root = data_in(text)[document]
    if value_at(root, path) is None:
        return text
    parent = value_at(root, path[:-1])
    rest: Any
    if isinstance(parent, list):
        rest = [item for index, item in enumerate(parent) if index != path[-1]]
    else:
        gone = _key_in(parent, path[-1])
        rest = {key: value for key, value in parent.items() if key != gone}
    return _spliced(text, document, path, _with(root, path[:-1], rest or ""), TextEdits.remove)


def rename(text: str, path: Path, name: str, document: int = 0) -> str:
    """Gives the key at a path another name, in the same place and with the same value."""
    root = data_in(text)[document]
    parent = value_at(root, path[:-1])
    old = _key_in(parent, path[-1])
    if fold(name) != fold(old) and _key_in(parent, name) in parent:
        raise CannotSpliceError(f"{name} is there already")
    renamed = {plain_text(name) if key == old else key: value for key, value in parent.items()}
    meant = _with(root, path[:-1], renamed)
    return _spliced(text, document, path, meant, partial(TextEdits.rename, name=name))


def unquote_key(text: str, path: Path, document: int = 0) -> str:
    """Takes the quotes off the key at a path, which must be one plain word, if it is there."""
    parent, depth = _deepest(document_spans(text)[document], path)
    index = parent.index_of(path[-1]) if depth == len(path) - 1 else None
    if index is None:
        return text
    key = parent.keys[index]
    return text[: key.start] + text[key.start : key.end].strip('"') + text[key.end :]


def has_comment(text: str, path: Path, document: int = 0) -> bool:
    """Whether a comment follows the value at a path, on the line where that ends."""
    parent, depth = _deepest(document_spans(text)[document], path)
    index = parent.index_of(path[depth])
    return index is not None and bool(_COMMENT.match(text, parent.values[index].end))


def value_at(data: Any, path: Path) -> Any:
    """What stands at a path in plain data, or None."""
    for step in path:
        if isinstance(data, dict):
            data = data.get(_key_in(data, step))
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
        else:
            return None
    return data


_COMMENT = re.compile(r"[ \t]*#")
_SHARED = "this part is shared with another through & and *, so change it in the text"


def _spliced(
    text: str,
    document: int,
    path: Path,
    meant: Any,
    change: Callable[[TextEdits, Span, int], str] | None = None,
) -> str:
    """Makes a document say what is `meant`: by this change at the path, or by writing its value."""
    documents = list(data_in(text))
    if repr(documents[document]) == repr(meant):
        return text
    documents[document] = meant
    try:
        parent, depth = _deepest(document_spans(text)[document], path)
    except yaml.YAMLError:
        raise CannotSpliceError("this text has a mistake; mend that first") from None
    edits, step = TextEdits(text), path[depth]
    value = value_at(meant, path[: depth + 1])
    index = parent.index_of(step)
    if change and depth == len(path) - 1:
        if index is None:
            raise CannotSpliceError(_SHARED)
        changed = change(edits, parent, index)
    elif index is None:
        changed = edits.append(parent, step, value)
    else:
        # Anything further in is an alias, or has another shape, and so is written anew.
        changed = edits.replace(parent, index, value)
    # A document that is left with nothing in it is not read.
    if data_in(changed) != list(filter(None, map(_as_read, documents))) or edits.loses_a_comment:
        raise CannotSpliceError(_SHARED if "&" in text else "this must be changed in the text")
    return changed


def _deepest(root: Span, path: Path) -> tuple[Span, int]:
    """The last mapping or list on the path that is written out, and how far along it lies."""
    parent = root
    for depth, step in enumerate(path[:-1]):
        index = parent.index_of(step)
        wanted = "list" if isinstance(path[depth + 1], int) else "mapping"
        if index is None or parent.values[index].kind != wanted:
            return parent, depth
        parent = parent.values[index]
    return parent, len(path) - 1


def _as_read(data: Any) -> Any:
    """An empty list reads back as all else that is empty does."""
    if isinstance(data, dict):
        return {key: _as_read(value) for key, value in data.items()}
    return (list(map(_as_read, data)) or "") if isinstance(data, list) else data


def _key_in(mapping: dict[str, Any], step: str | int) -> str:
    return key_in(mapping, plain_text(str(step)))


def _with(data: Any, path: Path, value: Any) -> Any:
    """A copy with the value at that path."""
    if not path:
        return value
    step, *rest = path
    if isinstance(step, int):
        # One entry may be typed without a list around it.
        items = data if isinstance(data, list) else [*filter(None, [data])]
        return [*items[:step], _with(value_at(items, [step]), rest, value), *items[step + 1 :]]
    if data and not isinstance(data, dict):
        raise CannotSpliceError(f"{step} cannot be added to this; change it in the text")
    pairs = data or {}
    key = _key_in(pairs, step)
    return {**pairs, key: _with(pairs.get(key), rest, value)}
