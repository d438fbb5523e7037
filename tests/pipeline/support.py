"""A small campaign, and ways to look at and meddle with an output folder."""

import re
from pathlib import Path

import pypdfium2
from pypdf import PdfWriter

from tests.support import write


def campaign(folder="tiny"):
    write(f"{folder}/ruleset.yaml", "name: Tiny\ntracks: {Blood: 3}")
    write(f"{folder}/book/1.md", "# Rules\n\nRoll.\n\nZZtwist\n")
    write(f"{folder}/characters/ann.yaml", "name: Ann")
    write(f"{folder}/characters/bo.yaml", "name: ZZbo")


def edit(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), "utf-8")


def append(path, text="My notes"):
    """Returns the file's new bytes."""
    Path(path).write_bytes(Path(path).read_bytes() + text.encode())
    return Path(path).read_bytes()


def fill_in(path):
    """Saves a value as a viewer that writes the whole file anew does. Returns the new bytes."""
    writer = PdfWriter(clone_from=path)
    name = next(name for name, field in writer.get_fields().items() if field["/FT"] == "/Tx")
    writer.update_page_form_field_values(writer.pages[0], {name: "My value"})
    writer.write(path)
    return Path(path).read_bytes()


def contents(folder="output"):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def published(output="output"):
    """The names and the text of every file in any players/ folder."""
    texts = []
    for name, data in contents(output).items():
        if "/players/" in name and "/fonts/" not in name and not name.startswith("."):
            texts.append(name)
            if data.startswith(b"%PDF"):
                with pypdfium2.PdfDocument(data) as pdf:
                    texts += [page.get_textpage().get_text_range() for page in pdf]
            else:
                # The builder's base64 has every pair of letters somewhere.
                texts.append(re.sub("[A-Za-z0-9+/]{40,}", "", data.decode()))
    return " ".join(texts).lower()


def lose_the_record():
    Path("output/.sheetgen.json").unlink(missing_ok=True)
