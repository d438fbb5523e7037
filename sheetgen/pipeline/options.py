"""What the rendering commands can be asked for."""

import json
import os
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from sheetgen.model.html_document import PAPERS
from sheetgen.model.problems import NOWHERE, InputError, Place, input_error
from sheetgen.model.text import quoted
from sheetgen.model.trim import trim_of
from sheetgen.rules.game import Game

_CHOICES = {
    "paper": tuple(PAPERS),
    "format": ("pdf", "html"),
    "flip": ("short", "long"),
    "card_size": ("poker", "index"),
}
#: The options by which one build's files may differ from another's, and yet be up to date.
_VARIANT = ("paper", "large_print", "duplex", "fillable", "convention")


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each option has the name of its command-line flag."""

    output: str | Path = "output"
    paper: Literal["a4", "letter"] | None = None
    #: None is both.
    format: Literal["pdf", "html"] | None = None
    strict: bool = False
    #: None is every core where processes are forked, and one where each would run a script again.
    jobs: int | None = None
    force: bool = False
    gm: bool = False
    large_print: bool = False
    # Sheets
    merge: bool = False
    duplex: bool = False
    fillable: bool = False
    session: int | None = None
    # Packs
    convention: bool = False
    # Books and cards. None is the ruleset's choice.
    size: str | None = None
    booklet: bool = False
    flip: Literal["short", "long"] = "short"
    print_shop: bool = False
    card_size: Literal["poker", "index"] | None = None
    backs: bool | None = None
    #: One name for each `--deck`.
    decks: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name, choices in _CHOICES.items():
            if (value := getattr(self, name)) is not None and value not in choices:
                raise input_error(
                    NOWHERE, f"{name} is {' or '.join(choices)}, not {quoted(str(value))}"
                )
        if self.size is not None:
            trim_of(self.size, "a4", NOWHERE)
        for name, least in {"jobs": 1, "session": 0}.items():
            if (value := getattr(self, name)) is not None and value < least:
                raise input_error(NOWHERE, f"{name} must be {least} or more, not {value}")

    @property
    def pdf(self) -> bool:
        """Whether to make PDFs."""
        return self.format != "html"

    @property
    def html(self) -> bool:
        """Whether to make web pages."""
        return self.format != "pdf"

    @cached_property
    def variant(self) -> str:
        """The options that shape a pack's files, as a text for the record."""
        return json.dumps([getattr(self, name) for name in _VARIANT])

    def for_variant(self, variant: str) -> "Options":
        """Returns the options that make this variant in both formats, or else this one's."""
        try:
            values = json.loads(variant)
            return replace(self, format=None, **dict(zip(_VARIANT, values, strict=True)))
        except (ValueError, TypeError, InputError):
            return replace(self, format=None)

    def paper_for(self, game: Game) -> str:
        """Returns the paper that a game prints on."""
        paper = (
            self.paper or game.rules.paper or os.environ.get("SHEETGEN_PAPER", "").strip() or "a4"
        )
        if paper.lower() not in PAPERS:
            raise input_error(
                Place("SHEETGEN_PAPER"), f"the paper is a4 or letter, not {quoted(paper)}"
            )
        return paper.lower()
