import click

from sheetgen.cli.hints import say_if_outside, typed
from sheetgen.cli.output import counted, listed, print_problems, say


@click.command(
    "pregen",
    epilog="""\b
Examples:
  sheetgen pregen fugu -n 5
  sheetgen pregen fugu -n 1 --set role=Scout --set Burglary=Great
  sheetgen pregen . -n 40 --seed 2027 -o characters/convention""",
)
@click.argument("game")
@click.option(
    "-n",
    "--number",
    type=click.IntRange(1, 100_000),
    default=4,
    metavar="N",
    help="How many; 4 by default.",
)
@click.option(
    "--seed", metavar="S", help="Any number or word; the same one gives the same characters."
)
@click.option(
    "-o", "--output", default="characters", show_default=True, metavar="DIR", help="Where to write."
)
@click.option(
    "--set",
    "chosen",
    multiple=True,
    metavar="NAME=VALUE",
    help="A choice that all of them have, such as level=5. May be given again.",
)
@click.option(
    "--seats",
    type=click.IntRange(1),
    metavar="N",
    help="Split them into parties of this many; by default they are one.",
)
@click.option("--setting", default="", metavar="NAME", help="Another of the game's settings.")
@click.option("--kind", default="", metavar="NAME", help="Another kind of sheet, such as a crew.")
def command(
    game: str,
    number: int,
    seed: str | None,
    output: str,
    chosen: tuple[str, ...],
    seats: int | None,
    setting: str,
    kind: str,
) -> None:
    """Make random legal characters, as files to edit.

    GAME is a bundled game or a game folder. No file is ever overwritten.
    """
    from sheetgen.authoring.pregen.files import pregenerate

    made = pregenerate(
        game,
        number,
        seed=seed,
        output=output,
        kind=kind,
        setting=setting,
        chosen=chosen,
        seats=seats,
    )
    print_problems(made.problems)
    if made.written:
        names = listed([path.name for path in made.written], 6)
        characters = counted(len(made.written), "character")
        say(f"Wrote {characters} for {made.game} in {output}: {names}.")
    if kept := len(made.files) - len(made.written):
        characters = counted(kept, "character")
        say(f"Already in {output}, and left alone: {characters}. Another seed gives others.")
    say_if_outside(game, output)
    if made.repeats:
        say(f"The rules allow few builds, so {made.repeats} of the {number} repeat one.")
    if made.unwritten:
        fix = "edit them, or give the ruleset pregen tables for them"
        say(f"Placeholders stand in {listed(made.unwritten)}: {fix}.")
    if made.starting_points:
        command = f"sheetgen book {typed(made.starting_points)} --gm"
        say(f"Starting points, for the GM alone, print with: {command}")
    if len(made.settings) > 1 and not setting:
        say(f"With --setting you can choose between {listed(made.settings)}.")
    say(f"Seed: {made.seed}. With --seed {typed(made.seed)} you get the same again.")
    say(f"Next: sheetgen sheet {typed(output)} --merge")
