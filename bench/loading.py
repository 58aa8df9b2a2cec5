"""What a page weighs, and how soon it shows and plays over a slow connection."""

import gzip
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread

from playwright.sync_api import Browser

from bench import peers
from bench.measuring import RUNS, games, is_3d, judged, page_of, show
from spielwerk.verify.browser import chromium
from spielwerk.verify.handset import UPRIGHT, Size, turned

_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
_WATCH = """
window.painted = new Promise((done) => new PerformanceObserver((seen) => {
  for (const { startTime } of seen.getEntriesByName("first-contentful-paint")) done(startTime)
}).observe({ type: "paint" }))
window.running = new Promise((done) => addEventListener("DOMContentLoaded", () =>
  requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now())))))
"""
"""A page runs at the second frame after it is parsed. A long script may let a frame in before that."""


def sizes(scratch: Path) -> None:
    kb = {name: len(page) / 1000 for name, page in _gzipped(scratch).items()}
    rows = [(peer, f"{kb[peer]:.1f} KB", "") for peer in peers.NAMES]
    for game in games():
        peer, limit = ("cube", 1.3) if is_3d(game) else ("kaplay", 1)
        ratio = kb[game.slug] / kb[peer]
        rows.append((game.slug, f"{kb[game.slug]:.1f} KB", judged(ratio, f"× {peer}", ratio <= limit)))
    show("Pages, gzipped", ("Page", "Size", "To its peer (cube: 1.3×, kaplay: 1×)"), rows)


def times(scratch: Path) -> None:
    shapes = {"cube": "landscape"} | {game.slug: game.spec.orientation for game in games()}
    with _served(_gzipped(scratch)) as address, chromium() as browser:
        rounds = [
            {name: _visit(browser, address + name, turned(UPRIGHT, shape)) for name, shape in shapes.items()}
            for _ in range(RUNS)
        ]
    cube = median(each["cube"][1] for each in rounds)
    rows = [("cube", "", "", f"{cube:.0f} ms", "")]
    for game in games():
        title, ready = (median(each[game.slug][moment] for each in rounds) for moment in (0, 1))
        ratios = judged(title / cube, "×", title < cube / 2), judged(ready / cube, "×", ready <= cube * 1.5)
        rows.append((game.slug, f"{title:.0f} ms", ratios[0], f"{ready:.0f} ms", ratios[1]))
    heads = ("Page", "Title painted", "To the cube (0.5×)", "Playable", "To the cube (1.5×)")
    show("Loading at 1.6 Mbit/s and 150 ms", heads, rows)


def _gzipped(scratch: Path) -> dict[str, bytes]:
    names = [*peers.NAMES, *(game.slug for game in games())]
    return {name: gzip.compress(page_of(name, scratch).read_bytes()) for name in names}


def _visit(browser: Browser, address: str, size: Size) -> list[float]:
    with browser.new_context(
        viewport={"width": size[0], "height": size[1]}, is_mobile=True, has_touch=True
    ) as context:
        page = context.new_page()
        page.add_init_script(_WATCH)
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", _NETWORK)
        page.goto(address)
        moments: list[float] = page.evaluate("Promise.all([painted, running])")
        return moments


@contextmanager
def _served(pages: Mapping[str, bytes]) -> Iterator[str]:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            page = pages.get(self.path[1:], gzip.compress(b""))
            self.send_response_only(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(page)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
