"""Patterns that are compiled at first use."""

import subprocess
import sys

PROGRAM = """
import re, sheetgen.load, yaml
assert isinstance(re.compile("a"), re.Pattern)
assert not isinstance(yaml.reader.Reader.NON_PRINTABLE, re.Pattern)
data = yaml.safe_load("a: [1, 2.5, yes, null, 2020-01-02]")
assert yaml.safe_dump(data, default_flow_style=True) == "{a: [1, 2.5, true, null, 2020-01-02]}\\n"
"""


def test_a_program_that_imports_sheetgen_still_has_all_of_pyyaml():
    subprocess.run([sys.executable, "-c", PROGRAM], check=True)
