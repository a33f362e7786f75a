"""Telling what sort of file this is, and reading it."""

import re
from pathlib import Path

from boonbook.errors import BoonbookError
from boonbook.packs.decoding import decode
from boonbook.packs.importing.columns import Wishes
from boonbook.packs.importing.documents import read_json_text, read_yaml_text
from boonbook.packs.importing.records import MAX_BYTES, Source
from boonbook.packs.importing.sheets import read_delimited

JSON, YAML, TABLES = (".json", ".jsonl", ".ndjson"), (".yaml", ".yml"), (".csv", ".tsv", ".tab")
OLD_OFFICE, ZIP = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"


def read_source(path: Path, wishes: Wishes) -> Source:
    source = Source(str(path))
    if not path.is_file():
        raise BoonbookError(
            f"{path}: {'this is a folder; name a file in it' if path.is_dir() else 'there is no such file'}."
        )
    if path.stat().st_size > MAX_BYTES:
        source.refuse(1, f"The file is larger than the limit of {MAX_BYTES // 10**6} MB. Split it.")
    raw, suffix = path.read_bytes(), path.suffix.lower()
    if raw.startswith(OLD_OFFICE) or suffix in (".ods", ".numbers"):
        source.refuse(1, "This sort of spreadsheet, or one with a password, cannot be read. Save it as .xlsx or .csv.")
    if raw.startswith(ZIP):
        from boonbook.packs.importing.workbook import read_workbook  # openpyxl is slow to import.

        read_workbook(source, path, wishes)
    else:
        text = _unfenced(decode(raw, source.label))
        known = suffix in (*JSON, *YAML, *TABLES)
        if suffix in JSON or (not known and text.lstrip().startswith(("[", "{"))):
            read_json_text(source, text, wishes)
        elif suffix in YAML or (not known and re.match(r"\s*(#.*\s+)*(---|- |[^,;\t\n]+:\s)", text)):
            read_yaml_text(source, text, wishes)
        else:
            read_delimited(source, text, wishes)
    if not source.records:
        source.refuse(1, "There are no entries in this file.")
    return source


def _unfenced(text: str) -> str:
    """Text without the code fence that comes along when it is copied from a chat or a README."""
    first, _, rest = text.partition("\n")
    if re.fullmatch(r"```\w*\s*", first) and rest.rstrip().endswith("\n```"):
        return "\n" + rest.rstrip().removesuffix("```")
    return text
