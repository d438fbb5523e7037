"""Fills a laid-out page's spare room with ruled lines, and makes blanks into form fields.

CSS cannot stretch a column to its neighbour or to the foot of a page cheaply, so templates mark
places by id: `ruled:LIMIT:…` is ruled from its top down to the bottom of the element `LIMIT`, or to
the top of `foot`; `tick:…` is a box and `blank:…` a line. The last part of each id is the field's
description. Before it, `tick:KEY:on:…` is crossed already, and `blank:TEXT:…` filled in.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import unquote

import pydyf

_POINTS_PER_PIXEL = 0.75
_POINTS_PER_MM = 72 / 25.4
_LARGEST_FILLED_TYPE = 11


class _Area(NamedTuple):
    kind: str
    description: str
    left: float
    bottom: float
    right: float
    top: float
    value: str = ""


@dataclass(frozen=True)
class WritingSpace:
    """A finisher for `print_page`."""

    #: The least distance between ruled lines, in millimetres.
    pitch: float
    fillable: bool

    def __call__(self, document: Any, pdf: Any) -> None:
        fields: list[Any] = []
        for page, reference in zip(document.pages, pdf.page_references, strict=True):
            page_object = pdf.objects[int(reference.split()[0])]
            areas = list(self._areas(page))
            _draw_lines(pdf, page_object, [area for area in areas if area.kind == "ruled"])
            for area in areas if self.fillable else ():
                field = _checkbox(pdf, area) if area.kind == "tick" else _text_field(pdf, area)
                place = pydyf.Array([area.left, area.bottom, area.right, area.top])
                field.update(Type="/Annot", Subtype="/Widget", F=4, P=reference, Rect=place)
                field.update(
                    T=pydyf.String(f"{area.kind}{len(fields) + 1}"),
                    TU=pydyf.String(area.description),
                )
                pdf.add_object(field)
                page_object.setdefault("Annots", pydyf.Array()).append(field.reference)
                fields.append(field.reference)
        if fields:
            font = pydyf.Dictionary(
                {"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica"}
            )
            font["Encoding"] = "/WinAnsiEncoding"
            pdf.add_object(font)
            resources = pydyf.Dictionary({"Font": pydyf.Dictionary({"Helv": font.reference})})
            pdf.catalog["AcroForm"] = pydyf.Dictionary(
                {"Fields": pydyf.Array(fields), "DR": resources}
            )

    def _areas(self, page: Any) -> Iterator[_Area]:
        boxes = {
            name: [
                x * _POINTS_PER_PIXEL
                for x in (left, page.height - bottom, right, page.height - top)
            ]
            for name, (left, top, right, bottom) in page.anchors.items()
        }
        for name, (left, bottom, right, top) in boxes.items():
            kind, *parts = name.split(":")
            if kind in ("tick", "blank") and parts:
                value = unquote("".join(parts[1:-1] if kind == "tick" else parts[:-1]))
                yield _Area(kind, unquote(parts[-1]), left, bottom, right, top, value)
            elif kind == "ruled" and parts:
                if parts[0] in boxes:
                    bottom = min(bottom, boxes[parts[0]][3 if parts[0] == "foot" else 1])
                pitch = self.pitch * _POINTS_PER_MM
                for line in range(int((top - bottom + 1) / pitch)):
                    above = top - line * pitch
                    yield _Area(kind, unquote(parts[-1]), left, above - pitch, right, above)


def _draw_lines(pdf: Any, page: Any, lines: list[_Area]) -> None:
    """Before the page's own content, whose stream leaves its coordinates changed."""
    if not lines:
        return
    strokes = " ".join(
        f"{line.left:.2f} {line.bottom:.2f} m {line.right:.2f} {line.bottom:.2f} l"
        for line in lines
    )
    stream = pydyf.Stream([f"/Artifact BMC q 0.79 G 0.5 w {strokes} S Q EMC"])
    pdf.add_object(stream)
    page["Contents"] = pydyf.Array([stream.reference, page["Contents"]])


def _checkbox(pdf: Any, area: _Area) -> Any:
    """The cross is drawn, not a glyph, so that it shows in every viewer."""
    width, height = area.right - area.left, area.top - area.bottom
    x0, x1, y0, y1 = width * 0.2, width * 0.8, height * 0.2, height * 0.8
    cross = (
        f"1.6 w 1 J {x0:.2f} {y0:.2f} m {x1:.2f} {y1:.2f} l "
        f"{x0:.2f} {y1:.2f} m {x1:.2f} {y0:.2f} l S"
    )
    looks = pydyf.Dictionary({"Yes": _look(pdf, area, cross), "Off": _look(pdf, area, "")})
    state = "/Yes" if area.value else "/Off"
    return pydyf.Dictionary(
        {"FT": "/Btn", "V": state, "AS": state, "AP": pydyf.Dictionary({"N": looks})}
    )


def _text_field(pdf: Any, area: _Area) -> Any:
    size = round((area.top - area.bottom) * 0.55)
    field = pydyf.Dictionary({"FT": "/Tx"})
    if area.value:
        # The page shows the text, in fonts that have all its letters. Once the field is edited,
        # the viewer draws it afresh, on a white ground that covers the old text.
        size = min(size, _LARGEST_FILLED_TYPE)
        field["V"] = pydyf.String(area.value)
        field["AP"] = pydyf.Dictionary({"N": _look(pdf, area, "")})
        field["MK"] = pydyf.Dictionary({"BG": pydyf.Array([1])})
    field["DA"] = pydyf.String(f"/Helv {size} Tf 0 g")
    return field


def _look(pdf: Any, area: _Area, drawing: str) -> Any:
    """A reference to what a field shows."""
    box = pydyf.Array([0, 0, area.right - area.left, area.top - area.bottom])
    stream = pydyf.Stream([drawing], {"Type": "/XObject", "Subtype": "/Form", "BBox": box})
    pdf.add_object(stream)
    return stream.reference
