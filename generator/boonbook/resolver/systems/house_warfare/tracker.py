"""Battles in the tracker. A House's points live with the House, so one may fight on several fronts."""

from collections.abc import Callable, Sequence

from boonbook.resolver import views
from boonbook.resolver.context import Context, Offer
from boonbook.resolver.encounter import piece_choice
from boonbook.resolver.fields import Boolean, Choice, Field, Integer, Option, Text
from boonbook.resolver.phrases import capital, counted
from boonbook.resolver.pickers import words
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.rules import Json, Rules
from boonbook.resolver.system import Move, PieceType, Tracker
from boonbook.resolver.systems.house_warfare import ledger
from boonbook.resolver.systems.house_warfare.battle import ATTACKER, DEFENDER, SIDES, SURRENDERS, Battle, Position, Side
from boonbook.resolver.systems.house_warfare.houses import ATTRIBUTES
from boonbook.resolver.systems.house_warfare.play import PROMPTS, Play
from boonbook.resolver.systems.house_warfare.procedures import solve, tell_allowances
from boonbook.resolver.systems.house_warfare.telling import MOVES
from boonbook.resolver.systems.names import unique

FORCES = ("army", "garrison")
"""The fields of a battle that name each side's army."""


def _fields(ctx: Context) -> Sequence[Field]:
    fields: list[Field] = [
        Text("name", "Name", max=120, default=""),
        *(piece_choice(ctx, side, capital(side), "house", default=None) for side in SIDES),
        Text("territory", "Territory", max=80, default="the territory"),
        Boolean("keep", "Has a keep"),
        Text("army", "Attacking army", max=80, default=""),
        Text("garrison", "Defending army", max=80, default=""),
        Choice("turn", "Whose turn", words(*SIDES), default=SIDES[ATTACKER]),
        Integer("passes", "Passes in a row", min=0, default=0),
    ]
    for side in SIDES:
        hint = "A Reversed allowance is measured from these."
        fields.append(Integer(f"{side}_base", f"{capital(side)}'s Swords at the start", min=0, default=None, help=hint))
        fields.append(Integer(f"{side}_struck", f"{capital(side)}'s Swords spent on strikes", min=0, default=0))
    return [*fields, Boolean("stalled", "Stalled until XP is spent")]


def _play(ctx: Context, battle: Json) -> Play:
    """A battle piece as a battle in hand, with the points that its Houses have now."""
    if not all(battle[side] for side in SIDES) or battle["attacker"] == battle["defender"]:
        raise Refusal("A battle needs two different Houses, an attacker and a defender.")
    houses = [ctx.piece(battle[side]) for side in SIDES]
    attacker, defender = (
        Side.of(house)._replace(
            base=house["swords"] if battle[f"{side}_base"] is None else battle[f"{side}_base"],
            struck=battle[f"{side}_struck"],
        )
        for side, house in zip(SIDES, houses, strict=True)
    )
    play = Play(
        ctx, houses, Position((attacker, defender), battle["keep"], SIDES.index(battle["turn"]), battle["passes"])
    )
    if battle["stalled"] and play.position.phase == "move":
        play.position = play.battle.stall(play.position)
    return play


def _store(ctx: Context, battle: Json, play: Play) -> None:
    position = play.position
    battle.update(turn=SIDES[position.turn], passes=position.passes, stalled=position.phase == "stalled")
    for name, house, side in zip(SIDES, play.houses, position.sides, strict=True):
        house.update({attribute: getattr(side, attribute) for attribute in ATTRIBUTES})
        battle.update({f"{name}_base": side.base, f"{name}_struck": side.struck})


def _check(ctx: Context, battle: Json) -> None:
    play = _play(ctx, battle)
    if play.position.phase == "over":
        raise Refusal("A House with no Chalices has collapsed, and cannot fight.")
    _store(ctx, battle, play)


def _show(ctx: Context, battle: Json) -> None:
    play = _play(ctx, battle)
    position, teller = play.position, play.teller
    ctx.show(
        views.headline(teller.ending(position) if position.outcome else f"{teller.names[position.turn]} has the turn")
    )
    teller.standing(position)
    if line := list(play.battle.headlong(position)):
        ctx.show(views.note(f"Forecast, if both strike and absorb whenever they can: {teller.ending(line[-1][2])}."))
    else:
        ctx.show(views.note("It can resume once XP is spent. Either House may still leave.", rule="resume"))


