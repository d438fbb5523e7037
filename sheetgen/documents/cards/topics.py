"""A game's topics, as a deck of cards and as a reference sheet."""

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from sheetgen.documents.cards.deck import TOPIC_STYLES, Card, Stock, deck_page
from sheetgen.documents.sheet.page import shortened
from sheetgen.model.html_document import HtmlDocument
from sheetgen.model.problems import Problems
from sheetgen.render.renderer import Renderer

if TYPE_CHECKING:
    from sheetgen.markdown.cards import Topic


class ReferenceTopic(NamedTuple):
    """A topic, as reference.html prints it."""

    title: str
    formula: Markup
    html: Markup
    back: Markup
    section: str
    gm: bool
    #: Whether it is kept in one column.
    short: bool
    starts_column: bool


class Topics:
    """One edition of cards/. What a plan needs to know is found without importing the parser."""

    def __init__(self, renderer: Renderer, *, gm: bool) -> None:
        passages, unread = renderer.outline.cards
        self.renderer, self.gm, self.problems = renderer, gm, Problems(unread)
        lines = []
        for passage in passages:
            lines += [line for line in passage.lines if line.text.strip()]
            if gm or not passage.source.gm:
                self.problems.extend(passage.problems)
        printed = [line for line in lines if gm or not line.gm]
        self.exist = bool(printed)
        self.have_gm_text = any(line.has_gm_text for line in lines)
        self.have_backs = any(line.opens and line.opens.kind == "back" for line in printed)

    def deck(self, stock: Stock, screen: bool) -> HtmlDocument:
        """A card for each topic. Raises InputError with every problem, if one is an error."""
        topics, problems = self._read
        cards = [self._card(topic, number, len(topics)) for number, topic in enumerate(topics, 1)]
        title = self.renderer.game.word("cards")
        return deck_page(self.renderer, title, cards, stock, screen, problems)

    def _card(self, topic: "Topic", number: int, count: int) -> Card:
        game, key = self.renderer.game, self.renderer.fragment("markdown/ruling_key.html")
        head = [shortened(game.name, 20), game.word("card number", number=number, count=count)]
        if topic.gm:
            head.append(game.word("card for gm"))
        front = self.renderer.fragment("cards/topic.html", formula=topic.formula, text=topic.html)
        return Card(
            kind="topic",
            title=topic.title,
            front=front + key if topic.front_is_marked else front,
            back=topic.back + key if topic.back_is_marked else topic.back,
            head=" · ".join(head),
            foot=game.word("card cites", section=topic.section) if topic.section else "",
            source=topic.source,
        )

    def reference(self, screen: bool, *, in_pack: bool = False) -> HtmlDocument:
        """Every topic on one sheet. Raises InputError as `deck` does."""
        from sheetgen.documents.cards.fitting import SHORT_TOPIC, column_starts, topic_lines

        game, (topics, problems) = self.renderer.game, self._read
        lines = [topic_lines(topic.blocks) for topic in topics]
        starts = column_starts(lines)
        views = [
            ReferenceTopic(
                title=topic.title,
                formula=topic.formula,
                html=topic.html,
                back=topic.back,
                section=topic.section,
                gm=topic.gm,
                short=lines[index] <= SHORT_TOPIC,
                starts_column=index in starts,
            )
            for index, topic in enumerate(topics)
        ]
        context = {
            "title": f"{game.word('quick reference')} · {game.name}",
            "running_game": shortened(game.name, 30),
            "gm": self.gm,
            "in_pack": in_pack,
            "topics": views,
            "is_marked": any(topic.front_is_marked or topic.back_is_marked for topic in topics),
        }
        styles, sources = [*TOPIC_STYLES, "reference.css"], [topic.source for topic in topics]
        return self.renderer.page(
            "reference.html", styles, context, screen=screen, sources=sources, problems=problems
        )

    @cached_property
    def _read(self) -> tuple[list["Topic"], Problems]:
        from sheetgen.markdown.cards import read_topics

        topics, problems = read_topics(self.renderer, gm=self.gm)
        problems.raise_errors()
        return topics, problems
