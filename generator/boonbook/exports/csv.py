"""A pack as a table that is safe in a spreadsheet, and that `boonbook import` reads back."""

import csv
import io
from collections.abc import Callable

from boonbook.compiled import Pack
from boonbook.packs.importing.table import to_rows

LONGEST_CELL = 32_767
"""Characters. Excel cuts a longer cell short."""


def table(pack: Pack, warn: Callable[[str], None]) -> bytes:
    rows = to_rows(pack)
    for number, row in enumerate(rows, 1):
        if max(map(len, row)) > LONGEST_CELL:
            warn(f"{pack['id']}: row {number} has a cell of over {LONGEST_CELL:,} characters, which Excel cuts short.")
    text = io.StringIO(newline="")
    # Quotes keep a cell whole in a spreadsheet that also splits at semicolons or tabs, so no formula can start there.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue().encode("utf-8-sig")
