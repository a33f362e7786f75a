"""What happens in a conflict, and what is asked, in words."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from boonbook.english import listing, signed
from boonbook.games.judge_two.narration import addition, label, odds_chart, tone, which_is_truth
from boonbook.games.judge_two.roll import Outcome, Roll
from boonbook.games.twe_personal import ends, exchange, gear
from boonbook.games.twe_personal.kit import Kit, deals_damage
from boonbook.resolver.context import Context, Offer, Question, narrates
from boonbook.resolver.dice.chances import percent
from boonbook.resolver.engine.effects import Effects, total
from boonbook.resolver.engine.facts import Said, said
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.present import views
from boonbook.resolver.present.phrases import answer, phrase, phrased, worded

PLAYERS_ATTACK = ("gm-calls-players", "players-agree", "player-aims", "player-attacks")
OPPOSITION_ATTACKS = (
    "gm-calls-opposition",
    "gm-picks",
    "gm-aims",
    "opponent-attacks",
    "player-answers",
    "player-defends",
)


@narrates(ends.Picking)
def _picking(ctx: Context, fact: ends.Picking) -> Question:
    offers = []
    for key, why in fact.options.items():
        offer = _offer(ctx, fact, key)
        offers.append(offer._replace(details=(), refused=worded(ctx.pack, why)) if why else offer)
    return Question(worded(ctx.pack, fact.question), offers, auto=fact.auto)


def _offer(ctx: Context, fact: ends.Picking, key: str) -> Offer:
    """An option is a character, a boon, perhaps after its owner's id, another entry, or a plain answer."""
    pack, kit, (owner_id, _, name) = ctx.pack, fact.about.kit(), key.rpartition("/")
    owner = ctx.pieces().get(owner_id, fact.about.data)
    if fact.harm and (key == ends.BEARER or (key in pack.entries and deals_damage(pack, key))):
        dealt = [phrased(pack, "dealt", amount=total(kit.resisted(fact.harm)), kind=fact.harm.kind)]
        return Offer(key, owner["name"], dealt) if key == ends.BEARER else Offer(key, kit.named([key]), dealt, key)
    if boon := next((boon for boon in owner["boons"] if boon["id"] == name), None):
        details = [phrased(pack, "lying", state=pack.name(boon["state"]), who=owner["name"])] if owner_id else []
        return Offer(key, gear.label(pack, boon), details, name)
    if entry := pack.entries.get(key):
        return Offer(
            key, kit.named([key]), [entry["says"]["does"] if entry["kind"] == "situation" else entry["brief"]], key
        )
    return answer(ctx, fact.question.key, key, {})


def idle_notes(kit: Kit) -> Iterator[Said]:
    """What there is to say of each boon that is doing nothing."""
    pack = kit.pack
    for boon in (boon for boon in kit.boons if boon["id"] in kit.idle):
        yield said("idle", kit.idle[boon["id"]], boon=pack.name(boon["id"]))
        if Effects(pack, [boon]).total("attack") < 0 and not pack.value("idle-penalty"):
            yield said("idle-penalty", pack.rule_of("idle-penalty"))


def counter_reason(kit: Kit, approach: str) -> tuple[str, str | None]:
    """Why a kit can or cannot counter, and the rule that says so."""
    pack, allowed = kit.pack, kit.counter_ends(approach)
    if kit.offensive is None:
        return _cited(pack, "no-counter", noun=kit.offensive_noun)
    key = "cannot-counter" if not allowed else "counters-fully" if allowed == kit.ends else "counters-gently"
    harmful = kit.named(end for end in kit.ends if end not in kit.harmless_ends)
    return _cited(pack, key, boon=gear.label(pack, kit.offensive), how=gear.approaches(pack)[approach], harmful=harmful)


def _cited(pack: Rules, key: str, /, **parts: object) -> tuple[str, str | None]:
    return phrased(pack, key, **parts), phrase(pack, key).get("about")


@narrates(exchange.Stopped)
def _stopped(ctx: Context, fact: exchange.Stopped) -> None:
    reason, rule = counter_reason(fact.exchange.defense, fact.exchange.approach)
    ctx.say("stops", rule, who=fact.exchange.defender.name, reason=reason)


def _outline(now: exchange.Exchange, title: str, start: int, keys: Sequence[str], **parts: object) -> Json:
    """The numbered steps that are spoken at the table."""
    lines = (_cited(now.pack, key, attacker=now.attacker.name, defender=now.defender.name, **parts) for key in keys)
    items = [{"text": text, "rule": rule} for text, rule in lines]
    return {"type": "outline", "title": title, "start": start, "items": items}


