"""Plans `build`: for each game, a pack that can be published and a pack for the GM alone."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from sheetgen.documents.book.plan import add_book
from sheetgen.documents.cards.plan import add_cards, add_personal_cards
from sheetgen.documents.gm.plan import add_ledger, add_npcs, add_party_page
from sheetgen.documents.index.page import Listing, index_page
from sheetgen.documents.sheet.page import fact
from sheetgen.documents.sheet.plan import (
    PrintableCharacter,
    add_blank,
    add_party,
    add_sheet,
    gather,
)
from sheetgen.load.sources import find_sources
from sheetgen.model.problems import Place, Problems
from sheetgen.pipeline.impose_jobs import add_booklet
from sheetgen.pipeline.jobs import Input, WebPage
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import PARTS, Document, Plan
from sheetgen.rules.game import Game


def plan_build(paths: Sequence[str | Path], options: Options) -> Plan:
    plan = Plan(options)
    folders: dict[Path, tuple[Path, list[Path]]] = {}
    for path in paths:
        problems = Problems()
        found = find_sources([path], plan.games, problems)
        if not found.games and not problems.has_errors:
            fix = (
                "print loose characters with `sheetgen sheet`"
                if found.characters
                else "name a game or its folder"
            )
            problems.error(
                Place(str(path)),
                f"there is nothing to print here: no ruleset.yaml at or under it; {fix}",
            )
        plan.problems += problems
        for folder, files in found.games.items():
            if files or folder.resolve() not in folders:
                folders[folder.resolve()] = (folder, files)
    for folder, files in folders.values():
        with plan.problems:
            _add_packs(plan, plan.games.load(folder), files)
            continue
        plan.remarks.append(
            f"Nothing was built for {folder.resolve().name}; any earlier files for it are stale."
        )
    return plan


def _add_packs(plan: Plan, game: Game, files: list[Path]) -> None:
    plan.renderer(game)
    root = plan.claim(game.key, f"{game.real_folders[-1].parent.name}-{game.key}")
    plan.owned += [root, PARTS + root]
    cast = gather(plan, files)
    pcs = [player for player in cast if not player.sheet.npc]
    _add_players_pack(plan, game, f"{root}/players/", pcs)
    _add_gm_pack(plan, game, f"{root}/gm/", pcs, [player for player in cast if player.sheet.npc])


def _add_players_pack(plan: Plan, game: Game, folder: str, pcs: list[PrintableCharacter]) -> None:
    """The game's own documents take their names first, and the booklet starts first, as it takes longest."""
    index, party = plan.claim(f"{folder}index"), plan.claim(f"{folder}party")
    texts = _texts(plan, game, folder, gm=False)
    blank = Listing(game.word("blank sheet"), add_blank(plan, game, folder))
    cards = Listing(game.word("pack character cards"), add_personal_cards(plan, pcs, folder))
    characters = []
    for player in pcs:
        name = player.game.rules.sheet.subtitle
        subtitle = name and fact(plan.renderer(player.game), player.sheet, name)
        characters.append(
            Listing(
                player.sheet.name,
                add_sheet(plan, player, folder),
                subtitle.text if subtitle else "",
            )
        )
    names = {output: listing.title for listing in characters for output in listing.outputs}
    merged = Listing(
        game.word("party"), add_party(plan, party, game, names), game.word("all sheets")
    )
    _add_index(plan, game, index, characters, [merged, cards, blank, *texts], gm=False)


def _add_gm_pack(
    plan: Plan,
    game: Game,
    folder: str,
    pcs: list[PrintableCharacter],
    npcs: list[PrintableCharacter],
) -> None:
    documents = [
        Listing(game.word("party"), add_party_page(plan, game, folder, pcs)),
        Listing(game.word("npcs"), add_npcs(plan, game, folder, npcs)),
        Listing(game.word("advancement"), add_ledger(plan, game, folder, pcs)),
        *_texts(plan, game, folder, gm=True),
    ]
    _add_index(plan, game, plan.claim(f"{folder}index"), [], documents, gm=True)


def _texts(plan: Plan, game: Game, folder: str, *, gm: bool) -> list[Listing]:
    """The booklet, the cards and the reference sheet."""
    outputs = add_book(plan, game, folder, gm=gm)
    if (
        outputs
        and plan.options.pdf
        and game.rules.book.size == "half"
        and not (gm or plan.options.large_print)
    ):
        outputs += add_booklet(
            plan, plan.claim(f"{folder}{game.key}-rules-booklet"), plan.renderer(game), outputs[0]
        )
    outputs += add_cards(plan, game, folder, gm=gm)
    kinds: dict[str, list[str]] = {}
    for output in outputs:
        endings = PurePosixPath(output).stem.removeprefix(game.key).split("-")
        kind = next(kind for kind in ("booklet", "rules", "reference", "cards") if kind in endings)
        kinds.setdefault(kind, []).append(output)
    return [Listing(game.word(f"pack {kind}"), files) for kind, files in kinds.items()]


def _add_index(
    plan: Plan, game: Game, stem: str, characters: list[Listing], documents: list[Listing], gm: bool
) -> None:
    renderer = plan.renderer(game)

    def job(made: Sequence[Input]) -> WebPage:
        return WebPage(
            index_page(renderer, characters, documents, {part.output for part in made}, gm=gm)
        )

    inputs = tuple(output for listing in (*characters, *documents) for output in listing.outputs)
    plan.add_fonts(stem, renderer)
    plan.add(Document(f"{stem}.html", job, inputs))
