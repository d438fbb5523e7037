"""`sheetgen serve` as a real process, with its page in Chromium."""

import io
import shutil
import signal
import socket
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from sheetgen.pipeline.fingerprints import fingerprint
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import Plan
from sheetgen.serve.editor import Editor
from sheetgen.serve.plans import plan_one_sheet, plan_preview, subject_of
from sheetgen.serve.server import listen
from tests.browser_support import PHONE, expect
from tests.serve_support import eventually, get, picture, save, serving, states, text_at
from tests.support import run, text_of, write

RULES = "name: Tiny\ndice: 4dF\ntracks: {Luck: 3}\n"
ADA, BO = "tiny/players/ada.pdf", "tiny/players/bo.pdf"


@pytest.fixture
def tiny():
    write("tiny/ruleset.yaml", RULES)
    write("tiny/characters/ada.yaml", "name: Ada")
    write("tiny/characters/bo.yaml", "name: Bo")


def test_a_save_refreshes_the_page_in_place_and_a_half_typed_file_leaves_it_up(tiny, tab):
    with serving("tiny") as server:
        page = tab({"viewport": {"width": 1366, "height": 600}})
        page.goto(server.url)
        first = picture(page)
        assert page.locator("h1").text_content() == "Ada"
        image = Image.open(io.BytesIO(get(server, first)[1]))
        assert image.height / image.width == pytest.approx(297 / 210, abs=0.01)
        assert image.convert("L").getextrema() < (40, 0)
        page.evaluate("scroller.scrollTop = 100; window.same = true")

        save("tiny/characters/ada.yaml", "name: Ada <i>Quill</i>")
        expect(page.locator("h1")).to_have_text("Ada <i>Quill</i>")
        # The name may come before the pages, if the save fell in the middle of a rebuild.
        eventually(lambda: picture(page) != first)
        second = picture(page)
        assert "Quill" in text_at(server, ADA)
        assert page.evaluate("window.same && scroller.scrollTop") == 100

        page.locator("#problems summary").click()
        for file, broken, place in (
            ("characters/ada.yaml", "name: Ada\nnotse: x", "Ada The file has “notse”"),
            ("ruleset.yaml", "name: Tiny\ndice: [", "Ruleset, line 2"),
        ):
            good = Path("tiny", file).read_text("utf-8")
            save(f"tiny/{file}", broken)
            expect(page.locator("#problems .error")).to_contain_text(place)
            expect(page.locator("#status")).to_have_text("Last good version")
            assert picture(page) == second
            save(f"tiny/{file}", good)
            expect(page.locator("#status")).to_have_text("Up to date")
            expect(page.locator("#problems summary")).to_have_text("No problems")
    expect(page.locator("#status")).to_have_text("The editor has stopped")


def test_new_renamed_and_deleted_files_are_noticed_on_a_phone_too(tiny, tab):
    with serving("tiny") as server:
        page = tab(PHONE)

        def open_zoe():
            page.get_by_role("button", name="Menu").click()
            page.get_by_role("link", name="Zoë").click()
            page.get_by_role("button", name="See the page").click()

        page.goto(f"{server.url}#{ADA}")
        expect(page.get_by_label("Name", exact=True)).to_have_value("Ada")
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
        write("tiny/characters/new friends/Zoë #1.yaml", "name: Zoë")
        open_zoe()
        expect(page.get_by_alt_text("Zoë, page 1")).to_be_visible()
        assert "Zoë" in text_of(
            io.BytesIO(get(server, page.locator("#pdf").get_attribute("href"))[1])
        )
        Path("tiny/characters/new friends/Zoë #1.yaml").rename(
            "tiny/characters/new friends/zoe.yaml"
        )
        expect(page).to_have_url(f"{server.url}#file=tiny/characters/new%20friends/zoe.yaml")
        shutil.rmtree("tiny/characters/new friends")
        expect(page.locator("nav a", has_text="Zoë")).to_have_count(0)
        expect(page.locator("h1")).to_have_text("Ada")
        write("tiny/characters/new friends/zoe.yaml", "name: Zoë")
        open_zoe()
        expect(page.get_by_alt_text("Zoë, page 1")).to_be_visible()


