from typing import TYPE_CHECKING, Any

import click

from sheetgen.cli.rendering import carry_out, choice, flag, gm_option, refuse, shared_options

if TYPE_CHECKING:
    from sheetgen.pipeline.options import Options
    from sheetgen.pipeline.plan import Plan


@click.command(
    "book",
    epilog="""\b
Examples:
  sheetgen book fugu
  sheetgen book fugu --booklet --paper letter
  sheetgen book my-campaign --gm --size full
  sheetgen book letter.md""",
)
@click.argument("game", metavar="GAME|FILE.md")
@click.option(
    "--size",
    type=str.lower,
    metavar="SIZE",
    help="half (A5 or half-letter), full (the whole sheet, in two columns), or a trim size like "
    "6x9in or 170x240mm. Else the ruleset's, or half.",
)
@flag("--booklet", "Also write a copy to print on both sides, fold and staple.")
@click.option(
    "--flip",
    type=choice("short", "long"),
    help="The edge that your printer flips a booklet on; else short.",
)
@flag("--print-shop", "Single pages with bleed.")
@gm_option
@shared_options
def command(game: str, **flags: Any) -> None:
    """Print a game's rules booklet, or one Markdown file as a handout."""
    flags["booklet"] = flags["booklet"] or bool(flags["flip"])
    flags["flip"] = flags["flip"] or "short"
    refuse(
        flags["format"] == "html" and (flags["booklet"] or flags["print_shop"]),
        "--booklet and --print-shop make PDFs, so they do not go with --format html.",
    )
    refuse(
        flags["booklet"] and flags["size"] not in (None, "half"),
        f"--booklet folds each sheet in half, so it does not go with --size {flags['size']}.",
    )
    refuse(
        flags["booklet"] and flags["print_shop"],
        "A print shop wants single pages; give --booklet or --print-shop, not both.",
    )

    def planner(options: "Options") -> "Plan":
        from sheetgen.documents.book.plan import plan_book

        return plan_book(game, options)

    carry_out(planner, flags, likely_one_pdf=True)
