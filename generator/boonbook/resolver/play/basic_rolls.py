"""A roll that a game's Python sets up and throws. Its pack judges it, and says what each outcome does."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from boonbook.resolver.context import Context
from boonbook.resolver.dice.formula import has_dice, walk
from boonbook.resolver.dice.notation import Dice, DiceError, Expression, Term
from boonbook.resolver.engine.attempts import Attempt, consequences_of
from boonbook.resolver.engine.odds import SIDES, roll_odds
from boonbook.resolver.engine.plans import (
    Plan,
    Value,
    Values,
    Verdict,
    formulas,
    judge,
    take_step,
    with_interests,
    work_out,
)
from boonbook.resolver.engine.triggers import Triggers
from boonbook.resolver.engine.units import Unit
from boonbook.resolver.model.names import DICE
from boonbook.resolver.model.pack import Rules, per_pack
from boonbook.resolver.model.records import OTHER_SIDE
from boonbook.resolver.present.roll_forms import bearing
from boonbook.resolver.refusal import Refusal


class Result(NamedTuple):
    """The place of an outcome among the roll's, and what each step came to."""

    outcome: int
    values: Values


class _Quiet(Context):
    def report(self, fact: object) -> None:
        pass


class _Nobody(Unit):
    inert = True


class BasicRoll:
    """`thrown` is the step that has the game's own dice.

    With `acts`, some outcome has consequences. Two rolls with one `key` have the same odds.
    """

    def __init__(self, attempt: Attempt, thrown: str, shared: bool) -> None:
        self.attempt, self.pack, self.plan, self.thrown = attempt, attempt.pack, attempt.plan, thrown
        own = (node for step in self.plan.steps if step.name == thrown for node in walk(step.formula))
        terms = (term for node in own if isinstance(node, Expression) for term in node.terms)
        self.sides = (next(terms, None) or attempt.terms[0]).dice.sides
        self.acts = not shared and _acts(self.pack, self.plan.rule)
        self.key: Hashable = self if shared else self.plan
        self._results: dict[Hashable, Result] = {}

    def is_bare(self, dice: int, *choices: str) -> bool:
        """Whether it takes only so many plain dice, and the choices that the game puts itself, so can be `read`."""
        return self._pauses == (dice, *choices)

    @cached_property
    def _pauses(self) -> tuple[object, ...]:
        """The number of plain dice in its first step, and the name of each later one that is not worked out."""
        first, *rest = self.plan.steps
        later = [node for step in rest for node in formulas(step)] + [band.test for band in self.plan.outcomes]
        terms = first.formula.terms if isinstance(first.formula, Expression) and first.test == 1 else ()
        count = terms[0].dice.count if terms else 0
        if terms != (Term(Dice(count, self.sides)),) or any(map(has_dice, later)):
            return ()
        return count, *(step.name for step in rest if step.verb != "let")

    def play(self, ctx: Context, prompt: str, **chosen: int) -> Result:
        """Take every step, as for any roll of a pack's. The game's own dice are asked for under `prompt`."""
        roller, opponent = self.attempt.roller, self.attempt.opponent
        sides = (
            (roller.side, opponent.side if opponent else OTHER_SIDE[roller.side]) if "type" in roller.data else SIDES
        )
        steps = tuple(one._replace(prompt=prompt) if one.name == self.thrown else one for one in self.plan.steps)
        try:
            return self._judged(ctx, self.plan._replace(steps=steps), chosen, sides)
        except DiceError as error:
            raise Refusal(f"{self.attempt.entry['name']}: {error}") from None

    def chances(self) -> list[Fraction]:
        """Of each outcome, in their order."""
        found = roll_odds(self.plan).chances
        return [found[band.name] for band in self.plan.outcomes]

    def spread(self, step: str) -> dict[int, Fraction]:
        """The chance of each number that a step may come to."""
        found = roll_odds(with_interests(self.plan._replace(outcomes=(), total=step))).chances
        return {int(number): chance for number, chance in found.items()}

    def read(self, faces: Sequence[int], **chosen: int) -> Result:
        """What these faces of a bare roll come to, with what was `chosen` in any later step."""
        key = (*faces, *chosen.items())
        if key not in self._results:
            if len(self._results) > self.sides**2:
                self._results.clear()
            ctx = _Quiet(self.pack, {self.plan.steps[0].name: list(faces)})
            self._results[key] = self._judged(ctx, self.plan, chosen, SIDES)
        return self._results[key]

    def _judged(self, ctx: Context, plan: Plan, chosen: Mapping[str, int], sides: tuple[str, str]) -> Result:
        values: dict[str, Value] = {}
        for place, step in enumerate(plan.steps):
            given = chosen.get(step.name)
            values[step.name] = take_step(ctx, plan, place, values, sides) if given is None else Value(given)
        outcome = judge(ctx, plan, values)
        return Result(len(plan.outcomes) - 1 if outcome is None else outcome, values)

    def follow(self, ctx: Context, result: Result) -> None:
        """Carry out an outcome. In a result that was entered by hand, a step that has no value is 0."""
        if self.acts:
            values, dues = defaultdict(lambda: Value(0), result.values), self.plan.outcomes[result.outcome].dues
            amounts = tuple(work_out(ctx, due.formula, values, due.key, due.key, self.plan.rule) for due in dues)
            Triggers(ctx).carry_out(self.attempt, Verdict(result.outcome, amounts))


def basic_roll(
    pack: Rules,
    roll_id: str,
    inputs: Mapping[str, int],
    roller: Unit | None = None,
    opponent: Unit | None = None,
    thrown: str = DICE,
) -> BasicRoll:
    """One that asks nothing of any unit or side, and does nothing to one, is worked out once for all."""
    if (unit := roller or opponent) and _is_personal(pack, roll_id):
        attempt = Attempt(pack.entry(roll_id), roller or _Nobody(unit.ctx, {}), opponent, inputs)
        return BasicRoll(attempt, thrown, shared=False)
    return _shared(pack, roll_id, thrown, *inputs.items())


@per_pack
def _shared(pack: Rules, roll_id: str, thrown: str, *inputs: tuple[str, int]) -> BasicRoll:
    return BasicRoll(Attempt(pack.entry(roll_id), Unit(Context(pack), {}), inputs=dict(inputs)), thrown, shared=True)


@per_pack
def _acts(pack: Rules, roll_id: str) -> bool:
    return any(any(consequences_of(outcome)) for outcome in pack.entry(roll_id)["roll"]["outcomes"])


@per_pack
def _is_personal(pack: Rules, roll_id: str) -> bool:
    its = bearing(pack, roll_id)
    entry = pack.entry(roll_id)
    chooses = entry.get("homebrew") and any("choose" in step for step in entry["roll"].get("steps", ()))
    return _acts(pack, roll_id) or any((chooses, its.ours, its.theirs, its.scene, its.tags, its.entries))
