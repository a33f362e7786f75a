"""Packs: read, validated, cross-checked and compiled into a Book."""

from typing import Any

from boonbook.compiled import Book, Pack
from boonbook.packs.cache import cached_book
from boonbook.project import Project

__all__ = ["check_project", "for_resolver", "load_book"]

RESOLVER_PACK = (
    *("format", "id", "name", "engine", "stats", "stat_block", "tags", "choices", "events", "values"),
    *("dice", "scene", "encounter", "wording"),
)
RESOLVER_ENTRY = (
    *("id", "kind", "name", "basis", "rulings", "aliases", "tags", "group", "number", "extends"),
    *("effects", "says", "brief", "options", "stats", "properties", "sample", "unit", "roll"),
    *("table", "levels", "stacks", "homebrew"),
)


def load_book(project: Project | None = None) -> Book:
    """A project's packs, compiled. Every problem is raised at once, as a PackError.

    A worked example that no longer holds is not one of them: its page shows the answer that the rules now give.
    """

    def compiled(project: Project, kept: dict[str, Pack] | None = None) -> Book:
        from boonbook.packs.book import compile_book  # A cached book needs neither pydantic nor a Markdown parser.

        return compile_book(project, examples_must_hold=False, kept=kept)

    return cached_book(project or Project.find(), compiled, compiled)


def check_project(project: Project | None = None) -> Book:
    """As `load_book`, but afresh, and with failed worked examples and rolls that a game hides among the problems."""
    from boonbook.packs.book import compile_book

    return compile_book(project or Project.find(), examples_must_hold=True)


def for_resolver(pack: Pack) -> dict[str, Any]:
    """The part of a pack that the resolver reads, for sending to a browser."""
    whole: dict[str, Any] = dict(pack)
    entries = [{key: entry[key] for key in RESOLVER_ENTRY if key in entry} for entry in whole["entries"]]
    kinds = [{key: kind[key] for key in ("id", "name", "plural")} for kind in whole["kinds"]]
    return {**{key: whole[key] for key in RESOLVER_PACK if key in whole}, "kinds": kinds, "entries": entries}
