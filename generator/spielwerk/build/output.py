"""The output folder, which may also hold the user's own files.

A record in the folder lists what builds wrote there. Only those files are ever replaced or removed.
"""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from pydantic import BaseModel, ValidationError

from spielwerk.build.atomic import write_atomically
from spielwerk.errors import UserError, shown

RECORD = ".spielwerk.json"


class Listing(BaseModel):
    """What the index says of a game. It is recorded, so that building one game keeps the others listed."""

    title: dict[str, str]
    tagline: dict[str, str]
    orientation: str
    colors: dict[str, str]
    cover: str | None


class Record(BaseModel):
    files: list[str] = []
    games: dict[str, Listing] = {}


class Output:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        path = self.folder / RECORD
        try:
            self.record = Record.model_validate_json(path.read_bytes()) if path.is_file() else Record()
        except ValidationError:
            raise UserError(
                f"{shown(path)} is damaged. Empty the folder, or pass another with --out."
            ) from None
        self._ours = set(self.record.files)
        self._drafts = TemporaryDirectory()
        self._added: dict[str, Path] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._drafts.cleanup()

    def add(self, name: str, content: bytes) -> None:
        """Holds a file for `publish`, on disk: a large site would not fit into memory."""
        self._claim(self.folder / name, content, is_ours=name in self._ours)
        self._added[name] = Path(self._drafts.name, str(len(self._added)))
        self._added[name].write_bytes(content)

    def publish(self, games: dict[str, Listing]) -> None:
        """Writes what was added, and removes the recorded files of games that are no longer among `games`."""
        ours, files = self._ours, self._added
        untouched = games.keys() - {name.partition("/")[0] for name in files}
        kept = {name for name in ours if name.partition("/")[0] in untouched}

        # Recorded first, so that an interrupted build still owns what it wrote.
        self._note(Record(files=sorted(ours | files.keys()), games=self.record.games))
        for name, draft in files.items():
            self._write(name, draft.read_bytes())
        for name in ours - kept - files.keys():
            self._remove(name)
        self._note(Record(files=sorted(kept | files.keys()), games=games))

    def _claim(self, path: Path, content: bytes, is_ours: bool) -> None:
        taken = path.is_dir() or (path.exists() and not is_ours and path.read_bytes() != content)
        if blocker := path if taken else next((each for each in path.parents if each.is_file()), None):
            raise UserError(
                f"{shown(blocker)} is in the way, and no build wrote it. Move it, or choose another --out."
            )

    def _note(self, record: Record) -> None:
        self.record = record
        self._write(RECORD, record.model_dump_json(indent=1).encode())

    def _write(self, name: str, content: bytes) -> None:
        path = self.folder / name
        if not path.is_file() or path.read_bytes() != content:
            write_atomically(path, content)

    def _remove(self, name: str) -> None:
        path = self.folder / name
        if path.resolve().is_relative_to(self.folder) and path.is_file():
            path.unlink()
            with suppress(OSError):  # The folder stays if anything else is in it.
                path.parent.rmdir()
