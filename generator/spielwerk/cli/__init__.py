"""The command line: options in, results out. Commands import what they need, so that each starts quickly."""

import atexit
import gc
import io
import sys
from typing import Any

import click

from spielwerk.cli import authoring, building, playing, shipping, verifying
from spielwerk.errors import SpecError, UserError
from spielwerk.spec.find import NoSuchGameError
from spielwerk.terminal import show_mistakes


class _Commands(click.Group):
    """Turns users' errors into messages and exit statuses."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SpecError as error:
            show_mistakes(error.problems)
            ctx.exit(1)
        except NoSuchGameError as error:
            raise click.UsageError(str(error)) from None
        except (UserError, OSError) as error:
            raise click.ClickException(str(error)) from None


@click.group(
    cls=_Commands,
    commands=[
        *authoring.COMMANDS,
        *building.COMMANDS,
        *playing.COMMANDS,
        *shipping.COMMANDS,
        *verifying.COMMANDS,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="spielwerk")
def main() -> None:
    """Turns YAML specs into self-contained HTML games, and plays them to show that they work."""
    # A spec's tree is many small objects with no cycles, which the collector would search again and again.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # Its last search is a fifth of a game's build.
    # A Windows pipe has a narrow encoding, and a spec's text may hold any character.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
