"""The site without a connection: as a web app, as a zip and as one HTML file. All three come from a built site."""

import json
from pathlib import Path

from boonbook.compiled import Book
from boonbook.site.look import Look
from boonbook.site.offline.folder import zipped_site
from boonbook.site.offline.packing import BuiltSite
from boonbook.site.offline.page import SINGLE, ZIP, offline_html
from boonbook.site.offline.single import one_file
from boonbook.site.offline.webapp import app_files, preview_worker, service_worker

__all__ = ["SINGLE", "ZIP", "download", "finish", "offline_html"]

_MAKERS = {ZIP: zipped_site, SINGLE: one_file}
_SIZES = "offline.json"
_WORKER = "sw.js"


def finish(site_dir: Path, book: Book, look: Look, cache: Path, *, serving: bool = False) -> None:
    """Add the web app and both downloads to a built site.

    A live preview gets neither a service worker, which would hide edits, nor the downloads, which would slow them.
    """
    if serving:
        files = {_WORKER: preview_worker(), _SIZES: b'{"preview": true}'}
        _write(site_dir, files | app_files(site_dir, look))
        return
    site = _read(site_dir, cache)
    downloads = {path: make(site, book) for path, make in _MAKERS.items()}
    app = app_files(site_dir, look)
    saved = site.files | app
    sizes = {"saved": sum(map(len, saved.values())), **{path: len(data) for path, data in downloads.items()}}
    app[_SIZES] = json.dumps(sizes).encode()
    _write(site_dir, {**downloads, **app, _WORKER: service_worker(saved | app)})


def download(path: str, site_dir: Path, book: Book, cache: Path) -> bytes:
    """One of the two downloads, `ZIP` or `SINGLE`, of the site built in `site_dir`."""
    return _MAKERS[path](_read(site_dir, cache), book)


def _read(site_dir: Path, cache: Path) -> BuiltSite:
    return BuiltSite.read(site_dir, cache, without={*_MAKERS, _SIZES, _WORKER})


def _write(site_dir: Path, files: dict[str, bytes]) -> None:
    for path, data in files.items():
        (site_dir / path).parent.mkdir(parents=True, exist_ok=True)
        (site_dir / path).write_bytes(data)
