import json

import click

from sheetgen.cli.output import say


@click.command("games", epilog="\b\nExamples:\n  sheetgen games\n  sheetgen games --json")
@click.option("--json", "as_json", is_flag=True, help="Print them as JSON, each with its folder.")
def command(as_json: bool) -> None:
    """List the bundled games."""
    from sheetgen.authoring.starters.catalogue import list_games

    games = list_games()
    if as_json:
        click.echo(json.dumps([game._asdict() for game in games], indent=2, default=str))
        return
    key_width = max(len(game.key) for game in games)
    name_width = max(len(game.name) for game in games)
    for game in games:
        parent = f" (a campaign for {game.extends})" if game.extends else ""
        say(f"{game.key:<{key_width}}  {game.name:<{name_width}}  {game.summary}{parent}".rstrip())
    say(f"\nTheir files are in {games[0].folder.parent}.")
    say("Next: sheetgen new character GAME NAME, sheetgen pregen GAME, or sheetgen build GAME")
