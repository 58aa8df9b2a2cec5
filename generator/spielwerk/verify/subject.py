"""What a check is given, and what it gives back."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock

from playwright.sync_api import Browser, Error

from spielwerk.spec.load import Game
from spielwerk.verify.handset import UNSEEN, UPRIGHT, Phone, Recording, Size, open_phone, turned
from spielwerk.verify.tabs import Leaks

SEED = 1
"""Of the expert's game that every check looks at."""


@dataclass(frozen=True)
class Finding:
    name: str
    passed: bool | None
    """None for a figure that is reported but not judged."""
    detail: str = ""
    value: float | None = None
    limit: float | None = None


class ExpertGames:
    """The bot plays each mode once. If that passed the time limit, no later check waits for it again."""

    def __init__(self) -> None:
        self._played: dict[str, Recording | Error] = {}
        self._playing: dict[str, Lock] = {}

    def of(self, mode: str, phone: Phone) -> Recording:
        with self._playing.setdefault(mode, Lock()):
            if mode not in self._played:
                try:
                    self._played[mode] = phone.record("expert", SEED)
                except Error as error:
                    self._played[mode] = error
        if isinstance(played := self._played[mode], Error):
            raise played
        return played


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
    alone: Callable[[], AbstractContextManager[None]] = nullcontext
    """Holds other checks back."""
    expert_games: ExpertGames = field(default_factory=ExpertGames)

    def expert_game(self, phone: Phone) -> Recording:
        return self.expert_games.of(self.game.mode, phone)

    @property
    def size(self) -> Size:
        return turned(UPRIGHT, self.game.spec.orientation)

    def open(
        self,
        language: str | None = None,
        pixel_ratio: float = 1,
        is_seen: bool = False,
        quality: str = "high",
        is_timed: bool = False,
    ) -> AbstractContextManager[Phone]:
        """Unless it is seen, it paints and synthesises nothing."""
        options = {
            "lang": language or self.game.spec.languages[0],
            "quality": quality,
            "mode": self.game.mode,
        }
        before = "" if is_seen else UNSEEN
        return open_phone(
            self.browser, self.file, self.size, self.leaks, options, pixel_ratio, before, is_new=is_timed
        )
