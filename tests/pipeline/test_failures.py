"""Whatever goes wrong while writing: one clear line, earlier output whole, and no process left."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from pypdf import PdfReader

from sheetgen.documents.sheet.plan import plan_sheets
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.pool import process_pool
from sheetgen.pipeline.run import run as carry_out
from tests.support import ok, run, text_of, write

HOSTILE = """</title></style></script><img src=x onerror=alert(1)> "'; } \\ {{ 7*7 }} &amp; ../.."""


def party(count, mark=""):
    for number in range(count):
        write(f"c/p{number}.yaml", f"game: fugu\nname: P{number}{mark}\nveteran: yes")


def snapshot():
    return {path: path.read_bytes() for path in Path("output").rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("number", "advice"), [(errno.ENOSPC, "free some space"), (errno.EROFS, "another folder")]
)
def test_a_full_disk_or_a_read_only_folder(monkeypatch, number, advice):
    party(3)
    ok("sheet", "c", "--format", "html")
    before = snapshot()
    party(3, "x")
    real_open = Path.open

    def failing_open(path, mode="r", *arguments, **options):
        if mode == "xb":
            path.write_bytes(b"half")
            raise OSError(number, os.strerror(number))
        return real_open(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", failing_open)
    result = run("sheet", "c", "--format", "html")
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, advice in line, snapshot()) == (1, True, before)


def test_a_locked_file_does_not_stop_the_others(monkeypatch):
    party(2)
    ok("sheet", "c", "--format", "html")
    party(2, "x")
    real_replace = Path.replace

    def replace(path, target):
        if target.name == "p0.html":
            raise PermissionError(errno.EACCES, "Access is denied")
        return real_replace(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    (line,) = run("sheet", "c", "--format", "html").stderr.splitlines()
    assert "p0.html" in line and "another program" in line
    assert [f"P{n}x" in Path(f"output/p{n}.html").read_text("utf-8") for n in (0, 1)] == [
        False,
        True,
    ]


def test_an_output_folder_that_is_a_file():
    party(2)
    result = run("sheet", "c", "-o", "c/p0.yaml", "--format", "html")
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)
    assert Path("c/p0.yaml").read_text("utf-8").startswith("game:")


def test_a_template_is_never_overwritten():
    write("g/ruleset.yaml", "extends: fugu")
    template = write("g/templates/sheet.html", '{% extends "default/sheet.html" %}')
    write("g/characters/sheet.yaml", "name: A\nveteran: yes")
    assert run("sheet", "g", "-o", "g/templates", "--format", "html").exit_code == 1
    assert template.read_text("utf-8").startswith("{% extends")


def group(process):
    listing = subprocess.run(
        ["ps", "-A", "-o", "pgid=,pid=,stat="], capture_output=True, text=True, check=True
    ).stdout
    rows = [row.split() for row in listing.splitlines()]
    return [
        int(pid) for leader, pid, state in rows if int(leader) == process.pid and state[0] != "Z"
    ]


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize("blow", ["ctrl-c", "worker dies", "parent dies"])
@pytest.mark.pango
def test_an_interrupted_batch(blow):
    party(150)
    Path("scratch").mkdir()
    command = [sys.executable, "-m", "sheetgen", "sheet", "c", "--format", "pdf", "-j", "2"]
    process = subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        text=True,
        start_new_session=True,
        env={**os.environ, "TMPDIR": str(Path("scratch").resolve())},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    until(lambda: len(list(Path("output").glob("*.pdf"))) >= 2)
    if blow == "ctrl-c":
        os.killpg(process.pid, signal.SIGINT)
    else:
        worker = max(set(group(process)) - {process.pid})
        os.kill(worker if blow == "worker dies" else process.pid, signal.SIGKILL)
    lines = process.communicate(timeout=120)[1].splitlines()
    until(lambda: not group(process))
    assert all(len(PdfReader(path).pages) == 1 for path in Path("output").glob("*.pdf"))
    if blow != "parent dies":
        (line,) = lines
        assert ("Stopped" if blow == "ctrl-c" else "worker process died") in line
        assert process.returncode == (130 if blow == "ctrl-c" else 1)
        assert not list(Path("output").glob("*.part")) and not list(
            Path("scratch").rglob("weasyprint-*")
        )


