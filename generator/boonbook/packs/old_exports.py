"""A bundled game as release 0.1.0 exported it, compiled again from the YAML that the export holds or implies."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from boonbook.errors import BoonbookError
from boonbook.packs.book import compile_book
from boonbook.packs.ids import is_id, slug
from boonbook.packs.importing.yaml_edits import dump
from boonbook.project import Project
from boonbook.resolver.refusal import Refusal
from boonbook.richtext import escape_markdown


def compiled_again(pack: Mapping[str, Any], export: Mapping[str, Any]) -> Mapping[str, Any]:
    """It may extend or link to the other packs of its `export`."""
    others = {one["id"]: one for one in export.values() if "written" in one and one["id"] != pack["id"]}
    pack = pack if "written" in pack else _with_yaml(pack)
    with TemporaryDirectory() as folder:
        project = Project(Path(folder))
        try:
            for one in (pack, *others.values()):
                _write(project, one)
            return compile_book(project, examples_must_hold=False, kept=others)["packs"][pack["id"]]
        except BoonbookError as error:
            raise Refusal(f"This earlier export of {pack['name']} cannot be read. {error}", "system") from None


def _write(project: Project, pack: Mapping[str, Any]) -> None:
    own = [entry for entry in pack["entries"] if entry["id"] in pack["written"]["entries"]]
    files = {kind["slug"]: [one["written"] for one in own if one["kind"] == kind["id"]] for kind in pack["kinds"]}
    if not all(map(is_id, (pack["id"], *files))):
        raise BoonbookError("It has been changed or damaged.")
    (project.data / pack["id"]).mkdir(parents=True)
    for name, content in {**files, "system": pack["written"]["system"]}.items():
        (project.data / pack["id"] / f"{name}.yaml").write_text(dump(content), "utf-8")


def _with_yaml(pack: Mapping[str, Any]) -> Mapping[str, Any]:
    """A pack that was cut down for a browser, with YAML that says all that is left of it."""
    kinds = [kind | {"slug": slug(kind["plural"])} for kind in pack["kinds"]]
    system = {key: pack[key] for key in ("name", "engine", "kinds", "stat_block", "tags", "choices", "events")}
    system["stats"] = {name: _without(stat, "homebrew") for name, stat in pack["stats"].items()}
    entries = [{**entry, "written": _entry_yaml(entry, pack)} for entry in pack["entries"]]
    written = {"system": system, "entries": [entry["id"] for entry in entries]}
    return {**pack, "kinds": kinds, "entries": entries, "written": written}


def _entry_yaml(entry: Mapping[str, Any], pack: Mapping[str, Any]) -> dict[str, Any]:
    """What it inherited is in it already."""
    values = {name: _without(one, "rule") for name, one in pack["values"].items() if one["rule"] == entry["id"]}
    held = {key: value for key, value in entry.get("unit", {}).items() if key in ("boons", "conditions")}
    return {
        **_without(entry, "kind", "extends", "says", "brief", "unit", "roll"),
        **entry.get("roll", {}),
        **held,
        "summary": escape_markdown(entry["brief"]),
        "effects": [_without(effect, "from") for effect in entry["effects"]],
        "values": values,
    }


def _without(given: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in given.items() if key not in keys and value is not None}
