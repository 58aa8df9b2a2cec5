"""What a page holds of its other modes: how the style, markup and data of each differ from the game's own."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from markupsafe import Markup

Edit = list[Any]
"""The keys that lead to a value, and the new value; or the keys alone, where it is removed."""
Splice = list[int | str]
"""The arguments of JavaScript's `splice`, for a style that is split at the end of each rule."""


@dataclass(frozen=True)
class Differences:
    styles: dict[str, list[Splice]]
    mains: dict[Markup, list[str]]
    """Each with the modes that have it. Gzip makes little of a text that follows a like one."""
    edits: dict[str, list[Edit]]


def differences(own: tuple[bytes, Any], modes: Mapping[str, tuple[bytes, Any]]) -> Differences:
    """Each is given as its page and its engine's data."""
    style, main = _inside("style", own[0]), _inside("main", own[0])
    found = Differences({}, {}, {})
    for name, (page, data) in modes.items():
        found.styles[name] = _splices(style, _inside("style", page))
        found.edits[name] = list(_edits(own[1], data, []))
        if (other := _inside("main", page)) != main:
            found.mains.setdefault(Markup(other), []).append(name)
    return found


def _splices(old: str, new: str) -> list[Splice]:
    """The last comes first, so that none moves another."""
    rules = new.split("}")
    steps = SequenceMatcher(None, old.split("}"), rules).get_opcodes()
    return [[a, b - a, *rules[c:d]] for kind, a, b, c, d in reversed(steps) if kind != "equal"]


def _inside(tag: str, page: bytes) -> str:
    found = re.search(f"<{tag}>(.*?)</{tag}>", page.decode(), re.DOTALL)
    return found[1] if found else ""


def _edits(old: Any, new: Any, keys: list[str]) -> Iterator[Edit]:
    if isinstance(old, dict) and isinstance(new, dict):
        yield from ([[*keys, key]] for key in old if key not in new)
        for key, value in new.items():
            yield from _edits(old.get(key, ...), value, [*keys, key])
    elif old != new:
        yield [keys, new]
