"""sheetgen replaces or removes only what it wrote and nobody has changed since."""

import json
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

from sheetgen.pipeline.stamp import digest_of, split_stamp
from tests.pipeline.support import append, campaign, contents, edit, fill_in, lose_the_record
from tests.support import ok, write

HTML = ("--format", "html")


@pytest.fixture(autouse=True)
def tiny(empty_folder):
    campaign()


def names(folder, pattern="*"):
    return sorted(path.name for path in Path(folder).glob(pattern))


@pytest.mark.parametrize("record", ["kept", "lost"])
def test_a_filled_in_form_is_kept_and_copies_do_not_pile_up(record):
    command = ("sheet", "tiny/characters/ann.yaml", "--fillable", "--format", "pdf")
    ok(*command)
    filled = fill_in("output/ann.pdf")
    for old, new in (("Ann", "Anna"), ("Anna", "Annabel")):
        if record == "lost":
            lose_the_record()
        edit("tiny/characters/ann.yaml", old, new)
        assert "the new one is ann.2.pdf" in ok(*command).stderr
    assert Path("output/ann.pdf").read_bytes() == filled
    assert names("output", "*.pdf") == ["ann.2.pdf", "ann.pdf"]
    assert "Annabel" in PdfReader("output/ann.2.pdf", strict=True).metadata.title


def test_the_users_own_files_are_kept_even_with_force():
    write("ann.pdf", "mine")
    write("party.pdf", "mine too")
    write("ann.html/notes.txt", "a folder")
    ok("sheet", "tiny/characters/ann.yaml", "-o", ".", "--merge", "--force")
    assert (Path("ann.pdf").read_text("utf-8"), Path("party.pdf").read_text()) == (
        "mine",
        "mine too",
    )
    assert "Ann" in PdfReader("party.2.pdf").pages[0].extract_text()
    assert Path("ann.2.html").is_file()


@pytest.mark.parametrize("record", ["kept", "lost"])
@pytest.mark.parametrize("page", ["index", "ann", "../gm/party-gm"])
def test_an_edited_page_of_a_pack_is_kept(page, record):
    ok("build", "tiny", *HTML)
    edited = append(f"output/tiny/players/{page}.html")
    if record == "lost":
        lose_the_record()
    edit("tiny/book/1.md", "Roll", "Throw")
    ok("build", "tiny", *HTML)
    assert Path(f"output/tiny/players/{page}.html").read_bytes() == edited
    assert Path(f"output/tiny/players/{page}.2.html").exists()
    assert ok("build", "tiny", *HTML).stdout.startswith("Nothing changed")


def test_the_front_page_links_to_the_new_file_until_the_edited_one_is_taken_away():
    ok("build", "tiny", *HTML)
    before = contents()
    append("output/tiny/players/ann.html")
    ok("build", "tiny", *HTML)
    assert 'href="ann.2.html"' in Path("output/tiny/players/index.html").read_text("utf-8")
    Path("output/tiny/players/ann.html").unlink()
    ok("build", "tiny", *HTML)
    assert contents() == before


def test_a_copy_that_the_user_has_made_is_the_users():
    ok("build", "tiny", *HTML)
    copy = shutil.copy("output/tiny/players/ann.html", "output/tiny/gm/ann.html")
    edit("tiny/characters/ann.yaml", "Ann", "Anna")
    ok("build", "tiny", *HTML)
    assert Path(copy).exists()


@pytest.mark.parametrize("record", ["", "[]", '{"tiny/players/ann.html": 3}', "[" * 9999])
def test_a_damaged_record_costs_nothing(record):
    ok("build", "tiny", *HTML)
    before = contents("output/tiny")
    Path("output/.sheetgen.json").write_text(record)
    assert ok("build", "tiny", *HTML).stdout.startswith("Nothing changed")
    assert contents("output/tiny") == before


