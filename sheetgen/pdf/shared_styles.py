"""Lets a run of pages that are alike share the styles that WeasyPrint has computed.

WeasyPrint works out each property of a style when layout first asks for it, and within one page it
shares a style among the elements whose rules and parent are the same. This does so between pages.
"""

from collections import defaultdict
from typing import Any

import weasyprint

#: About 10 MB. Ids and `style` attributes make some new ones on every page.
_MOST_STYLES = 1500
#: Layout changes the styles of these, and would not do the same a second time.
_NEVER_SHARED = ("html", "body")


class SharedStyles:
    """The styles of earlier pages, which all had the same stylesheets and fonts."""

    def __init__(self) -> None:
        #: By the identity of their parent's style, and their element's id.
        self._known: defaultdict[tuple[int, object], list[Any]] = defaultdict(list)

    def render(self, html: Any, font_config: Any, **options: object) -> Any:
        """Does what `html.render` does, and gives the same document."""
        if sum(map(len, self._known.values())) > _MOST_STYLES:
            self.forget()
        html.shared_styles = self
        return _Document._render(
            html, font_config, None, None, weasyprint.DEFAULT_OPTIONS | options
        )

    def forget(self) -> None:
        """Starts afresh."""
        self._known.clear()

    def share(self, styles: dict[tuple[Any, str | None], Any]) -> None:
        """Replaces a page's styles, where parents come first, with their equals from before."""
        equals: dict[int, Any] = {id(None): None}
        replaced = {}
        for (element, pseudo_element), style in styles.items():
            if pseudo_element:
                continue
            if id(style) not in equals:
                equals[id(style)] = self._equal(style, equals[id(style.parent_style)])
            if element.tag not in _NEVER_SHARED:
                replaced[element, None] = equals[id(style)]
        styles.update(replaced)

    def _equal(self, style: Any, parent: Any) -> Any:
        siblings = self._known[id(parent), style["anchor"]]
        for sibling in siblings:
            if sibling.cascaded == style.cascaded:
                return sibling
        siblings.append(style)
        return style


class _Document(weasyprint.Document):  # type: ignore[misc]
    @classmethod
    def _build_layout_context(cls, html: Any, *arguments: object) -> Any:
        context = super()._build_layout_context(html, *arguments)
        html.shared_styles.share(context.style_for.get_computed_styles())
        return context
