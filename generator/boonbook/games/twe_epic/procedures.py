"""The widgets: an attack or a glory on units that are then let go, a bare roll, and questions about one unit."""

from contextlib import suppress

from boonbook.english import capital, listing, signed
from boonbook.games.judge_two.narration import face_fields, modifier_field, odds_chart, written
from boonbook.games.judge_two.roll import PROMPTS, Outcome
from boonbook.games.twe_epic import exchange, forms
from boonbook.games.twe_epic.exchange import Exchange, Judged, Stakes, call_after, innocence, make_roll, pass_call
from boonbook.games.twe_epic.glory import DUEL, Exploit
from boonbook.games.twe_epic.moves import ATTACK_PROMPTS, GLORY_PROMPTS, REPAIRED
from boonbook.games.twe_epic.narration import PREFERENCES, show_odds, why_not
from boonbook.games.twe_epic.units import MELEE, EpicUnit
from boonbook.resolver.context import Context, Waiting
from boonbook.resolver.engine.effects import Effects, Event, Item, total
from boonbook.resolver.engine.plans import BONUS
from boonbook.resolver.engine.triggers import Triggers
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.model.records import PLAYERS
from boonbook.resolver.present import views
from boonbook.resolver.present.calls import goes_to
from boonbook.resolver.present.fields import Boolean, Choice, Field, Group, Integer, Multi, Option
from boonbook.resolver.present.pickers import entry_options, sample, tag_options, unit_group, words
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.system import procedure

EVENTS = {
    "attacked": "It is attacked",
    "attack": "It attacks",
    "defense": "It defends",
    "action": "It takes an action",
    "ally-action": "A nearby ally takes an action",
    "condition": "It gains a condition",
    "repair": "It is repaired",
}
STAKES = [
    Integer("bonus", "Attribute and modifiers", initial=3),
    Integer("power", "Power number", initial=7),
    Multi("breached", "Hull Breach", [Option("self", "The roller's ship"), Option("target", "The opposing ship")]),
]


def _both_odds(pack: Rules, stakes: Stakes | None) -> Json:
    return {prefer: written(stakes.roll(pack).odds(prefer == "success")) for prefer in PREFERENCES} if stakes else {}


def _summary(unit: EpicUnit) -> Json:
    return {key: unit.data[key] for key in ("conditions", "fired", "risk", "checked")}


def _show_end(ctx: Context, call: str, **units: EpicUnit) -> None:
    after = {}
    for role, unit in units.items():
        held = listing(map(ctx.pack.name, unit.conditions)) or "No conditions"
        state = f"{held}; risk {unit.data['risk']} of {unit.effects().score('risk-limit')}"
        after[capital(role) if unit.name == f"the {role}" else f"{unit.name} ({role})"] = (
            "Checked" if unit.down else state
        )
    ctx.show(views.facts("Afterwards", after), views.headline(goes_to(call), "good" if call == PLAYERS else "warn"))


def _exchange_fields(pack: Rules) -> list[Field]:
    return [
        unit_group(pack, "attacker", "Attacker", forms.unit_fields(pack), 0),
        unit_group(pack, "defender", "Defender", forms.unit_fields(pack), 1),
        forms.entry_field(pack, "range", "Range", "range"),
        Choice("roller", "Player's side", words("attacker", "defender"), default="attacker"),
        modifier_field(),
    ]


def _exchange(ctx: Context, args: Json) -> Json:
    attacker, defender = (EpicUnit.given(ctx, args[role], role) for role in ("attacker", "defender"))
    attack = Exchange(Triggers(ctx), attacker, defender, args["range"], args["roller"] == "attacker")
    result: Json = {"done": False}
    with suppress(Waiting):
        _show_end(ctx, attack.play(args["modifier"]), attacker=attacker, defender=defender)
        result = {"attacker": _summary(attacker), "defender": _summary(defender), "done": True}
    if stakes := attack.stakes:
        result |= {"bonus": total(stakes.bonus), "power": total(stakes.power), "odds": _both_odds(ctx.pack, stakes)}
    if outcome := attack.outcome:
        result |= {**outcome.result(), "landed": outcome.success == attack.testing, "call": call_after(outcome)}
        result |= {"earned": attack.earned, "imposed": attack.imposed, "counter": attack.counter}
    return result


