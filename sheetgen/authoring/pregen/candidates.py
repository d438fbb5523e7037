"""The traits that a character could take in one section, best suited first, each with its legal levels."""

import re
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from sheetgen.authoring.pregen.chance import Chance
from sheetgen.authoring.pregen.levels import Quota, Step
from sheetgen.authoring.pregen.tables import Kind
from sheetgen.model.nodes import Pairs
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import Text, fold, with_subject
from sheetgen.rules.character import Trait
from sheetgen.rules.game import Game
from sheetgen.rules.sections import Traits
from sheetgen.rules.sections.traits.creation import level_fix, trait_cost
from sheetgen.rules.sections.traits.keys import TraitOption
from sheetgen.rules.sections.traits.reading import read_traits

_TRIAL = Place("a trial level")
#: How far from the default plain numbers are tried where the rules set no bound, and at the very most.
_REACH, _MOST_LEVELS = 20, 1000
#: How many traits a character has in an open section when nothing else decides it.
_HANDFUL = 5
_MOST_SPARES = 500


class Candidate(NamedTuple):
    #: At its default level.
    trait: Trait
    steps: list[Step]
    #: Its name would be taken for a slip, so the file says `custom: yes`.
    custom: bool = False
    placeholder: bool = False


class Candidates:
    def __init__(self, game: Game, section: Traits, chance: Chance) -> None:
        self.game, self.section, self.chance, self.quota = game, section, chance, Quota.of(section)
        self._steps: dict[tuple[object, ...], list[Step]] = {}
        self._known: dict[tuple[str, str], Candidate] = {}
        self._broad = [
            option for option in section.options.values() if option.specify == "required"
        ]

    def ranked(self, kind: Kind, texts: str, wildness: float) -> list[Candidate]:
        """`texts` is what the character's fields say, folded: a subject that they mention is taken."""
        fraction, uses = self.chance.fraction, self.chance.uses
        rows: list[tuple[Candidate, bool]] = []
        for name, option in self.section.options.items():
            subjects = self.chance.dealt(tables) if (tables := kind.subjects(name)) else []
            mentioned = [subject for subject in subjects if _mentions(texts, subject)]
            if subjects or option.specify == "optional":
                subject = max(mentioned, key=len) if mentioned else next(iter(subjects), "")
                rows.append((self.candidate(option, subject), bool(mentioned)))
        favours = list(dict.fromkeys(name for table in kind.tables for name in table.favours))
        if self.section.open:
            names = self.chance.dealt(kind.subjects(self.section.name))
            names.sort(key=lambda name: name not in favours and not _mentions(texts, name))
            rows += [
                (self.candidate(None, name), _mentions(texts, name)) for name in names[:_HANDFUL]
            ]
        present = {row.trait.name for row, _ in rows}
        places = {
            name: place for place, name in enumerate(name for name in favours if name in present)
        }
        covered = {
            row.trait.covers for row, mentioned in rows if mentioned or row.trait.name in places
        }

        def rank(row: tuple[Candidate, bool]) -> float:
            name = row[0].trait.name
            noise = fraction() * wildness * 2 * len(rows) if wildness else 0
            if name in covered:
                return 9 * len(rows) + noise
            if row[1] or name in places:
                return (0 if row[1] else places[name]) + 2.5 * fraction() + noise
            # Where nothing is favoured, what nobody is best at yet comes first.
            return (
                len(places)
                + (fraction() * len(rows) if places else fraction() + uses[name])
                + noise
            )

        ranked = [row for row, _ in sorted(rows, key=rank)]
        return (
            ranked + self._spares(kind, ranked, wildness)
            if self.section.open or self._broad
            else ranked
        )

    def _spares(self, kind: Kind, ranked: list[Candidate], wildness: float) -> list[Candidate]:
        """More subjects and invented traits, where the listed ones cannot take up the slots or the points."""
        points = self.quota.points or 0
        wanted = max(
            sum(self.quota.slots.values()), min(points, _HANDFUL) if len(ranked) < 2 else 0
        )
        spendable = sum(max(step.cost for step in row.steps) for row in ranked)
        extra = int(wildness * 8) if points or self.quota.slots else 0
        spares: list[Candidate] = []
        further = islice(self.further(kind, ranked), _MOST_SPARES)
        while len(ranked) + len(spares) < wanted or spendable < points or (extra := extra - 1) >= 0:
            if (spare := next(further, None)) is None:
                break
            spares.append(spare)
            spendable += max(step.cost for step in spare.steps)
        return spares

    def further(
        self, kind: Kind, taken: list[Candidate], only: TraitOption | None = None
    ) -> Iterator[Candidate]:
        """What the tables still hold, and then placeholders without end."""
        labels = {fold(row.trait.label) for row in taken}
        options: list[TraitOption | None] = (
            [only] if only else [*self._broad, *[None] * self.section.open]
        )

        def rows() -> Iterator[Candidate]:
            for option in options:
                for subject in self.chance.dealt(
                    kind.subjects(option.name if option else self.section.name)
                ):
                    yield self.candidate(option, subject)
            for number in count(1):
                for option in options:
                    name = self.game.word("pregen subject") if option else self.section.name
                    text = self.game.word("pregen placeholder", name=name, number=number)
                    yield self.candidate(
                        option, text if str(number) in text else str(number)
                    )._replace(placeholder=True)

        for row in rows():
            if fold(row.trait.label) not in labels:
                labels.add(fold(row.trait.label))
                yield row

    def candidate(self, option: TraitOption | None, subject: str) -> Candidate:
        """Without an option, `subject` is the whole name."""
        key = (option.name if option else "", subject)
        if key not in self._known:
            problems = Problems()
            label = with_subject(option.name, subject) if option else subject
            level = Text(level_text(self.section, self.section.default_of(option)))
            (trait,) = read_traits(self.game, self.section, Pairs({Text(label): level}), problems)
            self._known[key] = Candidate(trait, self._legal_steps(trait), custom=bool(problems))
        return self._known[key]

    def _legal_steps(self, trait: Trait) -> list[Step]:
        """Tries each level on the creation rules themselves. Like traits share the answer."""
        option, default = trait.option, trait.level
        always_there = bool(option and option.specify == "optional")
        key = (default, always_there, *(option.skips if option else ()))
        if key not in self._steps:
            steps = [Step(default, 0, always_there)]
            for level in self._levels(default):
                trial = trait._replace(level=level, place=_TRIAL)
                worth_having = always_there or level > default or self.quota.slots
                if level != default and worth_having and self._is_legal(trial):
                    steps.append(Step(level, 0 if self.quota.points is None else trait_cost(trial)))
            self._steps[key] = steps
        return self._steps[key]

    def _is_legal(self, trial: Trait) -> bool:
        return not level_fix(trial)

    def _levels(self, default: int) -> list[int]:
        section, start = self.section, self.section.at_start
        named = {level for table in (start.slots, start.costs) if table for level, _ in table.rows}
        if section.ladder or start.slots:
            return sorted(named | {rung.level for rung in section.ladder.rungs})
        lowest, highest = section.starting_range
        points = self.quota.points or 0
        if lowest is None:
            lowest = min(default, default if highest is None else highest) - max(
                _REACH, min(-points, _MOST_LEVELS)
            )
        if highest is None:
            highest = max(default, lowest) + max(_REACH, points)
        first = max(lowest, min(default - _MOST_LEVELS, highest - _MOST_LEVELS))
        return sorted(
            named | set(range(first, min(highest, max(first, default) + _MOST_LEVELS) + 1))
        )


def level_text(section: Traits, level: int) -> str:
    """A level as a file gives it."""
    return next((rung.name for rung in section.ladder.rungs if rung.level == level), str(level))


def _mentions(texts: str, subject: str) -> bool:
    folded = fold(subject)
    return folded in texts and bool(re.search(rf"(?<!\w){re.escape(folded)}(?!\w)", texts))
