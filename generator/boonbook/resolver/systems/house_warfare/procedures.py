"""A battle to play, its forecast, and its solution."""

from collections.abc import Sequence
from itertools import count

from boonbook.resolver import views
from boonbook.resolver.context import Context, Offer
from boonbook.resolver.fields import Boolean, Field, Group
from boonbook.resolver.phrases import capital, counted
from boonbook.resolver.pickers import sample, samples
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.rules import Json, Rules
from boonbook.resolver.system import Procedure
from boonbook.resolver.systems.house_warfare.battle import SIDES, Position, Side
from boonbook.resolver.systems.house_warfare.houses import LISTS, house_fields, named, rebuilding_price
from boonbook.resolver.systems.house_warfare.play import PROMPTS, Play
from boonbook.resolver.systems.house_warfare.solver import Solver
from boonbook.resolver.systems.house_warfare.telling import MOVES, Teller


def _sides(pack: Rules, hidden: Sequence[str], opening: Sequence[int] = (0, 1)) -> list[Field]:
    fields = house_fields(pack, hidden)
    groups = [
        Group(side, capital(side), fields, samples(pack), initial=sample(pack, index))
        for side, index in zip(SIDES, opening, strict=True)
    ]
    return [*groups, Boolean("keep", "The territory has a keep")]


def _open(ctx: Context, args: Json, advice: bool = False) -> Play:
    houses = [named(args[side], f"The {side}") for side in SIDES]
    for side, house in zip(SIDES, houses, strict=True):
        if not house["chalices"]:
            raise Refusal(f"{house['name']} has no Chalices, so it has collapsed and cannot fight.", f"{side}.chalices")
    play = Play(ctx, houses, Position((Side.of(houses[0]), Side.of(houses[1])), args["keep"]), advice)
    tell_allowances(play.teller, play.position)
    return play


def tell_allowances(teller: Teller, position: Position) -> None:
    for name, side in zip(teller.names, position.sides, strict=True):
        if side.reversed:
            left = max(min(teller.battle.allowance(side.base) - side.struck, side.swords), 0)
            text = f"{name} may spend {left} of its {counted(side.swords, 'Reversed Sword')} on strikes."
            teller.ctx.step(text, "reversed-allowance")


def _battle(ctx: Context, args: Json) -> Json:
    play = _open(ctx, args, args["advice"])
    if play.position.outcome:
        play.teller.end(play.position)
    for number in count(1):
        if play.position.outcome or not play.make(play.ask(number), number):
            break
    rebuilding = None
    if not ctx.waiting:
        rebuilding = _rebuild(ctx, play)
        play.teller.standing(play.position)
    return {**play.result(), "rebuilding": rebuilding}


def _rebuild(ctx: Context, play: Play) -> int | None:
    """Offer a surviving House its army back. The result is the turns that this will take."""
    index = next((index for index in play.destroyed if play.position.sides[index].chalices), None)
    if index is None:
        return None
    side, name = play.position.sides[index], play.teller.names[index]
    pentacles, turns, rule = rebuilding_price(ctx.pack, broke_off=play.position.leaving == "break-off")
    price = f"{counted(pentacles, 'Pentacle')} and {counted(turns, 'turn')}"
    refused = f"It has {counted(side.pentacles, 'Pentacle')}." if side.pentacles < pentacles else None
    offers = [Offer(True, "Reconstitute", [f"{price}."], rule, refused=refused), Offer(False, "Not now")]
    if not ctx.choose("reconstitute", f"Does {name} reconstitute its army?", offers, "cards", auto=True):
        return None
    play.position = play.position.with_side(index, side._replace(pentacles=side.pentacles - pentacles))
    ctx.step(f"{name} reconstitutes its army, for {price}.", rule)
    return turns


