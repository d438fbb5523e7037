"""Pictures are embedded in a web page."""

import base64
import io
import re

from PIL import Image

from sheetgen.load.images import picture_at
from sheetgen.model.html_document import HtmlDocument
from sheetgen.model.problems import NOWHERE
from sheetgen.pipeline.jobs import WebPageJob
from tests.support import write


def test_each_use_gets_its_own_picture_though_one_url_begins_another():
    path = write("map.png", "")
    Image.new("RGB", (300, 300), "red").save(path)
    small, large = (picture_at(path, NOWHERE, pixels) for pixels in (20, 200))
    text = f"{small.url} {large.url} {small.url} picture:abc-1"
    html = WebPageJob(HtmlDocument(text, (), (), (small, large), (), ())).run().data.decode()
    images = [base64.b64decode(data) for data in re.findall(r"base64,(\S+)", html)]
    assert [Image.open(io.BytesIO(data)).width for data in images] == [20, 200, 20]
    assert html.endswith(" picture:abc-1")
