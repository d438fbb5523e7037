"""Makes one legal character after another, each as unlike the earlier ones as the rules allow."""

from collections.abc import Hashable
from contextlib import suppress
from typing import TypeVar

from sheetgen.authoring.pregen.checks import keeping_checks
from sheetgen.model.problems import NOWHERE, InputError, Problems, input_error
from sheetgen.rules.character import Character
from sheetgen.rules.compute import compute
from sheetgen.rules.game import Game
from sheetgen.rules.pregen.chance import Chance
from sheetgen.rules.pregen.draft import CharacterDraft
from sheetgen.rules.pregen.filler import Filler
from sheetgen.rules.pregen.roles import Role
from sheetgen.rules.pregen.tables import CHOSEN, PregenTables
from sheetgen.rules.sections import Section

T = TypeVar("T", bound=Hashable)

#: Fresh starts for one character. From half way, any legal character will do.
_ATTEMPTS = 24
#: After this many searches in a row for a new build have failed, later ones are cut short.
_MOST_FAILURES, _SHORT_ATTEMPTS = 3, 2


class PartyMaker:
    """Making one reads the game's `pregen` tables, and adds what is wrong there to `problems`."""

    def __init__(self, game: Game, seed: str, problems: Problems) -> None:
        self.game, self.chance = game, Chance(seed)
        tables = PregenTables(game, self.chance, problems)
        self.fillers: dict[str, Filler[Section]] = {
            name: section.pregen(tables) for name, section in game.sections.items()
        }
        self._roles = tables.roles
        self._turns: dict[Hashable, int] = {}
        self._builds: dict[Hashable, CharacterDraft] = {}
        self._failures = 0
        #: How many characters have the build of an earlier one.
        self.repeats = 0

    def add(self) -> CharacterDraft:
        """The next character. Raises InputError if no legal one can be found."""
        kinds = self._roles[self._next_turn(list(self._roles))]
        draft = self._legal_draft(self._next_turn(kinds))
        self.chance.uses.update(text for choice in draft.all_choices() for text in choice.texts)
        return draft

    def _next_turn(self, among: list[T]) -> T:
        """Each comes once before any comes twice."""
        chosen = min(among, key=lambda each: self._turns.get(each, 0) + self.chance.fraction())
        self._turns[chosen] = self._turns.get(chosen, 0) + 1
        return chosen

    def _legal_draft(self, role: Role) -> CharacterDraft:
        repeats = []
        for attempt in range(_ATTEMPTS if self._failures < _MOST_FAILURES else _SHORT_ATTEMPTS):
            try:
                draft = self._drafted(role, freedom=min(1, 2 * attempt / _ATTEMPTS))
                character = draft.character()
                if (build := _build_of(character)) not in self._builds:
                    _insist_legal(character)
                    self._builds[build], self._failures = draft, 0
                    return draft
                repeats.append(draft)
            except InputError as error:
                if attempt == _ATTEMPTS - 1 and not self._builds:
                    raise _in_the_ruleset(self.game, error) from None
        self._failures += 1
        self.repeats += 1
        for draft in repeats:
            with suppress(InputError):
                _insist_legal(draft.character())
                return draft
        return self._reworked(role)

    def _drafted(self, role: Role, freedom: float) -> CharacterDraft:
        draft = CharacterDraft(self.game, role, freedom, {})
        for name, filler in self.fillers.items():
            draft.choices[name] = filler.fill(draft)
        for name, filler in self.fillers.items():
            draft.choices[name] = draft.choices[name] or filler.fill_last(draft)
        return keeping_checks(draft, self.fillers, self.chance)

    def _reworked(self, role: Role) -> CharacterDraft:
        """For rules that chance seldom meets: an earlier character, refilled where they allow."""
        draft = self.chance.pick(list(self._builds.values()))._replace(role=role, freedom=0)
        for name, filler in self.fillers.items():
            with suppress(InputError):
                trial = draft.having(name, filler.fill(draft))
                _insist_legal(trial.character())
                draft = trial
        return draft


def _in_the_ruleset(game: Game, error: InputError) -> InputError:
    """A draft has no file, so what is wrong with it is reported at the game's name."""
    place, _, message = error.problems[0]
    if not message.startswith("pregen "):
        message = f"pregen found no legal character; the last one failed here: {message}"
    return input_error(game.rules.name.place if place in (NOWHERE, CHOSEN) else place, message)


def _build_of(character: Character) -> Hashable:
    """What tells two builds apart: the levels, or in a game without any, the entries."""
    levels = sorted((trait.name, trait.level) for trait in character.traits)
    return tuple(levels or sorted(entry.label for entry in character.entries))


def _insist_legal(character: Character) -> None:
    """Raises InputError if the code behind `check` finds fault with it."""
    computed = compute(character)
    # A cover that the GM must allow is there only because the game's tables ask for it.
    if faults := [p for p in computed.problems if not p.message.startswith(computed.to_allow)]:
        raise InputError(*faults)
