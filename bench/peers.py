"""The least that each peer can make, as one file: a lit, spinning cube in three.js, or one rectangle."""

from pathlib import Path

from bench.measuring import seconds_of

NAMES = ("cube", "phaser", "kaplay")
_FOLDER = Path(__file__).with_name("vite")


def build(name: str, site: Path) -> float:
    vite = ("node", "node_modules/vite/bin/vite.js", "build", name, "--config", "vite.config.js")
    return seconds_of(*vite, "--outDir", site / name, folder=_FOLDER)
