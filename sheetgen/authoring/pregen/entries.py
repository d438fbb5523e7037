"""List entries as pregen deals them: read and tried by the same code as a player's."""

from typing import NamedTuple

from sheetgen.model.nodes import Items, Pairs
from sheetgen.model.problems import InputError, Problems
from sheetgen.model.text import Text
from sheetgen.rules.character import Character, Entry
from sheetgen.rules.game import Game
from sheetgen.rules.sections import EntryList
from sheetgen.rules.sections.lists.cells import entry_line
from sheetgen.rules.sections.lists.keys import Column
from sheetgen.rules.sections.lists.reading import read_entries
from sheetgen.rules.state import CharacterState


class Pick(NamedTuple):
    entry: Entry
    #: What the file says after the entry's name.
    details: dict[str, str]

    @property
    def is_free(self) -> bool:
        return bool(self.entry.option and self.entry.option.free)

    @property
    def lacks_subject(self) -> bool:
        return bool(
            self.entry.option and self.entry.option.specify == "required" and not self.entry.subject
        )


def read_pick(game: Game, section: EntryList, label: str, details: dict[str, str]) -> Pick:
    """A name that the reader would take for a slip is marked as meant."""
    for typed in (details, {**details, "custom": "yes"}):
        problems = Problems()
        node = Pairs({Text(key): Text(value) for key, value in {"name": label, **typed}.items()})
        entries = read_entries(game, section, Items([node]), problems)
        if not problems:
            return Pick(entries[0], typed)
    raise InputError(*problems)


def objection(game: Game, pick: Pick) -> str:
    """Why no new character could have this entry, if there is a reason."""
    build, entry = CharacterState(Character(game)), pick.entry
    if not pick.lacks_subject:
        entry.section.check_entry(build, entry, [])
    try:
        entry_line(build, entry)
    except InputError:
        # A formula that fails at the default levels may work at a character's own.
        return ""
    return build.problems[0].message.partition(";")[0] if build.problems else ""


def placeholder_pick(game: Game, section: EntryList, number: int) -> Pick:
    label = game.word("pregen placeholder", name=section.name, number=number)
    if section.most_words and len(label.split()) > section.most_words:
        label = str(number)
    needed = [
        column for column in section.columns.values() if column.needed and column.fallback is None
    ]
    return read_pick(
        game, section, label, {column.name: _plain_cell(game, column) for column in needed}
    )


def _plain_cell(game: Game, column: Column) -> str:
    if column.type == "text":
        return game.word("pregen undecided")
    if column.type == "trait":
        return next(iter(game.traits), "")
    return (
        column.ladder.rungs[len(column.ladder) // 2].name
        if column.type == "level" and column.ladder
        else "1"
    )
