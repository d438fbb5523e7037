"""Writes a party of pregenerated characters, one file each."""

import secrets
from itertools import count
from pathlib import Path
from typing import NamedTuple

from sheetgen.authoring.placing import Location, create, file_stem, game_seen_from, make_folder
from sheetgen.authoring.pregen.names import unused_names
from sheetgen.authoring.pregen.party import PartyMaker
from sheetgen.authoring.yaml_text import as_yaml
from sheetgen.load.games import Games
from sheetgen.model.problems import Problem, Problems, in_order
from sheetgen.model.text import one_line, section_key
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
    names = unused_names(rules.rules.pregen, f"names {seed}", set())
    make_folder(folder)
    files, written = [], []
    for name, draft in zip(names, drafts, strict=False):
        text = f"{as_yaml({'game': reference, 'name': name})}\n{_sections(draft, party.fillers)}"
        for copy in count(1):
            path = folder / f"{file_stem(name)}{f'-{copy}' if copy > 1 else ''}.yaml"
            if create(path, text):
                written.append(path)
            if _holds(path, text):
                break
        files.append(path)
    has_builds = rules.rules.traits or rules.rules.lists
    repeats = party.repeats if has_builds else 0
    return Pregenerated(
        rules.name, seed, files, written, in_order(problems), repeats, _with_placeholders(drafts)
    )


def _sections(draft: CharacterDraft, fillers: dict[str, Filler[Section]]) -> str:
    """What follows the name in the character's file."""
    lines = []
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


def _holds(path: Path, text: str) -> bool:
    data = text.encode()
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
