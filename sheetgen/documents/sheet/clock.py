"""The shapes of a clock's segments, clockwise from the top."""

import math
from functools import cache
from typing import NamedTuple

#: A segment's arc is drawn as straight steps, of which the whole circle has this many or more.
_STEPS = 72


class Segment(NamedTuple):
    #: For an SVG whose circle has a radius of 50, about the origin.
    path: str
    #: CSS that cuts a square down to the segment, and CSS that puts a box at its middle.
    clip: str
    middle: str


@cache
def segments(count: int) -> tuple[Segment, ...]:
    """The segments of a clock that has this many."""
    return tuple(_segment(index, count) for index in range(count))


def _segment(index: int, count: int) -> Segment:
    steps = math.ceil(_STEPS / count)
    arc = [_point((index + step / steps) / count, 50) for step in range(steps + 1)]
    corners = [(0.0, 0.0), *arc]
    path = " L".join(f"{x:.1f} {y:.1f}" for x, y in corners)
    polygon = ",".join(f"{50 + x:.1f}% {50 + y:.1f}%" for x, y in corners)
    x, y = _point((index + 0.5) / count, 32)
    middle = f"left: {50 + x:.1f}%; top: {50 + y:.1f}%"
    return Segment(f"M{path}Z", f"clip-path: polygon({polygon})", middle)


def _point(turn: float, radius: float) -> tuple[float, float]:
    return radius * math.sin(turn * math.tau), -radius * math.cos(turn * math.tau)
