"""The widgets: an exchange between characters who are then let go, a bare roll, and questions about a kit."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from boonbook.english import capital, listing, signed
from boonbook.games.judge_two.narration import face_fields, modifier_field, odds_chart, written
from boonbook.games.judge_two.roll import PROMPTS
from boonbook.games.twe_personal import forms, gear, stat_blocks
from boonbook.games.twe_personal.characters import OPPONENT, PLAYER, Character
from boonbook.games.twe_personal.exchange import Exchange, Judged, Stakes, make_roll
from boonbook.games.twe_personal.kit import Harm, Kit, check_carried, resisting
from boonbook.games.twe_personal.moves import EXCHANGE_PROMPTS, play_exchange
from boonbook.games.twe_personal.narration import both_odds, chance_of, counter_reason, idle_notes
from boonbook.resolver.context import Context, Waiting
from boonbook.resolver.engine.effects import Item, total
from boonbook.resolver.engine.facts import said
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.present import views
from boonbook.resolver.present.fields import Choice, Field, Integer, Option
from boonbook.resolver.present.phrases import worded
from boonbook.resolver.present.pickers import entry_options, words
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.system import procedure

ALIASES = {"touch": ["melee"]}
"""The game's other words for the way in which an attack comes."""
STAKES = [Integer("bonus", "Attribute and modifiers", initial=3), Integer("difficulty", "Difficulty", initial=7)]
PREFER = Choice("prefer", "Assign the dice for", words("success", "glory"), default="success")


def _exchange_fields(pack: Rules, **roles: str) -> Sequence[Field]:
    sides = [forms.combatant(pack, name, role) for name, role in roles.items()]
    return [forms.conflict_field(pack), *sides, *forms.range_field(pack), modifier_field()]


def _exchange(ctx: Context, args: Json) -> Json:
    pack, both = ctx.pack, {name: args[name] for name in ("attacker", "defender")}
    for name, who in both.items():
        who.update(name=who["name"].strip() or capital(name), type="character")
        check_carried(pack, who["boons"], f"{name}.boons")
    for shared in gear.situations(pack, "whole-side"):
        if all(shared in who["situation"] for who in both.values()):
            raise Refusal(f"Only one side can have {pack.name(shared)}.", "defender.situation")
    ctx.state = {"scene": {"conflict": args["conflict"]}, "pieces": both}
    now = Exchange(Character(ctx, both["attacker"]), Character(ctx, both["defender"]), args["range"], "attacker.boons")
    with suppress(Waiting):
        play_exchange(now, args)
    result: Json = dict(now.chosen)
    if stakes := now.stakes:
        odds = written(stakes.roll(pack).odds())
        result |= {"bonus": total(stakes.bonus), "difficulty": total(stakes.difficulty), "odds": odds}
    if outcome := now.outcome:
        landed = outcome.success == now.attacking
        result |= outcome.result() | ({"ends": now.attack.ends} if landed else {"counter_ends": now.counter_ends})
    for name, who in both.items():
        damage = {kind: who[kind] for kind in gear.damage_types(pack) if kind in who}
        states = {boon["id"]: boon["state"] for boon in who["boons"] if "state" in boon}
        result[name] = {"damage": damage, "boons": states, "situation": who["situation"]}
    return result


def _stakes(args: Json) -> Stakes:
    return Stakes([Item("", args["bonus"])], [Item("", args["difficulty"])])


def _roll(ctx: Context, args: Json) -> Json:
    stakes = _stakes(args)
    outcome = stakes.roll(ctx.pack).assigned(ctx, args["truth"], args["light"])
    ctx.report(Judged(stakes, outcome))
    return outcome.result()


def _odds(ctx: Context, args: Json) -> Json:
    chances = _stakes(args).roll(ctx.pack).odds(args["prefer"] == "success")
    success = chance_of(chances, "success")
    ctx.say("counted", prefer=args["prefer"], chance=success)
    ctx.show(odds_chart({f"{capital(args['prefer'])} first": chances}))
    return {**written(chances), "success": str(success)}


def _judge(ctx: Context, args: Json) -> Json:
    ctx.show(both_odds(_stakes(args).roll(ctx.pack), "Odds"))
    with suppress(Waiting):
        return make_roll(ctx, _stakes(args)).result()
    return {}


