"""Logs an evening for the whole table, in sessions.yaml."""

from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from sheetgen.authoring.yaml_text import as_yaml
from sheetgen.editing import splice
from sheetgen.editing.update import updated
from sheetgen.load.characters import read_characters
from sheetgen.load.files import LOG_NAMES, child
from sheetgen.load.games import Games
from sheetgen.load.roster import matching, plain_name, roster_of
from sheetgen.load.sessions import LATEST_KEYS
from sheetgen.load.table_log import log_of
from sheetgen.model.nodes import Data
from sheetgen.model.problems import Problems
from sheetgen.rules.character import Character
from sheetgen.rules.compute import play
from sheetgen.rules.game import Game
from sheetgen.rules.state import CharacterState
from sheetgen.serve.actions.marks import sent_back
from sheetgen.serve.editor import Answer, Editor
from sheetgen.serve.folder import FileChange, RefusedError
from sheetgen.serve.saved_text import SavedText, retyped, saved_text


class Attendance(TypedDict):
    """One character's evening, as the page sends it."""

    file: str
    index: int
    name: str
    present: bool
    #: Keys of a character's session, such as `raise`.
    changes: dict[str, Data]


class _Log(NamedTuple):
    """The log's file, and where in it the last list of evenings stands."""

    saved: SavedText
    document: int
    path: list[str | int]
    length: int


def log(editor: Editor, campaign: str, party: bool = False) -> Answer:
    """The evenings so far. With `party`, also what each character could do on the next."""
    listed, games = editor.campaign(campaign), Games()
    game = games.load(Path(listed.folder))
    evenings = [
        {
            "number": evening.number,
            "title": evening.title,
            "date": evening.date,
            "recap": evening.recap,
            "present": evening.present and [filed.name for filed in evening.present],
        }
        for evening in log_of(game).evenings
    ]
    members = []
    for each in listed.characters if party else ():
        if not (each.npc or each.retired):
            member = {"file": each.file, "index": each.index, "name": each.name}
            readings = read_characters(Path(each.file), games)[each.index :]
            # Somebody with an error is listed all the same, with nothing to choose from.
            with Problems():
                if readings and (character := readings[0].character):
                    member |= _prospects(character, Path(each.file), each.index)
            members.append(member)
    currency = game.rules.advancement.currency if game.rules.advancement else ""
    return {"evenings": evenings, "party": members, "currency": currency}


def _prospects(character: Character, file: Path, index: int) -> dict[str, Any]:
    state, _ = play(character)
    advancement, latest = character.game.rules.advancement, character.latest
    unlogged = (latest.earned or 0) - latest.spent if latest else 0
    return {
        "unspent": state.unspent - unlogged,
        "award": advancement.award.of(state.number) if advancement else 0,
        "raises": _raises(state),
        "lists": list(character.game.rules.lists),
        "latest": _latest(character.game, saved_text(file), index, character.name),
    }


def _raises(state: CharacterState) -> list[dict[str, object]]:
    raises: list[dict[str, object]] = []
    for section in state.game.rules.traits.values():
        for trait in section.traits_of(state):
            lacks_subject = trait.option and trait.option.specify == "required"
            cost = section.cost_to_raise(state, trait)
            if cost is not None and (trait.subject or not lacks_subject):
                level = section.level_label(section.ladder.above(trait.level))
                raises.append({"name": trait.label, "level": level, "cost": cost})
    return raises


def _latest(game: Game, saved: SavedText, index: int, name: str) -> dict[str, Any]:
    """What has happened since the log: what a sheet handed back, or else the file's own keys."""
    sent = sent_back(saved.path, name)
    data = sent[0].data if sent else splice.data_in(saved.text)[index]
    values = {key: splice.value_at(data, [key]) for key in _latest_keys(game)}
    return {key: value for key, value in values.items() if value}


def _latest_keys(game: Game) -> list[str]:
    return [key for key in LATEST_KEYS if not game.sections.find(key)]


def add(editor: Editor, campaign: str, keys: dict[str, str], party: list[Attendance]) -> Answer:
    """Adds an evening with these keys. What was marked since the last goes into it.

    Left where it was, that would count twice, and would hide what later evenings mark.
    """
    game = Games().load(Path(editor.campaign(campaign).folder))
    entry: dict[str, Data] = {key: keys[key].strip() for key in keys if keys[key].strip()}
    present: list[Data] = []
    changed: dict[str, Data] = {}
    texts: dict[SavedText, str] = {}
    gone = []
    for member in party:
        saved, index = saved_text(editor.file(member["file"])), member["index"]
        name, changes = _name_in_log(game, saved.path, member["name"]), dict(member["changes"])
        if not member["present"]:
            continue
        present.append(name)
        if latest := _latest(game, saved, index, member["name"]):
            changes |= {"now": latest["now"]} if "now" in latest else {}
            for key in _latest_keys(game):
                texts[saved] = updated(texts.get(saved, saved.text), key, None, index)
        gone += [sent.saved for sent in sent_back(saved.path, member["name"])]
        if changes:
            changed[name] = changes
    if not present:
        raise RefusedError("Tick at least one character who was there.")
    entry["present"] = present
    if changed:
        entry["characters"] = changed
    return editor.carry_out(
        "The evening is in the log.",
        _with_evening(_log_of(game), entry),
        *(saved.becoming(text) for saved, text in texts.items()),
        *(FileChange(saved.path, saved.content, None) for saved in gone),
    )


def remove_last(editor: Editor, campaign: str) -> Answer:
    """Takes the last evening out of the log."""
    found = _log_of(Games().load(Path(editor.campaign(campaign).folder)))
    if not found.length:
        raise RefusedError("The log has no evening.")
    text = splice.remove(found.saved.text, [*found.path, found.length - 1], found.document)
    return editor.carry_out("The last evening is out of the log.", found.saved.becoming(text))


def _name_in_log(game: Game, file: Path, name: str) -> str:
    """A name that finds nobody else. The file's is preferred, since it outlasts a renaming."""
    roster = roster_of(game, len(game.layers) - 1)
    stem = name if plain_name(name) == plain_name(file.stem) else file.stem
    for typed in (stem, name, file.name):
        found = matching(roster, typed)
        if len(found) == 1 and found[0].path.resolve() == file.resolve():
            return typed
    raise RefusedError(f"Two characters are called {name}. Give one of them another name.")


def _log_of(game: Game) -> _Log:
    saved = saved_text(child(game.folder, *LOG_NAMES) or game.folder / LOG_NAMES[0])
    documents = splice.data_in(saved.text)
    last = documents[-1] if documents else []
    path: list[str | int] = []
    if splice.value_at(last, ["sessions"]) is not None:
        path, last = ["sessions"], splice.value_at(last, ["sessions"]) or []
    if not isinstance(last, list):
        raise RefusedError(f"Each evening in {saved.path.name} must begin with a dash.")
    return _Log(saved, len(documents) - 1, path, len(last))


def _with_evening(found: _Log, entry: Data) -> FileChange:
    old = found.saved.text
    if found.document >= 0:
        path = [*found.path, found.length]
        return found.saved.becoming(splice.set_value(old, path, entry, found.document))
    # A log of nothing but comments has no list to add to. One that was emptied says [].
    lines = [line for line in old.splitlines() if line.strip("\ufeff ") != "[]"]
    return found.saved.becoming(retyped(old, "\n".join([*lines, as_yaml([entry]), ""])))
