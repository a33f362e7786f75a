"""A whole attack: modifiers, odds, the roll, what is imposed, what that sets off, the counter and the call."""

from collections.abc import Callable

from boonbook.resolver import views
from boonbook.resolver.context import Context, Offer
from boonbook.resolver.effects import Item, total
from boonbook.resolver.fields import Choice, Field, Integer, Option
from boonbook.resolver.phrases import capital, listing
from boonbook.resolver.rules import Json, Rules
from boonbook.resolver.system import Procedure
from boonbook.resolver.systems import judge_two
from boonbook.resolver.systems.judge_two import Outcome
from boonbook.resolver.systems.twe_epic import harm
from boonbook.resolver.systems.twe_epic.roll import CALLS, Roll, call_after, innocence, pass_call
from boonbook.resolver.systems.twe_epic.units import Unit, range_field, unit_group

PROMPTS = (*judge_two.PROMPTS, "impose", "counter")
NOTHING = "nothing"
EARNINGS = {"take": "a take", "mark": "a mark or a take", "check": "a check"}


def modifier_field() -> Field:
    return Integer("modifier", "Other modifiers", -20, 20, default=0)


def earned(pack: Rules, degree: int, checkable: bool = True) -> str:
    """The most that a hit of this degree may impose: take, mark or check."""
    if degree >= pack.value("check-degree"):
        return "check" if checkable else str(pack.value("instead-of-check"))
    return "mark" if degree >= pack.value("mark-degree") else "take"


