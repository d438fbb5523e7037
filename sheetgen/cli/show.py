import json
import sys

import click

from sheetgen.cli.output import print_problems, say
from sheetgen.cli.rendering import session_option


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

    members, problems = showing.read_numbers(paths, session)
    print_problems(problems)
    if as_json:
        click.echo(json.dumps([showing.as_json(member) for member in members], indent=2))
    elif members:
        say("\n\n".join("\n".join(showing.as_lines(member, session)) for member in members))
    sys.exit(any(problem.severity == "error" for problem in problems))
