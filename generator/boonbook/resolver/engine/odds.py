"""The odds of a roll, from the code that plays it: counted where that can be done, and otherwise sampled."""

from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from math import sqrt
from typing import Any, NamedTuple

from boonbook.resolver.context import Context
from boonbook.resolver.dice.formula import Node, Reading, operation
from boonbook.resolver.dice.throws import TooMuchWork
from boonbook.resolver.engine.drivers import Chance, Decision, Enumerate, Leaf, Sample, Tree
from boonbook.resolver.engine.plans import (
    Band,
    Choosing,
    Plan,
    Step,
    Value,
    Values,
    formulas,
    judge,
    readings,
    take_step,
    with_interests,
)
from boonbook.resolver.model.names import DICE
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import OPPOSITION, PLAYERS

MOST_RUNS = 60_000
"""Runs of a step, for exact odds: about a second in CPython."""
SAMPLES = 4_000
MOST_SAMPLED_WORK = 60_000
"""Steps and tens of dice, for sampled odds. A long roll gets fewer samples, and so a wider margin."""
TRIALS = 20
"""Throws with which a sampled roll tries each option of a choice."""

SIDES = (PLAYERS, OPPOSITION)
Chances = dict[str | int, Fraction]
"""By the name of an outcome, or by total for a roll that has none."""


class RollOdds(NamedTuple):
    """Exact when there are no `samples`. Long chains of exploding dice are left out."""

    chances: Chances
    samples: int = 0

    @property
    def truncated(self) -> Fraction:
        return 1 - sum(self.chances.values(), Fraction(0))

    @property
    def mean(self) -> Fraction:
        """Of a roll without outcomes."""
        return sum((int(total) * chance for total, chance in self.chances.items()), Fraction(0))

    @property
    def margin(self) -> float:
        """Half the 95% interval of a sampled chance, at its widest."""
        return 0.98 / sqrt(self.samples) if self.samples else 0


@lru_cache(maxsize=256)
def roll_odds(plan: Plan, place: int = 0, values: tuple[tuple[str, Value], ...] = ()) -> RollOdds:
    """From the start, or from a place among the steps. The roller plays for the first outcome, then for the second."""
    with suppress(TooMuchWork):
        found = _Counting(plan).chances(place, dict(values))
        return RollOdds(_in_order(plan, found))
    tally = _Sampling(plan).tally(place, dict(values), SAMPLES)
    if not tally:
        raise TooMuchWork
    return RollOdds(_in_order(plan, {key: Fraction(n, tally.total()) for key, n in tally.items()}), tally.total())


def option_odds(choosing: Choosing, label: str) -> RollOdds:
    plan, place, values = choosing
    step = plan.steps[place]
    only = step._replace(test=1, options=((label, dict(step.options)[label]),))
    return roll_odds(
        plan._replace(steps=(*plan.steps[:place], only, *plan.steps[place + 1 :])), place, (*values.items(),)
    )


def odds_for(plan: Plan, wanted: Sequence[str], prefer: Sequence[str] = ()) -> RollOdds:
    """Odds in which at least the `wanted` outcomes are told apart, for a roller who plays for those in `prefer`."""
    return roll_odds(_as_far_as(_preferring(plan, prefer) if prefer else plan, wanted))


def _preferring(plan: Plan, prefer: Sequence[str]) -> Plan:
    """The order of outcomes says both what to play for and which one a throw has, so a step settles the second."""
    found: Node = -1
    for place, band in reversed(list(enumerate(plan.outcomes))):
        found = operation("if", band.test, place, found)
    step = Step("let", "the outcome", "", formula=found)
    bands = [Band(band.name, operation("=", Reading(step.name), place)) for place, band in enumerate(plan.outcomes)]
    bands.sort(key=lambda band: prefer.index(band.name) if band.name in prefer else len(prefer))
    return plan._replace(steps=(*plan.steps, step), outcomes=tuple(bands))


def _as_far_as(plan: Plan, wanted: Sequence[str]) -> Plan:
    """With the outcomes after the last one wanted made into one, there are fewer throws to tell apart."""
    last = max(place for place, band in enumerate(plan.outcomes) if band.name in wanted)
    names = {band.name for band in plan.outcomes[: last + 1]}
    if any(band.name in names for band in plan.outcomes[last + 1 :]):
        return plan
    return with_interests(plan._replace(outcomes=(*plan.outcomes[: last + 1], Band("", 1))))


def _in_order(plan: Plan, chances: Chances) -> Chances:
    if plan.outcomes:
        return {band.name: chances.get(band.name, Fraction(0)) for band in plan.outcomes}
    return dict(sorted(chances.items()))


def _result(ctx: Context, plan: Plan, values: Values) -> str | int | None:
    if not plan.outcomes:
        return values[plan.total].number if plan.total else None
    place = judge(ctx, plan, values)
    return None if place is None else plan.outcomes[place].name


