"""Captures a game's cover and icon, so that `build` needs no browser."""

import io
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Error

from spielwerk.assets.images import clean_image
from spielwerk.build.atomic import write_atomically
from spielwerk.build.extras import COVER, ICON, ICON_SIZES, cover_in, picture_of
from spielwerk.build.icon import icon_svg, initial_of
from spielwerk.build.page import render_page
from spielwerk.errors import UserError, suggest
from spielwerk.spec.load import Game
from spielwerk.verify.browser import chromium
from spielwerk.verify.handset import TICKS_PER_SECOND, UnplayableError, open_phone, reason_of
from spielwerk.verify.pictures import go_to
from spielwerk.verify.subject import SEED
from spielwerk.verify.tabs import Leaks

_SIDEWAYS, _UPRIGHT = (800, 450), (390, 720)
_ICON_COLOURS = 64
_HAS_GLYPH = """(character) => {
    const drawn = (text) => {
        const pen = document.createElement("canvas").getContext("2d")
        pen.font = "700 40px sans-serif"
        pen.fillText(text, 20, 60)
        return pen.canvas.toDataURL()
    }
    return drawn(character) !== drawn("\\u{10ffff}")
}"""
"""A computer without a font for it draws a box."""


def capture(
    games: Sequence[Game], at: float | None, language: str | None, replace: bool
) -> Iterator[tuple[Path, bool]]:
    """Each picture, and whether it was written. One that is there may be the author's own."""
    with tempfile.TemporaryDirectory(prefix="spielwerk-") as folder, chromium() as browser:
        pages = _bare_pages(games, Path(folder))
        for game in games:
            for name, spoken in [*_covers_of(game, language, replace).items(), (ICON, None)]:
                path = picture_of(game, name)
                if is_wanted := replace or not path.exists():
                    picture = (
                        _cover(browser, game, pages[game.slug], at, spoken)
                        if spoken
                        else _icon(browser, game)
                    )
                    write_atomically(path, picture)
                yield path, is_wanted


def _covers_of(game: Game, language: str | None, replace: bool) -> dict[str, str]:
    """The language of each. A cover that is kept may be the author's art, and gets no rival unasked."""
    spoken = game.spec.languages
    if language and language not in spoken:
        raise UserError(f'{game.slug} does not speak "{language}". {suggest(language, spoken)}')
    main = language or spoken[0]
    if replace or not picture_of(game, COVER).exists():
        others = [each for each in spoken if each != main or picture_of(game, cover_in(each)).exists()]
    else:
        others = [language] if language else []
    return {COVER: main} | {cover_in(each): each for each in others}


def _bare_pages(games: Sequence[Game], folder: Path) -> dict[str, Path]:
    """A whole build would read the pictures that are about to be replaced, and refuse a damaged one."""
    pages = {game.slug: folder / game.slug / "index.html" for game in games}
    for game in games:
        write_atomically(pages[game.slug], render_page(game))
    return pages


def _cover(browser: Browser, game: Game, page: Path, at: float | None, language: str) -> bytes:
    size = _UPRIGHT if game.spec.orientation == "portrait" else _SIDEWAYS
    try:
        with open_phone(browser, page, size, Leaks(), {"lang": language}) as phone:
            recording = phone.record("expert", SEED)
            go_to(
                phone,
                recording,
                recording.trial["heaviestTick"] if at is None else round(at * TICKS_PER_SECOND),
            )
            phone.page.evaluate("document.body.dataset.device = 'none'")  # Hides thumb controls and keys.
            phone.resize(size)
            phone.call("draw")
            return clean_image(phone.page.screenshot(type="jpeg", quality=72)).content
    except (UnplayableError, Error) as error:
        raise UserError(f"{game.slug} could not be played: {reason_of(error)}") from None


def _icon(browser: Browser, game: Game) -> bytes:
    with browser.new_context(viewport={"width": max(ICON_SIZES), "height": max(ICON_SIZES)}) as context:
        page = context.new_page()
        svg = icon_svg(game, is_lettered=page.evaluate(_HAS_GLYPH, initial_of(game)[:1]))
        page.set_content(f'<body style="margin: 0; display: grid">{svg}')
        png = io.BytesIO()
        Image.open(io.BytesIO(page.screenshot())).convert("RGB").quantize(_ICON_COLOURS).save(
            png, "PNG", optimize=True
        )
        return png.getvalue()
