"""Names the characters of a party, and makes the text of each one's file."""

import re
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

from sheetgen.authoring.placing import first_lines
from sheetgen.authoring.pregen.names import Namer
from sheetgen.authoring.pregen.party import PartyMaker
from sheetgen.authoring.pregen.stories import Story, seat_tied_to
from sheetgen.authoring.yaml_text import as_yaml
from sheetgen.model.text import fold, one_line, section_key
from sheetgen.rules.character import Character
from sheetgen.rules.pregen.draft import CharacterDraft, Choice

_TIE = re.compile(rb"^extras:.*\n(?:  .*\n)*", re.MULTILINE)


class Seat(NamedTuple):
    name: str
    text: str
    #: The file that has this character already, if there is one.
    same: Path | None


class PartyTexts:
    def __init__(
        self,
        party: PartyMaker,
        reference: str,
        fixed: dict[str, list[Choice]],
        present: dict[str, list[Path]],
    ) -> None:
        """`fixed` is what all have, and `present` the files nearby, by folded name."""
        self.party, self.reference, self.fixed, self.present = party, reference, fixed, present
        self._tie_label = party.game.word("pregen tie")
        self._headings = {name: self._heading(name) for name in party.game.sections}
        #: Many characters share a choice, which its `alone` identifies.
        self._lines: dict[Character, str] = {}

    def seated(
        self, drafts: list[CharacterDraft], stories: list[Story], tables: list[range], seed: str
    ) -> list[Seat]:
        """Only a name that is taken is drawn again, so that the other seats stay as they were."""
        drawn: set[str] = set()
        namer = Namer(self.party.tables, f"names {seed}", drawn)
        other_namer = Namer(self.party.tables, f"other names {seed}", drawn)
        names = [namer.next_name(draft.role) for draft in drafts]
        builds = [self._build(draft) for draft in drafts]
        same: list[Path | None] = []
        for seat, draft in enumerate(drafts):
            for name in chain([names[seat]], map(other_namer.next_name, repeat(draft.role))):
                namesakes = self.present.get(fold(name), [])
                file = self._file_with(namesakes, name, builds[seat], stories[seat])
                if file or not namesakes:
                    break
            names[seat] = name
            same.append(file)
        seats = []
        for table in tables:
            for seat in table:
                other = seat_tied_to(seat, table)
                tied_to = "" if other is None else names[other]
                text = self._text(names[seat], builds[seat], stories[seat], tied_to)
                seats.append(Seat(names[seat], text, same[seat]))
        return seats

    def _file_with(self, files: list[Path], name: str, build: str, story: Story) -> Path | None:
        """The one that says just this, whoever its tie is to."""
        text = files and self._text(name, build, story, "").encode()
        untied = ((path, _TIE.sub(b"", path.read_bytes())) for path in files)
        return next((path for path, said in untied if text and said.split() == text.split()), None)

    def _text(self, name: str, build: str, story: Story, tied_to: str) -> str:
        head = as_yaml(first_lines(self.party.game, self.reference, name))
        lines = story.lines(tied_to, self._tie_label)
        # A ruleset's section of the same name wins over a key.
        told = [line for key, line in lines.items() if not self.party.game.sections.find(key)]
        return "\n".join([head, build, *told, ""] if told else [head, build])

    def _build(self, draft: CharacterDraft) -> str:
        lines = []
        for name, heading in self._headings.items():
            choices = self.fixed.get(name, []) + draft.choices[name]
            if choices and isinstance(choices[0].data, str):
                lines.append(as_yaml({section_key(name): choices[0].data}))
            elif choices:
                lines += ["", heading, *map(self._lines_of, choices)]
        return "\n".join([*lines, ""])

    def _heading(self, section: str) -> str:
        remark = one_line(self.party.fillers[section].remark)
        return as_yaml({section_key(section): None}) + (remark and f"  # {remark}")

    def _lines_of(self, choice: Choice) -> str:
        if choice.alone not in self._lines:
            self._lines[choice.alone] = as_yaml(choice.data, "  ")
        return self._lines[choice.alone]
