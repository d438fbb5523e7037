"""Writes a party of pregenerated characters, one file each."""

import secrets
from itertools import chain, count, islice
from pathlib import Path
from typing import NamedTuple

from sheetgen.authoring.placing import Location, create, file_stem, game_seen_from, make_folder
from sheetgen.authoring.pregen.names import unused_names
from sheetgen.authoring.pregen.party import PartyMaker
from sheetgen.authoring.yaml_text import as_yaml
from sheetgen.load.characters import read_characters
from sheetgen.load.files import YAML_SUFFIXES, listing
from sheetgen.load.games import Games
from sheetgen.load.sources import find_sources
from sheetgen.model.problems import Problem, Problems, in_order
from sheetgen.model.text import fold, one_line, section_key
from sheetgen.rules.pregen.draft import CharacterDraft, Placeholder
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
) -> Pregenerated:
    """Writes random legal characters, never over a file. Raises InputError before writing any."""
    games, folder, problems = Games(), Path(output), Problems()
    rules, reference = game_seen_from(folder, games.named(game), games)
    seed = str(secrets.randbelow(1_000_000) if seed is None else seed)
    party = PartyMaker(rules, seed, problems)
    problems.raise_errors()
    drafts = [party.add() for _ in range(number)]
    present = _characters_near(folder, games)
    # Only a name that is taken is drawn again, so that the other seats stay as they were.
    drawn: set[str] = set()
    names = list(islice(unused_names(rules.rules.pregen, f"names {seed}", drawn), number))
    other_names = unused_names(rules.rules.pregen, f"other names {seed}", drawn)
    make_folder(folder)
    files, written = [], []
    for first_name, draft in zip(names, drafts, strict=True):
        for name in chain([first_name], other_names):
            text = _file_text(reference, name, draft, party.fillers)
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
    game: str, character: str, draft: CharacterDraft, fillers: dict[str, Filler[Section]]
) -> str:
    lines = [as_yaml({"game": game, "name": character})]
    for name, choices in draft.choices.items():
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
