"""Questions about one unit: its numbers at a range, whether it can counter, and what an event does to it."""

from boonbook.resolver import views
from boonbook.resolver.context import Context
from boonbook.resolver.effects import Event
from boonbook.resolver.fields import Boolean, Choice, Field, Group, Multi, Option
from boonbook.resolver.phrases import listing, signed
from boonbook.resolver.pickers import entry_options, sample, tag_options
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.rules import Json, Rules
from boonbook.resolver.system import Procedure
from boonbook.resolver.systems.twe_epic import harm
from boonbook.resolver.systems.twe_epic.units import (
    ANY_MARK,
    SITUATION,
    Unit,
    boons_field,
    condition_options,
    kind_field,
    range_field,
)

EVENTS = {
    "attacked": "It is attacked",
    "attack": "It attacks",
    "defense": "It defends",
    "action": "It takes an action",
    "ally-action": "A nearby ally takes an action",
    "condition": "It gains a condition",
}


def _armed(pack: Rules) -> list[Field]:
    return [kind_field(pack), boons_field(pack, (sample(pack) or {}).get("boons"))]


def _profile_fields(pack: Rules) -> list[Field]:
    return [
        *_armed(pack),
        range_field(pack),
        Multi("conditions", "Conditions", condition_options(pack)),
        Multi("situation", "Situation", tag_options(pack, SITUATION)),
    ]


def _profile(ctx: Context, args: Json) -> Json:
    unit, at = Unit(ctx.pack, args), args["range"]
    effects = unit.attacking(at, args["situation"])
    result: Json = {}
    for stat in ("attack", "defense", "resistance"):
        label, items = ctx.pack.data["stats"][stat]["name"], effects.items(stat)
        result[stat] = effects.total(stat)
        ctx.show(views.itemised(label, items))
        for item in items:
            ctx.step(f"{item.text}: {signed(item.amount)} to {label.lower()}.", item.rule, item.basis)
    rows = [[views.link(ctx.pack.entry(offer.value)), offer.refused or "Yes"] for offer in unit.results(at)]
    ctx.show(views.table("Takes and marks", ["Result", "Allowed?"], rows))
    result |= {"takes": unit.legal(at, "take"), "marks": unit.legal(at, "mark")}
    allowed = listing(ctx.pack.name(one) for one in (*result["takes"], *result["marks"]))
    ctx.step(f"It can impose {allowed or 'nothing'}.", at)
    return result


def _counter(ctx: Context, args: Json) -> Json:
    source = Unit(ctx.pack, args).counter_source(args["against"])
    attack = f"an attack from {ctx.pack.name(args['against']).lower()} range"
    text = f"{source['name']} can counter {attack}." if source else f"None of its weapons can counter {attack}."
    ctx.step(text, source["id"] if source else "counters")
    ctx.show(views.headline(text, "good" if source else "bad"))
    return {"allowed": source is not None}


def _event_fields(pack: Rules) -> list[Field]:
    conditions = condition_options(pack)
    results = entry_options(pack.of_kind("take", "mark"))
    event: list[Field] = [
        Choice("type", "What happens", [Option(*pair) for pair in EVENTS.items()]),
        Boolean("success", "It succeeds", only={"type": ["attack", "defense"]}),
        Choice("imposed", "Take or mark imposed", results, default=None, only={"type": ["attacked", "attack"]}),
        Choice("action", "Action", entry_options(pack.of_kind("action")), only={"type": ["action", "ally-action"]}),
    ]
    opening = [option.value for option in conditions[3:5]]
    return [
        kind_field(pack),
        Multi("conditions", "Conditions, none of them fired yet", conditions, initial=opening),
        Group("event", "Event", event),
    ]


def _event(ctx: Context, args: Json) -> Json:
    unit = Unit(ctx.pack, args)
    if args["event"]["type"] == "condition":
        harm.gain(ctx, unit)
    else:
        harm.happen(ctx, unit, _events(unit, args["event"]))
    if not ctx.steps:
        ctx.step("Nothing fires, and nothing falls off.")
    held = listing(map(ctx.pack.name, unit.conditions)) or "no conditions"
    ctx.show(views.headline("Checked", "bad") if unit.data["checked"] else views.headline(f"It now has {held}"))
    return {key: unit.data[key] for key in ("conditions", "fired", "checked")}


def _events(unit: Unit, event: Json) -> list[Event]:
    pack, imposed = unit.pack, event["imposed"]
    match event["type"]:
        case "attacked":
            return [harm.ATTACKED, *harm.involving(pack, "suffers", imposed)]
        case "attack":
            if imposed and not event["success"]:
                raise Refusal("An attack that fails imposes nothing.", "event.imposed")
            is_mark = imposed is not None and pack.entry(imposed)["kind"] == "mark"
            if imposed and (barring := unit.effects().forbidding(imposed, *[ANY_MARK] * is_mark)):
                raise Refusal(f"It cannot impose {pack.name(imposed)}: {barring['name']} forbids it.", "event.imposed")
            return harm.attack_events(pack, event["success"], imposed)
        case "defense":
            return [harm.DEFENDED] if event["success"] else []
        case "action":
            return harm.action_events(unit, event["action"])
    return harm.performed(pack, event["action"], by_ally=True)


PROCEDURES = [
    Procedure(
        "profile",
        "Size up a unit",
        "A unit's modifiers at one range, and the takes and marks open to it.",
        _profile_fields,
        _profile,
        about=("boons-and-power", "arsenal", "formation", "armaments", "masts"),
    ),
    Procedure(
        "counter",
        "Can it counter?",
        "Whether a unit's weapons can answer an attack.",
        lambda pack: [*_armed(pack), range_field(pack, "against", "Attacked from")],
        _counter,
        about=("counters", "who-can-counter"),
    ),
    Procedure(
        "event",
        "Conditions at work",
        "Which conditions fire and which fall off when something happens.",
        _event_fields,
        _event,
        about=("the-ladder", "conditions-fire-once", "war-conflicts"),
    ),
]
