"""A whole attack: the roll, what is imposed, what that sets off, the counter and the call."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from boonbook.english import capital, listing
from boonbook.games.judge_two.narration import report_entered
from boonbook.games.judge_two.roll import Outcome, Roll, roll_with, score_lines, with_modifier
from boonbook.games.twe_epic.units import EpicUnit, names_of
from boonbook.resolver.context import Context
from boonbook.resolver.engine.calls import CallGoes
from boonbook.resolver.engine.effects import Effects, Event, Item, total
from boonbook.resolver.engine.plans import with_dice_thrown
from boonbook.resolver.engine.triggers import TAKES_DAMAGE, Triggers
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import OPPOSITION, PLAYERS, held_id
from boonbook.resolver.present.phrases import phrased
from boonbook.resolver.refusal import Refusal

NOTHING = "nothing"
DEGREES = ("counter-degree", "mark-degree", "check-degree")
ATTACKED, ACTS, DEFENDED = Event("attacked"), Event("acts"), Event("defense-succeeds")


class Stakes(NamedTuple):
    """A roll about to be made, line by line. `innocent` is the lowest innocent Truth, with the rule that sets it."""

    roller: str
    saving: bool
    bonus: list[Item]
    power: list[Item]
    innocent: Item
    units: tuple[EpicUnit | None, EpicUnit | None] = (None, None)
    """Who rolls, and against whom, where those are units."""

    def roll(self, pack: Rules) -> Roll:
        shift = self.innocent.amount - pack.value("innocent-from")
        return roll_with(pack, *self.units, to_add=total(self.bonus), to_reach=total(self.power), line_shift=shift)


class Assigning(NamedTuple):
    """Which die is Truth. `purpose` is what the roll is for."""

    stakes: Stakes
    purpose: object
    ways: Mapping[int, Outcome]


class Judged(NamedTuple):
    stakes: Stakes
    outcome: Outcome


class Attacks(NamedTuple):
    exchange: "Exchange"
    stakes: Stakes


class Imposing(NamedTuple):
    """The choice of a take or a mark. `most` is the greatest sort that may be chosen."""

    striker: EpicUnit
    target: EpicUnit
    at: str
    most: str
    countering: bool
    degree: int = 0


def innocence(pack: Rules, own: Effects | None = None, target: Effects | None = None) -> Item:
    """The lowest innocent Truth, given the effects on the roller and on its opponent."""
    usual = Item("", pack.value("innocent-from"), pack.rule_of("innocent-from"))
    mine, theirs = own and own.fixed("innocence"), target and target.fixed("enemy-innocence")
    found = mine or theirs or usual
    if mine and theirs:
        cancelled = mine.amount + theirs.amount - usual.amount
        amount = {"self": mine.amount, "target": theirs.amount}.get(pack.value("both-breached"), cancelled)
        found = Item(mine.text, amount, pack.rule_of("both-breached"))
    shift = (own.total("innocence") if own else 0) + (target.total("enemy-innocence") if target else 0)
    return found._replace(amount=found.amount + shift)


def power_lines(effects: Effects) -> list[Item]:
    return score_lines(effects, "power", "Power number", "power-number")


def make_roll(ctx: Context, stakes: Stakes, purpose: object, entered: Outcome | None, suffix: str = "") -> Outcome:
    roll = stakes.roll(ctx.pack)

    def throw() -> Outcome:
        """Without a reader, all the degrees that earn the same are taken as the lowest of them."""
        outcome = roll.throw(ctx, partial(Assigning, stakes, purpose), suffix)
        steps = (step for step in map(ctx.pack.value, DEGREES) if step <= outcome.degree)
        return outcome if ctx.attended or roll.basic.acts else outcome._replace(degree=max(steps, default=0))

    outcome = entered or ctx.merged((roll.basic.key, DEGREES), throw)
    if entered:
        report_entered(ctx, entered)
    else:
        ctx.report(Judged(stakes, outcome))
    roll.follow(ctx, outcome)
    return outcome


def call_after(outcome: Outcome) -> str:
    return PLAYERS if outcome.quality == "innocent" else OPPOSITION


def pass_call(ctx: Context, outcome: Outcome, saving: bool = False) -> str:
    ctx.report(CallGoes(call_after(outcome), "saves-move-the-call" if saving else "the-call"))
    return call_after(outcome)


def earned(pack: Rules, degree: int, target: EpicUnit | None = None) -> str:
    """The most that a hit of this degree may impose: take, mark or check."""
    if degree < pack.value("check-degree"):
        return "mark" if degree >= pack.value("mark-degree") else "take"
    return str(pack.value("instead-of-check")) if target and target.effects().forbidding("direct-check") else "check"


def earnings(pack: Rules, most: str) -> str:
    return phrased(pack, f"a-{most}")


def involving(pack: Rules, deed: str | None, *events: str) -> list[Event]:
    """Events with a take, a mark or an action; none if there is none."""
    return [Event(name, names_of(pack, deed)) for name in events] if deed else []


def attack_events(pack: Rules, success: bool, imposed: str | None = None) -> list[Event]:
    return [ACTS, Event("attack-succeeds"), *involving(pack, imposed, "imposes")] if success else [ACTS]


def is_major(pack: Rules, action: str) -> bool:
    setting = pack.stat(action, "major-setting")
    return bool(pack.value(setting) if setting else pack.stat(action, "major"))


def action_events(pack: Rules, action: str, by_ally: bool = False) -> list[Event]:
    events = involving(pack, action, "ally-performs" if by_ally else "performs", "either-performs")
    return [*events, ACTS] if is_major(pack, action) and not by_ally else events


def check_reach(unit: EpicUnit, at: str) -> None:
    if not unit.reaches(at):
        ranges = listing(unit.pack.name(one).lower() for one in unit.reach())
        cannot = f"{capital(unit.name)} cannot attack at {unit.pack.name(at).lower()} range"
        raise Refusal(f"{cannot}: its weapons work only at {ranges} range.", "range")


def land(triggers: Triggers, blow: Imposing, imposed: str | None) -> None:
    """A take or a mark lands: what it sets off, what it does itself, a hit's risk, and what it clears."""
    pack, striker, target = triggers.pack, blow.striker, blow.target
    if blow.countering and not imposed:
        return
    attacked = [ATTACKED] if not blow.countering or pack.value("counters-are-attacks") else []
    triggers.happen(target, [*attacked, *involving(pack, imposed, "suffers")])
    count = Effects(pack, [imposed]).fixed("conditions-imposed") if imposed else None
    if imposed and count and count.amount > 0 and not target.down:
        triggers.ctx.say("conditions", imposed, count.basis, amount=count.amount)
        for _ in range(min(count.amount, len(target.ladder) + 1)):
            target.climb()
    if not (blow.countering or target.down):
        _add_risk(triggers, target)
    triggers.happen(
        striker, involving(pack, imposed, "imposes") if blow.countering else attack_events(pack, True, imposed)
    )


