"""Brings the lists up to date after an edit of one character, without reading the others."""

from dataclasses import replace
from pathlib import Path

from sheetgen.load.games import Games
from sheetgen.model.problems import Problem, Problems
from sheetgen.pipeline.loading import read_cast
from sheetgen.serve.contents import ListedCharacter, listed_character
from sheetgen.serve.state import PreviewState


class CharacterNews:
    """A character's file as it is now."""

    def __init__(self, path: Path, games: Games) -> None:
        self.file, self.problems = str(path), Problems()
        self.listed = [listed_character(each) for each in read_cast([path], games, self.problems)]

    def tell(self, state: PreviewState) -> bool:
        """Puts it in the state. False, if more has changed than its name and its problems."""
        old = state.characters_in(self.file)
        if len(old) != 1 or list(map(_standing, self.listed)) != list(map(_standing, old)):
            return False
        others = [problem for problem in state.problems if not self._is_about_it(problem)]
        state.problems = others + self.problems
        state.relist(replace(self.listed[0], output=old[0].output))
        return True

    def _is_about_it(self, problem: Problem) -> bool:
        # A problem in the log or the ruleset names the file of the character that has it.
        return problem.place.file == self.file or f" ({self.file}), " in problem.message


def _standing(listed: ListedCharacter) -> dict[str, bool]:
    """What decides which documents a character is in."""
    return {"npc": listed.npc, "retired": listed.retired, "broken": "error" in listed.counts}
