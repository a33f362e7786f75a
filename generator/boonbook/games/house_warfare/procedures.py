"""A battle to play, its forecast, its solution, and who wins it."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from boonbook.english import capital
from boonbook.games.house_warfare.battle import SIDES, Position
from boonbook.games.house_warfare.houses import ATTRIBUTES, LISTS, House, house_fields, named
from boonbook.games.house_warfare.narration import Solved, line_table, show_left_out, show_standing
from boonbook.games.house_warfare.play import (
    ON_THE_BOARD,
    PROMPTS,
    Moved,
    Play,
    Stopped,
    first_to_strike,
    rebuilding_price,
)
from boonbook.games.house_warfare.solver import Verdict, solve
from boonbook.resolver.context import Context, Waiting
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.present.fields import Boolean, Field
from boonbook.resolver.present.pickers import unit_group
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.system import procedure


def _sides(pack: Rules, hidden: Sequence[str], opening: Sequence[int] = (0, 1)) -> list[Field]:
    fields = house_fields(pack, hidden)
    groups = [unit_group(pack, side, capital(side), fields, index) for side, index in zip(SIDES, opening, strict=True)]
    return [*groups, Boolean("keep", "The territory has a keep")]


def _opened(ctx: Context, args: Json) -> Play:
    first, second = houses = [House(ctx, named(args[side], capital(side))) for side in SIDES]
    for side, house in zip(SIDES, houses, strict=True):
        if house.down:
            raise Refusal(f"{house.name} has no Chalices, so it has collapsed and cannot fight.", f"{side}.chalices")
    opener = first_to_strike(houses)
    return Play(ctx, houses, Position((first.in_battle(), second.in_battle()), args["keep"], opener), opener)


def _battle(ctx: Context, args: Json) -> Json:
    play, rebuilding = _opened(ctx, args), None
    play.advice = args["advice"]
    with suppress(Waiting):
        play.begin()
        numbers = count(1)
        while not play.position.outcome:
            play.make(play.ask(number := next(numbers)), number)
        rebuilding = _rebuild(ctx, play)
        show_standing(ctx, play)
    position = play.position
    sides = {
        name: {**{one: getattr(side, one) for one in ATTRIBUTES}, "strikes": play.battle.strikes(side)}
        for name, side in zip(SIDES, position.sides, strict=True)
    }
    return {
        "outcome": position.outcome,
        "turn": None if position.outcome else SIDES[position.turn],
        "legal": [] if position.outcome else play.battle.moves(position),
        **sides,
        "territory": SIDES[play.holder],
        "destroyed": [SIDES[side] for side in sorted(play.destroyed)],
        "hostages": [one["name"] for one in play.hostages],
        "terms": play.terms,
        "rebuilding": rebuilding,
    }


def _rebuild(ctx: Context, play: Play) -> int | None:
    """Offer a surviving House its army back. The result is the turns that this will take."""
    pentacles, turns, rule = rebuilding_price(ctx.pack, broke_off=play.position.leaving == "break-off")
    for side in (side for side in play.destroyed if play.position.sides[side].chalices):
        answers = [True, False] if play.position.sides[side].pentacles >= pentacles else [False]
        price = {"who": play.names[side], "pentacles": pentacles, "turns": turns}
        if ctx.ask("reconstitute", "ask-reconstitute", ON_THE_BOARD[side], answers, {}, True, **price):
            ctx.say("rebuilds", rule, army="its army", **price)
            play.lose(side, "pentacles", pentacles)
            return turns
    return None


def _forecast(ctx: Context, args: Json) -> Json:
    play = _opened(ctx, args)
    line = list(play.battle.headlong(play.position))
    for before, move, play.position in line:
        ctx.report(Moved(play, move, before))
    ctx.report(Stopped(play))
    show_left_out(play)
    if line:
        ctx.show(line_table(ctx.pack, "If both Houses strike and absorb whenever they can", line))
    end = play.position
    sides = {SIDES[n]: {"swords": side.swords, "chalices": side.chalices} for n, side in enumerate(end.sides)}
    return {"outcome": end.outcome, **sides, "moves": sum(before.phase == "move" for before, _, _ in line)}


def _solve(ctx: Context, args: Json) -> Json:
    def result(verdict: Verdict | None) -> Json:
        return {"winner": verdict and SIDES[verdict.winner], "moves": verdict and verdict.moves}

    play = _opened(ctx, args)
    verdict, with_retreat, line, openings, last_chance = solution = solve(play.battle, play.position)
    ctx.report(Solved(play, solution))
    own = (move for before, move, _ in line if verdict and (before.phase, before.turn) == ("move", verdict.winner))
    return {
        **result(verdict),
        "first_move": next(own, None),
        "last_chance": last_chance,
        "with_retreat": result(with_retreat),
        "openings": {move: result(then)["winner"] for move, then in openings.items()},
        "line": [move for _, move, _ in line],
        "outcome": (line[-1][2] if line else play.position).outcome,
    }


ADVICE = Boolean("advice", "Show the solver's view of each move")
PROCEDURES = [
    procedure(
        "battle",
        lambda pack: [*_sides(pack, ["armies", "territories"]), ADVICE],
        _battle,
        "move",
        *PROMPTS,
        "reconstitute",
    ),
    procedure("forecast", lambda pack: _sides(pack, ["pentacles", *LISTS]), _forecast),
    procedure("solve", lambda pack: _sides(pack, [*LISTS], opening=(0, 2)), _solve),
]
