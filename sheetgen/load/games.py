"""Finds games by name or folder, and loads each once with everything that it extends."""

import os
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, get_args

from sheetgen.load.annotations import keys_of
from sheetgen.load.construct import construct
from sheetgen.load.extends import Loss, draft_of_kind, merge, settle_removals
from sheetgen.load.files import BUNDLED, TextFolder, child, listing, read_text
from sheetgen.load.handed_back import handed_back_in
from sheetgen.load.layout import complete_layout
from sheetgen.load.renames import implied_renames, rename
from sheetgen.load.resolve import resolve
from sheetgen.load.secrets import check_ruleset
from sheetgen.load.shape import Draft, RulesetReader
from sheetgen.load.yaml_tree import parse_yaml, scalars_in
from sheetgen.model import limits
from sheetgen.model.nodes import Pairs, as_pairs, as_text
from sheetgen.model.problems import NOWHERE, InputError, Place, Problems, in_order, input_error
from sheetgen.model.text import Text, advice, closest, fold, quoted
from sheetgen.rules.game import Game, Layer
from sheetgen.rules.ruleset import Ruleset

RULESET_NAMES = ("ruleset.yaml", "ruleset.yml")
_NEEDS_RULESET = (
    "give it one with a line like “name: My game”, and put its chapters in a folder called book"
)

#: Several games may extend one parent. Its tree is then shared, so it must not be changed.
_parsed = lru_cache(maxsize=4)(parse_yaml)


@cache
def bundled_games() -> dict[str, Path]:
    """The folders of the games that come with sheetgen, by name."""
    folders = listing(BUNDLED / "content")
    return {folder.name: folder for folder in folders if child(folder, *RULESET_NAMES)}


@cache
def default_words() -> Mapping[str, str]:
    """The phrases that sheetgen prints, by their keys."""
    files = listing(BUNDLED / "templates" / "words")
    texts = [text for file in files for text in scalars_in(file)]
    return dict(zip(texts[::2], texts[1::2], strict=True))


class _Link(NamedTuple):
    """One ruleset of a chain."""

    file: Path
    root: Pairs
    extends: Text


class _Merged(NamedTuple):
    draft: Draft
    layers: tuple[Layer, ...]
    losses: dict[str, Loss]
    #: Those, and what was removed although something else of its name remains.
    removals: dict[str, Loss]


class Games:
    """The games of one run. A new run makes a new one, and so sees edited files."""

    def __init__(self) -> None:
        self._loaded: dict[Path, Game | InputError] = {}
        self.ruleset_in = cache(lambda folder: child(folder, *RULESET_NAMES))
        self._real = cache(Path.resolve)
        self.enclosing = cache(self._enclosing)
        self.locate = cache(self._locate)
        self.handed_back = cache(handed_back_in)

    def _enclosing(self, folder: Path) -> Path | None:
        """The nearest game folder at or above this folder."""
        if _can_be_listed(folder) and self.ruleset_in(folder):
            return folder
        parent = Path(os.path.normpath(folder / ".."))
        return None if parent.resolve() == folder.resolve() else self.enclosing(parent)

    def _locate(self, name: Text, beside: Path, *, other_than: Path | None = None) -> Path:
        """The folder that a bundled name or a path means. A game folder of that name wins."""
        path = Path(os.path.normpath(beside / name.replace("\\", "/")))
        path = path.parent if fold(path.name) in RULESET_NAMES else path
        bundled = bundled_games().get(fold(name).replace(" ", "-"))
        is_folder = _can_be_listed(path)
        if is_folder and self.ruleset_in(path) and not (bundled and path == other_than):
            return path
        if bundled:
            return bundled
        cause = f"{quoted(name)} is neither a bundled game nor a folder with a ruleset.yaml"
        fix = _NEEDS_RULESET if is_folder else advice(name, bundled_games())
        raise input_error(name.place, f"{cause}; {fix}")

    def named(self, name: str | os.PathLike[str]) -> Game:
        """The game that a command line names."""
        return self.load(self.locate(Text(str(name), Place(str(name))), Path()))

    def printing(self, text: Path) -> Path | None:
        """The folder of the game that has this Markdown file as a chapter, a card or a handout."""
        folder = self.enclosing(text.parent)
        inner = Path(os.path.relpath(text, folder)).parts[0] if folder else ""
        return folder if fold(inner) in get_args(TextFolder) else None

    def around(self, file: Path) -> Game:
        """The game in whose folder a file lies, or else one that has no rules."""
        if folder := self.enclosing(file.parent):
            return self.load(folder)
        draft = Draft(Ruleset, NOWHERE, whole=False)
        # The file stands for the folder, so that nothing beside it is taken for a game's own.
        layers = (Layer(file, str(file), "", {}, frozenset()),)
        return Game(construct(draft, Problems(), set()), layers, frozenset(), default_words)

    def load(self, folder: Path) -> Game:
        """The game in this folder. Raises InputError with all that is wrong with it."""
        real = self._real(folder)
        if real not in self._loaded:
            problems = Problems()
            with problems:
                self._loaded[real] = self._read(folder, problems)
            if problems.has_errors:
                self._loaded[real] = InputError(*in_order(problems))
        found = self._loaded[real]
        if isinstance(found, InputError):
            raise InputError(*found.problems)
        return found

    def _read(self, folder: Path, problems: Problems) -> Game:
        chain, reader = self._chain(folder, problems), RulesetReader(problems)
        draft, layers, losses, removals = _merged(chain, reader, problems)
        incomplete, found = Problems(), Problems()
        rules = construct(draft, incomplete, reader.unread)
        game = Game(rules, layers, frozenset(losses), default_words, draft=draft)
        complete_game(game, draft, reader.unread, incomplete, found)
        if incomplete or found:
            from sheetgen.load.blame import Blame

            blame = Blame(draft)
            causes = incomplete + blame.causes(
                found, reader.unread, game.formulas.vocabulary.spellings
            )
            inherited = [cause for cause in causes if not layers[-1].holds(cause.place)]
            problems.extend(cause for cause in causes if cause not in inherited)
            if inherited:
                # A parent that is faulty by itself raises its own problems here.
                self.load(layers[-2].folder)
                extends = chain[0].extends.place
                problems.extend(blame.inherited(inherited, removals, layers, extends))
        return game

    def _chain(self, folder: Path, problems: Problems) -> list[_Link]:
        """This ruleset, then its parent, and so on."""
        chain = [self._link(folder, problems)]
        while parent := chain[-1].extends:
            folder = self.locate(parent, folder, other_than=folder)
            folders = [link.file.parent.resolve() for link in chain]
            if folder.resolve() in folders:
                circle = " extends ".join(path.name for path in [*folders, folder.resolve()])
                message = f"the games go round in a circle: {circle}; take one extends out"
                raise input_error(parent.place, message)
            if len(chain) > limits.EXTENDS_DEPTH:
                message = f"games extend one another past the limit of {limits.EXTENDS_DEPTH}"
                raise input_error(parent.place, message)
            chain.append(self._link(folder, problems))
        return chain

    def _link(self, folder: Path, problems: Problems) -> _Link:
        file = self.ruleset_in(folder)
        if file is None:
            raise input_error(Place(str(folder)), "there is no ruleset.yaml in this folder")
        root = _ruleset_tree(file, problems)
        check_ruleset(root, problems)
        # Without its parent, all else in a campaign would be in error too.
        known = keys_of(Ruleset)
        unknown = (key for key in root if fold(key) not in known)
        key = next((key for key in unknown if _looks_like_extends(key)), None)
        if key and fold(key) != "extends":
            problems.error(key.place, f"a ruleset has no key {quoted(key)}; did you mean extends?")
        return _Link(file, root, as_text(root.pop(key), "extends") if key else Text())


