"""The commands that play games."""

from pathlib import Path

import click

from spielwerk.cli.games import FILE, load_games, takes_games


@click.command()
@takes_games
@click.option("--json", "json_file", type=FILE, help="Also write the results here.")
@click.option("--timing/--no-timing", default=True, help="Measure CPU time and frame rate, or only count.")
def verify(games: tuple[str, ...], specs: Path, json_file: Path | None, timing: bool) -> None:
    """Play each game in a browser and check it. A GAME is a slug or a path; the default is all."""
    from spielwerk.verify.report import Report
    from spielwerk.verify.run import verify_games

    loaded, report = load_games(games, specs), Report()
    verdicts = verify_games(loaded, report, timing=timing)
    report.finish(verdicts, json_file)
    if not all(verdict.passed for verdict in verdicts):
        raise SystemExit(1)


COMMANDS = [verify]
