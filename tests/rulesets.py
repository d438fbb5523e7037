"""Loading small rulesets that a test types."""

import dataclasses
import re
import textwrap
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest

from sheetgen.load.annotations import expected, keys_of
from sheetgen.load.games import Games
from sheetgen.model.problems import InputError
from tests.support import ROOT, write


def game_of(text, folder="game"):
    return Games().load(write(f"{folder}/ruleset.yaml", text).parent)


def campaign(text, parent="fugu", folder="game"):
    return game_of(f"extends: {parent}\n{textwrap.dedent(text).lstrip()}", folder)


def refusals(load, *arguments, **options):
    """Each as `file:line: message`."""
    with pytest.raises(InputError) as caught:
        load(*arguments, **options)
    return [
        f"{Path(p.place.file).as_posix()}:{p.place.line}: {p.message}"
        for p in caught.value.problems
    ]


def fences(page, language):
    """The examples of one language in a page of the docs."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)


def words_of(annotation):
    """Every key under a part of the ruleset, and every choice that one of them takes."""
    shape = expected(annotation).shape
    if dataclasses.is_dataclass(shape):
        for spelling, key in keys_of(shape).items():
            yield spelling
            yield from words_of(key.annotation)
    elif get_origin(shape) is Literal:
        yield from get_args(shape)
    elif member := expected(shape).member or expected(shape).item:
        yield from words_of(member)