class Exchange:
    """One unit attacks another. With `testing` a player rolls for the attacker, and otherwise for the defender."""

    def __init__(self, ctx: Context, attacker: Unit, defender: Unit, at: str, testing: bool) -> None:
        self.ctx, self.pack = ctx, ctx.pack
        self.attacker, self.defender, self.at, self.testing = attacker, defender, at, testing
        self.checkable = not defender.effects().forbidding("direct-check")

    def play(self, modifier: int) -> Json:
        ctx = self.ctx
        roll = self._set_up(modifier)
        result: Json = {"bonus": roll.bonus, "power": roll.power, "odds": roll.show_odds(ctx), "done": False}
        outcome = roll.throw(ctx, self._meaning)
        if outcome is None:
            return result
        landed = outcome.success == self.testing
        result |= {**outcome.result(), "landed": landed, "call": call_after(outcome)}
        result |= self._hit(outcome.degree) if landed else self._miss()
        if ctx.waiting is None:
            pass_call(ctx, outcome)
            self._show_end(outcome)
            result |= {"attacker": self.attacker.summary(), "defender": self.defender.summary(), "done": True}
        return result

    def _set_up(self, modifier: int) -> Roll:
        ctx, attacker, defender = self.ctx, self.attacker, self.defender
        attack, defense = attacker.attacking(self.at, defender.as_target()), defender.effects(self.at)
        sides = [(attacker, attack, attack.items("attack")), (defender, defense, defense.items("defense"))]
        (player, own, bonus), (opponent, opposing, power) = sides if self.testing else sides[::-1]
        bonus = [Item("Morale", player.data["morale"], "morale", self.pack.basis("morale")), *bonus]
        bonus += [Item("Other modifiers", modifier)] if modifier else []
        power = [Item("Power number", opponent.data["power"], "power-number", self.pack.basis("power-number")), *power]
        ctx.step(f"{attacker.name} attacks {defender.name} {self.pack.data['tags'][self.at]['phrase']}.", self.at)
        ctx.show(
            views.itemised(f"{player.name} {'tests' if self.testing else 'saves'} with Light plus", bonus),
            views.itemised(f"To reach, against {opponent.name}", power),
        )
        if ("epic" in attack.tags) != ("epic" in defense.tags):
            text = "Only one of these is an epic unit, so the game master decides whether this attack can be made."
            ctx.show(views.note(text, "warn", "epic-against-personal"))
        sort = "melee" if self.at == "melee" else "ranged"
        for part in ("mounts", "riders"):
            if exposing := defense.allowing(f"{sort}-on-{part}"):
                ctx.show(
                    views.note(f"{exposing['name']}: this attack may aim at its {part} instead.", rule=exposing["id"])
                )
        return Roll(self.pack, total(bonus), total(power), innocence(self.pack, own, opposing))

    def _meaning(self, way: Outcome) -> list[str]:
        if way.success == self.testing:
            effect = f"{self.attacker.name} earns {EARNINGS[earned(self.pack, way.degree, self.checkable)]}"
        else:
            effect = "No hit" + (
                f", and {self.defender.name} may counter" if self.defender.counter_source(self.at) else ""
            )
        return [effect, CALLS[call_after(way)]]

    def _hit(self, degree: int) -> Json:
        ctx, most = self.ctx, earned(self.pack, degree, self.checkable)
        if most == "check":
            harm.check(ctx, self.defender, f"is beaten by degree {degree}", "check")
            harm.happen(ctx, self.attacker, harm.attack_events(self.pack, True, None))
            return {"earned": most, "imposed": "check"}
        excused = earned(self.pack, degree) == "check"
        rule = self.pack.rule_of("instead-of-check" if excused else "mark-degree")
        ctx.step(f"Degree {degree} earns {EARNINGS[most]}{', as no roll can check this unit' * excused}.", rule)
        why = "It earns only a take." if excused else f"A mark needs degree {self.pack.value('mark-degree')}."

        def land(ctx: Context, attacker: Unit, defender: Unit, imposed: str | None) -> None:
            harm.suffer(ctx, defender, imposed, attacked=True)
            harm.add_risk(ctx, defender)
            harm.happen(ctx, attacker, harm.attack_events(ctx.pack, True, imposed))

        offers = self.attacker.results(self.at, None if most == "mark" else why)
        return {"earned": most, "imposed": self._impose("impose", self.attacker, self.defender, offers, land)}

    def _miss(self) -> Json:
        ctx, pack, defender = self.ctx, self.pack, self.defender
        ctx.step(f"{defender.name} turns the attack aside.", "defense-action")
        harm.happen(ctx, defender, [harm.ATTACKED, harm.DEFENDED])
        harm.happen(ctx, self.attacker, harm.attack_events(pack, False, None))
        if defender.data["checked"] or not defender.counter_source(self.at):
            return {"counter": None}

        def land(ctx: Context, striker: Unit, target: Unit, imposed: str | None) -> None:
            if imposed:
                harm.suffer(ctx, target, imposed, attacked=pack.value("counters-are-attacks"))
                harm.happen(ctx, striker, harm.involving(pack, "imposes", imposed))

        # A ship's archers may answer a ram, but only with what archers can do.
        reach = defender.reach()
        at = self.at if self.at in reach or not reach else reach[0]
        offers = defender.results(at, None if pack.value("counter-marks") else "A counter imposes only a take.")
        return {"counter": self._impose("counter", defender, self.attacker, offers, land)}

    def _impose(
        self, prompt: str, striker: Unit, target: Unit, offers: list[Offer], land: Callable[..., None]
    ) -> str | None:
        """Ask for a take or a mark, showing what each would add to what happens anyway, and land it."""
        ctx, countering = self.ctx, prompt == "counter"

        def foreseen(imposed: str | None) -> list[str]:
            return harm.foresee(self.pack, [striker, target], lambda *trial: land(*trial, imposed))

        anyway = foreseen(None)
        offers = [
            offer
            if offer.refused
            else offer._replace(details=[line for line in foreseen(offer.value) if line not in anyway])
            for offer in offers
        ]
        if countering or all(offer.refused for offer in offers):
            offers.append(Offer(NOTHING, "No counter" if countering else "Nothing"))
        chosen = ctx.choose(prompt, f"{striker.name} {'counters with' if countering else 'imposes'}", offers)
        if chosen is None:
            return None
        imposed: str | None = None if chosen == NOTHING else chosen
        if imposed:
            verb = "counters, and imposes" if countering else "imposes"
            basis = self.pack.basis("what-a-counter-does") if countering else None
            ctx.step(f"{striker.name} {verb} {self.pack.name(imposed)} on {target.name}.", imposed, basis)
        land(ctx, striker, target, imposed)
        return imposed

    def _show_end(self, outcome: Outcome) -> None:
        call = call_after(outcome)
        after = {
            f"{unit.name} ({role})": state_line(unit)
            for role, unit in (("attacker", self.attacker), ("defender", self.defender))
        }
        self.ctx.show(
            views.facts("Afterwards", after), views.headline(CALLS[call], "good" if call == "players" else "warn")
        )


def state_line(unit: Unit) -> str:
    if unit.data["checked"]:
        return "Checked"
    held = listing(map(unit.pack.name, unit.conditions)) or "no conditions"
    return capital(f"{held}; risk {unit.data['risk']} of {unit.risk_limit()}")


def _fields(pack: Rules) -> list[Field]:
    rollers = [Option("attacker", "Attacker"), Option("defender", "Defender")]
    return [
        unit_group(pack, "attacker", "Attacker", 0),
        unit_group(pack, "defender", "Defender", 1),
        range_field(pack),
        Choice("roller", "Player's side", rollers, default="attacker"),
        modifier_field(),
    ]


def _run(ctx: Context, args: Json) -> Json:
    attacker, defender = (Unit(ctx.pack, args[role], f"{role}.") for role in ("attacker", "defender"))
    return Exchange(ctx, attacker, defender, args["range"], args["roller"] == "attacker").play(args["modifier"])


PROCEDURE = Procedure(
    "exchange",
    "Attack",
    "One unit attacks another: the odds, the roll, what it imposes and whose call it is.",
    _fields,
    _run,
    PROMPTS,
    about=("degrees-of-success", "attack-action", "defense-action", "risk", "check", "epic-units"),
)
