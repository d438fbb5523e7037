"""Plans the decks that a ruleset or `--deck` names, of a game's rows or of characters' entries."""

from collections.abc import Sequence
from functools import partial

from sheetgen.documents.cards.jobs import CardsJob
from sheetgen.documents.cards.stock import stock_of
from sheetgen.documents.decks.choosing import RowDeck
from sheetgen.documents.decks.faces import DealtRow, row_deck_page
from sheetgen.documents.decks.rows import entry_row, source_named
from sheetgen.documents.pack import Pack
from sheetgen.model.problems import NOWHERE, Place, input_error
from sheetgen.model.text import Text, slug
from sheetgen.pipeline.cast import PrintableCharacter
from sheetgen.pipeline.label import Cast
from sheetgen.rules.ruleset import DeckKeys


def add_to_pack(pack: Pack) -> None:
    """Gives the players each deck that they may see, and the GM each that has more."""
    for deck in _decks(pack):
        with pack.plan.problems:
            if pack.gm and not (deck.keys.secret or deck.has_gm_edition):
                continue
            if deck.keys.personal:
                _add_entries(pack, deck, pack.pcs, owner="")
            else:
                _add_rows(pack, deck)


def add_game_decks(pack: Pack) -> None:
    """For `cards GAME`: the decks that were asked for, or else all but the personal ones."""
    asked = pack.plan.options.decks
    for deck in _decks(pack):
        with pack.plan.problems:
            if deck.keys.personal and not asked:
                continue
            if _add_rows(pack, deck):
                if deck.has_gm_edition and not pack.gm:
                    pack.plan.remarks.append(f"With --gm, the deck {deck.name} has more.")
            elif deck.rows(gm=True):
                _leave_out(pack, f"the deck {deck.name} is for the GM alone; add --gm")
            elif asked:
                fix = "to print a character's own entries, name the character's file"
                raise input_error(NOWHERE, f"the game lists nothing in {deck.name}; {fix}")


def add_character_decks(pack: Pack, cast: Sequence[PrintableCharacter]) -> None:
    """For `cards PATH`: the decks that were asked for, or else the personal ones."""
    for deck in _decks(pack):
        if not (pack.plan.options.decks or deck.keys.personal):
            continue
        with pack.plan.problems:
            deck.need_a_list()
            if deck.keys.secret and not pack.gm:
                _leave_out(pack, f"the deck {deck.name} is for the GM alone; add --gm")
            elif not _add_entries(pack, deck, cast, cast[0].stem if len(cast) == 1 else ""):
                _leave_out(pack, f"nobody here has an entry for the deck {deck.name}")


def _leave_out(pack: Pack, reason: str) -> None:
    """It is an error only if the deck was asked for by name."""
    if pack.plan.options.decks:
        raise input_error(NOWHERE, reason)
    pack.plan.remarks.append(f"Left out: {reason}.")


def _decks(pack: Pack) -> list[RowDeck]:
    game, decks = pack.game, []
    defined = game.rules.cards.decks
    asked = [defined.find(name) or DeckKeys(name=Text(name)) for name in pack.plan.options.decks]
    for keys in dict.fromkeys(asked) or defined.values():
        with pack.plan.problems:
            if source := source_named(game, keys.of or keys.name):
                is_defined = keys.name in defined and keys is defined[keys.name]
                named = keys if is_defined else DeckKeys(name=Text(source.name))
                decks.append(RowDeck(game, named, source))
            elif asked:
                raise input_error(NOWHERE, f"{game.name} has removed {keys.of or keys.name}")
    return decks


def _add_rows(pack: Pack, deck: RowDeck) -> bool:
    if deck.source.rows and not deck.rows(gm=True):
        fix = "look at its only, where and copies"
        pack.plan.problems.warning(deck.name.place, f"no row is left for {deck.name}; {fix}")
    elif not deck.source.rows and not pack.plan.options.decks:
        fix = "give it options, or add “personal: yes” for characters' own entries"
        pack.plan.problems.warning(deck.name.place, f"{deck.source.name} lists nothing; {fix}")
    dealt = [DealtRow(row) for row in deck.rows(gm=pack.gm)]
    return _add(pack, deck, dealt, pack.game.key, None)


def _add_entries(pack: Pack, deck: RowDeck, cast: Sequence[PrintableCharacter], owner: str) -> bool:
    dealt = []
    for character in cast:
        for entry in character.sheet.lists.get(deck.source.name, ()):
            row = entry_row(entry, Place(str(character.source)))
            if not entry.implied and deck.takes(row, gm=pack.gm):
                dealt.append(DealtRow(row, character.sheet.name, entry.label))
    return _add(pack, deck, dealt, owner or f"{pack.game.key}-character", "pcs")


def _add(pack: Pack, deck: RowDeck, dealt: list[DealtRow], owner: str, cast: Cast) -> bool:
    """Adds the document, and says whether there was a card to put in it."""
    if not dealt:
        return False
    plan, game = pack.plan, pack.game
    title = game.word("own deck" if cast else "deck", name=deck.name)
    label = pack.label("deck", title, f"{owner}-{slug(deck.name)}-deck", cast)
    stock, grid = stock_of(plan, label, plan.renderer(game), own_backs=False)
    render = partial(row_deck_page, plan.renderer(game), deck, dealt, stock, gm=pack.gm)
    plan.add_pages(label, game, render, pdf=partial(CardsJob, grid=grid))
    return True
