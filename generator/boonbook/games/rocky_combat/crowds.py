"""What a crowd does to the units in it, and what they do to a crowd."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from math import prod
from typing import NamedTuple

from boonbook.games.rocky_combat.fighters import Fighter, in_use
from boonbook.games.rocky_combat.places import Place, Rating, holding
from boonbook.games.rocky_combat.rolls import Roll, chance, sides, spent
from boonbook.resolver.context import Waiting
from boonbook.resolver.dice.chances import percent
from boonbook.resolver.engine.effects import Effects, Item, cited, total
from boonbook.resolver.engine.facts import said
from boonbook.resolver.engine.triggers import Triggers
from boonbook.resolver.model.records import Entry
from boonbook.resolver.refusal import Refusal

MELEE_OUTCOMES = ("none-win", "some-win", "all-win")


class MeleeOpened(NamedTuple):
    rating: Rating
    rolls: Sequence[Roll]


class TerrainAttack(Roll):
    """The crowd's attack on a unit that spends `ap` against it. It takes `sure` APs whatever the die shows."""

    def __init__(self, unit: Fighter, ap: int = 0) -> None:
        pack, place = unit.pack, unit.place
        items = [Item("Degree of the crowd", place.data["degree"], "terrain-attack"), *spent(pack, fending=ap)]
        if unit["penalty"]:
            items.append(Item("Penalty for attacks made or drawn", unit["penalty"], "stacking-penalties"))
        self.sure = place.data["order"] * place.effects().total("sure-loss")
        if total(items) > pack.value("top-degree") and pack.value("penalty-overflow") == "next-order":
            items.append(Item("Back to 1°, at the next order", 1 - total(items), "stacking-penalties", "house"))
            self.sure += pack.value("higher-order-loss")
        super().__init__("terrain-attack", items, place, unit)
        face = pack.value("substrate-face")
        self.unit, self.notable = unit, range(face, face + 1 if place.effects().permits("substrate-attack") else 0)
        self.taken: int | None = None

    def face_it(self, prompt: str = "die", brief: bool = False) -> None:
        ctx, unit = self.ctx, self.unit
        if self.sure:
            ctx.say("sure-loss", amount=self.sure)
        hit = ctx.pack.value("terrain-ap-loss") if self.make(prompt, brief) else 0
        self.taken = taken = min(self.sure + hit, ctx.pack.value("round-aps"))
        ctx.say("crowd-takes" if taken else "crowd-spares", who=unit.name, amount=taken)
        if (lost := min(taken, unit["aps"])) < taken:
            ctx.say("few-aps", who=unit.name, amount=lost)
        unit.data.update(aps=unit.data["aps"] - lost, lost=unit.data["lost"] + lost)
        unit.data.update(penalty=0, faced=True, forced=False)

    def strike(self, has_ap: bool, prompt: str = "die") -> tuple[Roll, bool] | None:
        """The real attack that follows a low roll in the Substrate, yet to be made, and whether the unit defends."""
        pack, unit, place = self.ctx.pack, self.unit, self.unit.place
        if self.face not in self.notable:
            return None
        name, rule = pack.name(place.data["terrain"]), "substrate-attack"
        base = [
            Item("Degree of the crowd", place.strength, rule),
            cited(pack, name, pack.value("substrate-bonus"), rule),
        ]
        sums = {"defend": base, "ignore": [*base, cited(pack, "Undefended", pack.value("substrate-undefended"), rule)]}
        odds = {key: {"target": total(one), "chance": percent(chance(pack, total(one)))} for key, one in sums.items()}
        odds["ignore"]["variant"] = "ignore" if has_ap else "helpless"
        self.ctx.say("strikes", terrain=name, who=unit.name)
        barred = {} if has_ap else {"defend": said("no-ap")}
        answer = self.ctx.ask(f"{prompt}-answer", "ask-defend", unit.side, odds, barred, auto=True)
        strike = Roll(rule, sums[answer], place, unit)
        strike.who = name
        return strike, answer == "defend"


def face_terrain(unit: Fighter, ap: int = 0) -> None:
    unit.pay(ap)
    attack, prompt = TerrainAttack(unit, ap), unit.ctx.prompt("die")
    attack.face_it(prompt)
    if struck := attack.strike(unit.aps > 0, prompt):
        strike, defended = struck
        strike.make(f"{prompt}-strike")
        unit.pay(unit.pack.stat("defend", "ap-cost") if defended else 0)
        if strike.damage:
            Triggers(unit.ctx).damage(unit, "hp", strike.damage)


def evasion(unit: Fighter) -> Roll:
    """The free roll with which a fighter opens a round of melee."""
    return Roll("evade", [*unit.skill("evasion"), *unit.cover()], unit)


def melee_odds(rolls: Sequence[Roll]) -> dict[str, Fraction]:
    none = prod((1 - roll.chance for roll in rolls), start=Fraction(1))
    every = prod((roll.chance for roll in rolls), start=Fraction(1))
    return dict(zip(MELEE_OUTCOMES, (none, 1 - none - every, every), strict=True))


