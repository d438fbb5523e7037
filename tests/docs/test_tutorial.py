"""Follows docs/tutorial.md as a reader would."""

import re
import shlex
from pathlib import Path

from tests.support import ROOT, assert_tidy, pages_of, run, text_of, write

STEP = re.compile(r"([^\n]*)\n\n(`{3,})(\w+)\n(.*?)^\2$", re.DOTALL | re.MULTILINE)


def edit(instruction, text):
    verb, name = re.search(r"(Save|Add|Change) this .*`(.+)`:$", instruction).groups()
    path = Path(name)
    if verb == "Save":
        write(path, text)
    elif verb == "Add":
        write(path, f"{path.read_text(encoding='utf-8')}\n{text}")
    else:
        line = rf"^{re.escape(text.partition(':')[0])}:.*\n"
        changed, count = re.subn(line, text, path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        assert count == 1
        write(path, changed)


def follow(console):
    for command, *expected in (step.splitlines() for step in console.split("$ sheetgen ")[1:]):
        result = run(*shlex.split(command))
        said, warns = result.stdout + result.stderr, any("warning" in line for line in expected)
        assert (result.exit_code, ": warning: " in said) == (warns, warns), said
        assert [line for line in expected if line not in said] == [], said


def test_the_tutorial_gives_a_checked_sheet_cards_and_a_booklet():
    tutorial = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    for instruction, _, language, text in STEP.findall(
        re.sub(r"(?m)^(`{3,})\n\n(?=```)", r"\1\n\n\n\n", tutorial)
    ):
        follow(text) if language == "console" else edit(instruction, text)
    assert [
        name for name in re.findall(r"`(output/.*?)`", tutorial) if not Path(name).is_file()
    ] == []

    assert "HEALTH 13" in text_of("output/brin.pdf")
    assert "Brin has 13 boxes" in text_of("output/lantern-rules.pdf")
    assert "d20 + modifier" in text_of("output/lantern-cards.pdf") and "§1.2" in text_of(
        "output/lantern-cards.pdf"
    )
    (sheet,) = pages_of("output/lantern/players/brin.pdf")
    assert [
        text for text in ("15 +2", "8 −1", "HEALTH 15", "§1.3", "Might +2 5") if text not in sheet
    ] == []
    assert_tidy("output/lantern/players/brin.pdf")
    booklet = text_of("output/lantern/players/lantern-rules.pdf")
    assert "10 + Bonus(Might)" in booklet and "Brin has 15 boxes" in booklet
    assert not re.search(
        "Fudge|dF", sheet + booklet + text_of("output/lantern/players/lantern-cards.pdf")
    )
