"""The named themes. Each is a folder of stylesheets and drawings, with a `theme.yaml`."""

from functools import cache
from typing import NamedTuple

from sheetgen.load.files import BUNDLED, listing
from sheetgen.load.yaml_tree import read_yaml
from sheetgen.model.nodes import as_data
from sheetgen.model.text import Text, fold

_FOLDER = BUNDLED / "templates" / "themes"


class ThemeDefaults(NamedTuple):
    """What holds unless the ruleset says otherwise: colours as codes, and fonts by their names."""

    accent: str
    #: For ornament, never for text on white.
    second: str = ""
    #: By default, a pale shade of the accent.
    tint: str = ""
    display: str = ""
    text: str = ""
    labels: str = ""


def theme_names() -> list[str]:
    """What `theme:` may name."""
    return [folder.name for folder in listing(_FOLDER)]


@cache
def defaults_of(style: Text | None) -> ThemeDefaults:
    """Those of one of `theme_names`, or of a game that names none."""
    if not style:
        return ThemeDefaults("#1f4e79")
    (document,) = read_yaml(_FOLDER / fold(style) / "theme.yaml")
    return ThemeDefaults(**as_data(document.root or Text()))
