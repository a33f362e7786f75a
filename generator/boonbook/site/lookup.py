"""The data behind search and behind the previews of a rule. Both are fetched only when a reader first needs them."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from html import unescape
from typing import NamedTuple

from markdown.extensions.toc import slugify
from markdown_it import MarkdownIt

from boonbook.compiled import Book, Entry, Pack, Rich, entry_path
from boonbook.richtext import to_plain
from boonbook.site.colour import tint
from boonbook.site.model import ASSETS, SitePage
from boonbook.site.writer import Library
from boonbook.site.written import FRONT_MATTER

PREVIEW_ROOT = "/@root/"
"""Stands for the site's root in a preview's links, as one preview shows on pages at every depth."""

Part = tuple[bool, str]
"""Whether a piece of a page is a heading, and its text."""


class Record(NamedTuple):
    """One thing that search can find. `what` is its kind, or the page that it is a section of."""

    name: str
    path: str
    system: str | None
    what: str
    aliases: list[str]
    text: str
    is_entry: bool = False


def lookup_files(book: Book, pages: Sequence[SitePage]) -> dict[str, bytes]:
    systems = {id: {"name": pack["short_name"], "tint": tint(pack["colour"])} for id, pack in book["packs"].items()}
    files = {f"{ASSETS}search.json": _json({"systems": systems, "records": list(records(book, pages))})}
    library = Library(book)
    for id, pack in book["packs"].items():
        writer = library.writer(id, PREVIEW_ROOT)
        entries = {entry["id"]: writer.embed("entry", entry["id"]) for entry in pack["entries"]}
        previews = {"root": PREVIEW_ROOT, "tint": tint(pack["colour"]), "entries": entries}
        files[f"{ASSETS}previews/{id}.json"] = _json(previews)
    return files


def records(book: Book, pages: Sequence[SitePage]) -> Iterator[Record]:
    by_path = {page.path: page for page in pages}
    for id, pack in book["packs"].items():
        kinds = {kind["id"]: kind["name"] for kind in pack["kinds"]}
        for entry in pack["entries"]:
            path = by_path.pop(entry_path(id, entry["id"])).path
            yield Record(entry["name"], path, id, kinds[entry["kind"]], entry["aliases"], _entry_text(entry), True)
        for prose in pack["pages"]:
            page = by_path.pop(f"{id}/" if prose["slug"] == "index" else f"{id}/{prose['slug']}/")
            yield from _sections(page, _rich_parts(prose["body"]))
        yield from _examples(pack)
    for page in by_path.values():
        if page.written:
            yield from _sections(page, _markdown_parts(page.markdown))
        elif page.path:
            yield Record(page.title, page.path, page.system, "Page", [], page.description)


def _entry_text(entry: Entry) -> str:
    effects = (to_plain(mechanic["text"]) for mechanic in entry["mechanics"])
    facts = (f"{fact['label']}: {to_plain(fact['value'])}." for fact in entry["facts"])
    body, summary = _tidy(to_plain(entry["body"])), _tidy(to_plain(entry["summary"]))
    parts = ["" if summary in body else summary, body, *effects, *facts, entry["group"] or "", *entry["tags"]]
    return _tidy(" ".join(dict.fromkeys(parts)))


def _examples(pack: Pack) -> Iterator[Record]:
    for number, example in enumerate(pack["examples"], 1):
        path = f"{pack['id']}/examples/#example-{number}"
        yield Record(example["name"], path, pack["id"], "Example", [], _tidy(to_plain(example["body"])))


def _sections(page: SitePage, parts: Iterable[Part]) -> Iterator[Record]:
    sections: list[tuple[str, list[str]]] = [(page.title, [])]
    for is_heading, text in parts:
        if is_heading:
            sections.append((text, []))
        else:
            sections[-1][1].append(text)
    for at, (title, texts) in enumerate(sections):
        path, what = (f"{page.path}#{slugify(title, '-')}", page.title) if at else (page.path, "Page")
        yield Record(title, path, page.system, what, [], _tidy(" ".join(texts)))


def _rich_parts(body: Rich) -> Iterator[Part]:
    for block in body:
        if not isinstance(block, str) and block["t"] != "embed":
            yield block["t"] == "h", _tidy(to_plain([block]))


def _markdown_parts(markdown: str) -> Iterator[Part]:
    opened = ""
    for token in MarkdownIt().enable("table").parse(FRONT_MATTER.sub("", markdown)):
        if token.type == "inline" and opened != "h1":
            words = (
                part.content or " " * ("break" in part.type) for part in token.children or () if "html" not in part.type
            )
            yield bool(re.fullmatch(r"h\d", opened)), unescape("".join(words))
        opened = token.tag


def _tidy(text: str) -> str:
    return " ".join(text.split()).replace(" | ", " · ")


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
