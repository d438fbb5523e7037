"""A theme as stylesheets use it: colours and font stacks, as values that are safe in CSS."""

from typing import NamedTuple

from sheetgen.load import fonts
from sheetgen.load.themes import defaults_of
from sheetgen.model.html_document import Font
from sheetgen.model.text import fold
from sheetgen.rules.game import Game
from sheetgen.rules.ruleset import Typeface

_Colour = tuple[float, ...]
#: For a web page without its fonts: the narrow faces of Windows and macOS, phones, and Linux.
_NARROW = (
    '"Arial Narrow", sans-serif-condensed, "Avenir Next Condensed", "Liberation Sans Narrow", '
    '"DejaVu Sans Condensed", sans-serif'
)


class ResolvedTheme(NamedTuple):
    """What templates know as `look`."""

    #: The named theme, or "".
    style: str
    #: Dark enough to read as text on white.
    accent: str
    #: A named theme's colour for ornament.
    second: str
    tint: str
    #: For large solid areas, such as bars: the accent, or a pale shade of it when ink is saved.
    fill: str
    save_ink: bool
    display: str
    text: str
    labels: str
    display_is_serif: bool
    ink: str = "#1a1a1a"
    grey: str = "#595959"
    rule: str = "#c9c9c9"

    def shade(self, strength: float) -> str:
        """The accent mixed with white: 0 is paper, 1 is the accent."""
        return _code(_mixed(_channels(self.accent), strength))


def resolve_theme(game: Game) -> tuple[ResolvedTheme, tuple[Font, ...]]:
    """Return a game's colours and font stacks, and every font that they name."""
    theme = game.rules.theme
    sans, serif = fonts.bundled(fonts.SANS), fonts.bundled(fonts.SERIF)
    defaults = defaults_of(theme.style)
    labels = _faces(game, theme.fonts.labels, defaults.labels) or sans
    text = _faces(game, theme.fonts.text, defaults.text) or serif
    display = _faces(game, theme.fonts.display, defaults.display) or labels

    def stack(faces: tuple[Font, ...], system: str) -> str:
        # Ours has the Greek and the signs that most faces lack.
        families = dict.fromkeys(f'"{font.family}"' for font in (faces[0], sans[0]))
        return ", ".join([*families, system])

    narrow, bookish = _NARROW, "Georgia, serif"
    typed = _channels(theme.accent or defaults.accent)
    accent = typed
    while _contrast_on_white(accent) < 4.5:
        accent = tuple(channel * 0.95 for channel in accent)
    tint = defaults.tint or _code(_mixed(typed, 0.1))
    look = ResolvedTheme(
        style=fold(theme.style or ""),
        accent=_code(accent),
        second=defaults.second,
        tint="transparent" if theme.save_ink else tint,
        fill=_code(_mixed(accent, 0.25) if theme.save_ink else accent),
        save_ink=theme.save_ink,
        display=stack(display, bookish if display == serif else narrow),
        text=stack(text, bookish),
        labels=stack(labels, narrow),
        display_is_serif=display == serif,
    )
    return look, tuple(dict.fromkeys((*sans, *labels, *text, *display)))


def _faces(game: Game, typed: Typeface | None, default: str) -> tuple[Font, ...]:
    """To name a theme sets aside the fonts of the games that this one extends."""
    style = game.rules.theme.style
    if typed and (not style or game.layer_of(typed.regular) >= game.layer_of(style)):
        return fonts.faces_of(game, typed)
    return fonts.bundled(default) if default else ()


def _channels(code: str) -> _Colour:
    digits = code[1:] if len(code) == 7 else "".join(digit * 2 for digit in code[1:])
    return tuple(int(digits[start : start + 2], 16) / 255 for start in (0, 2, 4))


def _code(colour: _Colour) -> str:
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in colour)


def _mixed(colour: _Colour, strength: float) -> _Colour:
    return tuple(1 - (1 - channel) * strength for channel in colour)


def _linear(channel: float) -> float:
    return channel / 12.92 if channel <= 0.04045 else float(((channel + 0.055) / 1.055) ** 2.4)


def _contrast_on_white(colour: _Colour) -> float:
    """As WCAG defines it."""
    red, green, blue = map(_linear, colour)
    return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
