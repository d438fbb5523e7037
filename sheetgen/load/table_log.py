"""Reads sessions.yaml, the log of the whole table, and gives each character its part of it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from pathlib import Path

from sheetgen.load.files import LINKS_OUT, LOG_NAMES, child, is_inside, real_name
from sheetgen.load.roster import FiledCharacter, matching, roster_of
from sheetgen.load.secrets import check_public
from sheetgen.load.sessions import KEYS as CHARACTER_SESSION_KEYS
from sheetgen.load.sessions import plain_value, read_session
from sheetgen.load.yaml_tree import read_yaml
from sheetgen.model import limits
from sheetgen.model.nodes import Items, Node, Pairs, as_items, as_pairs, as_text
from sheetgen.model.problems import Place, Problems, input_error
from sheetgen.model.text import Text, advice, closest, fold, quoted, whole_number
from sheetgen.rules.character import Character, Session
from sheetgen.rules.game import Game

KEYS = ("session", "title", "date", "present", "absent", "earned", "recap", "secret", "characters")
#: Ends the `joined` of a character that was made before anybody knew when it would first play.
OR_LATER = " or later"
_MISNAMED = ("session.yaml", "session.yml", "sessions.yaml.txt", "sessions.yml.txt")
#: Each character, with the name that the log calls it by.
_Named = dict[FiledCharacter, Text]


@dataclass(eq=False, repr=False)
class Evening:
    """One entry of the table's log."""

    place: Place
    number: int
    title: str = ""
    date: str = ""
    earned: int | None = None
    recap: str = ""
    secret: str = ""
    #: None is everybody who has joined and not retired, but for the `absent`.
    present: _Named | None = None
    absent: _Named = field(default_factory=dict)
    #: Those under `characters`, and what stands under each.
    changed: _Named = field(default_factory=dict)
    changes: dict[FiledCharacter, Node] = field(default_factory=dict)


def log_of(game: Game, layer: int | None = None) -> "TableLog":
    """Returns the log in the game's own folder, or in an ancestor's. It may be empty."""
    return _read_once(game, len(game.layers) - 1 if layer is None else layer)


