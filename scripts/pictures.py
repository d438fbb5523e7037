"""Draws the manual's pictures from real output: `make pictures`."""

import io
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter
from playwright.sync_api import expect, sync_playwright

from sheetgen import api

ROOT = Path(__file__).resolve().parent.parent
PICTURES = ROOT / "docs" / "pictures"
GAP = 28
WIDTH = 1920
#: For each picture, its pages: a file under the output folder, and words that the wanted page has.
PAGES = {
    "sheets": [
        ("fugu/players/marguerite-tuala.pdf", ""),
        ("cabal/players/mina-farouk.pdf", ""),
        ("fate-core/players/odile-marchetti.pdf", ""),
    ],
    "games": [
        ("cairn/players/bronwyn-burl.pdf", ""),
        ("5e/players/ilsa-thorn.pdf", ""),
        ("forged/players/odalys-venn.pdf", ""),
    ],
    "booklet": [
        ("fugu/players/fugu-rules.pdf", ""),
        ("fugu/players/fugu-rules.pdf", "A wet roof"),
        ("cabal/players/cabal-rules.pdf", ""),
        ("cabal/players/cabal-rules.pdf", "Just a Scratch"),
    ],
    "table": [
        ("fugu/players/fugu-cards.pdf", ""),
        ("salt-road/gm/party-gm.pdf", ""),
        ("salt-road/gm/npcs-gm.pdf", ""),
    ],
}
#: For each theme, the game that shows it, and words on the wanted page.
THEMES = {
    "grimoire": ("cabal", "One short list of words"),
    "pulp": ("fugu", "Take how good you are"),
    "starship": ("forged", "Every roll is a pool"),
}


def page_with(path: Path, words: str) -> pypdfium2.PdfPage:
    """Find the first page of a PDF that has these words."""
    pages = pypdfium2.PdfDocument(path)
    return next(page for page in pages if words in page.get_textpage().get_text_bounded())


def drawn(pages: list[pypdfium2.PdfPage]) -> list[Image.Image]:
    """Draw pages at one height, so that together they have the picture's width."""
    height = WIDTH / sum(page.get_width() / page.get_height() for page in pages)
    # Drawn large and reduced, or hairlines would vanish.
    return [page.render(scale=4 * height / page.get_height()).to_pil().reduce(4) for page in pages]


def on_a_table(pages: list[Image.Image]) -> Image.Image:
    """Lay pages side by side, each with a shadow."""
    size = (
        sum(page.width + GAP for page in pages) + GAP,
        max(page.height for page in pages) + 2 * GAP,
    )
    table = Image.new("RGB", size, "#e9e6e1")
    lefts = [GAP + sum(page.width + GAP for page in pages[:index]) for index in range(len(pages))]
    for left, page in zip(lefts, pages, strict=True):
        table.paste("#a9a59e", (left, GAP + 3, left + page.width, GAP + page.height + 3))
    table = table.filter(ImageFilter.GaussianBlur(5))
    for left, page in zip(lefts, pages, strict=True):
        table.paste(page, (left, GAP))
    return table


def draw_editor(folder: Path) -> None:
    """Photograph the editor on a small FUGU campaign, which is made in this folder."""
    api.new_campaign("fugu", folder)
    shutil.copytree(ROOT / "content/fugu/characters", folder / "characters", dirs_exist_ok=True)
    command = [sys.executable, "-m", "sheetgen", "serve", "--no-open", "--port", "0"]
    with (
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            size = {"width": 1400, "height": 900}
            page = browser.new_page(viewport=size, device_scale_factor=1.4)
            url = re.search(r"http://\S+/", server.stdout.readline())[0]
            page.goto(f"{url}#file=characters/marguerite-tuala.yaml")
            expect(page.locator("#status")).to_have_text("Up to date", timeout=60_000)
            page.locator("#pages img").first.evaluate("image => image.decode()")
            skills = page.locator(".form").get_by_role("heading", name="Skills")
            skills.evaluate("""heading => {
                const pane = heading.closest("#editor");
                pane.scrollTop = heading.getBoundingClientRect().top - pane.offsetTop - 14;
            }""")
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            picture.quantize(256).save(PICTURES / "editor.png", optimize=True)
        finally:
            server.terminate()


def draw_themes(folder: Path) -> None:
    """Draw a cover and the start of a chapter in each theme, from games made in this folder."""
    pages = []
    for style, (game, words) in THEMES.items():
        (folder / style).mkdir()
        ruleset = f"name: {style.title()}\nextends: {game}\n"
        ruleset += f"theme: {{style: {style}, accent: remove}}\n"
        (folder / style / "ruleset.yaml").write_text(ruleset, encoding="utf-8")
        api.book(folder / style, options=api.Options(output=folder, paper="a4", format="pdf"))
        pages += [page_with(folder / f"{style}-rules.pdf", text) for text in ("", words)]
    rows = [on_a_table(drawn(row)) for row in (pages[::2], pages[1::2])]
    picture = Image.new("RGB", (rows[0].width, 2 * rows[0].height))
    for index, row in enumerate(rows):
        picture.paste(row, (0, index * row.height))
    picture.reduce(2).quantize(256, Image.Quantize.FASTOCTREE).save(PICTURES / "themes.png")


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        draw_editor(Path(scratch, "harbour"))
        draw_themes(Path(scratch))
    with tempfile.TemporaryDirectory() as output:
        games = {file.partition("/")[0] for pages in PAGES.values() for file, _ in pages}
        api.build(*sorted(games), options=api.Options(output=output, paper="a4", format="pdf"))
        for name, pages in PAGES.items():
            images = drawn([page_with(Path(output, file), words) for file, words in pages])
            picture = on_a_table(images).quantize(256, Image.Quantize.FASTOCTREE)
            picture.save(PICTURES / f"{name}.png", optimize=True)
