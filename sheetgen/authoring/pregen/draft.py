"""A character in the making: as the rules see it, and as its file will read."""

from collections.abc import Iterator
from typing import NamedTuple

from sheetgen.authoring.pregen.candidates import Candidate, level_text
from sheetgen.authoring.pregen.entries import Pick
from sheetgen.authoring.pregen.traits import Spread
from sheetgen.authoring.pregen.yaml_text import pair, scalar, section_key
from sheetgen.model.text import Text, fold
from sheetgen.rules.character import Character, Trait
from sheetgen.rules.game import Game

#: YAML takes no longer key, and a shorter one is easier to read.
_LONGEST_KEY = 120


class Draft(NamedTuple):
    game: Game
    fields: dict[str, str]
    spreads: dict[str, Spread]
    lists: dict[str, list[Pick]]

    def character(self) -> Character:
        character = Character(
            self.game, typed={name: Text(text) for name, text in self.fields.items()}
        )
        character.traits = [
            trait for spread in self.spreads.values() for _, trait in spread.taken()
        ]
        character.entries = [pick.entry for picks in self.lists.values() for pick in picks]
        return character

    def lines(self) -> Iterator[str]:
        """The file's lines after the name, with the best traits first."""
        rules = self.game.rules
        yield from (
            pair(section_key(name), self.fields[name])
            for name in rules.fields
            if name in self.fields
        )
        for name, section in rules.traits.items():
            if taken := sorted(
                self.spreads[name].taken(), key=lambda row: (-row[1].level, row[1].label)
            ):
                default = " ".join(level_text(section, section.default_of(None)).split())
                alike = all(
                    section.default_of(option) == section.default_of(None)
                    for option in section.options.values()
                )
                rest = f"  # the rest are {default if alike else 'at their defaults'}"
                untouched = any(
                    all(trait.option is not option for _, trait in taken)
                    for option in section.options.values()
                )
                yield f"\n{scalar(section_key(name))}:{rest if untouched else ''}"
                yield from (trait_line(row, trait) for row, trait in taken)
        for title, picks in self.lists.items():
            if picks:
                yield f"\n{scalar(section_key(title))}:"
                yield from map(entry_lines, picks)


def trait_line(row: Candidate, trait: Trait) -> str:
    level = level_text(trait.section, trait.level)
    if row.custom:
        return f"  {scalar(trait.label)}:\n{pair('level', level, '    ')}\n    custom: yes"
    return pair(trait.label, level, "  ")


def entry_lines(pick: Pick) -> str:
    label, details = pick.entry.label, pick.details
    if not details:
        return f"  - {scalar(label)}"
    if fold(label) == "name" or len(label) > _LONGEST_KEY:
        head, indent = f"  - name: {scalar(label)}", "    "
    elif list(details) == ["text"]:
        return f"  - {pair(label, details['text'], '    ').lstrip()}"
    else:
        head, indent = f"  - {scalar(label)}:", "      "
    rest = (
        f"{indent}custom: yes" if key == "custom" else pair(key, text, indent)
        for key, text in details.items()
    )
    return "\n".join([head, *rest])
