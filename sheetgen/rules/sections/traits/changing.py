"""Makes the form's changes to a section of traits, in the manner in which it is typed."""

from typing import Any

from sheetgen.model.nodes import Data, Items, Node, Pairs, as_data, as_pairs, key_in
from sheetgen.model.problems import Problems, input_error
from sheetgen.model.text import Text, fold, split_subject, with_subject
from sheetgen.rules.form import FormChange, SectionForm
from sheetgen.rules.game import Game
from sheetgen.rules.sections.traits import Traits
from sheetgen.rules.sections.traits.by_level import names_a_level, names_in
from sheetgen.rules.sections.traits.reading import read_traits


class TraitChanges(SectionForm[Traits]):
    """The half of the form for traits that writes."""

    def changed(self, game: Game, typed: Node, change: FormChange) -> Data:
        """The section after `level`, `text`, `subject`, `rename`, `add` or `remove`."""
        traits = _TypedTraits(game, self.section, typed)
        action, value = change.action, change.value
        if action == "add":
            traits.add(with_subject(change.name, value) if change.name else value)
            return traits.data
        key = traits.take(change.name)
        if action == "remove":
            del traits.data[key]
            return traits.data
        if action == "subject":
            name = self.section.options.spelling(key) or split_subject(key)[0]
            key = traits.rename(key, with_subject(name, value))
        elif action == "rename":
            key = traits.rename(key, value or key)
        else:
            traits.set_part(key, action, value)
        traits.put_back(key)
        return traits.data

    def joined(self, game: Game, typed: Node, more: Any) -> Data:
        """The section with these traits at these levels."""
        traits = _TypedTraits(game, self.section, typed)
        for label, level in more.items():
            key = traits.take(label)
            for part, text in (level if isinstance(level, dict) else {"level": level}).items():
                traits.set_part(key, part, text)
            traits.put_back(key)
        return traits.data


class _TypedTraits:
    def __init__(self, game: Game, section: Traits, typed: Node) -> None:
        self.game, self.section = game, section
        pairs = as_pairs(typed, section.name)
        self.data: dict[str, Any] = as_data(pairs) or {}
        #: The lines like `Good: Will, Lore`, with the names on each.
        self.lines: dict[str, list[str]] = {}
        for key, value in pairs.items():
            with Problems():
                if names_a_level(section, key, value):
                    self.lines[key] = list(map(str, names_in(section, key, value)))
        self.as_lists = any(isinstance(pairs[Text(key)], Items) for key in self.lines)

    def take(self, label: str) -> str:
        """Gives the trait a key of its own, if it has none yet, and returns that."""
        for level, names in self.lines.items():
            for name in names:
                if _identity(name) == _identity(label):
                    self._set_line(level, [other for other in names if other is not name])
                    self.data[name] = str(level)
                    return name
        key = self._key_of(label) or label
        self.data.setdefault(key, None)
        return key

    def put_back(self, key: str) -> None:
        """Moves a trait on to its level's line, where the others are typed so."""
        level = self.data[key]
        if not (self.lines and level and isinstance(level, str)) or "," in key:
            return
        ladder = self.section.ladder
        with Problems():
            number = ladder.level(Text(level))
            line = next((line for line in self.lines if ladder.level(Text(line)) == number), level)
            del self.data[key]
            self._set_line(line, [*self.lines.get(line, ()), key])

    def add(self, label: str) -> None:
        self._refuse_twin(label)
        self.data[label] = None
        self._keep(label)
        self.put_back(label)

    def rename(self, key: str, label: str) -> str:
        if _identity(label) != _identity(key):
            self._refuse_twin(label)
            # A starter file's empty line for it gives way.
            self.data.pop(self._key_of(label), None)
        self.data = {label if old == key else old: value for old, value in self.data.items()}
        self._keep(label)
        return label

    def set_part(self, key: str, part: str, text: str) -> None:
        """Sets its `level`, `text` or `custom`."""
        old = self.data[key]
        if part == "level" and not isinstance(old, dict):
            self.data[key] = text or None
            return
        parts = old if isinstance(old, dict) else {"level": old or None}
        self.data[key] = {**parts, key_in(parts, part): text or None}

    def _keep(self, label: str) -> None:
        """Gives what is not a listed name a level, and marks it if it would be taken for a slip."""
        section = self.section
        if section.options.find(label):
            return
        level = section.ladder.typed(section.default_of(section.options.find(_identity(label)[0])))
        self.data[label] = self.data[label] or level
        problems = Problems()
        read_traits(self.game, section, Pairs({Text(label): Text(level)}), problems)
        if problems.has_errors:
            self.set_part(label, "custom", "yes")

    def _key_of(self, label: str) -> str:
        return next((key for key in self.data if _identity(key) == _identity(label)), "")

    def _refuse_twin(self, label: str) -> None:
        others = [name for names in self.lines.values() for name in names]
        others += [key for key, value in self.data.items() if value]
        if _identity(label) in map(_identity, others):
            raise input_error(Text().place, self.game.word("form twice", name=label))

    def _set_line(self, level: str, names: list[str]) -> None:
        self.lines[level] = names
        old = self.data.get(level)
        is_list = isinstance(old, list) if old else self.as_lists
        self.data[level] = (list(names) if is_list else ", ".join(names)) or None


def _identity(label: str) -> tuple[str, str]:
    name, subject = split_subject(label)
    return fold(name), fold(subject)