def _glory_fields(pack: Rules) -> list[Field]:
    target = unit_group(pack, "target", "Enemy unit", forms.unit_fields(pack), 1)
    return [forms.HERO_BONUS, target, forms.COMMANDER, forms.EARNED]


def _glory(ctx: Context, args: Json) -> Json:
    """The prompts of each call of a Duel end in its place in the order: `dice-1`, `dice-2`."""
    ctx.prompt(BONUS)  # An input has this name, so dice as a bonus start at `bonus-2`.
    exploit, rolls = Exploit("the character", args["bonus"], EpicUnit.given(ctx, args["target"], "target")), 0
    with suppress(Waiting):
        exploit.seek(args["earned"])
        while exploit.glory == DUEL and not exploit.ended:
            exploit.duel(args["commander"], suffix=f"-{(rolls := rolls + 1)}")
        _show_end(ctx, exploit.call, target=exploit.target)
    result = {key: getattr(exploit, key) for key in ("glory", "success", "bashing", "ended", "call")}
    done = ctx.waiting is None
    return {**result, "odds": _both_odds(ctx.pack, exploit.stakes), "target": _summary(exploit.target), "done": done}


def _stakes(pack: Rules, args: Json) -> Stakes:
    # A breach is whichever condition moves the line of innocence, so a side is simply given them all.
    stricken = Effects(pack, [entry["id"] for entry in pack.of_kind("condition") if not entry.get("homebrew")])
    own, target = (stricken if side in args["breached"] else None for side in ("self", "target"))
    return Stakes("", False, [Item("", args["bonus"])], [Item("", args["power"])], innocence(pack, own, target))


def _verdict(ctx: Context, outcome: Outcome) -> Json:
    call = pass_call(ctx, outcome)
    ctx.show(views.note(f"{goes_to(call)}.", rule="the-call"))
    return {**outcome.result(), "call": call}


def _roll(ctx: Context, args: Json) -> Json:
    stakes = _stakes(ctx.pack, args)
    ctx.report(Judged(stakes, outcome := stakes.roll(ctx.pack).assigned(ctx, args["truth"], args["light"])))
    return _verdict(ctx, outcome)


def _odds(ctx: Context, args: Json) -> Json:
    odds = _stakes(ctx.pack, args).roll(ctx.pack).odds(args["prefer"] == "success")
    ctx.say("counted", prefer=args["prefer"])
    ctx.show(odds_chart({PREFERENCES[args["prefer"]]: odds}))
    return written(odds)


def _quick(ctx: Context, args: Json) -> Json:
    show_odds(ctx, stakes := _stakes(ctx.pack, args))
    result = {"odds": _both_odds(ctx.pack, stakes)}
    with suppress(Waiting):
        result |= _verdict(ctx, make_roll(ctx, stakes, None, None))
    return result


def _armed(pack: Rules, name: str, label: str) -> list[Field]:
    boons = forms.boons_field(pack, (sample(pack) or {}).get("boons"))
    return [forms.entry_field(pack, "kind", "Kind", "unit-kind"), boons, forms.entry_field(pack, name, label, "range")]


def _profile_fields(pack: Rules) -> list[Field]:
    situation = Multi("situation", "Situation", tag_options(pack, forms.SITUATION))
    return [
        *_armed(pack, "range", "Range"),
        Multi("conditions", "Conditions", forms.condition_options(pack)),
        situation,
    ]


def _profile(ctx: Context, args: Json) -> Json:
    pack, unit, at = ctx.pack, EpicUnit.given(ctx, args, ""), args["range"]
    effects, reaches = unit.effects(at, *args["situation"]), unit.reaches(at)
    sums = {"attack": unit.attack_items(effects, at)} | {
        stat: effects.items(stat) for stat in ("defense", "resistance")
    }
    for stat, items in sums.items():
        ctx.show(views.itemised(capital(stat), items))
        for item in items:
            ctx.say("modifier", item.rule, item.basis, source=item.text, amount=signed(item.amount), stat=stat)
    takes, marks = (unit.legal(at, kind) if reaches else [] for kind in ("take", "mark"))
    if reaches:
        rows = [[views.link(pack.entry(one)), why_not(bar) or "Yes"] for one, bar in unit.results(at).items()]
        ctx.show(views.table("Takes and marks", ["Result", "Allowed?"], rows))
        ctx.say("can-impose", at, results=listing(map(pack.name, [*takes, *marks]), "or") or "nothing")
    else:
        ctx.say("out-of-reach", at, ranges=listing(unit.reach()))
    return {**{stat: total(items) for stat, items in sums.items()}, "takes": takes, "marks": marks, "reaches": reaches}


