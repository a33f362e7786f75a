"""`fight-odds`: its inputs, the encounter that they make, and its result."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from boonbook.resolver.context import Context
from boonbook.resolver.encounter import fold
from boonbook.resolver.encounter.editing import SIDE_FIELDS
from boonbook.resolver.encounter.migration import open_state
from boonbook.resolver.encounter.moves import event_of, open_move
from boonbook.resolver.engine.turns import Turns
from boonbook.resolver.engine.units import units_in
from boonbook.resolver.fights.arena import Arena
from boonbook.resolver.fights.odds import MOST_FIGHTS, Chances, Fight, Start
from boonbook.resolver.fights.report import Heeded, left_out, rulings, show
from boonbook.resolver.fights.sampling import MOST_MOVES, POLICIES
from boonbook.resolver.fights.situation import check_given, form, moves_to_play
from boonbook.resolver.fights.stories import Narrator, legal_options
from boonbook.resolver.model.names import built_in
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.model.records import OPPOSITION, PLAYERS, SIDES
from boonbook.resolver.present.fields import Boolean, Choice, Data, Field, Integer, List, Option, Text
from boonbook.resolver.present.pickers import samples, words
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.system import Move, Procedure, Tracker

MOST_A_SIDE = 12
TRIALS = 12
"""Ways in which a move is finished after each option of a choice, where dice are still to come."""
SETTINGS = (
    "players",
    "opposition",
    "state",
    "events",
    "first",
    "moves",
    "given",
    "seed",
    "longest",
    "policy",
    "opposition-policy",
)


class Prepared(NamedTuple):
    """A fight that is ready to be worked out, and the events that put its units in."""

    key: str
    fight: Fight
    events: list[Json]
    heeded: Heeded


def fight_procedure(tracker: Tracker, name: str) -> Procedure:
    """In a game that knows no end to a fight, it only says so."""
    latest: list[Prepared] = []
    summary = "Who wins, how long it takes and who falls."
    run = partial(_run, tracker, latest) if tracker.turns and tracker.turns.fights else partial(_no_fights, name)
    return Procedure("fight-odds", "Who wins?", summary, partial(_fields, tracker), run, widget=False)


def _no_fights(name: str, ctx: Context, args: Json) -> Json:
    raise Refusal(f"{name} has no rule for when a fight is over, so there are no odds of winning one.")


def _fields(tracker: Tracker, pack: Rules) -> Sequence[Field]:
    own = {one.name: one for one in tracker.units.fields(Context(pack))}
    policies = words(*POLICIES)
    return [
        _side(pack, own, PLAYERS, 0),
        _side(pack, own, OPPOSITION, 1),
        Choice(
            "first",
            "First to act",
            [Option(*pair) for pair in SIDES.items()],
            default=None,
            help="Empty: the game's own order.",
        ),
        Choice("method", "Method", words("auto", "exact", "sampled"), default="auto", hidden=True),
        Integer("fights", "Fights to sample", 1, MOST_FIGHTS, default=None, hidden=True),
        Integer("longest", "Moves in a sampled fight", 1, MOST_MOVES, default=MOST_MOVES, hidden=True),
        Choice("policy", "Policy", policies, default="look-ahead", hidden=True),
        Choice("opposition-policy", "The opposition's policy", policies, default=None, hidden=True),
        Boolean("story", "With a sample fight", hidden=True),
        Boolean("form", "Only the fields of moves and given", hidden=True),
        Text("move", "A move that waits for a choice", default=None, hidden=True),
        *(
            Data(name, name.title(), default=None, hidden=True)
            for name in ("moves", "given", "seed", "state", "events", "input")
        ),
    ]


def _side(pack: Rules, own: Mapping[str, Field], side: str, index: int) -> Field:
    """A list of units. The choice that puts a game's unit on its side has the players' option first."""
    chooser = next(
        (one for key in (built_in(pack, "side"), *SIDE_FIELDS) if isinstance(one := own.get(key), Choice)), None
    )
    placed = {chooser.name: chooser.options[index].value} if chooser else {}
    fields = [replace(one, default=placed[one.name], hidden=True) if one is chooser else one for one in own.values()]
    stated = samples(pack, fields)
    fitting = [one.value for one in stated if all(one.value.get(key, value) == value for key, value in placed.items())]
    initial = [{**(fitting[index % len(fitting)] if fitting else {}), **placed}]
    presets = [one._replace(value={**one.value, **placed}) for one in stated]
    return _Side(side, SIDES[side], fields, presets, default=(), initial=initial, max=MOST_A_SIDE, placed=placed)


@dataclass(kw_only=True)
class _Side(List):
    """Units, whose own side gives way to that of the list."""

    placed: Json

    def check(self, value: Any, path: str, siblings: Mapping[str, Any]) -> list[Any]:
        if isinstance(value, list):
            value = [one | self.placed if isinstance(one, dict) else one for one in value]
        return super().check(value, path, siblings)


def _run(tracker: Tracker, latest: list[Prepared], ctx: Context, args: Json) -> Json:
    """The latest fight is kept, so that a page can ask for more and more samples of it."""
    if args["form"]:
        _encounter(table := Context(ctx.pack), tracker, args)
        return form(table, tracker, args["moves"])
    key = repr((ctx.pack.rulings, ctx.seed, [args[name] for name in SETTINGS]))
    if not (latest and latest[0].key == key and args["fights"] and args["method"] == "sampled"):
        latest[:] = [_prepared(key, ctx, tracker, args)]
    _, fight, events, heeded = latest[0]
    arena = fight.arena
    start = arena.states.encounter(0)
    chances = _chances(fight, [Start(arena.number(start))], args)
    units = {key: piece["name"] for key, piece in start["pieces"].items() if key in arena.sides}
    tally = chances.tally
    result = {
        **_numbers(chances),
        "method": "exact" if chances.states else "sampled",
        "turns": chances.turns,
        "states": chances.states or None,
        "fights": tally.fights,
        "policy": None if chances.states else fight.policies[0],
        "lengths": {str(moves): times / tally.fights for moves, times in sorted(tally.lengths.items())},
        "falls": [
            {"id": key, "name": name, "side": arena.sides[key], "chance": tally.falls[key] / tally.fights}
            for key, name in units.items()
        ],
        "moves": [move.id for move in arena.moves],
        "left_out": left_out(arena, tracker),
        "rulings": rulings(arena, heeded),
    }
    if args["move"] is not None:
        result["options"] = _options(fight, tracker, args)
    if args["story"]:
        result["story"] = [*events, *Narrator(fight, fight.seed).story(start, args["first"])]
    show(ctx, result, fight)
    return result


def _numbers(chances: Chances) -> Json:
    won, lost = min(chances.players, 1.0), min(chances.opposition, 1.0)
    return {PLAYERS: won, OPPOSITION: lost, "unfinished": max(0.0, round(1 - won - lost, 9)), "margin": chances.margin}


def _chances(fight: Fight, starts: Sequence[Start], args: Json) -> Chances:
    if args["method"] != "sampled" and (found := fight.solved(starts, args["method"] == "exact")):
        return found
    if args["method"] == "exact":
        raise Refusal("This fight has too many states to solve exactly. Use fewer units, or sample it.", "method")
    return fight.sampled(starts, args["fights"])


def _options(fight: Fight, tracker: Tracker, args: Json) -> list[Json]:
    """The chances after each option of the choice that a move is waiting for."""
    arena, narrator, given = fight.arena, Narrator(fight, fight.seed), args["input"] or {}
    ctx = Context(arena.pack)
    state = ctx.state = arena.states.encounter(0)
    move = open_move(ctx, tracker, args["move"])
    made = narrator.made(state, move, given)
    if not (made.asking and (options := legal_options(made.asking))):
        raise Refusal("That move is not waiting for a choice.", "input")
    found = []
    for option in options:
        chosen = given | made.ctx.rolled | {made.asking["name"]: option}
        ends = [narrator.finished(state, move, chosen, made.ctx.chooser or PLAYERS)]
        if ends[0].event and ends[0].event["input"].keys() - chosen.keys():
            ends += [narrator.finished(state, move, chosen, made.ctx.chooser or PLAYERS) for _ in range(TRIALS - 1)]
        starts = [Start(arena.number(one.ctx.state), True) for one in ends]
        chances = _chances(fight, starts, args)
        found.append({"value": option, **_numbers(chances), "exact": bool(chances.states) and len(set(starts)) == 1})
    return found


def _encounter(ctx: Context, tracker: Tracker, args: Json) -> list[Json]:
    """Put the fight's units into the context, and give the events that do so."""
    assert tracker.turns
    if not ctx.pack.data["engine"] and "defeated" not in ctx.pack.encounter:
        hint = "Say when a unit is out, as `encounter: {defeated: hp <= 0}` in system.yaml."
        raise Refusal(f"{ctx.pack.data['name']} has no rule for when a fight is over. {hint}")
    given = args["given"] or {}
    if not isinstance(given, dict):
        raise Refusal("Given must be an object of inputs and their values.", "given")
    if args["state"] is None and args["events"] is None:
        events = list(_set_up(ctx, tracker, tracker.turns, args, given))
    elif args[PLAYERS] or args[OPPOSITION]:
        raise Refusal("Give either the two sides or an encounter, not both.", "state")
    else:
        events = args["events"] or []
        open_state(ctx, tracker, fold(events) if args["state"] is None else args["state"])
    tracker.turns.check(ctx)
    present = {unit.side for unit in units_in(ctx).values()}
    for side in (side for side in SIDES if side not in present):
        raise Refusal(f"{SIDES[side]} need{'' if side == PLAYERS else 's'} at least one unit.", side)
    return events


