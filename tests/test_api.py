import re
from pathlib import Path

import pytest

from sheetgen import api
from tests.support import CASES, ROOT, page_sizes, write


def test_the_example_in_the_docs(capsys):
    (code,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs" / "api.md").read_text("utf-8"), re.DOTALL
    )
    exec(code, {})
    assert page_sizes("handouts/party.pdf") == [(215.9, 279.4)] * 4
    assert len(capsys.readouterr().out.splitlines()) == 4


def test_each_document(capsys):
    html = api.Options(format="html")
    reports = [
        api.blank_sheet("cabal", options=html),
        api.cards("cabal", options=html),
        api.book("cabal", options=html),
    ]
    reports.append(api.build("cabal", options=html))
    written = {path.name for report in reports for path in report.written}
    assert all(report.ok for report in reports)
    assert {"cabal-blank.html", "cabal-reference.html", "cabal-rules.html", "index.html"} < written
    assert capsys.readouterr() == ("", "")


def test_problems_come_back_as_data():
    assert [problem.place.line for problem in api.check(CASES / "typos.yaml").problems] == [4, 5, 6]
    report = api.sheets(
        CASES / "typos.yaml",
        write("a.yaml", "game: fugu\nname: A"),
        options=api.Options(format="html"),
    )
    assert (report.ok, report.missing, report.sheets) == (False, ["Typos"], ["A"])
    assert Path("output/a.html") in report.files
    with pytest.raises(api.InputError, match="did you mean Fair"):
        api.show(CASES / "typos.yaml")


@pytest.mark.parametrize(
    "option", [{"size": "poker"}, {"format": "PDF"}, {"paper": "a5"}, {"session": -1}]
)
def test_an_option_that_no_flag_takes(option):
    with pytest.raises(api.InputError) as input_error:
        api.Options(**option)
    assert input_error.value.problems[0].message.startswith(*option)
