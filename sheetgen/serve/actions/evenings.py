"""Adds an evening to the table's log, changes one, or takes the last one out."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypedDict

from sheetgen.authoring.yaml_text import as_yaml
from sheetgen.editing import splice
from sheetgen.editing.update import updated
from sheetgen.load.games import Games
from sheetgen.load.roster import FiledCharacter, matching, plain_name, roster_of
from sheetgen.load.table_log import Evening, log_of
from sheetgen.model.nodes import Data, key_in
from sheetgen.model.problems import NOWHERE
from sheetgen.model.text import Text
from sheetgen.rules.game import Game
from sheetgen.serve.actions.log import LogFile, is_filed_as, latest_of, log_file
from sheetgen.serve.actions.marks import latest_keys, sent_back
from sheetgen.serve.editor import Answer, Editor
from sheetgen.serve.folder import ChangedMeanwhileError, FileChange, RefusedError
from sheetgen.serve.saved_text import retyped, saved_text


class Attendance(TypedDict):
    """One character's evening, as the page sends it."""

    file: str
    index: int
    name: str
    present: bool
    #: Keys of a character's session, such as `raise`.
    changes: dict[str, Data]


def add(editor: Editor, campaign: str, keys: dict[str, str], party: list[Attendance]) -> Answer:
    """Adds an evening with these keys, such as `title`."""
    game = Games().load(Path(editor.campaign(campaign).folder))
    present = [member for member in party if member["present"]]
    entry = _entry(game, Evening(NOWHERE, 0), {}, keys, present)
    entry = {key: value for key, value in entry.items() if value}
    log = log_file(game)
    old = log.saved.text
    if log.document >= 0:
        text = splice.set_value(old, [*log.path, len(log.entries)], entry, log.document)
    else:
        # A log of nothing but comments has no list to add to. One that was emptied says [].
        lines = [line for line in old.splitlines() if line.strip("\ufeff ") != "[]"]
        text = retyped(old, "\n".join([*lines, as_yaml([entry]), ""]))
    text = _with_bare_secret(text, log, len(log.entries))
    changes = [log.saved.becoming(text), *_without_latest(editor, game, present)]
    return editor.carry_out("The evening is in the log.", *changes)


def _without_latest(editor: Editor, game: Game, party: list[Attendance]) -> Iterator[FileChange]:
    """What was marked since the log is in it now. Left where it was, it would count twice."""
    for file in dict.fromkeys(member["file"] for member in party):
        saved = saved_text(editor.file(file))
        text = saved.text
        for member in (member for member in party if member["file"] == file):
            latest = latest_of(game, saved.path, member["index"], member["name"])
            if not latest:
                continue
            if latest.get("now") != member["changes"].get("now"):
                fix = "Close this, and log the evening again."
                raise ChangedMeanwhileError(f"{member['name']} has new marks. {fix}")
            for sent in sent_back(saved.path, member["name"]):
                yield sent.deletion
            for key in latest_keys(game):
                text = updated(text, key, None, member["index"])
        if text != saved.text:
            yield saved.becoming(text)


def change(
    editor: Editor,
    campaign: str,
    version: str,
    number: int,
    keys: dict[str, str],
    party: list[Attendance],
) -> Answer:
    """Changes the evening of this number, in the version of the log that the page has read."""
    game = Games().load(Path(editor.campaign(campaign).folder))
    log, evenings = log_file(game), log_of(game).evenings
    if version != log.saved.version:
        raise ChangedMeanwhileError("The log has changed in another window.")
    evening = next(each for each in evenings if each.number == number)
    place = evenings.index(evening) - len(evenings) + len(log.entries)
    if place < 0 or not isinstance(log.entries[place], dict):
        raise RefusedError("This evening can be changed only in the text, under More.")
    entry = _entry(game, evening, log.entries[place], keys, party)
    if log.path:
        entries = [*log.entries[:place], entry, *log.entries[place + 1 :]]
        text = updated(log.saved.text, "sessions", entries, log.document)
    else:
        text = updated(log.saved.text, place, entry, log.document)
    if splice.value_at(log.entries[place], ["secret"]) is None:
        text = _with_bare_secret(text, log, place)
    return editor.carry_out(f"Evening {number} is changed.", log.saved.becoming(text))


def _with_bare_secret(text: str, log: LogFile, place: int) -> str:
    """In a character's list, quotes make `secret` a public entry, so here they would alarm."""
    return splice.unquote_key(text, [*log.path, place, "secret"], max(log.document, 0))


def remove_last(editor: Editor, campaign: str) -> Answer:
    """Takes the last evening out of the log."""
    log = log_file(Games().load(Path(editor.campaign(campaign).folder)))
    if not log.entries:
        raise RefusedError("The log has no evening.")
    text = splice.remove(log.saved.text, [*log.path, len(log.entries) - 1], log.document)
    return editor.carry_out("The last evening is out of the log.", log.saved.becoming(text))


def _entry(
    game: Game, evening: Evening, old: dict[str, Any], keys: dict[str, str], party: list[Attendance]
) -> dict[str, Any]:
    """The old entry with what the page has sent. Whoever the page did not list stays as before."""
    present = list((evening.present or {}).values())
    changed = dict(splice.value_at(old, ["characters"]) or {})
    for member in party:
        name = _name_in_log(game, evening, member)
        if member["present"] and name not in present:
            present.append(name)
        elif not member["present"] and name in present:
            present.remove(name)
        key = next(iter(_typed(evening.changed, member)), name)
        changed[key] = member["changes"]
    if not present:
        raise RefusedError("Tick at least one character who was there.")
    new: dict[str, Any] = {key: text.strip() for key, text in keys.items()}
    if present != list((evening.present or {}).values()):
        new |= {"present": list(map(str, present)), "absent": None}
    new["characters"] = {str(name): changes for name, changes in changed.items() if changes}
    return old | {key_in(old, key): value or None for key, value in new.items()}


def _typed(named: dict[FiledCharacter, Text], member: Attendance) -> list[Text]:
    file, name = member["file"], member["name"]
    return [typed for filed, typed in named.items() if is_filed_as(filed, file, name)]


def _name_in_log(game: Game, evening: Evening, member: Attendance) -> Text:
    """A name that finds nobody else. The file's is preferred, since it outlasts a renaming."""
    roster, file, name = roster_of(game, len(game.layers) - 1), Path(member["file"]), member["name"]
    stem = name if plain_name(name) == plain_name(file.stem) else file.stem
    for typed in (*_typed(evening.present or {}, member), stem, name, file.name):
        found = matching(roster, typed)
        if len(found) == 1 and is_filed_as(found[0], member["file"], name):
            return Text(typed)
    raise RefusedError(f"The log cannot tell {name} from another. Give one of them another name.")
