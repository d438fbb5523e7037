"""When a character joins the table, and sessions that are not in the log."""

import pytest

from tests.support import ok, run, shown, write

WICK = "tiny/characters/wick.yaml"


@pytest.fixture(autouse=True)
def tiny():
    write("tiny/ruleset.yaml", "name: Tiny\ndice: 4dF\nadvancement: {currency: XP, award: 1}")
    write("tiny/characters/ada.yaml", "name: Ada")
    write(WICK, "name: Wick\njoined: 2 or later")


@pytest.mark.parametrize(
    ("log", "earned", "is_doubtful"),
    [
        ("", 0, False),
        ("[One]", 0, False),
        ("[One, {present: Ada}, {absent: Wick}]", 0, False),
        ("[One, {present: Ada}, {present: Wick}, Four]", 2, False),
        ("[{present: Wick}, Two]", 2, False),
        ("[One, Two, Three]", 2, True),
    ],
)
def test_a_builders_character_joins_when_the_log_first_means_it(log, earned, is_doubtful):
    write("tiny/sessions.yaml", log)
    checked = run("check", "tiny")
    assert checked.exit_code == 0
    assert ("taken to have joined in session 2" in checked.stderr + checked.stdout) == is_doubtful
    assert shown(WICK)[0]["unspent"] == earned


def test_a_session_that_is_not_in_the_log_is_a_warning():
    write("tiny/sessions.yaml", "[One, {present: Wick}, Three]")
    ok("show", WICK, "--session", "3")
    for command in (["show", WICK], ["sheet", WICK, "--format", "html"]):
        said = run(*command, "--session", "9").stderr
        assert "warning: session 9 is not in the log, and the last is session 3" in said
