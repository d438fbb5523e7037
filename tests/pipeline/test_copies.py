"""Our own documents, copied or moved by hand into the players' pack."""

import shutil
from pathlib import Path

import pytest

from tests.pipeline.support import campaign, edit
from tests.support import ok, run

BUILD = ("build", "tiny", "--format", "html")


@pytest.mark.parametrize("put", [shutil.copy, shutil.move])
def test_a_page_of_the_gms_leaves_the_players_pack(put):
    campaign()
    ok(*BUILD)
    put("output/tiny/gm/party-gm.html", "output/tiny/players/party-gm.html")
    assert "or the GM's" in run(*BUILD).stderr
    assert not Path("output/tiny/players/party-gm.html").exists()


def test_an_untouched_copy_is_outdated_and_kept():
    campaign()
    ok(*BUILD)
    copy = Path(shutil.copy("output/tiny/players/ann.html", "output/tiny/players/ann copy.html"))
    data = copy.read_bytes()
    ok(*BUILD)
    assert copy.exists()
    edit("tiny/characters/ann.yaml", "Ann", "Anna")
    assert "by hand" not in run(*BUILD).stderr
    ok(*BUILD)
    assert Path("output/tiny/gm/outdated/ann copy.html").read_bytes() == data