def _counter(ctx: Context, args: Json) -> Json:
    source = EpicUnit.given(ctx, args, "").counter_source(args["against"])
    at = ctx.pack.data["tags"][args["against"]]["phrase"]
    if source:
        ctx.say("can-counter", source.entry["id"], source.effect["basis"], weapon=source.entry["name"], range=at)
    else:
        ctx.say("cannot-counter", "counters" if args["against"] == MELEE else "who-can-counter", range=at)
    return {"allowed": source is not None}


def _event_fields(pack: Rules) -> list[Field]:
    conditions, results = forms.condition_options(pack), entry_options(pack.of_kind("take", "mark"))
    event: list[Field] = [
        Choice("type", "What happens", [Option(*pair) for pair in EVENTS.items()]),
        Boolean("success", "It succeeds", only={"type": ["attack", "defense"]}),
        Choice("imposed", "Take or mark imposed", results, default=None, only={"type": ["attacked", "attack"]}),
        Choice("action", "Action", entry_options(pack.of_kind("action")), only={"type": ["action", "ally-action"]}),
        Integer("rung", "Its number, if the game master names one", 1, 99, default=None, only={"type": ["condition"]}),
    ]
    held = Multi("conditions", "Conditions, none fired yet", conditions, initial=[one.value for one in conditions[3:5]])
    return [forms.entry_field(pack, "kind", "Kind", "unit-kind"), held, Group("event", "Event", event)]


def _event(ctx: Context, args: Json) -> Json:
    unit, event = EpicUnit.given(ctx, args, ""), args["event"]
    deed = {"attack": event["imposed"], "action": event["action"]}.get(event["type"])
    if (barring := unit.barred_by(deed) if deed else None) and deed:
        ctx.say("forbidden", barring["id"], deed=ctx.pack.name(deed))
    if (event["rung"] or 0) > len(unit.ladder):
        raise Refusal(f"Its conditions are numbered only up to {len(unit.ladder)}.", "event.rung")
    with suppress(Waiting):
        if event["type"] == "condition":
            unit.climb(event["rung"] and unit.ladder[event["rung"] - 1])
        else:
            Triggers(ctx).happen(unit, _events(ctx.pack, event))
    if not ctx.steps:
        ctx.say("nothing-fires")
    if event["type"] == "attacked" and event["imposed"]:
        ctx.show(views.note("Risk, and any harm that the take or mark does by itself, is not counted.", rule="risk"))
    held = listing(map(ctx.pack.name, unit.conditions)) or "no conditions"
    ctx.show(views.headline("Checked", "bad") if unit.down else views.headline(f"It now has {held}"))
    return {**_summary(unit), "forbidden_by": barring and barring["id"]}


def _events(pack: Rules, event: Json) -> list[Event]:
    match event["type"]:
        case "attacked":
            return [exchange.ATTACKED, *exchange.involving(pack, event["imposed"], "suffers")]
        case "attack" if event["imposed"] and not event["success"]:
            raise Refusal("An attack that fails imposes nothing.", "event.imposed")
        case "attack":
            return exchange.attack_events(pack, event["success"], event["imposed"])
        case "defense":
            return [exchange.DEFENDED] if event["success"] else []
        case "repair":
            return [REPAIRED]
    return exchange.action_events(pack, event["action"], by_ally=event["type"] == "ally-action")


_PREFER = Choice("prefer", "Assign the dice", [Option(*pair) for pair in PREFERENCES.items()])

PROCEDURES = [
    procedure("exchange", _exchange_fields, _exchange, *ATTACK_PROMPTS),
    procedure("glory", _glory_fields, _glory, *GLORY_PROMPTS),
    procedure("quick-roll", STAKES, _quick, *PROMPTS),
    procedure("roll", lambda pack: face_fields(pack) + STAKES, _roll, widget=False),
    procedure("odds", [*STAKES, _PREFER], _odds, widget=False),
    procedure("profile", _profile_fields, _profile),
    procedure("counter", lambda pack: _armed(pack, "against", "Attacked from"), _counter),
    procedure("event", _event_fields, _event),
]
