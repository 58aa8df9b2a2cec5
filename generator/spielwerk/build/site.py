"""Builds the site: a page for each game, and an index that links them."""

from collections.abc import Sequence
from pathlib import Path

from spielwerk.build.output import Listing, Output
from spielwerk.build.page import render_page, templates
from spielwerk.spec.load import Game


def build_site(games: Sequence[Game], out: Path, keep_others: bool = False) -> dict[str, Path]:
    """Returns each game's page by slug. Nothing is written until every page has rendered."""
    output = Output(out)
    listed = (output.record.games if keep_others else {}) | {game.slug: _listing(game) for game in games}
    listed = dict(sorted(listed.items()))
    files = {f"{game.slug}/index.html": render_page(game) for game in games}
    files["index.html"] = templates().get_template("site/index.html.j2").render(games=listed).encode()
    output.publish(files, listed)
    return {game.slug: output.folder / game.slug / "index.html" for game in games}


def _listing(game: Game) -> Listing:
    spec, language = game.spec, game.spec.languages[0]
    tagline = spec.tagline[language] if spec.tagline else ""
    return Listing(title=spec.title[language], tagline=tagline, language=language)
