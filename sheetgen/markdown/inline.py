"""A run of text as HTML: emphasis, references, links, images and footnote calls."""

import re
from html import escape
from pathlib import PurePosixPath
from urllib.parse import unquote

from markdown_it.token import Token

from sheetgen.markdown.context import MarkdownContext
from sheetgen.markdown.lines import BAR, Heading
from sheetgen.markdown.marks import indexed
from sheetgen.markdown.references import as_typed, keyword_of, phrase
from sheetgen.markdown.scope import Scope
from sheetgen.model.problems import Place, input_error
from sheetgen.model.scale import Prose
from sheetgen.model.text import Text, quoted

IMAGE_PIXELS = 2000
_ADDRESS = re.compile(r"(https?|mailto|tel|ftp):", re.IGNORECASE)
_TAGS = ("em", "strong", "s")


class Inline:
    """Each method raises InputError for what cannot be worked out."""

    def __init__(self, press: MarkdownContext) -> None:
        self.press = press

    def simple(self, token: Token) -> str:
        if token.type == "code_inline":
            return f"<code>{escape(token.content, False)}</code>"
        if token.type in ("softbreak", "hardbreak"):
            return "\n" if token.type == "softbreak" else "<br>"
        if token.tag in _TAGS:
            return f"<{'/' * (token.nesting < 0)}{token.tag}>"
        return escape(token.content, False)

    def reference(self, token: Token, scope: Scope) -> str:
        typed, shown = _parts(token)
        keyword, rest = keyword_of(scope, typed)
        if keyword == "see":
            heading = self.press.outline.find(rest, scope)
            text = escape(shown, False) if shown else f"\0title {heading.anchor}\0"
            if not self.press.linked:
                return f"{escape(shown, False) if shown else ''}{self.cited(heading, bracketed=bool(shown))}"
            return f'<a class="{"xref" if shown else "see"}" href="#{heading.anchor}">{text}</a>'
        text, term = phrase(scope, self.press.cast, typed, shown)
        html = self.press.renderer.rich(text) if isinstance(text, Prose) else escape(text, False)
        return indexed(term, html) if term else html

    def as_typed(self, token: Token, scope: Scope) -> str | None:
        text = as_typed(scope, *_parts(token))
        return text and escape(text, False)

    def cited(self, heading: Heading, *, bracketed: bool) -> str:
        """Where there are no pages to turn to, as on a card."""
        where = f"§{heading.section}" if heading.section else escape(heading.words, False)
        return f" ({where})" if bracketed else where

    def link(self, token: Token, scope: Scope) -> tuple[str, str]:
        """What goes before the link's text, and after it."""
        address = str(token.attrs["href"])
        title = f' title="{escape(str(token.attrs["title"]))}"' if "title" in token.attrs else ""
        if _ADDRESS.match(address):
            return f'<a href="{escape(address)}"{title}>', "</a>"
        file, _, anchor = unquote(address).partition("#")
        if not (file or anchor):
            return "", ""
        if file and not file.lower().endswith((".md", ".markdown")):
            fix = (
                "link to a #heading, a chapter's .md file, or an address that starts with https://"
            )
            raise scope.input_error(f"a link to {quoted(file)} would lead nowhere; {fix}")
        heading = self.press.outline.find(anchor, scope, file)
        if not self.press.linked:
            return "", self.cited(heading, bracketed=True)
        return f'<a class="xref" href="#{heading.anchor}"{title}>', "</a>"

    def image(self, token: Token, place: Place) -> str:
        name = unquote(str(token.attrs["src"]))
        url = self.press.renderer.game_picture(Text(name, place), IMAGE_PIXELS, anywhere=True)
        if not url:
            raise input_error(place, "this image names no file; type it like ![A map](map.png)")
        words = "".join(
            child.content or " " * ("break" in child.type) for child in token.children or ()
        )
        return f'<img src="{url}" alt="{escape(words or PurePosixPath(name).stem)}">'


def _parts(token: Token) -> tuple[str, str | None]:
    typed, *shown = re.split(rf"\\?[|{BAR}]", " ".join(token.content.split()), maxsplit=1)
    return typed.strip(), shown[0].strip() if shown else None
