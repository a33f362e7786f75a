"""The tracker's pieces and moves, with their forms."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter

from boonbook.games.house_warfare import fronts, ledger, panels
from boonbook.games.house_warfare.battle import PASSES, SURRENDERS, battle_rules
from boonbook.games.house_warfare.fronts import FORCES, Wanted, in_hand, listed
from boonbook.games.house_warfare.houses import ATTRIBUTES, MOST_POINTS, house_fields, stands
from boonbook.games.house_warfare.narration import Solved, move_words, show_standing
from boonbook.games.house_warfare.play import PROMPTS, Play
from boonbook.games.house_warfare.solver import solve
from boonbook.games.house_warfare.turns import War, worth_trying
from boonbook.resolver.context import Context
from boonbook.resolver.encounter import needs, piece_choice, piece_options
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.model.records import Scores
from boonbook.resolver.present.fields import Boolean, Choice, Field, Integer, List, Option, Text
from boonbook.resolver.present.pickers import MOST_ITEMS
from boonbook.resolver.system import Move, PieceType, Tracker

Run = Callable[[Context, Json], object]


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


def _commence(ctx: Context, args: Json) -> None:
    show_standing(ctx, ledger.commence(ctx, args))


def _advise(ctx: Context, args: Json) -> None:
    play = in_hand(ctx, ctx.piece(args["battle"]))
    ctx.report(Solved(play, solve(play.battle, play.position)))


def _in_battle(move: str, title: str, summary: str, wanted: Callable[[Play], bool], run: Run) -> Move:
    """A move that is offered in just those battles that are as `wanted`."""

    def fits(ctx: Context, battle: Scores) -> bool:
        return fronts.is_whole(battle) and wanted(in_hand(ctx, battle))

    def inputs(ctx: Context) -> Sequence[Field]:
        terms = Text("details", "Details of the terms", 200, default="", help="Optional, such as the favor promised.")
        return [piece_choice(ctx, "battle", "Battle", "battle", fits), *([terms] if move in SURRENDERS else [])]

    return Move(
        move, title, summary, inputs, run, PROMPTS, needs("No battle allows this now.", "battle", fits), "battle"
    )


def _fighting(pack: Rules, move: str) -> Move:
    title, _, rule = move_words(pack, move)
    made = _in_battle(
        move,
        "Attacker surrenders" if move == SURRENDERS[0] else title,
        pack.entry(rule)["brief"],
        lambda play: move in play.battle.moves(play.position),
        lambda ctx, args: show_standing(ctx, ledger.fight(ctx, args, move)),
    )
    return made._replace(harms=move in ("strike", *PASSES), ways=partial(worth_trying, move))


def _item_choice(ctx: Context, label: str, key: str, wanted: Wanted = bool) -> Choice:
    items = listed(ctx, key, wanted).items()
    return Choice(
        label.lower(), label, [Option(at, f"{one['name'] or label} ({of['name']})") for at, (of, one) in items]
    )


def _on_item(move: str, title: str, run: Run, label: str, key: str, wanted: Wanted, none: str) -> Move:
    """A move that acts on one item, picked from a list of any House."""
    choice = partial(_item_choice, label=label, key=key, wanted=wanted)
    return Move(
        move, title, "", lambda ctx: [choice(ctx)], run, refused=lambda ctx: None if choice(ctx).options else none
    )


def _xp_inputs(ctx: Context) -> Sequence[Field]:
    return [
        piece_choice(ctx, "house", "House", "house", stands),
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
    return None if possible else "This needs two Houses and a territory."


def _no_battle(ctx: Context) -> str | None:
    return needs("A battle needs two Houses that have not collapsed.", "house", stands, least=2)(ctx) or ctx.no_room()


def _moves(pack: Rules) -> Sequence[Move]:
    def brief(rule: str) -> str:
        return pack.entry(rule)["brief"]

    def lost(army: Scores) -> bool:
        return army["state"] in ("broken", "destroyed")

    surrenders = SURRENDERS[::-1] if battle_rules(pack).anyone_surrenders else ["surrender"]
    fighting = ["strike", "hold", "lay-siege", "take-lumps", *surrenders, "abandon", "back-off", "break-off"]
    no_house = needs("Add a House first.", "house", stands)
    return [
        Move(
            "commence",
            "Commence a battle",
            brief("commence"),
            _commence_inputs,
            _commence,
            FORCES,
            _no_battle,
            "attacker",
        ),
        *(_fighting(pack, move) for move in fighting),
        _in_battle(
            "solve", "Ask the solver", "Find best play from here.", lambda play: not play.position.outcome, _advise
        ),
        _in_battle("resume", "Resume", brief("resume"), lambda play: play.position.phase == "stalled", ledger.resume),
        _on_item("reconstitute", "Reconstitute", ledger.reconstitute, "Army", "armies", lost, "No army is destroyed."),
        Move("spend-xp", "Spend XP", "Buy points of an attribute.", _xp_inputs, ledger.spend_xp, (), no_house, "house"),
        _on_item(
            "release",
            "Release a hostage",
            ledger.release,
            "Hostage",
            "characters",
            itemgetter("held_by"),
            "Nobody is a hostage.",
        ),
        _on_item("repay", "Repay a favor", ledger.repay, "Favor", "favors", bool, "No favor is owed."),
        Move("hand-over", "Hand over a territory", "Without a battle.", _grant_inputs, ledger.grant, refused=_no_grant),
        Move("next-turn", "Next turn", "Of the wider game: armies reconstitute.", lambda ctx: [], ledger.next_turn),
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
