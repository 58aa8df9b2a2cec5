"""Plays a built page's rules many times, in as many pages at once as there are cores."""

import json
import os
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Browser, Error

from spielwerk.build.site import build_site
from spielwerk.errors import UserError
from spielwerk.simulate.figures import Run, Sample
from spielwerk.spec.load import Game
from spielwerk.verify.handset import UNSEEN, Phone, UnplayableError, open_phone, reason_of
from spielwerk.verify.replays import has_failed, save_replay
from spielwerk.verify.tabs import Leaks

SKILLS = ("expert", "novice")
_MAX_PAGES = 8
_BATCH = 50
"""Games for one page between two reports of progress."""


def simulate(
    browser: Browser, game: Game, runs: int, reports: Path, progress: Callable[[str], None]
) -> list[Sample]:
    """Saves a replay of each game that the expert failed, and of each that broke an invariant."""
    samples = []
    try:
        with tempfile.TemporaryDirectory(prefix="spielwerk-") as folder, ExitStack() as stack:
            file = build_site([game], Path(folder))[game.slug]
            count = min(os.cpu_count() or 1, _MAX_PAGES, runs)
            phones = [
                stack.enter_context(
                    open_phone(browser, file, (200, 200), Leaks(), {"quality": "low"}, before=UNSEEN)
                )
                for _ in range(count)
            ]
            goal = phones[0].call("internal.goal")
            for skill in SKILLS:
                played: list[Run] = []
                while len(played) < runs:
                    progress(f"{game.label}: {skill}, {len(played)} of {runs} games")
                    played += _play(
                        phones, skill, range(len(played) + 1, min(runs, len(played) + _BATCH * count) + 1)
                    )
                failed = [
                    run
                    for run in played
                    if run.broken or (skill == "expert" and has_failed(run.outcome, goal))
                ]
                for run in failed:
                    save_replay(phones[0].record(skill, run.seed), game, reports)
                samples.append(Sample.of(game.label, skill, played, len(failed), game.spec.rewards))
    except (UnplayableError, Error) as error:
        raise UserError(f"{game.label} could not be played: {reason_of(error)}") from None
    return samples


def _play(phones: Sequence[Phone], skill: str, seeds: range) -> list[Run]:
    for index, phone in enumerate(phones):
        phone.page.evaluate(
            "(work) => probe.startSampling(...work)", [skill, list(seeds[index :: len(phones)])]
        )
    played = [
        Run.model_validate(each)
        for phone in phones
        for each in json.loads(phone.page.evaluate("probe.sampled"))
    ]
    return sorted(played, key=lambda run: run.seed)
