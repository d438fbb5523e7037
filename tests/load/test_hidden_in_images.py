"""An image holds what is seen and nothing else, and looks as it did."""

import base64
import io
import re
from pathlib import Path

import pypdfium2
import pytest
import weasyprint
from PIL import Image, ImageChops, ImageStat

from sheetgen.load import fonts
from sheetgen.load.images import picture_at, prepared
from sheetgen.model.problems import NOWHERE, InputError
from tests.support import ROOT, ok, text_of, write

SVG = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" viewBox="0 0 100 100">{}</svg>"""

HIDDEN = [
    '<g style="display:none"><text y="9">ambush</text></g>',
    '<g display="none"><image href="ambush.png"/></g>',
    '<style>/* ambush */ .ambush, #x { display: none }</style><text class="ambush">ambush</text>',
    '<style>@media screen { g text { display: none } }</style><g><text y="9">ambush</text></g>',
    '<g visibility="hidden"><text>ambush'
    '<tspan x="5" y="9" visibility="visible">a</tspan>ambush</text></g>',
    '<g opacity="0.0"><text y="9">ambush</text></g>',
    '<g fill="none"><text y="9">ambush</text></g>',
    '<text y="9" style="fill-opacity:0">ambush</text><text font-size="0">ambush</text>',
    '<text y="9">In<tspan display="none">ambush</tspan>n</text>',
    "<title>ambush</title><desc>ambush</desc><metadata>ambush</metadata><?ambush?>",
    '<g inkscape:label="ambush" id="ambush" data-name="ambush" aria-label="ambush">ambush'
    '<circle r="3" class="ambush" onclick="ambush()"/>ambush</g><inkscape:ambush/>',
    '<a href="ambush.html"><circle r="3"/></a>',
    '<defs><text id="a">ambush</text></defs><symbol><text>ambush</text></symbol>',
    '<defs><text id="a">ambush</text></defs><use href="#a" display="none"/>',
    '<defs><text id="a" y="9">ambush</text></defs><use href="#a" x="300"/>',
    '<text x="150" y="50">ambush</text><text x="-400" y="50">ambush</text>',
    '<g transform="translate(0 300) scale(2)"><text><tspan x="5" y="5">ambush</tspan></text></g>',
    '<style>text:not([y="50"]) { display: none }</style><text y="9">ambush</text>',
    '<style>.a { display: none !important }</style><text y="9" class="a" style="display:inline">'
    "ambush</text>",
    '<text x="9" y="20">ambush</text><rect width="100" height="30" fill="white"/>',
    '<clipPath id="c"><rect width="1" height="1"/></clipPath>'
    '<text y="20" clip-path="url(#c)">ambush</text>',
    '<mask id="m"><rect width="99" height="99"/></mask><text y="20" mask="url(#m)">ambush</text>',
]
SEEN = """
<style>.road { stroke: red !important; stroke-width: 3 } #ambush-hut { fill: green }</style>
<defs>
  <linearGradient id="ambush-a"><stop stop-color="red"/><stop offset="1"/></linearGradient>
  <linearGradient id="ambush b" xlink:href="#ambush-a"/>
  <clipPath id="ambush-clip"><circle cx="20" cy="20" r="15" fill="none" opacity="0"/></clipPath>
  <pattern id="ambush-p" width=".2" height=".2"><circle r="2"/></pattern>
  <marker id="ambush-m" overflow="visible"><circle r="3"/></marker>
  <symbol id="ambush-s" viewBox="500 500 9 9"><rect x="500" y="500" width="5" height="5"/></symbol>
</defs>
<g display="none"><circle id="ambush-tree" cx="300" r="5"/></g>
<rect width="40" height="40" fill="url(#ambush-a)" clip-path="url('#ambush-clip')"/>
<rect id="ambush-hut" x="50" width="9" height="9"/>
<rect x="70" width="20" height="20" style="fill:url(#ambush-p)"/>
<path class="road" style="stroke:blue" d="M-50 50 L150 60"/>
<path fill="none" d="M10 70 h20" marker-end="url(#ambush-m)"/>
<use href="#ambush-tree" x="-250" y="80"/><use href="#ambush-s" x="80" y="80" width="9" height="9"/>
<g transform="rotate(180 150 50)"><rect x="230" y="60" width="9" height="9"/></g>
<line x1="-3" x2="-3" y2="99" stroke="navy" stroke-width="10"/>
<text x="110" y="75" text-anchor="end" font-size="9">The <tspan fill="red">Old</tspan> Inn</text>
"""


def cleaned(name, data):
    Path(name).write_bytes(data)
    return prepared(picture_at(Path(name), NOWHERE, 700)).data


def drawn(svg):
    address = f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"
    css = "@page { size: 240px; margin: 0 } img { max-width: 200px }"
    html = f'<style>{css}</style><img src="{address}">'
    return pypdfium2.PdfDocument(weasyprint.HTML(string=html).write_pdf())[0].render(2).to_pil()


def saved(image, kind, **options):
    output = io.BytesIO()
    image.save(output, kind, **options)
    return output.getvalue()


def pixels_of(svg):
    (found,) = re.findall(rb'base64,([^"]+)', svg)
    return Image.open(io.BytesIO(base64.b64decode(found)))


def drawing(parts):
    return cleaned("a.svg", SVG.format(parts).encode())


@pytest.mark.parametrize("part", HIDDEN)
def test_what_does_not_show_leaves_no_trace(part):
    town = '<text y="50">Town</text>'
    data = drawing(part + town)
    assert data == drawing(part.replace(">ambush<", ">x<").replace("ambush", "other") + town)
    assert data != drawing(part)


