"""Rows of cells, from CSV or TSV, and the finding of their headings among title rows and empty ones."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from boonbook.packs.importing import table
from boonbook.packs.importing.columns import Wishes, no_names
from boonbook.packs.importing.records import MAX_BYTES, MAX_COLUMNS, MAX_LINES, MAX_ROWS, Source

Row = tuple[int, list[str]]
"""A line or row number, and its cells."""

DELIMITERS = ",;\t|"
HEADING_SEARCH = 30
SAMPLE = 100_000
"""Characters from which the separator is judged."""


def filled(rows: Iterable[Row]) -> Iterator[Row]:
    return (row for row in rows if any(cell.strip() for cell in row[1]))


def _worth(cells: list[str], wishes: Wishes) -> tuple[int, int]:
    """How much a row looks like the headings: first by the columns that it names, then by its width."""
    cells = [cell for cell in cells if cell.strip()]
    short = [cell for cell in cells if len(cell) <= 60]
    named = wishes.name_column(short) is not None
    known = 2 * named + any(map(wishes.holds_text, short)) + 4 * table.is_own(cells)
    return known, len(cells) if known else 0


def heading_row(rows: list[Row], wishes: Wishes) -> int | None:
    """The index of the headings among filled rows."""
    rows = rows[:HEADING_SEARCH]
    widths = [sum(bool(cell.strip()) for cell in cells) for _, cells in rows]
    known = [_worth(cells, wishes)[0] for _, cells in rows]
    # A caption such as "Title: | My game" holds a heading's word, so a row that also names the text comes first.
    for least, share in ((3, 0), (1, 0.5), (2, 0)):
        for index, width in enumerate(widths):
            if known[index] >= least and width > share * max(widths):
                return index
    return None


def read_rows(source: Source, rows: list[Row], wishes: Wishes, *, ragged: bool = False) -> None:
    """Add a record for each filled row below the headings. With `ragged`, a cell past the last heading is allowed."""
    if not rows:
        source.refuse(1, "This file is empty.")
    start = heading_row(rows, wishes)
    if start is None:
        line, cells = max(rows[:HEADING_SEARCH], key=lambda row: sum(bool(cell.strip()) for cell in row[1]))
        source.refuse(line, no_names([cell for cell in cells if cell.strip()]))
    line, headings = rows[start]
    if len(headings) > MAX_COLUMNS and any(cell.strip() for cell in headings[MAX_COLUMNS:]):
        source.refuse(line, f"A table can have at most {MAX_COLUMNS} columns.")
    if start:
        source.notes.append(f"The headings are on line {line}; what stands above them was skipped.")
    columns = _distinct(headings, table.is_own(headings))
    body = rows[start + 1 :]
    if body and all(re.fullmatch(r"\s*(:?-{2,}:?|:-:)?\s*", cell) for cell in body[0][1]):
        del body[0]  # The line under the headings of a Markdown table.
    for line, cells in body:
        if cells[: len(headings)] == headings and len(headings) > 1:
            source.notes.append(f"Line {line} repeats the headings, and was skipped.")
            continue
        values = {}
        for index, cell in enumerate(cells):
            if index >= len(columns) and cell.strip() and not ragged:
                source.refuse(
                    line,
                    f"This row has {len(cells)} cells under {len(columns)} headings. "
                    'If a cell holds the separator, put it in double quotes: "like, this".',
                )
            if index < len(columns) and columns[index]:
                values[columns[index]] = cell
            elif cell.strip():
                values[f"Column {index + 1}"] = cell
        source.add(line, values)


def _distinct(headings: list[str], own: bool) -> list[str]:
    """Headings made unique, so that two columns called Effect are both kept."""
    columns: list[str] = []
    for heading in headings:
        column = heading = heading if own else " ".join(heading.split())
        copies = 1
        while column and column in columns:
            column = f"{heading} {(copies := copies + 1)}"
        columns.append(column)
    return columns


def _split(text: str, delimiter: str, quoting: bool, strict: bool) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
        skipinitialspace=table.MARKER not in text[:2000],
        strict=strict,
    )
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise csv.Error(line, "end of data" in str(error)) from None


def read_delimited(source: Source, text: str, wishes: Wishes) -> None:
    csv.field_size_limit(MAX_BYTES)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        source.refuse(MAX_LINES, f"A table can have at most {MAX_LINES:,} lines, empty ones included.")
    delimiters = DELIMITERS
    if declared := re.match(r'"?sep=(.)"?[,;]*\n', text, re.IGNORECASE):
        delimiters, text = declared[1], text[declared.end() - 1 :]

    def worth(delimiter: str) -> tuple[bool, tuple[int, int], int]:
        rows = list(islice(filled(_split(text[:SAMPLE], delimiter, True, False)), HEADING_SEARCH))
        start = heading_row(rows, wishes)
        widths = sorted(len(cells) for _, cells in rows) or [0]
        found = (0, 0) if start is None else _worth(rows[start][1], wishes)
        return start is not None, found, widths[len(widths) // 2] if start is None else 0

    delimiter = max(delimiters, key=worth)
    try:
        rows = list(islice(filled(_split(text, delimiter, True, True)), MAX_ROWS + HEADING_SEARCH + 1))
    except csv.Error as error:
        rows = _forgiving(source, text, delimiter, *error.args)
    read_rows(source, rows, wishes)


def _forgiving(source: Source, text: str, delimiter: str, line: int, unclosed: bool) -> list[Row]:
    """Rows of a file whose quotes break the rules in a harmless way, or else a refusal."""
    most = MAX_ROWS + HEADING_SEARCH + 1
    unpadded = re.sub(rf'(?<!")((?:"")*") +(?={re.escape(delimiter)}|$)', r"\1", text, flags=re.MULTILINE)
    try:
        return list(islice(filled(_split(unpadded, delimiter, True, True)), most))
    except csv.Error:
        if delimiter == "\t":  # Many programs write tab-separated text with no quoting at all.
            return list(islice(filled(_split(text, delimiter, False, False)), most))
    cause = "opens with a double quote that is never closed" if unclosed else "goes on after its closing double quote"
    return source.refuse(
        line, f'A cell in this row {cause}. Put the whole cell in quotes, and double any inside it: "a ""b"" c".'
    )
