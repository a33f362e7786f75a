"""Moves that need no enemy: plain rolls, moving, swaying the crowd, and banking APs."""

from collections.abc import Callable, Sequence

from boonbook.resolver import views
from boonbook.resolver.context import Context
from boonbook.resolver.effects import Item
from boonbook.resolver.encounter.upkeep import MOST_PIECES
from boonbook.resolver.fields import Choice, Field, Integer, parse
from boonbook.resolver.phrases import counted
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.rules import Json
from boonbook.resolver.system import Move
from boonbook.resolver.systems.rocky_combat import crowd, duels, inputs, places, rolls, stores, sway, units
from boonbook.resolver.systems.rocky_combat.tracker import board, pieces


def _effort_inputs(ctx: Context, test: board.Test, action: str, *more: Field) -> list[Field]:
    return [board.pick(ctx, test), *more, inputs.aps(ctx.pack, action), inputs.points("ops", "OPs spent", 99)]


def _effort(ctx: Context, action: str, args: Json, base: Sequence[Item] | None = None) -> list[Item] | None:
    """Pay for an action, and return its whole sum; None until the unit has declared its store."""
    pack, unit = ctx.pack, board.act(ctx, args, args["ap"])
    skill = pack.stat(action, "skill")
    duels.spend(ctx, unit, args["ops"], "ops")
    spends = board.declare(ctx, "store", unit, skill)
    if spends is None:
        return None
    start = units.skill(pack, unit, skill) if base is None else base
    return [*start, *rolls.effort(pack, action, args), *(board.release(ctx, unit) if spends else [])]


def _plain(action: str, verb: str) -> Callable[[Context, Json], None]:
    def run(ctx: Context, args: Json) -> None:
        unit = ctx.piece(args["unit"])
        if (items := _effort(ctx, action, args)) is not None:
            rolls.announce(ctx, rolls.roll(ctx, "die", f"{unit['name']} {verb}", items, action))

    return run


def _evade(ctx: Context, args: Json) -> None:
    unit = ctx.piece(args["unit"])
    cover = crowd.cover(ctx.pack, unit["awareness"], board.place_of(ctx, unit))
    if (items := _effort(ctx, "evade", args)) is not None:
        rolls.announce(ctx, crowd.evade(ctx, "die", f"{unit['name']} evades", [*items, *cover]))


def _set_awareness(ctx: Context, args: Json) -> None:
    unit = ctx.piece(args["unit"])
    unit["awareness"] = args["awareness"]
    ctx.step(f"{unit['name']} is now {ctx.pack.name(args['awareness'])}.", args["awareness"])


def _anywhere(ctx: Context, label: str, hint: str, test: board.Test = lambda ctx, place: True) -> Choice:
    return Choice("location", label, board.pick(ctx, test, kind="location").options, default=None, help=hint)


def _can_move(ctx: Context, unit: Json) -> bool:
    return board.aps(unit) > 0 and bool(ctx.pieces("location"))


def _move(ctx: Context, args: Json) -> None:
    pack, unit = ctx.pack, board.act(ctx, args, ctx.pack.stat("move", "ap-cost"))
    start, there = unit["location"], args["location"]
    if there in (None, start):
        ctx.step(f"{unit['name']} takes up a better position.", "move")
        return
    place = ctx.piece(there)
    if pack.value("move-reach") == "adjacent" and start in ctx.pieces() and not board.adjacent(ctx, start, there):
        raise Refusal(f"{place['name']} is not adjacent to {ctx.piece(start)['name']}.", "location")
    if pack.value("guarded-blocks") and _closed(ctx, place):
        raise Refusal(f"{place['name']} is guarded, and must be opened first.", "location")
    unit.update(location=there, melee=False, forced=False)
    ctx.step(f"{unit['name']} moves to {place['name']} ({places.describe(pack, place)}).", "move")


def _closed(ctx: Context, place: Json) -> bool:
    return board.guarded(ctx, place) and not place["opened"]


def _open(ctx: Context, args: Json) -> None:
    place = ctx.piece(args["location"])
    place["opened"] = True
    ctx.step(f"{place['name']} is opened.", "guarded")


def _in_crowd(ctx: Context, unit: Json) -> bool:
    return board.ready(ctx, unit) and places.crowded(ctx.pack, board.place_of(ctx, unit))


def _can_speak(ctx: Context, unit: Json) -> bool:
    return _in_crowd(ctx, unit) or (board.ready(ctx, unit) and units.can(ctx.pack, unit, "distant-voice"))


