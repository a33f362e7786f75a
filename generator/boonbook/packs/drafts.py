"""A project's packs as written: every file read and validated, each item with its place."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from boonbook.compiled import Basis, Looks, Picture, Typeface
from boonbook.english import capital, quoted, suggestion
from boonbook.errors import PackError, Problem
from boonbook.packs import models
from boonbook.packs.ids import is_id, slug
from boonbook.packs.kinds import BUILT_IN, CLOSING, SITE_PAGES, SYSTEM_PAGES, KindInfo
from boonbook.packs.limits import LONGEST_CHAIN
from boonbook.packs.media import Media
from boonbook.packs.migration import bundled_engine, migrate
from boonbook.packs.reading import Document, parse_yaml, read_text, typed
from boonbook.packs.validation import Place, validate
from boonbook.project import RESOURCES, Project

T = TypeVar("T")


class Written(NamedTuple, Generic[T]):
    item: T
    place: Place


class DraftEntry(NamedTuple):
    """`basis` is its pack's default, and `raw` is the entry as typed."""

    id: str
    kind: str
    model: models.Entry
    place: Place
    basis: Basis
    raw: dict[str, Any]
    image: Picture | None = None


@dataclass
class Draft:
    """One pack, with the pack that it extends folded in. `systems` runs from the first base to this pack."""

    id: str
    systems: list[Written[models.System]]
    kinds: dict[str, KindInfo]
    entries: dict[str, DraftEntry] = field(default_factory=dict)
    examples: list[Written[models.Example]] = field(default_factory=list)
    wordings: list[Written[models.Wording]] = field(default_factory=list)
    pages: dict[str, Written[str]] = field(default_factory=dict)
    written: dict[str, Any] = field(default_factory=lambda: {"system": {}, "examples": [], "entries": []})
    card_back: Picture | None = None
    fonts: dict[str, Typeface] = field(default_factory=dict)
    media: dict[str, Media] = field(default_factory=dict)
    """Where the pictures in each file's Markdown are looked for, by the file's label."""
    doubts: list[Problem] = field(default_factory=list)
    """Markdown pictures that cannot be shown. `check` reports them, and a build makes links of them."""
    unread: str = ""
    """The text of whatever could not be read, as slugs. A reference into it is not reported as a second mistake."""


