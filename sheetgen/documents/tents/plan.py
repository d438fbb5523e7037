"""Plans a name tent for each PC."""

import math
import unicodedata

from sheetgen.documents.pack import Pack
from sheetgen.documents.sheet.page import shortened
from sheetgen.documents.table_pages import Profile, add_table_page, profiles_of

#: A tent's face cannot grow, and the sheet has the whole text.
_NAME_LETTERS = 80
_SUBTITLE_LETTERS = 110
_PLAYER_LETTERS = 24
_TRAITS = 4
_TRAIT_LETTERS = 26
#: In points: the largest name, the least that is kept to one line, and that line's length.
_LARGEST, _LEAST_ON_ONE_LINE, _LINE = 60, 34, 480
_PORTRAIT = 120
#: The width of a bold letter, in ems, with some to spare.
_SMALL, _CAPITAL, _WIDE = 0.56, 0.75, 1.05


def add_to_pack(pack: Pack) -> None:
    """Gives the players their tents, for a convention."""
    if not pack.gm and pack.plan.options.convention and (profiles := profiles_of(pack)):
        tents = [(tent, _name_size(tent)) for tent in map(_cut_to_fit, profiles)]
        label = pack.label("tents", pack.game.word("name tents"), "name-tents", cast="pcs")
        add_table_page(pack, label, "tents", {"tents": tents})


def _cut_to_fit(profile: Profile) -> Profile:
    best = profile.best[:_TRAITS]
    return profile._replace(
        name=shortened(profile.name, _NAME_LETTERS),
        subtitle=shortened(profile.subtitle, _SUBTITLE_LETTERS),
        player=shortened(profile.player, _PLAYER_LETTERS),
        best=[trait._replace(label=shortened(trait.label, _TRAIT_LETTERS)) for trait in best],
    )


def _name_size(profile: Profile) -> int:
    """In points, to fill one line, or else two."""
    line = _LINE - _PORTRAIT if profile.portrait else _LINE
    size = line / sum(map(_width, profile.name))
    if size < _LEAST_ON_ONE_LINE:
        size = min(_LEAST_ON_ONE_LINE - 4, size * 1.8)
    return math.floor(min(size, _LARGEST))


def _width(letter: str) -> float:
    if letter in "MWmw" or unicodedata.east_asian_width(letter) in "WF":
        return _WIDE
    return _CAPITAL if letter.isupper() else _SMALL
