"""Merge Unit: the troops added up, the traits blended, every commander's roll, and the choice of a leader."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from boonbook.english import unique
from boonbook.games.mass_combat.charms import UNUSED
from boonbook.games.mass_combat.troops import ROUND, rate
from boonbook.games.mass_combat.units import Force, fail, named
from boonbook.resolver.context import Context
from boonbook.resolver.model.pack import Json
from boonbook.resolver.model.records import Scores
from boonbook.resolver.refusal import Refusal


class Merger:
    """An attempt as far as it has got. Once every prompt is answered, `after` has the units in play."""

    def __init__(self, ctx: Context, units: Sequence[Scores], args: Json) -> None:
        self.ctx, self.given_might = ctx, args["might"]
        self.units = [named(ctx, data, f"Unit {number}") for number, data in enumerate(units, 1)]
        self.typed = [unit.data.pop("successes") for unit in self.units]
        self.pools = [unit.pool(len(units) - 1, merging=True) for unit in self.units]
        for index, unit in enumerate(self.units if args["strict"] else ()):
            if unit.misfit:
                field = "units" if "type" in unit.data else f"units.{index}.troops"
                raise Refusal(f"{unit.misfit} Correct one of them.", field)
            if not any(item.dice for item in unit.dice(merging=True)):
                self.pools[index].check(unit.leader, self.typed[index], f"units.{index}.")
        self.rating = rate(ctx.pack, sum(unit.troops for unit in self.units))
        known = (unit.data["might"] for unit in self.units if unit.data["might"] is not None)
        self.merged = self.rating._asdict() | {trait: self._blend(trait) for trait in ("skill", "equipment", "drill")}
        self.merged["might"] = max(known, default=None) if self.given_might is None else self.given_might
        self.success: bool | None = None
        self.after: list[Scores] | None = None

    def shares(self, trait: str) -> list[Fraction]:
        """What each unit brings to a trait that is weighted by troops."""
        return [Fraction(unit.data[trait] * unit.troops, self.rating.troops) for unit in self.units]

    def _blend(self, trait: str) -> int:
        """Identical troops need no sum, so rounding cannot change them."""
        value, shares = self.ctx.pack.value, self.shares(trait)
        ratings: set[int] = {unit.data[trait] for unit in self.units}
        if len(ratings) == 1 or (trait == "drill" and value("merged-drill") != "average"):
            return (min if value("merged-drill") == "lowest" else max)(ratings)
        rounded = ROUND[value("trait-rounding")]
        return (
            rounded(sum(shares, Fraction(0)))
            if value("trait-rounding-moment") == "total"
            else sum(map(rounded, shares))
        )

    def chance(self) -> Fraction:
        return prod((pool.success() for pool in self.pools), start=Fraction(1))

    def run(self) -> list[Scores]:
        """One failure settles it, so a commander with no dice goes first and spares the others."""
        ctx, units = self.ctx, self.units
        ctx.report(self)
        order = sorted(range(len(units)), key=lambda index: self.pools[index].dice > 0)
        rolls = (units[n].roll(len(units) - 1, True, self.typed[n], f"faces-{n + 1}", f"units.{n}.") for n in order)
        self.success = all(roll.success for roll in rolls)
        if self.success:
            leaders = {n: {"name": unit.leader, "tactics": unit.data["tactics"]} for n, unit in enumerate(units, 1)}
            chosen = ctx.ask("commander", "ask-commander", units[0].side, leaders, unit="the merged unit")
            self.after = [self._joined(units[chosen - 1])]
        else:
            ctx.say("unmerged")
            self.after = fail(ctx, units)
        return self.after

    def _joined(self, lead: Force) -> Scores:
        """The one new unit, which takes its name and its commander from `lead`."""
        heroes = list(lead.data["heroes"])
        for data in (unit.data for unit in self.units if unit is not lead):
            joining, former = list(data["heroes"]), data["commander"]
            if former not in ("", *(hero["name"] for hero in joining)) and lead.pack.value("passed-over") == "heroes":
                joining.append({"name": former, "tactics": data["tactics"], "motes": None, "willpower": None} | UNUSED)
                self.ctx.say("stays-on", who=former)
            for hero in joining:
                taken = {lead.data["commander"], *(other["name"] for other in heroes)}
                heroes.append({**hero, "name": unique(hero["name"], taken)})
        if any(unit.held() for unit in self.units):
            self.ctx.say("inherits", unit=lead.name)
        troops = self.rating.troops if any(unit.counted for unit in self.units) else None
        joined = lead.data | self.merged | {"troops": troops, "heroes": heroes}
        self.ctx.report(Merged(Force(self.ctx, joined)))
        return joined

    def result(self) -> Json:
        return {
            "pools": [pool.dice for pool in self.pools],
            "difficulty": len(self.units) - 1,
            "chances": [str(pool.success()) for pool in self.pools],
            "chance": str(self.chance()),
            **self.merged,
            "success": self.success,
            "after": self.after,
        }


class Merged(NamedTuple):
    unit: Force
