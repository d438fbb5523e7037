"""Over any run of ticks, typing, tabs, history, Undo and rebuilds, nothing typed is lost."""

import shutil
import textwrap
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.screen.play_support import address, box, built, clear_all, field, opened, press
from tests.support import write

#: Each build has other written lines, other blanks and another length of track.
BUILDS = {
    "plain": ("{Mild: 2, Severe: 6}", 4, ""),
    "grown": ("{Mild: {worth: 2, count: 2}, Grave: 4, Severe: 6}", 6, ""),
    "shrunk": ("{Severe: 6}", 2, "player: Kim"),
}
SHOWS = """([words, ticked]) => {
  const texts = [...document.querySelectorAll("textarea")].map(field => field.value);
  const shown = texts.join(" ").split(/\\s+/).filter(Boolean).sort();
  const boxes = [...document.querySelectorAll(".box input")];
  return shown.join() === words.join()
    && boxes.every((box, index) => box.checked === index < ticked);
}"""
ANY = st.integers(0, 11)


def pick(items, number):
    return items[number % len(items)]


class Evening(RuleBasedStateMachine):
    """Each word is typed once, so it must show exactly once in every tab until it is cleared."""

    def __init__(self, tab):
        super().__init__()
        shutil.copy("plain/ada.html", "ada.html")
        self.tabs = [opened(opened(tab(), address("away.html")), address("ada.html"))]
        self.away = []
        self.words, self.ticked, self.cleared, self.count = [], 0, [], 0

    @rule(tab=ANY, place=ANY)
    def type_a_word(self, tab, place):
        self.count += 1
        page = pick(self.tabs, tab)
        pick(page.locator("textarea").all(), place).press("Control+End")
        page.keyboard.insert_text(f" word{self.count} ")
        self.words.append(f"word{self.count}")

    @rule(tab=ANY, place=ANY)
    def tap_a_box(self, tab, place):
        page = pick(self.tabs, tab)
        position = place % page.locator(".box").count() + 1
        box(page, f"HP/{position}").dispatch_event("click")
        self.ticked = position if position > self.ticked else position - 1

    @precondition(lambda self: len(self.tabs + self.away) < 3)
    @rule()
    def open_a_tab(self):
        page = opened(self.tabs[0].context.new_page(), address("away.html"))
        self.tabs.append(opened(page, address("ada.html")))

    @precondition(lambda self: len(self.tabs) > 1)
    @rule(tab=ANY)
    def go_back(self, tab):
        self.away.append(self.tabs.pop(tab % len(self.tabs)))
        self.away[-1].go_back()

    @precondition(lambda self: self.away)
    @rule()
    def go_forward(self):
        self.tabs.append(self.away.pop())
        self.tabs[-1].go_forward()

    @rule(tab=ANY, build=st.sampled_from(list(BUILDS)))
    def rebuild_and_reload_one_tab(self, tab, build):
        shutil.copy(f"{build}/ada.html", "ada.html")
        pick(self.tabs, tab).reload()

    @precondition(lambda self: self.ticked)
    @rule(tab=ANY)
    def clear_ticks(self, tab):
        press(pick(self.tabs, tab), "Clear ticks")
        self.cleared.append(([], self.ticked))
        self.ticked = 0

    @precondition(lambda self: self.words)
    @rule(tab=ANY)
    def clear_ticks_and_notes(self, tab):
        clear_all(pick(self.tabs, tab))
        self.cleared.append((self.words, self.ticked))
        self.words, self.ticked = [], 0

    @precondition(lambda self: self.cleared)
    @rule(tab=ANY)
    def undo(self, tab):
        press(pick(self.tabs, tab), "Undo")
        words, ticked = self.cleared.pop()
        self.words += words
        self.ticked = max(self.ticked, ticked)

    @rule(tab=ANY, other=ANY, place=ANY)
    def undo_after_typing_in_the_same_place(self, tab, other, place):
        """A short run would seldom find this order by chance."""
        self.type_a_word(tab, place)
        self.clear_ticks_and_notes(tab)
        self.every_tab_shows_everything()
        self.type_a_word(other, place)
        self.every_tab_shows_everything()
        self.undo(tab)

    @invariant()
    def every_tab_shows_everything(self):
        for page in self.tabs:
            page.wait_for_function(SHOWS, arg=[sorted(self.words), self.ticked], polling=20)

    def teardown(self):
        self.tabs[0].context.close()


def test_nothing_typed_is_lost(tab):
    Path("away.html").write_text("<p>Another page")
    for name, (lines, boxes, more) in BUILDS.items():
        write("g/ruleset.yaml", f"name: G\ntracks: {{HP: {boxes}, Harm: {{lines: {lines}}}}}")
        built(f"name: Ada\n{more}", "g/characters/ada.yaml", output=name)
    # Shrinking would wait out every failing step again.
    quick = settings(max_examples=5, stateful_step_count=20, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Evening(tab), settings=quick)


class Campaign(RuleBasedStateMachine):
    """However the GM takes the sheet's state in, the rebuilt sheet shows what the player left."""

    def __init__(self, tab):
        super().__init__()
        self.sessions, self.own, self.count = "", "", 0
        self.points, self.silver, self.ticked, self.words = 2, 1, 0, []
        self.page = opened(tab(), self.build())

    def build(self):
        text = f"name: Ada\nunspent: 2\n{self.own}sessions:\n{self.sessions}"
        return built(text, "g/characters/ada.yaml")

    @rule(step=st.sampled_from([-1, 1]))
    def count_points(self, step):
        for name in ("Luck", "Silver"):
            press(self.page, f"{name}: one {'more' if step > 0 else 'fewer'}")
        self.points, self.silver = max(0, self.points + step), max(0, self.silver + step)

    @rule(position=st.integers(1, 4))
    def tap_a_box(self, position):
        box(self.page, f"HP/{position}").dispatch_event("click")
        self.ticked = position if position > self.ticked else position - 1

    @rule()
    def write_on_a_line(self):
        self.count += 1
        line = field(self.page, "Mild")
        line.fill(f"{line.input_value()} word{self.count}")
        self.words.append(f"word{self.count}")

    @rule(where=st.sampled_from(["file", "session", "nowhere"]))
    def rebuild(self, where):
        lines = self.page.locator("#hand-back pre").text_content()
        if where == "file":
            self.own = lines
        elif where == "session":
            self.own = ""
            self.sessions += "-\n" + textwrap.indent(lines, "  ")
        self.build()
        self.page.reload()

    @invariant()
    def everything_shows_once(self):
        totals = self.page.locator(".counter output").all_text_contents()
        assert sorted(totals) == sorted([f"{self.points} to spend", str(self.silver)])
        assert self.page.evaluate(SHOWS, [sorted(self.words), self.ticked])

    def teardown(self):
        self.page.context.close()


def test_nothing_handed_back_counts_twice(tab):
    tracks = "{HP: 4, Silver: {counter: 1}, Harm: {lines: {Mild: 2}}}"
    write("g/ruleset.yaml", f"name: G\nadvancement: {{currency: Luck}}\ntracks: {tracks}")
    quick = settings(max_examples=4, stateful_step_count=15, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Campaign(tab), settings=quick)
