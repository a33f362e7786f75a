"""A declared roll as a reader follows it: the sums item by item, the odds, each choice, and the outcome."""

from collections.abc import Iterator

from boonbook.english import capital, number, signed
from boonbook.resolver.context import Context, Offer, Question, narrates
from boonbook.resolver.dice import drawing
from boonbook.resolver.dice.chances import percent
from boonbook.resolver.dice.formula import Name, Node, Operation, bind, has_dice, names_in, operation, whole
from boonbook.resolver.dice.notation import CustomDie
from boonbook.resolver.dice.odds import Odds
from boonbook.resolver.dice.throws import TooMuchWork
from boonbook.resolver.engine.attempts import Attempt, deciding_amounts
from boonbook.resolver.engine.effects import Item, cited, line
from boonbook.resolver.engine.odds import RollOdds, option_odds, roll_odds
from boonbook.resolver.engine.plans import Choosing, Chose, Judged, Plan, work_out
from boonbook.resolver.engine.triggers import Attempted
from boonbook.resolver.model.names import DICE, OPPONENT, declared
from boonbook.resolver.model.records import Amount
from boonbook.resolver.present import views
from boonbook.resolver.present.formulas import plain_words
from boonbook.resolver.present.wording import RollWording

MOST_ON_AN_OPTION = 4
"""Outcomes whose odds an option of a choice lists."""


@narrates(Attempted)
def _attempted(ctx: Context, fact: Attempted) -> None:
    attempt, entry = fact.attempt, fact.attempt.entry
    if fact.called_for or "type" in attempt.roller.data:
        what = f"uses {attempt.ability['name']}" if attempt.ability else f"rolls {entry['name']}"
        against = f" against {attempt.opponent.name}" if attempt.opponent and not fact.called_for else ""
        (ctx.tell if fact.called_for else ctx.step)(f"{attempt.roller.name} {what}{against}.", entry["id"])
    if attempt.variant:
        case = RollWording(ctx.pack, entry).case(attempt.variant)
        ctx.show(views.note(f"{case}: roll {plain_words(attempt.dice)}.", rule=entry["id"]))
    show_sums(ctx, attempt)
    show_odds(ctx, attempt)
    if fact.entered is not None:
        ctx.step(f"The total is entered as {fact.entered}.")


def show_sums(ctx: Context, attempt: Attempt) -> None:
    """The pool and what is added, and then each other stat that an effect has changed."""
    roll, words = attempt.roll, RollWording(ctx.pack, attempt.entry)
    sums: list[tuple[str, str | None, list[Amount]]] = [
        ("Dice in the pool", " to the pool", roll["pool"]),
        ("Added to the dice", "", roll["add"]),
    ]
    shown = {name for _, _, amounts in sums for one in amounts for name in names_in(attempt.tree(one))}
    bounds = [one for outcome in roll["outcomes"] for one in (outcome["at_least"], outcome["at_most"])]
    for name in dict.fromkeys(name for one in deciding_amounts(roll) for name in names_in(attempt.tree(one))):
        if name not in shown and any(item.rule for item in _named(attempt, words, name)[1:]):
            sums.append(("Rolled against" if name in bounds else capital(words.name(name)), None, [name]))
    for title, where, amounts in sums:
        items = [item for one in amounts for item in _items(attempt, words, attempt.tree(one))]
        if items := [item for item in items if item.amount or item.rule or item.dice]:
            ctx.show(views.itemised(title, items))
        for item in items if title != "Rolled against" else ():
            if item.rule not in (None, attempt.entry["id"]):
                by = signed(item.amount) if item.dice is None else f"+{plain_words(item.dice)}".replace("+−", "−")
                to = f" to {words.name(str(amounts[0]))}" if where is None else where
                ctx.step(f"{item.text}: {by}{to}.", item.rule, item.basis)


def _items(attempt: Attempt, words: RollWording, tree: Node) -> Iterator[Item]:
    if isinstance(tree, Name):
        yield from _named(attempt, words, tree.text)
    elif isinstance(tree, Operation) and tree.sign == "negative" and isinstance(tree.operands[0], Name):
        for item in _items(attempt, words, tree.operands[0]):
            yield line(item.text, operation("negative", item.node), item.rule, item.basis)
    elif isinstance(tree, int):
        yield cited(attempt.pack, attempt.entry["name"], tree, attempt.entry["id"])
    else:
        yield line(capital(words.words.amount(tree)), whole(bind(tree, attempt.meaning)))