def complete_game(
    game: Game, draft: Draft, unread: set[str], incomplete: Problems, found: Problems
) -> None:
    """Adds its other kinds of sheet to a game that was just made of `draft`, and resolves all.

    Keys that are missing go to `incomplete`, and all other problems to `found`.
    """
    drafts = {game: draft}
    for name, kind in game.rules.kinds.items():
        own_draft = draft_of_kind(draft, draft.parts["kinds"].parts[name], incomplete)
        own_rules = construct(own_draft, incomplete, unread)
        game.kinds[name] = Game(own_rules, game.layers, game.removed, game.read_words, kind, game)
        drafts[game.kinds[name]] = own_draft
    for each, its_draft in drafts.items():
        resolve(each, found)
        sheet_is_damaged = getattr(its_draft.parts.get("sheet"), "damaged", False)
        each.rules.sheet = complete_layout(each, Problems() if sheet_is_damaged else found)


def _looks_like_extends(key: Text) -> bool:
    return fold(key) == "extends" or bool(closest(key, ["extends"], cutoff=0.8))


def _can_be_listed(folder: Path) -> bool:
    """Only trying tells: `os.access` does not know Windows' permissions."""
    try:
        next(folder.iterdir(), None)
    except (OSError, ValueError):
        return False
    return True


def _merged(chain: list[_Link], reader: RulesetReader, problems: Problems) -> _Merged:
    merged = Draft(Ruleset, NOWHERE, whole=False)
    layers, losses = list[Layer](), dict[str, Loss]()
    for file, root, _ in reversed(chain):
        draft = reader.ruleset(root)
        if layers:
            merged = rename(merged, reader.renames, problems)
        elif reader.renames:
            message = "rename needs a game to extend; add “extends: …”"
            problems.error(next(iter(reader.renames)).place, message)
        implied = implied_renames(merged, draft)
        merged = merge(rename(merged, implied, problems), draft, losses, problems)
        further = {fold(old): new for old, new in implied.items()}
        typed = {fold(old): further.get(fold(new), new) for old, new in reader.renames.items()}
        name, spreadsheets = merged.parts.get("name", ""), tuple(reader.tables.files)
        keys = frozenset(draft.parts)
        layers.append(Layer(file.parent, str(file), name, further | typed, keys, spreadsheets))
    gone = settle_removals(merged, losses)
    removals = {name: loss for name, loss in losses.items() if not loss.replaced}
    return _Merged(merged, tuple(layers), gone, removals | gone)


def _ruleset_tree(file: Path, problems: Problems) -> Pairs:
    documents = _parsed(read_text(file, limits.YAML_BYTES), str(file))
    problems.extend(problem for document in documents for problem in document.problems)
    if not documents:
        raise input_error(Place(str(file)), "this ruleset is empty; it needs at least “name: …”")
    if len(documents) > 1:
        raise input_error(documents[1].place, "a ruleset is one document; remove this --- line")
    if documents[0].root is None:
        raise InputError  # The document has its own problems.
    root = as_pairs(documents[0].root, "a ruleset", "name: My game")
    return Pairs(root).at(root.place)
