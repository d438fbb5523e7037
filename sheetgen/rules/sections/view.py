"""What a section shows of a character.

The sheet prints a view in full, through the view's own template. Cards, NPC blocks, the party page
and `show` print its items, in the manner of the section's form. They know no kind of section.
"""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Literal, NamedTuple

from sheetgen.model.keys import keyed
from sheetgen.rules.computed import ComputedCharacter, Marked
from sheetgen.rules.dice.handfuls import DiceRoll
from sheetgen.rules.game import Game

if TYPE_CHECKING:
    from sheetgen.rules.sections.base import Section

#: One named value; things with a level; things with a text; things that are marked in play.
Form = Literal["fact", "levels", "entries", "marks"]
_LONGEST_HINT = 48


class ViewContext(NamedTuple):
    game: Game
    character: ComputedCharacter
    #: About how many letters fit across its column.
    room: int = 58

    @property
    def blank(self) -> bool:
        """Whether this is the blank sheet."""
        return self.character.is_blank

    def view_of(self, section: "Section") -> "View | None":
        """The view of one section, or of another block of the sheet."""
        if section.name in self.character.lacks:
            return None
        results = self.character.results.get(section.HEADING, {})
        view = section.view(results.get(section.name), self)
        if view and (now := self.character.now.get(section.name)):
            view.now = now
            view.items = [_with_marks(item, now) for item in view.items]
        return view


class Tick(NamedTuple):
    """A box to tick."""

    #: Its name among the boxes of its section, under which a browser saves it.
    key: str
    #: What prints inside it.
    text: str = ""
    #: The state that holds once it is ticked.
    state: str = ""
    #: Whether it is crossed now. `view_of` fills this in.
    ticked: bool = False
    penalty: int = 0


class CounterPoints(NamedTuple):
    """Points that come and go, which have − and + in a browser."""

    points: int
    #: As `Marked.stamp`.
    stamp: str = ""


class Item(NamedTuple):
    name: str
    #: `Good`, `7 m/s`. A star follows what was set by hand.
    value: str = ""
    #: What is rolled with, as it prints beside the value, and as the dice take it.
    rating: str = ""
    roll: int | None = None
    subject: str = ""
    group: str = ""
    #: Short facts, which print in brackets.
    details: Sequence[str] = ()
    #: What the player typed, and what the ruleset says, which may hold `**bold**`.
    text: str = ""
    rule: str = ""
    #: How its numbers come about, for `show`.
    working: str = ""
    #: How much better it is than what anybody has, and whether two characters' can be compared.
    merit: int = 0
    comparable: bool = True
    #: It says nothing about this character, so a short listing leaves it out.
    usual: bool = False
    ticks: Sequence[Tick] = ()
    #: For a line to write on: its name among those of its section, under which a browser saves it.
    blank: str = ""
    #: Dice of its own, which roll in the place of the game's.
    dice: DiceRoll | None = None
    #: What stands on that line now. `view_of` fills this in.
    written: str = ""
    tally: CounterPoints | None = None

    @property
    def label(self) -> str:
        """Its name with its subject."""
        return f"{self.name} ({self.subject})" if self.subject else self.name


class Tile(NamedTuple):
    """One of a row of tiles: a value, a value with blanks beside it, or a clock."""

    #: Where this or the value is empty, there is a blank to write in.
    label: str
    value: str = ""
    #: What prints small under the value. None is a blank there.
    small: str | None = ""
    roll: int | None = None
    #: The names of the blanks beside the value, which is then the most that there can be.
    blanks: Sequence[str] = ()
    #: The segments of a clock.
    ticks: Sequence[Tick] = ()
    #: What its blanks hold now: the first by its label, the others by that and their names.
    now: Mapping[str, str] = MappingProxyType({})
    tally: CounterPoints | None = None
    dice: DiceRoll | None = None


@keyed
class View:
    """A kind's own view adds whatever its template needs, which gets the view as `body`."""

    #: Its template on the sheet is sheet/<template>.html.
    template: str
    items: Sequence[Item] = ()
    #: Its heading on the sheet, if that is more than its name, and the first words of its hint.
    title: str = ""
    hint: str = ""
    #: How many ruled lines follow it. A full page may drop those that are not `promised`.
    ruled: int = 0
    promised: bool = False
    #: What is still to choose.
    unassigned: str = ""
    #: Its cell on the party page. None gives it no row there.
    summary: str | None = None
    #: What the letters in its ticks stand for, and their shape.
    legend: Sequence[tuple[str, str]] = ()
    shape: str = "square"
    #: Whether it has few items, of which none is left out of a short listing.
    whole: bool = False
    #: Whether its items' details are numbers for play, such as a weapon's damage.
    has_figures: bool = False
    #: How its numbers come about, for `show`.
    working: str = ""
    #: What is marked now, if a `now` names it. `view_of` fills this in.
    now: Marked | None = None
    #: Its tiles, if they are more than the names and values of its items.
    as_tiles: Sequence[Tile] = ()
    #: What the sheet prints in its place, each under its own `title`.
    parts: Sequence["View"] = ()


@keyed
class TextView(View):
    """One value, as a section of its own."""

    template: str = "text"
    value: str


def _with_marks(item: Item, now: Marked) -> Item:
    ticks = [tick._replace(ticked=tick.key in now.ticks) for tick in item.ticks]
    return item._replace(ticks=ticks, written=now.texts.get(item.blank, ""))


def formula_hint(game: Game, printed: str) -> str:
    """A formula as a hint. One that is too long to take in at a glance is none."""
    hint = game.formulas.with_numbers(printed)
    return hint if len(hint) <= _LONGEST_HINT else ""


def initials(names: Sequence[str]) -> dict[str, str]:
    """A letter or two for each name, all different, to print inside boxes."""
    chosen: dict[str, str] = {}
    for number, name in enumerate(names, 1):
        first_letters = "".join(word[0] for word in name.split()).upper()[:2]
        choices = (first_letters, name[:2], str(number))
        chosen[name] = next(choice for choice in choices if choice not in chosen.values())
    return chosen
