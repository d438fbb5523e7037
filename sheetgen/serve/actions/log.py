"""Reads the table's log, and what each character could do on an evening."""

from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.editing import splice
from sheetgen.load.characters import read_characters
from sheetgen.load.files import LOG_NAMES, child
from sheetgen.load.games import Games
from sheetgen.load.roster import FiledCharacter
from sheetgen.load.table_log import Evening, log_of
from sheetgen.model.nodes import as_data
from sheetgen.model.problems import Problems
from sheetgen.rules.character import Character
from sheetgen.rules.compute import play
from sheetgen.rules.game import Game
from sheetgen.rules.state import CharacterState
from sheetgen.serve.actions.marks import latest_keys, sent_back
from sheetgen.serve.contents import ListedCharacter
from sheetgen.serve.editor import Answer, Editor
from sheetgen.serve.folder import RefusedError
from sheetgen.serve.saved_text import SavedText, saved_text


class LogFile(NamedTuple):
    """The log's file, and where in it the last list of evenings stands."""

    saved: SavedText
    #: Below 0, if the file has nothing but comments.
    document: int
    path: list[str | int]
    entries: list[Any]


def log_file(game: Game) -> LogFile:
    """Finds the log of a game, which need not exist yet."""
    saved = saved_text(child(game.folder, *LOG_NAMES) or game.folder / LOG_NAMES[0])
    documents = splice.data_in(saved.text)
    last = documents[-1] if documents else []
    path: list[str | int] = []
    if splice.value_at(last, ["sessions"]) is not None:
        path, last = ["sessions"], splice.value_at(last, ["sessions"]) or []
    if not isinstance(last, list):
        raise RefusedError(f"Each evening in {saved.path.name} must begin with a dash.")
    return LogFile(saved, len(documents) - 1, path, last)


def evenings(editor: Editor, campaign: str) -> Answer:
    """The evenings so far."""
    game = Games().load(Path(editor.campaign(campaign).folder))
    listed = [
        {
            **{key: getattr(evening, key) for key in ("number", "title", "date", "earned")},
            "recap": evening.recap,
            "secret": evening.secret,
            "present": [filed.name for filed in evening.present or ()],
            "changes": [[filed.name, as_data(node)] for filed, node in evening.changes.items()],
        }
        for evening in log_of(game).evenings
    ]
    return {"evenings": listed, "version": log_file(game).saved.version}


def party(editor: Editor, campaign: str, number: int | None = None) -> Answer:
    """The players' characters as they stood before the evening of this number, or the next."""
    listed, games = editor.campaign(campaign), Games()
    game = games.load(Path(listed.folder))
    evening = next((each for each in log_of(game).evenings if each.number == number), None)
    members = []
    for each in listed.characters:
        readings = read_characters(Path(each.file), games)[each.index :]
        character = readings[0].character if readings else None
        if each.npc or (character and character.standing_at(number) != "playing"):
            continue
        member: dict[str, Any] = {"file": each.file, "index": each.index, "name": each.name}
        member["present"] = not (character and character.game.kind)
        if evening:
            member |= _on(evening, each, is_usual=member["present"])
        else:
            member["changes"] = latest_of(game, Path(each.file), each.index, each.name)
        # Somebody with an error is listed all the same, with nothing to choose from.
        with Problems():
            member |= _prospects(character, number) if character else {}
        members.append(member)
    currency = game.rules.advancement.currency if game.rules.advancement else ""
    return {"party": members, "currency": currency}


def is_filed_as(filed: FiledCharacter, file: str, name: str) -> bool:
    """Whether somebody whom the log names is the character of this file and name."""
    return filed.name == name and filed.path.resolve() == Path(file).resolve()


def _on(evening: Evening, listed: ListedCharacter, *, is_usual: bool) -> dict[str, Any]:
    def is_it(filed: FiledCharacter) -> bool:
        return is_filed_as(filed, listed.file, listed.name)

    is_present = any(map(is_it, evening.present or ()))
    if evening.present is None:
        is_present = is_usual and not any(map(is_it, evening.absent))
    changes = [as_data(node) for filed, node in evening.changes.items() if is_it(filed)]
    return {"present": is_present, "changes": next(filter(None, changes), {})}


def latest_of(game: Game, file: Path, index: int, name: str) -> dict[str, Any]:
    """What has happened since the log: what a sheet handed back, or else the file's own keys."""
    try:
        sent = sent_back(file, name)
        own = splice.value_at(splice.data_in(saved_text(file).text, empty_lists=True), [index])
    except splice.CannotSpliceError:
        return {}
    data = sent[0].data if sent else own
    changes = {key: splice.value_at(data, [key]) for key in latest_keys(game)}
    return {key: value for key, value in changes.items() if value}


def _prospects(character: Character, number: int | None) -> dict[str, Any]:
    played = [session.number for session in character.sessions]
    state, _ = play(character, number - 1 if number else max(played, default=0))
    advancement = character.game.rules.advancement
    return {
        # Where tracks pay too, the currency alone does not tell what can be afforded.
        "unspent": None if advancement and advancement.tracks else state.unspent,
        "award": advancement.award.of(state.number) if advancement else 0,
        "tracks": list(advancement.tracks) if advancement else [],
        "raises": _raises(state),
        "lists": list(character.game.rules.lists),
    }


def _raises(state: CharacterState) -> list[dict[str, object]]:
    raises: list[dict[str, object]] = []
    for section in state.game.rules.traits.values():
        for trait in section.traits_of(state):
            needs_subject = trait.option and trait.option.specify == "required"
            cost = section.cost_to_raise(state, trait)
            if cost is not None and (trait.subject or not needs_subject):
                level = section.level_label(section.ladder.above(trait.level))
                remark = section.remark_on_raise(state, trait)
                raises.append({"name": trait.label, "level": level, "cost": cost, "remark": remark})
    return raises