class TableLog:
    """The table's evenings. `problems` has what is wrong for everybody."""

    def __init__(self, game: Game, layer: int) -> None:
        self.game = game
        self.evenings: list[Evening] = []
        self.problems = Problems()
        self._by_file: dict[str, list[FiledCharacter]] = {}
        entries: list[Node] = []
        with self.problems:
            entries = self._entries(game.layers[layer].folder)
        has_log = entries or self.problems
        self.roster = roster_of(game, layer) if has_log else []
        self._matching = cache(partial(matching, self.roster))
        for filed in self.roster:
            self._by_file.setdefault(real_name(filed.path), []).append(filed)
        for entry in entries:
            with self.problems:
                self._read_evening(entry)

    def add_to(
        self,
        character: Character,
        problems: Problems,
        in_new_names: Callable[[Node], Node] = lambda changes: changes,
    ) -> None:
        """Adds the character's part of each evening to its own log, if it is filed in the game.

        An ancestor's log needs `in_new_names`, for what the game has renamed since.
        """
        filed = self._filed_as(character)
        if filed is None:
            return
        # Any slip here may have been meant for this character.
        self.problems.raise_errors()
        own = character.sessions
        if character.open_joining and not own:
            self._settle_joining(character, filed, problems)
        if own and own[-1].number >= self.evenings[0].number:
            for earlier in own:
                earlier.is_earlier = True
        character.last_session = self.evenings[-1].number
        for evening in self.evenings:
            with problems:
                if session := _session_of(character, filed, evening):
                    own.append(session)
                    if changes := evening.changes.get(filed):
                        read_session(character.game, in_new_names(changes), session, problems)

    @property
    def next_number(self) -> int:
        """That of the session to come."""
        return self.evenings[-1].number + 1 if self.evenings else 1

    def _settle_joining(
        self, character: Character, filed: FiledCharacter, problems: Problems
    ) -> None:
        """It joins on the first evening that names it, or that may mean it by naming nobody."""
        earliest, character.joined = character.joined, self.next_number
        for evening in self.evenings:
            is_named = filed in evening.changed or filed in (evening.present or {})
            is_meant = evening.present is None and filed not in evening.absent
            if is_named or (is_meant and evening.number >= earliest):
                character.joined = evening.number
                if not is_named:
                    cause = f"{character.name} is taken to have joined in session {evening.number}"
                    fix = "set joined to the number of the first session that it played"
                    problems.note(character.open_joining or character.place, f"{cause}; {fix}")
                return

    def _filed_as(self, character: Character) -> FiledCharacter | None:
        if not self._by_file:
            return None
        in_file = self._by_file.get(real_name(character.place.file), [])
        if len(in_file) > 1:
            in_file = [one for one in in_file if one.root.place.line == character.place.line]
        return in_file[0] if in_file else None

    def _entries(self, folder: Path) -> list[Node]:
        path = child(folder, *LOG_NAMES, *_MISNAMED)
        if path is None:
            return []
        if fold(path.name) in _MISNAMED:
            raise input_error(Place(str(path)), "rename this to sessions.yaml, the table's log")
        if not is_inside(path, self.game.real_folders):
            raise input_error(Place(str(path)), LINKS_OUT)
        entries: list[Node] = []
        for document in read_yaml(path, limits.LOG_ROOM):
            self.problems.extend(document.problems)
            root = document.root
            if isinstance(root, Pairs) and list(map(fold, root)) == ["sessions"]:
                root = root.find("sessions")
            if root:
                entries += root if isinstance(root, Items) else as_items(root, "sessions")
        if len(entries) > limits.SESSIONS:
            message = f"this session is past the limit of {limits.SESSIONS:,}"
            raise input_error(entries[limits.SESSIONS].place, message)
        return entries

    def _read_evening(self, entry: Node) -> None:
        evening = Evening(entry.place, self.next_number)
        self.evenings.append(evening)
        if isinstance(entry, Text):
            evening.title = entry
            return
        for key, value in as_pairs(entry, "a session", "title: Low tide").items():
            with self.problems:
                self._read_key(evening, key, value)
        if evening.present is not None and evening.absent:
            raise input_error(entry.place, "a session takes present or absent; keep one of them")

    def _read_key(self, evening: Evening, key: Text, value: Node) -> None:
        name = fold(key)
        if name not in KEYS:
            raise input_error(key.place, self._unknown_key(key))
        if value == "":
            return
        if name in ("title", "date", "recap"):
            check_public(value, key, self.problems)
        if name in ("title", "date", "recap", "secret", "earned"):
            setattr(evening, name, plain_value(self.game, name, value, key.place))
        elif name == "session":
            evening.number = whole_number(as_text(value, name), name, evening.number)
        elif name == "characters":
            changes = as_pairs(value, name, "Ada: {earned: 2}")
            evening.changed = self._named(list(changes))
            evening.changes = {filed: changes[typed] for filed, typed in evening.changed.items()}
        else:
            setattr(evening, name, self._named(self._names_in(value, name)))

    def _unknown_key(self, key: Text) -> str:
        cause = f"a session has no key {quoted(key)}"
        if fold(key) in CHARACTER_SESSION_KEYS:
            return f"{cause} for the whole table; put it under characters, after a name"
        if self._matching(key):
            return f"{cause}; a character's changes go, indented, under “characters:”"
        return f"{cause}; {advice(key, KEYS)}"

    def _names_in(self, node: Node, what: str) -> list[Text]:
        if isinstance(node, Text) and not self._matching(node):
            return [Text(name.strip(), node.place) for name in node.split(",") if name.strip()]
        items = [node] if isinstance(node, Text) else as_items(node, what)
        return [as_text(item, f"each entry of {what}, a name,") for item in items]

    def _named(self, names: list[Text]) -> _Named:
        named: _Named = {}
        for typed in names:
            with self.problems:
                filed = self._find(typed)
                if filed in named:
                    message = f"{filed.name} is named twice here, first as {quoted(named[filed])}"
                    raise input_error(typed.place, f"{message}; keep one")
                named[filed] = typed
        return named

    def _find(self, typed: Text) -> FiledCharacter:
        found = self._matching(typed)
        if len(found) == 1:
            return found[0]
        if found:
            choices = " or ".join(f"{filed.name} ({filed.path.name})" for filed in found)
            fix = "type the whole name, or the file's"
            raise input_error(typed.place, f"{quoted(typed)} could be {choices}; {fix}")
        names = [filed.name for filed in self.roster]
        meant = closest(typed, [word for name in names for word in (name, *name.split())])
        fix = f"did you mean {meant}?" if meant else advice(typed, names)
        if broken := [filed.path.name for filed in self.roster if not filed.root]:
            fix = f"mend {broken[0]} first, since it cannot be read"
        raise input_error(typed.place, f"nobody in characters/ is called {quoted(typed)}; {fix}")


_read_once = lru_cache(maxsize=8)(TableLog)


def _session_of(character: Character, filed: FiledCharacter, evening: Evening) -> Session | None:
    """Somebody who is absent earns nothing, and still makes the changes that are logged."""
    typed = evening.changed.get(filed) or (evening.present or {}).get(filed)
    standing = character.standing_at(evening.number)
    if typed and standing != "playing":
        key = "retired" if standing == "retired" else "joined"
        cause = f"{character.name} {key} in session {getattr(character, key)}"
        fix = f"take the name out, or change {key} in {filed.path.name}"
        raise input_error(typed.place, f"{cause}, and this is session {evening.number}; {fix}")
    if evening.present is None:
        is_pc = not (character.npc or character.game.kind)
        is_present = is_pc and standing == "playing" and filed not in evening.absent
    else:
        is_present = filed in evening.present
    if not is_present and not typed:
        return None
    place = typed.place if typed else evening.place
    session = Session(place, evening.number, evening.title, evening.date, is_present=is_present)
    session.earned = evening.earned if is_present else 0
    return session
