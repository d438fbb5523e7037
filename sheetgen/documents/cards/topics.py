"""A game's topics, as a deck of cards and as a reference sheet."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from sheetgen.documents.cards.deck import TOPIC_STYLES, Card, Stock, deck_page
from sheetgen.documents.cards.fitting import SHORT_TOPIC, column_starts, topic_lines
from sheetgen.documents.sheet.page import shortened
from sheetgen.markdown.outline import read_passages
from sheetgen.model.html_document import HtmlDocument
from sheetgen.model.problems import InputError, Problems
from sheetgen.render.renderer import Renderer

if TYPE_CHECKING:
    from sheetgen.markdown.cards import Topic


class Topics:
    """One edition of cards/. What a plan needs to know is found without parsing any Markdown."""

    def __init__(self, renderer: Renderer, *, gm: bool) -> None:
        self.renderer, self.gm, self.problems = renderer, gm, Problems()
        passages = read_passages(renderer.game, "cards", self.problems)
        lines = [
            line
            for passage in passages
            for line in passage.lines
            if line.text.strip() or line.opens
        ]
        printed = [line for line in lines if gm or not line.gm]
        self.problems.extend(
            problem for each in passages if gm or not each.source.gm for problem in each.problems
        )
        self.exist = bool(printed)
        self.have_gm_text = any(line.gm for line in lines)
        self.have_backs = any(line.opens and line.opens.kind == "back" for line in printed)

    def deck(self, stock: Stock, screen: bool) -> HtmlDocument:
        game, (topics, problems) = self.renderer.game, self._read
        cards = []
        for number, topic in enumerate(topics, 1):
            place = game.word("card number", number=number, count=len(topics))
            head = [shortened(game.name, 20), place, *[game.word("card for gm")] * topic.gm]
            front = self.renderer.fragment(
                "cards/topic.html", formula=topic.formula, text=topic.html
            )
            key = self.renderer.fragment("markdown/ruling_key.html")
            front, back = (
                side + key if "ruling-mark" in side else side for side in (front, topic.back)
            )
            foot = game.word("card cites", section=topic.section) if topic.section else ""
            cards.append(
                Card("topic", topic.title, front, back, " · ".join(head), foot, topic.source)
            )
        return deck_page(self.renderer, game.word("cards"), cards, stock, screen, problems)

    def reference(self, screen: bool) -> HtmlDocument:
        game, (topics, problems) = self.renderer.game, self._read
        lines = [topic_lines(topic.html + topic.back) for topic in topics]
        starts = column_starts(lines)
        context = {
            "title": f"{game.word('quick reference')} · {game.name}",
            "running_game": shortened(game.name, 30),
            "gm": self.gm,
            "topics": [
                {
                    **topic._asdict(),
                    "source": "",
                    "marked": "ruling-mark" in topic.formula + topic.html + topic.back,
                    "short": height <= SHORT_TOPIC,
                    "starts_column": index in starts,
                }
                for index, (topic, height) in enumerate(zip(topics, lines, strict=True))
            ],
        }
        styles, sources = [*TOPIC_STYLES, "reference.css"], [topic.source for topic in topics]
        return self.renderer.page(
            "reference.html", styles, context, screen=screen, sources=sources, problems=problems
        )

    @cached_property
    def _read(self) -> tuple[list["Topic"], Problems]:
        from sheetgen.markdown.cards import read_topics

        topics, found = read_topics(self.renderer, gm=self.gm)
        problems = Problems(found)
        problems.raise_errors()
        return topics, problems


def pages_to_check(renderer: Renderer) -> Iterator[HtmlDocument]:
    """The players' edition, and the GM's if it differs. Raises InputError with the problems of both."""
    problems, pages = Problems(), []
    for gm in (False, True):
        topics = Topics(renderer, gm=gm)
        problems.extend(topics.problems)
        if topics.have_gm_text if gm else topics.exist:
            with problems:
                pages += [
                    topics.deck(Stock(renderer.game.rules.cards.size, backs=True), False),
                    topics.reference(False),
                ]
    problems.extend(problem for page in pages for problem in page.problems)
    if problems.has_errors or (problems and not pages):
        raise InputError(*problems)
    yield from pages
