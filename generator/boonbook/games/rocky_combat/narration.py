"""The game's facts as lines of the log: a roll, its odds, and how a crowd has moved."""

from boonbook.english import capital, listing
from boonbook.games.rocky_combat.crowds import MeleeOpened, melee_odds
from boonbook.games.rocky_combat.places import CrowdMoved
from boonbook.games.rocky_combat.rolls import Aimed, Made, Roll
from boonbook.resolver.context import Context, narrates
from boonbook.resolver.dice.chances import percent
from boonbook.resolver.engine.effects import total
from boonbook.resolver.model.records import held_id
from boonbook.resolver.present import views
from boonbook.resolver.present.phrases import phrased


def advice(roll: Roll) -> str:
    """The target, its odds and which way the player should hope, in a sentence."""
    odds = roll.chance
    if not roll.basic.is_bare(1):
        return f"Target {roll.target}. The roll succeeds {percent(odds)} of the time."
    good = [face for face in range(1, roll.basic.sides + 1) if roll.succeeds(face) != roll.hostile] or [0]
    unbroken = len(good) == good[-1] - good[0] + 1 > 1
    span = f"{good[0]}–{good[-1]}" if unbroken else f"a {listing(map(str, good), 'or')}"
    if roll.hostile:
        safe = f": you are safe on {span}" if odds < 1 else ", but no face is safe"
        return f"Target {roll.target}. High is good{safe} ({percent(1 - odds)})."
    wins = f": you succeed on {span}" if odds else ", but no face succeeds"
    return f"Target {roll.target}. Low is good{wins} ({percent(odds)})."


def _title(roll: Roll) -> str:
    pack, key = roll.ctx.pack, f"roll-{roll.rule}"
    known = key in pack.wording["phrases"]
    return phrased(pack, key if known else "roll-other", who=roll.who, whom=roll.whom, action=pack.name(roll.rule))


@narrates(Aimed)
def _aimed(ctx: Context, fact: Aimed) -> None:
    roll, title, odds = fact.roll, _title(fact.roll), fact.roll.chance
    if not fact.brief:
        ctx.show(views.itemised(title, roll.items))
    if roll.order:
        text = f"{title}: {roll.force} becomes 1° at the next order, which cannot fail (100%). No die is needed."
        ctx.tell(text, "overflow", "good")
        return
    if not fact.brief:
        bars = {"Safe": 1 - odds, "Hit": odds} if roll.hostile else {"Success": odds, "Failure": 1 - odds}
        ctx.show(views.chart("Odds", bars, {"Chance": bars.values()}, ["good", "bad"]))
    hint = f"{title}. {advice(roll)}" if fact.brief else advice(roll)
    ctx.show(views.note(hint, "warn", "terrain-rolls") if roll.hostile else views.note(hint, "plain", "rolling"))
    if roll.target != total(roll.items):
        ctx.step(f"{title}: the target cannot fall below {roll.target}.", "hopeless-rolls")


@narrates(Made)
def _made(ctx: Context, fact: Made) -> None:
    roll = fact.roll
    won = f"{'an' if roll.degree in (8, 11, 18) else 'a'} {roll.degree}° success"
    how = won if roll.success else f"a failure by {(roll.face or 0) - roll.target}°"
    said = ("a hit" if roll.success else "a miss") if roll.hostile else how
    ctx.step(f"{_title(roll)}: {roll.face} against a target of {roll.target}, {said}.", roll.rule)
    if roll.rule == "substrate-attack":
        ctx.show(views.headline(f"It hits, with {won}", "bad") if roll.success else views.headline("It misses", "good"))
    elif not (fact.brief or roll.hostile or roll.rule == "subdue"):
        failure = ctx.pack.wording["phrases"].get(f"failed-{roll.rule}")
        if not roll.success:
            ctx.show(views.headline(failure["text"] if failure else capital(how), "bad"))
        elif not failure and roll.rule != "non-mortal-attack":  # What those bring is their headline.
            ctx.show(views.headline(capital(won), "good"))


@narrates(CrowdMoved)
def _crowd_moved(ctx: Context, fact: CrowdMoved) -> None:
    place, old, new, rule, gained = fact
    moved = f"stays at {old}" if new == old else f"{'rises' if new > old else 'falls'} from {old} to {new}"
    ctx.step(f"{place} {moved}.", "higher-order-crowds" if new.order < old.order else rule)
    for entry in map(held_id, gained):
        ctx.step(f"{place} is now {ctx.pack.name(entry)}.", entry)
    lead = ctx.pack.name(rule) if ctx.pack.entry(rule)["kind"] == "melee-outcome" else place
    text = f"{'Not subdued' if rule == 'subdue' else lead}: the crowd is {f'at {new}' if new.degree else 'gone'}"
    ctx.show(views.headline(text, "bad" if rule in ("subdue", "none-win") else "plain"))


@narrates(MeleeOpened)
def _melee_opened(ctx: Context, fact: MeleeOpened) -> None:
    odds, title = melee_odds(fact.rolls), f"Melee in a crowd of {fact.rating}"
    ctx.show(views.chart(title, map(ctx.pack.name, odds), {"Chance": odds.values()}, ["bad", "warn", "good"]))
