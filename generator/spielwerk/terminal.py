"""How results and mistakes read in a terminal."""

import re
from collections.abc import Iterable

import click

from spielwerk.errors import Problem

_EXCERPT = 100


def printable(text: str) -> str:
    """A spec's control characters must not reach the terminal as commands."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)


def show_problems(problems: Iterable[Problem], is_warning: bool = False) -> None:
    label, color = ("warning", "yellow") if is_warning else ("error", "red")
    for problem in problems:
        place = problem.place
        heading = f"{click.style(place, bold=True)}: {click.style(label, fg=color, bold=True)}"
        click.echo(f"{heading}: {printable(problem.message)}", err=True)
        if place.text.strip():
            start = max(0, place.column - _EXCERPT + 20)
            caret = click.style("^", fg=color, bold=True)
            click.echo(f"{place.line:>5} | {printable(place.text[start : start + _EXCERPT])}", err=True)
            click.echo(f"      | {' ' * (place.column - 1 - start)}{caret}", err=True)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
