"""What every import format is read into, and the limits on it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, NoReturn

from boonbook.errors import PackError, Problem

MAX_BYTES = 10_000_000
MAX_UNPACKED_BYTES = 50_000_000
MAX_ROWS = 10_000
MAX_COLUMNS = 500
MAX_DEPTH = 20
MAX_LINES = 1_100_000
"""A spreadsheet may save all its empty rows."""
MAX_ENTRY_CHARACTERS = 200_000


class Record(NamedTuple):
    """One row or item: its values by column, all text, or lists and maps of text."""

    line: int
    values: dict[str, Any]


@dataclass
class Source:
    """A file being imported. `notes` tell the user what was skipped or assumed in reading it."""

    label: str
    records: list[Record] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(column for record in self.records for column in record.values))

    def refuse(self, line: int, message: str) -> NoReturn:
        raise PackError([Problem(self.label, line, message)])

    def add(self, line: int, values: dict[str, Any]) -> None:
        if len(self.records) == MAX_ROWS:
            self.refuse(line, f"One import takes at most {MAX_ROWS:,} entries. Split the file.")
        if len(str(values)) > MAX_ENTRY_CHARACTERS:
            self.refuse(line, f"This entry is longer than the limit of {MAX_ENTRY_CHARACTERS:,} characters.")
        self.records.append(Record(line, values))
