"""The command line: options in, results out. Commands import what they need, so that each starts quickly."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from spielwerk.errors import SpecError, UserError, shown
from spielwerk.spec.find import NoSuchGameError, find
from spielwerk.terminal import counted, show_problems

if TYPE_CHECKING:
    from spielwerk.spec.load import Game

Command = TypeVar("Command", bound=Callable[..., None])


class _Commands(click.Group):
    """Turns users' errors into messages and exit statuses."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SpecError as error:
            show_problems(error.problems)
            click.echo(f"{counted(len(error.problems), 'mistake')} to mend.", err=True)
            ctx.exit(1)
        except NoSuchGameError as error:
            raise click.UsageError(str(error)) from None
        except (UserError, OSError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="spielwerk")
def main() -> None:
    """Turns YAML specs into self-contained HTML games, and plays them to show that they work."""


def _takes_games(command: Command) -> Command:
    folder = click.Path(file_okay=False, path_type=Path)
    specs = click.option(
        "--specs", type=folder, default="game_specs", show_default=True, help="The specs folder."
    )
    return click.argument("games", nargs=-1, metavar="[GAME]...")(specs(command))


def _load(wanted: tuple[str, ...], specs: Path) -> list["Game"]:
    from spielwerk.spec.load import load_all

    games = load_all(find(wanted, specs), specs)
    show_problems((warning for game in games for warning in game.warnings), is_warning=True)
    return games


@main.command()
@_takes_games
def check(games: tuple[str, ...], specs: Path) -> None:
    """Report every mistake in the specs. A GAME is a slug or a path; the default is all."""
    click.echo(f"No mistakes in {counted(len(_load(games, specs)), 'game')}.")


@main.command()
@_takes_games
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="dist",
    show_default=True,
    help="The site's folder.",
)
def build(games: tuple[str, ...], specs: Path, out: Path) -> None:
    """Write each game as one HTML file. A GAME is a slug or a path; the default is all."""
    from spielwerk.build.site import build_site

    for page in build_site(_load(games, specs), out, keep_others=bool(games)).values():
        click.echo(f"Built {shown(page)}")


@main.command()
@_takes_games
@click.option(
    "--json",
    "json_file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write the results here.",
)
@click.option("--timing/--no-timing", default=True, help="Measure CPU time and frame rate, or only count.")
def verify(games: tuple[str, ...], specs: Path, json_file: Path | None, timing: bool) -> None:
    """Play each game in a browser and check it. A GAME is a slug or a path; the default is all."""
    from spielwerk.verify.report import Report
    from spielwerk.verify.run import verify_games

    loaded, report = _load(games, specs), Report()
    verdicts = verify_games(loaded, report, timing=timing)
    report.finish(verdicts, json_file)
    if not all(verdict.passed for verdict in verdicts):
        raise SystemExit(1)