def _prepared(key: str, outer: Context, tracker: Tracker, args: Json) -> Prepared:
    assert tracker.turns
    heeded = Heeded(outer.pack.rulings)
    ctx, given = Context(outer.pack.under(heeded)), args["given"] or {}
    events = _encounter(ctx, tracker, args)
    moves = moves_to_play(ctx, tracker, args["moves"])
    check_given(ctx, tracker, moves, given)
    seed = next((one for one in (args["seed"], outer.seed) if one is not None), 0)
    if type(seed) not in (int, str):
        raise Refusal("A seed must be a whole number or text.", "seed")
    arena = Arena(ctx.pack, ctx.state, tracker.turns, moves, given, args["first"], 0)
    arena.driver.work = len(arena.sides) * 10
    policies = (args["policy"], args["opposition-policy"] or args["policy"])
    return Prepared(key, Fight(arena, seed, policies, args["longest"]), events, heeded)


def _set_up(ctx: Context, tracker: Tracker, turns: Turns, args: Json, given: Json) -> Iterator[Json]:
    """Make the encounter with the tracker's own moves, and give their events."""

    def make(move: Move, inputs: Json) -> Json:
        own = Context(ctx.pack)
        own.state = ctx.state
        event = event_of(own, move, inputs)
        assert event
        open_state(ctx, tracker, own.state)
        return event

    open_state(ctx, tracker, ctx.state)
    scene = {field.name: given[field.name] for field in tracker.scene_fields(ctx) if field.name in given}
    if scene:
        yield make(open_move(ctx, tracker, "edit"), {"id": "scene", "values": scene})
    adding = f"add-{tracker.units.id}"
    placed: dict[str, list[str]] = {side: [] for side in SIDES}
    for side in SIDES:
        for index, unit in enumerate(args[side]):
            try:
                yield make(open_move(ctx, tracker, adding), {"piece": unit})
            except Refusal as refusal:
                raise Refusal(refusal.message, f"{side}.{index}") from None
            placed[side].append(list(ctx.pieces())[-1])
    event = make(Move("edit", "Set the scene", "", lambda ctx: (), lambda ctx, args: turns.set_up(ctx, placed)), {})
    if event["changes"]:
        yield event
