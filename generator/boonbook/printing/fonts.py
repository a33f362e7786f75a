"""Finds the fonts to print with: the bundled ones, and any in the project's `fonts` folder."""

import hashlib
from pathlib import Path

from boonbook.errors import BoonbookError
from boonbook.project import RUNTIME, Project

BUNDLED = RUNTIME / "fonts" / "print"

_READABLE = (".ttf", ".otf", ".ttc", ".otc")
_WEB = (".woff", ".woff2")
_SIGNATURES = (b"\x00\x01\x00\x00", b"OTTO", b"true", b"ttcf")


def font_files(project: Project) -> list[Path]:
    return [*sorted(BUNDLED.glob("*.ttf")), *_own_files(project)]


def font_folders(project: Project) -> list[Path]:
    """Folders for Typst to search. It cannot read web fonts, so those are converted into the cache."""
    if not BUNDLED.is_dir():
        raise BoonbookError("The fonts for print are not installed. Install Boonbook again.")
    folders = {BUNDLED: None}
    for path in _own_files(project):
        if path.suffix.lower() in _WEB:
            folders[_converted(path, project.cache / "fonts")] = None
        elif path.read_bytes().startswith(_SIGNATURES):
            folders[path.parent] = None
        else:
            raise BoonbookError(f"fonts/{path.name} is not a TrueType or OpenType font.")
    return list(folders)


def _own_files(project: Project) -> list[Path]:
    found = sorted((project.root / "fonts").rglob("[!.]*"))
    return [
        path for path in found if path.suffix.lower() in _READABLE + _WEB and path.is_file() and project.holds(path)
    ]


def _converted(path: Path, cache: Path) -> Path:
    folder = cache / hashlib.sha256(path.read_bytes()).hexdigest()[:24]
    if not (folder / "font.ttf").exists():
        from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

        folder.mkdir(parents=True, exist_ok=True)
        try:
            with TTFont(path) as font:
                font.flavor = None
                font.save(folder / "font.part")
        except Exception as error:  # fontTools raises whatever its parsers meet
            raise BoonbookError(f"fonts/{path.name} cannot be read ({error}). Use the font's TTF or OTF.") from error
        (folder / "font.part").replace(folder / "font.ttf")
    return folder