def _show_scene(ctx: Context) -> None:
    ctx.show(views.headline(f"Turn {ctx.scene['turn']}"))
    tally = {
        "Battles": len(_battles(ctx, lambda play: play.position.phase == "move")),
        "Stalled": len(_battles(ctx, lambda play: play.position.phase == "stalled")),
        "Hostages": len(list(ledger.listed(ctx, "characters", lambda one: one["held_by"]))),
        "Favors owed": len(list(ledger.listed(ctx, "favors"))),
    }
    if any(tally.values()):
        ctx.show(views.facts("", {label: number for label, number in tally.items() if number}))


def _battles(ctx: Context, wanted: Callable[[Play], object]) -> list[Option]:
    """The battles that have both their Houses and are as wanted."""
    whole = {key: one for key, one in ctx.pieces("battle").items() if one["attacker"] and one["defender"]}
    return [
        Option(key, one["name"])
        for key, one in whole.items()
        if one["attacker"] != one["defender"] and wanted(_play(ctx, one))
    ]


def _commence_inputs(ctx: Context) -> Sequence[Field]:
    houses = ledger.standing(ctx)
    targets = [
        Option(at, f"{one['name']} (keep)" if one["keep"] else one["name"], group=house["name"])
        for at, house, one in ledger.listed(ctx, "territories")
        if house["chalices"] and not ledger.battle_over(ctx, house, one["name"])
    ]
    others = [
        Option(f"{key}/new", f"Another territory of {one['name']}", group=one["name"]) for key, one in houses.items()
    ]
    targets = sorted([*targets, *others], key=lambda option: list(houses).index(option.value.partition("/")[0]))
    first, unlisted = next(iter(houses)), {"territory": [option.value for option in others]}
    return [
        piece_choice(ctx, "attacker", "Attacker", "house", lambda house: house["chalices"]),
        Choice(
            "territory",
            "Territory",
            targets,
            initial=next(o.value for o in targets if not o.value.startswith(f"{first}/")),
        ),
        Text("name", "Its name", max=80, default="", only=unlisted),
        Boolean("keep", "It has a keep", only=unlisted),
    ]


def _commence(ctx: Context, args: Json) -> None:
    defender_id, _, place = args["territory"].partition("/")
    attacker, defender = ctx.piece(args["attacker"]), ctx.piece(defender_id)
    if attacker is defender:
        raise Refusal(f"{attacker['name']} cannot attack its own territory.", "territory")
    if place == "new":
        name = unique(args["name"].strip() or "The border", {one["name"] for one in defender["territories"]})
        defender["territories"].append({"name": name, "keep": args["keep"]})
    territory = defender["territories"][-1 if place == "new" else int(place)]
    forces = {}
    for force, house in zip(FORCES, (attacker, defender), strict=True):
        house["armies"] = house["armies"] or [{"name": "Its army", "state": "ready", "turns": 0}]
        free = [
            one["name"] for one in house["armies"] if one["state"] == "ready" and not ledger.engagement(ctx, house, one)
        ]
        if not free and house is attacker:
            raise Refusal(f"{attacker['name']} has no army that is free to march.", "attacker")
        question = f"Which army of {house['name']} fights?"
        forces[force] = ctx.choose(force, question, [Offer(one, one) for one in free]) if free[1:] else "".join(free)
        if forces[force] is None:
            return
    name = unique(f"Battle of {territory['name']}", {piece["name"] for piece in ctx.pieces().values()})
    given = {
        "name": name,
        "attacker": args["attacker"],
        "defender": defender_id,
        "territory": territory["name"],
        "keep": territory["keep"],
    }
    battle = ctx.piece(ctx.add("battle", {**{field.name: field.default for field in _fields(ctx)}, **given, **forces}))
    ctx.step(f"{attacker['name']} marches on {territory['name']}, held by {defender['name']}.", "commence")
    _begin(ctx, battle, _play(ctx, battle))


def _begin(ctx: Context, battle: Json, play: Play) -> None:
    tell_allowances(play.teller, play.position)
    if play.position.outcome:
        play.teller.end(play.position)
    play.teller.standing(play.position)
    _store(ctx, battle, play)


def _fighting(move: str, summary: str) -> Move:
    """One of a battle's moves, offered in just those battles where it is legal now."""

    def battles(ctx: Context) -> list[Option]:
        return _battles(ctx, lambda play: move in play.battle.moves(play.position))

    def inputs(ctx: Context) -> Sequence[Field]:
        terms = Text(
            "details", "Details of the terms", max=200, default="", help="Optional, such as the favor promised."
        )
        return [Choice("battle", "Battle", battles(ctx)), *([terms] if move in SURRENDERS else [])]

    def run(ctx: Context, args: Json) -> None:
        battle = ctx.piece(args["battle"])
        play = _play(ctx, battle)
        if play.make(move):
            play.teller.standing(play.position)
            _store(ctx, battle, play)
            if play.position.phase == "over":
                _settle(ctx, ctx.state["pieces"].pop(args["battle"]), play, args.get("details", "").strip())

    title = "Attacker surrenders" if move == SURRENDERS[ATTACKER] else MOVES[move][0]
    reason = "No battle allows this move now."
    return Move(move, title, summary, inputs, run, PROMPTS, lambda ctx: None if battles(ctx) else reason, "battle")


