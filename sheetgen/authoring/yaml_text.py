"""Writes YAML that reads back as the very same text, in sheetgen and in an editor."""

import json
import re
import textwrap
from functools import lru_cache

from sheetgen.load.yaml_advice import in_quotes
from sheetgen.model.nodes import Data
from sheetgen.model.text import one_line

_PLAIN = re.compile(
    r"[^\W\d_][\w .,;'’‘“”()/&+!?%–—-]*|0|-?[1-9][0-9]*( [a-z]+)*|\.\.?(/[\w./-]*)?"
)
#: Unquoted, these are switches or nothing to an editor, or keys and commands to sheetgen.
_RESERVED = re.compile("y|n|yes|no|on|off|true|false|null|secrets?|npc|remove", re.IGNORECASE)
#: A line that is short and plain enough to stand between braces.
_SIMPLE_PAIR = re.compile(r"[\w -]{1,20}: [\w -]{1,20}")
#: Where a comment beside a line begins, and where it must end.
_COMMENT_COLUMN, _WIDTH = 24, 110


def as_yaml(data: Data, indent: str = "") -> str:
    """The lines of a text, a mapping or a list, without the last line end."""
    if isinstance(data, dict):
        return "\n".join([_pair(key, value, indent) for key, value in data.items()])
    if isinstance(data, list):
        return "\n".join(f"{indent}- {as_yaml(item, indent + '  ').lstrip()}" for item in data)
    return indent + _scalar(str(data))


def as_outer_keys(data: Data, indent: str = "") -> str:
    """The same for the keys of a whole file, where `secret` and `npc` are meant as keys."""
    # Further in, quotes mark a public entry of that name, so here they would only alarm.
    text = re.sub(r'(?m)^"(secret|npc)":', r"\1:", as_yaml(data, indent))
    return re.sub(r'(?m)^(npc|veteran): "(yes|no)"$', r"\1: \2", text)


def as_flow(data: Data) -> str:
    """The same on one line, as it may stand between brackets."""
    if isinstance(data, dict):
        pairs = (f"{as_flow(key)}: {as_flow(value)}" for key, value in data.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(data, list):
        return "[" + ", ".join(map(as_flow, data)) + "]"
    written = _scalar(str(data))
    is_cut_short = written == data and re.search("[,?]", written)
    return in_quotes(written) if is_cut_short else written


def _pair(key: str, value: Data, indent: str) -> str:
    start = f"{indent}{_scalar(key)}:"
    if isinstance(value, str):
        if "\n" in value and ":" not in value:
            return f"{start} |\n{textwrap.indent(value, indent + '  ')}"
        return f"{start} {_scalar(value)}"
    if value == []:
        return f"{start} []"
    if isinstance(value, dict | list):
        pairs = as_yaml(value).splitlines()
        if isinstance(value, dict) and all(map(_SIMPLE_PAIR.fullmatch, pairs)):
            return f"{start} {{{', '.join(pairs)}}}"
        return f"{start}\n{as_yaml(value, indent + '  ')}"
    return f"{start} yes" if value else start


@lru_cache(maxsize=4096)
def _scalar(text: str) -> str:
    if "\n" in text:
        # The reader takes "C:\… for a mistyped Windows path.
        return re.sub(r'^("[A-Za-z]):', r"\1\\x3a", json.dumps(text, ensure_ascii=False))
    return (
        str(text) if _PLAIN.fullmatch(text) and not _RESERVED.fullmatch(text) else in_quotes(text)
    )


def comment(text: str, indent: str = "") -> list[str]:
    """The text as wrapped lines of comment."""
    width = 98 - len(indent)
    lines = textwrap.wrap(one_line(text), width, break_on_hyphens=False, break_long_words=False)
    return [f"{indent}# {line}" for line in lines]


def with_comment(line: str, text: str) -> str:
    """The comment goes beside the line if it fits, and else above it."""
    beside = f"{line:<{_COMMENT_COLUMN - 2}}  # {one_line(text)}"
    if text and len(beside) <= _WIDTH and "\n" not in line:
        return beside
    return "\n".join([*comment(text, line.removesuffix(line.lstrip())), line])
