"""Characters and the scene, as a tracker shows them."""

from collections.abc import Sequence

from boonbook.english import capital, listing
from boonbook.games.twe_personal import ends, forms, gear, stat_blocks
from boonbook.games.twe_personal.characters import CALLS, OPPONENT, PLAYER, Character
from boonbook.games.twe_personal.kit import APPLIED, check_carried
from boonbook.games.twe_personal.narration import idle_notes
from boonbook.resolver.context import Context
from boonbook.resolver.model.records import Scores
from boonbook.resolver.present import views
from boonbook.resolver.present.calls import call_fields, may_act, side_options, whose_call
from boonbook.resolver.present.fields import Boolean, Choice, Field, Integer, Multi
from boonbook.resolver.present.phrases import worded
from boonbook.resolver.present.pickers import entry_options
from boonbook.resolver.system import Badge, Bar, PieceType, Row


def scene_fields(ctx: Context) -> Sequence[Field]:
    pack, shared = ctx.pack, gear.situations(ctx.pack, "whole-side")
    only = {"conflict": [pack.stat(one, "conflict") for one in shared]}
    favoured = Choice("favoured", listing(map(pack.name, shared)), side_options(CALLS), default=None, only=only)
    return [forms.conflict_field(pack), *call_fields(pack, CALLS), favoured]


def show_scene(ctx: Context) -> None:
    ctx.show(views.headline(f"{capital(ctx.scene['conflict'])} conflict. {whose_call(ctx, CALLS)}"))
    for role, wanted in ((PLAYER, "a player character"), (OPPONENT, "an opponent")):
        if not any(who["role"] == role for who in ctx.pieces().values()):
            ctx.show(views.note(f"Nobody can attack until you add {wanted}.", "warn"))
    for side in (side for side in side_options(CALLS) if side.value == ctx.scene["favoured"]):
        for one in gear.situations(ctx.pack, "whole-side", ctx.scene["conflict"]):
            ctx.show(views.note(f"{ctx.pack.name(one)} favours {side.label.lower()}.", rule=one))


def _fields(ctx: Context) -> Sequence[Field]:
    pack, applied = ctx.pack, ctx.pack.of_kind("end", "guilt", "glory")
    follows = {one["id"]: gear.consequences(pack, one["id"], APPLIED) for one in applied}
    timers = [one for one in applied if {ends.DRAWS, ends.AVOIDS} & set(follows[one["id"]])]
    return [
        *forms.character_fields(pack),
        forms.situation_field(pack, without=gear.situations(pack, "whole-side")),
        *(Integer(kind, f"{capital(kind)} damage taken", 0, 9999, default=0) for kind in gear.damage_types(pack)),
        Multi("reminders", "Applied to them", entry_options(one for one in applied if not follows[one["id"]])),
        Choice("risk", "Risk", entry_options(timers), default=None),
        Integer("risk-attacks", "Enemy attacks left", min=0, default=0, only={"risk": [one["id"] for one in timers]}),
        Boolean("escaped", "Has escaped"),
        Boolean("on-call", "In the middle of a call", hidden=True),
    ]


def _check(ctx: Context, piece: Scores) -> None:
    check_carried(ctx.pack, piece["boons"], "piece.boons")
    if piece["risk"] and not piece["risk-attacks"]:
        piece["risk-attacks"] = ctx.pack.value("risk-attacks")


def _out_of_use(who: Character) -> list[gear.Boon]:
    """Those of this conflict's boons that are neither ready nor simply put away."""
    boons = stat_blocks.carried(who, who.ctx.scene["conflict"])
    return [one for one in boons if gear.state_of(one) not in (gear.READY, gear.trait(who.pack, one, "put-away"))]


def _show(ctx: Context, piece: Scores) -> None:
    pack, who = ctx.pack, Character(ctx, piece)
    kit, limit = who.kit(), f" of {who.limit}" if who.limit else ""
    taken = ", ".join(f"{piece[kind]} {kind}" for kind in gear.damage_types(pack) if piece[kind]) or "0"
    ctx.show(
        views.facts(
            forms.role_names(pack)[piece["role"]], {**stat_blocks.numbers(kit, piece["role"]), "Taken": taken + limit}
        )
    )
    if piece["escaped"]:
        ctx.show(views.note("Has escaped from the conflict.", "warn", "escape"))
    if who.at_limit:
        ctx.show(views.note("Has reached the damage limit.", "bad", pack.rule_of("limit-counts")))
    spare = [one for one in stat_blocks.carried(who, kit.conflict) if one not in (*kit.boons, *_out_of_use(who))]
    held = {"In use": kit.active, "Not in use": spare}
    lists = [f"{title}: {listing(gear.label(pack, boon) for boon in some)}." for title, some in held.items() if some]
    ctx.show(views.note(" ".join(lists) or f"No {kit.conflict} boon is in use."))
    ctx.show(*(views.note(worded(pack, note), "warn", note.rule) for note in idle_notes(kit)))
    for boon in _out_of_use(who):
        state = pack.entry(gear.state_of(boon))
        ctx.show(
            views.note(
                f"{gear.label(pack, boon)}: {state['name'].lower()}. {state['says']['ends']}".strip(),
                "warn",
                state["id"],
            )
        )
    for entry in map(pack.entry, piece["situation"]):
        ctx.show(views.note(f"{entry['name']}: {views.entry_line(entry)['text']}", rule=entry["id"]))
    for entry in map(pack.entry, piece["reminders"]):
        ctx.show(views.note(f"Under {entry['name']}, which the GM applies and clears.", "warn", entry["id"]))
    if piece["risk"]:
        ctx.show(views.note(worded(pack, ends.risk_on(who)), "warn", piece["risk"]))
    if piece["critical-end"]:
        ctx.show(views.note(f"Critical end: {piece['critical-end']}", rule="critical-end"))


def _row(ctx: Context, piece: Scores) -> Row:
    pack, who = ctx.pack, Character(ctx, piece)
    marks = [Badge(one, pack.name(one)) for one in (*piece["situation"], *piece["reminders"])]
    for boon in _out_of_use(who):
        marks.append(Badge(state := gear.state_of(boon), f"{pack.name(state)} {gear.family(pack, boon)}"))
    if piece["risk"]:
        marks.append(Badge(piece["risk"], pack.name(piece["risk"]), piece["risk-attacks"]))
    bar = Bar("Can take", max(limit - who.taken, 0), limit) if (limit := who.limit) else None
    if who.taken and not bar:
        marks.append(Badge("damage-and-resistance", "Damage", who.taken))
    return Row(who.side, bar, marks, may_act(ctx, CALLS, who.side, who.down), who.down)


CHARACTER = PieceType("character", "Character", _fields, _show, _check, row=_row)
