"""The fields from which units and attacks are described."""

from boonbook.games.twe_epic.units import stances
from boonbook.resolver.model.pack import Rules, per_pack
from boonbook.resolver.present.fields import LONGEST_NAME, Boolean, Choice, Field, Integer, Multi, Option, Text
from boonbook.resolver.present.pickers import entry_option, entry_options, stat_field, tag_options

SITUATION = ("target-melee-only", "target-unmounted", "target-on-rough-ground", "holding-ground")
HERO_BONUS = Integer("bonus", "Character's attribute and modifiers", -20, 40, initial=3)
COMMANDER = Integer("commander", "Commander's power number, for a Duel", 0, 40, default=None, help="Empty: the unit's.")
EARNED = Boolean("earned", "The glory is already earned: skip the opening attack")


def entry_field(pack: Rules, name: str, label: str, kind: str) -> Choice:
    return Choice(name, label, entry_options(pack.of_kind(kind)))


def _kinds_with(pack: Rules, stat: str, entry_id: str) -> dict[str, list[str]]:
    return {"kind": [kind["id"] for kind in pack.of_kind("unit-kind") if entry_id in kind["stats"].get(stat, ())]}


def boons_field(pack: Rules, initial: list[str] | None = None) -> Field:
    """A boon that is a slot to itself, such as Numbers, goes last."""
    slots = {boon["id"]: boon["stats"]["slot"] for boon in pack.of_kind("boon") if "slot" in boon["stats"]}
    options = [entry_option(pack.entry(boon), _kinds_with(pack, "slots", slot)) for boon, slot in slots.items()]
    lone = [option._replace(group="Advantage") for option in options if slots[option.value] == option.value]
    return Multi("boons", "Boons", [*(one for one in options if slots[one.value] != one.value), *lone], initial=initial)


def condition_options(pack: Rules) -> list[Option]:
    return [entry_option(one, _kinds_with(pack, "ladder", one["id"])) for one in pack.of_kind("condition")]


def _fired_field(pack: Rules) -> Field:
    """It is asked only of the kinds whose conditions fire, unless homebrew fires on any."""
    once = [one for one in pack.entries.values() if any(effect.get("once") == "held" for effect in one["effects"])]
    kinds = [_kinds_with(pack, "ladder", one["id"]) for one in once]
    options = [entry_option(one, only if only["kind"] else None) for one, only in zip(once, kinds, strict=True)]
    only = {"kind": sorted({kind for one in kinds for kind in one["kind"]})}
    return Multi("fired", "Already fired", options, only=only if all(one.only for one in options) else None)


@per_pack
def unit_fields(pack: Rules) -> list[Field]:
    standing = [*sorted(set().union(*stances(pack).values())), "on-rough-ground", "mounted"]
    return [
        Text("name", "Name", LONGEST_NAME, default=""),
        entry_field(pack, "kind", "Kind", "unit-kind"),
        stat_field(pack, "morale", initial=3),
        stat_field(pack, "power"),
        boons_field(pack),
        Multi("conditions", "Conditions", condition_options(pack)),
        _fired_field(pack),
        Multi("standing", "Situation", tag_options(pack, dict.fromkeys(standing))),
        stat_field(pack, "risk"),
    ]
