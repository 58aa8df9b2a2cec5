"""The arcade kit: what its examples weigh, what a crowd costs, and how long a puzzle takes to solve."""

import gzip
import random
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import yaml

from bench.measuring import judged, page_of, show
from spielwerk import kits
from spielwerk.build.engine import engine
from spielwerk.build.page import render_page
from spielwerk.build.site import build_site
from spielwerk.spec.load import Game, load
from spielwerk.verify.browser import chromium
from spielwerk.verify.handset import UPRIGHT, Phone, open_phone
from spielwerk.verify.stopwatch import frame_ms
from spielwerk.verify.tabs import Leaks

_THINGS = 500
_CROWD = f"""
kit: arcade
title: Crowd
field: {{size: [24, 42]}}
things:
  bat: {{look: {{color: "#fff"}}, size: [4, 0.6], at: [12, 40], player: sideways, solid: curved}}
  bee: {{look: 🐝, size: 0.6, heading: anywhere, moves: {{ahead: [2, 6]}}, bounces: true, solid: %s}}
triggers:
  they come: {{after: 0, do: {{spawn: {{kind: bee, count: {_THINGS}}}}}}}
  they meet: {{touch: [bee, bee], do: {{add: {{score: 1}}}}}}
"""
_HARD_ROOMS = [
    "#.      .#|#        #|#        #|#   $$   #|#   $ $  #|#        #|#   @    #|#.      .#",
    "#@       #|# $ $    #|#        #|# $ $    #|#        #|#        #|#      ..#|#      ..#",
]
"""Without inner walls and with goals in corners, hardly any position can be ruled out."""
_RANDOM_ROOMS = 48


def _game(text: str, scratch: Path) -> Game:
    path = scratch / "arcade" / "game_specs" / "game.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return load(path, path.parent)


def _page(text: str, scratch: Path) -> Path:
    return build_site([_game(text, scratch)], scratch / "arcade" / "dist")["game"]


def _rooms() -> Iterator[str]:
    chance = random.Random(1)
    for walls in [0, 4, 8, 12] * (_RANDOM_ROOMS // 4):
        marks = dict.fromkeys(chance.sample([(x, y) for x in range(1, 7) for y in range(1, 7)], 4), "$")
        free = [(x, y) for x in range(8) for y in range(8) if (x, y) not in marks]
        marks |= zip(chance.sample(free, 5 + walls), "@...." + "#" * walls, strict=True)
        yield "|".join(f"#{''.join(marks.get((x, y), ' ') for x in range(8))}#" for y in range(8))
    yield from _HARD_ROOMS


def _sizes(scratch: Path) -> Iterator[tuple[str, str]]:
    peer = len(gzip.compress(page_of("kaplay", scratch).read_bytes())) / 1000
    for name, path in kits.examples("arcade").items():
        kb = len(gzip.compress(render_page(_game(path.read_text(encoding="utf-8"), scratch)))) / 1000
        yield f"{name}, gzipped (60 KB; KAPLAY has {peer:.0f})", judged(kb, " KB", kb <= min(60, peer), 1)


def _cpu_seconds(phone: Phone) -> float:
    metrics = phone.devtools.send("Performance.getMetrics")["metrics"]
    return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))


def cost(scratch: Path) -> None:
    rows = list(_sizes(scratch))
    with chromium() as browser:
        for solid, what in (("false", "touch"), ("true", "bounce off")):
            with open_phone(browser, _page(_CROWD % solid, scratch), UPRIGHT, Leaks()) as phone:
                phone.tap("start")
                phone.ask("busiestOf", 200)
                state = phone.call("state")
                if state["counts"]["bee"] != _THINGS or state["score"] < _THINGS:
                    raise RuntimeError("another game")
                ms = frame_ms(phone)[0]
            rows.append(
                (f"a frame with {_THINGS} things that {what} each other (4 ms)", judged(ms, " ms", ms <= 4))
            )

        rules = kits.examples("arcade")["boxes"].read_text(encoding="utf-8").partition("\nlevels:")[0]
        maps = ("\n".join(["#" * 10, *room.split("|"), "#" * 10]) for room in _rooms())
        levels = {f"room {number}": {"map": rows} for number, rows in enumerate(maps)}
        times = []
        with open_phone(
            browser, _page(f"{rules}\n{yaml.safe_dump({'levels': levels})}", scratch), UPRIGHT, Leaks()
        ) as phone:
            phone.page.add_script_tag(content=engine("arcade-proofs").code)
            phone.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
            for name in levels:
                start = _cpu_seconds(phone)
                answer = phone.ask("levels.prove", name)
                times.append(_cpu_seconds(phone) - start)
                if answer["verdict"] == "unknown" or "fewer may do" in answer["detail"]:
                    raise RuntimeError(f"{name} has no full answer")
    for which, seconds in (("median", median(times)), ("slowest", max(times))):
        rows.append(
            (f"the {which} of {len(times)} rooms with four boxes (5 s)", judged(seconds, " s", seconds <= 5))
        )
    show("The arcade kit", ("What", "Result"), rows)
