"""How a long job shows that it is getting on."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

import typer

_PATIENCE = 1.0


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields `progress(done, total)`. A terminal gets a bar; a log gets a line now and then, once a job runs long."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(label, total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
        return
    due = monotonic() + _PATIENCE

    def log(done: int, total: int) -> None:
        nonlocal due
        if done < total and monotonic() >= due:
            typer.echo(f"{label}: {done / total:.0%}", err=True)
            due = monotonic() + 2 * _PATIENCE

    yield log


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
