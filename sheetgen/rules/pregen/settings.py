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
    return list(dict.fromkeys([*filter(None, [pregen.setting]), *pregen.settings]))


def in_setting(game: Game, name: str) -> Pregen:
    """The tables of that setting, or the usual ones for no name. Raises InputError."""
    pregen = game.rules.pregen
    setting = pregen.settings.find(name or pregen.setting or "")
    if setting is None:
        if not name or fold(name) == fold(pregen.setting or ""):
            return pregen
        fix = advice(name, setting_names(game)) if setting_names(game) else "leave it out"
        raise input_error(NOWHERE, f"{game.name} has no setting {quoted(name)}; {fix}")
    roles = dict(pregen.roles)
    # A setting that names some kinds has no others.
    if any(split_subject(role)[1] for role in setting.roles):
        unnamed = [role for role in roles if not setting.roles.spelling(role)]
        for kind in (role for role in unnamed if split_subject(role)[1]):
            del roles[kind]
    for role, own in setting.roles.items():
        usual = pregen.roles.spelling(role)
        roles[usual or role] = _laid_over(roles[usual], own) if usual else own
    return replace(_laid_over(pregen, setting), roles=Names(roles))


def _laid_over(usual: TablesT, own: Archetype) -> TablesT:
    changes = {}
    for key in fields(own):
        if table := getattr(own, key.name):
            # These hold a table for each name. The others are one table.
            if isinstance(table, Names) and key.name != "secrets":
                others = getattr(usual, key.name)
                table = Names(others | {others.spelling(n) or n: t for n, t in table.items()})
            changes[key.name] = table
    return replace(usual, **changes)