def melee(place: Place, units: Sequence[Fighter]) -> tuple[int, str]:
    """Every fighter tries to evade the crowd, all at once. Gives how many did, and the outcome."""
    rolls = [evasion(unit) for unit in units]
    place.ctx.report(MeleeOpened(place.rating, rolls))
    for number, roll in enumerate(rolls, 1):
        with suppress(Waiting):
            roll.make(place.ctx.prompt(f"die-{number}"), brief=True)
    if place.ctx.waiting:
        raise Waiting
    winners = sum(bool(roll.success) for roll in rolls)
    outcome = melee_outcome(place, len(units), winners)
    place.data["melee_rolled"] = True
    for unit in units:
        unit.data.update(faced=True, forced=unit.data["forced"] or mobs(place, outcome))
    return winners, outcome


def mobs(place: Place, outcome: str) -> bool:
    return "mobbed" in holding(place.pack, outcome).tags


def melee_outcome(place: Place, fighters: int, winners: int) -> str:
    """Move the crowd as the number of winners demands."""
    outcome = MELEE_OUTCOMES[0 if winners == 0 else 1 if winners < fighters else 2]
    effects = holding(place.pack, outcome)
    place.ctx.say("evaded", winners=winners, fighters=fighters)
    place.settle(place.pushed(effects.total("crowd-growth"), tip=not effects.forbidding("next-order")), outcome)
    place.ctx.say("mobs" if mobs(place, outcome) else "stands-back")
    return outcome


def voice_limit(speaker: Effects) -> int:
    """The most degrees that a Voice can move, given a high enough face."""
    usual = speaker.pack.value("voice-change")
    return sides(speaker.pack) if "full-voice" in speaker.tags else speaker.number("voice-limit", usual)


def _reachable(place: Place, direction: str, most: int, blights: bool = False) -> list[Rating]:
    """Each rating that a push of up to `most` degrees can give, nearest first. There is at least one."""
    empty, tip = blights or place.pack.value("voice-to-blight"), place.pack.value("voice-to-next-order")
    ends = (place.pushed(step if direction == "up" else -step, empty=empty, tip=tip) for step in range(1, most + 1))
    if found := [end for end in dict.fromkeys(ends) if end != place.rating]:
        return found
    raise Refusal(f"{place.name} is at {place.rating}, and cannot be moved any further {direction}.", "direction")


def _push(place: Place, end: Rating, rule: str, blights: bool = False) -> None:
    """Only a ruling takes a crowd off the ends of the scale."""
    place.settle(end, "voice-extremes" if end.order > place.rating.order or not (end.degree or blights) else rule)


def voice(roll: Roll, unit: Fighter, place: Place, direction: str) -> None:
    blights, usual = unit.can("voice-into-blight"), unit.pack.value("voice-change")
    ends = _reachable(place, direction, voice_limit(unit.effects()), blights)
    if roll.make():
        within = {by: {"rating": end} for by, end in enumerate(ends[: max(roll.degree, usual)], 1)}
        steps = unit.ctx.ask("steps", "ask-steps", unit.side, within) if len(within) > 1 else 1
        _push(place, ends[steps - 1], "voice-limits" if steps > usual else "voice", blights)


def shift(action: Entry, place: Place, direction: str) -> None:
    if not in_use(place.pack, action):
        raise Refusal(f"{action['name']} is switched off in this table's rulings.", "action")
    _push(place, _reachable(place, direction, place.pack.value("shift-size"))[-1], action["id"])


def revive(roll: Roll, place: Place) -> None:
    if roll.make():
        place.settle(Rating(0, place.pack.value("revived-degree")), "revive-blight")


def subdual_base(place: Place) -> list[Item]:
    """What a roll to subdue starts from: nothing, at a table that subdues by skill."""
    if barring := place.effects().forbidding("subdue"):
        raise Refusal(f"A {barring['name']} crowd cannot be subdued. Bring its degree down first.", "order")
    by_skill = place.pack.value("subdue-target") == "skill"
    return [] if by_skill else [cited(place.pack, "Degree of the crowd", place.data["degree"], "subduing-target")]


def subdue(roll: Roll, unit: Fighter) -> None:
    place = unit.place
    if unit.pack.value("subduing-stirs"):
        provoke(unit, roll)
    if roll.make():
        place.data.update(subdued=True, just_subdued=True)
        unit.ctx.say("subdued", place=place.name, rating=place.rating)
        if rounds := place.rounds_to_blight:
            unit.ctx.say("will-fade", place=place.name, amount=rounds)
    else:
        place.data["just_subdued"] = False
        place.settle(place.pushed(max((roll.face or 0) - place.rating.degree, 0)), "subdue")


def provoke(unit: Fighter, attack: Roll) -> None:
    """The penalty that an attack made from a crowd brings on the attacker, hit or miss."""
    if attack.force > 0 and unit.place.crowded:
        unit.penalise(attack.force)
        unit.ctx.say("provokes", who=unit.name, amount=attack.force)


def influence(roll: Roll, unit: Fighter) -> Sequence[int]:
    """The degree of each denizen called up."""
    if not roll.make():
        return []
    value = unit.pack.value
    groups = {"many": [value("denizen-degree")] * roll.degree, "one": [min(roll.degree, value("top-degree"))]}
    offered = {key: {"amount": len(group), "degree": group[0]} for key, group in groups.items()}
    called = groups["one" if groups["many"] == groups["one"] else unit.ctx.ask("call", "ask-call", unit.side, offered)]
    unit.ctx.say("calls", who=unit.name, amount=len(called), degree=called[0])
    return called
