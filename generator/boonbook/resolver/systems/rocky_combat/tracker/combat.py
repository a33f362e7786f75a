"""Moves against another unit: attacks, psionic attacks and duels."""

from collections.abc import Sequence

from boonbook.resolver import views
from boonbook.resolver.context import Context, Offer
from boonbook.resolver.effects import Item
from boonbook.resolver.fields import Choice, Field
from boonbook.resolver.phrases import counted
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.rules import Json
from boonbook.resolver.system import Move
from boonbook.resolver.systems.rocky_combat import attacks, duels, inputs, rolls, units
from boonbook.resolver.systems.rocky_combat.tracker import board

NOBODY = "nobody"


def _rivals(ctx: Context, who: Choice, test: board.Test = board.present, label: str = "Target") -> Choice:
    """A pick of any unit but the one acting."""
    options = [
        option._replace(only={"unit": [one.value for one in who.options if one.value != option.value]})
        for option in board.pick(ctx, test).options
    ]
    opening = next((option.value for option in options if option.value != who.blank()), None)
    return Choice("target", label, options, initial=opening)


def _inputs(ctx: Context, test: board.Test, action: str, points: str = "OPs") -> list[Field]:
    who = board.pick(ctx, test, label="Attacker")
    return [
        who,
        _rivals(ctx, who),
        inputs.aps(ctx.pack, action),
        inputs.points("ops", "OPs spent", 99),
        inputs.points("defense", f"Defender's {points} spent", 99),
        inputs.MODIFIER,
    ]


def _can_attack(ctx: Context, unit: Json) -> bool:
    others = (one for one in ctx.pieces("unit").values() if one is not unit)
    return board.ready(ctx, unit) and any(board.present(ctx, one) for one in others)


def _can_blast(ctx: Context, unit: Json) -> bool:
    return unit["psionics"] > 0 and _can_attack(ctx, unit) and units.can(ctx.pack, unit, "store-psi")


def _defense(ctx: Context, defender: Json, count: int, psionic: attacks.Psionic | None = None) -> list[Item]:
    """The OPs that the defender commits: its own, or against psionics the stack that its trait gives."""
    if psionic is None:
        duels.spend(ctx, defender, count, "defense")
        return rolls.priced(ctx.pack, counted(count, "OP"), count, "op-bonus")
    left = max(units.armor(ctx.pack, defender, psionic.trait) - defender["armor_spent"], 0)
    if count > left:
        trait = units.label(ctx.pack, psionic.trait)
        raise Refusal(f"{trait} leaves {defender['name']} with only {counted(left, 'Ψ defense OP')}.", "defense")
    defender["armor_spent"] += count
    if count:
        ctx.step(f"{defender['name']} spends {counted(count, 'Ψ defense OP')}.", "psionic-armor")
    return rolls.priced(ctx.pack, counted(count, "Ψ defense OP"), count, "op-bonus")


def _stores(ctx: Context, name: str, attacker: Json, defender: Json) -> tuple[list[Item], list[Item]] | None:
    """What each side's stores add, the attacker declaring first; None until both have."""
    spends = board.declare(ctx, f"{name}-store", attacker, "attack")
    ward = None if spends is None else _ward(ctx, f"{name}-ward", attacker, defender)
    if ward is None:
        return None
    return board.release(ctx, attacker) if spends else [], [] if ward == NOBODY else board.release(ctx, ctx.piece(ward))


def _ward(ctx: Context, name: str, attacker: Json, defender: Json) -> str | None:
    """Whose store defends: the id of the defender or of a psion who shields it, or NOBODY."""
    guards = {
        key: unit
        for key, unit in ctx.pieces("unit").items()
        if unit is not attacker and board.has_store(ctx, unit, "defense")
        if unit is defender or units.can(ctx.pack, unit, "shielding")
    }
    if not guards:
        return NOBODY
    offers = [
        Offer(key, f"{unit['name']} spends it all", rule="spending-the-store")
        if unit is defender
        else Offer(key, f"{unit['name']} shields it", ["If they are in direct communication."], "psionic-shield")
        for key, unit in guards.items()
    ]
    title = f"Does a Ψ store defend {defender['name']}?"
    answer: str | None = ctx.choose(name, title, [*offers, Offer(NOBODY, "No store is spent")], "cards")
    return answer


