"""How a kit declares what its rules tell, and what triggers may read and do there.

The checker, the editor's completion, the reference page and the TypeScript types all come from this.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Event:
    doc: str
    subject: str | None = None
    """The top-level map that names what it is about."""
    numbers: Mapping[str, str] = field(default_factory=dict)
    """What a trigger on it can read, each with its meaning."""
    has_place: bool = False
    """It carries `at`, for particles."""
    has_it: bool = False
    """It carries one of the crowd, as `it`."""
    is_for_feedback: bool = False
    """It is the view's and not the rules', so no trigger hears it."""


def placed(doc: str, subject: str | None = None, amount: str = "", has_it: bool = False) -> Event:
    """An event that happens somewhere in the scene. `amount` is the meaning of its number, if it has one."""
    return Event(doc, subject, {"amount": amount} if amount else {}, has_place=True, has_it=has_it)


@dataclass(frozen=True)
class Value:
    doc: str
    is_settable: bool = False
    of: str | None = None
    """There is one for each entry of this top-level map, named after a dot."""


@dataclass(frozen=True)
class Stat:
    doc: str
    is_of_things: bool = False
    """One of the crowd can have a boost of its own."""


@dataclass(frozen=True)
class Verb:
    """An action of the kit's own."""

    doc: str
    takes: Any
    """The type of what follows its name."""


@dataclass(frozen=True)
class Crowd:
    """The things that triggers can go through, count, spawn, remove, heal, hurt and slow."""

    all: str
    """The name for all of them, and the top-level map that names their kinds."""
    player: str | None
    """The name for the player's side, unless the player is a thing like any other."""
    traits: Mapping[str, str]
    """What follows `it.`, each with its meaning."""
    slows: str
    """The stat that `slow` lowers."""
    most: int
    """`spawn` stops at so many. The view has room for them."""
    kinds: tuple[str, ...] | None = None
    """Where no map names them."""
    settable: tuple[str, ...] = ()
    """The traits that `set` and `add` change."""
    is_personal: bool = False
    """Things touch, and a kind's name means the one that a trigger is about: `hero.x`, `remove: coin`."""
    borders: tuple[str, ...] = ()
    """What else a thing can touch."""
    notes: str = ""
    """What else the reference should say."""


@dataclass(frozen=True)
class Vocabulary:
    events: Mapping[str, Event] = field(default_factory=dict)
    values: Mapping[str, Value] = field(default_factory=dict)
    stats: Mapping[str, Stat] = field(default_factory=dict)
    verbs: Mapping[str, Verb] = field(default_factory=dict)
    """One with the name of a common action replaces it."""
    crowd: Crowd | None = None

    @property
    def all_events(self) -> dict[str, Event]:
        return {**self.events, **{name: self.events.get(name, each) for name, each in COMMON_EVENTS.items()}}

    @property
    def all_values(self) -> dict[str, Value]:
        return {**COMMON_VALUES, **self.values}


COMMON_EVENTS = {
    "won": Event("The game is won."),
    "lost": Event("The game is lost."),
    "trigger": Event("A trigger fires.", subject="triggers"),
    "right_answer": Event("A question is answered right. Its subject is the trigger that asked.", "triggers"),
    "wrong_answer": Event("A question is answered wrong, or not at all.", "triggers"),
    "button": Event("A menu's button is pressed. For `feedback` alone.", is_for_feedback=True),
}
COMMON_VALUES = {
    "seconds": Value("How long this game has been played."),
    "score": Value("The score. It is never below 0.", is_settable=True),
    "right_answers": Value("How many questions have been answered right."),
    "wrong_answers": Value("How many have been answered wrong, or not at all."),
}
