"""Makes one legal character after another, each as unlike the earlier ones as the rules allow."""

from collections.abc import Hashable, Iterable
from contextlib import suppress
from typing import TypeVar

from sheetgen.authoring.pregen.around import fitting_roles
from sheetgen.authoring.pregen.checks import changes_for_checks, keeping_checks
from sheetgen.authoring.pregen.names import Namer
from sheetgen.model.nodes import Data
from sheetgen.model.problems import NOWHERE, InputError, Problem, Problems, input_error
from sheetgen.model.text import fold
from sheetgen.rules.character import Character
from sheetgen.rules.compute import compute
from sheetgen.rules.game import Game
from sheetgen.rules.pregen.chance import Chance
from sheetgen.rules.pregen.draft import CharacterDraft, section_data
from sheetgen.rules.pregen.filler import Filler
from sheetgen.rules.pregen.roles import Role
from sheetgen.rules.pregen.settings import in_setting
from sheetgen.rules.pregen.tables import CHOSEN, PregenTables, places_in
from sheetgen.rules.sections import Section
from sheetgen.rules.state import CharacterState

T = TypeVar("T", bound=Hashable)

#: Fresh starts for one character. From half way, any legal character will do.
_ATTEMPTS = 24
#: After this many searches in a row for a new build have failed, later ones are cut short.
_MOST_FAILURES, _SHORT_ATTEMPTS = 3, 2
#: How often sections are filled again because other choices changed their rules.
_ROUNDS = 4


class PartyMaker:
    """Making one reads the game's `pregen` tables, and adds what is wrong there to `problems`."""

    def __init__(
        self,
        game: Game,
        seed: str,
        problems: Problems,
        *,
        setting: str = "",
        base: Character | None = None,
    ) -> None:
        """Every character keeps what `base` has."""
        self.game, self.chance, self.base = game, Chance(seed), base or Character(game)
        self.tables = PregenTables(self.base, in_setting(game, setting), self.chance, problems)
        # The role comes first, since the other choices go by it.
        sections = sorted(game.sections.values(), key=lambda s: s.name != self.tables.role_field)
        self.fillers: dict[str, Filler[Section]] = {s.name: s.pregen(self.tables) for s in sections}
        self._changes = changes_for_checks(game, self.fillers)
        changed = (filler for each in self._changes.values() for filler, _ in each)
        self._checks_levels = any(filler.section.FORM == "levels" for filler in changed)
        self._is_conditional = any(filler.is_conditional for filler in self.fillers.values())
        self._roles = fitting_roles(self.tables, base) if base else self.tables.roles
        self._turns: dict[Hashable, int] = {}
        self._builds: dict[Hashable, CharacterDraft] = {}
        self._failures = 0
        #: How many characters have the build of an earlier one.
        self.repeats = 0

    def add_table(self, seats: int) -> list[CharacterDraft]:
        """The next party, which has the essential traits between its members."""
        self.tables.wanted = set(map(fold, self.tables.pregen.essentials))
        return [self.add() for _ in range(seats)]

    def add(self) -> CharacterDraft:
        """The next character. Raises InputError if no legal one can be found."""
        kinds = self._roles[self._next_turn(list(self._roles))]
        draft = self._legal_draft(self._next_turn(kinds))
        self.chance.uses.update([text for choice in draft.all_choices() for text in choice.texts])
        # Once the party has the essential traits, it no longer matters what else it has.
        for trait in draft.character().traits if self.tables.wanted else ():
            if trait.level > trait.default:
                self.tables.wanted -= {fold(trait.name), fold(trait.covers)}
        return draft

    def _next_turn(self, among: list[T]) -> T:
        """Each comes once before any comes twice."""
        chosen = min(among, key=lambda each: self._turns.get(each, 0) + self.chance.fraction())
        self._turns[chosen] = self._turns.get(chosen, 0) + 1
        return chosen

    def _legal_draft(self, role: Role) -> CharacterDraft:
        repeats: list[CharacterDraft] = []
        attempts = _ATTEMPTS if self._failures < _MOST_FAILURES else _SHORT_ATTEMPTS
        for attempt in range(attempts):
            try:
                freedom = min(1, 2 * attempt / _ATTEMPTS)
                if repeats and self.game.rules.traits and not self._is_conditional:
                    draft = self._with_new_levels(repeats[-1]._replace(freedom=freedom))
                else:
                    draft = self._drafted(role, freedom)
                if 2 * attempt < attempts and self._could_be_better(draft):
                    continue
                character = draft.character()
                build = _build_of(character, self.tables.has_grants)
                if build not in self._builds:
                    self._insist_legal(character)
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
                self._insist_legal(draft.character())
                return draft
        return self._reworked(role)

    def _could_be_better(self, draft: CharacterDraft) -> bool:
        fillers = self.fillers.values() if self._is_conditional else ()
        return any(filler.could_be_better(draft) for filler in fillers)

    def _drafted(self, role: Role, freedom: float) -> CharacterDraft:
        if freedom == 1 and self._is_conditional:
            # The rules may not let this character have the role whose turn it is.
            role = self.chance.pick(self.chance.pick(list(self._roles.values())))
        draft = CharacterDraft(self.base, role, freedom, {})
        draft = self._refilled(draft, self.fillers)
        for name, filler in self.fillers.items():
            if not draft.choices[name] and _is_had(filler.section, draft):
                draft.choices[name] = filler.fill_last(draft)
        draft = keeping_checks(self._settled(draft), self._changes, self.chance)
        return self._settled(draft)

    def _with_new_levels(self, draft: CharacterDraft) -> CharacterDraft:
        """Quicker than a fresh start, where only the levels were like another character's."""
        draft = self._refilled(draft, self.game.rules.traits)
        return keeping_checks(draft, self._changes, self.chance) if self._checks_levels else draft

    def _refilled(self, draft: CharacterDraft, names: Iterable[str]) -> CharacterDraft:
        """Fills these sections afresh, each in view of all the others."""
        draft = draft._replace(choices=dict(draft.choices))
        for name in names:
            filler, draft.choices[name] = self.fillers[name], []
            if self.tables.of_choices:
                draft = draft._replace(role=self.tables.with_choices(draft.role, draft.texts()))
            if _is_had(filler.section, draft):
                draft.choices[name] = filler.fill(draft)
        return draft

    def _settled(self, draft: CharacterDraft) -> CharacterDraft:
        """A later choice can change the rules of an earlier section, which is then done again."""
        for _ in range(_ROUNDS if self._is_conditional else 0):
            state = draft.state()
            unsettled = [n for n, f in self.fillers.items() if not _is_settled(f, draft, state)]
            if not unsettled:
                break
            draft = self._refilled(draft, unsettled)
        return draft

    def _reworked(self, role: Role) -> CharacterDraft:
        """For rules that chance seldom meets: an earlier character, refilled where they allow."""
        draft = self.chance.pick(list(self._builds.values()))._replace(role=role, freedom=0)
        for name in self.fillers:
            with suppress(InputError):
                trial = self._refilled(draft, [name])
                self._insist_legal(trial.character())
                draft = trial
        return draft

    def _insist_legal(self, character: Character) -> None:
        """Raises InputError if the code behind `check` finds fault with it."""
        computed = compute(character)
        # A cover that the GM must allow is there only because the game's tables ask for it.
        problems = [p for p in computed.problems if not p.message.startswith(computed.to_allow)]
        if faults := _faults(problems, self.base):
            raise InputError(*faults)


