"""How commands name their games."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from spielwerk.errors import SpecError, suggest
from spielwerk.spec.find import SUFFIXES, find, games_in
from spielwerk.terminal import show_problems

if TYPE_CHECKING:
    from spielwerk.build.site import Site
    from spielwerk.spec.load import Game

Command = TypeVar("Command", bound=Callable[..., None])

FOLDER = click.Path(file_okay=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)

_RESULTS = re.compile(rb'\{\s*"(passed|runs)":|\Z')
"""How a file of results starts, or an empty one."""


def _for_results(context: click.Context, _: click.Parameter, path: Path | None) -> Path | None:
    """Whoever takes --json for a switch gives it their game."""
    if path is None:
        return None
    if path.suffix.lower() in SUFFIXES or str(path) in ("-", *games_in(context.params["specs"])):
        raise click.BadParameter(f'it takes the file to write, as in --json results.json, and not "{path}".')
    if path.is_file():
        with path.open("rb") as file:
            if not _RESULTS.match(file.read(100)):
                raise click.BadParameter(f"{path} holds something other than results. Name another file.")
    return path


takes_specs = click.option(
    "--specs", type=FOLDER, default="game_specs", show_default=True, is_eager=True, help="The specs folder."
)
takes_json = click.option(
    "--json", "json_file", type=FILE, callback=_for_results, help="Also write the results to this file."
)


def among(name: str, known: Iterable[str], what: str) -> str:
    if name not in (names := list(known)):
        raise click.UsageError(f'There is no {what} "{name}". {suggest(name, names)}')
    return name


def takes_games(command: Command) -> Command:
    return click.argument("games", nargs=-1, metavar="[GAME]...")(takes_specs(command))


def load_games(wanted: tuple[str, ...], specs: Path, has_players: bool = False) -> list["Game"]:
    """Games that go to players need an id each; a copy that is only tried out does not."""
    return list(_each(find(wanted, specs), specs, has_players, is_partial=bool(wanted)))


def load_project(
    wanted: tuple[str, ...], specs: Path, installable: bool = False, has_players: bool = False
) -> tuple[Iterator["Game"], "Site"]:
    """The games, each loaded when it is asked for, and the site's own settings."""
    paths = find(wanted, specs)
    return _each(paths, specs, has_players, bool(wanted)), site_for(paths, specs, installable)


def site_for(paths: list[Path], specs: Path, installable: bool, reads: set[Path] | None = None) -> "Site":
    """Its mistakes come with those of the games."""
    from spielwerk.build.site import Site
    from spielwerk.spec.site import load_site

    try:
        return Site(load_site(specs, reads), installable)
    except SpecError as error:
        try:
            deque(_each(paths, specs, has_players=False, is_partial=False), maxlen=0)
        except SpecError as also:
            raise SpecError([*error.problems, *also.problems]) from None
        raise


def _each(paths: list[Path], specs: Path, has_players: bool, is_partial: bool) -> Iterator["Game"]:
    from spielwerk.spec.ids import Ids
    from spielwerk.spec.load import load_each

    projects: set[Path] = set()
    for game in load_each(paths, specs, Ids(specs, is_partial).clash_of if has_players else None):
        show_warnings([game], {game.project} - projects)
        projects.add(game.project)
        yield game


def show_warnings(games: list["Game"], projects: set[Path]) -> None:
    from spielwerk.build.templates import doubtful_overrides

    doubts = [each for project in projects for each in doubtful_overrides(project)]
    show_problems([*(each for game in games for each in game.warnings), *doubts], is_warning=True)
