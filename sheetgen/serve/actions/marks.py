"""Takes in what a player's HTML sheet hands back."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.editing import splice
from sheetgen.editing.update import updated
from sheetgen.load.characters import read_document
from sheetgen.load.files import plain_text
from sheetgen.load.games import Games
from sheetgen.load.handed_back import hand_back, handed_back_in
from sheetgen.load.sessions import LATEST_KEYS
from sheetgen.load.yaml_tree import parse_yaml, read_yaml
from sheetgen.model.nodes import Pairs, as_data
from sheetgen.model.problems import Problems
from sheetgen.model.text import Text, fold
from sheetgen.rules.compute import compute
from sheetgen.rules.game import Game
from sheetgen.serve.editor import Answer, Editor
from sheetgen.serve.folder import FileChange, RefusedError, content_of
from sheetgen.serve.saved_text import saved_text


class SentBack(NamedTuple):
    """A file that a sheet handed back: the change that deletes it, and its keys."""

    deletion: FileChange
    data: dict[str, Any]


def sent_back(file: Path, name: str) -> list[SentBack]:
    """What lies beside a character's file for the character of this name."""
    found = []
    for path in handed_back_in(file.parent).get(fold(file.stem), []):
        saved = saved_text(path)
        for data in splice.data_in(saved.text, empty_lists=True)[:1]:
            if fold(str(splice.value_at(data, ["for"]))) == fold(name):
                found.append(SentBack(FileChange(path, saved.content, None), data))
    return found


def take(editor: Editor, file: str, name: str, text: str) -> Answer:
    """Puts the lines in the character's own file, where its form shows them and can change them."""
    path, lines = editor.file(file), _lines_of(text)
    if fold(str(lines.find("for") or name)) != fold(name):
        raise RefusedError(f"This is for {lines.find('for')}, and not for {name}.")
    changes = [sent.deletion for sent in sent_back(path, name)]
    changes.append(_taking(path, name, lines))
    return editor.carry_out(f"{name}’s sheet now shows what was sent.", *changes, show=path)


def waiting(editor: Editor, file: str, index: int) -> Answer:
    """The files beside a character's that have been handed back for it, or for nobody there."""
    path, found = editor.file(file), []
    names = [fold(name) for name in _names_in(path)]
    for sent in handed_back_in(path.parent).get(fold(path.stem), []):
        data = None
        with suppress(RefusedError, splice.CannotSpliceError):
            data = splice.value_at(splice.data_in(saved_text(sent).text), [0])
        sender = fold(str(splice.value_at(data, ["for"])))
        if sender not in names or names.index(sender) == index:
            amounts = {key: splice.value_at(data, [key]) for key in ("earned", "spent")}
            currency = {key: amount for key, amount in amounts.items() if amount}
            now = splice.value_at(data, ["now"])
            found.append({"name": sent.name, "now": now, "currency": currency})
    return {"waiting": found}


def settle(editor: Editor, file: str, index: int, sent: str, keep: bool) -> Answer:
    """Deletes one of those files. With `keep`, its marks go into the character's own."""
    path = editor.file(file)
    beside = handed_back_in(path.parent).get(fold(path.stem), [])
    source = next((each for each in beside if each.name == sent), None)
    if not source:
        raise RefusedError(f"{sent} is no longer there.")
    gone = FileChange(source, content_of(source), None)
    if not keep:
        editor.folder.keep_in_trash(source, gone.before or b"")
        return editor.carry_out("The marks are thrown away.", gone)
    name = _names_in(path)[index]
    change = _taking(path, name, _lines_of(saved_text(source).text))
    return editor.carry_out(f"{name}’s marks are taken in.", gone, change)


def _names_in(path: Path) -> list[str]:
    documents = splice.data_in(saved_text(path).text)
    return [str(splice.value_at(data, ["name"]) or "") for data in documents]


def _lines_of(text: str) -> Pairs:
    documents = parse_yaml(plain_text(text), "what was sent")
    lines = documents[0].root if len(documents) == 1 else None
    if not isinstance(lines, Pairs):
        raise RefusedError("This is not what a sheet hands back. Its first line says “now:”.")
    return lines


def _taking(path: Path, name: str, lines: Pairs) -> FileChange:
    index, game = _checked(path, name, lines)
    saved = saved_text(path)
    text = saved.text
    for key in latest_keys(game):
        data = as_data(lines.find(key) or Text(), empty_lists=True)
        text = updated(text, key, data or None, index)
    return saved.becoming(text)


def latest_keys(game: Game) -> list[str]:
    """The keys of a character that hold what has happened since the log."""
    return [key for key in LATEST_KEYS if not game.sections.find(key)]


def _checked(path: Path, name: str, lines: Pairs) -> tuple[int, Game]:
    """Which of the file's characters the lines are for, and its game."""
    # Read without what lies beside the file, which may be the very thing that is wrong.
    for index, document in enumerate(read_yaml(path)):
        reading = read_document(path, document, Games())
        if reading.character and fold(reading.name) == fold(name):
            problems = Problems()
            hand_back(reading.character, lines, problems)
            problems.raise_errors()
            compute(reading.character)
            return index, reading.character.game
    raise RefusedError(f"Put right the errors of {name} first.")
