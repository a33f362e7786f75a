"""What can be done in a tracked battle."""

from collections.abc import Sequence
from contextlib import nullcontext

from boonbook.games.judge_two.narration import roll_fields
from boonbook.games.judge_two.roll import PROMPTS, entered
from boonbook.games.twe_epic import forms
from boonbook.games.twe_epic.board import duellists
from boonbook.games.twe_epic.exchange import Exchange, action_events, is_major
from boonbook.games.twe_epic.glory import DUEL, Exploit
from boonbook.games.twe_epic.narration import Clearing, Giving, PickingStance
from boonbook.games.twe_epic.units import CALLS, EpicUnit, Moment, stances
from boonbook.resolver.context import Context
from boonbook.resolver.encounter import needs, piece_choice, piece_options
from boonbook.resolver.engine.effects import Event
from boonbook.resolver.engine.triggers import Triggers
from boonbook.resolver.model.pack import Json
from boonbook.resolver.model.records import OPPOSITION, OTHER_SIDE, PLAYERS, SIDES, Scores
from boonbook.resolver.present.fields import Choice, Field, Multi
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.system import Move

ATTACK_PROMPTS = (*PROMPTS, "impose", "counter")
GLORY_PROMPTS = (*PROMPTS, "glory", "condition", "slain")
REPAIRED = Event("repaired")


def _standing(ctx: Context, piece: Scores) -> bool:
    return not (EpicUnit(ctx, piece).down if piece["type"] == "unit" else piece["checked"])


def _unit(ctx: Context, piece_id: str) -> EpicUnit:
    return EpicUnit(ctx, ctx.piece(piece_id))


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
    at.initial = next(iter(_unit(ctx, attacker.opening()).reach()), None)
    return [attacker, defender, at, *roll_fields(ctx.pack)]


def _ranges(ctx: Context, actor: str, target: str | None) -> list[Json]:
    return [{"range": at} for at in _unit(ctx, actor).reach() or (one["id"] for one in ctx.pack.of_kind("range"))]


def _attack(ctx: Context, args: Json) -> None:
    if args["attacker"] == args["defender"]:
        raise Refusal("A unit cannot attack itself.", "defender")
    attacker, defender = _unit(ctx, args["attacker"]), _unit(ctx, args["defender"])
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
    ctx.report(Moment("performs", action, actor["name"]))
    if actor["type"] == "unit":
        with CALLS.spending(triggers, EpicUnit(ctx, actor)) if major else nullcontext():
            _perform(triggers, EpicUnit(ctx, actor), action)
    for key, ally in ctx.pieces("unit").items():
        if ally is not actor and ally["side"] == actor.get("side", PLAYERS) and key not in args["far"]:
            triggers.happen(EpicUnit(ctx, ally), action_events(ctx.pack, action, by_ally=True))
    if major:
        ctx.report(Moment("call-spent", "calls-without-a-roll", actor["name"]))


def _perform(triggers: Triggers, unit: EpicUnit, action: str) -> None:
    ctx, pack = unit.ctx, unit.pack
    if barring := unit.barred_by(action):
        raise Refusal(f"{unit.name} cannot use {pack.name(action)}: {barring['name']} forbids it.", "action")
    for slot in unit.kind["stats"]["slots"]:
        if pack.stat(slot, "changed-by") == action:
            boons = [boon["id"] for boon in pack.of_kind("boon") if boon["stats"].get("slot") == slot]
            chosen = ctx.decide(f"stance-{slot}", boons, unit.side, PickingStance(slot, boons))
            unit.data["boons"] = [*(boon for boon in unit.data["boons"] if boon not in boons), chosen]
            ctx.report(Moment("stance", chosen, unit.name))
    triggers.happen(unit, action_events(pack, action))
    unit.data["standing"] = sorted({*unit.data["standing"], *stances(pack).get(action, ())})


def _glory_fields(ctx: Context) -> list[Field]:
    pieces = _pick(ctx, "character", "Character", "character"), _pick(ctx, "target", "Enemy unit", "unit", OPPOSITION)
    return [*pieces, forms.COMMANDER, forms.EARNED, *roll_fields(ctx.pack)]


