"""Finds games by slug or path."""

from collections.abc import Sequence
from glob import escape
from pathlib import Path

from spielwerk.errors import UserError, shown, suggest

SUFFIXES = (".yaml", ".yml")


class NoSuchGameError(UserError):
    """The command line names a game that is not there."""


def spec_files(folder: Path, start: str = "") -> list[Path]:
    """Names that start with _ are shared parts; those with a dot are editors' scratch files."""
    paths = sorted(path for path in folder.glob(f"{escape(start)}*") if not path.name.startswith(("_", ".")))
    return [path for path in paths if path.suffix.lower() in SUFFIXES and path.is_file()]


def games_in(folder: Path, start: str = "") -> dict[str, Path]:
    """By slug: all, or those whose file's name has this start."""
    return _by_slug(spec_files(folder, start))


def find(wanted: Sequence[str], specs: Path) -> list[Path]:
    """The spec files that a command is about: those named, or all."""
    known = games_in(specs)
    if not wanted and not known:
        raise NoSuchGameError(
            f'There is no game in {shown(specs)}. Start one with "spielwerk new", or pass --specs DIR.'
        )
    for name in wanted:
        if name not in known and not Path(name).is_file():
            raise NoSuchGameError(f'There is no game "{name}" in {shown(specs)}. {suggest(name, known)}')
    return list(_by_slug([known.get(name, Path(name)) for name in wanted or known]).values())


def _by_slug(paths: list[Path]) -> dict[str, Path]:
    games: dict[str, Path] = {}
    for path in (each.parent.resolve() / each.name for each in paths):
        if games.setdefault(path.stem, path) != path:
            first = shown(games[path.stem])
            raise UserError(f'{first} and {shown(path)} would both be the game "{path.stem}". Rename one.')
    return games
