"""The game's facts as lines of the log, and its choices as questions."""

import re

from boonbook.english import capital, counted, listing
from boonbook.games.rocky_combat import rolls
from boonbook.games.rocky_combat.crowds import MeleeOpened, melee_odds
from boonbook.games.rocky_combat.facts import Calling, Did, Hitting, OpsMoved, Picking, Struck
from boonbook.games.rocky_combat.places import CrowdMoved
from boonbook.games.rocky_combat.rolls import Aimed, Made, Roll
from boonbook.resolver.context import Context, Offer, Question, narrates
from boonbook.resolver.dice.chances import percent
from boonbook.resolver.engine.effects import total
from boonbook.resolver.model.records import Tone, held_id
from boonbook.resolver.present import views

LINES = {
    "pays": ("{who} spends {aps}, and has {other} left.", "action-points"),
    "releases": ("{who} spends a store of {aps}.", "spending-the-store"),
    "decays": ("The Ψ store of {who} decays by {n}.", "psionic-store"),
    "armor": ("{who} spends {ops} of Ψ armor.", "psionic-armor"),
    "few-aps": ("Only this round's APs can be lost, and {who} has {n} of those.", "losing-aps"),
    "evaded": ("{who} of {n} in the melee evaded the crowd.", "melee"),
    "melee": ("{who} and {other} are in melee.", "melee"),
    "suppressed": ("{who} is suppressed.", "suppression"),
    "denied": ("{who} is denied {aps}, {other} of them this round.", "psionic-attack"),
    "stakes": ("{who} stakes {ops}.", "non-mortal-duel"),
    "gives-up": ("{who} is in deficit, and surrenders.", "fights-for-odds"),
    "shifts": ("{who} uses {other}.", None),
    "answers": ("{who} joins the encounter.", "called-denizens"),
    "moves": ("{who} moves to {other}.", "move"),
    "repositions": ("{who} takes up a better position.", "move"),
    "placed": ("{who} is placed in {other}.", None),
    "opened": ("{who} is opened.", "guarded"),
    "spotted": ("{who} is now {other}.", "awareness"),
    "skips-terrain": ("The round ends without the terrain roll of {who}.", None),
    "skips-melee": ("The round ends without the melee roll in {who}.", None),
    "in-deficit": ("{who} still owes {ops}.", "deficit"),
    "new-battle": ("A new battle begins. Locations, HPs, traits, reserves and deficits stay as they were.", None),
}
NOTES: dict[str, tuple[str, str | None, Tone]] = {
    "provokes": ("Hit or miss, the terrain's next attack on {who} is at +{n}.", "attacks-from-a-crowd", "warn"),
    "stirs": ("The terrain's next attack on each other unit in {who} is at +{n}.", "attacks-into-a-crowd", "warn"),
    "under-fire": ("Each unit in {who} must face the terrain at once, at +{n}.", "attacks-into-a-crowd", "warn"),
    "feeds": ("{who} feeds the Ψ store. Its clock starts again.", "store-psi", "plain"),
    "exposed": ("{who} is now {other}.", "hits-and-awareness", "warn"),
    "breaks-through": ("A break-through: attack the back line. Ordinary APs cannot help.", "break-through", "good"),
    "sure-loss": ("At a higher order the crowd takes {aps} whatever the die shows.", "higher-order-crowds", "bad"),
    "strikes": ("{who} terrain strikes at {other} in earnest.", "substrate-attack", "warn"),
    "mobs": ("The terrain attacks every fighter now.", "melee", "bad"),
    "stands-back": ("The terrain attacks no fighter this round.", "melee", "plain"),
    "will-fade": ("Kept down for {rounds}, {who} becomes Blight.", "subdued", "plain"),
    "still-owes": ("{who} still owes the terrain a forced roll, and must make it before acting.", None, "warn"),
}
HEADLINES: dict[str, tuple[str, str, Tone]] = {
    "crowd-takes": ("The crowd takes {aps} from {who}", "terrain-attack", "bad"),
    "crowd-spares": ("The crowd leaves {who} alone", "terrain-attack", "good"),
    "subdued": ("{who} is Subdued, at {other}", "subdued", "good"),
    "calls": ("{who} calls up {denizens} of {other}°", "influence", "good"),
    "wins": ("{who} wins {ops}", "non-mortal-attack", "good"),
    "surrenders": ("{who} surrenders to {other}, and their duel ends", "surrender", "plain"),
}
ROLLS = {
    "rolling": "Your roll",
    "attack": "{who} attacks {whom}",
    "psionic-attack": "{who} makes a psionic attack on {whom}",
    "break-through": "{who} attacks {whom}",
    "non-mortal-attack": "{who} makes a non-mortal attack on {whom}",
    "terrain-attack": "The terrain attacks {whom}",
    "substrate-attack": "The {who} strikes {whom}",
    "subdue": "{who} attacks the crowd",
    "revive-blight": "{who} calls the people back",
    "evade": "{who} evades",
}
"""Any other roll goes by the name of its action."""
FAILURES = {
    "voice": "The crowd takes no notice",
    "revive-blight": "The Blight stays empty",
    "influence": "Nobody answers",
}
PURSE = {"stake": "from the stake", "reserve": "from the reserve", "deficit": "as a deficit"}
WINNINGS = {"deficit": "to pay off the deficit", "reserve": "for the reserve"}