def _volley(
    ctx: Context,
    name: str,
    sides: tuple[Json, Json],
    sums: tuple[Sequence[Item], Sequence[Item]],
    psionic: attacks.Psionic | None,
) -> bool:
    """Roll one attack and book all that follows. Returns whether it broke through."""
    attacker, defender = sides
    declared = _stores(ctx, name, attacker, defender)
    if declared is None:
        return False
    origin, aim = board.place_of(ctx, attacker), board.place_of(ctx, defender)
    title = f"{attacker['name']} attacks {defender['name']}"
    items, against = [*sums[0], *declared[0]], rolls.opposing([*sums[1], *declared[1]])
    result = attacks.attack(ctx, name, attacks.Shot(title, items, against, origin, aim, defender["awareness"], psionic))
    if ctx.waiting:
        return False
    board.penalise(ctx, attacker, result["attacker_penalty"])
    for unit in board.units_in(ctx, aim):
        if unit is not attacker:
            board.penalise(ctx, unit, result["target_penalty"])
            unit["forced"] = unit["forced"] or result["forced_roll"]
    if origin is aim and not (attacker["melee"] and defender["melee"]):
        # A melee that starts now makes its first roll when the next round opens.
        aim["melee_rolled"] = aim["melee_rolled"] or not board.fighters(ctx, aim)
        attacker["melee"] = defender["melee"] = True
        ctx.step(f"{attacker['name']} and {defender['name']} are in melee.", "melee")
    defender["awareness"] = result["awareness"]
    _harm(ctx, defender, result["outcome"], result["damage"])
    return bool(result["break_through"])


def _harm(ctx: Context, unit: Json, outcome: str | None, damage: int) -> None:
    if outcome == "suppress":
        ctx.step(f"{unit['name']} is suppressed.", "suppression")
    elif outcome == "deny":
        now = board.take_aps(unit, damage)
        unit.update(lost=unit["lost"] + now, denied=unit["denied"] + damage - now)
        ctx.step(f"{unit['name']} is denied {counted(damage, 'AP')}, {now} of them this round.", "psionic-attack")
    elif outcome in units.TRAITS:
        unit[outcome] = max(unit[outcome] - damage, 0)
        ctx.step(f"The {units.label(ctx.pack, outcome)} of {unit['name']} drops to {unit[outcome]}°.", "psionic-attack")
    else:
        board.wound(ctx, unit, damage, "damage")


def _attack(ctx: Context, args: Json, psionic: attacks.Psionic | None = None) -> None:
    pack, defender = ctx.pack, ctx.piece(args["target"])
    if psionic and (reason := attacks.unseen(pack, defender["awareness"])):
        raise Refusal(reason, "target")
    attacker = board.act(ctx, args, args["ap"])
    duels.spend(ctx, attacker, args["ops"], "ops")
    skill = [Item("Psionic attack skill", attacker["psionics"])] if psionic else units.skill(pack, attacker, "attack")
    sums = [*skill, *rolls.effort(pack, "attack", args)], _defense(ctx, defender, args["defense"], psionic)
    if not _volley(ctx, "die", (attacker, defender), sums, psionic):
        return
    rolls.tell(ctx, "A break-through: attack the back line. Ordinary APs cannot help.", "break-through", "good")
    offers = [
        Offer(key, unit["name"], refused=attacks.unseen(pack, unit["awareness"]) if psionic else None)
        for key, unit in ctx.pieces("unit").items()
        if unit is not attacker and unit is not defender and board.present(ctx, unit)
    ]
    behind = ctx.choose("behind", "Who is in the back line?", [*offers, Offer(NOBODY, "Nobody")], auto=True)
    if behind not in (None, NOBODY):
        _volley(ctx, "back-line", (attacker, ctx.piece(behind)), (skill, []), psionic)


def _psionic_attack(ctx: Context, args: Json) -> None:
    psion = ctx.piece(args["unit"])
    _attack(ctx, args, attacks.Psionic(psion["resisted"], units.can(ctx.pack, psion, "trait-damage")))


