"""`stats @hound, @widow`: characters of any kind as stat blocks, from their sections' views."""

from sheetgen.markdown.braces import listed
from sheetgen.markdown.cast import Example, example_of
from sheetgen.markdown.tables.character import described, in_brief
from sheetgen.markdown.tables.drawn import Stat, StatBlock, StatBlocks
from sheetgen.markdown.tables.request import TableRequest
from sheetgen.rules.dice.way import Way
from sheetgen.rules.views import SectionView, subtitle_of, views_of

#: A value of no more letters, with a digit among them, stands in the strip of numbers.
_SHORT = 8


def blocks(request: TableRequest) -> StatBlocks:
    """One for each character that the block's first line names."""
    names = listed(request.subject)
    if not names or request.part:
        raise request.scope.input_error("name its characters, like “stats @ines, @mina”")
    examples = [example_of(request.scope, f"@{name.removeprefix('@')}") for name in names]
    sections = dict.fromkeys(name for one in examples for name in one.state.game.sections)
    chosen = request.chosen("only", sections)
    return StatBlocks(_block(example, [*map(str, chosen)]) for example in examples)


def _block(example: Example, chosen: list[str]) -> StatBlock:
    game, sheet = example.state.game, example.sheet
    block = StatBlock(sheet.name, subtitle_of(game, sheet), [], [])
    views = {shown.name: shown for shown in views_of(game, sheet)}
    tracks: list[Stat] = []
    for shown in (views[name] for name in chosen if name in views):
        if game.rules.sheet.in_subtitle.spelling(shown.name):
            continue
        if numbers := _numbers(shown):
            (tracks if shown.section.FORM == "marks" else block.numbers).extend(numbers)
        else:
            block.lines.extend(_lines(shown, game.rules.dice.way))
    # What is marked in play is looked for first.
    block.numbers[:0] = tracks
    if any(stat.text.endswith("*") for stat in block.numbers):
        block.lines.append(Stat("", game.word("overridden")))
    return block


def _numbers(shown: SectionView) -> list[Stat]:
    """The section's items, if it is a few short numbers."""
    form, stats = shown.section.FORM, []
    if form == "marks" and not shown.section.formulas():
        return []
    if form == "entries" or (form == "levels" and not shown.view.whole):
        return []
    for item in shown.view.items:
        if len(item.value) > _SHORT or not any(map(str.isdigit, item.value)):
            return []
        rating = f" ({item.rating})" if item.rating not in ("", item.value) else ""
        stats.append(Stat(item.label, item.value + rating))
    return stats


def _lines(shown: SectionView, way: Way) -> list[Stat]:
    """An entry with a text has a line of its own. The others share their section's."""
    form, items = shown.section.FORM, shown.telling
    told = [item for item in items if form == "entries" and (item.text or item.rule)]
    rest = in_brief(form, [item for item in items if item not in told], way)
    lines = [Stat(shown.name, rest)] if rest else []
    for item in told:
        figures = described(item, item.details).removeprefix(item.label)
        lines.append(Stat(item.label, " ".join([figures, item.text, item.rule]).strip()))
    return lines
