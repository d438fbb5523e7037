"""Images as phones save them in; upright, print-sized and free of metadata out."""

import hashlib
import io
import re
import warnings
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from sheetgen.load.files import read_bytes
from sheetgen.model import limits
from sheetgen.model.html_document import Picture
from sheetgen.model.problems import InputError, Place, input_error

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_OUTSIDE_URL = re.compile(r"""url\(\s*['"]?\s*(?![\s'"]|#|data:)|@import""", re.IGNORECASE)
_TOO_INTRICATE = f"is past the limit of {limits.SVG_ELEMENTS:,} shapes in {limits.SVG_NESTING} levels; export it as PNG"


def picture_at(path: Path, place: Place, pixels: int) -> Picture:
    """Only names the image by its content; `prepared` does the slow work, and finds the faults."""
    digest = hashlib.sha256(read_bytes(path, limits.IMAGE_BYTES, place)).hexdigest()[:24]
    return Picture(digest, pixels, str(path), place)


@lru_cache(maxsize=16)
def prepared(picture: Picture) -> tuple[str, bytes]:
    """The media type and the bytes to embed."""
    path = Path(picture.path)
    data = read_bytes(path, limits.IMAGE_BYTES, picture.place)
    return (
        ("image/svg+xml", _drawing(picture, data))
        if path.suffix.lower() == ".svg"
        else _photo(picture, data)
    )


def _unusable(picture: Picture, reason: str) -> InputError:
    return input_error(picture.place, f"{Path(picture.path).name} {reason}")


def _photo(picture: Picture, data: bytes) -> tuple[str, bytes]:
    from PIL import Image, ImageFile, ImageOps, UnidentifiedImageError

    # Importing WeasyPrint switches this on, and half a photo would then pass for a whole one.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    too_large = (
        f"is past the limit of {limits.IMAGE_PIXELS // 1_000_000} megapixels; save a smaller copy"
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise _unusable(picture, too_large)
            lossy = (
                image.format in ("JPEG", "MPO", "WEBP", "AVIF") and not image.has_transparency_data
            )
            image.draft(None, (picture.pixels, picture.pixels))
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode == "I;16":
                image = image.point(lambda value: value / 256)
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
            image.thumbnail((picture.pixels, picture.pixels))
    except Image.DecompressionBombError:
        raise _unusable(picture, too_large) from None
    except UnidentifiedImageError:
        raise _unusable(
            picture, "is not an image that sheetgen reads; save it as JPEG, PNG or SVG"
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise _unusable(picture, "is damaged or cut short; save it again") from None
    image.info = {}
    output = io.BytesIO()
    image.save(output, "JPEG" if lossy else "PNG", quality=88)
    return "image/jpeg" if lossy else "image/png", output.getvalue()


def _check_size(picture: Picture, root: "Element") -> None:
    """Counts a shape each time that <use> repeats it, since a few lines can stand for millions."""
    by_id = {f"#{element.get('id')}": element for element in root.iter() if element.get("id")}
    pending, count = [(root, 0)], 0
    while pending:
        element, depth = pending.pop()
        used = [
            by_id[link] for key, link in element.items() if key.endswith("href") and link in by_id
        ]
        pending += [(part, depth + 1) for part in (*element, *used * element.tag.endswith("}use"))]
        count += len(element) + len(used)
        if depth > limits.SVG_NESTING or count > limits.SVG_ELEMENTS:
            raise _unusable(picture, _TOO_INTRICATE)


def _drawing(picture: Picture, data: bytes) -> bytes:
    """Written out again, which drops comments; refused if it reaches for another file."""
    from xml.etree import ElementTree

    # Before the tree is built, which would take many times the file's size.
    if data.count(b"<") - data.count(b"</") > 2 * limits.SVG_ELEMENTS:
        raise _unusable(picture, _TOO_INTRICATE)
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise _unusable(picture, f"is not a readable SVG ({error}); save it again") from None
    if root.tag != "{http://www.w3.org/2000/svg}svg":
        raise _unusable(
            picture, 'is not an SVG: its <svg> needs xmlns="http://www.w3.org/2000/svg"'
        )
    _check_size(picture, root)
    for element in list(root.iter()):
        element[:] = [part for part in element if not part.tag.endswith(("}script", "}metadata"))]
        links = [
            value
            for key, value in element.items()
            if key.endswith("href") and not element.tag.endswith("}a")
        ]
        styles = " ".join(
            [*element.attrib.values(), (element.text or "") * element.tag.endswith("}style")]
        )
        if any(not link.startswith(("#", "data:")) for link in links) or _OUTSIDE_URL.search(
            styles
        ):
            raise _unusable(
                picture, "links to another file, which a build never reads; embed it in the SVG"
            )
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    drawing: bytes = ElementTree.tostring(root, "utf-8")
    return drawing