def _filled(template: str, **parts: object) -> str:
    """A name such as "The attacker" loses its capital in mid-sentence."""
    return re.sub(r"(?<=[a-z,] )The ", "the ", template.format(**parts))


@narrates(Did)
def _did(ctx: Context, fact: Did) -> None:
    template, rule, *_ = LINES.get(fact.what) or NOTES.get(fact.what) or HEADLINES[fact.what]
    counts = {f"{noun.lower()}s": counted(fact.amount, noun) for noun in ("AP", "OP", "round", "denizen")}
    text = _filled(str(template), who=fact.who, other=fact.other, n=fact.amount, **counts)
    ctx.step(f"{text}." if fact.what in HEADLINES else text, rule)
    if fact.what in HEADLINES:
        ctx.show(views.headline(text, HEADLINES[fact.what][2]))
    elif fact.what in NOTES:
        ctx.show(views.note(text, NOTES[fact.what][2], rule))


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
    template = ROLLS.get(roll.rule, "{who} rolls {action}")
    return _filled(template, who=roll.who, whom=roll.whom, action=roll.ctx.pack.name(roll.rule))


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
        if not roll.success:
            ctx.show(views.headline(FAILURES.get(roll.rule, capital(how)), "bad"))
        elif roll.rule not in (*FAILURES, "non-mortal-attack"):  # What those bring is their headline.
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


@narrates(OpsMoved)
def _ops_moved(ctx: Context, fact: OpsMoved) -> None:
    where, rule = (WINNINGS, "duel-stakes") if fact.how == "gains" else (PURSE, "ops")
    parts = listing(f"{counted(abs(by), 'OP')} {where[part]}" for part, by in fact.parts.items() if by)
    ctx.tell(f"{fact.who} {fact.how} {parts}.", rule)


@narrates(Picking)
def _picking(ctx: Context, about: Picking) -> Question:
    if about.what == "store":
        offers = [Offer("spend", "Spend it all", rule="spending-the-store"), Offer("keep", "Keep it")]
        return Question(_filled("Does {who} spend the Ψ store?", who=about.who), offers, "cards")
    named = about.options.items()
    if about.what == "steps":
        return Question("How far does the crowd move?", [Offer(by, f"By {by}, to {end}") for by, end in named])
    if about.what == "ward":
        offers = [
            Offer(key, f"{name} shields it", ["If they are in direct communication."], "psionic-shield")
            if name not in (about.who, "")
            else Offer(key, f"{name} spends it all" if name else "No store is spent")
            for key, name in named
        ]
        return Question(f"Does a Ψ store defend {about.who}?", offers, "cards")
    offers = [Offer(key, name or "Nobody", refused=about.refused.get(str(key))) for key, name in named]
    return Question("To whom?" if about.what == "to" else "Who is in the back line?", offers, auto=True)


@narrates(Hitting)
def _hitting(ctx: Context, about: Hitting) -> Question:
    def offer(harm: str) -> Offer:
        noun = {"damage": "HP", "deny": "AP"}.get(harm, "degree")
        amount = counted(about.damage, noun) if about.damage else f"{noun}s as the GM decides"
        if harm == "damage":
            return Offer(harm, "Damage", [f"The target loses {amount}."], "damage")
        if harm == "deny":
            return Offer(harm, "Deny APs", [f"The target is denied {amount}."], "psionic-attack")
        barred = f"Only a psion with {ctx.pack.name('trait-wounding')} can harm the protecting trait."
        lower = Offer(harm, f"Lower {ctx.pack.name(harm)}", [f"It drops by {amount}."], "psionic-attack")
        return lower._replace(refused=barred) if harm == about.spared else lower

    suppress = Offer("suppress", "Suppression only", ["The target takes no damage."], "suppression")
    return Question("What does it do?", [*map(offer, about.harms), suppress])


@narrates(Struck)
def _struck(ctx: Context, about: Struck) -> Question:
    odds = {
        key: [f"It attacks at {target}°, and hits {percent(rolls.chance(ctx.pack, target))} of the time."]
        for key, target in about.targets.items()
    }
    defend = Offer("defend", "Spend the next AP", odds["defend"], refused=None if about.has_ap else "No AP is left.")
    ignore = Offer("ignore", "Keep the AP" if about.has_ap else "Take the attack", odds["ignore"], "substrate-penalty")
    return Question("Defend against it?", [defend, ignore], "cards", auto=True)


@narrates(Calling)
def _calling(ctx: Context, about: Calling) -> Question:
    offers = [Offer(key, f"{counted(len(group), 'denizen')} of {group[0]}°") for key, group in about.groups.items()]
    return Question("Who answers?", offers, "cards")
