"""`[[@ines: HP: working]]`: one fact about an example's character."""

from collections.abc import Mapping
from typing import TypeAlias

from sheetgen.markdown.cast import Example, listed_entry
from sheetgen.markdown.scope import Scope, joined, level_text
from sheetgen.model.text import fold, format_number, signed
from sheetgen.rules.computed import EntryLine, Figure, TraitLine
from sheetgen.rules.derive import entry_line
from sheetgen.rules.sections import Traits

#: What prints, under the empty key, and the facts that further keys lead to.
Fact: TypeAlias = "str | Mapping[str, Fact]"


def fact(scope: Scope, example: Example, keys: list[str]) -> str:
    found: Fact = _facts(scope, example, scope.name(keys[0]) if keys else "")
    for key in keys:
        choices = {} if isinstance(found, str) else found
        folded = {fold(name): part for name, part in choices.items()}
        if (part := folded.get(fold(scope.renamed(key)))) is None:
            raise scope.unknown(
                f"fact about {example.sheet.name or 'this character'} like",
                key,
                filter(None, choices),
            )
        found = part
    return found if isinstance(found, str) else str(found[""])


def _facts(scope: Scope, example: Example, wanted: str) -> dict[str, Fact]:
    game, sheet = scope.game, example.sheet
    facts: dict[str, Fact] = {"": example.called, "name": sheet.name}
    # Any listed weapon can be tried in this character's hands.
    if entry := listed_entry(game, wanted):
        facts[entry.name] = _entry(entry_line(example.build, entry))
    for name, entries in sheet.lists.items():
        own = [line for line in entries if not line.implied]
        facts |= {label: _entry(line) for line in entries for label in (line.name, line.label)}
        facts[name] = {
            "": joined(game, (line.label for line in own)),
            "count": str(len(own)),
            **{str(number): {**_entry(line), "": line.label} for number, line in enumerate(own, 1)},
        }
    for name, section in game.rules.traits.items():
        traits = sheet.traits[name]
        for line in sorted(traits, key=lambda line: line.level):
            forms = {
                "name": line.level_name or format_number(line.level),
                "number": signed(line.level),
            }
            forms |= {"": level_text(section.ladder, line.level), "modifier": signed(line.modifier)}
            facts[line.name] = facts[line.label] = {**forms, "subject": line.subject}
        facts[name] = _section(scope, section, traits, example)
    for name, rule in game.rules.tracks.items():
        track, columns = sheet.tracks[name], rule.columns
        for stage in track.stages:
            facts[stage.name] = {
                "": stage.effect,
                **dict(zip(columns, map(format_number, stage.cells), strict=False)),
            }
        facts[name] = _figure(track.size) if track.size else str(len(track.lines or track.stages))
    facts |= {name: _figure(value) for name, value in sheet.values.items()}
    facts |= sheet.fields
    if game.rules.advancement:
        facts[game.rules.advancement.currency] = format_number(sheet.unspent)
    return facts


def _section(
    scope: Scope, section: Traits, traits: tuple[TraitLine, ...], example: Example
) -> dict[str, Fact]:
    facts: dict[str, Fact] = {
        "": joined(scope.game, (line.label for line in traits if line.level != line.default))
    }
    for level in {line.level for line in traits}:
        names = joined(scope.game, (line.label for line in traits if line.level == level))
        facts |= dict.fromkeys(
            filter(None, (section.ladder.name(level), format_number(level), signed(level))), names
        )
    if budget := example.sheet.budgets.get(section.name):
        facts |= {"spent": format_number(budget.spent), "working": budget.working}
    return facts


def _figure(value: Figure) -> dict[str, str]:
    number = format_number(value.value) if isinstance(value.value, int) else value.value or ""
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
    text = line.text or line.rule
    return {
        "": text,
        "text": text,
        **line.qualities,
        **{name: _figure(cell) for name, cell in line.cells.items()},
    }
