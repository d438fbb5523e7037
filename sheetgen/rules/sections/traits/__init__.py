"""Traits: named things with a level, such as attributes and skills."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from sheetgen.model.keys import keyed
from sheetgen.model.nodes import Node, as_pairs, as_text
from sheetgen.model.problems import Place, Problems, input_error
from sheetgen.model.scale import Prose
from sheetgen.model.text import Names, Text, format_number, whole_number
from sheetgen.rules.character import Character, Trait
from sheetgen.rules.computed import Budget, Marked, Purchase
from sheetgen.rules.game import Game
from sheetgen.rules.grant_keys import Option
from sheetgen.rules.now import SomeOf
from sheetgen.rules.sections.base import Area, NowForm, Placement
from sheetgen.rules.sections.base import Query as Query
from sheetgen.rules.sections.traits import creation, queries, reading, resolving
from sheetgen.rules.sections.traits.keys import LINE_STYLES, TILE_STYLES, TraitKeys, TraitOption
from sheetgen.rules.sections.traits.lines import LineMaker, blank_line, in_play
from sheetgen.rules.sections.traits.view import TraitLine, traits_view
from sheetgen.rules.sections.view import View as View
from sheetgen.rules.sections.view import ViewContext as ViewContext
from sheetgen.rules.state import CharacterState

if TYPE_CHECKING:
    from sheetgen.rules.form import SectionForm
    from sheetgen.rules.pregen.draft import Choice
    from sheetgen.rules.pregen.filler import Filler
    from sheetgen.rules.pregen.tables import PregenTables
    from sheetgen.rules.starter import CharacterDefinitions, SectionSchema, Starter

#: A section of more traits goes across the page.
_MOST_AT_THE_SIDE = 24


@keyed
class Traits(TraitKeys):
    HEADING: ClassVar = "traits"
    NOUN: ClassVar = "section of traits"
    FORM: ClassVar = "levels"

    resolve = resolving.resolve

    def defined_names(self) -> Iterable[tuple[Text, str]]:
        return [(self.name, self.NOUN), *((name, "trait") for name in self.options)]

    def formula_names(self) -> Iterable[Text]:
        return self.options

    def bonus_names(self) -> Iterable[Text]:
        return [*self.options, self.name] if self.at_start.points else self.options

    def choosable(self) -> Names[TraitOption]:
        return self.options

    def placement(self) -> Placement:
        is_wide = self.style not in LINE_STYLES or len(self.options) > _MOST_AT_THE_SIDE
        height = len(self.options) + (5 if self.open else 2)
        return Placement(Area.TOP if is_wide else Area.LEFT, height)

    def fits_tiles(self) -> bool:
        return self.style in TILE_STYLES

    def subheadings(self) -> Iterable[Text]:
        groups = (option.group for option in self.options.values())
        return filter(None, groups) if self.group_headings else ()

    def read(self, node: Node, character: Character, problems: Problems) -> None:
        character.traits += reading.read_traits(character.game, self, node, problems)

    def give(self, things: Names[Prose], character: Character, problems: Problems) -> None:
        for name, level in things.items():
            option = self.options.find(name)
            if not option or not level:
                fix = character.game.advice(name, self.options) if level else "add a colon and that"
                raise input_error(
                    name.place, f"{name} is not one of the {self.name} with a level; {fix}"
                )
            character.traits.append(Trait(self, option, option.name, "", self.ladder.level(level)))

    def traits_of(self, state: CharacterState) -> Sequence[Trait]:
        """The bought levels, in the ruleset's order, with untouched traits at their defaults."""
        if self.name not in state.as_had:
            state.as_had[self.name] = list(self._traits_of(state))
        return state.as_had[self.name]

    def _traits_of(self, state: CharacterState) -> Iterator[Trait]:
        for name, option in self.options.items():
            is_for_all = option.specify == "optional"
            is_had = is_for_all and (not option.needs or option.needs.holds(state.number))
            if is_had or name in state.taken or name in state.granted.levels:
                yield from self.as_had(option, state)
        for trait in state.traits:
            if trait.section is self and not trait.option:
                base = self.default_for(None, state)
                level = max(trait.level, base) if trait.keeps_up else trait.level
                yield trait._replace(level=level, base=base)

    def as_had(self, option: TraitOption, state: CharacterState) -> Sequence[Trait]:
        """The trait with each of its subjects, and no lower than it is given."""
        if option.name not in state.as_had:
            state.as_had[option.name] = self._as_had(option, state)
        return state.as_had[option.name]

    def _as_had(self, option: TraitOption, state: CharacterState) -> list[Trait]:
        base, given_by = self.default_for(option, state), ""
        given = state.granted.levels.get(option.name)
        # A weakness may be given too, but what a formula grants is not taken away.
        is_weakness = given and given.level < base and not self.default_formula(option)
        if given and (given.level > base or is_weakness):
            base, given_by = given
        if option.name not in state.taken:
            return [Trait(self, option, option.name, "", base, base=base, given_by=given_by)]
        return [_starting_from(trait, base, given_by) for trait in state.taken[option.name]]

    def chosen(self, state: CharacterState) -> Iterable[Option]:
        return [option for name, option in self.options.items() if name in state.taken]

    def number(self, state: CharacterState, name: Text) -> int:
        return max(in_play(state, trait)[0] for trait in self.as_had(self.options[name], state))

    query = queries.read_query

    def bought_level(self, state: CharacterState, name: Text) -> int:
        """The level of a listed trait, without what covers it or adds to it."""
        return max(trait.level for trait in self.as_had(self.options[name], state))

    def levels_in_play(self, state: CharacterState, group: str) -> list[int]:
        """The level of each trait that the character has, or of each in one group."""
        if group:
            names = [name for name, option in self.options.items() if option.group == group]
            return [int(state.number(name)) for name in names]
        return [in_play(state, trait)[0] for trait in self.traits_of(state)]

    def budget(self, state: CharacterState) -> Budget | None:
        points = state.with_bonuses(self.name, self.at_start.points)
        return None if points is None else creation.budget(self.traits_of(state), points)

    def check_start(self, state: CharacterState) -> None:
        creation.check_start(self, self.traits_of(state), state)

    def begin_play(self, state: CharacterState) -> None:
        """What was not sold back at the start never falls behind a default that is a formula."""
        if not any(map(self.default_formula, [None, *self.options.values()])):
            return
        for index, trait in enumerate(state.traits):
            if trait.section is self and self.default_formula(trait.option):
                keeps_up = trait.level >= self.default_for(trait.option, state)
                state.traits[index] = trait._replace(keeps_up=keeps_up)
        state.changed()

    def check_stacking(self, state: CharacterState, place: Place) -> None:
        """Reports a level that holds more traits than the one below, where the rules forbid it."""
        if not self.stacked:
            return
        counts = Counter(trait.level for trait in self.traits_of(state))
        for level, count in counts.items():
            below = self.ladder.above(level, -1)
            if below > self.default_of(None) and count > counts[below]:
                upper, lower = self.level_label(level), self.level_label(below)
                rule = state.game.word("rule stacking", section=self.name, level=upper, below=lower)
                fix = f"raise another to {lower} first"
                state.breaks(place, rule, fix, f"{count} on {counts[below]}")

    def cost_to_raise(self, state: CharacterState, trait: Trait) -> int | None:
        """What one step up costs, or None where the rules allow no such step."""
        top, level = self.top_level(state), self.ladder.above(trait.level)
        if not self.raise_cost or level == trait.level or (top is not None and level > top):
            return None
        return self.raise_cost.value(state.knowing(level=level))

    def remark_on_raise(self, state: CharacterState, trait: Trait) -> str:
        """What a step up comes to in play, where a cover or a bonus makes that another level."""
        bought = self.ladder.above(trait.level)
        if remark := state.no_gain(trait, bought):
            return remark
        level, source = in_play(state, trait._replace(level=bought))
        label = self.level_label(level)
        if level == in_play(state, trait)[0]:
            return state.game.word("no gain", name=source, level=label)
        return state.game.word("in play", name=source, level=label) if level != bought else ""

    def purchases(self, state: CharacterState) -> Iterable[Purchase]:
        for trait in self.traits_of(state):
            if (cost := self.cost_to_raise(state, trait)) is not None:
                level = self.level_label(self.ladder.above(trait.level))
                text = state.game.word("next raise", name=trait.label, level=level)
                if remark := self.remark_on_raise(state, trait):
                    text = f"{text} ({remark})"
                yield Purchase(text, cost, trait.group)

    def compute(self, state: CharacterState) -> tuple[TraitLine, ...]:
        return tuple([self._lines.line(state, trait) for trait in self.traits_of(state)])

    @cached_property
    def _lines(self) -> LineMaker:
        return LineMaker(self)

    def compute_blank(self, usual: CharacterState, most: CharacterState) -> tuple[TraitLine, ...]:
        if points := creation.points_in_words(self, usual):
            usual.unassigned[self.name] = points
        return tuple(blank_line(line, usual) for line in self.compute(usual))

    def now_form(self) -> NowForm | None:
        return NowForm("texts") if self.style == "max and now" else None

    def read_now(self, node: Node, state: CharacterState) -> dict[str, int]:
        labels = [trait.label for trait in self.traits_of(state)]
        labels += [f"{label} {blank}" for label in labels for blank in self.blanks]
        known = Names(dict.fromkeys(map(Text, labels)))
        earlier = state.now.get(self.name)
        texts: dict[str, int] = dict(earlier.value) if earlier and isinstance(node, SomeOf) else {}
        for name, value in as_pairs(node, self.name, "Name: 3").items():
            label = state.game.spelling(name, known, f"{self.name} has no")
            if text := as_text(value, name):
                texts[str(label)] = whole_number(text, name)
        return texts

    def marked(self, given: dict[str, int], state: CharacterState) -> Marked:
        texts = {label: format_number(number) for label, number in given.items()}
        return Marked(given, ", ".join(map(" ".join, texts.items())), texts=texts)

    def add_most(self, character: Character) -> None:
        highest = max(self.slots, default=self.starting_range[1])
        if highest is not None:
            for name, option in self.options.items():
                character.traits.append(Trait(self, option, name, "", highest))

    def has_no_top(self) -> bool:
        return not self.slots and self.starting_range[1] is None

    def schema(self, parts: CharacterDefinitions) -> SectionSchema:
        from sheetgen.rules.sections.traits.starter import schema

        return schema(self, parts)

    def starter(self, game: Game, chosen: list[Choice]) -> Starter | None:
        from sheetgen.rules.sections.traits.starter import starter

        return starter(self, game, chosen)

    def pregen(self, tables: PregenTables) -> Filler[Traits]:
        from sheetgen.rules.sections.traits.pregen import TraitsFiller

        return TraitsFiller(self, tables)

    def form(self) -> SectionForm[Traits]:
        from sheetgen.rules.sections.traits.form import TraitsForm

        return TraitsForm(self)

    view = traits_view

    def rolls(self, result: tuple[TraitLine, ...]) -> dict[str, int]:
        return {line.label: line.modifier for line in result}

    def as_json(self, result: tuple[TraitLine, ...], character: Character) -> object:
        return {line.label: line.level for line in result}


def _starting_from(trait: Trait, base: int, given_by: str) -> Trait:
    """A trait of the character's file, with the default or the given level that holds for it."""
    if not trait.has_level:
        return trait._replace(level=base, base=base, given_by=given_by)
    if given_by or trait.keeps_up:
        return trait._replace(level=max(trait.level, base), base=base, given_by=given_by)
    return trait if trait.default == base else trait._replace(base=base)
