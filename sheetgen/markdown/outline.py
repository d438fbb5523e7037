"""The texts that the rules in force leave standing, and their headings with numbers and anchors."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import count
from os.path import normpath
from pathlib import Path
from typing import NamedTuple

from sheetgen.load.chapters import Source, TextFolder, find_texts
from sheetgen.markdown.braces import listed
from sheetgen.markdown.lines import Heading, Line, read_lines
from sheetgen.markdown.rows import join_rows
from sheetgen.markdown.scope import Scope
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import fold, slug
from sheetgen.rules.game import REFERENCE, Game

#: The blank sheet at the back of a book has these.
_SHEET_ANCHOR = re.compile(r"foot|row[0-9]+")


class Passage(NamedTuple):
    """One file."""

    source: Source
    lines: list[Line]
    problems: Problems

    def has_text(self, *, gm: bool) -> bool:
        """Whether anything of it prints for the GM, or for the players."""
        return any(line.text.strip() for line in self.lines if gm or not line.gm)


def read_passages(game: Game, kind: TextFolder, problems: Problems) -> list[Passage]:
    """Each file that has text. `problems` gets those of the files that cannot be read."""
    passages = (read_passage(game, source) for source in find_texts(game, kind, problems))
    return [passage for passage in passages if passage.problems or passage.has_text(gm=True)]


def read_passage(game: Game, source: Source) -> Passage:
    """The lines of a file that the rules in force leave standing."""
    problems = Problems()
    scope = Scope(game, source.layer, Place(str(source.path)))
    lines = list(_needed(read_lines(source, problems), scope, problems))
    return Passage(source, join_rows(lines), problems)


def _needed(lines: list[Line], scope: Scope, problems: Problems) -> Iterator[Line]:
    """Leaves out each box and each section whose `needs` the game lacks."""
    gone: Line | None = None
    for line in lines:
        if gone and gone.opens:
            gone = None if line.closes is gone.opens else gone
        elif not gone or _ends_section(line, gone):
            gone, part = None, line.opens or line.heading
            if part and (needs := part.settings.get("needs")):
                with problems:
                    here = scope.at(scope.place._replace(line=line.number))
                    gone = None if here.has(needs) else line
            box = line.opens or line.closes
            if not gone:
                # `::: needs` draws no box.
                yield line.blank() if box and box.kind == "needs" else line


def _ends_section(line: Line, first: Line) -> bool:
    follows = line.heading and first.heading and line.heading.level <= first.heading.level
    return line.depth == first.depth and bool(follows or line.closes)


class Outline:
    """The booklet's headings. Numbers and anchors are the same in both editions.

    With `handout`, they are those of that one file, and have no numbers.
    """

    def __init__(self, game: Game, handout: Passage | None = None) -> None:
        self.game, self.problems = game, Problems()
        self.passages = [handout] if handout else read_passages(game, "book", self.problems)
        every = [
            (line.heading, passage)
            for passage in self.passages
            for line in passage.lines
            if line.heading
        ]
        self.headings = [heading for heading, _ in every if not heading.boxed]
        self.appendices = 0
        if not handout:
            self._number()
        self._targets: dict[str, list[Heading]] = {}
        self._anchors, self._stems = set[str](), Counter[str]()
        for heading, passage in sorted(every, key=lambda pair: pair[0].gm):
            self._name(heading, Scope(game, passage.source.layer, heading.place), passage.problems)

    def _number(self) -> None:
        # A book that never uses # has its chapters at ##.
        top = min((heading.level for heading in self.headings if not heading.gm), default=1)
        chapters, chapter, sections, current = count(1), "", count(1), ""
        for heading in self.headings:
            heading.level = max(1, heading.level - top + 1)
            if heading.gm:
                continue
            numbered = "unnumbered" not in heading.settings
            if heading.level == 1:
                if "appendix" in heading.settings:
                    self.appendices += 1
                    chapter = letter(self.appendices)
                else:
                    chapter = str(next(chapters)) if numbered else ""
                heading.number, current, sections = chapter, chapter, count(1)
            elif heading.level == 2:
                heading.number = f"{chapter}.{next(sections)}" if chapter and numbered else ""
                current = heading.number or chapter
            heading.section = current

    def _name(self, heading: Heading, scope: Scope, problems: Problems) -> None:
        for typed in listed(heading.settings.get("explains", "")):
            if name := self.game.terms.spelling(scope.name(typed)):
                heading.explains.append(name)
            elif not scope.inherited and not scope.is_removed(typed):
                problems.extend(
                    scope.unknown("name in the ruleset like", typed, self.game.terms).problems
                )
        title = re.sub(r"\]\([^()]*\)", "", heading.title)
        typed = REFERENCE.sub(lambda match: match[1].split("|")[-1], title)
        now = heading.words = REFERENCE.sub(lambda match: scope.name(match[1].split("|")[0]), title)
        own = heading.settings.get("id", "")
        stem = slug(own or now) or "section"
        heading.anchor = f"{stem}-{self._stems[stem]}" if self._stems[stem] else stem
        self._stems[stem] += 1
        while heading.anchor in self._anchors or _SHEET_ANCHOR.fullmatch(heading.anchor):
            heading.anchor += "-"
        self._anchors.add(heading.anchor)
        for key in dict.fromkeys(map(_key, (own, typed, now, heading.anchor))):
            self._targets.setdefault(key, []).append(heading)

    @cached_property
    def explained(self) -> dict[str, Heading]:
        """Each name with the first heading that explains it, the players' before the GM's."""
        ordered = sorted(self.headings, key=lambda heading: heading.gm)
        return {name: heading for heading in reversed(ordered) for name in heading.explains}

    @cached_property
    def citations(self) -> dict[str, str]:
        """Each name that a numbered section explains, with that number."""
        return {
            name: heading.section for name, heading in self.explained.items() if heading.section
        }

    @cached_property
    def has_gm_text(self) -> bool:
        """Whether the GM's edition differs from the players'."""
        return any(line.gm for passage in self.passages for line in passage.lines)

    def find(self, typed: str, scope: Scope, file: str = "") -> Heading:
        """The heading with this title or id, or the one that explains this name.

        It is looked for in `file`, if that is given. Otherwise the scope's own file comes first.
        """
        found = self._targets.get(_key(typed), []) if typed else self.headings
        if file:
            stem = fold(Path(file).stem)
            found = [heading for heading in found if fold(Path(heading.place.file).stem) == stem]
        elif not found and (name := scope.term(typed)) and name in self.explained:
            found = [self.explained[name]]
        if not found and typed:
            titles = [heading.words for heading in self.headings if scope.gm or not heading.gm]
            raise scope.unknown("heading", typed, titles)
        if not found:
            sources = [passage.source for passage in self.passages]
            files = [source.path.name for source in sources if scope.gm or not source.gm]
            raise scope.unknown("chapter", file, files)
        allowed = [heading for heading in found if scope.gm or not heading.gm]
        if not allowed:
            raise scope.input_error(
                "this leads to text for the GM alone, which players do not get; put it in a ::: gm"
            )
        # Chapters in two folders may have one name.
        nearest = Path(scope.place.file).parent / file if file else scope.place.file
        return min(allowed, key=lambda heading: normpath(heading.place.file) != normpath(nearest))


def _key(title: str) -> str:
    """Letters and digits alone, so that a title and any site's anchor for it are equal."""
    return "".join(filter(str.isalnum, fold(title)))


def letter(number: int) -> str:
    """1 is A, and 27 is AA."""
    return (letter((number - 1) // 26) if number > 26 else "") + chr(ord("A") + (number - 1) % 26)
