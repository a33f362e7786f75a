"""Units, attached characters and the scene, as a tracker and a stat block show them."""

from boonbook.english import listing, signed
from boonbook.games.twe_epic import forms
from boonbook.games.twe_epic.glory import DUEL
from boonbook.games.twe_epic.units import CALLS, EpicUnit
from boonbook.resolver.context import Context
from boonbook.resolver.encounter import piece_choice
from boonbook.resolver.engine.effects import total
from boonbook.resolver.model.pack import Json
from boonbook.resolver.model.records import OPPOSITION, PLAYERS, SIDES, Scores
from boonbook.resolver.play.board import badges
from boonbook.resolver.present import views
from boonbook.resolver.present.calls import call_fields, may_act, whose_call
from boonbook.resolver.present.fields import LONGEST_NAME, Boolean, Field, Integer, Text
from boonbook.resolver.present.stat_blocks import block_of, cells_of
from boonbook.resolver.present.unit_forms import side_field
from boonbook.resolver.system import Badge, Bar, PieceType, Row

SHOWN = {PLAYERS: ("Attack", "Defense"), OPPOSITION: ("Attack PN", "Defense PN")}
"""The numbers of its stat block that a unit needs on each side."""
CHECKED = views.note("Checked, and out of the battle.", "bad", "check")


def _attacks(unit: EpicUnit) -> dict[str, int]:
    """What it adds to an attack at each range that it reaches, before situational edges."""
    found = {at: total(unit.attack_items(unit.effects(at), at)) for at in unit.reach()}
    return found or {"": unit.effects().total("attack")}


def _better_ranges(unit: EpicUnit) -> str:
    attacks, tags = _attacks(unit), unit.pack.data["tags"]
    edges = {at: amount - min(attacks.values()) for at, amount in attacks.items()}
    return listing(f"{signed(edge)} {tags[at]['phrase']}" for at, edge in edges.items() if edge)


def _boon_lines(unit: EpicUnit) -> list[Json]:
    """A stat block states a unit's reach once, so a boon's line keeps to its modifiers."""
    lines = []
    for boon in map(unit.pack.entry, unit.data["boons"]):
        edges = (f"{one.rstrip('.')}." for one in boon["says"]["does"].split(". ") if one[:1] in ("+", "−"))
        lines.append(views.line(boon["name"], " ".join(edges), boon["id"]))
    return lines


FIGURES = {"attack": lambda unit: min(_attacks(unit).values()), "better-ranges": _better_ranges, "boons": _boon_lines}


def stat_block(ctx: Context, data: Scores) -> Json:
    name = data["name"] or ctx.pack.name(data["kind"])
    return block_of(EpicUnit.given(ctx, data, "unit")) | {"name": name}


def _unit_fields(ctx: Context) -> list[Field]:
    name, *rest = forms.unit_fields(ctx.pack)
    return [
        name,
        side_field(ctx.pack, OPPOSITION if ctx.pieces("unit") else PLAYERS),
        *rest,
        Text("commander", "Commander", LONGEST_NAME, default=""),
        Integer("suffered", "Conditions suffered in this battle", 0, 999, default=0),
        Boolean("checked", "Checked"),
    ]


def _check_unit(ctx: Context, piece: Scores) -> None:
    EpicUnit(ctx, piece).complete("piece.boons")
    piece["suffered"] = max(piece["suffered"], len(piece["conditions"]))


