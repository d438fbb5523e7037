"""Character sheets, reference cards and rules booklets. sheetgen.api is the Python API."""

from sheetgen.version import __version__

__all__ = ["__version__"]