def _voice_inputs(ctx: Context) -> Sequence[Field]:
    where = _anywhere(ctx, "Location", "Left empty, it is the unit's own.", lambda c, one: places.crowded(c.pack, one))
    return _effort_inputs(ctx, _can_speak, "voice", sway.DIRECTION, where)


def _voice(ctx: Context, args: Json) -> None:
    unit = ctx.piece(args["unit"])
    speaker, own = units.effects(ctx.pack, unit), args["location"] in (None, unit["location"])
    place = board.place_of(ctx, unit) if own else ctx.piece(args["location"])
    if not own and not speaker.permits("distant-voice"):
        raise Refusal(f"The Voice of {unit['name']} reaches only its own location.", "location")
    if not places.crowded(ctx.pack, place):
        raise Refusal(f"There is no crowd round {unit['name']}. Pick a location that has one.", "location")
    if (items := _effort(ctx, "voice", args)) is not None:
        sway.voice(ctx, f"{unit['name']} uses Voice", speaker, place, args["direction"], items)


def _can_subdue(ctx: Context, unit: Json) -> bool:
    return _in_crowd(ctx, unit) and not board.place_of(ctx, unit)["subdued"]


def _subdue(ctx: Context, args: Json) -> None:
    unit = ctx.piece(args["unit"])
    place = board.place_of(ctx, unit)
    base = sway.subdual_base(ctx.pack, place, units.skill(ctx.pack, unit, "attack"))
    if (items := _effort(ctx, "subdue", args, base)) is not None:
        result = sway.subdue(ctx, f"{unit['name']} attacks the crowd", place, items)
        board.penalise(ctx, unit, result["attacker_penalty"])
        place["just_subdued"] = place["subdued"]


def _able(action: str) -> board.Test:
    return lambda ctx, unit: board.ready(ctx, unit) and units.can(ctx.pack, unit, action)


def _emptied(ctx: Context, place: Json) -> bool:
    return places.peopled(ctx.pack, place) and not place["degree"]


def _revive_inputs(ctx: Context) -> Sequence[Field]:
    where = board.pick(ctx, _emptied, "location", "Location", "location")
    return _effort_inputs(ctx, _able("revive-blight"), "revive-blight", where)


def _revive_refused(ctx: Context) -> str | None:
    return (
        board.unless_any(_able("revive-blight"), "No Decider has an AP left.")(ctx)
        or board.unless_any(_emptied, "No crowd has been reduced to Blight.", "location")(ctx)
        or sway.revival_refused(ctx.pack)
    )


def _revive(ctx: Context, args: Json) -> None:
    if (items := _effort(ctx, "revive-blight", args)) is not None:
        sway.revive(ctx, f"{ctx.piece(args['unit'])['name']} calls the people back", ctx.piece(args["location"]), items)


def _can_call(ctx: Context, unit: Json) -> bool:
    native = places.effects(ctx.pack, board.place_of(ctx, unit)).permits("influence")
    return native and _in_crowd(ctx, unit) and units.can(ctx.pack, unit, "influence")


def _influence(ctx: Context, args: Json) -> None:
    unit = ctx.piece(args["unit"])
    if args["food"] > unit["food"]:
        raise Refusal(f"{unit['name']} has only {counted(unit['food'], 'food point')}.", "food")
    unit["food"] -= args["food"]
    if (items := _effort(ctx, "influence", args)) is None:
        return
    called = sway.influence(ctx, f"{unit['name']} uses Influence", items)["denizens"] or []
    if len(ctx.pieces()) + len(called) > MOST_PIECES:
        raise Refusal(f"An encounter holds at most {MOST_PIECES} pieces. Remove some to make room.", "unit")
    for degree in called:
        sheet = dict.fromkeys((*units.SKILLS, *units.TRAITS, "influence", "hp"), degree)
        given = {**sheet, "actor": unit["actor"], "location": unit["location"], "aps": ctx.pack.value("called-aps")}
        denizen = ctx.piece(ctx.add("unit", parse(pieces.unit_fields(ctx), given)))
        denizen["name"] = f"{degree}° denizen {ctx.scene['serial']}"
        ctx.step(f"{denizen['name']} joins the encounter.", "called-denizens")


def _can_store(ctx: Context, unit: Json) -> bool:
    return bool(unit["ability"] and _able("store-psi")(ctx, unit))


def _store_inputs(ctx: Context) -> Sequence[Field]:
    return [board.pick(ctx, _can_store), Integer("ap", "APs put in", 1, units.most_aps(ctx.pack), default=1)]


