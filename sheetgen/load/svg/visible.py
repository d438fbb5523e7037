"""Removes from an SVG what nobody sees: hidden, without paint, off the page or never used."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from sheetgen.load.svg import names
from sheetgen.load.svg.page import Frame, frame_of
from sheetgen.load.svg.styles import Properties

_PAINTED = names.SHAPES | names.TEXTS
_WRITTEN = names.TEXTS | names.HTML | {"a", "foreignObject"}
_DRAWN = _PAINTED | _WRITTEN | {"image"}
_INHERITED = re.compile(
    r"visibility|direction|writing-mode|(fill|stroke|marker|font|text)\b.*|.*-spacing"
)
_ZERO = re.compile(r"(0+\.?0*|\.0+)([a-z]*|%)")
_NO_COLOUR = re.compile(r"none|transparent|#([\da-f]{3}0|[\da-f]{6}00)|rgba\(.*[,/] *0(\.0*)? *\)")
#: A definition inherits from where it stands, which may give it a stroke.
_UNKNOWN_PAINT = {"stroke": "black"}


class _Context(NamedTuple):
    """What an element has from those around it."""

    inherited: Properties
    #: None where it is not known what part of the page the element lands on.
    frame: Frame | None = None
    #: In a clipping path, a shape counts whatever its paint.
    clips: bool = False


def remove_unseen(
    root: Element, styles: dict[Element, Properties], by_id: dict[str, Element]
) -> list[Element]:
    """Changes the tree, and returns the elements that those which remain link to."""
    search = _Search(styles, by_id)
    search.visit(root, _Context({}, frame_of(root)))
    while search.definitions:
        search.visit(search.definitions.pop(), _Context(_UNKNOWN_PAINT))
    _prune(root, search)
    return [element for element in root.iter() if element in search.linked]


class _Search:
    """Goes through a drawing as a viewer would."""

    def __init__(self, styles: dict[Element, Properties], by_id: dict[str, Element]) -> None:
        self.styles = styles
        self.by_id = by_id
        self.seen: set[Element] = set()
        #: Not seen themselves, but for what they hold or repeat.
        self.holders: set[Element] = set()
        self.linked: set[Element] = set()
        #: Linked to, and still to be visited.
        self.definitions: list[Element] = []

    def visit(self, element: Element, around: _Context) -> bool:
        """Marks the parts of an element that show, and says whether there are any."""
        tag = names.tag_of(element)
        own = {**element.attrib, **self.styles[element]}
        context = _within(element, own, around)
        if tag not in names.ELEMENTS or _is_hidden(tag, own, context):
            return False
        if context.frame and context.frame.misses(element, self.styles, context.inherited):
            return False
        holds = False
        for part in element:
            if names.tag_of(part) not in names.DEFINITIONS:
                holds |= self.visit(part, context)
        if tag == "use":
            for used in self._targets(element.get(key, "") for key in names.LINKS):
                self.linked.add(used)
                holds |= self.visit(used, context)
        shows = _shows_itself(tag, own, context)
        if shows:
            self.seen.add(element)
        elif holds:
            self.holders.add(element)
        if shows or holds:
            self._follow_links(element, own)
        return shows or holds

    def _follow_links(self, element: Element, own: Properties) -> None:
        urls = names.URL.finditer(" ".join(own.values()))
        links = [names.address_in(url) for url in urls]
        if names.tag_of(element) not in ("use", "a"):
            links += [element.get(key, "") for key in names.LINKS]
        for target in self._targets(links):
            if target not in self.linked:
                self.linked.add(target)
                self.definitions.append(target)
            # Text follows its path even if that is hidden.
            if names.tag_of(element) == "textPath" and names.tag_of(target) in names.SHAPES:
                self.seen.add(target)

    def _targets(self, links: Iterable[str]) -> set[Element]:
        ids = (unquote(link.strip()[1:]) for link in links if link.strip().startswith("#"))
        return {self.by_id[name] for name in ids if name in self.by_id}


def _within(element: Element, own: Properties, around: _Context) -> _Context:
    inherited = dict(around.inherited)
    for name, value in own.items():
        if _INHERITED.fullmatch(name) and value != "inherit":
            inherited[name] = value.strip().lower()
    # A filter or a marker can draw far from its shape.
    spreads = own.get("filter", "none") != "none" or _has_markers(inherited)
    frame = around.frame.within(element, own) if around.frame and not spreads else None
    return _Context(inherited, frame, around.clips or names.tag_of(element) == "clipPath")


def _is_hidden(tag: str, own: Properties, context: _Context) -> bool:
    """Whether an element is out of sight with all that it holds."""
    if tag in names.DEFINITIONS:
        return False
    if own.get("display", "").strip().lower() == "none" or (tag in names.HTML and "hidden" in own):
        return True
    return bool(_ZERO.fullmatch(own.get("opacity", "").strip())) and not context.clips


def _shows_itself(tag: str, own: Properties, context: _Context) -> bool:
    """Whether an element matters apart from those that it holds."""
    style = context.inherited
    if tag in ("g", "use", "switch", "svg"):
        return False
    if tag not in _DRAWN:
        return True
    if style.get("visibility") in ("hidden", "collapse"):
        return False
    if tag in _WRITTEN and _ZERO.fullmatch(style.get("font-size", "")):
        return False
    if tag not in _PAINTED or context.clips or "filter" in own or _has_markers(style):
        return True
    return _paints(style, "fill", "black") or _paints(style, "stroke", "none")


def _has_markers(style: Properties) -> bool:
    return any(name.startswith("marker") and value != "none" for name, value in style.items())


def _paints(style: Properties, paint: str, default: str) -> bool:
    no_colour = _NO_COLOUR.fullmatch(style.get(paint, default))
    return not no_colour and not _ZERO.fullmatch(style.get(f"{paint}-opacity", ""))


def _prune(element: Element, search: _Search) -> bool:
    """Takes out the parts that were not seen, and says whether anything is left."""
    has_text = element in search.seen and names.tag_of(element) in _WRITTEN
    if not has_text:
        element.text = None
    kept: list[Element] = []
    for part in element:
        following = (part.tail or "") if has_text else ""
        part.tail = following
        if _prune(part, search):
            kept.append(part)
        elif kept:
            kept[-1].tail = (kept[-1].tail or "") + following
        else:
            element.text = (element.text or "") + following
    element[:] = kept
    return bool(kept) or element in search.seen or element in search.holders
