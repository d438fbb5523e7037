import io
from pathlib import Path

from PIL import Image

from sheetgen.load.images import picture_at, prepared
from sheetgen.model.problems import NOWHERE

#: Stored 128 by 64 with its red half on the left, a quarter turn, a place and a maker's name.
PHOTO = Path(__file__).with_name("sideways.heic")


def test_a_phones_heic_is_upright_and_tells_nothing():
    embedded = prepared(picture_at(PHOTO, NOWHERE, 500))
    image = Image.open(io.BytesIO(embedded.data))
    assert (embedded.media_type, image.size) == ("image/jpeg", (64, 128))
    assert image.getpixel((32, 10))[0] > 200
    assert b"Orchard" in PHOTO.read_bytes()
    assert b"Orchard" not in embedded.data and not image.getexif()
