"""Makes a YAML text hold new data, by the fewest splices, so that all else in it stays."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from sheetgen.editing import splice
from sheetgen.model.nodes import Data


def updated(text: str, key: str | int, data: Data, document: int = 0) -> str:
    """The text with `data` under a document's key or index. Raises CannotSpliceError.

    None, at any depth, is nothing: the key goes, or stays empty if a comment explains it.
    """
    update = _Update(text, document)
    update.value([key], splice.value_at(splice.data_in(text)[document], [key]), data)
    return update.text


def _without_nothing(data: Any) -> Any:
    if isinstance(data, dict):
        pairs = ((key, _without_nothing(value)) for key, value in data.items())
        return {key: value for key, value in pairs if value is not None}
    return list(map(_without_nothing, data)) if isinstance(data, list) else data


class _Update:
    def __init__(self, text: str, document: int) -> None:
        self.text, self.document = text, document

    def value(self, path: splice.Path, old: Any, new: Any) -> None:
        if old == new or (new is None and not old):
            return
        if new is None:
            self._clear(path, old)
        elif isinstance(old, list) and isinstance(new, list) and new:
            self._items(path, old, new)
        elif isinstance(old, dict) and isinstance(new, dict):
            self._pairs(path, old, new, dict.fromkeys(old, path))
        elif isinstance(new, dict) and _is_dashed(old):
            homes = {key: [*path, at] for at, item in enumerate(old) for key in item or ()}
            self._pairs(path, {key: old[home[-1]][key] for key, home in homes.items()}, new, homes)
        else:
            self._set(path, _without_nothing(new))

    def _set(self, path: splice.Path, data: Data) -> None:
        self.text = splice.set_value(self.text, path, data, self.document)

    def _remove(self, path: splice.Path) -> None:
        self.text = splice.remove(self.text, path, self.document)

    def _clear(self, path: splice.Path, old: Any) -> None:
        # Taken out one by one, the parts leave their comments behind.
        if isinstance(old, dict | list):
            with suppress(splice.CannotSpliceError):
                for step in reversed(old if isinstance(old, dict) else range(len(old))):
                    self._remove([*path, step])
        if not splice.has_comment(self.text, path, self.document):
            with suppress(splice.CannotSpliceError):
                self._remove(path)
                return
        self._set(path, "")

    def _items(self, path: splice.Path, old: list[Any], new: list[Any]) -> None:
        old = list(old)
        while len(old) > len(new):
            gone = next((at for at, item in enumerate(new) if item != old[at]), len(new))
            self._remove([*path, gone])
            del old[gone]
        for at, item in enumerate(new):
            self.value([*path, at], old[at] if at < len(old) else None, item)

    def _pairs(
        self,
        path: splice.Path,
        old: dict[str, Any],
        new: dict[str, Any],
        homes: Mapping[str, splice.Path],
    ) -> None:
        """`homes` has the path of the mapping that holds each old key."""
        gone = [key for key in old if key not in new]
        added = [key for key in new if key not in old]
        # A new key in the place of an old one is that one, renamed.
        for before, after in zip(list(old), new, strict=False):
            if before in gone and after in added:
                self.text = splice.rename(self.text, [*homes[before], before], after, self.document)
                old, homes = {**old, after: old[before]}, {**homes, after: homes[before]}
                gone.remove(before)
                added.remove(after)
        is_dashed = any(home != path for home in homes.values())
        for key in added:
            if new[key] is not None:
                self._set(
                    [*self._end_of(path), key] if is_dashed else [*path, key],
                    _without_nothing(new[key]),
                )
        # From the last, since an item that goes moves those after it.
        for key in reversed(list(homes)):
            if key in gone:
                self._remove([*homes[key], key])
            elif key in new:
                self.value([*homes[key], key], old[key], new[key])

    def _end_of(self, path: splice.Path) -> splice.Path:
        """The path of one more item in a list."""
        return [*path, len(splice.value_at(splice.data_in(self.text)[self.document], path))]


def _is_dashed(data: Any) -> bool:
    """Whether it is a mapping with a dash before each key."""
    return isinstance(data, list) and all(isinstance(item, dict) or not item for item in data)
