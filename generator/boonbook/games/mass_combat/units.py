"""A unit: its traits, its troops, and the rolls of its commander."""

from collections.abc import Sequence

from boonbook.games.mass_combat.pools import Pool, Throw
from boonbook.games.mass_combat.troops import band, nominal, rate
from boonbook.resolver.context import Context
from boonbook.resolver.engine.effects import Event, Item, cited, total
from boonbook.resolver.engine.plans import with_dice_thrown
from boonbook.resolver.engine.triggers import TAKES_DAMAGE, Triggers
from boonbook.resolver.engine.units import Unit
from boonbook.resolver.model.records import Scores

MOST_DOTS, MOST_TACTICS = 20, 50
UNNAMED = "The unit"
TRAITS = ("magnitude", "health", "drill", "skill", "equipment", "might", "tactics")


class Force(Unit):
    """`force["drill"]` is a trait with every effect on it. Effects make no soldiers, so troops go by the ratings."""

    def __getitem__(self, trait: str) -> int:
        return total(self.lines(trait)) if self.held() else int(self.data[trait])

    def within_bounds(self, stat: str, score: int) -> int:
        return self[stat] if stat in TRAITS and self.data[stat] is not None else score

    def lines(self, trait: str) -> list[Item]:
        """A trait as the lines of a sum: its rating, and each effect on it."""
        effects, name = self.effects(), self.pack.name(trait)
        items = [effects.fixed(trait) or cited(self.pack, name, self.data[trait], trait), *effects.items(trait)]
        most = max(MOST_TACTICS if trait == "tactics" else MOST_DOTS, self.data[trait])
        excess = total(items) - min(max(total(items), 0), most)
        return [*items, Item(f"{name} stays between 0 and {most}", -excess)] if excess else items

    @property
    def leader(self) -> str:
        return str(self.data["commander"] or "The commander" + ("" if self.name == UNNAMED else f" of {self.name}"))

    @property
    def counted(self) -> bool:
        """Whether it goes by a real headcount."""
        return self.data["troops"] is not None and self.pack.value("headcounts") == "used"

    @property
    def troops(self) -> int:
        if self.counted:
            return max(self.effects().score("troops"), 1)
        return nominal(self.pack, self.data["magnitude"], self.data["health"])

    @property
    def misfit(self) -> str | None:
        """How its headcount contradicts its Magnitude, if it does."""
        heads, stated = self.data["troops"], self.data["magnitude"]
        if not self.counted or (real := rate(self.pack, heads).magnitude) == stated:
            return None
        return f"{self.name} has {heads:,} troops, which is Magnitude {real}, not {stated} ({band(self.pack, stated)})."

    @property
    def spare_dots(self) -> int:
        """The most Magnitude that it can give up by dividing."""
        return int(max(self.data["magnitude"] - self.pack.value("least-magnitude"), 0))

    def dice(self, merging: bool) -> list[Item]:
        penalty = [item._replace(amount=-item.amount, dice=None) for item in self.lines("magnitude") if merging]
        return [*self.lines("tactics"), *self.lines("drill"), *penalty]

    def pool(self, difficulty: int, merging: bool = False) -> Pool:
        """Without any bonus that has to be thrown."""
        return Pool(self.pack, total(self.dice(merging)), difficulty, self)

    def roll(self, difficulty: int, merging: bool, typed: int | None, prompt: str = "faces", path: str = "") -> Throw:
        dice = total(with_dice_thrown(self.ctx, self.dice(merging)))
        return Pool(self.pack, dice, difficulty, self).throw(self.ctx, self.leader, typed, prompt, path)


def named(ctx: Context, data: Scores, fallback: str) -> Force:
    """A copy of a unit in which it and all its heroes have names."""
    heroes = [{**hero, "name": hero["name"].strip() or f"Hero {n}"} for n, hero in enumerate(data["heroes"], 1)]
    names = {"name": data["name"].strip() or fallback, "commander": data["commander"].strip(), "heroes": heroes}
    return Force(ctx, data | names)


def fail(ctx: Context, units: Sequence[Force]) -> list[Scores]:
    """The units after a failed attempt to divide or merge."""
    triggers = Triggers(ctx)
    ctx.say("action-spent")
    for unit in units:
        if cost := min(ctx.pack.value("failure-health-cost"), unit.data["health"] - 1):
            triggers.change(unit, "health", -cost)
            triggers.signal(unit, Event(TAKES_DAMAGE, amount=cost))
    return [unit.data for unit in units]
