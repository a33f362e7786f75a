"""What is printed of an entry and of a stat block, on cards and on pages alike."""

import re
from dataclasses import replace
from math import ceil

from boonbook.compiled import Element, Entry, Mechanic, Pack, StatBlock, StatBlockCell, StatBlockTrack
from boonbook.offsite import BASIS_NAMES
from boonbook.printing.blocks import Column, Node, block, clean
from boonbook.printing.widths import POINT, ems, widest_word

_PANELS = {"does": "Effect", "ends": "How it ends"}
_AMOUNT = re.compile(r"((?<!\w)[+−]\d+)")
_WIDEST_CELL_VALUE = 3.2
_NARROW = 65


def kind_name(pack: Pack, entry: Entry) -> str:
    return next((kind["name"] for kind in pack["kinds"] if kind["id"] == entry["kind"]), entry["kind"])


def entry_blocks(entry: Entry, column: Column, *, titled_panels: bool = True, subtitle: bool = True) -> list[Node]:
    """Numbers and effects come first, since those are what is looked up in play."""
    nodes: list[Node] = []
    stats = entry.get("stat_block")
    if stats:
        if subtitle and stats["subtitle"]:
            nodes.append(block("line", block("em", column.words(stats["subtitle"]))))
        nodes += _stat_block(stats, column)
    for role, label in _PANELS.items():
        if lines := [mechanic_line(each, entry, column) for each in entry["mechanics"] if each["role"] == role]:
            paragraphs = [block("p", *line) for line in lines]
            nodes.append(block("panel", *paragraphs, role=role, label=label if titled_panels else ""))
    nodes += column.set(entry["body"])
    shown = {cell["label"] for cell in stats["cells"]} if stats else set()
    facts = [fact for fact in entry["facts"] if fact["label"] not in shown]
    return nodes + [column.labelled(fact["label"] + ":", column.inline(fact["value"])) for fact in facts]


def mechanic_line(mechanic: Mechanic, entry: Entry, column: Column) -> list[Node]:
    """The sentence with its amounts and rule names in bold, and its basis where that is not the entry's."""

    def bold(element: Element, label: list[Node]) -> list[Node]:
        return [block("strong", *(column.link(element, label) if column.link else label))]

    nodes: list[Node] = []
    for node in replace(column, link=bold).inline(mechanic["text"]):
        parts = _AMOUNT.split(node) if isinstance(node, str) else [node]
        nodes += [block("strong", part) if index % 2 else part for index, part in enumerate(parts) if part]
    if mechanic["basis"] != entry["basis"]:
        nodes += [" ", block("basis", BASIS_NAMES[mechanic["basis"]].replace(" ", "\xa0"), basis=mechanic["basis"])]
    return nodes


def _stat_block(stats: StatBlock, column: Column) -> list[Node]:
    nodes = cell_rows(stats["cells"], column)
    for section in stats["sections"]:
        if section["items"]:
            nodes.append(block("rubric", column.words(section["title"])))
        for item in section["items"]:
            name = item["name"] + ("." if item["text"] and item["name"][-1:].isalnum() else "")
            named: list[Node] = [block("strong", column.words(name)), " "] if name else []
            nodes.append(block("line", *named, column.words(item["text"])))
    return nodes + [track_line(track, column) for track in stats["tracks"]]


def cell_rows(cells: list[StatBlockCell], column: Column) -> list[Node]:
    """Short values in even rows of boxes, and longer ones as lines below."""
    boxed = [cell for cell in cells if ems(cell["value"]) <= _WIDEST_CELL_VALUE and ems(cell["label"]) <= 12]
    lines = [column.labelled(cell["label"] + ":", [column.words(cell["value"])]) for cell in cells if cell not in boxed]
    if not boxed:
        return list(lines)
    size = max(column.floor, column.size * 0.72)
    widest = max(max(widest_word(cell["label"]) * size, ems(cell["value"]) * 1.55 * column.size) for cell in boxed)
    rows = ceil(len(boxed) / max(1, int(column.width / POINT / max(widest + 2, 3 * column.size))))
    # On a card, rows of boxes would leave little room for the rest, so labels go beside their values there.
    kind, across = ("pairs", 2) if rows > 1 and column.width < _NARROW else ("cells", ceil(len(boxed) / rows))
    drawn = [block("cell", label=clean(cell["label"]), value=clean(cell["value"]) or "\xa0") for cell in boxed]
    return [*(block(kind, *drawn[at : at + across], size=size) for at in range(0, len(drawn), across)), *lines]


def track_line(track: StatBlockTrack, column: Column, inside: int = 3) -> Node:
    """Boxes to tick. A label of up to `inside` characters goes in its box, and a longer one beside it."""
    nodes: list[Node] = [block("label", column.words(track["label"])), "\u2002"] if track["label"] else []
    for label in track["boxes"]:
        within, beside = (clean(label), "") if len(label) <= inside else ("", column.words(label))
        nodes += [block("tick", within=within, beside=beside), " "]
    return block("line", *nodes)
