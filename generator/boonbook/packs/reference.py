"""The manual's pack reference, from the JSON Schemas. `python -m boonbook.packs.reference` writes it."""

import json
import re
from typing import Any

from boonbook.english import listing
from boonbook.packs.schema import schemas
from boonbook.project import RESOURCES

PAGE = RESOURCES / "content" / "manual" / "pack-reference.md"

OPENING = """\
# Pack reference

<!-- Generated from packs/models/ by `python -m boonbook.packs.reference`. -->

Every field of every file in `data/<system>/`. [Writing a pack](packs.md) and [Rolls without code](rolls.md) show them
in use. `boonbook schema` writes the same as JSON Schema, for an editor to complete from.

| File | Holds |
|---|---|
| `system.yaml` | One [System](#system) |
| `rules.yaml`, `boons.yaml`, `actions.yaml`, `rulings.yaml`, `terms.yaml`, and one for each kind \
of your own | A list of [Entry](#entry) |
| `conditions.yaml` | A list of [Condition](#condition) |
| `random-tables.yaml` | A list of [Random table](#random-table) |
| `units.yaml` | A list of [Unit](#unit) |
| `rolls.yaml` | A list of [Roll](#roll) |
| `wording.yaml` | One [Wording](#wording), for a game in Python |
| `examples.yaml` | A list of [Example](#example) |
"""
TITLES = {"RollEntry": "Roll"}
BUILT_ON_ENTRY = ("Condition", "Unit", "RollEntry", "RandomTable")
WORDS = {"string": "text", "integer": "whole number", "boolean": "true or false", "object": "map", "array": "list"}

Json = dict[str, Any]


def reference() -> str:
    found = schemas()
    models: dict[str, Json] = {"System": found["system"]}
    for schema in found.values():
        models |= schema["$defs"]
    order: list[str] = []

    def visit(name: str) -> None:
        if name not in order:
            order.append(name)
            for inner in re.findall(r'"#/\$defs/(\w+)"', json.dumps(models[name]["properties"])):
                visit(inner)

    for name in ("System", "Entry", *BUILT_ON_ENTRY, "Example"):
        visit(name)
    return "\n".join([OPENING, *(_section(name, models[name], models["Entry"]) for name in order)])


def _title(name: str) -> str:
    return TITLES.get(name) or re.sub(r"(?<=[a-z])[A-Z]", lambda letter: f" {letter[0].lower()}", name)


def _section(name: str, model: Json, entry: Json) -> str:
    shared = entry["properties"] if name in BUILT_ON_ENTRY else {}
    about = _line(model["description"]) + " It has every field of an [Entry](#entry), and these." * bool(shared)
    required = model.get("required", ())
    rows = [
        f"| `{field}` | {_holds(schema)}{_aside(schema, field in required)} | {_line(schema['description'])} |"
        for field, schema in model["properties"].items()
        if field not in shared
    ]
    return "\n".join([f"## {_title(name)}", "", about, "", "| Field | Holds | Meaning |", "|---|---|---|", *rows, ""])


def _line(text: str) -> str:
    """A description on one line, fit for a table's cell."""
    return re.sub(r"`([^`]*\|[^`]*)`", _piped, " ".join(text.split()))


def _piped(code: re.Match[str]) -> str:
    return "<code>" + "".join(f"&#{ord(char)};" if char in "|[]<" else char for char in code[1]) + "</code>"


def _aside(schema: Json, required: bool) -> str:
    default = schema.get("default")
    return ", **required**" if required else f", default `{default}`" if default else ""


def _holds(schema: Json) -> str:
    if "$ref" in schema:
        title = _title(schema["$ref"].rpartition("/")[2])
        return f"[{title}](#{title.lower().replace(' ', '-')})"
    if "enum" in schema:
        return listing((f"`{value}`" for value in schema["enum"]), "or")
    if "anyOf" in schema:
        sides = [side for side in schema["anyOf"] if side.get("type") != "null"]
        if "$ref" in sides[0]:  # Its own section says how it may be shortened.
            return _holds(sides[0])
        if lists := [side for side in sides if side.get("type") == "array"]:
            maps = [side for side in sides if side.get("type") == "object"]
            return " or ".join(map(_holds, [lists[0], *maps])) + (", or just one" if len(sides) > 1 + len(maps) else "")
        return " or ".join(map(_holds, sides)).replace("whole number or text", "formula")
    inner = schema.get("items") or schema.get("additionalProperties")
    word = WORDS.get(schema.get("type", ""), "anything")
    if not isinstance(inner, dict):
        return word
    return f"{word} of {re.sub(r'whole numbers?', 'whole numbers', _holds(inner))}"


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
