"""A unit's stat block, and the tracker's rows, panels and checklist."""

from collections.abc import Callable, Iterable
from functools import partial

from boonbook.english import capital, counted, listing
from boonbook.games.rocky_combat import rolls
from boonbook.games.rocky_combat.crowds import TerrainAttack
from boonbook.games.rocky_combat.fighters import (
    TRAITS,
    Fighter,
    awareness_steps,
    fighters,
    in_use,
    most_aps,
    owes_melee,
    shifts,
    standing_in,
)
from boonbook.games.rocky_combat.narration import advice
from boonbook.games.rocky_combat.places import Place, Rating, adjacent, places
from boonbook.resolver.context import Context
from boonbook.resolver.engine.effects import total
from boonbook.resolver.model.pack import Json
from boonbook.resolver.model.records import Scores, held_id
from boonbook.resolver.play.board import badges
from boonbook.resolver.present import views
from boonbook.resolver.present.stat_blocks import block_of
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.system import Bar, Row

LEDGER = ("stake", "reserve", "deficit")


def _actor_line(unit: Fighter) -> list[Json]:
    actor = unit.pack.entry(unit.data["actor"])
    return [views.line(actor["name"], actor["brief"], actor["id"])] if actor["effects"] else []


FIGURES: dict[str, Callable[[Fighter], object]] = {
    **{f"{trait}-armor": partial(Fighter.armor, trait=trait) for trait in TRAITS},
    "utmost": lambda unit: total(rolls.effort(unit.pack, "attack", {"ap": most_aps(unit.pack)})),
    "free-shifts": lambda unit: sum(unit.can(one["id"]) and in_use(unit.pack, one) for one in shifts(unit.pack)),
    "awareness-steps": lambda unit: [step["name"][0] for step in awareness_steps(unit.pack)],
    "actor": _actor_line,
}


def stat_block(ctx: Context, data: Scores) -> Json:
    unit, least = Fighter(ctx, data), ctx.pack.value("specialization-degree")
    for boon in data["boons"]:
        if ctx.pack.stat(boon, "of-a-trait") and all(unit[trait] < least for trait in TRAITS):
            raise Refusal(f"{ctx.pack.name(boon)} needs a trait of {least}° or more.", "unit.boons")
    return block_of(unit)


def unit_row(ctx: Context, piece: Scores) -> Row:
    unit = Fighter(ctx, piece)
    bar = Bar(ctx.pack.stats["hp"]["name"], unit["hp"], max(unit.started("hp"), unit["hp"], 1))
    return Row(unit.side, bar, badges(unit), acting=unit.ready and not unit.down, down=unit.down)


def location_row(ctx: Context, piece: Scores) -> Row:
    place = Place(ctx, piece)
    bar = Bar("Crowd", place.strength, max(place.strength, ctx.pack.value("top-degree")))
    return Row(bar=bar if place.peopled else None, conditions=badges(place))


def show_unit(ctx: Context, piece: Scores) -> None:
    pack, unit = ctx.pack, Fighter(ctx, piece)
    details = [f"{piece[key]} {key}" for key in ("carried", "lost") if piece[key]]
    evasion = rolls.Roll("evade", [*unit.lines("evasion"), *unit.cover()], unit)
    facts = {
        "Location": unit.place.name if unit.placed else "Not placed" if unit.present else "Outside the battle",
        "Awareness": pack.name(piece["awareness"]),
        "APs": f"{unit.aps} ({', '.join(details)})" if details else unit.aps,
        "HPs": unit["hp"],
        "Attack": f"{unit['attack']}°",
        "Evasion here": Rating(evasion.order, evasion.target),
        "OPs": f"{unit['stake']} staked + {unit['reserve']}" if unit["stake"] else unit["reserve"],
        "Ψ armor": " / ".join(f"{unit.armor(trait)} {pack.name(trait)[:3]}" for trait in TRAITS),
    }
    if unit.can("store-psi"):
        facts["Ψ store"] = f"{unit['store']} of {unit['ability']}" if ctx.scene["show_stores"] else "Secret"
    if unit.can("influence"):
        facts["Food"] = unit["food"]
    ctx.show(views.facts("", facts), *_warnings(unit))


