"""`[[@ines: HP: working]]`: one fact about an example's character."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from sheetgen.markdown.cast import Example, listed_entry
from sheetgen.markdown.scope import Scope
from sheetgen.model.text import fold, format_number, signed
from sheetgen.rules.character import Entry
from sheetgen.rules.sections import StageTrack, Traits
from sheetgen.rules.sections.derived import Figure
from sheetgen.rules.sections.lists.cells import EntryLine, entry_line
from sheetgen.rules.sections.traits.view import TraitLine
from sheetgen.rules.sections.view import Item
from sheetgen.rules.views import items_of

#: What prints, under the empty key, and the facts that further keys lead to.
Fact: TypeAlias = "str | Mapping[str, Fact]"


def fact(scope: Scope, example: Example, typed: str) -> str:
    """`typed` is what follows the character: nothing, or keys with colons between them."""
    keys = [key.strip() for key in typed.split(":")] if typed else []
    # Any listed weapon can be tried in this character's hands.
    entry = listed_entry(example.state.game, scope.name(keys[0])) if keys else None
    tried = entry.name if entry else ""
    if tried not in example.facts:
        example.facts[tried] = _facts(scope, example, entry)
    found: Fact = {"": example.called, **example.facts[tried]}
    for key in keys:
        choices = {} if isinstance(found, str) else found
        folded = {fold(name): part for name, part in choices.items()}
        if (part := folded.get(fold(scope.renamed(key)))) is None:
            who = example.sheet.name or "this character"
            raise scope.unknown(f"fact about {who} like", key, filter(None, choices))
        found = part
    return found if isinstance(found, str) else str(found[""])


def _facts(scope: Scope, example: Example, entry: Entry | None) -> dict[str, Fact]:
    """Where two things share a name, the later one here is meant."""
    game, sheet = example.state.game, example.sheet
    facts: dict[str, Fact] = {"name": sheet.name}
    if entry:
        facts[entry.name] = _entry(entry_line(example.state, entry))
    for name, entries in sheet.lists.items():
        own = [line for line in entries if not line.implied]
        facts |= {label: _entry(line) for line in entries for label in (line.name, line.label)}
        facts[name] = {
            "": scope.joined(line.label for line in own),
            "count": str(len(own)),
            **{str(number): {**_entry(line), "": line.label} for number, line in enumerate(own, 1)},
        }
    for name, section in game.rules.traits.items():
        # The bare name of a trait with several subjects stands for the best of them.
        for line in sorted(
            sheet.traits[name], key=lambda one: game.rules.dice.way.merit(one.level)
        ):
            facts[line.name] = facts[line.label] = _trait(scope, section, line)
        facts[name] = _section(scope, section, example)
    for name, rule in game.rules.tracks.items():
        track = sheet.tracks[name]
        columns = rule.columns if isinstance(rule, StageTrack) else ()
        for stage in track.stages:
            cells = zip(columns, map(format_number, stage.cells), strict=False)
            facts[stage.name] = {"": stage.effect, **dict(cells)}
        facts[name] = _figure(track.size) if track.size else str(len(track.lines or track.stages))
    facts |= {name: _figure(value) for name, value in sheet.values.items()}
    facts |= sheet.fields
    # The kinds above have facts that no view holds. Any other is known by its view alone.
    for name in game.sections:
        if name not in facts:
            facts[name] = _viewed(scope, name, items_of(game, sheet, name))
    if game.rules.advancement:
        facts[game.rules.advancement.currency] = format_number(sheet.unspent)
    return facts


def _viewed(scope: Scope, name: str, items: Iterable[Item]) -> Fact:
    """The value of a section that is one item; else a list of its items, with each one's value."""
    values = {item.label: item.value or item.text for item in items}
    if values.keys() <= {name}:
        return values.get(name, "")
    return {"": scope.joined(values), **values}


def _trait(scope: Scope, section: Traits, line: TraitLine) -> dict[str, Fact]:
    way = scope.game.rules.dice.way
    return {
        "": scope.level_text(section.ladder, line.level),
        "name": line.level_name or format_number(line.level),
        "number": format_number(line.level) if section.modifier else way.rating(line.level),
        "modifier": way.rating(line.modifier),
        "subject": line.subject,
    }


def _section(scope: Scope, section: Traits, example: Example) -> dict[str, Fact]:
    traits = example.sheet.traits[section.name]
    changed = [line.label for line in traits if line.level != line.default]
    facts: dict[str, Fact] = {"": scope.joined(changed)}
    for level in {line.level for line in traits}:
        keys = filter(None, (section.ladder.name(level), format_number(level), signed(level)))
        facts |= dict.fromkeys(
            keys, scope.joined(one.label for one in traits if one.level == level)
        )
    if budget := example.sheet.budgets.get(section.name):
        facts |= {"spent": format_number(budget.spent), "working": budget.working}
    return facts


def _figure(value: Figure) -> dict[str, str]:
    given = "" if value.value is None else value.value
    number = given if isinstance(given, str) else format_number(given)
    text = value.text or number
    if value.overridden:
        # The formula's working would end in another number.
        text = f"{text}*"
        return {"": text, "number": f"{number}*", "working": text, "formula": value.formula}
    return {
        "": text,
        "number": number,
        "working": value.working or text,
        "formula": value.formula or text,
    }


def _entry(line: EntryLine) -> dict[str, Fact]:
    cells = {name: _figure(cell) for name, cell in line.cells.items()}
    return {"": line.text or line.rule, "text": line.text or line.rule, **line.qualities, **cells}
