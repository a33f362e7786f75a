"""JSON Schemas of a pack's files, from the models that validate them. Editors complete and check YAML with these."""

import ast
import inspect
import json
from itertools import pairwise
from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from boonbook.output import write_file
from boonbook.packs import models

FOLDER = "schemas"
"""Where a project keeps them."""

FILES: dict[str, Any] = {
    "system": models.System,
    "entries": list[models.Entry],
    "conditions": list[models.Condition],
    "random-tables": list[models.RandomTable],
    "units": list[models.Unit],
    "rolls": list[models.RollEntry],
    "wording": models.Wording,
    "examples": list[models.Example],
}


class _ForEditors(GenerateJsonSchema):
    schema_dialect = "http://json-schema.org/draft-07/schema#"  # The newest that every YAML editor knows.

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        described = super().model_schema(schema)
        for name, text in _docstrings(schema["cls"]).items():
            self.resolve_ref_schema(described)["properties"][schema["cls"].model_fields[name].alias or name][
                "description"
            ] = text
        return described

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        """A value that has a short form is still offered in full, or an editor could not complete its fields."""
        if schema.get("json_schema_input_schema", {}).get("type") != "any":
            return super().function_before_schema(schema)
        full = self.generate_inner(schema["schema"])
        if full.get("type") == "array":
            return {"anyOf": [full, {"type": ["string", "object"]}]}
        takes_anything = "Value" in full.get("$ref", "")
        return {"anyOf": [full, {} if takes_anything else {"type": "string"}]}


def _docstrings(model: type[BaseModel]) -> dict[str, str]:
    """The string under each field, inherited ones included."""
    found = {}
    for parent in (one for one in model.__mro__[::-1] if one.__module__.startswith(models.__name__)):
        (definition,) = ast.parse(inspect.getsource(parent)).body
        for pair in pairwise(ast.iter_child_nodes(definition)):
            match pair:
                case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    found[name] = inspect.cleandoc(text)
    return found


def schemas() -> dict[str, dict[str, Any]]:
    """By the name of the file that each describes; `entries` serves every kind that has none."""
    return {
        name: {
            "$schema": _ForEditors.schema_dialect,
            **TypeAdapter(shape).json_schema(schema_generator=_ForEditors),
            "title": f"Boonbook {name}",
        }
        for name, shape in FILES.items()
    }


def write_schemas(folder: Path) -> None:
    for name, schema in schemas().items():
        write_file(folder / f"{name}.json", (json.dumps(schema, indent=2, ensure_ascii=False) + "\n").encode())


def editor_line(stem: str) -> str:
    """The comment that points an editor from a pack's file to its schema."""
    return f"# yaml-language-server: $schema=../../{FOLDER}/{stem if stem in FILES else 'entries'}.json\n"