def _store(ctx: Context, args: Json) -> None:
    psion = board.act(ctx, args, args["ap"])
    if wasted := stores.deposit(psion, args["ap"]):
        raise Refusal(f"That would waste {counted(wasted, 'AP')}. Put in {args['ap'] - wasted} at most.", "ap")
    size = f", which holds {psion['store']} of {psion['ability']}" if ctx.scene["show_stores"] else ""
    rolls.tell(ctx, f"{psion['name']} feeds the Ψ store{size}. Its clock starts again.", "store-psi")


def _gain(ctx: Context, args: Json) -> None:
    unit = ctx.piece(args["unit"])
    duels.gain(ctx, unit, args["ops"])
    ctx.show(views.facts(unit["name"], {"Reserve": unit["reserve"], "Deficit": unit["deficit"]}))


def _anyone(ctx: Context, unit: Json) -> bool:
    return True


def _basic(action: str, title: str, summary: str, run: Callable[[Context, Json], None]) -> Move:
    def fields(ctx: Context) -> Sequence[Field]:
        return [*_effort_inputs(ctx, board.ready, action), inputs.MODIFIER]

    refused = board.unless_any(board.ready, "No unit has an AP left.")
    return Move(action, title, summary, fields, run, _PROMPTS, refused, "unit")


_PROMPTS = ["die", "store", "steps", "call"]
_NO_UNITS = board.unless_any(_anyone, "Add some units first.")

MOVES = [
    Move(
        "store",
        "Store Ψ",
        "Bank APs. One put into a full store refreshes it.",
        _store_inputs,
        _store,
        refused=board.unless_any(_can_store, "No psion has an AP left."),
        piece="unit",
    ),
    Move(
        "influence",
        "Influence",
        "Roll Influence, and add those who answer to the encounter.",
        lambda ctx: _effort_inputs(ctx, _can_call, "influence", inputs.points("food", "Food points spent", 99)),
        _influence,
        _PROMPTS,
        board.unless_any(_can_call, "No denizen with an AP left stands in the Substrate."),
        "unit",
    ),
    Move(
        "revive",
        "Revive a Blight",
        "Bring the people back.",
        _revive_inputs,
        _revive,
        _PROMPTS,
        _revive_refused,
        "unit",
    ),
    Move(
        "move",
        "Move",
        "Go to another location, which leaves any melee, or take up a better position.",
        lambda ctx: [board.pick(ctx, _can_move), _anywhere(ctx, "To", "Left empty, the unit stays in its location.")],
        _move,
        refused=board.unless_any(_can_move, "It takes a location, and a unit with an AP left."),
        piece="unit",
    ),
    Move(
        "voice",
        "Voice",
        "Talk a crowd up or down.",
        _voice_inputs,
        _voice,
        _PROMPTS,
        board.unless_any(_can_speak, "No unit with an AP left can reach a crowd."),
        "unit",
    ),
    Move(
        "subdue",
        "Subdue",
        "Attack the terrain itself.",
        lambda ctx: _effort_inputs(ctx, _can_subdue, "subdue"),
        _subdue,
        _PROMPTS,
        board.unless_any(_can_subdue, "No unit with an AP left stands in an unsubdued crowd."),
        "unit",
    ),
    _basic("evade", "Evade", "Roll evasion, helped or hindered by the crowd.", _evade),
    _basic("defend", "Defend", "Roll defense. The GM decides what it stops.", _plain("defend", "defends")),
    _basic("recon", "Recon", "Roll recon. The GM decides whose Awareness changes.", _plain("recon", "scouts")),
]
UPKEEP = [
    Move(
        "awareness",
        "Set Awareness",
        "Record that a unit has been spotted, or has slipped out of sight.",
        lambda ctx: [board.pick(ctx, _anyone), inputs.awareness(ctx.pack, step=-1)],
        _set_awareness,
        refused=_NO_UNITS,
        piece="unit",
    ),
    Move(
        "gain-ops",
        "Gain OPs",
        "Award OPs. They clear any deficit first.",
        lambda ctx: [board.pick(ctx, _anyone), Integer("ops", "OPs gained", 1, 99, default=1)],
        _gain,
        refused=_NO_UNITS,
        piece="unit",
    ),
    Move(
        "open",
        "Open the way",
        "Open a Guarded location, by force or otherwise.",
        lambda ctx: [board.pick(ctx, _closed, "location", "Location", "location")],
        _open,
        refused=board.unless_any(_closed, "No Guarded location is closed.", "location"),
        piece="location",
    ),
]
