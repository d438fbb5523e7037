"""The drawing on a cover: the game's own dice, arranged as its name and its type decide."""

import math
import random
from typing import NamedTuple

from sheetgen.rules.game import Game

#: The drawing's width, in its own units. The title stands under `_FLOOR`.
WIDTH, _FLOOR = 100, 84
#: For a die that is no cube: the corners of its outline, and of the face that it shows.
#: Others are drawn as a d20.
_CORNERS = {4: (3, 3), 10: (10, 5), 12: (10, 5)}


class CoverDie(NamedTuple):
    x: float
    y: float
    size: float
    turn: float
    #: Its number, or −1, 0 or 1 for a die of signs.
    face: int
    #: 1 for those that have just been rolled; less for those behind them.
    strength: float


class CoverArt(NamedTuple):
    #: `signs`, `pips`, or `facets` for dice that are not cubes.
    kind: str
    outline: str
    facets: str
    dice: list[CoverDie]
    #: Circles round `centre`, and thin lines, as SVG path data.
    centre: tuple[float, float]
    rings: list[float]
    lines: str


def cover_art(game: Game, serif: bool) -> CoverArt:
    """The same game always gets the same drawing. A `serif` display face gets an older look."""
    roll, chance = game.rules.dice.way.pictured, random.Random(game.name)
    faces, count = roll.faces, min(roll.number, 5)
    numbered = "pips" if len(faces) == 6 else "facets"
    kind = "signs" if roll.centred else numbered
    outer, inner = _CORNERS.get(len(faces), (6, 3))
    rim, face = (
        [_at(0, 0, r, 360 * n / sides) for n in range(sides)]
        for r, sides in ((0.62, outer), (0.36, inner))
    )
    reach = 0.58 if outer == 6 else 0.3
    edges = (
        _path([corner, end]) for corner in face for end in rim if math.dist(corner, end) < reach
    )
    outline, facets = _path(rim) + "Z", _path(face) + "Z" + "".join(edges)
    shown = [faces[(n * 2 + len(faces) - 1) % len(faces)] for n in range(count)]
    arrangements = (_seal, _seal, _rays) if serif else (_spill, _rays, _tiles)
    arrange = arrangements[sum(game.name.encode(errors="ignore")) % 3]
    return arrange(
        CoverArt(kind, outline, facets, [], (WIDTH / 2, 45), [], ""), chance, faces, shown
    )


def _at(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    """0° is straight up."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def _path(points: list[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def _rolled(chance: random.Random, shown: list[int], x: float, y: float) -> list[CoverDie]:
    """A handful that has just landed, round a point."""
    size, radius = (38, 0) if len(shown) == 1 else (22, 9 + 3 * len(shown))
    start = chance.uniform(15, 30)
    places = (_at(x, y, radius, start + 360 * n / len(shown)) for n in range(len(shown)))
    return [
        CoverDie(*place, size, chance.uniform(-24, 24), face, 1)
        for place, face in zip(places, shown, strict=True)
    ]


def _seal(art: CoverArt, chance: random.Random, faces: range, shown: list[int]) -> CoverArt:
    """A star in rings, like an old diagram."""
    points, step = chance.choice(((7, 2), (8, 3), (9, 2), (10, 3)))
    star = _path([_at(*art.centre, 31, 360 * n * step / points) for n in range(points + 1)])
    ticks = "".join(
        _path([_at(*art.centre, r, 5 * n) for r in (33, 35 if n % 3 else 37)]) for n in range(72)
    )
    size, radius = (20, 0) if len(shown) == 1 else (11, 3 + 1.5 * len(shown))
    dice = [
        CoverDie(*_at(*art.centre, radius, 360 * n / len(shown)), size, 45, face, 1)
        for n, face in enumerate(shown)
    ]
    return art._replace(dice=dice, rings=[31, 33, 37, 38], lines=star + ticks)


def _spill(art: CoverArt, chance: random.Random, faces: range, shown: list[int]) -> CoverArt:
    """Dice strewn over a table."""
    dice = _rolled(chance, shown, *art.centre)
    for _ in range(900):
        size, x, y = chance.uniform(5, 13), chance.uniform(0, WIDTH), chance.uniform(0, _FLOOR)
        if all(math.dist((x, y), other[:2]) > (size + other.size) * 0.68 for other in dice):
            dice.append(
                CoverDie(
                    x,
                    y,
                    size,
                    chance.uniform(0, 90),
                    chance.choice(faces),
                    round(0.42 - y / 260, 2),
                )
            )
    return art._replace(dice=dice)


def _rays(art: CoverArt, chance: random.Random, faces: range, shown: list[int]) -> CoverArt:
    """A burst behind the roll."""
    spokes = ((n * 4, 36 + chance.uniform(0, 3), 42 + chance.uniform(0, 30)) for n in range(90))
    lines = "".join(
        _path(
            [
                _at(*art.centre, near, turn),
                _at(*art.centre, min(far, 43) if 130 < turn < 230 else far, turn),
            ]
        )
        for turn, near, far in spokes
    )
    return art._replace(dice=_rolled(chance, shown, *art.centre), lines=lines)


def _tiles(art: CoverArt, chance: random.Random, faces: range, shown: list[int]) -> CoverArt:
    """Rows of dice that fade towards the title."""
    rolled = _rolled(chance, shown, *art.centre)
    places = [(5 + 10 * column, 5 + 10 * row) for row in range(9) for column in range(10)]
    free = [
        (x, y)
        for x, y in places
        if all(math.dist((x, y), die[:2]) > die.size * 0.62 + 4 for die in rolled)
    ]
    return art._replace(
        dice=[CoverDie(x, y, 8, 0, chance.choice(faces), round(0.42 - y / 240, 2)) for x, y in free]
        + rolled
    )
