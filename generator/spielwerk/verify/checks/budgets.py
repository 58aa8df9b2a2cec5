"""The page's weight, and what a frame costs at the heaviest moment of the expert's game.

All of it is measured from outside the game: by wrapped WebGL calls and the browser's own thread clock.
"""

import re
from collections.abc import Iterator

from spielwerk.build.weights import heaviest_files, kilobytes, weight_of_questions, without_files
from spielwerk.spec.modes import NORMAL
from spielwerk.verify.handset import Phone
from spielwerk.verify.stopwatch import REFERENCE_CORE, TIMED_FRAMES, frame_ms
from spielwerk.verify.subject import Finding, Subject

PAGE_KB = {"3D": 220, "flat": 80}
CPU = "main-thread CPU a frame"
_SOFTWARE = re.compile("swiftshader|llvmpipe|softpipe|basic render", re.IGNORECASE)
_GLIMPSES = 12
"""Frames drawn on the way through a whole game."""
_LEAD_IN = 40
_COUNTED_FRAMES = 40
WARM_UP_FRAMES = 120
_RATE_FRAMES = {"GPU": 300, "software": 30}


def run(subject: Subject) -> Iterator[Finding]:
    with subject.open(is_timed=subject.timing) as phone:
        phone.call("draw")
        if subject.game.mode == NORMAL:
            yield from _weight(subject, PAGE_KB["3D" if phone.page.evaluate("!!probe.context()") else "flat"])
        yield from _growth(subject, phone)
        subject.progress("measuring the heaviest moment")
        yield from _counts(subject, phone)
        if not subject.timing:
            return
        approach(subject, phone, TIMED_FRAMES, WARM_UP_FRAMES)
        cpu = round(frame_ms(phone)[0], 2)
        yield _within(CPU, cpu, subject.game.spec.budgets.cpu_ms, " ms", f" on {REFERENCE_CORE}")
        renderer = phone.ask("renderer")
    if renderer and not _SOFTWARE.search(renderer):
        with subject.alone():
            yield _frame_rate(subject, renderer, has_gpu=True)
    elif subject.game.mode == NORMAL:  # It is not judged, so one figure is enough.
        yield _frame_rate(subject, renderer, has_gpu=False)


def _within(name: str, value: float, limit: float, unit: str = "", note: str = "") -> Finding:
    return Finding(name, value <= limit, f"{value:,g} of {limit:,g}{unit}{note}", value, limit)


def _weight(subject: Subject, default_kb: float) -> Iterator[Finding]:
    game, budgets, page = subject.game, subject.game.spec.budgets, subject.file.read_bytes()
    bare_kb = kilobytes(without_files(page, game)) - weight_of_questions(game)
    yield _within("page, gzipped", round(bare_kb, 1), budgets.page_kb or default_kb, " KB")
    if game.assets or game.spec.questions:
        own_kb = round(kilobytes(page) - bare_kb, 1)
        advice = f". The heaviest: {heaviest_files(game)}. Use smaller ones, or raise assets_kb under budgets"
        whole = f". With them, the page has {kilobytes(page):,.0f} KB"
        yield _within(
            "own files", own_kb, budgets.assets_kb, " KB", advice if own_kb > budgets.assets_kb else whole
        )


def _growth(subject: Subject, phone: Phone) -> Iterator[Finding]:
    """Whatever is made on first use is there after one game, so the same game again must add nothing."""
    phone.call("draw")  # The title, behind which shaders may compile.
    counts = [phone.ask("graphics")]
    recording = subject.expert_game(phone)
    for game in ("first", "second"):
        subject.progress(f"playing a {game} game through")
        phone.replay(recording)
        for _ in range(_GLIMPSES):
            phone.call("internal.play", recording.trial["ticks"] // _GLIMPSES + 1)
        counts.append(phone.ask("graphics"))
    at_title, once, twice = counts
    yield _within("shaders compiled in play", twice["shaders"] - at_title["shaders"], 0)
    yield _within("GPU objects gained in a second game", twice["objects"] - once["objects"], 0)
    yield _within("DOM nodes gained in a second game", twice["nodes"] - once["nodes"], 0)


def _counts(subject: Subject, phone: Phone) -> Iterator[Finding]:
    budgets = subject.game.spec.budgets
    approach(subject, phone, _COUNTED_FRAMES)
    where = phone.call("internal.report")["where"]
    most = phone.ask("busiestOf", _COUNTED_FRAMES)
    yield _within("draw calls", most["calls"], budgets.draw_calls, note=f", in {where}")
    yield _within("triangles", round(most["triangles"]), budgets.triangles)


def _frame_rate(subject: Subject, renderer: str | None, has_gpu: bool) -> Finding:
    name, wanted = "frames a second", subject.game.spec.budgets.fps
    frames = _RATE_FRAMES["GPU" if has_gpu else "software"]
    # Without a GPU a page picks the lowest quality by itself.
    ratio, quality = (3, "high") if has_gpu else (1, "low")
    with subject.open(pixel_ratio=ratio, is_seen=True, quality=quality, is_timed=True) as phone:
        approach(subject, phone, frames, warm_up=2)
        phone.call("manual", False)
        phone.ask("frames", 2)
        fps = round(phone.ask("frames", frames))
        if not has_gpu:
            detail = f"{fps} on {renderer or 'no GPU'}: drawn by this machine's CPU, so no phone's figure"
            return Finding(name, None, detail, fps)
        if fps < wanted and (empty := round(phone.ask("framesWithout", frames))) < wanted:
            return Finding(
                name, None, f"{fps}, not judged: this machine draws only {empty} with no game", fps
            )
    return Finding(name, fps >= wanted, f"{fps}, at least {wanted:g} wanted, on {renderer}", fps, wanted)


def approach(subject: Subject, phone: Phone, frames: int, warm_up: int = 0) -> None:
    """To where the next `frames` lie round the heaviest moment, and within the game."""
    recording = subject.expert_game(phone)
    first = max(0, min(recording.trial["heaviestTick"] - frames // 2, recording.trial["ticks"] - frames - 4))
    if warm_up:
        phone.call("internal.soundsReady")
        phone.page.keyboard.press("Shift+Tab")  # A gesture, so that the sound plays and is paid for.
        phone.replay(recording)
        phone.ask("busiestOf", warm_up)  # Until the browser has compiled what draws.
    phone.replay(recording)
    phone.call("step", max(0, first - _LEAD_IN))
    phone.call("internal.play", min(first, _LEAD_IN))
