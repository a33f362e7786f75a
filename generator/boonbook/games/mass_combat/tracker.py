"""The roster: units with their heroes, who has acted, and who has used magic this round."""

from collections.abc import Callable, Sequence

from boonbook.english import unique
from boonbook.games.mass_combat import charms, panels, widgets
from boonbook.games.mass_combat.dividing import Division
from boonbook.games.mass_combat.merging import Merger
from boonbook.games.mass_combat.troops import rate
from boonbook.games.mass_combat.units import Did, Force, named
from boonbook.resolver.context import Context
from boonbook.resolver.encounter import Test, anyone, needs, piece_choice, piece_options
from boonbook.resolver.engine.effects import Effects
from boonbook.resolver.engine.turns import WholeRounds
from boonbook.resolver.engine.units import Unit
from boonbook.resolver.model.pack import Json
from boonbook.resolver.model.records import OPPOSITION, PLAYERS, Scores
from boonbook.resolver.present.fields import Boolean, Field, Integer, Multi, Text
from boonbook.resolver.present.unit_forms import ROUND, side_field
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.system import Move, PieceType, Tracker, nothing


def _fields(ctx: Context) -> Sequence[Field]:
    name, *rest = widgets.unit_fields(ctx.pack, tracked=True)
    simple = Integer("simple_actions", "Simple actions this round", 0, default=0)
    standard = Boolean("standard_action", "Has taken a standard action this round")
    return [name, side_field(ctx.pack, OPPOSITION if ctx.pieces() else PLAYERS), *rest, simple, standard]


def _check(ctx: Context, piece: Scores) -> None:
    piece.update(named(ctx, piece, "Unit").data)


def _may(ctx: Context, piece: Scores, action: str) -> bool:
    unit = Force(ctx, piece)
    return not (unit.down or unit.effects().forbidding(action))


def _free(ctx: Context, piece: Scores, action: str = "merge-unit") -> bool:
    if piece["standard_action"] and Effects(ctx.pack, [action]).forbidding("flurrying"):
        return False
    return piece["simple_actions"] < ctx.pack.value("simple-actions-per-round") and _may(ctx, piece, action)


def _regroup(ctx: Context, ids: list[str], attempt: Division | Merger) -> None:
    """Put the units that come out of a simple action in place of those that took it, with the action spent."""
    after, spent = attempt.run(), max(ctx.piece(one)["simple_actions"] for one in ids) + 1
    for one in ids[len(after) :]:
        del ctx.state["pieces"][one]
    taken = {piece["name"] for key, piece in ctx.pieces().items() if key not in ids}
    for index, data in enumerate(after):
        values = {**data, "name": unique(data["name"], taken), "simple_actions": spent}
        taken.add(values["name"])
        if index < len(ids):
            ctx.state["pieces"][ids[index]] = values
        else:
            ctx.add("unit", values)


def _divide(ctx: Context, args: Json) -> None:
    if reason := ctx.no_room(args["dots"] * ctx.pack.value("units-per-dot") - 1):
        raise Refusal(reason, "dots")
    _regroup(ctx, [args["unit"]], Division(ctx, ctx.piece(args["unit"]), args))


def _merge_inputs(ctx: Context) -> Sequence[Field]:
    options = [one._replace(fields=[widgets.SUCCESSES]) for one in piece_options(ctx, "unit", _free)]
    pair = [{"id": one.value} for one in options[:2]]
    units = Multi("units", "Units to merge", options, objects=True, initial=pair, numbers=widgets.NUMBERED)
    return [units, *widgets.MERGING]


def _merge(ctx: Context, args: Json) -> None:
    if not 2 <= len(args["units"]) <= widgets.MOST_UNITS:
        raise Refusal(f"Choose at least 2 units to merge, and at most {widgets.MOST_UNITS}.", "units")
    units = [{**ctx.piece(one["id"]), "successes": one["successes"]} for one in args["units"]]
    _regroup(ctx, [one["id"] for one in args["units"]], Merger(ctx, units, args))


