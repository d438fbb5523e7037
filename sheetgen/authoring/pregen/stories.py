"""What binds a party together: a tie and a secret for each, and starting points for the table."""

from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import NamedTuple

from sheetgen.authoring.yaml_text import as_yaml
from sheetgen.model.text import Text, one_line
from sheetgen.rules.pregen.chance import Chance
from sheetgen.rules.pregen.draft import CharacterDraft
from sheetgen.rules.pregen.tables import PregenTables

#: In a table's text, this stands for another character of the party.
OTHER = "{name}"


class Story(NamedTuple):
    """One character's. Each part is empty if no table has any."""

    #: With OTHER still in it.
    tie: str
    briefing: str
    secret: str

    def lines(self, other: str, label: str) -> dict[str, str]:
        """For a character's file, by their keys. The tie is to `other`, under that `label`."""
        lines = {}
        if self.tie and other:
            tie = self.tie if OTHER in self.tie else f"{OTHER}: {self.tie}"
            lines["extras"] = as_yaml({"extras": {label: tie.replace(OTHER, other)}})
        for key, text in (("briefing", self.briefing), ("secret", self.secret)):
            if text:
                lines[key] = f"{key}: {as_yaml(text)}"
        return lines


def seat_tied_to(seat: int, table: range) -> int | None:
    """The one before, so that more seats change no tie. The first is tied to the second."""
    other = seat + 1 if seat == table.start else seat - 1
    return other if other in table else None


class Storyteller:
    """Draws with a chance of its own, and nothing twice before its table is used up."""

    def __init__(self, tables: PregenTables, seed: str) -> None:
        self.tables, self.chance = tables, Chance(seed)
        #: The turn at which each text was last drawn.
        self._drawn: dict[str, int] = {}
        self._turns = count()

    def story(self, draft: CharacterDraft) -> Story:
        """A tie and a secret from the character's own tables."""
        tables = draft.role.tables
        tie = self._next([table.ties for table in tables])
        known = self._next([table.secrets for table in tables])
        hidden = next((table.secrets[known] for table in tables if known in table.secrets), Text())
        fill = self.tables.rolls.fill
        return Story(fill(tie, draft), fill(known, draft), fill(hidden, draft, gm=True))

    def starting_points(self, parties: Sequence[Sequence[str]], draft: CharacterDraft) -> str:
        """A page of Markdown for the GM, given the names at each table. Empty without tables."""
        word, points = self.tables.game.word, self.tables.pregen.starting_points
        lines = [f"# {word('pregen starting points')}"]
        for number, names in enumerate(parties, 1):
            if len(parties) > 1:
                lines += [f"## {word('pregen table', number=number)}", _plain(", ".join(names))]
            for heading, texts in points.items():
                text = self.tables.rolls.fill(self._next([texts]), draft, gm=True)
                name = _plain(self.chance.pick(names[:2]))
                lines.append(f"**{heading}.** {text.replace(OTHER, name)}")
        return "\n\n".join(lines) + "\n" if points else ""

    def _next(self, tables: Sequence[Iterable[Text]]) -> Text:
        """A new text from the most particular table with one, or else the longest unused."""
        unused = ([text for text in table if text not in self._drawn] for table in tables)
        if new := next(filter(None, unused), None):
            text = self.chance.pick(new)
        else:
            text = min(chain(*tables), key=self._drawn.__getitem__, default=Text())
        self._drawn[text] = next(self._turns)
        return text


def _plain(name: str) -> str:
    """So that Markdown prints a name as it is."""
    return "".join(f"\\{c}" if c in "\\`*_[]<>#{}|~%$&:" else c for c in one_line(name))
