"""What every part of the bench needs: the games, a stopwatch and a table."""

import subprocess
import sys
import time
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from spielwerk import home
from spielwerk.spec.find import games_in
from spielwerk.spec.load import Game, load_all
from spielwerk.spec.models import SceneSpec

RUNS = 5
SPIELWERK = [sys.executable, "-m", "spielwerk"]


@cache
def games() -> list[Game]:
    """Those in 3D first."""
    return sorted(load_all(games_in(home.GAMES).values(), home.GAMES), key=lambda game: not is_3d(game))


def is_3d(game: Game) -> bool:
    return isinstance(game.spec, SceneSpec)


def page_of(slug: str, scratch: Path) -> Path:
    return scratch / "site" / slug / "index.html"


def seconds_of(*command: str | Path, folder: Path = home.ROOT) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def judged(value: float, unit: str, is_met: bool, digits: int = 2) -> str:
    return f"{value:.{digits}f}{unit}{'' if is_met else ' MISS'}"


def show(title: str, heads: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
    table = Table(*heads, box=box.MARKDOWN)
    for row in rows:
        table.add_row(*row)
    Console(width=160, markup=False, highlight=False).print(title, table)
