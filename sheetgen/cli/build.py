from typing import Any

import click

from sheetgen.cli.rendering import carry_out, flag, shared_options, sheet_options


@click.command(
    "build",
    epilog="""\b
Examples:
  sheetgen build                    the game in this folder, and any below it
  sheetgen build fugu --paper letter
  sheetgen build --session 3 --fillable""",
)
@click.argument("paths", nargs=-1, metavar="[PATH...]")
@flag("--convention", "Add name tents, a page to choose a character from, and briefings.")
@sheet_options
@shared_options
def command(paths: tuple[str, ...], **flags: Any) -> None:
    """Make the players' pack and the GM's pack for each game."""
    from sheetgen.documents.packs import plan_build

    carry_out(lambda options: plan_build(paths or ["."], options), flags)
