"""The end of a round, a new battle, and the turns that we give a fight in order to count its odds."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from boonbook.games.rocky_combat import crowds
from boonbook.games.rocky_combat.fighters import Fighter, awareness_steps, brawlers, fighters, owes_melee
from boonbook.games.rocky_combat.places import places
from boonbook.resolver.context import Context
from boonbook.resolver.engine.effects import Event
from boonbook.resolver.engine.triggers import Triggers
from boonbook.resolver.engine.turns import WholeRounds, reads_round
from boonbook.resolver.engine.units import Unit
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import OTHER_SIDE, PLAYERS


def new_battle(ctx: Context) -> None:
    for place in places(ctx):
        place.data.update(just_subdued=False, melee_rolled=False)
    for unit in fighters(ctx).values():
        unit.data.update(dict.fromkeys(("carried", "lost", "denied", "penalty", "store", "age", "armor_spent"), 0))
        unit.data.update(dict.fromkeys(("faced", "forced", "melee"), False), shifted=[], duels=[])
        unit.data.update(aps=unit.base("aps-a-round"), reserve=unit.data["reserve"] + unit["stake"], stake=0)
        unit.data["awareness"] = awareness_steps(ctx.pack)[0]["id"]
        unit.data.pop("surrendered", None)
        if unit["deficit"]:
            ctx.say("in-deficit", who=unit.name, amount=unit["deficit"])
    ctx.scene["round"] = 1
    ctx.say("new-battle")


class Rounds(WholeRounds):
    """For odds, the sides take one action each until neither can, and the same side opens every round."""

    fights = True
    rulings = ("fights-for-odds", "no-hps-left")
    makes = ("terrain-attack", "melee")

    def end_round(self, ctx: Context) -> None:
        """A round's own rolls lapse with it."""
        for unit in fighters(ctx).values():
            if unit.owes_terrain and not unit.data["forced"]:
                ctx.say("skips-terrain", who=unit.name)
        for place in places(ctx):
            if owes_melee(place):
                ctx.say("skips-melee", place=place.name)
            if place.fades:
                place.settle(place.pushed(place.effects().total("fading")), "subdued")
                if ctx.pack.value("subdued-lasts") == "one-round":
                    Triggers(ctx).lose(place, "subdued", ctx.pack.basis("staying-subdued"))
            place.data.update(just_subdued=False, melee_rolled=False)
        for unit in fighters(ctx).values():
            unit.age_store()
        super().end_round(ctx)

    def refresh(self, unit: Unit) -> None:
        assert isinstance(unit, Fighter)
        Triggers(unit.ctx).happen(unit, [Event("refreshes")])
        owed = unit.data["forced"] and unit.owes_terrain
        unit.data.update(faced=False, forced=owed, shifted=[], melee=unit.in_melee)
        if owed:
            unit.ctx.say("still-owes", who=unit.name)
        if unit.pack.value("armor-returns") == "round":
            unit.data["armor_spent"] = 0

    def begin(self, ctx: Context, first: str | None) -> None:
        ctx.scene["opens"] = first or PLAYERS
        self._hand_to(ctx, ctx.scene["opens"], ())

    def acting(self, ctx: Context) -> Sequence[str]:
        return [] if self.owed(ctx) else self._able(ctx, ctx.scene["acts"])

    def acted(self, ctx: Context, moved: bool) -> None:
        side, passed = ctx.scene["acts"], ctx.scene.get("passed", ())
        if moved:
            self._hand_to(ctx, OTHER_SIDE[side], passed)
        elif owed := self.owed(ctx):
            owed()
            self._hand_to(ctx, side, passed)
        else:
            self._hand_to(ctx, OTHER_SIDE[side], (*passed, side))

    def goes_on(self, unit: Unit) -> bool:
        """While it has APs, and is spending them."""
        fighter, before = Fighter(unit.ctx, unit.data), unit.ctx.scene.get("had-aps", 0)
        self.turn_to(unit)
        return fighter.ready and fighter.aps < before

    def turn_to(self, unit: Unit) -> None:
        unit.ctx.scene["had-aps"] = Fighter(unit.ctx, unit.data).aps

    def owed(self, ctx: Context) -> Callable[[], object] | None:
        """A beaten duellist's surrender, or a crowd's roll. One at a time keeps each tree small."""
        standing = [unit for unit in fighters(ctx).values() if not ctx.is_down(unit)]
        for unit in (unit for unit in standing if unit.data["duels"] and unit["deficit"]):
            return unit.give_up
        for place in filter(owes_melee, places(ctx)):
            return partial(crowds.melee, place, brawlers(place))
        return next((partial(crowds.face_terrain, unit) for unit in standing if unit.owes_terrain), None)

    def tallies(self, pack: Rules) -> Collection[str]:
        return ("lost",) if reads_round(pack) else ("round", "lost")

    def health(self, unit: Unit) -> float:
        ops = Fighter(unit.ctx, unit.data).ops + 1
        return ops / (ops + unit.pack.value("most-stake")) if unit.data["duels"] else unit.margin()

    def _able(self, ctx: Context, side: str) -> list[str]:
        units = fighters(ctx).items()
        return [key for key, unit in units if unit.side == side and not ctx.is_down(unit) and unit.ready]

    def _hand_to(self, ctx: Context, side: str, passed: Sequence[str]) -> None:
        able = (one for one in (side, OTHER_SIDE[side]) if one not in passed and self._able(ctx, one))
        acts = side if self.owed(ctx) else next(able, None)
        if acts is None and not self.outcome(ctx):
            self.end_round(ctx)
        ctx.scene.update(acts=acts or ctx.scene.get("opens", PLAYERS), passed=passed if acts else ())


ROUNDS = Rounds()