def _glory(ctx: Context, args: Json) -> None:
    hero = ctx.piece(args["character"])
    exploit = Exploit(hero["name"], hero["bonus"] + args["modifier"], _unit(ctx, args["target"]))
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
    exploit = Exploit(hero["name"], hero["bonus"] + args["modifier"], _unit(ctx, scene["duelled"]))
    exploit.call, exploit.duel_call = CALLS.holder(ctx), scene["duel-call"]
    exploit.duel(scene["commander"], entered(args))
    CALLS.give(ctx, exploit.call)
    scene["duel-call"], hero["checked"] = exploit.duel_call, exploit.ended == "character-checked"
    if exploit.ended:
        scene.update(duellist=None, duelled=None, commander=None)


def _condition(ctx: Context, args: Json) -> None:
    unit = _unit(ctx, args["unit"])
    rungs = ["next"] if unit.fixed_order else ["next", *unit.ladder]
    chosen = ctx.decide("condition", rungs, OPPOSITION, Giving(unit, rungs))
    unit.climb(None if chosen == "next" else chosen)


def _clear(ctx: Context, args: Json) -> None:
    unit = _unit(ctx, args["unit"])
    if not unit.conditions:
        raise Refusal(f"{unit.name} has no conditions.", "unit")
    rungs = unit.conditions[-1:] if unit.fixed_order else unit.conditions
    Triggers(ctx).lose(unit, ctx.decide("condition", rungs, OPPOSITION, Clearing(rungs)))


def _damaged(ctx: Context, piece: Scores) -> bool:
    return _standing(ctx, piece) and bool(EpicUnit(ctx, piece).effects().ending([REPAIRED]))


def _repair(ctx: Context, args: Json) -> None:
    unit = _unit(ctx, args["unit"])
    ctx.report(Moment("repaired", "repairs", unit.name))
    Triggers(ctx).happen(unit, [REPAIRED])


def _pass(ctx: Context, args: Json) -> None:
    ctx.report(Moment("passed", "the-call", SIDES[OTHER_SIDE[CALLS.holder(ctx)]].lower()))
    CALLS.pass_on(ctx, CALLS.holder(ctx))


def _which(ctx: Context) -> Sequence[Field]:
    return [_pick(ctx, "unit", "Unit", "unit")]


_no_unit = needs("Add a unit first.", "unit", _standing)
_no_character = needs("Add an attached character first.", "character", _standing)

MOVES = [
    Move(
        "attack",
        "Attack",
        "One unit attacks another.",
        _attack_fields,
        _attack,
        ATTACK_PROMPTS,
        needs("It takes two units that are still in the battle.", "unit", _standing, least=2),
        "attacker",
        target="defender",
        harms=True,
        ways=_ranges,
    ),
    Move(
        "action",
        "Other action",
        "Hold, move, lead or maneuver.",
        _action_fields,
        _action,
        ["stance"],
        _no_unit,
        "actor",
    ),
    Move(
        "glory",
        "Seek glory",
        "An attached character attacks.",
        _glory_fields,
        _glory,
        GLORY_PROMPTS,
        lambda ctx: _no_unit(ctx) or _no_character(ctx),
        "character",
        target="target",
    ),
    Move(
        "duel",
        "Fight the Duel",
        "Its next call.",
        lambda ctx: roll_fields(ctx.pack),
        _duel,
        GLORY_PROMPTS,
        lambda ctx: None if duellists(ctx) else "No Duel is being fought.",
    ),
    Move("condition", "Give a condition", "Without a roll.", _which, _condition, ["condition"], _no_unit, "unit"),
    Move("clear", "Clear a condition", "Take one off.", _which, _clear, ["condition"], _no_unit, "unit"),
    Move(
        "repair",
        "Repair",
        "End all of a unit's lasting damage.",
        lambda ctx: [piece_choice(ctx, "unit", "Unit", "unit", _damaged)],
        _repair,
        refused=needs("No unit has lasting damage.", "unit", _damaged),
        piece="unit",
    ),
    Move("pass", "Pass the call", "Hand it to the other side.", lambda ctx: [], _pass),
]
