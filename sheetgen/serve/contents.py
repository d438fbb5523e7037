"""What there is to edit: each campaign, with its characters and its texts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import get_args

from sheetgen.load.chapters import find_texts
from sheetgen.load.files import LOG_NAMES, MARKDOWN_SUFFIXES, TextFolder, child
from sheetgen.model.problems import Problems, Severity
from sheetgen.model.text import fold, slug
from sheetgen.pipeline.loading import LoadedCharacter
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Plan
from sheetgen.rules.game import Game

_HEADING = re.compile(r"^#+ +(.+?)(?: *\{.*)?$", re.MULTILINE)
_REFERENCE = re.compile(r"\[\[(?:[^][|]*\|)?([^][]*)\]\]")


@dataclass
class ListedCharacter:
    """A character, sound or not. The page's scripts get these by the same names."""

    file: str
    #: Which of its file's characters it is, from 0.
    index: int
    name: str
    npc: bool
    retired: bool
    #: How many problems it has of each severity.
    counts: dict[Severity, int]
    #: Its sheet, unless it has errors.
    output: str


@dataclass
class ListedText:
    """A file that is edited as text."""

    file: str
    #: `ruleset`, `log`, or the folder that it is in.
    kind: str
    title: str
    #: For a handout, its own document.
    output: str = ""
    #: For an inherited text, where the campaign's own version would go.
    own_copy: str = ""


@dataclass
class ListedCampaign:
    """A game's folder, or else the characters that lie in none."""

    folder: str
    name: str
    about: str = ""
    #: What the outputs of its packs begin with. Loose characters have none.
    packs: str = ""
    #: What it prints on, unless another paper is chosen in the editor.
    paper: str = ""
    #: Whether its ruleset has errors, so that little else is known of it.
    is_broken: bool = False
    #: Its other kinds of sheet.
    kinds: list[str] = field(default_factory=list)
    characters: list[ListedCharacter] = field(default_factory=list)
    texts: list[ListedText] = field(default_factory=list)

    def with_character(self, new: ListedCharacter) -> "ListedCampaign":
        """A copy in which this character stands for the one of the same file."""
        characters = [new if each.file == new.file else each for each in self.characters]
        return replace(self, characters=characters)


def list_campaigns(
    subject: Path,
    plan: Plan,
    folders: Sequence[Path],
    cast: Sequence[LoadedCharacter],
    usual: Options,
) -> list[ListedCampaign]:
    """Lists the games in these folders, and then whatever else the plan has."""
    packs = {real: f"{root}/" for root, real in plan.owned.items()}
    campaigns = {}
    for folder in folders:
        campaign = _campaign_in(folder, plan, packs.get(folder.resolve(), ""), usual)
        campaigns[campaign.packs] = campaign
    loose = ListedCampaign(str(subject), subject.resolve().name)
    if subject.suffix.lower() in MARKDOWN_SUFFIXES and subject.is_file():
        outputs = [document.output for document in plan.documents] or [""]
        loose.texts.append(ListedText(str(subject), "handouts", subject.stem, outputs[-1]))
    for listed in _characters(plan, cast):
        campaigns.get(plan.pack_folders.get(Path(listed.file), ""), loose).characters.append(listed)
    if loose.characters or loose.texts:
        campaigns[""] = loose
    return list(campaigns.values())


def _campaign_in(folder: Path, plan: Plan, packs: str, usual: Options) -> ListedCampaign:
    campaign = ListedCampaign(str(folder), folder.resolve().name, packs=packs, is_broken=True)
    ruleset = ListedText(str(plan.games.ruleset_in(folder)), "ruleset", "Ruleset")
    campaign.texts.append(ruleset)
    # The plan has whatever is wrong here among its own problems.
    with Problems():
        log = child(folder, *LOG_NAMES) or folder / LOG_NAMES[0]
        campaign.texts.append(ListedText(str(log), "log", "Log of play"))
        game = plan.games.load(folder)
        campaign.name, campaign.kinds = game.name, list(game.kinds)
        campaign.paper, campaign.is_broken = usual.paper_for(game), False
        if len(game.layers) > 1:
            campaign.about, ruleset.title = f"{game.layers[-2].name} campaign", "House rules"
        for layer in reversed(game.layers[:-1]):
            campaign.texts.append(ListedText(layer.file, "ruleset", f"Rules of {layer.name}"))
        campaign.texts += _markdown_of(game, plan, packs)
    return campaign


def _markdown_of(game: Game, plan: Plan, packs: str) -> Iterator[ListedText]:
    outputs = {document.output for document in plan.documents}
    for kind in get_args(TextFolder):
        for source in find_texts(game, kind, Problems()):
            name, heading = source.path.stem.removesuffix(".gm"), _HEADING.search(source.text)
            listed = ListedText(str(source.path), kind, _plain(heading[1]) if heading else name)
            if kind == "handouts":
                stem = f"{packs}gm/handout-{slug(name)}"
                listed.output = min(outputs & {f"{stem}-gm.pdf", f"{stem}.pdf"}, default="")
            if source.layer < len(game.layers) - 1:
                _, *inner = source.path.relative_to(game.layers[source.layer].folder).parts
                home = child(game.folder, kind) or game.folder / kind
                listed.own_copy = str(home.joinpath(*inner))
            yield listed


def _plain(heading: str) -> str:
    """`[[Skills|Skill]] *checks*` reads as “Skill checks”."""
    return _REFERENCE.sub(r"\1", heading).replace("*", "")


def _characters(plan: Plan, cast: Sequence[LoadedCharacter]) -> Iterator[ListedCharacter]:
    sheets: dict[tuple[Path | None, str], list[str]] = {}
    for document in plan.documents:
        label = document.label
        sheets.setdefault((label.source, fold(label.character)), []).append(document.output)
    places = Counter[Path]()
    for loaded in cast:
        reading = loaded.reading
        outputs = sheets.get((reading.path, fold(reading.name))) if loaded.sheet else None
        yield listed_character(loaded, places[reading.path], outputs.pop(0) if outputs else "")
        places[reading.path] += 1


def listed_character(loaded: LoadedCharacter, index: int = 0, output: str = "") -> ListedCharacter:
    """Describes the character at this place in its file, whose sheet is `output`."""
    reading, sheet = loaded.reading, loaded.sheet
    counts = Counter(problem.severity for problem in reading.problems)
    counts.update(problem.severity for problem in (sheet.problems if sheet else ()))
    if not sheet:
        counts["error"] = max(counts["error"], 1)
    return ListedCharacter(
        file=str(reading.path),
        index=index,
        name=reading.name or reading.path.stem,
        npc=reading.npc,
        retired=bool(reading.character and reading.character.standing_at(None) == "retired"),
        counts=dict(counts),
        output=output,
    )
