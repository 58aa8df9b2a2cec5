"""The spec's own `checks`, played with real touches and keys."""

import json
import math
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from playwright.sync_api import Error

from spielwerk.errors import suggest
from spielwerk.spec.checks import Check, Step, is_range
from spielwerk.verify.handset import TICKS_PER_SECOND, Phone, UnplayableError
from spielwerk.verify.subject import Finding, Subject

_ALIKE = 0.65
"""A new key of an inner map that resembles one of its keys this much is taken for a mistake."""


def run(subject: Subject) -> Iterator[Finding]:
    spec = subject.game.spec
    if not spec.checks:
        yield Finding("checks", None, "the spec has none")
    for language in spec.languages:
        checks = {name: c for name, c in spec.checks.items() if (c.language or spec.languages[0]) == language}
        if not checks:
            continue
        with subject.open(language) as phone:
            for name, check in checks.items():
                subject.progress(name)
                misses = _play(phone, check)
                place = subject.game.check_places[name]
                yield Finding(name, not misses, f"{place}: {'; '.join(misses)}" if misses else "")


def _play(phone: Phone, check: Check) -> list[str]:
    """What went other than expected."""
    phone.call("restart", check.seed)
    if unknown := _unknown_keys(phone.call("state"), check.given, "given"):
        return unknown
    try:
        phone.call("patch", check.given)
        for number, step in enumerate(check.steps, start=1):
            if step.expect is None:
                _act(phone, step)
            elif misses := _misses(phone, step.expect):
                return [f"at step {number}, {miss}" for miss in misses]
    except UnplayableError as error:
        return [str(error)]
    except Error as error:
        return [f"it could not be played: {error.message.splitlines()[0].partition(': ')[2]}"]
    return _misses(phone, check.expect)


def _act(phone: Phone, step: Step) -> None:
    ticks = max(1, round(step.seconds * TICKS_PER_SECOND))
    if step.wait is not None:
        phone.call("step", round(step.wait * TICKS_PER_SECOND))
    elif step.tap is not None:
        phone.tap(step.tap)
        phone.call("step", 1)
    elif step.key is not None:
        phone.page.keyboard.down(step.key)
        try:
            phone.call("step", ticks)
        finally:  # A key stays held from one page to the next.
            phone.page.keyboard.up(step.key)
    else:
        first, *others = [phone.locate(step.hold)] if step.hold else map(phone.locate, step.drag or [])
        phone.touch("touchStart", first)
        for pixel in others:
            phone.call("step", 1)
            phone.touch("touchMove", pixel)
        phone.call("step", ticks)
        phone.touch("touchEnd")


def _unknown_keys(state: Any, given: Any, path: str) -> list[str]:
    """A typo in `given` would otherwise leave the state as it was. An inner map may take new names."""
    if not (isinstance(given, dict) and isinstance(state, dict)):
        return []
    typos = [
        key
        for key in given
        if key not in state and (path == "given" or get_close_matches(key.lower(), state, 1, _ALIKE))
    ]
    unknown = [f'{path} has no "{key}". {suggest(key, state)}' for key in typos]
    inner = (_unknown_keys(state.get(key), value, f"{path}.{key}") for key, value in given.items())
    return unknown + [miss for misses in inner for miss in misses]


def _misses(phone: Phone, expectations: dict[str, Any]) -> list[str]:
    state = phone.call("state") | {"outcome": phone.call("step", 0)}
    misses = []
    for path, expected in expectations.items():
        if path == "text":
            visible = " ".join(phone.page.inner_text("body").split())
            texts = expected if isinstance(expected, list) else [expected]
            misses += [
                f'"{text}" is not on screen' for text in texts if " ".join(str(text).split()) not in visible
            ]
            continue
        try:
            if not _fits(actual := _at(state, path), expected):
                misses.append(f"{path} is {json.dumps(actual)[:200]}, expected {json.dumps(expected)}")
        except LookupError as error:
            misses.append(str(error))
    return misses


def _at(value: Any, path: str) -> Any:
    for key in path.split("."):
        if isinstance(value, list):
            value = {"length": len(value)} | {str(index): item for index, item in enumerate(value)}
        if not isinstance(value, dict) or key not in value:
            raise LookupError(
                f'{path}: the state has no "{key}". {suggest(key, value if isinstance(value, dict) else [])}'
            )
        value = value[key]
    return value


def _fits(actual: Any, expected: Any) -> bool:
    is_number = type(actual) in (int, float)
    if is_range(expected):
        return is_number and bool(expected.get("min", -math.inf) <= actual <= expected.get("max", math.inf))
    if is_number:
        return type(expected) in (int, float) and math.isclose(actual, expected, abs_tol=1e-9)
    return bool(actual == expected) and isinstance(actual, bool) == isinstance(expected, bool)
