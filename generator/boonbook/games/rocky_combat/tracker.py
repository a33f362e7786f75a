"""A battle's pieces, and its moves: who can make each, and what it asks for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from boonbook.games.rocky_combat import actions, attacks, crowds, forms, panels, rounds
from boonbook.games.rocky_combat.facts import Did
from boonbook.games.rocky_combat.fighters import AWAY, Fighter, brawlers, fighters, most_aps, owes_melee, shifts
from boonbook.games.rocky_combat.places import Place
from boonbook.resolver.context import Context
from boonbook.resolver.encounter import needs, piece_choice, piece_options
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.model.records import Scores
from boonbook.resolver.present.fields import Choice, Field
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.system import Move, PieceType, Tracker, nothing

PROMPTS = ("die", "store", "steps", "call", "behind", "back-line", "to")
NO_UNITS, NO_APS = "Add some units first.", "No unit has an AP left."
NO_ATTACKER = "No unit has both an AP left and someone to attack."
WORDS = {
    "next-round": (
        "Next round",
        NO_UNITS,
        "Subdued crowds fade, stores decay, an AP is carried, and APs refresh.",
    ),
    "terrain-attack": ("Face the terrain", "No unit owes the terrain a roll.", ""),
    "melee": ("Roll for the melee", "No melee owes the crowd a roll.", ""),
    "shift": ("Shift a crowd", "No Blattid or Decider has a shift left this round.", "Move a degree for free."),
    "attack": ("Attack", NO_ATTACKER, ""),
    "psionic-attack": ("Psionic attack", "No psion has a psionic attack, an AP left and someone to attack.", ""),
    "store": ("Store Ψ", "No psion has an AP left.", "Bank APs. One put into a full store refreshes it."),
    "influence": ("Influence", "No denizen with an AP left stands in the Substrate.", ""),
    "revive": ("Revive a Blight", "No Decider has an AP left.", "Bring the people back."),
    "move": ("Move", "It takes a location, and a unit with an AP left.", ""),
    "voice": ("Voice", "No unit with an AP left can reach a crowd.", ""),
    "subdue": ("Subdue", "No unit with an AP left stands in an unsubdued crowd.", ""),
    **{action: (action.title(), NO_APS, "") for action in ("evade", "defend", "recon")},
    "duel-attack": ("Non-mortal attack", NO_ATTACKER, "Start or continue a duel for OPs with a unit in ambient range."),
    "surrender": ("Surrender", "Nobody is in a duel.", ""),
    "awareness": ("Set Awareness", NO_UNITS, "Record that a unit has been spotted, or has slipped out of sight."),
    "gain-ops": ("Gain OPs", NO_UNITS, "Award OPs. They clear any deficit first."),
    "open": ("Open the way", "No Guarded location is closed.", "Open a Guarded location, by force or otherwise."),
    "new-battle": ("New battle", NO_UNITS, "Reset the round, APs, Awareness, stores and duels. OPs carry on."),
}
"""Each move's title, why nobody can make it, and its summary where that is not its rule's."""

Test = Callable[[Any], object]
Run = Callable[[Any, Json], object]
Inputs = Callable[[Context], Sequence[Field]]


def _view(ctx: Context, piece: Scores) -> Fighter | Place:
    return Fighter(ctx, piece) if piece["type"] == "unit" else Place(ctx, piece)


def _passing(test: Test) -> Callable[[Context, Scores], object]:
    return lambda ctx, piece: test(_view(ctx, piece))


def _move(
    name: str, run: Run, able: Test, names: str = "", action: str = "", own: Inputs = nothing, piece: str = "unit"
) -> Move:
    """A move by a piece that is `able`. It asks for its `own` inputs, and then for those with these `names`."""

    def inputs(ctx: Context) -> Sequence[Field]:
        held = (piece["aps"] + piece["carried"] for piece in ctx.pieces("unit").values())
        most = max([most_aps(ctx.pack), *held])  # A game master may give a unit more than the usual.
        actor = piece_choice(ctx, piece, piece.title(), piece, _passing(able))
        return [actor, *own(ctx), *forms.inputs(ctx.pack, names, action, most)]

    def play(ctx: Context, args: Json) -> None:
        run(_view(ctx, ctx.piece(args[piece])), args)

    title, nobody, summary = WORDS[name]
    prompts = () if name in ("awareness", "gain-ops", "open") else PROMPTS
    return Move(name, title, summary, inputs, play, prompts, needs(nobody, piece, _passing(able)), piece)


def _scene_move(name: str, run: Callable[[Context], None]) -> Move:
    title, nobody, summary = WORDS[name]
    return Move(name, title, summary, nothing, lambda ctx, args: run(ctx), refused=needs(nobody, "unit"))


def _opposed(name: str, run: Run, able: Test, names: str, action: str = "attack") -> Move:
    def target(ctx: Context) -> Sequence[Field]:
        units = fighters(ctx)
        actors = [key for key, unit in units.items() if able(unit)]
        present = piece_options(ctx, "unit", _passing(lambda unit: unit.present))
        targets = [one._replace(only={"unit": [key for key in actors if key != one.value]}) for one in present]
        rivals = (one.value for one in targets if one.value != actors[0])
        likely = min(rivals, key=lambda key: (ctx.is_down(units[key]), units[key].side == units[actors[0]].side))
        return [Choice("target", "Target", targets, initial=likely)]

    def ways(ctx: Context, actor: str, target: str | None) -> Sequence[Json]:
        most = Fighter(ctx, ctx.piece(actor)).aps
        return [{"ap": ap} for ap in range(most, ctx.pack.stat(action, "ap-cost") - 1, -1)]

    move = _move(name, run, able, names, action, target)
    return move._replace(target="target", harms=True, ways=ways, usual=action == "attack")


def _also(move: Move, reason: Callable[[Context], str | None]) -> Move:
    return move._replace(refused=lambda ctx: move.refused(ctx) or reason(ctx))


def _where(test: Test, label: str = "Location", **more: Any) -> Inputs:
    return lambda ctx: [piece_choice(ctx, "location", label, "location", _passing(test), **more)]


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


def _no_revival(ctx: Context) -> str | None:
    nowhere = needs("No crowd has been reduced to Blight.", "location", _passing(_revivable))
    return nowhere(ctx) or (None if ctx.pack.value("story-allows-revival") else crowds.NO_REVIVAL)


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
    _scene_move("next-round", rounds.ROUNDS.end_round),
    _move(
        "terrain-attack", lambda unit, args: crowds.face_terrain(unit, args["ap"]), lambda unit: unit.owes_terrain, "ap"
    ),
    _move("melee", lambda place, args: crowds.melee(place, brawlers(place)), owes_melee, piece="location"),
    _also(_SHIFT, needs("No location has a crowd.", "location", _passing(_crowded))),
    _opposed("attack", attacks.attack, _can_attack, "ap ops defense modifier"),
    _opposed("psionic-attack", attacks.psionic_attack, _can_blast, "ap ops defense:psionic modifier"),
    _move("store", actions.store, lambda unit: unit["ability"] and _ready(unit, "store-psi"), "ap", "store-psi"),
    _move("influence", actions.influence, _can_call, "food ap ops", "influence"),
    _also(_REVIVE, _no_revival),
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
    _move("open", actions.open_way, lambda place: place.closed, piece="location"),
    _scene_move("new-battle", rounds.new_battle)._replace(confirm=True),
]
"""The most pressing come first."""


def _moves(pack: Rules) -> Sequence[Move]:
    return [move._replace(summary=move.summary or pack.entry(move.id)["brief"]) for move in MOVES]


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
            ctx.report(Did("placed", unit["name"], other=place.name))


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
TRACKER = Tracker([LOCATION, UNIT], _moves, lambda ctx: forms.SCENE, panels.show_checklist, turns=rounds.ROUNDS)
