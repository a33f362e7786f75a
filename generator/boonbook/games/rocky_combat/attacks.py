"""Attacks on another unit, mortal or not: what each side commits, how the crowds stir, and what a hit does."""

from typing import NamedTuple

from boonbook.english import counted
from boonbook.games.rocky_combat.crowds import provoke
from boonbook.games.rocky_combat.fighters import TRAITS, Fighter, awareness_steps, brawlers, fighters, standing_in
from boonbook.games.rocky_combat.rolls import Roll, effort, spent
from boonbook.resolver.engine.effects import Event, Item
from boonbook.resolver.engine.facts import Asking, Said, said
from boonbook.resolver.engine.triggers import Cause, Triggers
from boonbook.resolver.model.pack import Json
from boonbook.resolver.present.phrases import worded
from boonbook.resolver.refusal import Refusal

NOBODY, SUPPRESS = "nobody", "suppress"


class Psionic(NamedTuple):
    """What sets a psionic attack apart: the trait that protects from it, and whether it can wound that trait."""

    trait: str
    wounding: bool


def unseen(target: Fighter) -> Said | None:
    """Why a psion cannot attack a unit, if it cannot."""
    if not target.pack.value("psionics-need-revealed") or target.can("psionic-target"):
        return None
    return said("unseen", awareness=target.pack.name(target.data["awareness"]))


def breaks_through(roll: Roll) -> bool:
    return bool(roll.success) and roll.face == roll.ctx.pack.value("break-through-face")


def shoot(roll: Roll, prompt: str, attacker: Fighter, defender: Fighter, psionic: Psionic | None) -> str | None:
    """Stir the crowds at both ends and make the roll. Gives what a hit does."""
    ctx, aim = attacker.ctx, defender.place
    provoke(attacker, roll)
    if aim.crowded:
        forced = aim.data is not attacker.place.data and aim.restless
        ctx.say("under-fire" if forced else "stirs", place=aim.name, amount=aim.strength)
        for unit in standing_in(aim):
            if unit.data is not attacker.data:
                unit.penalise(aim.strength)
                unit.data["forced"] = unit.data["forced"] or forced
    if not roll.make(prompt):
        return None
    harms = ["damage", "deny", *TRAITS] if psionic else ["damage"]
    spared = (
        {psionic.trait: said("spared", boon=ctx.pack.name("trait-wounding"))}
        if psionic and not psionic.wounding
        else {}
    )
    # Suppression is the game master's call: it is offered at the table, and is no option of the attacker's.
    offered = dict.fromkeys([*harms, SUPPRESS])
    asked = Asking("ask-harm" if roll.damage else "ask-unmeasured-harm", {"amount": roll.damage}, offered, spared)
    outcome = ctx.decide(f"{prompt}-outcome", [harm for harm in harms if harm not in spared], attacker.side, asked)
    exposed, was, triggers = awareness_steps(ctx.pack)[-1], defender.data["awareness"], Triggers(ctx)
    if aim.crowded and ctx.pack.value("hit-awareness") == "reveal" and was != exposed["id"]:
        defender.data["awareness"] = exposed["id"]
        ctx.say("exposed", who=defender.name, awareness=exposed["name"])
    if outcome != SUPPRESS:
        triggers.happen(defender, [Event("damaged")], Cause("attack", other=attacker, amount=roll.damage))
    if defender.data["awareness"] != was:
        triggers.happen(defender, [Event("awareness-rises")])
    return outcome


def attack(attacker: Fighter, args: Json, psionic: Psionic | None = None) -> None:
    """An attack in an encounter, and the one on the back line that it may earn."""
    ctx, units = attacker.ctx, fighters(attacker.ctx)
    defender, stat = units[args["target"]], "psionics" if psionic else "attack"
    if psionic and (reason := unseen(defender)):
        raise Refusal(worded(ctx.pack, reason), "target")
    attacker.act("attack", args["ap"])
    attacker.spend_ops(args["ops"], "ops")
    _defend(defender, args["defense"], psionic)
    items = [*attacker.skill(stat, defender), *effort(ctx.pack, "attack", args)]
    roll = _declared("psionic-attack" if psionic else "attack", "die", attacker, defender, items, args["defense"])
    _land(roll, "die", attacker, defender, psionic)
    if not breaks_through(roll):
        return
    ctx.say("breaks-through")
    others = {key: one for key, one in units.items() if key not in (args["unit"], args["target"]) and one.present}
    barred = {key: unseen(one) for key, one in others.items() if psionic}
    enemies = [key for key, one in others.items() if one.side != attacker.side and not one.down and not barred.get(key)]
    asked = Asking("ask-behind", {}, dict.fromkeys([*others, NOBODY]), barred, auto=True)
    if behind := units.get(ctx.decide("behind", enemies or [NOBODY], attacker.side, asked)):
        roll = _declared("break-through", "back-line", attacker, behind, attacker.skill(stat, behind))
        _land(roll, "back-line", attacker, behind, psionic)


def psionic_attack(psion: Fighter, args: Json) -> None:
    attack(psion, args, Psionic(psion.data["resisted"], psion.can("trait-damage")))


