"""Works out as much of a character as its mistakes allow, and says where each problem belongs."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from sheetgen.editing.remedies import cause_of, guess_in, remedies_for
from sheetgen.load.characters import read_character
from sheetgen.load.files import plain_text
from sheetgen.load.secrets import check_secrets
from sheetgen.load.table_log import log_of
from sheetgen.load.yaml_tree import parse_yaml
from sheetgen.model.nodes import Node, Pairs, as_pairs
from sheetgen.model.problems import InputError, Place, Problem, Problems, in_order
from sheetgen.model.text import Text, fold, quoted
from sheetgen.rules.character import Character
from sheetgen.rules.compute import computed_from, play, start
from sheetgen.rules.computed import ComputedCharacter, PlainWords
from sheetgen.rules.form import FormContext, Remark
from sheetgen.rules.game import Game
from sheetgen.rules.state import CharacterState


@dataclass
class WorkedCharacter:
    """One character of a text."""

    game: Game
    problems: Problems = field(default_factory=Problems)
    #: Empty if the text cannot be read as far as its keys.
    root: Pairs = field(default_factory=Pairs)
    #: As in `FormContext`. None, if not even these can be made.
    start: CharacterState | None = None
    played: CharacterState | None = None
    sheet: ComputedCharacter | None = None

    def typed(self, key: str) -> Node:
        """What the text has under a key."""
        return self.root.find(fold(key)) or Text()

    def context(self, key: str) -> FormContext:
        """What a section needs for its part of the form, with nothing unfolded and no remarks."""
        assert self.start and self.played
        return FormContext(self.start, self.played, self.sheet, self.typed(key), (), [])

    def remarks(self) -> dict[str, list[tuple[Place, Remark]]]:
        """Each problem in a player's words, by the folded key that it is about, or else by ""."""
        remarks: dict[str, list[tuple[Place, Remark]]] = {}
        for problem in self.problems:
            key, remark = self.remark_on(problem)
            remarks.setdefault(fold(key), []).append((problem.place, remark))
        return remarks

    def remark_on(self, problem: Problem) -> tuple[str, Remark]:
        """The key that one of its problems is about, and the problem in a player's words."""
        known = self.played.plain_words if self.played else {}
        words = known.get(problem.message) or PlainWords(cause_of(problem.message))
        key = words.section or self._key_at(problem.place)
        if problem.message.startswith("this character needs a name"):
            key, words = "name", PlainWords(self.game.word("form to fill in"))
        elif problem.message.startswith(f"{self.game.name} has no key “"):
            name = problem.message.removeprefix(self.game.name).partition("“")[2].partition("”")[0]
            cause = self.game.word("form unknown", name=quoted(name))
            key, words = "", PlainWords(cause + guess_in(problem.message))
        remedies = remedies_for(self.game, self.root, problem)
        return key, Remark(problem.severity, words.text.removeprefix(f"{key}: "), remedies)

    def title_of(self, key: str) -> str:
        """What the form calls a key."""
        return self.game.sections.spelling(key) or key.capitalize()

    def _key_at(self, place: Place) -> str:
        """The section or the key whose lines these are. A mark belongs to what it is a mark of."""
        if place.file != self.root.place.file or place == self.root.place:
            return ""
        key, now = _last_before(self.root, place), self.typed("now")
        if fold(key) == "now" and isinstance(now, Pairs) and not self.game.sections.find(key):
            key = _last_before(now, place)
        return self.game.sections.spelling(key) or key


def _last_before(pairs: Pairs, place: Place) -> str:
    return max((key for key in pairs if key.place <= place), key=lambda k: k.place, default=Text())


@lru_cache(maxsize=4)
def worked_out(game: Game, text: str, path: Path, document: int) -> WorkedCharacter:
    """Reads one character of a text, as if from `path`. The caller must not change the result."""
    worked = WorkedCharacter(game)
    with worked.problems:
        documents = parse_yaml(plain_text(text), str(path))
        if document >= len(documents):
            raise InputError(Problem(Place(str(path)), "error", game.word("form nobody")))
        root = documents[document].root
        worked.problems += documents[document].problems
        if root is not None:
            worked.root = as_pairs(root, "a character", "name: Ada")
            check_secrets(worked.root, worked.problems)
            character = read_character(game.main, worked.root, worked.problems)
            worked.game = character.game
            log_of(game.main).add_to(character, worked.problems)
            _compute(worked, character)
    worked.problems = Problems(in_order(worked.problems))
    return worked


def _compute(worked: WorkedCharacter, character: Character) -> None:
    """A mistake in what is marked now, or in the log, leaves what comes before it standing."""
    unmarked = replace(character, latest=None)
    for attempt in (character, unmarked, replace(unmarked, sessions=[])):
        with worked.problems:
            played, ledger = play(attempt)
            worked.sheet, worked.played = computed_from(played, ledger), played
            worked.start = start(attempt) if attempt.sessions else played
            worked.problems += played.problems
            return
    with suppress(InputError):
        worked.start = worked.played = CharacterState(character)
        worked.start = worked.played = start(character)
