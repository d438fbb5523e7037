"""The quick tests that spare the patterns for the GM's marks must never hide a match."""

import random
import re

from sheetgen.load import marks

CUES = ["_NAME_CUE", "_MARKUP_CUE", "_NOT_PROSE", "_LABEL_END", "_LABEL_CUE", "_ONLY_CUE"]
CUES += ["_HEADING_CUE"]
WORDS = """GM gm DM GM's GMs Gamemaster Dungeon-master Keeper Keeper’s Referee MC only alone secret
    Secrets spoiler hidden private comment notes Note info eyes for the to not players rain"""
SIGNS = ["", "", " ", " ", " ", "-", "_", ".", ":", ": ", " - ", " — ", "**", "(", ")", "[", "]"]
SIGNS += ["# ", "::: ", "[!", "{", "{.", "}", "{{", "```", "||", "</", '<p class="', ">", "\n"]


def answers(text):
    markup = marks.hiding_markup(text)
    return (
        marks.mark_in_text(text),
        marks.plain_label_in(text),
        markup[0] if markup else "",
        marks.mark_in_name(text),
        marks.is_secret_key.__wrapped__(text),
    )


def test_the_answers_are_the_same_without_the_cues(monkeypatch):
    chance, words = random.Random(1), WORDS.split()
    texts = []
    for _ in range(20_000):
        parts = [chance.choice(SIGNS) + chance.choice(words) for _ in range(chance.randint(1, 3))]
        texts.append("".join(parts) + chance.choice(SIGNS))
    with_cues = list(map(answers, texts))
    for cue in CUES:
        monkeypatch.setattr(marks, cue, re.compile(""))
    differing = [
        text for text, known in zip(texts, with_cues, strict=True) if answers(text) != known
    ]
    assert differing == []
    for position in range(len(with_cues[0])):
        assert len({each[position] for each in with_cues}) > 1
