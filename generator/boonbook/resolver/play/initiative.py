"""Units that act in order, in a tracker: the plain game's turns, and a pack's `encounter.order` on a game in Python."""

from collections.abc import Collection, Sequence

from boonbook.resolver.context import Context
from boonbook.resolver.encounter import needs, piece_choice
from boonbook.resolver.engine.facts import FightOver
from boonbook.resolver.engine.turns import ORDER, InOrder, Turns
from boonbook.resolver.engine.units import Unit, unit_of, units_in
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.model.records import Scores
from boonbook.resolver.present import views
from boonbook.resolver.present.fields import Field, Multi, Option
from boonbook.resolver.present.roll_forms import prompts
from boonbook.resolver.present.unit_forms import ROUND
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.system import Move, PieceType, Row, Tracker, nothing


class Initiative(InOrder):
    """The pack says who acts. All else, such as what the end of a round brings, is still the game's."""

    key = "whose-turn"

    def __init__(self, game: Turns, pack: Rules) -> None:
        self.game, self.rulings, self.makes = game, game.rulings, game.makes
        self.fights = game.fights or "defeated" in pack.encounter

    def acting(self, ctx: Context) -> Sequence[str]:
        return [] if self.game.owed(ctx) else super().acting(ctx)

    def acted(self, ctx: Context, moved: bool) -> None:
        if not moved and (owed := self.game.owed(ctx)):
            owed()
        elif not (moved and self.game.goes_on(unit_of(ctx, ctx.piece(ctx.scene[self.key])))):
            self.next_turn(ctx)

    def turn_to(self, unit: Unit) -> None:
        self.game.turn_to(unit)

    def end_round(self, ctx: Context) -> None:
        self.game.end_round(ctx)

    def tallies(self, pack: Rules) -> Collection[str]:
        return {*super().tallies(pack), *self.game.tallies(pack)}

    def health(self, unit: Unit) -> float:
        return self.game.health(unit)

    def outcome(self, ctx: Context) -> FightOver | None:
        return self.game.outcome(ctx)


def turn_field(ctx: Context, turns: InOrder, piece_type: str | None = None) -> Field:
    return piece_choice(ctx, turns.key, "Whose turn", piece_type, default=None)


def whose_turn(ctx: Context, turns: InOrder) -> str:
    turn = ctx.pieces().get(ctx.scene[turns.key])
    return str(turn["name"]) if turn else "Nobody yet"


def turn_moves(pack: Rules, turns: InOrder, piece_type: str | None = None) -> list[Move]:
    def initiative(ctx: Context, args: Json) -> None:
        turns.roll_order(ctx, afresh=True)
        turns.begin(ctx, None)

    def order_inputs(ctx: Context) -> Sequence[Field]:
        options = [Option(key, unit.name) for key, unit in units_in(ctx).items()]
        return [Multi(ORDER, "Order of turns", options, initial=turns.order(ctx))]

    def reorder(ctx: Context, args: Json) -> None:
        if not args[ORDER]:
            raise Refusal("List the units in the order of their turns.", ORDER)
        turns.rearrange(ctx, list(dict.fromkeys([*args[ORDER], *turns.order(ctx)])))

    asked, somebody = (ORDER, *prompts(pack)), needs("Add a unit first.", piece_type)
    rolled = ORDER in pack.encounter
    summary = "Units act in order of initiative." if rolled else "Units act in the order added."
    moves = [Move("next-turn", "Next turn", summary, nothing, lambda ctx, args: turns.next_turn(ctx), asked, somebody)]
    if rolled:
        moves.append(Move("initiative", "Roll initiative", "Highest first.", nothing, initiative, asked, somebody))
    two = needs("Add two units first.", piece_type, least=2)
    return [*moves, Move("reorder", "Change the order", "Set it by hand.", order_inputs, reorder, refused=two)]


def with_initiative(tracker: Tracker, pack: Rules) -> Tracker:
    """A game's tracker under the pack's order. The game's own `next-round` then skips the turns that are left."""
    turns, units = Initiative(tracker.turns or Turns(), pack), tracker.units

    def moves(rules: Rules) -> Sequence[Move]:
        own = [
            move._replace(run=lambda ctx, args: turns.next_turn(ctx, new_round=True), prompts=(ORDER, *move.prompts))
            if move.id == "next-round"
            else move
            for move in tracker.moves_under(rules)
        ]
        return [*turn_moves(rules, turns, units.id), *own]

    def scene_fields(ctx: Context) -> Sequence[Field]:
        own = [field for field in tracker.scene_fields(ctx) if field.name != ROUND.name]
        return [ROUND, turn_field(ctx, turns, units.id), *own]

    def show_scene(ctx: Context) -> None:
        tracker.show_scene(ctx)
        ctx.show(views.facts("", {"Turn": whose_turn(ctx, turns)}))

    def in_turn(piece_type: PieceType) -> PieceType:
        def row(ctx: Context, piece: Scores) -> Row | None:
            found = piece_type.row(ctx, piece)
            return found and found._replace(acting=ctx.pieces().get(ctx.scene[turns.key]) is piece)

        return piece_type._replace(row=row)

    pieces = list(map(in_turn, tracker.pieces))
    return tracker._replace(pieces=pieces, moves=moves, scene_fields=scene_fields, show_scene=show_scene, turns=turns)
