"""Alegreya and Alegreya Sans: small subsets for the web, and whole fonts for print. Run with the folder to fill."""

import io
import itertools
import json
import sys
from pathlib import Path
from typing import Any

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

PACKAGES = Path(__file__).resolve().parents[2] / "node_modules"
FAMILIES = {"alegreya": "Alegreya", "alegreya-sans": "Alegreya Sans"}
BASIC = "U+0020-007E,U+00A0,U+00B0,U+00B7,U+00D7,U+2013-2014,U+2018-2019,U+201C-201D,U+2022,U+2026,U+2212"
"""All that most English pages need, at half the size of the Latin subset."""


def web_fonts(out: Path) -> None:
    rules = []
    for (slug, family), weight, style in itertools.product(FAMILIES.items(), (400, 700), ("normal", "italic")):
        package = PACKAGES / "@fontsource" / slug
        # Where two subsets hold a letter, a browser takes the one declared last.
        for name, letters in {**json.loads((package / "unicode.json").read_bytes()), "basic": BASIC}.items():
            file = f"{slug}-{name}-{weight}-{style}.woff2"
            source = package / "files" / file.replace("-basic-", "-latin-")
            write(out / file, basic(source) if name == "basic" else source.read_bytes())
            rules.append(
                f'@font-face{{font-family:"{family}";font-style:{style};font-weight:{weight};font-display:swap;'
                f'src:url({file}) format("woff2");unicode-range:{letters}}}\n'
            )
    write(out / "fonts.css", "".join(rules).encode())


def basic(source: Path) -> bytes:
    font = TTFont(source, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern", "liga", "lnum", "tnum"], hinting=False))
    cutter.populate(unicodes=subset.parse_unicodes(BASIC))
    cutter.subset(font)
    return saved(font)


def print_fonts(out: Path) -> None:
    """Regular, medium and bold, less their hints for screens, which would be copied into every PDF."""
    for source in (PACKAGES / "@expo-google-fonts").glob("*/[457]00*/*.ttf"):
        font = TTFont(source, recalcBBoxes=False, recalcTimestamp=False)
        for table in {"cvt ", "fpgm", "prep"}.intersection(font.keys()):
            del font[table]
        for glyph in font["glyf"].glyphs.values():
            glyph.removeHinting()
        write(out / source.name, saved(font))


def saved(font: Any) -> bytes:
    out = io.BytesIO()
    font.save(out)
    return out.getvalue()


def write(path: Path, data: bytes) -> None:
    if not path.exists() or path.read_bytes() != data:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


if __name__ == "__main__":
    web_fonts(Path(sys.argv[1], "web"))
    print_fonts(Path(sys.argv[1], "print"))
