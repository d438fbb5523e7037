"""An edit of one character costs the same however many others there are."""

from pathlib import Path

from sheetgen.load import characters
from sheetgen.pipeline.options import Options
from sheetgen.serve import rebuild
from sheetgen.serve.actions import texts
from sheetgen.serve.editor import Editor
from sheetgen.serve.state import news_between
from tests.serve_support import eventually
from tests.support import write

ADA = str(Path("tiny/characters/ada.yaml"))


def test_an_edit_reads_nobody_else_and_sends_only_its_own_news(monkeypatch):
    write(
        "tiny/ruleset.yaml",
        "name: Tiny\ndice: 4dF\ntraits: {Skills: {options: [Art], at start: {points: 1}}}",
    )
    write(ADA, "name: Ada")
    write("tiny/characters/others.yaml", "name: Bo\n---\nname: Cy")
    monkeypatch.setattr(rebuild, "_BEFORE_THE_SHARED_PAGES", 600)
    # Nothing is laid out, and so the files are listed at once.
    monkeypatch.setattr(rebuild.Rebuild, "_make", lambda *_, **__: None)
    editor, read, read_yaml = Editor(Path("tiny"), Options()), [], characters.read_yaml
    state = editor.preview.state
    try:
        eventually(lambda: state.saves and not state.building)
        for shown in state.documents.values():
            shown.waiting = False
        before = state.snapshot_after(0, 0)
        assert len(before["problems"]) == 3

        def noting(path):
            read.append(path)
            return read_yaml(path)

        monkeypatch.setattr(characters, "read_yaml", noting)
        texts.save(
            editor, ADA, "name: Ada Quill\nskills: {Art: 1}", texts.read(editor, ADA)["version"]
        )
        eventually(lambda: state.listed_after == state.saves)
        news = news_between(before, state.snapshot_after(0, 0))
    finally:
        editor.close()
    assert read == [Path(ADA)]
    ada = news["campaigns"][0].characters[0]
    assert (ada.name, ada.counts, len(news["problems"])) == ("Ada Quill", {}, 2)
    assert {each["source"] for each in news["changedDocuments"]} == {ADA, ""}
