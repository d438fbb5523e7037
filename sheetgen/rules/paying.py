"""Tracks that are earned on in the log of play, and cleared to pay for what they name."""

from sheetgen.model.problems import Problems
from sheetgen.model.text import Names, Text, quoted
from sheetgen.rules.game import Game
from sheetgen.rules.now import GivenNow
from sheetgen.rules.ruleset import PayingTrack
from sheetgen.rules.sections import BoxTrack
from sheetgen.rules.sections.boxes import BoxCount
from sheetgen.rules.state import CharacterState


def resolve_paying_tracks(game: Game, tracks: Names[PayingTrack], problems: Problems) -> None:
    """Reports a track that cannot pay, and what cannot be paid for."""
    groups = [option.group for _, option in game.traits.values() if option.group]
    payable = Names(dict.fromkeys([*game.rules.traits, *game.rules.lists, *groups]))
    for name, paying in tracks.items():
        track = game.sections.find(name)
        if isinstance(track, BoxTrack) and track.fills and not track.numbered:
            paying.name = track.name
        elif track:
            problems.error(name.place, f"{name} cannot pay; give it plain boxes and “fills: yes”")
        else:
            fix = game.advice(name, game.rules.tracks)
            problems.error(name.place, f"there is no track {quoted(name)}; {fix}")
        for target in paying.pays_for:
            if not payable.spelling(target):
                cause = f"{quoted(target)} is no list, and no section or group of traits"
                problems.error(target.place, f"{cause}; {game.advice(target, payable)}")


def payer_of(game: Game, section: str, group: str = "") -> PayingTrack | None:
    """The track that pays for a step in this group, or else in its section."""
    tracks = game.rules.advancement.tracks.values() if game.rules.advancement else ()
    payers = Names({name: track for track in tracks for name in track.pays_for})
    return payers.find(group) or payers.find(section)


def can_pay(state: CharacterState, cost: int, track: PayingTrack | None) -> bool:
    """Whether there is enough for this cost. A track pays only once it is full."""
    if track is None:
        return cost <= state.unspent
    return max(cost, state.number(track.name)) <= means_for(state, track)


def means_for(state: CharacterState, track: PayingTrack) -> int:
    """How much there is to spend on what this track pays for."""
    return marks_on(state, track.name) + (0 if track.apart else max(0, state.unspent))


def marks_on(state: CharacterState, name: Text) -> int:
    """The marks on a track, with any that have run over its last box."""
    given = state.now.get(name)
    return given.value.number if given else 0


def add_marks(state: CharacterState, track: PayingTrack, count: int, session: int) -> None:
    """Marks a track, or with a negative count clears it."""
    size = int(state.number(track.name))
    marks = marks_on(state, track.name) + count
    kept = min(marks, size) if track.apart else marks
    state.now[track.name] = GivenNow(BoxCount(kept, size), f"{session}|{kept}")


def earn_on_tracks(state: CharacterState, amounts: dict[Text, int], session: int) -> None:
    """Marks what an `earned` gives to each track."""
    for name, amount in amounts.items():
        assert state.game.rules.advancement
        add_marks(state, state.game.rules.advancement.tracks[name], amount, session)
