"""What to preview for a path, and in which order."""

from dataclasses import replace
from pathlib import Path

from sheetgen.documents.packs import plan_build
from sheetgen.documents.sheet.plan import add_sheet
from sheetgen.load.games import RULESET_NAMES, Games
from sheetgen.load.sources import find_sources
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import fold
from sheetgen.pipeline.cast import gather
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Document, Plan
from sheetgen.serve.messages import Listed


def subject_of(path: str) -> Path:
    """A ruleset or a chapter stands for its game. Raises InputError if there is nothing at the path."""
    games, problems = Games(), Problems()
    found = find_sources([path], games, problems)
    if not Path(path).exists():
        problems.raise_errors()
    if found.markdown or fold(Path(path).name) in RULESET_NAMES:
        return games.enclosing(Path(path).parent) or Path(path)
    return Path(path)


def plan_preview(subject: Path, options: Options) -> Plan:
    """The packs of every game, and a sheet for each character outside them. An NPC's is the GM's version."""
    problems = Problems()
    found = find_sources([subject], Games(), problems)
    plan = plan_build([subject], options) if found.games else Plan(options)
    plan.problems += problems
    packed = {file for files in found.games.values() for file in files}
    for player in gather(plan, [file for file in found.characters if file not in packed]):
        add_sheet(plan, player, gm=player.sheet.npc)
    if not plan.documents and not plan.problems.has_errors:
        plan.problems.note(
            Place(str(subject)),
            "there is nothing to preview yet; save a character or a ruleset here",
        )
    plan.documents = [document for document in plan.documents if document.output.endswith(".pdf")]
    # The folder is temporary, and what is left in it spares a layout when a mistake is put right.
    plan.owned.clear()
    return plan


def plan_one_sheet(sheet: Listed, options: Options) -> Plan:
    """The same job as the whole plan has for this sheet, without reading everybody else first."""
    plan = Plan(options)
    players = gather(plan, [sheet.source] if sheet.source else [])
    if len(players) + len(plan.failed_characters) > 1:
        players = [player for player in players if player.sheet.name == sheet.character]
    if len(players) == 1:
        add_sheet(plan, players[0], gm=players[0].sheet.npc)
    plan.documents = [replace(document, output=sheet.output) for document in plan.documents]
    return plan


def wanted_first(documents: list[Document], wanted: tuple[str, ...]) -> list[Document]:
    """Each document still follows those that it builds on."""
    by_output = {document.output: document for document in documents}
    ordered: dict[str, Document] = {}

    def place(output: str) -> None:
        if output in by_output and output not in ordered:
            for part in by_output[output].inputs:
                place(part)
            ordered[output] = by_output[output]

    for output in (*wanted, *by_output):
        place(output)
    return list(ordered.values())