def _forecast(ctx: Context, args: Json) -> Json:
    play = _open(ctx, args)
    line = list(play.battle.headlong(play.position))
    for played in line:
        play.teller.tell(*played)
    end = line[-1][2] if line else play.position
    play.teller.end(end)
    if line:
        ctx.show(play.teller.table("If both Houses strike and absorb whenever they can", line))
    sides = {
        name: {"swords": side.swords, "chalices": side.chalices} for name, side in zip(SIDES, end.sides, strict=True)
    }
    return {"outcome": end.outcome, **sides, "moves": sum(before.phase == "move" for before, _, _ in line)}


def solve(teller: Teller, position: Position) -> Json:
    """Best play from a position: first with both Houses staying to the end, then with retreat open to them."""
    ctx, names = teller.ctx, teller.names
    staying, leaving = Solver(teller.battle, retreats=False), Solver(teller.battle, retreats=True)
    verdict, despite = staying.verdict(position), leaving.verdict(position)
    line = list(staying.line(position))
    turns = [(before, move) for before, move, _ in line if before.phase == "move"]
    first = last_chance = None
    if verdict is None:
        ctx.show(views.headline("Neither House can force a collapse"))
        text = "With best play each House outlasts the other's strikes, and the battle stalls."
    else:
        winner, loser = verdict[0], 1 - verdict[0]
        ctx.show(
            views.headline(f"{names[winner]} can force a collapse by move {verdict[1]}", "bad" if despite else "warn")
        )
        first = next(move for before, move in turns if before.turn == winner)
        chances = [number for number, (before, _) in enumerate(turns, 1) if leaving.can_leave(before, loser)]
        last_chance = max(chances, default=None)
        text = f"It strikes on every turn, and {names[loser]} cannot hold out. " + (
            "Leaving the field would not save it either."
            if despite or last_chance is None
            else f"It must agree terms, or leave the field before move {last_chance} is played."
        )
    ctx.show(views.note(text, rule="collapse"))
    ctx.step(f"If nobody leaves, {teller.verdict(verdict)}", "the-exchange")
    ctx.step(f"If both are free to leave, {teller.verdict(despite)}", "at-any-time")
    openings = {}
    if turns:
        openings = {
            move: staying.verdict(teller.battle.play(position, move)) for move in teller.battle.turn_moves(position)
        }
        rows = [[MOVES[move][0], "Neither" if then is None else names[then[0]]] for move, then in openings.items()]
        ctx.show(
            views.table(f"The choice before {names[position.turn]}", ["Move", "Who can then force a collapse"], rows)
        )
        ctx.show(teller.table("Best play, if nobody leaves", line))
    return {
        **_verdict(verdict),
        "first_move": first,
        "last_chance": last_chance,
        "with_retreat": _verdict(despite),
        "openings": {move: _verdict(then)["winner"] for move, then in openings.items()},
        "line": [move for _, move, _ in line],
        "outcome": line[-1][2].outcome if line else position.outcome,
    }


def _verdict(verdict: tuple[int, int] | None) -> Json:
    return {"winner": verdict and SIDES[verdict[0]], "moves": verdict and verdict[1]}


def _solve(ctx: Context, args: Json) -> Json:
    play = _open(ctx, args)
    return solve(play.teller, play.position)


PROCEDURES = [
    Procedure(
        "battle",
        "Fight a battle",
        "Play it move by move, choosing among the legal moves.",
        lambda pack: [
            *_sides(pack, ["armies", "territories"]),
            Boolean("advice", "Show the solver's view of each move"),
        ],
        _battle,
        ["move", *PROMPTS, "reconstitute"],
        about=["the-exchange", "strike", "absorb", "back-off", "abandon", "surrender"],
    ),
    Procedure(
        "forecast",
        "Forecast a battle",
        "How it ends if both Houses strike and absorb whenever they can.",
        lambda pack: _sides(pack, ["pentacles", *LISTS]),
        _forecast,
        about=["commence", "long-siege", "skirmishes"],
    ),
    Procedure(
        "solve",
        "Solve a battle",
        "Whether either House can force the other's collapse with best play, and by which move.",
        lambda pack: _sides(pack, [*LISTS], opening=(0, 3)),
        _solve,
        about=["collapse", "swords-reversed"],
    ),
]
