"""The questions that can be asked outside an encounter. Each plays the tracker's rules on units made for it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from boonbook.english import counted
from boonbook.games.rocky_combat import attacks, crowds, forms
from boonbook.games.rocky_combat.fighters import Fighter, most_aps
from boonbook.games.rocky_combat.panels import LEDGER, ledger
from boonbook.games.rocky_combat.places import Place, stand_in
from boonbook.games.rocky_combat.rolls import Roll, effort, spent
from boonbook.resolver.context import Context, Waiting
from boonbook.resolver.engine.effects import Item, total
from boonbook.resolver.model.pack import Json, Rules, per_pack
from boonbook.resolver.model.records import Scores
from boonbook.resolver.present import views
from boonbook.resolver.present.fields import Field, parse
from boonbook.resolver.present.phrases import worded
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.system import Procedure, procedure

Run = Callable[[Context, Json], Json]
PSIONIC_INPUTS = (
    "skill:psionic ap stored defense:psionic awareness:target hold ward trait wounding origin aim melee order:target "
    "ops modifier"
)
PROCEDURES: list[Procedure] = []
"""In the order in which readers are offered them."""


def _widget(name: str, names: str, action: str = "", *, prompts: str = "die", **initial: int) -> Callable[[Run], Run]:
    """`names` are its inputs. The rules give the APs of most units and not of all, so more earn only a warning."""

    def inputs(pack: Rules) -> Sequence[Field]:
        return [replace(one, initial=initial.get(one.name, one.initial)) for one in forms.inputs(pack, names, action)]

    def register(answer: Run) -> Run:
        def run(ctx: Context, args: Json) -> Json:
            if args.get("ap", 0) > (most := most_aps(ctx.pack)):
                ctx.say("many-aps", amount=most)
            return answer(ctx, args)

        PROCEDURES.append(procedure(name, inputs, run, *prompts.split()))
        return answer

    return register


@per_pack
def _blank(pack: Rules) -> Scores:
    return parse(forms.piece_fields(Context(pack)), {})


def scratch(ctx: Context, place: Place | None = None, name: str = "The unit", **values: Any) -> Fighter:
    """An ordinary unit but for these values."""
    pieces = ctx.state["pieces"]
    if place:
        values["location"] = f"location-{id(place.data)}"
        pieces[values["location"]] = place.data
    pieces[f"unit-{len(pieces)}"] = data = {**_blank(ctx.pack), "type": "unit", "name": name, **values}
    return Fighter(ctx, data)


def _own_roll(ctx: Context, action: str, args: Json, base: Sequence[Item] = ()) -> Roll:
    base = base or [Item(forms.skill_name(ctx.pack, action), args["skill"])]
    return Roll(action, [*base, *effort(ctx.pack, action, args)], scratch(ctx))


def _place(ctx: Context, args: Json) -> Place:
    return stand_in(ctx, args["terrain"], args["order"], args.get("ground"), args.get("subdued", False))


@_widget("roll", "skill:any ap ops stored modifier", "defend")
def _roll(ctx: Context, args: Json) -> Json:
    roll = Roll("rolling", [Item("Skill", args["skill"]), *effort(ctx.pack, "defend", args)], scratch(ctx))
    with suppress(Waiting):
        roll.make()
    return roll.result()


@_widget(
    "attack",
    "skill ap awareness:target origin aim melee order:target ops defense modifier",
    "attack",
    prompts="die store back-line",
    origin=3,
    aim=2,
)
def _attack(ctx: Context, args: Json) -> Json:
    psionic = attacks.Psionic(args["trait"], args["wounding"]) if "trait" in args else None
    aim = stand_in(ctx, args["origin" if args["melee"] else "aim"], args["order"])
    held = args["stored"] if args.get("hold") else 0
    origin = aim if args["melee"] else stand_in(ctx, args["origin"])
    attacker = scratch(ctx, origin, "The attacker", store=held, **({"actor": "psion"} if psionic else {}))
    defender = scratch(ctx, aim, "The target", awareness=args["awareness"])
    skill = Item("Psionic attack skill" if psionic else "Attack skill", args["skill"])
    items = [skill, *effort(ctx.pack, "attack", {**args, "stored": args.get("stored", 0) - held})]
    against = spent(ctx.pack, defense=args["defense"], ward=args.get("ward", 0))
    roll = Roll("psionic-attack" if psionic else "attack", items, attacker, defender, against)
    outcome = second = None
    with suppress(Waiting):
        outcome = attacks.shoot(roll, "die", attacker, defender, psionic)
        if defender.data["awareness"] != args["awareness"]:
            old, new = ctx.pack.name(args["awareness"]), ctx.pack.name(defender.data["awareness"])
            ctx.show(views.note(f"The target goes from {old} to {new}.", "warn", "hits-and-awareness"))
        if attacks.breaks_through(roll):
            ctx.say("breaks-through")
            items = [skill, *spent(ctx.pack, stored=held if attacker.declares("store", "attack") else 0)]
            second = Roll("break-through", items, attacker, scratch(ctx, name="The back line"))
            second.make("back-line")
    return {
        **roll.result(),
        "outcome": outcome,
        "damage": 0 if outcome in (None, attacks.SUPPRESS) else roll.damage,
        "awareness": defender.data["awareness"],
        "break_through": attacks.breaks_through(roll),
        "attacker_penalty": attacker["penalty"],
        "target_penalty": defender["penalty"],
        "forced_roll": defender.data["forced"],
        "back_line": second and second.result(),
    }


@_widget("psionic-attack", PSIONIC_INPUTS, "attack", prompts="die store back-line", stored=3)
def _psionic_attack(ctx: Context, args: Json) -> Json:
    if reason := attacks.unseen(scratch(ctx, awareness=args["awareness"])):
        raise Refusal(worded(ctx.pack, reason), "awareness")
    if (skill := args["skill"]) > (cap := ctx.pack.value("psionic-skill-cap")):
        ctx.say("high-skill", cap=cap, skill=skill)
    return _attack(ctx, args)


@_widget("terrain-attack", "terrain:any penalty incoming ap ground order subdued")
def _terrain_attack(ctx: Context, args: Json) -> Json:
    unit = scratch(ctx, place := _place(ctx, args), penalty=args["penalty"])
    if args["subdued"] and args["order"]:
        raise Refusal("A crowd of a higher order cannot be subdued.", "subdued")
    for _ in range(args["incoming"]):
        unit.penalise(place.strength)
    attack, struck = crowds.TerrainAttack(unit, args["ap"]), None
    if not place.restless:
        ctx.say("subdued-crowd" if place.crowded else "no-crowd")
        return {**attack.result(), "target": 0, "chance": "0", "success": False, "ap_lost": 0, "strike": None}
    with suppress(Waiting):
        attack.face_it()
        if struck := attack.strike(has_ap=True):
            struck[0].make("die-strike")
    strike = struck and {**struck[0].result(), "defended": struck[1], "damage": struck[0].damage}
    return {**attack.result(), "ap_lost": attack.taken, "strike": strike}


@_widget("evasion", "skill terrain:any awareness:own ap order stored modifier", "evade")
def _evasion(ctx: Context, args: Json) -> Json:
    cover = scratch(ctx, _place(ctx, args), awareness=args["awareness"]).cover()
    roll = _own_roll(ctx, "evade", args, [Item("Evasion skill", args["skill"]), *cover])
    with suppress(Waiting):
        roll.make()
    return {**roll.result(), "degree": roll.target, "order": roll.order}


@_widget("melee", "terrain order fighters", prompts="die terrain")
def _melee(ctx: Context, args: Json) -> Json:
    place = _place(ctx, args)
    units = [
        scratch(ctx, place, one.pop("name").strip() or f"Fighter {number}", evasion=one.pop("skill"), **one)
        for number, one in enumerate(args["fighters"], 1)
    ]
    odds = {key: str(chance) for key, chance in crowds.melee_odds([*map(crowds.evasion, units)]).items()}
    try:
        winners, outcome = crowds.melee(place, units)
    except Waiting:
        return {"odds": odds, "winners": None}
    mobbed, rolls = crowds.mobs(place, outcome), [crowds.TerrainAttack(unit) for unit in units]
    for number, roll in enumerate(rolls if mobbed else (), 1):
        with suppress(Waiting):
            roll.face_it(f"terrain-{number}", brief=True)
    after = {"outcome": outcome, **place.rating._asdict(), "all_defend": mobbed}
    return {"odds": odds, "winners": winners, **after, "ap_lost": [roll.taken if mobbed else 0 for roll in rolls]}


@_widget("melee-round", "terrain:any units winners order", prompts="")
def _melee_round(ctx: Context, args: Json) -> Json:
    if args["winners"] > args["units"]:
        raise Refusal(f"{args['winners']} cannot evade in a melee of only {args['units']}.", "winners")
    if not (place := _place(ctx, args)).crowded:
        ctx.say("plain-melee")
        return {"outcome": None, **place.rating._asdict(), "all_defend": False}
    outcome = crowds.melee_outcome(place, args["units"], args["winners"])
    return {"outcome": outcome, **place.rating._asdict(), "all_defend": crowds.mobs(place, outcome)}


@_widget("voice", "actor skill terrain direction ap order modifier", "voice", prompts="die steps")
def _voice(ctx: Context, args: Json) -> Json:
    roll, place = _own_roll(ctx, "voice", args), _place(ctx, args)
    with suppress(Waiting):
        crowds.voice(roll, scratch(ctx, actor=args["actor"]), place, args["direction"])
    return roll.result() | place.rating._asdict()


@_widget("subdue", "terrain ap order modifier skill:optional", "subdue")
def _subdue(ctx: Context, args: Json) -> Json:
    if ctx.pack.value("subdue-target") == "skill" and args["skill"] is None:
        raise Refusal("This table subdues by skill, so give the unit's attack skill.", "skill")
    unit = scratch(ctx, place := _place(ctx, args))
    roll = _own_roll(ctx, "subdue", args, crowds.subdual_base(place))
    with suppress(Waiting):
        crowds.subdue(roll, unit)
    after = {"subdued": roll.success, "rounds_to_blight": place.rounds_to_blight, "attacker_penalty": unit["penalty"]}
    return roll.result() | place.rating._asdict() | after


@_widget("shift", "action terrain direction order", prompts="")
def _shift(ctx: Context, args: Json) -> Json:
    crowds.shift(ctx.pack.entry(args["action"]), place := _place(ctx, args), args["direction"])
    return place.rating._asdict()


@_widget("revive", "skill ap modifier", "revive-blight")
def _revive(ctx: Context, args: Json) -> Json:
    roll, place = _own_roll(ctx, "revive-blight", args), stand_in(ctx, 0)
    if not ctx.pack.value("story-allows-revival"):
        ctx.say("no-revival")
        return {"allowed": False, **place.rating._asdict()}
    with suppress(Waiting):
        crowds.revive(roll, place)
    return {"allowed": True, **roll.result(), **place.rating._asdict()}


@_widget("influence", "skill ap food modifier", "influence", prompts="die call")
def _influence(ctx: Context, args: Json) -> Json:
    roll, called = _own_roll(ctx, "influence", args), None
    with suppress(Waiting):
        called = crowds.influence(roll, scratch(ctx))
    return {**roll.result(), "denizens": called}


@_widget("psionic-store", "ability stored rounds", prompts="")
def _store(ctx: Context, args: Json) -> Json:
    psion, rounds = scratch(ctx, name="The psion", ability=args["ability"], store=args["stored"], age=1), []
    psion.check_store("stored")
    for number, plan in enumerate(args["rounds"], 1):
        ctx.say("deposits", round=number, amount=plan["deposit"])
        wasted = psion.deposit(plan["deposit"]) if plan["deposit"] else 0
        done = {"wasted": wasted, "spent": psion.release() if plan["spend"] else 0, "decayed": psion.age_store()}
        rounds.append({**done, "stored": psion["store"]})
    held = psion["store"]
    decays = len(rounds) + 1 + psion.rounds_safe if held else None
    ctx.show(views.headline(f"{counted(held, 'AP')} in store", "good" if held else "plain"))
    if rows := [[number, *one.values()] for number, one in enumerate(rounds, 1)]:
        ctx.show(views.table("Round by round", ["Round", "Wasted", "Spent", "Decayed", "In store"], rows))
    if held:
        ctx.say("will-decay", amount=ctx.pack.value("store-decay"), round=decays)
    return {"stored": held, "decays_in_round": decays, "rounds": rounds}


@_widget("psionic-armor", "trait:degree wounds bolster spent", prompts="")
def _armor(ctx: Context, args: Json) -> Json:
    pack, wounds = ctx.pack, min(args["wounds"], args["trait"])
    others = [
        Item(pack.name("trait-wounding"), -wounds, "trait-wounding"),
        Item(pack.name("bolstered-mind"), args["bolster"], "bolstered-mind"),
        Item("Already spent", -min(args["spent"], args["trait"] - wounds + args["bolster"]), "spending-points"),
    ]
    items = [Item("Protecting trait", args["trait"], "psionic-armor"), *(item for item in others if item.amount)]
    left, lowers = total(items), -total(spent(pack, defense=total(items)))
    ctx.show(views.itemised("Ψ defense OPs", items))
    ctx.say("armor-worth" if left else "no-armor", amount=left, lowers=lowers)
    if specializes := args["trait"] >= pack.value("specialization-degree"):
        ctx.say("specializes")
    return {"ops": left, "lowers_target_by": lowers, "may_specialize": specializes}


def _purse(unit: Fighter) -> Json:
    return {part: unit[part] for part in LEDGER}


@_widget("duel-attack", "skill ap modifier attacker defender", "non-mortal-attack")
def _duel_attack(ctx: Context, args: Json) -> Json:
    attacker, defender = (scratch(ctx, name=f"The {side}", **args[side]) for side in ("attacker", "defender"))
    attacker.spend_ops(attacker["ops"], "attacker.ops")
    defender.spend_ops(defender["ops"], "defender.ops")
    items = [
        Item("Attack skill", args["skill"]),
        *effort(ctx.pack, "non-mortal-attack", args | {"ops": attacker["ops"]}),
    ]
    against, won = spent(ctx.pack, defense=defender["ops"]), None
    roll = Roll("non-mortal-attack", items, attacker, defender, against)
    with suppress(Waiting):
        roll.make()
        won = attacks.win_ops(attacker, defender, roll.degree)
        ctx.show(ledger("OPs now", [attacker, defender]))
    return {**roll.result(), "won": won, "attacker": _purse(attacker), "defender": _purse(defender)}


@_widget("duel-hit", "degree stake:held reserve deficit owed", prompts="")
def _duel_hit(ctx: Context, args: Json) -> Json:
    attacker = scratch(ctx, name="The attacker", deficit=args["owed"])
    defender = scratch(ctx, name="The defender", **{part: args[part] for part in LEDGER})
    won = attacks.win_ops(attacker, defender, args["degree"])
    ctx.show(ledger("OPs now", [defender]))
    return {"won": won, **_purse(defender), "kept": attacker["reserve"], "owed": attacker["deficit"]}
