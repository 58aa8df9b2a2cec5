"""Builds each game and runs every check on the very bytes that `build` would write."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Protocol

from playwright.sync_api import Browser, Error

from spielwerk.build.site import Site, build_site
from spielwerk.spec.game import GameSpec
from spielwerk.spec.load import Game
from spielwerk.spec.modes import NORMAL
from spielwerk.verify.checks import budgets, phone, playable, resilience, rules, sealed, sound
from spielwerk.verify.handset import UnplayableError, reason_of
from spielwerk.verify.lanes import Lanes
from spielwerk.verify.pictures import take_pictures
from spielwerk.verify.subject import ExpertGames, Finding, Subject
from spielwerk.verify.tabs import Leaks

CHECKS: dict[str, Callable[[Subject], Iterator[Finding]]] = {
    "rules": rules.run,
    "playable": playable.run,
    "phone": phone.run,
    "sound": sound.run,
    "budgets": budgets.run,
    "resilience": resilience.run,
    "sealed": sealed.run,  # Last, because it also answers for what the page did in the others.
}


@dataclass(frozen=True)
class Verdict:
    game: str
    check: str
    findings: list[Finding]

    @property
    def passed(self) -> bool:
        return all(finding.passed is not False for finding in self.findings)


class Listener(Protocol):
    def begin(self, game: str, check: str) -> None: ...
    def progress(self, game: str, check: str, doing: str) -> None: ...
    def fail(self, game: str, check: str, finding: Finding) -> None: ...
    def end(self, verdict: Verdict) -> None: ...
    def pictures(self, game: str, pictures: dict[str, bytes]) -> None: ...


def verify_games(
    games: Sequence[Game],
    site: Site,
    listener: Listener,
    timing: bool,
    reports: Path,
    only: Sequence[str] = (),
) -> list[Verdict]:
    """With `only`, the other checks are left out, and so are the pictures."""
    checks = [check for check in CHECKS if check in only or not only]
    verdicts: list[Verdict] = []
    with tempfile.TemporaryDirectory(prefix="spielwerk-") as folder:
        pages = build_site(games, Path(folder), site=site)
        with Lanes() as lanes:
            make = partial(Subject, timing=timing, reports=reports, alone=lanes.alone)
            trials = [
                _Trial(lanes, listener, game, partial(make, game, pages[game.slug]), checks) for game in games
            ]
            for trial in trials:
                verdicts += trial.verdicts()
    return verdicts


class _Trial:
    """One game's checks, as jobs for whichever browser is free."""

    def __init__(
        self, lanes: Lanes, listener: Listener, game: Game, make: Callable[..., Subject], checks: list[str]
    ) -> None:
        self.listener, self.slug = listener, game.slug
        self.make = partial(make, leaks=Leaks(), expert_games=ExpertGames())
        self.pictures = lanes.add(self._pictures) if len(checks) == len(CHECKS) else None
        self.jobs: dict[str, list[Future[list[Finding]]]] = {}
        for check in checks:
            after = [job for jobs in self.jobs.values() for job in jobs] if check == "sealed" else []
            self.jobs[check] = [
                lanes.add(partial(self._run, check, each), after) for each in _modes(check, game)
            ]

    def verdicts(self) -> Iterator[Verdict]:
        for check, jobs in self.jobs.items():
            self.listener.begin(self.slug, check)
            verdict = Verdict(self.slug, check, [finding for job in jobs for finding in job.result()])
            self.listener.end(verdict)
            yield verdict
        with suppress(UnplayableError, Error):  # The checks have said so already.
            if self.pictures:
                self.listener.pictures(self.slug, self.pictures.result())

    def _pictures(self, browser: Browser) -> dict[str, bytes]:
        return take_pictures(self.make(browser))

    def _run(self, check: str, mode: Game, browser: Browser) -> list[Finding]:
        progress = partial(self.listener.progress, self.slug, check)
        findings = []
        for finding in _found(check, replace(self.make(browser, progress=progress), game=mode)):
            findings.append(finding)
            if finding.passed is False:
                self.listener.fail(self.slug, check, finding)
        return findings


def run_check(check: str, subject: Subject) -> Verdict:
    """One check of each mode in turn, in the subject's own browser."""
    modes = (replace(subject, game=each) for each in _modes(check, subject.game))
    return Verdict(subject.game.slug, check, [finding for each in modes for finding in _found(check, each)])


def _modes(check: str, game: Game) -> list[Game]:
    return [game, *(each for each in game.modes.values() if _differs(check, game.spec, each.spec))]


def _differs(check: str, game: GameSpec, mode: GameSpec) -> bool:
    """Whether a check has anything new to look at in a mode."""
    if check == "sound":
        return game.model_dump(include={"sounds", "music"}) != mode.model_dump(include={"sounds", "music"})
    return bool(mode.checks) if check == "rules" else check in ("playable", "phone", "budgets")


def _found(check: str, subject: Subject) -> Iterator[Finding]:
    mode = "" if subject.game.mode == NORMAL else f"mode {subject.game.mode}: "
    try:
        yield from (replace(each, name=mode + each.name) for each in CHECKS[check](subject))
    except (UnplayableError, Error) as error:
        yield Finding(f"{mode}the page can be played", False, reason_of(error))
