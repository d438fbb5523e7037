"""One file's footnotes, and the calls to them."""

from sheetgen.markdown.marks import CALL, run_together
from sheetgen.markdown.outline import Passage
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import fold


class Footnotes:
    def __init__(self, passage: Passage) -> None:
        self._passage = passage
        self._calls: list[tuple[str, Place]] = []
        self._notes: dict[str, tuple[str, Place]] = {}

    def call(self, label: str, place: Place) -> str:
        self._calls.append((fold(label), place))
        return f"\0call {fold(label)}\0"

    def define(self, label: str, html: str, place: Place, problems: Problems) -> None:
        first = self._notes.setdefault(fold(label), (run_together(html), place))[1]
        if first is not place:
            problems.error(
                place, f"there is a footnote [^{label}] on line {first.line} already; rename one"
            )

    def texts(self, problems: Problems) -> dict[str, str]:
        texts = {label: html for label, (html, _) in self._notes.items()}
        for label, place in self._calls:
            if label not in texts:
                problems.error(
                    place, f"there is no footnote [^{label}] here; add a line “[^{label}]: …”"
                )
        # A call may stand in text that this edition, or a house rule, has left out.
        typed = fold(self._passage.source.text) if texts else ""
        for label in texts.keys() - {label for label, _ in self._calls}:
            if typed.count(f"[^{label}]") < 2:
                message = f"this footnote does not print, because no text calls it; type [^{label}] where it belongs"
                problems.warning(self._notes[label][1], message)
        return {label: in_brackets(html, texts) for label, html in texts.items()}


def in_brackets(html: str, footnotes: dict[str, str]) -> str:
    """With each note in place of its call, where there is no foot of a page: in another note, or in an appendix."""
    return CALL.sub(lambda call: f" <small>({footnotes.get(call[1], '')})</small>", html)