@narrates(exchange.Declared)
def _declared(ctx: Context, fact: exchange.Declared) -> None:
    now, pack = fact.exchange, ctx.pack
    parts = {
        "range": f" {now.attack.approaches[now.approach]}" if gear.ranges(pack, now.attack.conflict) else "",
        "boon": gear.label(pack, now.attack.offensive) if now.attack.offensive else "",
        "boons": listing(gear.label(pack, boon) for boon in now.defense.active) or "no boon",
    }
    steps = PLAYERS_ATTACK if now.attacking else OPPOSITION_ATTACKS
    ctx.say(steps[3], attacker=now.attacker.name, defender=now.defender.name, **parts)
    ctx.show(_outline(now, "Before the roll", 1, steps, **parts))
    for note in (*idle_notes(now.attack), *idle_notes(now.defense)):
        ctx.report(note)


def chance_of(chances: dict[str, Fraction], word: str) -> Fraction:
    """The chance of all the outcomes with this word in their name, such as "success" or "guilty"."""
    return sum((chance for name, chance in chances.items() if word in name.split("-")), Fraction(0))


def both_odds(roll: Roll, title: str) -> Json:
    series = {"Success first": roll.odds(), "Glory first": roll.odds(success_first=False)}
    return odds_chart(series, f"{title}: {percent(chance_of(roll.odds(), 'success'))} to succeed")


@narrates(exchange.Rolling)
def _rolling(ctx: Context, fact: exchange.Rolling) -> None:
    now, (bonus, difficulty, *_) = fact
    attacker, defender = now.attacker.name, now.defender.name
    player, opponent, roll, step = (attacker, defender, "test", 5) if now.attacking else (defender, attacker, "save", 7)
    rule = ctx.pack.rule_of("opponent-modifiers") if len(difficulty) > 1 else "difficulty"
    ctx.say("rolls-at", rule, who=player, bonus=signed(total(bonus)), difficulty=total(difficulty), roll=roll)
    ctx.show(
        views.itemised(f"{player} adds to Truth", bonus),
        views.itemised(f"Difficulty against {opponent}", difficulty),
        both_odds(fact.stakes.roll(ctx.pack), f"Step {step}. The roll"),
    )


def after_the_roll(now: exchange.Exchange) -> Json:
    """The two ways in which a roll that is still to be made can go."""
    lands, holds, step = ("success", "failure", 6) if now.attacking else ("failure", "success", 8)
    keys = ("if-it-lands", "if-countered" if now.counter_ends else "if-stopped")
    return _outline(now, "After the roll", step, keys, lands=lands, holds=holds)


@narrates(exchange.Assigning)
def _assigning(ctx: Context, fact: exchange.Assigning) -> Question:
    def meaning(way: Outcome) -> list[str]:
        lines, now = [f"{way.total} against {total(fact.stakes.difficulty)}."], fact.exchange
        if now is None:
            return lines
        if way.success == now.attacking:
            lines.append("You apply an end." if now.attacking else "You suffer an end.")
        elif now.attacking:
            lines.append("They may counter." if now.counter_ends else "They cannot counter.")
        else:
            lines.append("You may counter." if now.counter_ends else "The attack is stopped.")
        if now.attacking and (kind := ends.earned(ctx.pack, way)):
            lines.append(f"You earn a {kind}.")
        return [*lines, "Their critical end follows."] if now.is_critical(way) else lines

    return which_is_truth(fact.ways, meaning)


@narrates(exchange.Judged)
def _judged(ctx: Context, fact: exchange.Judged) -> None:
    pack, (stakes, outcome) = ctx.pack, fact
    raised = stakes.extra_degree if outcome.success else 0
    ctx.say("adds-up", sum=addition("Truth", outcome.truth, outcome.total), total=outcome.total)
    ctx.say("succeeds" if outcome.success else "fails", pack.rule_of("tie"), difficulty=total(stakes.difficulty))
    ctx.say("degree", pack.rule_of("points-per-degree"), degree=outcome.degree - raised)
    if raised:
        ctx.say("dual-degree", degree=outcome.degree)
    ctx.say("quality", pack.rule_of("guilty-up-to"), light=outcome.light, quality=outcome.quality)
    ctx.show(views.headline(label(outcome), tone(outcome.success)))
