"""A pack may choose any colour. These are the shades of it that stay readable on light and on dark paper."""

import colorsys
from functools import cache

LIGHT_PAPER = "#f7f1e4"
DARK_SURFACE = "#241f1a"
CONTRAST = 5.8
"""Above WCAG's 4.5, with room for the tinted panels that the colour also stands on."""


@cache
def tint(colour: str) -> str:
    """The CSS declarations that give a page, or an element of class bb-tint, this colour."""
    return f"--bb-accent-light:{readable(colour, LIGHT_PAPER)};--bb-accent-dark:{readable(colour, DARK_SURFACE)}"


@cache
def readable(colour: str, paper: str) -> str:
    """The shade nearest to `colour`, of the same hue, that can be read on `paper`."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    on_light = _luminance(paper) > 0.5
    if not on_light:
        saturation = min(saturation, 0.62)  # A pale shade of a strong colour glares.
    while True:
        shade = "#" + "".join(f"{round(part * 255):02x}" for part in colorsys.hls_to_rgb(hue, lightness, saturation))
        if contrast(shade, paper) >= (CONTRAST if on_light else CONTRAST + 1):
            return shade
        lightness = min(1, max(0, lightness + (-0.01 if on_light else 0.01)))


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _channels(colour: str) -> list[float]:
    digits = colour.lstrip("#")
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    return [part / 255 for part in bytes.fromhex(digits)]


def _luminance(colour: str) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
