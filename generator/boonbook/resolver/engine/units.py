"""A unit as the rules see it: what it holds, its numbers, and how both are stored."""

from bisect import bisect_left
from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

from boonbook.resolver.context import Context
from boonbook.resolver.dice.formula import names_in
from boonbook.resolver.engine.effects import Effects, Event, limits
from boonbook.resolver.model.names import built_in, formula
from boonbook.resolver.model.pack import Rules, per_pack
from boonbook.resolver.model.records import PLAYERS, Ability, Held, Scores, duration, held_id
from boonbook.resolver.present.fields import Choice, Field, Integer, Multi, Option, applies
from boonbook.resolver.registry import load_system

EXTRAS = "extra-entries"
"""Where a unit of a game with Python holds the boons and conditions that the game has no place for."""


class Layout(NamedTuple):
    """A sort of unit's own fields, and for each entry the fields that can hold it."""

    fields: Mapping[str, Field]
    homes: Mapping[str, list[tuple[Choice, Option]]]


@per_pack
def layout(pack: Rules, engine: str | None) -> Layout:
    piece_type = load_system(engine).tracker.units
    fields = piece_type.fields(Context(pack))
    homes: dict[str, list[tuple[Choice, Option]]] = {}
    for field in fields:
        for option in field.options if isinstance(field, Choice) else ():
            if isinstance(field, Choice) and option.rule and field.name != built_in(pack, "fired"):
                homes.setdefault(option.rule, []).append((field, option))
    # A condition goes in the list of conditions, even if some stat could name it too.
    for places in homes.values():
        places.sort(key=lambda place: place[0].name != "conditions")
    return Layout({field.name: field for field in fields}, homes)


@per_pack
def _entry_stats(pack: Rules) -> list[str]:
    return [name for name, stat in pack.stats.items() if stat["type"] in ("entry", "entries")]


def held_by(pack: Rules, data: Mapping[str, Any]) -> list[Held]:
    """The entries whose effects a unit has: its boons, its conditions, and those that its stats name."""
    found: dict[str, Held] = {}
    for key in ("boons", "conditions", *_entry_stats(pack), EXTRAS):
        if value := data.get(key):
            found |= {held_id(one): one for one in ([value] if isinstance(value, str) else value)}
    return list(found.values())


