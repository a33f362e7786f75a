"""What the card formats are handed. Choosing and drawing cards is printing's work."""

from typing import NamedTuple

from boonbook.compiled import Entry, Pack
from boonbook.exports.wording import credit_line
from boonbook.richtext import to_plain


class Card(NamedTuple):
    pack: Pack
    entry: Entry
    copies: int
    colour: str


class Picture(NamedTuple):
    """One card's two sides as PNG. An entry whose text runs on has several parts."""

    pack: Pack
    entry: Entry
    copies: int
    part: int
    parts: int
    front: bytes
    back: bytes


def full_credit(pack: Pack) -> str:
    credit = pack["credit"]
    more = [credit["url"] or "", to_plain(credit["body"])] if credit else []
    return "\n".join(filter(None, [credit_line(pack), *more]))


def part_name(name: str, part: int, parts: int) -> str:
    return f"{name} ({part} of {parts})" if parts > 1 else name
