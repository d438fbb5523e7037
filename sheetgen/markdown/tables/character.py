"""`table @ines`: a character in brief, from the views of its sections."""

import re
from collections.abc import Sequence

from sheetgen.markdown.cast import example_of
from sheetgen.markdown.tables.drawn import DrawnTable
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.model.text import Text, format_number, parse_number
from sheetgen.rules.dice.way import Way
from sheetgen.rules.sections.view import Form, Item
from sheetgen.rules.views import views_of


def table(request: TableRequest) -> DrawnTable:
    """A row for each section that has something in it, and one for all that formulas work out."""
    example = example_of(request.scope, request.subject)
    game, sheet = example.state.game, example.sheet
    request.enter(game)
    currency = [game.rules.advancement.currency] if game.rules.advancement else []
    names = request.chosen("only", [*game.sections, *currency])
    table = DrawnTable(sheet.name, ["", ""], ["name", "text"])
    tracks: list[Item] = []
    values: list[Item] = []
    views = {shown.name: shown for shown in views_of(game, sheet) if shown.name in game.sections}
    for section, view in (views[name] for name in names if name in views):
        items = [item for item in view.items if view.whole or not item.usual]
        if section.formulas():
            (tracks if section.FORM == "marks" else values).extend(items)
        elif text := in_brief(section.FORM, items, game.rules.dice.way):
            table.rows.append([section.name, text])

    if sheet.unspent:
        values += [Item(name, format_number(sheet.unspent)) for name in currency if name in names]
    if numbers := [f"{item.name} {item.value}".replace(" ", "\u00a0") for item in tracks + values]:
        table.rows.append([game.word("table numbers"), " · ".join(numbers)])
    if any(name in sheet.by_hand for name in names if name in views):
        table.rows.append(["", game.word("overridden")])
    return table


def in_brief(form: Form, items: list[Item], way: Way) -> str:
    """The items of one section, on one line."""
    if form == "levels":
        return _levels([item for item in items if item.value], way)
    if form == "entries":
        return "; ".join(described(item, item.details) for item in items)
    return ", ".join(item.value for item in items) if form == "fact" else ""


def _levels(items: list[Item], way: Way) -> str:
    """`STR 8, DEX 14`; or, where levels have names, `Great: Fight; Good: Shoot, Will`."""
    if all(parse_number(Text(item.value)) is not None for item in items):
        return ", ".join(described(item, [item.rating]) for item in items)
    best_first = sorted(items, key=lambda item: -way.merit(item.roll or 0))
    levels: dict[str, list[str]] = {}
    for item in best_first:
        levels.setdefault(item.value, []).append(item.label)
    return "; ".join(f"{level}: {', '.join(labels)}" for level, labels in levels.items())


def described(item: Item, details: Sequence[str]) -> str:
    """An item with its value, and these details in brackets."""
    text = f"{item.label}\u00a0{item.value}" if item.value else item.label
    # A number stays on the line of the word before it.
    asides = re.sub(r"(?<!,) (?=[+−]?[0-9])", "\u00a0", ", ".join(details))
    return f"{text} ({asides})" if asides else text
