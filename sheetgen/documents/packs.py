"""Plans `build`: for each game, a pack that can be published and a pack for the GM alone."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from sheetgen.documents.index.plan import add_index, index_label
from sheetgen.documents.pack import Pack
from sheetgen.documents.registry import DOCUMENT_KINDS
from sheetgen.load.doubts import note_doubts
from sheetgen.load.games import RULESET_NAMES
from sheetgen.load.sources import find_sources
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import fold
from sheetgen.pipeline.cast import PrintableCharacter, gather
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.pack_folders import PackFolders
from sheetgen.pipeline.plan import Plan
from sheetgen.rules.game import Game


def plan_build(paths: Sequence[str | Path], options: Options) -> Plan:
    """Plans both packs of each game at or under `paths`."""
    return add_games(Plan(options), paths)


def add_games(plan: Plan, paths: Sequence[str | Path]) -> Plan:
    """Does the same in a plan that is begun, and returns that."""
    plan.again = partial(plan_build, paths)
    pack_folders = PackFolders(plan)
    games: dict[Path, tuple[Path, list[Path]]] = {}
    for path in paths:
        for folder, files in _games_at(plan, path).items():
            games.setdefault(folder.resolve(), (folder, files))
    for real, (folder, files) in games.items():
        # A game that cannot be loaded still owns its packs, whose files are then withdrawn.
        root = pack_folders.folder_for(real)
        plan.owned[root] = real
        with plan.problems:
            _add_packs(plan, plan.games.load(folder), root, files)
            continue
        plan.remarks.append(f"Nothing was built for {real.name}.")
    pack_folders.find_abandoned()
    return plan


def _games_at(plan: Plan, path: str | Path) -> dict[Path, list[Path]]:
    problems = Problems()
    if fold(Path(path).name) in RULESET_NAMES and Path(path).is_file():
        path = Path(path).parent
    found = find_sources([path], plan.games, problems)
    if not found.games and not problems.has_errors:
        fix = "name a game or its folder"
        if found.characters:
            fix = "print loose characters with `sheetgen sheet`"
        cause = "there is nothing to print here: no ruleset.yaml at or under it"
        problems.error(Place(str(path)), f"{cause}; {fix}")
    plan.problems += problems
    return found.games


def _add_packs(plan: Plan, game: Game, root: str, files: list[Path]) -> None:
    plan.renderer(game)
    note_doubts(game, plan.problems)
    plan.pack_folders |= dict.fromkeys(files, f"{root}/")
    # A game that lies among another's characters has packs of its own.
    cast = [character for character in gather(plan, files) if character.game.main is game]
    pcs: list[PrintableCharacter] = []
    npcs: list[PrintableCharacter] = []
    retired: list[PrintableCharacter] = []
    for member in cast:
        standing = member.character.standing_at(plan.options.session)
        if standing == "playing":
            (npcs if member.sheet.npc else pcs).append(member)
        elif standing == "retired" and not member.sheet.npc:
            retired.append(member)
    fill_pack(Pack(plan, game, f"{root}/players/", gm=False, pcs=pcs, retired=retired))
    fill_pack(Pack(plan, game, f"{root}/gm/", gm=True, pcs=pcs, npcs=npcs, retired=retired))


def fill_pack(pack: Pack) -> None:
    """Adds every kind of document to a pack, and then its front page."""
    index = index_label(pack)
    start = len(pack.plan.documents)
    for add_to_pack in DOCUMENT_KINDS:
        with pack.plan.problems:
            add_to_pack(pack)
    add_index(pack, index, pack.plan.documents[start:])
