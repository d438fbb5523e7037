"""Fills a section of traits as a player would: a peak, a slope, and perhaps a weak spot."""

from contextlib import suppress
from functools import cache, lru_cache, partial

from sheetgen.model.nodes import Data
from sheetgen.model.problems import InputError
from sheetgen.model.text import Text, fold, format_number, with_subject
from sheetgen.rules.character import Trait
from sheetgen.rules.pregen.draft import CharacterDraft, Choice
from sheetgen.rules.pregen.filler import Filler
from sheetgen.rules.pregen.rolls import Roll
from sheetgen.rules.pregen.tables import PregenTables
from sheetgen.rules.sections.traits import Traits
from sheetgen.rules.sections.traits.candidates import Candidate, Candidates
from sheetgen.rules.sections.traits.keys import TraitOption
from sheetgen.rules.sections.traits.level_search import Preference
from sheetgen.rules.sections.traits.opening import Opening, opening_of, outside_opening
from sheetgen.rules.sections.traits.wishes import LevelWishes, nearest_first
from sheetgen.rules.state import CharacterState

_OPENINGS_KEPT = 64


class TraitsFiller(Filler[Traits]):
    def __init__(self, section: Traits, tables: PregenTables) -> None:
        super().__init__(section, tables)
        self._candidates_for = lru_cache(_OPENINGS_KEPT)(partial(Candidates, section, tables))
        self._choice = cache(self._read_choice)
        start = section.at_start
        defaults = [section.default, *(option.default for option in section.options.values())]
        amounts = [start.points, start.lowest, start.highest, section.highest, *defaults]
        amounts += [*(start.slots or {}).values(), *(start.at_most or {}).values()]
        has_formula = any(amount and amount.formula for amount in amounts)
        self._is_rolled = tables.rolls.cover(section.name, *section.options)
        self.is_conditional = self.is_conditional or has_formula or self._is_rolled
        usual = {section.default_of(option) for option in (None, *section.options.values())}
        self.remark = f"any other is {section.ladder.typed(usual.pop())}"
        if usual or any(default and default.formula for default in defaults):
            self.remark = "any other is at its default"
        if self.game.granting_options or self._is_rolled:
            self.remark = ""
        if not self.is_conditional:
            self._choose_from(opening_of(section, CharacterState(tables.base)))

    def _open(self, draft: CharacterDraft) -> None:
        """Works out what this draft may choose from, unless that is the same for all."""
        if self.is_conditional:
            self._choose_from(opening_of(self.section, draft.state()))

    def _choose_from(self, opening: Opening) -> None:
        self.opening = opening
        self.candidates = self._candidates_for(self.opening)
        self.quota = self.candidates.quota
        self._wishes = LevelWishes(self.section, opening, self.chance)

    def fill(self, draft: CharacterDraft) -> list[Choice]:
        self._open(draft)
        rolled = self._rolled(draft) if self.is_conditional else []
        if self.is_conditional and self.section.at_start.anywhere:
            rolled += self._outside(draft.having(self.section.name, rolled))
        if rolled:
            self._open(draft.having(self.section.name, rolled))
        candidates = self.candidates.ranked(draft)
        if rolled and not candidates and self.quota.points > 0:
            return self._raised(draft, rolled)
        if self.quota.slots:
            return rolled + self._choices(candidates)
        if self.opening.points is not None:
            prefer = self._wishes.spending(candidates, draft.freedom)
        elif rolled or self._is_given():
            return rolled
        else:
            prefer = nearest_first(candidates, self._wishes.around_default(candidates))
        return rolled + self._choices(candidates, prefer)

    def _outside(self, draft: CharacterDraft) -> list[Choice]:
        """Spends the points that may go anywhere on other traits than the allowed, if they fit."""
        chosen: list[Choice] = []
        if opening := outside_opening(self.section, draft.state()):
            self._choose_from(opening)
            candidates = self.candidates.ranked(draft)
            with suppress(InputError):
                chosen = self._choices(candidates, self._wishes.spending(candidates, draft.freedom))
            self._open(draft)
        return chosen

    def _raised(self, draft: CharacterDraft, rolled: list[Choice]) -> list[Choice]:
        """The points that the rolled levels leave over go to the best of them."""
        self._open(draft)
        least = {trait.name: trait.level for choice in rolled for trait in choice.alone.traits}
        candidates = []
        for each in self.candidates.ranked(draft):
            levels = [p for p in each.levels if p.level >= least.get(each.name, p.level)]
            levels = [p for p in levels if self._keeps_checks(draft, rolled, each, p.level)]
            candidates.append(each._replace(levels=tuple(levels) or each.levels))
        candidates.sort(key=lambda each: -least.get(each.name, each.default))
        return self._choices(candidates)

    def _keeps_checks(
        self, draft: CharacterDraft, rolled: list[Choice], candidate: Candidate, level: int
    ) -> bool:
        """Whether one trait may rise to this level. A cap that counts bonuses may forbid it."""
        others = [choice for choice in rolled if choice.alone.traits[0].name != candidate.name]
        raised = [*others, self._choice(candidate.option, "", level, "")]
        before, after = (draft.having(self.section.name, each).state() for each in (rolled, raised))
        return self.breaks_no_check(before, after)

    def _is_given(self) -> bool:
        """With nothing to spend, levels that a choice gives are all that there is."""
        return any(trait.given_by for trait in self.opening.traits)

    def _rolled(self, draft: CharacterDraft) -> list[Choice]:
        """Levels from `rolls`. Of the section's, the best go to the traits that are favoured."""
        rolls, role = self.tables.rolls, draft.role
        names = [n for n, option in self.section.options.items() if option.specify == "optional"]
        open_traits = {t.name: t for t in self.opening.traits if t.name in names}
        levels = {}
        for name in open_traits:
            if own := rolls.of(role, name):
                levels[name] = self._level(own[0], draft)
        shared, rest = (
            rolls.of(role, self.section.name),
            [n for n in open_traits if n not in levels],
        )
        is_array = len(shared) > 1
        if not is_array:
            shared *= len(rest)
        numbers = [self._level(roll, draft) for roll in shared]
        for trait in self.opening.taken if is_array else ():
            if trait.level not in numbers:
                return []
            numbers.remove(trait.level)
        if is_array or not set(role.favours).isdisjoint(map(fold, rest)):
            rest = [each.name for each in self.candidates.ranked(draft) if each.name in rest]
            numbers.sort(reverse=True)
        levels |= zip(rest, numbers, strict=False)
        rolled = [trait for name, trait in open_traits.items() if name in levels]
        return [self._choice(t.option, "", self._within(t, levels[t.name]), "") for t in rolled]

    def _level(self, roll: Roll, draft: CharacterDraft) -> int:
        return self.section.ladder.level(Text(roll.draw(draft).text, roll.typed.place))

    def _within(self, trait: Trait, level: int) -> int:
        """The nearest level to a roll that the trait may start at."""
        lowest, highest = self.opening.lowest, self.opening.highest
        level = level if highest is None else min(level, highest)
        level = level if lowest is None else max(level, lowest)
        return max(level, trait.level) if trait.given_by else level

    def affects(self, name: str) -> bool:
        options = self.section.options
        is_typed = any(trait.name == name for trait in self.tables.base.traits)
        return name in options and (not is_typed or options[Text(name)].specify == "required")

    def vary(self, draft: CharacterDraft, name: str) -> list[Choice]:
        """Another level for one trait, with the rest as near to theirs as the rules allow."""
        without, option = draft.having(self.section.name, []), self.section.options.find(name)
        self._open(without)
        if (self._is_rolled and not draft.freedom) or option not in self.candidates.untouched:
            return self.fill(without)
        candidates = self.chance.shuffled(self.candidates.ranked(draft))
        if all(name not in (each.name, *each.covers.values()) for each in candidates):
            candidates.append(next(self.candidates.spares(draft, option, candidates)))
        candidates.sort(key=lambda each: name not in (each.name, *each.covers.values()))
        best = {trait.name: trait.level for trait in reversed(draft.character().traits)}
        wishes = [best.pop(each.name, each.default) for each in candidates]
        wishes[0] += self.chance.pick((-2, -1, 1, 2))
        if self.chance.fraction() < 0.4:
            wishes[0] = self.chance.pick(candidates[0].levels).level
        return self._choices(candidates, nearest_first(candidates, wishes))

    def _choices(
        self, candidates: list[Candidate], prefer: Preference | None = None
    ) -> list[Choice]:
        """The traits that leave their defaults, the best first. By default they go highest."""
        traits = tuple([candidate.levels for candidate in candidates])
        levels = self.quota.search(traits, prefer) if prefer else self.quota.highest(traits)
        if levels is None and self.opening.taken:
            # What was chosen beforehand is at fault, and the final check says how.
            return []
        if levels is None:
            raise self._no_levels()
        choices = []
        for candidate, level in zip(candidates, levels, strict=False):
            if level != candidate.default:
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
        if option and option.specify == "optional" and level < candidate.default:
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