@pytest.mark.pango
def test_a_lone_character_follows_its_game_its_template_and_its_portrait():
    write("games/base/ruleset.yaml", RULES)
    write("games/camp/ruleset.yaml", "extends: ../base")
    write("mine/ogre.yaml", "game: ../games/camp\nname: Ogre\nnpc: yes\nportrait: art/ogre.png")
    Path("mine/art").mkdir()
    with serving("mine/ogre.yaml") as server:
        next(state for state in states(server) if state["problems"])
        Image.new("RGB", (9, 9), "red").save("mine/art/ogre.png")
        eventually(lambda: "LUCK" in text_at(server, "ogre-gm.pdf"))
        before = get(server, "/pdf/ogre-gm.pdf")
        Image.new("RGB", (9, 9), "blue").save("mine/art/ogre.png")
        eventually(lambda: get(server, "/pdf/ogre-gm.pdf") != before)
        write("games/base/ruleset.yaml", RULES.replace("Luck", "Doom"))
        eventually(lambda: "DOOM" in text_at(server, "ogre-gm.pdf"))
        for words in ("First try", "Second try"):
            write("games/camp/templates/sheet/notes.html", f"<p>{words}</p>")
            eventually(lambda words=words: words in text_at(server, "ogre-gm.pdf"))


@pytest.mark.pango
def test_a_chapter_is_rebuilt_and_a_long_layout_gives_way_to_the_open_sheet(tiny):
    book = "tiny/players/tiny-rules.pdf"
    write("tiny/book/1.md", "# Start\n\nFirst words.")
    with serving("tiny") as server:
        eventually(lambda: "First words" in text_at(server, book))
        write("tiny/book/1.md", "# Start\n\nSecond words.")
        eventually(lambda: "Second words" in text_at(server, book))
        news = states(server, BO)
        short = next(state for state in news if not state["building"])["documents"]
        write(
            "tiny/book/1.md", "# Start\n\n" + "Words that go on and on, and on again.\n\n" * 10_000
        )
        next(
            s for s in news if s["documents"][book]["waiting"] and not s["documents"][BO]["waiting"]
        )
        time.sleep(1)
        write("tiny/characters/bo.yaml", "name: Bo Peep")
        now = next(
            state for state in news if state["documents"][BO]["digest"] != short[BO]["digest"]
        )["documents"]
        assert now[book]["digest"] == short[book]["digest"]


@pytest.mark.pango
def test_it_serves_only_its_own_output_and_only_under_its_own_name(tiny):
    with serving("tiny") as server:
        eventually(lambda: text_at(server, ADA))
        assert get(server, "/", f"localhost:{server.port}")[0] == 200
        for host in ("other.test", f"localhost.other.test:{server.port}"):
            assert {get(server, path, host)[0] for path in ("/", "/events", f"/pdf/{ADA}")} == {403}
        source = "tiny/characters/ada.yaml"
        for path in (
            f"/{source}",
            f"/pdf/{source}",
            f"/fonts/../{source}",
            "/pdf/.sheetgen.json",
            f"/page/{ADA}?page=2",
        ):
            assert get(server, path)[0] == 404


def test_it_listens_on_loopback_only(tiny):
    with closing(Editor(Path("tiny"), Options())) as editor, listen(editor, 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    ("how", "wait"), [(signal.SIGINT, True), (signal.SIGINT, False), (signal.SIGTERM, True)]
)
@pytest.mark.unix("signals")
def test_it_stops_cleanly_and_leaves_no_file(tiny, how, wait):
    with serving("tiny") as server:
        eventually(lambda: not wait or text_at(server, ADA))
        assert server.stop(how) == "Stopped.\n"
    assert server.process.returncode == 0
    # Every command shares Jinja's cache of compiled templates.
    assert list(server.scratch.glob("[!_]*")) == []
    assert sorted(path.name for path in Path().iterdir()) == [".scratch", "tiny"]


def test_a_busy_port_is_passed_over_and_the_browser_is_sent_to_the_free_one(tiny):
    write("browser.py", "import sys; open('opened', 'w').write(sys.argv[1])")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        browser = f"{Path(sys.executable).as_posix()} browser.py %s"
        with serving("tiny", port=port, browser=browser) as server:
            assert f"Port {port} is not free, so the editor uses {server.port}." in server.said
            eventually(lambda: Path("opened").exists() and Path("opened").read_text() == server.url)


def test_a_path_that_does_not_exist_is_an_error(tiny):
    result = run("serve", "tinny", "--no-open")
    assert result.exit_code == 1
    assert "did you mean tiny?" in result.stderr


def test_a_ruleset_or_a_chapter_stands_for_its_game(tiny):
    write("tiny/book/1.md", "# Start")
    assert subject_of("tiny/ruleset.yaml") == subject_of("tiny/book/1.md") == Path("tiny")


def test_the_open_sheet_planned_alone_is_the_job_of_the_whole_plan(tiny):
    write("tiny/characters/pair.yaml", "name: Cy\nsecret: Spy\n---\nname: Di")
    options = Options(format="pdf")
    sheets = [
        document
        for document in plan_preview(Path("tiny"), options).plan.documents
        if document.label.character
    ]
    assert len(sheets) == 4
    for sheet in sheets:
        (alone,) = plan_one_sheet(sheet.label, Plan(options)).documents
        assert alone.label == sheet.label
        assert fingerprint(alone.job([])) == fingerprint(sheet.job([]))
