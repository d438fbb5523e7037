import sys

import click

from sheetgen.cli.output import counted, print_problems, say


@click.command(
    "check",
    epilog="""\b
Examples:
  sheetgen check ada.yaml
  sheetgen check my-campaign/ --json""",
)
@click.argument("paths", nargs=-1, metavar="[PATH...]")
@click.option(
    "--json", "as_json", is_flag=True, help="Print the problems as JSON, on standard output."
)
def command(paths: tuple[str, ...], as_json: bool) -> None:
    """Find every problem in characters, rulesets and Markdown.

    It exits with 1 on an error or a warning; notes leave it at 0.
    """
    from sheetgen.documents.checking import check

    checked = check(paths or ["."])
    problems = checked.problems
    if as_json:
        import json

        rows = [
            {**place._asdict(), "severity": severity, "message": message}
            for place, severity, message in problems
        ]
        click.echo(json.dumps(rows, indent=2))
    else:
        print_problems(problems)
        things = {
            "game": checked.games,
            "character": checked.characters,
            "Markdown file": checked.texts,
        }
        found = {
            kind: sum(p.severity == kind for p in problems) for kind in ("error", "warning", "note")
        }
        say(f"Checked {_counts(things) or 'nothing'}: {_counts(found) or 'no problems'}.")
    sys.exit(0 if checked.ok else 1)


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(counted(count, noun) for noun, count in counts.items() if count)
