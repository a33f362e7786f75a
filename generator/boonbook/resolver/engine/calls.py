"""Turns by the call: one side has it, any of its units may act, and the game's moves say where it goes next."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from boonbook.resolver.context import Context
from boonbook.resolver.engine.triggers import ROUND_ENDS, TURN_ENDS, TURN_STARTS, Triggers
from boonbook.resolver.engine.turns import Turns, by_initiative, own_turn, reads_round
from boonbook.resolver.engine.units import Unit, units_in
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import OTHER_SIDE, SIDES

CALL = "call"
"""The scene's field for the side that has the call."""
CALLED = "called"
"""The same for the side that has spent a call in this round."""


class CallGoes(NamedTuple):
    side: str
    rule: str | None


class BothCalled(NamedTuple):
    number: int


def keeps_rounds(pack: Rules) -> bool:
    """Such a game has no rounds, unless homebrew asks for them."""
    return (ROUND_ENDS in pack.events or reads_round(pack)) and not by_initiative(pack)


class ByTheCall(Turns):
    """`stored` is what the scene holds for each side, in a game that has its own words for them."""

    fights = True

    def __init__(self, stored: Mapping[str, str] | None = None) -> None:
        self.stored = stored or {side: side for side in SIDES}

    def holder(self, ctx: Context) -> str:
        return next(side for side, word in self.stored.items() if word == ctx.scene[CALL])

    def give(self, ctx: Context, side: str) -> None:
        ctx.scene[CALL] = self.stored[side]

    def ahead(self, ctx: Context) -> str | None:
        return self.holder(ctx)

    def begin(self, ctx: Context, first: str | None) -> None:
        if first:
            self.give(ctx, first)

    def acting(self, ctx: Context) -> Sequence[str]:
        side = self.holder(ctx)
        return [key for key, unit in units_in(ctx).items() if unit.side == side and not unit.down]

    def acted(self, ctx: Context, moved: bool) -> None:
        if not moved:
            self.pass_on(ctx, self.holder(ctx))

    def turn_to(self, unit: Unit) -> None:
        self.give(unit.ctx, unit.side)

    def tallies(self, pack: Rules) -> Collection[str]:
        return () if reads_round(pack) else ("round",)

    def pass_on(self, ctx: Context, side: str) -> None:
        """A side's call is spent, and the other has the next."""
        self.give(ctx, OTHER_SIDE[side])
        self.spent(ctx, side)

    def spent(self, ctx: Context, side: str) -> None:
        """A round ends once each side has spent a call."""
        if not keeps_rounds(ctx.pack):
            return
        if ctx.scene.get(CALLED) in (None, side):
            ctx.scene[CALLED] = side
        else:
            ctx.scene[CALLED] = None
            self.end_round(ctx)
            ctx.report(BothCalled(ctx.scene["round"]))

    @contextmanager
    def spending(self, triggers: Triggers, unit: Unit) -> Iterator[None]:
        """Around the action that a unit spends its side's call on, which is its turn."""
        own_turn(triggers, unit, TURN_STARTS)
        yield
        own_turn(triggers, unit, TURN_ENDS)
        self.spent(unit.ctx, unit.side)
