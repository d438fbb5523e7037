"""Plans the page on which players make their characters."""

from urllib.parse import quote

from sheetgen.documents.pack import Pack
from sheetgen.load.table_log import OR_LATER, log_of
from sheetgen.pipeline.fingerprints import fingerprint, rules_key
from sheetgen.pipeline.jobs import Job
from sheetgen.pipeline.plan import Document
from sheetgen.rules.game import Game


def add_to_pack(pack: Pack) -> None:
    """Gives the players the builder, if the game has anything to fill in."""
    plan, game = pack.plan, pack.game
    is_wanted = plan.options.html and not plan.options.large_print and not plan.is_trial
    if pack.gm or not game.sections or not _works(pack) or not is_wanted:
        return
    books = (each.label for each in plan.documents if each.label.kind == "rules")
    pages = (book.html for book in books if book.folder == pack.folder)
    booklet = quote(next(pages, "").removeprefix(pack.folder), errors="surrogateescape")
    opening = _opening_keys(game)
    label = pack.label("builder", game.word("builder"), "make-a-character")
    label = label._replace(subtitle=game.word("builder about"))
    key = _key(pack, booklet, opening)
    plan.add_fonts(label, game)
    plan.documents.append(
        Document(label.html, label, lambda _: _job(pack, booklet, opening), key=key)
    )


def _opening_keys(game: Game) -> dict[str, str]:
    """A new character has played no session so far, and the page may be used long after."""
    keys = {"game": game.key}
    if not game.sections.find("joined"):
        keys["joined"] = f"{log_of(game).next_number}{OR_LATER}"
    return keys


def _key(pack: Pack, *parts: object) -> str:
    from sheetgen.documents.builder.overrides import may_show_pictures, used_overrides

    plan, renderer = pack.plan, pack.plan.renderer(pack.game)
    overrides = used_overrides(renderer.templates)
    if may_show_pictures(overrides):
        return ""
    rules = plan.renderer_key(pack.game) or rules_key(renderer, plan.options)
    anchors = [heading.anchor for heading in renderer.outline.explained.values()]
    return fingerprint(rules, overrides, anchors, *parts)


def _job(pack: Pack, booklet: str, opening: dict[str, str]) -> Job:
    # An unchanged rebuild needs none of these.
    from sheetgen.documents.builder.game_files import game_files
    from sheetgen.documents.builder.page import BuilderJob
    from sheetgen.editing.form import booklet_links

    renderer = pack.plan.renderer(pack.game)
    links = booklet_links(pack.game, booklet, renderer)
    files = game_files(renderer, links)
    return BuilderJob(files, renderer.about, opening, renderer)


def _works(pack: Pack) -> bool:
    """Whether the players' rules stand without the secret tables. If not, a note says why."""
    if not any(table.secret for table in pack.game.rules.tables.values()):
        return True
    from sheetgen.documents.builder.public_rules import secret_lookups

    for formula in (found := secret_lookups(pack.game)):
        cause = "this looks up a secret table, so players get no page to make characters on"
        pack.plan.problems.note(formula.place, f"{cause}; take out the table's secret to have one")
    return not found
