"""From a character as written to its numbers: check the start, replay the log, derive the rest."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import InputError, Problem, in_order
from sheetgen.model.text import Text
from sheetgen.rules.advancement import SessionReplay, take_latest
from sheetgen.rules.character import Character, Entry, Trait
from sheetgen.rules.computed import ComputedCharacter, LedgerRow
from sheetgen.rules.game import Game
from sheetgen.rules.now import marked_now
from sheetgen.rules.paying import can_pay, payer_of
from sheetgen.rules.sections import Section
from sheetgen.rules.state import CharacterState

#: What a name like `sum(Gear: Weight)` asks about.
_QUERY = late_pattern(r"^\w+\(([^:)]+).*")


def start(character: Character) -> CharacterState:
    """The character before its first session, checked against the rules for a new PC."""
    state = CharacterState(character)
    for section in character.game.sections.values():
        if not section.is_had(state.number):
            continue
        if budget := section.budget(state):
            state.budgets[section.name] = budget
        if not (character.npc or character.veteran):
            section.check_start(state)
    if not (character.npc or character.veteran):
        _apply_checks(state, "start")
    return state


def play(
    character: Character, session: int | None = None
) -> tuple[CharacterState, tuple[LedgerRow, ...]]:
    """The character after that session, or after all of them, and its ledger."""
    state = start(character)
    played = character.sessions
    if session is not None:
        played = [entry for entry in played if entry.is_earlier or entry.number <= session]
    for section in character.game.rules.traits.values() if played else ():
        section.begin_play(state)
    ledger = tuple(SessionReplay(state, entry).apply() for entry in played)
    if session is None and character.latest:
        with state.problems:
            take_latest(state, character.latest)
    if not character.npc:
        _apply_checks(state, "always")
    state.problems.raise_errors()
    return state, ledger


def compute(character: Character, session: int | None = None) -> ComputedCharacter:
    """Works out all of a character. Raises InputError if it cannot, but not for a broken rule."""
    try:
        return computed_from(*play(character, session))
    except InputError as error:
        raise InputError(*(_naming(character, problem) for problem in error.problems)) from None


def computed_from(state: CharacterState, ledger: tuple[LedgerRow, ...]) -> ComputedCharacter:
    """Works out the rest from what `play` returned."""
    return _computed(state, ledger, lambda section: section.compute(state))


def compute_blank(game: Game, chosen: Mapping[str, Text] | None = None) -> ComputedCharacter:
    """Works out a blank sheet, with room for any starting character whose fields hold `chosen`."""
    strongest = Character(game, typed=dict(chosen or {}))
    for section in game.sections.values():
        section.add_most(strongest)
    usual, most = start(Character(game, typed=strongest.typed)), CharacterState(strongest)
    computed = _computed(usual, (), lambda section: section.compute_blank(usual, most))
    lacks = computed.lacks if chosen else _on_other_blanks(game, computed.lacks)
    return replace(computed, lacks=lacks, broken=(), problems=(), is_blank=True)


def _on_other_blanks(game: Game, lacking: tuple[str, ...]) -> tuple[str, ...]:
    """Options that only some may pick from are left to the blank sheets of those choices."""
    if not game.fields_with_blank_sheets:
        return ()
    return tuple(name for name in lacking if game.sections[Text(name)].choosable())


def affordable(character: Character, session: int | None = None) -> dict[int, list[str]]:
    """The single steps that what is unspent would pay for, by their cost, cheapest first."""
    state = play(character, session)[0]
    by_cost: dict[int, list[str]] = {}
    for section in character.game.sections.values():
        for step in section.purchases(state) if section.is_had(state.number) else ():
            if can_pay(state, step.cost, payer_of(state.game, section.name, step.group)):
                by_cost.setdefault(step.cost, []).append(step.text)
    return dict(sorted(by_cost.items()))


def _lacking(state: CharacterState) -> tuple[str, ...]:
    """The sections whose `needs` it does not meet. One that its file fills in prints anyway."""
    character, lacking = state.character, []
    for name, section in state.game.sections.items():
        if section.is_had(state.number):
            continue
        owned: list[Trait | Entry] = [*state.traits, *state.entries]
        if name not in character.typed and all(thing.section is not section for thing in owned):
            lacking.append(name)
        elif section.needs and not character.npc:
            rule = state.game.word("rule section needs", section=name, needs=section.needs.printed)
            state.breaks(character.place_of(name), rule, "leave it out")
    return tuple(lacking)


def _apply_checks(state: CharacterState, when: str) -> None:
    character = state.character
    for name, check in state.game.rules.checks.items():
        if check.when != when or check.rule.holds(state.number):
            continue
        subjects = (_QUERY.sub(r"\1", used) for used in check.rule.names)
        typed = [subject for subject in subjects if subject in character.places]
        place = character.place_of(typed[0]) if typed else character.place
        working = check.rule.working(state.number)
        advice = state.game.fill(check.fix)
        if check.severity == "note":
            message = f"{name}; {advice}" if advice else f"{name} ({working} does not hold yet)"
            state.problems.note(place, message)
        elif advice:
            state.breaks(place, name, advice)
        else:
            fix = f"change {' or '.join(check.rule.names)}"
            state.breaks(place, name, fix, f"{working} does not hold")
        owners = (state.game.formulas.owners.get(used) for used in check.rule.names)
        state.put_plainly(name, next((owner.name for owner in owners if owner), ""))


def _naming(character: Character, problem: Problem) -> Problem:
    """A problem in the ruleset or in the table's log says for whom it is one."""
    if problem.place.file == character.place.file or not character.name:
        return problem
    message = f"for {character.name} ({character.place.file}), {problem.message}"
    return problem._replace(message=message)


def _computed(
    state: CharacterState, ledger: tuple[LedgerRow, ...], result_of: Callable[[Section], Any]
) -> ComputedCharacter:
    character, rules = state.character, state.game.rules
    results: dict[str, dict[str, Any]] = {
        heading: {name: result_of(section) for name, section in sections.items()}
        for heading, sections in rules.sections.items()
    }
    return ComputedCharacter(
        name=character.name,
        game=rules.name,
        kind=state.game.kind.name if state.game.kind else "",
        player=character.player,
        portrait=character.portrait,
        npc=character.npc,
        veteran=character.veteran,
        count=character.count,
        results=results,
        given=(*character.typed, *state.taken, *state.granted.typed),
        lacks=_lacking(state),
        by_hand=tuple(state.by_hand),
        extras=tuple(character.extras),
        notes=character.notes,
        secret=character.secret,
        briefing=character.briefing,
        unspent=state.unspent,
        now=marked_now(state),
        unlogged=state.unlogged,
        unlogged_earned=state.unlogged_earned,
        turnover=state.turnover,
        ledger=ledger,
        budgets=state.budgets,
        unassigned=state.unassigned,
        order=rules.gm.order.value(state.number) if rules.gm.order else None,
        broken=tuple(dict.fromkeys(state.broken)),
        to_allow=tuple(state.to_allow),
        problems=tuple(_naming(character, problem) for problem in in_order(state.problems)),
    )
