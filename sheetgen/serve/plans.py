"""What to preview for a path, and in which order."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from sheetgen.documents.book import plan as book
from sheetgen.documents.book.jobs import BookJob
from sheetgen.documents.handout.plan import plan_handout
from sheetgen.documents.pack import Pack
from sheetgen.documents.packs import add_games
from sheetgen.documents.sheet.plan import add_sheet
from sheetgen.load.files import LOG_NAMES
from sheetgen.load.games import RULESET_NAMES, Games, bundled_games
from sheetgen.load.sources import find_sources
from sheetgen.model.problems import Problems
from sheetgen.model.text import fold
from sheetgen.pipeline.cast import gather
from sheetgen.pipeline.label import DocumentLabel
from sheetgen.pipeline.loading import LoadedCharacter
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Document, Plan
from sheetgen.rules.character import Character
from sheetgen.serve.contents import ListedCampaign, list_campaigns


def subject_of(path: str) -> Path:
    """Return what to preview for a path: a ruleset, a log or a chapter stands for its game.

    Raises InputError if there is nothing at the path.
    """
    games, problems = Games(), Problems()
    found = find_sources([path], games, problems)
    if not Path(path).exists():
        problems.raise_errors()
    if bundled_games().get(fold(path)) in found.games:
        return bundled_games()[fold(path)]
    if found.markdown:
        return games.printing(Path(path)) or Path(path)
    if fold(Path(path).name) in (*RULESET_NAMES, *LOG_NAMES):
        return games.enclosing(Path(path).parent) or Path(path)
    return Path(path)


class PreviewPlan(NamedTuple):
    """The documents to show, and what there is to edit."""

    plan: Plan
    campaigns: list[ListedCampaign]


def plan_everything(
    plan: Plan, subject: Path, *, every_sheet: bool, pause: Callable[[], None] = lambda: None
) -> tuple[list[Path], list[LoadedCharacter]]:
    """Add every game's packs, and a sheet for each character outside them.

    With `every_sheet`, NPCs and those who are not in the party get one too. `pause` is called
    between characters. Returns the games' folders, and everybody who was read.
    """
    problems, cast = Problems(), list[LoadedCharacter]()

    def note(loaded: LoadedCharacter) -> None:
        cast.append(loaded)
        pause()

    found = find_sources([subject], plan.games, problems)
    plan.on_character = note
    if found.games:
        add_games(plan, [subject])
    if found.markdown:
        handout = plan_handout(subject, plan.options, every_copy=True)
        plan.documents += handout.documents
        plan.problems += handout.problems
        plan.renderers |= handout.renderers
    plan.problems += problems
    packed = {file for files in found.games.values() for file in files}
    for character in gather(plan, [file for file in found.characters if file not in packed]):
        add_sheet(plan, character, gm=character.sheet.npc)
    plan.on_character = lambda loaded: None
    away = [each for each in cast if each.sheet and _has_no_sheet(each.character, plan)]
    files = dict.fromkeys(each.reading.path for each in away if every_sheet)
    for member in gather(plan, [file for file in files if file in packed]):
        if _has_no_sheet(member.character, plan):
            add_sheet(plan, member, f"{plan.pack_folders[member.source]}gm/", gm=member.sheet.npc)
    return list(found.games), cast


def _has_no_sheet(character: Character, plan: Plan) -> bool:
    return character.npc or character.standing_at(plan.options.session) != "playing"


def plan_preview(
    subject: Path,
    options: Options,
    pause: Callable[[], None] = lambda: None,
    usual: Options | None = None,
) -> PreviewPlan:
    """Plan all that the editor shows. `pause` is called between characters.

    If the `options` have a paper that was chosen in the editor, `usual` are those without it.
    """
    plan = Plan(options)
    folders, cast = plan_everything(plan, subject, every_sheet=True, pause=pause)
    plan.documents = _to_show(plan)
    return PreviewPlan(plan, list_campaigns(subject, plan, folders, cast, usual or options))


def _to_show(plan: Plan) -> list[Document]:
    """A document goes by its PDF's name, also where its web page has to stand in for that."""
    suffix = ".pdf" if plan.options.pdf else ".html"
    return [
        document._replace(output=document.label.pdf)
        for document in plan.documents
        if document.output.endswith(suffix) and document.label.kind not in ("index", "builder")
    ]


def plan_one_sheet(sheet: DocumentLabel, earlier: Plan) -> Plan:
    """Plan the job that the whole plan has for this sheet, without reading everybody else.

    The options and games of an `earlier` plan are used as they are, with their compiled templates.
    """
    plan = Plan(earlier.options)
    plan.games, plan.renderers = earlier.games, earlier.renderers
    cast = gather(plan, filter(None, [sheet.source]))
    if len(cast) + len(plan.failed_characters) > 1:
        cast = [character for character in cast if character.sheet.name == sheet.character]
    # A PC who has become an NPC, or the reverse, no longer has this sheet.
    if len(cast) == 1 and cast[0].sheet.npc == sheet.gm:
        label = add_sheet(plan, cast[0], gm=sheet.gm)._replace(stem=sheet.stem)
        plan.documents = [plan.documents[-1]._replace(output=label.pdf, label=label)]
    return plan


def one_book_job(
    label: DocumentLabel, options: Options, campaigns: Iterable[ListedCampaign]
) -> BookJob | None:
    """Return the job that the whole plan has for this book, and plan no more. None on an error."""
    plan = Plan(options)
    with plan.problems:
        for campaign in campaigns:
            if campaign.packs and label.folder.startswith(campaign.packs):
                game = plan.games.load(Path(campaign.folder))
                book.add_to_pack(Pack(plan, game, label.folder, label.gm))
        if plan.documents and isinstance(job := plan.documents[0].job([]), BookJob):
            return job
    return None


def incomplete(plan: Plan, shown: Iterable[DocumentLabel]) -> dict[str, list[str]]:
    """Return the names of the characters that each output leaves out, because of their errors."""
    pcs = {(label.source, label.character) for label in shown if not label.gm}
    outputs: dict[str, list[str]] = {}
    for failed in plan.failed_characters:
        # The error may be in the very line that says `npc`, so a doubtful case counts as both.
        may_be_among = {"pcs": not failed.npc, "npcs": (failed.source, failed.name) not in pcs}
        folder = plan.pack_folders.get(failed.source)
        for document in plan.documents:
            cast = document.label.cast
            if cast and may_be_among[cast] and folder and document.output.startswith(folder):
                outputs.setdefault(document.output, []).append(failed.name or failed.source.stem)
    return outputs
