"""What the builder's page holds, and what its Python makes of that."""

import base64
import io
import json
import re
from pathlib import Path

import pytest
from PIL import Image

from sheetgen.documents.builder.packed_game import GAME_FILE
from sheetgen.documents.builder.program import PYODIDE_VERSION
from sheetgen.load.games import bundled_games
from tests.builder.support import ARCHIVE, ask, builder_in, page_of, unpacked
from tests.support import ROOT, ok, problems, run, write

BUILD = ("build", "g", "--format", "html")
FILL = {"key": "", "action": "fill", "value": "1"}


def picture(kind="jpeg", **settings):
    content = io.BytesIO()
    Image.new("RGB", (30, 40), "teal").save(content, kind, **settings)
    return content.getvalue()


@pytest.mark.parametrize("game", bundled_games())
def test_every_bundled_game_is_under_2_mb_and_makes_what_check_passes(game):
    html = page_of(game)
    assert len(html.encode()) < 2_000_000
    builder = builder_in(html)
    edited = ask(builder, "edit", text=f"game: {game}\nname: Ada Quill\n", change=FILL, sheet=True)
    assert not edited["refusal"]
    sent = ask(builder, "finish", text=edited["text"], addresses={})
    file = write(sent["file"], sent["text"])
    assert file.name == "ada-quill.yaml"
    assert problems(file) == []
    assert [each for each in sent["remarks"] if each["severity"] != "note"] == []
    assert "Ada Quill" in edited["sheet"]


@pytest.mark.parametrize("game", ["cabal", "5e"])
def test_its_sheet_is_the_one_that_the_gm_gets(game):
    builder = builder_in(page_of(game))
    edited = ask(builder, "edit", text=f"game: {game}\nname: Ada\n", change=FILL, sheet=True)
    ok("sheet", write("ada.yaml", edited["text"]), "--format", "html")
    assert Path("output/ada.html").read_text("utf-8").startswith(edited["sheet"])


def secretive_campaign():
    """Every word that starts with zz is the GM's."""
    write(
        "zzparent/ruleset.yaml",
        """
        extends: fugu
        name: Coast
        tables:
          Zzremoved: {secret: yes, rows: [zzold, zzolder]}
          Zzformer: {secret: yes, rows: [zzone, zztwo]}
        values:
          Luck: {formula: 1, text: zzreplaced}
        """,
    )
    write(
        "harbour/ruleset.yaml",
        """
        # zzcomment
        extends: ../zzparent
        name: Harbour
        rename: {Zzformer: Zzrenamed, Coin: Shillings}
        theme: {accent: "#205030", logo: art/logo.png, cover: art/zzcover.png}
        words: {builder send: Post it}
        values:
          Luck: {formula: Fortune(Will), text: "Mind the [[Horror]]"}  # zzremark
        tables:
          Zzremoved: remove
          Fortune: zzfolder/fortune.csv
          Zzplots: zzplots.gm.csv
          Zztwists: {secret: yes, rows: [zztwist, zzturn]}
          Zzbreeds: {by: Zzbreed, rows: {Zzghoul: 1, Zzwight: 2}}
        kinds:
          Horror: {npc: yes, fields: {Zzbreed: {choices: [Zzghoul, Zzwight]}}}
          Zzbeast: {npc: yes, public: yes, values: {Zzbite: 2}}
          Ship: {fields: {Flag: {}}}
        pregen:
          secrets: {zzknown: zzhidden}
          starting points: {Zzjob: [zzheist]}
          fields: {Class: [Sailor, "Sailor who [[Zztwists]]"]}
          roles:
            Scout: {secrets: {zzrole: zzrolesecret}}
          setting: Port
          settings:
            Port:
              secrets: {zzport: zzportsecret}
              starting points: {Zzportjob: [zzportheist]}
              roles: {Scout: {secrets: {zzportrole: zzdeep}}}
            Zzsequel: {given names: [Zzname]}
        """,
    )
    write("harbour/zzfolder/fortune.csv", "Level,Points\n-4,7\n1,9\n")
    write("harbour/zzplots.gm.csv", "Zzplots\nzzplot\nzzscheme\n")
    write("harbour/book/90-ours.md", "# Zzchapter\n\nzztext\n\n::: gm\n## Luck\nzzgm\n:::\n")
    write("harbour/characters/zzvillain.yaml", "name: Zzvillain\nnpc: yes\n")
    write("harbour/characters/zzhero.yaml", "name: Zzhero\nsecret: zzspy\n")
    write("harbour/sessions.yaml", "- {title: Zznight, absent: [Zzhero], secret: zzforged}\n")
    write("harbour/templates/gm.html", '{% extends "default/gm.html" %}{% set a = "zzgmpage" %}')
    write("harbour/templates/custom.css", "h1 { background: url(../art/paper.png) }")
    write("harbour/templates/motto.txt", "{# zzinner #}<p>Fair winds</p>")
    write(
        "harbour/templates/sheet.html",
        """
        {% extends "default/sheet.html" %}{# zzjinja #}
        {% block body %}{{ super() }}{% include "motto.txt" %}
        {% if not blank %}<img id="seal" alt="" src="{{ image('art/seal.png') }}">{% endif %}
        {% endblock %}
        """,
    )
    Path("harbour/art").mkdir()
    for name in ("logo", "zzcover", "paper", "seal"):
        Path(f"harbour/art/{name}.png").write_bytes(picture(comment=b"zzcamera"))


