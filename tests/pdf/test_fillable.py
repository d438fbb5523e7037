import subprocess

import pdfplumber
import pypdfium2
import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader, PdfWriter

from tests.support import CASES, ok, write


def poppler(path):
    subprocess.run(["pdftoppm", "-r", "72", "-png", "-singlefile", path, "page"], check=True)
    return Image.open("page.png").convert("L")


def pdfium(path):
    document = pypdfium2.PdfDocument(path)
    document.init_forms()
    return document[0].render(optimize_mode=None, may_draw_forms=True).to_pil().convert("L")


@pytest.fixture
def party():
    write("twin.yaml", (CASES / "fugu.yaml").read_text("utf-8"))
    ok(
        "sheet",
        CASES / "fugu.yaml",
        "twin.yaml",
        "--merge",
        "--fillable",
        "--format",
        "pdf",
        "-j",
        1,
    )
    return "output/party.pdf"


def test_each_character_has_fields_of_its_own(party):
    alone, merged = PdfReader("output/fugu.pdf").get_fields(), PdfReader(party).get_fields()
    kinds = [field["/FT"] for field in alone.values()]
    assert kinds.count("/Btn") == 18 and kinds.count("/Tx") > 6
    assert len(merged) == 2 * len(alone)
    widgets = [note.get_object() for page in PdfReader(party).pages for note in page["/Annots"]]
    assert all(widget["/F"] & 4 for widget in widgets if widget["/Subtype"] == "/Widget"), (
        "a field would not print"
    )


@pytest.mark.parametrize("draw", [poppler, pdfium])
@pytest.mark.parametrize(("kind", "value"), [("/Btn", "/Yes"), ("/Tx", "Written here")])
def test_what_is_filled_in_shows(party, draw, kind, value):
    writer = PdfWriter(clone_from=party)
    field = next(
        note.get_object()
        for note in writer.pages[0]["/Annots"]
        if note.get_object().get("/FT") == kind
    )
    writer.update_page_form_field_values(
        writer.pages[0], {field["/T"]: value}, auto_regenerate=False
    )
    writer.write("filled.pdf")
    before = draw(party)
    left, top, right, bottom = ImageChops.difference(before, draw("filled.pdf")).getbbox()
    x0, y0, x1, y1 = map(float, field["/Rect"])
    assert x0 - 2 <= left < right <= x1 + 2
    assert before.height - y1 - 2 <= top < bottom <= before.height - y0 + 2


def test_a_plain_sheet_has_no_fields():
    ok("sheet", CASES / "fugu.yaml")
    assert PdfReader("output/fugu.pdf").get_fields() is None


def test_a_field_starts_after_its_label():
    ok("sheet", "--blank", "cabal", "--fillable", "--format", "pdf")
    with pdfplumber.open("output/cabal-blank.pdf") as pdf:
        (page,) = pdf.pages
        fields = {field["data"]["TU"].decode(): field for field in page.annots}
        for name, label in (("Name", "NAME"), ("Info (1)", "Info:")):
            word = page.search(label)[0]
            assert (
                word["x1"] <= fields[name]["x0"]
                and fields[name]["top"] < word["bottom"] < fields[name]["bottom"] + 2
            )
