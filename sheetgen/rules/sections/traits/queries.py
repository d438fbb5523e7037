"""What a formula may ask about traits: `spent(Skills)`, `count(Skills: Good or more)`."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from sheetgen.model.text import Names, Text
from sheetgen.rules.game import Game
from sheetgen.rules.sections.base import TOTALS, Query
from sheetgen.rules.sections.traits.creation import budget
from sheetgen.rules.sections.traits.keys import roll_of

if TYPE_CHECKING:
    from sheetgen.rules.sections.traits import Traits

_ENDINGS: dict[str, Callable[[int, int], bool]] = {
    "": operator.eq,
    " or more": operator.ge,
    " or less": operator.le,
}


def read_query(
    section: Traits, game: Game, function: str, subject: Text, detail: Text
) -> Query | None:
    """Does for traits what `Section.query` says."""
    if (trait := section.options.spelling(subject)) and not detail:
        if function == "modifier":
            return Query(trait, lambda state: roll_of(trait, state))
        if function == "bought":
            return Query(trait, lambda state: section.bought_level(state, trait))
    subjects = Names[str]({o.group: o.group for o in section.options.values() if o.group})
    subjects[section.name] = ""
    name = subjects.spelling(subject)
    if name is None:
        return None
    group = subjects[name]
    if function == "spent" and not (group or detail):
        return Query(name, lambda state: budget(section.traits_of(state), 0).spent)
    if function in TOTALS and not detail:
        return Query(name, lambda state: TOTALS[function](section.levels_in_play(state, group)))
    if function != "count" or not detail:
        return None
    ending = re.search(r"( or more| or less)?$", detail.lower())
    assert ending
    typed = Text(detail[: ending.start()], detail.place)
    wanted, matches = game.scale_named(section.scale).level(typed), _ENDINGS[ending[0]]
    return Query(
        f"{name}: {detail}",
        lambda state: sum(matches(level, wanted) for level in section.levels_in_play(state, group)),
    )