def _settle(ctx: Context, battle: Json, play: Play, details: str) -> None:
    """Write a finished battle into the ledger."""
    attacker, defender = play.houses
    victor = battle[SIDES[1 - play.yielded]]
    if play.holder == ATTACKER:
        ledger.hand_over(defender, attacker, {"name": battle["territory"], "keep": battle["keep"]})
    for side in play.destroyed:
        for army in play.houses[side]["armies"]:
            if army["name"] == battle[FORCES[side]]:
                army["state"] = "broken" if play.position.leaving == "break-off" else "destroyed"
    for character in play.hostages:
        character["held_by"] = victor
    if play.terms == "favor":
        play.houses[play.yielded]["favors"].append({"to": victor, "name": details})
    elif play.terms == "hostage" and not play.hostages:
        hostage = {"name": details[:80] or "A hostage", "protected": False, "held_by": victor}
        play.houses[play.yielded]["characters"].append(hostage)
    if details:
        ctx.step(f"The terms: {details}", "negotiating-terms")
    for house in play.houses:
        if not house["chalices"]:
            ledger.fall(ctx, house)


def _resume(ctx: Context, args: Json) -> None:
    battle = ctx.piece(args["battle"])
    battle.update(stalled=False, passes=0, turn=ctx.pack.value("first-on-resuming"))
    if ctx.pack.value("allowance-on-resuming") == "fresh":
        for side in SIDES:
            battle.update({f"{side}_base": None, f"{side}_struck": 0})
    play = _play(ctx, battle)
    if play.position.outcome:
        raise Refusal("Neither House can strike. One of them must spend XP on Swords first.", "battle")
    first = play.teller.names[play.position.turn]
    strikes = counted(play.battle.strikes(play.position.sides[play.position.turn]), "strike")
    ctx.step(f"{battle['name']} resumes. {first} has the turn, with {strikes} left.", "resuming-a-battle")
    _begin(ctx, battle, play)


def _advise(ctx: Context, args: Json) -> None:
    play = _play(ctx, ctx.piece(args["battle"]))
    solve(play.teller, play.position)


def _when(id: str, title: str, summary: str, phase: str, none: str, run: Callable[[Context, Json], None]) -> Move:
    """A move on any battle that is in a given phase."""

    def battles(ctx: Context) -> list[Option]:
        return _battles(ctx, lambda play: play.position.phase == phase)

    def inputs(ctx: Context) -> Sequence[Field]:
        return [Choice("battle", "Battle", battles(ctx))]

    return Move(id, title, summary, inputs, run, refused=lambda ctx: None if battles(ctx) else none, piece="battle")


def _moves(pack: Rules) -> Sequence[Move]:
    exits = SURRENDERS if Battle(pack).anyone_surrenders else SURRENDERS[DEFENDER:]
    return [
        Move(
            "commence",
            "Commence a battle",
            "March an army on another House's territory.",
            _commence_inputs,
            _commence,
            FORCES,
            lambda ctx: None if len(ledger.standing(ctx)) > 1 else "A battle needs two Houses that have not collapsed.",
            "attacker",
        ),
        _fighting("strike", "The House whose turn it is strikes."),
        _fighting("hold", "The House whose turn it is passes."),
        _fighting("lay-siege", "The attacker, out of Swords, stays where it is."),
        _fighting("take-lumps", "The defender, out of Swords, stays where it is."),
        _fighting("back-off", "The attacker leaves, and loses its army."),
        _fighting("break-off", "The attacker, out of Swords, leaves and loses its army."),
        _fighting("abandon", "The defender gives up the territory and pays the toll."),
        *(_fighting(move, "Yield, and agree on terms.") for move in exits),
        _when("solve", "Ask the solver", "Find best play from here.", "move", "No battle is being fought.", _advise),
        _when(
            "resume",
            "Resume",
            "Take up a stalled battle, once XP is spent.",
            "stalled",
            "No battle has stalled.",
            _resume,
        ),
        *ledger.MOVES,
    ]


TRACKER = Tracker(
    [PieceType("battle", "Battle in progress", _fields, _show, _check, samples=False), ledger.HOUSE],
    _moves,
    lambda ctx: [Integer("turn", "Turn", min=1, default=1)],
    _show_scene,
)
