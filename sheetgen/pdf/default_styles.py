"""WeasyPrint's own stylesheet, without the costly rules that a page has no use for.

A rule that names no tag or class is tried on every element. One such as `::marker` even makes a
style for every element, which is most of the styles of a sheet.
"""

import copy
import re
from functools import lru_cache
from typing import Any

import weasyprint

from sheetgen.model.html_document import HtmlDocument

_FOOTNOTE = re.compile(r"(?<!#foot \{ )float\s*:\s*(footnote|var)")  # `#foot` has its own rules.
_NOTE = re.compile(r"note\(")
#: For each pseudo-element of those rules: what a page that needs it has in its HTML or its CSS.
_SIGNS = {
    "marker": re.compile(r"<li|list-item"),
    "footnote-call": _FOOTNOTE,
    "footnote-marker": _FOOTNOTE,
    "note-call": _NOTE,
    "note-marker": _NOTE,
    "note-callback": _NOTE,
    None: re.compile(r"<(a|dir|dl|input|menu|ol|ul)\b|\s(dir|frame|href|rules)\s*=|\shidden\b"),
}


class LeanHtml(weasyprint.HTML):  # type: ignore[misc]
    """A parsed page, which is laid out just as a `weasyprint.HTML` would be, but sooner."""

    def __init__(self, page: HtmlDocument, url_fetcher: Any) -> None:
        super().__init__(string=page.html, url_fetcher=url_fetcher)
        self._unused = _unused_by(page.html).intersection(
            *(_unused_by_css(style.css) for style in page.styles)
        )

    def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
        return [_without(sheet, self._unused) for sheet in super()._ua_stylesheets(forms)]


def _unused_by(source: str) -> set[str | None]:
    lowered = source.lower()
    return {pseudo for pseudo, sign in _SIGNS.items() if not sign.search(lowered)}


_unused_by_css = lru_cache(maxsize=32)(_unused_by)


def _without(stylesheet: Any, unused: set[str | None]) -> Any:
    lean = copy.copy(stylesheet)
    lean.matcher = copy.copy(stylesheet.matcher)
    lean.matcher.other_selectors = [
        (test, specificity, order, pseudo, declarations)
        for test, specificity, order, pseudo, declarations in stylesheet.matcher.other_selectors
        if pseudo not in unused
    ]
    return lean
