"""Names each file of a game that will not print."""

import re
from pathlib import Path

from sheetgen.load.files import MARKDOWN_SUFFIXES, YAML_SUFFIXES
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Place, Problems

#: Pictures, what they were drawn in, and fonts: these print where a text names them.
_ART = late_pattern(
    r"\.(jpe?g|jfif|png|webp|gif|avif|tiff?|bmp|svg|hei[cf]|psd|xcf|kra|ai|[ot]tf|woff2?)$",
    re.IGNORECASE,
)
#: Output, or about the folder. These are often there on purpose, so they do not fail `check`.
_BESIDE_THE_POINT = late_pattern(r"\.(pdf|html?|css)$|^read ?me\b|\blicen[cs]e\b", re.IGNORECASE)


def is_misnamed(path: Path, suffixes: tuple[str, ...]) -> bool:
    """Whether something was added after the right ending, as Notepad adds .txt."""
    return Path(path.stem).suffix.lower() in suffixes


def report_astray(path: Path, files: list[Path], problems: Problems) -> None:
    """Names a file or a folder beside a ruleset, if its `files` look like characters or text."""
    suffixes = {file.suffix.lower() for file in files if not _BESIDE_THE_POINT.search(file.name)}
    homes = []
    if suffixes.intersection(YAML_SUFFIXES):
        homes.append("a game's characters go in characters/")
    if suffixes.intersection(MARKDOWN_SUFFIXES):
        homes.append("chapters go in book/, and cards in cards/")
    if homes:
        what = "folder" if path.is_dir() else "file"
        problems.note(Place(str(path)), f"this {what} is not read; {'; '.join(homes)}")


def report_unread(path: Path, suffixes: tuple[str, ...], problems: Problems) -> None:
    """Says why a file is not read in a folder where names end in one of `suffixes`."""
    place = Place(str(path))
    if _ART.search(path.name):
        return
    if suffixes == YAML_SUFFIXES:
        rule = "a character is a YAML file whose name ends in .yaml"
    else:
        rule = "a chapter or a card is plain text in a file whose name ends in .md"
    if _BESIDE_THE_POINT.search(path.name):
        problems.note(place, f"this file is not read; {rule}")
    elif is_misnamed(path, suffixes):
        # Never advise a name that would show players what `x.md.gm` was meant to hide.
        stem = Path(path.stem)
        name = f"{stem.stem}.gm{stem.suffix}" if path.suffix.lower() == ".gm" else path.stem
        cause = f"this file is not read, because its name ends in {path.suffix}"
        problems.warning(place, f"{cause}; rename it to {name}")
    else:
        problems.warning(place, f"this file is not read; {rule}. Save it as one, or move it out")
