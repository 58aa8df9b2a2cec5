"""Finds and starts a Chromium."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Error, sync_playwright

from spielwerk.errors import UserError

_FLAGS = [
    "--enable-gpu",  # Headless Chromium would otherwise pass over a GPU that is there.
    "--enable-unsafe-swiftshader",  # WebGL on the CPU where there is none.
]


class NoBrowserError(UserError):
    pass


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        failures = []
        for candidate in _candidates():
            try:
                browser = playwright.chromium.launch(args=_FLAGS, **candidate)
            except Error as error:
                failures.append(error.message.splitlines()[0])
                continue
            with browser:
                yield browser
            return
        raise NoBrowserError(
            f"No Chromium could be started ({failures[0]}).\n"
            f'Install Chrome, or run "{sys.executable} -m playwright install --with-deps chromium", '
            "or set SPIELWERK_CHROMIUM to a browser's path."
        )


def _candidates() -> list[dict[str, Any]]:
    if chosen := os.environ.get("SPIELWERK_CHROMIUM"):
        return [{"executable_path": shutil.which(chosen) or chosen}]
    on_path = [path for name in ("chromium", "chromium-browser") if (path := shutil.which(name))]
    channels = [{"channel": "chrome"}, {"channel": "msedge"}, {"channel": "chromium"}]
    return [*({"executable_path": path} for path in on_path), *channels]
