"""Templates and the small helpers that keep a pack's text from ever being read as HTML or Markdown."""

import re
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from boonbook.icons import icon_svg
from boonbook.project import RESOURCES
from boonbook.resolver.phrases import counted
from boonbook.site.colour import tint

SOURCES = RESOURCES / "site_src"

_MARKDOWN_SYNTAX = re.compile(r"""[&<>"\\`*_{}\[\]#|~^=+:!\n]""")
_PLAIN_TABLE = re.compile(r"<table>.*?</table>", re.DOTALL)


@cache
def templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(SOURCES / "templates"),
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )
    environment.globals.update(icon=icon, tint=tint, counted=counted, heading=heading)
    return environment


@cache
def icon(name: str) -> Markup:
    svg = re.sub(r' (xmlns|id)="[^"]*"', "", icon_svg(name))
    return Markup(f'<span class="bb-icon" aria-hidden="true">{svg}</span>')


def heading(text: str, anchor: str | None = None, level: int = 2) -> Markup:
    """A Markdown heading, so that it enters the page's outline. Its text stays as typed."""
    literal = _MARKDOWN_SYNTAX.sub(lambda found: f"&#{ord(found[0])};", text)
    return Markup(f"\n{'#' * level} {literal}{f' {{#{anchor}}}' if anchor else ''}\n")


def scrollable(html: str) -> str:
    """Put each plain table in a box of its own, so that a wide one never makes the page scroll sideways."""
    return _PLAIN_TABLE.sub(r'<div class="bb-scroll" role="group" aria-label="Table" tabindex="0">\g<0></div>', html)
