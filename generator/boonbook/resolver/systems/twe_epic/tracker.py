"""A battle's bookkeeping: units, attached characters, the call and the Duel counter."""

from collections.abc import Callable

from boonbook.resolver import views
from boonbook.resolver.context import Context, Offer
from boonbook.resolver.effects import Effects, Event
from boonbook.resolver.encounter import piece_choice, piece_options
from boonbook.resolver.fields import Boolean, Choice, Field, Integer, Multi, Option, Text
from boonbook.resolver.phrases import listing
from boonbook.resolver.pickers import entry_options
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.rules import Json
from boonbook.resolver.system import Move, PieceType, Tracker
from boonbook.resolver.systems.twe_epic import exchange, glory, harm, tables
from boonbook.resolver.systems.twe_epic.roll import OPPOSITION, PLAYERS
from boonbook.resolver.systems.twe_epic.units import Unit, range_field, unit_fields

SIDES = {PLAYERS: "The players", OPPOSITION: "The opposition"}
SIDE_OPTIONS = [Option(*pair) for pair in SIDES.items()]


def _standing(piece: Json) -> bool:
    return not piece.get("checked")


def _side(piece: Json) -> str:
    return str(piece.get("side", PLAYERS))


def _unit(ctx: Context, piece_id: str) -> Unit:
    return Unit(ctx.pack, ctx.piece(piece_id))


def _pick(ctx: Context, name: str, label: str, piece_type: str | None, side: str | None = None) -> Choice:
    """A piece still in the fight. The form opens on one from `side`."""
    likely = piece_options(ctx, piece_type, lambda piece: _standing(piece) and _side(piece) == side)
    return piece_choice(ctx, name, label, piece_type, _standing, initial=likely[0].value if likely else None)


def _needs(units: int, characters: int = 0) -> Callable[[Context], str | None]:
    def refused(ctx: Context) -> str | None:
        if len(piece_options(ctx, "unit", _standing)) < units:
            return "Add two units first." if units > 1 else "Add a unit first."
        return (
            "Add an attached character first." if len(piece_options(ctx, "character", _standing)) < characters else None
        )

    return refused


def _unit_fields(ctx: Context) -> list[Field]:
    name, *rest = unit_fields(ctx.pack)
    return [
        name,
        Choice("side", "Side", SIDE_OPTIONS, default=OPPOSITION if ctx.pieces("unit") else PLAYERS),
        *rest,
        Text("commander", "Commander", 200, default=""),
        Integer("suffered", "Conditions suffered in this battle", 0, 999, default=0),
        Boolean("checked", "Checked"),
    ]


def _check_unit(ctx: Context, piece: Json) -> None:
    piece["suffered"] = max(piece["suffered"], len(Unit(ctx.pack, piece, "piece.").conditions))


def _show_unit(ctx: Context, piece: Json) -> None:
    pack, unit = ctx.pack, Unit(ctx.pack, dict(piece))
    if piece["checked"]:
        ctx.show(views.note("Checked, and out of the battle.", "bad", "check"))
        return
    numbers = tables.numbers(unit)
    del numbers["Risk ignored"]
    shown = {label: value for label, value in numbers.items() if label.endswith("PN") == (piece["side"] == OPPOSITION)}
    attached = [one["name"] for one in ctx.pieces("character").values() if ctx.pieces().get(one["unit"]) is piece]
    more = {
        "Boons": listing(map(pack.name, piece["boons"])),
        "Situation": listing(map(pack.name, piece["standing"])),
        "Commander": piece["commander"],
        "Attached": listing(attached),
    }
    facts = {"Morale": piece["morale"], **shown, "Risk": f"{piece['risk']} of {unit.risk_limit()}"}
    title = f"{unit.kind['name']}, for {SIDES[piece['side']].lower()}"
    ctx.show(views.facts(title, facts | {label: text for label, text in more.items() if text}))
    for entry in map(pack.entry, unit.conditions):
        spent = entry["id"] in piece["fired"]
        text = f"{entry['name']}: {'Already fired.' if spent else entry['says']['does']} {entry['says']['ends']}"
        ctx.show(views.note(text.strip(), "plain" if spent else "warn", entry["id"]))


def _character_fields(ctx: Context) -> list[Field]:
    return [
        Text("name", "Name", 200, default=""),
        glory.bonus_field(),
        piece_choice(ctx, "unit", "Attached to", "unit", default=None),
        Integer("bashing", "Bashing conditions", 0, 99, default=0),
        Boolean("checked", "Checked"),
    ]


def _show_character(ctx: Context, piece: Json) -> None:
    unit = ctx.piece(piece["unit"])["name"] if piece["unit"] else "No unit"
    ctx.show(views.facts("Attached character", {"With": unit, "Bonus": piece["bonus"], "Bashing": piece["bashing"]}))
    if piece["checked"]:
        ctx.show(views.note("Checked, and out of the battle.", "bad", "check"))


