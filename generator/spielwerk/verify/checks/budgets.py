"""The page's weight, and what a frame costs at the heaviest moment of the expert's game.

All of it is measured from outside the game: by wrapped WebGL calls and the browser's own thread clock.
"""

import gzip
import re
from collections.abc import Iterator
from statistics import median

from spielwerk.verify.handset import Phone
from spielwerk.verify.subject import Finding, Subject

PAGE_KB = {"3D": 220, "flat": 60}
_SOFTWARE = re.compile("swiftshader|llvmpipe|softpipe|basic render", re.IGNORECASE)
_SEED = 1
_GLIMPSES = 12
"""Frames drawn on the way through a whole game."""
_LEAD_IN = 40
_WARM_UP_FRAMES = 20
_BATCHES = 3
_BATCH_FRAMES = 20
_UNTIMED_FRAMES = 5
_ON_THIS_MACHINE = "; a slow machine with no GPU can fail this by itself, and --no-timing leaves it out"


def run(subject: Subject) -> Iterator[Finding]:
    with subject.open() as phone:
        trial = phone.call("internal.trial", "expert", _SEED)
        phone.call("draw")
        renderer = phone.page.evaluate("probe.renderer()")
        yield from _weight(subject, PAGE_KB["3D" if renderer else "flat"])
        yield from _growth(subject, phone, trial["ticks"])
    has_gpu = bool(renderer) and not _SOFTWARE.search(renderer)
    # Pixels cost a GPU's main thread nothing. Without one, it reads back every one of them.
    with subject.open(pixel_ratio=3 if has_gpu else 1, is_seen=subject.timing) as phone:
        yield from _heaviest_moment(subject, phone, trial["heaviestTick"], renderer, has_gpu)


def _within(name: str, value: float, limit: float, unit: str = "", note: str = "") -> Finding:
    return Finding(name, value <= limit, f"{value:,g} of {limit:,g}{unit}{note}", value, limit)


def _weight(subject: Subject, default_kb: float) -> Iterator[Finding]:
    spec, page = subject.game.spec, subject.file.read_bytes()
    bare = page
    for asset in subject.game.assets:
        bare = bare.replace(asset.encode(), b"")
    whole_kb, bare_kb = (len(gzip.compress(each)) / 1000 for each in (page, bare))
    yield _within("page, gzipped", round(bare_kb, 1), spec.budgets.page_kb or default_kb, " KB")
    if subject.game.assets:
        yield _within("own images and fonts", round(whole_kb - bare_kb, 1), spec.budgets.assets_kb, " KB")


def _growth(subject: Subject, phone: Phone, ticks: int) -> Iterator[Finding]:
    """Whatever is made on first use is there after one game, so the same game again must add nothing."""
    counts = [phone.page.evaluate("probe.graphics()")]
    phone.call("bot", "expert")
    for game in ("first", "second"):
        subject.progress(f"playing a {game} game through")
        phone.call("restart", _SEED)
        for _ in range(_GLIMPSES):
            phone.call("internal.play", ticks // _GLIMPSES + 1)
        counts.append(phone.page.evaluate("probe.graphics()"))
    at_title, once, twice = counts
    yield _within("shaders compiled in play", twice["shaders"] - at_title["shaders"], 0)
    yield _within("GPU objects gained in a second game", twice["objects"] - once["objects"], 0)
    yield _within("DOM nodes gained in a second game", twice["nodes"] - once["nodes"], 0)


def _heaviest_moment(
    subject: Subject, phone: Phone, tick: int, renderer: str | None, has_gpu: bool
) -> Iterator[Finding]:
    budgets = subject.game.spec.budgets
    subject.progress("measuring the heaviest moment")
    phone.call("internal.soundsReady")
    phone.page.keyboard.press("Shift+Tab")  # A gesture, so that the sound plays and is paid for.
    phone.call("bot", "expert")
    phone.call("restart", _SEED)
    frames = _WARM_UP_FRAMES + _BATCHES * _BATCH_FRAMES // 2 if subject.timing else _UNTIMED_FRAMES // 2
    phone.call("step", max(0, tick - frames - _LEAD_IN))
    phone.call("internal.play", _LEAD_IN)
    where = phone.call("internal.report")["where"]
    phone.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    phone.call("manual", False)
    batches = [_measure(phone, _WARM_UP_FRAMES if subject.timing else _UNTIMED_FRAMES)]
    batches += [_measure(phone, _BATCH_FRAMES) for _ in range(_BATCHES if subject.timing else 0)]

    yield _within(
        "draw calls", max(each["calls"] for each in batches), budgets.draw_calls, note=f", in {where}"
    )
    yield _within("triangles", round(max(each["triangles"] for each in batches)), budgets.triangles)
    if not subject.timing:
        return
    cpu, fps = (median(each[key] for each in batches[1:]) for key in ("cpu_ms", "fps"))
    advice = "" if has_gpu or cpu <= budgets.cpu_ms else _ON_THIS_MACHINE
    yield _within("main-thread CPU a frame", round(cpu, 2), budgets.cpu_ms, " ms", advice)
    if has_gpu:
        detail = f"{fps:.0f}, at least {budgets.fps:g} wanted, on {renderer}"
        yield Finding("frames a second", fps >= budgets.fps, detail, round(fps, 1), budgets.fps)
    else:
        detail = f"{fps:.0f} on {renderer or 'no GPU'}: drawn by this machine's CPU, so no phone's figure"
        yield Finding("frames a second", None, detail, round(fps, 1))


def _measure(phone: Phone, frames: int) -> dict[str, float]:
    def cpu_seconds() -> float:
        metrics = phone.devtools.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

    before = cpu_seconds()
    drawn: dict[str, float] = phone.page.evaluate("(count) => probe.frames(count)", frames)
    return drawn | {"cpu_ms": (cpu_seconds() - before) * 1000 / (frames + 1)}
