"""The editor's menu, buttons and printing choices, as the page around them changes."""

from pathlib import Path

from tests.browser_support import expect
from tests.serve_support import eventually, serving
from tests.support import write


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
