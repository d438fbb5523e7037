"""Plans a game's topic cards with their reference sheet, and characters' own cards."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from sheetgen.documents.cards.deck import Stock
from sheetgen.documents.cards.personal import personal_deck
from sheetgen.documents.cards.topics import Topics
from sheetgen.documents.sheet.plan import PrintableCharacter, key_of, players_at
from sheetgen.load.files import YAML_SUFFIXES, listing
from sheetgen.load.games import RULESET_NAMES, bundled_games
from sheetgen.model.cards import Grid, grid_of
from sheetgen.model.html_document import HtmlDocument
from sheetgen.model.problems import Place, Problems, input_error
from sheetgen.model.text import fold
from sheetgen.pipeline.impose_jobs import Cards
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Plan
from sheetgen.render.renderer import Renderer
from sheetgen.rules.game import Game

#: Personal cards are laid out about this many at a time, in whole sheets.
_IN_A_PART = 18


def plan_cards(names_or_paths: Sequence[str | Path], options: Options) -> Plan:
    """A game gives its topic cards; character files, and plain folders of them, give personal cards."""
    plan = Plan(options)
    games: dict[Game, str] = {}
    characters = []
    for given in names_or_paths:
        with plan.problems:
            if game := _game_meant(plan, Path(given)):
                games.setdefault(game, str(given))
            else:
                characters.append(given)
    for game, name in games.items():
        with plan.problems:
            known = len(plan.problems)
            if (
                not add_cards(plan, game, gm=options.gm)
                and not Problems(plan.problems[known:]).has_errors
            ):
                raise input_error(Place(name), _why_no_cards(plan, game))
    add_personal_cards(plan, players_at(plan, characters), gm=options.gm)
    return plan


def _game_meant(plan: Plan, path: Path) -> Game | None:
    """A game's name, its folder, its ruleset, its cards folder or a file in that."""
    is_topic = path.suffix.lower() in (".md", ".markdown") and path.is_file()
    folder = Path(os.path.normpath(path.parent if is_topic else path))
    if (
        fold(folder.absolute().name) == "cards"
        and folder.is_dir()
        and not plan.games.ruleset_in(folder)
    ):
        parent = Path(os.path.normpath(folder / ".."))
        if plan.games.ruleset_in(parent):
            return plan.games.load(parent)
    if is_topic:
        raise input_error(
            Place(str(path)),
            "this Markdown is no game's card; put it in cards/, beside a ruleset.yaml",
        )
    is_game = plan.games.ruleset_in(path) if path.is_dir() else fold(path.name) in RULESET_NAMES
    # A folder of characters may have the name of their game.
    is_bundled = fold(str(path)) in bundled_games() and not any(
        file.suffix.lower() in YAML_SUFFIXES for file in listing(path)
    )
    return plan.games.named(path) if is_game or is_bundled else None


def _why_no_cards(plan: Plan, game: Game) -> str:
    if Topics(plan.renderer(game), gm=True).exist:
        return f"every card of {game.name} is for the GM alone; add --gm"
    fix = "put a Markdown file for each topic in its cards folder, or name character files for personal cards"
    return f"{game.name} has no cards; {fix}"


def add_cards(plan: Plan, game: Game, folder: str = "", *, gm: bool = False) -> list[str]:
    """The deck and the reference sheet. A pack's `folder` gets the GM's edition only if it differs."""
    renderer = plan.renderer(game)
    topics = Topics(renderer, gm=gm)
    plan.problems.extend(topics.problems)
    if not topics.exist or (gm and folder and not topics.have_gm_text):
        return []
    stem = plan.claim(f"{folder}{game.key}-cards", ending="-gm" if gm else "")
    stock, grid = _stock(plan, stem, renderer, own_backs=topics.have_backs)
    deck = plan.add_pages(
        stem, renderer, partial(topics.deck, stock), pdf=partial(Cards, grid=grid)
    )
    reference = plan.claim(f"{folder}{game.key}-reference", ending="-gm" if gm else "")
    return deck + plan.add_pages(reference, renderer, topics.reference)


def add_personal_cards(
    plan: Plan, players: Sequence[PrintableCharacter], folder: str = "", *, gm: bool = False
) -> list[str]:
    """One deck for each game. NPCs and secrets are in it only with `gm`."""
    decks: dict[Game, list[PrintableCharacter]] = {}
    for player in players:
        if gm or not player.sheet.npc:
            decks.setdefault(player.game, []).append(player)
    outputs = []
    for game, cast in decks.items():
        alone = len(cast) == 1 and not folder
        stem = f"{cast[0].member.stem}-card" if alone else f"{folder}{game.key}-character-cards"
        outputs += _add_personal_deck(
            plan, plan.claim(stem, ending="-gm" if gm else ""), game, cast, gm=gm
        )
    return outputs


def _add_personal_deck(
    plan: Plan, stem: str, game: Game, cast: list[PrintableCharacter], *, gm: bool
) -> list[str]:
    renderer, outputs = plan.renderer(game), []
    stock, grid = _stock(plan, stem, renderer)

    def deck(players: list[PrintableCharacter], screen: bool) -> HtmlDocument:
        sheets = [
            (each.sheet if gm else each.sheet.for_players(), str(each.member.reading.path))
            for each in players
        ]
        return personal_deck(renderer, sheets, stock, screen)

    def job(players: list[PrintableCharacter]) -> Cards:
        return Cards(deck(players, False), grid)

    if plan.options.pdf:
        size = _IN_A_PART + -_IN_A_PART % grid.slots if grid else _IN_A_PART
        parts = [cast[start : start + size] for start in range(0, len(cast), size)]
        jobs = [(key_of(part), partial(job, part)) for part in parts]
        outputs.append(plan.add_in_parts(stem, game.word("character cards"), game, jobs))
    if plan.options.html:
        outputs.append(plan.add_web_page(stem, renderer, partial(deck, cast), key=key_of(cast)))
    return outputs


def _stock(
    plan: Plan, stem: str, renderer: Renderer, *, own_backs: bool = False
) -> tuple[Stock, Grid | None]:
    """What the deck is printed on. Without a grid, each card has a page of its own."""
    options, settings = plan.options, renderer.game.rules.cards
    size = "large" if options.large_print else options.card_size or settings.size
    if options.large_print and options.card_size:
        plan.remarks.append(
            f"Large print does not fit {options.card_size} cards, so they are 5 × 7 in."
        )
    backs = settings.backs or own_backs if options.backs is None else options.backs
    grid = None if options.print_shop else grid_of(size, renderer.paper)
    if grid:
        sides = f"on both sides, flipping on the {grid.flip} edge" if backs else "on one side"
        plan.advice[f"{stem}.pdf"] = (
            f"Print the cards at actual size {sides}, and cut along the marks."
        )
    if options.pdf and own_backs and not backs:
        plan.remarks.append(
            "The cards’ own backs are left out; their text is on the reference sheet."
        )
    return Stock(size, backs), grid
