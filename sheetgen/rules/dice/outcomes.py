"""What a throw comes to, by the outcomes of one roll."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations, pairwise
from typing import TYPE_CHECKING

from sheetgen.model import limits
from sheetgen.model.formula import Formula
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.scale import LevelFormula
from sheetgen.model.text import Names, fold, format_number, refuse_unknown
from sheetgen.model.vocabulary import Vocabulary
from sheetgen.rules.dice import odds
from sheetgen.rules.dice.outcome_keys import Natural, Outcome, OutcomeKeys, span_text
from sheetgen.rules.dice.throws import Throw, tally
from sheetgen.rules.dice.way import Way

if TYPE_CHECKING:
    from sheetgen.rules.game import Game

#: The rank of a throw that has no outcome, in a game that has only criticals.
NO_OUTCOME = -1
#: As rulebooks print results. A formula would take `7-9` for −2.
_SPAN = late_pattern(
    r"(?P<start>[0-9]+) ?(?:(?:-|to) ?(?P<end>[0-9]+)|(?P<down>-|or less)|\+|or .*)"
)


class Outcomes:
    """`ranked` runs from the worst to the best. A rank is a position in it."""

    def __init__(self, keys: OutcomeKeys, way: Way, game: "Game") -> None:
        self.way = way
        self.ranked = list(keys.outcomes.values())
        if len(self.ranked) > limits.OUTCOMES:
            message = f"outcomes are past the limit of {limits.OUTCOMES}; use fewer"
            raise input_error(keys.place_of("outcomes"), message)
        ends = self._read_ranges()
        self._bind(game)
        bounds = [self._ordered(each) for each in self.ranked if each.result]
        if bounds and bounds[0] > bounds[-1]:
            self.ranked.reverse()
        self.ranked = way.completed(self.ranked)
        self._bind(game)
        self._place_criticals()
        #: The ranks of those that a result can give.
        self.by_result = [rank for rank, each in enumerate(self.ranked) if each.result]
        self.rank_of = Names({each.name: rank for rank, each in enumerate(self.ranked)})
        self._check()
        self._check_ends(ends)
        self._check_catch_alls()

    def _read_ranges(self) -> dict[str, int]:
        """Turns a result like `7-9` into its start. Returns where each such outcome ends."""
        ends: dict[str, int] = {}
        for position, outcome in enumerate(self.ranked):
            if not outcome.result or not (span := _SPAN.fullmatch(fold(outcome.result))):
                continue
            place = outcome.result.place
            if self.way.DIRECTION < 0:
                natural = f"“{outcome.name}: {{natural: 96 to 100}}”"
                fix = f"type only the most result, or for what the dice show, {natural}"
                raise input_error(place, f"{span[0]} is a range; {fix}")
            self.ranked[position] = replace(outcome, result=LevelFormula(span["start"], place))
            if span["end"] or span["down"]:
                ends[outcome.name] = int(span["end"] or span["start"])
        return ends

    def _bind(self, game: "Game") -> None:
        known = Vocabulary(
            ["level"], game.formulas.vocabulary.tables, game.formulas.vocabulary.constants
        )
        for outcome in self.ranked:
            formulas = [outcome.result, *(natural.condition for natural in outcome.natural)]
            for formula in filter(None, formulas):
                formula.bind(known)

    def _check_ends(self, ends: dict[str, int]) -> None:
        for worse, better in pairwise(self.ranked[rank] for rank in self.by_result):
            start = self.bound(better, self.way.usual_level)
            if (end := ends.get(worse.name, start - 1)) != start - 1:
                cause = f"{worse.name} ends at {end}, and {better.name} starts at {start}"
                raise input_error(worse.name.place, f"{cause}; make them meet")
        for best in (self.ranked[rank].name for rank in self.by_result[-1:]):
            if best in ends:
                fix = "add one above it, or type only the least result"
                raise input_error(best.place, f"{best} is the best outcome, yet it ends; {fix}")

    def _check_catch_alls(self) -> None:
        """When rolling under, `Fumble: 96` is meant as 96 and up, but would take all up to 96."""
        successes = [self.ranked[rank] for rank in self.by_result[1:]]
        if self.way.DIRECTION > 0 or not any(each.result == "level" for each in successes):
            return
        highest = self.way.result_range[1] or 0
        for outcome in successes:
            if 2 * (most := self.bound(outcome, 0)) > highest:
                cause = f"{outcome.name} would make a success of every roll up to {most}"
                fix = f"for high rolls, type “{outcome.name}: {{natural: {most} to {highest}}}”"
                raise input_error(outcome.name.place, f"{cause}; {fix}")

    def _ordered(self, outcome: Outcome) -> int:
        """More for a better outcome."""
        return self.way.DIRECTION * self.bound(outcome, self.way.usual_level)

    def _place_criticals(self) -> None:
        """A fumble that is listed last is no success, and a lucky roll listed first no failure."""
        with_result = [rank for rank, each in enumerate(self.ranked) if each.result]

        def shift(outcome: Outcome) -> int:
            if outcome.result or outcome.instead_of:
                return 0
            luck, rank = set(map(self.way.luck, outcome.natural)), ranks[outcome]
            if luck == {-1} and rank > with_result[1]:
                return -1
            return 1 if luck == {1} and rank < with_result[0] else 0

        if len(with_result) > 1:
            ranks = {outcome: rank for rank, outcome in enumerate(self.ranked)}
            self.ranked.sort(key=shift)

    def _check(self) -> None:
        for outcome in self.ranked:
            name = outcome.name
            if not (outcome.result or outcome.natural):
                fix = f"type it like “{name}: 7” or “{name}: {{natural: 20}}”"
                raise input_error(name.place, f"{name} needs a result or a natural; {fix}")
            if outcome.instead_of and not outcome.natural:
                fix = "add one, like “natural: doubles”"
                raise input_error(name.place, f"{name} has “instead of” but no natural; {fix}")
            for other in outcome.instead_of:
                refuse_unknown(other, self.rank_of, "there is no outcome")
        fixed = [each for each in self.ranked if each.result and not each.result.names]
        for worse, better in pairwise(fixed):
            if self._ordered(worse) >= self._ordered(better):
                cause = f"{better.name} is no harder to roll than {worse.name}"
                fix = "list the outcomes from the worst to the best, each with its own result"
                raise input_error(better.name.place, f"{cause}; {fix}")

    def note_overruled(self, problems: Problems) -> None:
        """Notes a natural that can never count, since a better outcome always has it too."""
        for worse, better in combinations(self.ranked, 2):
            sure = [each for each in better.natural if not (each.condition or better.instead_of)]
            taken = {number for each in sure for number in each.numbers}
            for natural in worse.natural:
                if natural.numbers and taken.issuperset(natural.numbers):
                    cause = f"this never gives {worse.name}, since {better.name} has it too"
                    fix = f"end that of {better.name} in a condition, like “if level >= 16”"
                    problems.note(natural.place, f"{cause}, and the better outcome wins; {fix}")

    def bound(self, outcome: Outcome, level: int) -> int:
        """The least result for an outcome that has one, or in a test that rolls under, the most."""
        assert outcome.result
        return outcome.result.value(lambda name: level)

    @property
    def least_success(self) -> int:
        """The rank of the first outcome that takes some result to reach."""
        return self.by_result[:2][-1]

    def ranks(self, level: int, advantage: int = 0) -> odds.Counts:
        """In how many ways somebody of this level rolls each rank."""
        attempt = self.way.settled(level, advantage)
        bounds = {rank: self.bound(self.ranked[rank], attempt.level) for rank in self.by_result}
        throws = self.way.each_throw(attempt)
        return tally((self._rank(throw, attempt.level, bounds), ways) for throw, ways in throws)

    def _rank(self, throw: Throw, level: int, bounds: dict[int, int]) -> int:
        result, direction = self.way.result(throw, level), self.way.DIRECTION
        reached = [rank for rank, bound in bounds.items() if direction * (result - bound) >= 0]
        plain = max(reached or self.by_result[:1], default=NO_OUTCOME)
        naturals = []
        for rank, outcome in enumerate(self.ranked):
            replaced = [self.rank_of.find(name) for name in outcome.instead_of] or [plain]
            shown = (one for one in outcome.natural if self.way.shows(one, throw))
            if plain in replaced and any(one.counts_at(level) for one in shown):
                naturals.append(rank)
        return max(naturals, default=plain)

    def chance(
        self, rank: int, level: int, advantage: int = 0, span: str = "or better"
    ) -> Fraction:
        """`span` is `or better`, `or worse` or `exactly`. Criticals alone have no order."""
        ranks = self.ranks(level, advantage)
        if span == "exactly" or not self.by_result:
            return odds.exactly(ranks, rank)
        if span == "or worse":
            return 1 - odds.at_least(ranks, rank + 1)
        return odds.at_least(ranks, rank)

    def rolled_on(self, rank: int) -> str:
        """What gives an outcome, as it prints: `7–9`, `≤ level ÷ 2`, `6 6`."""
        outcome = self.ranked[rank]
        parts = [self._results_text(rank)] if outcome.result else []
        naturals = ", ".join(dict.fromkeys(map(self._natural_text, outcome.natural)))
        if replaced := [self.rank_of.spelling(name) or name for name in outcome.instead_of]:
            naturals = self.way.word("natural on", natural=naturals, outcome="/".join(replaced))
        parts.append(naturals)
        return ", ".join(dict.fromkeys(filter(None, parts)))

    def _natural_text(self, natural: Natural) -> str:
        if natural.condition:
            shown = self._natural_text(natural._replace(condition=None))
            condition = self._formula_text(natural.condition)
            return self.way.word("natural if", natural=shown, condition=condition)
        if natural.doubles:
            return self.way.word("doubles")
        return self.way.word("natural", dice=natural) if natural.numbers else str(natural)

    def _results_text(self, rank: int) -> str:
        position, upward = self.by_result.index(rank), self.way.DIRECTION > 0
        # The worst holds beyond its own result too, and the best has nothing to end it.
        own = self.ranked[rank].result if position else None
        better = [self.ranked[other].result for other in self.by_result[position + 1 :]]
        following = next(iter(better), None)
        if own and (own.names or (following and following.names)):
            return f"{'≥' if upward else '≤'}\u00a0{self._formula_text(own)}"
        if following and following.names:
            return f"{'<' if upward else '>'}\u00a0{self._formula_text(following)}"
        start, end = self.way.result_range[:: self.way.DIRECTION]
        if own:
            start = own.value(lambda name: 0)
        if following:
            end = following.value(lambda name: 0) - self.way.DIRECTION
        if start is None:
            return "" if end is None else self.way.word("result or less", result=format_number(end))
        if end is None:
            return self.way.word("result or more", result=format_number(start))
        return span_text(start, end)

    def _formula_text(self, formula: Formula) -> str:
        return formula.printed.replace("level", self.way.word("level"))

    def for_browser(self, game: "Game") -> list[dict[str, object]]:
        """The outcomes as plain data, for the HTML sheet's script."""
        return [
            {
                "name": outcome.name,
                "text": game.fill(outcome.text).replace("**", ""),
                "bounds": self._bounds_by_level(outcome),
                "naturals": [_for_browser(natural) for natural in outcome.natural],
                "replaces": [self.rank_of.spelling(name) for name in outcome.instead_of],
            }
            for outcome in self.ranked
        ]

    def _bounds_by_level(self, outcome: Outcome) -> list[int]:
        """One for each of OUTCOME_LEVELS, or one for all. The script knows no formulas."""
        if not outcome.result:
            return []
        levels = limits.OUTCOME_LEVELS if outcome.result.names else [0]
        return [self.bound(outcome, level) for level in levels]


def _for_browser(natural: Natural) -> dict[str, object]:
    levels = limits.OUTCOME_LEVELS if natural.condition else [0]
    return {
        "numbers": [*natural.numbers],
        "faces": natural.faces,
        "doubles": natural.doubles,
        "counts": [int(natural.counts_at(level)) for level in levels],
    }
