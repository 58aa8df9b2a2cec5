"""Renders one game as one HTML file."""

import json
from typing import Any

from markupsafe import Markup

from spielwerk.build.engine import Bundle, engine, typeface
from spielwerk.build.templates import render
from spielwerk.spec.load import Game

_FOR_THE_GENERATOR: Any = {
    **dict.fromkeys(("checks", "palette", "icons", "help", "tagline", "links", "translations"), True),
    "theme": {"logo", "font"},
}
"""What Jinja or `verify` has used up, and the engine need not carry."""


def render_page(game: Game) -> bytes:
    return render_with(game, f"kits/{game.spec.kit}/page.html.j2", engine(game.spec.kit))


def render_terminal(game: Game) -> bytes:
    spec = json.dumps(json.dumps(engine_data(game)))
    code = engine(f"{game.spec.kit}-terminal").code
    return f"#!/usr/bin/env node\nconst SPEC = JSON.parse({spec});\n{code}".encode()


def check_templates(game: Game) -> None:
    """Renders the page for its mistakes alone, which takes no engine."""
    render_with(game, f"kits/{game.spec.kit}/page.html.j2", Bundle("", {}))


def render_with(game: Game, template: str, code: Bundle) -> bytes:
    font = _font(game)
    return render(
        template,
        game.project,
        spec=game.spec,
        id=game.id,
        data=engine_data(game),
        engine=Markup(code.code),  # esbuild escapes what would end a script.
        font=font and font.code,
        licences=code.licences | (font.licences if font else {}),
    )


def engine_data(game: Game) -> dict[str, Any]:
    return game.spec.model_dump(mode="json", by_alias=True, exclude=_FOR_THE_GENERATOR) | {"id": game.id}


def _font(game: Game) -> Bundle | None:
    theme = game.spec.theme
    if theme.font:
        return Bundle(theme.font, {})
    return None if theme.typeface == "system" else typeface(theme.typeface)
