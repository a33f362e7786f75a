"""A game's own Python, joined to all that its pack declares. A pack with no engine goes the same way."""

from collections.abc import Sequence
from functools import partial

from boonbook.resolver.context import Context
from boonbook.resolver.engine.plans import BONUS
from boonbook.resolver.engine.turns import ORDER, by_initiative
from boonbook.resolver.engine.units import EXTRAS, Unit, is_extra, layout, unit_of
from boonbook.resolver.model.pack import Json, Rules, per_pack
from boonbook.resolver.model.records import Scores
from boonbook.resolver.play.board import badges, standing
from boonbook.resolver.play.initiative import with_initiative
from boonbook.resolver.play.own_moves import titled
from boonbook.resolver.play.roll_moves import ability_moves, offered_rolls, roll_move
from boonbook.resolver.play.unit_moves import unit_moves
from boonbook.resolver.present import views
from boonbook.resolver.present.fields import Field, Integer, Multi
from boonbook.resolver.present.pickers import entry_options, homebrew_stats
from boonbook.resolver.present.roll_forms import bearing, prompts
from boonbook.resolver.present.stat_blocks import held_lines
from boonbook.resolver.present.unit_forms import (
    abilities_field,
    consequences,
    fired_field,
    own_field,
    scene_fields,
    unit_stats,
)
from boonbook.resolver.system import Move, PieceType, Row, System, Tracker, by_its_turns


def assembled(system: System, rules: Rules) -> System:
    def fields(pack: Rules) -> Sequence[Field]:
        return [*system.unit_fields(pack), *_homebrew_fields(pack)]

    def tables(pack: Rules) -> Sequence[Json]:
        from boonbook.resolver.present.odds_tables import odds_table, units_table  # Only a build needs tables.
        from boonbook.resolver.present.rule_tables import rule_tables

        found = [*rule_tables(pack), *(odds_table(pack, entry) for entry in offered_rolls(pack))]
        found += [] if pack.data["engine"] else [units_table(pack)]
        return [*system.tables(pack), *(table for table in found if table["rows"])]

    tracker = _tracker(with_initiative(system.tracker, rules) if by_initiative(rules) else system.tracker)
    return system._replace(unit_fields=fields, tables=tables, tracker=tracker)


def _on_show(pack: Rules, field: Field) -> bool:
    return field.name in pack.stats and not pack.stats[field.name]["hidden"]


@per_pack
def _is_homebrew(pack: Rules) -> bool:
    """Whether it adds anything playable to a game with Python."""
    return bool(homebrew_stats(pack)) or any(entry.get("homebrew") for entry in pack.entries.values())


@per_pack
def _homebrew_fields(pack: Rules) -> list[Field]:
    stats = [own_field(pack, name) for name in unit_stats(pack) if name in homebrew_stats(pack)]
    return [*stats, abilities_field(pack)] if _is_homebrew(pack) else []


@per_pack
def _lacking(pack: Rules) -> list[Field]:
    """What a game's units need, beyond their own fields, for the homebrew that is played on them."""
    if not _is_homebrew(pack):
        return []
    own = layout(pack, pack.data["engine"])
    stats = homebrew_stats(pack)
    entries = {entry["id"] for entry in pack.entries.values() if entry.get("homebrew")}
    for entry in (entry for entry in pack.of_kind("roll") if entry.get("homebrew")):
        its = bearing(pack, entry["id"])
        stats |= its.ours | its.theirs
        entries |= its.entries
        for does in consequences(pack, [entry]):
            entries.update(does.get("gains", ()), does.get("loses", ()))
    spare = [
        one for one in pack.of_kind("boon", "condition") if one["id"] in entries and is_extra(pack, own, one["id"])
    ]
    fields = [
        *(own_field(pack, name) for name in unit_stats(pack) if name in stats),
        Multi(EXTRAS, "Other boons and conditions", entry_options(spare), objects=True, hidden=not spare),
        abilities_field(pack),
        *fired_field(pack),
    ]
    return [field for field in fields if field.name not in own.fields]


