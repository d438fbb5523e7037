"""How a class declares the keys that it takes in a ruleset. load/shape.py reads files by these.

An attribute of a `@keyed` class is a key: `at_start` is `at start`. Its `name` is the key that the
thing itself stands under. These class variables adjust the reading:

    SHORT           the key that a bare value fills
    REST            the key that collects all unknown keys
    DECLARES        the key whose names are among the REST of the things inside it
    REPLACED_WHOLE  an extending ruleset replaces the thing, where it would merge

`Annotated[Names[…], Reference]` says what the keys of a mapping are. By default they are `Name`s.
"""

from dataclasses import MISSING, dataclass, field, fields
from typing import Any, TypeVar, dataclass_transform

from sheetgen.model.text import Text

T = TypeVar("T")

#: Marks a mapping that an extending ruleset replaces instead of merging.
WHOLE = "whole"
#: Marks a mapping of counts, for which a plain list may stand.
COUNTED = "counted"
#: Marks an attribute that the loader works out, and that is no key.
DERIVED = "derived"


@dataclass_transform(kw_only_default=True, eq_default=False, field_specifiers=(field,))
def keyed(cls: type[T]) -> type[T]:
    """Makes a class into a dataclass that takes its attributes by keyword.

    All such classes share one `__init__`: to compile one for each would slow every command's start.
    """
    # Without a docstring, `dataclass` works one out, which takes as long.
    cls.__doc__ = cls.__doc__ or cls.__name__
    made: Any = dataclass(kw_only=True, init=False, eq=False, repr=False)(cls)
    made.__init__ = _fill
    made.FACTORIES = {
        each.name: each.default_factory
        for each in fields(made)
        if each.default_factory is not MISSING
    }
    return cls


def _fill(self: Any, **given: Any) -> None:
    """An attribute that is not given has its default from the class, or else from a factory."""
    for name, factory in self.FACTORIES.items():
        if name not in given:
            given[name] = factory()
    vars(self).update(given)


class Name(Text):
    """Defines a name of the game."""


class LocalName(Name):
    """Defines a name that something else may have too, as a list's column does."""


class Reference(Text):
    """Names something that is defined elsewhere. If a house rule removes that, this goes too."""


class Verbatim(Text):
    """Text that a `rename` leaves alone: a file's name, a colour, a licence notice."""
