"""The fenced block that asks for a table: its first line, and the settings under it."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from sheetgen.markdown.braces import listed
from sheetgen.markdown.scope import Scope
from sheetgen.model import limits
from sheetgen.model.scale import Scale
from sheetgen.model.text import fold, format_number, quoted
from sheetgen.rules.game import Game
from sheetgen.rules.sections import Traits

T = TypeVar("T")


class BlockSetting(NamedTuple):
    #: Empty if the block does not give it.
    typed: str
    #: At the setting's own line.
    scope: Scope


class LevelRange(NamedTuple):
    levels: list[int]
    #: The scale whose names they go by: an empty one for plain numbers.
    scale: Scale


class TableRequest:
    """`table Skills: at start` has the subject `Skills` and the part `at start`.

    `room` is about how many letters fit across the page.
    """

    def __init__(self, scope: Scope, first_line: str, body: str, room: int) -> None:
        self.room, self.word = room, scope.game.word
        self.subject, _, self.part = (text.strip() for text in first_line.partition(":"))
        self._settings: dict[str, BlockSetting] = {}
        self._asked: list[str] = []
        for number, line in enumerate(body.split("\n"), scope.place.line + 1):
            if line.strip():
                self._read(line, scope.at(scope.place._replace(line=number, column=1)))
        self.game, self.scope = scope.game, scope
        self.enter(self._kind_of_sheet())

    def _kind_of_sheet(self) -> Game:
        if self.scope.game.kinds and (kind := self.get("kind")).typed:
            return kind.scope.of_kind(kind.typed).game
        return self.scope.about(self.subjects()[0]).game

    def enter(self, game: Game) -> None:
        """From here on, names are those of this kind of sheet."""
        self.game, self.scope = game, replace(self.scope, game=game)
        for key, (typed, scope) in self._settings.items():
            self._settings[key] = BlockSetting(typed, replace(scope, game=game))

    def _read(self, line: str, scope: Scope) -> None:
        key, colon, value = line.partition(":")
        if not colon:
            message = f"a line here is a setting, like “title: Weapons”, not {quoted(line)}"
            raise scope.input_error(message)
        if fold(key) in self._settings:
            raise scope.input_error(f"{key.strip()} is given twice; keep one")
        self._settings[fold(key)] = BlockSetting(value.strip(), scope)

    def subjects(self) -> list[str]:
        """The names in a subject like `Ladder, Difficulty`, as they are called now.

        Inherited text does without those that are gone.
        """
        names = [self.scope.name(name) for name in listed(self.subject)] or [""]
        remaining = [name for name in names if self.game.terms.spelling(name)]
        return remaining if remaining and self.scope.inherited else names

    def section(self, kind: type[T]) -> T:
        """The section that the subject names, for the table that is listed under its kind."""
        section = self.game.sections.find(self.scope.name(self.subject))
        assert isinstance(section, kind)
        return section

    def traits(self, typed: str) -> Traits:
        """The section of traits with this name."""
        sections = self.game.rules.traits
        if section := sections.find(self.scope.name(typed)) or sections.find(typed):
            return section
        raise self.scope.unknown("section of traits", typed, sections)

    def get(self, key: str) -> BlockSetting:
        """One setting, which from now on counts as known."""
        self._asked.append(key)
        return self._settings.get(key, BlockSetting("", self.scope))

    def refuse_unknown_settings(self) -> None:
        """Raises InputError for a setting that the table never asked for."""
        for key, (_, scope) in self._settings.items():
            if key not in self._asked:
                raise scope.unknown("setting of this block called", key, dict.fromkeys(self._asked))

    def number(self, key: str, default: int = 0) -> int:
        """A setting that is a number or a formula."""
        typed, scope = self.get(key)
        return scope.number(typed) if typed else default

    def chosen(self, key: str, known: Iterable[T], default: Iterable[T] | None = None) -> list[T]:
        """Some of `known`, in the typed order. Inherited text does without those that are gone."""
        typed, scope = self.get(key)
        if not typed:
            return list(known if default is None else default)
        spellings = {fold(str(name)): name for name in known}
        names = [] if fold(typed) == "none" else [scope.name(name) for name in listed(typed)]
        for name in names:
            if fold(name) not in spellings and not scope.inherited:
                raise scope.unknown("such thing here as", name, map(str, spellings.values()))
        return [spellings[fold(name)] for name in names if fold(name) in spellings]

    def readable(self, columns: list[str], secret: Collection[str]) -> list[str]:
        """The columns that this text may print. Raises InputError if it names one of the GM's."""
        typed, scope = self.get("columns")
        withheld = [] if scope.gm else [name for name in columns if name in secret]
        if typed and withheld:
            cause = f"the column {withheld[0]} is for the GM, and players read this text"
            raise scope.input_error(f"{cause}; move this into a GM's chapter or box")
        return [name for name in columns if name not in withheld]

    def levels(self, key: str, default: Sequence[int]) -> LevelRange:
        """A setting like `Poor to Great` or `Great to Poor`, or a list of levels."""
        typed, scope = self.get(key)
        if not typed:
            return LevelRange(list(default), self.game.ladder)
        if "," in typed:
            levels: Sequence[int] = [scope.number(one) for one in listed(typed)]
        else:
            ends = [scope.number(end) for end in re.split(r"\s+to\s+", typed, maxsplit=1)]
            step = -1 if ends[0] > ends[-1] else 1
            steps = self.game.rules.dice.way.scale if re.match("d[0-9]", typed) else Scale()
            levels = steps.between(min(ends), max(ends))[::step]
        if not 0 < len(levels) <= limits.LEVELS:
            raise scope.input_error(f"{key} takes from 1 to {limits.LEVELS} levels, like “0 to 4”")
        is_named = any(letter.isalpha() for letter in re.sub(r"\bto\b|\bd(?=[0-9])", "", typed))
        return LevelRange(list(levels), scope.scale_of(typed) if is_named else Scale())

    def labels(self, *default: str) -> list[str]:
        """As many headings as there are defaults, the block's own first."""
        typed, scope = self.get("labels")
        own = [scope.renamed(label.replace("[[", "").replace("]]", "")) for label in listed(typed)]
        return [*own, *default[len(own) :]][: len(default)]

    def level_heads(self, levels: Iterable[int], scale: Scale) -> list[str]:
        """Levels as headings: `Good +2`, or the number alone with an empty scale."""
        way = self.game.rules.dice.way
        if scale and scale is not way.scale:
            return [f"{scale.name(level)}\u00a0{way.rating(level)}" for level in levels]
        is_rated = self.game.ladder or way.rolls_levels or way.LEVEL_IS_DICE
        numeral = way.rating if is_rated else format_number
        return [numeral(level) for level in levels]
