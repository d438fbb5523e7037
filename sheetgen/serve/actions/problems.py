"""The campaign's problems for a GM who has never seen its files: whose each is, and why."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from sheetgen.editing.remedies import cause_of, sentence
from sheetgen.editing.splice import CannotSpliceError
from sheetgen.editing.working import worked_out
from sheetgen.load.handed_back import owner_of
from sheetgen.load.table_log import log_of
from sheetgen.model.problems import InputError, Place, Problem, Problems, in_order
from sheetgen.model.text import fold
from sheetgen.rules.game import Game
from sheetgen.serve.actions.form import game_of_file
from sheetgen.serve.contents import ListedCampaign, ListedCharacter, ListedText
from sheetgen.serve.editor import Answer, Editor
from sheetgen.serve.folder import RefusedError
from sheetgen.serve.saved_text import saved_text

_SEVERITIES = ("error", "warning", "note")
_MOST_LISTED = 200
#: How a problem in the ruleset or in the log says whom it is for.
_FOR_SOMEBODY = re.compile(r"^for (.+?) \(.+?\.ya?ml\), ", re.IGNORECASE)


class ExplainedProblem(NamedTuple):
    """One line of the page's list."""

    severity: str
    #: Whose it is and in which part, such as “Ada · Skills”.
    where: str
    text: str
    #: What its link opens: the `file`, and in there an `index`, `remark`, `evening` or `line`.
    link: dict[str, object]


def explained(editor: Editor, file: str = "") -> Answer:
    """The gravest problems first, and among those the ones of this file."""
    problems = in_order(editor.preview.state.problems)
    problems.sort(key=lambda each: (_SEVERITIES.index(each.severity), each.place.file != file))
    return {"problems": [explain(editor, each)._asdict() for each in problems[:_MOST_LISTED]]}


def explain(editor: Editor, problem: Problem) -> ExplainedProblem:
    """Finds whose a problem is, and words it as its editor does."""
    place, severity, message = problem
    for campaign in editor.preview.state.campaigns:
        if in_file := [each for each in campaign.characters if each.file == place.file]:
            return _of_character(editor, in_file, problem)
        for text in campaign.texts:
            if text.file == place.file:
                return _of_text(editor, campaign, text, problem)
        if owner := owner_of(Path(place.file)):
            for listed in campaign.characters:
                path = Path(listed.file)
                if (path.parent, fold(path.stem)) == (Path(place.file).parent, owner):
                    said = "The player has sent back marks."
                    said += "" if severity == "note" else f" {cause_of(message)}"
                    return ExplainedProblem(severity, listed.name, said, _link_to(listed))
    where = f"{Path(place.file).name}, line {place.line}" if Path(place.file).suffix else ""
    return ExplainedProblem(severity, where, sentence(message), {})


def _link_to(listed: ListedCharacter) -> dict[str, object]:
    return {"file": listed.file, "index": listed.index}


def _of_character(
    editor: Editor, in_file: list[ListedCharacter], problem: Problem
) -> ExplainedProblem:
    place, severity, message = problem
    for listed in in_file:
        path = Path(listed.file)
        try:
            game, text = game_of_file(editor, path, listed.index), saved_text(path).text
        except (RefusedError, InputError, CannotSpliceError):
            break
        if found := _remarks_of(game, text, path, listed.index).get(problem):
            where = " · ".join(filter(None, [listed.name, found.part]))
            link = _link_to(listed) | {"remark": found.text}
            return ExplainedProblem(severity, where, found.text, link)
    # The form cannot show it, so it is mended in the text.
    name = in_file[0].name if len(in_file) == 1 else Path(place.file).stem
    link = {"file": place.file, "line": place.line}
    return ExplainedProblem(severity, f"{name}, line {place.line}", sentence(message), link)


class _Worded(NamedTuple):
    part: str
    text: str


@lru_cache(maxsize=_MOST_LISTED)
def _remarks_of(game: Game, text: str, path: Path, index: int) -> dict[Problem, _Worded]:
    """What the form says of each problem, if there can be a form."""
    worked, remarks = worked_out(game, text, path, index), {}
    for problem in worked.problems if worked.start else ():
        key, remark = worked.remark_on(problem)
        remarks[problem] = _Worded(worked.title_of(key), remark.text)
    return remarks


def _of_text(
    editor: Editor, campaign: ListedCampaign, text: ListedText, problem: Problem
) -> ExplainedProblem:
    place, severity, message = problem
    somebody = _FOR_SOMEBODY.match(message)
    message, who = _FOR_SOMEBODY.sub("", message), f"{somebody[1]} · " if somebody else ""
    # What is wrong for one character alone is mended in the evening's own dialog.
    if text.kind == "log" and somebody and (number := _evening_at(editor, campaign, place)):
        link: dict[str, object] = {"file": text.file, "evening": number}
        return ExplainedProblem(severity, f"{who}Evening {number}", cause_of(message), link)
    link = {"file": text.file, "line": place.line}
    where = f"{who}{text.title}, line {place.line}"
    return ExplainedProblem(severity, where, sentence(message), link)


def _evening_at(editor: Editor, campaign: ListedCampaign, place: Place) -> int:
    with Problems():
        evenings = log_of(editor.preview.games.load(Path(campaign.folder))).evenings
        return max((each.number for each in evenings if each.place.line <= place.line), default=0)
    return 0
