"""Every word of every file in characters/, book/ and cards/ is printed, hidden or named."""

import itertools
import re
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from tests.support import run, write

# In these, OPEN becomes a new word for all to read, MASTER one for the GM, and NOBODY a hidden one.
MARKDOWN = [
    "# OPEN",
    "OPEN\n---\nOPEN **OPEN**<br>`OPEN` <OPEN>",
    "- OPEN {ruling}\n  1. OPEN\n\n> OPEN",
    "[OPEN]: OPEN\n[OPEN]: OPEN 'OPEN'",
    "| OPEN | OPEN |\n|---|---|\n| OPEN | [[index: OPEN]] |",
    "```\nOPEN <!-- OPEN -->\n```",
    "OPEN[^LABEL] OPEN[^LABEL]\n\n[^LABEL]: OPEN\n\n    - OPEN",
    "::: ruling OPEN\nOPEN\n\nReason: OPEN[^LABEL]\n:::\n\n[^LABEL]: OPEN",
    "::: ruling OPEN {appendix}\nOPEN\n::: note OPEN\nOPEN\n:::\n:::",
    "::: formula OPEN\nOPEN\n:::",
    "OPEN\n::: gm MASTER\n## MASTER\nMASTER %% NOBODY %%\n:::\nOPEN",
    "- OPEN\n  ::: {.gm}\n  MASTER\n  :::",
    "OPEN <!-- NOBODY <!-- NOBODY -->\nNOBODY --> OPEN",
    "OPEN <span hidden>NOBODY</span> OPEN\n\n[//]: # (NOBODY)",
]
MISTAKES = [
    "<span class=gm>MASTER</span>",
    "\\::: gm\nMASTER",
    "%% NOBODY",
    "::: gm\nMASTER",
    "| OPEN |\n|---|\n| OPEN | OPEN |",
]
CHARACTERS = [
    "name: OPEN\nnotes: OPEN OPEN\nsecret: MASTER  # NOBODY",
    "name: OPEN\nplayer: OPEN\nnotes: |\n  OPEN\n\n  # OPEN",
    "name: MASTER\nnpc: yes\nnotes: MASTER",
]
STEMS = st.sampled_from(["a", "b", "#1 c", "deep/er/d", "e.gm"])
TEXT_FOLDERS = st.sampled_from(["book", "cards"])


class Campaign(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp(dir="."))
        self.numbers = itertools.count()
        self.files = {}
        write(self.home / "game/ruleset.yaml", "name: Test")
        self.save("book/0.md", self.with_new_words("# OPEN"))

    def with_new_words(self, text):
        text = text.replace("LABEL", f"n{next(self.numbers)}")
        return re.sub("OPEN|MASTER|NOBODY", lambda m: f"{m[0]}{next(self.numbers)}x", text)

    def save(self, name, text):
        self.files[name] = text
        write(self.home / "game" / name, text)

    @rule(folder=TEXT_FOLDERS, stem=STEMS, parts=st.lists(st.sampled_from(MARKDOWN), min_size=1))
    def write_markdown(self, folder, stem, parts):
        name = f"{folder}/{stem}.md"
        start = self.files.get(name) or self.with_new_words("---\nNOBODY: NOBODY\n---")
        self.save(name, "\n\n".join([start, *map(self.with_new_words, parts)]))

    @rule(stem=STEMS, text=st.sampled_from(CHARACTERS))
    def write_a_character(self, stem, text):
        if "player" not in text or ".gm" not in stem:  # An NPC's block has no player.
            self.save(f"characters/{stem}.yaml", self.with_new_words(text))

    @rule(name=st.sampled_from(["characters/x.txt", "characters/y.csv", "book/z.txt", "cards/w"]))
    def save_another_kind_of_file(self, name):
        self.save(name, self.with_new_words("UNREAD MASTER"))

    @rule(folder=TEXT_FOLDERS, text=st.sampled_from(MISTAKES))
    def make_a_mistake_and_undo_it(self, folder, text):
        path = write(self.home / "game" / folder / "slip.md", self.with_new_words(text))
        result = self.build()
        assert result.exit_code == 1 and re.search(r"slip\.md:\d+:\d+: error", result.stderr)
        assert not re.search("MASTER|NOBODY", self.printed("players"))
        path.unlink()

    def build(self):
        return run("build", self.home / "game", "--format", "html", "-o", self.home / "out")

    def printed(self, pack):
        pages = (self.home / "out").glob(f"*/{pack}/*.html")
        html = "".join(page.read_text(encoding="utf-8") for page in pages)
        return html if pack == "players" else re.sub("<[^<>]*>", " ", html)

    @rule()
    def every_word_is_accounted_for(self):
        result = self.build()
        assert result.exit_code == 0, result.stderr
        players, gm = self.printed("players"), self.printed("gm")
        assert not re.search("MASTER|NOBODY", players) and "NOBODY" not in gm
        players = re.sub("<[^<>]*>", " ", players)
        for name, text in self.files.items():
            if "UNREAD" in text:
                assert Path(name).name in result.stderr
                continue
            for word in re.findall(r"(?:OPEN|MASTER)\d+x", text):
                is_secret = ".gm" in name or word.startswith("MASTER")
                assert (word in players) != is_secret, (name, word)
                assert word in gm or not is_secret, (name, word)

    def teardown(self):
        self.every_word_is_accounted_for()


def test_every_word_is_printed_hidden_on_purpose_or_named():
    run_state_machine_as_test(Campaign, settings=settings(max_examples=12, stateful_step_count=8))
