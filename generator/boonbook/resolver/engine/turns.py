"""Sides, whose turn it is, who is down, and when a fight is over."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager

from boonbook.resolver.context import Context
from boonbook.resolver.dice.notation import DiceError
from boonbook.resolver.engine import facts
from boonbook.resolver.engine.effects import Event
from boonbook.resolver.engine.plans import work_out
from boonbook.resolver.engine.triggers import ROUND_ENDS, TURN_ENDS, TURN_STARTS, Triggers
from boonbook.resolver.engine.units import Unit, unit_of, units_in
from boonbook.resolver.model.names import SCENE
from boonbook.resolver.model.pack import Rules, per_pack
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.registry import load_system

ORDER = "order"
"""The prompt for initiative, and the scene's list of piece ids once the order is other than that of adding."""
SCORES, UP_NEXT = "initiative", "up-next"
NEXT_ROUND = ""
"""Who is up next, when the last unit of a round left on its own turn."""


def outcome(units: Mapping[str, Unit]) -> facts.FightOver | None:
    """A fight is over when there were two sides, and at most one still has a unit standing."""
    standing = {unit.side for unit in units.values() if not unit.ctx.is_down(unit)}
    if len({unit.side for unit in units.values()}) < 2 or len(standing) > 1:
        return None
    return facts.FightOver(next(iter(standing), None))


@contextmanager
def watching(ctx: Context) -> Iterator[None]:
    """Around a move: report each unit that it defeats, and the end of the fight."""
    down, was_over = _fallen(ctx)
    yield
    now, over = _fallen(ctx)
    for key in (key for key, is_down in now.items() if is_down and down.get(key) is False):
        ctx.report(facts.Defeated(ctx.piece(key)["name"]))
    if over and over != was_over:
        ctx.report(over)


def _fallen(ctx: Context) -> tuple[dict[str, bool], facts.FightOver | None]:
    try:
        units = units_in(ctx)
        return {key: unit.down for key, unit in units.items()}, outcome(units)
    except Refusal:  # Some unit's panel says why, and an edit must be able to mend it.
        return {}, None


@per_pack
def by_initiative(pack: Rules) -> bool:
    """Whether the pack's own order of turns takes the place of that of its game in Python."""
    return (load_system(pack.data["engine"]).tracker.turns or Turns()).gives_way(pack)


@per_pack
def reads_round(pack: Rules) -> bool:
    return f"{SCENE}round" in repr(pack.data).lower()


def own_turn(triggers: Triggers, unit: Unit, event: str) -> None:
    """A unit's turn starts or ends by its game's reckoning, which counts only if the pack has no order of its own."""
    if not by_initiative(unit.pack):
        triggers.signal(unit, Event(event))


def initiative(unit: Unit) -> int:
    """Its score for the pack's order of turns."""
    try:
        return work_out(unit.ctx, unit.effects().bound(unit.pack.encounter["order"]), {}, ORDER, unit.name, None)
    except DiceError as error:
        raise Refusal(f"The turn order of {unit.name}: {error}") from None


class Turns:
    """How a game takes turns, and what whole-fight odds ask of it beside its moves. This one has only rounds."""

    fights = False
    """Whether it says who acts, so that a fight can be played out."""
    rulings: Sequence[str] = ()
    """The ids of the house rulings on which it rests."""
    makes: Sequence[str] = ()
    """The ids of the moves that it makes by itself, between turns."""
    endless = "With the moves played, it can go on for ever."
    """Why a fight that is solved has no end."""

    def gives_way(self, pack: Rules) -> bool:
        """Whether units go in the pack's order instead. A game that does not say who acts needs one for any fight."""
        return ORDER in pack.encounter or ("defeated" in pack.encounter and not self.fights)

    def order(self, ctx: Context) -> Sequence[str] | None:
        return None

    def end_round(self, ctx: Context) -> None:
        units = units_in(ctx)
        for key in self.order(ctx) or units:
            Triggers(ctx).signal(units[key], Event(ROUND_ENDS))
        ctx.scene["round"] = ctx.scene.get("round", 1) + 1

    def turn_to(self, unit: Unit) -> None:
        """A unit's turn has come, in the pack's order."""

    def goes_on(self, unit: Unit) -> bool:
        """Whether a unit that has just made a move can make another in the same turn of the pack's order."""
        return False

    def owed(self, ctx: Context) -> Callable[[], object] | None:
        """Something that the game must do before anybody acts."""
        return None

    def begin(self, ctx: Context, first: str | None) -> None:
        """Start a fight, unless it is under way. With `first`, that side acts first whatever the game's own order."""

    def acting(self, ctx: Context) -> Sequence[str]:
        """The units, all of one side, of which one must now act."""
        raise NotImplementedError

    def acted(self, ctx: Context, moved: bool) -> None:
        """Go on to whoever is next, after a move or when none could be made."""

    def leaving(self, ctx: Context, piece_id: str) -> None:
        """A piece is about to be removed."""

    def set_up(self, ctx: Context, sides: Mapping[str, Sequence[str]]) -> None:
        """Complete an encounter that has only these units, as with a place for them to stand."""

    def check(self, ctx: Context) -> None:
        """Refuse an encounter that is not one fight."""

    def tallies(self, pack: Rules) -> Collection[str]:
        """Fields of the scene or of a piece that only keep count. Two states that differ in these are the same."""
        return ()

    def falls_for_good(self, pack: Rules) -> bool:
        """Whether nothing more happens to a unit that is down, as long as nobody aims a move at it."""
        scenes = [one.get("scene") for entry in pack.of_kind("roll") for one in entry["roll"]["outcomes"]]
        scenes += [event.get("scene") for event in pack.events.values()]
        return ROUND_ENDS not in pack.events and not any(scenes)

    def ahead(self, ctx: Context) -> str | None:
        """The side that will act next, in a game where a move can win or lose that. It guides a sampled fight."""
        return None

    def health(self, unit: Unit) -> float:
        """How much of a standing unit is left, from 1 down towards 0. It guides the moves in a sampled fight."""
        return unit.margin()

    def outcome(self, ctx: Context) -> facts.FightOver | None:
        return outcome(units_in(ctx))


