"""The plugin of `make test-windows`, where there is no Pango, browser or symbolic link.

A test is left out at the moment when it asks for one, so no list needs keeping. A test that asks
in a subprocess has the marker `pango`. `make test` does not load this, and leaves nothing out.
"""

import sys
from importlib.machinery import ModuleSpec
from pathlib import Path

import pytest

from sheetgen.pdf.pango import NoPangoError
from tests import browser_support


class _NoWeasyPrint:
    def find_spec(self, name, path, target=None):
        return ModuleSpec(name, self) if name == "weasyprint" else None

    def create_module(self, spec):
        pytest.skip("needs Pango", allow_module_level=True)

    def exec_module(self, module):
        """Python requires this of a loader, and never gets here."""


# Before any conftest.py has imported either.
sys.meta_path.insert(0, _NoWeasyPrint())
browser_support.chromium = lambda: pytest.skip("needs a browser")
# This comes back from a pool's worker, where Pango is really missing.
NoPangoError.problems = property(lambda _: pytest.skip("needs Pango"), lambda _, problems: None)


@pytest.fixture(autouse=True)
def no_links(tmp_path):
    """Wine only pretends to make one. So does pytest for `tmp_path`, which must come first."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "symlink_to", lambda link, to: pytest.skip("needs a symbolic link"))
        yield


def pytest_runtest_setup(item):
    if item.get_closest_marker("pango"):
        pytest.skip("needs Pango")
    if marker := item.get_closest_marker("unix"):
        pytest.skip(f"needs {marker.args[0]}")
