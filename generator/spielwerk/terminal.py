"""How results and mistakes read in a terminal."""

import os
import re
import shlex
import subprocess
from collections.abc import Iterable, Sequence

import click

from spielwerk.errors import Problem


def printable(text: str) -> str:
    """A spec's control characters must not reach the terminal as commands."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)


def typed(*words: str) -> str:
    """Arguments, quoted for the user's shell."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def show_problems(problems: Iterable[Problem], is_warning: bool = False) -> None:
    label, color = ("warning", "yellow") if is_warning else ("error", "red")
    for problem in problems:
        place = problem.place
        heading = f"{click.style(place, bold=True)}: {click.style(label, fg=color, bold=True)}"
        click.echo(f"{heading}: {printable(problem.message)}", err=True)
        for line in place.excerpt():
            click.echo(printable(line), err=True)


def show_mistakes(problems: Sequence[Problem]) -> None:
    show_problems(problems)
    click.echo(f"{counted(len(problems), 'mistake')} to mend.", err=True)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
