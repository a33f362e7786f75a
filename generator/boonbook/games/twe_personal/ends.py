"""Ends, guilts and glories. The pack names the event that each sets off, and those that take choices are played here.

Any further choices are asked for under names that begin with a `prompt`.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from boonbook.games.judge_two.roll import Outcome
from boonbook.games.twe_personal import gear
from boonbook.games.twe_personal.characters import Carried, Character
from boonbook.games.twe_personal.gear import Boon
from boonbook.games.twe_personal.kit import APPLIED, Harm
from boonbook.resolver.engine.effects import Effects, Event
from boonbook.resolver.engine.facts import Said, said
from boonbook.resolver.engine.plans import with_dice_thrown
from boonbook.resolver.engine.triggers import Cause, Triggers
from boonbook.resolver.model.pack import Rules, per_pack
from boonbook.resolver.model.records import OTHER_SIDE

NOTHING, BEARER = "nothing", "bearer"
DENIED = Event("denied")
DRAWS, AVOIDS = "draws-attacks", "avoids-attacks"

Options = Mapping[str, Said | None]
"""All that could be chosen, each with the reason if it cannot be."""


class Picking(NamedTuple):
    """A choice about one character. With `auto`, a lone option picks itself. `harm` is what a Strike would deal."""

    question: Said
    options: Options
    about: Character
    auto: bool = False
    harm: Harm | None = None

    def ask(self, prompt: str, side: str) -> str:
        ctx, legal = self.about.ctx, [key for key, why in self.options.items() if not why]
        if not ctx.attended:
            legal = list({_upshot(ctx.pack, key): key for key in legal}.values())
        return ctx.decide(prompt, legal, side, self) if ctx.attended or len(legal) > 1 else legal[0]


@per_pack
def _upshot(pack: Rules, option: str) -> str:
    """Equal for options that differ only to a reader: those that leave a reminder, and fates with like effects."""
    entry = pack.entries.get(option)
    if entry and entry["kind"] == "condition":
        return repr([{**effect, "from": ""} for effect in entry["effects"]])
    applied = entry and entry["kind"] in ("end", "guilt", "glory")
    return "" if applied and {DRAWS, AVOIDS}.issuperset(gear.consequences(pack, option, APPLIED)) else option


def any_of(options: Iterable[str]) -> dict[str, Said | None]:
    return dict.fromkeys(options)


def pick_end(
    prompt: str, question: str, actor: Character, target: Character, allowed: Sequence[str], degree: int = 0
) -> str:
    """Ask for one of the `allowed` ends, which may include nothing."""
    pack, kit, options = actor.pack, actor.kit(), any_of(())
    for end in (one["id"] for one in pack.of_kind("end")):
        if end not in allowed:
            held = kit.offensive and kit.offensive["id"]
            options[end] = said(f"{question}-harmless" if end in kit.ends else "beyond" if held else "unarmed", held)
        elif "disarmed" in gear.consequences(pack, end, APPLIED) and not can_disarm(target):
            options[end] = said("nothing-to-disarm", who=target.name)
        else:
            options[end] = None
    if NOTHING in allowed or all(options.values()):
        options[NOTHING] = None
    asked = said(f"ask-{question}", who=actor.name, other=target.name)
    return Picking(asked, options, target, harm=kit.blow(degree)).ask(prompt, actor.side)


def apply_end(prompt: str, end: str, actor: Character, target: Character, degree: int = 0) -> None:
    if end == NOTHING:
        return
    events = gear.consequences(actor.pack, end, APPLIED)
    actor.ctx.say(
        "applies" if events else "applies-manual", end, who=actor.name, end=actor.kit().named([end]), other=target.name
    )
    if not events:
        target.add("reminders", end)
    for event in events:
        if event == "struck":
            items, kind = actor.kit().blow(degree)
            _strike(f"{prompt}-aim", Harm(with_dice_thrown(actor.ctx, items), kind), target)
        elif event == "disarmed":
            disarm(prompt, target)
        elif event == "displaced":
            _displace(f"{prompt}-from", end, target)
        Triggers(actor.ctx).happen(target, [Event(event, frozenset([end]))], Cause(end))


def _in_hand(who: Character) -> dict[str, Boon]:
    own = (boon for boon in who.boons if gear.trait(who.pack, boon, "conflict") == who.ctx.scene["conflict"])
    return {boon["id"]: boon for boon in own if gear.in_hand(who.pack, boon)}


def _positions(who: Character) -> dict[str, Said | None]:
    return any_of(Effects(who.pack, who.data["situation"]).ending([DENIED]))


def _deny(who: Character, position: str) -> None:
    who.ctx.say("denied", position, who=who.name)
    Triggers(who.ctx).happen(who, [DENIED], effects=Effects(who.pack, [position]))


def _disarmable(who: Character) -> dict[str, Said | None]:
    return {key: gear.why_not_disarmed(who.pack, boon) for key, boon in _in_hand(who).items()} | _positions(who)


def can_disarm(who: Character) -> bool:
    return None in _disarmable(who).values()


def disarm(prompt: str, who: Character, may_stop: bool = False) -> bool:
    """Take one boon or position from a character. With `may_stop` the disarmer can decline, which gives False."""
    options, side = _disarmable(who) | any_of([NOTHING] if may_stop else []), OTHER_SIDE[who.side]
    taken = Picking(said("ask-lost", who=who.name), options, who, auto=True).ask(f"{prompt}-boon", side)
    if taken in who.data["situation"]:
        _deny(who, taken)
    elif taken != NOTHING:
        fates = gear.fates(who.pack, _in_hand(who)[taken])
        picking = Picking(said("ask-fate"), fates, who, auto=True)
        _befall(who, taken, picking.ask(f"{prompt}-fate", side) if len(fates) > 1 else next(iter(fates)))
    return taken != NOTHING


def _befall(who: Character, boon: str, fate: str) -> None:
    who.set_state(boon, fate)
    who.ctx.say("loses-use", fate, who=who.name, boon=who.pack.name(boon))
    Carried(who, boon).happen(gear.BEFALLS)


def _strike(prompt: str, harm: Harm, who: Character) -> None:
    pack, boons, aim = who.pack, _in_hand(who), BEARER
    options = {key: who.kit().why_not_smashed(harm, boon) for key, boon in boons.items()}
    if not all(options.values()):
        aim = Picking(said("ask-aim"), {BEARER: None, **options}, who, harm=harm).ask(prompt, OTHER_SIDE[who.side])
    if aim == BEARER or pack.value("item-strike") != "aimed":
        who.hurt(harm)
    if aim != BEARER:
        who.ctx.say("aimed", pack.rule_of("item-strike"), boon=pack.name(aim))
        _befall(who, aim, gear.trait(pack, boons[aim], "smashed"))


def _displace(prompt: str, end: str, who: Character) -> None:
    positions = _positions(who)
    picking = Picking(said("ask-position", who=who.name), {**positions, NOTHING: None}, who)
    if positions and (taken := picking.ask(prompt, OTHER_SIDE[who.side])) != NOTHING:
        _deny(who, taken)
    else:
        who.ctx.say("driven", end, who=who.name)


def earned(pack: Rules, outcome: Outcome) -> str | None:
    """The kind of entry that an attack with this outcome earns: "guilt", "glory" or nothing."""
    if outcome.quality == "glorious" and (outcome.success or pack.value("glory-on-failure")):
        return "glory"
    return "guilt" if outcome.quality == "guilty" else None


def _parties(event: str, roller: Character) -> dict[str, Character] | None:
    """Whom an event of a guilt or a glory could involve, if it needs somebody."""
    enemies = roller.company(allies=False)
    match event:
        case "loses-boons":
            return {"": roller} if can_disarm(roller) else {}
        case "takes-boons":
            return {key: one for key, one in enemies.items() if can_disarm(one)}
        case "surprised" | "surprises":
            return {
                key: one
                for key, one in enemies.items()
                if (one if event == "surprised" else roller).kit().harmless_ends
            }
    return None


def settle(kind: str, roller: Character) -> str:
    """Ask for one guilt or glory and carry it out. The game master picks a guilt, and the player a glory."""
    ctx, pack, side = roller.ctx, roller.pack, OTHER_SIDE[roller.side] if kind == "guilt" else roller.side

    def whom(among: Mapping[str, Character]) -> Character:
        picking = Picking(said("ask-whom"), any_of(among), roller)
        return among[picking.ask(f"{kind}-who", side) if len(among) > 1 else next(iter(among))]

    def why_not(key: str) -> Said | None:
        stuck = next((one for one in gear.consequences(pack, key, APPLIED) if _parties(one, roller) == {}), None)
        return said(f"cannot-{stuck}", who=roller.name, noun=roller.kit().offensive_noun) if stuck else None

    options = ctx.once(lambda: {entry["id"]: why_not(entry["id"]) for entry in pack.of_kind(kind)})
    chosen = Picking(said("ask-earned", kind=kind), options, roller).ask(kind, side)
    ctx.say("earns", chosen, who=roller.name, kind=kind)
    if not (events := gear.consequences(pack, chosen, APPLIED)):
        ally = whom(allies) if (allies := roller.company(allies=True)) else None
        if ally:
            ally.add("reminders", chosen)
        ctx.say(f"{kind}-on-ally", chosen, who=roller.name, other=ally.name if ally else "an ally")
    for event in events:
        other = whom(_parties(event, roller) or {"": roller})
        if event in ("loses-boons", "takes-boons"):
            most = pack.value("boons-at-once")
            ctx.say("disarms", pack.rule_of("boons-at-once"), who=other.name, amount=most)
            for number in range(1, most + 1):
                if not (can_disarm(other) and disarm(f"{kind}-{number}", other, number > 1)):
                    break
        elif event in ("surprised", "surprises"):
            actor, target = (other, roller) if event == "surprised" else (roller, other)
            end = pick_end(f"{kind}-end", "surprise", actor, target, actor.kit().harmless_ends)
            apply_end(f"{kind}-end", end, actor, target)
        elif event in (DRAWS, AVOIDS):
            roller.data.update({"risk": chosen, "risk-attacks": pack.value("risk-attacks")})
            ctx.report(risk_on(roller))
        Triggers(ctx).happen(roller, [Event(event, frozenset([chosen]))], Cause(chosen))
    return chosen


def risk_on(who: Character) -> Said:
    """Whether the next enemy attacks must come at a character, or go elsewhere."""
    draws = DRAWS in gear.consequences(who.pack, who.data["risk"], APPLIED)
    return said(DRAWS if draws else AVOIDS, who.data["risk"], who=who.name, amount=who.data["risk-attacks"])


def count_risk(attacker: Character, target: Character) -> None:
    """Count an attack against the other side's risk timers. Only the GM knows who is in range, so this just warns."""
    exposed = attacker.company(allies=False).values()
    timed = [(who, risk_on(who)) for who in exposed if who.data["risk"]]
    drawn = any(who.data is target.data and risk.key == DRAWS for who, risk in timed)
    for who, risk in timed:
        if not drawn if risk.key == DRAWS else who.data is target.data and len(exposed) > 1:
            who.ctx.say("wrong-target", risk.rule)
            who.ctx.report(risk)
        who.data["risk-attacks"] = max(who.data["risk-attacks"] - 1, 0)
        if not who.data["risk-attacks"]:
            who.ctx.say("runs-out", risk.rule, who=who.name)
            who.data["risk"] = None
