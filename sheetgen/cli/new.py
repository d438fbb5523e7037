from pathlib import Path

import click

from sheetgen.cli.hints import typed
from sheetgen.cli.output import say


@click.group(
    "new",
    epilog="""\b
Examples:
  sheetgen new character fugu "Ada Quill"
  sheetgen new campaign fugu night-market
  sheetgen new game my-game""",
)
def command() -> None:
    """Start a character, a campaign or a game.

    The files are short, commented, and build at once. None is ever overwritten.
    """


@command.command(epilog='\b\nExample:\n  sheetgen new character fugu "Ada Quill"')
@click.argument("game")
@click.argument("name", nargs=-1, required=True, metavar="NAME")
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    help="Where to write; else a game folder's characters/, or here.",
)
@click.option("--kind", default="", metavar="NAME", help="Another kind of sheet, such as a crew.")
def character(game: str, name: tuple[str, ...], output: str | None, kind: str) -> None:
    """A character file that lists the game's choices and starting rules.

    GAME is a bundled game or a game folder.
    """
    from sheetgen.authoring.starters.new import new_character

    path = new_character(game, " ".join(name), output, kind=kind)
    say(f"Wrote {path}. Open it in a text editor and fill it in.")
    say(f"Next: sheetgen check {typed(path)}   (what is still to choose)")
    say(f"      sheetgen sheet {typed(path)}   (prints it)")


@command.command(epilog="\b\nExample:\n  sheetgen new campaign fugu night-market")
@click.argument("game")
@click.argument("folder", metavar="DIR")
def campaign(game: str, folder: str) -> None:
    """A folder for your own table: house rules, characters and secrets.

    It extends GAME, a bundled game or a game folder.
    """
    from sheetgen.authoring.starters.new import new_campaign

    _report(new_campaign(game, folder), folder)


@command.command(epilog="\b\nExample:\n  sheetgen new game my-game")
@click.argument("folder", metavar="DIR")
@click.option(
    "--like",
    default="add",
    metavar="TEST",
    help="How it rolls: add (the default), under, highest, count or step.",
)
def game(folder: str, like: str) -> None:
    """A small whole game, to change into your own."""
    from sheetgen.authoring.starters.new import new_game

    _report(new_game(folder, like), folder)


@command.command(epilog="\b\nExamples:\n  sheetgen new schema\n  sheetgen new schema fugu")
@click.argument("game", required=False)
def schema(game: str | None) -> None:
    """Write or refresh the files that let an editor complete names.

    Run it after a change to the ruleset. GAME is the game of this folder by default.
    """
    from sheetgen.authoring.starters.schemas import editor_line, write_schemas

    copies = write_schemas(game)
    say(f"Wrote {', '.join(map(str, copies))}.")
    say("Next: reopen your files in the editor.")
    say("A file that `sheetgen new` did not write needs a first line like")
    say(f"  {editor_line(Path(), copies[-1]).strip()}   (the path is from that file's folder)")


def _report(files: list[Path], folder: str) -> None:
    say("\n  ".join(["Wrote", *map(str, files)]))
    where = typed(folder if Path(folder).is_absolute() or folder.startswith(".") else f"./{folder}")
    pregen = f"sheetgen pregen {where} -o {typed(Path(folder, 'characters'))}"
    say(f'Next: sheetgen new character {where} "Their Name"   (or: {pregen})')
    say(f"      sheetgen build {where}   (prints everything)")