def _worth(plan: Plan, chances: Chances) -> tuple[Fraction | int, ...]:
    """Greater is better for the roller. Without outcomes, a higher mean is."""
    if plan.outcomes:
        return tuple(chances.get(band.name, 0) for band in plan.outcomes)
    return (sum(int(total) * chance for total, chance in chances.items()),)


def _needed(plan: Plan) -> list[set[str]]:
    """For each place among the steps, and for their end: the steps on which the result still depends."""
    last = (
        {one.step for one in readings([band.test for band in plan.outcomes])} if plan.outcomes else {plan.total or ""}
    )
    needed = [last]
    for step in plan.steps[::-1]:
        read = set()
        if step.name in needed[0]:
            first = next(one for one in plan.steps if one.name == step.name)
            read = {one.step for one in readings([*formulas(step), first.formula])}
        needed.insert(0, needed[0] | read)
    return needed


class _Search:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.needed = plan, _needed(plan)

    def matters(self, place: int) -> bool:
        return self.plan.steps[place].name in (DICE, *self.needed[place + 1])

    def key(self, place: int, values: Values) -> Hashable:
        """Equal for two moments that have the same future."""
        return place, *[
            (value.number, *[(one.value, one.standing) for _, thrown in value.throws for one in thrown.handfuls])
            for name, value in values.items()
            if name in self.needed[place]
        ]


class _Counting(_Search):
    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self.driver = Enumerate(Rules({}), MOST_RUNS)
        self.known: dict[Hashable, Chances] = {}

    def chances(self, place: int, values: Values) -> Chances:
        plan, driver = self.plan, self.driver
        while place < len(plan.steps) and not self.matters(place):
            place += 1
        if (key := self.key(place, values)) not in self.known:
            if place == len(plan.steps):
                self.known[key] = self.over(driver.tree(lambda: _result(driver, plan, values)), place, values)
            else:
                tree = driver.tree(lambda: take_step(driver, plan, place, values, SIDES))
                self.known[key] = self.over(tree, place, values)
        return self.known[key]

    def over(self, tree: Tree[Any], place: int, values: Values) -> Chances:
        if isinstance(tree, Leaf):
            if place < len(self.plan.steps):
                return self.chances(place + 1, {**values, self.plan.steps[place].name: tree.value})
            return {} if tree.value is None else {tree.value: _CERTAIN}
        if isinstance(tree, Decision):
            options = [self.over(branch, place, values) for _, branch in tree.branches]
            return (max if tree.by == SIDES[0] else min)(options, key=lambda one: _worth(self.plan, one))
        return self.mixed(tree, place, values)

    def mixed(self, tree: Chance[Any], place: int, values: Values) -> Chances:
        found: Chances = {}
        for chance, branch in tree.branches:
            after = self.over(branch, place, values)
            self.driver.spend(len(after) // 10)
            for result, its_chance in after.items():
                share = chance if its_chance is _CERTAIN else chance * its_chance
                found[result] = found[result] + share if result in found else share
        return found


_CERTAIN = Fraction(1)


class _Sampling(_Search):
    """At a choice, each option is tried a few times with later choices made at random, and the best is taken."""

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self.driver = Sample(Rules({}), MOST_SAMPLED_WORK, plan.rule, self.policy)
        self.chosen: dict[Hashable, str] = {}
        self.trying: list[str] | None = None

    def tally(self, place: int, values: Values, times: int) -> Counter[str | int]:
        found: Counter[str | int] = Counter()
        with suppress(TooMuchWork):
            for _ in range(times):
                if (result := self.once(place, dict(values))) is not None:
                    found[result] += 1
        return found

    def once(self, start: int, values: dict[str, Value]) -> str | int | None:
        self.driver.spend(len(self.plan.steps))
        for place in filter(self.matters, range(start, len(self.plan.steps))):
            values[self.plan.steps[place].name] = take_step(self.driver, self.plan, place, values, SIDES)
        return _result(self.driver, self.plan, values)

    def policy(self, options: Sequence[str], by: str | None, about: object) -> str:
        assert isinstance(about, Choosing)
        if self.trying is not None or len(options) == 1:
            return self.trying.pop() if self.trying else options[self.driver.die(len(options)) - 1]
        if (key := self.key(about.place, about.values)) not in self.chosen:
            worth = {label: _worth(self.plan, self.tried(about, label)) for label in options}
            self.chosen[key] = (max if by == SIDES[0] else min)(options, key=worth.__getitem__)
        return self.chosen[key]

    def tried(self, about: Choosing, label: str) -> Chances:
        found: Chances = {}
        for _ in range(TRIALS):
            self.trying = [label]
            if (result := self.once(about.place, dict(about.values))) is not None:
                found[result] = found.get(result, 0) + Fraction(1, TRIALS)
        self.trying = None
        return found
