"""Makes MkDocs's live server carry on through a mistake: the last good site stays up, under a note of what is wrong."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any

from mkdocs.exceptions import MkDocsException
from mkdocs.livereload import LiveReloadServer

from boonbook import output
from boonbook.errors import BoonbookError
from boonbook.project import Project
from boonbook.site import offline

_NOTE = (
    '<div id="bb-mistake" role="alert" style="position:fixed;inset:auto 0 0;z-index:99;max-height:50vh;overflow:auto;'
    'padding:1rem 1.5rem;background:#6e1712;color:#fff;font:16px/1.4 system-ui,sans-serif">'
    "<strong>The site is not up to date. Mend this and save, and the page will reload.</strong>"
    '<pre style="margin:.5rem 0 0;white-space:pre-wrap">{}</pre></div>'
)
_BLANK = b'<!doctype html><html lang="en"><meta charset="utf-8"><title>No site yet</title><body></body></html>'


def keep_serving(
    server: LiveReloadServer,
    project: Project,
    make_editions: Callable[[], None],
    report: Callable[[str], None] | None = None,
) -> None:
    """Watch the project and guard the server's builder. The zip and the one file are made when first asked for."""
    live = _Live(server, project, make_editions, report)
    server.builder = live.build
    server.error_handler = live.error_page
    server.set_app(live.answer)
    live.watch()


class _Live:
    def __init__(
        self,
        server: LiveReloadServer,
        project: Project,
        make_editions: Callable[[], None],
        report: Callable[[str], None] | None,
    ) -> None:
        self.server = server
        self.project_root = project.root
        self.root = Path(server.root)
        self.builder = server.builder
        self.make_editions = make_editions
        self.report = report
        self.mistake: str | None = None
        self.lock = threading.Lock()

    def watch(self) -> None:
        """Done at every build, so that a folder made since the last one is watched too."""
        project = Project(self.project_root)
        sources = [project.data, project.config_file, project.root / "fonts", project.root / "print.yaml"]
        with suppress(BoonbookError):  # With a broken mkdocs.yml there is no telling where the content is.
            sources.append(project.content)
        for path in filter(Path.exists, sources):
            self.server.watch(str(path))

    def build(self) -> None:
        self.watch()
        with self.lock:
            try:
                self.builder()
            except (BoonbookError, MkDocsException, OSError) as error:
                self.mistake = str(error.__context__ or error) if isinstance(error, MkDocsException) else str(error)
                if self.report:
                    self.report(self.mistake)
                if not (self.root / "index.html").exists():
                    (self.root / "index.html").write_bytes(_BLANK)
                    output.record(self.root)
            else:
                self.mistake = None

    def error_page(self, status: int) -> bytes | None:
        page = self.root / f"{status}.html"
        return page.read_bytes() if page.is_file() else None

    def answer(self, request: dict[str, Any], start_response: Callable[..., Any]) -> Iterable[bytes]:
        path = request["PATH_INFO"].removeprefix(self.server.mount_path)
        if path in (offline.ZIP, offline.SINGLE):
            with self.lock:
                if not (self.root / path).exists() and (self.root / "assets").exists():
                    self.make_editions()
                    output.record(self.root)
        head: list[Any] = []
        body = self.server.serve_request(request, lambda *response: head.extend(response))
        status, headers = head
        if self.mistake and ("Content-Type", "text/html") in headers:
            note = _NOTE.format(escape(self.mistake)).encode()
            body = [b"".join(body).replace(b"</body>", note + b"</body>")]
            headers = [header for header in headers if header[0] != "Content-Length"]
        start_response(status, [*headers, ("Cache-Control", "no-store")])
        return body
