"""What the page can ask for. Each action takes the Editor, and then the request's own keys."""

from collections.abc import Callable

from sheetgen.serve.actions import (
    adding,
    campaigns,
    characters,
    evenings,
    form,
    log,
    marks,
    problems,
    texts,
)
from sheetgen.serve.editor import Answer

#: These only read, and so need not wait for one another.
QUESTIONS: dict[str, Callable[..., Answer]] = {
    "games": campaigns.games,
    "read": texts.read,
    "form": form.answer_form,
    "form-look": form.look,
    "portrait": form.portrait,
    "evenings": log.evenings,
    "party": log.party,
    "problems": problems.explained,
    "waiting-marks": marks.waiting,
}
#: Each of these runs under the folder's lock.
CHANGES: dict[str, Callable[..., Answer]] = {
    "start": campaigns.start,
    "paper": campaigns.show_on,
    "save": texts.save,
    "save-both": texts.save_both,
    "save-mine": texts.save_mine,
    "undo": texts.undo,
    "new-text": texts.new,
    "own-text": texts.make_own,
    "delete-text": texts.delete,
    "new": adding.new,
    "random": adding.random,
    "take-file": adding.take_file,
    "copy": characters.copy,
    "npc": characters.set_npc,
    "retire": characters.retire,
    "delete": characters.delete,
    "save-portrait": form.save_portrait,
    "take-marks": marks.take,
    "settle-marks": marks.settle,
    "log-evening": evenings.add,
    "change-evening": evenings.change,
    "remove-evening": evenings.remove_last,
}
