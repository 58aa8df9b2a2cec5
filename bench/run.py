"""Measures speed, which no test does: how long commands take, and what each game's frame costs."""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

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


def simulation_times(scratch: Path) -> None:
    for slug, runs in (("energy-colors", 1000), ("penguin-massacre", 100)):
        start = time.perf_counter()
        command = [
            sys.executable,
            "-m",
            "spielwerk",
            "simulate",
            slug,
            f"--runs={runs}",
            f"--reports={scratch}",
        ]
        subprocess.run(command, cwd=home.ROOT, check=True, capture_output=True)
        print(f"{slug}, {runs} games for each of the two bots: {time.perf_counter() - start:.1f} s")


def reload_times(scratch: Path) -> None:
    """From saving a spec to the signal that an open page gets."""

    def by_rename(path: Path, text: str) -> None:
        draft = path.with_name(".draft")
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)

    saves = {"in place": lambda path, text: path.write_text(text, encoding="utf-8"), "by rename": by_rename}
    specs = Path(shutil.copytree(home.GAMES, scratch / "edited" / "game_specs"))
    command = [sys.executable, "-m", "spielwerk", "serve", "--port", "0", "--specs", str(specs)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert server.stdout
            address = next(line.split()[1] for line in server.stdout if line.startswith("Serving"))
            for slug, path in games_in(specs).items():
                clean = path.read_text(encoding="utf-8")
                with build_opener(ProxyHandler({})).open(f"{address}_events/{slug}/index.html") as stream:
                    signals = (line for line in stream if line.startswith(b"data:"))
                    next(signals)
                    for way, save in saves.items():
                        times = []
                        for run in range(RUNS):
                            start = time.perf_counter()
                            save(path, f"{clean}\nid: run-{run}\n")
                            next(signals)
                            times.append((time.perf_counter() - start) * 1000)
                        print(f"{slug}, save {way} to reload signal: {median(times):.0f} ms")
        finally:
            server.terminate()
            server.communicate()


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
        reload_times(Path(folder))
        simulation_times(Path(folder))