def _warnings(unit: Fighter) -> Iterable[Json]:
    ctx = unit.ctx
    if not unit["hp"]:
        yield views.note("No HPs left. By our ruling it is out of the fight.", "bad", "no-hps-left")
    if unit.owes_terrain:
        yield views.note(f"Must face the terrain. {advice(TerrainAttack(unit))}", "bad", "terrain-attack")
    elif unit["penalty"]:
        yield views.note(f"The terrain's next attack is at +{unit['penalty']}.", "warn", "stacking-penalties")
    if unit.in_melee:
        yield views.note("In melee.", "plain", "melee")
    if unit["store"] and ctx.scene["show_stores"]:
        text = f"The store decays at the end of round {ctx.scene['round'] + unit.rounds_safe}, unless refreshed."
        yield views.note(text, "plain" if unit.rounds_safe else "warn", "psionic-store")
    if unit["denied"]:
        yield views.note(f"Will be denied {counted(unit['denied'], 'more AP')}.", "warn", "psionic-attack")
    if rivals := listing(ctx.piece(key)["name"] for key in unit.data["duels"]):
        yield views.note(f"In a duel with {rivals}.", "plain", "non-mortal-duel")
    if unit["deficit"]:
        yield views.note(f"Owes {counted(unit['deficit'], 'OP')}.", "bad", "deficit")
    for boon in map(ctx.pack.entry, unit.data["boons"]):
        yield views.note(f"{boon['name']}: {views.entry_line(boon)['text']}", rule=boon["id"])


def show_location(ctx: Context, piece: Scores) -> None:
    place, own, terrain = Place(ctx, piece), ctx.id_of(piece), ctx.pack.name(piece["terrain"])
    facts = {
        "Terrain": f"{terrain}, {place.rating}" if place.peopled else terrain,
        "Units": listing(unit.name for unit in standing_in(place)),
        "Adjacent": listing(one["name"] for key, one in ctx.pieces("location").items() if adjacent(ctx, own, key)),
        "Guard": "Closed" if place.closed else "Opened" if place.guarded else "",
    }
    ctx.show(views.facts("", {label: value for label, value in facts.items() if value}))
    for entry in (ctx.pack.entry(held_id(one)) for one in place.held()[1:]):
        ctx.show(views.note(f"{entry['name']}: {views.entry_line(entry)['text']}", "warn", entry["id"]))
    if rounds := place.rounds_to_blight:
        ctx.show(views.note(f"Blight after it fades {counted(rounds, 'more time')}."))
    if owes_melee(place):
        ctx.show(views.note("Its melee must roll against the crowd.", "bad", "melee"))


def show_checklist(ctx: Context) -> None:
    ctx.show(views.headline(f"Round {ctx.scene['round']}"))
    if not (units := fighters(ctx).values()):
        ctx.show(views.note("Add the locations first, and then the units that stand in them."))
        return
    able = [unit for unit in units if not unit.down]
    free = {"Free shifts": [unit.name for unit in able if unit.shifts_left]}
    terrain = {
        "Melee rolls": [place.name for place in places(ctx) if owes_melee(place)],
        "Terrain rolls": [unit.name for unit in able if unit.owes_terrain],
    }
    todo = free | terrain if ctx.pack.value("shift-timing") == "before" else terrain | free
    if owed := next((step for step, names in todo.items() if names), None):
        ctx.show(views.note(counted(len(todo[owed]), owed.lower().removesuffix("s")), "warn"))
    todo["Still have APs"] = [unit.name for unit in able if unit.ready]
    todo["Fading at the end"] = [place.name for place in places(ctx) if place.fades]
    left = {step: listing(names) for step, names in todo.items() if names}
    done = views.note("Everyone has acted. Start the next round.", "good", "round")
    ctx.show(views.facts("Still to do, in order", left) if left else done)
    if duellists := [unit for unit in units if unit.data["duels"] or unit["deficit"]]:
        ctx.show(ledger("Duel ledger", duellists))


def ledger(title: str, units: Iterable[Fighter]) -> Json:
    rows = [[unit.name, *(unit[part] for part in LEDGER)] for unit in units]
    return views.table(title, ["Unit", *map(capital, LEDGER)], rows)
