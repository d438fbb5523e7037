"""What the editor's actions do to the user's files, and what they refuse to do."""

import base64
import errno
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetgen.editing.splice import data_in
from sheetgen.load.games import bundled_games
from sheetgen.model.problems import InputError
from sheetgen.pipeline.options import Options
from sheetgen.serve.actions import CHANGES, QUESTIONS
from sheetgen.serve.editor import Editor
from sheetgen.serve.folder import ChangedMeanwhileError, FileChange, RefusedError, ServedFolder
from sheetgen.serve.plans import plan_preview, subject_of
from sheetgen.serve.saved_text import retyped
from sheetgen.serve.state import PreviewState
from tests.serve_support import get, post, serving, states
from tests.support import ok, shown, write

RULES = """
    name: Tiny
    dice: 4dF
    tracks: {Luck: 3}
    lists: {Gear: {}}
    advancement: {currency: XP, award: 2}
"""
# The editor names files as the system does.
ADA, PAIR = str(Path("tiny/characters/ada.yaml")), str(Path("tiny/characters/pair.yaml"))
LOG = str(Path("tiny/sessions.yaml"))
AS_WINDOWS_SAVES = "\ufeff# Mine\r\nname: 'Ada'   # her name\r\n\r\ngear: [Rope]\r\n".encode()
WHO = {"file": ADA, "index": 0, "name": "Ada"}


class Unwatched:
    """A preview that lists the files whenever it is told to, and lays nothing out."""

    def __init__(self, subject, options):
        self.subject, self.state, self.scratch = subject, PreviewState("tiny"), Path()
        self.written([])

    def written(self, changes):
        self.state.list_campaigns(plan_preview(self.subject, Options(format="html")).campaigns)


@pytest.fixture(autouse=True)
def tiny():
    write("tiny/ruleset.yaml", RULES)
    write(PAIR, "# Two\nname: Bo\n---\n# Second\nname: Cy\n")
    Path(ADA).write_bytes(AS_WINDOWS_SAVES)


@pytest.fixture
def do(monkeypatch):
    monkeypatch.setattr("sheetgen.serve.editor.Preview", Unwatched)
    editor = Editor(Path("tiny"), Options())

    def act(action, /, **request):
        editor.preview.written([])
        return (QUESTIONS | CHANGES)[action](editor, **request)

    return act


def files():
    found = (path for path in Path("tiny").rglob("*") if ".deleted" not in path.parts)
    return {str(path): path.read_bytes() for path in found if path.is_file()}


def dropped(name, text):
    return {"campaign": "tiny", "name": name, "content": base64.b64encode(text.encode()).decode()}


def evening(**changes):
    party = [WHO | {"present": True, "changes": changes}]
    return {"campaign": "tiny", "keys": {"title": "Low tide: again", "earned": ""}, "party": party}


@pytest.mark.parametrize(
    ("action", "request_", "line"),
    [("npc", {"npc": True}, b"npc: yes\r\n"), ("retire", {"retired": True}, b"retired: 1\r\n")],
)
def test_an_action_adds_only_its_own_line(do, action, request_, line):
    Path(ADA).chmod(0o600)
    mode = Path(ADA).stat().st_mode
    do(action, **WHO, **request_)
    assert Path(ADA).read_bytes() == AS_WINDOWS_SAVES + line
    assert Path(ADA).stat().st_mode == mode


