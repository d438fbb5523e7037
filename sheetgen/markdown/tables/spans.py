"""Names a span of levels, as the row of a table does."""

from sheetgen.model.scale import Scale
from sheetgen.model.text import format_number
from sheetgen.rules.game import Game


def span(game: Game, scale: Scale, low: int | None, high: int | None) -> str:
    """`Poor to Fair`, or `3 or more`. None is an open end, which runs as far as the scale does."""

    def name(level: int) -> str:
        return scale.name(level) or format_number(level)

    if low is not None and high is not None:
        both = game.word("from one to another", one=name(low), another=name(high))
        return name(low) if low == high else both
    if low is not None:
        is_top = scale and low == scale.rungs[-1].level
        return name(low) if is_top else game.word("or more", level=name(low))
    if high is not None:
        is_bottom = scale and high == scale.rungs[0].level
        return name(high) if is_bottom else game.word("or less", level=name(high))
    return "–"
