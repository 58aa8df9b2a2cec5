"""Builds the site: a page for each game, and an index that links them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from spielwerk.build.output import Listing, Output
from spielwerk.build.page import check_templates, render_page, render_terminal
from spielwerk.build.templates import overrides_of, render
from spielwerk.spec.load import Game


@dataclass(frozen=True)
class Built:
    game: Game
    files: dict[str, bytes]
    """By their names in the game's folder."""

    @property
    def listing(self) -> Listing:
        spec, language = self.game.spec, self.game.spec.languages[0]
        tagline = spec.tagline[language] if spec.tagline else ""
        return Listing(title=spec.title[language], tagline=tagline, language=language)


def build_game(game: Game) -> Built:
    files = {"index.html": render_page(game)}
    return Built(game, files | ({"terminal.mjs": render_terminal(game)} if game.spec.has_terminal else {}))


def build_site(games: Sequence[Game], out: Path, keep_others: bool = False) -> dict[str, Path]:
    """Returns each game's page by slug. Nothing is written until every page has rendered."""
    return publish([build_game(game) for game in games], out, keep_others)


def publish(built: Sequence[Built], out: Path, keep_others: bool) -> dict[str, Path]:
    output = Output(out)
    listed = (output.record.games if keep_others else {}) | {each.game.slug: each.listing for each in built}
    listed = dict(sorted(listed.items()))
    files = {f"{each.game.slug}/{name}": content for each in built for name, content in each.files.items()}
    files["index.html"] = render_index(listed, built[0].game.project)
    output.publish(files, listed)
    return {each.game.slug: output.folder / each.game.slug / "index.html" for each in built}


def check_overrides(games: Sequence[Game]) -> None:
    """Raises the mistakes in the project's own templates, if it has any."""
    for game in games:
        if overrides_of(game.project).is_dir():
            check_templates(game)
            render_index({game.slug: Built(game, {}).listing}, game.project)


def render_index(games: Mapping[str, Listing], project: Path, is_served: bool = False) -> bytes:
    return render("site/index.html.j2", project, games=games, is_served=is_served)
