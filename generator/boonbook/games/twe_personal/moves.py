"""What can be done in a tracked encounter."""

from collections.abc import Callable, Sequence
from functools import partial

from boonbook.games.judge_two.narration import roll_fields
from boonbook.games.judge_two.roll import PROMPTS, entered
from boonbook.games.twe_personal import ends, forms, gear, handling
from boonbook.games.twe_personal.characters import CALLS, OPPONENT, PLAYER, Character
from boonbook.games.twe_personal.exchange import CLOSEST, Exchange
from boonbook.games.twe_personal.kit import deals_damage
from boonbook.games.twe_personal.narration import after_the_roll
from boonbook.resolver.context import Context, Waiting
from boonbook.resolver.engine.calls import CallGoes
from boonbook.resolver.engine.triggers import Triggers
from boonbook.resolver.model.pack import Json
from boonbook.resolver.play.own_moves import Movers, move
from boonbook.resolver.present.fields import Boolean, Choice, Field
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.system import Move

EXCHANGE_PROMPTS = (*PROMPTS, "end", "counter", "guilt", "glory")
CHARACTERS = Movers(
    "character", Character, ("which", "end"), "who", lambda who: (who.at_limit, who.side != CALLS.holder(who.ctx))
)
"""A form opens on one who is still standing, and if it can on the side that has the call."""
RESPONDING = Boolean("responding", "As part of a defense, not on their own call")
Test = Callable[[Character], object]


def _present(who: Character, role: str | None = None) -> bool:
    return not who.data["escaped"] and role in (None, who.data["role"])


def play_exchange(exchange: Exchange, args: Json) -> None:
    try:
        exchange.play(args["modifier"], entered(args))
    except Waiting:
        if exchange.outcome is None:
            exchange.ctx.show(after_the_roll(exchange))
        raise


def _end_call(who: Character, contested: bool) -> None:
    who.end_call(contested)
    who.ctx.report(CallGoes(CALLS.holder(who.ctx), "dice-leave-the-call"))


def _exchange(move_id: str, attacker: str, defender: str) -> Move:
    attacks, defends = partial(_present, role=attacker), partial(_present, role=defender)

    def fields(ctx: Context) -> Sequence[Field]:
        parties = (
            CHARACTERS.choice(ctx, "attacker", "Attacker", attacks),
            CHARACTERS.choice(ctx, "defender", "Target", defends),
        )
        return [*parties, *forms.range_field(ctx.pack, ctx.scene["conflict"]), *roll_fields(ctx.pack)]

    def run(ctx: Context, args: Json) -> None:
        who, target = CHARACTERS.of(ctx, args["attacker"]), CHARACTERS.of(ctx, args["defender"])
        who.begin_call()
        ends.count_risk(who, target)
        play_exchange(Exchange(who, target, args.get("range", CLOSEST)), args)
        _end_call(who, contested=True)

    def refused(ctx: Context) -> str | None:
        return CHARACTERS.needs(attacks)(ctx) or CHARACTERS.needs(defends)(ctx)

    def ways(ctx: Context, actor: str, target: str | None) -> list[Json]:
        who = CHARACTERS.of(ctx, actor)
        reach = who.kit().reach if gear.ranges(ctx.pack, ctx.scene["conflict"]) else []
        return ([{"range": at} for at in reach] or [{}]) if attacks(who) else []

    made = move(move_id, run, fields, prompts=EXCHANGE_PROMPTS, refused=refused, harms=True, ways=ways)
    return made._replace(piece="attacker", target="defender")


def _minor(move_id: str, deed: Callable[[Character], None], able: Test) -> Move:
    """A minor action. It opens the character's call, unless it is part of a defense."""

    def on_call(who: Character, args: Json) -> None:
        if not args["responding"]:
            who.begin_call()
        deed(who)

    return CHARACTERS.move(move_id, on_call, lambda who: _present(who) and able(who), [RESPONDING])


def _to_claim(who: Character) -> list[str]:
    fitting = gear.situations(who.pack, "claimed-by", who.ctx.scene["conflict"])
    return [one for one in fitting if one not in who.data["situation"]]


def _claim(who: Character) -> None:
    position = handling.pick(who, "claimed", ends.any_of(_to_claim(who)))
    who.ctx.say("claims", position, who=who.name)
    Triggers(who.ctx).gain(who, position)


def _wait(who: Character, args: Json) -> None:
    who.begin_call()
    _end_call(who, contested=False)


def _escape(who: Character, args: Json) -> None:
    who.begin_call()
    result = handling.pick(who, "escape", ends.any_of(["away", "caught"]))
    who.data["escaped"] = result == "away"
    who.ctx.say(result, who=who.name)
    _end_call(who, contested=False)


def _end_fields(ctx: Context) -> Sequence[Field]:
    actors = CHARACTERS.choice(ctx, "who", "Who", _present)
    likely = [one.value for one in actors.options if one.value != actors.initial][-1]
    return [Choice("target", "To whom", actors.options, initial=likely)]


def _apply_end(who: Character, args: Json) -> None:
    """The GM's own hand, so any end will do, as long as there is something to deal its damage."""
    if args["target"] == args["who"]:
        raise Refusal("An end is applied to someone else.", "target")
    allowed = [
        end["id"] for end in who.pack.of_kind("end") if who.kit().offensive or not deals_damage(who.pack, end["id"])
    ]
    target = Character(who.ctx, who.ctx.piece(args["target"]))
    ends.apply_end("end", ends.pick_end("end", "hit", who, target, allowed), who, target)


def _damage(who: Character, args: Json) -> None:
    who.hurt(forms.given_harm(who.pack, args), args["penetrating"])


def _clear(who: Character, args: Json) -> None:
    cleared = handling.pick(who, "cleared", ends.any_of(who.data["reminders"]))
    who.drop(cleared)
    who.ctx.say("cleared", cleared, who=who.name, end=who.kit().named([cleared]))


MOVES = [
    _exchange("attack", PLAYER, OPPONENT),
    _exchange("defense", OPPONENT, PLAYER),
    CHARACTERS.move("wait", _wait, _present),
    _minor("recover", handling.recover, handling.to_recover),
    _minor("ready", handling.ready, handling.to_ready),
    CHARACTERS.move("clear", _clear, lambda who: _present(who) and who.data["reminders"]),
    _minor("maneuver", _claim, _to_claim),
    CHARACTERS.move("damage", _damage, _present, lambda ctx: forms.harm_fields(ctx.pack)),
    CHARACTERS.move("end", _apply_end, _present, _end_fields, target="target", refused=CHARACTERS.needs(_present, 2)),
    _minor("stow", handling.stow, handling.to_stow),
    CHARACTERS.move("escape", _escape, _present),
]
