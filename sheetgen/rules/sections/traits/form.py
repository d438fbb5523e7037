"""A section of traits in the form: a row for each, with the levels that it may start at."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, Literal, NamedTuple

from sheetgen.rules.character import Trait
from sheetgen.rules.form import FormContext, MarkInput, Offer, Remark
from sheetgen.rules.sections.traits import Traits
from sheetgen.rules.sections.traits.changing import TraitChanges
from sheetgen.rules.sections.traits.creation import level_fix
from sheetgen.rules.sections.traits.view import TraitLine

#: More than this does not fit side by side on a phone.
_MOST_LEVELS, _MOST_LETTERS = 7, 40


class LevelControl(NamedTuple):
    shape: Literal["segments", "dots", "menu", "stepper"]
    levels: Sequence[Offer] = ()


class TraitFormRow(NamedTuple):
    #: It stays the same while the subject or an invented name is retyped.
    key: str
    name: str
    subject: str
    label: str
    #: What the ruleset says of it, and what the player typed.
    about: str
    text: str
    is_invented: bool
    is_given: bool
    needs_subject: bool
    control: LevelControl
    #: As they are typed.
    level: str
    default: str
    #: What gives it, and what it comes to in play.
    asides: list[str]
    #: Whether too many are at its level.
    is_over: bool
    remarks: list[Remark]


class TraitsBody(NamedTuple):
    groups: dict[str, list[TraitFormRow]]
    #: The levels that are offered and have a description.
    legend: list[Offer]
    #: The traits that are taken once for each subject.
    with_subjects: list[Offer]
    is_open: bool


class TraitsForm(TraitChanges):
    TEMPLATE: ClassVar = "traits"
    GROUP: ClassVar = ""

    def marks(self, context: FormContext) -> list[MarkInput]:
        now = context.sheet and context.sheet.now.get(self.section.name)
        labels = [trait.label for trait in self.section.traits_of(context.played)]
        labels += [f"{label} {blank}" for label in labels for blank in self.section.blanks]
        values = now.value if now else {}
        return [MarkInput("number", label, label, str(values.get(label, ""))) for label in labels]

    def body(self, context: FormContext) -> TraitsBody:
        section, game = self.section, context.game
        rows = _Rows(section, context)
        groups: dict[str, list[TraitFormRow]] = {}
        for trait in rows.traits():
            groups.setdefault(trait.group, []).append(rows.row(trait))
        offered = {
            level.value
            for group in groups.values()
            for row in group
            for level in row.control.levels
            if level.is_allowed
        }
        return TraitsBody(
            groups=groups,
            legend=[
                Offer(rung.name, rung.name, game.fill(rung.text))
                for rung in section.ladder.rungs
                if rung.text and rung.name in offered
            ],
            with_subjects=[
                Offer(name, name, game.fill(option.text))
                for name, option in section.options.items()
                if option.specify == "required"
            ],
            is_open=section.open,
        )


class _Rows:
    def __init__(self, section: Traits, context: FormContext) -> None:
        self.section, self.context, self.state = section, context, context.start
        self.rules = section.start_rules(self.state)
        self.shows_all = "more" in context.opened
        self.seen = Counter[str]()
        lines = context.sheet.traits[section.name] if context.sheet else ()
        self.in_play = {line.label: line for line in lines}
        counted = self.state.allowances.get(section.name, ())
        self.levels_over = {each.level for each in counted if each.standing == "over"}

    def traits(self) -> list[Trait]:
        """What the character has; and, once unfolded, what the rules keep from it."""
        section = self.section
        traits = list(section.traits_of(self.state))
        had = {trait.name for trait in traits}
        for name, option in section.options.items():
            if self.shows_all and option.specify == "optional" and name not in had:
                traits += section.as_had(option, self.state)
        return traits

    def row(self, trait: Trait) -> TraitFormRow:
        option, ladder, game = trait.option, self.section.ladder, self.state.game
        name = trait.name if option else ""
        self.seen[name] += 1
        asides = [game.word("from", source=trait.given_by)] if trait.given_by else []
        if line := self.in_play.get(trait.label):
            asides += self._in_play(trait, line)
        return TraitFormRow(
            key=f"{name} {self.seen[name]}",
            name=trait.name,
            subject=trait.subject,
            label=trait.label,
            about=game.fill(option.text) if option else "",
            text=trait.text,
            is_invented=not option,
            is_given=bool(trait.given_by),
            needs_subject=bool(option and option.specify == "required"),
            control=self._control(trait),
            level=ladder.typed(trait.level),
            default=ladder.typed(trait.default),
            asides=asides,
            is_over=trait.level in self.levels_over and trait.level != trait.default,
            remarks=self.context.take_remarks(trait.place, trait.name),
        )

    def _in_play(self, trait: Trait, line: TraitLine) -> list[str]:
        game, asides = self.state.game, []
        if line.level != trait.level:
            now = game.word("form in play", level=self._label(line.level))
            asides.append(f"{now} ({line.source})" if line.source else now)
        if self.section.modifier:
            rating = game.rules.dice.way.rating(line.modifier)
            asides.append(game.word("form rolls", rating=rating))
        return asides

    def _control(self, trait: Trait) -> LevelControl:
        section, ladder = self.section, self.section.ladder
        levels = self._levels(trait)
        if section.style == "dots" and not self.shows_all:
            top = max(section.top_level(self.state) or 0, trait.level)
            dots = ladder.between(section.no_dots, top)
            if trait.level in dots and len(dots) <= 2 * _MOST_LEVELS:
                return LevelControl("dots", self._offers(trait, dots))
        letters = sum(len(self._label(level)) for level in levels)
        if 0 < len(levels) <= _MOST_LEVELS and letters <= _MOST_LETTERS:
            return LevelControl("segments", self._offers(trait, levels))
        if ladder:
            every = sorted({trait.level, *(rung.level for rung in ladder.rungs)}, reverse=True)
            return LevelControl("menu", self._offers(trait, every))
        return LevelControl("stepper")

    def _levels(self, trait: Trait) -> list[int]:
        """The levels that it may start at, and its own. None, if they are too many to tell."""
        character, rules, ladder = self.state.character, self.rules, self.section.ladder
        if self.shows_all or character.npc or character.veteran:
            return []
        lowest, highest = rules.lowest, rules.highest
        if ladder:
            lowest = ladder.rungs[0].level if lowest is None else lowest
            highest = ladder.rungs[-1].level if highest is None else highest
        if not self.section.at_start.refunds:
            lowest = trait.default
        if rules.slots:
            levels: Sequence[int] = list(rules.slots)
        elif lowest is None or highest is None or highest - lowest > 4 * _MOST_LEVELS:
            return []
        else:
            levels = ladder.between(lowest, highest)
        legal = (level for level in levels if self._is_legal(trait, level))
        return sorted({trait.level, trait.default, *legal})

    def _is_legal(self, trait: Trait, level: int) -> bool:
        if trait.given_by and level < trait.default:
            return False
        character = self.state.character
        return (
            character.npc
            or character.veteran
            or not level_fix(trait._replace(level=level), self.rules.lowest, self.rules.highest)
        )

    def _offers(self, trait: Trait, levels: Sequence[int]) -> list[Offer]:
        typed = self.section.ladder.typed
        return [
            Offer(typed(level), self._label(level), is_allowed=self._is_legal(trait, level))
            for level in levels
        ]

    def _label(self, level: int) -> str:
        way, section = self.state.game.rules.dice.way, self.section
        if way.LEVEL_IS_DICE and not section.scale and not section.modifier:
            return way.rating(level)
        return section.level_label(level)
