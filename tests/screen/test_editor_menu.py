"""The editor's menu, buttons and printing choices, as the page around them changes."""

import io
from pathlib import Path

import pytest

from tests.browser_support import expect
from tests.serve_support import eventually, get, save, serving, text_at
from tests.support import page_sizes, write


def test_a_menu_that_is_opened_before_the_form_arrives_stays_open(tab):
    write("tiny/ruleset.yaml", "name: Tiny\ndice: 4dF\ntracks: {Luck: 3}\n")
    write("tiny/characters/ada.yaml", "name: Ada\n")
    write("tiny/characters/bo.yaml", "name: Bo\n")
    with serving("tiny") as server:
        page = tab()
        page.goto(server.url)
        name = page.get_by_label("Name", exact=True)
        expect(name).to_have_value("Ada")
        held = []
        page.route("**/form-look", lambda route: held.append(route))
        with page.expect_request("**/form-look"):
            page.get_by_role("link", name="Bo", exact=True).click()
        expect(page.locator("h1")).to_have_text("Bo")
        # Under Bo's name, this button would still fill in Ada.
        expect(page.get_by_role("button", name="Fill in the rest")).to_be_disabled()

        page.locator("#tools summary").click()
        held.pop().continue_()
        page.unroute("**/form-look")
        expect(name).to_have_value("Bo")
        page.get_by_role("button", name="Make an NPC").click()
        eventually(lambda: "npc: yes" in Path("tiny/characters/bo.yaml").read_text("utf-8"))


def test_the_paper_that_was_printed_on_is_offered_after_a_reload(tab):
    write("tiny/ruleset.yaml", "name: Tiny\ndice: 4dF\ntracks: {Luck: 3}\n")
    write("tiny/characters/ada.yaml", "name: Ada\n")
    with serving("tiny") as server:
        page = tab()
        page.goto(server.url)
        expect(page.get_by_alt_text("Ada, page 1")).to_be_visible()
        page.get_by_role("button", name="Print…").click()
        page.get_by_label("Paper").select_option("letter")
        page.get_by_role("button", name="Make the PDFs").click()
        expect(page.get_by_role("heading", name="Ready to print")).to_be_visible()
        page.reload()
        page.get_by_role("button", name="Print…").click()
        expect(page.get_by_label("Paper")).to_have_value("letter")


@pytest.mark.pango
def test_the_pages_on_screen_follow_the_chosen_paper_also_after_a_restart(tab):
    write("tiny/ruleset.yaml", "name: Tiny\ndice: 4dF\ntracks: {Luck: 3}\n")
    write("tiny/characters/ada.yaml", "name: Ada\n")
    a4, letter, page = (210, 297), (216, 279), tab()

    def expect_paper(size):
        image = page.locator("#pages img").first
        shape = pytest.approx(size[1] / size[0], abs=0.01)
        eventually(lambda: image.evaluate("it => it.naturalHeight / it.naturalWidth") == shape)

    def size_of(output):
        status, pdf = get(server, f"/pdf/tiny/players/{output}")
        return status == 200 and page_sizes(io.BytesIO(pdf))[0]

    def choose(paper):
        page.get_by_role("button", name="Print…").click()
        page.get_by_label("Paper").select_option(paper)
        page.keyboard.press("Escape")

    with serving("tiny") as server:
        page.goto(server.url)
        expect_paper(a4)
        choose("letter")
        expect_paper(letter)
        eventually(lambda: size_of("tiny-blank.pdf") == pytest.approx(letter, abs=1))
        save("tiny/characters/ada.yaml", "name: Ada Quill\n")
        eventually(lambda: "Quill" in text_at(server, "tiny/players/ada.pdf"))
        assert size_of("ada.pdf") == pytest.approx(letter, abs=1)
    with serving("tiny", port=server.port) as server:
        eventually(lambda: size_of("ada.pdf") == pytest.approx(letter, abs=1))
        choose("a4")
        expect_paper(a4)
