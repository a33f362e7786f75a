"""One die at or under a target: what goes into the target, and the roll, which the pack's `rolling` judges."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from boonbook.english import counted
from boonbook.resolver.engine.effects import Item, cited, total
from boonbook.resolver.engine.units import Unit
from boonbook.resolver.model.names import DICE
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.play.basic_rolls import BasicRoll, Result, basic_roll

PRICES = {
    "ap": ("extra AP", "extra-ap-bonus", 1),
    "ops": ("OP", "op-bonus", 1),
    "food": ("food point", "food-bonus", 1),
    "stored": ("stored Ψ AP", "stored-ap-bonus", 1),
    "defense": ("defending OP", "op-bonus", -1),
    "ward": ("defending Ψ AP", "ward-bonus", -1),
    "fending": ("defending AP", "terrain-defense", -1),
}
"""What can be spent on a roll: its noun, the value that each point is worth, and which way it moves the target."""


def rolling(pack: Rules, target: int, roller: Unit | None = None, opponent: Unit | None = None) -> BasicRoll:
    return basic_roll(pack, "rolling", {"roll-target": target}, roller, opponent)


def sides(pack: Rules) -> int:
    return rolling(pack, 0).sides


def chance(pack: Rules, target: int) -> Fraction:
    return rolling(pack, target).chances()[0]


def spent(pack: Rules, **points: int) -> list[Item]:
    """The lines of a sum for points spent."""
    priced = ((count, *PRICES[name]) for name, count in points.items() if count)
    return [
        cited(pack, counted(n, noun), way * n * pack.value(rate), pack.rule_of(rate)) for n, noun, rate, way in priced
    ]


def effort(pack: Rules, action: str, given: Mapping[str, int]) -> list[Item]:
    """What a unit puts into an action: the APs past its cost, and any `ops`, `food`, `stored` and `modifier`."""
    more = {name: given.get(name, 0) for name in ("ops", "food", "stored")}
    items = spent(pack, ap=given["ap"] - pack.stat(action, "ap-cost"), **more)
    return [*items, Item("Other modifiers", given["modifier"])] if given.get("modifier") else items


class Roll:
    """A roll under a `rule`, as far as it has got. `against` is what a defender spends.

    The crowd's rolls are `hostile`. An evasion total past the top degree has an `order`, and needs no die.
    """

    def __init__(
        self, rule: str, items: Sequence[Item], roller: Unit, opponent: Unit | None = None, against: Sequence[Item] = ()
    ) -> None:
        ctx = self.ctx = roller.ctx
        self.rule, self.who, self.whom = rule, roller.name, opponent.name if opponent else ""
        self.items, self.force = [*items, *against], total(items)
        self.hostile = rule in ("terrain-attack", "substrate-attack")
        self.order = int(rule == "evade" and self.force > ctx.pack.value("top-degree"))
        self.target: int = 1 if self.order else max(total(self.items), ctx.pack.value("lowest-target"))
        self.notable = range(1, 1 + {"evade": 0, "subdue": sides(ctx.pack)}.get(rule, self.target))
        self.basic = rolling(ctx.pack, self.target, roller, opponent)
        self.face: int | None = None
        self.success: bool | None = True if self.order else None

    def make(self, prompt: str = "die", brief: bool = False) -> bool:
        """Throw the die. A `brief` roll is one of many."""
        ctx = self.ctx
        ctx.report(Aimed(self, brief))
        result = Result(0, {})
        if not self.order:
            if self.basic.is_bare(1):
                self.face, self.success = ctx.merged((self.basic.key, self.notable), lambda: self._throw(prompt))
                result = self.basic.read([self.face]) if self.face else result
            else:
                result = self.basic.play(ctx, prompt)
                self.face, self.success = result.values[DICE].number, result.outcome == 0
            ctx.report(Made(self, brief))
        self.basic.follow(ctx, result)
        return bool(self.success)

    def _throw(self, prompt: str) -> tuple[int | None, bool]:
        """With nobody to read it, a face that is not `notable` is left out, so that odds can merge such throws."""
        ctx = self.ctx
        (face,) = ctx.throw_faces(prompt, 1, sides(ctx.pack), self.whom if self.hostile else self.who)
        return face if face in self.notable or ctx.attended or self.basic.acts else None, self.succeeds(face)

    def succeeds(self, face: int) -> bool:
        return self.basic.read([face]).outcome == 0

    @property
    def degree(self) -> int:
        """The degree of success, or 0 without one."""
        return (self.face or self.target) if self.success else 0

    @property
    def damage(self) -> int:
        return int(self.degree * self.ctx.pack.value("damage-per-degree"))

    @property
    def chance(self) -> Fraction:
        return Fraction(1) if self.order else self.basic.chances()[0]

    def result(self) -> Json:
        return {
            "target": self.target,
            "chance": str(self.chance),
            "low_is_good": not self.hostile,
            "die": self.face,
            "success": self.success,
            "degree_of_success": self.degree if self.success else None,
            "degree_of_loss": self.face - self.target if self.face and not self.success else None,
        }


class Aimed(NamedTuple):
    roll: Roll
    brief: bool


class Made(NamedTuple):
    roll: Roll
    brief: bool
