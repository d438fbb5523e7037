"""The rules that bind the traits of a new character."""

from collections.abc import Iterable, Sequence

from sheetgen.model.text import format_number
from sheetgen.rules.character import Trait
from sheetgen.rules.computed import Allowance, Budget
from sheetgen.rules.sections.traits.keys import StartRules, TraitKeys
from sheetgen.rules.state import CharacterState


def trait_cost(trait: Trait) -> int:
    """What a starting level costs. Without a table of costs, each step from the default is one."""
    if trait.level == trait.default:
        return 0
    is_taken_up = trait.level > trait.default and not trait.given_by
    return _level_cost(trait) + (trait.option.extra_cost if trait.option and is_taken_up else 0)


def _level_cost(trait: Trait) -> int:
    costs = trait.section.at_start.costs
    if not costs:
        return trait.section.ladder.steps(trait.default, trait.level)
    return costs(trait.level) - costs(trait.default) if trait.given_by else costs(trait.level)


def budget(traits: Iterable[Trait], points: int | None) -> Budget:
    """What these traits cost together. In a bundle, the dearest pays for the others."""
    costs: dict[str, list[int]] = {}
    bundles: dict[str, int] = {}
    for trait in traits:
        if cost := trait_cost(trait):
            costs.setdefault(trait.name, []).append(cost)
            bundles[trait.name] = trait.option.bundle if trait.option else 1
    paid = {name: sum(sorted(each, reverse=True)[:: bundles[name]]) for name, each in costs.items()}
    dearest_first = sorted(paid, key=lambda name: -paid[name])
    working = ", ".join(f"{name} {format_number(paid[name])}" for name in dearest_first)
    return Budget(sum(paid.values()), points or 0, working)


def is_outside(trait: Trait, state: CharacterState) -> bool:
    """Whether only the points that may go `anywhere` can pay for it."""
    section, option = trait.section, trait.option
    if not section.at_start.anywhere or (option and option.needs):
        return False
    return (
        not state.allows(section.name, option) if option else section.name in state.granted.allowed
    )


def check_start(section: TraitKeys, traits: Sequence[Trait], state: CharacterState) -> None:
    """Does for traits what `Section.check_start` says. `traits` includes those at their default."""
    rules = section.start_rules(state)
    for trait in state.traits:
        given = state.granted.levels.get(trait.name)
        if trait.section is section and trait.has_level and given and trait.level < given.level:
            least = section.level_label(given.level)
            rule = state.game.word(
                "rule sold back", name=trait.name, level=least, source=given.source
            )
            state.breaks(trait.place, rule, f"type {least} or more, or leave it out")
    for trait in traits:
        if not trait.option or trait.name in state.taken:
            _check_trait(trait, rules, state)
    # A level that is given takes no slot.
    bought = [trait for trait in traits if not trait.given_by or trait.level != trait.default]
    _check_slots(section, bought, rules, state)
    if rules.points is not None:
        _check_points(section, state)
        _check_outside(section, traits, state)
    for level, most in rules.at_most.items():
        count = _count_at_level(section, bought, level, most, state)
        state.count(section.name, Allowance(count, None, most, level))


def check_cover(trait: Trait, state: CharacterState) -> None:
    """Notes a trait that stands in for another where only the GM can allow that."""
    if trait.option and trait.option.covered_by(trait.subject) != trait.covers:
        claim = state.game.word("covers", name=trait.label, other=trait.covers)
        state.to_allow.append(claim)
        fix = f"to settle it, add “{trait.subject}: {trait.covers}” to the ruleset's covers"
        plainly = f"{state.game.word('to allow')} {claim}"
        state.note(trait.place, f"{claim} only if the GM allows it; {fix}", plainly)


def check_gain(trait: Trait, state: CharacterState) -> None:
    """Notes levels that were paid for, at the start or in play, and that a cover gives anyway."""
    if trait.level > trait.default and (remark := state.no_gain(trait, trait.level)):
        cause = f"{trait.label} {trait.section.level_label(trait.level)}: {remark}"
        state.note(trait.place, f"{cause}; raise it past that, or spend on another", cause)


