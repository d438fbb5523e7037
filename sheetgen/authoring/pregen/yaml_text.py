"""Writes YAML that reads back as the very same text, in sheetgen and in an editor."""

import json
import re
import textwrap
from functools import lru_cache

from sheetgen.load.yaml_advice import in_quotes
from sheetgen.model.text import fold

_PLAIN = re.compile(r"[^\W\d_][\w .,;'’‘“”()/&+!?%–—-]*")
_NUMBER_OR_PATH = re.compile(r"0|-?[1-9][0-9]*|\.\.?(/[\w./-]*)?")
#: Unquoted, these are switches or nothing to an editor, or keys and commands to sheetgen.
_RESERVED = (
    "y",
    "n",
    "yes",
    "no",
    "on",
    "off",
    "true",
    "false",
    "null",
    "secret",
    "secrets",
    "npc",
    "remove",
)


@lru_cache(maxsize=4096)
def scalar(text: str) -> str:
    """One line, for a key or a value outside brackets."""
    if "\n" in text:
        # The reader takes "C:\… for a mistyped Windows path.
        return re.sub(r'^("[A-Za-z]):', r"\1\\x3a", json.dumps(text, ensure_ascii=False))
    if _NUMBER_OR_PATH.fullmatch(text) or (
        _PLAIN.fullmatch(text) and text.lower() not in _RESERVED
    ):
        return str(text)
    return in_quotes(text)


@lru_cache(maxsize=256)
def section_key(name: str) -> str:
    """In lower case like the common keys, wherever that still means the same section."""
    return name.lower() if fold(name.lower()) == fold(name) else str(name)


def pair(key: str, value: str, indent: str = "") -> str:
    if "\n" in value and ":" not in value:
        return f"{indent}{scalar(key)}: |\n{textwrap.indent(value, indent + '  ')}"
    return f"{indent}{scalar(key)}: {scalar(value)}"


def one_line(text: str) -> str:
    return " ".join(text.split())


def comment(text: str, indent: str = "") -> list[str]:
    lines = textwrap.wrap(
        one_line(text), 98 - len(indent), break_on_hyphens=False, break_long_words=False
    )
    return [f"{indent}# {line}" for line in lines]
