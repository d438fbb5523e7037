import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from sheetgen import __version__
from sheetgen.cli import COMMANDS
from tests.support import CASES, ok, page_sizes, run, text_of, write


def character(name, more=""):
    return f"game: fugu\nname: {name}\nveteran: yes\n{more}"


def outputs(suffix):
    return sorted(path.name for path in Path("output").glob(f"*{suffix}"))


def test_version():
    assert ok("--version").stdout == f"sheetgen, version {__version__}\n"


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_help_has_examples(command):
    assert "Example" in ok(*command, "--help").stdout


@pytest.mark.parametrize(
    "arguments", [["sheet"], ["sheat"], ["sheet", "a", "--paper", "a3"], ["show"]]
)
def test_wrong_usage_exits_2(arguments):
    assert run(*arguments).exit_code == 2


def test_check_reports_as_the_contract_says():
    write("mina.yaml", "game: cabal\nname: M\nskills: {Guns: Poor}")
    result = run("check", "mina.yaml")
    assert result.exit_code == 1
    assert "mina.yaml:3:10: warning: Guns cannot start at Poor; " in result.stderr
    rows = json.loads(run("check", "mina.yaml", "--json").stdout)
    assert all(list(row) == ["file", "line", "column", "severity", "message"] for row in rows)
    assert run("check", write("open.yaml", "game: cabal\nname: M")).exit_code == 0


def test_show_gives_the_working_the_ledger_and_what_is_next():
    text = ok("show", CASES / "fugu.yaml", CASES / "cabal.yaml").stdout
    for part in (
        "5 + Strength 1 = 6",
        "The Porto job",
        "Fight to Good",
        "15 of 15",
        "Raised Athletics to Good (−2)",
    ):
        assert part in text
    assert "brother" not in text
    assert (
        json.loads(ok("show", CASES / "cabal.yaml", "--json", "--session", 0).stdout)[0]["unspent"]
        == 0
    )


def test_the_rest_of_a_batch_prints_and_stale_files_are_named():
    write("c/good.yaml", character("Good"))
    write("c/bad.yaml", character("Bad"))
    ok("sheet", "c", "--format", "html")
    before = Path("output/bad.html").read_bytes()
    write("c/bad.yaml", character("Bad", "skills: {Will: Fiar}"))
    write("c/new.yaml", character("New"))
    result = run("sheet", "c", "--format", "html")
    assert result.exit_code == 1
    assert "Missing because of errors: Bad." in result.stdout
    assert f"Stale, from an earlier run: {Path('output/bad.html')}." in result.stdout
    assert (outputs(".html"), Path("output/bad.html").read_bytes()) == (
        ["bad.html", "good.html", "new.html"],
        before,
    )


def test_two_documents_never_share_a_file():
    for name in ("a/Kim.yaml", "b/kim.yaml", "b/kim.yml", "party.yaml"):
        write(name, character(name))
    write("two.yaml", "---\n".join(character(name) for name in ("Al", "AL", "../..")))
    ok("sheet", ".", "a/Kim.yaml", "--merge", "--format", "pdf")
    names = outputs(".pdf")
    assert len({name.lower() for name in names}) == len(names) == 8
    assert {"Kim.pdf", "b-kim.pdf", "two-al.pdf", "two-3.pdf"} < set(names)
    assert len(page_sizes("output/party.pdf")) == 7


def test_npcs_and_secrets_need_gm():
    write("c/pc.yaml", character("Hero", "secret: A spy."))
    write("c/npc.yaml", character("Villain", "npc: yes"))
    assert "Skipped as NPCs: Villain" in ok("sheet", "c", "--format", "pdf").stdout
    assert outputs(".pdf") == ["pc.pdf"] and "spy" not in text_of("output/pc.pdf")
    ok("sheet", "c", "--gm", "--format", "pdf")
    assert outputs(".pdf") == ["npc-gm.pdf", "pc-gm.pdf", "pc.pdf"] and "A spy." in text_of(
        "output/pc-gm.pdf"
    )


def test_paper_is_the_options_then_the_rulesets_then_the_environments(monkeypatch):
    def paper(*arguments):
        return (
            ok("sheet", *arguments, "--format", "html", "--force")
            .stdout.split(" paper")[0]
            .split()[-1]
        )

    write("a.yaml", character("A"))
    write("g/ruleset.yaml", "extends: fugu\npaper: A4")
    assert paper("a.yaml") == "A4"
    monkeypatch.setenv("SHEETGEN_PAPER", "Letter")
    assert [paper("a.yaml"), paper("--blank", "g"), paper("--blank", "g", "--paper", "letter")] == [
        "Letter",
        "A4",
        "Letter",
    ]


@pytest.mark.parametrize("command", ["sheet", "build", "check", "show"])
def test_nothing_to_work_on_is_an_error(command):
    Path("empty").mkdir()
    for path, message in (
        ("empty", "there is nothing to"),
        ("absent.yaml", "there is no such file"),
    ):
        result = run(command, path)
        assert (result.exit_code, message in result.stderr) == (1, True)
    assert not Path("output").exists()


def test_check_loads_neither_the_pdf_engine_nor_the_templates():
    code = "import sys; from sheetgen.cli import main; main(sys.argv[1:], standalone_mode=False)"
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-c", code, "check", CASES / "fugu.yaml"],
        capture_output=True,
        text=True,
    )
    assert "no problems" in result.stdout
    assert [
        name
        for name in ("weasyprint", "jinja2", "PIL", "rich", "markdown_it")
        if name in result.stderr
    ] == []


def test_without_pango_html_is_written_with_advice():
    write(
        "broken/weasyprint/__init__.py",
        "print('banner')\nraise OSError('cannot load library libpango-1.0-0')",
    )
    environment = {**os.environ, "PYTHONPATH": "broken"}

    def sheetgen(*arguments):
        return subprocess.run(
            [sys.executable, "-m", "sheetgen", *arguments],
            capture_output=True,
            text=True,
            env=environment,
        )

    assert [sheetgen(command, CASES / "fugu.yaml").returncode for command in ("check", "show")] == [
        0,
        0,
    ]
    result = sheetgen("sheet", CASES / "fugu.yaml", CASES / "cabal.yaml", "--merge")
    assert (outputs(".html"), outputs(".pdf"), result.returncode) == (
        ["cabal.html", "fugu.html"],
        [],
        1,
    )
    (line,) = result.stderr.splitlines()
    assert (
        "Pango" in line
        and "install" in line
        and "browser" in line
        and "banner" not in result.stdout
    )


@pytest.mark.pango
def test_a_progress_bar_shows_on_a_terminal_only():
    arguments = [sys.executable, "-m", "sheetgen", "sheet", "fugu", "--force"]
    assert subprocess.run(arguments, capture_output=True).stderr == b""
    ours, theirs = os.openpty()
    with subprocess.Popen(
        arguments, stderr=theirs, stdout=subprocess.DEVNULL, env={**os.environ, "TERM": "xterm"}
    ) as process:
        os.close(theirs)
        seen = b""
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 4096):
                seen += chunk
    os.close(ours)
    assert (process.returncode, b"Printing" in seen) == (0, True)
