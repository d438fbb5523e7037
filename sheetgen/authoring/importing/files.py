"""Checks each row of a spreadsheet as a character, and writes its file."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from sheetgen.authoring.importing.rows import character_keys, column_keys
from sheetgen.authoring.placing import Location, create, file_stem, game_seen_from, make_folder
from sheetgen.authoring.yaml_text import as_outer_keys
from sheetgen.load.characters import read_document
from sheetgen.load.games import Games
from sheetgen.load.spreadsheets import Spreadsheet, read_spreadsheet
from sheetgen.load.yaml_tree import YamlDocument
from sheetgen.model import limits
from sheetgen.model.nodes import Data, Node, Pairs
from sheetgen.model.problems import Place, Problem, Problems, in_order, input_error
from sheetgen.model.text import Text, fold
from sheetgen.rules.compute import compute


class ImportedRow(NamedTuple):
    name: str
    #: Its file, if it has no error.
    path: Path


class Imported(NamedTuple):
    #: The name of the game whose rules were used: a campaign's, if the folder is inside one.
    game: str
    written: list[Path]
    #: The files that were there already, and were left alone.
    kept: list[Path]
    #: Each at its row and column. A row with an error has no file.
    problems: list[Problem]
    #: By their numbers.
    rows: dict[int, ImportedRow]


def characters_in(file: Location) -> Spreadsheet:
    """The sheet of a spreadsheet that lists characters."""
    return read_spreadsheet(Path(file), "Characters", ["Name"])


def import_characters(
    game: Location,
    file: Location,
    *,
    output: Location = "characters",
    other_columns: Mapping[str, bool] | None = None,
) -> Imported:
    """Writes a character file for each row without errors, and never over a file.

    `other_columns` says, by a heading that the game lacks, whether it is an extra or is left out.
    Raises InputError, before writing any, if the spreadsheet or its headings cannot be read.
    """
    games, folder = Games(), Path(output)
    rules, reference = game_seen_from(folder, games.named(game), games)
    sheet = characters_in(file)
    if not 0 < len(sheet.rows) <= limits.ENTRIES:
        message = f"under its headings, this needs from 1 row to the limit of {limits.ENTRIES:,}"
        raise input_error(Place(str(file)), message)
    keys, stems = column_keys(rules, sheet, other_columns or {}), Counter[str]()
    imported = Imported(rules.name, [], [], [], {})
    for row in sheet.rows:
        found = Problems()
        root = Pairs({Text("game", row.place): Text(reference, row.place)}).at(row.place)
        root |= character_keys(rules, row, keys, found)
        # Counted whether or not the row is sound, so that mending one moves no other's file.
        stem = file_stem(str(root.find("name") or ""))
        stems[stem] += 1
        path = folder / (f"{stem}-{stems[stem]}.yaml" if stems[stem] > 1 else f"{stem}.yaml")
        imported.rows[row.place.line] = ImportedRow(str(root.find("name") or ""), path)
        with found:
            _check(root, path, games, found)
            if not found.has_errors:
                _save(root, path, imported, found)
        imported.problems.extend(in_order(found))
    return imported


def _check(root: Pairs, path: Path, games: Games, problems: Problems) -> None:
    """Reads the row as the file that it is to be. An NPC by its spreadsheet's name is marked."""
    if not root.find("name"):
        raise input_error(root.place, "this row has no name; fill it in")
    checked = Pairs(root).at(root.place)
    portrait = root.find("portrait")
    if isinstance(portrait, Text):
        checked[Text("portrait")] = Text(portrait, portrait.place._replace(file=str(path)))
    reading = read_document(path, YamlDocument(root.place, checked), games)
    if reading.character:
        with reading.problems:
            reading.problems += compute(reading.character).problems
    for problem in reading.problems:
        if problem.place.file == str(path):
            problem = problem._replace(place=problem.place._replace(file=root.place.file))
        if problem.severity != "note":
            problems.append(problem)
    if reading.npc and root.find("npc") is None:
        root[Text("npc")] = Text("yes")


def _save(root: Pairs, path: Path, imported: Imported, problems: Problems) -> None:
    keys = sorted(root, key=lambda key: fold(key) not in ("game", "name"))
    text = as_outer_keys({str(key): _data(root[key]) for key in keys}) + "\n"
    make_folder(path.parent)
    if create(path, text):
        imported.written.append(path)
        return
    imported.kept.append(path)
    if not path.is_file() or path.read_bytes() != text.encode():
        fix = "to have this row in its place, delete that file and import again"
        problems.warning(root.place, f"{path.name} is there already, and differs; {fix}")


def _data(node: Node) -> Data:
    if isinstance(node, Pairs):
        return {str(key): _data(value) for key, value in node.items()}
    return str(node) if isinstance(node, Text) else [_data(item) for item in node]
