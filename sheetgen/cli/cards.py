from typing import Any

import click

from sheetgen.cli.rendering import (
    carry_out,
    choice,
    flag,
    gm_option,
    refuse,
    session_option,
    shared_options,
)


@click.command(
    "cards",
    epilog="""\b
Examples:
  sheetgen cards fugu                        topic cards and the reference sheet
  sheetgen cards fugu --size index --backs
  sheetgen cards fugu --deck Weapons         a card for each row of a list or table
  sheetgen cards characters/                 a personal card for each character""",
)
@click.argument("paths", nargs=-1, required=True, metavar="GAME|PATH...")
@click.option(
    "--card-size",
    "--size",
    "card_size",
    type=choice("poker", "index"),
    help="Else the ruleset's, or poker.",
)
@click.option(
    "--backs/--no-backs",
    default=None,
    help="Backs, to print on both sides; else the ruleset's choice.",
)
@click.option(
    "--deck",
    "decks",
    multiple=True,
    metavar="NAME",
    help="Only this deck, list or table, with a card for each row.",
)
@flag("--print-shop", "One card to a page, with bleed and no cut marks.")
@session_option
@gm_option
@shared_options
def command(paths: tuple[str, ...], **flags: Any) -> None:
    """Print a game's quick-reference cards, or a personal card for each character."""
    refuse(
        flags["format"] == "html" and flags["print_shop"],
        "--print-shop makes a PDF, so it does not go with --format html.",
    )
    from sheetgen.documents.cards.plan import plan_cards

    carry_out(lambda options: plan_cards(paths, options), flags)
