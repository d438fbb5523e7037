"""Adds characters: new ones, random ones, and those in a file or a spreadsheet."""

import base64
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from sheetgen.authoring.importing.files import (
    Imported,
    ImportedRow,
    characters_in,
    import_characters,
)
from sheetgen.authoring.importing.rows import unknown_columns
from sheetgen.authoring.placing import file_stem, first_lines, game_seen_from, kind_named
from sheetgen.authoring.pregen.files import pregenerate
from sheetgen.authoring.yaml_text import as_yaml
from sheetgen.editing import splice
from sheetgen.editing.remedies import cause_of, sentence
from sheetgen.editing.update import updated
from sheetgen.load.characters import read_document
from sheetgen.load.files import YAML_SUFFIXES, child, plain_text
from sheetgen.load.games import Games
from sheetgen.load.marks import mark_in_name
from sheetgen.load.table_log import OR_LATER, log_of
from sheetgen.load.yaml_tree import parse_yaml
from sheetgen.model.nodes import Pairs
from sheetgen.model.problems import Problem
from sheetgen.model.text import fold, one_line
from sheetgen.rules.game import Game
from sheetgen.serve.actions import marks
from sheetgen.serve.contents import ListedCampaign
from sheetgen.serve.editor import Answer, Editor
from sheetgen.serve.folder import FileChange, RefusedError, free_name
from sheetgen.serve.saved_text import decoded, saved_text


class _Home(NamedTuple):
    """Where a campaign's new characters go."""

    campaign: ListedCampaign
    game: Game
    folder: Path

    def joining(self, text: str) -> str:
        """A newcomer has earned nothing on the evenings before."""
        if self.game.sections.find("joined"):
            return text
        number = log_of(self.game).next_number
        for index, data in enumerate(splice.data_in(text)):
            typed = fold(str(splice.value_at(data, ["joined"]) or ""))
            if (not typed or typed.endswith(OR_LATER)) and not splice.value_at(data, ["sessions"]):
                text = updated(text, "joined", str(number) if number > 1 else None, index)
        return text


def _home(editor: Editor, folder: str) -> _Home:
    campaign, place = editor.campaign(folder), Path(folder)
    if campaign.packs:
        place = child(place, "characters") or place / "characters"
    return _Home(campaign, editor.game_of(campaign, Games()), editor.folder.confine(place))


def new(editor: Editor, campaign: str, name: str, kind: str = "", npc: bool = False) -> Answer:
    """Adds a character who has only a name."""
    home, name = _home(editor, campaign), one_line(name)
    if not name:
        raise RefusedError("Give the character a name.")
    rules, reference = game_seen_from(home.folder, home.game, Games())
    lines = first_lines(kind_named(rules, kind), reference, name)
    if npc:
        lines["npc"] = "yes"
    text = as_yaml(lines) + "\n"
    path = free_name(home.folder, file_stem(name), ".yaml")
    change = FileChange(path, None, (text if npc else home.joining(text)).encode())
    return editor.carry_out(f"Added {name}.", change, show=path)


def random(editor: Editor, campaign: str) -> Answer:
    """Adds a random legal character."""
    home = _home(editor, campaign)
    made = pregenerate(home.game.folder, 1, output=home.folder)
    return _adopt(editor, home, made.written, "Added a random character.")


def take_file(
    editor: Editor,
    campaign: str,
    name: str,
    content: str,
    replace: str = "",
    columns: Mapping[str, bool] | None = None,
) -> Answer:
    """Takes a file that was dropped on the page, whose `content` is in Base64.

    If its character is here already, the answer asks, and `replace` is then `yes` or `no`.
    It also asks about columns that the game lacks, and `columns` then says which are to print.
    """
    home, data = _home(editor, campaign), base64.b64decode(content)
    dropped = Path(PureWindowsPath(name).name)
    if dropped.suffix.lower() in (".csv", ".tsv", ".xlsx"):
        return _take_spreadsheet(editor, home, dropped, data, columns)
    if dropped.suffix.lower() not in (*YAML_SUFFIXES, ".txt"):
        wanted = "a character’s .yaml, what a sheet hands back, or a .csv or .xlsx spreadsheet"
        raise RefusedError(f"{dropped} is not {wanted}.")
    text = decoded(data, dropped.name)
    first = next(iter(splice.data_in(text)), None)
    if sender := splice.value_at(first, ["for"]):
        for listed in home.campaign.characters:
            if fold(listed.name) == fold(str(sender)):
                return marks.take(editor, listed.file, listed.name, text)
        raise RefusedError(f"{dropped} is for {sender}, and nobody here is called that.")
    who = splice.value_at(first, ["name"])
    if not who or not isinstance(who, str):
        raise RefusedError(f"{dropped} holds no character: it has no name.")
    return _take_characters(editor, home, _kept_secret(text, dropped), who, replace)