@pytest.mark.parametrize(
    ("action", "request_"),
    [
        ("delete", WHO),
        ("delete", {"file": PAIR, "index": 0, "name": "Bo"}),
        ("delete", {"file": PAIR, "index": 1, "name": "Cy"}),
        ("copy", {"file": PAIR, "index": 1, "name": "Cy", "new_name": "Ada"}),
        ("new", {"campaign": "tiny", "name": "../Di: the #1"}),
        ("random", {"campaign": "tiny"}),
        ("take-file", dropped("party.csv", "Name,Gear\nDi,Rope\nEd,\n")),
        ("take-file", dropped("C:\\mail\\di.yaml", "name: Di")),
        ("take-file", dropped("ada.now (1).yaml", "for: Ada\nnow: {Luck: 1}")),
        ("new-text", {"campaign": "tiny", "kind": "handouts", "title": "A map", "gm": True}),
        ("new-text", {"campaign": "tiny", "kind": "book", "title": "Ships"}),
        ("new-text", {"campaign": "tiny", "kind": "cards", "title": "Storms"}),
        ("log-evening", evening(gain={"Gear": ["A key"]})),
    ],
)
def test_each_action_leaves_a_sound_campaign_and_can_be_undone(do, action, request_):
    before = files()
    step = do(action, **request_)["step"]
    assert files() != before
    ok("check", "tiny")
    do("undo", step=step)
    assert files() == before


def test_deleting_one_of_two_keeps_the_other_and_a_copy(do):
    do("delete", file=PAIR, index=0, name="Bo")
    assert Path(PAIR).read_text() == "# Second\nname: Cy\n"
    assert Path("tiny/.deleted/pair.yaml").read_text() == "# Two\nname: Bo\n"


def test_an_evening_takes_in_what_was_sent_back_and_outlasts_a_renaming(do):
    write(LOG, "# Our log\n")
    do("take-marks", file=ADA, name="Ada", text="now:\n  Luck: 2\n")
    do("take-marks", file=ADA, name="Ada", text="now:\n  Luck: 1\nearned: 3\n")
    ada = do("party", campaign="tiny")["party"][0]
    assert (ada["unspent"], ada["changes"]) == (0, {"now": {"Luck": "1"}, "earned": "3"})
    do("log-evening", **evening(**ada["changes"]))
    do("log-evening", **evening())
    assert not list(Path("tiny").rglob("*.now.*"))
    text = Path(LOG).read_text()
    assert text.startswith("# Our log\n- title:")
    first, _ = data_in(text)[0]
    assert first["characters"] == {"Ada": {"earned": "3", "now": {"Luck": "1"}}}
    with pytest.raises(RefusedError, match="Retire"):
        do("delete", **WHO)
    assert "joined: 3" in Path(do("new", campaign="tiny", name="Di")["show"]).read_text()
    write(ADA, "name: Somebody Else")
    ok("check", "tiny")


def test_a_log_that_was_emptied_takes_another_evening(do):
    do("log-evening", **evening())
    do("remove-evening", campaign="tiny")
    do("log-evening", **evening())
    assert len(do("evenings", campaign="tiny")["evenings"]) == 1


def test_changing_an_evening_keeps_all_else_that_was_typed(do):
    typed = "- title: One  # ours\n  present: [ada, Bo]\n  characters: {Bo: {spent: 1}}\n- Two\n"
    write(LOG, typed)
    request = {"campaign": "tiny", "number": 1}
    party = [
        {key: member[key] for key in (*WHO, "present", "changes")}
        for member in do("party", **request)["party"]
    ]
    assert [member["present"] for member in party] == [True, True, False]
    party[2]["present"] = True
    version = do("evenings", campaign="tiny")["version"]
    do("change-evening", **request, version=version, keys={"title": "Ebb"}, party=party)
    assert Path(LOG).read_text() == typed.replace("One", "Ebb").replace("Bo]", "Bo, Cy]")


def test_marks_that_came_while_the_evening_was_typed_are_not_lost(do):
    do("take-marks", file=ADA, name="Ada", text="now: {Luck: 2}")
    with pytest.raises(ChangedMeanwhileError, match="new marks"):
        do("log-evening", **evening())


