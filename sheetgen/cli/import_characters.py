import sys

import click

from sheetgen.cli.hints import say_if_outside, typed
from sheetgen.cli.output import counted, listed, print_problems, say


@click.command(
    "import",
    epilog="""\b
Examples:
  sheetgen import fugu party.csv
  sheetgen import . sign-ups.xlsx -o characters/convention""",
)
@click.argument("game")
@click.argument("file")
@click.option(
    "-o", "--output", default="characters", show_default=True, metavar="DIR", help="Where to write."
)
def command(game: str, file: str, output: str) -> None:
    """Make character files from a spreadsheet's rows.

    GAME is a bundled game or a game folder. FILE is a .csv or .xlsx with one character in each row,
    under headings that are keys, sections or traits. No file is ever overwritten.
    """
    from sheetgen.authoring.importing.files import import_characters

    made = import_characters(game, file, output=output)
    print_problems(made.problems)
    if made.written:
        names = listed([path.name for path in made.written], 6)
        say(
            f"Wrote {counted(len(made.written), 'character')} for {made.game} in {output}: {names}."
        )
    if made.kept:
        say(f"Already in {output}, and left alone: {counted(len(made.kept), 'character')}.")
    if made.written or made.kept:
        say_if_outside(game, output)
    if any(problem.severity == "error" for problem in made.problems):
        say("The rows with errors have no files. Mend them, and import again.")
        sys.exit(1)
    say(f"Next: sheetgen check {typed(output)}")
