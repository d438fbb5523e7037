"""Writes a party of pregenerated characters, one file each."""

import secrets
from collections.abc import Iterable, Mapping
from itertools import chain, count, repeat
from pathlib import Path
from typing import NamedTuple

from sheetgen.authoring.placing import (
    Location,
    create,
    file_stem,
    first_lines,
    game_seen_from,
    kind_named,
    make_folder,
)
from sheetgen.authoring.pregen.around import fixed_choices
from sheetgen.authoring.pregen.names import Namer
from sheetgen.authoring.pregen.party import PartyMaker
from sheetgen.authoring.yaml_text import as_yaml
from sheetgen.load.characters import read_characters
from sheetgen.load.files import YAML_SUFFIXES, listing
from sheetgen.load.games import Games
from sheetgen.load.sources import find_sources
from sheetgen.model.nodes import Data
from sheetgen.model.problems import Problem, Problems, in_order
from sheetgen.model.text import Text, fold, one_line, section_key
from sheetgen.rules.character import Character
from sheetgen.rules.pregen.draft import CharacterDraft, Choice, Placeholder, character_with
from sheetgen.rules.pregen.filler import Filler
from sheetgen.rules.sections import Section


class Pregenerated(NamedTuple):
    #: The name of the game whose rules were used: a campaign's, if the folder is inside one.
    game: str
    seed: str
    #: One for each character; `written` leaves out those that were there already, to the letter.
    files: list[Path]
    written: list[Path]
    #: Warnings about the tables.
    problems: list[Problem]
    #: How many characters have the build of an earlier one.
    repeats: int
    #: The sections that hold placeholders for want of a table.
    unwritten: list[str]


def pregenerate(
    game: Location,
    number: int = 4,
    *,
    seed: int | str | None = None,
    output: Location = "characters",
    kind: str = "",
    setting: str = "",
    chosen: Iterable[str] = (),
) -> Pregenerated:
    """Writes random legal characters, never over a file. Raises InputError before writing any.

    Each of `chosen` is a text like `level=5`, which holds for all of them.
    """
    games, folder, problems = Games(), Path(output), Problems()
    rules, reference = game_seen_from(folder, games.named(game), games)
    rules = kind_named(rules, kind)
    seed = str(secrets.randbelow(1_000_000) if seed is None else seed)
    fixed = fixed_choices(rules, chosen)
    base = character_with(Character(rules), chain(*fixed.values())) if fixed else None
    party = PartyMaker(rules, seed, problems, setting=setting, base=base)
    problems.raise_errors()
    drafts = [party.add() for _ in range(number)]
    present = _characters_near(folder, games)
    # Only a name that is taken is drawn again, so that the other seats stay as they were.
    drawn: set[str] = set()
    namer = Namer(party.tables, f"names {seed}", drawn)
    other_namer = Namer(party.tables, f"other names {seed}", drawn)
    names = [namer.next_name(draft.role) for draft in drafts]
    make_folder(folder)
    files, written = [], []
    for first_name, draft in zip(names, drafts, strict=True):
        choices = {name: fixed.get(name, []) + draft.choices[name] for name in rules.sections}
        for name in chain([first_name], map(other_namer.next_name, repeat(draft.role))):
            text = _file_text(first_lines(rules, reference, name), choices, party.fillers)
            namesakes = present.get(fold(name), [])
            same = [path for path in namesakes if path.read_bytes() == text.encode()]
            if same or not namesakes:
                break
        if not same:
            written.append(_save(folder, file_stem(name), text))
        files.append(same[0] if same else written[-1])
    has_builds = rules.rules.traits or rules.rules.lists
    repeats = party.repeats if has_builds else 0
    return Pregenerated(
        rules.name, seed, files, written, in_order(problems), repeats, _with_placeholders(drafts)
    )


def _characters_near(folder: Path, games: Games) -> dict[str, list[Path]]:
    """By folded name, the files of those in the folder or in the game folder that holds it."""
    paths = [path for path in listing(folder) if path.suffix.lower() in YAML_SUFFIXES]
    if home := games.enclosing(folder):
        paths.append(home)
    files: dict[str, list[Path]] = {}
    for path in find_sources(paths, games, Problems()).characters:
        for reading in read_characters(path, games):
            files.setdefault(fold(reading.name), []).append(path)
    return files


def _save(folder: Path, stem: str, text: str) -> Path:
    """Writes the text under the first file name that is free."""
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    paths = (folder / f"{each}.yaml" for each in stems)
    return next(path for path in paths if create(path, text))


def _file_text(
    head: Data, sections: Mapping[Text, list[Choice]], fillers: dict[str, Filler[Section]]
) -> str:
    lines = [as_yaml(head)]
    for name, choices in sections.items():
        if choices and isinstance(choices[0].data, str):
            lines.append(as_yaml({section_key(name): choices[0].data}))
        elif choices:
            remark = fillers[name].remark and f"  # {one_line(fillers[name].remark)}"
            lines += ["", as_yaml({section_key(name): None}) + remark]
            lines += [as_yaml(choice.data, "  ") for choice in choices]
    return "\n".join([*lines, ""])


def _with_placeholders(drafts: list[CharacterDraft]) -> list[str]:
    sections: dict[str, None] = {}
    for draft in drafts:
        for name, choices in draft.choices.items():
            if any(isinstance(text, Placeholder) for choice in choices for text in choice.texts):
                sections[name] = None
    return list(sections)
