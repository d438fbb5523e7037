"""What the preview shows: the last good PDF of each document, and the problems."""

import contextlib
import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sheetgen.model.problems import Problem, in_order
from sheetgen.pdf.pango import how_to_install
from sheetgen.pipeline.label import DocumentLabel
from sheetgen.pipeline.plan import Plan
from sheetgen.serve.contents import ListedCampaign, ListedCharacter
from sheetgen.serve.shown_pages import MeasuredFile


@dataclass
class PreviewedDocument:
    """A document in the preview's list."""

    label: DocumentLabel
    printed: MeasuredFile = MeasuredFile()  # noqa: RUF009
    #: An error keeps it from being made again.
    stale: bool = False
    #: No rebuild has reached it since the last save.
    waiting: bool = True
    #: The characters that it leaves out, because they have errors.
    lacks: tuple[str, ...] = ()

    def finish(self, printed: MeasuredFile | None) -> None:
        """Take its new file. With None, it keeps the last good one."""
        self.stale = printed is None
        self.waiting = False
        self.printed = printed or self.printed

    def as_json(self) -> dict[str, object]:
        """Describe it to the scripts in templates/preview/."""
        label = self.label
        return {
            "output": label.pdf,
            "title": f"{label.title} (GM)" if label.gm else label.title,
            "subtitle": label.subtitle,
            "kind": label.kind,
            "gm": label.gm,
            "source": str(label.source or ""),
            "digest": self.printed.digest,
            "pages": self.printed.pages_as_json(),
            "stale": self.stale,
            "waiting": self.waiting,
            "lacks": self.lacks,
        }


class PreviewState:
    """Rebuilds change it, inside `changing()`, and the server's threads read it."""

    def __init__(self, name: str) -> None:
        self.name = name
        #: By the path of the PDF. It is replaced and never changed, so reading it needs no lock.
        self.documents: dict[str, PreviewedDocument] = {}
        #: Also replaced and never changed, so a snapshot can hold them as they are.
        self.campaigns: list[ListedCampaign] = []
        self.problems: list[Problem] = []
        #: False once Pango is found to be missing.
        self.has_pdfs = True
        self.building = True
        #: How many times any file has changed, and how many times the rules may have.
        self.saves = self.rule_changes = 0
        #: How many of those saves the campaigns are listed after. None, before the first list.
        self.listed_after: int | None = None
        self._version = 1
        self._changed = threading.Condition()

    @contextlib.contextmanager
    def changing(self) -> Iterator[None]:
        """Make several changes as one, and tell the browsers."""
        with self._changed:
            yield
            self._version += 1
            self._changed.notify_all()

    def snapshot_after(self, version: int, seconds: float) -> dict[str, Any] | None:
        """Wait for a later version than this one, and describe it. None if none came."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._version > version, seconds):
                return None
            return {
                "version": self._version,
                "name": self.name,
                "building": self.building,
                "hasPdfs": self.has_pdfs,
                "howToGetPdfs": "" if self.has_pdfs else how_to_install(),
                "saves": self.saves,
                "ruleChanges": self.rule_changes,
                "listedAfter": self.listed_after,
                "campaigns": self.campaigns,
                "documents": [document.as_json() for document in self.documents.values()],
                "problems": [
                    {**place._asdict(), "severity": severity, "message": message}
                    for place, severity, message in in_order(self.problems)
                ],
            }

    def list_campaigns(self, campaigns: list[ListedCampaign]) -> None:
        """List what there is to edit. While a ruleset has errors, its old list stands."""
        old = {campaign.folder: campaign for campaign in self.campaigns}
        listed = []
        for campaign in campaigns:
            was = old.get(campaign.folder)
            if was and campaign.is_broken:
                left = [each for each in was.characters if Path(each.file).exists()]
                campaign = replace(was, characters=left, is_broken=True)
            listed.append(campaign)
        self.campaigns = listed
        self.listed_after = self.saves

    def relist(self, new: ListedCharacter) -> None:
        """Put the one character of a file in the place of its old self."""
        self.campaigns = [campaign.with_character(new) for campaign in self.campaigns]
        self.listed_after = self.saves

    @property
    def characters(self) -> list[ListedCharacter]:
        """Those of all the campaigns."""
        return [each for campaign in self.campaigns for each in campaign.characters]

    def characters_in(self, file: str) -> list[ListedCharacter]:
        """Those that are listed for a file."""
        return [each for each in self.characters if each.file == file]

    def lists(self, file: str) -> bool:
        """Whether this is the file of a character or a text."""
        texts = (each.file for campaign in self.campaigns for each in campaign.texts)
        return file in texts or bool(self.characters_in(file))

    def booklet_of(self, file: str) -> str:
        """The address of the players' booklet for a character's file, if there is one."""
        for campaign in self.campaigns:
            if campaign.packs and any(each.file == file for each in campaign.characters):
                for output, shown in self.documents.items():
                    if shown.label.kind == "rules" and output.startswith(campaign.packs):
                        return f"/{'pdf' if self.has_pdfs else 'html'}/{quote(output)}"
        return ""

    def list_documents(self, plan: Plan) -> None:
        """List a plan's documents. One that it lacks stays, if an error may be the reason."""
        listed = {}
        for label in (document.label for document in plan.documents if document.label.is_listed):
            listed[label.pdf] = self.documents.get(label.pdf) or PreviewedDocument(label)
            listed[label.pdf].label = label
        if plan.problems.has_errors:
            sound = {document.label.source for document in plan.documents}
            sound -= {failed.source for failed in plan.failed_characters}
            # The old order stands, so that nothing jumps about while a file is half typed.
            kept = {}
            for output, old in self.documents.items():
                source = old.label.source
                if output in listed:
                    kept[output] = old
                elif source is None or (source not in sound and source.exists()):
                    old.finish(None)
                    kept[output] = old
            listed = kept | listed
        self.documents = listed
        self.problems = list(plan.problems)


def news_between(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """What differs between two snapshots. A list of the same documents has only the changed."""
    news = {key: value for key, value in new.items() if key not in old or old[key] != value}
    before, after = old.get("documents", []), news.get("documents", [])
    if after and [each["output"] for each in before] == [each["output"] for each in after]:
        del news["documents"]
        news["changedDocuments"] = [
            now for was, now in zip(before, after, strict=True) if was != now
        ]
    return news
