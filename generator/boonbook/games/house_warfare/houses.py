"""A House: its fields, and what the rules ask of it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from boonbook.games.house_warfare.battle import SIDES, Side, battle_rules
from boonbook.resolver.context import Context
from boonbook.resolver.engine.effects import LARGEST_SCORE
from boonbook.resolver.engine.units import Unit
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import OPPOSITION, PLAYERS, Scores
from boonbook.resolver.present.fields import LONGEST_NAME, Boolean, Choice, Field, Integer, Multi, Option, Text
from boonbook.resolver.present.pickers import holding_fields, item_fields, stat_field

MOST_POINTS = 99
ATTRIBUTES = ("swords", "chalices", "pentacles")
STATES = {"ready": "Ready", "broken": "Broken off", "destroyed": "Destroyed", "rebuilding": "Reconstituting"}
LISTS = {"armies": "Army", "territories": "Territory", "characters": "Character"}


class House(Unit):
    @property
    def side(self) -> str:
        """The opposition defends."""
        first = next((one for one in self.ctx.pieces("battle").values() if self._is_in(one, *SIDES)), None)
        return OPPOSITION if first and self._is_in(first, "defender") else PLAYERS

    def _is_in(self, battle: Scores, *sides: str) -> bool:
        return any(self.ctx.state["pieces"].get(battle[side]) is self.data for side in sides)

    def within_bounds(self, stat: str, score: int) -> int:
        """A House that is down has no Chalices."""
        if stat == "chalices" and self.down:
            return 0
        return max(score, 0) if stat in ATTRIBUTES else score

    def points(self) -> dict[str, int]:
        effects = self.effects()
        return {name: self.within_bounds(name, effects.score(name)) for name in ATTRIBUTES}

    def strikes(self) -> int:
        return battle_rules(self.pack).strikes(self.in_battle())

    def endurance(self) -> float | None:
        return battle_rules(self.pack).endurance(side) if (side := self.in_battle()).wound else None

    def limits(self, stat: str) -> tuple[int, int]:
        """Points that an effect gives can be spent too, and play may pass what a form takes."""
        return (min(-self.effects().total(stat), 0), LARGEST_SCORE) if stat in ATTRIBUTES else super().limits(stat)

    def in_battle(self, base: int | None = None, struck: int = 0) -> Side:
        swords, chalices, pentacles = self.points().values()
        wound, _ = self.effects().resisted("chalices", self.pack.value("strike-damage"))
        reverse = bool(self.data.get("reversed"))
        return Side(swords, chalices, pentacles, reverse, wound, swords if base is None else base, struck)


def stands(ctx: Context, house: Scores) -> bool:
    return not House(ctx, house).down


def named(house: Scores, fallback: str) -> Scores:
    """A copy of a House in which it and everything that it lists have names."""
    lists = {
        key: [{**item, "name": item["name"].strip() or f"{word} {n}"} for n, item in enumerate(house[key], 1)]
        for key, word in LISTS.items()
    }
    return {**house, **lists, "name": house["name"].strip() or fallback}


def house_fields(pack: Rules, hidden: Iterable[str] = (), captors: Sequence[Option] | None = None) -> list[Field]:
    """A tracker gives `captors`, the Houses that may hold hostages. Only it shows the state of an army or a hostage."""
    untracked = captors is None
    state = Choice("state", "State", [Option(*pair) for pair in STATES.items()], default="ready", hidden=untracked)
    turns = Integer("turns", "Turns until ready", min=0, default=0, only={"state": ["rebuilding"]}, hidden=untracked)
    held: Field = Text("held_by", "Hostage of", default=None, hidden=True)
    if captors is not None:
        held = Choice("held_by", "Hostage of", captors, default=None)

    def several(key: str, *more: Field) -> Field:
        return stat_field(pack, key, fields=[*item_fields(pack, key), *more], hidden=key in hidden)

    return [
        Text("name", "Name", max=LONGEST_NAME, default=""),
        *(Integer(one, pack.name(one), 0, MOST_POINTS, initial=3) for one in ("swords", "chalices")),
        Integer("pentacles", pack.name("pentacles"), 0, MOST_POINTS, default=0, hidden="pentacles" in hidden),
        Boolean("reversed", pack.name("swords-reversed")),
        several("armies", state, turns),
        several("territories"),
        several("characters", held),
        *(field if untracked else _on_arrival(field) for field in holding_fields(pack) if field.options),
    ]


def _on_arrival(field: Multi) -> Multi:
    """What a sample House brings to a tracker. With no `rule` the field is no home for entries: `EXTRAS` is."""
    return replace(field, options=[one._replace(rule=None) for one in field.options], hidden=True)
