"""Each selector that docs/themes.md lists matches something in a page as it is rendered."""

import re
import shutil

import pytest
from weasyprint import HTML

from sheetgen.documents.packs import plan_build
from sheetgen.pipeline.options import Options
from tests.support import ROOT, write

THEMES = (ROOT / "docs" / "themes.md").read_text(encoding="utf-8")
#: For each heading: the games, the format and the kinds of document that it speaks of.
PAGES = {
    "sheets": (["fate-core", "fate-accelerated", "fugu"], "pdf", ["sheet"]),
    "books": (["game"], "pdf", ["rules"]),
    "cards": (["game", "cairn"], "pdf", ["cards", "character cards", "deck"]),
    "the HTML booklet": (["game"], "html", ["rules"]),
}
RULES = """
    name: Game
    dice: d6
    tracks: {HP: 3}
    tables: {Omens: [Rain, Crows]}
    theme: {cover: art.svg}
    book: {subtitle: A game, blurb: Play it., credits: By us.}
"""
CHAPTER = """
    # One

    ![Stones](art.svg){.opener}

    It begins.[^1]

    ## Health {explains: HP}

    ![Stones](art.svg "A caption"){.right}

    ![Stones](art.svg){.wide}

    ![Stones](art.svg){.full-page}

    ### More

    ::: note Advice {.left}
    Rest.
    :::

    ::: example
    Ada rests.
    :::

    ::: ruling Naps
    They count.
    :::

    ::: gm
    They do not.
    :::

    ::: formula
    1 + 1
    :::

    ```table Omens
    ```

    ```stats @ada
    ```

    | Rest | Heals |
    |---|---|
    | Nap | 1 |

    [^1]: Slowly.
"""


def selectors_for(heading):
    section = THEMES.partition(f"### Selectors for {heading}\n")[2].partition("\n#")[0]
    return re.findall("`(.*?)`", " ".join(re.findall(r"(?m)^\| (`.*?) \|", section)))


def test_every_table_of_selectors_is_tried():
    assert re.findall("### Selectors for (.*)", THEMES) == list(PAGES)
    assert THEMES.count("| Selector |") == len(PAGES)


@pytest.mark.parametrize("heading", PAGES)
def test_each_selector_matches(heading):
    write("game/ruleset.yaml", RULES + "    lists: {Gear: {}}\n")
    write("game/book/1.md", CHAPTER)
    write("game/cards/1.md", "# Rest\n\n::: formula\n1 + 1\n:::\n\n```table Omens\n```")
    write("game/characters/ada.yaml", "name: Ada\ngear: [Rope]")
    shutil.copy(ROOT / "content/cairn/art/stones.svg", "game/art.svg")
    games, form, kinds = PAGES[heading]
    plan = plan_build(games, Options(format=form, backs=True))
    assert not plan.problems.has_errors, plan.problems
    unmatched = selectors_for(heading)
    assert unmatched
    for document in plan.documents:
        if unmatched and document.label.kind in kinds and not document.inputs:
            page = HTML(string=document.job([]).page.html).wrapper_element
            unmatched = [selector for selector in unmatched if page.query(selector) is None]
    assert unmatched == []
