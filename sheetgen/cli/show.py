import json
import sys
from textwrap import indent
from typing import TYPE_CHECKING

import click

from sheetgen.cli.output import print_problems, say
from sheetgen.cli.rendering import session_option
from sheetgen.model.problems import Problems

if TYPE_CHECKING:
    from sheetgen.pipeline.loading import LoadedCharacter


@click.command(
    "show",
    epilog="""\b
Examples:
  sheetgen show ada.yaml
  sheetgen show ada.yaml --session 3
  sheetgen show characters/ --json""",
)
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--json", "as_json", is_flag=True, help="Print the numbers as JSON.")
@session_option
def command(paths: tuple[str, ...], as_json: bool, session: int | None) -> None:
    """Show a character's numbers with their working, its ledger and what it can afford."""
    from sheetgen.documents import showing

    def as_text(member: "LoadedCharacter") -> str:
        if as_json:
            return indent(json.dumps(showing.as_json(member), indent=2), "  ")
        return "\n".join(showing.as_lines(member, session))

    problems = Problems()
    texts = showing.show_each(paths, session, as_text, problems)
    print_problems(problems)
    if as_json:
        click.echo("[\n" + ",\n".join(texts) + "\n]" if texts else "[]")
    elif texts:
        say("\n\n".join(texts))
    sys.exit(problems.has_errors)
