"""Writes a party of pregenerated characters, one file each."""

from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple

from sheetgen.authoring.placing import (
    Location,
    create,
    file_stem,
    game_seen_from,
    is_bundled,
    kind_named,
    make_folder,
)
from sheetgen.authoring.pregen.around import fixed_choices, naming_wishes
from sheetgen.authoring.pregen.party import PartyMaker
from sheetgen.authoring.pregen.stories import Storyteller
from sheetgen.authoring.pregen.texts import PartyTexts
from sheetgen.load.characters import read_characters
from sheetgen.load.files import YAML_SUFFIXES, child, listing
from sheetgen.load.games import Games
from sheetgen.load.sources import find_sources
from sheetgen.model.problems import Problem, Problems, in_order
from sheetgen.model.text import fold, slug
from sheetgen.rules.character import Character
from sheetgen.rules.pregen.draft import CharacterDraft, Placeholder, character_with
from sheetgen.rules.pregen.settings import setting_names

#: How much of the seed goes into a file's name.
_LONGEST_SEED = 30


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
    #: The GM's page, if the tables have starting points.
    starting_points: Path | None
    #: The names of all the settings that the game has tables for.
    settings: list[str]


@naming_wishes()
def pregenerate(
    game: Location,
    number: int = 4,
    *,
    seed: int | str | None = None,
    output: Location = "characters",
    kind: str = "",
    setting: str = "",
    chosen: Iterable[str] = (),
    seats: int | None = None,
) -> Pregenerated:
    """Writes random legal characters, never over a file. Raises InputError before writing any.

    Each of `chosen` is a text like `level=5`, which holds for all of them. They are one party, or
    one for every so many `seats`.
    """
    games, folder, problems = Games(), Path(output), Problems()
    rules, reference = game_seen_from(folder, games.named(game), games)
    rules = kind_named(rules, kind)
    seed = str(SystemRandom().randrange(1_000_000) if seed is None else seed)
    fixed = fixed_choices(rules, chosen)
    base = character_with(Character(rules), chain(*fixed.values())) if fixed else None
    party = PartyMaker(rules, seed, problems, setting=setting, base=base)
    problems.raise_errors()
    seats = seats or max(1, number)
    tables = [range(first, min(first + seats, number)) for first in range(0, number, seats)]
    drafts = [draft for table in tables for draft in party.add_table(len(table))]
    teller = Storyteller(party.tables, f"stories {seed}")
    texts = PartyTexts(party, reference, fixed, _characters_near(folder, games))
    seated = texts.seated(drafts, [teller.story(draft) for draft in drafts], tables, seed)
    make_folder(folder)
    files, written = [], []
    for name, text, same in seated:
        files.append(same or _save(folder, file_stem(name), ".yaml", text))
        written += [] if same else files[-1:]
    page = None
    names = [[seated[seat].name for seat in table] for table in tables]
    teller = Storyteller(party.tables, f"starting points {seed}")
    if number > 1 and (text := teller.starting_points(names, drafts[0])):
        page = _save_starting_points(folder, games, seed, text)
    has_builds = rules.rules.traits or rules.rules.lists
    return Pregenerated(
        game=rules.name,
        seed=seed,
        files=files,
        written=written,
        problems=in_order(problems),
        repeats=party.repeats if has_builds else 0,
        unwritten=_with_placeholders(drafts) if _any_placeholder(party.chance.uses) else [],
        starting_points=page,
        settings=setting_names(rules),
    )


def _save_starting_points(folder: Path, games: Games, seed: str, text: str) -> Path:
    """In a game of the user's it goes among the handouts, so that `build` prints it."""
    if (home := games.enclosing(folder)) and not is_bundled(home):
        folder = child(home, "handouts") or home / "handouts"
        make_folder(folder)
    stem = f"starting-points-{slug(seed)[:_LONGEST_SEED]}".rstrip("-")
    earlier = (path for path in listing(folder) if path.name.startswith(stem) and path.is_file())
    same = next((path for path in earlier if path.read_bytes() == text.encode()), None)
    return same or _save(folder, stem, ".gm.md", text)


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


def _save(folder: Path, stem: str, ending: str, text: str) -> Path:
    """Writes the text under the first file name that is free."""
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    paths = (folder / f"{each}{ending}" for each in stems)
    return next(path for path in paths if create(path, text))


def _with_placeholders(drafts: list[CharacterDraft]) -> list[str]:
    sections: dict[str, None] = {}
    for draft in drafts:
        for name, choices in draft.choices.items():
            if _any_placeholder(text for choice in choices for text in choice.texts):
                sections[name] = None
    return list(sections)


def _any_placeholder(texts: Iterable[str]) -> bool:
    return any(isinstance(text, Placeholder) for text in texts)
