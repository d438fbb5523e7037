"""Joins finished PDFs into one untagged print copy, without laying anything out again."""

import io
from collections.abc import Iterable
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

from sheetgen.pdf.pdfium import pages_alone


def merge(
    parts: Iterable[tuple[str, bytes]], title: str, language: str, *, duplex: bool = False
) -> bytes:
    """Joins parts, each a bookmark's text and a PDF. With `duplex`, each starts on a new leaf."""
    writer, fields, form = PdfWriter(), ArrayObject(), DictionaryObject()
    for number, (bookmark, data) in enumerate(parts, 1):
        if duplex and len(writer.pages) % 2:
            writer.add_blank_page()
        # pypdf would parse every tag on its way to the pages, which takes six times as long.
        reader = PdfReader(io.BytesIO(pages_alone(data)))
        pages = [writer.add_page(page, excluded_keys=["/StructParents"]) for page in reader.pages]
        writer.add_outline_item(title=bookmark, page_number=pages[0])
        for page in pages:
            for reference in page.get("/Annots", ()):
                field = reference.get_object()
                if "/T" in field:
                    # Fields of one name share their value, so each character's get their own.
                    field[NameObject("/T")] = TextStringObject(f"sheet{number}-{field['/T']}")
                    field[NameObject("/P")] = page.indirect_reference
                    fields.append(reference)
        if fields and not form:
            own_form: Any = PdfReader(io.BytesIO(data)).root_object["/AcroForm"]
            fonts = own_form["/DR"].clone(writer)
            form.update({NameObject("/Fields"): fields, NameObject("/DR"): fonts})
            writer.root_object[NameObject("/AcroForm")] = form
        writer.reset_translation(reader)
    writer.add_metadata({"/Title": title, "/Creator": "sheetgen"})
    writer.root_object[NameObject("/Lang")] = TextStringObject(language)
    output = io.BytesIO()
    writer.write(output)
    return output.getvalue()
