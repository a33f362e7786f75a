"""The game of a pack that names no engine: units with the pack's stats, who take turns in order."""

from collections.abc import Sequence
from functools import partial

from boonbook.resolver.context import Context
from boonbook.resolver.engine.effects import starting_value
from boonbook.resolver.engine.turns import InOrder
from boonbook.resolver.engine.units import Unit
from boonbook.resolver.model.names import built_in
from boonbook.resolver.model.records import OPPOSITION, PLAYERS, Scores, held_id
from boonbook.resolver.play.board import badges
from boonbook.resolver.play.initiative import turn_field, turn_moves, whose_turn
from boonbook.resolver.present import views
from boonbook.resolver.present.fields import Field
from boonbook.resolver.present.stat_blocks import stat_block
from boonbook.resolver.present.unit_forms import ROUND, changing_stats, fired_field, side_field, unit_fields, unit_stats
from boonbook.resolver.system import Bar, PieceType, Row, System, Tracker, nothing

TURNS = InOrder()


def _unit_fields(ctx: Context) -> Sequence[Field]:
    side = side_field(ctx.pack, OPPOSITION if ctx.pieces() else PLAYERS)
    name, *rest = (field for field in unit_fields(ctx.pack) if field.name != side.name)
    return [name, side, *rest, *fired_field(ctx.pack)]


def _complete(ctx: Context, piece: Scores) -> None:
    """A unit starts at its most in a stat that it does not give, and healing goes no further than it started."""
    if not ctx.attended:
        return
    unit = Unit(ctx, piece)
    for name, stat in unit_stats(ctx.pack).items():
        if piece.get(name) is None and isinstance(stat["max"], str) and stat.get("formula") is None:
            piece[name] = unit.base(name)
    unit.remember_start(changing_stats(ctx.pack))


def _show_unit(ctx: Context, piece: Scores) -> None:
    block = stat_block(ctx, piece)
    if cells := block["cells"]:
        values = {one["label"]: one["value"] + (f" ({one['beside']})" if "beside" in one else "") for one in cells}
        ctx.show(views.facts("", values))
    conditions, fired = set(map(held_id, piece["conditions"])), piece.get(built_in(ctx.pack, "fired"), ())
    for item in (item for section in block["sections"] for item in section["items"]):
        name = f"{item['name']} (already fired)" if item["rule"] in fired else item["name"]
        text = f"{name}: {item['text']}" if item["text"] else name
        ctx.show(views.note(text, "warn" if item["rule"] in conditions else "plain", item["rule"]))


def _row(ctx: Context, piece: Scores) -> Row:
    unit, bar = Unit(ctx, piece), None
    if name := next(iter(changing_stats(ctx.pack)), None):
        stat, value = ctx.pack.stats[name], unit.base(name)
        # A number that starts high is measured against its start, whatever its limit.
        fixed_start = isinstance(stat["max"], int) and starting_value(stat)
        bar = Bar(stat["name"], value, max(unit.started(name) if fixed_start else unit.full(name), value, 1))
    acting = ctx.pieces().get(ctx.scene["turn"]) is piece
    return Row(unit.side, bar, badges(unit), acting, unit.down)


def _show_scene(ctx: Context) -> None:
    ctx.show(views.facts("", {"Round": ctx.scene["round"], "Turn": whose_turn(ctx, TURNS)}))


UNIT = PieceType("unit", "Unit", _unit_fields, _show_unit, _complete, row=_row)
TRACKER = Tracker(
    [UNIT], partial(turn_moves, turns=TURNS), lambda ctx: [ROUND, turn_field(ctx, TURNS)], _show_scene, turns=TURNS
)
SYSTEM = System((), unit_fields, stat_block, nothing, TRACKER)
