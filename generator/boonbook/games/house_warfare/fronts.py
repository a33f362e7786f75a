"""The battles in a tracker, and the holdings that they tie up. Points live with each House, which may have several."""

from collections.abc import Callable, Iterator, Sequence

from boonbook.english import capital, unique
from boonbook.games.house_warfare.battle import SIDES, Position
from boonbook.games.house_warfare.houses import LISTS, House, named, stands
from boonbook.games.house_warfare.play import Play
from boonbook.resolver.context import Context
from boonbook.resolver.encounter import piece_choice
from boonbook.resolver.engine.units import EXTRAS
from boonbook.resolver.model.records import Scores
from boonbook.resolver.present.fields import Boolean, Choice, Field, Integer, Text
from boonbook.resolver.present.pickers import words
from boonbook.resolver.refusal import Refusal

FORCES = ("army", "garrison")
"""The fields of a battle that name each side's army."""

TIES = (("territory", "defender", "territories"), ("army", "attacker", "armies"), ("garrison", "defender", "armies"))
"""Each field of a battle that names a holding, with the side that holds it and the list that it is in."""

UNOPENED = "unopened"
"""Marks a battle that was set up for odds, until its first turn is settled."""

Wanted = Callable[[Scores], object]


def battle_fields(ctx: Context) -> Sequence[Field]:
    return [
        Text("name", "Name", max=120, default=""),
        *(piece_choice(ctx, side, capital(side), "house", default=None) for side in SIDES),
        Text("territory", "Territory", max=80, default="the territory"),
        Boolean("keep", "Has a keep"),
        Text("army", "Attacking army", max=80, default=""),
        Text("garrison", "Defending army", max=80, default=""),
        Choice("turn", "Whose turn", words(*SIDES), default=SIDES[0]),
        Choice("opener", "Who opens each round", words(*SIDES), default=SIDES[0], hidden=True),
        Integer("passes", "Passes in a row", min=0, default=0),
        *(Integer(f"{side}_base", f"{capital(side)}'s Swords at the start", min=0, default=None) for side in SIDES),
        *(Integer(f"{side}_struck", f"{capital(side)}'s Swords spent on strikes", min=0, default=0) for side in SIDES),
        Boolean("stalled", "Stalled until XP is spent"),
        Boolean("xp_spent", "XP has been spent since it stalled"),
    ]


def listed(ctx: Context, key: str, wanted: Wanted = bool) -> dict[str, tuple[Scores, Scores]]:
    """The items in one list of every House, by address, each after its House."""
    houses = ctx.pieces("house").items()
    return {f"{at}/{n}": (house, item) for at, house in houses for n, item in enumerate(house[key]) if wanted(item)}


def battles_of(ctx: Context, house: Scores) -> Iterator[tuple[Scores, str]]:
    """Each battle that a House is in, with its side."""
    house_id = ctx.id_of(house)
    return ((battle, side) for battle in ctx.pieces("battle").values() for side in SIDES if battle[side] == house_id)


def engagement(ctx: Context, house: Scores, key: str, item: Scores) -> Scores | None:
    """The battle that an army or a territory is in."""
    for battle, side in battles_of(ctx, house):
        if any(battle[field] == item["name"] for field, *where in TIES if where == [side, key]):
            return battle
    return None


def is_whole(battle: Scores) -> bool:
    return all(battle[side] for side in SIDES) and battle["attacker"] != battle["defender"]


def in_hand(ctx: Context, battle: Scores) -> Play:
    """A battle piece as a battle in hand, with the points that its Houses have now."""
    if not is_whole(battle):
        raise Refusal("A battle needs two different Houses, an attacker and a defender.")
    houses = {side: House(ctx, ctx.piece(battle[side])) for side in SIDES}
    first, second = (one.in_battle(battle[f"{side}_base"], battle[f"{side}_struck"]) for side, one in houses.items())
    position = Position((first, second), battle["keep"], SIDES.index(battle["turn"]), battle["passes"])
    play = Play(ctx, list(houses.values()), position, SIDES.index(battle["opener"]))
    if battle["stalled"] and play.position.phase == "move":
        play.position = play.battle.stall(play.position)
    return play


