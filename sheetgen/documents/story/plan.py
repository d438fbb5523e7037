"""Plans the story so far. The players' has the sessions with a recap; the GM's has secrets too."""

import re
from typing import NamedTuple

from sheetgen.documents.pack import Pack
from sheetgen.documents.table_pages import add_table_page, paragraphs
from sheetgen.load.characters import is_public
from sheetgen.load.table_log import Evening, TableLog, log_of
from sheetgen.model.text import fold, quoted


class StoryEntry(NamedTuple):
    """One session, as the template sees it."""

    number: int
    title: str
    date: str
    #: The names of PCs.
    present: list[str]
    joined: list[str]
    retired: list[str]
    recap: list[str]
    secret: list[str]


def add_to_pack(pack: Pack) -> None:
    """Adds the story, if the log has any for this pack's readers."""
    log, last = log_of(pack.game), pack.plan.options.session
    pack.plan.problems.extend(log.problems)
    if log.problems.has_errors:
        return
    told = [
        evening
        for evening in log.evenings
        if (last is None or evening.number <= last)
        and (evening.recap or (pack.gm and evening.secret))
    ]
    if not told:
        return
    entries = _entries(pack, told)
    if not pack.gm:
        entries = _without_unmet_npcs(pack, log, told, entries)
    label = pack.label("story", pack.game.word("story"), "story", cast="pcs")
    add_table_page(pack, label, "story", {"entries": entries})


def _entries(pack: Pack, evenings: list[Evening]) -> list[StoryEntry]:
    pcs = [pc.character for pc in (*pack.pcs, *pack.retired) if not pc.game.kind]
    present: dict[int, list[str]] = {}
    for pc in pcs:
        for session in pc.sessions:
            if session.is_present and not session.is_earlier:
                present.setdefault(session.number, []).append(pc.name)
    return [
        StoryEntry(
            evening.number,
            evening.title,
            evening.date,
            present=present.get(evening.number, []),
            joined=[pc.name for pc in pcs if pc.joined == evening.number > 1],
            retired=[pc.name for pc in pcs if pc.retired == evening.number],
            recap=paragraphs(evening.recap),
            secret=paragraphs(evening.secret) if pack.gm else [],
        )
        for evening in evenings
    ]


def _without_unmet_npcs(
    pack: Pack, log: TableLog, evenings: list[Evening], entries: list[StoryEntry]
) -> list[StoryEntry]:
    """A GM may name a session after somebody of whom the players have yet to hear."""
    npcs = [filed.name for filed in log.roster if not is_public(pack.game, filed.root)]
    unmet = {name: re.compile(rf"\b{re.escape(fold(name))}\b") for name in npcs if name}
    kept = []
    for evening, entry in zip(evenings, entries, strict=True):
        recap, title = fold(evening.recap), fold(evening.title)
        unmet = {name: words for name, words in unmet.items() if not words.search(recap)}
        named = [name for name, words in unmet.items() if words.search(title)]
        if named:
            cause = f"players will not see this title, since {quoted(named[0])} is an NPC"
            pack.plan.problems.note(evening.place, f"{cause}; name them in a recap to show it")
        kept.append(entry._replace(title="") if named else entry)
    return kept
