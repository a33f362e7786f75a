"""The minor actions that change which boons are in use: readying, putting away and recovering."""

from boonbook.games.twe_personal import gear
from boonbook.games.twe_personal.characters import Carried, Character
from boonbook.games.twe_personal.ends import Options, Picking, any_of
from boonbook.games.twe_personal.gear import Boon
from boonbook.games.twe_personal.kit import check_carried
from boonbook.resolver.engine.facts import Said, said
from boonbook.resolver.present.phrases import worded
from boonbook.resolver.refusal import Refusal


def pick(who: Character, question: str, options: Options) -> str:
    if all(options.values()):
        raise Refusal(" ".join(dict.fromkeys(worded(who.pack, why) for why in options.values() if why)), "who")
    return Picking(said(f"ask-{question}"), options, who).ask("which", who.side)


def _clash(who: Character, boons: list[Boon]) -> Said | None:
    try:
        check_carried(who.pack, boons)
    except Refusal as refusal:
        return said("clashes", reason=refusal.message)
    return None


def to_ready(who: Character) -> dict[str, Boon]:
    """The boons that can be readied now, or once the character's next call has begun."""

    def able(state: str) -> bool:
        later = gear.state_after(who.pack, state, gear.NEXT_CALL)
        return any(gear.state_after(who.pack, one, *gear.READIED) for one in (state, later))

    return {boon["id"]: boon for boon in who.boons if able(gear.state_of(boon))}


def ready(who: Character) -> None:
    pack, boons = who.pack, to_ready(who)

    def displaced(boon: Boon) -> list[Boon]:
        held = (one for one in who.boons if gear.in_hand(pack, one))
        return [
            one
            for one in held
            if all(gear.trait(pack, one, key) == gear.trait(pack, boon, key) for key in ("conflict", "slot"))
        ]

    def why_not(boon: Boon) -> Said | None:
        if not gear.state_after(pack, gear.state_of(boon), *gear.READIED):
            return said("just-recovered", boon["id"])
        return _clash(
            who, [*(one for one in who.boons if one not in (boon, *displaced(boon))), {**boon, "state": gear.READY}]
        )

    boon = boons[pick(who, "readied", {key: why_not(one) for key, one in boons.items()})]
    for other in displaced(boon):
        _put_away(who, other["id"])
    state = gear.readied_state(pack, boon)
    who.ctx.say("readies" if state == gear.READY else "readies-later", who=who.name, boon=pack.name(boon["id"]))
    Carried(who, boon["id"]).happen(*gear.READIED)
    if state != gear.READY:
        who.set_state(boon["id"], state)


def to_stow(who: Character) -> list[str]:
    return [boon["id"] for boon in who.boons if gear.in_hand(who.pack, boon) and gear.trait(who.pack, boon, "put-away")]


def stow(who: Character) -> None:
    _put_away(who, pick(who, "stowed", any_of(to_stow(who))))


def _put_away(who: Character, boon: str) -> None:
    who.set_state(boon, state := who.pack.stat(boon, "put-away"))
    who.ctx.say("stows", state, who=who.name, boon=who.pack.name(boon))


def to_recover(who: Character) -> dict[str, tuple[Character, Boon]]:
    """Each boon that this character could recover, with its owner: their own, and anything lying loose."""
    return {
        f"{key}/{boon['id']}": (Character(who.ctx, owner), boon)
        for key, owner in who.ctx.pieces().items()
        for boon in owner["boons"]
        if gear.state_after(who.pack, gear.state_of(boon), *(gear.RECOVERED if owner is who.data else [gear.PICKED_UP]))
    }


def recover(who: Character) -> None:
    found, kept = to_recover(who), {boon["id"] for boon in who.boons if gear.way_back(who.pack, boon)}
    options = {
        key: said("has-one", boon["id"], who=who.name) if owner.data is not who.data and boon["id"] in kept else None
        for key, (owner, boon) in found.items()
    }
    owner, boon = found[pick(who, "recovered", options)]
    if owner.data is not who.data:
        owner.data["boons"] = [one for one in owner.boons if one is not boon]
        who.data["boons"] = [*(one for one in who.boons if one["id"] != boon["id"]), boon]
    who.ctx.say("recovers", who=who.name, boon=who.pack.name(boon["id"]))
    Carried(who, boon["id"]).happen(*gear.RECOVERED)
    if _clash(who, who.boons):  # Another boon has taken its place meanwhile.
        _put_away(who, boon["id"])