def _kept_secret(text: str, dropped: Path) -> str:
    """The file gets another name, so what its own name said must be said inside it."""
    if mark_in_name(dropped.stem).secrecy:
        for index, data in enumerate(splice.data_in(text)):
            if not splice.value_at(data, ["npc"]):
                text = splice.set_value(text, ["npc"], "yes", index)
    return text


def _take_characters(editor: Editor, home: _Home, text: str, name: str, replace: str) -> Answer:
    path = free_name(home.folder, file_stem(name), ".yaml")
    for document in parse_yaml(plain_text(text), str(path)):
        for problem in read_document(path, document, Games()).problems:
            if "in the folder of another game" in problem.message:
                raise RefusedError(f"{name} was made for another game than {home.game.name}.")
    listed = home.campaign.characters
    shared = {each.file for each in listed if each.index}
    same = [each for each in listed if fold(each.name) == fold(name) and each.file not in shared]
    if same and not replace:
        return {"ask": name}
    if same and replace == "yes":
        old = saved_text(Path(same[0].file))
        editor.folder.keep_in_trash(old.path, old.content or b"")
        text = _with_gm_keys(home.game, text, old.text, is_npc=same[0].npc)
        return editor.carry_out(f"Replaced {name}.", old.becoming(text), show=old.path)
    change = FileChange(path, None, home.joining(text).encode())
    return editor.carry_out(f"Added {name}.", change, show=path)


def _with_gm_keys(game: Game, text: str, old: str, *, is_npc: bool) -> str:
    """A player's copy lacks what only the GM has written, and cannot know when it played."""
    sent, kept = splice.data_in(text)[0], splice.data_in(old)[0]
    for key in ("joined", "retired"):
        if not game.sections.find(key):
            text = updated(text, key, splice.value_at(kept, [key]) or None)
    for key in ("secret", "briefing", "sessions", "veteran", "count", "unspent", "portrait"):
        mine, theirs = splice.value_at(kept, [key]), splice.value_at(sent, [key])
        if mine and not theirs:
            text = splice.set_value(text, [key], mine)
        elif mine and key in ("secret", "briefing") and str(theirs) != str(mine):
            both = mine if str(theirs) in str(mine) else f"{mine}\n\n{theirs}"
            text = splice.set_value(text, [key], both)
    # An empty list among the marks wipes a track, so it counts.
    marked = splice.data_in(old, empty_lists=True)[0]
    for key in marks.latest_keys(game):
        if (mine := splice.value_at(marked, [key])) and splice.value_at(sent, [key]) is None:
            text = updated(text, key, mine)
    return splice.set_value(text, ["npc"], "yes") if is_npc else text


def _take_spreadsheet(
    editor: Editor, home: _Home, name: Path, data: bytes, columns: Mapping[str, bool] | None
) -> Answer:
    with tempfile.TemporaryDirectory(dir=editor.preview.scratch) as scratch:
        file = Path(scratch, name)
        file.write_bytes(data)
        if columns is None and (unknown := unknown_columns(home.game, characters_in(file))):
            return {"columns": unknown}
        made = import_characters(home.game.folder, file, output=home.folder, other_columns=columns)
        rows = characters_in(file).rows
    count = len(made.written)
    said = f"Added {count} {'character' if count == 1 else 'characters'} from {name}."
    remarks = [_remark_on(problem, rows, made) for problem in made.problems]
    return _adopt(editor, home, made.written, said) | {"remarks": remarks}


def _remark_on(problem: Problem, rows: Sequence[Pairs], made: Imported) -> dict[str, object]:
    """Says whose row and which column it is, and links to the character if that has a file."""
    line = problem.place.line
    row = next((row for row in rows if row.place.line == line), Pairs())
    headings = [str(key) for key, cell in row.items() if cell and cell.place == problem.place]
    if problem.place == row.place:
        headings = []
    name, path = made.rows.get(line, ImportedRow("", Path()))
    text = sentence(cause_of(problem.message))
    if path in made.kept and "is there already" in problem.message:
        text = "Somebody of this name is here already, and stays as before."
    elif problem.severity == "error":
        text += " The row was left out."
    where = " · ".join([f"{name} (row {line})" if name else f"Row {line}", *headings])
    link = {"file": str(path)} if path in (*made.written, *made.kept) else {}
    return {"severity": problem.severity, "where": where, "text": text, "link": link}


def _adopt(editor: Editor, home: _Home, written: Sequence[Path], said: str) -> Answer:
    """Answers for files that `authoring` has written."""
    files = [saved_text(path) for path in written]
    changes = [file.becoming(home.joining(file.text)) for file in files]
    editor.folder.apply(*changes)
    added = [change._replace(before=None) for change in changes]
    return editor.carried_out(said, *added, show=next(iter(written), None))
