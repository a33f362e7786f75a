"""A roll with every name put in, and the one piece of code that plays it, under any driver.

A plan holds no unit and no pack, so equal plans have equal odds.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from boonbook.resolver.context import Context
from boonbook.resolver.dice.formula import Count, Node, Number, Pool, Reading, settle, walk
from boonbook.resolver.dice.handfuls import ANY, Interest, Measure, Thrown, handful, measure
from boonbook.resolver.dice.notation import Expression, Term
from boonbook.resolver.engine.effects import Item
from boonbook.resolver.model.names import DICE

BONUS = "bonus"
"""The prompt for dice that an effect adds to a sum."""


class Step(NamedTuple):
    """A `roll` or a `let` has a `formula`; a `choose` has `options`, and a `reroll` the `faces` to throw again.

    Its dice are asked for under its name, unless it has a `prompt`.
    """

    verb: str
    name: str
    label: str
    test: Node = 1
    formula: Node = 0
    options: tuple[tuple[str, Node], ...] = ()
    by_opponent: bool = False
    faces: tuple[int, ...] = ()
    interest: Interest = ANY
    prompt: str = ""


class Due(NamedTuple):
    """One amount in an outcome's consequences: for whom, under which key, and for which stat or condition."""

    party: str
    key: str
    name: str
    formula: Node


class Band(NamedTuple):
    name: str
    test: Node
    dues: tuple[Due, ...] = ()


class Plan(NamedTuple):
    """`total` is the step that bands are read against, and the result of a roll without outcomes."""

    rule: str
    steps: tuple[Step, ...]
    outcomes: tuple[Band, ...]
    total: str | None


class Value(NamedTuple):
    """What a step came to, and the dice that it threw."""

    number: int
    throws: tuple[tuple[Expression, Thrown], ...] = ()


Values = Mapping[str, Value]


class Record:
    """A roll as far as it has got. `faces` has every face that was thrown for it, once it is `judged`."""

    def __init__(self) -> None:
        self.values: dict[str, Value] = {}
        self.outcome: int | None = None
        self.judged = False
        self.faces: list[int] = []


class Choosing(NamedTuple):
    """A step's choice, with all that is needed to show the odds of each option."""

    plan: Plan
    place: int
    values: Values


class Chose(NamedTuple):
    plan: Plan
    place: int
    label: str


class Judged(NamedTuple):
    plan: Plan
    values: Values
    outcome: int | None


class Verdict(NamedTuple):
    """All that the rest of a move needs of a roll: which outcome, and each of its amounts."""

    outcome: int | None
    amounts: tuple[int, ...]


def play(ctx: Context, plan: Plan, record: Record, sides: tuple[str, str]) -> Verdict:
    """Take each step, and judge the outcome. `sides` are the roller's and the opponent's."""
    values = record.values
    for place, step in enumerate(plan.steps):
        values[step.name] = take_step(ctx, plan, place, values, sides)
    outcome = record.outcome = judge(ctx, plan, values)
    record.judged, record.faces = True, list(ctx.shown_faces)
    ctx.report(Judged(plan, values, outcome))
    dues = () if outcome is None else plan.outcomes[outcome].dues
    return Verdict(outcome, tuple(work_out(ctx, due.formula, values, due.key, due.key, plan.rule) for due in dues))


def take_step(ctx: Context, plan: Plan, place: int, values: Values, sides: tuple[str, str]) -> Value:
    step = plan.steps[place]
    if not work_out(ctx, step.test, values, step.name, step.label, plan.rule):
        return values[step.name] if step.verb == "reroll" else Value(0)
    if step.verb == "reroll":
        return _reroll(ctx, plan, step, values)
    formula = step.formula
    if step.verb == "choose":
        labels = [label for label, _ in step.options]
        label = ctx.decide(ctx.prompt(step.name), labels, sides[step.by_opponent], Choosing(plan, place, values))
        ctx.report(Chose(plan, place, label))
        formula = dict(step.options)[label]
    return _throwing(ctx, plan, step, formula, values, [])


def judge(ctx: Context, plan: Plan, values: Values) -> int | None:
    """The place of the first outcome that fits."""
    for place, band in enumerate(plan.outcomes):
        if work_out(ctx, band.test, values, DICE, band.name, plan.rule):
            return place
    return None


def work_out(ctx: Context, formula: Node, values: Values, name: str, label: str, rule: str | None) -> int:
    """A formula's value, with any dice in it thrown under the prompt `name`."""
    if isinstance(formula, int):
        return formula
    return settle(
        formula,
        lambda dice: ctx.throw(name, dice, label=label, rule=rule).total,
        lambda node, bound: _read(values, node, bound),
    )


