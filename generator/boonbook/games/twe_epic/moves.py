"""What can be done in a tracked battle."""

from contextlib import nullcontext

from boonbook.games.judge_two.narration import roll_fields
from boonbook.games.judge_two.roll import PROMPTS, entered
from boonbook.games.twe_epic import forms
from boonbook.games.twe_epic.board import duellists
from boonbook.games.twe_epic.exchange import Exchange, action_events, is_major
from boonbook.games.twe_epic.glory import DUEL, Exploit
from boonbook.games.twe_epic.narration import foresee
from boonbook.games.twe_epic.units import CALLS, EpicUnit, stances
from boonbook.resolver.context import Context
from boonbook.resolver.encounter import needs, piece_choice, piece_options
from boonbook.resolver.engine.effects import Event
from boonbook.resolver.engine.triggers import Triggers
from boonbook.resolver.model.pack import Json
from boonbook.resolver.model.records import OPPOSITION, OTHER_SIDE, PLAYERS, SIDES, Scores
from boonbook.resolver.play.own_moves import Movers, move
from boonbook.resolver.present.fields import Choice, Field, Multi
from boonbook.resolver.present.phrases import saying
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.system import UNAVAILABLE

ATTACK_PROMPTS = (*PROMPTS, "impose", "counter")
GLORY_PROMPTS = (*PROMPTS, "glory", "condition", "slain")
REPAIRED = Event("repaired")
UNITS = Movers("unit", EpicUnit, ["condition"])


def _standing(ctx: Context, piece: Scores) -> bool:
    return not (EpicUnit(ctx, piece).down if piece["type"] == "unit" else piece["checked"])


def _pick(ctx: Context, name: str, label: str, piece_type: str | None, side: str | None = None) -> Choice:
    """A piece still in the fight. The form opens on one from `side`."""
    field = piece_choice(ctx, name, label, piece_type, _standing)
    field.initial = next(
        (one.value for one in field.options if ctx.piece(one.value).get("side", PLAYERS) == side), None
    )
    return field


def _attack_fields(ctx: Context) -> list[Field]:
    attacker = _pick(ctx, "attacker", "Attacker", "unit", CALLS.holder(ctx))
    defender = _pick(ctx, "defender", "Defender", "unit", OTHER_SIDE[CALLS.holder(ctx)])
    at = forms.entry_field(ctx.pack, "range", "Range", "range")
    at.initial = next(iter(UNITS.of(ctx, attacker.opening()).reach()), None)
    return [attacker, defender, at, *roll_fields(ctx.pack)]


def _ranges(ctx: Context, actor: str, target: str | None) -> list[Json]:
    return [{"range": at} for at in UNITS.of(ctx, actor).reach() or (one["id"] for one in ctx.pack.of_kind("range"))]


def _attack(ctx: Context, args: Json) -> None:
    if args["attacker"] == args["defender"]:
        raise Refusal("A unit cannot attack itself.", "defender")
    attacker, defender = UNITS.of(ctx, args["attacker"]), UNITS.of(ctx, args["defender"])
    testing = attacker.side == PLAYERS or defender.side != PLAYERS
    with CALLS.spending(triggers := Triggers(ctx), attacker):
        call = Exchange(triggers, attacker, defender, args["range"], testing).play(args["modifier"], entered(args))
    CALLS.give(ctx, call)


def _action_fields(ctx: Context) -> list[Field]:
    return [
        _pick(ctx, "actor", "Who acts", None, CALLS.holder(ctx)),
        forms.entry_field(ctx.pack, "action", "Action", "action"),
        Multi("far", "Allies too far away to be helped", piece_options(ctx, "unit", _standing)),
    ]


def _action(ctx: Context, args: Json) -> None:
    triggers, action = Triggers(ctx), args["action"]
    actor, major = ctx.piece(args["actor"]), is_major(ctx.pack, action)
    ctx.say("performs", action, who=actor["name"])
    if actor["type"] == "unit":
        with CALLS.spending(triggers, EpicUnit(ctx, actor)) if major else nullcontext():
            _perform(triggers, EpicUnit(ctx, actor), action)
    for key, ally in ctx.pieces("unit").items():
        if ally is not actor and ally["side"] == actor.get("side", PLAYERS) and key not in args["far"]:
            triggers.happen(EpicUnit(ctx, ally), action_events(ctx.pack, action, by_ally=True))
    if major:
        ctx.say("call-spent", who=actor["name"])


