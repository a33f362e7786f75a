"""The game's forms, and the questions that can be asked outside an encounter."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from boonbook.games.mass_combat import charms
from boonbook.games.mass_combat.dividing import Division
from boonbook.games.mass_combat.merging import Merger
from boonbook.games.mass_combat.pools import Pool, Throw
from boonbook.games.mass_combat.troops import band, rate
from boonbook.games.mass_combat.units import MOST_DOTS, MOST_TACTICS
from boonbook.resolver.context import Context, Waiting
from boonbook.resolver.dice.chances import percent
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.present import views
from boonbook.resolver.present.fields import LONGEST_NAME, Boolean, Choice, Field, Integer, List, Option, Text
from boonbook.resolver.present.pickers import holding_fields, item_fields, sample, samples, stat_field, unit_group
from boonbook.resolver.system import procedure

MOST_UNITS, MOST_TROOPS = 50, 999_999_999
NUMBERED = ("faces", "commander")
PROMPTS = (*NUMBERED, "hero", "bonus")

SUCCESSES = Integer("successes", "Successes", 0, default=None, help="Only if you counted them yourself.")
STRICT = Boolean(
    "strict", "Refuse numbers that do not fit", initial=True, help="Such as a headcount outside its Magnitude."
)
"""A form opens with it on. A request that leaves it out is answered, with a warning."""
POOL = [
    Integer("dice", "Dice", 0, 100, initial=6, help="After bonuses and penalties."),
    Integer("difficulty", "Difficulty", 1, 100, initial=2, help="The successes needed."),
]
DIVIDING = [Integer("dots", "Dots of Magnitude to give up", 1, MOST_DOTS, initial=1), SUCCESSES, STRICT]
MERGING = [Integer("might", "Might of the merged unit", 0, MOST_DOTS, default=None, help="Empty: the highest."), STRICT]
POWER = [
    Choice("power", "Power", [Option(sort, f"A {name}") for sort, name in charms.POWERS.items()], default="battle"),
    Integer("mote_cost", "Cost in motes", 0, default=0),
    Integer("willpower_cost", "Cost in Willpower", 0, default=0),
]
RESERVES = [Integer("motes", "Motes", 0, default=None), Integer("willpower", "Willpower", 0, default=None)]
USED = [
    Integer("battle_used", "Battle-scale powers used this round", 0, default=0),
    Integer("reflexive_used", "Reflexive Charms used this round", 0, default=0),
]
MUSTER = [
    Integer("troops", "Troops", 1, MOST_TROOPS, initial=500),
    Integer("health_levels", "Health levels of a typical member", 1, 99, default=None, help="Optional."),
]


def unit_fields(pack: Rules, tracked: bool = False) -> list[Field]:
    """Only a tracker shows what each hero has used this round, but a unit may carry that anywhere."""
    hero = [*item_fields(pack, "heroes"), *(replace(one, hidden=not tracked) for one in USED)]
    return [
        Text("name", "Name", LONGEST_NAME, default=""),
        Integer("magnitude", pack.name("magnitude"), 0, MOST_DOTS, initial=3),
        Integer("health", pack.name("health"), 1, MOST_DOTS, initial=pack.value("full-health")),
        *(Integer(trait, pack.name(trait), 0, MOST_DOTS, initial=2) for trait in ("drill", "skill", "equipment")),
        Integer("tactics", pack.name("tactics"), 0, MOST_TACTICS, initial=5),
        Integer("might", pack.name("might"), 0, MOST_DOTS, default=None),
        Text("commander", "Commander", 80, default=""),
        Integer("troops", "Real headcount", 1, MOST_TROOPS, default=None),
        Integer("member_tactics", "Average member's Tactics", 0, MOST_TACTICS, default=None),
        stat_field(pack, "heroes", fields=hero),
        *(field for field in holding_fields(pack) if field.options),
    ]


def _merge_inputs(pack: Rules) -> Sequence[Field]:
    fields, pair = [*unit_fields(pack), SUCCESSES], [unit for index in (1, 2) if (unit := sample(pack, index))] or None
    return [
        List("units", "Units", fields, samples(pack), initial=pair, min=2, max=MOST_UNITS, numbers=NUMBERED),
        *MERGING,
    ]


def _regroup(attempt: Division | Merger) -> Json:
    with suppress(Waiting):
        attempt.run()
    return attempt.result()


def roll(ctx: Context, args: Json) -> Json:
    ctx.report(pool := Pool(ctx.pack, args["dice"], args["difficulty"]))
    result = dict.fromkeys(Throw._fields)
    with suppress(Waiting):
        result = pool.throw(ctx, "The pool", args["successes"])._asdict()
        verdict = "Botch" if result["botch"] else "Success" if result["success"] else "Failure"
        ctx.show(views.headline(verdict, "good" if result["success"] else "bad"))
    return {"chance": str(pool.success()), **result}


def _odds(ctx: Context, args: Json) -> Json:
    ctx.report(pool := Pool(ctx.pack, args["dice"], args["difficulty"]))
    outcomes = {str(count): chance for count, chance in pool.spread().items()}
    tones: list[views.Tone] = ["good" if int(count) >= pool.difficulty else "warn" for count in outcomes]
    ctx.show(views.chart("Number of successes", outcomes, {"Chance": outcomes.values()}, tones))
    ctx.say("success-chance", pool=pool, chance=percent(pool.success()))
    ctx.say("botch-chance", chance=percent(pool.botch()))
    mean = sum((int(count) * chance for count, chance in outcomes.items()), Fraction(0))
    chances = {"success": str(pool.success()), "botch": str(pool.botch()), "mean": str(mean)}
    return {**chances, "outcomes": {count: str(chance) for count, chance in outcomes.items()}}


def _muster(ctx: Context, args: Json) -> Json:
    ctx.report(rating := rate(ctx.pack, args["troops"]))
    value, levels = ctx.pack.value, args["health_levels"] or 0
    extra = max(levels - value("ordinary-health-levels"), 0) // value("levels-per-health")
    full = value("full-health") + extra
    ctx.show(views.headline(f"Magnitude {rating.magnitude}, Health {rating.health}"))
    ctx.show(views.facts("", {"Band": band(ctx.pack, rating.magnitude), "Health when fresh": full}))
    if extra:
        ctx.say("tough", amount=extra)
    return {"magnitude": rating.magnitude, "health": rating.health, "full_health": full}


def power_of(args: Json) -> charms.Power:
    return charms.Power(args["power"], args["mote_cost"], args["willpower_cost"], args.get("name", "").strip())


def _charm(ctx: Context, args: Json) -> Json:
    after = charms.activate(ctx, args, power_of(args), "The hero")
    return {**after, "open": charms.still_open(ctx.pack, after)}


def _divide_inputs(pack: Rules) -> Sequence[Field]:
    return [unit_group(pack, "unit", "Unit", unit_fields(pack)), *DIVIDING]


PROCEDURES = [
    procedure("roll", [*POOL, SUCCESSES], roll, "faces"),
    procedure("divide", _divide_inputs, lambda ctx, args: _regroup(Division(ctx, args["unit"], args)), *PROMPTS),
    procedure("merge", _merge_inputs, lambda ctx, args: _regroup(Merger(ctx, args["units"], args)), *PROMPTS),
    procedure("charm", [*POWER, *RESERVES, *USED], _charm),
    procedure("muster", MUSTER, _muster),
    procedure("odds", POOL, _odds),
]
