"""An attached character's attack, and the two glories that it can earn."""

from boonbook.resolver import views
from boonbook.resolver.context import Context, Offer
from boonbook.resolver.effects import Item, total
from boonbook.resolver.fields import Boolean, Field, Integer
from boonbook.resolver.phrases import counted
from boonbook.resolver.rules import Json, Rules
from boonbook.resolver.system import Procedure
from boonbook.resolver.systems import judge_two
from boonbook.resolver.systems.judge_two import Outcome
from boonbook.resolver.systems.twe_epic import harm
from boonbook.resolver.systems.twe_epic.exchange import EARNINGS, earned, state_line
from boonbook.resolver.systems.twe_epic.roll import CALLS, PLAYERS, Roll, call_after, innocence, pass_call
from boonbook.resolver.systems.twe_epic.units import Unit, unit_group

PROMPTS = (*judge_two.PROMPTS, "glory", "condition", "slain")
RAMPAGE, DUEL = "rampage", "duel"


def bonus_field() -> Field:
    return Integer("bonus", "Character's attribute and modifiers", -20, 40, initial=3)


def earned_field() -> Field:
    return Boolean("earned", "The glory is already earned: skip the opening attack")


def commander_field() -> Field:
    return Integer(
        "commander", "Commander's power number, for a Duel", 0, 40, default=None, help="Empty: the unit's own."
    )


def seek_glory(ctx: Context, hero: str, bonus: int, target: Unit, already: bool) -> Json:
    """The opening attack, the choice of glory, and all of a Rampage. A Duel is left to `duel_call`."""
    pack, effects = ctx.pack, target.effects()
    power = [
        Item("Power number", target.data["power"], "power-number", pack.basis("power-number")),
        *effects.items("defense"),
    ]
    roll = Roll(pack, bonus, total(power), innocence(pack, target=effects))
    ctx.step(f"{hero} seeks glory against {target.name}.", "glories")
    ctx.show(views.itemised(f"To reach, against {target.name}", power))
    result: Json = {"odds": roll.show_odds(ctx), "glory": None}
    if not already:
        outcome = roll.throw(ctx, lambda way: ["A glory" if _glorious(way) else f"No glory. {CALLS[call_after(way)]}"])
        if outcome is None:
            return result
        if not _glorious(outcome):
            ctx.step("Only an innocent success earns a glory, and the attack does nothing by itself.", "glories")
            return {**result, "call": pass_call(ctx, outcome)}
    result["glory"] = ctx.choose("glory", "Which glory?", _glories(target), layout="cards")
    return {**result, **(_rampage(ctx, hero, roll, target) if result["glory"] == RAMPAGE else {})}


def _glorious(outcome: Outcome) -> bool:
    return outcome.name == "innocent-success"


def _glories(target: Unit) -> list[Offer]:
    pack = target.pack
    past = target.data.get("suffered", 0) if pack.value("duel-counts-past") else 0
    count, needed = max(len(target.conditions), past), pack.value("duel-conditions")
    too_few = f"It needs a unit with {counted(needed, 'condition')}, and {target.name} has {count}."
    full = all(offer.refused for offer in _conditions(target))
    reasons = {RAMPAGE: f"{target.name} has every condition already." * full, DUEL: too_few * (count < needed)}
    return [
        Offer(one, pack.name(one), [pack.entry(one)["brief"]], one, refused=why or None) for one, why in reasons.items()
    ]


def _conditions(target: Unit) -> list[Offer]:
    pack = target.pack
    free = [rung for rung in target.ladder if rung not in target.conditions]
    if target.fixed_order and not free:
        return [Offer("check", "One more condition, which destroys it", rule=target.kind["id"])]

    def refused(rung: str) -> str | None:
        if rung in target.conditions and (target.fixed_order or not pack.value("rampage-held")):
            return "It has this one already."
        return f"{pack.name(free[0])} must come first." if target.fixed_order and rung != free[0] else None

    return [
        Offer(one, pack.name(one), [pack.entry(one)["says"]["does"]], one, refused=refused(one))
        for one in target.ladder
    ]


