"""What 50 triggers add to a tick with 200 things in play."""

from pathlib import Path
from statistics import median
from typing import Any

import yaml

from bench.measuring import RUNS, judged, show
from spielwerk.build.site import build_site
from spielwerk.spec.load import load
from spielwerk.verify.browser import chromium
from spielwerk.verify.handset import UNSEEN, open_phone
from spielwerk.verify.tabs import Leaks

_TICKS = 1200
_TIME = """(ticks) => {
  const { kit, run } = game.internal.parts
  game.restart(1)
  game.step(2)
  const start = performance.now()
  for (let tick = 0; tick < ticks; tick++) run.tick(kit.rules.idle, () => {})
  const ms = (performance.now() - start) / ticks
  if (run.state.enemies.length !== 200 || run.report().broken.length) throw new Error("another game")
  return ms
}"""


def _watchers(number: int) -> list[dict[str, Any]]:
    """Each looks at every thing in every tick."""
    return [{"for": "enemies", "if": f"it.health < {number} and n >= 0", "do": {"add": {"n": 1}}}] * 5


def _mixed(number: int) -> list[dict[str, Any]]:
    return [
        _watchers(number)[0],
        {
            "every": 1,
            "for": "nanny",
            "do": [{"hurt": {"within": 3, "by": 1}}, {"heal": {"within": 3, "by": 1}}],
        },
        {"on": "hit", "if": "amount > 0", "do": {"add": {"n": 1}}},
        {"if": f"n % 100 = {number} and count(walker) > 5", "do": {"say": "{n}"}},
        {"every": 2, "do": {"slow": {"who": "walker", "by": 0.05, "seconds": 1}}},
    ]


def cost(scratch: Path) -> None:
    kinds = {"none": lambda _: [], "five kinds, ten of each": _mixed, "all watch every thing": _watchers}
    times = {}
    with chromium() as browser:
        for name, kind in kinds.items():
            triggers = {f"{number} {i}": each for number in range(10) for i, each in enumerate(kind(number))}
            spec = {
                "extends": "penguin-massacre",
                "base": {"health": 1e9},
                "enemies": {kind: {"speed": 0.1, "health": 100} for kind in ("walker", "nanny")},
                "waves": {"scouts": {"walker": {"count": 198, "over": 0}, "nanny": {"count": 2, "over": 0}}},
                **({"variables": {"n": 0}, "triggers": triggers} if triggers else {}),
            }
            path = scratch / "triggers" / "game_specs" / "game.yaml"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(yaml.safe_dump(spec), encoding="utf-8")
            page = build_site([load(path, path.parent)], scratch / "triggers" / "dist")["game"]
            with open_phone(browser, page, (200, 100), Leaks(), {"quality": "low"}, before=UNSEEN) as phone:
                times[name] = median(phone.page.evaluate(_TIME, _TICKS) for _ in range(RUNS))
    bare = times.pop("none")
    rows = [(name, judged(ms - bare, " ms", ms - bare < 0.3)) for name, ms in times.items()]
    show("50 triggers and 200 things", ("Triggers", "Added to a tick (0.3 ms)"), rows)