def _add_risk(triggers: Triggers, unit: EpicUnit) -> None:
    """Risk is this game's damage."""
    ctx, effects = triggers.ctx, unit.effects()
    if not ctx.pack.value("count-risk"):
        ctx.say("risk-uncounted", who=unit.name)
        return
    taken, limit = effects.resisted("risk", ctx.pack.value("risk-per-hit"))[0], effects.score("risk-limit")
    risk = unit.data["risk"] + taken
    counted = effects.number("risk", risk)
    unit.data["risk"] = risk if counted <= limit else 0
    ctx.say("risk" if counted <= limit else "risk-clears", who=unit.name, amount=counted, limit=limit)
    if counted > limit:
        unit.climb()
    if taken:
        triggers.signal(unit, Event(TAKES_DAMAGE, amount=taken))


class Exchange:
    """With `testing` a player rolls for the attacker, and otherwise for the defender. It keeps how far it has got."""

    def __init__(self, triggers: Triggers, attacker: EpicUnit, defender: EpicUnit, at: str, testing: bool) -> None:
        self.triggers, self.ctx, self.pack = triggers, triggers.ctx, triggers.pack
        self.attacker, self.defender, self.at, self.testing = attacker, defender, at, testing
        self.stakes: Stakes | None = None
        self.outcome: Outcome | None = None
        self.earned: str | None = None
        self.imposed: str | None = None
        self.counter: str | None = None

    def play(self, modifier: int, entered: Outcome | None = None) -> str:
        """The result is the side that gets the call."""
        ctx, pack = self.ctx, self.pack
        stakes = ctx.once(self._stakes)
        bonus = with_modifier(pack, with_dice_thrown(ctx, stakes.bonus), modifier, "action-power")
        units = (self.attacker, self.defender) if self.testing else (self.defender, self.attacker)
        self.stakes = stakes._replace(bonus=bonus, power=with_dice_thrown(ctx, stakes.power), units=units)
        ctx.report(Attacks(self, self.stakes))
        self.outcome = make_roll(ctx, self.stakes, self, entered)
        if self.outcome.success == self.testing:
            self._hit(self.outcome.degree)
        else:
            self._miss(self.outcome)
        return pass_call(ctx, self.outcome, saving=not self.testing)

    def may_counter(self, miss: Outcome) -> bool:
        return miss.degree >= self.pack.value("counter-degree") and self.defender.counter_source(self.at) is not None

    def _stakes(self) -> Stakes:
        check_reach(self.attacker, self.at)
        attack, defense = self.attacker.effects(self.at, *self.defender.as_target()), self.defender.effects(self.at)
        attack.face(defense)
        defense.face(attack)
        sides = [
            (self.attacker, attack, self.attacker.attack_items(attack, self.at)),
            (self.defender, defense, defense.items("defense")),
        ]
        (roller, own, bonus), (_, opposing, power) = sides if self.testing else sides[::-1]
        bonus, power = [*score_lines(own, "morale", "Morale", "morale"), *bonus], [*power_lines(opposing), *power]
        return Stakes(roller.name, not self.testing, bonus, power, innocence(self.pack, own, opposing))

    def _hit(self, degree: int) -> None:
        self.earned = most = earned(self.pack, degree, self.defender)
        if most == "check":
            self.imposed = most
            self.defender.check("checked", degree=degree)
            self.triggers.happen(self.attacker, attack_events(self.pack, True))
            return
        excused = earned(self.pack, degree) == "check"
        rule = self.pack.rule_of("instead-of-check" if excused else "mark-degree")
        result = earnings(self.pack, most)
        self.ctx.say("spared" if excused else "earns", rule, who=self.attacker.name, degree=degree, result=result)
        self.imposed = self._impose(Imposing(self.attacker, self.defender, self.at, most, False, degree))

    def _miss(self, outcome: Outcome) -> None:
        self.ctx.say("turned-aside", who=self.defender.name)
        self.triggers.happen(self.defender, [ATTACKED, DEFENDED])
        self.triggers.happen(self.attacker, attack_events(self.pack, False))
        if not self.defender.down and self.may_counter(outcome):
            # A ship's archers may answer a ram, but only with what archers can do.
            at = self.at if self.defender.reaches(self.at) else self.defender.reach()[0]
            most = "mark" if self.pack.value("counter-marks") else "take"
            self.counter = self._impose(Imposing(self.defender, self.attacker, at, most, True))

    def _options(self, blow: Imposing) -> list[str]:
        """Without a reader, one stands for all those that do nothing themselves and that nothing held waits for."""
        legal = blow.striker.legal(blow.at, "take", blow.most)
        if self.ctx.attended:
            return legal
        held = [self.pack.entry(held_id(one)) for unit in (blow.striker, blow.target) for one in unit.held()]
        awaited = {effect.get("with") for entry in held for effect in entry["effects"]}
        alike = {names_of(self.pack, one) & awaited: one for one in legal if not self.pack.entry(one)["effects"]}
        return [one for one in legal if one in alike.values() or self.pack.entry(one)["effects"]]

    def _impose(self, blow: Imposing) -> str | None:
        striker, options = blow.striker, self.ctx.once(partial(self._options, blow))
        prompt = "counter" if blow.countering else "impose"
        chosen = self.ctx.decide(
            prompt, [*options, NOTHING] if blow.countering or not options else options, striker.side, blow
        )
        if imposed := None if chosen == NOTHING else chosen:
            basis = self.pack.basis("what-a-counter-does") if blow.countering else None
            self.ctx.say(prompt, imposed, basis, who=striker.name, other=blow.target.name)
        land(self.triggers, blow, imposed)
        return imposed
