"""An HtmlDocument in, PDF bytes and problems out. Importing this module loads WeasyPrint."""

import contextlib
import io
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.load.images import prepared
from sheetgen.model.html_document import Font, HtmlDocument, Style
from sheetgen.model.problems import Problem
from sheetgen.pdf import engine_log
from sheetgen.pdf.pango import finding_pango, no_pango

try:
    # WeasyPrint prints its own advice when Pango is missing; ours names the command.
    with finding_pango(), contextlib.redirect_stdout(io.StringIO()):
        import weasyprint
        from weasyprint.text.fonts import FontConfiguration
        from weasyprint.urls import URLFetcher, URLFetcherResponse

        from sheetgen.pdf.default_styles import LeanHtml
        from sheetgen.pdf.shared_styles import SharedStyles
except OSError as error:
    raise no_pango() from error

#: Gets WeasyPrint's document and pydyf's PDF, just before the file is written.
Finisher = Callable[[Any, Any], None]


class LaidOutPdf(NamedTuple):
    """A PDF, with what its layout has found."""

    data: bytes
    problems: list[Problem]
    #: For each page, its anchors: id → (left, top, right, bottom) in CSS pixels.
    anchors: list[dict[str, tuple[float, float, float, float]]]


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Hands out what the page brought along. No other file, and no address, can be reached."""

    def __init__(self, resources: Mapping[str, tuple[str, bytes]]) -> None:
        """`resources` has a media type and the content for each address."""
        super().__init__(allowed_protocols=("data",))
        self.resources = resources

    def fetch(self, url: str, headers: object = None) -> Any:
        if url not in self.resources:
            return super().fetch(url, headers)
        media_type, data = self.resources[url]
        return URLFetcherResponse(url, data, {"Content-Type": media_type})


@lru_cache(maxsize=4)
def _font_configuration(fonts: tuple[Font, ...]) -> Any:
    configuration = FontConfiguration()
    files = {f"font:{font.file_name}": ("font/ttf", Path(font.path).read_bytes()) for font in fonts}
    rules = "\n".join(font.rule("font:") for font in fonts)
    weasyprint.CSS(string=rules, font_config=configuration, url_fetcher=_Fetcher(files))
    return configuration


@lru_cache(maxsize=32)
def _stylesheet(style: Style) -> tuple[Any, list[Problem]]:
    with engine_log.listening() as messages:
        parsed = weasyprint.CSS(string=style.css, url_fetcher=_Fetcher({}))
    return parsed, [engine_log.about_style(message, style) for message in messages]


@lru_cache(maxsize=4)
def _shared_styles(styles: tuple[Style, ...], font_configuration: Any) -> SharedStyles:
    return SharedStyles()


def print_page(
    page: HtmlDocument,
    *,
    tagged: bool = True,
    forms: bool = False,
    one_of_many: bool = False,
    after_layout: Callable[[Any], None] = lambda document: None,
    finisher: Finisher | None = None,
) -> LaidOutPdf:
    """Lays a page out and writes it as a PDF.

    A tagged file claims PDF/UA, unless the finisher adds `forms`, whose fields have no tags.
    A page that is `one_of_many` shares work with the next that has the same stylesheets.
    """
    fetcher = _Fetcher({picture.url: prepared(picture) for picture in page.pictures})
    styles = [_stylesheet(style) for style in page.styles]
    options = {"pdf_tags": tagged, "pdf_variant": "pdf/ua-1" if tagged and not forms else None}
    with engine_log.listening() as messages:
        fonts = _font_configuration(page.fonts)
        shared = _shared_styles(page.styles, fonts)
        html = LeanHtml(page, fetcher)
        render = partial(shared.render, html) if one_of_many else html.render
        document = render(fonts, stylesheets=[css for css, _ in styles], **options)
        after_layout(document)
        data = document.write_pdf(finisher=finisher, **options)
    if messages:
        # A faulty style warns only when it is computed, and the next page needs the warning too.
        shared.forget()
    problems = [*page.problems, *(problem for _, found in styles for problem in found)]
    return LaidOutPdf(
        data, problems + engine_log.about_page(messages, page), [p.anchors for p in document.pages]
    )
