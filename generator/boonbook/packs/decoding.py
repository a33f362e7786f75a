"""Files as people really save them, to clean text."""

import codecs
import re
import unicodedata
from pathlib import Path

from boonbook.errors import PackError, Problem
from boonbook.packs.limits import LARGEST_FILE

WESTERN = ("cp1252", "mac-roman")
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, label: str | None = None) -> str:
    """A file's text, whatever its encoding and line ends. `label` is its name in messages."""
    label = label or str(path)
    try:
        if not path.is_file():
            raise PackError([Problem(label, 1, "There is no such file.")])
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise PackError([Problem(label, 1, f"The file cannot be read: {error.strerror}.")]) from None
    if len(raw) > LARGEST_FILE:
        raise PackError([Problem(label, 1, f"The file is larger than the limit of {LARGEST_FILE // 10**6} MB.")])
    return decode(raw, label)


def decode(raw: bytes, label: str) -> str:
    encoding = _encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise PackError([Problem(label, line, "This is not text in a known encoding. Save it as UTF-8.")]) from None
    text = re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", "").rstrip("\x1a\0"))
    if control := re.search(r"[\0-\x08\x0e-\x1f\x7f]", text):
        message = f"There is a control character (U+{ord(control[0]):04X}) here. Delete it, or check that this is text."
        raise PackError([Problem(label, text.count("\n", 0, control.start()) + 1, message)])
    return unicodedata.normalize("NFC", text)


def _encoding(raw: bytes) -> str:
    for mark, encoding in MARKS:
        if raw.startswith(mark):
            return encoding
    even, odd = raw[:400:2].count(0), raw[1:400:2].count(0)
    if max(even, odd) > len(raw[:400]) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        raw.decode("utf-8")
    except UnicodeDecodeError:
        return "utf-8" if raw.startswith(codecs.BOM_UTF8) else _code_page(raw)
    return "utf-8"


def _code_page(raw: bytes) -> str:
    """Western text has its few accents between plain letters; whole words of high bytes mean another script."""
    runs = re.findall(rb"[\x80-\xff]+", raw)
    if sum(len(run) for run in runs if len(run) >= 3) * 2 > sum(map(len, runs)):
        from charset_normalizer import from_bytes

        pages = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "gb18030", "cp949", "cp950"]
        if best := from_bytes(raw, cp_isolation=pages).best():
            return best.encoding
    # Where Windows has curly quotes and dashes, an old Mac has accented letters, and the other way round.
    windows, mac = (len(re.findall(r"[a-z][à-ÿ]|[à-ÿ][a-z]|[’“”–—]", raw.decode(page, "ignore"))) for page in WESTERN)
    return WESTERN[mac > windows]
