"""Where cards go on a sheet, where their backs go behind them, and where to cut. Millimetres, from the top left."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from boonbook.errors import BoonbookError
from boonbook.printing.layouts import Paper, Size

_MARK_GAP, _MARK_LENGTH, _CORNER = 0.6, 5.0, 1.0


class Backs(StrEnum):
    NONE = "none"
    LONG_EDGE = "long-edge"
    SHORT_EDGE = "short-edge"
    FOLD = "fold"


@dataclass(frozen=True)
class Spot:
    """One side of a card: its centre, its clockwise turn in degrees, and which of its sides lies on a fold."""

    x: float
    y: float
    turn: int
    folded: Literal["left", "right"] | None = None


@dataclass(frozen=True)
class Mark:
    x1: float
    y1: float
    x2: float
    y2: float
    role: Literal["cut", "fold", "corner"]


@dataclass(frozen=True)
class Sheet:
    """`backs[n]` belongs to `fronts[n]`: beside it on a fold-over sheet, and on the next page otherwise."""

    width: float
    height: float
    fronts: list[Spot]
    backs: list[Spot]
    marks: list[Mark]


def impose(size: Size, paper: Paper | None, backs: Backs = Backs.NONE, bleed: float = 0) -> Sheet:
    """A full sheet; with no paper, a page of one card's size. Cards lie on their side when more of them fit so."""
    folded = backs is Backs.FOLD
    width, height = size.width * (2 if folded else 1), size.height
    if paper is None:
        sheet = Sheet(width, height, [Spot(width / 2, height / 2, 0)], [], [])
    else:
        grids = _grid(paper, width, height, bleed, 0, folded), _grid(paper, height, width, bleed, 90, folded)
        sheet = max(grids, key=lambda grid: len(grid.fronts))
        if not sheet.fronts:
            grid = f"{paper.columns} by {paper.rows} " if paper.columns and paper.rows else ""
            raise BoonbookError(f"{grid}{size.name} cards do not fit on {paper.name} paper with these settings.")
    if folded:
        fronts = [_half(spot, -size.width / 2, "right") for spot in sheet.fronts]
        return replace(sheet, fronts=fronts, backs=[_half(spot, size.width / 2, "left") for spot in sheet.fronts])
    if backs is Backs.NONE:
        return sheet
    return replace(sheet, backs=[_behind(spot, sheet, backs) for spot in sheet.fronts])


def _half(pair: Spot, shift: float, folded: Literal["left", "right"]) -> Spot:
    return Spot(pair.x, pair.y + shift, 90, folded) if pair.turn else Spot(pair.x + shift, pair.y, 0, folded)


def _behind(front: Spot, sheet: Sheet, backs: Backs) -> Spot:
    """Mirror the place and the card's top across the edge that the sheet turns on."""
    if (backs is Backs.LONG_EDGE) == (sheet.height >= sheet.width):
        return Spot(sheet.width - front.x, front.y, -front.turn % 360)
    return Spot(front.x, sheet.height - front.y, (180 - front.turn) % 360)


def _grid(paper: Paper, width: float, height: float, bleed: float, turn: int, folded: bool) -> Sheet:
    xs = _centres(paper.width, width + 2 * bleed, paper, paper.columns)
    ys = _centres(paper.height, height + 2 * bleed, paper, paper.rows)
    if not xs or not ys:
        return Sheet(paper.width, paper.height, [], [], [])
    cuts_x, cuts_y = _edges(xs, width), _edges(ys, height)
    above, beside = _outside(cuts_y, bleed, paper.height), _outside(cuts_x, bleed, paper.width)
    marks = [Mark(x, start, x, end, "cut") for x in cuts_x for start, end in above]
    marks += [Mark(start, y, end, y, "cut") for y in cuts_y for start, end in beside]
    if folded and turn:
        marks += [Mark(start, y, end, y, "fold") for y in ys for start, end in beside]
    elif folded:
        marks += [Mark(x, start, x, end, "fold") for x in xs for start, end in above]
    if not bleed:
        # For scissors, which cannot follow a line from one margin to the other.
        marks += [Mark(x - _CORNER, y, x + _CORNER, y, "corner") for x in cuts_x for y in cuts_y]
        marks += [Mark(x, y - _CORNER, x, y + _CORNER, "corner") for x in cuts_x for y in cuts_y]
    return Sheet(paper.width, paper.height, [Spot(x, y, turn) for y in ys for x in xs], [], marks)


def _centres(length: float, card: float, paper: Paper, wanted: int | None) -> list[float]:
    pitch = card + paper.gap
    most = int((length - 2 * paper.margin + paper.gap + 1e-6) // pitch)
    count = most if wanted is None else wanted if wanted <= most else 0
    return [length / 2 + (index - (count - 1) / 2) * pitch for index in range(count)]


def _edges(centres: list[float], card: float) -> list[float]:
    return sorted({round(centre + side * card / 2, 4) for centre in centres for side in (-1, 1)})


def _outside(cuts: list[float], bleed: float, length: float) -> list[tuple[float, float]]:
    """The two stretches of margin that a mark may cross."""
    first, last = cuts[0] - bleed - _MARK_GAP, cuts[-1] + bleed + _MARK_GAP
    return [(max(0, first - _MARK_LENGTH), first), (last, min(length, last + _MARK_LENGTH))] if first > 0 else []
