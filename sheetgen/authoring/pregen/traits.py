"""Gives one section of traits the shape that a player would: a peak, a slope, and perhaps a weak spot."""

from collections.abc import Callable, Iterator
from itertools import accumulate, islice
from typing import NamedTuple

from sheetgen.authoring.pregen.candidates import Candidate, Candidates
from sheetgen.authoring.pregen.chance import Chance
from sheetgen.authoring.pregen.levels import Step, assign
from sheetgen.authoring.pregen.tables import Kind
from sheetgen.model.problems import InputError, input_error
from sheetgen.model.text import format_number
from sheetgen.rules.character import Trait
from sheetgen.rules.game import Game
from sheetgen.rules.sections import Traits

Dislike = Callable[[int, int], Callable[[Step], float]]


class Spread(NamedTuple):
    """Who got which level. The traits that ride free in a bundle come on top."""

    candidates: list[Candidate]
    steps: list[Step]
    riders: list[tuple[Candidate, int]]

    def taken(self) -> Iterator[tuple[Candidate, Trait]]:
        paid = ((row, step.level) for row, step in zip(self.candidates, self.steps, strict=True))
        for row, level in (*paid, *self.riders):
            section, option, name, subject, default, place, covers, _ = row.trait
            if level != default:
                # A subject is something to be good at, so a weakness goes without unless it needs one.
                if level < default and option and option.specify == "optional":
                    subject = covers = ""
                yield row, Trait(section, option, name, subject, level, place, covers)


class Spreader:
    def __init__(self, game: Game, section: Traits, chance: Chance) -> None:
        self.section, self.chance = section, chance
        self.candidates = Candidates(game, section, chance)
        self.quota = self.candidates.quota

    def spread(self, kind: Kind, texts: str, wildness: float) -> Spread | None:
        """`wildness` runs from 0, true to the role, to 1, anything legal."""
        rows = self.candidates.ranked(kind, texts, wildness)
        if self.quota.slots:
            return self._solve(kind, rows, lambda position, left: _highest_first)
        dislike = (
            self._by_level(rows, wildness)
            if self.quota.points is None
            else self._by_cost(rows, wildness)
        )
        return self._solve(kind, rows, dislike)

    def changed(self, kind: Kind, spread: Spread, name: str) -> Spread | None:
        """Another level for one trait, with the rest as near to what they were as the rules allow."""
        pairs = self.chance.shuffled(zip(spread.candidates, spread.steps, strict=True))
        if all(row.trait.name != name for row, _ in pairs):
            option = self.section.options.find(name)
            added = next(self.candidates.further(kind, spread.candidates, option))
            pairs.append((added, added.steps[0]))
        pairs.sort(key=lambda pair: pair[0].trait.name != name)
        wishes = [step.level for _, step in pairs]
        near = self.chance.fraction() < 0.6
        wishes[0] = (
            wishes[0] + self.chance.pick((-2, -1, 1, 2))
            if near
            else self.chance.pick(pairs[0][0].steps).level
        )
        rows = [row for row, _ in pairs]
        return self._solve(
            kind, rows, lambda position, left: lambda step: abs(step.level - wishes[position])
        )

    def _solve(self, kind: Kind, rows: list[Candidate], dislike: Dislike) -> Spread | None:
        steps = assign(self.quota, [row.steps for row in rows], dislike)
        return None if steps is None else Spread(rows, steps, self._riders(kind, rows, steps))

    def _riders(
        self, kind: Kind, rows: list[Candidate], steps: list[Step]
    ) -> list[tuple[Candidate, int]]:
        """Fills each bundle that was paid for, so that no point is wasted."""
        riders: list[tuple[Candidate, int]] = []
        for row, step in zip(rows, steps, strict=True):
            option = row.trait.option
            if step.cost <= 0 or not option or option.bundle == 1 or option.specify == "optional":
                continue
            alone = (
                sum(
                    other.trait.option is option and s.cost > 0
                    for other, s in zip(rows, steps, strict=True)
                )
                == 1
            )
            free = [
                s for s in row.steps if 0 < s.cost <= step.cost and s.level not in self.quota.most
            ]
            further = self.candidates.further(kind, rows + [rider for rider, _ in riders], option)
            for rider in islice(further, min(option.bundle - 1, 20)) if free else ():
                if not (alone and rider.placeholder):
                    riders.append((rider, max(free).level))
        return riders

    def _by_cost(self, rows: list[Candidate], wildness: float) -> Dislike:
        fraction, points = self.chance.fraction, self.quota.points or 0
        wishes = [0.0] * len(rows)
        if len(rows) > 2 and (self.section.ladder or self.section.starting_range[0] is not None):
            covered = {row.trait.covers for row in rows}
            weakest = [
                position for position, row in enumerate(rows) if row.trait.name not in covered
            ][::-1]
            for position in weakest[: self.chance.pick((0, 1, 1, 1 + (len(rows) > 5)))]:
                wishes[position] = max(
                    (step.cost for step in rows[position].steps if step.cost < 0), default=0
                )
        pool = points - sum(wishes)
        dearest = max((step.cost for row in rows[:3] for step in row.steps), default=1)
        peak = max(1, min(dearest, max(3, 2 * pool / min(len(rows) or 1, 7)))) * (
            0.75 + 0.5 * fraction()
        )
        breadth = min(wishes.count(0), max(1, round(2 * pool / peak)))
        weights = [
            breadth - position - 0.5 + fraction() * (1 + wildness * breadth)
            for position in range(breadth)
        ]
        total = sum(round(weight * 100) for weight in weights) / 100
        wishes[:breadth] = [pool * weight / total for weight in weights]
        planned = list(accumulate(reversed(wishes)))[::-1]

        def dislike(position: int, left: int) -> Callable[[Step], float]:
            wish = wishes[position] + (left - planned[position]) / max(1, breadth - position)
            if wildness > 0.5 and fraction() < 0.3:
                wish = self.chance.pick(rows[position].steps).cost
            return lambda step: abs(step.cost - wish)

        return dislike

    def _by_level(self, rows: list[Candidate], wildness: float) -> Dislike:
        """With nothing to spend, a modest spread around the default."""
        lowest, highest = self.section.starting_range
        if not self.section.at_start.highest:
            highest = None

        def dislike(position: int, left: int) -> Callable[[Step], float]:
            default = rows[position].trait.level
            span = 3 if self.section.ladder else max(3, default // 2)
            above = span if highest is None else highest - default
            below = span // 2 if self.section.ladder or default > 1 else 0
            below = below if lowest is None else min(default - lowest, max(1, above // 2))
            height = 1 - (position + self.chance.fraction()) / len(rows)
            if self.chance.fraction() < wildness:
                height = self.chance.fraction()
            wish = default + above * height * height - below * max(0, 1 - 4 * height)
            return lambda step: abs(step.level - wish)

        return dislike

    def input_error(self) -> InputError:
        section, quota = self.section, self.quota
        slots, listed = sum(quota.slots.values()), len(section.options)
        if slots > listed:
            reason = f"its slots need {slots} traits, and it lists {listed}; add options or take slots away"
        else:
            wants = ["fill its slots"] * bool(slots)
            wants += (
                [f"cost exactly {format_number(quota.points)} points"]
                if quota.points is not None
                else []
            )
            wants += ["keep within “at most”"] * bool(section.at_start.at_most)
            reason = (
                f"no starting levels were found that {' and '.join(wants)}; change its “at start”"
            )
        return input_error(section.name.place, f"pregen cannot finish {section.name}: {reason}")


def _highest_first(step: Step) -> float:
    return -step.level