def _check_trait(trait: Trait, rules: StartRules, state: CharacterState) -> None:
    section, option, word = trait.section, trait.option, state.game.word
    if not option:
        if not section.open:
            rule = word("rule not listed", name=trait.label, section=section.name)
            fix = "pick a listed one, add it to the ruleset, or type “veteran: yes”"
            state.breaks(trait.place, rule, fix)
    elif option.specify == "required":
        if not trait.subject:
            rule = word("rule needs subject", name=trait.name)
            state.breaks(trait.place, rule, f"type {trait.name} (its subject)")
    elif state.taken[trait.name][0].place != trait.place:
        rule = word("rule too often", name=trait.name, most=1)
        state.breaks(trait.place, rule, "keep one subject")
    if option and trait.level != trait.default and not is_outside(trait, state):
        state.check_allowed(trait.place, section.name, option)
    if fix := level_fix(trait, rules.lowest, rules.highest):
        level = section.level_label(trait.level)
        state.breaks(trait.place, word("rule starting level", name=trait.label, level=level), fix)


def level_fix(trait: Trait, lowest: int | None, highest: int | None) -> str:
    """What to do about a level that the trait cannot start at; empty if it can."""
    section, label = trait.section, trait.section.level_label
    if trait.level == trait.default:
        return ""
    if trait.level < trait.default and not section.at_start.refunds:
        return f"it starts at {label(trait.default)}, which cannot be sold back"
    if lowest is not None and trait.level < lowest:
        return f"the lowest is {label(lowest)}"
    if highest is not None and trait.level > highest:
        return f"the highest is {label(highest)}"
    if trait.option and any(skipped.number == trait.level for skipped in trait.option.skips):
        above = section.ladder.above(trait.level)
        return f"leave it at {label(trait.default)}, or take {label(above)}"
    if section.slots and trait.level not in section.slots:
        levels = dict.fromkeys([*reversed(section.slots), trait.default])
        return f"choose from {', '.join(map(label, levels))}"
    return ""


def _check_slots(
    section: TraitKeys, traits: Sequence[Trait], rules: StartRules, state: CharacterState
) -> None:
    missing = []
    for level, slots in reversed(rules.slots.items()):
        # Whatever is left over stays at the default level, so that level has no count.
        if level != section.default_of(None):
            count = _count_at_level(section, traits, level, slots, state)
            state.count(section.name, Allowance(count, slots, slots, level))
            if count < slots:
                missing.append(f"{slots - count} × {section.level_label(level)}")
    if missing:
        state.has_open_slots = True
        state.leaves_open(section.name, ", ".join(missing))


def _count_at_level(
    section: TraitKeys, traits: Sequence[Trait], level: int, most: int, state: CharacterState
) -> int:
    """Reports more than `most`."""
    names = [trait.label for trait in traits if trait.level == level]
    if len(names) > most:
        rule = state.game.word(
            "rule too many at level",
            section=section.name,
            count=len(names),
            level=section.level_label(level),
            most=most,
        )
        place = state.character.place_of(section.name)
        state.breaks(place, rule, f"change {len(names) - most}", ", ".join(names))
    return len(names)


def _check_outside(section: TraitKeys, traits: Sequence[Trait], state: CharacterState) -> None:
    if not section.at_start.anywhere:
        return
    outside = (trait for trait in traits if is_outside(trait, state))
    spent, most, working = budget(outside, section.at_start.anywhere.of(state.number))
    if spent > most:
        rule = state.game.word("rule anywhere", section=section.name, spent=spent, most=most)
        allowed = ", ".join(sorted(state.granted.allowed[section.name]))
        fix = f"move {spent - most} to {allowed}"
        state.breaks(state.character.place_of(section.name), rule, fix, working)


def points_in_words(section: TraitKeys, state: CharacterState) -> str:
    """For the blank sheet: the budget as a formula, if traits yet to be filled in decide it."""
    bonuses = [bonus.amount for bonus in state.granted.bonuses.get(section.name, ())]
    amounts = [each for each in (section.at_start.points, *bonuses) if each and each != "0"]
    names = (name for each in amounts if each.formula for name in each.formula.names)
    if not any(name in state.game.traits for name in names):
        return ""
    formula = state.game.formulas.with_numbers(" + ".join(each.printed for each in amounts))
    return f"{formula} {_unit(section, state)}"


def _unit(section: TraitKeys, state: CharacterState) -> str:
    return state.game.fill(section.at_start.called) or state.game.word("points")


def _check_points(section: TraitKeys, state: CharacterState) -> None:
    spent, allowed, working = state.budgets[section.name]
    word, unit = state.game.word, _unit(section, state)
    state.count(section.name, Allowance(spent, allowed, allowed, unit=unit))
    if spent > allowed:
        rule = word("rule points", section=section.name, spent=spent, allowed=allowed, points=unit)
        place = state.character.place_of(section.name)
        state.breaks(place, rule, f"drop {spent - allowed}", working)
    elif spent < allowed:
        left = word("points left", left=allowed - spent, allowed=allowed, points=unit)
        state.leaves_open(section.name, left, working)
