import re
import shutil
from pathlib import Path
from urllib.parse import unquote

import pytest
from PIL import Image
from pypdf import PdfReader

from sheetgen.documents.packs import plan_build
from sheetgen.load.fonts import bundled
from sheetgen.pdf import engine
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.run import run as carry_out
from tests.support import assert_tidy, ok, page_sizes, pages_of, run, squeezed, text_of, write

RULESET = """
    name: Tiny
    dice: 4dF
    scales: {Ladder: {Bad: -1, Fine: 0, Good: 1, Great: 2}}
    fields: {Job: text, Behaviour: {type: paragraph, optional: yes}}
    traits:
      Skills: {scale: Ladder, raise cost: level, options: [Run, Look, Cook]}
    lists: {Flaws: {}}
    tracks: {Blood: 3 + Run}
    checks: {Have a flaw: Flaws > 0}
    advancement: {currency: Stars, award: 1}
    gm: {order: Look, hooks: Flaws}
    """


@pytest.fixture
def campaign():
    write("tiny/ruleset.yaml", RULESET)
    write(
        "tiny/book/1-rules.md", "# Rules\n\nRoll.\n\n::: gm\nZZblock\n:::\n\n<!-- ZZcomment -->\n"
    )
    write("tiny/book/2-plot.gm.md", "# ZZchapter\n\nPlot.\n")
    write("tiny/cards/1-roll.md", "# Roll\n\nRoll well.\n")
    write(
        "tiny/characters/ann.yaml",
        """
        name: Ann
        skills: {Run: Great}
        flaws: [Proud: Never asks.]
        secret: ZZsecret
        sessions: [{title: ZZsession}, {raise: Look}]
        """,
    )
    write("tiny/characters/bo.yaml", "name: Bo\nskills: {Look: Great, Run: Good}\nflaws: [Slow]")
    write(
        "tiny/characters/ZZfile.yaml",
        "name: ZZguard\nnpc: yes\ncount: 4\nbehaviour: Bars the door.",
    )


def build(*flags):
    return ok("build", "tiny", "-j", 1, *flags)


def files(folder):
    found = (
        path for path in Path(folder).rglob("*") if path.is_file() and path.name != ".sheetgen.json"
    )
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def everything_in(folder):
    """Names, text, bookmarks and metadata."""
    parts = []
    for name, data in files(folder).items():
        parts.append(name)
        if name.endswith(".pdf"):
            reader = PdfReader(Path(folder, name))
            parts += [
                squeezed(text_of(Path(folder, name))),
                str(reader.outline),
                str(reader.metadata),
            ]
        elif name.endswith(".html"):
            parts.append(data.decode())
    return " ".join(parts).lower()


def test_the_packs(campaign):
    build()
    players, gm = files("output/tiny/players"), files("output/tiny/gm")
    assert {name for name in players if name.endswith(".pdf")} == {
        *(
            "ann.pdf",
            "bo.pdf",
            "party.pdf",
            "tiny-character-cards.pdf",
            "tiny-blank.pdf",
            "tiny-cards.pdf",
        ),
        *("tiny-reference.pdf", "tiny-rules.pdf", "tiny-rules-booklet.pdf"),
    }
    assert {name for name in gm if name.endswith(".pdf")} == {
        *("party-gm.pdf", "npcs-gm.pdf", "advancement-gm.pdf", "tiny-rules-gm.pdf")
    }
    index = players["index.html"].decode()
    assert all(f'href="{name}"' in index for name in players if name.endswith(".pdf"))
    for name, data in players.items():
        links = (
            re.findall(r'(?:href="|src="|url\(")([^"#]+)', data.decode())
            if name.endswith(".html")
            else []
        )
        assert [
            link for link in links if not link.startswith("data:") and unquote(link) not in players
        ] == []

    secrets = ["zzblock", "zzchapter", "zzsecret", "zzsession", "zzguard"]
    for_players, for_gm = everything_in("output/tiny/players"), everything_in("output/tiny/gm")
    assert [secret for secret in [*secrets, "zzfile", "zzcomment"] if secret in for_players] == []
    assert [secret for secret in secrets if secret not in for_gm] == []


def test_the_gms_pages_answer_the_gms_questions(campaign):
    write("tiny/characters/cy.yaml", "name: Cy")
    assert run("build", "tiny", "-j", 1).exit_code == 0
    party = text_of("output/tiny/gm/party-gm.pdf")
    for part in (
        "Run Great +2 Good +1 Fine 0",
        "Nobody is above the default in Cook.",
        "1 Bo +2 2 Ann +1 3 Cy 0",
        "Blood 5 4 3",
        "Proud Never asks.",
        "Have a flaw",
    ):
        assert part in party
    page = Path("output/tiny/gm/party-gm.html").read_text("utf-8")
    assert re.findall(r'<td class="best">(\w+)', page) == ["Great", "Great"]
    ledger = text_of("output/tiny/gm/advancement-gm.pdf")
    assert "Raised Look to Good −1" in ledger and "For 1 Cook to Good" in ledger
    assert "Bars the door." in text_of("output/tiny/gm/npcs-gm.pdf")
    assert Path("output/tiny/gm/npcs-gm.html").read_text("utf-8").count('type="checkbox"') == 4 * 3


@pytest.mark.parametrize(("game", "paper"), [("fugu", "letter"), ("cabal", "a4")])
def test_twelve_pcs_stay_readable(game, paper):
    write("big/ruleset.yaml", f"extends: {game}")
    ok("pregen", "big", "-n", 12, "--seed", 1, "-o", "big/characters")
    plan = plan_build(["big"], Options(paper=paper, jobs=1))
    plan.documents = [
        document for document in plan.documents if document.output.endswith("party-gm.pdf")
    ]
    assert {problem.severity for problem in carry_out(plan).problems} <= {"note"}
    assert_tidy("output/big/gm/party-gm.pdf")
    width, height = page_sizes("output/big/gm/party-gm.pdf")[0]
    assert width > height


