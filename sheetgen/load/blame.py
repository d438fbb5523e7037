"""Puts each problem of a merged ruleset where its cause was typed, and drops those that only follow from another."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from sheetgen.load.extends import Loss, name_pattern, names_in
from sheetgen.load.shape import Draft
from sheetgen.model.problems import Place, Problem
from sheetgen.model.text import Text, fold
from sheetgen.rules.game import Layer
from sheetgen.rules.ruleset import Check

#: Things of these kinds are numbers in a formula only if they were read in full.
_COUNTED = ("fields", "tracks")


class _Spot(NamedTuple):
    """One piece of text in the merged ruleset."""

    text: Text
    #: The keys down to the smallest thing around it that another ruleset can type anew, and that thing.
    path: tuple[str, ...]
    setting: Any
    #: Where each mapping on the way was last typed.
    around: tuple[Place, ...]
    #: Whether it is the name of something that could not be read in full.
    damaged: bool = False


class Blame:
    def __init__(self, merged: Draft) -> None:
        self.names = set(names_in(merged))
        self.spots: dict[Place, _Spot] = {}
        for spot in _spots(merged, (), ()):
            self.spots.setdefault(spot.text.place, spot)

    def causes(
        self, problems: Iterable[Problem], unread: set[str], usable: Iterable[str]
    ) -> list[Problem]:
        """Without those about something whose definition has an error already. Names are folded."""
        damaged = {
            fold(spot.text)
            for spot in self.spots.values()
            if spot.damaged and spot.path[0] in _COUNTED
        }
        pattern = name_pattern((unread | damaged) - {"", *usable})
        spots = ((problem, self.spots.get(problem.place)) for problem in problems)
        return [
            problem
            for problem, spot in spots
            if not (spot and (spot.damaged or pattern.search(fold(spot.text))))
        ]

    def inherited(
        self,
        problems: Iterable[Problem],
        losses: Mapping[str, Loss],
        own: Layer,
        parent: str,
        extends: Place,
    ) -> list[Problem]:
        """For problems in the files of a parent that is sound by itself, so that the cause is in `own`."""
        pattern = name_pattern([*losses, *map(fold, self.names)])
        uses: dict[Place, list[tuple[Loss, _Spot]]] = {}
        moved = []
        for problem in problems:
            spot = self.spots.get(problem.place)
            names = pattern.findall(fold(spot.text)) if spot else []
            lost = [losses[name] for name in names if name in losses]
            if spot and lost:
                uses.setdefault(lost[0].place, []).append((lost[0], spot))
                continue
            renamed = [new.place for new in own.renames.values() if fold(new) in names]
            near = [place for place in spot.around[1:] if place.file == own.file] if spot else []
            source = f" (in {parent}’s {_flow(_nested([spot], show=False))[1:-1]})" if spot else ""
            moved.append(
                Problem((renamed or near or [extends])[-1], "error", problem.message + source)
            )
        return moved + [
            Problem(place, "error", _still_used(found, parent)) for place, found in uses.items()
        ]


def _still_used(uses: list[tuple[Loss, _Spot]], parent: str) -> str:
    names, loss = list(dict.fromkeys(loss.name for loss, _ in uses)), uses[0][0]
    settings = _nested([spot for _, spot in uses])
    lines = " and ".join(f"“{key}: {_flow(value)}”" for key, value in settings.items())
    listed, them = ", ".join(names), "it" if len(names) == 1 else "them"
    if loss.replaced:
        cause = f"this replaces {parent}’s {loss.replaced} whole, and so drops {listed}, which {parent} still uses"
        return f"{cause}; list {them} here too, or type {lines} without {them}"
    fix = f"type {lines} with something else in place of {them}, or put remove after the name of what can go"
    rename = (
        f". To keep it under another name, type “rename: {{{loss.name}: …}}”"
        if len(names) == 1
        else ""
    )
    return f"{parent} still uses {listed}; {fix}{rename}"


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
            # Keys that a person leaves out.
            implied = value.shape is Check or (
                value.is_record and key == getattr(value.shape, "REST", None)
            )
            silent = implied or setting is not None
            further = path if silent else (*path, _spelled(value, key))
            if not value.is_record:
                inner = (*around, part.place) if isinstance(part, Draft) else around
                yield _Spot(
                    key,
                    further,
                    part if setting is None else setting,
                    inner,
                    getattr(part, "damaged", False),
                )
            yield from _spots(part, further, around, setting)


def _spelled(draft: Draft, key: str) -> str:
    return key.replace("_", " ") if draft.is_record else key


def _nested(spots: Iterable[_Spot], *, show: bool = True) -> dict[str, Any]:
    root: dict[str, Any] = {}
    for spot in spots:
        level = root
        for key in spot.path[:-1]:
            if not isinstance(level.get(key), dict):
                level[key] = {}
            level = level[key]
        level[spot.path[-1]] = spot.setting if show else "…"
    return root


def _flow(value: Any) -> str:
    """As YAML on one line."""
    if isinstance(value, Draft):
        value = {_spelled(value, key): part for key, part in value.parts.items()}
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(part)}" for key, part in value.items()) + "}"
    if type(value) is tuple:
        return f"[{', '.join(map(_flow, value))}]"
    return (
        json.dumps(value, ensure_ascii=False)
        if re.search(r"[][{},:#\n]", str(value))
        else str(value)
    )
