"""A battle's pieces, and its moves: who can make each, and what it asks for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from boonbook.games.rocky_combat import actions, attacks, crowds, forms, panels, rounds
from boonbook.games.rocky_combat.fighters import AWAY, Fighter, brawlers, fighters, most_aps, owes_melee, shifts
from boonbook.games.rocky_combat.places import Place
from boonbook.resolver.context import Context
from boonbook.resolver.model.pack import Json
from boonbook.resolver.model.records import Scores
from boonbook.resolver.play.own_moves import Inputs, Movers, move
from boonbook.resolver.present.fields import Choice, Field
from boonbook.resolver.present.phrases import phrased
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.system import Move, PieceType, Tracker, nothing

PROMPTS = ("die", "store", "steps", "call", "behind", "back-line", "to")
UNITS, PLACES = Movers("unit", Fighter, PROMPTS), Movers("location", Place, PROMPTS)

Test = Callable[[Fighter], object]
Run = Callable[[Fighter, Json], object]


def _move(name: str, run: Run, able: Test, names: str = "", action: str = "", own: Inputs = nothing) -> Move:
    """A unit's move. It asks for its `own` inputs, and then for those with these `names`."""

    def inputs(ctx: Context) -> Sequence[Field]:
        held = (piece["aps"] + piece["carried"] for piece in ctx.pieces("unit").values())
        most = max([most_aps(ctx.pack), *held])  # A game master may give a unit more than the usual.
        return [*own(ctx), *forms.inputs(ctx.pack, names, action, most)]

    return UNITS.move(name, run, able, inputs, prompts=() if name in ("awareness", "gain-ops") else PROMPTS)


def _opposed(name: str, run: Run, able: Test, names: str, action: str = "attack") -> Move:
    def target(ctx: Context) -> Sequence[Field]:
        units = fighters(ctx)
        actors = [key for key, unit in units.items() if able(unit)]
        present = UNITS.choice(ctx, "", "", lambda unit: unit.present).options
        targets = [one._replace(only={"unit": [key for key in actors if key != one.value]}) for one in present]
        rivals = (one.value for one in targets if one.value != actors[0])
        likely = min(rivals, key=lambda key: (ctx.is_down(units[key]), units[key].side == units[actors[0]].side))
        return [Choice("target", "Target", targets, initial=likely)]

    def ways(ctx: Context, actor: str, target: str | None) -> Sequence[Json]:
        most = Fighter(ctx, ctx.piece(actor)).aps
        return [{"ap": ap} for ap in range(most, ctx.pack.stat(action, "ap-cost") - 1, -1)]

    made = _move(name, run, able, names, action, target)
    return made._replace(target="target", harms=True, ways=ways, usual=action == "attack")


def _where(test: Callable[[Place], object], label: str = "Location", **more: Any) -> Inputs:
    return lambda ctx: [PLACES.choice(ctx, "location", label, test, **more)]


def _which_shift(ctx: Context) -> Sequence[Field]:
    left = {key: [one["id"] for one in unit.shifts_left] for key, unit in fighters(ctx).items()}
    options = forms.ungrouped(shifts(ctx.pack))
    usable = [one._replace(only={"unit": [key for key in left if one.value in left[key]]}) for one in options]
    hint = "Left empty, the nearest shift that reaches is used."
    return [*_where(_crowded)(ctx), Choice("action", "Shift", usable, default=None, help=hint)]


def _crowded(place: Place) -> bool:
    return place.crowded


def _revivable(place: Place) -> bool:
    return place.effects().permits("revival")


def _no_shift(ctx: Context) -> str | None:
    return _SHIFT.refused(ctx) or (PLACES.needs(_crowded)(ctx) and "No location has a crowd.")


def _no_revival(ctx: Context) -> str | None:
    reason = _REVIVE.refused(ctx) or (PLACES.needs(_revivable)(ctx) and "No crowd has been reduced to Blight.")
    return reason or (None if ctx.pack.value("story-allows-revival") else phrased(ctx.pack, "no-revival"))


def _ready(unit: Fighter, power: str = "") -> bool:
    return unit.ready and (not power or unit.can(power))


def _can_attack(unit: Fighter) -> bool:
    others = (piece for piece in unit.ctx.state["pieces"].values() if piece is not unit.data)
    return unit.ready and any(piece.get("location", AWAY) != AWAY for piece in others)


def _can_blast(unit: Fighter) -> bool:
    return unit["psionics"] > 0 and _can_attack(unit) and unit.can("store-psi")


def _can_call(unit: Fighter) -> bool:
    return _ready(unit, "influence") and unit.place.crowded and unit.place.effects().permits("influence")


