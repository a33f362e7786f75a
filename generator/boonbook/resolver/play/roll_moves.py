"""A pack's rolls, and the abilities of the units present, as moves in a tracker."""

import re
from collections.abc import Sequence
from functools import partial

from boonbook.resolver.context import Context
from boonbook.resolver.encounter import needs
from boonbook.resolver.engine.attempts import Attempt, consequences_of
from boonbook.resolver.engine.effects import LARGEST_SCORE
from boonbook.resolver.engine.triggers import Triggers
from boonbook.resolver.engine.units import unit_of, units_in
from boonbook.resolver.model.names import TOTAL
from boonbook.resolver.model.pack import Json, Rules, per_pack
from boonbook.resolver.model.records import Entry
from boonbook.resolver.play.widgets import ability_named
from boonbook.resolver.present.fields import Choice, Field, Integer, Option
from boonbook.resolver.present.roll_forms import (
    ability_field,
    bearing,
    own_fields,
    prompts,
    situation_field,
    unless_taken,
)
from boonbook.resolver.present.wording import RollWording
from boonbook.resolver.system import Move, PieceType


def offered_rolls(pack: Rules) -> list[Entry]:
    """The rolls that are a widget and a move of their own."""
    return [entry for entry in pack.of_kind("roll") if entry["roll"].get("offered", True)]


@per_pack
def roll_move(pack: Rules, roll_id: str, piece_type: PieceType) -> Move:
    entry = pack.entry(roll_id)
    return Move(
        f"roll-{roll_id}",
        entry["name"],
        RollWording(pack, entry).summary() or entry["brief"],
        partial(_inputs, entry=entry, label=piece_type.title),
        partial(_roll, entry=entry, piece_type=piece_type),
        prompts(pack, roll_id),
        needs(f"Add a {piece_type.title.lower()} first.", piece_type.id),
        "unit",
        target="opponent" if bearing(pack, roll_id).opposed else None,
        harms=_harms(entry),
        ways=partial(_ways, entry=entry),
    )


def ability_moves(ctx: Context, piece_type: PieceType) -> list[Move]:
    """One move for all the units that have an ability of one name and one roll."""
    owners: dict[tuple[str, str], list[str]] = {}
    texts = {}
    for key, unit in units_in(ctx).items():
        for ability in unit.abilities:
            if ability["roll"] in ctx.pack.entries:
                owners.setdefault(both := (ability["name"], ability["roll"] or ""), []).append(key)
                texts[both] = ability["text"]
    moves: dict[str, Move] = {}
    for (name, roll_id), keys in owners.items():
        entry, move_id = ctx.pack.entry(roll_id), "-".join(["ability", *re.findall(r"\w+", name.lower())])
        move_id += f"-{roll_id}" if move_id in moves else ""
        moves[move_id] = roll_move(ctx.pack, roll_id, piece_type)._replace(
            id=move_id,
            title=name,
            summary=texts[name, roll_id][:200],
            inputs=partial(_inputs, entry=entry, label=piece_type.title, owners=keys),
            run=partial(_roll, entry=entry, piece_type=piece_type, ability=name),
        )
    return list(moves.values())


def _harms(entry: Entry) -> bool:
    """Whether some outcome does anything to the opponent but heal it or rid it of a condition."""
    found = (does for one in entry["roll"]["outcomes"] for party, does in consequences_of(one) if party == "opponent")
    return any(any(does.get(key) for key in ("damage", "gains", "events", "rolls", "set", "change")) for does in found)


def _ways(ctx: Context, actor: str, target: str | None, entry: Entry) -> Sequence[Json]:
    """A player may pick any of an input's stats. Its numbers and choices describe the situation, and stay."""
    ways: list[Json] = [{}]
    for name, asked in entry["roll"]["inputs"].items():
        ways = [{**way, name: stat} for way in ways for stat in asked["stats"]] or ways
    return ways


def _inputs(ctx: Context, entry: Entry, label: str, owners: Sequence[str] | None = None) -> Sequence[Field]:
    units, turn = units_in(ctx), ctx.scene.get("whose-turn") or ctx.scene.get("turn")
    options = [Option(key, unit.name) for key, unit in units.items()]
    able = list(owners or units)
    actor = turn if turn in able else next((key for key in able if not ctx.is_down(units[key])), able[0])
    fields: list[Field] = [Choice("unit", label, [one for one in options if one.value in able], initial=actor)]
    if bearing(ctx.pack, entry["id"]).opposed:
        others = [key for key in units if key != actor]
        likely = min(
            others, key=lambda key: (ctx.is_down(units[key]), units[key].side == units[actor].side), default=None
        )
        fields.append(Choice("opponent", "Opponent", options, initial=likely))
    more = [] if owners else [ability_field()]
    if entry["roll"]["dice"]:
        hint = "Only to enter a result instead of rolling."
        more.append(Integer(TOTAL, "Total", -LARGEST_SCORE, LARGEST_SCORE, default=None, help=hint))
    return [*fields, *own_fields(ctx.pack, entry), situation_field(ctx.pack, entry), *unless_taken(entry, *more)]


def _roll(ctx: Context, args: Json, entry: Entry, piece_type: PieceType, ability: str | None = None) -> None:
    roller = unit_of(ctx, ctx.piece(args["unit"]))
    opponent = unit_of(ctx, ctx.piece(args["opponent"])) if "opponent" in args else None
    used = roller.ability(ability, entry["id"]) if ability else ability_named(roller, entry, args)
    Triggers(ctx).roll(Attempt(entry, roller, opponent, args, args["situation"], used), entered=args.get(TOTAL))
    for unit in filter(None, (roller, opponent)):
        piece_type.check(ctx, unit.data)
