"""Everything that is printed: cards, stat blocks, sheets and booklets, set by Typst from a compiled book."""

from boonbook.printing.builder import deck_builder_html
from boonbook.printing.decks import DeckStyle
from boonbook.printing.downloads import Download, card_path, site_downloads
from boonbook.printing.imposition import Backs
from boonbook.printing.layouts import load_layouts
from boonbook.printing.runs import CardImage, Deck, card_images, make_deck
from boonbook.printing.selection import Selection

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
