"""A system's whole rules as a book: its prose, every entry, the tables and examples, the credit and an index."""

import unicodedata
from dataclasses import replace
from fractions import Fraction
from typing import Any

from boonbook.compiled import Book, Element, Entry, Example, Kind, Pack, Rich, Table, entry_path
from boonbook.printing.blocks import Block, Column, Node, block, clean
from boonbook.printing.entries import basis_name, entry_blocks
from boonbook.printing.layouts import Paper
from boonbook.printing.sheets import Document, column_width, page_job
from boonbook.printing.widths import shortened
from boonbook.resolver import Resolver


def booklet(book: Book, pack: Pack, paper: Paper, *, low_ink: bool = False) -> Document:
    columns, margin = max(1, int(paper.width // 100)), 15
    writer = _Writer(book, pack, Column(column_width(paper.width, columns, margin), 10, 7))
    job = page_job(pack, "rules", paper.width, paper.height, writer.column.size, low_ink=low_ink)
    cover = Column(paper.width - 45, 27, 27)
    job |= {
        "margin": margin,
        "columns": columns,
        "name": cover.words(pack["name"]),
        "summary": replace(cover, size=12).words(pack["summary"]),
        "imprint": [clean(line) for line in (book["title"], book["url"]) if line and line != pack["name"]],
        "chapters": writer.chapters(),
        "index": writer.index(),
    }
    return Document("booklet.booklet", job)


class _Writer:
    def __init__(self, book: Book, pack: Pack, column: Column) -> None:
        self.book, self.pack = book, pack
        self.column = replace(column, link=self._link, embed=self._embed)
        self.entries = {entry["id"]: entry for entry in pack["entries"]}

    def chapters(self) -> list[dict[str, Any]]:
        pack = self.pack
        pages = sorted(pack["pages"], key=lambda page: page["slug"] != "index")
        prose = [("How to play" if p["title"] == pack["name"] else p["title"], self._prose(p["body"])) for p in pages]
        reference = [(kind["plural"], self._kind(kind)) for kind in pack["kinds"]]
        tables = [node for table in pack["tables"] for node in self._titled(table, "section")]
        closing = [
            ("Tables", tables),
            ("Examples", [*map(self._example, pack["examples"])]),
            ("Credit", self._credit()),
        ]
        title = replace(self.column, size=20).words
        return [
            {"title": title(name), "blocks": blocks, "fresh": index == 0}
            for part in (prose, reference, closing)
            for index, (name, blocks) in enumerate(chapter for chapter in part if chapter[1])
        ]

    def index(self) -> list[dict[str, Any]]:
        words = replace(self.column, width=self.column.width / 2).words
        terms = [
            (_sort_key(name), {"name": words(name), "id": entry["id"], "see": words(entry["name"]) if n else None})
            for entry in self.pack["entries"]
            for n, name in enumerate([entry["name"], *entry["aliases"]])
        ]
        terms.sort(key=lambda term: (term[0][:1].isalpha(), term[0]))
        return [term | {"initial": key[0].upper() if key[:1].isalpha() else "#"} for key, term in terms]

    def _prose(self, body: Rich) -> list[Node]:
        nodes: list[Node] = []
        for element in body:
            if not isinstance(element, str) and element["t"] == "h" and element["level"] <= 2:
                nodes.append(block("section", *replace(self.column, size=14, link=None).set(element["c"])))
            else:
                nodes += self.column.set([element])
        return nodes

    def _kind(self, kind: Kind) -> list[Node]:
        groups: dict[str | None, list[Node]] = {None: []}
        for entry in self.pack["entries"]:
            if entry["kind"] == kind["id"]:
                groups.setdefault(entry["group"], []).append(self._entry(entry))
        nodes: list[Node] = []
        for name, entries in groups.items():
            nodes += [block("section", self.column.words(name)), *entries] if name else entries
        return [*self.column.set(kind["body"]), *nodes] if nodes else []

    def _entry(self, entry: Entry) -> Block:
        blocks = entry_blocks(entry, self.column, titled_panels=False)
        reasons = [*entry["rulings"], *(each["ruling"] for each in entry["mechanics"] if each["ruling"])]
        links = [self._mention(name) for name in dict.fromkeys(reasons) if name in self.entries]
        if links:
            blocks.append(self.column.labelled("Why:", [node for link in links for node in ("; ", link)][1:]))
        if entry["source"]:
            blocks.append(self.column.labelled("Source:", self._address(entry["source"])))
        note = "" if entry["number"] is None else f"No. {entry['number']}"
        return self._item(entry["id"], entry["name"], note, blocks) | {
            "basis": entry["basis"],
            "basis-name": basis_name(entry),
        }

    def _example(self, example: Example) -> Block:
        answer = example["answer"]
        lines = [step["text"] for step in answer.get("steps", [])]
        lines += [f"Refused: {answer['error']['message']}"] if "error" in answer else []
        items = [block("li", block("line", self.column.words(line))) for line in lines]
        steps = [block("ol", *items, start=1, indent=1.6)] if items else []
        return self._item(None, example["name"], "", [*self.column.set(example["body"]), *steps])

    def _item(self, name: str | None, title: str, note: str, blocks: list[Node]) -> Block:
        words = replace(self.column, width=self.column.width - 30, size=12).words(title)
        return block("entry", id=name, name=words, note=shortened(note, 12), blocks=blocks, basis="source")

    def _credit(self) -> list[Node]:
        credit = self.pack["credit"]
        if not credit:
            return []
        author = self.column.words(f", by {credit['author']}." if credit["author"] else ".")
        address = [block("line", *self._address(credit["url"]))] if credit["url"] else []
        game = block("p", "Based on ", block("em", self.column.words(credit["game"])), author)
        return [game, *address, *self.column.set(credit["body"])]

    def _address(self, url: str) -> list[Node]:
        return self.column.set([{"t": "link", "href": url, "c": [url]}])

    def _mention(self, name: str) -> Block:
        return block("ref", self.column.words(self.entries[name]["name"]), id=name)

    def _titled(self, table: Table, kind: str, column: Column | None = None) -> list[Node]:
        return [block(kind, self.column.words(table["title"])), *(column or self.column).table(table)]

    def _link(self, ref: Element, label: list[Node]) -> list[Node]:
        if ref["system"] == self.pack["id"] and ref["id"] in self.entries:
            return [block("ref", *label, id=ref["id"])]
        url = self.book["url"]
        return [block("link", *label, href=url + entry_path(ref["system"], ref["id"]))] if url else label

    def _embed(self, embed: Element, column: Column) -> list[Node]:
        what, name = embed["what"], embed["id"]
        pack = self.book["packs"].get(embed.get("system", ""), self.pack)
        if what == "odds":
            return self._odds(name, column)
        if what == "table":
            return [node for t in pack["tables"] if t["id"] == name for node in self._titled(t, "rubric", column)]
        if what == "widget":
            titles = [procedure["title"] for procedure in pack["procedures"] if procedure["id"] == name]
            return [column.labelled("On the site:", [column.words(f"{title}.")]) for title in titles]
        inner = replace(column, width=column.width - 5, embed=None)
        return [
            block(
                "panel",
                block(
                    "h", *self._link({"t": "ref", "system": pack["id"], "id": name, "c": []}, [inner.words(e["name"])])
                ),
                *entry_blocks(e, inner, titled_panels=False),
                role="embed",
                label="",
            )
            for e in pack["entries"]
            if e["id"] == name
        ]

    def _odds(self, notation: str, column: Column) -> list[Node]:
        answer = Resolver({}).resolve({"procedure": "dice-odds", "input": {"notation": notation}})
        chances = sorted((int(total), Fraction(chance)) for total, chance in answer["result"]["outcomes"].items())
        rows: list[list[str | dict[str, str]]] = []
        left = sum(chance for _, chance in chances)
        for total, chance in chances:
            rows.append([str(total), f"{float(chance):.1%}", f"{float(left):.1%}"])
            left -= chance
        table = Table(id="", title=f"Odds of {notation}", note="", columns=["Total", "Exactly", "At least"], rows=rows)
        return self._titled(table, "rubric", column)


def _sort_key(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each)).lstrip("\"'“‘([ ")