def _rampage(ctx: Context, hero: str, roll: Roll, target: Unit) -> Json:
    named = ctx.choose("condition", "Which condition?", _conditions(target))
    if named is None:
        return {}
    wounds = ctx.pack.value("rampage-wounds")
    hurt = f"{hero} suffers {counted(wounds, 'bashing condition')}"
    ctx.step(f"{hero} goes on a Rampage.", RAMPAGE)
    outcome = roll.throw(
        ctx, lambda way: ["The condition lands" if way.success else hurt, CALLS[call_after(way)]], "-rampage"
    )
    if outcome is None:
        return {}
    if outcome.success:
        harm.gain(ctx, target, named)
    else:
        ctx.step(f"{hurt}.", RAMPAGE)
    ctx.show(views.headline("The Rampage succeeds" if outcome.success else hurt, outcome.tone))
    return {"success": outcome.success, "bashing": 0 if outcome.success else wounds, "call": pass_call(ctx, outcome)}


def duel_call(
    ctx: Context, hero: str, roll: Roll, target: Unit, number: int, attacking: bool, suffix: str = ""
) -> Json | None:
    """One call of a Duel, on which the character attacks or else saves. `ended` says how it finished, if it did."""
    pack, calls = ctx.pack, ctx.pack.value("duel-calls")
    striker = hero if attacking else "The commander"
    ctx.step(f"Duel, call {number} of {calls}: {striker} attacks.", DUEL)
    ctx.show(
        views.note(
            f"Call {number} of {calls}. {striker} attacks, so roll a {'test' if attacking else 'save'}.", rule=DUEL
        )
    )

    def meaning(way: Outcome) -> list[str]:
        hit = f"{striker} earns {EARNINGS[earned(pack, way.degree)]}" if way.success == attacking else "No hit"
        holder = hero if call_after(way) == PLAYERS else "The commander"
        return [hit, f"{holder} has the next call" if number < calls else CALLS[call_after(way)]]

    outcome = roll.throw(ctx, meaning, suffix)
    if outcome is None:
        return None
    landed = outcome.success == attacking
    ctx.step(f"{meaning(outcome)[0]}.", "degrees-of-success")
    decisive = landed and earned(pack, outcome.degree) == "check"
    if landed and attacking and not decisive:
        offers = [Offer("no", "They fight on"), Offer("yes", "The blow kills them", tone="good")]
        slain = ctx.choose(f"slain{suffix}", "Game master: does the commander survive?", offers)
        if slain is None:
            return None
        decisive = slain == "yes"
    ended = None
    if decisive and attacking:
        ended = "commander-slain"
        harm.check(ctx, target, "has lost its commander", DUEL)
        ctx.show(views.headline(f"The commander falls, and {target.name} with them", "good"))
    elif decisive or number >= calls:
        ended, text = ("character-checked", f"{hero} is checked") if decisive else ("time", "Both are still standing")
        ctx.step(f"{text}, and the Duel is over.", "limits-of-a-duel")
        ctx.show(views.headline(text, "bad" if decisive else "plain"))
    return {"ended": ended, "call": pass_call(ctx, outcome) if ended else call_after(outcome)}


def duel_roll(pack: Rules, bonus: int, target: Unit, commander: int | None) -> Roll:
    return Roll(pack, bonus, target.data["power"] if commander is None else commander, innocence(pack))


def _fields(pack: Rules) -> list[Field]:
    return [bonus_field(), unit_group(pack, "target", "Enemy unit", 1), commander_field(), earned_field()]


def _run(ctx: Context, args: Json) -> Json:
    hero, target = "The character", Unit(ctx.pack, args["target"], "target.")
    result = seek_glory(ctx, hero, args["bonus"], target, args["earned"])
    if result["glory"] == DUEL:
        roll = duel_roll(ctx.pack, args["bonus"], target, args["commander"])
        roll.show_odds(ctx, "Odds in the Duel")
        fought: Json | None = {"ended": None, "call": PLAYERS}
        number = 0
        while fought and not fought["ended"]:
            number += 1
            fought = duel_call(ctx, hero, roll, target, number, fought["call"] == PLAYERS, f"-{number}")
        result |= fought or {}
    if ctx.waiting is None:
        ctx.show(views.facts("Afterwards", {target.name: state_line(target), "Next": CALLS[result["call"]]}))
    return {**result, "target": target.summary(), "done": ctx.waiting is None}


PROCEDURE = Procedure(
    "glory",
    "Seek glory",
    "An attached character attacks a unit, and may go on to a Rampage or a Duel.",
    _fields,
    _run,
    PROMPTS,
    about=("glories", "rampage", "duel", "attached-characters"),
)
