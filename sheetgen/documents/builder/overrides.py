"""The templates that the builder needs, and a game's own among them."""

import re
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path

import jinja2

from sheetgen.load.files import child
from sheetgen.render.templates import CUSTOM_CSS, Templates, files_in

_USED = (
    *("base.*", "sheet.*", "sheet/*", "play.*", "play/*", "form/*"),
    *("builder/*.html", "builder/*.css", "starters/names.yaml"),
    *("themes/*/sheet.css", "themes/*/form.css", "themes/*/parts.css"),
)
_INCLUDING = re.compile(r"\{%[-+]?\s*(?:include|import|extends|from)\b(.*?)%\}", re.DOTALL)
_SHOWS_PICTURE = re.compile(r"\bimage\b|url\(", re.IGNORECASE)
QUOTED = re.compile(r"""["']([^"'\n]+)["']""")


def is_used_template(name: str) -> bool:
    """Whether the form, the sheet or the page around them may use the template of this name."""
    return any(fnmatch(name, pattern) for pattern in _USED)


def used_overrides(templates: Templates) -> dict[Path, str]:
    """The game's own, with all that they include, and without Jinja's comments."""
    own = (file for folder in templates.folders for file in files_in(folder))
    pending = [
        path for name, path in own if is_used_template(name) and path == templates.find(name)
    ]
    texts: dict[Path, str] = {}
    while pending:
        if (path := pending.pop()) not in texts:
            texts[path] = _without_comments(templates.read(path))
            for name in QUOTED.findall(" ".join(_INCLUDING.findall(texts[path]))):
                with suppress(jinja2.TemplateNotFound):
                    found = templates.find(name)
                    if found and any(map(found.is_relative_to, templates.folders)):
                        pending.append(found)
    for path in filter(None, (child(folder, CUSTOM_CSS) for folder in templates.folders)):
        texts[path] = templates.read(path)
    return texts


def may_show_pictures(overrides: dict[Path, str]) -> bool:
    """Only rendering such templates tells which pictures they need."""
    return any(map(_SHOWS_PICTURE.search, overrides.values()))


def _without_comments(source: str) -> str:
    if "{#" not in source:
        return source
    tokens = jinja2.Environment(keep_trailing_newline=True).lex(source)
    try:
        return "".join(text for _, kind, text in tokens if kind != "comment")
    except jinja2.TemplateSyntaxError:
        return ""  # Rendering the template reports the mistake.
