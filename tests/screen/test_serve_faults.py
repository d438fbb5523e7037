"""What the preview shows through errors, renames, restarts and the death of a process."""

import threading
from dataclasses import dataclass
from pathlib import Path

import pytest

from sheetgen.model.problems import InputError
from sheetgen.pipeline.jobs import Job, JobResult
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Plan
from sheetgen.serve.layouts import Layouts, SupersededError
from sheetgen.serve.plans import incomplete, plan_one_sheet, plan_preview
from tests.browser_support import expect
from tests.serve_support import eventually, picture, save, serving, states, text_at
from tests.support import write

NPCS, GM_PARTY = "tiny/gm/npcs-gm.pdf", "tiny/gm/party-gm.pdf"
OF_THE_PCS = {GM_PARTY, "tiny/players/party.pdf", "tiny/players/tiny-character-cards.pdf"}
PDF = Options(format="pdf")


@pytest.fixture(autouse=True)
def tiny():
    write("tiny/ruleset.yaml", "name: Tiny\ndice: 4dF\ntracks: {Luck: 3}\n")
    write("tiny/characters/ada.yaml", "name: Ada")
    write("tiny/characters/pair.yaml", "name: Bo\n---\nname: Dvořák")
    write("tiny/characters/ogre.yaml", "name: Ogre\nnpc: yes")
    write("tiny/characters/troll.yaml", "name: Troll\nnpc: yes")


def labels(plan):
    return [document.label for document in plan.documents]


@pytest.mark.parametrize(
    ("file", "text", "held"),
    [
        ("ada", "name: Ada\nnotse: x", OF_THE_PCS),
        ("ogre", "name: Ogre\nnpc: yes\nnotse: x", {NPCS}),
        ("ogre", "name: Ogre\nnpx: yes", {NPCS, *OF_THE_PCS}),
        ("ogre", "name: [", {NPCS, *OF_THE_PCS}),
    ],
)
def test_a_typo_marks_the_shared_pages_of_its_own_campaign(file, text, held):
    write("other/ruleset.yaml", "extends: ../tiny")
    write("other/characters/cy.yaml", "name: Cy\n---\nname: Imp\nnpc: yes")
    before = labels(plan_preview(Path(), PDF).plan)
    write(f"tiny/characters/{file}.yaml", text)
    assert incomplete(plan_preview(Path(), PDF).plan, before).keys() == held


def test_a_pc_who_becomes_an_npc_gets_no_secret_on_the_players_sheet():
    planned = labels(plan_preview(Path("tiny"), PDF).plan)
    (ada,) = [label for label in planned if label.title == "Ada"]
    write("tiny/characters/ada.yaml", "name: Ada\nnpc: yes\nsecret: A spy")
    assert plan_one_sheet(ada, Plan(PDF)).documents == []


def test_shared_pages_go_on_without_a_character_with_a_typo_and_say_so(tab):
    with serving("tiny") as server:
        page = tab()
        page.goto(f"{server.url}#{NPCS}")
        picture(page)
        save("tiny/characters/troll.yaml", "name: Giant\nnpc: yes")
        save("tiny/characters/ogre.yaml", "name: Ogre\nnpc: yes\nnotse: x")
        next(state for state in states(server) if state["problems"] and not state["building"])
        expect(page.locator("#status")).to_have_text("Left out for errors: Ogre")
        eventually(lambda: "Giant" in text_at(server, NPCS))
        save("tiny/characters/ogre.yaml", "name: Ettin\nnpc: yes")
        expect(page.locator("#status")).to_have_text("Up to date")
        assert "Ettin" in text_at(server, NPCS)


def test_the_list_marks_the_gms_ignores_accents_and_follows_a_rename(tab):
    write("tiny/characters/zz.yaml", "\n---\n".join(f"name: Extra {n}" for n in range(25)))
    with serving("tiny") as server:
        page = tab()
        page.goto(server.url)
        expect(page.locator("nav a", has_text="party")).to_have_text(
            ["The party", "The party (GM)"]
        )
        page.get_by_role("searchbox").fill("dvorak")
        expect(page.locator("nav a")).to_have_text(["Dvořák"])
        page.get_by_role("searchbox").fill("")
        page.get_by_role("link", name="Dvořák").click()
        expect(page.get_by_alt_text("Dvořák, page 1")).to_be_visible()
        save("tiny/characters/pair.yaml", "name: Bo\n---\nname: Smetana")
        expect(page.get_by_alt_text("Smetana, page 1")).to_be_visible()
        expect(page).to_have_url(f"{server.url}#file=tiny/characters/pair.yaml&index=1")


def test_the_readers_place_outlasts_a_reload_back_and_a_restart(tab):
    write("tiny/book/1.md", "\n\n".join(f"# Chapter {n}\n\nWords." for n in range(5)))
    page = tab()
    fifth = page.get_by_alt_text("Rules booklet, page 5")

    def expect_the_same_place():
        expect(page.locator("#status")).to_have_text("Up to date")
        expect(fifth).to_be_in_viewport(ratio=0.5)
        eventually(lambda: fifth.evaluate("image => image.naturalWidth"))

    with serving("tiny") as server:
        page.goto(f"{server.url}#tiny/players/tiny-rules.pdf")
        fifth.evaluate("image => image.scrollIntoView()")
        expect(page.get_by_role("textbox", name="Page")).to_have_value("5")
        page.reload()
        expect_the_same_place()
        page.get_by_role("link", name="Ada").click()
        expect(page.get_by_alt_text("Ada, page 1")).to_be_in_viewport()
        page.go_back()
        expect_the_same_place()
    expect(page.locator("#status")).to_have_text("The editor has stopped")
    expect(page.locator("#problems summary")).to_have_text("No problems")
    with serving("tiny", port=server.port):
        expect_the_same_place()


@dataclass(frozen=True)
class Script(Job):
    """Stands in for a layout. Its result is whatever its code leaves in `result`."""

    code: str

    def run(self):
        names = {"result": ""}
        exec(f"import os, time\n{self.code}", names)
        return JobResult(str(names["result"]).encode())


#: Counts its starts, and goes on until it is told to end.
LONG = Script(
    "open('began', 'a').write('x')\nwhile not os.path.exists('end'): time.sleep(0.01)\nresult = 7"
)


@pytest.fixture
def layouts(tmp_path):
    layouts = Layouts(tmp_path)
    yield layouts
    layouts.stop()


def give_up_on(layouts, job, *, urgent):
    superseded = threading.Event()
    saver = threading.Thread(target=lambda: (eventually(Path("began").exists), superseded.set()))
    saver.start()
    with pytest.raises(SupersededError):
        layouts.run(job, superseded, urgent=urgent)
    saver.join()


def test_a_long_layout_holds_up_no_open_page_and_is_not_begun_again(layouts):
    give_up_on(layouts, LONG, urgent=False)
    assert layouts.run(Script("result = 1"), threading.Event(), urgent=True).data == b"1"
    write("end", "")
    assert layouts.run(LONG, threading.Event(), urgent=False).data == b"7"
    assert Path("began").read_text() == "x"


def test_an_outdated_layout_or_a_dead_process_makes_way(layouts):
    give_up_on(layouts, LONG, urgent=True)
    with pytest.raises(InputError, match="lays out pages died"):
        layouts.run(Script("os._exit(1)"), threading.Event(), urgent=True)
    with pytest.raises(InputError, match="ZeroDivisionError"):
        layouts.run(Script("1 / 0"), threading.Event(), urgent=True)
    assert layouts.run(Script("result = 2"), threading.Event(), urgent=True).data == b"2"