def test_a_drawing_is_as_sharp_as_its_page_asks():
    assert pixels_of(drawing('<circle r="9"/>')).size == (700, 700)


def test_text_is_set_in_the_font_that_a_drawing_embeds():
    font = base64.b64encode(Path(fonts.bundled(fonts.SANS)[0].path).read_bytes()).decode()
    face = f"<style>@font-face {{ font-family: Own; src: url(data:;base64,{font}) }}</style>"
    text = '<text y="50" font-family="{}">Town</text>'.format
    assert drawing(face + text("Own")) == drawing(text(fonts.SANS)) != drawing(text("Own"))


def test_a_label_in_html_needs_plain_text_beside_it():
    label = '<foreignObject requiredExtensions="x"><p xmlns="h">Inn</p></foreignObject>'
    plain = '<text y="50">Inn</text>'
    assert drawing(f"<switch>{label}{plain}</switch>") == drawing(plain)
    with pytest.raises(InputError, match="would be lost"):
        drawing(label)


@pytest.mark.parametrize(
    "css",
    [
        "circle { fill: light-dark(rgb(255, 0, 0), rgb(0, 0, 9)) }",
        "/* from url(a.css) */ :root { --ink: red } circle { fill: var(--ink, blue) }",
        "circle { fill: light-dark(red, var(--dark, #121212)) }",
        "circle { fill: var(--unset, red) }",
    ],
)
def test_colours_may_be_variables(css):
    assert drawing(f'<style>{css}</style><circle r="9"/>') == drawing('<circle r="9" fill="red"/>')


@pytest.mark.parametrize(
    "original",
    [
        SVG.format(SEEN).encode(),
        SVG.replace("viewBox", 'width="9mm" height="9mm" viewBox').format(SEEN).encode(),
        SVG.replace("viewBox", 'width="300" height="100" viewBox')
        .format('<circle cx="150" cy="50" r="9"/>')
        .encode(),
        # Portraits only: WeasyPrint, which draws the original, gets some arcs of the art wrong.
        *(path.read_bytes() for path in sorted(ROOT.glob("content/*/characters/**/*.svg"))),
    ],
    ids=len,
)
def test_what_shows_looks_the_same(original):
    data = cleaned("a.svg", original)
    assert b"ambush" not in data
    difference = ImageChops.difference(drawn(original), drawn(data))
    assert max(ImageStat.Stat(difference).mean) < 2.5


def test_a_picture_inside_a_drawing_shows():
    inner = SVG.format('<rect width="100" height="100" fill="red"/>').encode()
    for data in (saved(Image.new("RGB", (9, 9), "red"), "BMP"), inner):
        link = f"data:image/*;base64,{base64.encodebytes(data).decode()}"
        image = pixels_of(drawing(f'<image width="100" height="100" href="{link}"/>'))
        assert image.getpixel((350, 350)) == (255, 0, 0, 255)


def test_a_booklet_has_the_clean_drawing():
    write("g/ruleset.yaml", "name: G")
    fog = '<rect width="100" height="100" fill="navy"/>'
    write("g/book/map.svg", SVG.format('<text y="50">ambush</text>' + fog))
    write("g/book/1.md", "# Map\n\n![A map](map.svg)")
    ok("book", "g")
    (found,) = re.findall(
        r"svg\+xml;base64,([^\"]+)", Path("output/g-rules.html").read_text("utf-8")
    )
    assert pixels_of(base64.b64decode(found)).getcolors() == [(2000**2, (0, 0, 128, 255))]
    assert b"ambush" not in base64.b64decode(found)
    assert "ambush" not in text_of("output/g-rules.pdf")


def test_erased_pixels_lose_their_colour():
    image = Image.new("RGBA", (2, 1), (200, 10, 10, 0))
    image.putpixel((1, 0), (10, 20, 30, 40))
    result = Image.open(io.BytesIO(cleaned("a.png", saved(image, "PNG"))))
    assert result.tobytes() == bytes([255, 255, 255, 0, 10, 20, 30, 40])


def test_a_pale_drawing_has_no_dark_fringe():
    assert drawn(drawing('<circle cx="50" cy="50" r="40" fill="#eee"/>')).getextrema()[0][0] > 230


def asking_for_shapes(parts):
    return cleaned(
        "a.svg", SVG.replace("viewBox", 'data-keep="shapes" viewBox').format(parts).encode()
    )


def test_a_drawing_may_ask_to_keep_its_shapes():
    data = asking_for_shapes('<!-- ambush --><circle r="40" fill="red">ambush</circle>')
    assert b"<circle" in data and b"ambush" not in data
    assert drawn(data).getpixel((30, 30)) == (255, 0, 0)


@pytest.mark.parametrize("part", [*HIDDEN[::4], '<path d="M0 0H9A0 9 0 0 1 9 9"/>'])
def test_only_plain_shapes_are_kept(part):
    assert asking_for_shapes(part) == drawing(part)


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP", "TIFF"])
def test_only_the_first_frame_is_kept(kind):
    first, second = (Image.new("RGB", (9, 9), colour) for colour in ("white", "black"))
    data = saved(first, kind, save_all=True, append_images=[second], comment="ambush")
    result = cleaned("a.gif", data)
    image = Image.open(io.BytesIO(result))
    assert getattr(image, "n_frames", 1) == 1 and image.getpixel((0, 0))[0] > 200
    assert b"ambush" not in result


def test_an_unknown_image_is_an_error_where_pillow_lacks_a_format(monkeypatch):
    Image.init()
    monkeypatch.delitem(Image.OPEN, "AVIF")
    with pytest.raises(InputError, match="save it as JPEG"):
        cleaned("a.heic", b"\0\0\0\x18ftypheic")