def test_the_first_releases_files_are_known_by_its_record():
    ok("build", "tiny", *HTML)
    Path("output/tiny/.sheetgen-source").unlink()
    record = {}
    for name, data in contents("output/tiny").items():
        content, _ = split_stamp(data)
        Path("output/tiny", name).write_bytes(content)
        record[f"tiny/{name}"] = [digest_of(content), "old", "", "../a.yaml", "Ann"]
    Path("output/.sheetgen.json").write_text(json.dumps(record))
    edit("tiny/characters/ann.yaml", "Ann", "Anna")
    Path("tiny/characters/bo.yaml").unlink()
    ok("build", "tiny", *HTML)
    ok("build", "tiny", *HTML, "-o", "clean")
    assert contents("output/tiny") == contents("clean/tiny")


def test_a_ruleset_stands_for_its_folder():
    ok("build", "tiny", *HTML)
    before = contents("output/tiny")
    ok("build", "tiny/ruleset.yaml", *HTML)
    assert contents("output/tiny") == before


def test_games_with_one_name_each_keep_their_packs():
    games = ["a/campaign", "b/campaign", "other/b/campaign", "c/Campaign"]
    for number, game in enumerate(games):
        write(f"{game}/ruleset.yaml", "name: Game")
        write(f"{game}/characters/pc{number}.yaml", "name: Somebody")
    for game in [*games, *reversed(games)]:
        ok("build", game, *HTML)
        lose_the_record()
    assert names("output", "[!.]*") == ["b-campaign", "c-Campaign", "campaign", "campaign-2"]
    assert names("output", "*/players/pc*") == [f"pc{number}.html" for number in range(4)]


def test_a_moved_campaign_keeps_its_packs():
    ok("build", "tiny", *HTML)
    shutil.move("tiny", "games/tiny")
    assert ok("build", "games/tiny", *HTML).stdout.startswith("Nothing changed")
    assert names("output", "[!.]*") == ["tiny"]


def test_one_format_keeps_the_others_files_while_they_are_up_to_date():
    ok("build", "tiny", "--paper", "letter", "-j", 1)
    pdfs = names("output", "**/*.pdf")
    ok("build", "tiny", *HTML)
    assert names("output", "**/*.pdf") == pdfs
    assert 'href="party.pdf"' in Path("output/tiny/players/index.html").read_text("utf-8")
    edit("tiny/characters/ann.yaml", "Ann", "Anna")
    ok("build", "tiny", *HTML)
    gone = set(pdfs) - set(names("output", "**/*.pdf"))
    assert gone == {"ann.pdf", "party.pdf", "tiny-character-cards.pdf", "party-gm.pdf"}


def test_large_print_has_files_of_its_own():
    for flags in ([], ["--large-print"], ["--large-print", "--gm"]):
        ok("sheet", "tiny/characters/ann.yaml", *HTML, *flags)
    assert names("output", "*.html") == [
        "ann-large-print-gm.html",
        "ann-large-print.html",
        "ann.html",
    ]
    for flags in ([], ["--large-print"], []):
        ok("build", "tiny", *HTML, *flags)
    index = Path("output/tiny/players/index.html").read_text("utf-8")
    assert 'href="ann.html"' in index and 'href="ann-large-print.html"' in index


def test_a_name_that_changes_only_its_case_leaves_one_file():
    ok("build", "tiny", *HTML)
    Path("tiny/characters/ann.yaml").rename("aside").rename("tiny/characters/Ann.yaml")
    ok("build", "tiny", *HTML)
    assert names("output/tiny", "**/[Aa]nn.html") == ["Ann.html"]


def test_the_pieces_of_a_long_document_go_when_it_shrinks():
    for number in range(12):
        write(f"tiny/characters/p{number}.yaml", "name: Extra\nnpc: yes\n---\nname: More\nnpc: yes")
    write("tiny/characters/q.yaml", "name: Last\nnpc: yes")
    ok("build", "tiny", "--format", "pdf", "-j", 1)
    assert len(names("output/.sheetgen-parts", "**/*.pdf")) == 2
    Path("tiny/characters/q.yaml").unlink()
    lose_the_record()
    ok("build", "tiny", "--format", "pdf", "-j", 1)
    assert names("output/.sheetgen-parts", "**/*.pdf") == []


def test_what_a_killed_run_left_half_written_is_swept_up():
    write("output/.sheetgen-123.part", "half")
    ok("sheet", "tiny/characters/ann.yaml", *HTML)
    assert names("output", "*.part") == []
