"""The rules that the HTML sheet's script needs, as data."""

from sheetgen.render.studio import Studio
from sheetgen.rules.sheet import Sheet


def play_data(studio: Studio, sheet: Sheet, source: str) -> dict[str, object]:
    return {}
