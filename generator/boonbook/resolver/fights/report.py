"""The odds of a fight as a reader sees them, with all that they rest on and all that they leave out."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from boonbook.english import listing
from boonbook.resolver.context import Context
from boonbook.resolver.dice.chances import percent
from boonbook.resolver.encounter.moves import all_moves
from boonbook.resolver.engine.units import units_in
from boonbook.resolver.fights.arena import Arena
from boonbook.resolver.fights.odds import Fight
from boonbook.resolver.fights.sampling import POLICIES
from boonbook.resolver.model.pack import Json
from boonbook.resolver.model.records import OPPOSITION, PLAYERS, SIDES, Entry, held_id
from boonbook.resolver.present import views
from boonbook.resolver.system import Tracker

MOST_BARS = 12
FEW_FIGHTS = 10
"""Fewer are given as a count, and not as a chance."""
TONES: tuple[views.Tone, ...] = ("good", "bad", "plain")


class Heeded(dict[str, Any]):
    """A table's rulings, which note each value that the rules ask for."""

    def __init__(self, rulings: Mapping[str, Any]) -> None:
        super().__init__(rulings)
        self.asked: dict[str, None] = {}

    def get(self, name: str, default: Any = None) -> Any:
        self.asked[name] = None
        return super().get(name, default)


def _at_the_start(arena: Arena) -> Context:
    ctx = Context(arena.pack)
    ctx.state = arena.states.encounter(0)
    return ctx


def _held(arena: Arena) -> list[Entry]:
    """The entries that units start with, and the conditions that they came to hold."""
    ids = [held_id(one) for unit in units_in(_at_the_start(arena)).values() for one in unit.held()]
    lists = (value for key in arena.sides for value in arena.states.slot(key, "conditions").values)
    ids += [held_id(one) for value in lists if isinstance(value, list) for one in value]
    return [arena.pack.entry(one) for one in dict.fromkeys(ids) if one in arena.pack.entries]


def left_out(arena: Arena, tracker: Tracker) -> list[Json]:
    """What only a game master can judge: rules that are only text, and effects that are applied by hand."""
    ctx = _at_the_start(arena)
    found: list[Json] = [
        {"name": entry["name"], "rule": entry["id"]}
        for entry in _held(arena)
        if any(effect.get("manual") for effect in entry["effects"])
        or (entry["kind"] in ("boon", "condition") and not (entry["effects"] or entry["stats"]))
    ]
    abilities = (one["name"] for unit in units_in(ctx).values() for one in unit.abilities if not one["roll"])
    found += [{"name": name, "rule": None} for name in dict.fromkeys(abilities)]
    played = {*arena.turns.makes, *(move.id for move in arena.moves)}
    own = (move for move in all_moves(ctx, tracker) if move.piece and move.id not in played and move.prompts)
    return found + [{"name": move.title, "rule": None, "move": move.id} for move in own if move.id not in BOOKKEEPING]


BOOKKEEPING = ("change", "damage", "heal", "gain", "lose", "event", "condition", "clear")
"""Moves with which a game master corrects the board. They are no part of how a unit fights."""


def rulings(arena: Arena, heeded: Heeded) -> list[Json]:
    """The house values that the fight's rules read, and the house rules among what its units hold."""
    pack = arena.pack
    ids = [pack.rule_of(name) for name in heeded.asked]
    ids = [*arena.turns.rulings, *(one for one in ids if pack.basis(one) == "house")]
    for entry in _held(arena):
        ids += [entry["id"]] if entry["basis"] == "house" else []
        ids += [one.get("ruling", entry["id"]) for one in entry["effects"] if one["basis"] == "house"]
    return [{"name": pack.name(one), "rule": one} for one in dict.fromkeys(ids)]


def _chart(title: str, labels: Iterable[str], series: Mapping[str, Iterable[Fraction]], *tones: Any) -> Json:
    """These chances are rounded, so they are not to be shown as fractions."""
    return views.chart(title, labels, series, *tones) | {"rounded": True}


def _chance(value: float) -> Fraction:
    return Fraction(round(value * 10_000), 10_000)


def _fights(result: Json) -> str:
    return f"{result['fights']:,} {'fight' if result['fights'] == 1 else 'fights'}"


