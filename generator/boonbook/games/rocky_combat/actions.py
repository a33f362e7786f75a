"""What a unit does in an encounter, other than attack: it pays, and then the rules of the crowd take over."""

from collections.abc import Sequence

from boonbook.english import counted
from boonbook.games.rocky_combat import crowds, forms, rolls
from boonbook.games.rocky_combat.fighters import SKILLS, TRAITS, Fighter
from boonbook.games.rocky_combat.places import Place, adjacent
from boonbook.resolver.engine.effects import Item
from boonbook.resolver.model.pack import Json
from boonbook.resolver.present.fields import parse
from boonbook.resolver.refusal import Refusal


def _effort(unit: Fighter, action: str, args: Json, base: Sequence[Item] = ()) -> rolls.Roll:
    """Pay for an action that nobody opposes, and give its roll."""
    skill = unit.pack.stat(action, "skill")
    unit.act(action, args["ap"])
    unit.spend_ops(args["ops"], "ops")
    items = [*(base or unit.skill(skill)), *(unit.cover() if action == "evade" else ())]
    stored = unit.release() if unit.declares("store", skill) else 0
    return rolls.Roll(action, items + rolls.effort(unit.pack, action, {**args, "stored": stored}), unit)


def basic(action: str, unit: Fighter, args: Json) -> None:
    _effort(unit, action, args).make()


def subdue(unit: Fighter, args: Json) -> None:
    crowds.subdue(_effort(unit, "subdue", args, crowds.subdual_base(unit.place)), unit)


def shift(unit: Fighter, args: Json) -> None:
    ctx, here, there = unit.ctx, unit.data["location"], args["location"]
    near = unit.placed and (here == there or adjacent(ctx, here, there))
    wanted = (one for one in unit.shifts_left if args["action"] in (None, one["id"]))
    if not (usable := [one for one in wanted if near or not one["stats"].get("nearby")]):
        raise Refusal(f"That shift reaches only the location of {unit.name} and those next to it.", "location")
    action = max(usable, key=lambda one: bool(one["stats"].get("nearby")))
    ctx.say("shifts", who=unit.name, action=action["name"])
    crowds.shift(action, Place(ctx, ctx.piece(there)), args["direction"])
    unit.data["shifted"] = [*unit.data["shifted"], action["id"]]


def store(psion: Fighter, args: Json) -> None:
    psion.act("store-psi", args["ap"])
    if wasted := psion.deposit(args["ap"]):
        raise Refusal(f"That would waste {counted(wasted, 'AP')}. Put in {args['ap'] - wasted} at most.", "ap")
    psion.ctx.say("feeds", who=psion.name)


def influence(unit: Fighter, args: Json) -> None:
    ctx = unit.ctx
    if args["food"] > unit["food"]:
        raise Refusal(f"{unit.name} has only {counted(unit['food'], 'food point')}.", "food")
    unit.data["food"] -= args["food"]
    for degree in crowds.influence(_effort(unit, "influence", args), unit):
        given: Json = {key: unit.data[key] for key in ("actor", "location", "side") if key in unit.data}
        given |= dict.fromkeys((*SKILLS, *TRAITS, "influence", "hp"), degree) | {"aps": ctx.pack.value("called-aps")}
        denizen = ctx.piece(ctx.add("unit", parse(forms.piece_fields(ctx), given)))
        denizen["name"] = f"{degree}° denizen {ctx.scene['serial']}"
        ctx.say("answers", who=denizen["name"])


def revive(unit: Fighter, args: Json) -> None:
    crowds.revive(_effort(unit, "revive-blight", args), Place(unit.ctx, unit.ctx.piece(args["location"])))


def go(unit: Fighter, args: Json) -> None:
    ctx, there = unit.ctx, args["location"]
    unit.act("move", ctx.pack.stat("move", "ap-cost"))
    if there in (None, unit.data["location"]):
        ctx.say("repositions", who=unit.name)
        return
    place = Place(ctx, ctx.piece(there))
    if ctx.pack.value("move-reach") == "adjacent" and unit.placed and not adjacent(ctx, unit.data["location"], there):
        raise Refusal(f"{place.name} is not adjacent to {unit.place.name}.", "location")
    if ctx.pack.value("guarded-blocks") and place.closed:
        raise Refusal(f"{place.name} is guarded, and must be opened first.", "location")
    unit.data.update(location=there, melee=False, forced=False)
    ctx.say("moves", who=unit.name, place=place.name)


def voice(unit: Fighter, args: Json) -> None:
    own = args["location"] in (None, unit.data["location"])
    place = unit.place if own else Place(unit.ctx, unit.ctx.piece(args["location"]))
    if not own and not unit.can("distant-voice"):
        raise Refusal(f"The Voice of {unit.name} reaches only its own location.", "location")
    if not place.crowded:
        raise Refusal(f"There is no crowd around {unit.name}. Pick a location that has one.", "location")
    crowds.voice(_effort(unit, "voice", args), unit, place, args["direction"])


def set_awareness(unit: Fighter, args: Json) -> None:
    unit.data["awareness"] = args["awareness"]
    unit.ctx.say("spotted", who=unit.name, awareness=unit.pack.name(args["awareness"]))


def open_way(place: Place, args: Json) -> None:
    place.data["opened"] = True
    place.ctx.say("opened", place=place.name)
