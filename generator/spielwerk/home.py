"""Where Spielwerk's own files are, in a checkout or in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

INSTALLED = (_PACKAGE / "templates").is_dir()
ROOT = _PACKAGE if INSTALLED else _PACKAGE.parents[1]
TEMPLATES = ROOT / "templates"
KITS = TEMPLATES / "kits"
GAMES = ROOT / "game_specs"
ENGINES = ROOT / "engines" if INSTALLED else ROOT / "build" / "engines"
