"""Boonbook's own table: a whole pack as rows that are safe in a spreadsheet, and that import without loss.

A cell holds a field as it was written: text as it is, and anything else as JSON. Each stat and property has a
column of its own. A cell that a spreadsheet would run as a formula is led by an apostrophe.
"""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from boonbook.compiled import Pack

MARKER = "boonbook kind"
"""The first heading, by which an import knows the table."""
SYSTEM, EXAMPLE = "(system)", "(example)"
INHERITED = "(inherited) "
"""Leads the kind of an entry that belongs to the pack which this one extends."""

FIRST = ("name", "id", "text", "summary", "group", "number", "basis", "tags", "aliases")
SPREAD = ("stats", "properties")
TEXT = ("name", "id", "text", "summary", "group", "properties")
"""Fields in which 5 or true is text."""

_RISKY = re.compile(r"'*[\s\u200b\ufeff]*[=+\-@\uff1d\uff0b\uff0d\uff20]|'*[\t\r]")


def is_own(headings: Iterable[str]) -> bool:
    return any(heading.strip().lower() == MARKER for heading in headings)


def to_rows(pack: Pack) -> list[list[str]]:
    """The headings, then a row for each entry, for each worked example, and for system.yaml."""
    written = pack["written"]
    own = set(written["entries"])
    items = [((INHERITED * (entry["id"] not in own)) + entry["kind"], entry["written"]) for entry in pack["entries"]]
    items += [(EXAMPLE, example) for example in written["examples"]]
    columns: dict[str, None] = {}
    records = [{MARKER: kind, **dict(_cells(item, columns))} for kind, item in items]
    settings = {name: value for name, value in written["system"].items() if name != "name"}
    records.append({MARKER: SYSTEM, "name": pack["name"], "settings": _encode(settings, "settings")})
    used = dict.fromkeys(column for record in records for column in record if column not in columns)
    headings = [MARKER, *(name for name in FIRST if name in used or name == "text"), *columns]
    headings += [name for name in used if name not in headings]
    return [
        [_guard(cell) for cell in row]
        for row in (headings, *([one.get(name, "") for name in headings] for one in records))
    ]


def _cells(item: dict[str, Any], columns: dict[str, None]) -> Iterator[tuple[str, str]]:
    for name, value in item.items():
        if name in SPREAD and isinstance(value, dict) and value:
            wanted = [f"{name}.{part}" for part in value]
            # Columns give the order on the way back, so a map in another order has to stay in one cell.
            if [column for column in {**columns, **dict.fromkeys(wanted)} if column in wanted] == wanted:
                columns.update(dict.fromkeys(wanted))
                yield from zip(wanted, (_encode(part, name) for part in value.values()), strict=True)
                continue
        yield name, _encode(value, name)


def _encode(value: Any, field: str) -> str:
    if isinstance(value, str) and value.strip() and "\r" not in value and _decode(value, field) == value:
        return value
    return json.dumps(value, ensure_ascii=False)


def _decode(cell: str, field: str) -> Any:
    if field not in TEXT and cell in ("TRUE", "FALSE"):  # As a spreadsheet saves them.
        return cell == "TRUE"
    if field in TEXT and not cell.startswith(("[", "{", '"')) and (cell, field) != ("null", "properties"):
        return cell
    try:
        value = json.loads(cell, parse_constant=str)
    except (ValueError, RecursionError):
        return cell
    # Text that merely stands in quotes keeps them: JSON is used for text only where it has to be.
    if isinstance(value, str) and value.strip() and "\r" not in value and _decode(value, field) == value:
        return cell
    return value


def _guard(cell: str) -> str:
    return f"'{cell}" if _RISKY.match(cell) else cell


def _unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _RISKY.match(cell) else cell


def from_row(values: dict[str, str]) -> tuple[str, dict[str, Any]]:
    """A row's kind, and its fields as they were written."""
    kind = ""
    item: dict[str, Any] = {}
    for column, cell in values.items():
        name, dot, part = column.partition(".")
        name = name.strip().lower()
        if name == MARKER:
            kind = cell.strip()
        elif not cell.strip():
            continue
        elif dot and name in SPREAD and isinstance(item.setdefault(name, {}), dict):
            item[name][part] = _decode(_unguard(cell), name)
        else:
            item[name + dot + part] = _decode(_unguard(cell), name)
    if kind == SYSTEM and isinstance(item.get("settings"), dict):
        item |= item.pop("settings")
    return kind, item
