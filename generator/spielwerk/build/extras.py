"""What lies beside a game's page: its cover, and what makes it installable."""

import hashlib
import io
import json
from pathlib import Path

from spielwerk.build.templates import render
from spielwerk.errors import UserError, shown
from spielwerk.spec.load import Game

COVER = "cover.jpg"
ICON = "icon.png"
MANIFEST = "manifest.webmanifest"
WORKER = "worker.js"
ICON_SIZES = (192, 512)


def picture_of(game: Game, name: str) -> Path:
    """`spielwerk shots` puts a game's cover and icon into its folder, and so may its author."""
    return game.path.with_suffix("") / name


def icon_svg(game: Game) -> str:
    return render("page/icon.svg.j2", game.project, spec=game.spec).decode().strip()


def installing(game: Game, page: bytes) -> dict[str, bytes]:
    spec, language = game.spec, game.spec.languages[0]
    icons = {f"icon-{size}.png": _icon(game, size) for size in ICON_SIZES}
    manifest = {
        "name": spec.title[language],
        "description": spec.tagline[language] if spec.tagline else "",
        "lang": language,
        "start_url": "index.html",
        "scope": "./",
        "display": "fullscreen",
        "orientation": spec.orientation,
        "background_color": spec.theme.background,
        "theme_color": spec.theme.background,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, size in zip(icons, ICON_SIZES, strict=True)
            for purpose in ("any", "maskable")
        ],
    }
    files = {MANIFEST: json.dumps(manifest, ensure_ascii=False).encode(), **icons}
    version = hashlib.sha256(b"".join([page, *files.values()])).hexdigest()[:16]
    settings = {"version": version, "files": ["index.html", *files]}
    return files | {WORKER: render("page/worker.js.j2", game.project, settings=settings)}


def _icon(game: Game, size: int) -> bytes:
    from PIL import Image, ImageDraw, ImageOps, UnidentifiedImageError

    theme, own = game.spec.theme, picture_of(game, ICON)
    if own.is_file():
        try:
            with Image.open(own) as source:
                image = ImageOps.fit(source.convert("RGBA"), (size, size))
        except UnidentifiedImageError:
            raise UserError(f'{shown(own)} is not an image. Replace it, or run "spielwerk shots".') from None
    else:
        image = Image.new("RGB", (size, size), theme.background)
        letter = game.spec.title[game.spec.languages[0]][:1].upper()
        ImageDraw.Draw(image).text(
            (size / 2, size / 2), letter, theme.accent, anchor="mm", font_size=size * 0.55
        )
    png = io.BytesIO()
    image.save(png, "PNG")
    return png.getvalue()