def _can_speak(unit: Fighter) -> bool:
    return unit.ready and (unit.place.crowded or unit.can("distant-voice"))


def _can_subdue(unit: Fighter) -> bool:
    return unit.ready and unit.place.crowded and not unit.place.data["subdued"]


_OWN_CROWD = _where(_crowded, default=None, help="Left empty, it is the unit's own.")
_ANYWHERE = _where(bool, "To", default=None, help="Left empty, the unit stays in its location.")
_SHIFT = _move("shift", actions.shift, lambda unit: unit.shifts_left, "direction", own=_which_shift)
_REVIVE = _move(
    "revive", actions.revive, partial(_ready, power="revive-blight"), "ap ops", "revive-blight", _where(_revivable)
)
MOVES = [
    move("next-round", lambda ctx, args: rounds.ROUNDS.end_round(ctx), refused=UNITS.needs()),
    _move(
        "terrain-attack", lambda unit, args: crowds.face_terrain(unit, args["ap"]), lambda unit: unit.owes_terrain, "ap"
    ),
    PLACES.move("melee", lambda place, args: crowds.melee(place, brawlers(place)), owes_melee),
    _SHIFT._replace(refused=_no_shift),
    _opposed("attack", attacks.attack, _can_attack, "ap ops defense modifier"),
    _opposed("psionic-attack", attacks.psionic_attack, _can_blast, "ap ops defense:psionic modifier"),
    _move("store", actions.store, lambda unit: unit["ability"] and _ready(unit, "store-psi"), "ap", "store-psi"),
    _move("influence", actions.influence, _can_call, "food ap ops", "influence"),
    _REVIVE._replace(refused=_no_revival),
    _move("move", actions.go, lambda unit: unit.aps and unit.ctx.pieces("location"), own=_ANYWHERE),
    _move("voice", actions.voice, _can_speak, "direction ap ops", "voice", _OWN_CROWD),
    _move("subdue", actions.subdue, _can_subdue, "ap ops", "subdue"),
    *(_move(one, partial(actions.basic, one), _ready, "ap ops modifier", one) for one in ("evade", "defend", "recon")),
    _opposed(
        "duel-attack",
        attacks.duel_attack,
        _can_attack,
        "ap ops defense modifier stake target_stake",
        "non-mortal-attack",
    ),
    _move("surrender", attacks.surrender, lambda unit: unit.data["duels"]),
    _move("awareness", actions.set_awareness, bool, "awareness"),
    _move("gain-ops", lambda unit, args: unit.gain_ops(args["ops"]), bool, "ops:gained"),
    PLACES.move("open", actions.open_way, lambda place: place.closed, prompts=()),
    move("new-battle", lambda ctx, args: rounds.new_battle(ctx), refused=UNITS.needs(), confirm=True),
]
"""The most pressing come first."""


def _check_location(ctx: Context, piece: Scores) -> None:
    place = Place(ctx, piece)
    if not place.crowded:
        piece.update(degree=0, order=0, subdued=False)
    if piece["subdued"] and (barring := place.effects().forbidding("subdue")):
        raise Refusal(f"A {barring['name']} crowd cannot be subdued.", "subdued")
    piece["neighbours"] = [key for key in piece["neighbours"] if ctx.piece(key) is not piece]
    first, *others = ctx.pieces("location")
    for unit in ctx.pieces("unit").values():
        if unit["location"] is None and not others:
            unit["location"] = first
            ctx.say("placed", who=unit["name"], place=place.name)


def _check_unit(ctx: Context, piece: Scores) -> None:
    own, unit = ctx.id_of(piece), Fighter(ctx, piece)
    unit.check_store("store")
    unit.remember_start(["hp"])
    piece["location"] = piece["location"] or next(iter(ctx.pieces("location")), None)
    piece["duels"] = [key for key in piece["duels"] if key != own]
    for key, other in ctx.pieces("unit").items():  # A duel set or cleared by hand has two sides.
        if (key in piece["duels"]) != (own in other["duels"]):
            other["duels"] = [*other["duels"], own] if key in piece["duels"] else [*filter(own.__ne__, other["duels"])]


LOCATION = PieceType(
    "location", "Location", forms.location_fields, panels.show_location, _check_location, False, panels.location_row
)
UNIT = PieceType("unit", "Unit", forms.piece_fields, panels.show_unit, _check_unit, row=panels.unit_row)
TRACKER = Tracker([LOCATION, UNIT], MOVES, lambda ctx: forms.SCENE, panels.show_checklist, turns=rounds.ROUNDS)
