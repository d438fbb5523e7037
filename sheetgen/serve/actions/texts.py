"""Reads and saves any file's text, and adds and deletes chapters, cards and handouts."""

from pathlib import Path
from typing import get_args

from sheetgen.authoring.placing import file_stem
from sheetgen.load.files import LOG_NAMES, MARKDOWN_SUFFIXES, TextFolder, child
from sheetgen.model import limits
from sheetgen.model.text import one_line
from sheetgen.pipeline.stamp import digest_of
from sheetgen.serve.editor import Answer, Editor
from sheetgen.serve.folder import TRASH, ChangedMeanwhileError, FileChange, RefusedError, free_name
from sheetgen.serve.saved_text import merged, retyped, saved_text

_MOST_BYTES = limits.YAML_BYTES * limits.LOG_ROOM


def read(editor: Editor, file: str) -> Answer:
    """A file's text, and the version by which a later save is known to follow on from it."""
    saved = saved_text(editor.file(file))
    if saved.content is None and saved.path.name not in LOG_NAMES:
        raise RefusedError(f"{saved.path.name} is no longer there.")
    return {
        "text": saved.text,
        "version": saved.version,
        "canEdit": editor.folder.may_write(saved.path),
    }


def save(editor: Editor, file: str, text: str, version: str, typed: bool = False) -> Answer:
    """Saves a text over the version that it was made from. A `typed` one is from a text box."""
    saved = saved_text(editor.file(file))
    if len(text.encode()) > _MOST_BYTES:
        raise RefusedError(f"This text is past the limit of {_MOST_BYTES // 1_000_000} MB.")
    change = saved.becoming(retyped(saved.text, text) if typed else text)
    if change.after != change.before:
        if version != saved.version:
            raise ChangedMeanwhileError(f"{saved.path.name} has changed in another window.")
        editor.folder.apply(change)
    return {"version": digest_of(change.after or b"")}


def save_both(editor: Editor, file: str, text: str, base: str) -> Answer:
    """After a conflict: makes the changes from `base` to `text` in the file as it is now."""
    saved = saved_text(editor.file(file))
    both = merged(base, text, saved.text)
    if both is None:
        raise RefusedError("Both versions change the same lines, so choose one of them.")
    return editor.carry_out("Both changes are saved.", saved.becoming(retyped(saved.text, both)))


def save_mine(editor: Editor, file: str, text: str) -> Answer:
    """After a conflict: saves a text over the other version, of which a copy is kept."""
    saved = saved_text(editor.folder.confine(editor.file(file)))
    editor.folder.keep_in_trash(saved.path, saved.content or b"")
    said = f"Yours is saved, and the other version is kept in {TRASH}."
    return editor.carry_out(said, saved.becoming(retyped(saved.text, text)))


def undo(editor: Editor, step: int) -> Answer:
    """Takes back an earlier action."""
    editor.folder.undo(step)
    return {"said": "Undone."}


def new(editor: Editor, campaign: str, kind: str, title: str, gm: bool = False) -> Answer:
    """Starts a chapter, a card or a handout."""
    folder, title = Path(editor.campaign(campaign).folder), one_line(title)
    if kind not in get_args(TextFolder) or not title:
        raise RefusedError("Give it a title.")
    home = child(folder, kind) or folder / kind
    path = free_name(home, file_stem(title), ".gm.md" if gm else ".md")
    change = FileChange(path, None, f"# {title}\n\n".encode())
    return editor.carry_out(f"Added {title}.", change, show=path)


def make_own(editor: Editor, campaign: str, file: str) -> Answer:
    """Copies an inherited text into the campaign, where it takes the place of the game's."""
    for listed in editor.campaign(campaign).texts:
        if listed.file == file and listed.own_copy:
            change = FileChange(Path(listed.own_copy), None, saved_text(Path(file)).content)
            return editor.carry_out(f"{listed.title} is yours to edit.", change, show=change.path)
    raise RefusedError(f"{file} is not one of the game's texts.")


def delete(editor: Editor, file: str) -> Answer:
    """Deletes a chapter, a card or a handout."""
    saved = saved_text(editor.folder.confine(editor.file(file)))
    if saved.path.suffix.lower() not in MARKDOWN_SUFFIXES or saved.content is None:
        raise RefusedError("Only a chapter, a card or a handout can be deleted.")
    editor.folder.keep_in_trash(saved.path, saved.content)
    change = FileChange(saved.path, saved.content, None)
    return editor.carry_out(f"Deleted {saved.path.name}.", change)
