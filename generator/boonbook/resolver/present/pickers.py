"""Fields made from a pack's own entries, tags, stats and values."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from boonbook.english import capital, quoted, suggestion
from boonbook.resolver.model.names import built_in
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.model.records import Entry, Stat, duration
from boonbook.resolver.present.fields import (
    Boolean,
    Choice,
    Data,
    Field,
    Group,
    Integer,
    List,
    Multi,
    Only,
    Option,
    Preset,
    Text,
    parse,
)
from boonbook.resolver.refusal import Refusal

MOST_ITEMS = 200


def words(*values: Any) -> list[Option]:
    """Options whose labels are their values, made readable."""
    return [Option(value, capital(str(value).replace("-", " "))) for value in values]


def entry_option(entry: Entry, only: Only | None = None) -> Option:
    """An entry as something to pick, with its own options as fields, and any level and turns left."""
    fields: list[Field] = [
        Choice(name, option["name"], words(*option["choices"]), default=option["default"])
        if option["choices"]
        else Boolean(name, option["name"], default=option["default"])
        for name, option in entry["options"].items()
    ]
    if "levels" in entry:
        fields.append(Integer("level", "Level", 1, entry["levels"], default=1))
    if turns := duration(entry):
        fields.append(Integer("turns", "Turns left", 1, max(turns, 999), default=turns))
    return Option(entry["id"], entry["name"], entry["id"], entry["group"], only, fields, entry["aliases"])


def entry_options(entries: Iterable[Entry]) -> list[Option]:
    return [entry_option(entry) for entry in entries]


def plural(pack: Rules, kind: str) -> str:
    """What the pack calls entries of a kind."""
    return next((str(one["plural"]) for one in pack.data["kinds"] if one["id"] == kind), capital(f"{kind}s"))


def holding_fields(pack: Rules) -> list[Multi]:
    """A unit's `boons` and `conditions`, each hidden if the pack has none."""
    options = {kind: entry_options(pack.of_kind(kind)) for kind in ("boon", "condition")}
    return [
        Multi(f"{kind}s", plural(pack, kind), some, objects=True, hidden=not some) for kind, some in options.items()
    ]


def tag_options(pack: Rules, tags: Iterable[str]) -> list[Option]:
    return [Option(tag, capital(pack.name(tag))) for tag in tags]


def homebrew_stats(pack: Rules) -> set[str]:
    """The stats that a pack adds to the game that it extends."""
    return {name for name, stat in pack.data["stats"].items() if stat.get("homebrew")}


def samples(pack: Rules, fields: Sequence[Field] = ()) -> list[Preset]:
    """The pack's units, as presets for a group of unit fields. They keep only the homebrew stats among `fields`."""
    added = {built_in(pack, "abilities"), built_in(pack, "side")} if pack.data["engine"] else set()
    unasked = (homebrew_stats(pack) | added) - {field.name for field in fields}
    return [
        Preset(entry["id"], entry["name"], {key: value for key, value in entry["unit"].items() if key not in unasked})
        for entry in pack.of_kind("unit")
    ]


def sample(pack: Rules, index: int = 0) -> Json | None:
    """One of the pack's units, to open a form with."""
    return _one_of(samples(pack), index)


def unit_group(pack: Rules, name: str, label: str, fields: Sequence[Field], index: int = 0) -> Group:
    """A unit on a form, with the pack's units as presets. It opens on the one at `index`."""
    presets = samples(pack, fields)
    return Group(name, label, fields, presets, initial=_one_of(presets, index))


def _one_of(presets: Sequence[Preset], index: int) -> Json | None:
    return presets[index % len(presets)].value if presets else None


def stat_field(pack: Rules, name: str, **changes: Any) -> Field:
    """The field for a declared stat, with its label, limits and default. `changes` override those."""
    return declared_field(pack, name, pack.stats[name], changes)


def item_fields(pack: Rules, name: str) -> list[Field]:
    """Those of each item in a list. A number with no default may be left empty."""
    fields: list[Field] = [Text("name", "Name", 80, default="")]
    for key, stat in pack.stats[name].get("fields", {}).items():
        optional = stat["default"] is None and stat["type"] != "boolean" and "choices" not in stat
        fields.append(
            declared_field(pack, key, stat, {"hidden": stat["hidden"], **({"default": None} if optional else {})})
        )
    return fields


def declared_field(pack: Rules, name: str, stat: Stat, changes: Json) -> Field:
    given: Json = {"label": stat["name"], "help": stat.get("help", ""), "only": stat.get("only")}
    given |= changes if stat["default"] is None else {"default": stat["default"], **changes}
    if stat["type"] == "integer":
        return Integer(name, **{**_limits(stat), **given})
    if stat["type"] in ("entry", "entries"):
        entries = pack.of_kind(stat["kind"]) if stat["kind"] else pack.entries.values()
        return (Choice if stat["type"] == "entry" else Multi)(name, **{"options": entry_options(entries), **given})
    if options := [Option(*pair) for pair in stat.get("choices", {}).items()]:
        return Choice(name, **{"options": options, "default": options[0].value, **given})
    if "fields" in stat:
        return List(name, **{"fields": item_fields(pack, name), "default": (), "max": MOST_ITEMS, **given})
    plain: dict[str, type[Field]] = {"boolean": Boolean, "text": Text}
    return plain.get(stat["type"], Data)(name, **given)


def value_field(name: str, declared: Mapping[str, Any]) -> Field | None:
    """The field with which a game master changes a value, if it is a number, a switch or a choice."""
    label, value = declared["label"], declared["value"]
    if declared["choices"]:
        options = [Option(type(value)(key), text) for key, text in declared["choices"].items()]
        return Choice(name, label, options, default=value)
    if isinstance(value, bool):
        return Boolean(name, label, default=value)
    return Integer(name, label, default=value, **_limits(declared)) if isinstance(value, int) else None


def ruling_fields(pack: Rules) -> Sequence[Field]:
    """One field for each value that a game master may change."""
    fields = (value_field(name, value) for name, value in pack.values.items() if value["adjustable"])
    return [one for one in fields if one]


def check_rulings(pack: Rules, rulings: Any) -> Json:
    if not isinstance(rulings, dict):
        raise Refusal("Rulings must be an object of names and values.", "rulings")
    fields = {one.name: one for one in ruling_fields(pack)}
    for name in rulings:
        if name not in fields:
            raise Refusal(f"{quoted(name)} is not a ruling to change.{suggestion(name, fields)}", f"rulings.{name}")
    return parse([fields[name] for name in rulings], rulings, "rulings.")


def _limits(declared: Mapping[str, Any]) -> Json:
    return {key: declared[key] for key in ("min", "max") if isinstance(declared[key], int)}
