"""Copies, retires and deletes characters, and makes them NPCs."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sheetgen.authoring.placing import file_stem
from sheetgen.editing import splice
from sheetgen.editing.spans import document_spans
from sheetgen.editing.update import updated
from sheetgen.load.characters import Reading, read_characters
from sheetgen.load.games import Games
from sheetgen.load.handed_back import handed_back_in
from sheetgen.load.table_log import log_of
from sheetgen.model.problems import InputError
from sheetgen.model.text import fold, one_line
from sheetgen.rules.character import Character
from sheetgen.serve.actions.log import is_filed_as
from sheetgen.serve.actions.marks import latest_keys, sent_back
from sheetgen.serve.editor import Answer, Editor
from sheetgen.serve.folder import ChangedMeanwhileError, FileChange, RefusedError, free_name
from sheetgen.serve.saved_text import SavedText, saved_text

_SEPARATOR = re.compile(r"(?<![^\r\n\ufeff])---(?!\S)[^\r\n]*(?:\r\n?|\n)?")


class ChosenCharacter(NamedTuple):
    """The character that a request names."""

    saved: SavedText
    #: Which of the file's characters it is, from 0.
    place: int
    reading: Reading

    @property
    def name(self) -> str:
        """As the page lists it."""
        return self.reading.name or self.saved.path.stem

    @property
    def character(self) -> Character:
        """What was typed, if it has no errors."""
        if not self.reading.character:
            raise RefusedError(f"Put right the errors of {self.name} first.")
        return self.reading.character

    def own_lines(self) -> tuple[int, int]:
        """Where its part of the file's text begins and ends, without the lines of dashes."""
        text = self.saved.text
        spans = document_spans(text) if _SEPARATOR.search(text) else []
        if len(spans) < 2:
            return 0, len(text)
        start = spans[self.place].start
        before = [found.end() for found in _SEPARATOR.finditer(text, 0, start)]
        after = _SEPARATOR.search(text, start)
        return max(before, default=0), after.start() if after else len(text)


def chosen(editor: Editor, file: str, index: int, name: str) -> ChosenCharacter:
    """Finds a character by its place. In a file with several, the name must still be the same."""
    path = editor.folder.confine(editor.file(file))
    saved, readings = saved_text(path), read_characters(path, Games())
    if index < len(readings):
        found = ChosenCharacter(saved, index, readings[index])
        if len(readings) == 1 or found.name == name:
            return found
    raise ChangedMeanwhileError(f"{path.name} has changed in another window.")


def copy(editor: Editor, file: str, index: int, name: str, new_name: str) -> Answer:
    """Writes a copy under another name, beside the first, without its marks."""
    found, new_name = chosen(editor, file, index, name), one_line(new_name)
    if not new_name:
        raise RefusedError("Give the copy a name.")
    start, end = found.own_lines()
    text = splice.set_value(found.saved.text[start:end], ["name"], new_name)
    # What has happened since the log happened to the first alone.
    for key in latest_keys(found.character.game):
        text = updated(text, key, None, 0)
    # The file's name may be all that keeps the first from the players.
    if found.reading.npc:
        text = splice.set_value(text, ["npc"], "yes")
    path = free_name(found.saved.path.parent, file_stem(new_name), ".yaml")
    said = f"Copied {found.name} as {new_name}."
    return editor.carry_out(said, FileChange(path, None, text.encode()), show=path)


def set_npc(editor: Editor, file: str, index: int, name: str, npc: bool) -> Answer:
    """Makes a character an NPC, or a player's."""
    found = chosen(editor, file, index, name)
    text = found.saved.text if npc else updated(found.saved.text, "count", None, index)
    text = splice.set_value(text, ["npc"], "yes" if npc else "no", index)
    now = "an NPC, and in none of the players’ pages" if npc else "a player’s character"
    return editor.carry_out(f"{found.name} is now {now}.", found.saved.becoming(text))


def retire(editor: Editor, file: str, index: int, name: str, retired: bool) -> Answer:
    """Takes a character out of the party after the last evening so far, or brings it back."""
    found = chosen(editor, file, index, name)
    if not retired:
        text = updated(found.saved.text, "retired", None, index)
        return editor.carry_out(f"{found.name} is back.", found.saved.becoming(text))
    character = found.character
    played = [session.number for session in character.sessions]
    last = character.last_session or max(played, default=character.joined)
    text = splice.set_value(found.saved.text, ["retired"], str(last), index)
    if character.joined > last:
        cause = f"{found.name} has not played yet, and so cannot retire."
        raise RefusedError(f"{cause} Delete the character, or make it an NPC.")
    said = f"{found.name} has retired, and stays in the story."
    return editor.carry_out(said, found.saved.becoming(text))


def delete(editor: Editor, file: str, index: int, name: str) -> Answer:
    """Deletes a character, with what its player has sent back."""
    found = chosen(editor, file, index, name)
    saved = found.saved
    if _is_in_the_log(saved.path, found.name):
        raise RefusedError(f"The log of play needs {found.name}. Retire the character instead.")
    start, end = found.own_lines()
    if (start, end) == (0, len(saved.text)):
        change = FileChange(saved.path, saved.content, None)
        marks = handed_back_in(saved.path.parent).get(fold(saved.path.stem), [])
        gone = [FileChange(path, saved_text(path).content, None) for path in marks]
    else:
        change = saved.becoming(_without(saved.text, start, end))
        gone = [sent.deletion for sent in sent_back(saved.path, found.name)]
    editor.folder.keep_in_trash(saved.path, saved.text[start:end].encode())
    return editor.carry_out(f"Deleted {found.name}.", change, *gone)


def _without(text: str, start: int, end: int) -> str:
    """Takes one line of dashes out too: the next, or for the last character the one before."""
    if after := _SEPARATOR.match(text, end):
        return text[:start] + text[after.end() :]
    *_, before = _SEPARATOR.finditer(text, 0, start)
    return text[: before.start()]


def _is_in_the_log(path: Path, name: str) -> bool:
    with suppress(InputError):
        for evening in log_of(Games().around(path)).evenings:
            for filed in (*(evening.present or ()), *evening.absent, *evening.changed):
                if is_filed_as(filed, str(path), name):
                    return True
    return False
