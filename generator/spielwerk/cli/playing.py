"""The command that hands a game to a person."""

import os
import shutil
import subprocess
from pathlib import Path

import click

from spielwerk import home
from spielwerk.cli.games import load_games, takes_out, takes_specs
from spielwerk.errors import UserError, shown
from spielwerk.spec.find import games_in


@click.command()
@click.argument("game")
@takes_specs
@takes_out
@click.option("--terminal", is_flag=True, help="Play in this terminal, where the kit can. Needs Node.")
@click.option("--lang", "language", help="The language to play in.")
@click.option("--seed", type=click.IntRange(0, 2**32 - 1), help="Makes every game the same.")
def play(game: str, specs: Path, out: Path, terminal: bool, language: str | None, seed: int | None) -> None:
    """Build a game, yours or a built-in one, and open it in the browser."""
    import webbrowser
    from urllib.parse import urlencode

    from spielwerk.build.site import build_site

    path = (games_in(home.GAMES) | games_in(specs)).get(game)
    [loaded] = load_games((str(path or game),), specs)
    if terminal and not loaded.spec.has_terminal:
        raise click.UsageError(f"The {loaded.spec.kit} kit does not run in a terminal. Leave out --terminal.")
    node = shutil.which("node")
    if terminal and not node:
        raise UserError(
            "The terminal version needs Node 20 or later (https://nodejs.org), and node is not on PATH."
        )
    page = build_site([loaded], out, keep_others=True)[loaded.slug]
    options = {key: value for key, value in (("lang", language), ("seed", seed)) if value is not None}
    if terminal and node:
        _become(
            [
                node,
                str(page.with_name("terminal.mjs")),
                *(f"--{key}={value}" for key, value in options.items()),
            ]
        )
    elif webbrowser.open(f"{page.as_uri()}?{urlencode(options)}".removesuffix("?")):
        click.echo(f"Opened {shown(page)}")
    else:
        raise UserError(f"No browser could be started. Open {shown(page)} yourself.")


def _become(command: list[str]) -> None:
    """In this process where the system can, so that signals reach the game and it restores the terminal."""
    if os.name == "posix":
        os.execv(command[0], command)
    raise SystemExit(subprocess.run(command).returncode)


COMMANDS = [play]
