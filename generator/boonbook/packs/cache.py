"""Keeping the last compiled book, so that a command on unchanged packs starts at once."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import cast

from boonbook.compiled import Book
from boonbook.packs.limits import LARGEST_FILE
from boonbook.project import RESOURCES, Project

PACKAGE = Path(__file__).resolve().parent.parent


def cached_book(project: Project, compile_book: Callable[[Project], Book]) -> Book:
    key, kept = _fingerprint(project), project.cache / "book.json"
    with suppress(OSError, ValueError):
        stored_key, _, stored = kept.read_text(encoding="utf-8").partition("\n")
        if stored_key == key:
            return cast(Book, json.loads(stored))
    text = json.dumps(compile_book(project))
    if _fingerprint(project) == key:  # A file saved during the compile must not be filed under the old key.
        with suppress(OSError):
            draft = kept.with_suffix(f".{os.getpid()}")
            draft.write_text(f"{key}\n{text}", encoding="utf-8")
            draft.replace(kept)
    return cast(Book, json.loads(text))


def _fingerprint(project: Project) -> str:
    """The project's own files by their contents; Boonbook's code and bundled packs by their size and time."""
    own = [project.config_file, *project.data.glob("*"), *project.data.glob("*/*"), *project.content.glob("*/*.md")]
    ours = [*PACKAGE.glob("*.py"), *RESOURCES.glob("data/*/*"), *RESOURCES.glob("content/*/*.md")]
    for part in ("packs", "resolver", "richtext"):
        ours += (PACKAGE / part).rglob("*.py")
    digest = hashlib.sha256()
    for path in sorted(own):
        with suppress(OSError):
            readable = path.is_file() and project.holds(path) and path.stat().st_size <= LARGEST_FILE
            digest.update(b"%b\0%b\0" % (bytes(path), path.read_bytes() if readable else b"?"))
    for path in sorted(ours):
        with suppress(OSError):
            status = path.stat()
            digest.update(b"%b\0%d\0%d\0" % (bytes(path), status.st_size, status.st_mtime_ns))
    return digest.hexdigest()