def _defend(defender: Fighter, ops: int, psionic: Psionic | None) -> None:
    """The defender commits OPs: its own, or against psionics the stack that its trait gives."""
    if psionic is None:
        defender.spend_ops(ops, "defense")
    elif ops > (left := defender.armor(psionic.trait)):
        trait = defender.pack.name(psionic.trait)
        raise Refusal(f"{trait} leaves {defender.name} with only {counted(left, 'Ψ defense OP')}.", "defense")
    elif ops:
        defender.data["armor_spent"] += ops
        defender.ctx.say("armor", who=defender.name, amount=ops)


def _declared(rule: str, prompt: str, attacker: Fighter, defender: Fighter, items: list[Item], ops: int = 0) -> Roll:
    """The roll, once the attacker and then the defender or a psion who shields it have declared their stores."""
    ctx, spends = attacker.ctx, attacker.declares(f"{prompt}-store", "attack")
    ctx.scene["acts"] = attacker.side
    guards = {
        key: unit
        for key, unit in fighters(ctx).items()
        if unit.has_store("defense") and unit.data is not attacker.data
        if unit.data is defender.data or unit.can("shielding")
    }
    guard = None
    if guards:
        offered = {key: {"variant": "own"} if unit.data is defender.data else None for key, unit in guards.items()}
        asked = Asking("ask-ward", {"who": defender.name}, {**offered, NOBODY: None})
        allies = [key for key, unit in guards.items() if unit.side == defender.side and not unit.down]
        guard = guards.get(ctx.decide(f"{prompt}-ward", [*allies, NOBODY], defender.side, asked))
    items = [*items, *spent(ctx.pack, stored=attacker.release() if spends else 0)]
    against = spent(ctx.pack, defense=ops, ward=guard.release() if guard else 0)
    return Roll(rule, items, attacker, defender, against)


def _land(roll: Roll, prompt: str, attacker: Fighter, defender: Fighter, psionic: Psionic | None) -> None:
    """Make an attack's roll, and book the melee that it starts and the harm that it does."""
    ctx, aim, outcome = roll.ctx, defender.place, shoot(roll, prompt, attacker, defender, psionic)
    if aim.data is attacker.place.data and not (attacker.data["melee"] and defender.data["melee"]):
        # A melee that starts now makes its first roll when the next round opens.
        aim.data["melee_rolled"] = aim.data["melee_rolled"] or not brawlers(aim)
        attacker.data["melee"] = defender.data["melee"] = True
        ctx.say("melee", who=attacker.name, other=defender.name)
    if outcome == SUPPRESS:
        ctx.say("suppressed", who=defender.name)
    elif outcome == "deny":
        now = defender.take_aps(roll.damage)
        defender.data.update(lost=defender.data["lost"] + now, denied=defender.data["denied"] + roll.damage - now)
        ctx.say("denied", who=defender.name, amount=roll.damage, now=now)
    elif outcome and roll.damage:
        stat = outcome if outcome in TRAITS else "hp"
        Triggers(ctx).damage(defender, stat, roll.damage, Cause("attack", other=attacker))


def duel_attack(attacker: Fighter, args: Json) -> None:
    """A non-mortal attack in an encounter. A unit that is not yet in a duel puts up its stake."""
    ctx, defender = attacker.ctx, Fighter(attacker.ctx, attacker.ctx.piece(args["target"]))
    attacker.act("non-mortal-attack", args["ap"])
    for unit, rival, field in ((attacker, args["target"], "stake"), (defender, args["unit"], "target_stake")):
        if not unit.data["duels"]:
            stake = min(ctx.pack.value("most-stake"), unit.ops) if args[field] is None else args[field]
            if stake > unit.ops:
                raise Refusal(f"{unit.name} has {counted(unit.ops, 'OP')}, and cannot stake {stake}.", field)
            unit.data.update(stake=stake, reserve=unit.data["reserve"] + unit["stake"] - stake)
            ctx.say("stakes", who=unit.name, amount=stake)
        unit.data["duels"] = list(dict.fromkeys([*unit.data["duels"], rival]))
    attacker.spend_ops(args["ops"], "ops")
    defender.spend_ops(args["defense"], "defense")
    items = [*attacker.skill("attack", defender), *effort(ctx.pack, "non-mortal-attack", args)]
    roll = _declared("non-mortal-attack", "die", attacker, defender, items, args["defense"])
    if ctx.pack.value("duels-stir"):
        provoke(attacker, roll)
    roll.make()
    win_ops(attacker, defender, roll.degree)


def win_ops(attacker: Fighter, defender: Fighter, degree: int) -> int:
    """Move the OPs that a degree of success wins, and say how many."""
    if won := int(degree * attacker.pack.value("ops-per-degree")):
        attacker.ctx.say("wins", who=attacker.name, amount=won)
        defender.lose_ops(won)
        attacker.gain_ops(won)
    return won


def surrender(loser: Fighter, args: Json) -> None:
    ctx, units = loser.ctx, fighters(loser.ctx)
    to = ctx.ask("to", "ask-to", loser.side, loser.data["duels"], auto=True)
    ctx.say("surrenders", who=loser.name, other=units[to].name)
    for unit, rival in ((loser, to), (units[to], args["unit"])):
        unit.data["duels"] = [key for key in unit.data["duels"] if key != rival]
        if not unit.data["duels"]:
            unit.data.update(reserve=unit.data["reserve"] + unit["stake"], stake=0)