def _kit_fields(pack: Rules, label: str) -> list[Field]:
    conflict = forms.conflict_field(pack, default=None, initial=next(iter(gear.conflicts(pack))))
    return [conflict, forms.boons_field(pack, "boons", label, by_conflict=True, initial=forms.sample_kit(pack, PLAYER))]


def _loadout_fields(pack: Rules) -> Sequence[Field]:
    help_ = "For an opponent: give its own difficulty, to see what the players must reach."
    difficulty = Integer("difficulty", "Difficulty", min=-20, max=99, default=None, help=help_)
    return [*_kit_fields(pack, "Boons"), forms.situation_field(pack), difficulty]


def _loadout(ctx: Context, args: Json) -> Json:
    pack = ctx.pack
    kit = Kit(pack, args["boons"], args["conflict"], args["situation"]).reading({"difficulty": args["difficulty"]}, {})
    sums = {stat: kit.items(stat) for stat in ("attack", "defense")} | {
        stat: kit.based(stat) for stat in ("damage", "resistance")
    }
    result: Json = {stat: total(items) for stat, items in sums.items()}
    for stat, items in sums.items():
        for line in items:
            amount = line.amount if line is items[0] and kit.effects.fixed(stat) else signed(line.amount)
            ctx.say("modifier", line.rule, line.basis, source=line.text, amount=amount, stat=stat)
    numbers = stat_blocks.numbers(kit)
    if args["difficulty"] is not None:
        numbers |= stat_blocks.numbers(kit, OPPONENT)
        result |= {"to_hit": numbers["To hit"], "to_resist": numbers["To resist"]}
    ctx.show(views.facts(f"A legal {kit.conflict} kit", numbers))
    for note in idle_notes(kit):
        ctx.report(note)
    for one in (one for one in args["situation"] if pack.stat(one, "conflict") not in (None, kit.conflict)):
        ctx.say("out-of-place", one, conflict=kit.conflict)
    if kit.offensive:
        ctx.say("can-apply", kit.offensive["id"], ends=kit.named(kit.ends, "or"))
    else:
        ctx.say("no-ends", noun=kit.offensive_noun)
    ctx.show(*(views.note(f"{one['name']}: {one['text']}", rule=one["rule"]) for one in stat_blocks.abilities(kit)))
    ctx.show(*(views.itemised(capital(stat), items) for stat, items in sums.items() if items))
    result |= {key: getattr(kit, key) for key in ("ends", "conflict", "damage_type", "resists", "reach")}
    counters = {approach: kit.counter_ends(approach) for approach in kit.approaches}
    return {**result, "counters": counters, "save_degree": kit.total("save-degree"), "idle": list(kit.idle)}


def _counter_fields(pack: Rules) -> Sequence[Field]:
    options = [
        Option(key, capital(phrase), only={"conflict": [conflict, None]}, aliases=ALIASES.get(key, ()))
        for conflict in gear.conflicts(pack)
        for key, phrase in gear.approaches(pack, conflict).items()
    ]
    return [*_kit_fields(pack, "The defender's boons"), Choice("against", "The attack came", options)]


def _counter(ctx: Context, args: Json) -> Json:
    kit = Kit(ctx.pack, args["boons"], args["conflict"])
    ends = kit.counter_ends(args["against"])
    ctx.show(
        views.headline(f"Counter with {kit.named(ends, 'or')}", "good") if ends else views.headline("No counter", "bad")
    )
    ctx.tell(*counter_reason(kit, args["against"]))
    return {"allowed": bool(ends), "ends": ends}


def _strike_fields(pack: Rules) -> Sequence[Field]:
    return [
        *_kit_fields(pack, "The striker's boons"),
        forms.boons_field(
            pack, "target", "The target's boons", by_conflict=True, initial=forms.sample_kit(pack, OPPONENT)
        ),
        Integer("degree", "Degree of the hit", min=0, max=99, default=0, help="Counts only if a house ruling says so."),
    ]