def _perform(triggers: Triggers, unit: EpicUnit, action: str) -> None:
    ctx, pack = unit.ctx, unit.pack
    if barring := unit.barred_by(action):
        raise Refusal(f"{unit.name} cannot use {pack.name(action)}: {barring['name']} forbids it.", "action")
    for slot in unit.kind["stats"]["slots"]:
        if pack.stat(slot, "changed-by") == action:
            boons = [boon["id"] for boon in pack.of_kind("boon") if boon["stats"].get("slot") == slot]
            chosen = ctx.ask(f"stance-{slot}", "ask-stance", unit.side, saying(pack, boons), slot=pack.name(slot))
            unit.data["boons"] = [*(boon for boon in unit.data["boons"] if boon not in boons), chosen]
            ctx.say("stance", chosen, who=unit.name)
    triggers.happen(unit, action_events(pack, action))
    unit.data["standing"] = sorted({*unit.data["standing"], *stances(pack).get(action, ())})


def _glory_fields(ctx: Context) -> list[Field]:
    pieces = _pick(ctx, "character", "Character", "character"), _pick(ctx, "target", "Enemy unit", "unit", OPPOSITION)
    return [*pieces, forms.COMMANDER, forms.EARNED, *roll_fields(ctx.pack)]


def _glory(ctx: Context, args: Json) -> None:
    hero = ctx.piece(args["character"])
    exploit = Exploit(hero["name"], hero["bonus"] + args["modifier"], UNITS.of(ctx, args["target"]))
    exploit.seek(args["earned"], entered(args))
    hero["bashing"] += exploit.bashing
    CALLS.spent(ctx, PLAYERS)
    CALLS.give(ctx, exploit.call)
    if exploit.glory == DUEL:
        ctx.scene.update(
            {"duel-call": 1}, duellist=args["character"], duelled=args["target"], commander=args["commander"]
        )


def _duel(ctx: Context, args: Json) -> None:
    scene = ctx.scene
    hero = ctx.piece(scene["duellist"])
    exploit = Exploit(hero["name"], hero["bonus"] + args["modifier"], UNITS.of(ctx, scene["duelled"]))
    exploit.call, exploit.duel_call = CALLS.holder(ctx), scene["duel-call"]
    exploit.duel(scene["commander"], entered(args))
    CALLS.give(ctx, exploit.call)
    scene["duel-call"], hero["checked"] = exploit.duel_call, exploit.ended == "character-checked"
    if exploit.ended:
        scene.update(duellist=None, duelled=None, commander=None)


def _condition(unit: EpicUnit, args: Json) -> None:
    def shown(rung: str | None) -> Json:
        return {"text": " ".join(foresee(unit.ctx, [unit], lambda triggers, copy: copy.climb(rung)))}

    rungs = {"next": shown(None)} | {rung: shown(rung) for rung in unit.ladder if not unit.fixed_order}
    chosen = unit.ctx.ask("condition", "ask-rung", OPPOSITION, rungs, auto=True)
    unit.climb(None if chosen == "next" else chosen)


def _clear(unit: EpicUnit, args: Json) -> None:
    if not unit.conditions:
        raise Refusal(f"{unit.name} has no conditions.", "unit")
    rungs = saying(unit.pack, unit.conditions[-1:] if unit.fixed_order else unit.conditions, "ends")
    Triggers(unit.ctx).lose(unit, unit.ctx.ask("condition", "ask-rung", OPPOSITION, rungs, auto=True))


def _repair(unit: EpicUnit, args: Json) -> None:
    unit.ctx.say("repaired", who=unit.name)
    Triggers(unit.ctx).happen(unit, [REPAIRED])


def _pass(ctx: Context, args: Json) -> None:
    ctx.say("passed", side=SIDES[OTHER_SIDE[CALLS.holder(ctx)]])
    CALLS.pass_on(ctx, CALLS.holder(ctx))


def _up(unit: EpicUnit) -> bool:
    return not unit.down


def _no_glory(ctx: Context) -> str | None:
    return UNITS.needs(_up)(ctx) or needs(UNAVAILABLE, "character", _standing)(ctx)


MOVES = [
    move("attack", _attack, _attack_fields, prompts=ATTACK_PROMPTS, refused=UNITS.needs(_up, least=2))._replace(
        piece="attacker", target="defender", harms=True, ways=_ranges
    ),
    move("action", _action, _action_fields, prompts=["stance"], refused=UNITS.needs(_up), piece="actor"),
    move("glory", _glory, _glory_fields, prompts=GLORY_PROMPTS, refused=_no_glory, piece="character", target="target"),
    move(
        "duel",
        _duel,
        lambda ctx: roll_fields(ctx.pack),
        prompts=GLORY_PROMPTS,
        refused=lambda ctx: None if duellists(ctx) else UNAVAILABLE,
    ),
    UNITS.move("condition", _condition, _up),
    UNITS.move("clear", _clear, _up),
    UNITS.move("repair", _repair, lambda unit: _up(unit) and unit.effects().ending([REPAIRED]), prompts=()),
    move("pass", _pass),
]
