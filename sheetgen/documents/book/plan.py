"""Plans the rules booklet, and its copy for folding."""

from functools import partial
from pathlib import Path

from sheetgen.documents.book.jobs import BookJob, BookletJob
from sheetgen.documents.book.page import Edition, book_page, has_book
from sheetgen.documents.handout.plan import plan_handout
from sheetgen.documents.pack import Pack
from sheetgen.documents.sheet.geometry import line_pitch
from sheetgen.load.doubts import note_doubts
from sheetgen.load.files import MARKDOWN_SUFFIXES
from sheetgen.model.problems import Place
from sheetgen.model.text import fold
from sheetgen.pipeline.label import DocumentLabel
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Document, Plan
from sheetgen.rules.game import Game


def plan_book(game_name: str | Path, options: Options) -> Plan:
    """Plans one edition of a game's booklet, or of a lone Markdown file."""
    if Path(game_name).suffix.lower() in MARKDOWN_SUFFIXES and not Path(game_name).is_dir():
        return plan_handout(Path(game_name), options)
    plan = Plan(options)
    with plan.problems:
        game = plan.games.named(game_name)
        note_doubts(game, plan.problems)
        if _has_chapters(plan, game):
            _add_book(Pack(plan, game, "", options.gm), folded=options.booklet)
            size = _page_size(options, game)
            if fold(size) not in ("half", "full") and not options.booklet:
                plan.trim_size = str(size)
        else:
            fix = "put Markdown files in a folder called book, beside this ruleset"
            message = f"there is nothing to print here: no chapters; {fix}"
            plan.problems.error(Place(game.layers[-1].file), message)
    return plan


def add_to_pack(pack: Pack) -> None:
    """Gives the players the booklet, also for folding, and the GM an edition if it differs."""
    plan, game = pack.plan, pack.game
    if _has_chapters(plan, game) and (not pack.gm or plan.renderer(game).outline.has_gm_text):
        folds = not pack.gm and fold(_page_size(plan.options, game)) == "half"
        _add_book(pack, folded=folds or plan.options.booklet)


def _has_chapters(plan: Plan, game: Game) -> bool:
    renderer = plan.renderer(game)
    if has_book(renderer):
        return True
    plan.problems.extend(renderer.outline.problems)
    return False


def _page_size(options: Options, game: Game) -> str:
    if options.size or options.booklet:
        return options.size or "half"
    # Large print needs the whole sheet for a line of useful length.
    return "full" if options.large_print else game.rules.book.size


def _add_book(pack: Pack, *, folded: bool) -> None:
    plan, game, options = pack.plan, pack.game, pack.plan.options
    label = pack.label("rules", game.word("pack rules"), f"{game.key}-rules")
    edition = Edition(_page_size(options, game), pack.gm, options.print_shop)
    render = partial(book_page, plan.renderer(game), edition)
    pdf = partial(BookJob, pitch=line_pitch(options.large_print))
    plan.add_pages(label, game, render, pdf=pdf, key=pack.markdown_key())
    if folded and options.pdf:
        _add_folded_copy(pack, label)


def _add_folded_copy(pack: Pack, book: DocumentLabel) -> None:
    plan, game, flip = pack.plan, pack.game, pack.plan.options.flip
    label = pack.label("booklet", game.word("pack booklet"), f"{game.key}-rules-booklet")
    paper = plan.renderer(game).paper
    has_back = bool(game.rules.theme.back_cover or game.rules.book.blurb)
    job = partial(BookletJob, paper=paper, flip=flip, has_back_cover=has_back)
    plan.documents.append(Document(label.pdf, label, lambda made: job(made[0]), (book.pdf,)))
    plan.advice[label.pdf] = (
        f"Print the booklet at actual size on both sides, flipping on the {flip} edge; "
        "fold the stack in half and staple the fold. If the backs come out upside down, "
        f"use --flip {'long' if flip == 'short' else 'short'}."
    )
