import os
from typing import TYPE_CHECKING, Any

import click

from sheetgen.cli.rendering import carry_out, flag, gm_option, refuse, shared_options, sheet_options

if TYPE_CHECKING:
    from sheetgen.pipeline.options import Options
    from sheetgen.pipeline.plan import Plan


@click.command(
    "sheet",
    epilog="""\b
Examples:
  sheetgen sheet ada.yaml
  sheetgen sheet characters/ --merge --paper letter
  sheetgen sheet --blank fugu""",
)
@click.argument("paths", nargs=-1, metavar="PATH...")
@click.option(
    "--blank",
    multiple=True,
    metavar="GAME",
    help="An empty sheet for this game, to fill in by pencil.",
)
@flag("--merge", "Also write party.pdf, with every sheet.")
@sheet_options
@gm_option
@shared_options
def command(paths: tuple[str, ...], blank: tuple[str, ...], **flags: Any) -> None:
    """Print sheets for character files, or folders of them."""
    refuse(not paths and not blank, "Name a character file or a folder, or give --blank GAME.")
    refuse(
        flags["format"] == "html" and (flags["merge"] or flags["duplex"] or flags["fillable"]),
        "--merge, --duplex and --fillable make PDFs, so they do not go with --format html.",
    )

    def planner(options: "Options") -> "Plan":
        from sheetgen.documents.sheet.plan import plan_sheets

        return plan_sheets(paths, options, blank)

    is_one = len(paths) + len(blank) == 1 and not any(map(os.path.isdir, paths))
    carry_out(planner, flags, likely_one_pdf=is_one)
