"""What to preview for a path, and in which order."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from sheetgen.documents.handout.plan import plan_handout
from sheetgen.documents.packs import plan_build
from sheetgen.documents.sheet.plan import add_sheet
from sheetgen.load.files import LOG_NAMES
from sheetgen.load.games import RULESET_NAMES, Games
from sheetgen.load.sources import find_sources
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import fold
from sheetgen.pipeline.cast import gather
from sheetgen.pipeline.label import DocumentLabel
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Plan


def subject_of(path: str) -> Path:
    """Return what to preview for a path: a ruleset, a log or a chapter stands for its game.

    Raises InputError if there is nothing at the path.
    """
    games, problems = Games(), Problems()
    found = find_sources([path], games, problems)
    if not Path(path).exists():
        problems.raise_errors()
    if found.markdown:
        return games.printing(Path(path)) or Path(path)
    if fold(Path(path).name) in (*RULESET_NAMES, *LOG_NAMES):
        return games.enclosing(Path(path).parent) or Path(path)
    return Path(path)


def plan_preview(subject: Path, options: Options) -> Plan:
    """Plan the PDFs of every game's packs, and a sheet for each character outside them."""
    problems = Problems()
    found = find_sources([subject], Games(), problems)
    plan = plan_build([subject], options) if found.games else Plan(options)
    if found.markdown:
        plan = plan_handout(subject, options, every_copy=True)
    plan.problems += problems
    packed = {file for files in found.games.values() for file in files}
    for character in gather(plan, [file for file in found.characters if file not in packed]):
        add_sheet(plan, character, gm=character.sheet.npc)
    if not plan.documents and not plan.problems.has_errors:
        message = "there is nothing to preview yet; save a character or a ruleset here"
        plan.problems.note(Place(str(subject)), message)
    plan.documents = [document for document in plan.documents if document.output.endswith(".pdf")]
    return plan


def plan_one_sheet(sheet: DocumentLabel, options: Options) -> Plan:
    """Plan the job that the whole plan has for this sheet, without reading everybody else."""
    plan = Plan(options)
    cast = gather(plan, filter(None, [sheet.source]))
    if len(cast) + len(plan.failed_characters) > 1:
        cast = [character for character in cast if character.sheet.name == sheet.character]
    # A PC who has become an NPC, or the reverse, no longer has this sheet.
    if len(cast) == 1 and cast[0].sheet.npc == sheet.gm:
        label = replace(add_sheet(plan, cast[0], gm=sheet.gm), stem=sheet.stem)
        plan.documents = [replace(plan.documents[0], output=label.pdf, label=label)]
    return plan


def incomplete(plan: Plan, shown: Iterable[DocumentLabel]) -> set[str]:
    """Return the outputs that would leave out a character who has errors."""
    pcs = {(label.source, label.character) for label in shown}
    outputs: set[str] = set()
    for failed in plan.failed_characters:
        # The error may be in the very line that says `npc`, so a doubtful case counts as both.
        may_be_among = {"pcs": not failed.npc, "npcs": (failed.source, failed.name) not in pcs}
        folder = plan.pack_folders.get(failed.source)
        for document in plan.documents:
            cast = document.label.cast
            if cast and may_be_among[cast] and folder and document.output.startswith(folder):
                outputs.add(document.output)
    return outputs
