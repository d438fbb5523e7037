"""From a character as written to its sheet: check the start, replay the log, derive the rest."""

from sheetgen.model.problems import InputError, Problem, in_order
from sheetgen.rules import derive
from sheetgen.rules.advancement import Replay, purchases
from sheetgen.rules.character import Character
from sheetgen.rules.computed import ComputedCharacter, LedgerRow, Purchase
from sheetgen.rules.creation import Creation, check_rules
from sheetgen.rules.state import CharacterState


def play(
    character: Character, session: int | None = None
) -> tuple[CharacterState, Creation, tuple[LedgerRow, ...]]:
    """The build after that many sessions; after all of them by default."""
    build = CharacterState(character)
    creation = Creation(build)
    played = enumerate(character.sessions[:session], 1)
    ledger = tuple(
        Replay(build, entry, number, creation.open_slots).row for number, entry in played
    )
    if not character.npc:
        check_rules(build, "always")
    build.problems.raise_errors()
    return build, creation, ledger


def compute(character: Character, session: int | None = None) -> ComputedCharacter:
    """Raises InputError where something cannot be computed; broken rules are in the sheet's `problems`."""
    try:
        return _sheet(*play(character, session))
    except InputError as error:
        raise InputError(*(_naming(character, problem) for problem in error.problems)) from None


def affordable(character: Character, session: int | None = None) -> list[Purchase]:
    """The single steps that what is unspent would pay for, cheapest first."""
    build = play(character, session)[0]
    return sorted(
        (step for step in purchases(build) if step.cost <= build.unspent),
        key=lambda step: step.cost,
    )


def _naming(character: Character, problem: Problem) -> Problem:
    """A formula that fails for one character is in the ruleset, so the message says for whom."""
    if problem.place.file == character.place.file or not character.name:
        return problem
    return problem._replace(
        message=f"for {character.name} ({character.place.file}), {problem.message}"
    )


def _sheet(
    build: CharacterState, creation: Creation, ledger: tuple[LedgerRow, ...]
) -> ComputedCharacter:
    character, rules = build.character, build.game.rules
    return ComputedCharacter(
        name=character.name,
        game=rules.name,
        player=character.player,
        portrait=character.portrait,
        npc=character.npc,
        veteran=character.veteran,
        count=character.count,
        fields={name: derive.field_text(build, field) for name, field in rules.fields.items()},
        given=tuple(character.fields),
        traits={
            name: tuple(derive.trait_line(build, trait) for trait in build.traits_of(section))
            for name, section in rules.traits.items()
        },
        lists={name: derive.entry_lines(build, section) for name, section in rules.lists.items()},
        values={name: derive.value_figure(build, value) for name, value in rules.values.items()},
        tracks={name: derive.track_line(build, track) for name, track in rules.tracks.items()},
        extras=tuple(character.extras),
        notes=character.notes,
        secret=character.secret,
        unspent=build.unspent,
        ledger=ledger,
        budgets=creation.budgets,
        unassigned=creation.unassigned,
        order=rules.gm.order.value(build.number) if rules.gm.order else None,
        broken=tuple(dict.fromkeys(build.broken)),
        problems=tuple(in_order(build.problems)),
    )
