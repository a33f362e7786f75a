"""The fields of a unit whose stats are those that its pack declares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from boonbook.resolver.dice.formula import names_in
from boonbook.resolver.engine.attempts import consequences_of
from boonbook.resolver.engine.effects import LARGEST_SCORE, limits, starting_value
from boonbook.resolver.model.names import built_in, formula
from boonbook.resolver.model.pack import Rules, per_pack
from boonbook.resolver.model.records import PLAYERS, SIDES, Consequence, Entry, Stat
from boonbook.resolver.present.fields import (
    LONGEST_NAME,
    Boolean,
    Choice,
    Field,
    Group,
    Integer,
    List,
    Multi,
    Option,
    Text,
)
from boonbook.resolver.present.pickers import declared_field, entry_options, holding_fields

OWN_FIELDS = ("name", "boons", "conditions")
MOST_ABILITIES = 200
LONGEST_ABILITY = 50_000
ROUND = Integer("round", "Round", 1, LARGEST_SCORE, default=1)


@per_pack
def unit_stats(pack: Rules) -> dict[str, Stat]:
    """The stats that units have: all but those found only on other entries, such as a spell's level."""
    figures = (one for section in pack.data["stat_block"] for one in section["stats"])
    ours = {one if isinstance(one, str) else one.get("stat") for one in figures}
    others: set[str] = set()
    for entry in pack.entries.values():
        (ours if entry["kind"] == "unit" else others).update(entry["stats"])
    return {
        name: stat
        for name, stat in pack.stats.items()
        if name not in OWN_FIELDS and (name in ours or not (name in others or stat["hidden"]))
    }


def own_field(pack: Rules, name: str) -> Field:
    """The field for a stat. One that a formula works out can be given, and is not asked for."""
    stat = pack.stats[name]
    if pack.data["engine"] and not stat.get("homebrew"):  # Outside its game's own forms, any value will do.
        stat = cast(Stat, {key: value for key, value in stat.items() if key not in ("choices", "fields", "only")})
    changes: dict[str, Any] = {"hidden": stat["hidden"] or stat.get("formula") is not None}
    if stat["type"] == "integer":
        changes |= dict(zip(("min", "max"), limits(stat), strict=True))
        changes |= (
            {"help": "Empty: as high as it can be."} if starting_value(stat) is None and "help" not in stat else {}
        )
    return declared_field(pack, name, stat, {"default": starting_value(stat), **changes})


@per_pack
def unit_fields(pack: Rules) -> Sequence[Field]:
    name = Text("name", "Name", LONGEST_NAME, default="Unit")
    stats = [own_field(pack, stat) for stat in unit_stats(pack)]
    return [name, *stats, *holding_fields(pack), side_field(pack, hidden=True), abilities_field(pack)]


def side_field(pack: Rules, default: str = PLAYERS, hidden: bool = False) -> Choice:
    options = [Option(*pair) for pair in SIDES.items()]
    return Choice(built_in(pack, "side"), "Side", options, default=default, hidden=hidden)


@per_pack
def abilities_field(pack: Rules) -> Field:
    fields = [
        Text("name", "Name", LONGEST_NAME),
        Text("group", "Group", LONGEST_NAME, default=""),
        Text("text", "Text", LONGEST_ABILITY, default=""),
        Choice("roll", "Roll", entry_options(pack.of_kind("roll")), default=None),
        _Stats("stats", "Stats", default={}, pack=pack),
        Multi("tags", "Tags", [Option(tag, pack.name(tag)) for tag in pack.data["tags"]]),
    ]
    return _Unlisted(built_in(pack, "abilities"), "Abilities", fields, default=(), hidden=True, max=MOST_ABILITIES)


class _Unlisted(List):
    """Checked as a list of groups, and described as plain data, since no form draws it."""

    type = "data"

    def details(self) -> dict[str, Any]:
        return {}


@dataclass
class _Stats(Field):
    """Some of a pack's stats, with none filled in."""

    pack: Rules = field(kw_only=True)

    def check(self, value: Any, path: str, siblings: Mapping[str, Any]) -> Any:
        named = [own_field(self.pack, name) for name in self.pack.stats if isinstance(value, dict) and name in value]
        return Group(self.name, self.label, named).check(value, path, siblings)


def fired_field(pack: Rules) -> list[Field]:
    """Where a pack has effects that fire once while held: the entries that have done so."""
    once = [one for one in pack.entries.values() if any(effect.get("once") == "held" for effect in one["effects"])]
    options = [Option(one["id"], one["name"], aliases=one["aliases"]) for one in once]
    return [Multi(built_in(pack, "fired"), "Already fired", options)] if once else []


def scene_fields(pack: Rules) -> list[Field]:
    return [
        Boolean(name, stat["name"], default=starting_value(stat), hidden=stat["hidden"])
        if stat["type"] == "boolean"
        else Integer(name, stat["name"], *limits(stat), default=starting_value(stat), hidden=stat["hidden"])
        for name, stat in pack.scene.items()
    ]


def consequences(pack: Rules, rolls: Sequence[Entry] = ()) -> list[Consequence]:
    """All that the outcomes of these rolls, or of every roll, do to a roller or an opponent."""
    outcomes = (outcome for entry in rolls or pack.of_kind("roll") for outcome in entry["roll"]["outcomes"])
    return [does for outcome in outcomes for party, does in consequences_of(outcome) if party != "scene"]


@per_pack
def changing_stats(pack: Rules) -> list[str]:
    """The stats, such as health, that go up and down in play. The one that decides a fight is first."""
    found = [stat for does in consequences(pack) for stat in (*does.get("damage", ()), *does.get("change", ()))]
    found += [
        stat
        for does in (*consequences(pack), *pack.events.values())
        for stat in (*does.get("damage", ()), *does.get("heal", ()))
    ]
    deciding = names_in(formula(pack, pack.encounter.get("defeated", 0)))
    return sorted(dict.fromkeys(found), key=lambda stat: stat not in deciding)