def test_it_holds_nothing_of_the_gm_s_and_all_that_a_sheet_needs():
    secretive_campaign()
    ok("build", "harbour", "--format", "html")
    html = Path("output/harbour/players/make-a-character.html").read_text("utf-8")
    assert not Path("output/harbour/gm/make-a-character-gm.html").exists()
    assert "make-a-character.html" in Path("output/harbour/players/index.html").read_text("utf-8")
    program, files = unpacked(html)
    assert program == unpacked(page_of("cabal"))[0]
    page = ARCHIVE.sub("", html).split("base64,")[0].encode()
    for content in (page, " ".join(files).encode(), *files.values()):
        assert content.lower().replace(b"uzz", b"").replace(b"izz", b"").find(b"zz") == -1
    for content in (html.encode(), *files.values(), *program.values()):
        assert str(Path.cwd()).encode() not in content and str(ROOT).encode() not in content
    assert GAME_FILE in files and "Post it" in html and "New: Ship" in html

    builder = builder_in(html)
    start = re.search('data-start="([^"]*)"', html)[1]
    assert start == "game: harbour\njoined: 2 or later\nname:\n"
    text = start.replace("name:", "name: Ada\nskills: {Will: Good}")
    edited = ask(builder, "edit", text=text, change=FILL, sheet=True)
    assert {"name": "Luck", "text": "9"} in edited["values"]
    sheet = edited["sheet"]
    assert "Fair winds" in sheet and "#205030" in sheet and "Shillings" in sheet and "§3.3" in sheet
    assert 'url("data:image/' in sheet and 'id="seal" alt="" src="data:image/' in sheet
    assert problems(write("harbour/characters/ada.yaml", edited["text"])) == []


def test_a_formula_that_needs_a_secret_table_leaves_the_builder_out():
    rules = "name: G\ntables: {Doom: {secret: yes, rows: {0: 4}}}\nvalues: {Fate: Doom(1)}\n"
    write("g/ruleset.yaml", rules)
    assert "ruleset.yaml:3:16: note: this looks up a secret table" in ok(*BUILD).stderr
    assert not Path("output/g/players/make-a-character.html").exists()


def test_it_is_made_again_only_when_the_rules_change():
    write("g/ruleset.yaml", "name: G\nvalues: {Luck: 1}\n")
    page = Path("output/g/players/make-a-character.html")
    ok(*BUILD)
    first, written = page.read_bytes(), page.stat().st_mtime_ns
    write("g/characters/ada.yaml", "name: Ada\n")
    ok(*BUILD)
    assert page.stat().st_mtime_ns == written
    ok(*BUILD, "--force")
    assert page.read_bytes() == first
    write("g/ruleset.yaml", "name: G\nvalues: {Pluck: 1}\n")
    ok(*BUILD)
    assert b"Pluck" in page.read_bytes()
    for colour in ("teal", "maroon"):
        write("g/templates/custom.css", f"h1 {{ color: {colour} }}")
        ok(*BUILD)
        assert colour.encode() in page.read_bytes()


@pytest.fixture
def builder():
    return builder_in(page_of("fugu"))


def test_a_portrait_goes_within_the_file_and_comes_out_again(builder):
    address = f"data:image/jpeg;base64,{base64.b64encode(picture()).decode()}"
    portraits, text = {"p.jpg": address}, "game: fugu\nname: Ada  # mine\nportrait: p.jpg\n"
    sent = ask(builder, "finish", text=text, portraits=portraits, addresses=portraits)
    ok("sheet", write("ada.yaml", sent["text"]), "--format", "html")
    assert "data:image/jpeg" in Path("output/ada.html").read_text("utf-8")
    assert ask(builder, "open", text=sent["text"], portrait="p.jpg") == {
        "text": text,
        "portrait": address,
    }
    write("ada.yaml", "game: fugu\nname: Ada\nportrait: data:image/jpeg;base64,AAAA\n")
    assert "3: error: this picture is not an image" in problems("ada.yaml")[0]


@pytest.mark.parametrize("name", ["Secret Sam", "GM", "?!", "Ruleset"])
def test_no_name_gives_a_file_that_is_taken_for_something_else(builder, name):
    sent = ask(builder, "finish", text=f'game: elsewhere\nname: "{name}"\n', addresses={})
    file = write(f"characters/{sent['file']}", sent["text"])
    assert problems(file) == []
    ok("sheet", file, "--format", "html")
    assert Path("output", file.name).with_suffix(".html").exists()


def test_it_tells_of_each_problem_that_check_finds(builder):
    text = "game: fugu\nname: Ada\nskills: {Fight: Great, Shoot: Great}\n"
    sent = ask(builder, "finish", text=text, addresses={})
    found = json.loads(run("check", "--json", write("ada.yaml", sent["text"])).stdout)
    severities = sorted(each["severity"] for each in sent["remarks"])
    assert "warning" in severities and severities == sorted(each["severity"] for each in found)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("name: A\n---\nname: B\n", "several"), ("", "no character"), ("Dear GM", "no character")],
)
def test_a_file_that_is_not_one_character_is_refused(builder, text, cause):
    assert cause in ask(builder, "open", text=text, portrait="p.jpg")["refusal"]


def test_the_tests_and_the_manual_have_the_pinned_runtime():
    package = json.loads((ROOT / "package.json").read_text("utf-8"))
    assert package["devDependencies"]["pyodide"] == PYODIDE_VERSION
    assert f"pyodide@{PYODIDE_VERSION}" in (ROOT / "docs/builder.md").read_text("utf-8")
