"""After any build, players/ holds only what is public now."""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from sheetgen.pipeline.lock import locked
from tests.pipeline.support import (
    append,
    campaign,
    contents,
    edit,
    fill_in,
    lose_the_record,
    published,
)
from tests.support import ok, run, write

HTML = ("--format", "html")


@pytest.fixture(autouse=True)
def tiny(empty_folder):
    campaign()


def hide(folder="tiny"):
    edit(f"{folder}/book/1.md", "ZZtwist", "::: gm\nZZtwist\n:::")
    append(f"{folder}/characters/bo.yaml", "\nnpc: yes")


TYPOS = {
    "chapter": ("book/1.md", "\n[[No such thing]]"),
    "character": ("characters/bo.yaml", "\nskills: {"),
    "ruleset": ("ruleset.yaml", "\nlists: {"),
}


@pytest.mark.parametrize("where", TYPOS)
def test_a_new_secret_leaves_in_a_build_that_fails(where):
    ok("build", "tiny", "-j", 1)
    assert "zztwist" in published() and "zzbo" in published()
    hide()
    file, typo = TYPOS[where]
    append(f"tiny/{file}", typo)
    result = run("build", "tiny", "-j", 1)
    assert result.exit_code == 1 and "zz" not in published()
    old = "tiny-rules.pdf" if where == "chapter" else "bo.pdf"
    assert Path("output/tiny/gm/outdated", old).exists() and "outdated" in result.stdout
    edit(f"tiny/{file}", typo, "")
    ok("build", "tiny", "-j", 1)
    assert "zz" not in published() and not Path("output/tiny/gm/outdated").exists()


def test_what_an_error_withdrew_comes_back_unchanged():
    ok("build", "tiny", *HTML)
    before = contents("output/tiny")
    append("tiny/ruleset.yaml", "\n{")
    assert run("build", "tiny", *HTML).exit_code == 1 and published() == ""
    edit("tiny/ruleset.yaml", "\n{", "")
    assert ok("build", "tiny", *HTML).stdout.startswith("Nothing changed")
    assert contents("output/tiny") == before


@pytest.mark.parametrize("record", ["kept", "lost"])
def test_files_changed_by_hand_move_to_the_gm(record):
    ok("build", "tiny", "--fillable", "-j", 1)
    players = Path("output/tiny/players")
    mine = [fill_in(players / "bo.pdf"), fill_in(players / "party.pdf")]
    mine += [append(players / "tiny-rules.html"), append(players / "tiny-rules-booklet.pdf")]
    shutil.copy(players / "bo.html", players / "bo.html~")
    write(players / "map.pdf", "my map")
    if record == "lost":
        lose_the_record()
    hide()
    result = run("build", "tiny", "--fillable", "-j", 1)
    assert result.exit_code == 0 and result.stderr.count("; it is now") == 5
    assert "zz" not in published() and (players / "map.pdf").read_text("utf-8") == "my map"
    assert set(mine) <= set(contents("output/tiny/gm/changed-by-hand").values())


def test_a_filled_in_sheet_that_is_still_public_stays_whatever_the_options():
    ok("build", "tiny", "--fillable", "--format", "pdf", "-j", 1)
    filled = fill_in("output/tiny/players/ann.pdf")
    hide()
    ok("build", "tiny", *HTML, "--paper", "letter")
    assert Path("output/tiny/players/ann.pdf").read_bytes() == filled


@pytest.mark.parametrize("record", ["kept", "lost"])
def test_other_formats_and_sizes_leave_too(record):
    ok("build", "tiny", "-j", 1)
    ok("build", "tiny", "--large-print", *HTML)
    write("output/tiny/players/.sheetgen-123.part", "ZZhalf")
    if record == "lost":
        lose_the_record()
    hide()
    ok("build", "tiny", *HTML)
    assert "zz" not in published() and Path("output/tiny/players/ann.pdf").exists()


@pytest.mark.parametrize("inside", [False, True])
def test_a_renamed_campaigns_old_pack_is_withdrawn(inside):
    ok("build", "tiny", *HTML, "-o", "tiny/output" if inside else "output")
    Path("tiny").rename("small")
    hide("small")
    output = "small/output" if inside else "output"
    assert "has moved or gone" in ok("build", "small", *HTML, "-o", output).stdout
    assert "zz" not in published(output) and "ann" in published(output)
    assert Path(output, "tiny/gm/outdated/bo.html").exists()


def test_the_pack_of_an_unknown_game_is_named():
    ok("build", "tiny", *HTML)
    Path("output/tiny/.sheetgen-source").unlink()
    Path("tiny").rename("small")
    assert "tiny is from an unknown game" in ok("build", "small", *HTML).stdout


#: A build that sends itself a signal as soon as it has written the file that is named.
SIGNALLED = """
import os, sys
from sheetgen.documents.packs import plan_build
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.run import run

def progress(document):
    if document.output.endswith(sys.argv[1]):
        os.kill(os.getpid(), int(sys.argv[2]))

run(plan_build(["tiny"], Options(format="html")), progress)
"""


@pytest.mark.parametrize("blow", [signal.SIGTERM, 9])
def test_a_killed_build_leaves_no_secret_and_forgets_no_file(blow):
    def build_until(name):
        process = subprocess.run([sys.executable, "-c", SIGNALLED, name, str(int(blow))])
        assert abs(process.returncode) == blow

    build_until("bo.html")
    assert "zzbo" in published() and not Path("output/.sheetgen.json").exists()
    hide()
    build_until("")
    assert "zz" not in published()
    ok("build", "tiny", *HTML)
    ok("build", "tiny", *HTML, "-o", "clean")
    assert contents("output/tiny") == contents("clean/tiny")


def test_a_build_waits_for_another_before_it_reads_anything():
    command = [sys.executable, "-m", "sheetgen", "build", "tiny", *HTML]
    Path("output").mkdir()
    with locked("output"):
        process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        assert process.stderr.readline().startswith("Waiting")
        hide()
    process.communicate()
    assert process.returncode == 0 and "zz" not in published() and "ann" in published()


def test_ctrl_c_before_anything_is_made_leaves_no_secret(monkeypatch):
    def interrupt(job):
        raise KeyboardInterrupt

    ok("build", "tiny", *HTML)
    hide()
    monkeypatch.setattr("sheetgen.pipeline.freshness.fingerprint", interrupt)
    assert run("build", "tiny", *HTML).exit_code == 130
    assert "zz" not in published()
