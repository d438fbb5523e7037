"""The traits that a random character could take in one section, the best suited first."""

import heapq
import re
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from itertools import chain, count, islice
from typing import NamedTuple

from sheetgen.model.text import fold, with_subject
from sheetgen.rules.pregen.draft import CharacterDraft, Placeholder
from sheetgen.rules.pregen.tables import PregenTables
from sheetgen.rules.sections.traits import Traits
from sheetgen.rules.sections.traits.creation import level_fix, trait_cost
from sheetgen.rules.sections.traits.keys import TraitOption
from sheetgen.rules.sections.traits.level_search import Levels, PricedLevel, Quota
from sheetgen.rules.sections.traits.opening import Opening

#: How far from the default plain numbers are tried: with no bound in the rules, and at most.
_USUAL_REACH, _FURTHEST_REACH = 20, 1000
#: How many traits a character has in an open section when nothing else decides it.
_HANDFUL = 5
_MOST_SPARES = 500
_LARGEST_BUNDLE = 20
#: A rank behind any other.
_LAST = 1e6


class Candidate(NamedTuple):
    name: str
    #: None for a trait of an open section that is not on its list.
    option: TraitOption | None
    #: One subject, which may be empty; in a bundle, as many as come for one price.
    subjects: list[str]
    levels: Levels
    #: By subject, the trait that it stands in for.
    covers: dict[str, str]
    #: The level that costs nothing.
    default: int