def store(battle: Scores, position: Position) -> None:
    battle.pop(UNOPENED, None)
    battle.update(turn=SIDES[position.turn], passes=position.passes, stalled=position.phase == "stalled")
    for name, side in zip(SIDES, position.sides, strict=True):
        battle.update({f"{name}_base": side.base, f"{name}_struck": side.struck})


def hand_over(giver: Scores, taker: Scores, territory: Scores) -> None:
    giver["territories"] = [one for one in giver["territories"] if one["name"] != territory["name"]]
    taker["territories"] = _named_apart([*taker["territories"], dict(territory)])


def _named_apart(items: list[Scores]) -> list[Scores]:
    """Battles find armies and territories by name, so no two in a House may share one."""
    for place, item in enumerate(items):
        item["name"] = unique(item["name"], {one["name"] for one in items[:place]})
    return items


def fall(ctx: Context, house: Scores) -> None:
    """What follows a collapse beyond its own battle: the House's armies go, and its other battles end."""
    house["armies"] = [{**army, "state": "destroyed", "turns": 0} for army in house["armies"]]
    for battle, side in list(battles_of(ctx, house)):
        del ctx.state["pieces"][ctx.id_of(battle)]
        ctx.say("falls", battle=battle["name"], who=house["name"])
        if side == "defender" and (taker := ctx.pieces().get(battle["attacker"])):
            hand_over(house, taker, {"name": battle["territory"], "keep": battle["keep"]})
            ctx.say("passes", "after-a-collapse", territory=battle["territory"], who=house["name"], other=taker["name"])


def title(ctx: Context, territory: str) -> str:
    return unique(f"Battle of {territory}", {piece["name"] for piece in ctx.pieces().values()})


def tie(ctx: Context, battle: Scores, *, rename: bool = False) -> None:
    """Keep a battle and its holdings in step. Each holding remembers its `battle`, so it can change its name.

    The battle follows its holdings. With `rename`, they follow the battle, unless it now names another of the House's.
    """
    battle_id = ctx.id_of(battle)
    for field, side, key in TIES:
        items = ctx.piece(battle[side])[key] if battle[side] else []
        tied = next((one for one in items if one.get("battle") == battle_id), None)
        namesake = next((one for one in items if one["name"] == battle[field]), None)
        if tied and rename:
            if battle[field].strip() and (namesake is None or namesake is tied):
                tied.update(name=battle[field].strip(), **({"keep": battle["keep"]} if field == "territory" else {}))
                _named_apart(items)
            else:
                tied["battle"], tied = None, None
        if holding := tied or namesake:
            holding["battle"], battle[field] = battle_id, holding["name"]
            battle["keep"] = holding.get("keep", battle["keep"])


def check_battle(ctx: Context, battle: Scores) -> None:
    tie(ctx, battle, rename=True)
    if (position := in_hand(ctx, battle).position).phase == "over":
        raise Refusal("A House with no Chalices has collapsed, and cannot fight.")
    store(battle, position)


def check_house(ctx: Context, house: Scores) -> None:
    """Bring every battle into line with an edited House. One that is called after its territory stays so."""
    house.update(named(house, "House"))
    if house.get("boons") or house.get("conditions"):
        house.update({EXTRAS: House(ctx, house).held(), "boons": [], "conditions": []})
    for key in LISTS:
        _named_apart(house[key])
    for battle in ctx.pieces("battle").values():
        territory = battle["territory"]
        tie(ctx, battle)
        if battle["territory"] != territory and battle["name"] == f"Battle of {territory}":
            battle["name"] = title(ctx, battle["territory"])
    if not stands(ctx, house):
        fall(ctx, house)
