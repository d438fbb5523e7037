"""Makes fonts/ from the packages that fonts/README.md names: `python scripts/fonts.py FOLDER`.

The folder holds those packages, unpacked.
"""

import sys
from pathlib import Path
from typing import NamedTuple

from fontTools import subset
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable

FONTS = Path(__file__).resolve().parent.parent / "fonts"
ALL_FACES = ("Regular", "Bold", "Italic", "BoldItalic")
#: Latin, Greek, Cyrillic, punctuation, arrows and mathematics.
LETTERS = subset.parse_unicodes("20-24F,2B9-36F,384-3CE,400-45F,490-491,1E00-1EFF,2000-22FF")
FEATURES = ["ccmp", "locl", "kern", "mark", "mkmk", "liga", "smcp", "tnum"]
#: Those of Fira Sans Condensed, in ems. A line that mixes fonts is then no taller for it.
ASCENT, DESCENT = 0.935, -0.265


class Family(NamedTuple):
    name: str
    #: Its files' names, with {} for the face.
    source: str
    faces: tuple[str, ...] = ALL_FACES
    #: For a font that is drawn small.
    scale: float = 1
    #: Its licence reserves its name, so it is only unpacked.
    reserved: bool = False


FAMILIES = (
    Family("Vollkorn", "Vollkorn-{}.ttf"),
    Family("Elstob", "ElstobD-14pt{}.otf", ("Bold",), scale=1.06),
    Family("Yrsa", "Yrsa-{}.ttf", scale=1.05),
    Family("Gemunu Libre", "GemunuLibre-{}.otf", ("Bold",), scale=1.08),
    Family("IBM Plex Sans", "IBMPlexSans-{}.woff", reserved=True),
    Family("IBM Plex Sans Condensed", "IBMPlexSansCondensed-{}.woff", reserved=True),
    Family("Bebas Neue", "BebasNeue-{}.otf", ("Bold",), scale=1.08),
    Family("Caladea", "Caladea-{}.ttf"),
)


def use_lining_figures(font: TTFont) -> None:
    """Makes them the default, since an old-style 1 or 0 is misread in a rule."""
    substitutions = font["GSUB"].table
    features = substitutions.FeatureList.FeatureRecord
    lining = {}
    for feature in (record.Feature for record in features if record.FeatureTag == "lnum"):
        for index in feature.LookupListIndex:
            for table in substitutions.LookupList.Lookup[index].SubTable:
                lining |= getattr(table, "ExtSubTable", table).mapping
    for table in font["cmap"].tables:
        for digit in table.cmap.keys() & b"0123456789":
            table.cmap[digit] = lining.get(table.cmap[digit], table.cmap[digit])


def use_truetype_outlines(font: TTFont) -> None:
    """Replaces PostScript outlines."""
    glyphs, outlines = font.getGlyphSet(), newTable("glyf")
    outlines.glyphOrder, outlines.glyphs = font.getGlyphOrder(), {}
    for name, glyph in glyphs.items():
        pen = TTGlyphPen(None)
        glyph.draw(Cu2QuPen(pen, max_err=0.5, reverse_direction=True))
        outlines[name] = pen.glyph()
        outlines[name].recalcBounds(outlines)
        font["hmtx"][name] = glyph.width, outlines[name].xMin
    del font["CFF "]
    font["glyf"], font["loca"], font.sfntVersion = outlines, newTable("loca"), "\0\1\0\0"
    limits = font["maxp"]
    limits.tableVersion, limits.maxZones = 0x10000, 1
    for unused in ("TwilightPoints", "Storage", "FunctionDefs", "InstructionDefs"):
        setattr(limits, f"max{unused}", 0)
    limits.maxStackElements = limits.maxSizeOfInstructions = 0


def adapt(font: TTFont, scale: float) -> None:
    """Keeps the letters that we need, and gives them the size and the line of our other fonts."""
    use_lining_figures(font)
    options = subset.Options(layout_features=FEATURES, hinting=False, name_IDs=["*"])
    options.notdef_outline = True
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=LETTERS)
    subsetter.subset(font)
    if "CFF " in font:
        use_truetype_outlines(font)
    em = font["head"].unitsPerEm = round(font["head"].unitsPerEm / scale)
    line, windows = font["hhea"], font["OS/2"]
    line.ascent = windows.sTypoAscender = windows.usWinAscent = round(ASCENT * em)
    line.descent = windows.sTypoDescender = round(DESCENT * em)
    line.lineGap, windows.sTypoLineGap, windows.usWinDescent = 0, 0, -line.descent


if __name__ == "__main__":
    for family in FAMILIES:
        folder = FONTS / family.name.replace(" ", "_")
        folder.mkdir(parents=True, exist_ok=True)
        for face in family.faces:
            source = next(Path(sys.argv[1]).rglob(family.source.format(face)))
            font = TTFont(source, recalcTimestamp=False)
            font.flavor = None
            if not family.reserved:
                adapt(font, family.scale)
            font.save(folder / f"{family.name.replace(' ', '')}-{face}.ttf")
