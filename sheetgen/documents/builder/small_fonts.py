"""The theme's fonts, cut down to fit inside the builder's page."""

import io
from collections.abc import Iterable
from functools import lru_cache

from fontTools import subset
from fontTools.ttLib import TTFont

from sheetgen.model.html_document import Embedded, Font

#: Latin letters with their accents, and the dashes, quotation marks and signs of a sheet.
_USUAL = frozenset([*range(0x20, 0x180), *range(0x2010, 0x2027), 0x2212])
#: Of the page's 2 MB. A face that would pass this is left to the device.
_MOST_BYTES = 500_000
#: Kerning is not among them, since cutting it down takes ten times as long as all the rest.
_TABLES = ("head", "hhea", "hmtx", "maxp", "name", "OS/2", "post", "cmap", "glyf", "loca", "CFF ")


def font_rules(fonts: Iterable[Font], text: str) -> str:
    """@font-face rules that hold the fonts themselves, with the usual letters and a text's."""
    letters, rules = _USUAL | set(map(ord, text)), ""
    for font in sorted(fonts, key=lambda font: font.italic):
        rule = font.rule("").replace(font.file_name, _cut_down(font, letters).url)
        if len(rules) + len(rule) <= _MOST_BYTES:
            rules += rule
    return rules


@lru_cache(maxsize=16)
def _cut_down(font: Font, letters: frozenset[int]) -> Embedded:
    # The names have the copyright and the licence.
    options = subset.Options(hinting=False, name_IDs=["*"])
    face = TTFont(font.path, lazy=True, recalcBBoxes=False, recalcTimestamp=False)
    options.drop_tables = list(set(face.reader.keys()) - {*_TABLES, "CFF2", "fvar"})
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=letters)
    cutter.subset(face)
    face.flavor, saved = "woff", io.BytesIO()
    face.save(saved)
    return Embedded("font/woff", saved.getvalue())
