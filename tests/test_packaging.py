import ast
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from tests.support import CASES, ROOT, text_of, write


def call(*arguments):
    result = subprocess.run(
        [str(argument) for argument in arguments], capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.pango
def test_the_wheel_works_in_a_clean_environment():
    """Built by way of the sdist, and installed with only the dependencies that it declares."""
    call(sys.executable, "-m", "build", ROOT, "--outdir", "dist")
    (wheel,) = Path("dist").glob("*.whl")
    venv.create("clean")
    scripts = Path(sysconfig.get_path("scripts", vars={"base": Path("clean").resolve()}))
    call(
        sys.executable,
        "-m",
        "pip",
        "--python",
        scripts / "python",
        "install",
        "--quiet",
        "--no-compile",
        wheel,
    )
    assert "clean" in call(scripts / "python", "-c", "import sheetgen; print(sheetgen.__file__)")
    call(scripts / "sheetgen", "sheet", CASES / "cabal.yaml")
    assert "Dr. Mina Farouk" in text_of("output/cabal.pdf")
    call(scripts / "sheetgen", "build", "fugu", "--format", "html")
    assert "Inês Okonkwo" in Path("output/fugu/players/index.html").read_text("utf-8")
    write("game/ruleset.yaml", "extends: fugu\ntheme: pulp")
    call(scripts / "sheetgen", "sheet", "--blank", "game", "--format", "html")
    assert Path("output/fonts/BebasNeue-LICENSE.txt").is_file()


def test_every_library_that_is_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = {re.match(r"[\w-]+", line)[0] for line in project["dependencies"]}
    imported = set()
    for path in (ROOT / "sheetgen").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.partition(".")[0])
    providers = packages_distributions()
    libraries = imported - sys.stdlib_module_names - {"sheetgen"}
    assert {providers[name][0].lower().replace("_", "-") for name in libraries} <= declared
