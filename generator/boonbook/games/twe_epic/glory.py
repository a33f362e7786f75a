"""An attached character's attack, and the two glories that it can earn: a Rampage and a Duel."""

from typing import NamedTuple

from boonbook.games.judge_two.roll import Outcome
from boonbook.games.twe_epic.exchange import Stakes, call_after, earned, innocence, make_roll, pass_call, power_lines
from boonbook.games.twe_epic.units import EpicUnit
from boonbook.resolver.engine.effects import Item
from boonbook.resolver.engine.facts import Said, said
from boonbook.resolver.engine.plans import with_dice_thrown
from boonbook.resolver.model.records import OPPOSITION, PLAYERS
from boonbook.resolver.present.phrases import saying

RAMPAGE, DUEL = "rampage", "duel"


class Seeks(NamedTuple):
    stakes: Stakes
    target: EpicUnit


class DuelCall(NamedTuple):
    """One call of a Duel, on which the character attacks or else saves. Some calls do not count toward its length."""

    stakes: Stakes
    number: int
    counts: bool
    last: bool


def suffered(target: EpicUnit) -> int:
    """The conditions that count toward a Duel."""
    return max(len(target.conditions), target.data.get("suffered", 0) if target.pack.value("duel-counts-past") else 0)


def _pick_glory(target: EpicUnit) -> str:
    pack, needed = target.pack, target.pack.value("duel-conditions")
    barred = {
        RAMPAGE: said("no-rampage", who=target.name) if all(_rungs(target).values()) else None,
        DUEL: said("no-duel", who=target.name, needed=needed, amount=suffered(target))
        if suffered(target) < needed
        else None,
    }
    return target.ctx.ask(
        "glory", "ask-glory", PLAYERS, {one: {"text": pack.entry(one)["brief"]} for one in barred}, barred
    )


def _rungs(target: EpicUnit) -> dict[str, Said | None]:
    """What a Rampage could name, each with the reason if it may not. Past a fixed order, that is a check."""
    pack, free = target.pack, [rung for rung in target.ladder if rung not in target.conditions]
    if target.fixed_order and not free:
        return {"check": None}
    held = None if pack.value("rampage-held") and not target.fixed_order else said("rung-held")
    later = said("rung-later", first=pack.name(free[0])) if target.fixed_order else None
    return {rung: held if rung not in free else later if rung != free[0] else None for rung in target.ladder}


def is_glorious(outcome: Outcome) -> bool:
    return outcome.success and call_after(outcome) == PLAYERS


class Exploit:
    """One character against one unit. It keeps how far it has got, and `call` is the side that acts next."""

    def __init__(self, hero: str, bonus: int, target: EpicUnit) -> None:
        self.ctx, self.pack, self.hero, self.target = target.ctx, target.pack, hero, target
        self.bonus, self.call, self.bashing, self.duel_call = [Item("", bonus)], PLAYERS, 0, 1
        self.stakes: Stakes | None = None
        self.glory: str | None = None
        self.success: bool | None = None
        self.ended: str | None = None

    def seek(self, already: bool, entered: Outcome | None = None) -> None:
        """The opening attack, the choice of glory, and all of a Rampage. `entered` stands in for the first roll."""
        ctx, target, effects = self.ctx, self.target, self.target.effects()
        power = with_dice_thrown(ctx, [*power_lines(effects), *effects.items("defense")])
        line = innocence(self.pack, target=effects)
        self.stakes = stakes = Stakes(self.hero, False, self.bonus, power, line, (None, target))
        ctx.report(Seeks(stakes, target))
        if not already:
            outcome, entered = make_roll(ctx, stakes, Seeks(stakes, target), entered), None
            ctx.say("glory" if is_glorious(outcome) else "no-glory", who=self.hero)
            if not is_glorious(outcome):
                self.call = pass_call(ctx, outcome)
                return
        self.glory = _pick_glory(target)
        if self.glory == DUEL:
            ctx.say("challenge", who=self.hero, other=target.name)
            return
        rungs = _rungs(target)
        named = ctx.ask("condition", "ask-rung", PLAYERS, saying(self.pack, rungs), rungs)
        ctx.say("rampage", who=self.hero)
        outcome = make_roll(ctx, stakes, RAMPAGE, entered, "-rampage")
        self.success, self.bashing = outcome.success, 0 if outcome.success else self.pack.value("rampage-wounds")
        ctx.say("rampage-lands" if outcome.success else "wounded", who=self.hero, amount=self.bashing)
        if outcome.success:
            target.climb(named)
        self.call = pass_call(ctx, outcome)

    def duel(self, commander: int | None, entered: Outcome | None = None, suffix: str = "") -> None:
        """The next call of a Duel. Without a power number of their own, the commander has the unit's."""
        ctx, pack, attacking = self.ctx, self.pack, self.call == PLAYERS
        power = (
            with_dice_thrown(ctx, power_lines(self.target.effects())) if commander is None else [Item("", commander)]
        )
        stakes = Stakes(self.hero, not attacking, self.bonus, power, innocence(pack))
        counts = attacking or pack.value("duel-counts-commander")
        now = DuelCall(stakes, self.duel_call, counts, counts and self.duel_call >= pack.value("duel-calls"))
        ctx.report(now)
        outcome = make_roll(ctx, stakes, now, entered, suffix)
        landed = outcome.success == attacking
        ctx.say("duel-hit" if landed else "duel-miss", degree=outcome.degree)
        decisive = landed and earned(pack, outcome.degree) == "check"
        if landed and attacking and not decisive:
            decisive = ctx.ask(f"slain{suffix}", "ask-slain", OPPOSITION, ["no", "yes"]) == "yes"
        if decisive and attacking:
            self.ended = "commander-slain"
            self.target.check(self.ended)
        elif decisive or now.last:
            self.ended = "character-checked" if decisive else "time"
            ctx.say(self.ended, who=self.hero)
        self.duel_call = 1 if self.ended else self.duel_call + counts
        self.call = pass_call(ctx, outcome, saving=not attacking)
