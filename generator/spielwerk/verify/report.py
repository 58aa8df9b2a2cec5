"""Shows verification as it goes, then as a table, a page and JSON."""

import base64
import json
from dataclasses import asdict
from itertools import groupby
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from spielwerk import home
from spielwerk.build.atomic import write_atomically
from spielwerk.build.templates import render
from spielwerk.errors import shown
from spielwerk.terminal import counted, printable
from spielwerk.verify.run import Verdict
from spielwerk.verify.subject import Finding

_MARKS = {True: Text("pass", "green"), False: Text("FAIL", "bold red"), None: Text("info", "dim")}


class Report:
    def __init__(self) -> None:
        self.shots: dict[str, dict[str, str]] = {}
        self.log = Console(stderr=True, highlight=False)
        self.spinner = self.log.status("")
        self.current = ""

    def begin(self, game: str, check: str) -> None:
        self.current = f"{game}: {check}"
        self.progress("")
        self.spinner.start()

    def progress(self, doing: str) -> None:
        self.spinner.update(Text.assemble(self.current, " ", (printable(doing), "dim")))

    def end(self, verdict: Verdict) -> None:
        self.spinner.stop()
        self.log.print(Text.assemble(_MARKS[verdict.passed], " ", self.current))

    def pictures(self, game: str, pictures: dict[str, bytes]) -> None:
        self.shots[game] = {name: base64.b64encode(jpeg).decode() for name, jpeg in pictures.items()}

    def finish(self, verdicts: list[Verdict], page: Path, json_file: Path | None) -> None:
        console = Console(highlight=False)
        games = {game: list(own) for game, own in groupby(verdicts, lambda verdict: verdict.game)}
        for game, own in games.items():
            console.print(_table(game, own))
        write_atomically(page, render("report/verify.html.j2", home.ROOT, games=games, shots=self.shots))
        console.print(Text(f"Report: {shown(page)}"), soft_wrap=True)
        failed = sum(not verdict.passed for verdict in verdicts)
        console.print(
            f"{counted(failed, 'check')} failed." if failed else f"{counted(len(games), 'game')} verified."
        )
        if json_file:
            write_atomically(json_file, json.dumps(_as_json(games), indent=2).encode())


def _table(game: str, verdicts: list[Verdict]) -> Table:
    table = Table("Check", "", "What", title=Text(game, "bold"), title_justify="left")
    table.add_column("Result", overflow="fold", ratio=1)
    for verdict in verdicts:
        for index, finding in enumerate(_condensed(verdict.findings)):
            texts = (Text(printable(each)) for each in (finding.name, finding.detail))
            table.add_row("" if index else verdict.check, _MARKS[finding.passed], *texts)
        table.add_section()
    return table


def _condensed(findings: list[Finding]) -> list[Finding]:
    """Many passes with nothing to say make one row."""
    quiet = [finding for finding in findings if finding.passed and not finding.detail]
    if len(quiet) <= 3:
        return findings
    return [
        Finding(f"{len(quiet)} of {len(findings)}", True),
        *(each for each in findings if each not in quiet),
    ]


def _as_json(games: dict[str, list[Verdict]]) -> object:
    def check(verdict: Verdict) -> object:
        return {"passed": verdict.passed, "findings": [asdict(finding) for finding in verdict.findings]}

    passed = {game: all(verdict.passed for verdict in own) for game, own in games.items()}
    return {
        "passed": all(passed.values()),
        "games": {
            game: {"passed": passed[game], "checks": {verdict.check: check(verdict) for verdict in own}}
            for game, own in games.items()
        },
    }