class Unit:
    """A view of a unit's data, which it changes in place. A game with Python may subclass it.

    Lists in the data are replaced and never changed, so a shallow copy of a unit is a safe one.
    """

    inert = False
    """Whether the consequences of a roll pass it by, as they do a place."""

    def __init__(self, ctx: Context, data: Scores) -> None:
        self.ctx, self.pack, self.data = ctx, ctx.pack, data

    @property
    def name(self) -> str:
        return str(self.data.get("name") or "Unit")

    @property
    def side(self) -> str:
        return str(self.data.get(built_in(self.pack, "side")) or PLAYERS)

    @property
    def down(self) -> bool:
        """Whether it is out of the fight."""
        test = self.pack.encounter.get("defeated")
        return test is not None and bool(self.effects().value(test))

    @property
    def abilities(self) -> list[Ability]:
        return self.data.get(built_in(self.pack, "abilities")) or []

    @property
    def layout(self) -> Layout:
        """A unit on a widget's form is of the plain sort, whatever its game."""
        return layout(self.pack, self.pack.data["engine"] if "type" in self.data else None)

    def held(self) -> list[Held]:
        """The entries in force."""
        return held_by(self.pack, self.data)

    def tags(self) -> Iterable[str]:
        """The tags that hold for it without being granted."""
        return ()

    def effects(self, *tags: str) -> Effects:
        return Effects(self.pack, self.held(), (*tags, *self.tags()), self.data, self.ctx.scene)

    def ability(self, name: str, roll: str) -> Ability | None:
        return next((one for one in self.abilities if (one["name"], one["roll"]) == (name, roll)), None)

    def find(self, entry: str) -> Held | None:
        return next((one for one in self.held() if held_id(one) == entry), None)

    def can_hold(self, entry: str) -> bool:
        return self._home(entry) is not None

    def hold(self, held: Mapping[str, Any]) -> None:
        """Take up an entry, or keep it with other options."""
        key = held["id"]
        home = self._home(key) or EXTRAS
        field = self.layout.fields.get(home)
        if isinstance(field, Choice) and not isinstance(field, Multi):
            self.data[home] = key
            return
        item = key if isinstance(field, Multi) and not field.objects else dict(held)
        if isinstance(field, Multi) and field.objects:
            item = field.check([item], home, self.data)[0]
        others = self.data.get(home) or []
        replaced = [item if held_id(one) == key else one for one in others]
        self.data[home] = replaced if key in map(held_id, others) else [*others, item]

    def drop(self, entry: str) -> None:
        fired = built_in(self.pack, "fired")
        for key in (*(field.name for field, _ in self.layout.homes.get(entry, ())), EXTRAS, fired):
            value = self.data.get(key)
            if isinstance(value, list | tuple):
                self.data[key] = [one for one in value if held_id(one) != entry]
            elif value == entry:
                field = self.layout.fields[key]
                self.data[key] = None if field.default is None else field.opening()

    def spent(self, entry: str) -> bool:
        """Whether an entry that fires once while it is held has done so."""
        return entry in self.data.get(built_in(self.pack, "fired"), ())

    def spend(self, entry: str) -> None:
        key = built_in(self.pack, "fired")
        self.data[key] = [*self.data.get(key, ()), entry]

    def undergo(self, event: Event) -> None:
        """What an event does to this sort of unit beyond what the pack declares."""

    def base(self, stat: str) -> int:
        """A number as it is stored, before any effect."""
        stored = self.data.get(stat)
        return stored if isinstance(stored, int) else self.effects().unmodified(stat)

    def within_bounds(self, stat: str, score: int) -> int:
        """A number with every effect on it, as far as this sort of unit lets effects take it."""
        return score

    def limits(self, stat: str) -> tuple[int, int]:
        field, its = self.layout.fields.get(stat), self.pack.stats[stat]
        low, high = (field.min, field.max) if isinstance(field, Integer) else limits(its)
        return low, max(low, min(high, self.effects().most(stat))) if isinstance(its["max"], str) else high

    def full(self, stat: str) -> int:
        """How far healing goes: to the stat's `max`, or else to what the unit started with."""
        return self.started(stat) if self.pack.stats[stat]["max"] is None else self.limits(stat)[1]

    def started(self, stat: str) -> int:
        return int(self.data.get(built_in(self.pack, "starting"), {}).get(stat, self.base(stat)))

    def margin(self) -> float:
        """The share that is left of its way from a fresh unit to defeat, in the first number that can defeat it."""
        test = self.pack.encounter.get("defeated", 0)
        stats = [name for name in names_in(formula(self.pack, test)) if name in self.pack.stats]
        for stat in (name for name in stats if self.pack.stats[name]["type"] == "integer"):
            now = self.base(stat)
            for step, limit in zip((-1, 1), self.limits(stat), strict=True):
                scores = range(now, limit + step, step)
                gap = bisect_left(scores, True, key=partial(self._down_at, stat))
                if gap < len(scores):
                    return gap / max(abs(self.started(stat) - scores[gap]), gap, 1)
        return 1

    def _down_at(self, stat: str, score: int) -> bool:
        scores = ChainMap({stat: score}, self.data)
        return bool(
            Effects(self.pack, self.held(), self.tags(), scores, self.ctx.scene).value(self.pack.encounter["defeated"])
        )

    def remember_start(self, stats: Iterable[str]) -> None:
        key = built_in(self.pack, "starting")
        if found := {stat: self.base(stat) for stat in stats if stat not in self.data.get(key, ())}:
            self.data[key] = {**self.data.get(key, {}), **found}

    def _home(self, entry: str) -> str | None:
        """The field in which it holds an entry. One with levels or a duration needs a list of objects."""
        places = [field for field, option in self.layout.homes.get(entry, ()) if applies(option.only, self.data)]
        its = self.pack.entry(entry)
        if "levels" in its or duration(its):
            places = [field for field in places if isinstance(field, Multi) and field.objects]
        if places:
            return places[0].name
        return EXTRAS if is_extra(self.pack, self.layout, entry) else None


def is_extra(pack: Rules, own: Layout, entry: str) -> bool:
    """Whether no unit of a game has a place of its own for an entry."""
    counted = "levels" in pack.entry(entry) or duration(pack.entry(entry))
    return not any(
        all((option.only or {}).values()) and (not counted or (isinstance(field, Multi) and field.objects))
        for field, option in own.homes.get(entry, ())
    )


def unit_of(ctx: Context, piece: Scores) -> Unit:
    """A piece as its game's sort of unit."""
    return _units(ctx.pack)[1](ctx, piece)


def units_in(ctx: Context) -> dict[str, Unit]:
    """The encounter's units by id, in the order added."""
    piece_type, unit = _units(ctx.pack)
    return {key: unit(ctx, piece) for key, piece in ctx.pieces(piece_type).items()}


@per_pack
def _units(pack: Rules) -> tuple[str, Callable[[Context, Scores], Unit]]:
    system = load_system(pack.data["engine"])
    return system.tracker.units.id, system.unit or Unit
