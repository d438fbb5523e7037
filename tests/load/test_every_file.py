"""Every file in characters/, book/ and cards/ prints, is hidden on purpose, or is named."""

import os
import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetgen.load.chapters import find_texts
from sheetgen.load.games import Games
from sheetgen.load.sources import find_sources
from sheetgen.model.problems import Problems
from tests.support import ok, problems, run, shown, write


def game(*names, folder="g", rules="name: G"):
    """Each file holds a word that is made of its path."""
    write(f"{folder}/ruleset.yaml", rules)
    for name in names:
        word = re.sub(r"\W", "", f"zz{folder}{name}")
        write(f"{folder}/{name}", f"name: {word}" if "characters" in name else f"# T\n\n{word}")
    return folder


def words(*arguments):
    """The words of the files that a command prints, in order."""
    result = run(*arguments, "--format", "html", "-o", (folder := tempfile.mkdtemp(dir=".")))
    assert result.exit_code == 0, result.stderr
    html = "".join(path.read_text("utf-8") for path in Path(folder).glob("*.html"))
    return list(dict.fromkeys(re.findall(r"\bzz(\w+)", html)))


def test_nested_chapters_print_in_path_order():
    names = ["#1 a.md", "2.md", "2/a/b.md", "2/c.md", "2 b.md", "10/a.md", "z.md", "~end.md"]
    game(*(f"book/{name}" for name in names))
    assert words("book", "g") == [re.sub(r"\W", "", f"gbook{name}") for name in names]


def test_a_nested_file_replaces_only_its_parents_of_the_same_path():
    game("book/a/1.md", "book/b/1.md", folder="p")
    game("book/1.md", "book/B/1.md", rules="extends: ../p")
    assert words("book", "g") == ["gbook1md", "pbooka1md", "gbookB1md"]


@pytest.mark.parametrize("kind", ["book", "cards"])
@pytest.mark.parametrize(
    ("folder", "doubtful"),
    [("gm", 0), ("09-GM", 0), ("a/plots.gm/b", 0), ("GM only", 0), ("dm_notes", 1), ("Secrets", 1)],
)
def test_a_folder_named_for_the_gm_is_kept_from_players(kind, folder, doubtful):
    game(f"{kind}/open/1.md", f"{kind}/{folder}/1.md")
    found = Problems()
    sources = find_texts(Games().load(Path("g")), kind, found)
    assert [source.path.parent.name for source in sources if not source.gm] == ["open"]
    assert (len(sources), len(found)) == (2, doubtful)


def test_only_the_gms_edition_has_the_gms_folder():
    game("book/1.md", "book/gm/2.md")
    assert words("book", "g") == ["gbook1md"]
    assert words("book", "g", "--gm") == ["gbook1md", "gbookgm2md"]


def test_a_link_to_a_folder_is_followed_only_within_the_game_and_once():
    game("book/a/1.md")
    write("private/1.md", "zzprivate")
    Path("g/book/a/again").symlink_to("..")
    assert words("book", "g") == ["gbooka1md"]
    Path("g/book/out").symlink_to("../../private")
    Path("g/book/self.md").symlink_to("self.md")
    assert [": error: " in problem for problem in problems("g")] == [True, True]


def test_only_a_name_between_two_signs_is_a_backup():
    game("characters/#7 Agent.yaml", "characters/#7 Agent.yaml#", "characters/Thumbs.db")
    assert (len(shown("g")), problems("g", notes=True)) == (1, [])


@pytest.mark.parametrize("command", [["check"], ["build", "--format", "html"]])
def test_every_other_file_is_named_once(command):
    names = [
        "characters/bob.txt",
        "characters/party.csv",
        "characters/old/ann",
        "characters/cy.md",
        "characters/di.pdf",
        "book/02-town.txt",
        "book/a/03.docx",
        "book/ed.yaml",
        "cards/flanking",
    ]
    game(*names, "book/map.PNG", "characters/art/a.jpg")
    result = run(*command, "g")
    said = result.stdout + result.stderr
    assert [said.count(f"{Path(name)}:") for name in names] == [1] * len(names)
    assert "map.PNG" not in said and "a.jpg" not in said


def test_a_misplaced_gm_ending_is_not_advised_away():
    assert "rename it to plot.gm.md" in problems(game("book/plot.md.gm"))[0]


def test_a_drive_that_gives_every_file_inode_0(monkeypatch):
    game("characters/a.yaml", "characters/more/b.yaml")
    real = os.stat

    def stat(*arguments, **options):
        status = real(*arguments, **options)
        _, fields = status.__reduce__()
        return os.stat_result((status[0], 0, *status[2:]), fields[1])

    monkeypatch.setattr(os, "stat", stat)
    assert len(shown("g", "g/characters/../characters/a.yaml")) == 2
    ok("build", "g", "--format", "html")
    assert all(Path(f"output/g/players/{name}.html").exists() for name in "ab")


PATHS = st.tuples(
    st.sampled_from(["characters", "book", "cards"]),
    st.sampled_from(["", "a/", "A/b/", "gm/", "#1/", "x.md/"]),
    st.sampled_from(["one", "One", "#1", "~a", "b.gm", "ruleset 2", "é"]),
    st.sampled_from([".md", ".MD", ".markdown", ".yaml", ".yml", ".txt", ".md.txt", ".docx", ""]),
).map(lambda parts: "{}/{}{}{}".format(*parts))


@settings(max_examples=60)
@given(st.lists(PATHS, max_size=8))
def test_any_file_is_read_or_named(names):
    folder = Path(game(*names, folder=tempfile.mkdtemp(dir=".")))
    games, found = Games(), Problems()
    read = find_sources([folder], games, found).characters
    for kind in ("book", "cards"):
        read += [source.path for source in find_texts(games.load(folder), kind, found)]
    known = {Path(path).resolve() for path in (*read, *(one.place.file for one in found))}
    assert {(folder / name).resolve() for name in names} <= known
