"""What the short documents in templates/table/ share: their frame, and a PC in a few words."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from sheetgen.documents.pack import Pack
from sheetgen.documents.sheet.page import portrait_url, shortened
from sheetgen.documents.sheet.plan import pdf_job
from sheetgen.model.html_document import HtmlDocument
from sheetgen.pipeline.cast import PrintableCharacter
from sheetgen.pipeline.label import DocumentLabel
from sheetgen.render.renderer import Renderer
from sheetgen.rules.views import items_of, subtitle_of, views_of

#: A long line that stops in mid-sentence was only wrapped, unless a list goes on under it.
_WRAPPED = re.compile(r"(?<=.{50}[^.!?:…”\"\n])\n(?![\n\-•\d])")
_BEST_TRAITS = 4


class Labelled(NamedTuple):
    label: str
    text: str


class Profile(NamedTuple):
    """What anybody at the table may know of a PC."""

    name: str
    player: str
    subtitle: str
    portrait: str
    #: The short facts that are words, such as a role.
    facts: list[str]
    intro: list[str]
    #: Its best traits, each with its level.
    best: list[Labelled]
    #: Each list's name, with the names of its entries.
    lists: list[Labelled]


def add_table_page(
    pack: Pack, label: DocumentLabel, template: str, context: Mapping[str, object]
) -> None:
    """Adds a document that is printed by table/<template>.html and its stylesheet."""
    renderer = pack.plan.renderer(pack.game)
    frame = {
        "title": f"{label.title} · {pack.game.name}",
        "heading": label.title,
        "gm": pack.gm,
        "running_game": shortened(pack.game.name, 30 if renderer.large else 70),
    }

    def render(screen: bool) -> HtmlDocument:
        styles = ["table/page.css", f"table/{template}.css"]
        return renderer.page(f"table/{template}.html", styles, {**frame, **context}, screen=screen)

    pack.plan.add_pages(label, pack.game, render, pdf=pdf_job(pack.plan))


def paragraphs(text: str) -> list[str]:
    """Splits typed text at its line ends, but for those that only wrap a sentence."""
    return [line.strip() for line in _WRAPPED.sub(" ", text).splitlines() if line.strip()]


def profiles_of(pack: Pack) -> list[Profile]:
    """Returns a profile for each PC whom one player plays, which leaves out a crew."""
    renderer = pack.plan.renderer(pack.game)
    return [profile_of(renderer, pc) for pc in pack.pcs if not pc.game.kind]


def profile_of(renderer: Renderer, pc: PrintableCharacter) -> Profile:
    """Picks out what tells this PC from the others."""
    game, sheet = pc.game, pc.sheet.for_players()
    layout = game.rules.sheet

    def words_of(names: tuple[str, ...]) -> list[str]:
        items = (item for name in names for item in items_of(game, sheet, name))
        return [item.value for item in items if item.value[:1].isalpha() and not item.working]

    best = []
    sections = list(views_of(game, sheet, "levels"))
    for shown in sections:
        items = sorted(shown.telling, key=lambda item: -item.merit)
        items = items[: max(2, _BEST_TRAITS // len(sections))]
        best += [Labelled(item.label, item.value) for item in items if item.merit > 0]
    lists = []
    for shown in views_of(game, sheet, "entries"):
        if names := [item.label for item in shown.telling]:
            lists.append(Labelled(shown.name, " · ".join(names)))
    intro = (item.value for name in layout.intro for item in items_of(game, sheet, name))
    return Profile(
        name=sheet.name,
        player=sheet.player,
        subtitle=subtitle_of(game, sheet),
        portrait=portrait_url(renderer, sheet.portrait) if sheet.portrait else "",
        facts=words_of(layout.facts),
        intro=list(filter(None, intro)),
        best=best,
        lists=lists,
    )
