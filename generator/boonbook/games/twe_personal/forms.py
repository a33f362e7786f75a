"""The fields from which kits and characters are built."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from boonbook.english import capital, counted, listing, quoted
from boonbook.games.twe_personal import gear
from boonbook.games.twe_personal.characters import PLAYER
from boonbook.games.twe_personal.exchange import CLOSEST
from boonbook.games.twe_personal.kit import APPLIED, Harm
from boonbook.resolver.engine.effects import cited
from boonbook.resolver.model.pack import Json, Rules, per_pack
from boonbook.resolver.present.fields import (
    LONGEST_NAME,
    Boolean,
    Choice,
    Field,
    Group,
    Integer,
    Multi,
    Option,
    Preset,
    Text,
)
from boonbook.resolver.present.pickers import entry_option, entry_options, samples, stat_field, words
from boonbook.resolver.refusal import Refusal


@dataclass
class Boons(Multi):
    """Boons with their options. Any boon may state `quality`, `hands` or `dual`, if it states what is true of it."""

    pack: Rules = field(kw_only=True)

    def check(self, value: Any, path: str, siblings: Mapping[str, Any]) -> list[Any]:
        if isinstance(value, list | tuple):
            value = [self._trimmed(item, path) if isinstance(item, dict) else item for item in value]
        return super().check(value, path, siblings)

    def _trimmed(self, item: Json, path: str) -> Json:
        option = self.find(item.get("id"))
        if option is None:
            return item
        entry, kept = self.pack.entry(option.value), dict(item)
        fixed = {name: kept.pop(name, None) for name in ("quality", "hands", "dual") if name not in entry["options"]}
        hands = [int(count) for count in entry["stats"].get("hands", ())]
        if fixed.get("dual"):
            raise Refusal(f"{option.label} cannot be dual wielded: only light weapons can.", path)
        if fixed.get("quality") not in (None, "common"):
            raise Refusal(f"{option.label} has no quality, so it cannot be {quoted(fixed['quality'])}.", path)
        if fixed.get("hands") not in (None, *(hands or [1])):
            held = f"is held in {listing((counted(count, 'hand') for count in hands), 'or')}"
            raise Refusal(f"{option.label} {held if hands else 'has no choice of hands'}.", path)
        return kept


def role_names(pack: Rules) -> dict[str, str]:
    return pack.stats["role"]["choices"]


def conflict_field(pack: Rules, **more: Any) -> Choice:
    options = [Option(key, capital(key), entry["id"]) for key, entry in gear.conflicts(pack).items()]
    return Choice("conflict", "Conflict", options, **{"default": options[0].value, **more})


def boons_field(
    pack: Rules,
    name: str = "boons",
    label: str = "Boons",
    *,
    by_conflict: bool = False,
    states: bool = False,
    **more: Any,
) -> Boons:
    """With `by_conflict`, only boons of the conflict chosen beside it. With `states`, each boon has a state."""
    return Boons(name, label, _boon_options(pack, by_conflict, states), objects=True, pack=pack, **more)


@per_pack
def _boon_options(pack: Rules, by_conflict: bool, states: bool) -> Sequence[Option]:
    options = []
    for entry in pack.of_kind("boon"):
        option = entry_option(entry, {"conflict": [entry["stats"].get("conflict"), None]} if by_conflict else None)
        if states:
            state = Choice("state", "State", words(*gear.states(pack, {"id": entry["id"]})), default=gear.READY)
            option = option._replace(fields=[*option.fields, state])
        options.append(option)
    return options


def situation_field(pack: Rules, without: Sequence[str] = ()) -> Multi:
    entries = [entry for entry in pack.of_kind("situation") if entry["id"] not in without]
    return Multi("situation", "Situation", [entry_option(entry)._replace(group=None) for entry in entries])


def range_field(pack: Rules, conflict: str | None = None) -> list[Field]:
    """A range, for the conflicts in which the attacker has a choice of one. Elsewhere the boon decides."""
    ranged = {name: gear.ranges(pack, name) for name in ([conflict] if conflict else gear.conflicts(pack))}
    ranges = [key for keys in ranged.values() for key in keys]
    only = None if conflict else {"conflict": [name for name, keys in ranged.items() if keys]}
    return [Choice("range", "Range", words(CLOSEST, *ranges), default=CLOSEST, only=only)] if ranges else []


def character_fields(pack: Rules, role: str | None = None, states: bool = True) -> list[Field]:
    """A player character or an opponent. With `role`, only that one."""
    roles = [Option(key, name) for key, name in role_names(pack).items() if role in (None, key)]
    lasting = [one for one in pack.of_kind("end") if not gear.consequences(pack, one["id"], APPLIED)]
    marks = [*(one for one in pack.of_kind("situation") if not one["stats"].get("whole-side")), *lasting]
    leaves = [Option(one["id"], one["name"]) for one in marks]
    return [
        Text("name", "Name", max=LONGEST_NAME, default=roles[0].label if role else "Character"),
        stat_field(pack, "role", options=roles, default=roles[0].value, hidden=role is not None),
        stat_field(pack, "test-attribute"),
        stat_field(pack, "save-attribute"),
        stat_field(pack, "difficulty", initial=6),
        stat_field(pack, "critical-end", default=""),
        stat_field(pack, "critical-leaves", label="It leaves on the defender", options=leaves),
        boons_field(pack, states=states),
        stat_field(pack, "damage-limit", default=None),
    ]


def ready_boons(unit: Json, pack: Rules | None = None, conflict: str | None = None) -> list[Any]:
    """A sample's boons that are in use, without their states: all of them, or those of one conflict."""
    boons: list[Any] = [boon if isinstance(boon, dict) else {"id": boon} for boon in unit.get("boons", ())]
    return [
        {name: value for name, value in boon.items() if name != "state"}
        for boon in boons
        if gear.state_of(boon) == gear.READY and (pack is None or gear.trait(pack, boon, "conflict") == conflict)
    ]


def sample_kit(pack: Rules, role: str) -> list[Any]:
    """The first such sample's boons for the first kind of conflict, to open a form with."""
    unit = next((one.value for one in samples(pack) if one.value.get("role", PLAYER) == role), {})
    return ready_boons(unit, pack, next(iter(gear.conflicts(pack))))


def combatant(pack: Rules, name: str, role: str) -> Group:
    """One side of a single exchange, with the samples of that role as presets."""
    presets = [
        Preset(one.id, one.label, {**one.value, "boons": ready_boons(one.value)})
        for one in samples(pack)
        if one.value.get("role", PLAYER) == role
    ]
    fields = [*character_fields(pack, role, states=False), situation_field(pack)]
    label = f"{capital(name)} ({role_names(pack)[role].lower()})"
    return Group(name, label, fields, presets, initial=presets[0].value if presets else None)


def harm_fields(pack: Rules) -> list[Field]:
    return [
        Integer("amount", "Damage", min=0, initial=pack.value("fall-damage")),
        Choice("type", "Type", entry_options(map(pack.entry, gear.damage_types(pack)))),
        Boolean("penetrating", "Penetrating"),
    ]


def given_harm(pack: Rules, args: Json) -> Harm:
    return Harm([cited(pack, "Damage", args["amount"], args["type"])], args["type"])
