"""Reads a character's log of play."""

from sheetgen.load.columns import unknown_name
from sheetgen.load.entries import read_entries
from sheetgen.model import limits
from sheetgen.model.nodes import Items, Node, Pairs, as_items, as_pairs, as_text, at_most
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.text import Text, advice, fold, quoted, whole_number
from sheetgen.rules.character import Entry, Session
from sheetgen.rules.game import Game

KEYS = ("title", "date", "earned", "spent", "swap", "raise", "buy", "gain", "lose")


def read_sessions(game: Game, node: Node, problems: Problems) -> list[Session]:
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
            for key, value in as_pairs(item, "a session", "earned: 2").items():
                with problems:
                    _read_key(game, session, key, value, problems)
    return sessions


def _read_key(game: Game, session: Session, key: Text, value: Node, problems: Problems) -> None:
    name = fold(key)
    if name not in KEYS:
        raise input_error(key.place, f"a session has no key {quoted(key)}; {advice(key, KEYS)}")
    if not value:
        return
    at_most(limits.ENTRIES, value, name)
    if name in ("title", "date"):
        setattr(session, name, as_text(value, name))
    elif name in ("earned", "spent"):
        if not game.rules.advancement:
            raise input_error(
                key.place,
                f"{game.name} has nothing to earn or spend; its ruleset needs advancement",
            )
        setattr(session, name, whole_number(as_text(value, name), name, least=0))
    elif name == "raise":
        session.raises = [
            as_text(item, "each entry of raise, a trait's name,") for item in as_items(value, name)
        ]
    elif name == "swap":
        items = as_items(value, name)
        for pair in items if all(isinstance(item, Items) for item in items) else [value]:
            if not isinstance(pair, Items) or len(pair) != 2:
                raise input_error(pair.place, "swap takes two traits, like swap: [One, Other]")
            session.swaps.append((as_text(pair[0], name), as_text(pair[1], name)))
    else:
        setattr(session, name, _read_changes(game, name, value, problems))


def _read_changes(game: Game, verb: str, node: Node, problems: Problems) -> list[Entry]:
    lists = game.rules.lists
    example = f"{fold(next(iter(lists), 'list'))}: [Name]"
    changes: Pairs = as_pairs(node, verb, example)
    entries = []
    for key, value in changes.items():
        section = lists.find(key)
        if section is None:
            raise input_error(
                key.place,
                f"{verb} takes a list, not {quoted(key)}; {unknown_name(game, key, lists)}",
            )
        entries += read_entries(game, section, value, problems, bought=verb == "buy")
    return entries
