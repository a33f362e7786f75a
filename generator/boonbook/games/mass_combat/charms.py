"""Charms and spells: what a hero may still use this round, and what it leaves them."""

from typing import NamedTuple

from boonbook.english import counted
from boonbook.resolver.context import Context
from boonbook.resolver.engine.facts import Said, said
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import Scores
from boonbook.resolver.present.phrases import worded
from boonbook.resolver.refusal import Refusal

RULE = "cast-spell-or-activate-charm"
POWERS = {"battle": "battle-scale Charm or spell", "reflexive": "reflexive Charm"}
COSTS = {"few-motes": "mote_cost", "little-willpower": "willpower_cost"}
UNUSED = {f"{power}_used": 0 for power in POWERS}


class Power(NamedTuple):
    """One use of a Charm or spell."""

    sort: str
    motes: int
    willpower: int
    name: str = ""


class Activated(NamedTuple):
    who: str
    power: Power
    after: Scores


def objection(pack: Rules, hero: Scores, power: Power) -> Said | None:
    """Why a hero cannot use this power now. Motes and Willpower that are left empty are not counted."""
    other = "reflexive" if power.sort == "battle" else "battle"
    if power.sort == "battle" and hero["battle_used"] >= (most := pack.value("uses-per-round")):
        return said("used-up", allowed=counted(most, POWERS["battle"], "battle-scale Charms or spells"))
    if hero[f"{other}_used"] and pack.value("mixing-charms") == "either":
        return said("mixing", used=POWERS[other], wanted=POWERS[power.sort])
    if hero["motes"] is not None and hero["motes"] < power.motes:
        return said("few-motes", cost=power.motes, held=hero["motes"])
    if hero["willpower"] is not None and hero["willpower"] < power.willpower:
        return said("little-willpower", cost=power.willpower, held=hero["willpower"])
    return None


def still_open(pack: Rules, hero: Scores) -> list[str]:
    return [sort for sort in POWERS if not objection(pack, hero, Power(sort, 0, 0))]


def activate(ctx: Context, hero: Scores, power: Power, who: str) -> Scores:
    """A hero's motes, Willpower and uses after a power."""
    if why := objection(ctx.pack, hero, power):
        raise Refusal(worded(ctx.pack, why), COSTS.get(why.key, "power"))
    after = {held: None if hero[held] is None else hero[held] - getattr(power, held) for held in ("motes", "willpower")}
    after |= {f"{sort}_used": hero[f"{sort}_used"] + (sort == power.sort) for sort in POWERS}
    ctx.report(Activated(who, power, after))
    return after