def _named(attempt: Attempt, words: RollWording, name: str) -> list[Item]:
    pack, stat = attempt.pack, name.removeprefix(OPPONENT)
    if name in attempt.steps:
        return []
    if asked := attempt.roll["inputs"].get(name):
        if asked["stats"]:
            return _named(attempt, words, attempt.given(name))
        return [line(asked["name"] + (f": {attempt.given(name)}" if asked["choices"] else ""), attempt.meaning(name))]
    if declared(pack).get(name) == "value":
        return [cited(pack, pack.values[name]["label"], int(pack.value(name)), pack.rule_of(name))]
    effects = attempt.effects if stat == name else attempt.opposing
    if declared(pack).get(stat) != "stat" or effects is None:
        return [line(capital(words.name(name)), attempt.meaning(name))]
    return [effects.fixed(stat) or line(capital(words.name(name)), effects.own(stat)), *effects.items(stat)]


def odds_of(plan: Plan) -> RollOdds | None:
    """None for a roll so long that not even one sample can be taken."""
    try:
        return roll_odds(plan)
    except TooMuchWork:
        return None


def show_odds(ctx: Context, attempt: Attempt) -> None:
    plan, outcomes = attempt.plan, attempt.roll["outcomes"]
    if (odds := odds_of(plan)) is None or not odds.chances:
        return
    simple = attempt.roll["dice"] and len(plan.steps) == 1
    title = f"Odds on {plain_words(attempt.dice)}" if simple else f"Odds of {attempt.entry['name']}"
    if outcomes:
        tones = {outcome["name"]: outcome["tone"] for outcome in outcomes}
        ctx.show(views.chart(title, map(str, odds.chances), {"Chance": odds.chances.values()}, list(tones.values())))
    else:
        ctx.show(drawing.chart(title, {"Chance": Odds.of({int(total): one for total, one in odds.chances.items()})}))
    if odds.samples:
        margin = f"{odds.margin:.1%}".replace("%", " points")
        text = (
            f"There are too many throws to count. These odds are from {odds.samples:,} samples, give or take {margin}."
        )
        ctx.show(views.note(text, "warn"))
    elif odds.truncated and any(term.dice.explode for term in attempt.terms):
        ctx.show(views.note(drawing.truncation(odds.truncated)))
    if outcomes and any(step.verb == "choose" for step in plan.steps):
        ctx.show(views.note(f"The odds assume that each choice is made for {outcomes[0]['name']} first."))


@narrates(Choosing)
def _choosing(ctx: Context, about: Choosing) -> Question:
    step = about.plan.steps[about.place]
    is_switch = all(node in (0, 1) for _, node in step.options)
    offers = []
    for label, node in step.options:
        details = _option_lines(about, label)
        if not (is_switch or has_dice(node)):
            details.insert(0, f"{step.label} is {number(work_out(ctx, node, about.values, DICE, '', None))}")
        offers.append(Offer(label, label, details))
    return Question(f"{step.label}: the opponent chooses" if step.by_opponent else step.label, offers, "cards")


def _option_lines(about: Choosing, label: str) -> list[str]:
    try:
        odds = option_odds(about, label)
    except TooMuchWork:
        return []
    if not about.plan.outcomes:
        return [f"Mean result {drawing.decimal(odds.mean)}"] if odds.chances else []
    possible = {name: chance for name, chance in odds.chances.items() if chance}
    about_it = "about " if odds.samples else ""
    lines = [str(name) if chance == 1 else f"{name} {about_it}{percent(chance)}" for name, chance in possible.items()]
    return lines[:MOST_ON_AN_OPTION]


@narrates(Chose)
def _chose(ctx: Context, fact: Chose) -> None:
    step = fact.plan.steps[fact.place]
    ctx.step(f"{step.label}: the {'opponent' if step.by_opponent else 'roller'} chooses {fact.label}.", fact.plan.rule)


@narrates(Judged)
def _judged(ctx: Context, fact: Judged) -> None:
    plan, entry = fact.plan, ctx.pack.entry(fact.plan.rule)
    lets = {step.label: number(fact.values[step.name].number) for step in plan.steps if step.verb == "let"}
    for label, value in lets.items():
        ctx.step(f"{label} comes to {value}.", plan.rule)
    if lets:
        ctx.show(views.facts("", lets))
    total = number(fact.values[plan.total].number) if plan.total else None
    if fact.outcome is None:
        ctx.show(views.headline(f"{entry['name']}: {total}" if total else entry["name"]))
        return
    outcome = entry["roll"]["outcomes"][fact.outcome]
    by_total = total and not any(die and die.symbols for die in _custom(fact))
    ctx.show(views.headline(f"{outcome['name']} ({total})" if by_total else outcome["name"], outcome["tone"]))
    if outcome["text"]:
        ctx.show(views.note(outcome["text"]))
    ctx.step(f"{outcome['name']}. {outcome['text']}".strip(), plan.rule)


def _custom(fact: Judged) -> Iterator[CustomDie | None]:
    """The pack's own dice in a roll's total."""
    return (term.dice.custom for dice, _ in fact.values[fact.plan.total or DICE].throws for term in dice.terms)