def _scene_fields(ctx: Context) -> list[Field]:
    return [
        Choice("call", "Whose call", SIDE_OPTIONS, default=PLAYERS),
        piece_choice(ctx, "duellist", "Duel: the character", "character", default=None),
        piece_choice(ctx, "duelled", "Duel: the commander's unit", "unit", default=None),
        Integer("duel-call", "Duel: the call about to be fought", 1, 99, default=1),
        glory.commander_field(),
    ]


def _no_duel(ctx: Context) -> str | None:
    return None if ctx.scene["duellist"] and ctx.scene["duelled"] else "No Duel is being fought."


def _show_scene(ctx: Context) -> None:
    scene = ctx.scene
    ctx.show(views.headline(f"{SIDES[scene['call']]} {'have' if scene['call'] == PLAYERS else 'has'} the call"))
    if not _no_duel(ctx):
        fighters = (
            f"{ctx.piece(scene['duellist'])['name']} against the commander of {ctx.piece(scene['duelled'])['name']}"
        )
        ctx.show(
            views.note(
                f"Duel, call {scene['duel-call']} of {ctx.pack.value('duel-calls')}: {fighters}.", "warn", "duel"
            )
        )


def _attack_fields(ctx: Context) -> list[Field]:
    call = ctx.scene["call"]
    attacker = _pick(ctx, "attacker", "Attacker", "unit", call)
    defender = _pick(ctx, "defender", "Defender", "unit", OPPOSITION if call == PLAYERS else PLAYERS)
    at = range_field(ctx.pack)
    at.initial = next(iter(_unit(ctx, attacker.opening()).reach()), None)
    return [attacker, defender, at, exchange.modifier_field()]


def _attack(ctx: Context, args: Json) -> None:
    if args["attacker"] == args["defender"]:
        raise Refusal("A unit cannot attack itself.", "defender")
    attacker, defender = _unit(ctx, args["attacker"]), _unit(ctx, args["defender"])
    testing = attacker.data["side"] == PLAYERS or defender.data["side"] != PLAYERS
    result = exchange.Exchange(ctx, attacker, defender, args["range"], testing).play(args["modifier"])
    ctx.scene["call"] = result.get("call", ctx.scene["call"])


def _action_fields(ctx: Context) -> list[Field]:
    return [
        _pick(ctx, "actor", "Who acts", None, ctx.scene["call"]),
        Choice("action", "Action", entry_options(ctx.pack.of_kind("action"))),
        Multi("far", "Allies too far away to be helped", piece_options(ctx, "unit", _standing)),
    ]


def _action(ctx: Context, args: Json) -> None:
    pack, actor, action = ctx.pack, ctx.piece(args["actor"]), args["action"]
    ctx.step(f"{actor['name']} performs {pack.name(action)}.", action)
    if actor["type"] == "unit":
        unit = Unit(pack, actor)
        events = harm.action_events(unit, action)
        _change_stance(ctx, unit, action)
        _update_standing(unit, action, events)
        harm.happen(ctx, unit, events)
    for piece_id, ally in ctx.pieces("unit").items():
        if ally is not actor and _standing(ally) and ally["side"] == _side(actor) and piece_id not in args["far"]:
            harm.happen(ctx, Unit(pack, ally), harm.performed(pack, action, by_ally=True))


def _change_stance(ctx: Context, unit: Unit, action: str) -> None:
    pack = ctx.pack
    for slot in unit.kind["stats"]["slots"]:
        if pack.stat(slot, "changed-by") == action:
            stances = [boon for boon in pack.of_kind("boon") if boon["stats"].get("slot") == slot]
            offers = [
                Offer(one["id"], one["name"], [one["says"]["does"] or "No modifiers."], one["id"]) for one in stances
            ]
            if chosen := ctx.choose(f"stance-{slot}", pack.name(slot), offers, layout="cards"):
                unit.data["boons"] = [*(boon for boon in unit.data["boons"] if pack.stat(boon, "slot") != slot), chosen]
                ctx.step(f"{unit.name} now has {pack.name(chosen)}.", chosen)


def _update_standing(unit: Unit, action: str, events: list[Event]) -> None:
    """An action's grants last until an event ends that action."""
    pack = unit.pack
    ended = Effects(pack, [one["id"] for one in pack.of_kind("action")]).ending(events)
    tags = (set(unit.data["standing"]) - Effects(pack, ended).tags) | Effects(pack, [action]).tags
    unit.data["standing"] = sorted(tags)


