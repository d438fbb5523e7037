"""Joins finished PDFs into one untagged print copy, without laying anything out again."""

import io
from collections.abc import Iterable

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject


def merge(parts: Iterable[tuple[str, bytes]], title: str, language: str, *, duplex: bool = False) -> bytes:
    """Each part is a bookmark's text and a PDF. With `duplex`, each starts on a new leaf."""
    writer, fields = PdfWriter(), ArrayObject()
    for number, (bookmark, data) in enumerate(parts, 1):
        if duplex and len(writer.pages) % 2:
            writer.add_blank_page()
        reader = PdfReader(io.BytesIO(data))
        pages = [writer.add_page(page, excluded_keys=["/StructParents"]) for page in reader.pages]
        writer.add_outline_item(title=bookmark, page_number=pages[0])
        if (form := reader.root_object.get("/AcroForm")) is not None:
            for page in pages:
                for reference in page.get("/Annots", ()):
                    field = reference.get_object()
                    if "/T" in field:
                        # Fields of one name share their value, so each character's get their own.
                        field[NameObject("/T")] = TextStringObject(f"sheet{number}-{field['/T']}")
                        field[NameObject("/P")] = page.indirect_reference
                        fields.append(reference)
            merged_form = {NameObject("/Fields"): fields, NameObject("/DR"): form["/DR"].clone(writer)}
            writer.root_object[NameObject("/AcroForm")] = DictionaryObject(merged_form)
        writer.reset_translation(reader)
    writer.add_metadata({"/Title": title, "/Creator": "sheetgen"})
    writer.root_object[NameObject("/Lang")] = TextStringObject(language)
    output = io.BytesIO()
    writer.write(output)
    return output.getvalue()