def _tracker(tracker: Tracker) -> Tracker:
    host = tracker.units
    unit = _with_homebrew(host)

    @per_pack
    def moves(pack: Rules) -> Sequence[Move]:
        own = [titled(pack, move) for move in tracker.moves_under(pack)]
        own = [move._replace(prompts=(*move.prompts, *more_prompts(pack))) for move in own]
        rolls = [roll_move(pack, entry["id"], unit) for entry in offered_rolls(pack)]
        if not pack.data["engine"]:
            conditions = [entry["id"] for entry in pack.of_kind("condition")]
            return [*own[:1], *rolls, *unit_moves(pack, unit, list(unit_stats(pack)), conditions), *own[1:]]
        if not _is_homebrew(pack):
            return [*own, *rolls]
        conditions = [entry["id"] for entry in pack.of_kind("condition") if entry.get("homebrew")]
        stats, taken = [name for name in unit_stats(pack) if name in homebrew_stats(pack)], {move.id for move in own}
        more = unit_moves(pack, unit, stats, conditions)
        return [*own, *rolls, *(move._replace(id=f"homebrew-{move.id}") if move.id in taken else move for move in more)]

    def show_scene(ctx: Context) -> None:
        tracker.show_scene(ctx)
        shown = [field for field in scene_fields(ctx.pack) if not field.hidden]
        if shown:
            ctx.show(views.facts("", {field.label: _clock(ctx, field) for field in shown}))

    if tracker.turns and tracker.standing is by_its_turns:
        tracker = tracker._replace(standing=partial(standing, turns=tracker.turns))
    return tracker._replace(
        pieces=[unit if one is host else one for one in tracker.pieces],
        moves=moves,
        scene_fields=lambda ctx: [*tracker.scene_fields(ctx), *scene_fields(ctx.pack)],
        show_scene=show_scene,
        piece_moves=lambda ctx: [*tracker.piece_moves(ctx), *ability_moves(ctx, unit)],
    )


@per_pack
def more_prompts(pack: Rules) -> Sequence[str]:
    """A game's move or widget may set off a homebrew event or roll, or meet dice as a bonus or in its own roll."""
    if not (_is_homebrew(pack) or ORDER in pack.encounter):
        return ()
    thrown_by_it = (one["id"] for one in pack.of_kind("roll") if not one["roll"].get("offered", True))
    return (*prompts(pack), *(name for roll in thrown_by_it for name in prompts(pack, roll)), BONUS, ORDER)


def _clock(ctx: Context, field: Field) -> str:
    most, shown = ctx.pack.scene[field.name]["max"], field.shown(ctx.scene[field.name])
    return shown if most is None else f"{shown} of {most}"


def _with_homebrew(host: PieceType) -> PieceType:
    def show(ctx: Context, piece: Scores) -> None:
        host.show(ctx, piece)
        added = [field for field in _lacking(ctx.pack) if _on_show(ctx.pack, field) and piece[field.name] != []]
        if added:
            unit = unit_of(ctx, piece)
            values = {
                one.label: unit.base(one.name) if isinstance(one, Integer) else one.shown(piece[one.name])
                for one in added
            }
            ctx.show(views.facts("", values))
        for item in held_lines(ctx.pack, piece.get(EXTRAS, ())):
            ctx.show(views.note(f"{item['name']}: {item['text']}".rstrip(": "), "warn", item["rule"]))

    def row(ctx: Context, piece: Scores) -> Row | None:
        found = host.row(ctx, piece)
        if found is None or not piece.get(EXTRAS):
            return found
        return found._replace(
            conditions=list(dict.fromkeys([*found.conditions, *badges(Unit(ctx, {EXTRAS: piece[EXTRAS]}))]))
        )

    return host._replace(fields=lambda ctx: [*host.fields(ctx), *_lacking(ctx.pack)], show=show, row=row)