class WholeRounds(Turns):
    """All act at once, so each unit's turn is the whole round."""

    def refresh(self, unit: Unit) -> None:
        """What a new round gives back to a unit."""

    def end_round(self, ctx: Context) -> None:
        units = units_in(ctx).values()
        for unit in units:
            own_turn(Triggers(ctx), unit, TURN_ENDS)
        super().end_round(ctx)
        ctx.report(facts.RoundBegan(ctx.scene["round"]))
        for unit in units:
            self.refresh(unit)
            own_turn(Triggers(ctx), unit, TURN_STARTS)


class InOrder(Turns):
    """Each unit in turn, round after round: by the pack's `encounter.order`, or as they were added."""

    fights = True
    key = "turn"
    """The scene's field for whose turn it is."""

    def gives_way(self, pack: Rules) -> bool:
        return False

    def tallies(self, pack: Rules) -> Collection[str]:
        return (SCORES,) if reads_round(pack) else (SCORES, "round")

    def order(self, ctx: Context) -> list[str]:
        units = units_in(ctx)
        return [key for key in dict.fromkeys([*(ctx.scene.get(ORDER) or ()), *units]) if key in units]

    def begin(self, ctx: Context, first: str | None) -> None:
        if first and ctx.scene[self.key] is None:
            units = units_in(ctx)
            self.rearrange(ctx, sorted(self.order(ctx), key=lambda key: units[key].side != first))
        if ctx.scene[self.key] is None:
            self.next_turn(ctx)

    def acting(self, ctx: Context) -> Sequence[str]:
        turn = ctx.scene[self.key]
        return [turn] if turn and not ctx.is_down(unit_of(ctx, ctx.piece(turn))) else []

    def acted(self, ctx: Context, moved: bool) -> None:
        self.next_turn(ctx)

    def roll_order(self, ctx: Context, afresh: bool = False) -> None:
        """Give a place to each unit that has none: after those with as high a score. Ties go as they were added."""
        rule, units = ctx.pack.encounter.get("order"), units_in(ctx)
        order = [] if afresh else [key for key in ctx.scene.get(ORDER) or () if key in units]
        if rule is None or len(order) == len(units):
            return
        scores = {key: score for key, score in (ctx.scene.get(SCORES) or {}).items() if key in order}
        for key, unit in units.items():
            if key not in order:
                scores[key] = initiative(unit)
                lower = (place for place, other in enumerate(order) if scores.get(other, scores[key]) < scores[key])
                order.insert(next(lower, len(order)), key)
        ctx.scene[SCORES] = scores
        self.rearrange(ctx, order)

    def rearrange(self, ctx: Context, order: Sequence[str]) -> None:
        ctx.scene[ORDER], scores = list(order), ctx.scene.get(SCORES) or {}
        ctx.report(facts.Ordered([(ctx.piece(key)["name"], scores.get(key)) for key in order]))

    def next_turn(self, ctx: Context, new_round: bool = False) -> None:
        """End a turn and start the next, passing over units that are down."""
        self.roll_order(ctx)
        units, order, scene = units_in(ctx), self.order(ctx), ctx.scene
        now, waiting = scene[self.key], scene.get(UP_NEXT)
        if now is not None:
            Triggers(ctx).signal(units[now], Event(TURN_ENDS))
            rest = order[order.index(now) + 1 :]
        else:
            rest = [] if waiting == NEXT_ROUND else order[order.index(waiting) if waiting in order else 0 :]
        if waiting is not None:
            scene[UP_NEXT] = None
        turn = next((key for key in rest if not ctx.is_down(units[key])), None)
        if turn is None or new_round:
            self.end_round(ctx)
            turn = next((key for key in order if not ctx.is_down(units[key])), None)
        scene[self.key] = turn
        if turn is not None:
            self.turn_to(units[turn])
            ctx.report(facts.TurnBegan(units[turn].name, scene["round"]))
            Triggers(ctx).signal(units[turn], Event(TURN_STARTS))

    def leaving(self, ctx: Context, piece_id: str) -> None:
        """If the turn is its own, or would be next, it passes down the order."""
        if piece_id == (ctx.scene[self.key] or ctx.scene.get(UP_NEXT)):
            order = [*self.order(ctx), NEXT_ROUND]
            ctx.scene[self.key], ctx.scene[UP_NEXT] = None, order[order.index(piece_id) + 1]
