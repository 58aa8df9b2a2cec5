"""A touch phone's browser tab, which sees only the page that it is given.

Starting a tab costs more than loading a game, so a used one can be wiped and kept for the next page.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, ConsoleMessage, Error, Route, ViewportSize

from spielwerk.build.extras import MANIFEST, WORKER

_WIPER = "file:///wiper.html"
"""Files share their storage, so this page can empty a game's."""
_WIPE = 'name = ""; sessionStorage.clear(); try { localStorage.clear() } catch {}'
"""One check blocks the storage, which then holds nothing."""
_WIPE_MS = 3000


@dataclass
class Leaks:
    """What a page did that a sealed one does not."""

    requests: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


class Tab:
    def __init__(self, browser: Browser, viewport: ViewportSize, pixel_ratio: float, script: str) -> None:
        self.file: Path | None = None
        self.leaks = Leaks()
        self._devtools: CDPSession | None = None
        context = browser.new_context(
            viewport=viewport, device_scale_factor=pixel_ratio, is_mobile=True, has_touch=True
        )
        context.route("**", self._guard)
        context.route_web_socket("**", lambda socket: self.leaks.requests.append(socket.url))
        context.add_init_script(script)
        self.page = context.new_page()
        self.page.on("console", self._hear)
        self.page.on("pageerror", lambda error: self.leaks.errors.append(error.message))

    @property
    def devtools(self) -> CDPSession:
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        return self._devtools

    def wipe(self) -> None:
        """The page goes, with its saves and all that was set through `devtools`."""
        self.file = None
        self.page.goto(_WIPER, timeout=_WIPE_MS)
        # A script in the page could come too early for the storage: see `page/head.html.j2`.
        self.page.evaluate(_WIPE)
        self.leaks = Leaks()
        # Only now, because on a frozen page this never returns.
        if self._devtools:
            self._devtools.detach()
            self._devtools = None

    def answers(self) -> bool:
        with suppress(Error):
            return bool(self.page.evaluate("true"))
        return False

    def _guard(self, route: Route) -> None:
        if not self.file and route.request.url == _WIPER:
            route.fulfill(body="", content_type="text/html")
        elif found := self.file and _own_file(self.file, route):
            # Handed over, because a confined browser such as Ubuntu's snap cannot see the temporary folder.
            route.fulfill(path=found)
        else:
            self.leaks.requests.append(route.request.url)
            route.abort()

    def _hear(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.leaks.errors.append(message.text)


def _own_file(page: Path, route: Route) -> Path | None:
    """The page, or what an installable one has beside it."""
    request = route.request
    if request.url.startswith(f"{page.as_uri()}?") and request.is_navigation_request():
        return page
    beside = (each for pattern in (MANIFEST, WORKER, "icon-*.png") for each in page.parent.glob(pattern))
    return next((each for each in beside if each.as_uri() == request.url), None)


_Spares = dict[tuple[float, str], Tab]
_spares: dict[Browser, _Spares] = {}


def _spares_of(browser: Browser) -> _Spares:
    if browser not in _spares:
        browser.once("disconnected", lambda _: _spares.__delitem__(browser))
    return _spares.setdefault(browser, {})


@contextmanager
def open_tab(
    browser: Browser, viewport: ViewportSize, pixel_ratio: float, script: str, is_new: bool
) -> Iterator[Tab]:
    """`script` runs before each page. After an exception or a failed wipe, the tab is closed."""
    spares, key = {} if is_new else _spares_of(browser), (pixel_ratio, script)
    if key in spares and not spares[key].answers():
        spares.pop(key).page.context.close()
    tab = spares.pop(key, None) or Tab(browser, viewport, pixel_ratio, script)
    try:
        if tab.page.viewport_size != viewport:
            tab.page.set_viewport_size(viewport)
        yield tab
        if not is_new and key not in spares and tab.page.context.pages == [tab.page]:
            with suppress(Error):
                tab.wipe()
                spares[key] = tab
    finally:
        if spares.get(key) is not tab:
            tab.page.context.close()
