"""The GM's view of the party: every trait side by side, the order of action, hooks and secrets."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from sheetgen.documents.sheet.blocks import modifier_label
from sheetgen.documents.sheet.page import fact
from sheetgen.model.text import fold, format_number, signed
from sheetgen.render.renderer import Renderer
from sheetgen.rules.computed import ComputedCharacter, TraitLine
from sheetgen.rules.sections import Traits


class Mark(NamedTuple):
    text: str
    subject: str = ""
    #: "best", "low" or nothing.
    rank: str = ""


class Comparison(NamedTuple):
    label: str
    #: For each character shown.
    cells: list[list[Mark]]
    gap: bool = False


def party_part(renderer: Renderer, party: Sequence[ComputedCharacter], shown: slice) -> Markup:
    """The best and the gaps are those of the whole party, whose order of action is in the first part."""
    game, sheets = renderer.game, party[shown]
    groups: dict[str, list[Comparison]] = {}
    for section in game.rules.traits.values():
        other = (
            game.word("other")
            if any(option.group for option in section.options.values())
            else section.name
        )
        for group, row in sorted(_trait_rows(section, party, shown), key=lambda pair: not pair[0]):
            groups.setdefault(group or other, []).append(row)
    ranked = sorted(
        (sheet for sheet in party if sheet.order is not None), key=lambda sheet: -(sheet.order or 0)
    )
    orders = [sheet.order for sheet in ranked]
    return renderer.fragment(
        "gm/party.html",
        sheets=sheets,
        groups=groups,
        numbers=_number_rows(renderer, sheets),
        gaps=[row.label for rows in groups.values() for row in rows if row.gap],
        order=[
            (orders.index(s.order) + 1, s.name, signed(s.order or 0))
            for s in ranked
            if not shown.start
        ],
        order_by=game.rules.gm.order.printed if game.rules.gm.order else "",
        dossiers=[_dossier(renderer, sheet) for sheet in sheets],
    )


def _trait_rows(
    section: Traits, party: Sequence[ComputedCharacter], shown: slice
) -> list[tuple[str, Comparison]]:
    names = {
        fold(name): (str(name), str(option.group or "")) for name, option in section.options.items()
    }
    taken: list[dict[str, list[TraitLine]]] = [{} for _ in party]
    for lines, sheet in zip(taken, party, strict=True):
        for line in sheet.traits[section.name]:
            names.setdefault(fold(line.name), (line.name, ""))
            lines.setdefault(fold(line.name), []).append(line)
    rows = []
    for key, (name, group) in names.items():
        option = section.options.find(name)
        floor = max(section.default_of(None), section.default_of(option))
        best = max((line.level for lines in taken for line in lines.get(key, ())), default=floor)
        # Two subjects of one trait are two different things, so neither is the better.
        compared = not option or option.specify == "optional"
        cells = [
            [
                _mark(section, line, compared and line.level == best > floor, floor)
                for line in lines.get(key, ())
            ]
            for lines in taken[shown]
        ]
        rows.append((group, Comparison(name, cells, gap=best <= floor)))
    return rows


def _mark(section: Traits, line: TraitLine, best: bool, floor: int) -> Mark:
    text = f"{line.level_name or format_number(line.level)} {modifier_label(line)}"
    if not line.level_name and not section.modifier:
        text = format_number(line.level)
    return Mark(text, line.subject, "best" if best else "low" if line.level <= floor else "")


def _number_rows(renderer: Renderer, sheets: Sequence[ComputedCharacter]) -> list[Comparison]:
    """Tracks and the heading's facts. A track without a size leaves room for a pencil."""
    rules, rows = renderer.game.rules, []
    for name in rules.tracks:
        sizes = [sheet.tracks[name].size for sheet in sheets]
        if any(size is None or size.value for size in sizes):
            rows.append(
                Comparison(
                    name, [[Mark(size.text)] if size and size.value else [] for size in sizes]
                )
            )
    currency = [rules.advancement.currency] if rules.advancement else []
    for name in dict.fromkeys([*rules.sheet.facts, *rules.values, *currency]):
        facts = [fact(renderer, sheet, name) for sheet in sheets]
        if any(facts):
            rows.append(
                Comparison(
                    name, [[Mark(found.text)] if found and found.text else [] for found in facts]
                )
            )
    return rows


def _dossier(renderer: Renderer, sheet: ComputedCharacter) -> dict[str, object]:
    rules = renderer.game.rules
    subtitle = rules.sheet.subtitle and fact(renderer, sheet, rules.sheet.subtitle)
    hooks: list[tuple[str, list[tuple[str, str]]]] = []
    for name in rules.gm.hooks:
        if name in sheet.lists:
            hooks.append((name, [(entry.label, entry.text) for entry in sheet.lists[name]]))
        elif sheet.fields[name]:
            hooks.append((name, [("", sheet.fields[name])]))
    return {
        "sheet": sheet,
        "subtitle": subtitle.text if subtitle else "",
        "hooks": [h for h in hooks if h[1]],
    }
