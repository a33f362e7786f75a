"""The roster: units with their heroes, who has acted, and who has used magic this round."""

from collections.abc import Sequence

from boonbook.english import unique
from boonbook.games.mass_combat import charms, panels, widgets
from boonbook.games.mass_combat.dividing import Division
from boonbook.games.mass_combat.merging import Merger
from boonbook.games.mass_combat.troops import rate
from boonbook.games.mass_combat.units import Force, named
from boonbook.resolver.context import Context
from boonbook.resolver.engine.effects import Effects
from boonbook.resolver.engine.turns import WholeRounds
from boonbook.resolver.engine.units import Unit
from boonbook.resolver.model.pack import Json
from boonbook.resolver.model.records import OPPOSITION, PLAYERS, Scores
from boonbook.resolver.play.own_moves import Movers, move
from boonbook.resolver.present.fields import Boolean, Field, Integer, Multi, Text
from boonbook.resolver.present.phrases import worded
from boonbook.resolver.present.stat_blocks import item_words
from boonbook.resolver.present.unit_forms import ROUND, side_field
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.system import PieceType, Tracker


def _fields(ctx: Context) -> Sequence[Field]:
    name, *rest = widgets.unit_fields(ctx.pack, tracked=True)
    simple = Integer("simple_actions", "Simple actions this round", 0, default=0)
    standard = Boolean("standard_action", "Has taken a standard action this round")
    return [name, side_field(ctx.pack, OPPOSITION if ctx.pieces() else PLAYERS), *rest, simple, standard]


def _check(ctx: Context, piece: Scores) -> None:
    piece.update(named(ctx, piece, "Unit").data)


def _may(unit: Force, action: str) -> bool:
    return not (unit.down or unit.effects().forbidding(action))


def _free(unit: Force, action: str = "merge-unit") -> bool:
    if unit.data["standard_action"] and Effects(unit.pack, [action]).forbidding("flurrying"):
        return False
    return unit.data["simple_actions"] < unit.pack.value("simple-actions-per-round") and _may(unit, action)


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


def _divide(unit: Force, args: Json) -> None:
    if reason := unit.ctx.no_room(args["dots"] * unit.pack.value("units-per-dot") - 1):
        raise Refusal(reason, "dots")
    _regroup(unit.ctx, [args["unit"]], Division(unit.ctx, unit.data, args))


def _merge_inputs(ctx: Context) -> Sequence[Field]:
    options = [one._replace(fields=[widgets.SUCCESSES]) for one in UNITS.choice(ctx, "", "", _free).options]
    pair = [{"id": one.value} for one in options[:2]]
    units = Multi("units", "Units to merge", options, objects=True, initial=pair, numbers=widgets.NUMBERED)
    return [units, *widgets.MERGING]


def _merge(ctx: Context, args: Json) -> None:
    if not 2 <= len(args["units"]) <= widgets.MOST_UNITS:
        raise Refusal(f"Choose at least 2 units to merge, and at most {widgets.MOST_UNITS}.", "units")
    units = [{**ctx.piece(one["id"]), "successes": one["successes"]} for one in args["units"]]
    _regroup(ctx, [one["id"] for one in args["units"]], Merger(ctx, units, args))


def _charm(unit: Force, args: Json) -> None:
    pack, power, heroes = unit.pack, widgets.power_of(args), dict(enumerate(unit.data["heroes"], 1))
    barred = {number: why for number, hero in heroes.items() if (why := charms.objection(pack, hero, power))}
    if len(barred) == len(heroes):
        reasons = " ".join(f"{heroes[number]['name']}: {worded(pack, why)}" for number, why in barred.items())
        raise Refusal(f"No hero in this unit can use that power now. {reasons}", "unit")
    shown = {n: {"name": hero["name"], "text": item_words(pack.stats["heroes"], hero)} for n, hero in heroes.items()}
    chosen = unit.ctx.ask("hero", "ask-hero", unit.side, shown, barred)
    heroes[chosen] = heroes[chosen] | charms.activate(unit.ctx, heroes[chosen], power, heroes[chosen]["name"])
    unit.data["heroes"] = list(heroes.values())


def _standard(unit: Force, args: Json) -> None:
    unit.data["standard_action"] = True
    unit.ctx.say("standard", unit=unit.name)


def _recount(unit: Force, args: Json) -> None:
    unit.ctx.say("recounted", unit=unit.name, troops=args["troops"])
    unit.ctx.report(rating := rate(unit.pack, args["troops"]))
    unit.data.update(rating._asdict())


class Rounds(WholeRounds):
    def refresh(self, unit: Unit) -> None:
        heroes = [hero | charms.UNUSED for hero in unit.data["heroes"]]
        unit.data.update(simple_actions=0, standard_action=False, heroes=heroes)


ROUNDS, UNITS = Rounds(), Movers("unit", Force, widgets.PROMPTS)
POWER = [*widgets.POWER, Text("name", "Name of the power", 80, default="", help="Optional.")]
MOVES = [
    UNITS.move("divide", _divide, lambda unit: _free(unit, "divide-unit") and unit.spare_dots, widgets.DIVIDING),
    move("merge", _merge, _merge_inputs, prompts=widgets.PROMPTS, refused=UNITS.needs(_free, least=2)),
    UNITS.move("charm", _charm, lambda unit: unit.data["heroes"] and _may(unit, charms.RULE), POWER),
    UNITS.move("standard-action", _standard, lambda unit: not unit.data["simple_actions"]),
    UNITS.move("recount", _recount, fields=[Integer("troops", "Troops left", 1, widgets.MOST_TROOPS, initial=100)]),
    move("roll", widgets.roll, lambda ctx: [*widgets.POOL, widgets.SUCCESSES], prompts=["faces"]),
    move("next-round", lambda ctx, args: ROUNDS.end_round(ctx)),
]
UNIT = PieceType("unit", "Unit", _fields, panels.show_unit, _check, row=panels.row)
TRACKER = Tracker([UNIT], MOVES, lambda ctx: [ROUND], panels.show_scene, turns=ROUNDS)
