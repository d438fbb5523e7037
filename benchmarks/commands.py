"""Times the commands and the API's functions that no other job does, on small and large inputs."""

import inputs
from contenders import SEED, characters, ours, python
from measure import Contender, race

#: No target hangs on these figures, so they get few runs.
RUNS, PATIENCE = 3, 4


def commands(many: int = 100, very_many: int = 1000) -> None:
    """The other commands"""
    contenders = [
        ours("--help", "--help"),
        ours("games", "games"),
        ours("new campaign", "new", "campaign", "fugu", "output"),
    ]
    for count in (6, very_many):
        rows = f"rows{count}.csv"
        inputs.spreadsheet(rows, characters(count))
        importing = ours(f"import, {count:,} rows", "import", "fugu", rows, "-o", "output")
        importing.leaves = ("output/*.yaml", count)
        contenders.append(importing)
    for parts in (2, many):
        file = f"handout{parts}.md"
        inputs.handout(file, parts, SEED)
        contenders.append(ours(f"book, a handout of {parts} parts", "book", file, pdfs=1))
    for count in (9, 3 * many):
        game = f"deck{count}"
        inputs.deck(game, count, SEED)
        deck = ours(f"cards, a deck of {count}", "cards", game, "--deck", "Spells", pdfs=1)
        contenders.append(deck)
    for count in (6, many):
        contenders.append(ours(f"cards, {count} characters", "cards", characters(count), pdfs=1))
    race(*contenders, runs=RUNS, patience=PATIENCE)


def games(many: int = 30) -> None:
    """`build` of each kind of game, as bundled and with a campaign of 30"""
    contenders = [ours("build fugu", "build", "fugu")]
    for game in ("cairn", "forged", "5e"):
        inputs.campaign(f"many-{game}", many, SEED, game)
        contenders.append(ours(f"build {game}", "build", game))
        contenders.append(ours(f"build, {many} characters of {game}", "build", f"many-{game}"))
    race(*contenders, runs=RUNS, patience=PATIENCE)


def api_calls(very_many: int = 1000) -> None:
    """The API, each call in a new process"""
    contenders = []
    for count in (6, very_many):
        folder, rows = characters(count), f"rows{count}.csv"
        inputs.spreadsheet(rows, folder)
        contenders += [
            _call(f"check('{folder}')"),
            _call(f"show('{folder}')"),
            _call(f"pregen('fugu', {count}, seed={SEED}, output='output')"),
            _call(f"import_characters('fugu', '{rows}', output='output')"),
        ]
    calls = ["games()", "new_game('output')", "blank_sheet('5e')", "cards('cairn')"]
    calls += ["book('forged')", "build('fate-accelerated')", f"sheets('{characters(6)}')"]
    race(*contenders, *map(_call, calls), runs=RUNS, patience=PATIENCE)


def _call(call: str) -> Contender:
    """A result that is not `ok` stops the benchmark."""
    code = f"from sheetgen import api; assert getattr(api.{call}, 'ok', True)"
    return python(f"api.{call}", code)