def _in_the_ruleset(game: Game, error: InputError) -> InputError:
    """A draft has no file, so what is wrong with it is reported at the game's name."""
    place, _, message = error.problems[0]
    if not message.startswith("pregen "):
        message = f"pregen found no legal character; the last one failed here: {message}"
    return input_error(game.rules.name.place if place in (NOWHERE, CHOSEN) else place, message)


def _is_had(section: Section, draft: CharacterDraft) -> bool:
    return not section.needs or section.needs.holds(draft.state().number)


def _is_settled(filler: Filler[Section], draft: CharacterDraft, state: CharacterState) -> bool:
    """Whether the section keeps its starting rules, with nothing left to choose."""
    section, known = filler.section, len(state.problems)
    if not section.is_had(state.number):
        return not draft.choices[section.name]
    if budget := section.budget(state):
        state.budgets[section.name] = budget
    section.check_start(state)
    return not _faults(state.problems[known:], draft.base)


def _build_of(character: Character, has_grants: bool) -> Hashable:
    """What tells two builds apart: the levels, and where they are not all, what is picked."""
    build: list[Hashable] = [*sorted((trait.name, trait.level) for trait in character.traits)]
    if has_grants or not build:
        build += sorted(entry.label for entry in character.entries)
    if has_grants:
        fields = character.game.rules.fields.items()
        build += [character.typed.get(name) for name, field in fields if field.choices]
    return tuple(build)


def _faults(problems: Iterable[Problem], base: Character) -> list[Problem]:
    """A note on what was chosen beforehand is none of pregen's business."""
    return [p for p in problems if p.severity != "note" or p.place not in places_in(base)]


def fill_in(character: Character, seed: str, setting: str = "") -> dict[str, Data]:
    """What makes the character whole and legal, with every choice that it has kept.

    Under the name of each section that needs more stands only what is new: a text, traits with
    their levels, or a list of entries. A character without a name gets one under `name`.
    Raises InputError if its choices leave no legal way.
    """
    problems = Problems()
    party = PartyMaker(character.game, seed, problems, setting=setting, base=character)
    problems.raise_errors()
    draft, added = party.add(), dict[str, Data]()
    if not character.name:
        added["name"] = Namer(party.tables, seed, set()).next_name(draft.role)
    for name in character.game.sections:
        if draft.choices[name]:
            added[name] = section_data(draft.choices[name])
    return added
