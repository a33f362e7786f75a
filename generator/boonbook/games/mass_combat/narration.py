"""The game's facts as lines of the log and previews."""

from boonbook.english import counted, listing
from boonbook.games.mass_combat.charms import POWERS, RULE, Activated, still_open
from boonbook.games.mass_combat.dividing import Divided, Division
from boonbook.games.mass_combat.merging import Merged, Merger
from boonbook.games.mass_combat.pools import Pool, Thrown
from boonbook.games.mass_combat.troops import Rating, band, per_dot, top
from boonbook.games.mass_combat.units import TRAITS
from boonbook.resolver.context import Context, narrates
from boonbook.resolver.dice.chances import percent
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import Scores
from boonbook.resolver.present import views


@narrates(Pool)
def _odds(ctx: Context, pool: Pool) -> None:
    chances = {"Success": pool.success(), "Failure": 1 - pool.success() - pool.botch(), "Botch": pool.botch()}
    ctx.show(views.chart(str(pool), chances, {"Chance": chances.values()}, ["good", "warn", "bad"]))


@narrates(Thrown)
def _thrown(ctx: Context, fact: Thrown) -> None:
    who, pool, faces, (successes, success, botch) = fact
    got = f"{f'rolls {listing(map(str, faces))}:' if faces else 'counts'} {counted(successes, 'success', 'successes')}"
    verdict = "botch" if botch else "enough" if success else "short"
    ctx.say(verdict if pool.dice else "no-dice", who=who, got=got, difficulty=pool.difficulty)


@narrates(Rating)
def _rated(ctx: Context, rating: Rating) -> None:
    pack, (troops, magnitude, health) = ctx.pack, rating
    rule = "magnitude" if magnitude < len(pack.value("magnitude-tops")) else "larger-magnitudes"
    ctx.step(f"A count of {troops:,} falls in Magnitude {magnitude} ({band(pack, magnitude)}).", rule)
    short, step = top(pack, magnitude) - troops, f"{float(per_dot(pack, magnitude)):,.10g}"
    place = f"{short:,} short of the top, at {step} troops to a dot" if short else "the top of the band"
    ctx.step(f"That is {place}, so Health is {health}.", "health-from-troops")


def _ratings(pack: Rules, data: Scores) -> dict[str, object]:
    return {pack.name(trait): "not set" if data[trait] is None else data[trait] for trait in TRAITS[:-1]}


def _in_brief(pack: Rules, data: Scores) -> str:
    ratings = _ratings(pack, data)
    return ", ".join(f"{name} {ratings[name]}" for name in map(pack.name, ("magnitude", "health", "might")))


def _heroes(data: Scores) -> str:
    return listing(hero["name"] for hero in data["heroes"]) or "–"


@narrates(Division)
def _dividing(ctx: Context, division: Division) -> None:
    unit, parts = division.unit, division.parts
    before, after = unit.troops, sum(part.troops for part in parts)
    aim = f"{len(parts)} units of Magnitude {parts[0].data['magnitude']}"
    ctx.step(f"{unit.name} tries to divide into {aim}: {division.pool}.", "divide-unit")
    ctx.show(views.facts(f"On a success: {len(parts)} units", _ratings(ctx.pack, parts[0].data)))
    if misfit := next(filter(None, (one.misfit for one in (unit, *parts))), None):
        ctx.tell(misfit, "real-headcounts", "warn")
    elif unit.counted:
        ctx.tell(f"Its {before:,} troops are shared out evenly, and each Magnitude fits its share.", "real-headcounts")
    if before != after:
        text = f"The troops do not add up: {before:,} before dividing, and {after:,} afterwards."
        ctx.show(views.note(text, "warn", "troops-do-not-add-up"))
    ctx.show(views.itemised("Dice", unit.dice(merging=False)))
    ctx.report(division.pool)


@narrates(Divided)
def _divided(ctx: Context, fact: Divided) -> None:
    unit, parts = fact.division.unit, [part.data for part in fact.division.parts]
    text = f"{unit.name} divides into {len(parts)} units: {_in_brief(ctx.pack, parts[0])}"
    ctx.step(f"{text}.", "units-from-a-division")
    rows = [
        [n, one["commander"] or ("An average member" if n > 1 else "The old commander"), one["tactics"], _heroes(one)]
        for n, one in enumerate(parts, 1)
    ]
    ctx.show(views.headline(text, "good"), views.table("", ["Unit", "Commander", "Tactics", "Heroes"], rows))
    if ctx.pack.value("divided-might") == "entered":
        ctx.tell("The GM now sets each new unit's Might from its heroes.", "might-after-dividing")


