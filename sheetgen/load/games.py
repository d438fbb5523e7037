"""Finds games by name or folder, and loads each once with everything that it extends."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sheetgen.load.blame import Blame
from sheetgen.load.extends import Loss, drop_unpaid_pushes, implied_renames, merge, names_in, rename
from sheetgen.load.files import BUNDLED, child, listing
from sheetgen.load.layout import complete_layout
from sheetgen.load.resolve import resolve
from sheetgen.load.shape import Draft, Reader, construct
from sheetgen.load.yaml_tree import read_yaml
from sheetgen.model import limits
from sheetgen.model.nodes import Pairs, as_pairs, as_text
from sheetgen.model.problems import InputError, Place, Problem, Problems, in_order, input_error
from sheetgen.model.text import Text, advice, closest, fold, quoted
from sheetgen.rules.game import Game, Layer

RULESET_NAMES = ("ruleset.yaml", "ruleset.yml")


@cache
def bundled_games() -> dict[str, Path]:
    return {
        folder.name: folder
        for folder in listing(BUNDLED / "content")
        if child(folder, *RULESET_NAMES)
    }


@cache
def default_words() -> Mapping[str, str]:
    files = listing(BUNDLED / "templates" / "words")
    roots = [document.root for path in files for document in read_yaml(path)]
    return {
        str(key): str(phrase)
        for root in roots
        if isinstance(root, Pairs)
        for key, phrase in root.items()
    }


class _Link(NamedTuple):
    """One ruleset of a chain."""

    file: Path
    root: Pairs
    extends: Text


class Games:
    """The games of one run. A new run makes a new one, and so sees edited files."""

    def __init__(self) -> None:
        self._loaded: dict[Path, Game | InputError] = {}
        self._rulesets: dict[Path, Path | None] = {}
        self._enclosing: dict[Path, Path | None] = {}
        self._named: dict[tuple[str, Path], Path] = {}

    def ruleset_in(self, folder: Path) -> Path | None:
        if folder not in self._rulesets:
            self._rulesets[folder] = child(folder, *RULESET_NAMES)
        return self._rulesets[folder]

    def enclosing(self, folder: Path) -> Path | None:
        """The nearest game folder at or above this folder."""
        if folder not in self._enclosing:
            parent = Path(os.path.normpath(folder / ".."))
            if os.access(folder, os.R_OK) and self.ruleset_in(folder):
                self._enclosing[folder] = folder
            else:
                self._enclosing[folder] = (
                    None if parent.resolve() == folder.resolve() else self.enclosing(parent)
                )
        return self._enclosing[folder]

    def locate(self, name: Text, beside: Path, *, other_than: Path | None = None) -> Path:
        """The folder that a bundled name or a path means. A game folder of that name wins."""
        if (name, beside) not in self._named:
            path = Path(os.path.normpath(beside / name.replace("\\", "/")))
            path = path.parent if fold(path.name) in RULESET_NAMES else path
            bundled = bundled_games().get(fold(name).replace(" ", "-"))
            if (
                os.path.isdir(path)
                and self.ruleset_in(path)
                and not (bundled and path == other_than)
            ):
                self._named[name, beside] = path
            elif bundled:
                self._named[name, beside] = bundled
            else:
                cause = f"{quoted(name)} is neither a bundled game nor a folder with a ruleset.yaml"
                fix = advice(name, bundled_games())
                if os.path.isdir(path):  # noqa: PTH112
                    fix = "give it one with a line like “name: My game”, and put its chapters in a folder called book"
                raise input_error(name.place, f"{cause}; {fix}")
        return self._named[name, beside]

    def named(self, name: str | os.PathLike[str]) -> Game:
        """The game that a command line names."""
        return self.load(self.locate(Text(str(name), Place(str(name))), Path()))

    def load(self, folder: Path) -> Game:
        real = folder.resolve()
        if real not in self._loaded:
            try:
                self._loaded[real] = self._read(folder)
            except InputError as error:
                self._loaded[real] = error
        found = self._loaded[real]
        if isinstance(found, InputError):
            raise InputError(*found.problems)
        return found

    def _read(self, folder: Path) -> Game:
        problems = Problems()
        try:
            chain = self._chain(folder, problems)
        except InputError as error:
            raise InputError(*in_order([*problems, *error.problems])) from None
        reader = Reader(problems)
        merged, layers, losses = _merged(chain, reader, problems)
        incomplete, found = Problems(), Problems()
        rules = construct(merged, incomplete, reader.unread)
        game = Game(rules, layers, frozenset(losses), default_words())
        resolve(game, found)
        sheet_is_damaged = getattr(merged.parts.get("sheet"), "damaged", False)
        rules.sheet = complete_layout(game, Problems() if sheet_is_damaged else found)
        if incomplete or found:
            blame = Blame(merged)
            causes = incomplete + blame.causes(found, reader.unread, game.vocabulary.spellings)
            problems.extend(problem for problem in causes if problem.place.file == layers[-1].file)
            if inherited := [
                problem for problem in causes if problem.place.file != layers[-1].file
            ]:
                extends = chain[0].extends.place
                problems.extend(
                    self._faults(layers[-2].folder)
                    or blame.inherited(inherited, losses, layers[-1], layers[-2].name, extends)
                )
        if problems.has_errors:
            raise InputError(*in_order(problems))
        return game

    def _faults(self, folder: Path) -> list[Problem]:
        problems = Problems()
        with problems:
            self.load(folder)
        return problems

    def _chain(self, folder: Path, problems: Problems) -> list[_Link]:
        """This ruleset, then its parent, and so on."""
        chain: list[_Link] = []
        while True:
            file = self.ruleset_in(folder)
            if file is None:
                raise input_error(Place(str(folder)), "there is no ruleset.yaml in this folder")
            root = _ruleset_tree(file, problems)
            # Without its parent, all else in a campaign would be in error too.
            key = next((key for key in root if closest(key, ["extends"], cutoff=0.8)), None)
            if key and fold(key) != "extends":
                problems.error(
                    key.place, f"a ruleset has no key {quoted(key)}; did you mean extends?"
                )
            parent = as_text(root.pop(key), "extends") if key else Text()
            chain.append(_Link(file, root, parent))
            if not parent:
                return chain
            folder = self.locate(parent, folder, other_than=folder)
            names = [link.file.parent.resolve() for link in chain]
            if folder.resolve() in names:
                circle = " extends ".join(path.name for path in [*names, folder.resolve()])
                raise input_error(
                    parent.place, f"the games go round in a circle: {circle}; take one extends out"
                )
            if len(chain) > limits.EXTENDS_DEPTH:
                raise input_error(
                    parent.place,
                    f"games extend one another past the limit of {limits.EXTENDS_DEPTH}",
                )


def _merged(
    chain: list[_Link], reader: Reader, problems: Problems
) -> tuple[Draft, tuple[Layer, ...], dict[str, Loss]]:
    merged: Draft | None = None
    layers, losses = [], dict[str, Loss]()
    for file, root, _ in reversed(chain):
        draft = reader.ruleset(root)
        renames = {fold(old): new for old, new in reader.renames.items()}
        if merged:
            merged = rename(merged, reader.renames, problems)
            implied = implied_renames(merged, draft)
            merged = rename(merged, implied, problems)
            further = {fold(old): new for old, new in implied.items()}
            renames = further | {old: further.get(fold(new), new) for old, new in renames.items()}
        elif renames:
            problems.error(
                next(iter(reader.renames)).place, "rename needs a game to extend; add “extends: …”"
            )
        merged = merge(merged, draft, losses, problems)
        layers.append(
            Layer(file.parent, str(file), merged.parts.get("name", "") if merged else "", renames)
        )
    assert merged
    drop_unpaid_pushes(merged, losses)
    present = {fold(name) for name in names_in(merged, columns=False)} if losses else set()
    return (
        merged,
        tuple(layers),
        {name: loss for name, loss in losses.items() if name not in present},
    )


def _ruleset_tree(file: Path, problems: Problems) -> Pairs:
    documents = read_yaml(file)
    problems.extend(problem for document in documents for problem in document.problems)
    if not documents:
        problems.error(Place(str(file)), "this ruleset is empty; it needs at least “name: …”")
    elif len(documents) > 1:
        problems.error(documents[1].place, "a ruleset is one document; remove this --- line")
    if len(documents) != 1 or documents[0].root is None:
        raise InputError
    return as_pairs(documents[0].root, "a ruleset", "name: My game")
