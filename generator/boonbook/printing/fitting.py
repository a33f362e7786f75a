"""Fits text to cards without losing any: it shrinks to the floor, and then continues on further cards.

Only Typst knows how tall text sets. Each card's search is a generator that yields what it wants measured,
and all the searches advance together, so a round of measuring is one run of Typst however many cards there are.
"""

from collections.abc import Generator, Iterator, Sequence
from math import ceil, floor, inf, sqrt
from typing import Any, NamedTuple, TypedDict, TypeVar

from boonbook.errors import BoonbookError
from boonbook.printing.blocks import Column, Node, block, plain, records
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
_Part = tuple[list[Node], float]
"""The text of one face, and its size in points."""


class Face(NamedTuple):
    """One printed front. `drawing` is what card.typ needs, but for the palette."""

    card: Card
    part: int
    parts: int
    text_size: float
    drawing: dict[str, Any]


def fit(
    cards: Sequence[Card], size: Size, press: Press, progress: Progress | None = None, *, hasty: bool = False
) -> list[list[Face]]:
    """Each card's faces: one, unless its text runs on.

    With `hasty`, text that looks short is not measured. Should it run over after all, Typst refuses to draw it.
    """
    fitted: list[list[Face]] = []
    for start in range(0, len(cards), _AT_ONCE):
        searches = [_Fitter(card, size).faces(hasty) for card in cards[start : start + _AT_ONCE]]
        fitted += _run_together(searches, size, press)
        if progress:
            progress(len(fitted), len(cards))
    return fitted


def _run_together(searches: list[_Search[list[Face]]], size: Size, press: Press) -> list[list[Face]]:
    fitted: list[list[Face]] = [[] for _ in searches]
    readings: dict[int, Any] = dict.fromkeys(range(len(searches)))
    while True:
        asked = {}
        for index, reading in readings.items():
            try:
                asked[index] = searches[index].send(reading)
            except StopIteration as finished:
                fitted[index] = finished.value
        if not asked:
            return fitted
        job = {"title": "", "geometry": size.geometry, "cards": list(asked.values())}
        readings = dict(zip(asked, press.readings("deck.probes", job), strict=True))


def _likely_height(blocks: list[Node], width: float) -> float:
    """A generous guess, in ems, for paragraphs and panels as blocks.typ sets them. Anything else is endless."""
    height = 0.0
    for node in blocks:
        if isinstance(node, str) or node["t"] not in ("p", "line", "panel"):
            return inf
        if node["t"] == "panel":
            height += 2.1 + _likely_height(node["c"], width - 1)
        else:
            forced = sum(not isinstance(child, str) and child["t"] == "br" for child in node["c"])
            height += 0.45 + 1.19 * (ceil(ems(plain(node["c"])) / (width - 1)) + forced)
    return height


class _Fitter:
    def __init__(self, card: Card, size: Size) -> None:
        self.card, self.size = card, size
        self.room = size.text_height(qr=bool(card.url))

    def faces(self, hasty: bool) -> _Search[list[Face]]:
        card, size = self.card, self.size
        heading, _ = next(self._headings())
        em = size.text * POINT
        if hasty and self._on_one_line(heading) and _likely_height(card.blocks, size.text_width / em) * em <= self.room:
            return self._drawn(heading, heading["titles"][0], [(card.blocks, size.text)], measured=False)
        sizes = [step / 2 for step in range(round(size.text * 2), ceil(size.floor * 2 + 0.01) - 1, -1)] + [size.floor]
        for heading, lead in self._headings():
            blocks = [*lead, *card.blocks]
            sure = self._on_one_line(heading)
            reading = yield self._probe(blocks, sizes) | ({} if sure else heading)
            title = heading["titles"][0] if sure else reading["title"]
            if title:
                break
        fill = reading["fill"]
        parts = [(blocks, reading["size"])] if fill <= 1 else (yield from self._divide(blocks, fill))
        return self._drawn(heading, title or _SMALLEST_TITLE, parts, measured=True)

    def _drawn(self, heading: dict[str, Any], title: float, parts: list[_Part], *, measured: bool) -> list[Face]:
        shared = front_fittings(self.card, self.size, len(parts)) | {
            "name": heading["name"],
            "kicker": heading["kicker"],
        }
        shared |= {"title": title, "room": self.room, "parts": len(parts), "measured": measured}
        return [
            Face(self.card, number, len(parts), points, shared | {"blocks": blocks, "size": points, "part": number})
            for number, (blocks, points) in enumerate(parts, 1)
        ]

    def _headings(self) -> Iterator[tuple[dict[str, Any], list[Node]]]:
        """Headings from the fullest to the shortest, each with the text that it pushes down into the card."""
        card, size = self.card, self.size
        room, widest = size.title_width / POINT, widest_word(card.name)
        titles = [max(_SMALLEST_TITLE, round(points * size.scale, 1)) for points in _TITLE_SIZES]
        titles = [points for points in titles if widest * points <= room] or titles[-1:]

        def heading(name: str, kicker: str) -> dict[str, Any]:
            return {"name": breakable(name, room / titles[0]), "kicker": breakable(kicker, room / 9), "titles": titles}

        yield heading(card.name, " · ".join(filter(None, [card.kind_name, card.group]))), []
        column, kind = Column(size.text_width, size.text, size.floor), shortened(card.kind_name, room / 9)
        group: list[Node] = [block("line", block("label", column.words(card.group)))] if card.group else []
        yield heading(card.name, kind), group
        name = block("p", block("strong", column.words(card.name)))
        yield heading(shortened(card.name, room / titles[-1]), kind), [name, *group]

    def _on_one_line(self, heading: dict[str, Any]) -> bool:
        """Such a heading needs no measuring, since the band has room for a second line if the estimate is out."""
        widest = max(ems(heading["name"]) * heading["titles"][0], ems(heading["kicker"].upper()) * 7.5)
        return bool(widest * POINT <= self.size.title_width)

    def _probe(self, blocks: list[Node], sizes: list[float]) -> dict[str, Any]:
        return {"palette": self.card.palette, "room": self.room, "blocks": blocks, "sizes": sizes}

    def _divide(self, blocks: list[Node], fill: float) -> _Search[list[_Part]]:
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
            parts.append((head, points))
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
