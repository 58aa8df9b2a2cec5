"""Builds the site: a folder for each game, and the gallery that links them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from spielwerk.build.extras import COVER, installing, picture_of
from spielwerk.build.output import Listing, Output
from spielwerk.build.page import Head, check_templates, render_page, render_terminal
from spielwerk.build.templates import overrides_of, render
from spielwerk.spec.load import Game
from spielwerk.spec.site import SiteSpec, load_site


@dataclass(frozen=True)
class Site:
    """What holds for every page of a build."""

    spec: SiteSpec = field(default_factory=load_site)
    is_installable: bool = False

    def url_of(self, path: str) -> str | None:
        return self.spec.base_url and f"{self.spec.base_url.rstrip('/')}/{quote(path)}"


@dataclass(frozen=True)
class Built:
    game: Game
    files: dict[str, bytes]
    """By their names in the game's folder."""

    @property
    def listing(self) -> Listing:
        spec = self.game.spec
        return Listing(
            title=spec.title,
            tagline=spec.tagline or {},
            orientation=spec.orientation,
            colors=spec.theme.model_dump(include={"background", "accent"}),
            cover=f"{self.game.slug}/{COVER}" if COVER in self.files else None,
        )


def build_game(game: Game, site: Site) -> Built:
    cover = picture_of(game, COVER)
    files = {COVER: cover.read_bytes()} if cover.is_file() else {}
    image = site.url_of(f"{game.slug}/{COVER}") if files else None
    page = render_page(game, Head(site.url_of(f"{game.slug}/index.html"), image, site.is_installable))
    if game.spec.has_terminal:
        files["terminal.mjs"] = render_terminal(game)
    return Built(
        game, {"index.html": page, **files, **(installing(game, page) if site.is_installable else {})}
    )


def build_site(
    games: Iterable[Game], out: Path, keep_others: bool = False, site: Site | None = None
) -> dict[str, Path]:
    """Returns each game's page by slug. Nothing is written until every page has rendered."""
    site = site or Site()
    return publish((build_game(game, site) for game in games), out, keep_others, site)


def publish(built: Iterable[Built], out: Path, keep_others: bool, site: Site) -> dict[str, Path]:
    listings: dict[str, Listing] = {}
    project = Path()
    with Output(out) as output:
        for each in built:
            project = project if listings else each.game.project
            listings[each.game.slug] = each.listing
            for name, content in each.files.items():
                output.add(f"{each.game.slug}/{name}", content)
        listed = dict(sorted(((output.record.games if keep_others else {}) | listings).items()))
        output.add("index.html", render_index(listed, project, site))
        output.publish(listed)
    return {slug: output.folder / slug / "index.html" for slug in listings}


def check_overrides(game: Game, site: Site) -> None:
    """Raises the mistakes in the project's own templates, if it has any."""
    if overrides_of(game.project).is_dir():
        check_templates(game)
        render_index({game.slug: Built(game, {}).listing}, game.project, site)


def render_index(games: Mapping[str, Listing], project: Path, site: Site, is_served: bool = False) -> bytes:
    ordered = {slug: games[slug] for slug in (*site.spec.order, *sorted(games)) if slug in games}
    cover = next((each.cover for each in ordered.values() if each.cover), None)
    head = Head(site.url_of("index.html"), cover and site.url_of(cover))
    return render(
        "site/index.html.j2", project, games=ordered, spec=site.spec, head=head, is_served=is_served
    )
