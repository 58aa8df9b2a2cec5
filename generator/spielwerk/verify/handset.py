"""A built page in a touch phone's browser, and the fingers that play it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from playwright.sync_api import Browser, CDPSession, ViewportSize

from spielwerk.errors import suggest
from spielwerk.verify.tabs import Leaks, Tab, open_tab

Size = tuple[int, int]
Pixel = tuple[float, float]

TICKS_PER_SECOND = 60
UPRIGHT: Size = (390, 844)
UNSEEN = "probe.setUnseen(true); probe.isUnheard = true;"
"""A script for `before`: nothing is painted, and no sound is synthesised."""

_PROBES = Path(__file__).with_name("probes")


class UnplayableError(Exception):
    """The page does not let a check go on; the message says why."""


def turned(size: Size, orientation: str) -> Size:
    return (size[1], size[0]) if orientation == "landscape" else size


def clock(ticks: float) -> str:
    return "{}:{:02}".format(*divmod(round(ticks / TICKS_PER_SECOND), 60))


def reason_of(error: Exception) -> str:
    """Without what Playwright puts round a page's own error."""
    return re.sub(r"^Page\.evaluate: (Error: )?", "", str(error).splitlines()[0])


def probe(name: str) -> str:
    return (_PROBES / f"{name}.js").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Recording:
    """A whole game, which any page can play again without the bot."""

    skill: str | None
    trial: dict[str, Any]
    inputs: str
    """As JSON, which crosses to a page much faster than its values would."""


class Phone:
    def __init__(self, tab: Tab) -> None:
        self.page, self._tab = tab.page, tab
        self._down: dict[str, Pixel] = {}
        self._finger_ids: dict[str, int] = {}

    @property
    def devtools(self) -> CDPSession:
        return self._tab.devtools

    def call(self, method: str, *arguments: object) -> Any:
        """Calls a method of `window.game`, such as `step` or `internal.trial`."""
        return self.page.evaluate(f"(given) => game.{method}(...given)", list(arguments))

    def ask(self, method: str, *arguments: object) -> Any:
        """Calls a method of the probes."""
        return self.page.evaluate(f"(given) => probe.{method}(...given)", list(arguments))

    def visit(self, address: str, **options: str) -> None:
        """Loads a page with these options changed, and stops its clock. It costs half of a new phone."""
        page, _, query = address.partition("?")
        self.page.goto(f"{page}?{urlencode(dict(parse_qsl(query, keep_blank_values=True)) | options)}")
        self.call("manual", True)

    def record(self, skill: str | None, seed: int) -> Recording:
        return Recording(**self.ask("record", skill, seed))

    def replay(self, recording: Recording) -> None:
        """Starts that game. `ask("rewind")` starts it once more."""
        self.ask("load", recording.trial["seed"], recording.inputs)
        self.ask("rewind")

    @property
    def phase(self) -> str:
        return str(self.page.evaluate("document.body.dataset.phase"))

    def resize(self, size: Size, then: str = "null") -> Any:
        """Returns what the script `then` gives at that size."""
        if self.page.viewport_size == (viewport := ViewportSize(width=size[0], height=size[1])):
            return self.page.evaluate(then)
        self.page.set_viewport_size(viewport)
        # The resize event comes with the next frame.
        return self.page.evaluate(f"new Promise(requestAnimationFrame).then(() => {then})")

    def locate(self, target: str | Sequence[float]) -> Pixel:
        """The centre of a visible control, or a spot given as fractions of the viewport."""
        if isinstance(target, str):
            # After a key, a page hides its touch controls until the screen is touched again.
            self.page.evaluate("document.body.dataset.device === 'touch' || probe.touchNothing()")
            found = self.page.evaluate("(action) => probe.locate(action)", target)
            if found is None:
                hint = suggest(target, self.page.evaluate("probe.actions()"))
                raise UnplayableError(f'no control "{target}" is on screen. {hint}')
            return found[0], found[1]
        size = self.page.viewport_size
        assert size
        return target[0] * (size["width"] - 1), target[1] * (size["height"] - 1)

    def touch(self, kind: str, *fingers: Pixel) -> None:
        """`touchStart`, `touchMove`, `touchEnd` or `touchCancel`, as the touchscreen would send it."""
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(fingers)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def fingers(self, wanted: Mapping[str, Pixel]) -> None:
        """Several fingers, each by a name of the caller's: those left out lift, the others land or move."""

        def send(kind: str, fingers: Mapping[str, Pixel]) -> None:
            for name in fingers:
                self._finger_ids.setdefault(name, len(self._finger_ids))
            points = [{"x": x, "y": y, "id": self._finger_ids[name]} for name, (x, y) in fingers.items()]
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        if lifted := {name: pixel for name, pixel in self._down.items() if name not in wanted}:
            send("touchEnd", lifted)
        staying = {name: pixel for name, pixel in wanted.items() if name in self._down}
        if any(self._down[name] != pixel for name, pixel in staying.items()):
            send("touchMove", staying)
        if len(wanted) > len(staying):
            send("touchStart", wanted)
        self._down = dict(wanted)

    def tap(self, target: str | Sequence[float]) -> None:
        self.page.touchscreen.tap(*self.locate(target))


@contextmanager
def open_phone(
    browser: Browser,
    file: Path,
    size: Size,
    leaks: Leaks,
    options: dict[str, str] | None = None,
    pixel_ratio: float = 1,
    before: str = "",
    is_new: bool = True,
) -> Iterator[Phone]:
    """Opens a page at its title, with its clock stopped. The script `before` runs first.

    What is timed needs a new tab. In a used one, a page loads in half the time.
    """
    address = f"{file.as_uri()}?{urlencode({'test': '', 'quality': 'high', 'seed': '1', **(options or {})})}"
    names = ("sparing", "layout", "colors", "graphics", "device", "trials")
    script = ";\n".join([*map(probe, names), before])
    with open_tab(browser, ViewportSize(width=size[0], height=size[1]), pixel_ratio, script, is_new) as tab:
        tab.file, tab.leaks = file, leaks
        tab.page.goto(address)
        if not tab.page.evaluate("window.game?.manual(true); 'game' in window"):
            reason = leaks.errors[-1] if leaks.errors else tab.page.inner_text("#title-actions")
            raise UnplayableError(f"the game did not start: {reason}")
        yield Phone(tab)
