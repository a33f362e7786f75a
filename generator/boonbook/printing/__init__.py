"""Everything that is printed: cards, stat blocks, sheets and booklets, set by Typst from a compiled book."""

from importlib import import_module
from typing import TYPE_CHECKING

from boonbook.printing.decks import DeckStyle
from boonbook.printing.imposition import Backs
from boonbook.printing.layouts import load_layouts
from boonbook.printing.runs import CardImage, Deck, card_images, make_deck
from boonbook.printing.selection import Selection

if TYPE_CHECKING:
    from boonbook.printing.builder import deck_builder_html
    from boonbook.printing.downloads import Download, card_path, site_downloads

__all__ = [
    "Backs",
    "CardImage",
    "Deck",
    "DeckStyle",
    "Download",
    "Selection",
    "card_images",
    "card_path",
    "deck_builder_html",
    "load_layouts",
    "make_deck",
    "site_downloads",
]

_FOR_THE_SITE = {"deck_builder_html": "builder"} | dict.fromkeys(
    ("Download", "card_path", "site_downloads"), "downloads"
)


def __getattr__(name: str) -> object:
    """What only a site needs is imported on first use, so that a deck does not wait for it."""
    if name not in _FOR_THE_SITE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_FOR_THE_SITE[name]}"), name)
