"""Divide Unit: the parts that it would make, the roll, and the sharing out of heroes and commands."""

from functools import partial
from typing import NamedTuple

from boonbook.english import counted, listing
from boonbook.games.mass_combat.troops import rate
from boonbook.games.mass_combat.units import UNNAMED, Force, fail, named
from boonbook.resolver.context import Context
from boonbook.resolver.model.pack import Json
from boonbook.resolver.model.records import Scores
from boonbook.resolver.refusal import Refusal


class Division:
    """An attempt as far as it has got. Once every prompt is answered, `after` has the units in play."""

    def __init__(self, ctx: Context, data: Scores, args: Json) -> None:
        self.ctx, self.unit, self.typed = ctx, named(ctx, data, UNNAMED), args["successes"]
        self.pool = self.unit.pool(args["dots"])
        self._split = partial(self._parts, args["dots"], args["strict"])
        self.parts = self._split()
        self.success: bool | None = None
        self.after: list[Scores] | None = None

    def _parts(self, dots: int, strict: bool) -> list[Force]:
        """The new units, as yet without heroes and all under the old commander."""
        value, unit, data = self.ctx.pack.value, self.unit, self.unit.data
        if strict and unit.misfit:
            raise Refusal(f"{unit.misfit} Correct one of them.", "unit" if "type" in data else "unit.troops")
        if dots > unit.spare_dots:
            limit = f"can give up at most {counted(unit.spare_dots, 'dot')}" if unit.spare_dots else "is too small"
            floor = f"Dividing cannot take a unit below Magnitude {value('least-magnitude')}"
            raise Refusal(f"{floor}, so a unit of Magnitude {data['magnitude']} {limit}.", "dots")
        count, heads = dots * value("units-per-dot"), data["troops"] if unit.counted else None
        if heads is not None and heads < count:
            raise Refusal(f"A headcount of {heads} is too few to make {count} units.", "dots")
        shared = {
            "magnitude": data["magnitude"] - dots,
            "drill": max(data["drill"] - value("drill-lost-dividing"), 0),
            "might": data["might"] if value("divided-might") == "copied" else None,
        }
        parts = []
        for index in range(count):
            name = f"Unit {index + 1}" if unit.name == UNNAMED else f"{unit.name[:70]} ({index + 1})"
            troops = heads and heads // count + (index < heads % count)
            parts.append(Force(self.ctx, data | shared | {"name": name, "troops": troops, "heroes": []}))
            if strict and parts[-1].misfit:
                parts[-1].data.update(rate(self.ctx.pack, parts[-1].data["troops"])._asdict())
        return parts

    def run(self) -> list[Scores]:
        ctx, unit = self.ctx, self.unit
        ctx.report(self)
        self.success = unit.roll(self.pool.difficulty, False, self.typed).success
        if not self.success:
            ctx.say("undivided", who=unit.name)
            self.after = fail(ctx, [unit])
            return self.after
        self.parts = self._split()  # The roll's outcome may have changed the unit.
        self._share_heroes()
        for number, part in enumerate(self.parts[1:], 2):
            self._command(part, number)
        self.after = [part.data for part in self.parts]
        ctx.report(Divided(self))
        return self.after

    def _share_heroes(self) -> None:
        """The parts are alike, so the old commander may as well lead the first."""
        ctx, unit, parts = self.ctx, self.unit, dict(enumerate(self.parts, 1))
        commander = next((hero for hero in unit.data["heroes"] if hero["name"] == unit.data["commander"]), None)
        parts[1].data["heroes"] += [commander] if commander else []
        ctx.say("leads", who=unit.leader, unit=parts[1].name)
        for number, hero in enumerate(unit.data["heroes"], 1):
            if hero is not commander:
                places = {place: _company(part, place == 1) for place, part in parts.items()}
                part = parts[ctx.ask(f"hero-{number}", "ask-unit", unit.side, places, who=hero["name"])]
                part.data["heroes"].append(hero)
                ctx.say("goes", who=hero["name"], unit=part.name)

    def _command(self, part: Force, number: int) -> None:
        """Give a new unit a commander: one of its heroes if any is fit, or else an average member."""
        ctx, stated, place = self.ctx, part.data["member_tactics"] is not None, 1
        if able := dict(enumerate((hero for hero in part.data["heroes"] if hero["tactics"] is not None), 1)):
            if len(able) > 1:
                place = ctx.ask(f"commander-{number}", "ask-commander", part.side, able, unit=f"unit {number}")
            name, tactics = able[place]["name"], able[place]["tactics"]
            ctx.say("commands", who=name, unit=part.name)
        else:
            name, tactics = "", part.effects().score("member_tactics") if stated else ctx.pack.value("average-tactics")
            ctx.say(
                "steps-up", "sharing-out-heroes" if stated else "average-commanders", unit=part.name, tactics=tactics
            )
        part.data.update(commander=name, tactics=tactics)

    def result(self) -> Json:
        pool, first = self.pool, self.parts[0].data
        return {
            "dice": pool.dice,
            "difficulty": pool.difficulty,
            "chance": str(pool.success()),
            "botch": str(pool.botch()),
            "units": len(self.parts),
            **{trait: first[trait] for trait in ("magnitude", "health", "drill", "skill", "equipment", "might")},
            "troops_before": self.unit.troops,
            "troops_after": sum(part.troops for part in self.parts),
            "success": self.success,
            "after": self.after,
        }


class Divided(NamedTuple):
    division: Division


def _company(part: Force, led: bool) -> Json:
    leader = [part.data["commander"] or "the commander"] if led else []
    names = listing(dict.fromkeys([*leader, *(hero["name"] for hero in part.data["heroes"])]))
    return {"company": names} if names else {"variant": "alone"}