@narrates(Merger)
def _merging(ctx: Context, merger: Merger) -> None:
    pack, units, chance, might = ctx.pack, merger.units, merger.chance(), merger.merged["might"]
    ctx.step(f"{listing(unit.name for unit in units)} try to merge, at difficulty {len(units) - 1}.", "merge-unit")
    ctx.show(views.facts(f"On a success: one unit of {merger.rating.troops:,} troops", _ratings(pack, merger.merged)))
    for unit in units:
        tough = unit.data["health"] > pack.value("full-health")
        rule = "real-headcounts" if unit.counted else "tough-troops" if tough else "health-steps"
        ctx.step(f"{unit.name} {'has a real headcount of' if unit.counted else 'counts as'} {unit.troops:,}.", rule)
        if unit.misfit:
            ctx.tell(unit.misfit, "real-headcounts", "warn")
        if tough and pack.value("extra-health") == "toughness":
            ctx.show(views.note(f"The merged Health leaves out the toughness of {unit.name}.", "warn", "tough-troops"))
    ctx.report(merger.rating)
    for trait in ("skill", "equipment", "drill"):
        ctx.step(*_blended(pack, merger, trait))
    if merger.given_might is not None:
        ctx.step(f"Might is {might}, as worked out from the best heroes.", "might")
    elif might is not None:
        ctx.step(f"Might is the highest among the units: {might}.", "might-after-a-merge")
    rows = [
        [unit.name, f"{unit.troops:,}", pool.dice, percent(pool.success()), percent(pool.botch())]
        for unit, pool in zip(units, merger.pools, strict=True)
    ]
    title, how = f"Every commander rolls against difficulty {len(units) - 1}", "Dice are Tactics + Drill − Magnitude."
    odds = views.chart("The merge", ["All succeed", "Someone fails"], {"Chance": [chance, 1 - chance]}, ["good", "bad"])
    ctx.show(views.table(title, ["Unit", "Troops", "Dice", "Success", "Botch"], rows, how), odds)


def _blended(pack: Rules, merger: Merger, trait: str) -> tuple[str, str]:
    name, found, exact = pack.name(trait), merger.merged[trait], sum(merger.shares(trait))
    rule = "drill-afterwards" if trait == "drill" else "blending-traits"
    if len({unit.data[trait] for unit in merger.units}) == 1:
        return f"Every unit has {name} {found}, so that stays.", rule
    if trait == "drill" and pack.value("merged-drill") != "average":
        return f"Drill is the {pack.value('merged-drill')} among the units: {found}.", rule
    terms = " + ".join(f"{unit.data[trait]} × {unit.troops / merger.rating.troops:.0%}" for unit in merger.units)
    worked = f"{name} is {terms} {'≈' if exact * 100 % 1 else '='} {round(float(exact), 2):g}"
    return (f"{worked}.", rule) if found == exact else (f"{worked}, which rounds to {found}.", "rounding-traits")


@narrates(Merged)
def _merged(ctx: Context, fact: Merged) -> None:
    unit, ratings = fact.unit, _in_brief(ctx.pack, fact.unit.data)
    ctx.step(f"The units merge: {ratings}. {unit.leader} commands them.", "merge-unit")
    people = {"Commander": unit.leader, "Heroes": _heroes(unit.data)}
    ctx.show(views.headline(f"Merged: {ratings}", "good"), views.facts("", people))


def magic_left(pack: Rules, hero: Scores) -> str:
    left = " ".join(still_open(pack, hero))
    return {"battle": "Battle-scale only", "reflexive": "Reflexive only", "": "None"}.get(left, "Any")


@narrates(Activated)
def _activated(ctx: Context, fact: Activated) -> None:
    who, power, after = fact
    what = f"{power.name}, a {POWERS[power.sort]}," if power.name else f"a {POWERS[power.sort]}"
    price = f"{counted(power.motes, 'mote')} and {power.willpower} Willpower"
    ctx.step(f"{who} uses {what} for {price}. The unit takes no penalty.", RULE)
    left = {f"{key.title()} left": after[key] for key in ("motes", "willpower") if after[key] is not None}
    left["Still open this round"] = magic_left(ctx.pack, after)
    ctx.show(views.headline(f"{who} may use it", "good"), views.facts("", left))
