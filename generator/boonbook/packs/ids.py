"""Ids: names made fit for addresses and file names, in any script."""

import hashlib
import re
import unicodedata

LONGEST_ID = 120
"""Bytes, which keeps an id well inside every file system's limit."""

PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "ł": "l", "þ": "th", "'": "", "’": ""}
)
_PLAIN = re.compile(r"[A-Za-z0-9]+(?:[ -][A-Za-z0-9]+)*")


def slug(name: str) -> str:
    """Lower-case words joined by hyphens. Latin letters lose their accents; other scripts stay as they are."""
    if len(name) <= LONGEST_ID and _PLAIN.fullmatch(name):
        return name.lower().replace(" ", "-")
    text = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", name).casefold()).translate(PLAIN_LETTERS)
    text = unicodedata.normalize("NFC", re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", text))
    words = "".join(char if unicodedata.category(char)[0] in "LNM" else " " for char in text).split()
    whole = "-".join(words)
    if whole and len(whole.encode()) <= LONGEST_ID:
        return whole
    start = whole.encode()[: LONGEST_ID - 9].decode(errors="ignore").rstrip("-") or "entry"
    return f"{start}-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:8]}"


def is_id(text: str) -> bool:
    """Whether text is already an id. Underscores may stand where hyphens do."""
    return slug(text) == text.replace("_", "-")
