"""The two requests that run a tracker: `encounter` describes the board, and `encounter-move` makes an event."""

from collections.abc import Callable, Sequence

from boonbook.resolver.context import Context
from boonbook.resolver.encounter.log import changes, fold
from boonbook.resolver.encounter.salvage import open_state
from boonbook.resolver.encounter.upkeep import upkeep_moves
from boonbook.resolver.fields import Data, Field, Text, clone, describe, opening
from boonbook.resolver.phrases import quoted, suggestion
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.rules import Json
from boonbook.resolver.system import Move, Procedure, Tracker, read_input

STATE = [Data("state", "State", default=None), Data("events", "Events", default=())]
MOVE = [*STATE, Text("move", "Move"), Data("input", "Input", default={})]


def encounter_procedures(tracker: Tracker) -> list[Procedure]:
    def board(ctx: Context, args: Json) -> Json:
        return _board(ctx, tracker, _open(ctx, tracker, args))

    def move(ctx: Context, args: Json) -> Json:
        _open(ctx, tracker, args)
        return {"event": _event(ctx, tracker, args["move"], args["input"])}

    return [
        Procedure("encounter", "Encounter", "The pieces and the moves on offer.", lambda _: STATE, board, widget=False),
        Procedure("encounter-move", "Move", "Turn a move into an event.", lambda _: MOVE, move, widget=False),
    ]


def _open(ctx: Context, tracker: Tracker, args: Json) -> list[str]:
    if not isinstance(args["events"], list):
        raise Refusal("Events must be a list.", "events")
    return open_state(ctx, tracker, fold(args["events"]) if args["state"] is None else args["state"])


def _moves(ctx: Context, tracker: Tracker) -> list[Move]:
    return [*(tracker.moves(ctx.pack) if callable(tracker.moves) else tracker.moves), *upkeep_moves(tracker)]


def _board(ctx: Context, tracker: Tracker, missing: list[str]) -> Json:
    def panel(fields: Sequence[Field], inputs: list[Json], values: Json, show: Callable[[Context], object]) -> Json:
        own = Context(ctx.pack, root=ctx.root)
        own.state = ctx.state
        try:
            show(own)
        except Refusal as refusal:  # The rules have changed under a piece; the rest of the board still stands.
            own.view = [{"type": "note", "text": refusal.message, "tone": "warn", "rule": None, "basis": None}]
        return {"inputs": inputs, "value": {field.name: values[field.name] for field in fields}, **own.drawn()}

    pieces = []
    for piece_type in tracker.pieces:
        fields = piece_type.fields(ctx)
        inputs = describe(fields)
        for piece_id, piece in ctx.pieces(piece_type.id).items():
            drawn = panel(fields, inputs, piece, lambda own: piece_type.show(own, piece))  # noqa: B023 (called at once)
            pieces.append({"id": piece_id, "type": piece_type.id, "name": piece["name"], **drawn})
    fields = tracker.scene_fields(ctx)
    return {
        "state": ctx.state,
        "missing": missing,
        "scene": panel(fields, describe(fields), ctx.scene, tracker.show_scene),
        "pieces": pieces,
        "moves": [_offered(ctx, move) for move in _moves(ctx, tracker)],
    }


def _offered(ctx: Context, move: Move) -> Json:
    refused = move.refused(ctx)
    fields = () if refused else move.inputs(ctx)
    return {
        "id": move.id,
        "title": move.title,
        "summary": move.summary,
        "inputs": describe(fields),
        "initial": opening(fields),
        "refused": refused,
        "piece": move.piece,
    }


def _event(ctx: Context, tracker: Tracker, move_id: str, given: object) -> Json | None:
    moves = {move.id: move for move in _moves(ctx, tracker)}
    if move_id not in moves:
        raise Refusal(f"There is no move {quoted(move_id)}.{suggestion(move_id, moves)}", "move")
    if not isinstance(given, dict):
        raise Refusal("A move's input must be an object with named values.", "input")
    move = moves[move_id]
    if reason := move.refused(ctx):
        raise Refusal(reason, "move")
    before = clone(ctx.state)
    move.run(ctx, read_input(ctx, move.inputs(ctx), move.prompts, clone(given)))
    if ctx.waiting:
        return None
    return {
        "move": move.id,
        "title": move.title,
        "input": {**given, **ctx.rolled},
        "steps": ctx.steps,
        "changes": changes(before, clone(ctx.state)),
    }
