"""What a game costs while it is played, and while it is not."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser

from bench.measuring import games, is_3d, judged, page_of, show
from spielwerk.spec.load import Game
from spielwerk.verify.browser import chromium
from spielwerk.verify.handset import UPRIGHT, Phone, open_phone, probe, turned
from spielwerk.verify.run import run_check
from spielwerk.verify.subject import Subject
from spielwerk.verify.tabs import Leaks

_SECONDS = 4
_RESTS = ("Waiting", "Waiting, music off", "Paused", "Hidden")
_COUNT_FRAMES = """(ms) => new Promise((done) => requestAnimationFrame((start) => {
  let frames = 0
  const count = (now) => {
    frames++
    if (now - start < ms) requestAnimationFrame(count)
    else done(frames * 1000 / (now - start))
  }
  requestAnimationFrame(count)
}))"""


def frames(scratch: Path) -> None:
    rows = []
    with chromium() as browser:
        for game in games():
            findings = run_check(
                "budgets", Subject(game, page_of(game.slug, scratch), browser, True)
            ).findings
            found = {each.name: each.value or 0 for each in findings}
            cpu, longest = found["main-thread CPU a frame"], _longest_task(browser, game, scratch)
            row = [game.slug, judged(cpu, " ms", cpu <= 2), judged(longest, " ms", longest <= 50, 0)]
            if is_3d(game):
                fps = _low_frame_rate(browser, game, scratch)
                row += [
                    f"{found['draw calls']:.0f}",
                    f"{found['triangles']:,.0f}",
                    judged(fps, "", fps >= 55, 0),
                ]
            rows.append(row)
    heads = (
        "Game",
        "CPU a frame (2 ms)",
        "Longest task (50 ms)",
        "Draw calls",
        "Triangles",
        "FPS at low (55)",
    )
    show("At the heaviest moment", heads, rows)


def rests(scratch: Path) -> None:
    rows = []
    with chromium() as browser:
        for game in games():
            with _opened(browser, game, scratch) as phone:
                shares = _resting_shares(browser, phone)
            rows.append((game.slug, *(_percent(shares.get(rest)) for rest in _RESTS)))
    show("At rest: all of the browser's processes, of one core (1%)", ("Game", *_RESTS), rows)


def _percent(share: float | None) -> str:
    return "" if share is None else judged(share, "%", share < 1, 1)


def _resting_shares(browser: Browser, phone: Phone) -> dict[str, float]:
    shares = {}
    _begin(phone)
    phone.page.wait_for_timeout(1000)
    waits = phone.page.evaluate("game.internal.parts.run.waits")
    if waits:
        shares["Waiting"] = _share(browser, phone)
    phone.page.keyboard.press("Escape")
    if phone.phase == "paused":
        shares["Paused"] = _share(browser, phone)
        if waits:
            phone.tap("music")
        phone.page.keyboard.press("Escape")
        if waits:
            shares["Waiting, music off"] = _share(browser, phone)
    # A hidden page gets no frames, and a headless one is never hidden.
    phone.page.evaluate("probe.hide(true), (requestAnimationFrame = () => 0), 0")
    return shares | {"Hidden": _share(browser, phone)}


@contextmanager
def _opened(browser: Browser, game: Game, scratch: Path) -> Iterator[Phone]:
    file, size = page_of(game.slug, scratch), turned(UPRIGHT, game.spec.orientation)
    leaks = Leaks()
    with open_phone(browser, file, size, leaks, {"quality": "low"}, before=probe("mishaps")) as phone:
        phone.call("internal.soundsReady")
        yield phone
    if leaks.errors:  # A shader that does not compile is very fast.
        raise RuntimeError(f"{game.slug}: {leaks.errors[0]}")


def _begin(phone: Phone) -> None:
    """With a real gesture, which starts the music."""
    phone.call("manual", False)
    if phone.phase == "title":
        phone.tap("start")
    else:
        phone.page.keyboard.press("Shift+Tab")


def _approach_heaviest(phone: Phone) -> None:
    phone.call("manual", True)
    recording = phone.record("expert", 1)
    phone.replay(recording)
    phone.call("step", max(0, recording.trial["heaviestTick"] - _SECONDS * 60 * 3 // 4))
    phone.call("manual", False)


def _low_frame_rate(browser: Browser, game: Game, scratch: Path) -> float:
    with _opened(browser, game, scratch) as phone:
        _begin(phone)
        _approach_heaviest(phone)
        phone.page.evaluate(_COUNT_FRAMES, 1000)
        return float(phone.page.evaluate(_COUNT_FRAMES, _SECONDS * 1000))


def _longest_task(browser: Browser, game: Game, scratch: Path) -> float:
    """From the tap on "start" into play, and again around the heaviest moment, on the thread's own clock."""
    events = []
    with _opened(browser, game, scratch) as phone:
        for is_start in (True, False):
            if not is_start:
                _approach_heaviest(phone)
            browser.start_tracing(page=phone.page, categories=["disabled-by-default-devtools.timeline"])
            if is_start:
                _begin(phone)
            phone.page.wait_for_timeout(_SECONDS * 1000)
            events += json.loads(browser.stop_tracing())["traceEvents"]
    main = {each["tid"] for each in events if each.get("args", {}).get("name") == "CrRendererMain"}
    return (
        float(
            max(each.get("tdur", 0) for each in events if each["name"] == "RunTask" and each["tid"] in main)
        )
        / 1000
    )


def _share(browser: Browser, phone: Phone) -> float:
    system = browser.new_browser_cdp_session()

    def cpu_seconds() -> float:
        return float(sum(each["cpuTime"] for each in system.send("SystemInfo.getProcessInfo")["processInfo"]))

    phone.page.wait_for_timeout(_SECONDS * 1500)  # Until sounds and transitions have ended.
    before, start = cpu_seconds(), time.perf_counter()
    phone.page.wait_for_timeout(_SECONDS * 1500)
    return (cpu_seconds() - before) / (time.perf_counter() - start) * 100
