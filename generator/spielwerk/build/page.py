"""Renders one game as one HTML file."""

from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup

from spielwerk import home
from spielwerk.build.engine import Bundle, engine, typeface
from spielwerk.spec.load import Game

_FOR_THE_GENERATOR: Any = {
    **dict.fromkeys(("checks", "budgets", "palette", "icons", "help", "tagline", "links"), True),
    "theme": {"logo", "font"},
}
"""What Jinja or `verify` has used up, and the engine need not carry."""


@cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(home.TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    environment.filters["markdown"] = _markdown
    return environment


def render_page(game: Game) -> bytes:
    spec = game.spec
    code = engine(spec.kit)
    font = _font(game)
    page = templates().get_template(f"kits/{spec.kit}/page.html.j2")
    return page.render(
        spec=spec,
        id=game.id,
        data=engine_data(game),
        engine=Markup(code.code),  # esbuild escapes what would end a script.
        font=font and font.code,
        licences=code.licences | (font.licences if font else {}),
    ).encode()


def engine_data(game: Game) -> dict[str, Any]:
    return game.spec.model_dump(mode="json", by_alias=True, exclude=_FOR_THE_GENERATOR) | {"id": game.id}


def _font(game: Game) -> Bundle | None:
    theme = game.spec.theme
    if theme.font:
        return Bundle(theme.font, {})
    return None if theme.typeface == "system" else typeface(theme.typeface)


def _markdown(text: str) -> Markup:
    from markdown_it import MarkdownIt

    # No images: each would be a request that leaves the page.
    return Markup(MarkdownIt("js-default").disable("image").render(text))
