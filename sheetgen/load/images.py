"""Images as phones and editors save them in; upright, print-sized and with nothing hidden out."""

import binascii
import hashlib
import io
import warnings
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import unquote_to_bytes

from sheetgen.load.files import read_bytes
from sheetgen.load.transparency import whiten_erased
from sheetgen.model import limits
from sheetgen.model.html_document import Embedded, Picture
from sheetgen.model.problems import Place, input_error
from sheetgen.model.text import Text

if TYPE_CHECKING:
    from PIL.Image import Image

T = TypeVar("T")

#: How a JPEG and a PNG begin. Pillow reads those without importing its forty other formats.
_USUAL_STARTS = (b"\xff\xd8\xff", b"\x89PNG")
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_LOSSY = ("JPEG", "MPO", "WEBP", "AVIF", "HEIF")
_TOO_LARGE = f"is past the limit of {limits.IMAGE_PIXELS // 10**6} megapixels; save a smaller copy"
_UNKNOWN = "is not an image that sheetgen reads; save it as JPEG, PNG or SVG"


def picture_at(path: Path, place: Place, pixels: int) -> Picture:
    """Only names the image by its content; `prepared` does the slow work, and finds the faults."""
    digest = hashlib.sha256(read_bytes(path, limits.IMAGE_BYTES, place)).hexdigest()[:24]
    return Picture(digest, pixels, str(path), place)


def picture_in(address: str, place: Place, pixels: int) -> Picture:
    """The same for the image that a `data:` address holds."""
    kind, _, content = address.partition(",")
    data = unquote_to_bytes(content)
    try:
        data = binascii.a2b_base64(data + b"==") if kind.endswith(";base64") else data
    except binascii.Error:
        data = b""
    if not data:
        raise input_error(place, "this picture is damaged or cut short; export it again")
    name = "this picture.svg" if "svg" in kind else "this picture"
    return Picture(hashlib.sha256(data).hexdigest()[:24], pixels, name, place, data)


def portrait_picture(portrait: Text, pixels: int) -> Picture:
    """The same for a character's portrait, which is a path or a `data:` address."""
    if portrait.startswith("data:"):
        return picture_in(portrait, portrait.place, pixels)
    return picture_at(Path(portrait), portrait.place, pixels)


@lru_cache(maxsize=16)
def prepared(picture: Picture) -> Embedded:
    """The image to embed, which holds what is seen and nothing else."""
    return _read(picture, _drawing if _is_svg(picture) else _photo)


@lru_cache(maxsize=16)
def check_picture(picture: Picture) -> None:
    """Raises the InputError that `prepared` would, and is quicker."""
    _read(picture, _try_drawing if _is_svg(picture) else _photo)


def _is_svg(picture: Picture) -> bool:
    return Path(picture.path).suffix.lower() == ".svg"


def _read(picture: Picture, prepare: Callable[[bytes, int], T]) -> T:
    path = Path(picture.path)
    data = picture.data or read_bytes(path, limits.IMAGE_BYTES, picture.place)
    try:
        return prepare(data, picture.pixels)
    except ValueError as error:
        raise input_error(picture.place, f"{path.name} {error}") from None
    except RecursionError:
        raise input_error(picture.place, f"{path.name} is nested past the limit") from None


def _drawing(data: bytes, pixels: int) -> Embedded:
    from sheetgen.load.svg import flatten

    return flatten(data, pixels, partial(_inside_drawing, pixels=pixels))


def _try_drawing(data: bytes, pixels: int) -> None:
    from sheetgen.load.svg import drawn

    drawn(data, pixels, partial(_inside_drawing, pixels=pixels))


def _inside_drawing(data: bytes, pixels: int) -> Embedded:
    """A photo keeps its size, which the drawing may count on."""
    is_drawing = data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
    return _drawing(data, pixels) if is_drawing else _photo(data, limits.IMAGE_PIXELS)


def _photo(data: bytes, pixels: int) -> Embedded:
    """The first frame, at most `pixels` a side. Raises ValueError, which says what is wrong."""
    from PIL import Image, ImageFile, UnidentifiedImageError

    # Importing WeasyPrint switches this on, and half a photo would then pass for a whole one.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    Image.preinit()
    if not data.startswith(_USUAL_STARTS):
        Image.init()
    if data[4:8] == b"ftyp":
        from pi_heif import register_heif_opener

        register_heif_opener(thumbnails=False)
    formats = [name for name in _FORMATS if name in Image.OPEN]
    try:
        with warnings.catch_warnings(action="ignore"):
            original = Image.open(io.BytesIO(data), formats=formats)
            if original.width * original.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            image = _as_seen(original, pixels)
    except Image.DecompressionBombError:
        raise ValueError(_TOO_LARGE) from None
    except UnidentifiedImageError:
        raise ValueError(_UNKNOWN) from None
    except Exception:  # Each of Pillow's decoders has its own errors for a damaged file.
        raise ValueError("is damaged or cut short; save it again") from None
    kind = "jpeg" if original.format in _LOSSY and image.mode == "RGB" else "png"
    output = io.BytesIO()
    image.save(output, kind, quality=88)
    return Embedded(f"image/{kind}", output.getvalue())


def _as_seen(image: "Image", pixels: int) -> "Image":
    from PIL import ImageOps

    image.draft(None, (pixels, pixels))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I;16"):
        image = image.convert("I").point(lambda value: value / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((pixels, pixels))
    if image.mode == "RGBA":
        whiten_erased(image)
    image.info = {}
    return image