def _charm(ctx: Context, args: Json) -> None:
    unit, power = Force(ctx, ctx.piece(args["unit"])), widgets.power_of(args)
    heroes = dict(enumerate(unit.data["heroes"], 1))
    barred = {number: why for number, hero in heroes.items() if (why := charms.objection(ctx.pack, hero, power))}
    if not (able := [number for number in heroes if number not in barred]):
        reasons = " ".join(f"{heroes[number]['name']}: {why.message}" for number, why in barred.items())
        raise Refusal(f"No hero in this unit can use that power now. {reasons}", "unit")
    chosen = ctx.decide("hero", able, unit.side, charms.PickingHero(unit.data["heroes"], power))
    heroes[chosen] = heroes[chosen] | charms.activate(ctx, heroes[chosen], power, heroes[chosen]["name"])
    unit.data["heroes"] = list(heroes.values())


def _standard(ctx: Context, args: Json) -> None:
    ctx.piece(args["unit"])["standard_action"] = True
    ctx.report(Did("standard", ctx.piece(args["unit"])["name"]))


def _recount(ctx: Context, args: Json) -> None:
    piece, rating = ctx.piece(args["unit"]), rate(ctx.pack, args["troops"])
    ctx.report(Did("recounted", piece["name"], amount=rating.troops))
    ctx.report(rating)
    piece.update(rating._asdict())


class Rounds(WholeRounds):
    def refresh(self, unit: Unit) -> None:
        heroes = [hero | charms.UNUSED for hero in unit.data["heroes"]]
        unit.data.update(simple_actions=0, standard_action=False, heroes=heroes)


ROUNDS = Rounds()


def _next_round(ctx: Context, args: Json) -> None:
    ROUNDS.end_round(ctx)


def _divisible(ctx: Context, piece: Scores) -> bool:
    return _free(ctx, piece, "divide-unit") and Force(ctx, piece).spare_dots > 0


def _by_unit(name: str, run: Callable[[Context, Json], None], able: Test, *fields: Field) -> Move:
    def inputs(ctx: Context) -> Sequence[Field]:
        return [piece_choice(ctx, "unit", "Unit", keep=able), *fields]

    return Move(name, *WORDS[name], inputs, run, widgets.PROMPTS, needs(NOBODY[name], keep=able), "unit")


WORDS: dict[str, tuple[str, str]] = widgets.WORDS | {
    "divide": ("Divide", widgets.WORDS["divide"][1]),
    "merge": ("Merge", widgets.WORDS["merge"][1]),
    "charm": ("Charm or spell", widgets.WORDS["charm"][1]),
    "standard-action": ("Standard action", "Mark that a unit has fought or moved this round."),
    "recount": ("Recount troops", "Enter a unit's real headcount, and set its Magnitude and Health from it."),
}
NOBODY = {
    "divide": "Dividing needs a unit with Magnitude to spare that has not acted this round.",
    "charm": "No unit has a hero.",
    "standard-action": "This needs a unit that has not tried to divide or merge this round.",
    "recount": "Add a unit first.",
}
NO_PAIR = needs("Merging needs two units that have not acted this round.", keep=_free, least=2)
POWER = [*widgets.POWER, Text("name", "Name of the power", 80, default="", help="Optional.")]
MOVES = [
    _by_unit("divide", _divide, _divisible, *widgets.DIVIDING),
    Move("merge", *WORDS["merge"], _merge_inputs, _merge, widgets.PROMPTS, NO_PAIR),
    _by_unit("charm", _charm, lambda ctx, piece: piece["heroes"] and _may(ctx, piece, charms.RULE), *POWER),
    _by_unit("standard-action", _standard, lambda ctx, piece: not piece["simple_actions"]),
    _by_unit("recount", _recount, anyone, Integer("troops", "Troops left", 1, widgets.MOST_TROOPS, initial=100)),
    Move("roll", *WORDS["roll"], lambda ctx: [*widgets.POOL, widgets.SUCCESSES], widgets.roll, ["faces"]),
    Move("next-round", "Next round", "Let every unit act and every hero use magic again.", nothing, _next_round),
]
UNIT = PieceType("unit", "Unit", _fields, panels.show_unit, _check, row=panels.row)
TRACKER = Tracker([UNIT], MOVES, lambda ctx: [ROUND], panels.show_scene, turns=ROUNDS)