def test_marks_go_where_the_form_shows_them_and_an_empty_list_still_wipes(do):
    write("tiny/ruleset.yaml", RULES.replace("Luck: 3", "Luck: 3, Stress: 3"))
    write(PAIR, "name: Bo\n---\nname: Cy\nnow: {Luck: 1}\nsessions: [{now: {Stress: 1}}]\n")
    sent = "for: Cy\nnow: {Luck: 2, Stress: []}\nearned: 1\n"
    write("tiny/characters/pair.now.yaml", sent)
    beside = shown(PAIR)
    write("tiny/characters/pair.now.yaml", "for: Cy\nnow: {Luck: 0}")
    do("take-marks", file=PAIR, name="Cy", text=sent)
    assert not Path("tiny/characters/pair.now.yaml").exists()
    assert "now: {Luck: 2, Stress: []}" in Path(PAIR).read_text()
    assert shown(PAIR) == beside


def test_marks_that_the_game_lacks_are_not_taken_in(do):
    before = files()
    with pytest.raises(InputError, match="Luck"):
        do("take-marks", file=ADA, name="Ada", text="now: {Lukc: 2}")
    assert files() == before


def test_a_players_new_version_keeps_the_gms_secret(do):
    write(ADA, "name: Ada\nsecret: A spy")
    sent = dropped("ada.yaml", "name: Ada\ngear: [Lamp]\n")
    assert do("take-file", **sent) == {"ask": "Ada"}
    do("take-file", **sent, replace="yes")
    assert data_in(Path(ADA).read_text()) == [{"name": "Ada", "gear": ["Lamp"], "secret": "A spy"}]


def test_a_players_new_version_changes_neither_what_the_gm_wrote_nor_when_it_played(do):
    write(ADA, "name: Ada\nsecret: A spy\nunspent: 3")
    do("log-evening", **evening())
    sent = dropped("ada.yaml", "joined: 2\nname: Ada\nsecret: In debt\n")
    for _ in range(2):
        do("take-file", **sent, replace="yes")
        (ada,) = data_in(Path(ADA).read_text())
        assert ada["secret"].split() == ["A", "spy", "In", "debt"]
    assert "XP: 5 unspent" in ok("show", ADA).stdout


@pytest.mark.parametrize("now", ["{Luck: 2}", "{Luck: []}"])
def test_a_players_new_version_keeps_the_marks_that_wait_for_the_log(do, now):
    write(ADA, "name: Ada")
    do("take-marks", file=ADA, name="Ada", text=f"now: {now}\nearned: 3\nspent: 1")
    before = data_in(Path(ADA).read_text(), empty_lists=True)[0]
    do("take-file", **dropped("ada.yaml", "name: Ada\ngear: [Lamp]\n"), replace="yes")
    assert data_in(Path(ADA).read_text(), empty_lists=True) == [before | {"gear": ["Lamp"]}]
    assert "XP: 2 unspent" in ok("show", ADA).stdout


def test_a_file_changed_meanwhile_is_not_overwritten_by_a_save_or_an_undo(do):
    version = do("read", file=ADA)["version"]
    step = do("npc", **WHO, npc=True)["step"]
    write(ADA, "name: Theirs")
    for action, request in (
        ("save", {"file": ADA, "text": "name: Mine", "version": version}),
        ("undo", {"step": step}),
    ):
        with pytest.raises(ChangedMeanwhileError):
            do(action, **request)
    assert "Theirs" in Path(ADA).read_text()


def test_a_full_disk_leaves_every_file_as_it_was(do, monkeypatch):
    do("take-marks", file=ADA, name="Ada", text="now: {Luck: 2}")
    request = evening(now={"Luck": "2"})
    before, outcomes = files(), iter([None, OSError(errno.ENOSPC, "No space left")])

    def fsync(descriptor):
        if error := next(outcomes, None):
            raise error

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(RefusedError, match="No space left"):
        do("log-evening", **request)
    assert files() == before