def _glory_fields(ctx: Context) -> list[Field]:
    return [
        _pick(ctx, "character", "Character", "character"),
        _pick(ctx, "target", "Enemy unit", "unit", OPPOSITION),
        glory.commander_field(),
        glory.earned_field(),
    ]


def _glory(ctx: Context, args: Json) -> None:
    hero = ctx.piece(args["character"])
    result = glory.seek_glory(ctx, hero["name"], hero["bonus"], _unit(ctx, args["target"]), args["earned"])
    hero["bashing"] += result.get("bashing", 0)
    ctx.scene["call"] = result.get("call", PLAYERS)
    if result["glory"] == glory.DUEL:
        ctx.scene.update(duellist=args["character"], duelled=args["target"], commander=args["commander"])
        ctx.scene["duel-call"] = 1
        ctx.step(f"{hero['name']} challenges the commander to a Duel.", glory.DUEL)


def _duel(ctx: Context, args: Json) -> None:
    scene = ctx.scene
    hero, target = ctx.piece(scene["duellist"]), _unit(ctx, scene["duelled"])
    roll = glory.duel_roll(ctx.pack, hero["bonus"] + args["modifier"], target, scene["commander"])
    roll.show_odds(ctx)
    if fought := glory.duel_call(ctx, hero["name"], roll, target, scene["duel-call"], scene["call"] == PLAYERS):
        scene.update({"call": fought["call"], "duel-call": 1 if fought["ended"] else scene["duel-call"] + 1})
        hero["checked"] |= fought["ended"] == "character-checked"
        if fought["ended"]:
            scene.update(duellist=None, duelled=None, commander=None)


def _which_unit(ctx: Context) -> list[Field]:
    return [_pick(ctx, "unit", "Unit", "unit")]


def _condition(ctx: Context, args: Json) -> None:
    unit = _unit(ctx, args["unit"])
    named = [] if unit.fixed_order else unit.ladder

    def offer(value: str, label: str, rung: str | None) -> Offer:
        return Offer(
            value, label, harm.foresee(ctx.pack, [unit], lambda *trial: harm.gain(trial[0], trial[1], rung)), rung
        )

    offers = [offer("next", "The lowest free one", None), *(offer(one, ctx.pack.name(one), one) for one in named)]
    if chosen := ctx.choose("condition", "Which condition?", offers, auto=True):
        harm.gain(ctx, unit, None if chosen == "next" else chosen)


def _clear(ctx: Context, args: Json) -> None:
    unit = _unit(ctx, args["unit"])
    if not unit.conditions:
        raise Refusal(f"{unit.name} has no conditions.", "unit")
    removable = unit.conditions[-1:] if unit.fixed_order else unit.conditions
    offers = [Offer(one, ctx.pack.name(one), [ctx.pack.entry(one)["says"]["ends"]], one) for one in removable]
    if chosen := ctx.choose("condition", "Which condition?", offers, auto=True):
        unit.hold(rung for rung in unit.conditions if rung != chosen)
        ctx.step(f"{unit.name} is rid of {ctx.pack.name(chosen)}.", chosen)


def _pass(ctx: Context, args: Json) -> None:
    ctx.scene["call"] = OPPOSITION if ctx.scene["call"] == PLAYERS else PLAYERS
    ctx.step(f"The call passes to {SIDES[ctx.scene['call']].lower()}.", "the-call")


TRACKER = Tracker(
    pieces=[
        PieceType("unit", "Unit", _unit_fields, _show_unit, _check_unit),
        PieceType("character", "Attached character", _character_fields, _show_character, samples=False),
    ],
    moves=[
        Move(
            "attack",
            "Attack",
            "One unit attacks another.",
            _attack_fields,
            _attack,
            exchange.PROMPTS,
            _needs(2),
            "attacker",
        ),
        Move(
            "action",
            "Other action",
            "Hold ground, move, lead or maneuver.",
            _action_fields,
            _action,
            ("stance",),
            _needs(1),
            "actor",
        ),
        Move(
            "glory",
            "Seek glory",
            "An attached character attacks.",
            _glory_fields,
            _glory,
            glory.PROMPTS,
            _needs(1, 1),
            "character",
        ),
        Move(
            "duel",
            "Fight the Duel",
            "Its next call.",
            lambda ctx: [exchange.modifier_field()],
            _duel,
            glory.PROMPTS,
            _no_duel,
        ),
        Move(
            "condition",
            "Give a condition",
            "Without a roll.",
            _which_unit,
            _condition,
            ("condition",),
            _needs(1),
            "unit",
        ),
        Move(
            "clear", "Repair or clear", "Take a condition off.", _which_unit, _clear, ("condition",), _needs(1), "unit"
        ),
        Move("pass", "Pass the call", "Hand it to the other side.", lambda ctx: [], _pass),
    ],
    scene_fields=_scene_fields,
    show_scene=_show_scene,
)
