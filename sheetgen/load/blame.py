"""Puts each problem of a merged ruleset where its cause was typed, and drops those that follow."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from sheetgen.load.extends import Loss, names_in
from sheetgen.load.renames import name_pattern
from sheetgen.load.shape import Draft
from sheetgen.load.yaml_advice import in_quotes
from sheetgen.model.formula import Formula
from sheetgen.model.problems import Place, Problem
from sheetgen.model.text import Text, fold, one_line
from sheetgen.rules.game import Layer
from sheetgen.rules.ruleset import Check
from sheetgen.rules.sections import kinds_by_heading


class _Spot(NamedTuple):
    """One piece of text in the merged ruleset."""

    text: Text
    #: The keys down to the smallest thing around it that another ruleset can type anew.
    path: tuple[str, ...]
    setting: Any
    #: Where each mapping on the way was last typed.
    around: tuple[Place, ...]
    #: Whether it is the name of something that could not be read in full.
    damaged: bool = False


class Blame:
    def __init__(self, merged: Draft) -> None:
        self.names = {fold(name) for name in names_in(merged)}
        self.spots: dict[Place, _Spot] = {}
        for spot in _spots(merged, (), ()):
            self.spots.setdefault(spot.text.place, spot)

    def causes(
        self, problems: Iterable[Problem], unread: set[str], usable: Iterable[str]
    ) -> list[Problem]:
        """Drops the problems about something whose definition has an error. Names are folded."""
        damaged = [spot for spot in self.spots.values() if spot.damaged]
        # A section may be a number in formulas only if it was read in full.
        sections = {fold(spot.text) for spot in damaged if spot.path[0] in kinds_by_heading()}
        in_any_text = name_pattern(unread - {"", *usable})
        in_formulas = name_pattern((unread | sections) - {"", *usable})

        def follows(problem: Problem) -> bool:
            spot = self.spots.get(problem.place)
            if not spot:
                return False
            pattern = in_formulas if isinstance(spot.text, Formula) else in_any_text
            return spot.damaged or bool(pattern.search(fold(spot.text)))

        return [problem for problem in problems if not follows(problem)]

    def inherited(
        self,
        problems: Iterable[Problem],
        losses: Mapping[str, Loss],
        layers: Sequence[Layer],
        extends: Place,
    ) -> Iterator[Problem]:
        """Moves problems from the files of a parent that is sound by itself to the last layer."""
        own, parent = layers[-1], layers[-2].name
        pattern = name_pattern([*losses, *self.names])
        uses: dict[Place, list[tuple[Loss, _Spot]]] = {}
        for problem in problems:
            spot = self.spots.get(problem.place)
            if not spot:
                yield problem._replace(place=extends)
                continue
            names = pattern.findall(fold(spot.text))
            if lost := [losses[name] for name in names if name in losses]:
                uses.setdefault(lost[0].place, []).append((lost[0], spot))
                continue
            renamed = [new.place for new in own.renames.values() if fold(new) in names]
            near = [place for place in spot.around[1:] if own.holds(place)]
            source = _flow(_nested([spot._replace(setting="…")]))[1:-1]
            message = f"{problem.message} (in {parent}’s {source})"
            yield Problem((renamed or near or [extends])[-1], "error", message)
        for place, found in uses.items():
            yield Problem(place, "error", _still_used(found, parent))


def _still_used(uses: list[tuple[Loss, _Spot]], parent: str) -> str:
    names = list(dict.fromkeys(loss.name for loss, _ in uses))
    settings = _nested(spot for _, spot in uses)
    lines = " and ".join(f"“{key}: {_flow(value)}”" for key, value in settings.items())
    listed = ", ".join(names)
    them = "it" if len(names) == 1 else "them"
    if replaced := uses[0][0].replaced:
        return (
            f"this replaces {parent}’s {replaced} whole, and so drops {listed}, "
            f"which {parent} still uses; list {them} here too, or type {lines} without {them}"
        )
    rename = f". To keep it under another name, type “rename: {{{listed}: …}}”"
    return (
        f"{parent} still uses {listed}; type {lines} with something else in place of {them}, "
        f"or put remove after the name of what can go{rename if len(names) == 1 else ''}"
    )


def _spots(
    value: Any, path: tuple[str, ...], around: tuple[Place, ...], setting: Any = None
) -> Iterator[_Spot]:
    if setting is None and (not isinstance(value, Draft) or value.whole):
        setting = value
    if isinstance(value, Text):
        yield _Spot(value, path, setting, around)
    elif type(value) is tuple:
        for item in value:
            yield from _spots(item, path, around, setting)
    elif isinstance(value, Draft):
        around = (*around, value.place)
        for key, part in value.parts.items():
            is_never_typed = value.shape is Check or key == getattr(value.shape, "REST", None)
            is_in_path = setting is None and not is_never_typed
            further = (*path, _spelled(value, key)) if is_in_path else path
            if not value.is_record:
                inner = (*around, part.place) if isinstance(part, Draft) else around
                whole = part if setting is None else setting
                yield _Spot(key, further, whole, inner, getattr(part, "damaged", False))
            yield from _spots(part, further, around, setting)


def _spelled(draft: Draft, key: str) -> str:
    return key.replace("_", " ") if draft.is_record else key


def _nested(spots: Iterable[_Spot]) -> dict[str, Any]:
    """The spots' settings, under their keys."""
    root: dict[str, Any] = {}
    for spot in spots:
        level = root
        for key in spot.path[:-1]:
            if not isinstance(level.get(key), dict):
                level[key] = {}
            level = level[key]
        level[spot.path[-1]] = spot.setting
    return root


def _flow(value: Any) -> str:
    """As YAML on one line."""
    if isinstance(value, Draft):
        value = {_spelled(value, key): part for key, part in value.parts.items()}
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(part)}" for key, part in value.items()) + "}"
    if type(value) is tuple:
        return f"[{', '.join(map(_flow, value))}]"
    needs_quotes = re.search(r"[][{},:#\n]", str(value))
    return in_quotes(one_line(value)) if needs_quotes else str(value)