def _show_unit(ctx: Context, piece: Scores) -> None:
    pack, unit = ctx.pack, EpicUnit(ctx, piece)
    if piece["checked"]:
        ctx.show(CHECKED)
        return
    effects, numbers = (
        unit.effects(),
        pack.remember(repr((piece, ctx.scene)), lambda: cells_of(unit) | {"edges": _better_ranges(unit)}),
    )
    attached = [one["name"] for one in ctx.pieces("character").values() if ctx.pieces().get(one["unit"]) is piece]
    facts = {
        "Morale": str(effects.score("morale")),
        **{label: numbers.get(label, "") for label in SHOWN[unit.side]},
        "Attacks better": numbers["edges"],
        "Risk": f"{piece['risk']} of {effects.score('risk-limit')}",
        "Boons": listing(map(pack.name, piece["boons"])),
        "Situation": listing(map(pack.name, piece["standing"])),
        "Commander": piece["commander"],
        "Attached": listing(attached),
    }
    title = f"{unit.kind['name']}, for {SIDES[unit.side].lower()}"
    ctx.show(views.facts(title, {label: text for label, text in facts.items() if text}))
    for entry in map(pack.entry, unit.conditions):
        spent = unit.spent(entry["id"])
        text = f"{entry['name']}: {'Already fired.' if spent else entry['says']['does']} {entry['says']['ends']}"
        ctx.show(views.note(text.strip(), "plain" if spent else "warn", entry["id"]))


def _unit_row(ctx: Context, piece: Scores) -> Row:
    unit = EpicUnit(ctx, piece)
    free = 0 if piece["checked"] else len(unit.ladder) - len(unit.conditions)
    risk = [Badge("risk", "Risk", piece["risk"])] if piece["risk"] else []
    bar = Bar("Rungs left", free, len(unit.ladder))
    return Row(unit.side, bar, [*badges(unit), *risk], may_act(ctx, CALLS, unit.side, unit.down), unit.down)


def _character_fields(ctx: Context) -> list[Field]:
    return [
        Text("name", "Name", LONGEST_NAME, default=""),
        forms.HERO_BONUS,
        piece_choice(ctx, "unit", "Attached to", "unit", default=None),
        Integer("bashing", "Bashing conditions", 0, 99, default=0),
        Boolean("checked", "Checked"),
    ]


def _show_character(ctx: Context, piece: Scores) -> None:
    unit = ctx.piece(piece["unit"])["name"] if piece["unit"] else "No unit"
    ctx.show(views.facts("Attached character", {"With": unit, "Bonus": piece["bonus"], "Bashing": piece["bashing"]}))
    if piece["checked"]:
        ctx.show(CHECKED)


def _character_row(ctx: Context, piece: Scores) -> Row:
    wounds = [Badge("damage-types", "Bashing", piece["bashing"])] if piece["bashing"] else []
    return Row(PLAYERS, None, wounds, may_act(ctx, CALLS, PLAYERS, piece["checked"]), piece["checked"])


def scene_fields(ctx: Context) -> list[Field]:
    return [
        *call_fields(ctx.pack, CALLS),
        piece_choice(ctx, "duellist", "Duel: the character", "character", default=None),
        piece_choice(ctx, "duelled", "Duel: the commander's unit", "unit", default=None),
        Integer("duel-call", "Duel: the call about to be fought", 1, 99, default=1),
        forms.COMMANDER,
    ]


def duellists(ctx: Context) -> tuple[Scores, Scores] | None:
    """The character and the unit in the Duel, as long as both are still in the battle."""
    hero, unit = (ctx.pieces().get(ctx.scene[key]) for key in ("duellist", "duelled"))
    return (hero, unit) if hero and unit and not (hero["checked"] or unit["checked"]) else None


def show_scene(ctx: Context) -> None:
    ctx.show(views.headline(whose_call(ctx, CALLS)))
    if pair := duellists(ctx):
        count = f"call {ctx.scene['duel-call']} of {ctx.pack.value('duel-calls')}"
        text = f"Duel, {count}: {pair[0]['name']} against the commander of {pair[1]['name']}."
        ctx.show(views.note(text, "warn", DUEL))


PIECES = [
    PieceType("unit", "Unit", _unit_fields, _show_unit, _check_unit, row=_unit_row),
    PieceType("character", "Attached character", _character_fields, _show_character, samples=False, row=_character_row),
]
