"""Makes one change of the form in a character's text."""

from sheetgen.editing import remedies, splice
from sheetgen.editing.update import updated
from sheetgen.editing.working import WorkedCharacter
from sheetgen.load.characters import extras_in
from sheetgen.load.files import plain_text
from sheetgen.model.nodes import Data, Items, Node, as_data, as_pairs, key_in
from sheetgen.model.text import Text, fold, section_key
from sheetgen.rules.form import FormChange
from sheetgen.rules.sections import Section

PLAYERS_KEYS = ("name", "player", "portrait", "notes", "unspent")
#: What has come and gone since the log, as a player's sheet hands it back.
AMOUNTS = ("earned", "spent")
GM_KEYS = ("secret", "briefing", "npc", "count", "veteran", "joined", "retired", *AMOUNTS)


def changed_text(
    worked: WorkedCharacter, text: str, document: int, change: FormChange, *, gm: bool
) -> str:
    """Raises CannotSpliceError or InputError, with the reason, if it cannot be done."""
    if not worked.start:
        raise splice.CannotSpliceError(worked.game.word("form mend first"))
    change = change._replace(value=plain_text(change.value).strip())
    section, key = worked.game.sections.find(change.key), change.key
    if change.action == "fill":
        return _filled(worked, text, document, change.value)
    if change.action in remedies.ACTIONS:
        return remedies.remedied(worked.root, text, document, change)
    if change.action == "add" and not change.value:
        return text
    if section and change.action == "now":
        return _marked(worked, text, document, section, change)
    if section:
        data = section.form().changed(worked.game, worked.typed(key), change)
    elif key == "extras":
        data = _changed_extras(worked.typed(key), change)
    elif key == "name":
        data = change.value
    elif key in PLAYERS_KEYS or (gm and key in GM_KEYS):
        data = change.value or None
    else:
        raise splice.CannotSpliceError(worked.game.word("form no such part", name=key))
    if key == "npc" and not data:
        # Only NPCs come in groups; and one that is filed as an NPC is one unless it says no.
        text = updated(text, "count", None, document)
        data = "no"
    return updated(text, section_key(key), data, document)


def _marked(
    worked: WorkedCharacter, text: str, document: int, section: Section, change: FormChange
) -> str:
    form = section.form()
    marks = {mark.name: mark.value for mark in form.marks(worked.context(section.name))}
    data = form.now_data({**marks, change.name: change.value})
    if isinstance(data, dict) and not any(data.values()):
        data = []
    assert worked.start
    # Only an empty list wipes what a session has marked.
    if data == [] and any(section.name in each.now for each in worked.start.character.sessions):
        return splice.set_value(text, ["now", section.name], [], document)
    now = as_data(as_pairs(worked.typed("now"), "now"), empty_lists=True) or {}
    now[key_in(now, section.name)] = data or None
    says_something = any(each not in ("", None) for each in now.values())
    return updated(text, "now", now if says_something else None, document)


def _changed_extras(typed: Node, change: FormChange) -> Data:
    facts = [(str(label), as_data(value)) for label, value in extras_in(typed)]
    named = [at for at, fact in enumerate(facts) if fact[0] == change.name]
    if change.action == "add":
        facts.append((change.value, ""))
    for at in named[change.namesakes :][:1] if change.action != "add" else ():
        if change.action == "remove":
            del facts[at]
        elif change.action == "rename":
            facts[at] = (change.value, facts[at][1])
        else:
            facts[at] = (change.name, change.value)
    labels = {fold(label) for label, _ in facts if label}
    if len(labels) == len(facts) and not isinstance(typed, Items):
        return dict(facts) or None
    if isinstance(typed, Text) and len(facts) == 1:
        return facts[0][1] or None
    return [{label: text} if label else text for label, text in facts if label or text] or None


def _filled(worked: WorkedCharacter, text: str, document: int, seed: str) -> str:
    from sheetgen.authoring.pregen.party import fill_in

    assert worked.start
    for name, more in fill_in(worked.start.character, seed).items():
        section = worked.game.sections.find(name)
        data = section.form().joined(worked.game, worked.typed(name), more) if section else more
        text = updated(text, section_key(name), data, document)
    return text
