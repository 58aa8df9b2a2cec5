"""A user's project in a temporary folder."""

import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner

from spielwerk.build.site import build_site
from spielwerk.cli import main
from spielwerk.errors import SpecError
from spielwerk.spec.load import load

TINY = Path(__file__).with_name("tiny.yaml").read_text(encoding="utf-8")


class Project:
    """It starts with one small game, `tiny`. Tests write `game`, which mostly extends it."""

    def __init__(self, root):
        self.root = root
        self.specs = root / "game_specs"
        self.dist = root / "dist"
        self.write("tiny.yaml", TINY)

    def write(self, name, content):
        path = self.specs / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        return path

    def load(self, content):
        return load(self.write("game.yaml", content), self.specs)

    def vary(self, changes="", base="tiny"):
        """The changes start on line 2."""
        return self.load(f"extends: {base}\n{textwrap.dedent(changes).lstrip()}")

    def mistakes(self, changes, base="tiny"):
        with pytest.raises(SpecError) as caught:
            self.vary(changes, base) if base else self.load(changes)
        return [
            f"{p.place.source.path.name}:{p.place.line}:{p.place.column}: {p.message}"
            for p in caught.value.problems
        ]

    def page(self, game):
        return build_site([game], self.dist)[game.slug]

    def run(self, *arguments):
        return CliRunner().invoke(main, arguments, catch_exceptions=False)
