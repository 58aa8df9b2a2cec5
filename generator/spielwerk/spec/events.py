"""Checks the keys of `feedback` against the events that a kit's rules emit."""

from collections.abc import Iterator, Mapping

from spielwerk.errors import Problem, suggest
from spielwerk.spec.tree import Table

SHELL_EVENTS = ("button", "won", "lost")


def event_problems(game: Table, own: Mapping[str, str | None]) -> Iterator[Problem]:
    events = {**dict.fromkeys(SHELL_EVENTS), **own}
    feedback = game.entries.get("feedback")
    if not isinstance(feedback, Table):
        return
    for key in feedback.present():
        event, _, subject = key.partition(".")
        if event not in events:
            message = f'there is no event "{event}". {suggest(event, events)}'
        elif not subject:
            continue
        elif not (table := events[event]):
            message = f'"{event}" has no subject.'
        elif subject not in (known := game.names_in(table)):
            message = f'there is no "{subject}" under {table}. {suggest(subject, known)}'
        else:
            continue
        yield Problem(feedback.keys[key], f"feedback.{key}: {message}")
