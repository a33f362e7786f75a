"""What the tracker's moves do: battles begun, fought and written into the ledger, and all that is done between them."""

from boonbook.english import counted, unique
from boonbook.games.house_warfare import fronts
from boonbook.games.house_warfare.battle import ATTACKER, SIDES
from boonbook.games.house_warfare.fronts import FORCES, battles_of, engagement, hand_over, in_hand, listed
from boonbook.games.house_warfare.houses import House, stands
from boonbook.games.house_warfare.play import ON_THE_BOARD, Play, first_to_strike, rebuilding_price
from boonbook.resolver.context import Context
from boonbook.resolver.engine.triggers import Triggers
from boonbook.resolver.model.pack import Json
from boonbook.resolver.model.records import Scores
from boonbook.resolver.present.fields import opening
from boonbook.resolver.refusal import Refusal


def commence(ctx: Context, args: Json) -> Play:
    defender_id, _, place = args["territory"].partition("/")
    attacker, defender = ctx.piece(args["attacker"]), ctx.piece(defender_id)
    if attacker is defender:
        raise Refusal(f"{attacker['name']} cannot attack its own territory.", "territory")
    if place == "new":
        name = unique(args["name"].strip() or "The Borderlands", {one["name"] for one in defender["territories"]})
        defender["territories"] = [*defender["territories"], {"name": name, "keep": args["keep"]}]
    land = defender["territories"][-1 if place == "new" else int(place)]
    given = {"name": fronts.title(ctx, land["name"]), "territory": land["name"], "keep": land["keep"]}
    for force, house, by in zip(FORCES, (attacker, defender), ON_THE_BOARD, strict=True):
        house["armies"] = house["armies"] or [{"name": f"Army of {house['name']}"[:80], "state": "ready", "turns": 0}]
        ready = (one for one in house["armies"] if one["state"] == "ready")
        free = [one["name"] for one in ready if not engagement(ctx, house, "armies", one)]
        if not free and house is attacker:
            raise Refusal(f"{attacker['name']} has no army that is free to march.", "attacker")
        armies = {name: {"name": name} for name in free}
        given[force] = ctx.ask(force, "ask-army", by, armies, who=house["name"]) if len(free) > 1 else "".join(free)
    given["opener"] = given["turn"] = SIDES[first_to_strike([House(ctx, attacker), House(ctx, defender)])]
    blank = opening(fronts.battle_fields(ctx))
    battle = ctx.piece(ctx.add("battle", {**blank, **given, "attacker": args["attacker"], "defender": defender_id}))
    fronts.tie(ctx, battle)
    ctx.say("marches", who=attacker["name"], territory=land["name"], other=defender["name"])
    play = in_hand(ctx, battle)
    play.begin()
    return _written_up(ctx, battle, play)


def resume(ctx: Context, args: Json) -> Play:
    battle = ctx.piece(args["battle"])
    if not battle["xp_spent"]:
        raise Refusal("One of the Houses must spend XP first. If one has, edit the battle to say so.", "battle")
    battle.update(stalled=False, xp_spent=False, passes=0, turn=ctx.pack.value("first-on-resuming"))
    for side in SIDES if ctx.pack.value("allowance-on-resuming") == "fresh" else ():
        battle.update({f"{side}_base": None, f"{side}_struck": 0})
    play = in_hand(ctx, battle)
    if play.position.outcome:
        raise Refusal("Neither House can strike. One of them must spend XP on Swords first.", "battle")
    ctx.say("resumes", battle=battle["name"], who=play.names[play.position.turn])
    play.begin()
    return _written_up(ctx, battle, play)


def fight(ctx: Context, args: Json, move: str) -> Play:
    play = in_hand(ctx, battle := ctx.piece(args["battle"]))
    play.make(move)
    return _written_up(ctx, battle, play, args.get("details", "").strip())


def _written_up(ctx: Context, battle: Scores, play: Play, details: str = "") -> Play:
    """Store a battle as it stands, or enter a finished one in the ledger, which odds have no use for."""
    fronts.store(battle, play.position)
    if play.position.phase != "over" or not ctx.attended:
        return play
    del ctx.state["pieces"][ctx.id_of(battle)]
    houses, victor = [house.data for house in play.houses], battle[SIDES[1 - play.yielded]]
    loser = houses[play.yielded]
    if play.holder == ATTACKER:
        hand_over(houses[1], houses[0], {"name": battle["territory"], "keep": battle["keep"]})
    for side in play.destroyed:
        for army in (army for army in houses[side]["armies"] if army["name"] == battle[FORCES[side]]):
            army["state"] = "broken" if play.position.leaving == "break-off" else "destroyed"
    for character in play.hostages:
        character["held_by"] = victor
    if play.terms == "favor":
        loser["favors"] = [*loser["favors"], {"to": victor, "name": details}]
    elif play.terms == "hostage" and not play.hostages:
        hostage = {"name": details[:80] or "A hostage", "protected": False, "held_by": victor}
        loser["characters"] = [*loser["characters"], hostage]
    if details:
        ctx.say("details", details=details)
    for house in (house for house in houses if not stands(ctx, house)):
        fronts.fall(ctx, house)
    return play


def reconstitute(ctx: Context, args: Json) -> None:
    piece, army = listed(ctx, "armies")[args["army"]]
    house, (pentacles, turns, rule) = House(ctx, piece), rebuilding_price(ctx.pack, army["state"] == "broken")
    if house.down:
        raise Refusal(f"{house.name} has collapsed, and cannot keep an army.", "army")
    if (held := house.points()["pentacles"]) < pentacles:
        raise Refusal(f"That costs {counted(pentacles, 'Pentacle')}, and {house.name} has {held}.", "army")
    army.update(state="rebuilding" if turns else "ready", turns=turns)
    ctx.say("rebuilds", rule, who=house.name, army=army["name"], turns=turns)
    Triggers(ctx).change(house, "pentacles", -pentacles)


def release(ctx: Context, args: Json) -> None:
    house, character = listed(ctx, "characters")[args["hostage"]]
    character["held_by"] = None
    ctx.say("freed", who=character["name"], other=house["name"])


def repay(ctx: Context, args: Json) -> None:
    house, favor = listed(ctx, "favors")[args["favor"]]
    house["favors"] = [one for one in house["favors"] if one is not favor]
    ctx.say("repays", who=house["name"], favor=favor["name"] or "a favor")


def grant(ctx: Context, args: Json) -> None:
    (giver, territory), taker = listed(ctx, "territories")[args["territory"]], ctx.piece(args["to"])
    if giver is taker:
        raise Refusal(f"{taker['name']} holds {territory['name']} already.", "to")
    if engagement(ctx, giver, "territories", territory):
        raise Refusal(f"{territory['name']} is being fought over. End that battle first.", "territory")
    hand_over(giver, taker, territory)
    ctx.say("passes", "territory", territory=territory["name"], who=giver["name"], other=taker["name"])


def spend_xp(house: House, args: Json) -> None:
    house.ctx.say("xp", who=house.name)
    Triggers(house.ctx).change(house, args["attribute"], args["points"])
    for battle, _ in battles_of(house.ctx, house.data):
        battle["xp_spent"] |= battle["stalled"]


def next_turn(ctx: Context, args: Json) -> None:
    ctx.scene["turn"] += 1
    ctx.say("turn", amount=ctx.scene["turn"])
    for house, army in listed(ctx, "armies", lambda army: army["state"] == "rebuilding").values():
        army["turns"] = max(army["turns"] - 1, 0)
        if not army["turns"]:
            army["state"] = "ready"
            ctx.say("ready", army=army["name"], who=house["name"])
