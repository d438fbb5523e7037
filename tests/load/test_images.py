import base64
import io
import re
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.support import ok, problems, run, write

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" '
    'xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 9 9">{}</svg>'
)


def with_portrait(name):
    return write("c/a.yaml", f"game: fugu\nname: A\nveteran: yes\nportrait: {name}")


def embedded():
    ok("sheet", "c/a.yaml")
    (encoded,) = re.findall(
        r'src="data:image/[^;]+;base64,([^"]+)', Path("output/a.html").read_text("utf-8")
    )
    return base64.b64decode(encoded)


def test_a_phones_photo_is_upright_small_and_says_nothing_of_where():
    with_portrait("IMG_1.jpg")
    photo, exif = Image.new("RGB", (4000, 3000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 2000, 3000))
    exif[0x0112] = 6
    exif.get_ifd(0x8825)[0x001B] = b"HomeAddress"
    photo.save("c/img_1.JPG", exif=exif, comment=b"HomeAddress", xmp=b"HomeAddress")
    for data in (embedded(), PdfReader("output/a.pdf").pages[0].images[0].data):
        image = Image.open(io.BytesIO(data))
        assert image.size == (525, 700)
        assert image.getpixel((260, 50))[0] > 200 > image.getpixel((260, 650))[0]
        assert b"HomeAddress" not in data and not image.getexif()


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("a.png", "RGBA"),
        ("a.png", "P"),
        ("a.png", "I;16"),
        ("a.jpg", "CMYK"),
        ("a.webp", "RGB"),
        ("a.gif", "P"),
    ],
)
def test_kinds_of_image(name, mode):
    with_portrait(name)
    Image.new(mode, (30, 40)).save(f"c/{name}")
    assert Image.open(io.BytesIO(embedded())).size == (30, 40)


def test_a_drawing_loses_its_comments_and_scripts():
    with_portrait("a.svg")
    write("c/a.svg", SVG.format('<!-- the butler --><script>alert(1)</script><circle r="3"/>'))
    data = embedded()
    assert b"image/png" in data and b"butler" not in data and b"alert" not in data


def cut_short():
    output = io.BytesIO()
    Image.effect_noise((200, 200), 50).save(output, "JPEG")
    return output.getvalue()[:2000]


def huge():
    output = io.BytesIO()
    Image.new("1", (9000, 9000)).save(output, "PNG")
    return output.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jpg", cut_short, "is damaged"),
        ("a.heic", lambda: b"\0\0\0\x18ftypheic", "save it as JPEG"),
        ("a.png", huge, "past the limit"),
        ("a.svg", lambda: b"<svg", "not a readable SVG"),
        (
            "a.svg",
            SVG.format('<image xlink:href="../outside.png"/>').encode,
            "links to another file",
        ),
        (
            "a.svg",
            SVG.format('<style>@import "other.css";</style>').encode,
            "links to another file",
        ),
        ("a.svg", SVG.format("<g>" * 500 + "</g>" * 500).encode, "past the limit"),
        ("a.svg", SVG.format('<g id="a"><use href="#a"/></g>').encode, "past the limit"),
    ],
)
def test_an_unusable_image_is_an_error_that_names_it(name, content, message):
    with_portrait(name)
    Path("c", name).write_bytes(content())
    (problem,) = problems("c/a.yaml")
    assert problem.startswith(f"4: error: {name} ") and message in problem
    result = run("sheet", "c/a.yaml")
    assert (result.exit_code, result.stderr.count(message), list(Path().glob("output/a.*"))) == (
        1,
        1,
        [],
    )


@pytest.mark.parametrize(
    "name", ["../outside.png", "link.png", "{outside}", "http://localhost/a.png", "file:///a.png"]
)
def test_no_image_comes_from_outside(name):
    Image.new("RGB", (3, 3)).save("outside.png")
    with_portrait(name.format(outside=Path("outside.png").resolve()))
    Path("c/link.png").symlink_to("../outside.png")
    (problem,) = problems("c/a.yaml")
    assert "is outside" in problem or "never uses the network" in problem


def test_a_portrait_may_lie_in_the_games_folder():
    write("g/ruleset.yaml", "extends: fugu")
    Path("g/art").mkdir()
    Image.new("RGB", (3, 3)).save("g/art/a.png")
    for name in ("art/a.png", "../art/a.png", "art\\A.PNG"):
        assert problems(write("g/characters/a.yaml", f"name: A\nportrait: {name}")) == []


@pytest.mark.parametrize("name", ["book/9.md", "cards/9.md", "characters/a.yaml"])
def test_a_games_text_may_not_be_a_link_to_outside(name):
    write("private.txt", "name: Private")
    write("g/ruleset.yaml", "name: G")
    Path("g", name).parent.mkdir()
    Path("g", name).symlink_to(Path("private.txt").resolve())
    result = run("build", "g", "--format", "html")
    assert (result.exit_code, "link" in result.stderr) == (1, True)
    assert not any("Private" in path.read_text("utf-8") for path in Path("output").rglob("*.html"))
