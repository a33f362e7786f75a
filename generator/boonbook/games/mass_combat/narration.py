"""The game's facts as lines of the log and previews, and its choices as questions."""

from boonbook.english import counted, listing
from boonbook.games.mass_combat.charms import POWERS, RULE, Activated, PickingHero, objection, still_open
from boonbook.games.mass_combat.dividing import Appointing, Divided, Division, Placing
from boonbook.games.mass_combat.merging import Merged, Merger
from boonbook.games.mass_combat.pools import Pool, Thrown
from boonbook.games.mass_combat.troops import Rating, band, per_dot, top
from boonbook.games.mass_combat.units import TRAITS, Did
from boonbook.resolver.context import Context, Offer, Question, narrates
from boonbook.resolver.dice.chances import percent
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import Scores
from boonbook.resolver.present import views
from boonbook.resolver.present.stat_blocks import item_words

LINES = {
    "leads": ("{who} leads {other}.", "sharing-out-heroes", "inferred"),
    "goes": ("{who} goes with {other}.", "sharing-out-heroes"),
    "commands": ("{who} commands {other}.", "sharing-out-heroes"),
    "steps-up": ("An average member commands {who}, with Tactics {amount}.", "sharing-out-heroes"),
    "steps-up-unrated": ("An average member commands {who}, with Tactics {amount}.", "average-commanders"),
    "stays-on": ("{who} stays on among the heroes.", "former-commanders"),
    "inherits": ("The merged unit has the boons and conditions of {who}, and no others.",),
    "standard": ("{who} takes a standard action, so it cannot divide or merge this round.", "one-action-a-round"),
    "recounted": ("{who} now has a headcount of {amount:,}.", "real-headcounts"),
}
FAILURES = {"undivided": "{who} fails to divide", "unmerged": "The units fail to merge"}


@narrates(Did)
def _did(ctx: Context, fact: Did) -> None:
    if fact.what in FAILURES:
        ctx.show(views.headline(FAILURES[fact.what].format(who=fact.who), "bad"))
        ctx.step("The action is spent, and nobody regroups.", "failed-actions")
    else:
        template, *cited = LINES[fact.what]
        ctx.step(template.format(**fact._asdict()), *cited)


@narrates(Pool)
def _odds(ctx: Context, pool: Pool) -> None:
    chances = {"Success": pool.success(), "Failure": 1 - pool.success() - pool.botch(), "Botch": pool.botch()}
    ctx.show(views.chart(str(pool), chances, {"Chance": chances.values()}, ["good", "warn", "bad"]))


@narrates(Thrown)
def _thrown(ctx: Context, fact: Thrown) -> None:
    who, pool, faces, (successes, success, botch) = fact
    if not pool.dice:
        ctx.tell(f"{who} has no dice, and fails without rolling.", "empty-pool", "bad")
        return
    got = f"{f'rolls {listing(map(str, faces))}:' if faces else 'counts'} {counted(successes, 'success', 'successes')}"
    verdict = "a botch" if botch else "enough" if success else "not enough"
    text = f"{who} {got} against difficulty {pool.difficulty}, which is {verdict}."
    ctx.tell(text, "botch" if botch else "dice-pool", "good" if success else "bad")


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


@narrates(Placing)
def _placing(ctx: Context, about: Placing) -> Question:
    offers = []
    for number, part in enumerate(about.division.parts, 1):
        leader = [part.data["commander"] or "the commander"] if number == 1 else []
        company = listing(dict.fromkeys([*leader, *(hero["name"] for hero in part.data["heroes"])]))
        offers.append(Offer(number, f"Unit {number}", [f"With {company}"] if company else []))
    return Question(f"Where does {about.hero} go?", offers, "cards")


@narrates(Appointing)
def _appointing(ctx: Context, about: Appointing) -> Question:
    offers = [Offer(n, name, [f"Tactics {tactics}"]) for n, (name, tactics) in enumerate(about.candidates, 1)]
    return Question(f"Who commands {about.unit}?", offers, "cards")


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


@narrates(PickingHero)
def _picking_hero(ctx: Context, about: PickingHero) -> Question:
    barred = ((hero, objection(ctx.pack, hero, about.power)) for hero in about.heroes)
    offers = [
        Offer(number, hero["name"], [item_words(ctx.pack.stats["heroes"], hero)], refused=why.message if why else None)
        for number, (hero, why) in enumerate(barred, 1)
    ]
    return Question("Which hero?", offers)


@narrates(Activated)
def _activated(ctx: Context, fact: Activated) -> None:
    who, power, after = fact
    what = f"{power.name}, a {POWERS[power.sort]}," if power.name else f"a {POWERS[power.sort]}"
    price = f"{counted(power.motes, 'mote')} and {power.willpower} Willpower"
    ctx.step(f"{who} uses {what} for {price}. The unit takes no penalty.", RULE)
    left = {f"{key.title()} left": after[key] for key in ("motes", "willpower") if after[key] is not None}
    left["Still open this round"] = magic_left(ctx.pack, after)
    ctx.show(views.headline(f"{who} may use it", "good"), views.facts("", left))
