"""Over any run of edits, builds, kills and meddling: no byte is lost, and no secret published."""

import contextlib
import shutil
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from sheetgen.documents.packs import plan_build
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.run import run
from tests.pipeline.support import append, contents, published
from tests.support import write

THINGS = ["zzann", "zzbo", "zztwist"]
PAGES = ["players/zzann", "players/zzbo", "players/index", "players/*-rules", "gm/party-gm"]


class Killed(BaseException):
    pass


class History(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp(dir="."))
        self.game, self.output = self.home / "tiny", self.home / "output"
        self.secret, self.broken = set(), set()
        #: The bytes of each file that the user has written.
        self.mine = set()
        self.notes = 0
        self.save()

    def teardown(self):
        shutil.rmtree(self.home)

    def save(self):
        def typo(thing, text):
            return text if thing in self.broken else ""

        write(self.game / "ruleset.yaml", "name: Tiny\n" + typo("ruleset", "{"))
        for name in THINGS[:2]:
            npc = "yes" if name in self.secret else "no"
            write(
                self.game / f"characters/{name}.yaml",
                f"name: {name}\nnpc: {npc}\n" + typo(name, "{"),
            )
        twist = "::: gm\nzztwist\n:::" if "zztwist" in self.secret else "zztwist"
        write(self.game / "book/1.md", f"# One\n\n{twist}\n\n" + typo("zztwist", "[[Nothing]]"))

    @initialize(documents=st.sampled_from([None, None, 12]))
    def first_build(self, documents):
        self.build(documents, large=False)

    @rule(thing=st.sampled_from(THINGS))
    def hide_or_reveal(self, thing):
        self.secret ^= {thing}
        self.save()

    @rule(thing=st.sampled_from([*THINGS, "ruleset"]))
    def break_or_mend(self, thing):
        self.broken = set() if self.broken else {thing}
        self.save()

    @rule(name=st.sampled_from(["tiny", "Tiny", "small"]))
    def rename_the_campaign(self, name):
        self.game = self.game.rename(self.home / name)

    @rule(text=st.sampled_from([None, "{"]))
    def damage_the_record(self, text):
        (self.output / ".sheetgen.json").unlink(missing_ok=True)
        if text:
            write(self.output / ".sheetgen.json", text)

    @rule(page=st.sampled_from([*PAGES, "gm/outdated/*", "players/*.2"]))
    def edit_by_hand(self, page):
        for path in sorted(self.output.glob(f"*/{page}.html"))[:1]:
            self.notes += 1
            self.mine.discard(path.read_bytes())
            self.mine.add(append(path, f"Note {self.notes}"))

    @rule(page=st.sampled_from(["players/index", "players/map", "gm/party-gm", "gm/npcs-gm"]))
    def put_a_file_there(self, page):
        path = self.output / self.game.name / f"{page}.html"
        if not path.exists():
            self.notes += 1
            self.mine.add(write(path, f"Note {self.notes}").read_bytes())

    @rule(large=st.booleans())
    def build_to_the_end(self, large):
        report = self.build(None, large)
        assert report.ok == (not self.broken)
        if report.ok:
            assert all(thing in published(self.output) for thing in set(THINGS) - self.secret)
            before = contents(self.output).keys()
            assert self.build(None, large).written == []
            assert contents(self.output).keys() == before

    @rule(documents=st.integers(0, 14))
    def build_and_be_killed(self, documents):
        self.build(documents, large=False)

    def build(self, documents, large):
        """A build that is killed after some `documents` does not get to save its record."""
        plan = plan_build(
            [self.game], Options(output=self.output, format="html", large_print=large)
        )
        record, report = self.output / ".sheetgen.json", None
        saved = record.read_bytes() if record.exists() else b""
        done = []

        def progress(document):
            done.append(document)
            if documents is not None and len(done) > documents:
                raise Killed

        with contextlib.suppress(Killed):
            report = run(plan, progress)
        if report is None:
            record.write_bytes(saved)
        assert [thing for thing in self.secret if thing in published(self.output)] == []
        return report

    @invariant()
    def nothing_of_the_users_is_lost(self):
        assert self.mine <= {path.read_bytes() for path in self.output.rglob("*.html")}


History.TestCase.settings = settings(max_examples=12, stateful_step_count=16)
TestHistory = History.TestCase