def test_a_large_party_is_laid_out_in_parts(campaign):
    for number in range(12):
        write(f"tiny/characters/p{number}.yaml", f"name: Number{number}x\nflaws: [Odd]")
    build("--format", "pdf")
    first, second = pages_of("output/tiny/gm/party-gm.pdf")
    assert "1–7 of 14" in first and "8–14 of 14" in second and "Number11x" in second
    assert "Sheets to print: Number11y." in edit_and_build(
        "tiny/characters/p11.yaml", "11x", "11y", "--format", "pdf"
    )


def edit_and_build(path, old, new, *flags):
    text = Path(path).read_text("utf-8")
    assert old in text
    write(path, text.replace(old, new))
    return build(*flags).stdout


def test_session_prints_a_character_as_of_then(campaign):
    build("--session", 1, "--format", "html")
    page = Path("output/tiny/players/ann.html").read_text("utf-8")
    assert "As of session 1" in page and 'data-roll="0" data-label="Look"' in page


def test_a_new_npc_or_a_deleted_pc_leaves_the_players_pack(campaign):
    build()
    write("output/tiny/players/handout.pdf", "mine")
    edit_and_build("tiny/characters/bo.yaml", "name: Bo", "name: Bo\nnpc: yes")
    assert Path("output/tiny/players/handout.pdf").read_text("utf-8") == "mine"
    Path("output/tiny/players/handout.pdf").unlink()
    assert not any(name.startswith("bo.") for name in files("output/tiny/players"))
    assert "slow" not in everything_in("output/tiny/players")
    Path("tiny/characters/ann.yaml").unlink()
    build()
    assert not any(name.startswith(("ann.", "party")) for name in files("output/tiny/players"))


def test_each_sheet_is_laid_out_once_and_an_unchanged_one_not_at_all(campaign, monkeypatch):
    titles, print_page = [], engine.print_page
    monkeypatch.setattr(
        engine,
        "print_page",
        lambda page, **options: (
            titles.append(re.search("<title>(.*?)<", page.html)[1]) or print_page(page, **options)
        ),
    )
    build()
    assert titles.count("Ann · Tiny") == 1
    titles.clear()
    assert build().stdout.startswith("Nothing changed") and titles == []
    assert "Sheets to print: Bo." in edit_and_build("tiny/characters/bo.yaml", "Slow", "Late")
    assert "Bo · Tiny" in titles and "Ann · Tiny" not in titles
    titles.clear()
    build("--force")
    assert "Ann · Tiny" in titles


def test_after_any_one_edit_an_incremental_build_equals_a_clean_one(campaign, monkeypatch):
    def replace(path, old, new):
        return lambda: write(path, Path(path).read_text("utf-8").replace(old, new))

    faces = bundled("Spectral")
    Image.new("RGB", (20, 20), "red").save("tiny/characters/bo.png")
    shutil.copy(faces[0].path, "tiny/face.ttf")
    replace("tiny/characters/bo.yaml", "name: Bo", "name: Bo\nportrait: bo.png")()
    replace("tiny/ruleset.yaml", "name: Tiny", "name: Tiny\ntheme: {fonts: {display: face.ttf}}")()
    edits = {
        "character": replace("tiny/characters/ann.yaml", "Great", "Good"),
        "formula": replace("tiny/ruleset.yaml", "3 + Run", "4 + Run"),
        "chapter": replace("tiny/book/1-rules.md", "Roll.", "Throw."),
        "card": replace("tiny/cards/1-roll.md", "well", "badly"),
        "image": lambda: Image.new("RGB", (20, 20), "blue").save("tiny/characters/bo.png"),
        "font": lambda: shutil.copy(faces[1].path, "tiny/face.ttf"),
        "css": lambda: write("tiny/templates/custom.css", "h1 { color: red }"),
        "rename": lambda: Path("tiny/characters/ann.yaml").rename("tiny/characters/anna.yaml"),
        "option": lambda: monkeypatch.setenv("SHEETGEN_PAPER", "letter"),
    }
    build()
    for name, edit in edits.items():
        before = files("output")
        edit()
        build()
        build("-o", name)
        assert files("output") == files(name) != before, name


def test_a_deleted_output_or_a_new_version_makes_the_file_again(campaign, monkeypatch):
    build("--format", "html")
    before, record = files("output"), Path("output/.sheetgen.json").read_bytes()
    Path("output/tiny/players/ann.html").unlink()
    build("--format", "html")
    assert files("output") == before
    monkeypatch.setattr("sheetgen.pipeline.fingerprints.version", lambda: "next")
    build("--format", "html")
    assert Path("output/.sheetgen.json").read_bytes() != record


def test_a_group_taller_than_a_page_starts_under_the_title():
    write("rats/ruleset.yaml", "name: Rats\ntracks: {Life: 12}")
    write("rats/characters/rat.yaml", "name: Rat\nnpc: yes\ncount: 50")
    ok("build", "rats", "--format", "pdf")
    assert "Rat ×50 1 LIFE 12" in pages_of("output/rats/gm/npcs-gm.pdf")[0]


def test_an_npcs_trait_stays_on_the_line_of_its_level():
    write("den/ruleset.yaml", "name: Den\ndice: 4dF\ntraits: {Stats: {options: [Might]}}\n")
    write("den/characters/ogre.yaml", "name: Ogre\nnpc: yes\nstats: {Might: 3}\n")
    ok("build", "den", "--format", "html")
    assert "Might&nbsp;<b>" in Path("output/den/gm/npcs-gm.html").read_text("utf-8")
