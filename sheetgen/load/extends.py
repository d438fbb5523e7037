"""Lays one ruleset's draft over its parent's: merges, removes, and drops what named the removed."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any, NamedTuple

from sheetgen.load.shape import Draft, Removal
from sheetgen.model.keys import LocalName, Name, Reference
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import Text, advice, fold, quoted, split_subject
from sheetgen.rules.ruleset import SheetKind
from sheetgen.rules.sections import kinds_by_heading


class Loss(NamedTuple):
    """An inherited name that is gone, and the place that took it away."""

    name: Text
    place: Place
    #: The scale or list that was replaced whole, if that is how it went.
    replaced: str = ""


def merge(parent: Any, child: Any, losses: dict[str, Loss], problems: Problems) -> Any:
    """Returns the two as one. Adds what the child removes or replaces to `losses`."""
    if not isinstance(child, Draft):
        return child
    inherits = isinstance(parent, Draft) and not child.whole
    parts = dict(parent.parts) if inherits else {}
    spellings = {fold(key): key for key in parts}

    def lose(key: str, place: Place, replaced: str = "") -> None:
        for name in names_in((key, parts[key])):
            losses[fold(name)] = Loss(name, place, replaced)

    for key, value in child.parts.items():
        inherited = spellings.get(fold(key))
        if not isinstance(value, Removal):
            if inherited and (not isinstance(value, Draft) or value.whole):
                lose(inherited, getattr(value, "place", child.place), inherited)
            parts[inherited or key] = merge(parts.get(inherited), value, losses, problems)
        elif inherited is not None:
            lose(inherited, value.place)
            del parts[inherited]
        elif not child.is_record:
            known = advice(key, [name for name in spellings.values() if name in parts])
            problems.error(key.place, f"there is no {quoted(key)} here to remove; {known}")
    # To give a section one kind is to drop the kind that it had.
    kinds = [kind for kind in getattr(child.shape, "ONE_OF", ()) if kind in parts]
    if any(kind in child.parts for kind in kinds):
        for kind in set(kinds) - set(child.parts):
            lose(kind, child.place, kind)
            del parts[kind]
    damaged = child.damaged or (inherits and parent.damaged)
    places = parent.places | child.places if inherits else child.places
    return Draft(child.shape, child.place, child.whole, parts, damaged, places)


def texts_of(value: Any) -> Iterator[Text]:
    """Every key and text of a draft, at any depth."""
    if isinstance(value, Text):
        yield value
    elif isinstance(value, Draft):
        yield from texts_of(tuple(value.parts.items()))
    elif type(value) is tuple:
        for item in value:
            yield from texts_of(item)


def names_in(value: Any) -> Iterator[Text]:
    """Every name that a draft defines, at any depth."""
    return (text for text in texts_of(value) if isinstance(text, Name))


def settle_removals(merged: Draft, losses: Mapping[str, Loss]) -> dict[str, Loss]:
    """Drops every reference to a name that is gone for good, and returns those names."""
    if not losses:
        return {}
    # A name in one kind of sheet does not stand in for the game's own, or for another kind's.
    kinds = merged.parts.pop("kinds", None)
    gone = _absent_from(merged, losses)
    for kind in kinds.parts.values() if kinds else ():
        _drop_references(kind, _absent_from(kind, gone))
    _drop_references(merged, gone)
    if kinds:
        merged.parts["kinds"] = kinds
    return gone


def _absent_from(value: Any, losses: Mapping[str, Loss]) -> dict[str, Loss]:
    present = {fold(name) for name in names_in(value) if not isinstance(name, LocalName)}
    return {name: loss for name, loss in losses.items() if name not in present}


def _drop_references(value: Any, gone: dict[str, Loss]) -> Any:
    def loss_of(text: Any) -> Loss | None:
        if not isinstance(text, Reference):
            return None
        return gone.get(fold(text)) or gone.get(fold(split_subject(text)[0]))

    if type(value) is tuple:
        return tuple(_drop_references(item, gone) for item in value if not loss_of(item))
    for key, part in list(value.parts.items()) if isinstance(value, Draft) else ():
        if loss := loss_of(key) or loss_of(part):
            del value.parts[key]
            # Such as a way to buy advantage, which goes with the track that paid for it.
            gone.update((fold(name), loss._replace(name=name)) for name in names_in(key))
        else:
            value.parts[key] = _drop_references(part, gone)
    return value


def draft_of_kind(game: Draft, kind: Draft, problems: Problems) -> Draft:
    """For another kind of sheet: the game's settings, with its own sections and those it `uses`."""
    headings = kinds_by_heading()
    own = (*headings, *SheetKind.OWN_KEYS)
    parts = {key: part for key, part in game.parts.items() if key not in (*own, "kinds")}
    used = {fold(name): name for name in kind.parts.get("uses", ())}
    known = []
    for heading in (heading for heading in headings if heading in game.parts):
        sections = game.parts[heading]
        known += sections.parts
        kept = {name: part for name, part in sections.parts.items() if used.pop(fold(name), None)}
        parts[heading] = replace(sections, parts=kept)
    for name in used.values():
        problems.error(
            name.place, f"there is no section {quoted(name)} to use; {advice(name, known)}"
        )
    changes = {key: part for key, part in kind.parts.items() if key in own}
    merged = merge(replace(game, parts=parts), replace(game, parts=changes), {}, problems)
    # Resolving changes formulas and levels in place, so the two games cannot share them.
    copy: Draft = _copied(merged)
    if "dice" in copy.parts:
        copy.parts["dice"].parts.pop("push", None)
    if "cards" in copy.parts:
        for key in ("lists", "facts"):
            copy.parts["cards"].parts.pop(key, None)
    return copy


def _copied(value: Any) -> Any:
    """As `deepcopy`, which would take longer than all the rest of loading a kind."""
    if isinstance(value, Text):
        return type(value)(value, value.place)
    if type(value) is tuple:
        return tuple(map(_copied, value))
    if isinstance(value, Draft):
        parts = {_copied(key): _copied(part) for key, part in value.parts.items()}
        return Draft(value.shape, value.place, value.whole, parts, value.damaged, value.places)
    # What `parse` made may hold a formula too.
    return deepcopy(value)