def test_spawned_workers_give_the_same_bytes(monkeypatch):
    party(3)
    assert carry_out(plan_sheets(["c"], Options(output="here", jobs=1, merge=True))).ok
    monkeypatch.setattr("sheetgen.pipeline.cores.FORKS", False)
    report = carry_out(plan_sheets(["c"], Options(output="spawned", jobs=2, merge=True)))
    assert report.ok and len(report.sheets) == 3
    assert all(
        path.read_bytes() == Path("here", *path.parts[1:]).read_bytes() for path in report.files
    )


def test_text_stays_text_everywhere():
    quoted = "'" + HOSTILE.replace("'", "''") + "'"
    write(
        "g/ruleset.yaml",
        f"name: {quoted}\ntraits: {{Skills: {{options: [{quoted}]}}}}\nlists: {{Gear: {{}}}}",
    )
    write("g/book/1.md", "# One\n\nText.")
    write("g/cards/1.md", "# One\n\nText.")
    one = f"name: {quoted}\nplayer: {quoted}\ngear: [{quoted}]\nsecret: {quoted}\n"
    write("g/characters/a.yaml", f"{one}---\n{one}npc: yes")
    ok("build", "g", "-j", 1)
    pages = list(Path("output").rglob("*.html"))
    assert len(pages) > 6 and not any("<img src=x" in path.read_text("utf-8") for path in pages)
    (sheet,) = Path("output/g/players").glob("a-*.pdf")
    assert PdfReader(sheet).metadata.title == f"{HOSTILE} · {HOSTILE}"
    assert "{{ 7*7 }} &amp;" in text_of(sheet)
    assert sorted(path.name for path in Path().iterdir()) == ["g", "output"]


@pytest.mark.unix("control characters in a file name")
def test_a_file_name_cannot_control_the_terminal():
    write("c/\x1b[2Jwipe.yaml", "game: fugu\nname: A\u202e\nwrong: key")
    result = subprocess.run(
        [sys.executable, "-m", "sheetgen", "sheet", "c"], capture_output=True, text=True
    )
    assert "\\x1b[2Jwipe" in result.stderr
    assert not {"\x1b", "\u202e"} & set(result.stdout + result.stderr)


def test_weasyprints_log_reaches_the_user_and_nothing_is_fetched():
    write("g/ruleset.yaml", "extends: fugu")
    write("g/templates/custom.css", "h1 { color: red }\nh2 { colour: red }")
    write("private.css", "h1::after { content: 'Private' }")
    link = f'<link rel="stylesheet" href="{Path("private.css").resolve().as_uri()}">'
    write(
        "g/templates/sheet.html",
        f'{{% extends "default/sheet.html" %}}{{% block head %}}{link}{{% endblock %}}',
    )
    result = run("sheet", "--blank", "g", "--format", "pdf", "--strict")
    assert result.exit_code == 1
    assert "custom.css:2:" in result.stderr and "private.css" in result.stderr
    assert "Private" not in text_of("output/g-blank.pdf")


STOPPED_WHILE_SENDING = """
import time
from sheetgen.pipeline.pool import process_pool

try:
    with process_pool(1) as pool:
        pool.submit(time.sleep, 60)
        pool.submit(len, b"x" * 1_000_000)
        time.sleep(0.5)
        raise KeyboardInterrupt
except KeyboardInterrupt:
    print("stopped")
"""


def test_a_pool_stops_while_a_large_job_is_half_sent():
    command = [sys.executable, "-c", STOPPED_WHILE_SENDING]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=True)
    assert (result.stdout, result.stderr) == ("stopped\n", "")


def test_a_fault_in_a_worker_reaches_the_parent_and_the_worker_goes_on():
    with process_pool(1) as pool:
        with pytest.raises(ValueError, match="invalid literal"):
            pool.submit(int, "many").result()
        assert pool.submit(int, "3").result() == 3