def test_writes_follow_a_link_inside_the_folder_and_none_out_of_it():
    outside = write("outside/secret.yaml", "name: Out")
    Path("tiny/out.yaml").symlink_to(outside.resolve())
    Path("tiny/away").symlink_to(outside.parent.resolve())
    Path("tiny/in.yaml").symlink_to("characters/ada.yaml")
    folder = ServedFolder(Path("tiny"), lambda changes: None)
    for name in ("out.yaml", "away/new.yaml", "../outside/new.yaml"):
        with pytest.raises(RefusedError, match="not in the folder"):
            folder.apply(FileChange(Path("tiny", name), None, b"x"))
    assert list(outside.parent.iterdir()) == [outside]
    folder.apply(FileChange(Path("tiny/in.yaml"), AS_WINDOWS_SAVES, b"name: In"))
    assert Path("tiny/in.yaml").is_symlink() and Path(ADA).read_bytes() == b"name: In"


def test_only_listed_files_are_read_and_a_bundled_game_is_not_written(do):
    write("tiny/.private/notes.md", "Mine")
    with pytest.raises(RefusedError):
        do("read", file=str(Path("tiny/.private/notes.md")))
    assert subject_of("fugu") == bundled_games()["fugu"]
    folder = ServedFolder(subject_of("fugu"), lambda changes: None)
    assert not folder.may_write(folder.path / "ruleset.yaml")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(["\n", "\r\n"]), min_size=2, max_size=9), st.data())
def test_typing_in_one_line_keeps_the_bytes_of_all_the_others(ends, data):
    lines = [f"line {number}{end}" for number, end in enumerate(ends)]
    at = data.draw(st.integers(0, len(lines) - 1))
    typed = "".join(lines).replace("\r", "").replace(f"line {at}", "changed")
    wanted = [*lines[:at], f"changed{ends[0]}", *lines[at + 1 :]]
    assert retyped("\ufeff" + "".join(lines), typed) == "\ufeff" + "".join(wanted)


def test_other_sites_can_neither_read_nor_write():
    with serving("tiny") as server:
        token = next(state for state in states(server) if state["campaigns"])["token"]
        before, request = files(), WHO | {"npc": True}
        for headers in (
            {"X-Token": "guess"},
            {"Origin": server.url.rstrip("/")},
            {"X-Token": token, "Origin": "http://other.test"},
            {"X-Token": token, "Origin": "http://127.0.0.1:1"},
            {"X-Token": token, "Origin": "null"},
            {"X-Token": token, "Host": f"other.test:{server.port}"},
        ):
            assert post(server, "npc", request, **headers)[0] == 403
            assert post(server, "read", {"file": ADA}, **headers)[0] == 403
        assert get(server, "/events", Origin="http://other.test")[0] == 403
        assert get(server, "/events", **{"Sec-Fetch-Site": "same-site"})[0] == 403
        assert token.encode() not in get(server, "/")[1]
        assert files() == before
        assert post(server, "npc", request)[0] == 200


def test_marks_that_a_player_has_wiped_stay_wiped_in_the_log(do):
    for now in ("{Luck: 1}", "{Luck: []}"):
        do("take-marks", file=ADA, name="Ada", text=f"now: {now}")
        party = do("party", campaign="tiny")["party"]
        do("log-evening", **evening(**party[0]["changes"]))
        assert ("1 of 3 left" in ok("show", ADA).stdout) == (now == "{Luck: 1}")


def test_a_builders_character_joins_when_it_arrives_and_is_headed_with_its_name(do):
    for _ in range(2):
        do("log-evening", **evening())
    answer = do("take-file", **dropped("x.yaml", "joined: 1 or later\nname: Di Vane\n"))
    assert Path(answer["show"]).read_text() == "joined: 3\nname: Di Vane\n"
    assert answer["name"] == "Di Vane"


def test_an_evenings_secret_is_written_as_a_person_would(do):
    for keys in ({"secret": "One"}, {"title": "Two", "secret": "Two"}, {"title": "Three"}):
        do("log-evening", **evening() | {"keys": keys})
    version = do("evenings", campaign="tiny")["version"]
    do("change-evening", **evening() | {"keys": {"secret": "Late"}}, version=version, number=3)
    assert Path(LOG).read_text().count(" secret: ") == 3
