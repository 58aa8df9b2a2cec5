"""A built page in a touch phone's browser, and the fingers that play it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from playwright.sync_api import Browser, CDPSession, ConsoleMessage, Page, Route, ViewportSize

from spielwerk.build.extras import MANIFEST, WORKER
from spielwerk.errors import suggest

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


@dataclass
class Leaks:
    """What a page did that a sealed one does not."""

    requests: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Recording:
    """A whole game, which any page can play again without the bot."""

    skill: str | None
    trial: dict[str, Any]
    inputs: str
    """As JSON, which crosses to a page much faster than its values would."""


class Phone:
    def __init__(self, page: Page) -> None:
        self.page = page
        self._down: dict[str, Pixel] = {}
        self._finger_ids: dict[str, int] = {}

    @cached_property
    def devtools(self) -> CDPSession:
        return self.page.context.new_cdp_session(self.page)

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
) -> Iterator[Phone]:
    """Opens a page at its title, with its clock stopped. The script `before` runs first."""
    address = f"{file.as_uri()}?{urlencode({'test': '', 'quality': 'high', 'seed': '1', **(options or {})})}"

    # An installable page has these beside it.
    own = {
        each.as_uri(): each
        for pattern in (MANIFEST, WORKER, "icon-*.png")
        for each in file.parent.glob(pattern)
    }

    def guard(route: Route) -> None:
        request = route.request
        is_page = request.url.startswith(f"{file.as_uri()}?") and request.is_navigation_request()
        if found := file if is_page else own.get(request.url):
            # Handed over, because a confined browser such as Ubuntu's snap cannot see the temporary folder.
            route.fulfill(path=found)
        else:
            leaks.requests.append(request.url)
            route.abort()

    def hear(message: ConsoleMessage) -> None:
        if message.type == "error":
            leaks.errors.append(message.text)

    with browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=pixel_ratio,
        is_mobile=True,
        has_touch=True,
    ) as context:
        context.route("**", guard)
        context.route_web_socket("**", lambda socket: leaks.requests.append(socket.url))
        names = ("sparing", "layout", "colors", "graphics", "device", "trials")
        context.add_init_script(";\n".join([*map(probe, names), before]))
        page = context.new_page()
        page.on("console", hear)
        page.on("pageerror", lambda error: leaks.errors.append(error.message))
        page.goto(address)
        if not page.evaluate("window.game?.manual(true); 'game' in window"):
            reason = leaks.errors[-1] if leaks.errors else page.inner_text("#title-actions")
            raise UnplayableError(f"the game did not start: {reason}")
        yield Phone(page)
