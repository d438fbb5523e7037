"""The texts that the rules in force leave standing, and their headings with numbers and anchors."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import count
from os.path import normpath
from pathlib import Path

from sheetgen.load.chapters import Source, find_texts
from sheetgen.load.files import TextFolder, title_of
from sheetgen.load.marks import front_setting
from sheetgen.markdown.braces import listed
from sheetgen.markdown.lines import Heading, Line, Passage
from sheetgen.markdown.reader import read_lines
from sheetgen.markdown.rows import join_rows, withhold_columns
from sheetgen.markdown.scope import Scope
from sheetgen.markdown.titles import add_titles, layers_of_notes, note_name
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import fold, slug
from sheetgen.rules.game import REFERENCE, Game

#: The blank sheet at the back of a book has these.
_SHEET_ANCHOR = late_pattern(r"foot|row[0-9]+")
#: A title that starts with a number of its own: `2. Roll`, `2) Roll` or `4.2 Roll`.
_OWN_NUMBER = late_pattern(r"[*_]*(?:([0-9]{1,2})\\?[.)]|([0-9]{1,2}(?:\.[0-9]{1,2})+)\.?)\s")
#: What stands for the number in `Chapter 3` and `Appendix B`.
_LABEL = r"(?-i:([0-9]{1,2}|[IVX]+|[A-Z](?:[A-Z]?-[A-Z0-9])?))(?=[*_]*$|[.:]|\s[-–—])"
#: The contents have no room for the numbers of sections that start with more.
_LONGEST_LABEL = 3


def read_passages(game: Game, kind: TextFolder, problems: Problems) -> list[Passage]:
    """Each file that has text. `problems` gets those of the files that cannot be read."""
    passages = (read_passage(game, source) for source in find_texts(game, kind, problems))
    return [passage for passage in passages if passage.problems or passage.has_text(gm=True)]


def read_passage(game: Game, source: Source) -> Passage:
    """The lines of a file that the rules in force leave standing."""
    problems = Problems()
    scope = Scope(game, source.layer, Place(str(source.path)))
    lines = list(_needed(read_lines(source, problems), scope, problems))
    passage = Passage(source, join_rows(lines), problems)
    withhold_columns(passage)
    return passage


def _needed(lines: list[Line], scope: Scope, problems: Problems) -> Iterator[Line]:
    """Leaves out each box and each section whose `needs` the game lacks."""
    gone: Line | None = None
    for line in lines:
        if gone and gone.opens:
            gone = None if line.closes is gone.opens else gone
        elif not gone or line.ends_section(gone):
            gone, part = None, line.opens or line.heading
            if part and (needs := part.settings.get("needs")):
                with problems:
                    here = scope.at(scope.place._replace(line=line.number))
                    gone = None if here.has(needs) else line
            box = line.opens or line.closes
            if not gone:
                yield line.blank() if box and box.is_unseen else line


class Outline:
    """The booklet's headings. Numbers and anchors are the same in both editions.

    With `handout`, they are those of that one file, and have no numbers.
    """

    def __init__(self, game: Game, handout: Passage | None = None) -> None:
        self.game, self.problems = game, Problems()
        self.passages = [handout] if handout else read_passages(game, "book", self.problems)
        self.note_names = {note_name(passage.source.path.name) for passage in self.passages}
        #: The layers whose files link to one another as `[[Note]]`.
        self.layers_of_notes = layers_of_notes(game, self.passages, self.note_names)
        if not handout:
            add_titles(game, self.passages, self.layers_of_notes)
        every = [
            (heading, passage)
            for passage in self.passages
            for line in passage.lines
            if (heading := line.heading or line.target)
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
        for heading in self.headings:
            heading.level = max(1, heading.level - top + 1)
        public = [heading for heading in self.headings if not heading.gm]
        # Where the author numbers the chapters, ours would be the same numbers for other ones.
        counts = not any(self._own_number(heading) for heading in public if heading.level == 1)
        chapters, chapter, sections, current = count(1), "", count(1), ""
        for heading in public:
            numbered = "unnumbered" not in heading.settings
            if heading.level == 1:
                own_letter = self._label(heading, "appendix number")
                own = own_letter or self._own_number(heading)
                if own_letter or "appendix" in heading.settings:
                    self.appendices += 1
                    chapter = own or letter(self.appendices)
                else:
                    chapter = str(next(chapters)) if numbered and counts else own
                heading.number = "" if own else chapter
                current, sections = chapter, count(1)
            elif heading.level == 2:
                numbered = numbered and 0 < len(chapter) <= _LONGEST_LABEL
                number = f"{chapter}.{next(sections)}" if numbered else ""
                typed = _OWN_NUMBER.match(heading.title)
                heading.number = "" if typed else number
                current = (typed[2] if typed else number) or chapter
            heading.section = current
            if not self.game.rules.book.section_numbers:
                heading.section = ""
                heading.number = heading.number if heading.level == 1 else ""

    def _own_number(self, chapter: Heading) -> str:
        typed = _OWN_NUMBER.match(chapter.title)
        return (typed and typed[1]) or self._label(chapter, "chapter number")

    def _label(self, chapter: Heading, phrase: str) -> str:
        """The number in a title that starts with one of the phrases that we put above chapters."""
        before, number, after = self.game.word(phrase).partition("{number}")
        pattern = f"(?i)[*_]*{re.escape(before)}{_LABEL}{re.escape(after)}"
        typed = re.match(pattern, chapter.title)
        return typed[1] if typed and before and number else ""

    def _name(self, heading: Heading, scope: Scope, problems: Problems) -> None:
        for typed in listed(heading.settings.get("explains", "")):
            if name := self.game.terms.spelling(scope.name(typed)):
                heading.explains.append(name)
            elif not scope.inherited and not scope.is_removed(typed):
                problems.extend(
                    scope.unknown("name in the ruleset like", typed, self.game.terms).problems
                )
        title = re.sub(r"\]\([^()]*\)|</?[a-z][^<>]*>", "", heading.title)
        typed = REFERENCE.sub(lambda match: match[1].split("|")[-1], title)
        now = heading.words = REFERENCE.sub(lambda match: scope.name(match[1].split("|")[0]), title)
        own = heading.settings.get("id", "")
        stem = slug(own or now) or "section"
        heading.anchor = f"{stem}-{self._stems[stem]}" if self._stems[stem] else stem
        self._stems[stem] += 1
        while heading.anchor in self._anchors or _SHEET_ANCHOR.fullmatch(heading.anchor):
            heading.anchor += "-"
        self._anchors.add(heading.anchor)
        names = (own, typed, now, heading.anchor, *heading.aliases)
        if "contents" in heading.settings:
            heading.anchor = "_contents"
        for key in filter(None, dict.fromkeys(map(_key, names))):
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
        return any(line.has_gm_text for passage in self.passages for line in passage.lines)

    @cached_property
    def cards(self) -> tuple[list[Passage], Problems]:
        """The files of cards/, and the problems of those that cannot be read."""
        problems = Problems()
        return read_passages(self.game, "cards", problems), problems

    @cached_property
    def passage_of(self) -> dict[str, Passage]:
        """Each file, by the path that the places of its headings have."""
        return {str(passage.source.path): passage for passage in self.passages}

    def look_up(self, typed: str, scope: Scope, file: str = "") -> Heading | None:
        """The heading with this title or id, or the one that explains this name.

        It is looked for in `file`, if that is given. Otherwise the scope's own file comes first.
        Raises InputError if it is the GM's, and the scope is not.
        """
        found = self._targets.get(_key(typed), [])
        if file:
            starts = self._starts.get(_file_key(file), [])
            files = {heading.place.file for heading in starts}
            found = (
                [heading for heading in found if heading.place.file in files] if typed else starts
            )
            if all(heading.gm for heading in starts):
                found = found or starts
        elif not found and (name := scope.term(typed)) and name in self.explained:
            found = [self.explained[name]]
        allowed = [heading for heading in found if scope.gm or not heading.gm]
        if found and not allowed:
            raise scope.input_error(
                "this leads to text for the GM alone, which players do not get; put it in a ::: gm"
            )
        # Chapters in two folders may have one name.
        nearest = normpath(Path(scope.place.file).parent / file if file else scope.place.file)
        return min(allowed, key=lambda one: normpath(one.place.file) != nearest, default=None)

    def find(self, typed: str, scope: Scope) -> Heading:
        """The same for a `see:`, which must be found."""
        if heading := self.look_up(typed, scope):
            return heading
        titles = [heading.words for heading in self.headings if scope.gm or not heading.gm]
        raise scope.unknown("heading", typed, titles)

    @cached_property
    def _starts(self) -> dict[str, list[Heading]]:
        """Each file's first heading for each audience, by every name that a link may call it."""
        starts: dict[str, list[Heading]] = {}
        for source, lines, _ in self.passages:
            headings = [line.heading for line in lines if line.heading]
            firsts = {heading.gm: heading for heading in reversed(headings)}
            names = [source.path.name, title_of(source.path.stem)]
            names.append(front_setting(source.text, "permalink"))
            names += [source.path.parent.name] if source.path.stem == "index" else []
            for key in filter(None, set(map(_file_key, names))):
                starts.setdefault(key, []).extend(sorted(firsts.values(), key=lambda h: h.place))
        return starts


def _file_key(path: str) -> str:
    """A site's address for a file may end in .html or in a slash."""
    return _key(note_name(path.rstrip("/").removesuffix(".html")))


def _key(title: str) -> str:
    """Letters and digits alone, so that a title and any site's anchor for it are equal."""
    return "".join(filter(str.isalnum, fold(title)))


def letter(number: int) -> str:
    """1 is A, and 27 is AA."""
    return (letter((number - 1) // 26) if number > 26 else "") + chr(ord("A") + (number - 1) % 26)
