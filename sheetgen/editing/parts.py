"""The form as a row of parts, each of which is plain data for one template."""

import hashlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sheetgen.editing.changes import AMOUNTS
from sheetgen.editing.working import WorkedCharacter
from sheetgen.load.characters import extras_in
from sheetgen.model.nodes import as_free_text
from sheetgen.model.problems import Problems
from sheetgen.model.text import Text, fold
from sheetgen.rules.computed import Allowance
from sheetgen.rules.form import MarkInput, Remark
from sheetgen.rules.game import Game
from sheetgen.rules.sections import Section, Traits


class BookletLink(NamedTuple):
    """Where the booklet explains a name."""

    number: str
    #: Without one, the number is shown all the same.
    url: str = ""


class Tally(NamedTuple):
    """A budget as it stands."""

    text: str
    #: `over`, `short` or `met`.
    standing: str


@dataclass
class FormPart:
    """Its template is form/<template>.html."""

    template: str
    #: What its changes name, and what tells it from the other parts.
    key: str
    title: str = ""
    body: object = None
    hint: str = ""
    text: str = ""
    link: BookletLink | None = None
    tallies: Sequence[Tally] = ()
    remarks: list[Remark] = field(default_factory=list)
    marks: Sequence[MarkInput] = ()
    opened: Sequence[str] = ()

    @property
    def id(self) -> str:
        return short_hash(self.template, self.key)


def short_hash(*things: object) -> str:
    """A name for these that is safe in HTML."""
    return "f" + hashlib.sha256(repr(things).encode(errors="replace")).hexdigest()[:12]


class PartMaker:
    """`opened` has the names of what is unfolded, each after its part's key and a slash."""

    def __init__(
        self, worked: WorkedCharacter, opened: Collection[str], links: Mapping[str, BookletLink]
    ) -> None:
        self.worked, self.game, self.opened, self.links = worked, worked.game, opened, links
        self.remarks = worked.remarks()

    def parts(self, text: str, *, gm: bool) -> list[FormPart]:
        """The whole form, or the text alone if that is asked for or nothing else can be made."""
        if not self.worked.start or "/text" in self.opened:
            problems = [
                (each.place.line, each.severity, each.message) for each in self.worked.problems
            ]
            return [FormPart("text", "", self.game.word("form as text"), (text, problems))]
        parts = [*self._who(), *self._sections(), *self._own_words()]
        if gm:
            parts += self._for_the_gm()
        # What no part has taken stands at the top.
        others = [remark for found in self.remarks.values() for _, remark in found]
        return [FormPart("others", "", remarks=others), *parts]

    def _heading(self, word: str) -> FormPart:
        return FormPart("heading", word, self.game.word(word))

    def _common(self, key: str, control: str, word: str = "", value: str | None = None) -> FormPart:
        typed = as_free_text(self.worked.typed(key)) if value is None else value
        title = self.game.word(word or key)
        return FormPart("common", key, title, (control, typed), remarks=self._take(key))

    def _take(self, key: str) -> list[Remark]:
        return [remark for _, remark in self.remarks.pop(fold(key), ())]

    def _who(self) -> list[FormPart]:
        return [
            self._heading("form who"),
            self._common("name", "text"),
            self._common("player", "text"),
            self._common("portrait", "picture", "form portrait"),
        ]

    def _sections(self) -> Iterator[FormPart]:
        group = "form who"
        for section in self.game.sections.values():
            if part := self._section(section):
                own = "form tracks" if section.HEADING == "tracks" else section.form().GROUP
                if own and own != group:
                    yield replace(self._heading(own), key=f"{own} {section.name}")
                group = own
                yield part

    def _section(self, section: Section) -> FormPart | None:
        worked, game, name, form = self.worked, self.game, section.name, section.form()
        if worked.sheet and name in worked.sheet.lacks and not worked.typed(name):
            return None
        opened = [key.removeprefix(f"{name}/") for key in self.opened if key.startswith(f"{name}/")]
        found = self.remarks.get(fold(name), [])
        context = replace(worked.context(name), opened=opened, remarks=found)
        with Problems():
            if (body := form.body(context)) is None:
                return None
            has_marks = worked.sheet and section.now_form() and not game.sections.find("now")
            marks = form.marks(context) if has_marks else []
            self.remarks.pop(fold(name), None)
            return FormPart(
                form.TEMPLATE,
                name,
                name,
                body,
                hint=game.fill(section.hint),
                text=game.fill(section.text),
                link=self.links.get(name),
                tallies=self._tallies(section),
                remarks=[remark for _, remark in context.remarks],
                marks=marks,
                opened=sorted(opened),
            )
        return None

    def _tallies(self, section: Section) -> list[Tally]:
        """A section's budgets. What is counted in play follows what is counted at the start."""
        start, played = self.worked.start, self.worked.played
        counted = [
            each
            for state in (start, played)
            if state
            for each in state.allowances.get(section.name, ())
        ]
        return [
            Tally(_counted(self.game, section, each), each.standing)
            for each in dict.fromkeys(counted)
            if each.used or each.most != 0
        ]

    def _own_words(self) -> Iterator[FormPart]:
        yield self._heading("extras and notes")
        facts = [
            (label, as_free_text(text)) for label, text in extras_in(self.worked.typed("extras"))
        ]
        yield FormPart("extras", "extras", "", facts, remarks=self._take("extras"))
        yield self._common("notes", "paragraph")

    def _for_the_gm(self) -> Iterator[FormPart]:
        assert self.worked.start
        character, sections = self.worked.start.character, self.game.sections
        yield self._heading("form for the gm")
        yield self._common("secret", "paragraph")
        if not sections.find("briefing"):
            yield self._common("briefing", "paragraph", "form briefing")
        yield self._common("npc", "switch", value="yes" if character.npc else "")
        yield self._common("veteran", "switch", value="yes" if character.veteran else "")
        if character.npc or self.worked.typed("count"):
            yield self._common("count", "number", "form count")
        for currency in self.game.rules.currency:
            title = self.game.word("form unspent", currency=currency)
            yield replace(self._common("unspent", "number", "form count"), title=title)
            for key in AMOUNTS:
                typed = self.worked.typed(key)
                if typed and isinstance(typed, Text) and not sections.find(key):
                    title = self.game.word(f"form {key}", currency=currency)
                    yield replace(self._common(key, "number", "form count"), title=title)
        settled = {"joined": str(character.joined)} if character.open_joining else {}
        for key in ("joined", "retired"):
            if not character.npc and not sections.find(key):
                yield self._common(key, "number", f"form {key}", settled.get(key))


def _counted(game: Game, section: Section, allowance: Allowance) -> str:
    used, least, most, level, unit = allowance
    label = section.level_label(level) if level is not None and isinstance(section, Traits) else ""
    if label[-1:].isdigit():
        label += ":"
    if most is None:
        count = game.word("form at least", used=used, least=least)
    else:
        count = game.word("form of" if least or unit else "form at most", used=used, most=most)
    return " ".join(filter(None, [label, count, unit]))
