"""What a check is given, and what it gives back."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Browser

from spielwerk.spec.load import Game
from spielwerk.verify.handset import UNSEEN, UPRIGHT, Leaks, Phone, Size, open_phone, turned


@dataclass(frozen=True)
class Finding:
    name: str
    passed: bool | None
    """None for a figure that is reported but not judged."""
    detail: str = ""
    value: float | None = None
    limit: float | None = None


@dataclass
class Subject:
    """A built game under test."""

    game: Game
    file: Path
    browser: Browser
    timing: bool
    progress: Callable[[str], None] = lambda _: None
    reports: Path | None = None
    """Where replays of failed runs go."""
    leaks: Leaks = field(default_factory=Leaks)
    """From every check so far."""

    @property
    def size(self) -> Size:
        return turned(UPRIGHT, self.game.spec.orientation)

    def open(
        self, language: str | None = None, pixel_ratio: float = 1, is_seen: bool = False
    ) -> AbstractContextManager[Phone]:
        """Unless it is seen, WebGL paints nothing: without a GPU, that is most of a check's time."""
        options = {"lang": language or self.game.spec.languages[0]}
        return open_phone(
            self.browser, self.file, self.size, self.leaks, options, pixel_ratio, "" if is_seen else UNSEEN
        )
