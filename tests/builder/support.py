"""Builds the players' builder, unpacks it, and runs its Python outside a browser."""

import gzip
import io
import json
import pickle
import re
from dataclasses import replace
from pathlib import Path

from sheetgen.documents.builder.in_browser import CharacterBuilder
from sheetgen.documents.builder.packed_game import GAME_FILE, HOME
from sheetgen.documents.builder.plan import add_to_pack
from sheetgen.documents.pack import Pack
from sheetgen.model.problems import Place
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Plan

ARCHIVE = re.compile(r'class="archive">([^<]*)<')


def page_of(game):
    """The builder's HTML alone, without the rest of a build."""
    plan = Plan(Options(format="html"))
    add_to_pack(Pack(plan, plan.games.named(game), "", gm=False))
    return plan.documents[-1].job([]).run().data.decode()


def unpacked(html):
    """The files of the program, and those of the game."""
    archives = []
    for text in ARCHIVE.findall(html):
        stream = io.BytesIO(gzip.decompress(bytes.fromhex(text)))
        archives.append({path: stream.read(size) for path, size in json.loads(stream.readline())})
    return archives


def builder_in(html):
    """With the game's files under the working folder, in place of the browser's."""
    _, files = unpacked(html)
    home = Path("browser").resolve()
    for path, content in files.items():
        file = Path(path.replace(HOME, str(home)))
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)

    class Moving(pickle.Unpickler):
        def find_class(self, module, name):
            if name == "Place":
                return lambda file, *rest: Place(file.replace(HOME, str(home)), *rest)
            return super().find_class(module, name)

    packed = Moving(io.BytesIO(files[GAME_FILE])).load()
    layers = [each._replace(folder=each.folder.replace(HOME, str(home))) for each in packed.layers]
    return CharacterBuilder(replace(packed, layers=layers))


def ask(builder, method, **request):
    return json.loads(builder.reply(json.dumps({"method": method, **request})))
