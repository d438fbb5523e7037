"""Plans a game's topic cards with their reference sheet, and characters' own cards."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from sheetgen.build.impose_jobs import Cards
from sheetgen.build.options import Options
from sheetgen.build.plan import Plan
from sheetgen.build.sheets import Player, players_at
from sheetgen.model.cards import grid_of
from sheetgen.model.game import Game
from sheetgen.model.page import Page
from sheetgen.render.cards_deck import Stock
from sheetgen.render.cards_personal import personal_deck
from sheetgen.render.studio import Studio


def plan_cards(names_or_paths: Sequence[str | Path], options: Options) -> Plan:
    plan = Plan(options)
    add_personal_cards(plan, players_at(plan, names_or_paths), gm=options.gm)
    return plan


def add_personal_cards(plan: Plan, players: Sequence[Player], folder: str = "", *, gm: bool = False) -> list[str]:
    """One deck for each game. NPCs and secrets are in it only with `gm`."""
    decks: dict[Game, list[Player]] = {}
    for player in players:
        if gm or not player.sheet.npc:
            decks.setdefault(player.game, []).append(player)
    outputs = []
    for game, cast in decks.items():
        alone = len(cast) == 1 and not folder
        stem = f"{cast[0].member.stem}-card" if alone else f"{folder}{game.key}-character-cards"
        sheets = [(each.sheet if gm else each.sheet.for_players(), str(each.member.reading.path)) for each in cast]
        studio = plan.studio(game)
        outputs += _add_deck(plan, stem, studio, partial(personal_deck, studio, sheets), gm=gm)
    return outputs


def _add_deck(
    plan: Plan, stem: str, studio: Studio, render: Callable[[Stock, bool], Page], *, gm: bool, own_backs: bool = False
) -> list[str]:
    options, settings = plan.options, studio.game.rules.cards
    size = options.card_size or ("large" if options.large_print else settings.size)
    backs = settings.backs or own_backs if options.backs is None else options.backs
    grid = None if options.print_shop else grid_of(size, studio.paper)
    if options.pdf and grid:
        sides = f"on both sides, flipping on the {grid.flip} edge" if backs else "on one side"
        plan.remarks.append(f"Print the cards at actual size {sides}, and cut along the marks.")
    if options.pdf and own_backs and not backs:
        plan.remarks.append("The cards’ own backs are left out; their text is on the reference sheet.")
    name = plan.claim(stem, ending="-gm" if gm else "")
    return plan.add_pages(name, studio, partial(render, Stock(size, backs)), pdf=partial(Cards, grid=grid))
