"""Files as editors and phones save them."""

import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from tests.support import CASES, ok, problems, run, shown, write

FILES = {
    "ruleset.yaml": "extends: fugu\nname: Étoile\ntracks:\n  Santé: {boxes: 6 - Will}\n",
    "characters/ines.yaml": (CASES / "fugu.yaml").read_text("utf-8") + "santé: 3\n",
    "book/90-extra.md": "# Café\n\nA [[Santé]] test.\n\n::: gm\nHidden\n:::\n\n- one\n- two\n",
}
WAYS = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "windows": lambda text: text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "unicode minus": lambda text: text.replace("6 - Will", "6 − Will"),
    "no last line end": str.rstrip,
    "letter case": lambda text: text.replace("tracks:", "TRACKS:").replace(
        "Burglary: Great", "BURGLARY: great"
    ),
}


def saved(folder, way=str, naming=str):
    for name, text in FILES.items():
        path = Path(folder, "game", naming(name))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(way(text).encode())
    return Path(folder, "game")


def result(game):
    ok("book", game, "--format", "html", "-o", game.parent / "out")
    return shown(game), (game.parent / "out" / "game-rules.html").read_bytes()


@pytest.mark.parametrize("way", WAYS)
def test_the_same_result_however_it_was_saved(way):
    assert result(saved("odd", WAYS[way])) == result(saved("clean"))


@pytest.mark.parametrize("naming", [str.upper, lambda name: name.replace(".yaml", ".yml")])
def test_the_same_result_under_any_names(naming):
    assert result(saved(".Zoë's [100%] #1 {a}", naming=naming)) == result(saved("clean"))


@pytest.mark.pango
def test_the_same_result_in_any_locale():
    game = saved("Zoë")
    environment = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for folder, env in (("plain", None), ("ascii", environment)):
        for command in (["sheet", game, "-o", folder], ["show", game]):
            subprocess.run(
                [sys.executable, "-m", "sheetgen", *command],
                env=env,
                check=True,
                capture_output=True,
            )
    assert Path("plain/ines.pdf").read_bytes() == Path("ascii/ines.pdf").read_bytes()


def test_empty_sections_and_single_items():
    text = (
        "game: fugu\nname: A\nskills:\n  Will: −1\n  Fight:\n"
        "gifts:\nfaults: []\nweapons: Sword\nextras:\nsessions:"
    )
    (character,) = shown(write("a.yaml", text))
    assert (character["tracks"]["Stamina"], character["lists"]["Weapons"][0]["name"]) == (
        4,
        "Sword",
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("game: fugu\nname: Inês".encode("cp1252"), "2: error: this file is not saved as UTF-8"),
        ("game: fugu\nname: A".encode("utf-16"), "UTF-8"),
        ("game: fugu\nname: A".encode("utf-16-le"), "UTF-8"),
        (b"```yaml\ngame: fugu\nname: A\n```", "code fence"),
        (b"{\\rtf1\\ansi game: fugu\\\nname: A}", "plain text"),
        (b"", "holds no character"),
    ],
)
def test_a_message_names_the_cause(data, cause):
    Path("a.yaml").write_bytes(data)
    (problem,) = problems("a.yaml")
    assert cause in problem


def test_clutter_and_our_own_output_are_not_input():
    write("c/ann.yaml", "game: fugu\nname: Ann\nveteran: yes")
    for name in (
        "ann.yaml~",
        ".ann.yaml.swp",
        "._ann.yaml",
        "#ann.yaml#",
        "~$ann.yaml",
        "ann.yaml.bak",
        ".git/a.yaml",
    ):
        write(f"c/{name}", "not: [yaml")
    for _ in range(2):
        ok("sheet", "c", "-o", "c", "--format", "html")
    assert [character["name"] for character in shown("c")] == ["Ann"]


def test_a_file_that_notepad_renamed_is_pointed_out():
    write("c/ann.yaml.txt", "game: fugu\nname: Ann")
    assert "rename it to ann.yaml" in run("sheet", "c").stderr


def test_a_secret_is_caught_where_every_key_has_quotes():
    path = write("a.yaml", '{"game": "fugu", "name": "A", "extras": {"secret": "A spy"}}')
    assert "error: secret is inside extras" in problems(path)[0]
