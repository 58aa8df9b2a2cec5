"""Measures speed, which no test does: how long commands take, and what each game's frame costs."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from spielwerk import home
from spielwerk.build.site import build_site
from spielwerk.spec.find import games_in
from spielwerk.spec.load import load_all
from spielwerk.verify.browser import chromium
from spielwerk.verify.run import run_check
from spielwerk.verify.subject import Subject

RUNS = 5


def build_times(scratch: Path) -> None:
    times = []
    for run in range(RUNS):
        start = time.perf_counter()
        command = [sys.executable, "-m", "spielwerk", "build", "--out", str(scratch / f"build-{run}")]
        subprocess.run(command, cwd=home.ROOT, check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    print(f"build of all games into an empty folder, engines cached: {median(times):.2f} s")


def frame_costs(scratch: Path) -> None:
    games = load_all(games_in(home.GAMES).values(), home.GAMES)
    pages = build_site(games, scratch / "site")
    with chromium() as browser:
        for game in games:
            for finding in run_check("budgets", Subject(game, pages[game.slug], browser, True)).findings:
                if finding.value:
                    print(f"{game.slug}, {finding.name}: {finding.detail}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        frame_costs(Path(folder))
        build_times(Path(folder))
