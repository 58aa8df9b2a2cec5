"""The errors that a user can cause and mend. Anything else is a bug."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

_EXCERPT = 100
_ENDINGS = [("", "s"), ("y", "ies"), *((end, f"{end}es") for end in ("s", "x", "ch", "sh", "o")), ("", "ed")]
_LISTED = 50
_LONGEST_NAME = 200


@dataclass(frozen=True, eq=False)
class Source:
    """A file that a user wrote."""

    path: Path
    project: Path
    lines: Sequence[str] = ()
    layer: tuple[int, int] = (-1000, 0)
    """Its place in the order of merging: its game's, and then 0 for a part or 1 for the game's file."""
    sheet: str | None = None
    """In a spreadsheet, where a place's line and column are a cell's. It is empty in a CSV file."""


class Place(NamedTuple):
    """A position in a source, counted from 1."""

    source: Source
    line: int = 1
    column: int = 1

    @property
    def text(self) -> str:
        lines = self.source.lines
        return lines[self.line - 1] if self.line <= len(lines) else ""

    @property
    def rest(self) -> str:
        return self.text[self.column - 1 :]

    def excerpt(self) -> list[str]:
        """The line, cut to fit, and under it a caret; nothing for an empty line."""
        start = max(0, self.column - _EXCERPT + 20)
        lines = [
            f"{self.line:>5} | {self.text[start : start + _EXCERPT]}",
            f"      | {'^':>{self.column - start}}",
        ]
        return lines if self.text.strip() else []

    def __str__(self) -> str:
        return f"{shown(self.source.path)}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Problem:
    place: Place
    message: str
    names_files: bool = False
    """Its message tells of the computer's files, and is not for the network."""

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class UserError(Exception):
    """Something is missing or in the way; the message says what to do."""


class SpecError(UserError):
    """All the mistakes found in one run, in reading order."""

    def __init__(self, problems: Iterable[Problem], warnings: Iterable[Problem] = ()) -> None:
        self.problems = in_order(problems)
        self.warnings = in_order(warnings)
        super().__init__("\n".join(map(str, self.problems)))


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each once: games that share a part share its mistakes."""
    distinct = {str(problem): problem for problem in problems}.values()
    return sorted(distinct, key=lambda p: (p.place.source.path, p.place.line, p.place.column))


def shown(path: Path) -> str:
    """A path as the user would type it."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The name that this one is a slip of typing for. One that only looks alike would mislead."""
    names, letters, _ = _spellings(tuple(known))
    return next(
        (names[each] for each in _slips(_folded(name[:_LONGEST_NAME]), letters) if each in names), None
    )


def suggest(name: str, known: Iterable[str]) -> str:
    """Sentences that offer a near miss, if there is one, and the choices."""
    names = tuple(known)
    match = nearest(name, names)
    return f'Did you mean "{match}"? {choices(match, names)}' if match else choices(name, names)


def choices(name: str, known: Iterable[str]) -> str:
    """A sentence that lists the names; of very many, those round this one in the alphabet."""
    names = tuple(known)
    *_, ordered = _spellings(names)
    if (more := len(ordered) - _LISTED) <= 0:
        return f"Choose from: {', '.join(dict.fromkeys(names))}." if names else "There is none yet."
    start = max(0, min(bisect(ordered, _folded(name), key=_folded) - _LISTED // 2, more))
    return f"Choose from: {', '.join(ordered[start : start + _LISTED])}, and {more:,} more."


def _folded(name: str) -> str:
    return re.sub(r"[-_ ]", "", name).casefold()


@lru_cache(maxsize=16)
def _spellings(names: tuple[str, ...]) -> tuple[dict[str, str], list[str], list[str]]:
    """The names by their folded form, the letters in those, and the names in alphabetical order."""
    by_folded = {_folded(each): each for each in reversed(names)}
    return by_folded, sorted(set("".join(by_folded))), sorted(dict.fromkeys(names), key=_folded)


def _slips(word: str, letters: list[str]) -> Iterator[str]:
    """What may have been meant, the likeliest first. In a short word, another letter makes another word."""
    yield word
    if len(word) < 2:
        return
    for plain, inflected in _ENDINGS:
        for old, new in ((plain, inflected), (inflected, plain)):
            if word.endswith(old):
                yield word.removesuffix(old) + new
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    yield from (head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-2])
    yield from (head + letter + tail for head, tail in cuts[len(word) < 4 :] for letter in letters)
    if len(word) >= 4:
        yield from (head + tail[1:] for head, tail in cuts[:-1])
        yield from (head + letter + tail[1:] for head, tail in cuts[len(word) < 6 : -1] for letter in letters)
