"""The site's stylesheets, scripts and icon."""

import re
from pathlib import Path

from boonbook.icons import icon_svg
from boonbook.site.colour import LIGHT_PAPER, readable
from boonbook.site.markup import SOURCES
from boonbook.site.model import ASSETS

STYLESHEET = f"{ASSETS}css/site.css"
FAVICON = f"{ASSETS}icon.svg"

_EVERY_PAGE = ("tokens", "page", "rules", "lists", "home", "frame", "reading")
_WHEN_USED = {
    "widgets": re.compile(r'class="bb-(?:drawn|tool)\b|data-dice='),
    "tracker": re.compile(r"<boon-(?:tracker|settings)"),
    "deck": re.compile(r"<boon-deck"),
}


def asset_files(icon: str, colour: str) -> dict[str, bytes]:
    sheets = {path.stem: _compact(path) for path in sorted((SOURCES / "css").glob("*.css"))}
    files = {STYLESHEET: b"".join(sheets.pop(name) for name in _EVERY_PAGE), FAVICON: _favicon(icon, colour)}
    files |= {f"{ASSETS}css/{name}.css": sheet for name, sheet in sheets.items()}
    scripts = sorted((SOURCES / "js").rglob("*.js"))
    return files | {ASSETS + path.relative_to(SOURCES).as_posix(): path.read_bytes() for path in scripts}


def stylesheets(html: str) -> list[str]:
    """The stylesheets that a page with this content needs."""
    extra = (f"{ASSETS}css/{name}.css" for name, sign in _WHEN_USED.items() if sign.search(html))
    return [f"{ASSETS}fonts/fonts.css", STYLESHEET, *extra]


def _compact(path: Path) -> bytes:
    """A stylesheet without its comments and indentation."""
    css = re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    return re.sub(r"\n\s+", "\n", css).lstrip().encode()


def _favicon(icon: str, colour: str) -> bytes:
    shapes = re.sub(r"</?svg[^>]*>", "", icon_svg(icon))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 32 32">'
        f'<rect x="-4" y="-4" width="32" height="32" rx="6" fill="{readable(colour, LIGHT_PAPER)}"/>'
        f'<g fill="{LIGHT_PAPER}">{shapes}</g></svg>'
    ).encode()