def _duel_inputs(ctx: Context) -> Sequence[Field]:
    most = ctx.pack.value("most-stake")
    hint = f"Only when it enters a duel. Left empty, it stakes {most} or all that it has."
    return [
        *_inputs(ctx, _can_attack, "non-mortal-attack"),
        inputs.points("stake", "Attacker's stake", most, default=None, help=hint),
        inputs.points("target_stake", "Defender's stake", most, default=None, help=hint),
    ]


def _put_up(ctx: Context, unit: Json, wanted: int | None, field: str) -> None:
    held = unit["stake"] + unit["reserve"]
    stake = min(ctx.pack.value("most-stake"), held) if wanted is None else wanted
    if stake > held:
        raise Refusal(f"{unit['name']} has {counted(held, 'OP')}, and cannot stake {stake}.", field)
    unit.update(stake=stake, reserve=held - stake)
    ctx.step(f"{unit['name']} stakes {counted(stake, 'OP')}.", "non-mortal-duel")


def _duel_attack(ctx: Context, args: Json) -> None:
    pack, attacker, defender = ctx.pack, board.act(ctx, args, args["ap"]), ctx.piece(args["target"])
    for unit, rival, field in ((attacker, args["target"], "stake"), (defender, args["unit"], "target_stake")):
        if not unit["duels"]:
            _put_up(ctx, unit, args[field], field)
        unit["duels"] = list(dict.fromkeys([*unit["duels"], rival]))
    duels.spend(ctx, attacker, args["ops"], "ops")
    against = _defense(ctx, defender, args["defense"])
    if declared := _stores(ctx, "die", attacker, defender):
        items = [*units.skill(pack, attacker, "attack"), *rolls.effort(pack, "non-mortal-attack", args), *declared[0]]
        duels.attack(ctx, attacker, defender, [*items, *rolls.opposing([*against, *declared[1]])])
        if pack.value("duels-stir"):
            board.penalise(ctx, attacker, attacks.provoke(ctx, board.place_of(ctx, attacker), items))
        if not ctx.waiting:
            duels.show_ledger(ctx, [attacker, defender])


def _duelling(ctx: Context, unit: Json) -> bool:
    return bool(unit["duels"])


def _surrender(ctx: Context, args: Json) -> None:
    loser = ctx.piece(args["unit"])
    rivals = [Offer(key, ctx.piece(key)["name"]) for key in loser["duels"]]
    to = ctx.choose("to", "To whom?", rivals, auto=True)
    if to is None:
        return
    ctx.step(f"{loser['name']} surrenders to {ctx.piece(to)['name']}, and their duel ends.", "surrender")
    for unit, rival in ((loser, to), (ctx.piece(to), args["unit"])):
        unit["duels"] = [key for key in unit["duels"] if key != rival]
        if not unit["duels"]:
            unit.update(reserve=unit["reserve"] + unit["stake"], stake=0)
    ctx.show(views.headline("The duel is over"))
    duels.show_ledger(ctx, [loser, ctx.piece(to)])


_PROMPTS = ["die", "behind", "back-line"]
_NO_ATTACKER = board.unless_any(_can_attack, "No unit has both an AP left and someone to attack.")

ATTACKS = [
    Move(
        "attack",
        "Attack",
        "Roll an attack, and book the damage, Awareness and terrain penalties. In one location, it starts a melee.",
        lambda ctx: _inputs(ctx, _can_attack, "attack"),
        _attack,
        _PROMPTS,
        _NO_ATTACKER,
        "unit",
    ),
    Move(
        "psionic-attack",
        "Psionic attack",
        "Attack a Revealed unit, with or without the store.",
        lambda ctx: _inputs(ctx, _can_blast, "attack", "Ψ defense OPs"),
        _psionic_attack,
        _PROMPTS,
        board.unless_any(_can_blast, "No psion has a psionic attack, an AP left and someone to attack."),
        "unit",
    ),
]
DUELS = [
    Move(
        "duel-attack",
        "Non-mortal attack",
        "Start or continue a duel for OPs with a unit in ambient range.",
        _duel_inputs,
        _duel_attack,
        ["die"],
        _NO_ATTACKER,
        "unit",
    ),
    Move(
        "surrender",
        "Surrender",
        "End a duel. What is left of each stake goes back to its reserve.",
        lambda ctx: [board.pick(ctx, _duelling)],
        _surrender,
        ["to"],
        board.unless_any(_duelling, "Nobody is in a duel."),
        "unit",
    ),
]
