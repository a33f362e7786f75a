"""The call in a tracker: its field, who has it, and where it goes."""

from boonbook.resolver.context import Context, narrates
from boonbook.resolver.engine.calls import CALL, BothCalled, ByTheCall, CallGoes, keeps_rounds
from boonbook.resolver.engine.turns import by_initiative, outcome
from boonbook.resolver.engine.units import units_in
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import PLAYERS, SIDES
from boonbook.resolver.present.fields import Choice, Field, Option
from boonbook.resolver.present.narration import ending
from boonbook.resolver.present.unit_forms import ROUND


def side_options(calls: ByTheCall) -> list[Option]:
    return [Option(calls.stored[side], name) for side, name in SIDES.items()]


def call_fields(pack: Rules, calls: ByTheCall) -> list[Field]:
    call = Choice(CALL, "Whose call", side_options(calls), default=calls.stored[PLAYERS], hidden=by_initiative(pack))
    return [call, ROUND] if keeps_rounds(pack) else [call]


def may_act(ctx: Context, calls: ByTheCall, side: str, down: bool) -> bool:
    """For a piece's row on the board."""
    return side == calls.holder(ctx) and not (down or calls.outcome(ctx))


def goes_to(side: str) -> str:
    return f"The call goes to {SIDES[side].lower()}"


def whose_call(ctx: Context, calls: ByTheCall) -> str:
    """Once the fight is over, nobody's: this then says who has won."""
    if over := calls.outcome(ctx):
        return ending(over.winner)
    if by_initiative(ctx.pack):
        return f"Round {ctx.scene['round']}"
    side, when = calls.holder(ctx), f"Round {ctx.scene['round']}. " if keeps_rounds(ctx.pack) else ""
    return f"{when}{SIDES[side]} {'have' if side == PLAYERS else 'has'} the call"


@narrates(CallGoes)
def _call_goes(ctx: Context, fact: CallGoes) -> None:
    if not (ctx.pieces() and (by_initiative(ctx.pack) or outcome(units_in(ctx)))):
        ctx.step(f"{goes_to(fact.side)}.", fact.rule)


@narrates(BothCalled)
def _both_called(ctx: Context, fact: BothCalled) -> None:
    ctx.step(f"Each side has had the call, so round {fact.number} begins.", basis="house")
