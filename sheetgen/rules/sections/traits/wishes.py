"""The levels that a player would like for a row of traits, from which the search starts."""

from math import sqrt
from typing import NamedTuple

from sheetgen.rules.pregen.chance import Chance
from sheetgen.rules.sections.traits import Traits
from sheetgen.rules.sections.traits.candidates import Candidate
from sheetgen.rules.sections.traits.level_search import Preference, PricedLevel
from sheetgen.rules.sections.traits.opening import Opening

#: Over about how many traits the points are spread, where the dearest level allows it.
_USUAL_BREADTH = 7
#: How far levels stray from the default where the rules give neither points nor bounds.
_USUAL_SPREAD = 3


class LevelWishes(NamedTuple):
    """For one opening. Its methods take the candidates with the best suited first."""

    section: Traits
    opening: Opening
    chance: Chance

    def around_default(self, candidates: list[Candidate]) -> list[float]:
        """With nothing to spend: most levels near the default, and fewer towards either end."""
        wishes = []
        for position, candidate in enumerate(candidates):
            default = candidate.default
            below, above = self._spread(candidate, default)
            # The candidates share out a triangle that has its peak at the default, from the top.
            area = (below + above) * (position + self.chance.fraction()) / len(candidates)
            if area < above:
                wishes.append(default + above - sqrt(above * area))
            else:
                wishes.append(default - below + sqrt(below * (below + above - area)))
        return wishes

    def _spread(self, candidate: Candidate, default: int) -> tuple[float, float]:
        """How far below and above the default a level may be. One bound alone holds both ways."""
        start, ladder = self.section.at_start, self.section.ladder
        below, above = default - candidate.levels[0].level, candidate.levels[-1].level - default
        usual = _USUAL_SPREAD if ladder else max(_USUAL_SPREAD, default // 2)
        if not start.highest:
            above = min(above, (start.lowest and below) or usual)
        if not start.lowest:
            # Plain numbers that start above 0 stay there.
            below = min(below, above if ladder else min(above, max(0, default - 1)))
        # Each end takes in all that rounds to it.
        return below + 0.5, above + 0.5

    def spending(self, candidates: list[Candidate], freedom: float) -> Preference:
        """The first traits share the points along a falling line. The last may give some back."""
        refunds = [self._refund(candidate) for candidate in self._weak_spots(candidates)]
        strong = len(candidates) - len(refunds)
        pool = (self.opening.points or 0) + sum(refunds)
        dearest = max((candidate.levels[-1].cost for candidate in candidates[:3]), default=1)
        usual_peak = max(3, 2 * pool / min(len(candidates) or 1, _USUAL_BREADTH))
        peak = max(1, min(dearest, usual_peak)) * (0.75 + 0.5 * self.chance.fraction())
        breadth = min(strong, round(2 * pool / peak))

        def prefer(position: int, points: int) -> list[PricedLevel]:
            levels = candidates[position].levels
            wish: float = points + sum(refunds)
            if position >= strong:
                wish = -refunds[position - strong]
            elif (sharing := breadth - position) > 1:
                # Of shares that fall evenly to nothing, this is the first.
                wish *= 2 / (sharing + 1) * (0.85 + 0.3 * self.chance.fraction())
            if freedom and self.chance.fraction() < freedom / 3:
                wish = self.chance.pick(levels).cost
            return sorted(levels, key=lambda level: abs(level.cost - wish))

        return prefer

    def _weak_spots(self, candidates: list[Candidate]) -> list[Candidate]:
        has_floor = self.section.ladder or self.opening.lowest is not None
        if len(candidates) <= 2 or not has_floor:
            return []
        number = self.chance.pick((0, 1, 1, 2 if len(candidates) > 5 else 1))
        return candidates[len(candidates) - number :]

    def _refund(self, candidate: Candidate) -> int:
        """What the trait gives back for one step down."""
        return min((-level.cost for level in candidate.levels if level.cost < 0), default=0)


def nearest_first(candidates: list[Candidate], wishes: list[int] | list[float]) -> Preference:
    """Prefers for each trait the levels nearest to its wish."""

    def prefer(position: int, points: int) -> list[PricedLevel]:
        wish = wishes[position]
        return sorted(candidates[position].levels, key=lambda each: abs(each.level - wish))

    return prefer