def _strike(ctx: Context, args: Json) -> Json:
    striker = Kit(ctx.pack, args["boons"], args["conflict"])
    target, harm = Kit(ctx.pack, args["target"], striker.conflict, field="target"), striker.blow(args["degree"])
    if striker.offensive is None:
        raise Refusal(f"The striker needs a {striker.offensive_noun} to deal damage.", "boons")
    result = _show_damage(ctx, harm, target.resisted(harm))
    spared = {boon["id"]: target.why_not_smashed(harm, boon) for boon in target.boons}
    rows = [
        [views.link(ctx.pack.entry(key)), f"No. {worded(ctx.pack, why)}" if why else "Yes"]
        for key, why in spared.items()
    ]
    if rows:
        ctx.show(views.table("Aimed at their gear instead", ["Boon", "Destroyed?"], rows))
    return {**result, "breaks": [key for key, why in spared.items() if why is None]}


def _damage(ctx: Context, args: Json) -> Json:
    harm = forms.given_harm(ctx.pack, args)
    target = resisting([Kit(ctx.pack, args["boons"], conflict) for conflict in gear.conflicts(ctx.pack)], harm.kind)
    if args["penetrating"]:
        ctx.say("penetrates")
    return _show_damage(ctx, harm, target.resisted(harm, args["penetrating"]))


def _show_damage(ctx: Context, harm: Harm, net: list[Item]) -> Json:
    dealt, taken = total(harm.items), total(net)
    share = "none" if not taken else "all" if taken == dealt else taken
    ctx.say("gets-through", dealt=dealt, kind=harm.kind, share=share)
    ctx.show(views.headline(f"{taken} {harm.kind} damage"), views.itemised("Damage", net))
    return {"damage": taken, "dealt": dealt, "type": harm.kind}


def _disarm_fields(pack: Rules) -> Sequence[Field]:
    qualities = {name for entry in gear.boons(pack) for name in entry["stats"].get("disarmed", ())}
    graded = [entry["id"] for entry in gear.boons(pack) if "quality" in entry["options"]]
    boons = [option._replace(fields=()) for option in entry_options(gear.boons(pack))]
    return [
        Choice("boon", "Boon", boons),
        Choice("quality", "Quality", words(*sorted(qualities)), default="common", only={"boon": graded}),
    ]


def _disarm(ctx: Context, args: Json) -> Json:
    pack, boon = ctx.pack, gear.Boon(id=args["boon"], quality=args["quality"])
    fates, spared, hurts = gear.possible_fates(pack, boon), gear.why_not_disarmed(pack, boon), pack.value("fall-damage")
    verdict = listing(map(pack.name, fates), "or") or "Unharmed"
    ctx.show(views.headline(verdict, "warn" if fates else "good"))
    ctx.tell(worded(pack, spared or said("leaves-it", fates=verdict.lower())), "disarming")
    calls = {fate: gear.way_back(pack, {**boon, "state": fate}) for fate in fates}
    falls = {fate: hurts for fate in fates if gear.FALLS.name in gear.consequences(pack, fate, gear.BEFALLS)}
    for fate, plan in calls.items():
        fall = f"The rider takes {hurts} penetrating {pack.value('fall-damage-type')} damage. " if fate in falls else ""
        back = " ".join(
            f"Call {place}: {listing(f'{deed} it' for deed in deeds)}." for place, deeds in enumerate(plan, 1)
        )
        ctx.step(
            text := f"{pack.name(fate)}. {fall}{back or 'It is gone for good.'}",
            fate,
            pack.basis("readying-order") if plan else None,
        )
        ctx.show(views.note(text, rule=fate))
    return {"fates": fates, "fall": falls, "usable_on_call": {fate: len(plan) or None for fate, plan in calls.items()}}


def _damage_fields(pack: Rules) -> Sequence[Field]:
    return [*forms.harm_fields(pack), forms.boons_field(pack, initial=forms.sample_kit(pack, PLAYER))]


PROCEDURES = [
    procedure("attack", partial(_exchange_fields, attacker=PLAYER, defender=OPPONENT), _exchange, *EXCHANGE_PROMPTS),
    procedure("defense", partial(_exchange_fields, attacker=OPPONENT, defender=PLAYER), _exchange, *EXCHANGE_PROMPTS),
    procedure("loadout", _loadout_fields, _loadout),
    procedure("counter", _counter_fields, _counter),
    procedure("strike", _strike_fields, _strike),
    procedure("damage", _damage_fields, _damage),
    procedure("disarm", _disarm_fields, _disarm),
    procedure("judge", STAKES, _judge, *PROMPTS),
    procedure("roll", lambda pack: face_fields(pack) + STAKES, _roll, widget=False),
    procedure("odds", [*STAKES, PREFER], _odds, widget=False),
]