class Candidates:
    def __init__(self, section: Traits, tables: PregenTables, opening: Opening) -> None:
        self.section, self.tables, self.chance = section, tables, tables.chance
        self.opening, self.quota = opening, Quota(opening)
        #: Each open trait at its default. None stands for the invented ones.
        self.untouched = {trait.option: trait for trait in opening.traits}
        self._taken = {fold(trait.label) for trait in opening.taken}
        self._levels: dict[Hashable, Levels] = {}
        #: What may be taken again and again, with another subject or name.
        self._repeatable: list[TraitOption | None] = [
            each for each in self.untouched if each and each.specify == "required"
        ]
        if section.open:
            self._repeatable.append(None)
        self._with_subjects = {o for o in section.options.values() if tables.has_subjects(o.name)}

    def ranked(self, draft: CharacterDraft) -> list[Candidate]:
        """A subject that the draft's fields mention comes first, with the role's favourites."""
        said = " | ".join(map(fold, draft.texts()))
        avoids, freedom, fraction = draft.role.avoids, draft.freedom, self.chance.fraction
        candidates = []
        for option in filter(None, self.untouched):
            subjects = self._subjects(draft, option) if option in self._with_subjects else []
            if subjects:
                subjects.sort(key=lambda subject: -_mention_length(said, subject))
                candidates.append(self._candidate(draft, option, subjects[: _bundle(option)]))
            elif option.specify == "optional":
                candidates.append(self._without_subject[option.name])
        names = self._subjects(draft, None)
        favours = draft.role.favours
        names.sort(key=lambda name: fold(name) not in favours and not _mention_length(said, name))
        candidates += [self._candidate(draft, None, [name]) for name in names[:_HANDFUL]]
        present = {fold(candidate.name) for candidate in candidates}
        favours = tuple(name for name in favours if name in present)
        wanted = self.tables.wanted

        def rank(candidate: Candidate) -> float:
            luck, own_name = fraction(), fold(candidate.name)
            noise = freedom and 2 * len(candidates) * freedom * fraction()
            if candidate.subjects[0] and _mention_length(said, candidate.subjects[0]):
                return 2.5 * luck - 1 + noise
            covered = map(fold, candidate.covers.values()) if candidate.covers else ()
            for name in (*covered, own_name):
                if name in favours:
                    # The first favourite is what the character is about, so it gives way last.
                    is_fixed = name == favours[0] and freedom < 1
                    return 0 if is_fixed else favours.index(name) + 1.8 * luck + noise
            if own_name in avoids:
                return _LAST + luck if freedom < 1 else len(candidates) * luck + noise
            if own_name in wanted:
                return len(favours) + bool(favours) + luck + noise
            if favours:
                return len(favours) + 2 + len(candidates) * luck + noise
            # Where nothing is favoured, what nobody is best at yet comes first.
            return bool(wanted) + self.chance.uses[candidate.name] + luck + noise

        # Nobody pays for a trait that another of theirs stands in for.
        ranked = self._with_spares(draft, _uncovered(sorted(candidates, key=rank)))
        return _uncovered(ranked)

    def spares(
        self, draft: CharacterDraft, option: TraitOption | None, taken: list[Candidate]
    ) -> Iterator[Candidate]:
        """More of one trait, or of invented ones: the tables' rest, then endless placeholders."""
        used = {fold(text) for each in taken if each.option is option for text in each.subjects}
        listed = self._subjects(draft, option)
        word = self.tables.game.word("pregen subject") if option else self.section.name
        placeholders = (self.tables.placeholder(word, number) for number in count(1))
        subjects = (text for text in chain(listed, placeholders) if fold(text) not in used)
        while True:
            yield self._candidate(draft, option, list(islice(subjects, _bundle(option))))

    def _subjects(self, draft: CharacterDraft, option: TraitOption | None) -> list[str]:
        """What the tables have for one trait, or for invented ones, and is not yet taken."""
        subjects = self.tables.subjects(draft.role, option.name if option else self.section.name)
        if not self._taken:
            return subjects
        labels = (with_subject(option.name, each) if option else each for each in subjects)
        return [
            s for s, label in zip(subjects, labels, strict=True) if fold(label) not in self._taken
        ]

    def _with_spares(self, draft: CharacterDraft, ranked: list[Candidate]) -> list[Candidate]:
        """Adds candidates until there are enough to fill the slots and to spend the points."""
        quota = self.quota
        if not self._repeatable:
            return ranked
        supplies = [self.spares(draft, option, ranked) for option in self._repeatable]
        spares = heapq.merge(*supplies, key=lambda each: isinstance(each.subjects[0], Placeholder))
        least = max(
            sum(quota.slots.values()), min(quota.points, _HANDFUL) if len(ranked) < 2 else 0
        )
        spendable = sum(candidate.levels[-1].cost for candidate in ranked)
        for _ in range(_MOST_SPARES):
            if len(ranked) >= least and spendable >= quota.points:
                break
            ranked.append(next(spares))
            spendable += ranked[-1].levels[-1].cost
        extra = int(8 * draft.freedom) if quota.points or quota.slots else 0
        return [*ranked, *islice(spares, extra)]

    def _candidate(
        self, draft: CharacterDraft, option: TraitOption | None, subjects: list[str]
    ) -> Candidate:
        name, covers = option.name if option else subjects[0], {}
        if option and option.covers is not None:
            for subject in subjects:
                wished = (table.covers.find(subject) for table in draft.role.tables)
                covers[subject] = option.covered_by(subject) or next(filter(None, wished), "")
        return Candidate(
            name, option, subjects, self._levels_of(option), covers, self.untouched[option].level
        )

    @cached_property
    def _without_subject(self) -> dict[str, Candidate]:
        return {
            trait.name: Candidate(
                trait.name, option, [""], self._levels_of(option), {}, trait.level
            )
            for option, trait in self.untouched.items()
            if option and option.specify == "optional"
        }

    def _levels_of(self, option: TraitOption | None) -> Levels:
        """Traits that are alike in what decides their levels share one list of them."""
        trait = self.untouched[option]
        likeness = option and (
            trait.level,
            trait.given_by,
            option.specify,
            option.skips,
            option.extra_cost,
        )
        if likeness not in self._levels:
            self._levels[likeness] = self._legal_levels(option)
        return self._levels[likeness]

    def _legal_levels(self, option: TraitOption | None) -> Levels:
        section, untouched = self.section, self.untouched[option]
        default, opening = untouched.level, self.opening
        everyone_has_it = option is not None and option.specify == "optional"
        levels = [PricedLevel(0, default, everyone_has_it and not untouched.given_by)]
        for level in self._levels_to_try(default):
            trait = untouched._replace(level=level)
            # Nobody takes up a new trait only to be bad at it.
            is_worth_having = everyone_has_it or level > default or section.slots
            is_sold_back = untouched.given_by and level < default
            if (
                level != default
                and is_worth_having
                and not (is_sold_back or level_fix(trait, opening.lowest, opening.highest))
            ):
                cost = 0 if section.at_start.points is None else trait_cost(trait)
                levels.append(PricedLevel(cost, level))
        return tuple(sorted(levels))

    def _levels_to_try(self, default: int) -> Iterable[int]:
        section, points = self.section, self.quota.points
        if section.slots or section.ladder:
            return section.slots or [rung.level for rung in section.ladder.rungs]
        lowest, highest = self.opening.lowest, self.opening.highest
        if lowest is None:
            lowest = min(default, highest or default) - max(_USUAL_REACH, -points)
        if highest is None:
            highest = max(default, lowest) + max(_USUAL_REACH, points)
        nearest = min(max(default, lowest), highest)
        first = max(lowest, nearest - _FURTHEST_REACH)
        return range(first, min(highest, nearest + _FURTHEST_REACH) + 1)


def _uncovered(candidates: list[Candidate]) -> list[Candidate]:
    covered = {fold(name) for each in candidates if each.covers for name in each.covers.values()}
    if not covered:
        return candidates
    return [each for each in candidates if fold(each.name) not in covered]


def _bundle(option: TraitOption | None) -> int:
    """How many subjects come for one price."""
    return min(option.bundle, _LARGEST_BUNDLE) if option and option.specify == "required" else 1


def _mention_length(said: str, subject: str) -> int:
    """The subject's length if it stands in the folded text as whole words, and else 0."""
    folded = fold(subject)
    found = folded in said and re.search(rf"(?<!\w){re.escape(folded)}(?!\w)", said)
    return len(folded) if found else 0
