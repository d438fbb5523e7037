"""Plans the rules booklet, and its copy for folding."""

from functools import partial
from pathlib import Path

from sheetgen.documents.book.jobs import Book
from sheetgen.documents.book.page import Edition, book_page, has_book
from sheetgen.documents.sheet.page import line_pitch
from sheetgen.model.problems import Place
from sheetgen.pipeline.impose_jobs import add_booklet
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Plan
from sheetgen.rules.game import Game


def plan_book(game_name: str | Path, options: Options) -> Plan:
    plan = Plan(options)
    with plan.problems:
        game = plan.games.named(game_name)
        if not add_book(plan, game, gm=options.gm):
            fix = "put Markdown files in a folder called book, beside this ruleset"
            plan.problems.error(
                Place(game.layers[-1].file), f"there is nothing to print here: no chapters; {fix}"
            )
    return plan


def add_book(plan: Plan, game: Game, folder: str = "", *, gm: bool = False) -> list[str]:
    """In a pack's `folder`, the GM's edition is made only if it differs from the players'."""
    options, renderer = plan.options, plan.renderer(game)
    if not has_book(renderer):
        plan.problems.extend(renderer.outline.problems)
        return []
    if gm and folder and not renderer.outline.has_gm_text:
        return []
    # Large print needs the whole sheet for a line of useful length.
    size = options.size or (
        "half" if options.booklet else "full" if options.large_print else game.rules.book.size
    )
    ending = "-gm" if gm else ""
    stem = plan.claim(f"{folder}{game.key}-rules", ending=ending)
    render = partial(book_page, renderer, Edition(size, gm, options.print_shop))
    outputs = plan.add_pages(
        stem, renderer, render, pdf=partial(Book, pitch=line_pitch(options.large_print))
    )
    if options.booklet and options.pdf:
        folded = plan.claim(f"{folder}{game.key}-rules-booklet", ending=ending)
        outputs += add_booklet(plan, folded, renderer, f"{stem}.pdf")
    return outputs
