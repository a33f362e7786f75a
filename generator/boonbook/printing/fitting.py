"""Fits text to cards without losing any: it shrinks to the floor, and then continues on further cards.

Only Typst knows how tall text sets. Each card's search is a generator that yields what it wants measured,
and all the searches advance together, so a round of measuring is one run of Typst however many cards there are.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from math import ceil, floor, sqrt
from typing import Any, TypedDict, TypeVar

from boonbook.errors import BoonbookError
from boonbook.printing.blocks import Column, Node, block, records
from boonbook.printing.cards import Card, front_fittings
from boonbook.printing.layouts import Size
from boonbook.printing.press import Press, Progress
from boonbook.printing.splitting import breaks, cut
from boonbook.printing.widths import POINT, breakable, ems, shortened, widest_word

_TITLE_SIZES = (15.5, 14, 12.5, 11.5, 10.5, 9.5)
_SMALLEST_TITLE = 8
_AT_ONCE = 200


class _Reading(TypedDict):
    title: float | None
    size: float
    fill: float


_T = TypeVar("_T")
_Search = Generator[dict[str, Any], _Reading, _T]


@dataclass(frozen=True)
class Face:
    """One printed front. `drawing` is what card.typ needs, but for the palette."""

    card: Card
    part: int
    parts: int
    text_size: float
    drawing: dict[str, Any]


def fit(cards: Sequence[Card], size: Size, press: Press, progress: Progress | None = None) -> list[list[Face]]:
    """Each card's faces: one, unless its text runs on."""
    fitted: list[list[Face]] = []
    for start in range(0, len(cards), _AT_ONCE):
        fitted += _fit_together(cards[start : start + _AT_ONCE], size, press)
        if progress:
            progress(len(fitted), len(cards))
    return fitted


def _fit_together(cards: Sequence[Card], size: Size, press: Press) -> list[list[Face]]:
    searches = [_Fitter(card, size).faces() for card in cards]
    fitted: list[list[Face]] = [[] for _ in cards]
    asked = {index: next(search) for index, search in enumerate(searches)}
    while asked:
        job = {"title": "", "geometry": size.geometry, "cards": list(asked.values())}
        readings, asked = zip(asked, press.readings("deck.probes", job), strict=True), {}
        for index, reading in readings:
            try:
                asked[index] = searches[index].send(reading)
            except StopIteration as finished:
                fitted[index] = finished.value
    return fitted


class _Fitter:
    def __init__(self, card: Card, size: Size) -> None:
        self.card, self.size = card, size
        self.room = size.text_height(qr=bool(card.url))

    def faces(self) -> _Search[list[Face]]:
        card, size = self.card, self.size
        sizes = [step / 2 for step in range(round(size.text * 2), ceil(size.floor * 2 + 0.01) - 1, -1)] + [size.floor]
        for heading, lead in self._headings():
            blocks = [*lead, *card.blocks]
            sure = self._on_one_line(heading)
            reading = yield self._probe(blocks, sizes) | ({} if sure else heading)
            title = heading["titles"][0] if sure else reading["title"]
            if title:
                break
        parts = [(blocks, reading)] if reading["fill"] <= 1 else (yield from self._divide(blocks, reading["fill"]))
        shared = front_fittings(card, size, len(parts)) | {"name": heading["name"], "kicker": heading["kicker"]}
        shared |= {"title": title or _SMALLEST_TITLE, "room": self.room, "parts": len(parts)}
        faces = []
        for number, (text, measured) in enumerate(parts, 1):
            own = {"blocks": text, "size": measured["size"], "fill": measured["fill"], "part": number}
            faces.append(Face(card, number, len(parts), measured["size"], shared | own))
        return faces

    def _headings(self) -> list[tuple[dict[str, Any], list[Node]]]:
        """Headings from the fullest to the shortest, each with the text that it pushes down into the card."""
        card, size = self.card, self.size
        column, room = Column(size.text_width, size.text, size.floor), size.title_width / POINT
        titles = [max(_SMALLEST_TITLE, round(points * size.scale, 1)) for points in _TITLE_SIZES]
        titles = [points for points in titles if widest_word(card.name) * points <= room] or titles[-1:]

        def heading(name: str, kicker: str) -> dict[str, Any]:
            return {"name": breakable(name, room / titles[0]), "kicker": breakable(kicker, room / 9), "titles": titles}

        group: list[Node] = [block("line", block("label", column.words(card.group)))] if card.group else []
        name = block("p", block("strong", column.words(card.name)))
        kind = shortened(card.kind_name, room / 9)
        return [
            (heading(card.name, " · ".join(filter(None, [card.kind_name, card.group]))), []),
            (heading(card.name, kind), group),
            (heading(shortened(card.name, room / titles[-1]), kind), [name, *group]),
        ]

    def _on_one_line(self, heading: dict[str, Any]) -> bool:
        """Such a heading needs no measuring, since the band has room for a second line if the estimate is out."""
        widest = max(ems(heading["name"]) * heading["titles"][0], ems(heading["kicker"].upper()) * 7.5)
        return bool(widest * POINT <= self.size.title_width)

    def _probe(self, blocks: list[Node], sizes: list[float]) -> dict[str, Any]:
        return {"palette": self.card.palette, "room": self.room, "blocks": blocks, "sizes": sizes}

    def _divide(self, blocks: list[Node], fill: float) -> _Search[list[tuple[list[Node], _Reading]]]:
        # The last card would often be nearly empty at the floor; spend that room on larger type.
        grown = self.size.floor * sqrt(0.75 * ceil(fill) / fill)
        points = max(self.size.floor, min(self.size.text, floor(grown * 2) / 2))
        guess = max(1, int(len(breaks(blocks)) / fill))
        # With room to spare, a card may end well short of full in order to end with a paragraph.
        least = 0.55 if fill < 1.3 else 0.75
        parts = []
        while blocks:
            places = breaks(blocks)
            count = yield from self._most(blocks, len(places), points, guess)
            if not count:
                blocks = self._without_a_table(blocks)
                continue
            if count < len(places):
                count = max(range(ceil(count * least), count + 1), key=lambda at: (places[at - 1], at))
            head, blocks = cut(blocks, count)
            parts.append((head, (yield self._probe(head, [points]))))
        return parts

    def _most(self, blocks: list[Node], total: int, points: float, guess: int) -> _Search[int]:
        """How many pieces fit on one card."""
        fits, fails = 0, total + 1
        while fails - fits > 1:
            count = min(total, max(guess, 2 * fits)) if fails > total else (fits + fails) // 2
            reading = yield self._probe(cut(blocks, count)[0], [points])
            fits, fails = (count, fails) if reading["fill"] <= 1 else (fits, count)
        return fits

    def _without_a_table(self, blocks: list[Node]) -> list[Node]:
        """Nothing fits only when the text starts with a table row taller than the card; rows as paragraphs divide."""
        for index, node in enumerate(blocks):
            if isinstance(node, str) or not (node["c"] or node["t"] == "table"):
                continue
            opened = records(node) if node["t"] == "table" else [node | {"c": self._without_a_table(node["c"])}]
            return [*blocks[:index], *opened, *blocks[index + 1 :]]
        raise BoonbookError(f"{self.card.place} does not fit on {self.size.name} cards. Choose a larger size.")
