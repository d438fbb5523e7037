"""Traits typed as a booklet prints them, a level to a line: `Good: Will, Lore`."""

from collections.abc import Iterator
from itertools import accumulate

from sheetgen.model.nodes import Items, Node, Pairs, as_text
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import InputError, input_error
from sheetgen.model.scale import Scale
from sheetgen.model.text import Text, parse_number, quoted, split_subject
from sheetgen.rules.sections.traits.keys import TraitKeys

#: What stands between two names, outside any brackets.
_JOINING = late_pattern(r"(?:^| )(?:and|&|·) (?![^(]*\))")


def names_a_level(section: TraitKeys, key: Text, value: Node) -> bool:
    """Whether a line gives a level its traits, and not a trait its level."""
    if section.options.find(key) or isinstance(value, Pairs):
        return False
    if not isinstance(value, Items) and _is_level(section.ladder, value):
        return False
    if parse_number(key) is not None or _is_level(section.ladder, key):
        return True
    if isinstance(value, Items):
        return not section.options.find(split_subject(key)[0])
    # A misspelt level is told as such, where the line plainly lists traits.
    first = split_subject(value.partition(",")[0].strip())[0]
    return bool(section.options.find(first))


def names_in(section: TraitKeys, key: Text, value: Node) -> Iterator[Text]:
    """The traits that such a line lists. Raises InputError if its level is none."""
    section.ladder.level(key)
    for item in filter(None, value if isinstance(value, Items) else [value]):
        typed = as_text(item, f"each trait under {key}")
        if typed.count("(") > typed.count(")"):
            raise input_error(typed.place, f"{quoted(typed)} has no closing ); add one")
        for part in _parted(section, typed):
            yield from (Text(name, typed.place) for name in _without_prose(section, part))


def _without_prose(section: TraitKeys, typed: str) -> list[str]:
    """Takes `Will and Lore.` for two traits, if that leaves nothing but names of the ruleset."""
    if section.options.find(typed):
        return [typed]
    names = list(filter(None, _JOINING.split(typed.removesuffix("."))))
    are_listed = all(section.options.find(split_subject(name)[0]) for name in names)
    return names if names and are_listed else [typed]


def _parted(section: TraitKeys, typed: str) -> list[str]:
    """Splits at commas, but for those in a subject or in a name of the ruleset."""
    pieces = typed.split(",")
    depths = accumulate(piece.count("(") - piece.count(")") for piece in pieces)
    longest = 1 + max((name.count(",") for name in section.options), default=0)
    parts, start = [], 0
    for end, depth in enumerate(depths, 1):
        if depth <= 0:
            parts.append(",".join(pieces[start:end]))
            start = end
    names, start = [], 0
    while start < len(parts):
        runs = (parts[start : start + length] for length in range(longest, 1, -1))
        listed = (run for run in runs if section.options.find(split_subject(",".join(run))[0]))
        run = next(listed, parts[start : start + 1])
        names.append(",".join(run).strip())
        start += len(run)
    return list(filter(None, names))


def _is_level(ladder: Scale, text: Text) -> bool:
    try:
        ladder.level(text)
    except InputError:
        return False
    return True
