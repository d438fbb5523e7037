"""The Python that the builder runs, which is the same for every game, and its runtime."""

import gzip
import json
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from sheetgen.documents.builder.overrides import is_used_template
from sheetgen.documents.builder.packed_game import HOME
from sheetgen.render.templates import OURS

#: package.json pins the same version for the tests, which also prove these hashes.
PYODIDE_VERSION = "314.0.8"
PYODIDE_URL = f"https://cdn.jsdelivr.net/npm/pyodide@{PYODIDE_VERSION}/"
#: Each file with its SHA-384.
PYODIDE_FILES = {
    "pyodide.mjs": (
        "551f9e629f0b64a1a1850ecdaa5dd338d248322cccd15471"
        "cfcee4e95ec8cae40712589c8f2ed42e690eb81d8b151ddb"
    ),
    "pyodide.asm.mjs": (
        "cd9578641521b1b173726687ab07e2a5623f052f181fb0ee"
        "7acbb546bb72c751d1a85032cfe32dfc746232d37259dc14"
    ),
    "pyodide.asm.wasm": (
        "2f77b6e524b099ff10d08f2a720183fcf3642b5c328af3bc"
        "956152928df15d067cb8b35c6246572655fc2d4de8547fe8"
    ),
    "python_stdlib.zip": (
        "4a15b54e36f8cad0cbba6406bb045afcf4cbc4770de9a801"
        "ce9db021165224d2bcb44b7640c4439c6ebd379f0a847a8c"
    ),
    "pyodide-lock.json": (
        "a3c49042fa559599ce974e3eddd153262a4ac6e97d19b562"
        "56eb00dfbf7094eadf1d28316f3b74c8f8aa093c4e898112"
    ),
}

#: Of each package, the folders whose modules are packed. Ours has no more than the builder needs.
_MODULES = {
    "sheetgen": (
        *("*.py", "model/*.py", "rules/**/*.py", "load/*.py", "render/*.py", "editing/*.py"),
        *("authoring/*.py", "authoring/pregen/*.py", "documents/__init__.py"),
        *("documents/sheet/*.py", "documents/builder/*.py"),
    ),
    "jinja2": ("*.py",),
    "markupsafe": ("*.py",),
    "yaml": ("*.py",),
    "fontpkg_spectral": ("__init__.py",),
    "fontpkg_fira_sans_condensed": ("__init__.py",),
}
#: For “Fill in the rest”, in a game with no names of its own.
_STOCK_NAMES = "starters/names.yaml"
#: Their licences ask to go with every copy.
_DISTRIBUTIONS = ("Jinja2", "MarkupSafe", "PyYAML")


def archive(files: Mapping[str, bytes]) -> str:
    """For templates/builder/worker.js: a line of JSON with each file's size, then all the bytes."""
    sizes = json.dumps([[path, len(content)] for path, content in files.items()])
    whole = b"".join([sizes.encode(), b"\n", *files.values()])
    # Base64 would spell short names by chance, and alarm a GM who searches the pack for one.
    return gzip.compress(whole, compresslevel=5, mtime=0).hex()


@cache
def program_archive() -> str:
    """Our code, the libraries that it needs, and our templates."""
    return archive({f"{HOME}/python/{name}": path.read_bytes() for name, path in _program_files()})


def _program_files() -> Iterator[tuple[str, Path]]:
    for package, patterns in _MODULES.items():
        spec = find_spec(package)
        assert spec and spec.origin
        folder = Path(spec.origin).parent
        for path in sorted(path for pattern in patterns for path in folder.glob(pattern)):
            yield path.relative_to(folder.parent).as_posix(), path
    for path in sorted(OURS.rglob("*.*")):
        if is_used_template(name := path.relative_to(OURS).as_posix()):
            yield f"templates/{name}", path
    yield f"templates/{_STOCK_NAMES}", OURS / _STOCK_NAMES
    for library in _DISTRIBUTIONS:
        for file in distribution(library).files or ():
            if file.name.startswith("LICENSE"):
                yield f"licences/{library}-{file.name}", Path(str(file.locate()))
