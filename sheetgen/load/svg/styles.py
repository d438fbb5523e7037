"""Works out each element's CSS, so that the style sheets and the names of classes can go."""

import contextlib
import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from sheetgen.load.svg.names import tag_of

Properties = dict[str, str]

_SKIP = {"skip_comments": True, "skip_whitespace": True}
_ANY_SCREEN = re.compile(r"\s*(only\s+)?(all|screen)\s*", re.IGNORECASE)


def resolve_styles(root: Element) -> dict[Element, Properties]:
    """What the style sheets and its own style attribute say of each element."""
    matcher = cssselect2.Matcher()
    for rule in _rules(root):
        if rule.type == "qualified-rule":
            with contextlib.suppress(cssselect2.SelectorError):
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, _declarations(rule.content))
    styles = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        declarations = []
        for *_, pseudo_element, matched in matcher.match(wrapper):
            if not pseudo_element:
                declarations += matched
        declarations += _declarations(wrapper.etree_element.get("style", ""))
        styles[wrapper.etree_element] = _cascade(declarations)
    return styles


def font_faces(root: Element) -> str:
    """The rules that load a font or another style sheet."""
    loading = (rule for rule in _rules(root) if rule.type == "at-rule")
    return "".join(
        rule.serialize() for rule in loading if rule.lower_at_keyword in ("font-face", "import")
    )


def _rules(root: Element) -> Iterator[Any]:
    for element in root.iter():
        if tag_of(element) == "style":
            for rule in tinycss2.parse_stylesheet(element.text or "", **_SKIP):
                if rule.type == "at-rule" and _is_for_any_screen(rule):
                    yield from tinycss2.parse_rule_list(rule.content or [], **_SKIP)
                else:
                    yield rule


def _is_for_any_screen(rule: Any) -> bool:
    condition = tinycss2.serialize(rule.prelude)
    return rule.lower_at_keyword == "media" and bool(_ANY_SCREEN.fullmatch(condition))


def _declarations(css: Any) -> list[Any]:
    """Without an editor's own, like -inkscape-font-specification."""
    parts = tinycss2.parse_blocks_contents(css, **_SKIP)
    return [part for part in parts if part.type == "declaration" and "inkscape" not in part.name]


def _cascade(declarations: list[Any]) -> Properties:
    properties: Properties = {}
    for declaration in sorted(declarations, key=lambda declaration: declaration.important):
        name = declaration.name if declaration.name.startswith("--") else declaration.lower_name
        # To the end, so that it still follows a shorthand that it overrides.
        properties.pop(name, None)
        properties[name] = tinycss2.serialize(declaration.value).strip()
    return properties
