"""Fills a section of traits as a player would: a peak, a slope, and perhaps a weak spot."""

from functools import cache
from math import sqrt

from sheetgen.model.nodes import Data
from sheetgen.model.problems import InputError
from sheetgen.model.text import format_number, with_subject
from sheetgen.rules.pregen.draft import CharacterDraft, Choice
from sheetgen.rules.pregen.filler import Filler
from sheetgen.rules.pregen.tables import PregenTables
from sheetgen.rules.sections.traits import Traits
from sheetgen.rules.sections.traits.candidates import Candidate, Candidates
from sheetgen.rules.sections.traits.keys import TraitOption
from sheetgen.rules.sections.traits.level_search import Preference, PricedLevel

#: Over about how many traits the points are spread, where the dearest level allows it.
_USUAL_BREADTH = 7
#: How far levels stray from the default where the rules give neither points nor bounds.
_USUAL_SPREAD = 3


class TraitsFiller(Filler[Traits]):
    def __init__(self, section: Traits, tables: PregenTables) -> None:
        super().__init__(section, tables)
        self.candidates = Candidates(section, tables)
        self.quota = self.candidates.quota
        self._choice = cache(self._read_choice)
        defaults = {section.default_of(option) for option in (None, *section.options.values())}
        default = section.ladder.typed(defaults.pop()) if len(defaults) == 1 else "at its default"
        self.remark = f"any other is {default}"

    def fill(self, draft: CharacterDraft) -> list[Choice]:
        candidates = self.candidates.ranked(draft)
        if self.quota.slots:
            return self._choices(candidates, lambda position, _: candidates[position].levels[::-1])
        if self.section.at_start.points is None:
            wishes = self._levels_around_default(candidates)
            return self._choices(candidates, _nearest(candidates, wishes))
        return self._choices(candidates, self._spending(candidates, draft.freedom))

    def affects(self, name: str) -> bool:
        return name in self.section.options

    def vary(self, draft: CharacterDraft, name: str) -> list[Choice]:
        """Another level for one trait, with the rest as near to theirs as the rules allow."""
        candidates = self.chance.shuffled(self.candidates.ranked(draft))
        if all(name not in (each.name, *each.covers.values()) for each in candidates):
            option = self.section.options.find(name)
            candidates.append(next(self.candidates.spares(draft, option, candidates)))
        candidates.sort(key=lambda each: name not in (each.name, *each.covers.values()))
        best = {trait.name: trait.level for trait in reversed(draft.character().traits)}
        wishes = [best.pop(each.name, self.section.default_of(each.option)) for each in candidates]
        wishes[0] += self.chance.pick((-2, -1, 1, 2))
        if self.chance.fraction() < 0.4:
            wishes[0] = self.chance.pick(candidates[0].levels).level
        return self._choices(candidates, _nearest(candidates, wishes))

    def _levels_around_default(self, candidates: list[Candidate]) -> list[float]:
        """With nothing to spend: most levels near the default, and fewer towards either end."""
        wishes = []
        for position, candidate in enumerate(candidates):
            default = self.section.default_of(candidate.option)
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

    def _spending(self, candidates: list[Candidate], freedom: float) -> Preference:
        """The first traits share the points along a falling line. The last may give some back."""
        refunds = [self._refund(candidate) for candidate in self._weak_spots(candidates)]
        strong = len(candidates) - len(refunds)
        pool = self.quota.points + sum(refunds)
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
        has_floor = self.section.ladder or self.section.starting_range[0] is not None
        if len(candidates) <= 2 or not has_floor:
            return []
        number = self.chance.pick((0, 1, 1, 2 if len(candidates) > 5 else 1))
        return candidates[len(candidates) - number :]

    def _refund(self, candidate: Candidate) -> int:
        """What the trait gives back for one step down."""
        return min((-level.cost for level in candidate.levels if level.cost < 0), default=0)

    def _choices(self, candidates: list[Candidate], prefer: Preference) -> list[Choice]:
        """The traits that leave their defaults, the best first."""
        levels = self.quota.search([candidate.levels for candidate in candidates], prefer)
        if levels is None:
            raise self._no_levels()
        choices = []
        for candidate, level in zip(candidates, levels, strict=False):
            if level != self.section.default_of(candidate.option):
                choices += self._bundle(candidate, level)
        choices.sort(key=lambda choice: (-choice.alone.traits[0].level, choice.label))
        # The best trait counts as used, so that the next character shines at another.
        for best in choices[:1]:
            choices[0] = best._replace(texts=(*best.texts, best.alone.traits[0].name))
        return choices

    def _bundle(self, candidate: Candidate, level: int) -> list[Choice]:
        """The trait, and those that come free with it, at the best level that has no limit."""
        option, (subject, *others) = candidate.option, candidate.subjects
        # A subject is something to be good at, so a weakness has none unless it needs one.
        if option and option.specify == "optional" and level < self.section.default_of(option):
            subject = ""
        levels = {subject: level}
        for free in candidate.levels if others else ():
            if free.cost > 0 and free.level <= level and free.level not in self.quota.most:
                levels |= dict.fromkeys(others, free.level)
        covers = candidate.covers
        return [self._choice(option, each, levels[each], covers.get(each, "")) for each in levels]

    def _read_choice(
        self, option: TraitOption | None, subject: str, level: int, covers: str
    ) -> Choice:
        """A name that the reader would take for a slip is marked as meant."""
        label = with_subject(option.name, subject) if option else subject
        typed = self.section.ladder.typed(level)
        forms: list[Data] = [{label: typed}, {label: {"level": typed, "custom": True}}]
        if option and covers != option.covered_by(subject):
            forms = [{label: {"level": typed, "covers": covers}}]
        return self.tables.choice(self.section, label, forms)._replace(texts=(subject,))

    def _no_levels(self) -> InputError:
        section, start = self.section, self.section.at_start
        aims = {
            "fill its slots": bool(self.quota.slots),
            f"cost exactly {format_number(self.quota.points)} points": start.points is not None,
            "keep within “at most”": bool(start.at_most),
        }
        wanted = " and ".join(aim for aim, applies in aims.items() if applies)
        reason = f"no starting levels were found that {wanted}; change its “at start”"
        if (slots := sum(self.quota.slots.values())) > len(section.options):
            shortage = f"its slots need {slots} traits, and it lists {len(section.options)}"
            reason = f"{shortage}; add options or take slots away"
        return self.cannot_finish(reason)


def _nearest(candidates: list[Candidate], wishes: list[int] | list[float]) -> Preference:
    """Prefers for each trait the levels nearest to its wish."""

    def prefer(position: int, points: int) -> list[PricedLevel]:
        wish = wishes[position]
        return sorted(candidates[position].levels, key=lambda each: abs(each.level - wish))

    return prefer
