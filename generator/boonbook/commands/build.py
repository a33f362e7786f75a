"""`boonbook build`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from boonbook.commands.common import ProjectOption


def register(app: typer.Typer) -> None:
    app.command()(build)


def build(
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="A new or empty folder, or one with an earlier build. Default: `site`."),
    ] = None,
    project: ProjectOption = None,
    pdfs: Annotated[bool, typer.Option(help="Include cards and other print files.")] = True,
) -> None:
    """Build the whole site, PDFs included."""
    from boonbook.project import Project
    from boonbook.publishing.building import build_site
    from boonbook.publishing.compose import Job
    from boonbook.resolver.phrases import counted

    found = Project.find(project)
    out = out or (Path() if found.bundled else found.root) / "site"
    with print_progress() as progress:
        site = build_site(Job(found, printing=pdfs, progress=progress, warn=warn), out)
    prints = sum(path.endswith(".pdf") for path in site.files)
    typer.echo(f"Built {counted(len(site.pages), 'page')} and {counted(prints, 'PDF')} in {out}")


def warn(message: str) -> None:
    typer.echo(message, err=True)


@contextmanager
def print_progress() -> Iterator[Callable[[int, int], None]]:
    """A bar for the print files, which shows on a terminal and only while they are being made."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    bar = Progress(console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("Print files")

    def advance(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        if not bar.disable:
            bar.start() if done < total else bar.stop()

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()
