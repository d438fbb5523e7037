"""The tables of one setting, laid over those at the top of the `pregen` block."""

from dataclasses import fields, replace
from typing import TypeVar

from sheetgen.model.problems import NOWHERE, input_error
from sheetgen.model.text import Names, advice, fold, quoted, split_subject
from sheetgen.rules.game import Game
from sheetgen.rules.pregen.keys import Archetype, Pregen

TablesT = TypeVar("TablesT", bound=Archetype)


def setting_names(game: Game) -> list[str]:
    """The game's settings, the usual one first if it has a name."""
    pregen = game.rules.pregen
    return [*filter(None, [pregen.setting]), *pregen.settings]


def in_setting(game: Game, name: str) -> Pregen:
    """The tables of that setting, or the usual ones for no name. Raises InputError."""
    pregen = game.rules.pregen
    setting = pregen.settings.find(name)
    if setting is None:
        if not name or fold(name) == fold(pregen.setting or ""):
            return pregen
        fix = advice(name, setting_names(game)) if setting_names(game) else "leave it out"
        raise input_error(NOWHERE, f"{game.name} has no setting {quoted(name)}; {fix}")
    has_kinds = any(split_subject(role)[1] for role in setting.roles)
    kept = {r: own for r, own in pregen.roles.items() if not (has_kinds and split_subject(r)[1])}
    roles = Names(kept)
    for role, own in setting.roles.items():
        usual = roles.spelling(role)
        kept[usual or role] = _laid_over(kept[usual], own) if usual else own
    spelling = pregen.settings.spelling(name)
    return replace(_laid_over(pregen, setting), roles=Names(kept), setting=spelling)


def _laid_over(usual: TablesT, own: Archetype) -> TablesT:
    changes = {}
    for key in fields(own):
        if table := getattr(own, key.name):
            # These hold a table for each name. The others are one table.
            if isinstance(table, Names) and key.name != "secrets":
                others = getattr(usual, key.name).items()
                table = Names({n: t for n, t in others if not table.spelling(n)} | table)
            changes[key.name] = table
    return replace(usual, **changes)
