"""Finds the cards that would print differently from those of an earlier export."""

import json
from collections.abc import Sequence
from pathlib import Path

from boonbook.compiled import FORMAT, Book
from boonbook.errors import BoonbookError
from boonbook.printing.cards import Card, has_card, make_card
from boonbook.printing.layouts import Size

LARGEST_EXPORT = 200_000_000


def changes_since(path: Path, book: Book, cards: Sequence[Card], size: Size) -> tuple[list[Card], list[str]]:
    """The cards that are new or changed, and the names of those that their systems no longer have."""
    old = _read(path)
    systems, changed = {card.system for card in cards}, []
    try:
        before = {(pack["id"], e["id"]): (pack, e) for pack in old["packs"].values() for e in pack["entries"]}
        for card in cards:
            found = before.get((card.system, card.id))
            if found is None or make_card(*found, size, old["url"] if card.url else None) != card:
                changed.append(card)
        now = {(system, entry["id"]) for system in systems for entry in book["packs"][system]["entries"]}
        gone = [
            entry["name"]
            for key, (pack, entry) in before.items()
            if key[0] in systems and key not in now and has_card(pack, entry)
        ]
    except (KeyError, TypeError, AttributeError, ValueError, IndexError, RecursionError) as error:
        raise _not_an_export(path) from error
    return changed, [str(name) for name in gone]


def _read(path: Path) -> Book:
    if path.stat().st_size > LARGEST_EXPORT:
        raise BoonbookError(f"{path}: this is larger than {LARGEST_EXPORT // 1_000_000} MB, the most that is read.")
    try:
        old: Book = json.loads(path.read_bytes())
        newer = old["format"] > FORMAT
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise _not_an_export(path) from error
    if newer:
        raise BoonbookError(f"{path}: a newer Boonbook wrote this. Update Boonbook to read it.")
    return old


def _not_an_export(path: Path) -> BoonbookError:
    return BoonbookError(f"{path}: this is not a file that `boonbook export json` wrote.")
