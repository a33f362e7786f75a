"""What happens in a battle, and what is asked, in words."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from boonbook.english import capital, counted, signed
from boonbook.games.judge_two.narration import addition, label, odds_chart, tone, which_is_truth
from boonbook.games.judge_two.roll import Outcome
from boonbook.games.twe_epic import exchange, glory
from boonbook.games.twe_epic.exchange import NOTHING, Exchange, Stakes, call_after, earned, earnings
from boonbook.games.twe_epic.units import MELEE, EpicUnit
from boonbook.resolver.context import Context, Offer, Question, Waiting, narrates
from boonbook.resolver.engine.effects import total
from boonbook.resolver.engine.triggers import Triggers
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import Entry
from boonbook.resolver.present import views
from boonbook.resolver.present.calls import goes_to
from boonbook.resolver.present.fields import clone

PREFERENCES = {"success": "Playing to succeed", "innocence": "Playing for innocence"}


def show_odds(ctx: Context, stakes: Stakes) -> None:
    roll, line = stakes.roll(ctx.pack), stakes.innocent
    if line.text:
        ctx.show(views.note(f"{line.text}: innocence needs a Truth of {line.amount} or more.", "warn", line.rule))
    ctx.show(odds_chart({name: roll.odds(prefer == "success") for prefer, name in PREFERENCES.items()}))


@narrates(exchange.Attacks)
def _attacks(ctx: Context, fact: exchange.Attacks) -> None:
    attacker, defender, at, stakes = fact.exchange.attacker, fact.exchange.defender, fact.exchange.at, fact.stakes
    ctx.say("attacks", at, who=attacker.name, other=defender.name, range=ctx.pack.data["tags"][at]["phrase"])
    ctx.show(
        views.itemised(
            f"{capital(stakes.roller)} {'saves' if stakes.saving else 'tests'} with Light plus", stakes.bonus
        ),
        views.itemised(f"To reach, against {(attacker if stakes.saving else defender).name}", stakes.power),
    )
    defense = defender.effects(at)
    if ("epic" in attacker.effects(at).tags) != ("epic" in defense.tags):
        text = "Only one of these is an epic unit, so the game master decides whether this attack can be made."
        ctx.show(views.note(text, "warn", "epic-against-personal"))
    for part in ("mounts", "riders"):
        if exposing := defense.allowing(f"{MELEE if at == MELEE else 'ranged'}-on-{part}"):
            text = f"{exposing['name']}: this attack may aim at its {part} instead. The game master applies this."
            ctx.show(views.note(text, rule=exposing["id"]))
    show_odds(ctx, stakes)


@narrates(exchange.Assigning)
def _assigning(ctx: Context, fact: exchange.Assigning) -> Question:
    def meaning(way: Outcome) -> list[str]:
        against = f"Action power {way.total} against {total(fact.stakes.power)}"
        return [against, *_follows(ctx.pack, fact.purpose, way), goes_to(call_after(way))]

    return which_is_truth(fact.ways, meaning)


def _follows(pack: Rules, purpose: object, way: Outcome) -> list[str]:
    match purpose:
        case Exchange(attacker=attacker, defender=defender) if way.success == purpose.testing:
            return [f"{capital(attacker.name)} earns {earnings(pack, earned(pack, way.degree, defender))}"]
        case Exchange(defender=defender):
            return [f"No hit, and {defender.name} may counter" if purpose.may_counter(way) else "No hit"]
        case glory.Seeks():
            return ["A glory" if glory.is_glorious(way) else "No glory"]
        case glory.RAMPAGE:
            return [
                "The condition lands" if way.success else counted(pack.value("rampage-wounds"), "bashing condition")
            ]
        case glory.DuelCall(stakes=stakes):
            hit = f"{'The commander' if stakes.saving else capital(stakes.roller)} earns"
            return [f"{hit} {earnings(pack, earned(pack, way.degree))}" if way.success != stakes.saving else "No hit"]
    return []


@narrates(exchange.Judged)
def _judged(ctx: Context, fact: exchange.Judged) -> None:
    (roller, saving, _, power, line, _), outcome = fact
    roll = ("save" if saving else "test") if roller else "roll"
    added = addition("Light", outcome.light, outcome.total)
    ctx.say("rolls" if roller else "adds-up", who=roller, roll=roll, sum=added, total=outcome.total)
    ctx.say("succeeds" if outcome.success else "fails", power=total(power), roll=roll)
    ctx.say("degree", degree=outcome.degree)
    ctx.say("quality", line.rule, line.basis, truth=outcome.truth, quality=outcome.quality, line=line.amount)
    if not roller:
        ctx.show(views.headline(label(outcome), tone(outcome.success)))


def why_not(bar: Entry | None) -> str | None:
    if bar is None:
        return None
    return f"Not possible at {bar['name'].lower()} range." if bar["kind"] == "range" else f"{bar['name']} forbids it."


def foresee(ctx: Context, units: Sequence[EpicUnit], change: Callable[..., object]) -> list[str]:
    """What `change(triggers, *units)` would report, tried on copies."""
    trial = Context(ctx.pack)
    trial.scene.update(ctx.scene)
    with suppress(Waiting):
        change(Triggers(trial), *(EpicUnit(trial, clone(unit.data)) for unit in units))
    return [step["text"] for step in trial.steps]


@narrates(exchange.Imposing)
def _imposing(ctx: Context, blow: exchange.Imposing) -> Question:
    def foreseen(imposed: str | None) -> list[str]:
        def land(triggers: Triggers, striker: EpicUnit, target: EpicUnit) -> None:
            exchange.land(triggers, blow._replace(striker=striker, target=target), imposed)

        return foresee(ctx, [blow.striker, blow.target], land)

    needed, anyway, offers = ctx.pack.value("mark-degree"), foreseen(None), []
    no_mark = "It earns only a take." if blow.degree >= needed else f"A mark needs degree {needed}."
    for key, bar in blow.striker.results(blow.at).items():
        entry, refused = ctx.pack.entry(key), why_not(bar)
        if not refused and entry["kind"] not in ("take", blow.most):
            refused = "A counter imposes only a take." if blow.countering else no_mark
        details = [] if refused else [line for line in foreseen(key) if line not in anyway]
        offers.append(Offer(key, f"{entry['name']} ({entry['kind']})", details, key, refused=refused))
    if blow.countering or all(offer.refused for offer in offers):
        offers.append(Offer(NOTHING, "No counter" if blow.countering else "Nothing"))
    return Question(f"{capital(blow.striker.name)} {'counters with' if blow.countering else 'imposes'}", offers)


@narrates(glory.Seeks)
def _seeks(ctx: Context, fact: glory.Seeks) -> None:
    stakes, target = fact
    ctx.say("seeks", who=stakes.roller, other=target.name)
    ctx.show(views.itemised(f"To reach, against {target.name}", stakes.power))
    if "epic" not in target.effects().tags:
        text = "This is not an epic unit, so a character can also attack it in the ordinary way."
        ctx.show(views.note(text, "warn", target.kind["id"]))
    show_odds(ctx, stakes)


@narrates(glory.DuelCall)
def _duel_call(ctx: Context, now: glory.DuelCall) -> None:
    hero, count = now.stakes.roller, f"{now.number} of {ctx.pack.value('duel-calls')}"
    who = f"The commander attacks, and {hero} saves" if now.stakes.saving else f"{capital(hero)} attacks"
    rolled = f"at {signed(total(now.stakes.bonus))} against {total(now.stakes.power)}"
    ctx.tell(f"Duel, {'call' if now.counts else 'before call'} {count}. {who} {rolled}.", glory.DUEL)
    if now.number == 1 or ctx.pieces():
        show_odds(ctx, now.stakes)