class Shelf:
    """Reads a project's packs, each once, and gathers their problems."""

    def __init__(self, project: Project, problems: list[Problem]) -> None:
        self.project = project
        self.problems = problems
        self.folders: dict[str, Path] = {}
        self._drafts: dict[str, Draft | None] = {}
        for folder in sorted(project.data.iterdir()) if project.data.is_dir() else ():
            if folder.name.startswith((".", "_")):
                continue
            pack_id = folder.name if is_id(folder.name) else slug(folder.name)
            if folder.is_file() and _is_yaml(folder):
                self._report(folder, f"A pack's files go in a folder of their own, as data/my-game/{folder.name}.")
            elif not (folder.is_dir() and self._inside(folder) and any(map(_is_yaml, folder.iterdir()))):
                continue
            elif pack_id in SITE_PAGES or pack_id in self.folders:
                self._report(folder, f"The address {quoted(pack_id)} is taken. Give this folder another name.")
            else:
                self.folders[pack_id] = folder

    def draft(self, pack_id: str, chain: tuple[str, ...] = ()) -> Draft | None:
        """A pack, or None if its system.yaml is past use."""
        if pack_id not in self._drafts:
            self._drafts[pack_id] = self._read(pack_id, (*chain, pack_id))
        return self._drafts[pack_id]

    def _read(self, pack_id: str, chain: tuple[str, ...]) -> Draft | None:
        folder = self.folders[pack_id]
        files = [path for path in sorted(folder.iterdir()) if _is_yaml(path) and self._inside(path)]
        heads = [path for path in files if slug(path.stem) == "system"]
        if len(heads) != 1:
            self._report(folder / "system.yaml", "A pack needs exactly one system.yaml, which holds at least `name:`.")
        document, _ = self._document(heads[0]) if heads else (None, "")
        place = Place(document or Document(self.project.label(folder / "system.yaml")))
        system = validate(models.System, document.data or {}, place, self.problems) if document else None
        base = self._base(system.extends, place.at("extends"), chain) if system and system.extends else None
        draft = Draft(pack_id, [*(base.systems if base else ())], dict(base.kinds) if base else _built_in())
        if base:
            draft.entries, draft.pages, draft.unread = dict(base.entries), dict(base.pages), base.unread
            draft.wordings = list(base.wordings)
            draft.card_back, draft.fonts, draft.media = base.card_back, dict(base.fonts), dict(base.media)
        media = Media(self.project, folder, self.problems)
        prose = (self.project.content / folder.name).glob("*.md")
        draft.media |= {self.project.label(path): media for path in (*files, *prose)}
        if system:
            system.icon = media.icon(system.icon, place.at("icon"))
            draft.card_back = media.picture(system.card_back, place.at("card_back")) or draft.card_back
            draft.fonts |= media.fonts(system.fonts, place.at("fonts"))
            draft.systems.append(Written(system, place))
            self._declare_kinds(draft, system, place)
        usable = system is not None and (base is not None or not system.extends)
        basis: Basis = (system and system.basis) or ("house" if base else "source")
        own: dict[str, DraftEntry] = {}
        draft.written["system"] = _as_typed(place.document.data, draft) if system else {}
        if system and system.wording:
            draft.wordings.append(Written(system.wording, place.at("wording")))
        own_kinds = {name for kind in draft.kinds.values() for name in (slug(kind.plural), kind.slug)}
        for path in files:
            if slug(path.stem) == "wording" and "wording" not in own_kinds:
                self._read_wording(draft, path, system)
            elif path not in heads:
                self._read_list(draft, path, own, basis, usable)
        draft.entries |= own
        draft.written["entries"] = list(own)
        if usable and not self.project.bundled and (engine := bundled_engine(draft)):
            is_homebrew = base and bundled_engine(base) == engine
            if game := base if is_homebrew else Shelf(Project(RESOURCES), self.problems).draft(engine):
                migrate(draft, engine, game)
        self._read_pages(draft, self.project.content / folder.name)
        return draft if usable else None

    def _base(self, name: str, place: Place, chain: tuple[str, ...]) -> Draft | None:
        if name in chain or len(chain) > LONGEST_CHAIN:
            circle = " → ".join((*chain, name))
            self.problems.append(place.problem(f"`extends` goes in a circle, or past {LONGEST_CHAIN} packs: {circle}."))
            return None
        if name in self.folders:
            return self.draft(name, chain)
        bundled = Shelf(Project(RESOURCES), self.problems)
        if name in bundled.folders:
            return bundled.draft(name, chain)
        hint = suggestion(name, {**self.folders, **bundled.folders})
        self.problems.append(place.problem(f"There is no pack {quoted(name)} to extend.{hint}"))
        return None

    def _declare_kinds(self, draft: Draft, system: models.System, place: Place) -> None:
        declared: set[str] = set()
        for index, kind in enumerate(system.kinds):
            kind_id = kind.id or slug(kind.name or "")
            old = draft.kinds.get(kind_id)
            name = kind.name or (old.name if old else capital(kind_id.replace("-", " ")))
            plural = kind.plural or (old.plural if old and not kind.name else f"{name}s")
            cards = kind.cards if kind.cards is not None else old.cards if old else True
            media, here = draft.media[place.document.label], place.at("kinds", index)
            icon = media.icon(kind.icon, here.at("icon")) or (old.icon if old else "cards")
            looks: Looks = {**((old and old.looks) or {}), **media.looks(kind, here)}
            new = KindInfo(kind_id, name, plural, old.slug if old else slug(plural), icon, cards, kind.text, looks)
            if new.slug == "random-tables" and not old:  # A pack's own kind at this address wins over the built-in.
                draft.kinds.pop("random-table", None)
            taken = SYSTEM_PAGES | {other.slug for other in draft.kinds.values() if other is not old}
            if kind_id in declared or new.slug in taken:
                message = f"The kind {quoted(name)} clashes with another kind or page at {quoted(new.slug)}. Rename it."
                self.problems.append(place.at("kinds", index).problem(message))
            else:
                draft.kinds[kind_id] = new
            declared.add(kind_id)
        draft.kinds = dict(sorted(draft.kinds.items(), key=lambda pair: pair[0] in CLOSING))

    def _read_wording(self, draft: Draft, path: Path, system: models.System | None) -> None:
        document, _ = self._document(path)
        if system and (system.wording or not any(one.engine for one, _ in draft.systems)):
            self._report(path, "Only a game in Python has a wording, and it is stated once: here or in system.yaml.")
        elif document and (wording := validate(models.Wording, document.data or {}, Place(document), self.problems)):
            draft.wordings.append(Written(wording, Place(document)))
            draft.written["system"]["wording"] = document.data or {}

    def _read_list(self, draft: Draft, path: Path, own: dict[str, DraftEntry], basis: Basis, usable: bool) -> None:
        stem = slug(path.stem)
        kinds = {name: kind.id for kind in draft.kinds.values() for name in (slug(kind.plural), kind.slug)}
        document, text = self._document(path)
        items = document.data if document else None
        if stem != "examples" and stem not in kinds:
            if usable:
                hint = suggestion(f"{stem}.yaml", [f"{name}.yaml" for name in (*kinds, "examples")])
                self._report(path, f"No kind of entry goes in this file.{hint} Or add it to `kinds` in system.yaml.")
            items = None
        elif document and items is not None and not isinstance(items, list):
            message = "This file must be a list: start each entry with `- name:`. `boonbook import` reads other forms."
            self.problems.append(Place(document).problem(message))
            items = None
        if items is None and document is not None and document.data is None:
            return
        if document is None or items is None:
            draft.unread += " ".join(map(slug, text.split("\n")[:20_000]))
            return
        for index, raw in enumerate(items):
            place = Place(document, (index,))
            if raw is None:
                continue
            if stem == "examples":
                if example := validate(models.Example, raw, place, self.problems):
                    draft.examples.append(Written(example, place))
                    draft.written["examples"].append(_as_typed(raw, draft))
            elif model := validate(models.ENTRY_MODELS.get(kinds[stem], models.Entry), raw, place, self.problems):
                media = draft.media[document.label]
                model.icon, image = media.icon(model.icon, place.at("icon")), media.image(model, place)
                entry = DraftEntry(
                    model.id or slug(model.name), kinds[stem], model, place, basis, _as_typed(raw, draft), image
                )
                if (first := own.setdefault(entry.id, entry)) is not entry:
                    message = f"Duplicate id {quoted(entry.id)}: the entry at {first.place} has it too."
                    self.problems.append(place.problem(f"{message} Rename one, or give one an `id` of its own."))
            else:
                draft.unread += " ".join(
                    slug(str(value)) for value in (raw.values() if isinstance(raw, dict) else [raw])
                )

    def _read_pages(self, draft: Draft, folder: Path) -> None:
        unused = {"random-table"} - {entry.kind for entry in draft.entries.values()}
        taken = SYSTEM_PAGES | {kind.slug for kind in draft.kinds.values() if kind.id not in unused}
        for path in sorted(folder.glob("*.md")):
            name = slug(path.stem)
            if path.name.startswith(".") or not self._inside(path):
                continue
            if name in taken:
                self._report(path, f"Boonbook makes the page {quoted(name)} itself. Give this file another name.")
                continue
            label = self.project.label(path)
            try:
                draft.pages[name] = Written(read_text(path, label), Place(Document(label)))
            except PackError as error:
                self.problems += error.problems

    def _document(self, path: Path) -> tuple[Document | None, str]:
        text = ""
        try:
            text = read_text(path, self.project.label(path))
            document = parse_yaml(text, self.project.label(path))
        except PackError as error:
            self.problems += error.problems
            return None, text
        self.problems += document.problems
        return document, text

    def _inside(self, path: Path) -> bool:
        if not self.project.holds(path):
            self._report(path, "This is a link to a place outside the project. Copy the file in instead.")
        return self.project.holds(path)

    def _report(self, path: Path, message: str) -> None:
        self.problems.append(Problem(self.project.label(path), 1, message))


def _built_in() -> dict[str, KindInfo]:
    return {kind.id: kind for kind in BUILT_IN}


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith((".", "~"))


def _as_typed(raw: dict[str, Any], draft: Draft) -> dict[str, Any]:
    """Something as its author wrote it: numbers as numbers, except in the fields and stats that hold text."""
    texts = ("name", "short_name", "id", "text", "summary", "aliases", "tags", "group", "properties", "rows")
    written = {key: value if key in texts else typed(value) for key, value in raw.items() if value is not None}
    if isinstance(stats := raw.get("stats"), dict):
        wordy = {name for system, _ in draft.systems for name, stat in system.stats.items() if stat.type == "text"}
        written["stats"] |= {name: value for name, value in stats.items() if name in wordy and isinstance(value, str)}
    return written
