"""The tracker's pieces and moves, with their forms."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import Any

from boonbook.games.house_warfare import fronts, ledger, panels
from boonbook.games.house_warfare.battle import PASSES, SURRENDERS, battle_rules
from boonbook.games.house_warfare.fronts import FORCES, Wanted, in_hand, listed
from boonbook.games.house_warfare.houses import ATTRIBUTES, MOST_POINTS, House, house_fields, stands
from boonbook.games.house_warfare.narration import Solved, show_standing
from boonbook.games.house_warfare.play import PROMPTS, Play
from boonbook.games.house_warfare.solver import solve
from boonbook.games.house_warfare.turns import War, worth_trying
from boonbook.resolver.context import Context
from boonbook.resolver.encounter import needs, piece_choice, piece_options
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.play.own_moves import Movers, move
from boonbook.resolver.present.fields import Boolean, Choice, Field, Integer, List, Option, Text
from boonbook.resolver.present.pickers import MOST_ITEMS
from boonbook.resolver.system import UNAVAILABLE, Move, PieceType, Tracker

Run = Callable[[Context, Json], object]
BATTLES = Movers("battle", lambda ctx, battle: in_hand(ctx, battle) if fronts.is_whole(battle) else None, PROMPTS)
TERMS = Text("details", "Details of the terms", 200, default="", help="Optional, such as the favor promised.")
LOST = ("broken", "destroyed")


def _house_fields(ctx: Context) -> Sequence[Field]:
    favor = [piece_choice(ctx, "to", "Owed to", "house", default=None), Text("name", "What", max=200, default="")]
    favors = List("favors", "Favors owed", favor, default=(), max=MOST_ITEMS)
    return [*house_fields(ctx.pack, captors=piece_options(ctx, "house")), favors]


def _commence_inputs(ctx: Context) -> Sequence[Field]:
    attacker, targets = piece_choice(ctx, "attacker", "Attacker", "house", stands), []
    for key, house in ((option.value, ctx.piece(option.value)) for option in attacker.options):
        for place, land in enumerate(house["territories"]):
            if not fronts.engagement(ctx, house, "territories", land):
                label = f"{land['name']} (keep)" if land["keep"] else land["name"]
                targets.append(Option(f"{key}/{place}", label, group=house["name"]))
        targets.append(Option(f"{key}/new", f"Another territory of {house['name']}", group=house["name"]))
    unlisted = {"territory": [f"{option.value}/new" for option in attacker.options]}
    foreign = next(one.value for one in targets if not one.value.startswith(f"{attacker.options[0].value}/"))
    return [
        attacker,
        Choice("territory", "Territory", targets, initial=foreign),
        Text("name", "Its name", max=80, default="", only=unlisted),
        Boolean("keep", "It has a keep", only=unlisted),
    ]


def _advise(ctx: Context, args: Json) -> None:
    play = in_hand(ctx, ctx.piece(args["battle"]))
    ctx.report(Solved(play, solve(play.battle, play.position)))


def _in_battle(move_id: str, run: Run, wanted: Callable[[Play], bool], *fields: Field, **more: Any) -> Move:
    """A move that is offered in just those battles that are as `wanted`."""
    made = BATTLES.move(
        move_id, lambda play, args: None, lambda play: play is not None and wanted(play), fields, **more
    )
    return made._replace(run=run)


def _fighting(name: str) -> Move:
    return _in_battle(
        name,
        lambda ctx, args: show_standing(ctx, ledger.fight(ctx, args, name)),
        lambda play: name in play.battle.moves(play.position),
        *([TERMS] if name in SURRENDERS else []),
        harms=name in ("strike", *PASSES),
        ways=partial(worth_trying, name),
    )


def _item_choice(ctx: Context, label: str, key: str, wanted: Wanted = bool) -> Choice:
    items = listed(ctx, key, wanted).items()
    return Choice(
        label.lower(), label, [Option(at, f"{one['name'] or label} ({of['name']})") for at, (of, one) in items]
    )


def _on_item(move_id: str, run: Run, label: str, key: str, wanted: Wanted = bool) -> Move:
    """A move that acts on one item, picked from a list of any House."""
    choice = partial(_item_choice, label=label, key=key, wanted=wanted)
    return move(
        move_id, run, lambda ctx: [choice(ctx)], refused=lambda ctx: None if choice(ctx).options else UNAVAILABLE
    )


def _xp_inputs(ctx: Context) -> Sequence[Field]:
    return [
        Choice("attribute", "Attribute", [Option(one, ctx.pack.name(one)) for one in ATTRIBUTES], default="swords"),
        Integer("points", "Points bought", min=1, max=MOST_POINTS, default=1, help="The GM sets the price in XP."),
    ]


def _grant_inputs(ctx: Context) -> Sequence[Field]:
    land, taker = _item_choice(ctx, "Territory", "territories"), piece_choice(ctx, "to", "New holder", "house", stands)
    others = (one.value for one in taker.options if not land.options[0].value.startswith(f"{one.value}/"))
    taker.initial = next(others, None)
    return [land, taker]


def _no_grant(ctx: Context) -> str | None:
    possible = len(ctx.pieces("house")) > 1 and piece_options(ctx, "house", stands) and listed(ctx, "territories")
    return None if possible else UNAVAILABLE


def _moves(pack: Rules) -> Sequence[Move]:
    surrenders = SURRENDERS[::-1] if battle_rules(pack).anyone_surrenders else ["surrender"]
    return [
        move(
            "commence",
            lambda ctx, args: show_standing(ctx, ledger.commence(ctx, args)),
            _commence_inputs,
            prompts=FORCES,
            refused=lambda ctx: needs(UNAVAILABLE, "house", stands, least=2)(ctx) or ctx.no_room(),
            piece="attacker",
        ),
        *map(_fighting, ["strike", *PASSES, *surrenders, "abandon", "back-off", "break-off"]),
        _in_battle("solve", _advise, lambda play: not play.position.outcome),
        _in_battle("resume", ledger.resume, lambda play: play.position.phase == "stalled"),
        _on_item("reconstitute", ledger.reconstitute, "Army", "armies", lambda army: army["state"] in LOST),
        Movers("house", House).move("spend-xp", ledger.spend_xp, lambda house: not house.down, _xp_inputs),
        _on_item("release", ledger.release, "Hostage", "characters", itemgetter("held_by")),
        _on_item("repay", ledger.repay, "Favor", "favors"),
        move("hand-over", ledger.grant, _grant_inputs, refused=_no_grant),
        move("next-turn", ledger.next_turn),
    ]


TRACKER = Tracker(
    [
        PieceType(
            "battle", "Battle in progress", fronts.battle_fields, panels.show_battle, fronts.check_battle, samples=False
        ),
        PieceType("house", "House", _house_fields, panels.show_house, fronts.check_house, row=panels.house_row),
    ],
    _moves,
    lambda ctx: [Integer("turn", "Turn", min=1, default=1)],
    panels.show_scene,
    panels.standing,
    turns=War(),
)
