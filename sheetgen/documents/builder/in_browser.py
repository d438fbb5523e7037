"""What the builder's worker calls. Requests and answers are JSON."""

import base64
import json
import pickle
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from sheetgen.documents.builder.packed_game import GAME_FILE, PackedGame, PackedRenderer
from sheetgen.editing import splice
from sheetgen.editing.form import FormSetup, answer
from sheetgen.editing.update import updated
from sheetgen.editing.working import WorkedCharacter, worked_out
from sheetgen.load.files import plain_text
from sheetgen.load.games import RULESET_NAMES
from sheetgen.load.yaml_tree import parse_yaml
from sheetgen.model.html_document import PICTURE_URL, Embedded, Picture
from sheetgen.model.nodes import as_free_text
from sheetgen.model.problems import InputError
from sheetgen.model.text import fold, slug
from sheetgen.render.renderer import Renderer
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.game import Game

_SIGNATURES = {b"\x89PNG": "image/png", b"\xff\xd8": "image/jpeg"}
_ANY_NAME = "character.yaml"


class CharacterBuilder:
    """One game's builder. Portraits are files in `folder`, where the character seems to be too."""

    def __init__(
        self, packed: PackedGame, renderer_for: Callable[[Game], Renderer] | None = None
    ) -> None:
        self.game = packed.game()
        self.folder = self.game.folder / "characters"
        self.setup = FormSetup(
            path=self.folder / _ANY_NAME,
            links=packed.links,
            renderer_for=renderer_for or cache(lambda game: PackedRenderer(game, packed)),
            sheet_html=playable_html,
        )

    def reply(self, request: str) -> str:
        """Calls the method that a request names. It may bring portraits along."""
        asked = json.loads(request)
        for name, address in asked.get("portraits", {}).items():
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(base64.b64decode(address.partition(",")[2]))
        methods = {"edit": self.edit, "open": self.open, "finish": self.finish}
        return json.dumps(methods[asked["method"]](asked))

    def edit(self, request: Mapping[str, Any]) -> dict[str, object]:
        """Answers the form."""
        return answer(self.game, request, self.setup)

    def open(self, request: Mapping[str, Any]) -> dict[str, object]:
        """A file's text for the form, with a portrait that is within it set apart; or a refusal."""
        try:
            documents = parse_yaml(plain_text(request["text"]), _ANY_NAME)
        except InputError:
            documents = []
        if len(documents) > 1:
            return {"refusal": self.game.word("builder several")}
        worked, text = self._worked(request["text"], _ANY_NAME), request["text"]
        if not documents or (documents[0].root is not None and not worked.typed("name")):
            return {"refusal": self.game.word("builder no character")}
        portrait = as_free_text(worked.typed("portrait"))
        if not portrait.startswith("data:"):
            return {"text": text}
        return {"text": _with(text, "portrait", request["portrait"]), "portrait": portrait}

    def finish(self, request: Mapping[str, Any]) -> dict[str, object]:
        """The one file to send, and what `check` will say of it."""
        text = request["text"]
        worked = self._worked(text, _ANY_NAME)
        remarks = [
            {
                "about": worked.title_of(key),
                "severity": remark.severity,
                "text": remark.text,
            }
            for key, found in worked.remarks().items()
            for _, remark in found
        ]
        if fold(as_free_text(worked.typed("game"))) not in {"", *self.game.aliases}:
            text = _with(text, "game", self.game.key)
        portrait = as_free_text(worked.typed("portrait"))
        if address := request["addresses"].get(portrait):
            text = _with(text, "portrait", address)
        return {"text": text, "file": self._file_name(request["text"]), "remarks": remarks}

    def _worked(self, text: str, file_name: str) -> WorkedCharacter:
        return worked_out(self.game, text, self.folder / file_name, 0)

    def _file_name(self, text: str) -> str:
        """After the character, unless that name would make the file the GM's, or a ruleset."""
        plain = self._worked(text, _ANY_NAME)
        name = _file_for(as_free_text(plain.typed("name")))
        named = self._worked(text, name)
        is_npc = bool(named.sheet and named.sheet.npc)
        is_doubtful = name in RULESET_NAMES or len(named.problems) > len(plain.problems)
        return _ANY_NAME if is_npc or is_doubtful else name


def started() -> CharacterBuilder:
    """The builder of the game that was unpacked."""
    return CharacterBuilder(pickle.loads(Path(GAME_FILE).read_bytes()))


def _with(text: str, key: str, value: str) -> str:
    """A text too broken to change stays as it is, and has its own problems."""
    try:
        return updated(text, key, value)
    except (splice.CannotSpliceError, InputError):
        return text


def playable_html(renderer: Renderer, sheet: ComputedCharacter) -> str:
    """The sheet with its pictures inside it. Its fonts are in `fonts/`."""
    from sheetgen.documents.sheet.page import sheet_page

    # A sheet keeps its ticks, and names what it hands back, by its character's file.
    page = sheet_page(renderer, sheet, screen=True, source=_file_for(sheet.name))
    urls = {picture.url: _data_url(picture) for picture in page.pictures}
    return PICTURE_URL.sub(lambda url: urls.get(url[0], url[0]), page.html)


def _file_for(name: str) -> str:
    return f"{slug(name)}.yaml" if slug(name) else _ANY_NAME


def _data_url(picture: Picture) -> str:
    """Every picture here was prepared already, by the build or by the browser."""
    data = picture.data or Path(picture.path).read_bytes()
    kinds = (kind for start, kind in _SIGNATURES.items() if data.startswith(start))
    return Embedded(next(kinds, "image/svg+xml"), data).url
