"""From a project's drafts to its compiled book."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from boonbook.compiled import FORMAT, Book, Credit, Entry, Looks, Pack, Page, QuickSection
from boonbook.english import capital
from boonbook.errors import BoonbookError, PackError, Problem
from boonbook.packs.columns import add_columns
from boonbook.packs.computed import add_computed, worked_examples
from boonbook.packs.corners import empty_corners
from boonbook.packs.drafts import Draft, Shelf
from boonbook.packs.entries import compile_entry, references
from boonbook.packs.errata import add_errata
from boonbook.packs.figures import stat_block_layout
from boonbook.packs.front_matter import without_front_matter
from boonbook.packs.game_files import game_files
from boonbook.packs.inheritance import Inheritance
from boonbook.packs.linking import Linker
from boonbook.packs.mechanics import clashes, finish_mechanics
from boonbook.packs.vocabulary import Vocabulary
from boonbook.packs.wording import compile_wording
from boonbook.project import Project
from boonbook.resolver import Resolver
from boonbook.resolver.model.pack import Rules
from boonbook.richtext import to_plain

DEFAULT_COLOUR = "#7a2e2e"
DEFAULT_ICON = "book-open-variant"
QUICK_KINDS = ("roll", "condition", "action")


class _Vocabularies(Mapping[str, Vocabulary]):
    """Those of a project's usable packs. A pack is read when it is first asked for."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.read: dict[str, Vocabulary] = {}

    def __getitem__(self, id: str) -> Vocabulary:
        if id not in self.read and id in self.shelf.folders and (draft := self.shelf.draft(id)):
            self.read[id] = Vocabulary(draft, self.shelf.problems)
        return self.read[id]

    def __iter__(self) -> Iterator[str]:
        return (id for id in self.shelf.folders if id in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def compile_book(project: Project, examples_must_hold: bool, kept: Mapping[str, Pack] | None = None) -> Book:
    """The packs in `kept` are compiled already."""
    problems: list[Problem] = []
    shelf, kept = Shelf(project, problems), kept or {}
    vocabularies = _Vocabularies(shelf)
    ids = [id for id in _in_order(project, list(shelf.folders)) if id in kept or id in vocabularies]
    failures = problems if examples_must_hold else []
    packs = {
        id: kept.get(id) or _compile_pack(Linker(vocabularies[id], vocabularies), problems, failures) for id in ids
    }
    if problems:
        raise PackError(problems)
    if not packs:
        raise BoonbookError(f"{project.data}: there is no pack here. A pack is a folder with a system.yaml in it.")
    for engine in {pack["engine"] for pack in packs.values() if pack["engine"]}:
        for path in game_files(engine).values():
            project.note_use(path)
    url = project.settings.get("site_url")
    return {
        "format": FORMAT,
        "title": str(project.settings.get("site_name") or next(iter(packs.values()))["name"]),
        "url": f"{url.rstrip('/')}/" if isinstance(url, str) and re.match(r"https?://", url) else None,
        "packs": packs,
    }


def _in_order(project: Project, ids: list[str]) -> list[str]:
    """Packs come in the order of `extra.systems` in mkdocs.yml, and otherwise by name."""
    extra = project.settings.get("extra")
    wanted = extra.get("systems") if isinstance(extra, dict) else None
    first = [one for one in wanted if one in ids] if isinstance(wanted, list) else []
    return list(dict.fromkeys([*first, *ids]))


def _compile_pack(linker: Linker, problems: list[Problem], failures: list[Problem]) -> Pack:
    draft, vocabulary = linker.draft, linker.vocabulary
    system, head = draft.systems[-1]

    def setting(name: str) -> Any:
        return next((value for one, _ in draft.systems[::-1] if (value := getattr(one, name))), None)

    inheritance = Inheritance(draft, vocabulary, problems)
    order = list(draft.kinds)
    written = sorted(draft.entries.values(), key=lambda entry: order.index(entry.kind))
    entries = [compile_entry(entry, inheritance.flat(entry.id), linker) for entry in written]
    used = {entry["kind"] for entry in entries}
    pack: Pack = {
        "format": FORMAT,
        "id": draft.id,
        "name": system.name,
        "short_name": system.short_name or system.name,
        "summary": " ".join(system.summary.split()),
        "colour": setting("colour") or DEFAULT_COLOUR,
        "icon": setting("icon") or DEFAULT_ICON,
        "credit": _credit(linker),
        "engine": setting("engine"),
        "extends": system.extends,
        "kinds": [
            {
                "id": kind.id,
                "name": kind.name,
                "plural": kind.plural,
                "slug": kind.slug,
                "icon": kind.icon,
                "body": linker.rich(kind.text, head.at("kinds")),
                "cards": kind.cards,
                **(kind.looks or Looks()),
            }
            for kind in draft.kinds.values()
            if kind.id in used
        ],
        "entries": entries,
        "stats": vocabulary.stats,
        "stat_block": [],
        "tags": vocabulary.terms["tags"],
        "choices": vocabulary.terms["choices"],
        "events": vocabulary.terms["events"],
        "values": vocabulary.values,
        "dice": vocabulary.dice,
        "scene": vocabulary.scene,
        "encounter": vocabulary.encounter,
        "tables": [],
        "procedures": [],
        "unit_inputs": [],
        "examples": [],
        "pages": _pages(linker),
        "quick_reference": [],
        "written": draft.written,
    }
    if draft.wordings:
        pack["wording"] = compile_wording(vocabulary)
    if draft.card_back:
        pack["card_back"] = draft.card_back
    if draft.fonts:
        pack["fonts"] = draft.fonts
    pack["stat_block"] = stat_block_layout(Rules(pack), vocabulary, problems)
    problems += finish_mechanics(pack, linker)
    _link_back(entries, draft.id)
    resolver = Resolver({draft.id: pack})
    if not _has_problems(draft, problems) and add_computed(pack, vocabulary, resolver, problems):
        pack["examples"] = worked_examples(linker, resolver, failures, checking=failures is problems)
        failures += clashes(resolver.game(draft.id), draft)
        failures += empty_corners(pack, draft)
        _check_embeds(pack, linker)
        add_columns(pack, draft, problems)
        add_errata(pack, draft)
    failures += draft.doubts
    pack["quick_reference"] = _quick_reference(pack, vocabulary)
    return pack


def _has_problems(draft: Draft, problems: list[Problem]) -> bool:
    """Whether the pack's YAML has mistakes. Running the resolver on half a pack would only echo them."""
    folders = tuple(place.document.label.rpartition("/")[0] + "/" for _, place in draft.systems)
    return any(problem.file.startswith(folders) for problem in problems)


def _credit(linker: Linker) -> Credit | None:
    for system, place in linker.draft.systems[::-1]:
        if credit := system.credit:
            body = linker.rich(credit.text, place.at("credit", "text"))
            return {"game": credit.game, "author": credit.author, "url": credit.url, "body": body}
    return None


def _pages(linker: Linker) -> list[Page]:
    pages: list[Page] = []
    for name, (text, place) in sorted(linker.draft.pages.items(), key=lambda pair: pair[0] != "index"):
        body = linker.rich(without_front_matter(text), place, page=True)
        first = body[0] if body else ""
        if not isinstance(first, str) and first["t"] == "h" and first["level"] == 1:
            pages.append({"slug": name, "title": to_plain([first]), "body": body[1:]})
        else:
            title = linker.draft.systems[-1].item.name if name == "index" else capital(name.replace("-", " "))
            pages.append({"slug": name, "title": title, "body": body})
    return pages


def _link_back(entries: list[Entry], system: str) -> None:
    by_id = {entry["id"]: entry for entry in entries}
    for entry in entries:
        entry["refers_to"] = references(entry, system)
        for other in entry["refers_to"]:
            by_id[other]["referred_by"].append(entry["id"])


def _check_embeds(pack: Pack, linker: Linker) -> None:
    known = {
        "table": [one["id"] for one in (*pack["tables"], *pack["kinds"])] + [kind["slug"] for kind in pack["kinds"]],
        "widget": [*(procedure["id"] for procedure in pack["procedures"] if procedure["widget"]), "dice", "dice-odds"],
    }
    for embed, place in linker.computed_embeds:
        embed["id"] = linker.vocabulary.known(embed["id"], known[embed["what"]], embed["what"], place) or ""


def _quick_reference(pack: Pack, vocabulary: Vocabulary) -> list[QuickSection]:
    tables = [table["id"] for table in pack["tables"]]
    for system, head in vocabulary.draft.systems[::-1]:
        sections: list[QuickSection] = []
        for index, section in enumerate(system.quick_reference):
            place = head.at("quick_reference", index)
            named = section.tables if pack["procedures"] else []  # No tables are computed for a pack with mistakes.
            sections.append(
                {
                    "title": section.title,
                    "entries": vocabulary.entries(section.entries, place.at("entries")),
                    "tables": [
                        found for one in named if (found := vocabulary.known(one, tables, "table", place.at("tables")))
                    ],
                }
            )
        if sections:
            return sections
    kinds = [kind for kind in pack["kinds"] if kind["id"] in QUICK_KINDS] or pack["kinds"][:1]
    return [
        {
            "title": kind["plural"],
            "entries": [e["id"] for e in pack["entries"] if e["kind"] == kind["id"]],
            "tables": [],
        }
        for kind in kinds
    ]
