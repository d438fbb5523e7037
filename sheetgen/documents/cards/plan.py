"""Plans a game's topic cards with their reference sheet, and characters' own cards."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from sheetgen.documents.cards.jobs import CardsJob
from sheetgen.documents.cards.personal import personal_deck
from sheetgen.documents.cards.stock import stock_of
from sheetgen.documents.cards.topics import Topics
from sheetgen.documents.decks.plan import add_character_decks, add_game_decks
from sheetgen.documents.pack import Pack
from sheetgen.load.files import MARKDOWN_SUFFIXES, YAML_SUFFIXES, child, is_inside, listing
from sheetgen.load.games import RULESET_NAMES, bundled_games
from sheetgen.model.html_document import HtmlDocument
from sheetgen.model.problems import Place, input_error
from sheetgen.model.text import fold
from sheetgen.pipeline.cast import PrintableCharacter, characters_at, key_of
from sheetgen.pipeline.fingerprints import joint_key
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import DocumentPart, Plan
from sheetgen.rules.game import Game

#: Personal cards are laid out about this many at a time, in whole sheets.
_IN_A_PART = 9


def plan_cards(names_or_paths: Sequence[str | Path], options: Options) -> Plan:
    """Plans the topic cards and decks of each game, and each character's own."""
    plan = Plan(options)
    games: dict[Game, str] = {}
    characters = []
    for given in names_or_paths:
        with plan.problems:
            if game := _game_meant(plan, Path(given)):
                games.setdefault(game, str(given))
            else:
                characters.append(given)
    for game, name in games.items():
        with plan.problems:
            _add_game(Pack(plan, game, "", options.gm), name)
    everyone = characters_at(plan, characters)
    for game in dict.fromkeys(character.game for character in everyone):
        cast = [character for character in everyone if character.game is game]
        name = f"{cast[0].stem}-card" if len(cast) == 1 else f"{game.key}-character-cards"
        if not options.decks:
            _add_personal_cards(Pack(plan, game, "", options.gm), name, cast)
    for game in dict.fromkeys(character.game.main for character in everyone):
        cast = [character for character in everyone if character.game.main is game]
        add_character_decks(Pack(plan, game, "", options.gm), cast)
    return plan


def _add_game(pack: Pack, name: str) -> None:
    plan, known = pack.plan, len(pack.plan.documents)
    topics = None if plan.options.decks else _topics(plan, pack.game, gm=pack.gm)
    if topics and topics.exist:
        _add_topics(pack, topics)
    add_game_decks(pack)
    if topics and len(plan.documents) == known and not topics.problems.has_errors:
        raise input_error(Place(name), _why_no_cards(plan, pack.game))


def add_to_pack(pack: Pack) -> None:
    """Gives the players topic cards and their own cards, and the GM an edition if it differs."""
    topics = _topics(pack.plan, pack.game, gm=pack.gm)
    if topics.exist and (not pack.gm or topics.have_gm_text):
        _add_topics(pack, topics)
    if pack.pcs and not pack.gm:
        _add_personal_cards(pack, f"{pack.game.key}-character-cards", list(pack.pcs))


def _game_meant(plan: Plan, path: Path) -> Game | None:
    """A game's name, its folder, its ruleset, its cards folder or a topic or folder under that."""
    is_topic = path.suffix.lower() in MARKDOWN_SUFFIXES and path.is_file()
    folder = path.parent if is_topic else path
    home = plan.games.enclosing(folder) if folder.is_dir() else None
    if home and (cards := child(home, "cards")) and is_inside(folder, [cards]):
        return plan.games.load(home)
    if is_topic:
        raise input_error(
            Place(str(path)),
            "this Markdown is no game's card; put it in cards/, beside a ruleset.yaml",
        )
    is_game = plan.games.ruleset_in(path) if path.is_dir() else fold(path.name) in RULESET_NAMES
    # A folder of characters may have the name of their game.
    is_bundled = fold(str(path)) in bundled_games() and not any(
        file.suffix.lower() in YAML_SUFFIXES for file in listing(path)
    )
    return plan.games.named(path) if is_game or is_bundled else None


def _why_no_cards(plan: Plan, game: Game) -> str:
    has_secret_deck = any(deck.secret for deck in game.rules.cards.decks.values())
    if has_secret_deck or Topics(plan.renderer(game), gm=True).exist:
        return f"every card of {game.name} is for the GM alone; add --gm"
    fix = (
        "put a Markdown file for each topic in its cards folder, "
        "or name character files for personal cards"
    )
    return f"{game.name} has no cards; {fix}"


def _topics(plan: Plan, game: Game, *, gm: bool) -> Topics:
    topics = Topics(plan.renderer(game), gm=gm)
    plan.problems.extend(topics.problems)
    return topics


def _add_topics(pack: Pack, topics: Topics) -> None:
    plan, game = pack.plan, pack.game
    deck = pack.label("cards", game.word("pack cards"), f"{game.key}-cards")
    stock, grid = stock_of(plan, deck, plan.renderer(game), own_backs=topics.have_backs)
    if plan.options.pdf and topics.have_backs and not stock.backs:
        plan.remarks.append(
            "The cards’ own backs are left out; their text is on the reference sheet."
        )
    key, pdf = joint_key([pack.markdown_key(), repr(stock)]), partial(CardsJob, grid=grid)
    plan.add_pages(deck, game, partial(topics.deck, stock), pdf=pdf, key=key)
    reference = pack.label("reference", game.word("pack reference"), f"{game.key}-reference")
    plan.add_pages(reference, game, partial(topics.reference, in_pack=bool(pack.folder)), key=key)


def _add_personal_cards(pack: Pack, name: str, cast: list[PrintableCharacter]) -> None:
    plan, game = pack.plan, pack.game
    label = pack.label("character cards", game.word("pack character cards"), name, cast="pcs")
    stock, grid = stock_of(plan, label, plan.renderer(game), own_backs=True)

    def deck(group: list[PrintableCharacter], screen: bool) -> HtmlDocument:
        sheets = [
            (each.sheet if pack.gm else each.sheet.for_players(), str(each.source))
            for each in group
        ]
        cards = stock._replace(notice=group[-1] is cast[-1])
        return personal_deck(plan.renderer(game), sheets, cards, screen)

    to_a_sheet = grid.slots if grid else 1
    size = math.ceil(_IN_A_PART / to_a_sheet) * to_a_sheet
    groups = [cast[start : start + size] for start in range(0, len(cast), size)]
    parts = [
        DocumentPart(partial(deck, group), joint_key([key_of(group), str(group is groups[-1])]))
        for group in groups
    ]
    pdf = partial(CardsJob, grid=grid)
    plan.add_pages(label, game, partial(deck, cast), pdf=pdf, key=key_of(cast), parts=parts)