def _headline(result: Json) -> Json:
    won, lost, neither = (_chance(result[key]) for key in (PLAYERS, OPPOSITION, "unfinished"))
    margin = f", give or take {result['margin'] * 100:.1f} points" if result["margin"] else ""
    fights = _fights(result)
    if neither == 1:
        return views.headline(f"Neither side won in {fights}" if margin else "Neither side can win", "warn")
    if margin and result["fights"] < FEW_FIGHTS:
        return views.headline(f"The players won {round(won * result['fights'])} of {fights}: too few to tell")
    if neither > Fraction(1, 2):
        return views.headline(f"Neither side wins {percent(neither)} of the time{margin}", "warn")
    tone: views.Tone = "good" if won >= 0.6 else "bad" if lost >= 0.6 else "warn"
    return views.headline(f"The players win {percent(won)} of the time{margin}", tone)


def _why_unfinished(result: Json, fight: Fight) -> str:
    endless, refusals = _chance(1 - sum(result["lengths"].values())), list(fight.arena.refusals)
    if not endless:
        return "Neither side wins a fight that leaves nobody standing."
    if endless == 1 and refusals:
        return f"Their moves are refused. {' '.join(refusals[:2])}"
    if result["method"] == "exact":
        return fight.arena.turns.endless
    return (
        f"{percent(endless)} of these fights were still going after {fight.longest:,} moves. With the moves played, "
        "these units do too little harm, or shake it off too quickly, for either side to be worn down."
    )


def show(ctx: Context, result: Json, fight: Fight) -> None:
    won, lost, neither = (_chance(result[key]) for key in (PLAYERS, OPPOSITION, "unfinished"))
    ctx.show(_headline(result))
    if neither < 1:
        bars = {SIDES[PLAYERS]: won, SIDES[OPPOSITION]: lost, **({"Neither": neither} if neither else {})}
        ctx.show(_chart("Who wins", bars, {"Chance": bars.values()}, TONES[: len(bars)]))
    if neither:
        ctx.show(views.note(_why_unfinished(result, fight)))
    if result["lengths"]:
        ctx.show(_lengths(result))
        falls = sorted(result["falls"], key=lambda one: one["side"] != PLAYERS)
        tones: list[views.Tone] = ["bad" if one["side"] == PLAYERS else "good" for one in falls]
        ctx.show(
            _chart(
                "Who falls",
                [one["name"] for one in falls],
                {"Chance": [_chance(one["chance"]) for one in falls]},
                tones,
            )
        )
    _explain(ctx, result, fight.arena)


def _lengths(result: Json) -> Json:
    lengths = {int(moves): chance for moves, chance in result["lengths"].items()}
    low, high, so_far = min(lengths), max(lengths), 0.0
    for moves, chance in lengths.items():  # The rare long fights share the last bar.
        if (so_far := so_far + chance) >= 0.98 * sum(lengths.values()):
            high = moves
            break
    width = -(-(high - low + 1) // MOST_BARS)
    bars: Counter[int] = Counter()
    for moves, chance in lengths.items():
        bars[min(moves, high) - (min(moves, high) - low) % width] += round(chance * 10_000)
    labels = [str(start) if width == 1 else f"{start} to {start + width - 1}" for start in bars]
    if max(lengths) >= max(bars) + width:
        labels[-1] = f"{max(bars)} or more"
    title = f"Moves in the fight: {result['turns']:.1f} on average"
    return _chart(title, labels, {"Chance": [Fraction(share, 10_000) for share in bars.values()]})


def _explain(ctx: Context, result: Json, arena: Arena) -> None:
    fights = _fights(result)
    if result["method"] == "exact":
        text = f"Exact, over {result['states']:,} states, with both sides playing their best."
        ctx.tell(f"{text} The lengths and the fallen are from {fights} played in that way.", None)
    else:
        ctx.tell(f"Sampled from {fights}, with the {result['policy']} policy. {POLICIES[result['policy']]}", None)
    ctx.tell(f"Moves played: {listing(dict.fromkeys(move.title for move in arena.moves))}.", None)
    if unplayed := [one["name"] for one in result["left_out"] if "move" in one]:
        ctx.tell(f"Moves not played: {listing(unplayed)}.", None)
    if by_hand := [one["name"] for one in result["left_out"] if "move" not in one]:
        ctx.tell(
            f"Left out, in whole or in part, since only a game master can judge them: {listing(by_hand)}.", None, "warn"
        )
    if result["rulings"]:
        ctx.tell(f"It rests on these house rulings: {listing(one['name'] for one in result['rulings'])}.", None)
