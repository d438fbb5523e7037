"""The two Fate summaries agree with the published rules, and say what they leave out."""

import pytest

from tests.content.printed import campaign_on, printed
from tests.support import problems, write

IN_BOTH_BOOKLETS = [
    "a fate point, with one more for each consequence that you took in the conflict",
    "3 victories",
    "A challenge is",
    "reword an aspect other than your high concept",
    "What this booklet leaves out",
]
ON_BOTH_DECKS = ["plus one for each consequence taken", "First to 3 victories", "one zone"]
IN_THE_BOOKLET = {
    "fate-core": [
        "you may move one zone as well as act",
        "at Average (+1) or better adds +1",
        "all your defences in that exchange get +2",
        "Mild 2 Fair (+2) a whole scene Moderate 4 Great (+4) a whole session",
        "Severe 6 Fantastic (+6) a whole adventure",
        "2 steps higher if you treat yourself",
        "soak up 8 shifts with an extreme consequence",
        "the campaign’s cap, which begins at Great (+4)",
    ],
    "fate-accelerated": [
        "Moving one zone is free",
        "give up an action to help with yours, for +1",
        "the highest Careful in a battle of wills",
        "a moderate one at the end of the next session",
        "as far as Superb",
    ],
}


@pytest.mark.parametrize("game", IN_THE_BOOKLET)
def test_the_booklet_and_the_cards_state_the_rules(game):
    fate = printed(game)
    in_booklet = IN_BOTH_BOOKLETS + IN_THE_BOOKLET[game]
    assert [rule for rule in in_booklet if rule not in fate.chapters] == []
    for text in (fate.cards, fate.reference):
        assert [rule for rule in ON_BOTH_DECKS if rule not in text] == []
        assert ("extreme" in text) == (game == "fate-core")


@pytest.mark.parametrize("game", IN_THE_BOOKLET)
def test_a_campaign_has_its_new_track(game):
    house = campaign_on(game, "tracks: {Debt: 4}")
    assert "Debt 4" in house.chapters and "Debt 4" in house.reference


def test_no_approach_rises_above_superb():
    character = """
        game: fate-accelerated
        name: Ada
        veteran: yes
        approaches: {Quick: Superb}
        sessions: [{earned: 1, raise: [Quick]}]
        """
    (problem,) = problems(write("ada.yaml", character))
    assert "Quick cannot be raised" in problem
