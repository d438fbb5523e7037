"""Everything that one game's documents share: templates, theme, paper and wording."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from markupsafe import Markup

from sheetgen.load.files import child, confined
from sheetgen.load.images import picture_at, picture_in
from sheetgen.model.html_document import PAPERS, PICTURE_URL, Font, HtmlDocument, Picture, Style
from sheetgen.model.problems import Place, Problem
from sheetgen.model.text import Text
from sheetgen.render.templates import CUSTOM_CSS, OURS, Templates, with_bold
from sheetgen.render.theme import ResolvedTheme, resolve_theme
from sheetgen.rules.game import Game

if TYPE_CHECKING:
    from sheetgen.markdown.outline import Outline

LARGE_PRINT_POINTS = 16
_CSS_URL = re.compile(
    r"""/\*.*?\*/|url\(\s*(['"]?)(?!data:|#)([^'")]+)\1\s*\)""", re.DOTALL | re.IGNORECASE
)


def _type_size(points: float, large: bool) -> float:
    return max(LARGE_PRINT_POINTS, points * 1.3) if large else points


class Renderer:
    """Renders one game's documents. Raises InputError if the theme's fonts cannot be used."""

    def __init__(self, game: Game, paper: str, *, large: bool = False) -> None:
        self.game, self.paper, self.large = game, paper, large
        self.look, self.fonts = self.theme()
        self.templates = Templates(game)
        #: Those that its pages have named so far, by their URLs.
        self.pictures: dict[str, Picture] = {}
        self._styles: dict[tuple[object, ...], tuple[Style, ...]] = {}
        width, height = PAPERS[paper]
        #: What every template and stylesheet may use. Nothing in it leads to a path or a secret.
        self._shared: dict[str, object] = {
            "look": self.look,
            "paper": {"name": paper, "width": width, "height": height},
            "large": large,
            "size": lambda points: f"{_type_size(points, large):g}pt",
            "word": lambda key, **parts: game.word(key, **parts),
            "image": lambda name, pixels=2400: self._image(name, pixels),
        }

    def theme(self) -> tuple[ResolvedTheme, tuple[Font, ...]]:
        """Return the game's colours and font stacks, and every font that they name."""
        return resolve_theme(self.game)

    def picture(self, path: Path, place: Place, pixels: int) -> str:
        """Return the URL of an image, scaled to at most `pixels` on its longest side."""
        return self.url_of(picture_at(path, place, pixels))

    def url_of(self, picture: Picture) -> str:
        """Return the URL by which this game's pages show a picture."""
        self.pictures[picture.url] = picture
        return picture.url

    def game_picture(self, name: Text | None, pixels: int, *, anywhere: bool = False) -> str:
        """Return the URL of an image that the game names, or "" for None.

        The image is beside the file that names it, or `anywhere` in the game's layers.
        """
        if not name:
            return ""
        if name.startswith("data:"):
            return self.url_of(picture_in(name, name.place, pixels))
        folders = [layer.folder for layer in reversed(self.game.layers)] if anywhere else []
        roots = [*self.game.real_folders, Path(name.place.file).parent]
        return self.picture(confined(name, roots, folders), name.place, pixels)

    def _image(self, name: str, pixels: int) -> str:
        named = Text(name, Place(self.game.layers[-1].file))
        return self.game_picture(named, min(int(pixels), 4000), anywhere=True)

    @cached_property
    def about(self) -> dict[str, object]:
        """The game, as templates see it."""
        rules = self.game.rules
        names = list(dict.fromkeys(layer.name for layer in self.game.layers if layer.name))
        return {
            "name": rules.name,
            "full_name": " · ".join(dict.fromkeys([*names[:1], rules.name])),
            "language": rules.language,
            "notice": rules.notice or "",
            "logo": self.game_picture(rules.theme.logo, 800),
        }

    @cached_property
    def citations(self) -> Mapping[str, str]:
        """Each name of the ruleset that the booklet explains, with the number of that section."""
        return self.outline.citations

    @cached_property
    def outline(self) -> "Outline":
        """The booklet's headings. It keeps the chapters' problems, and raises none."""
        # The players' builder has no Markdown.
        from sheetgen.markdown.outline import Outline

        return Outline(self.game.main)

    def rich(self, prose: Text | None) -> Markup:
        """A ruleset's prose, with its references filled in and its `**bold**` set."""
        return with_bold(self.game.fill(prose))

    def fragment(self, template: str, /, **context: object) -> Markup:
        """A piece of a page, such as a table in a chapter."""
        return Markup(self._render(template, context))

    def _render(self, template: str, context: Mapping[str, object]) -> str:
        return self.templates.render(template, {**self._shared, "game": self.about, **context})

    def page(
        self,
        template: str,
        stylesheets: Sequence[str],
        context: Mapping[str, object],
        *,
        screen: bool,
        settings: Mapping[str, object] | None = None,
        sources: Iterable[str] = (),
        problems: Iterable[Problem] = (),
    ) -> HtmlDocument:
        """Render a whole document. Its stylesheets see `settings`, but not `context`."""
        settings = {"screen": screen, **(settings or {})}
        styles = self._stylesheets(("base.css", *stylesheets), settings)
        inline = ""
        if screen:
            rules = [font.rule("fonts/") for font in self.fonts] + [style.css for style in styles]
            inline = "\n".join(rules).replace("</", "<\\/")
            styles = ()
        html = self._render(template, {"stylesheet": Markup(inline), **settings, **context})
        texts = [html, *(style.css for style in styles)] if self.pictures else []
        urls = PICTURE_URL.findall("".join(texts))
        pictures = tuple(filter(None, map(self.pictures.get, dict.fromkeys(urls))))
        files = (*sources, *(layer.file for layer in reversed(self.game.layers)))
        return HtmlDocument(html, styles, self.fonts, pictures, files, tuple(problems))

    def _stylesheets(
        self, names: tuple[str, ...], settings: Mapping[str, object]
    ) -> tuple[Style, ...]:
        key = (names, *settings.items())
        if key not in self._styles:
            styles = []
            for name in names:
                css = self.templates.render(name, {**self._shared, **settings})
                styles.append(self._style(css, self.templates.find(name) or OURS / name))
            for folder in reversed(self.templates.folders):
                if path := child(folder, CUSTOM_CSS):
                    styles.append(self._style(self.templates.read(path), path))
            self._styles[key] = tuple(styles)
        return self._styles[key]

    def _style(self, css: str, path: Path) -> Style:
        """A stylesheet, with each `url()` turned into the URL of a picture."""

        def embed(match: re.Match[str]) -> str:
            if not match[2] or match[2] in self.pictures:
                return match[0]
            place = Place(str(path), css.count("\n", 0, match.start()) + 1)
            return f'url("{self.game_picture(Text(match[2].strip(), place), 2400)}")'

        return Style(_CSS_URL.sub(embed, css) if "url(" in css.lower() else css, str(path))
