"""Chooses what a deck is printed on, from the options and the ruleset."""

from pathlib import Path

from sheetgen.documents.cards.deck import Stock
from sheetgen.model.cards import CardGrid, grid_of
from sheetgen.pipeline.label import DocumentLabel
from sheetgen.pipeline.plan import Plan
from sheetgen.render.renderer import Renderer


def stock_of(
    plan: Plan, deck: DocumentLabel, renderer: Renderer, *, own_backs: bool
) -> tuple[Stock, CardGrid | None]:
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
        how = f"at actual size {sides}, and cut along the marks"
        plan.advice[deck.pdf] = f"Print {Path(deck.pdf).name} {how}."
    return Stock(size, backs), grid
