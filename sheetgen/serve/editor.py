"""What every action of the editor works with."""

from contextlib import ExitStack, suppress
from pathlib import Path

from sheetgen.editing import splice
from sheetgen.load.characters import read_characters
from sheetgen.load.games import Games
from sheetgen.pipeline.options import Options
from sheetgen.rules.game import Game
from sheetgen.serve.contents import ListedCampaign
from sheetgen.serve.folder import FileChange, RefusedError, ServedFolder
from sheetgen.serve.preview import Preview

#: What an action answers, as JSON.
Answer = dict[str, object]


class Editor:
    """One run of `sheetgen serve`. A request can name only files that it has listed or made."""

    def __init__(self, subject: Path, options: Options) -> None:
        self.subject, self.options = subject, options
        self.preview = Preview(subject, options)
        self.folder = ServedFolder(subject, self.preview.written)
        #: What Print… has made, by its address under /printed/.
        self.printed: dict[str, Path] = {}
        self.on_close = ExitStack()
        self._made: set[str] = set()

    def close(self) -> None:
        """Ends all work, after any write that is under way."""
        with self.folder.lock:
            self.on_close.close()
            self.preview.close()

    def file(self, name: str) -> Path:
        """The character's file or the text that a request names."""
        if name not in self._made and not self.preview.state.lists(name):
            raise RefusedError(f"{name} is no longer there.")
        return Path(name)

    def campaign(self, folder: str) -> ListedCampaign:
        """The campaign that a request names."""
        for campaign in self.preview.state.campaigns:
            if campaign.folder == folder:
                return campaign
        raise RefusedError(f"{folder} is no longer there.")

    def game_of(self, campaign: ListedCampaign, games: Games) -> Game:
        """The campaign's game. For loose characters, that of the first who has one."""
        if campaign.packs:
            return games.load(Path(campaign.folder))
        for listed in campaign.characters:
            for reading in read_characters(Path(listed.file), games):
                if reading.character:
                    return reading.character.game.main
        raise RefusedError("Put right the errors of one of the characters first.")

    def carry_out(self, said: str, *changes: FileChange, show: Path | None = None) -> Answer:
        """Makes the changes, and answers with what to say, how to undo it, and what to open."""
        self.folder.apply(*changes)
        return self.carried_out(said, *changes, show=show)

    def carried_out(self, said: str, *changes: FileChange, show: Path | None = None) -> Answer:
        """The same for changes that are made already."""
        self._made |= {str(change.path) for change in changes}
        step, saves = self.folder.remember(*changes), self.preview.state.saves
        answer: Answer = {"said": said, "step": step, "show": str(show or ""), "saves": saves}
        for change in changes:
            # The page heads a new character before the campaign has been listed again.
            if change.path == show and change.after and not change.before:
                answer["name"] = _name_in(change.after) or change.path.stem
        return answer


def _name_in(content: bytes) -> object:
    with suppress(splice.CannotSpliceError):
        return splice.value_at(splice.data_in(content.decode(errors="replace")), [0, "name"])
    return None
