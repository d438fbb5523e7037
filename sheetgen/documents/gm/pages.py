"""The frame of the GM's documents, each of which is made of parts; and the ledger."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from sheetgen.documents.sheet.page import sheet_settings, shortened
from sheetgen.documents.sheet.play import npc_play_data
from sheetgen.model.html_document import HtmlDocument
from sheetgen.model.text import format_number
from sheetgen.render.renderer import Renderer
from sheetgen.rules.computed import ComputedCharacter


class Account(NamedTuple):
    sheet: ComputedCharacter
    #: The steps that it can pay for next, by their cost.
    affordable: dict[int, list[str]]
    is_retired: bool = False

    @property
    def has_handled_currency(self) -> bool:
        """Whether it has ever had any."""
        return bool(self.sheet.unspent or self.sheet.turnover)

    @property
    def opening(self) -> int:
        """What was in hand before the first session."""
        changes = (change for row in self.sheet.ledger for change in row.changes)
        return self.sheet.unspent - sum(change.amount for change in changes)


def gm_page(
    renderer: Renderer,
    title: str,
    parts: Sequence[tuple[str, Markup]],
    sources: Sequence[str],
    *,
    wide: bool,
    screen: bool,
    saves: bool = False,
) -> HtmlDocument:
    """Renders the parts as one document. Each part has a remark for its heading.

    With `saves`, a browser keeps the page's ticks and notes.
    """
    play = npc_play_data(renderer.game) if saves and screen else None
    context = {
        "title": f"{title} · {renderer.game.name}",
        "heading": title,
        "parts": parts,
        "play": play,
        "running_game": shortened(renderer.game.name, 30 if renderer.large else 70),
    }
    settings = {**sheet_settings(renderer), "wide": wide}
    styles = ["sheet.css", "gm.css"]
    if play:
        styles.insert(1, "play/saving.css")
    return renderer.page(
        "gm.html", styles, context, screen=screen, settings=settings, sources=sources
    )


def ledger_part(renderer: Renderer, accounts: Sequence[Account]) -> Markup:
    """Renders what each of these characters has earned and spent."""
    currency = next(iter(renderer.game.rules.currency), "")
    advancement = renderer.game.rules.advancement
    tracks = [track.name for track in advancement.tracks.values()] if advancement else []
    if tracks and not any(account.has_handled_currency for account in accounts):
        currency = ""
    return renderer.fragment(
        "gm/ledger.html", accounts=accounts, currency=currency, tracks=tracks, figure=format_number
    )
