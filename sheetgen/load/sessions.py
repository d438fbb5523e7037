"""Reads a character's log of play."""

from sheetgen.model import limits
from sheetgen.model.nodes import (
    Items,
    Node,
    Pairs,
    as_free_text,
    as_items,
    as_pairs,
    as_text,
    at_most,
)
from sheetgen.model.problems import Place, Problems, input_error
from sheetgen.model.text import Names, Text, advice, fold, quoted, switch, whole_number
from sheetgen.rules.character import Character, Entry, Session
from sheetgen.rules.game import Game
from sheetgen.rules.now import SomeOf
from sheetgen.rules.sections.lists.reading import read_entries

KEYS = ("title", "date", "earned", "spent", "swap", "raise", "buy", "gain", "lose", "now")
#: These may also stand in a character, for what has happened since its last session.
LATEST_KEYS = ("now", "earned", "spent")

#: The least and the most, for each key of a character or a session that holds a number.
_NUMBERS: dict[str, tuple[int, int | None]] = {
    **dict.fromkeys(("earned", "spent", "unspent"), (0, None)),
    **dict.fromkeys(("joined", "retired"), (1, None)),
    "count": (1, limits.GROUP_SIZE),
}


def plain_value(game: Game, key: str, value: Node, place: Place) -> str | int:
    """The text, switch or number under a folded key. `place` is for a game with no currency."""
    if key in ("notes", "secret", "briefing", "recap"):
        return as_free_text(value)
    if key in ("earned", "spent", "unspent"):
        game.need_currency(place)
    text = as_text(value, key)
    if key in ("npc", "veteran"):
        return switch(text, key)
    return whole_number(text, key, *_NUMBERS[key]) if key in _NUMBERS else text


def read_sessions(game: Game, node: Node, problems: Problems) -> list[Session]:
    """Reads the entries under `sessions`."""
    at_most(limits.SESSIONS, node, "sessions")
    sessions = []
    # A bare dash or {} is a session too: it was played, and earned the usual award.
    for item in node if isinstance(node, Items) else as_items(node, "sessions"):
        session = Session(item.place)
        sessions.append(session)
        if isinstance(item, Text):
            session.title = item
            continue
        with problems:
            read_session(game, item, session, problems)
    return sessions


def read_session(game: Game, node: Node, session: Session, problems: Problems) -> None:
    """Reads what one character did on one evening into `session`."""
    for key, value in as_pairs(node, "a session", "earned: 2").items():
        with problems:
            _read_key(game, session, key, value, problems)


def number_sessions(character: Character, problems: Problems) -> None:
    """Numbers a character's own sessions from the one in which it joined."""
    for number, session in enumerate(character.sessions, character.joined):
        session.number = number
    if character.retired and character.retired < character.joined:
        cause = f"this character retires in session {character.retired}, before it has joined"
        problems.error(character.place, f"{cause}; change joined or retired")


def read_latest(game: Game, keys: Pairs, problems: Problems) -> Session | None:
    """Reads the `LATEST_KEYS` of a character, or the lines that an HTML sheet hands back."""
    latest = None
    for key, value in keys.items():
        if fold(key) in LATEST_KEYS and not game.sections.find(key):
            latest = latest or Session(key.place)
            with problems:
                _read_key(game, latest, key, value, problems)
    return latest


def _read_key(game: Game, session: Session, key: Text, value: Node, problems: Problems) -> None:
    name = fold(key)
    if name not in KEYS:
        raise input_error(key.place, f"a session has no key {quoted(key)}; {_fix_for(game, key)}")
    if not value:
        return
    at_most(limits.ENTRIES, value, name)
    if name == "earned" and isinstance(value, Pairs) and _paying_tracks(game):
        _read_earned_on_tracks(game, session, value)
    elif name in ("title", "date", "earned", "spent"):
        setattr(session, name, plain_value(game, name, value, key.place))
    elif name == "now":
        session.now = _read_now(game, value, problems)
    elif name == "raise":
        what = "each entry of raise, a trait's name,"
        session.raises = [as_text(item, what) for item in as_items(value, name)]
    elif name == "swap":
        items = as_items(value, name)
        has_several = all(isinstance(item, Items) for item in items)
        session.swaps = [_read_swap(pair) for pair in (items if has_several else [value])]
    else:
        setattr(session, name, _read_changes(game, name, value, problems))


def _fix_for(game: Game, key: Text) -> str:
    section = game.sections.find(key)
    if section and section.now_form():
        return f"what is marked goes under now, like “now: {{{key}: …}}”"
    if game.rules.lists.find(key):
        return f"a list goes under gain, buy or lose, like “gain: {{{key}: [Name]}}”"
    if fold(key) in map(fold, game.rules.currency):
        return "type “earned: 1” or “spent: 1”"
    return advice(key, KEYS)


def _read_swap(pair: Node) -> tuple[Text, Text]:
    if not isinstance(pair, Items) or len(pair) != 2:
        raise input_error(pair.place, "swap takes two traits, like swap: [One, Other]")
    return as_text(pair[0], "swap"), as_text(pair[1], "swap")


def _read_changes(game: Game, verb: str, node: Node, problems: Problems) -> list[Entry]:
    lists, entries = game.rules.lists, []
    example = f"{fold(next(iter(lists), 'list'))}: [Name]"
    for key, value in as_pairs(node, verb, example).items():
        section = lists[game.spelling(key, lists, f"{verb} takes a list, not")]
        entries += read_entries(game, section, value, problems, bought=verb == "buy")
    return entries


def _paying_tracks(game: Game) -> list[Text]:
    return list(game.rules.advancement.tracks) if game.rules.advancement else []


def _read_earned_on_tracks(game: Game, session: Session, amounts: Pairs) -> None:
    known = Names(dict.fromkeys([*_paying_tracks(game), *game.rules.currency]))
    for typed, value in amounts.items():
        name = game.spelling(typed, known, "nothing is earned on")
        amount = whole_number(as_text(value, name), name, least=0)
        if name in game.rules.currency:
            session.earned = amount
        else:
            session.earned_on[name] = amount


def _read_now(game: Game, node: Node, problems: Problems) -> dict[Text, Node]:
    """The value for each section, which that section reads when the log is replayed."""
    names = [name for name, section in game.sections.items() if section.now_form()]
    values: dict[Text, Node] = {}
    for key, value in as_pairs(node, "now", f"{next(iter(names), 'Track')}: 3").items():
        with problems:
            trait = game.traits.find(key)
            if trait and trait[0].name in names:
                earlier = as_pairs(values.get(trait[0].name, Text()), key, f"{key}: 3")
                values[trait[0].name] = SomeOf({**earlier, key: value})
                continue
            name = game.sections.spelling(key)
            if name is None or name not in names:
                raise input_error(key.place, _not_marked(game, key, names))
            at_most(limits.BOXES, value, name)
            # [] and {} wipe a track, but a key with nothing after it says nothing.
            if value != "":
                values[name] = value
    return values


def _not_marked(game: Game, key: Text, names: list[Text]) -> str:
    if fold(key) in map(fold, game.rules.currency):
        return f"{key} follows from the log; beside now, type “spent: 1” or “earned: 1”"
    return f"now takes what is marked in play, not {quoted(key)}; {game.advice(key, names)}"
