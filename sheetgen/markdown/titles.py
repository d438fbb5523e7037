"""Gives a heading to each file of a book that needs one."""

import re
from itertools import groupby

from sheetgen.load.files import title_of
from sheetgen.load.marks import front_setting
from sheetgen.markdown.lines import BAR, Heading, Line, Passage
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Place
from sheetgen.model.text import fold
from sheetgen.rules.game import Game

#: It looks back for the ! of an embed, since a search for the brackets is much the quicker.
_WIKILINK = late_pattern(rf"\[\[(?<=(\B!)..)?([^\[\]|{BAR}#:\\]*+)(#?)")


def note_name(path: str) -> str:
    """The form in which a wikilink and the name of its file are equal."""
    return re.sub(r"(\.gm)?(\.md|\.markdown)?$", "", fold(path.rpartition("/")[2]))


def layers_of_notes(game: Game, passages: list[Passage], names: set[str]) -> set[int]:
    """The layers that are an Obsidian vault, or have a wikilink that can be nothing else.

    `names` has the `note_name` of each file.
    """
    layers = set()
    for index, layer in enumerate(game.layers):
        if any((layer.folder / inner).is_dir() for inner in (".obsidian", "book/.obsidian")):
            layers.add(index)
    for source, _, _ in passages:
        for embed, name, sign in set(_WIKILINK.findall(source.text)):
            is_named = embed or note_name(name) in names
            is_term = game.terms.spelling(game.current_name(name, source.layer))
            if sign or (is_named and not is_term):
                layers.add(source.layer)
    return layers


def add_titles(game: Game, passages: list[Passage], layers_of_notes: set[int]) -> None:
    """A file with no heading takes its name, and so does a note that starts with no `#`.

    A file with no `#` takes the title in its front matter. In a folder that has no chapter of its
    own, such files are the sections of a chapter that has the folder's name.
    """
    top = min((level for passage in passages for level in _levels(passage)), default=1)
    titles = {
        each.source.path: _title(each, each.source.layer in layers_of_notes) for each in passages
    }
    if any(titles[passage.source.path] and _levels(passage) for passage in passages):
        top = 1
    before = ""
    for folder, group in groupby(passages, lambda passage: _folder(game, passage)):
        members = list(group)
        untitled = [passage for passage in members if titles[passage.source.path]]
        are_sections = bool(folder) and not any(top in _levels(each) for each in members)
        for passage in untitled:
            _put_first(passage, top + 1 if are_sections else top, titles[passage.source.path])
        if are_sections and untitled and fold(folder) != fold(before):
            public = (passage for passage in members if passage.has_text(gm=False))
            _put_first(next(public, members[0]), top, title_of(folder) or folder)
        before = members[-1].source.path.stem


def _title(passage: Passage, is_note: bool) -> str:
    """Empty for a file that needs none."""
    levels, stated = _levels(passage), front_setting(passage.source.text, "title")
    needs_one = not levels or (is_note and levels[0] > 1) or (stated and 1 not in levels)
    return stated or title_of(passage.source.path.stem) if needs_one else ""


def _levels(passage: Passage) -> list[int]:
    return [line.heading.level for line in passage.lines if line.heading and not line.heading.boxed]


def _folder(game: Game, passage: Passage) -> str:
    """The folder of book/ that holds the file, at any depth."""
    home = game.layers[passage.source.layer].folder
    _, first, *rest = passage.source.path.relative_to(home).parts
    return first if rest else ""


def _put_first(passage: Passage, level: int, title: str) -> None:
    """Starts a file with a heading, below which its own then rank."""
    steps = max(0, level + 1 - min(_levels(passage), default=level + 1))
    for line in passage.lines:
        if line.heading:
            line.heading.level = min(6, line.heading.level + steps)
    # The name of what has nothing for players is not for them either.
    gm = not passage.has_text(gm=False)
    heading = Heading(level, title, {}, Place(str(passage.source.path)), gm, boxed=False)
    typed = re.sub(r"([\\`*_\[<&{])", r"\\\1", title)
    passage.lines.insert(0, Line(1, f"{'#' * level} {typed} #", gm, 0, heading=heading))