def with_dice_thrown(ctx: Context, items: Iterable[Item]) -> list[Item]:
    """The lines of a sum, with any dice among them thrown."""
    return [
        one._replace(amount=work_out(ctx, one.dice, {}, BONUS, one.text, one.rule), dice=None) if one.dice else one
        for one in items
    ]


def _read(values: Values, node: Reading | Count, bound: Number) -> int:
    value = values[node.step]
    if isinstance(node, Reading) and not node.part:
        return value.number
    asked = Measure(node.part) if isinstance(node, Reading) else Measure(node.among, node.sign, bound)
    return measure([one for _, thrown in value.throws for one in thrown.handfuls], asked)


def _throwing(
    ctx: Context, plan: Plan, step: Step, formula: Node, values: Values, lying: list[tuple[Expression, Thrown]]
) -> Value:
    """Work out a step's formula. Dice that are `lying` on the table already are not thrown again."""
    throws: list[tuple[Expression, Thrown]] = []

    def throw(dice: Expression) -> int:
        if lying and lying[0][0] == dice:
            throws.append(lying.pop(0))
        else:
            throws.append((dice, ctx.throw(step.prompt or step.name, dice, step.interest, step.label, plan.rule)))
        return throws[-1][1].total

    number = settle(formula, throw, lambda node, bound: _read(values, node, bound))
    return Value(number, tuple(throws))


def _reroll(ctx: Context, plan: Plan, step: Step, values: Values) -> Value:
    first = next(one for one in plan.steps if one.name == step.name)
    if not values[step.name].throws:
        return values[step.name]
    lying = [(dice, _thrown_again(ctx, plan, step, thrown)) for dice, thrown in values[step.name].throws]
    return _throwing(ctx, plan, first, first.formula, values, lying)


def _thrown_again(ctx: Context, plan: Plan, step: Step, thrown: Thrown) -> Thrown:
    total, handfuls = thrown.total, []
    for old in thrown.handfuls:
        staying, new = [face for face in old.standing if face not in step.faces], old
        if number := len(old.standing) - len(staying):
            again = Expression((Term(old.term.dice.loose(number)),))
            interest = step.interest._replace(faces=step.interest.faces or old.term.dice.keep is not None)
            (fresh,) = ctx.throw(step.prompt or step.name, again, interest, step.label, plan.rule).handfuls
            new = handful(old.term, [*staying, *fresh.standing])
        total += (new.value - old.value) * old.term.factor
        handfuls.append(new)
    return Thrown(total, tuple(handfuls))


def formulas(step: Step) -> Iterator[Node]:
    yield from (step.test, step.formula, *(node for _, node in step.options))


def readings(nodes: Iterator[Node] | list[Node]) -> list[Reading | Count]:
    return [one for node in nodes for one in walk(node) if isinstance(one, Reading | Count)]


def with_interests(plan: Plan) -> Plan:
    """Tell each step that rolls what the rest of the roll asks of its dice, so that the odds can merge its throws."""
    nodes = [node for step in plan.steps for node in formulas(step)]
    nodes += [node for band in plan.outcomes for node in (band.test, *(due.formula for due in band.dues))]
    read = readings(nodes)
    if plan.total and not plan.outcomes:
        read.append(Reading(plan.total))
    interests = {step.name: _interest(plan, step, read) for step in plan.steps if step.verb == "roll"}
    steps = [step._replace(interest=interests.get(step.name, step.interest)) for step in plan.steps]
    return plan._replace(steps=tuple(steps))


def _interest(plan: Plan, step: Step, read: list[Reading | Count]) -> Interest:
    total, faces, measures = not isinstance(step.formula, Expression | Pool), False, []
    for node in read:
        if node.step != step.name:
            continue
        if isinstance(node, Reading):
            total = total or not node.part
            measures += [Measure(node.part)] if node.part else []
        elif isinstance(node.bound, Number):
            measures.append(Measure(node.among, node.sign, node.bound))
        else:
            faces = True
    several = sum(isinstance(node, Expression | Pool) for node in walk(step.formula)) > 1
    rerolls = tuple(one.faces for one in plan.steps if one.verb == "reroll" and one.name == step.name)
    return Interest(
        total, tuple(dict.fromkeys(measures)), rerolls, faces or (several and Measure("matches") in measures)
    )
