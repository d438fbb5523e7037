"""Quotation marks and dashes, as the book's language sets them."""

from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

from sheetgen.model.patterns import late_pattern

#: The opening and closing marks, and those for a quote inside a quote.
_QUOTES: dict[Sequence[str], str] = {
    ("«\u00a0", "\u00a0»", "“", "”"): "fr",
    "„“‚‘": "de cs sk sl is lt et bg",
    "«»“”": "es it pt-pt ca el eu gl",
    "«»„“": "ru uk be",
    "«»‹›": "de-ch fr-ch",
    "«»‘’": "no nb nn",
    "„”«»": "pl ro",
    "„”»«": "hu",
    "„”‚’": "hr sr",
    "””’’": "sv fi",
    "»«›‹": "da",
    "「」『』": "ja zh-tw",
    "\"\"''": "he ar fa",
}
#: These languages part a sentence with the short dash.
_SHORT_DASH = "de cs sk sl sv fi da no nb nn nl hu it"
#: But `-->` is an arrow, `--gm` an option, and `<!--` must still be known for a comment.
_MARKS = late_pattern(r"(?<![-<])(?<!<!)(?:---|(?<=\S)--|--(?!\w))(?![->])|(?<!\.)\.\.\.(?!\.)")


def plugin(parser: MarkdownIt, language: str) -> None:
    """Has the library pair the quotation marks. Its other replacements would make © of (c)."""
    tag = language.lower().replace("_", "-")
    base = tag.partition("-")[0]
    by_language = {code: marks for marks, codes in _QUOTES.items() for code in codes.split()}
    quotes = by_language.get(tag) or by_language.get(base, "“”‘’")
    parser.options.update(typographer=True, quotes=quotes)
    marks = {"---": "–" if base in _SHORT_DASH.split() else "—", "--": "–", "...": "…"}
    parser.core.ruler.at("replacements", lambda state: _set_dashes(state, marks))


def _set_dashes(state: StateCore, marks: dict[str, str]) -> None:
    for inline in state.tokens:
        if "--" in inline.content or "..." in inline.content:
            is_address = False
            for token in inline.children or ():
                if token.type == "text" and not is_address:
                    token.content = _MARKS.sub(lambda mark: marks[mark[0]], token.content)
                is_address = token.type == "link_open" and token.info == "auto"
