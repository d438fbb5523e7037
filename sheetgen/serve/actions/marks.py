"""Takes in what a player's HTML sheet hands back."""

from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.authoring.yaml_text import as_yaml
from sheetgen.editing import splice
from sheetgen.load.characters import read_characters
from sheetgen.load.files import plain_text
from sheetgen.load.games import Games
from sheetgen.load.handed_back import hand_back, handed_back_in
from sheetgen.load.yaml_tree import parse_yaml
from sheetgen.model.nodes import Pairs
from sheetgen.model.problems import Problems
from sheetgen.model.text import fold
from sheetgen.rules.compute import compute
from sheetgen.serve.editor import Answer, Editor
from sheetgen.serve.folder import FileChange, RefusedError, free_name
from sheetgen.serve.saved_text import SavedText, saved_text


class SentBack(NamedTuple):
    """A file that a sheet handed back, and its keys."""

    path: Path
    saved: SavedText
    data: dict[str, Any]


def sent_back(file: Path, name: str) -> list[SentBack]:
    """What lies beside a character's file for the character of this name."""
    found = []
    for path in handed_back_in(file.parent).get(fold(file.stem), []):
        saved = saved_text(path)
        for data in splice.data_in(saved.text)[:1]:
            if fold(str(splice.value_at(data, ["for"]))) == fold(name):
                found.append(SentBack(path, saved, data))
    return found


def take(editor: Editor, file: str, name: str, text: str) -> Answer:
    """Keeps the lines for this character, in place of any that were sent before."""
    path = editor.file(file)
    documents = parse_yaml(plain_text(text), "what was sent")
    lines = documents[0].root if len(documents) == 1 else None
    if not isinstance(lines, Pairs):
        raise RefusedError("This is not what a sheet hands back. Its first line says “now:”.")
    if lines.find("for") is None:
        text = f"{as_yaml({'for': name})}\n{plain_text(text).rstrip()}\n"
    elif fold(str(lines.find("for"))) != fold(name):
        raise RefusedError(f"This is for {lines.find('for')}, and not for {name}.")
    _check(path, name, lines)
    earlier = sent_back(path, name)
    changes = [FileChange(sent.path, sent.saved.content, None) for sent in earlier]
    place = earlier[0].path if earlier else free_name(path.parent, f"{path.stem}.now", ".yaml")
    changes.append(FileChange(place, None, text.encode()))
    return editor.carry_out(f"{name}’s sheet now shows what was sent.", *changes, show=path)


def _check(path: Path, name: str, lines: Pairs) -> None:
    for reading in read_characters(path, Games()):
        if reading.character and fold(reading.name) == fold(name):
            problems = Problems()
            hand_back(reading.character, lines, problems)
            problems.raise_errors()
            compute(reading.character)
            return
    raise RefusedError(f"Put right the errors of {name} first.")
